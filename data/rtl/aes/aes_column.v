// Operations on one column of AES (FIPS 197). Row 0 is the top byte.

// SubBytes on a column, which is also the key schedule's SubWord. Style is as in aes_sbox.v.
module aes_sub_word #(
  parameter integer Style = 0
) (
  input  wire [31:0] x_i,
  output wire [31:0] y_o
);
  genvar i;
  for (i = 0; i < 4; i = i + 1) begin : g_byte
    aes_sbox #(.Style(Style)) u_sbox (.x_i(x_i[8*i+:8]), .y_o(y_o[8*i+:8]));
  end
endmodule

// Multiplication by x in GF(256), for MixColumns and the round constant.
module aes_xtime (
  input  wire [7:0] x_i,
  output wire [7:0] y_o
);
  assign y_o = {x_i[6:0], 1'b0} ^ (8'h1b & {8{x_i[7]}});
endmodule

// MixColumns. Row r becomes 2 (x[r] + x[r+1]) + x[r+1] + (x[r+2] + x[r+3]), so each pair is summed once.
module aes_mix_column (
  input  wire [31:0] x_i,
  output wire [31:0] y_o
);
  wire [31:0] below = {x_i[23:0], x_i[31:24]};
  wire [31:0] pairs = x_i ^ below;
  wire [31:0] doubled;

  genvar i;
  for (i = 0; i < 4; i = i + 1) begin : g_byte
    aes_xtime u_xtime (.x_i(pairs[8*i+:8]), .y_o(doubled[8*i+:8]));
  end
  assign y_o = doubled ^ (below ^ {pairs[15:0], pairs[31:16]});
endmodule
