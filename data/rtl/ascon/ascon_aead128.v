// Ascon-AEAD128 (NIST SP 800-232), a round a clock: 13 clocks to start, 8 a block and 12 for the tag.
// All ports are little-endian. The core stores no key: hold key_i steady until the tag has been read.
//
//  1. Raise start_i for one clock, with the nonce.
//  2. A block is taken in each clock that valid_i and ready_o are both high. The host pads: a byte 01,
//     then zeros to a whole block. Send the associated data, if there is any, with ad_i high. Then send
//     the plaintext, with last_i high on its last block. data_o is the ciphertext in the same clock.
//     To decrypt, give the ciphertext XOR keystream_o, padded likewise.
//  3. tag_o holds the tag while done_o is high.
module ascon_aead128 (
  input  wire         clk,
  input  wire         start_i,
  input  wire [127:0] key_i,
  input  wire [127:0] nonce_i,
  input  wire         valid_i,
  output wire         ready_o,
  input  wire         ad_i,
  input  wire         last_i,
  input  wire [127:0] data_i,
  output wire [127:0] data_o,
  output wire [127:0] keystream_o,
  output wire         done_o,
  output wire [127:0] tag_o
);
  localparam [63:0] InitialValue = 64'h00001000808c0001;

  function [63:0] diffuse(input [63:0] x, input integer a, input integer b);
    diffuse = x ^ ((x >> a) | (x << (64 - a))) ^ ((x >> b) | (x << (64 - b)));
  endfunction

  // Round i of twelve, on the words {x4, x3, x2, x1, x0}. The S-box is in its bitsliced form.
  function [319:0] round(input [319:0] state, input [3:0] i);
    reg [63:0] x0, x1, x2, x3, x4;
    begin
      {x4, x3, x2, x1, x0} = state;
      x2[7:0] = x2[7:0] ^ {~i, i};
      {x4, x2, x0} = {x4 ^ x3, x2 ^ x1, x0 ^ x4};
      {x4, x3, x2, x1, x0} = {x4, x3, x2, x1, x0} ^ (~{x0, x4, x3, x2, x1} & {x1, x0, x4, x3, x2});
      {x3, x2, x1, x0} = {x3 ^ x2, ~x2, x1 ^ x0, x0 ^ x4};
      round = {diffuse(x4, 7, 41), diffuse(x3, 10, 17), diffuse(x2, 1, 6), diffuse(x1, 61, 39), diffuse(x0, 19, 28)};
    end
  endfunction

  reg [319:0] state_q;
  reg [3:0]   round_q;      // 12 between permutations
  reg         keyed_q;      // the permutation under way, or just ended, is the first or the last
  reg         separated_q;  // the domain separator has gone in
  reg         final_q;

  wire waiting = &round_q[3:2];
  assign ready_o = waiting & ~final_q;
  assign done_o  = waiting & final_q;

  // Whatever the mode adds between two permutations joins the first round of the second one.
  wire take     = ready_o & valid_i;
  wire message  = take & ~ad_i;
  wire finalise = message & last_i;
  assign keystream_o = state_q[127:0];
  assign data_o      = state_q[127:0] ^ (data_i & {128{waiting}});
  assign tag_o       = state_q[319:192] ^ (key_i & {128{waiting & keyed_q}});

  wire [319:0] absorbed = {tag_o, state_q[191:128], data_o}
                        ^ {message & ~separated_q, 63'b0, key_i & {128{finalise}}, 128'b0};
  wire [3:0]   index    = !waiting ? round_q : finalise ? 4'd0 : 4'd4;

  always @(posedge clk) begin
    if (start_i | take | ~waiting) begin
      state_q <= start_i ? {nonce_i, key_i, InitialValue} : round(absorbed, index);
      round_q <= start_i ? 4'd0 : index + 4'd1;
    end
    keyed_q     <= start_i | (take ? finalise : keyed_q);
    separated_q <= ~start_i & (separated_q | message);
    final_q     <= ~start_i & (final_q | finalise);
  end
endmodule
