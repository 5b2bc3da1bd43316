// AES-128 encryption, a column a clock: 4 clocks to load and 40 for the rounds.
//
// The architecture is that of Bui, Puschini, Bacles-Min, Beigné and Tran, "Ultra Low-Power and
// Low-Energy 32-bit Datapath AES Architecture for IoT Applications", 2016. The state rotates a column
// each clock and is read along its diagonal, so ShiftRows costs nothing. Three finished columns wait
// in the output register, and join the fourth to replace the state. Round keys are made on the fly.
//
// After rst_i, give four words of key and plaintext, most significant first. A word is taken in each
// clock that valid_i and ready_o are both high. The four words of ciphertext follow on data_o, marked
// by valid_o. The next block can start as soon as ready_o is high again.
module aes128_32bit #(
  parameter integer DataSbox    = 0,  // 0 look-up, 1 composite field, 2 decode-switch-encode
  parameter integer KeySbox     = 0,
  parameter         GateKeySbox = 0   // hold the key S-boxes' inputs at 0 in the three clocks of four they idle
) (
  input  wire        clk,
  input  wire        rst_i,
  input  wire        valid_i,
  output wire        ready_o,
  input  wire [31:0] key_i,
  input  wire [31:0] data_i,
  output reg         valid_o,
  output wire [31:0] data_o
);
  reg [127:0] state_q, key_q;  // the oldest column is on top
  reg [95:0]  output_q;
  reg [7:0]   rcon_q;          // doubles as the round counter
  reg [1:0]   column_q;
  reg         busy_q;          // low while loading, which is round 0

  wire advance      = busy_q | valid_i;
  wire first_column = column_q == 2'd0;
  wire last_column  = column_q == 2'd3;
  wire last_round   = rcon_q[5] & rcon_q[1];  // only 8'h36 has both

  // Key schedule.
  wire [31:0] key_rotated = {key_q[23:0], key_q[31:24]};
  wire [31:0] key_substituted;
  aes_sub_word #(.Style(KeySbox)) u_key_sub (
    .x_i(GateKeySbox ? key_rotated & {32{first_column}} : key_rotated), .y_o(key_substituted)
  );
  wire [31:0] key_mixed = first_column ? key_substituted ^ {rcon_q, 24'b0} : key_q[31:0];
  wire [31:0] key_word  = busy_q ? key_q[127:96] ^ key_mixed : key_i;

  // One column of a round.
  wire [31:0] diagonal = {state_q[127:120], state_q[87:80], state_q[47:40], state_q[7:0]};
  wire [31:0] substituted, mixed;
  aes_sub_word #(.Style(DataSbox)) u_sub (.x_i(diagonal), .y_o(substituted));
  aes_mix_column u_mix (.x_i(substituted), .y_o(mixed));
  wire [31:0] column = key_word ^ (!busy_q ? data_i : last_round ? substituted : mixed);

  always @(posedge clk) begin
    if (advance) begin
      key_q    <= {key_q[95:0], key_word};
      output_q <= {output_q[63:0], column};
      state_q  <= last_column ? {output_q, column} : {state_q[95:0], state_q[127:96]};
    end
  end

  wire [7:0] rcon_doubled;
  aes_xtime u_rcon (.x_i(rcon_q), .y_o(rcon_doubled));

  always @(posedge clk) begin
    if (last_column) rcon_q <= busy_q ? rcon_doubled : 8'h01;
    column_q <= rst_i ? 2'd0 : column_q + advance;
    busy_q   <= ~rst_i & (advance & last_column ? ~(busy_q & last_round) : busy_q);
    valid_o  <= ~rst_i & busy_q & last_round;
  end

  assign ready_o = ~busy_q;
  assign data_o  = output_q[31:0];
endmodule
