// Grain-128AEAD, versions 1 and 2 (Hell, Johansson, Maximov, Meier, Sönnerup and Yoshida): generator,
// authenticator and controller, taking Width steps a clock.
//
// The architecture and the four optimisations follow Sönnerup, Hell, Sönnerup and Khattar,
// "Efficient Hardware Implementations of Grain-128AEAD", 2019. As there, the core stores no key
// and never waits for the host. On every port the earliest bit is bit 0, and bytes go lowest bit first.
//
//  1. Raise rst_i for one clock.
//  2. In each clock that key_request_o is high, give the next Width bits on key_i and nonce_i:
//       loading, 128 bits       the key               the nonce, 31 ones and a zero
//       version 1, 128 more     the key again         (ignored)
//       version 2, 64 more      the key's first half  the key's second half
//  3. In each clock that ready_o is high, give the next Width / 2 bits on data_i (at Width 1, one bit
//     every other clock): the associated data's length in DER, the associated data, the plaintext, a
//     single 1, and zeros from then on. data_o is the ciphertext in the same clock. To decrypt, give
//     the ciphertext XOR keystream_o.
//  4. tag_o holds the tag from the clock after the final 1.
module grain128aead #(
  parameter integer Version     = 2,
  parameter integer Width       = 32,  // 1, 2, 4, 8, 16, 32 or 64
  parameter         Galois      = 0,   // spread f and g along the registers; Width up to 16
  parameter         SplitY      = 0,   // feed y back in pieces, and pipeline it; Width up to 16
  parameter         IsolateAuth = 0,   // put a register between y and the authenticator
  parameter         Divider     = 0    // control by a divider and a shift register, not a state machine
) (
  input  wire                   clk,
  input  wire                   rst_i,
  output wire                   key_request_o,
  input  wire [Width-1:0]       key_i,
  input  wire [Width-1:0]       nonce_i,
  output wire                   ready_o,
  input  wire [(Width+1)/2-1:0] data_i,
  output wire [(Width+1)/2-1:0] data_o,
  output wire [(Width+1)/2-1:0] keystream_o,
  output wire [63:0]            tag_o
);
  localparam integer YPieces = !SplitY ? 1 : Width < 16 ? 3 : 2;
  localparam integer Latency = YPieces - 1 + IsolateAuth;  // clocks from a step until its y is used

  wire load, mix, rekey, transfer, run;
  grain128aead_control #(.Version(Version), .Width(Width), .Divider(Divider)) u_control (
    .clk(clk), .rst_i(rst_i),
    .load_o(load), .mix_o(mix), .rekey_o(rekey), .transfer_o(transfer), .run_o(run)
  );
  assign key_request_o = load | rekey;

  wire [Width-1:0] y;
  grain128aead_generator #(.Version(Version), .Width(Width), .Galois(Galois), .YPieces(YPieces)) u_generator (
    .clk(clk), .load_i(load), .mix_i(mix), .rekey_i(rekey), .key_i(key_i), .nonce_i(nonce_i), .y_o(y)
  );

  reg [Width-1:0] y_q;
  always @(posedge clk) y_q <= y;

  // The authenticator's controls arrive together with the y they belong to. Bit n is n clocks old.
  reg  [2:0] transfer_q, run_q;
  wire [3:0] transfer_after = {transfer_q, transfer};
  wire [3:0] run_after      = {run_q, run};
  always @(posedge clk) begin
    transfer_q <= transfer_after[2:0];
    run_q      <= rst_i ? 3'b0 : run_after[2:0];
  end

  grain128aead_auth #(.Width(Width)) u_auth (
    .clk(clk), .clear_i(load), .transfer_i(transfer_after[Latency]), .run_i(run_after[Latency]),
    .y_i(IsolateAuth ? y_q : y),
    .ready_o(ready_o), .data_i(data_i), .keystream_o(keystream_o), .tag_o(tag_o)
  );
  assign data_o = data_i ^ keystream_o;
endmodule
