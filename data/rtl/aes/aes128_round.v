// AES-128 encryption (FIPS 197), a round a clock: 1 clock to load and 10 for the rounds.
// Round keys are made on the fly. Cost: 256 flip-flops of state and key, and 20 S-boxes.
//
// After rst_i, a key and a block are taken in each clock that valid_i and ready_o are both high.
// The first byte is on top. valid_o marks the ciphertext on data_o, and ready_o is high with it.
module aes128_round #(
  parameter integer Sbox = 0  // 0 look-up, 1 composite field, 2 decode-switch-encode
) (
  input  wire         clk,
  input  wire         rst_i,
  input  wire         valid_i,
  output wire         ready_o,
  input  wire [127:0] key_i,
  input  wire [127:0] data_i,
  output reg          valid_o,
  output wire [127:0] data_o
);
  reg [0:127] state_q, key_q;  // column c starts at bit 32 c, and its row r 8 r bits further
  reg [7:0]   rcon_q;          // doubles as the round counter
  reg         busy_q;

  wire last_round = rcon_q[5] & rcon_q[1];  // only 8'h36 has both

  wire [31:0] key_substituted;
  aes_sub_word #(.Style(Sbox)) u_key_sub (.x_i({key_q[104:127], key_q[96:103]}), .y_o(key_substituted));

  // The S-boxes answer last, so the earlier columns are summed first.
  wire [0:127] key_sums   = key_q ^ (key_q >> 32) ^ (key_q >> 64) ^ (key_q >> 96);
  wire [0:127] round_key  = key_sums ^ {4{key_substituted ^ {rcon_q, 24'b0}}};
  wire [0:127] round_out;

  genvar c;
  for (c = 0; c < 4; c = c + 1) begin : g_column
    wire [31:0] shifted = {
      state_q[32*c:32*c+7], state_q[32*((c+1)%4)+8+:8], state_q[32*((c+2)%4)+16+:8], state_q[32*((c+3)%4)+24+:8]
    };
    wire [31:0] substituted, mixed;
    aes_sub_word #(.Style(Sbox)) u_sub (.x_i(shifted), .y_o(substituted));
    aes_mix_column u_mix (.x_i(substituted), .y_o(mixed));
    assign round_out[32*c+:32] = last_round ? substituted : mixed;
  end

  wire [7:0] rcon_doubled;
  aes_xtime u_rcon (.x_i(rcon_q), .y_o(rcon_doubled));

  // The registers load whenever the core is idle, so they need no enable.
  wire [0:127] key_d = busy_q ? round_key : key_i;
  always @(posedge clk) begin
    key_q   <= key_d;
    state_q <= key_d ^ (busy_q ? round_out : data_i);
    rcon_q  <= busy_q ? rcon_doubled : 8'h01;
    busy_q  <= ~rst_i & (busy_q ? ~last_round : valid_i);
    valid_o <= ~rst_i & busy_q & last_round;
  end

  assign ready_o = ~busy_q;
  assign data_o  = state_q;
endmodule
