// PRESENT-80 and PRESENT-128 encryption (Bogdanov et al., CHES 2007), a round a clock, with 32-bit
// input and output as in Bui et al., 2016: 3 or 4 clocks to load, 31 rounds and 2 to give the result.
//
// After rst_i, give the key and the plaintext side by side, most significant word first, each padded
// in front with zeros to 3 words (KeyBits = 80) or 4. A word is taken in each clock that valid_i and
// ready_o are both high. The two words of ciphertext follow on data_o, marked by valid_o.
module present #(
  parameter integer KeyBits = 80  // 80 or 128
) (
  input  wire        clk,
  input  wire        rst_i,
  input  wire        valid_i,
  output wire        ready_o,
  input  wire [31:0] key_i,
  input  wire [31:0] data_i,
  output wire        valid_o,
  output wire [31:0] data_o
);
  localparam [0:63] Sbox = 64'hc56b90ad3ef84712;

  function [3:0] substitute(input [3:0] x);
    substitute = Sbox[4*x+:4];
  endfunction

  function [KeyBits-1:0] next_key(input [KeyBits-1:0] key, input [4:0] round);
    localparam integer CounterAt = KeyBits == 80 ? 15 : 62;
    begin
      next_key = {key[KeyBits-62:0], key[KeyBits-1:KeyBits-61]};
      next_key[KeyBits-1-:4] = substitute(next_key[KeyBits-1-:4]);
      if (KeyBits == 128) next_key[KeyBits-5-:4] = substitute(next_key[KeyBits-5-:4]);
      next_key[CounterAt+:5] = next_key[CounterAt+:5] ^ round;
    end
  endfunction

  // One counter runs through a block: loading ends at 0, rounds are 1 to 31, and output is 32 and 33.
  localparam [5:0] FirstCount = 1 - (KeyBits + 31) / 32;

  reg [63:0]        state_q;
  reg [KeyBits-1:0] key_q;
  reg [5:0]         count_q;

  assign ready_o = (&count_q[5:4]) | (count_q == 6'd0);
  assign valid_o = count_q[5:4] == 2'b10;
  wire shift   = ready_o | valid_o;
  wire advance = ~ready_o | valid_i;

  wire [63:0] keyed = state_q ^ key_q[KeyBits-1-:64];
  wire [63:0] permuted;
  genvar i;
  for (i = 0; i < 16; i = i + 1) begin : g_nibble
    assign {permuted[48+i], permuted[32+i], permuted[16+i], permuted[i]} = substitute(keyed[4*i+:4]);
  end

  // Output shifts both registers as loading does, which brings the second word and its key to the top.
  always @(posedge clk) begin
    if (advance) begin
      state_q <= shift ? {state_q[31:0], data_i} : permuted;
      key_q   <= shift ? {key_q[KeyBits-33:0], key_i} : next_key(key_q, count_q[4:0]);
    end
    count_q <= rst_i | (valid_o & count_q[0]) ? FirstCount : count_q + advance;
  end

  assign data_o = keyed[63:32];
endmodule
