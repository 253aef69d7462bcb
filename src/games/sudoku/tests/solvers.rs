use super::super::exact::Solutions;
use super::super::explanation::technique_name;
use super::super::logic::{self, Candidates};
use super::super::rules::read_clues;
use super::*;
use crate::contracts::{Puzzle, View, stable_hash};
use crate::portable_test;

/// Counts up to two solutions, always trying the cell with the fewest digits that fit.
fn count_plainly(clues: &Grid) -> usize {
    let blanks = (0..81).filter(|&cell| clues[cell] == 0);
    let Some(cell) = blanks.min_by_key(|&cell| grid::fitting(clues, cell).count_ones()) else {
        return 1;
    };
    let (mut next, mut count) = (*clues, 0);
    for digit in grid::digits(grid::fitting(clues, cell)) {
        next[cell] = digit;
        count += count_plainly(&next);
        if count >= 2 {
            return 2;
        }
    }
    count
}

/// How many solutions are claimed, once the one that is shown has been checked.
fn checked_count(solutions: Solutions, clues: &Grid) -> usize {
    let Some(found) = solutions.any() else { return 0 };
    assert!(begin(&grid::write(found)).outcome().is_some());
    assert!((0..81).all(|cell| [0, found[cell]].contains(&clues[cell])));
    if solutions.unique().is_ok() { 1 } else { 2 }
}

#[portable_test]
fn both_solvers_agree_with_plain_backtracking() {
    let (random, mut met) = (&mut Random::new(1), [false; 3]);
    for seed in 0..150 {
        let mut clues = generated(Difficulty::Easy, seed);
        for _ in 0..3 {
            let cell = random.below(81);
            let fitting: Vec<_> = grid::digits(grid::fitting(&clues, cell)).collect();
            clues[cell] = *random.pick(&fitting).unwrap_or(&0);
            clues[random.below(81)] = 0;
        }
        let count = count_plainly(&clues);
        for solutions in [exact::solve(&clues).unwrap(), fast::solve(&clues).unwrap()] {
            assert_eq!(checked_count(solutions, &clues), count, "{}", grid::write(&clues));
        }
        met[count] = true;
    }
    assert_eq!(met, [true; 3]);
}

#[portable_test]
fn the_solvers_agree_on_sparse_grids_that_need_many_guesses() {
    let (random, mut met) = (&mut Random::new(2), [false; 3]);
    for _ in 0..1_000 {
        let mut clues = grid::BLANK;
        for _ in 0..26 {
            let cell = random.below(81);
            let fitting: Vec<_> = grid::digits(grid::fitting(&clues, cell)).collect();
            clues[cell] = *random.pick(&fitting).unwrap_or(&0);
        }
        let count = checked_count(exact::solve(&clues).unwrap(), &clues);
        assert_eq!(checked_count(fast::solve(&clues).unwrap(), &clues), count);
        met[count] = true;
    }
    assert!(met[0] && met[2]);
}

#[portable_test]
fn a_flaw_in_a_sparse_grid_is_found_quickly() {
    // Columns 4 and 6 and row 7 leave the bottom box two cells for 1, 2 and 3.
    let rows = "...1.2... .....3... ......... ...2.1... ...3..... ......... 12.....3.";
    let start = format!("{rows} ......... .........");
    assert_eq!(Sudoku::solve(&start).unwrap(), "0 -");
    assert_eq!(exact::solve(&read_clues(&start).unwrap()).unwrap(), Solutions::None);
}

#[portable_test]
fn the_small_solver_takes_over_where_the_fast_one_gives_up() {
    let start = ".......4...56.7.3.62...4......463....6.....9........6...8...2..49..3......2......";
    assert_eq!(fast::solve(&read_clues(start).unwrap()), None);
    assert_eq!(Sudoku::solve(start).unwrap(), "0 -");
}

#[portable_test]
fn improper_puzzles_are_said_to_be_so() {
    let several = grid::write(&ambiguous(0));
    for (start, count, flaw) in
        [(UNSOLVABLE, "0 -", "no solution"), (&several, "2 -", "several solutions")]
    {
        let message = format!("This puzzle has {flaw}.");
        assert_eq!(Sudoku::solve(start).unwrap(), count);
        assert_eq!(Sudoku::explain(start).unwrap_err().to_string(), message);
        assert_eq!(begin(start).remark(&<_>::default()).unwrap(), &*message);
    }
}

#[portable_test]
fn generated_puzzles_have_one_solution_and_their_difficulty() {
    for difficulty in Difficulty::ALL {
        for seed in 0..4 {
            let clues = generated(difficulty, seed);
            assert_eq!(count_plainly(&clues), 1);
            assert_eq!(begin(&grid::write(&clues)).difficulty, Some(difficulty));
            assert_eq!(Sudoku::explain(&grid::write(&clues)).unwrap().difficulty, difficulty.id());
        }
    }
}

#[portable_test]
fn a_seed_gives_the_same_puzzle_for_good() {
    let puzzles = |seed| Difficulty::ALL.map(|level| grid::write(&generated(level, seed)));
    assert_eq!(puzzles(stable_hash("a"))[0], PUZZLE);
    // Enough puzzles to notice a technique that has grown stronger or weaker.
    let many: String = (0..12).flat_map(puzzles).collect();
    assert_eq!(stable_hash(&many), 5_828_496_045_566_176_383);
}

#[portable_test]
fn every_kind_of_technique_is_used_and_none_contradicts_the_solution() {
    let mut used = Vec::new();
    for seed in 0..40 {
        let clues = generated(Difficulty::ALL[2 + seed as usize % 2], seed);
        let (mut board, solution) = (Candidates::new(&clues, true), solution(&clues));
        while let Some((_, step)) = logic::next_step(&board, Difficulty::Expert) {
            assert!(step.placed.iter().all(|placed| solution[placed.cell] == placed.digit));
            assert!(step.ruled_out.iter().all(|gone| solution[gone.cell] != gone.digit));
            board.apply(&step);
            used.push(technique_name(&step.pattern).to_string());
        }
        assert_eq!(board.grid, solution);
    }
    let expected = "hidden single,naked single,locked candidates,naked pair,hidden pair,\
        naked triple,X-wing,skyscraper,two-string kite,empty rectangle,XY-wing,XYZ-wing,W-wing,\
        unique rectangle,alternating chain";
    let missing: Vec<_> =
        expected.split(',').filter(|name| !used.contains(&name.to_string())).collect();
    assert_eq!(missing, [""; 0]);
}
