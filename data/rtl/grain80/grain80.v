// Grain-80, eSTREAM's "Grain v1" (Hell, Johansson and Meier), unrolled to any width.
//
// Raise load_i for one clock. From the next clock on the core takes Width steps a clock, the earliest
// in bit 0 of mix_i and keystream_o. Hold mix_i high for the first 160 steps and drop their output.
// Key and IV are little-endian: the first byte of an eSTREAM vector goes in bits 7:0.
//
// Cost: 160 flip-flops. The logic is no deeper at 16 bits than at 1.
// The interface is that of Cassiers et al., IACR CiC 1(2), 2024, except that mix_i has a bit for
// each step, so that the warm-up can end within a clock when Width does not divide 160.
module grain80 #(
  parameter integer Width = 16
) (
  input  wire             clk,
  input  wire             load_i,
  input  wire [Width-1:0] mix_i,
  input  wire [79:0]      key_i,
  input  wire [63:0]      iv_i,
  output reg  [Width-1:0] keystream_o
);
  function lfsr_feedback(input [79:0] s);
    lfsr_feedback = ^{s[0], s[13], s[23], s[38], s[51], s[62]};
  endfunction

  function nfsr_feedback(input [79:0] s, input [79:0] b);
    nfsr_feedback = ^{
      s[0], b[0], b[9], b[14], b[21], b[28], b[33], b[37], b[45], b[52], b[60], b[62],
      b[9] & b[15], b[33] & b[37], b[60] & b[63],
      b[21] & b[28] & b[33], b[45] & b[52] & b[60],
      b[9] & b[28] & b[45] & b[63], b[15] & b[21] & b[60] & b[63], b[33] & b[37] & b[52] & b[60],
      b[9] & b[15] & b[21] & b[28] & b[33], b[37] & b[45] & b[52] & b[60] & b[63],
      b[21] & b[28] & b[33] & b[37] & b[45] & b[52]
    };
  endfunction

  function filter(input [79:0] s, input [79:0] b);
    filter = ^{
      b[1], b[2], b[4], b[10], b[31], b[43], b[56], b[63], s[25],
      s[3] & s[64], s[46] & s[64], s[64] & b[63],
      s[3] & s[25] & s[46], s[3] & s[46] & s[64], s[3] & s[46] & b[63],
      s[25] & s[46] & b[63], s[46] & s[64] & b[63]
    };
  endfunction

  reg [79:0] lfsr_q, nfsr_q;

  // Each register with the bits about to enter it, so that t steps from now it is bits t + 79 to t.
  reg [Width+79:0] lfsr, nfsr;
  reg mixed;
  integer t;

  always @* begin
    lfsr[79:0] = lfsr_q;
    nfsr[79:0] = nfsr_q;
    for (t = 0; t < Width; t = t + 1) begin
      keystream_o[t] = filter(lfsr[t+:80], nfsr[t+:80]);
      mixed = mix_i[t] & keystream_o[t];
      lfsr[80+t] = lfsr_feedback(lfsr[t+:80]) ^ mixed;
      nfsr[80+t] = nfsr_feedback(lfsr[t+:80], nfsr[t+:80]) ^ mixed;
    end
  end

  always @(posedge clk) begin
    lfsr_q <= load_i ? {16'hffff, iv_i} : lfsr[Width+:80];
    nfsr_q <= load_i ? key_i            : nfsr[Width+:80];
  end
endmodule
