//! Each limit, from just within it and from just past it.

use crate::support::{output, run, states};

const SUDOKU: &str =
    "......6.8...37.92.8..2.6.4..9...1.8.5.......2.7.5...9..5.1.4..9.64.52...7.1......";

#[track_caller]
fn assert_refused(arguments: &[&str], input: &str, cause: &str) {
    let refused = run(arguments, input);
    assert!(matches!(refused.status, 1 | 2), "{arguments:?} ended with {}", refused.status);
    assert!(refused.errors.contains(cause), "{arguments:?}: {}", refused.errors);
}

#[test]
fn a_game_may_have_20_000_moves_and_no_more() {
    for (game, start, toggle) in
        [("sudoku", SUDOKU, " r1c1~4"), ("minesweeper", "../.* r1c1", " r2c2!")]
    {
        let file = |moves| start.to_owned() + &toggle.repeat(moves);
        assert_eq!(states(game, file(20_000))[0]["moves"].as_array().unwrap().len(), 20_000);
        let record = output(&["replay", game, "--export", "record"], file(20_000));
        let longer = record.replace("; end", &format!("{toggle}; end"));
        for past in [file(20_001), file(30_000), longer] {
            assert_refused(&["replay", game], &past, "limit of 20,000 moves");
        }
    }
}

#[test]
fn a_game_at_the_limit_goes_on_only_after_an_undo() {
    let moves = "r2c2! ".repeat(20_000);
    let arguments = ["play", "minesweeper", "--start", "../.* r1c1", "--moves", &moves];
    let played = output(&arguments, "r1c2\nundo\nr1c2\nr2c1\n");
    assert_eq!(played.matches("This game has reached the limit of 20,000 moves.").count(), 2);
}

#[test]
fn every_game_names_the_limit_for_a_longer_list() {
    for (game, line) in [
        ("adjacency", "4,4 "),
        ("tic-tac-toe", "2 2 "),
        ("othello", "f5"),
        ("checkers", "9-13 "),
        ("sudoku", "r1c1 = 4 "),
        ("minesweeper", "r1 c1 "),
        ("mastermind", "1 1 2 2=1,0 "),
    ] {
        let moves = format!("start {}", line.repeat(30_000));
        assert_refused(&["replay", game, "--seed", "a"], &moves, "limit of 20,000 moves");
    }
}

#[test]
fn variations_may_be_nested_100_deep() {
    let game = |depth| format!("11-15 {}{} 23-19", "(9-13 ".repeat(depth), ")".repeat(depth));
    assert_eq!(states("checkers", game(100)), states("checkers", "11-15 23-19"));
    assert_refused(&["replay", "checkers"], &game(101), "nested past the limit of 100");
}

#[test]
fn minesweeper_may_be_100_by_100() {
    let board = |columns, rows| format!("*{}", &vec![".".repeat(columns); rows].join("/")[1..]);
    assert_eq!(states("minesweeper", board(100, 100) + " r100c100")[0]["result"], "solved");
    for past in [board(101, 100), board(100, 101)] {
        assert_refused(&["replay", "minesweeper"], &past, "limit of 100 by 100");
    }
    assert_refused(&["generate", "minesweeper", "--rows", "101"], "", "from 1 to 100");
}

#[test]
fn mastermind_may_have_6_pegs_of_9_colours() {
    let largest = ["replay", "mastermind", "--colors", "9", "--json"];
    assert!(output(&largest, "987654: 456789").contains("456789=0,6"));
    assert_refused(&largest, "9876543: 4567891", "2 to 6 pegs, not 7");
    assert_refused(&["generate", "mastermind", "--colors", "10"], "", "from 2 to 9");
}

#[test]
fn a_solve_one_cell_too_large_names_the_largest() {
    let adjacency = format!("XO____/X_____/{} X", ["______"; 4].join("/"));
    assert_refused(&["solve", "adjacency"], &adjacency, "33 empty cells does not fit in memory");
    let othello = format!("{}X{} X", "XO".repeat(16), "-".repeat(31));
    assert_refused(&["solve", "othello"], &othello, "The most it takes is 30.");
}

#[test]
fn words_far_above_a_grid_are_no_title_and_rows_have_a_limit() {
    let grid: String = (0..9).map(|row| format!("{}\n", &SUDOKU[9 * row..][..9])).collect();
    let solution = output(&["solve", "sudoku"], SUDOKU);
    assert_eq!(output(&["solve", "sudoku"], "words\n".repeat(1_000) + &grid), solution);
    let longer = run(&["solve", "sudoku"], "words\n".repeat(1_001) + &grid);
    assert_eq!(longer.output, "error\n".repeat(1_000) + &solution);

    let endless = run(&["solve", "sudoku"], "1\n".repeat(900_001) + "\n" + &grid);
    assert_eq!(endless.output, format!("error\n{solution}"));
    assert!(endless.errors.contains("limit of 100,000 grids"), "{}", endless.errors);
}

#[cfg(target_os = "linux")]
mod under_a_cap_on_memory {
    const BYTES: usize = 2 << 20;
    const MOST_DATA_KILOBYTES: usize = 10 * BYTES / 1024;

    fn run_capped(command: &str, input: &str) -> std::process::Output {
        let path = crate::file(&format!("capped {command}"), input);
        let script = format!("ulimit -d {MOST_DATA_KILOBYTES}; exec \"$0\" {command} <\"$1\"");
        let arguments = ["-c", &script, env!("CARGO_BIN_EXE_boardlet"), &path];
        std::process::Command::new("sh").args(arguments).output().unwrap()
    }

    /// A reader that kept each word or line of these would take dozens of times their size.
    #[test]
    fn awkward_input_is_refused() {
        for (command, opening, unit, closing) in [
            ("replay adjacency", "", "1 ", ""),
            ("replay adjacency", "", "/", " X"),
            ("replay adjacency", "boardlet 1;", "=;", "end"),
            ("replay checkers", "boardlet 1; game=checkers; start=start; moves=", "a ", "; end"),
            ("replay minesweeper", "r1c1 ", "a ", ""),
            ("replay mastermind", "", "=", ""),
            ("solve sudoku", "bad", "\n", ""),
            ("move sudoku", "", "a ", ""),
        ] {
            let ended =
                run_capped(command, &[opening, &unit.repeat(BYTES / unit.len()), closing].concat());
            let outcome = (ended.status.code(), &ended.stdout[..]);
            assert_eq!(outcome, (Some(1), &b"error\n"[..]), "{command}, given {opening}{unit}…");
        }
    }

    #[test]
    fn a_match_takes_a_long_list_of_openings() {
        let command = "match tic-tac-toe --first table --second table --json --openings -";
        let ended = run_capped(command, &"2,2\n".repeat(100_000));
        assert!(ended.status.success(), "{}", String::from_utf8_lossy(&ended.stderr));
    }
}
