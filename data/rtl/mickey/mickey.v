// MICKEY 2.0 (KeyBits = 80) and MICKEY-128 2.0 (KeyBits = 128), by Babbage and Dodd, unrolled to any width.
//
// Raise clear_i for one clock. From the next clock on the core takes Width steps a clock, the earliest
// in bit 0 of each port. With mix_i high, feed seed_i the IV, then the key, then Length zeros, each
// byte's top bit first. Then keep both low: keystream_o is the keystream, each byte's top bit first.
//
// Cost: 200 or 320 flip-flops. Every step rewrites the whole state, so both area and depth grow with
// Width. The interface is that of Cassiers et al., IACR CiC 1(2), 2024, except that mix_i has a bit
// for each step, so that the warm-up can end within a clock.
module mickey #(
  parameter integer KeyBits = 80,
  parameter integer Width   = 1
) (
  input  wire             clk,
  input  wire             clear_i,
  input  wire [Width-1:0] mix_i,
  input  wire [Width-1:0] seed_i,
  output wire [Width-1:0] keystream_o
);
  localparam         Short  = KeyBits == 80;
  localparam integer Length = Short ? 100 : 160;

  // Bit i of a mask belongs to cell i.
  localparam [Length-1:0]
    RTaps = Short ? 100'h3df87818fb55466601279327b : 160'h375253af803bbe329c679626f3ec4c5942114d31,
    Comp0 = Short ? 100'h6057ebfea7942a8096aa97a30 : 160'h0fbe06be37afd93179007062792609555dd6f25e,
    Comp1 = Short ? 100'h191c23dd7e3a21d63dd629e9a : 160'h7ff45bb56660e3457c00c3e0feb63c987d191f30,
    Fb0   = Short ? 100'h19cec5802af4a93819ffa7faf : 160'h83630bc1d4544b9166e54d810e2fa322c43c1faf,
    Fb1   = Short ? 100'h840fbc52b4911b0634c8cb877 : 160'h11a780ef6c4b7ee76f9a18b670798c909bf477ab,
    Inner = {1'b0, {(Length - 2){1'b1}}, 1'b0};

  function [Length-1:0] clock_r(input [Length-1:0] r, input in, input control);
    clock_r = (r << 1) ^ (RTaps & {Length{r[Length-1] ^ in}}) ^ (r & {Length{control}});
  endfunction

  function [Length-1:0] clock_s(input [Length-1:0] s, input in, input control);
    clock_s = (s << 1) ^ ((s ^ Comp0) & ((s >> 1) ^ Comp1) & Inner)
            ^ ((control ? Fb1 : Fb0) & {Length{s[Length-1] ^ in}});
  endfunction

  reg [Length-1:0] r_q, s_q;

  // The registers t steps from now.
  wire [Length-1:0] r[0:Width];
  wire [Length-1:0] s[0:Width];
  assign r[0] = r_q;
  assign s[0] = s_q;

  genvar t;
  for (t = 0; t < Width; t = t + 1) begin : g_step
    wire control_r = s[t][Short ? 34 :  54] ^ r[t][Short ? 67 : 106];
    wire control_s = s[t][Short ? 67 : 106] ^ r[t][Short ? 33 :  53];

    assign keystream_o[t] = r[t][0] ^ s[t][0];
    assign r[t+1] = clock_r(r[t], seed_i[t] ^ (mix_i[t] & s[t][Length/2]), control_r);
    assign s[t+1] = clock_s(s[t], seed_i[t], control_s);
  end

  always @(posedge clk) begin
    r_q <= clear_i ? {Length{1'b0}} : r[Width];
    s_q <= clear_i ? {Length{1'b0}} : s[Width];
  end
endmodule
