// Grain-128AEAD's controller, in two styles with the same outputs. Counting steps from the reset:
//
//              load     mix       rekey     transfer  run
//   version 1  0..127   128..383  384..511  448       from 512
//   version 2  0..127   128..511  448..511  576       from 640
module grain128aead_control #(
  parameter integer Version = 2,
  parameter integer Width   = 32,
  parameter         Divider = 0
) (
  input  wire clk,
  input  wire rst_i,
  output wire load_o,
  output wire mix_o,
  output wire rekey_o,
  output wire transfer_o,
  output wire run_o
);
  if (Divider) begin : g_divider
    // A divider wraps every 128 steps, and each time shifts one more 1 into passed_q.
    localparam integer Bits    = $clog2(128 / Width);
    localparam integer Periods = Version == 1 ? 4 : 5;

    reg [Bits-1:0]  divider_q;
    reg [Periods:1] passed_q;
    always @(posedge clk) begin
      divider_q <= rst_i ? {Bits{1'b0}} : divider_q + 1'b1;
      if (rst_i | (&divider_q)) passed_q <= rst_i ? {Periods{1'b0}} : {passed_q[Periods-1:1], 1'b1};
    end

    assign load_o     = ~passed_q[1];
    assign mix_o      = passed_q[1] & ~passed_q[Periods-1];
    assign rekey_o    = passed_q[3] & ~passed_q[4] & (Version == 1 || divider_q[Bits-1]);
    assign transfer_o = passed_q[Periods-1] & ~run_o & (divider_q == 64 / Width);
    assign run_o      = passed_q[Periods];
  end else begin : g_state_machine
    // One flip-flop for each phase. A counter runs down to -1 in each, so that its sign bit marks the
    // phase's last clock and no comparison lies on the critical path.
    localparam integer Load = 0, Mix = 1, MixKey = 2, FillA = 3, FillR = 4, Run = 5;
    localparam integer MixSteps = Version == 1 ? 256 : 320;
    localparam integer Sign     = $clog2(MixSteps / Width);

    function [Sign:0] first_count(input integer steps);
      first_count = steps / Width - 2;
    endfunction

    reg [Run:Load] phase_q, phase_d;
    reg [Sign:0]   count_q, count_d;
    reg            transfer_q;

    always @* begin
      phase_d      = phase_q << 1;
      phase_d[Run] = phase_q[FillR] | phase_q[Run];
      if (Version == 1) {phase_d[FillA], phase_d[MixKey]} = {phase_q[Mix], 1'b0};

      count_d = phase_d[Run] ? {(Sign + 1){1'b1}} : phase_d[Mix] ? first_count(MixSteps) : first_count(64);
    end

    wire phase_ends = count_q[Sign];
    always @(posedge clk) begin
      count_q    <= rst_i ? first_count(128) : phase_ends ? count_d : count_q - 1'b1;
      transfer_q <= phase_ends & phase_q[FillA];
      if (rst_i | phase_ends) phase_q <= rst_i ? 6'b1 << Load : phase_d;
    end

    assign load_o     = phase_q[Load];
    assign mix_o      = phase_q[Mix] | phase_q[MixKey];
    assign rekey_o    = Version == 1 ? phase_q[FillA] | phase_q[FillR] : phase_q[MixKey];
    assign transfer_o = transfer_q;
    assign run_o      = phase_q[Run];
  end
endmodule
