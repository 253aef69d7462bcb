use crate::file;
use crate::support::{output, run};

const PERFECT: &[&str] = &["--first", "computer:6", "--second", "computer:6", "--json"];

#[test]
fn sides_are_swapped_and_the_margin_is_the_first_players() {
    let printed =
        output(&[&["match", "adjacency", "--size", "4", "--games", "4"], PERFECT].concat(), "");
    assert_eq!(printed.trim(), r#"{"wins":2,"draws":0,"losses":2,"margin":0}"#);
}

#[test]
fn a_seed_repeats_a_match() {
    let arguments = [
        "match",
        "adjacency",
        "--first",
        "computer:2",
        "--second",
        "random",
        "--seed",
        "a",
        "--json",
    ];
    let result: serde_json::Value = serde_json::from_str(&output(&arguments, "")).unwrap();
    assert_eq!(result["wins"], 10);
    assert!(result["margin"].as_i64().unwrap() > 100);
    assert_eq!(output(&arguments, ""), output(&arguments, ""));
}

#[test]
fn each_opening_serves_one_pair() {
    let openings = file("openings.txt", "2,2 1,1\n2,2 1,2\n");
    let printed = output(
        &[&["match", "tic-tac-toe", "--games", "4", "--openings", &openings], PERFECT].concat(),
        "",
    );
    assert_eq!(printed.trim(), r#"{"wins":1,"draws":2,"losses":1}"#);
}

#[test]
fn an_odd_count_and_a_finished_opening_are_refused() {
    let odd = run(&[&["match", "adjacency", "--games", "3"], PERFECT].concat(), "");
    assert!(odd.status == 2 && odd.errors.contains("even number"));
    let finished = run(
        &[&["match", "adjacency", "--openings", &file("over.txt", "7,6 0,0")], PERFECT].concat(),
        "",
    );
    assert!(finished.status == 1 && finished.errors.contains("Opening 1 is a finished game"));
}
