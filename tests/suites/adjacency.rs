use crate::support::{output, states};
use crate::{check_perft, column, read, rows, solve};

#[test]
fn perft() {
    check_perft("adjacency");
}

#[test]
fn play_prints_the_labs_example() {
    let printed = output(&["play", "adjacency"], read("adjacency/lab-input.txt"));
    assert_eq!(printed.as_bytes(), read("adjacency/lab-output.txt"));
}

#[test]
fn games_replay_to_their_final_positions() {
    let games = rows("adjacency/games.tsv");
    let positions: Vec<_> = states("adjacency", column(&games, 0))
        .iter()
        .map(|state| state["position"].clone())
        .collect();
    assert_eq!(positions, games.iter().map(|game| game[1].as_str()).collect::<Vec<_>>());
}

#[test]
fn endgames_solve_to_their_margins() {
    let endgames = rows("adjacency/endgames.tsv");
    for (endgame, (value, _)) in endgames.iter().zip(solve("adjacency", &column(&endgames, 0))) {
        assert_eq!(value.to_string(), endgame[1], "{}", endgame[0]);
    }
}

#[test]
fn level_6_keeps_the_margin_from_25_empty_cells() {
    let mut endgames = rows("adjacency/endgames.tsv");
    endgames.retain(|endgame| endgame[0].matches('_').count() == 26);
    assert!(!endgames.is_empty());
    for (endgame, (_, best)) in endgames.iter().zip(solve("adjacency", &column(&endgames, 0))) {
        let players = ["--first", "computer:6", "--second", "computer:6"];
        let start = ["--start", &endgame[0], "--moves", &best];
        let printed = output(&[&["play", "adjacency"], &players[..], &start[..]].concat(), "");
        let score = |side: &str| -> i32 {
            let prefix = format!("Player {side}: ");
            printed.lines().find_map(|line| line.strip_prefix(&prefix)).unwrap().parse().unwrap()
        };
        let sign = if endgame[0].ends_with('X') { 1 } else { -1 };
        assert_eq!((sign * (score("X") - score("O"))).to_string(), endgame[1]);
    }
}
