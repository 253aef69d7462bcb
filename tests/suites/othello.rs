use crate::support::{output, states};
use crate::{check_perft, column, read, rows, solve};

fn text(name: &str) -> String {
    String::from_utf8(read(name)).unwrap()
}

/// The `move:value` parts of an OBF line, best first.
fn listed_moves(line: &str) -> Vec<(String, i32)> {
    let parts = line.split(';').filter_map(|part| part.trim().split_once(':'));
    parts.map(|(name, value)| (name.to_lowercase(), value.parse().unwrap())).collect()
}

/// The lines of an OBF file that have at most so many empty cells.
fn problems(name: &str, most_empty_cells: usize) -> String {
    let text = text(name);
    let lines = text.lines().filter(|line| !line.is_empty());
    let lines = lines.filter(|line| line[..64].matches('-').count() <= most_empty_cells);
    lines.map(|line| format!("{line}\n")).collect()
}

fn check_solutions(problems: &str, count: usize) {
    assert_eq!(problems.lines().count(), count);
    for (line, (value, best)) in problems.lines().zip(solve("othello", problems)) {
        let listed = listed_moves(line);
        assert_eq!(value, listed[0].1, "{line}");
        assert!(listed.contains(&(best, value)), "{line}");
    }
}

#[test]
fn perft() {
    check_perft("othello");
}

#[test]
fn ffo_1_to_19_solve_to_their_values() {
    check_solutions(&problems("othello/fforum-1-19.obf", 64), 19);
}

#[test]
fn ffo_20_to_44_solve_to_their_values() {
    check_solutions(&problems("othello/fforum-20-39.obf", 64), 20);
    check_solutions(&problems("othello/fforum-40-59.obf", 23), 5);
}

#[test]
fn level_6_plays_a_best_move_from_18_empty_cells() {
    let problems =
        problems("othello/fforum-1-19.obf", 18) + &problems("othello/fforum-20-39.obf", 18);
    let answers = output(&["move", "othello", "--millis", "60000"], &problems);
    assert_eq!(answers.lines().count(), 23);
    for (line, answer) in problems.lines().zip(answers.lines()) {
        let listed = listed_moves(line);
        assert!(listed.contains(&(answer.to_owned(), listed[0].1)), "{answer} in {line}");
    }
}

#[test]
fn tournament_games_replay_to_their_scores() {
    let games = rows("othello/tournament-2021.tsv");
    let states = states("othello", column(&games, 0));
    assert_eq!(states.len(), 320);
    for (game, state) in games.iter().zip(states) {
        let [black, white] = [0, 1].map(|side| state["score"][side].as_u64().unwrap());
        let with_empty_cells = match state["result"].as_str().unwrap() {
            "first" => 64 - white,
            "second" => black,
            _ => 32,
        };
        assert_eq!(with_empty_cells.to_string(), game[1], "{}", game[0]);
    }
}

#[test]
fn tournament_games_read_back_from_every_export() {
    let games = column(&rows("othello/tournament-2021.tsv"), 0);
    let export = |format| output(&["replay", "othello", "--export", format], &games);
    let originals = states("othello", &games);
    assert_eq!(export("transcript"), games);
    assert_eq!(states("othello", export("ggf")), originals);
    let positions = |states: &[serde_json::Value]| -> Vec<_> {
        states.iter().map(|state| state["position"].clone()).collect()
    };
    assert_eq!(positions(&states("othello", export("obf"))), positions(&originals));
}

#[test]
fn the_servers_game_replays_to_its_draw() {
    let file = read("othello/server-game.ggf");
    let states = states("othello", &file);
    assert_eq!(states.len(), 1);
    assert_eq!(states[0]["score"], serde_json::json!([32, 32]));
    let printed = output(&["replay", "othello"], &file);
    assert!(printed.starts_with("Saio1200 vs Saio3000\n"), "{printed}");
    assert!(printed.ends_with("Recorded result: +0.000 for Black\n"), "{printed}");
}

#[test]
fn every_opening_has_eight_moves() {
    let openings = text("othello/openings.txt");
    let states = states("othello", &openings);
    assert_eq!(states.len(), openings.lines().count());
    assert!(states.iter().all(|state| state["moves"].as_array().unwrap().len() == 8));
}
