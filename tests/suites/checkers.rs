use crate::support::{output, run, states};
use crate::{check_perft, read};

const FILES: [(&str, usize); 4] = [
    ("checkers/match-games.pdn", 43),
    ("checkers/annotated-games.pdn", 91),
    ("checkers/problems.pdn", 58),
    ("checkers/openings.txt", 157),
];

#[test]
fn perft() {
    check_perft("checkers");
}

#[test]
fn every_game_replays_and_reads_back_from_its_exports() {
    for (file, games) in FILES {
        let replayed = states("checkers", read(file));
        assert_eq!(replayed.len(), games, "{file}");
        let exported = |format| {
            states("checkers", output(&["replay", "checkers", "--export", format], read(file)))
        };
        assert_eq!(exported("pdn"), replayed, "{file}");
        assert_eq!(exported("record"), replayed, "{file}");
        let positions = |states: &[serde_json::Value]| -> Vec<_> {
            states.iter().map(|state| state["position"].clone()).collect()
        };
        assert_eq!(positions(&exported("fen")), positions(&replayed), "{file}");
    }
}

#[test]
fn no_move_of_a_main_line_is_lost() {
    for ((file, _), moves) in FILES.into_iter().zip([2280, 3017, 0, 471]) {
        let games = states("checkers", read(file));
        let played = games.iter().map(|state| state["moves"].as_array().unwrap().len());
        assert_eq!(played.sum::<usize>(), moves, "{file}");
    }
}

#[test]
fn a_recorded_result_is_shown_and_does_not_end_the_game() {
    let problems = read("checkers/problems.pdn");
    assert!(states("checkers", &problems).iter().all(|state| state["result"].is_null()));
    assert_eq!(output(&["replay", "checkers"], problems).matches("Recorded result: ").count(), 58);
}

#[test]
fn an_illegal_move_is_reported_and_the_other_games_load() {
    let file = String::from_utf8(read("checkers/match-games.pdn")).unwrap();
    let replayed = run(&["replay", "checkers", "--json"], file.replacen("4. 15x22", "4. 4-8", 1));
    assert_eq!(replayed.status, 1);
    assert_eq!(replayed.output.lines().filter(|&line| line != "error").count(), 42);
    for part in ["Game 1,", "Move 7, numbered 4,", "Capturing is compulsory"] {
        assert!(replayed.errors.contains(part), "{}", replayed.errors);
    }
}

#[test]
fn solve_declines() {
    let solved = run(&["solve", "checkers"], "start\n");
    assert_eq!(solved.status, 2);
    assert!(solved.errors.contains("does not take checkers"), "{}", solved.errors);
}
