use std::collections::HashSet;

use serde_json::Value;

use crate::support::{output, run, states};
use crate::{column, read, rows};

const RATED: [&str; 4] = ["rated-easy", "rated-medium", "rated-hard", "rated-diabolical"];
const UNRATED: [&str; 3] = ["top1465", "17-clue", "hardest"];
const DIFFICULTIES: [&str; 4] = ["easy", "medium", "hard", "expert"];

fn suite(name: &str) -> Vec<Vec<String>> {
    rows(&format!("sudoku/{name}.tsv"))
}

fn explain(puzzles: &str) -> Vec<Value> {
    let lines = output(&["explain", "sudoku"], puzzles);
    assert_eq!(lines.lines().count(), puzzles.lines().count());
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn items<'a>(value: &'a Value, name: &str) -> &'a [Value] {
    value[name].as_array().unwrap()
}

fn needs_trial(explanation: &Value) -> bool {
    items(explanation, "steps").iter().any(|step| step["technique"] == "trial")
}

/// The cell and the digit of `r1c3=4` or `r1c3-4`.
fn cell_and_digit(text: &str) -> (usize, u8) {
    let &[b'r', row, b'c', column, _, digit] = text.as_bytes() else { panic!("{text}") };
    (usize::from(row - b'1') * 9 + usize::from(column - b'1'), digit)
}

/// Counts up to two solutions by plain backtracking, sharing nothing with the command's solver.
fn count_solutions(grid: &mut [u8]) -> usize {
    let fitting = |cell: usize| -> Vec<u8> {
        let (row, column) = (cell / 9, cell % 9);
        let corner = row / 3 * 27 + column / 3 * 3;
        let peers = |n: usize| [9 * row + n, 9 * n + column, corner + n / 3 * 9 + n % 3];
        let fits = |digit: &u8| (0..9).flat_map(peers).all(|peer| grid[peer] != *digit);
        (b'1'..=b'9').filter(fits).collect()
    };
    let blanks = (0..81).filter(|&cell| grid[cell] == b'.').map(|cell| (cell, fitting(cell)));
    let Some((cell, digits)) = blanks.min_by_key(|(_, digits)| digits.len()) else { return 1 };
    let mut count = 0;
    for digit in digits {
        if count < 2 {
            grid[cell] = digit;
            count += count_solutions(grid);
        }
    }
    grid[cell] = b'.';
    count
}

#[test]
fn every_answer_agrees() {
    for name in [&RATED[..], &UNRATED, &["several-solutions", "no-solution"]].concat() {
        let rows = suite(name);
        let expected: String = rows.iter().map(|row| format!("{} {}\n", row[1], row[2])).collect();
        assert_eq!(output(&["solve", "sudoku"], column(&rows, 0)), expected, "{name}");
        assert_eq!(output(&["solve", "sudoku"], read(&format!("sudoku/{name}.tsv"))), expected);
    }
}

#[test]
fn explanations_reach_the_solution_and_never_contradict_it() {
    for rows in [&RATED[..], &UNRATED].concat().into_iter().map(suite) {
        for (row, explanation) in rows.iter().zip(explain(&column(&rows, 0))) {
            let (mut grid, solution) = (row[0].replace('0', ".").into_bytes(), row[2].as_bytes());
            for step in items(&explanation, "steps") {
                let text = step["text"].as_str().unwrap();
                assert!(text.ends_with('.') && text.len() <= 180, "{text}");
                assert!(items(step, "place").len() + items(step, "eliminate").len() > 0, "{text}");
                for placed in items(step, "place") {
                    let (cell, digit) = cell_and_digit(placed.as_str().unwrap());
                    assert_eq!(std::mem::replace(&mut grid[cell], digit), b'.', "{}", row[0]);
                }
                for eliminated in items(step, "eliminate") {
                    let (cell, digit) = cell_and_digit(eliminated.as_str().unwrap());
                    assert_ne!(solution[cell], digit, "{}: {text}", row[0]);
                }
            }
            assert_eq!(grid, solution);
        }
    }
}

#[test]
fn named_techniques_finish_the_rated_puzzles() {
    for (name, least_percent) in RATED.into_iter().zip([100, 100, 100, 70]) {
        let explanations = explain(&column(&suite(name), 0));
        let finished = explanations.iter().filter(|explanation| !needs_trial(explanation)).count();
        assert!(100 * finished >= least_percent * explanations.len(), "{name}: {finished}");
    }
}

#[test]
fn grades_rise_with_the_published_ratings() {
    let rows = RATED.map(suite).concat();
    let explanations = explain(&column(&rows, 0));
    let grade = |index: usize| {
        DIFFICULTIES.iter().position(|name| explanations[index]["difficulty"] == *name).unwrap()
    };
    let mean = |values: Vec<f64>| values.iter().sum::<f64>() / values.len() as f64;
    let grades_by_file = [0, 250, 500, 750]
        .map(|first| mean((first..first + 250).map(|i| grade(i) as f64).collect()));
    let ratings_by_grade = [0, 1, 2, 3].map(|wanted| {
        let graded = (0..rows.len()).filter(|&index| grade(index) == wanted);
        mean(graded.map(|index| rows[index][3].parse().unwrap()).collect())
    });
    for means in [grades_by_file, ratings_by_grade] {
        assert!(means.is_sorted_by(|lower, higher| lower < higher), "{means:?}");
    }
}

#[test]
fn a_thousand_generated_puzzles_have_one_solution_and_their_difficulty() {
    for difficulty in DIFFICULTIES {
        let options = ["--difficulty", difficulty, "--count", "250", "--seed", "suite"];
        let puzzles = output(&[&["generate", "sudoku"], &options[..]].concat(), "");
        assert_eq!(puzzles.lines().collect::<HashSet<_>>().len(), 250);
        for (puzzle, explanation) in puzzles.lines().zip(explain(&puzzles)) {
            assert_eq!(count_solutions(&mut puzzle.as_bytes().to_vec()), 1, "{puzzle}");
            assert_eq!(explanation["difficulty"], difficulty, "{puzzle}");
            assert!(!needs_trial(&explanation), "{puzzle}");
        }
    }
}

#[test]
fn every_format_loads() {
    for (name, count, opening) in [
        ("gs6-medium.opensudoku", 100, "...81523....9....8"),
        ("p096_sudoku.txt", 50, "..3.2.6..9..3.5..1"),
        ("sdkpuzzle1.sdk", 1, "2..1.5..3.54...71."),
        ("sdmpuzzle1.sdm", 8, ".164.....2....9..."),
        ("sspuzzle1.ss", 1, "1.....7...2....5.."),
        ("sspuzzle2.ss", 1, ".6.1.4.5...83.56.."),
    ] {
        let file = read(&format!("sudoku/formats/{name}"));
        let states = states("sudoku", &file);
        assert_eq!(states.len(), count, "{name}");
        assert!(states[0]["position"].as_str().unwrap().starts_with(opening), "{name}");
        let answers = output(&["solve", "sudoku"], &file);
        assert_eq!(answers.lines().filter(|line| line.starts_with("1 ")).count(), count, "{name}");
    }
}

#[test]
fn move_places_a_digit_of_the_solution() {
    let rows = [suite("rated-diabolical"), suite("hardest")].concat();
    let moves = output(&["move", "sudoku"], column(&rows, 0));
    assert_eq!(moves.lines().count(), rows.len());
    for (row, chosen) in rows.iter().zip(moves.lines()) {
        let (cell, digit) = cell_and_digit(chosen);
        assert!(matches!(row[0].as_bytes()[cell], b'.' | b'0'), "{}", row[0]);
        assert_eq!(row[2].as_bytes()[cell], digit, "{}", row[0]);
    }
}

#[test]
fn improper_puzzles_are_not_explained() {
    for (name, flaw) in [("several-solutions", "several solutions"), ("no-solution", "no solution")]
    {
        let rows = suite(name);
        let run = run(&["explain", "sudoku"], column(&rows, 0));
        assert_eq!((run.status, run.errors.matches(flaw).count()), (1, rows.len()));
    }
}
