//! Every value that analysis calls exact is the known one.

use serde_json::Value;

use crate::support::output;
use crate::{column, read, rows};

/// Each position's moves, best first, all of them proven.
fn proven(game: &str, positions: &str) -> Vec<Vec<Value>> {
    let reports = output(&["analyze", game, "--millis", "600000"], positions);
    assert_eq!(reports.lines().count(), positions.lines().count());
    let moves = |line| {
        let moves =
            serde_json::from_str::<Value>(line).unwrap()["moves"].as_array().unwrap().clone();
        assert!(moves.iter().all(|appraisal| appraisal["exact"] == true), "{line}");
        moves
    };
    reports.lines().map(moves).collect()
}

fn check_best_values(game: &str, known: &[Vec<String>]) {
    for (row, moves) in known.iter().zip(proven(game, &column(known, 0))) {
        assert_eq!(moves[0]["value"], row[1].parse::<f64>().unwrap(), "{}", row[0]);
    }
}

#[test]
fn adjacency_endgames() {
    check_best_values("adjacency", &rows("adjacency/endgames.tsv"));
}

#[test]
fn connect_four_endings_and_middle_games() {
    for set in ["end-easy", "middle-easy", "middle-medium"] {
        check_best_values("connect-four", &rows(&format!("connect-four/{set}.tsv"))[..40]);
    }
}

#[test]
fn every_listed_move_of_othellos_first_problems() {
    let text = String::from_utf8(read("othello/fforum-1-19.obf")).unwrap();
    let problems: Vec<_> = text.lines().filter_map(|line| line.split_once(';')).collect();
    assert_eq!(problems.len(), 19);
    let positions: String = problems.iter().map(|(position, _)| format!("{position}\n")).collect();
    for ((position, listed), moves) in problems.iter().zip(proven("othello", &positions)) {
        for (name, value) in listed.split(';').filter_map(|part| part.trim().split_once(':')) {
            let found = moves.iter().find(|appraisal| appraisal["move"] == name.to_lowercase());
            assert_eq!(found.unwrap()["value"], value.parse::<f64>().unwrap(), "{position} {name}");
        }
    }
}
