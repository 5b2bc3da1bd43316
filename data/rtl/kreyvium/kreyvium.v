// Kreyvium (Canteaut et al.), unrolled to any number of keystream bits per clock. It is Trivium
// with a 128-bit key and IV, which circulate in two more registers and are added at every step.
//
// Raise load_i for one clock. From the next clock on, keystream_o carries Width bits of output,
// the earliest in bit 0. The first 1152 bits are the warm-up, and the host must drop them.
// Key and IV are little-endian, in Trivium's eSTREAM order: the top bit is K0 or IV0.
//
// Cost: 544 flip-flops, and 3 AND and 13 XOR gates a bit. The logic is no deeper at 64 bits than at 1.
// The interface is that of Cassiers et al., IACR CiC 1(2), 2024.
module kreyvium #(
  parameter integer Width = 64
) (
  input  wire             clk,
  input  wire             load_i,
  input  wire [127:0]     key_i,
  input  wire [127:0]     iv_i,
  output reg  [Width-1:0] keystream_o
);
  // Cells are numbered as in the specification.
  reg [  1: 93] a_q;
  reg [ 94:177] b_q;
  reg [178:288] c_q;
  reg [  0:127] key_q, iv_q;

  // Each register with the bits about to enter it, so that t steps from now cell j holds bit j - t.
  reg [  1-Width: 93] a;
  reg [ 94-Width:177] b;
  reg [178-Width:288] c;
  reg t1, t2, t3;
  integer t;

  always @* begin
    a[  1: 93] = a_q;
    b[ 94:177] = b_q;
    c[178:288] = c_q;
    for (t = 0; t < Width; t = t + 1) begin
      t1 = a[ 66-t] ^ a[ 93-t];
      t2 = b[162-t] ^ b[177-t];
      t3 = c[243-t] ^ c[288-t] ^ key_q[t%128];

      keystream_o[t] = t1 ^ t2 ^ t3;
      a[  0-t] = t3 ^ ((c[286-t] & c[287-t]) ^ a[69-t]);
      b[ 93-t] = t1 ^ ((a[ 91-t] & a[ 92-t]) ^ (b[171-t] ^ iv_q[t%128]));
      c[177-t] = t2 ^ ((b[175-t] & b[176-t]) ^ c[264-t]);
    end
  end

  function [0:127] rotated(input [0:127] x);
    rotated = (x << (Width % 128)) | (x >> (128 - Width % 128));
  endfunction

  always @(posedge clk) begin
    if (load_i) begin
      {a_q, b_q, c_q} <= {key_i[127:35], iv_i, {66{1'b1}}, 1'b0};
      key_q <= key_i;
      iv_q  <= iv_i;
    end else begin
      a_q   <= a[  1-Width: 93-Width];
      b_q   <= b[ 94-Width:177-Width];
      c_q   <= c[178-Width:288-Width];
      key_q <= rotated(key_q);
      iv_q  <= rotated(iv_q);
    end
  end
endmodule
