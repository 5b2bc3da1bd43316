// Grain-128AEAD's pre-output generator: the LFSR s, the NFSR b and the output function y.
//
// Both optimisations move terms from the top cell to a cell d places lower, with their indices
// lowered by d. A moved term meets its bit d steps late, so it is also switched on and off d steps
// late. That keeps the output exactly that of the plain form, and the host converts nothing.
module grain128aead_generator #(
  parameter integer Version = 2,
  parameter integer Width   = 32,
  parameter         Galois  = 0,
  parameter integer YPieces = 1
) (
  input  wire             clk,
  input  wire             load_i,   // shift in key_i and nonce_i
  input  wire             mix_i,    // feed y back
  input  wire             rekey_i,  // add the key again
  input  wire [Width-1:0] key_i,
  input  wire [Width-1:0] nonce_i,
  output wire [Width-1:0] y_o       // YPieces - 1 clocks late
);
  // A Galois form for n bits a clock changes only every nth cell. Form 0 is the specification's.
  // The transform is Mansouri and Dubrova's; forms 2 to 16 place the terms as the designers do.
  localparam integer Form = Galois ? Width : 0;

  // One step of the LFSR. Terms at cell j apply while on[j] is high.
  function [127:0] lfsr_step(input [127:0] s, input [127:96] on);
    reg [127:0] n;
    begin
      n = s >> 1;
      case (Form)
        0: n[127] = ^{s[0], s[7], s[38], s[70], s[81], s[96]};
        1, 2, 4: begin
          n[127] = s[0] ^ s[7];
          n[123] = s[124] ^ (on[123] & s[34]);
          n[119] = s[120] ^ (on[119] & s[62]);
          n[115] = s[116] ^ (on[115] & s[69]);
          n[111] = s[112] ^ (on[111] & s[80]);
        end
        8: begin
          n[127] = ^{s[0], s[7], s[38]};
          n[119] = s[120] ^ (on[119] & s[62]);
          n[111] = s[112] ^ (on[111] & s[65]);
          n[103] = s[104] ^ (on[103] & s[72]);
        end
        16: begin
          n[127] = ^{s[0], s[7], s[38], s[70]};
          n[111] = s[112] ^ (on[111] & (s[65] ^ s[80]));
        end
      endcase
      lfsr_step = n;
    end
  endfunction

  // One step of the NFSR, likewise.
  function [127:0] nfsr_step(input [127:0] b, input s0, input [127:96] on);
    reg [127:0] n;
    begin
      n = b >> 1;
      case (Form)
        0: n[127] = ^{
          s0, b[0], b[26], b[56], b[91], b[96], b[3] & b[67], b[11] & b[13], b[17] & b[18],
          b[27] & b[59], b[40] & b[48], b[61] & b[65], b[68] & b[84],
          b[22] & b[24] & b[25], b[70] & b[78] & b[82], b[88] & b[92] & b[93] & b[95]
        };
        1: begin
          n[127] = s0 ^ b[0];
          n[126] = b[127] ^ (on[126] & b[39] & b[47]);
          n[125] = b[126] ^ (on[125] & b[59] & b[63]);
          n[124] = b[125] ^ (on[124] & b[0] & b[64]);
          n[123] = b[124] ^ (on[123] & b[52]);
          n[116] = b[117] ^ (on[116] & b[0] & b[2]);
          n[110] = b[111] ^ (on[110] & b[0] & b[1]);
          n[105] = b[106] ^ (on[105] & b[0] & b[2] & b[3]);
          n[102] = b[103] ^ (on[102] & b[71]);
          n[101] = b[102] ^ (on[101] & b[0]);
          n[100] = b[101] ^ (on[100] & b[0] & b[32]);
          n[ 99] = b[100] ^ (on[ 99] & b[63]);
          n[ 98] = b[ 99] ^ (on[ 98] & b[59] & b[63] & b[64] & b[66]);
          n[ 97] = b[ 98] ^ (on[ 97] & b[38] & b[54]);
          n[ 96] = b[ 97] ^ (on[ 96] & b[39] & b[47] & b[51]);
        end
        2: begin
          n[127] = s0 ^ b[0];
          n[125] = b[126] ^ (on[125] & b[1] & b[65]);
          n[123] = b[124] ^ (on[123] & b[57] & b[61]);
          n[121] = b[122] ^ (on[121] & b[5] & b[7]);
          n[119] = b[120] ^ (on[119] & b[9] & b[10]);
          n[115] = b[116] ^ (on[115] & b[15] & b[47]);
          n[113] = b[114] ^ (on[113] & b[12]);
          n[111] = b[112] ^ (on[111] & b[6] & b[8] & b[9]);
          n[109] = b[110] ^ (on[109] & b[73]);
          n[107] = b[108] ^ (on[107] & b[50] & b[58] & b[62]);
          n[105] = b[106] ^ (on[105] & b[18] & b[26]);
          n[103] = b[104] ^ (on[103] & b[72]);
          n[101] = b[102] ^ (on[101] & b[30]);
          n[ 99] = b[100] ^ (on[ 99] & b[40] & b[56]);
          n[ 97] = b[ 98] ^ (on[ 97] & b[58] & b[62] & b[63] & b[65]);
        end
        4: begin
          n[127] = ^{s0, b[0], b[3] & b[67]};
          n[123] = b[124] ^ (on[123] & ^{b[22], b[52], b[23] & b[55]});
          n[119] = b[120] ^ (on[119] & ^{b[9] & b[10], b[3] & b[5]});
          n[115] = b[116] ^ (on[115] & b[58] & b[66] & b[70]);
          n[111] = b[112] ^ (on[111] & b[6] & b[8] & b[9]);
          n[107] = b[108] ^ (on[107] & b[68] & b[72] & b[73] & b[75]);
          n[103] = b[104] ^ (on[103] & ^{b[72], b[37] & b[41]});
          n[ 99] = b[100] ^ (on[ 99] & ^{b[63], b[40] & b[56], b[12] & b[20]});
        end
        8: begin
          n[127] = ^{s0, b[0], b[3] & b[67], b[88] & b[92] & b[93] & b[95]};
          n[119] = b[120] ^ (on[119] & ^{b[9] & b[10], b[3] & b[5], b[32] & b[40], b[60] & b[76]});
          n[111] = b[112] ^ (on[111] & ^{b[10], b[40], b[75], b[11] & b[43], b[6] & b[8] & b[9]});
          n[103] = b[104] ^ (on[103] & ^{b[72], b[37] & b[41], b[46] & b[54] & b[58]});
        end
        16: begin
          n[127] = ^{
            s0, b[0], b[56], b[3] & b[67], b[11] & b[13], b[40] & b[48],
            b[22] & b[24] & b[25], b[70] & b[78] & b[82]
          };
          n[111] = b[112] ^ (on[111] & ^{
            b[10], b[75], b[80], b[1] & b[2], b[11] & b[43], b[45] & b[49], b[52] & b[68],
            b[72] & b[76] & b[77] & b[79]
          });
        end
      endcase
      nfsr_step = n;
    end
  endfunction

  // The thirteen terms whose sum is y.
  function [12:0] y_terms(input [127:0] s, input [127:0] b);
    y_terms = {
      b[12] & s[8], s[13] & s[20], b[95] & s[42],
      b[12] & b[95] & s[94], s[60] & s[79], b[73], b[2],
      s[93], b[89], b[64], b[45], b[36], b[15]
    };
  endfunction

  // The terms of piece p, which enters p * Width cells below the top. Widths 1 and 2 use the paper's
  // split. At the others, a term whose lowest index is too small to move so far stays in a higher piece.
  function [12:0] piece_terms(input integer p);
    if (YPieces == 1)    piece_terms = {13{1'b1}};
    else if (Width <= 2) piece_terms = p == 0 ? 13'b111_0000_000000 : p == 1 ? 13'b000_1111_000000 : 13'b000_0000_111111;
    else if (Width <= 8) piece_terms = p == 0 ? 13'b111_0001_000000 : p == 1 ? 13'b000_1100_000001 : 13'b000_0010_111110;
    else                 piece_terms = p == 0 ? 13'b110_1001_000001 : 13'b001_0110_111110;
  endfunction

  reg [127:0] s_q, b_q;

  // Bit n is the control as it was n clocks ago. Synthesis drops the flip-flops that a form does not use.
  reg  [30:0] loaded_q;
  reg  [1:0]  mix_q;
  wire [31:0] loaded_after = {loaded_q, ~load_i};
  wire [2:0]  mix_after    = {mix_q, mix_i};

  // The registers t steps from now, and the pieces of y at each step.
  wire [127:0]     s[0:Width];
  wire [127:0]     b[0:Width];
  wire [Width-1:0] y_piece[0:YPieces-1];
  wire [127:96]    on;
  assign s[0] = s_q;
  assign b[0] = b_q;

  genvar j, t, p;
  for (j = 96; j <= 127; j = j + 1) begin : g_on
    assign on[j] = loaded_after[(127-j)/Width];
  end

  for (t = 0; t < Width; t = t + 1) begin : g_step
    wire [2:0] mixed;
    for (p = 0; p < 3; p = p + 1) begin : g_piece
      if (p < YPieces) begin : g_used
        localparam [12:0] Terms = piece_terms(p);
        assign y_piece[p][t] = ^(Terms & y_terms(s[t] << (p * Width), b[t] << (p * Width)));
        assign mixed[p] = mix_after[p] & y_piece[p][t];
      end else begin : g_unused
        assign mixed[p] = 1'b0;
      end
    end

    // Version 1 adds the whole key to the LFSR. Version 2 adds one half to each register.
    wire s_key = rekey_i & (Version == 1 ? key_i[t] : nonce_i[t]);
    wire b_key = rekey_i & (Version == 1 ? 1'b0 : key_i[t]);

    wire [127:0] s_next = lfsr_step(s[t], on);
    wire [127:0] b_next = nfsr_step(b[t], s[t][0], on);
    wire [126:0] lower  = ({mixed[1], 126'b0} >> (Width - 1)) | ({mixed[2], 126'b0} >> (2 * Width - 1));
    assign s[t+1] = {load_i ? nonce_i[t] : s_next[127] ^ s_key ^ mixed[0], s_next[126:0] ^ lower};
    assign b[t+1] = {load_i ? key_i[t]   : b_next[127] ^ b_key ^ mixed[0], b_next[126:0] ^ lower};
  end

  always @(posedge clk) begin
    s_q      <= s[Width];
    b_q      <= b[Width];
    loaded_q <= loaded_after[30:0];
    mix_q    <= mix_after[1:0];
  end

  // Piece p of a bit of y appears p clocks after piece 0, so a pipeline of running sums rejoins them.
  wire [Width-1:0] y_sum[0:YPieces-1];
  assign y_sum[0] = y_piece[0];
  for (p = 1; p < YPieces; p = p + 1) begin : g_sum
    reg [Width-1:0] sum_q;
    always @(posedge clk) sum_q <= y_sum[p-1];
    assign y_sum[p] = sum_q ^ y_piece[p];
  end
  assign y_o = y_sum[YPieces-1];
endmodule
