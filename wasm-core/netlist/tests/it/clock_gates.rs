use super::*;

const GATED_TOGGLE: &[&str] = &["GATE CK=c E=e GCK=g", "DFF CK=g D=d Q=q", "NAND A=q B=1 Y=d"];

#[test]
fn a_gated_flip_flop_moves_only_on_the_edges_it_gets() {
    assert_eq!(run(netlist(GATED_TOGGLE), "1001100").0, "0111011");
}

#[test]
fn a_gated_flip_flop_is_charged_only_for_the_edges_it_gets() {
    // One pulse in four cycles: a quarter of the clock pin's 10 fJ.
    let power = run(netlist(GATED_TOGGLE), "00100").1.power().unwrap();
    assert_near(power.flip_flops.internal_pj, 0.0025);
    // The gate drives 1 fF up and down for that pulse: ¼ × 2 × ½ × 1 × 2².
    assert_near(power.clock_gates.switching_pj, 0.001);
}

#[test]
fn behind_a_shut_gate_a_flip_flop_only_leaks() {
    let flip_flops = run(netlist(GATED_TOGGLE), "0000").1.power().unwrap().flip_flops;
    assert_eq!((flip_flops.internal_pj, flip_flops.switching_pj), (0.0, 0.0));
    assert_near(flip_flops.leakage_w, 10e-9);
}

#[test]
fn gates_in_series_pass_a_pulse_only_when_both_are_open() {
    // a is e of the cycle before, so only two ones in a row clock q.
    let cells =
        ["GATE CK=g E=a GCK=h", "GATE CK=c E=e GCK=g", "DFF CK=c D=e Q=a", "DFF CK=h D=d Q=q", "NAND A=q B=1 Y=d"];
    assert_eq!(run(netlist(&cells), "101100").0, "000011");
}

#[test]
fn a_path_to_an_enable_counts_towards_the_period() {
    // q rises into 1 fF at 110 ps, and the gate needs 70 more.
    let path = netlist(&["GATE CK=c E=q GCK=g", "DFF CK=g D=e Q=q"]).timing().critical_path.unwrap();
    assert_near(path.period_ns, 0.180);
    assert_eq!(path.end_cell, "GATE");
}
