// The AES S-box (FIPS 197, section 5.1.1) in three styles:
//   0  a look-up table, left to the synthesizer;
//   1  arithmetic in a composite field, the smallest and the deepest (aes_sbox_composite.v);
//   2  decode-switch-encode (Bertoni et al., GLSVLSI 2004): the input raises one of 256 lines, the
//      lines are permuted and then encoded, so that few nodes move when the input changes.
module aes_sbox #(
  parameter integer Style = 0
) (
  input  wire [7:0] x_i,
  output wire [7:0] y_o
);
  localparam [0:2047] Table = {
    128'h63_7c_77_7b_f2_6b_6f_c5_30_01_67_2b_fe_d7_ab_76,
    128'hca_82_c9_7d_fa_59_47_f0_ad_d4_a2_af_9c_a4_72_c0,
    128'hb7_fd_93_26_36_3f_f7_cc_34_a5_e5_f1_71_d8_31_15,
    128'h04_c7_23_c3_18_96_05_9a_07_12_80_e2_eb_27_b2_75,
    128'h09_83_2c_1a_1b_6e_5a_a0_52_3b_d6_b3_29_e3_2f_84,
    128'h53_d1_00_ed_20_fc_b1_5b_6a_cb_be_39_4a_4c_58_cf,
    128'hd0_ef_aa_fb_43_4d_33_85_45_f9_02_7f_50_3c_9f_a8,
    128'h51_a3_40_8f_92_9d_38_f5_bc_b6_da_21_10_ff_f3_d2,
    128'hcd_0c_13_ec_5f_97_44_17_c4_a7_7e_3d_64_5d_19_73,
    128'h60_81_4f_dc_22_2a_90_88_46_ee_b8_14_de_5e_0b_db,
    128'he0_32_3a_0a_49_06_24_5c_c2_d3_ac_62_91_95_e4_79,
    128'he7_c8_37_6d_8d_d5_4e_a9_6c_56_f4_ea_65_7a_ae_08,
    128'hba_78_25_2e_1c_a6_b4_c6_e8_dd_74_1f_4b_bd_8b_8a,
    128'h70_3e_b5_66_48_03_f6_0e_61_35_57_b9_86_c1_1d_9e,
    128'he1_f8_98_11_69_d9_8e_94_9b_1e_87_e9_ce_55_28_df,
    128'h8c_a1_89_0d_bf_e6_42_68_41_99_2d_0f_b0_54_bb_16
  };

  genvar x, i;
  if (Style == 0) begin : g_look_up
    // Each input bit halves the table. Yosys reads this several times faster than an indexed constant.
    for (i = 8; i >= 0; i = i - 1) begin : g_half
      localparam integer Bits = 8 << i;
      wire [0:Bits-1] entries;
      if (i == 8) assign entries = Table;
      else        assign entries = x_i[i] ? g_half[i+1].entries[Bits:2*Bits-1] : g_half[i+1].entries[0:Bits-1];
    end
    assign y_o = g_half[0].entries;
  end else if (Style == 1) begin : g_composite
    aes_sbox_composite u_composite (.x_i(x_i), .y_o(y_o));
  end else begin : g_decode_switch_encode
    wire [15:0] x_high, x_low, y_high, y_low;  // one-hot nibbles
    wire [255:0] by_high, by_low;              // the permuted lines, grouped by each nibble of the output

    for (x = 0; x < 256; x = x + 1) begin : g_line
      localparam [7:0] Y = Table[8*x+:8];
      wire line = x_high[x/16] & x_low[x%16];
      assign by_high[Y] = line;
      assign by_low[{Y[3:0], Y[7:4]}] = line;
    end

    for (i = 0; i < 16; i = i + 1) begin : g_nibble
      assign x_high[i] = x_i[7:4] == i;
      assign x_low[i]  = x_i[3:0] == i;
      assign y_high[i] = |by_high[16*i+:16];
      assign y_low[i]  = |by_low[16*i+:16];
    end

    assign y_o = {encode(y_high), encode(y_low)};
  end

  function [3:0] encode(input [15:0] one_hot);
    encode = {|(one_hot & 16'hff00), |(one_hot & 16'hf0f0), |(one_hot & 16'hcccc), |(one_hot & 16'haaaa)};
  endfunction
endmodule
