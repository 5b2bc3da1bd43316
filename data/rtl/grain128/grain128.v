// Grain-128 of 2006 (Hell, Johansson, Maximov and Meier), unrolled to any width. The cipher is broken
// and is here for comparison; its successor is in grain128aead.
//
// Raise load_i for one clock. From the next clock on the core takes Width steps a clock, the earliest
// in bit 0 of mix_i and keystream_o. Hold mix_i high for the first 256 steps and drop their output.
// Key and IV are little-endian: the first byte of an eSTREAM vector goes in bits 7:0.
//
// Cost: 256 flip-flops. The logic is no deeper at 32 bits than at 1.
// The interface is that of Cassiers et al., IACR CiC 1(2), 2024, except that mix_i has a bit for
// each step, so that the warm-up can end within a clock when Width does not divide 256.
module grain128 #(
  parameter integer Width = 32
) (
  input  wire             clk,
  input  wire             load_i,
  input  wire [Width-1:0] mix_i,
  input  wire [127:0]     key_i,
  input  wire [95:0]      iv_i,
  output reg  [Width-1:0] keystream_o
);
  function lfsr_feedback(input [127:0] s);
    lfsr_feedback = ^{s[0], s[7], s[38], s[70], s[81], s[96]};
  endfunction

  function nfsr_feedback(input [127:0] s, input [127:0] b);
    nfsr_feedback = ^{
      s[0], b[0], b[26], b[56], b[91], b[96],
      b[3] & b[67], b[11] & b[13], b[17] & b[18], b[27] & b[59],
      b[40] & b[48], b[61] & b[65], b[68] & b[84]
    };
  endfunction

  function filter(input [127:0] s, input [127:0] b);
    filter = ^{
      b[12] & s[8], s[13] & s[20], b[95] & s[42], s[60] & s[79], b[12] & b[95] & s[95],
      s[93], b[2], b[15], b[36], b[45], b[64], b[73], b[89]
    };
  endfunction

  reg [127:0] lfsr_q, nfsr_q;

  // Each register with the bits about to enter it, so that t steps from now it is bits t + 127 to t.
  reg [Width+127:0] lfsr, nfsr;
  reg mixed;
  integer t;

  always @* begin
    lfsr[127:0] = lfsr_q;
    nfsr[127:0] = nfsr_q;
    for (t = 0; t < Width; t = t + 1) begin
      keystream_o[t] = filter(lfsr[t+:128], nfsr[t+:128]);
      mixed = mix_i[t] & keystream_o[t];
      lfsr[128+t] = lfsr_feedback(lfsr[t+:128]) ^ mixed;
      nfsr[128+t] = nfsr_feedback(lfsr[t+:128], nfsr[t+:128]) ^ mixed;
    end
  end

  always @(posedge clk) begin
    lfsr_q <= load_i ? {32'hffffffff, iv_i} : lfsr[Width+:128];
    nfsr_q <= load_i ? key_i                : nfsr[Width+:128];
  end
endmodule
