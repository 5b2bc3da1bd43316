// Bivium B (Raddum), unrolled to any number of keystream bits per clock. It is Trivium without the
// third register, weakened on purpose for study. Do not protect data with it.
//
// Raise load_i for one clock. From the next clock on, keystream_o carries Width bits of output,
// the earliest in bit 0. The first 708 bits are the warm-up, and the host must drop them.
// Key and IV are little-endian, in Trivium's eSTREAM order.
//
// Cost: 177 flip-flops, and 2 AND and 7 XOR gates a bit. The logic is no deeper at 64 bits than at 1.
// The interface is that of Cassiers et al., IACR CiC 1(2), 2024.
module bivium #(
  parameter integer Width = 64
) (
  input  wire             clk,
  input  wire             load_i,
  input  wire [79:0]      key_i,
  input  wire [79:0]      iv_i,
  output reg  [Width-1:0] keystream_o
);
  // Cells are numbered as in Trivium's specification.
  reg [ 1: 93] a_q;
  reg [94:177] b_q;

  // Each register with the bits about to enter it, so that t steps from now cell j holds bit j - t.
  reg [ 1-Width: 93] a;
  reg [94-Width:177] b;
  reg t1, t2;
  integer t;

  always @* begin
    a[ 1: 93] = a_q;
    b[94:177] = b_q;
    for (t = 0; t < Width; t = t + 1) begin
      t1 = a[ 66-t] ^ a[ 93-t];
      t2 = b[162-t] ^ b[177-t];

      keystream_o[t] = t1 ^ t2;
      a[ 0-t] = t2 ^ ((b[175-t] & b[176-t]) ^ a[ 69-t]);
      b[93-t] = t1 ^ ((a[ 91-t] & a[ 92-t]) ^ b[171-t]);
    end
  end

  always @(posedge clk) begin
    a_q <= load_i ? {key_i, 13'b0} : a[ 1-Width: 93-Width];
    b_q <= load_i ? {iv_i, 4'b0}   : b[94-Width:177-Width];
  end
endmodule
