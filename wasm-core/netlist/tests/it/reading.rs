use super::*;

fn liberty_error(text: &str) -> String {
    Library::default().add(text).unwrap_err().to_string()
}

fn netlist_error(cells: &[&str]) -> String {
    Netlist::read(&netlist_json(cells), &library(TINY)).err().unwrap().to_string()
}

/// A gate with an area and a delay from each input.
fn gate(name: &str, area: f64, inputs: &str, function: &str) -> String {
    let tables =
        ["cell_rise", "cell_fall", "rise_transition", "fall_transition"].map(|t| format!("{t}(scalar){{values(1);}}"));
    format!(
        "cell({name}){{area:{area}; pin({inputs}){{direction:input;}}
         pin(Y){{direction:output; function:\"{function}\"; timing(){{related_pin:\"{inputs}\"; {}}}}}}}",
        tables.join("")
    )
}

#[test]
fn ordinary_variations_give_the_same_figures() {
    let expected = netlist(TOGGLE).timing();
    let variations = [
        format!("\u{feff}{}", TINY.replace('\n', "\r\n")),
        TINY.replace(";\n", "\n\n"),
        TINY.replace("area : 8;", "area : 8 // square microns\n"),
        TINY.replace("cell (", "CELL(").replace("1ps", "1PS").replace("direction : input", "Direction : \"INPUT\""),
        TINY.replace("(1, ff)", "(0.001, \"pf\")").replace("(A B)'", "!A | !B"),
    ];
    for text in variations {
        let timing = Netlist::read(&netlist_json(TOGGLE), &library(&text)).unwrap().timing();
        assert_near(timing.critical_path.unwrap().period_ns, expected.critical_path.as_ref().unwrap().period_ns);
    }
}

#[test]
fn a_fault_in_a_library_is_named_with_its_line() {
    let cases = [
        ("", "line 1: there is no library group"),
        ("module top;", "line 1: expected : or ( after \"module\""),
        ("library (a) {\n cell (b) {\n area : 1;", "line 2: cell lacks its closing }; the file seems cut short"),
        ("library (a) {\n\n cell (b) { area : big; } }", "line 3: area holds \"big\", which is not a number"),
        ("library (a) {\n /* open", "line 2: this comment is never closed"),
        ("library (a) { time_unit : \"1kg\"; }", "line 1: time_unit is \"1kg\", which is not a unit"),
        ("library (a) { delay_model : generic_cmos; }", "only table_lookup is read"),
        (&TINY.replace("\"21, 31\"", "\"21\""), "rise_constraint has 1 values, but its axes call for 2"),
        (&TINY.replace("\"10, 110\"", "\"110, 10\""), "of increasing numbers"),
        (&TINY.replace("template (check)", "template (other)"), "the template \"check\", which is not defined"),
        (&"a () {".repeat(100_000), "nested more than"),
    ];
    for (text, expected) in cases {
        let error = liberty_error(text);
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn a_second_corner_is_refused_and_changes_nothing() {
    let mut library = library(TINY);
    assert!(library.add(TINY).unwrap_err().to_string().contains("DFF is defined twice"));
    assert_eq!(library.summary().cells, 4);
}

#[test]
fn the_nand2_is_found_by_its_function_whatever_its_name() {
    let cells = [
        gate("NAND2", 1.0, "A, B", "!(A + B)"),
        gate("BIG", 3.0, "A, B", "!(A * B)"),
        gate("ND", 2.0, "P, Q", "P' + Q'"),
        gate("THREE", 1.5, "A, B, C", "!(A B C)"),
        // XOR binds tighter than AND.
        gate("ODD", 2.5, "A, B", "!(A & B ^ 0)"),
    ];
    let found = library(&format!("library (l) {{ {} }}", cells.join("\n"))).summary().nand2;
    assert_eq!(found.iter().map(|nand| nand.cell.as_str()).collect::<Vec<_>>(), ["ND", "ODD", "BIG"]);
}

#[test]
fn the_mapping_library_holds_only_cells_to_map_to() {
    let mut both = library(TINY);
    assert!(both.for_mapping(&[]).unwrap_err().to_string().contains("no usable inverter, no buffer."));

    let marked = gate("MARKED", 1.0, "A", "A").replace("area", "dont_use : true; area");
    let cells = [gate("INV", 1.0, "A", "!A"), gate("BUF", 1.0, "A", "A"), gate("BUF_X4", 4.0, "A", "A"), marked];
    both.add(&format!("library (more) {{ {} }}", cells.join("\n"))).unwrap();
    let text = both.for_mapping(&["B*_X*".into()]).unwrap();
    let names: Vec<_> = text.lines().filter_map(|line| line.strip_prefix("cell (")?.strip_suffix(") {")).collect();
    assert_eq!(names, ["BUF", "DFF", "GATE", "INV", "NAND"]);
    // NAND's rising delay, now in ns and with the slew first.
    assert!(text.contains("values (\"0.055, 0.155\", \"0.105, 0.205\")"), "{text}");
}

#[test]
fn a_netlist_that_cannot_be_analysed_says_why() {
    let cases: [(&[&str], &str); 8] = [
        (&["XOR A=e Y=q"], "uses XOR, which is not in the library"),
        (&["LATCH D=e G=c Q=q"], "uses LATCH, a latch"),
        (&["$_DLATCH_P_ D=e E=r Q=q"], "a latch, as when"),
        (&["NAND A=e Z=q"], "no one-bit pin Z"),
        (&["NAND A=e B=q Y=q"], "The NAND that drives q is in or behind a combinational loop"),
        (&["NAND A=e B=e Y=q", "NAND A=r B=r Y=q"], "another driver"),
        (&["DFF CK=e D=r Q=q"], "is not clocked by the rising edge of the port clk"),
        (&["NAND A=c B=e Y=q"], "takes clk as data"),
    ];
    for (cells, expected) in cases {
        let error = netlist_error(cells);
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn a_net_number_in_quotes_is_not_taken_for_a_constant() {
    let json = netlist_json(TOGGLE).replace("[101]", "[\"7\"]");
    let error = Netlist::read(&json, &library(TINY)).err().unwrap().to_string();
    assert!(error.contains("expected a net's number or a constant"), "{error}");
}

#[test]
fn a_wrong_port_or_value_is_refused() {
    let (_, mut simulator) = run(netlist(TOGGLE), "");
    assert_eq!(simulator.set("x", "1").unwrap_err().to_string(), "The design has no input port x. It has: e, r.");
    assert!(simulator.set("e", "2").unwrap_err().to_string().contains("too few for the value 2"));
    assert!(simulator.set("e", "g").unwrap_err().to_string().contains("not hexadecimal"));
}
