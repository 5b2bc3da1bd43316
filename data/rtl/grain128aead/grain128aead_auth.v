// Grain-128AEAD's authenticator: the shift register r and the accumulator a.
//
// Until run_i, all of y shifts into r. The accumulator gets its starting value from r without a
// multiplexer: it is cleared, and then absorbs a single 1 while r holds that value.
module grain128aead_auth #(
  parameter integer Width = 32
) (
  input  wire                   clk,
  input  wire                   clear_i,
  input  wire                   transfer_i,  // r holds the accumulator's starting value
  input  wire                   run_i,
  input  wire [Width-1:0]       y_i,
  output wire                   ready_o,
  input  wire [(Width+1)/2-1:0] data_i,
  output wire [(Width+1)/2-1:0] keystream_o,
  output wire [63:0]            tag_o
);
  localparam integer DataBits = (Width + 1) / 2;

  reg  [63:0]         r_q, a_q;
  wire [DataBits-1:0] auth_bits;
  wire [DataBits-1:0] message = (data_i & {DataBits{ready_o}}) | transfer_i;

  // Even bits of y are keystream and odd bits go to r. At Width 1 they come in alternate clocks.
  genvar k;
  if (Width == 1) begin : g_alternate
    reg odd_q;
    always @(posedge clk) odd_q <= ready_o;
    assign ready_o     = run_i & ~odd_q;
    assign keystream_o = y_i;
    assign auth_bits   = y_i;

    always @(posedge clk) if (!ready_o) r_q <= {y_i, r_q[63:1]};
  end else begin : g_together
    assign ready_o = run_i;
    for (k = 0; k < DataBits; k = k + 1) begin : g_pair
      assign {auth_bits[k], keystream_o[k]} = y_i[2*k+:2];
    end

    always @(posedge clk) r_q <= run_i ? {auth_bits, r_q} >> DataBits : {y_i, r_q} >> Width;
  end

  if (DataBits == 1) begin : g_one_bit
    // Written as an enable, so that a clock gate can skip the zeros of the message.
    always @(posedge clk) if (clear_i | message) a_q <= clear_i ? 64'b0 : a_q ^ r_q;
  end else begin : g_many_bits
    // Message bit k meets r as it is k steps on, which includes bits that have not yet entered it.
    wire [DataBits+63:0] r = {auth_bits, r_q};
    wire [63:0]          a_d;
    for (k = 0; k < 64; k = k + 1) begin : g_cell
      assign a_d[k] = ^{a_q[k], message & r[k+:DataBits]};
    end

    always @(posedge clk) a_q <= clear_i ? 64'b0 : a_d;
  end

  assign tag_o = a_q;
endmodule
