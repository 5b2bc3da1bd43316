// The AES S-box by inversion in the tower field GF(((2^2)^2)^2), with the normal bases of Canright,
// "A Very Compact S-Box for AES", CHES 2005. An element is {high half, low half} at every level.
module aes_sbox_composite (
  input  wire [7:0] x_i,
  output wire [7:0] y_o
);
  // GF(4), where the square is also the inverse.
  function [1:0] square4(input [1:0] a);
    square4 = {a[0], a[1]};
  endfunction

  function [1:0] scale4(input [1:0] a);
    scale4 = {a[0], ^a};
  endfunction

  function [1:0] multiply4(input [1:0] a, input [1:0] b);
    multiply4 = (a & b) ^ {2{(^a) & (^b)}};
  endfunction

  // GF(16).
  function [3:0] multiply16(input [3:0] a, input [3:0] b);
    multiply16 = {multiply4(a[3:2], b[3:2]), multiply4(a[1:0], b[1:0])}
               ^ {2{scale4(multiply4(a[3:2] ^ a[1:0], b[3:2] ^ b[1:0]))}};
  endfunction

  function [3:0] square_and_scale16(input [3:0] a);
    square_and_scale16 = {square4(a[3:2] ^ a[1:0]), a[1] ^ a[0], a[0]};
  endfunction

  function [3:0] invert16(input [3:0] a);
    reg [1:0] inverse_norm;
    begin
      inverse_norm = square4(scale4(square4(a[3:2] ^ a[1:0])) ^ multiply4(a[3:2], a[1:0]));
      invert16 = {multiply4(inverse_norm, a[1:0]), multiply4(inverse_norm, a[3:2])};
    end
  endfunction

  // Into the tower's basis.
  wire x06   = x_i[0] ^ x_i[6];
  wire x12   = x_i[1] ^ x_i[2];
  wire x056  = x06 ^ x_i[5];
  wire x0567 = x056 ^ x_i[7];
  wire [3:0] high = {x0567 ^ x12, x056 ^ x_i[4], x056 ^ x_i[1], x0567};
  wire [3:0] low  = {^{x_i[0], x_i[1], x_i[3], x_i[4], x_i[7]}, x_i[0], x056, x06 ^ (x12 ^ x_i[3])};

  // Inversion in GF(256).
  wire [3:0] inverse_norm = invert16(square_and_scale16(high ^ low) ^ multiply16(high, low));
  wire [7:0] v = {multiply16(inverse_norm, low), multiply16(inverse_norm, high)};

  // Back to AES's basis, merged with the S-box's affine map.
  wire v35  = v[3] ^ v[5];
  wire v06  = v[0] ^ v[6];
  wire v46  = v[4] ^ v[6];
  wire v357 = v35 ^ v[7];
  assign y_o = 8'h63 ^ {v35, v[3] ^ v[7], v06, v357, v357 ^ v46, v35 ^ v06 ^ v[2], v[1] ^ v[4] ^ v[5], v46 ^ v[1]};
endmodule
