use std::io::{BufRead, BufReader, Write};
use std::process::Child;

use crate::rows;
use crate::support::{output, run, start};

/// A board and a player's knowledge of it. It shares no code with the game.
struct Board {
    columns: usize,
    is_mine: Vec<bool>,
    around: Vec<Vec<usize>>,
    is_open: Vec<bool>,
}

impl Board {
    fn new(rows: &str) -> Self {
        let columns = rows.find('/').unwrap();
        let is_mine: Vec<_> = rows.chars().filter(|&c| c != '/').map(|c| c == '*').collect();
        let size = is_mine.len();
        let touch = |a: usize, b: usize| {
            a != b
                && (a / columns).abs_diff(b / columns) < 2
                && (a % columns).abs_diff(b % columns) < 2
        };
        let around = (0..size).map(|a| (0..size).filter(|&b| touch(a, b)).collect()).collect();
        Self { columns, is_mine, around, is_open: vec![false; size] }
    }

    fn cell(&self, name: &str) -> usize {
        let (row, column) = name.trim()[1..].split_once('c').unwrap();
        (row.parse::<usize>().unwrap() - 1) * self.columns + column.parse::<usize>().unwrap() - 1
    }

    fn number(&self, cell: usize) -> usize {
        self.around[cell].iter().filter(|&&other| self.is_mine[other]).count()
    }

    fn open(&mut self, cell: usize) {
        assert!(!self.is_mine[cell], "a mine was opened");
        if !std::mem::replace(&mut self.is_open[cell], true) && self.number(cell) == 0 {
            self.around[cell].clone().into_iter().for_each(|other| self.open(other));
        }
    }

    fn mines(&self) -> usize {
        self.is_mine.iter().filter(|&&is_mine| is_mine).count()
    }

    fn is_cleared(&self) -> bool {
        self.is_open.iter().zip(&self.is_mine).all(|(is_open, is_mine)| is_open != is_mine)
    }

    fn position(&self) -> String {
        let symbol = |cell| if self.is_open[cell] { b'0' + self.number(cell) as u8 } else { b'#' };
        let symbols: Vec<_> = (0..self.is_open.len()).map(symbol).collect();
        let rows: Vec<_> = symbols.chunks(self.columns).collect();
        format!("{} {}", String::from_utf8(rows.join(&b'/')).unwrap(), self.mines())
    }

    /// Each open number as its undecided cells and the mines among them; then the mine count.
    fn clues(&self, is_flagged: &[bool]) -> Vec<(Vec<usize>, usize)> {
        let everywhere: Vec<_> = (0..is_flagged.len()).collect();
        let numbers = everywhere.iter().filter(|&&cell| self.is_open[cell]);
        let numbers = numbers.map(|&cell| (&self.around[cell], self.number(cell)));
        let clues = numbers.chain([(&everywhere, self.mines())]).map(|(cells, mines)| {
            let flags = cells.iter().filter(|&&cell| is_flagged[cell]).count();
            let undecided = cells.iter().filter(|&&cell| !is_flagged[cell] && !self.is_open[cell]);
            (undecided.copied().collect::<Vec<_>>(), mines - flags)
        });
        clues.filter(|(cells, _)| !cells.is_empty()).collect()
    }

    /// Plays by comparing each clue with nothing and with each other clue. It never guesses.
    fn clears_by_logic(&mut self) -> bool {
        let mut is_flagged = vec![false; self.is_open.len()];
        let outside = |these: &[usize], those: &[usize]| -> Vec<usize> {
            these.iter().copied().filter(|cell| !those.contains(cell)).collect()
        };
        while !self.is_cleared() {
            let mut clues = self.clues(&is_flagged);
            clues.push((Vec::new(), 0));
            let mut decided = 0;
            for (more, most) in &clues {
                for (fewer, least) in clues.iter().filter(|(_, least)| least <= most) {
                    let own = more.iter().filter(|cell| !fewer.contains(cell));
                    if own.take(most - least + 1).count() == most - least {
                        let (mines, safe) = (outside(more, fewer), outside(fewer, more));
                        decided += mines.len() + safe.len();
                        mines.into_iter().for_each(|cell| is_flagged[cell] = true);
                        safe.into_iter().for_each(|cell| self.open(cell));
                    }
                }
            }
            if decided == 0 {
                return false;
            }
        }
        true
    }
}

/// Generates boards, each with its opening cell opened.
fn generate(count: usize, options: &str) -> Vec<Board> {
    let command = format!("generate minesweeper --seed suite --count {count} {options}");
    let starts = output(&command.split(' ').collect::<Vec<_>>(), "");
    assert_eq!(starts.lines().count(), count);
    let opened = |start: &str| {
        let (rows, opening) = start.split_once(' ').unwrap();
        let mut board = Board::new(rows);
        let cell = board.cell(opening);
        assert_eq!(board.number(cell), 0, "{start}");
        board.open(cell);
        board
    };
    starts.lines().map(opened).collect()
}

#[test]
fn the_3bv_of_each_board_is_printed_when_it_is_cleared() {
    for row in rows("minesweeper/boards.tsv") {
        let (mut board, mut moves) = (Board::new(&row[0]), String::new());
        for cell in 0..board.is_mine.len() {
            if !board.is_mine[cell] && !board.is_open[cell] {
                board.open(cell);
                moves += &format!("r{}c{}\n", cell / board.columns + 1, cell % board.columns + 1);
            }
        }
        let printed = output(&["play", "minesweeper", "--start", &row[0]], moves);
        assert!(printed.contains(&format!("\n3BV {}, in ", row[1])), "{}", row[0]);
        assert!(printed.ends_with("Solved!\n"));
    }
}

#[test]
fn a_thousand_expert_boards_need_no_guess() {
    for mut board in generate(1000, "--difficulty expert") {
        assert_eq!((board.columns, board.is_mine.len(), board.mines()), (30, 480, 99));
        assert!(board.clears_by_logic(), "{}", board.position());
    }
}

#[test]
fn crowded_and_narrow_boards_need_no_guess() {
    for (columns, rows, mines) in [(9, 9, 40), (16, 16, 99), (30, 16, 170), (4, 4, 6), (30, 3, 20)]
    {
        for mut board in generate(30, &format!("--columns {columns} --rows {rows} --mines {mines}"))
        {
            assert_eq!(board.mines(), mines);
            assert!(board.clears_by_logic(), "{}", board.position());
        }
    }
}

#[test]
fn the_checker_is_stuck_on_most_ordinary_expert_boards() {
    let boards = generate(100, "--difficulty expert --no-guess false");
    let cleared = boards.into_iter().map(|mut board| board.clears_by_logic());
    assert!(cleared.filter(|&is_cleared| is_cleared).count() < 30);
}

/// Lets `boardlet move` play until the board is cleared or it opens a mine.
fn computer_clears(computer: &mut Child, board: &mut Board) -> bool {
    let questions = computer.stdin.as_mut().unwrap();
    let mut answers = BufReader::new(computer.stdout.as_mut().unwrap()).lines();
    while !board.is_cleared() {
        questions.write_all((board.position() + "\n").as_bytes()).unwrap();
        let cell = board.cell(&answers.next().unwrap().unwrap());
        assert!(!board.is_open[cell]);
        if board.is_mine[cell] {
            break;
        }
        board.open(cell);
    }
    board.is_cleared()
}

#[test]
fn the_computer_wins_two_in_five_expert_boards_from_a_safe_corner() {
    const GAMES: usize = 2000;
    let mut state = 1u64;
    let mut below = |bound: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as usize % bound
    };
    let (mut board, mut wins) = (Board::new(&vec![".".repeat(30); 16].join("/")), 0);
    let mut computer = start(&["move", "minesweeper"]);
    for _ in 0..GAMES {
        (board.is_mine, board.is_open) = (vec![false; 480], vec![false; 480]);
        while board.mines() < 99 {
            board.is_mine[1 + below(479)] = true;
        }
        wins += usize::from(computer_clears(&mut computer, &mut board));
    }
    assert!(computer.wait().unwrap().success());
    println!("Won {wins} of {GAMES}.");
    // A sample of this size has a standard error of 1.1%.
    assert!(100 * wins >= 39 * GAMES, "{wins} of {GAMES}");
}

#[test]
fn impossible_settings_are_refused_with_their_cause() {
    for (option, value, cause) in [
        ("--mines", "82", "no safe cell"),
        ("--mines", "70", "no-guess"),
        ("--columns", "101", "1 to 100"),
        ("--rows", "101", "1 to 100"),
    ] {
        for command in ["generate", "play"] {
            let refused = run(&[command, "minesweeper", option, value], "");
            assert!(refused.status != 0 && refused.errors.contains(cause), "{}", refused.errors);
        }
    }
}
