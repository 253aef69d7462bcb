//! The choice of a guess, against plain play on every layout.

use std::collections::{BTreeMap, HashMap};

use super::super::endgame;
use super::super::field::{Cell, Field};
use super::super::fifty_fifty::FiftyFifties;
use super::super::logic::Fact;
use super::super::lookahead::Lookahead;
use super::super::odds::Odds;
use super::super::rules::Move;
use super::{Minesweeper, layouts_by_brute_force, options, play};
use crate::contracts::{Budget, Puzzle, Random};
use crate::portable_test;

/// Small positions with no safe cell, each with its odds and its layouts.
fn dilemmas(count: usize) -> impl Iterator<Item = (Field, Odds, Vec<u32>)> {
    let mut random = Random::new(4);
    let attempt = move |round: usize| {
        let (columns, rows) = [(4, 3), (6, 2), (5, 3)][round % 3];
        let mines = 3 + random.below(3);
        let given = options(&format!("columns={columns} rows={rows} mines={mines} no-guess=off"));
        let first = Some(Move::Open(0));
        let layout = play(&Minesweeper::deal(&given, first, &mut random).unwrap(), "").layout?;
        let mut field = Field::hidden(layout.grid, mines);
        let mut safe = Some(random.below(layout.grid.size())).filter(|&cell| !layout.is_mine[cell]);
        loop {
            field.cells[safe?] = Cell::Open(layout.number(safe?));
            let odds = Odds::new(&field, &mut Budget::unlimited()).unwrap();
            safe = odds.safest(&field);
            let is_lucky = !layout.is_mine[safe?] && random.below(2) == 0;
            if odds.is_in_doubt(safe?) && !is_lucky {
                let layouts = layouts_by_brute_force(&field);
                return Some((field, odds, layouts));
            }
        }
    };
    (0..).filter_map(attempt).filter(|(.., layouts)| layouts.len() < 60).take(count)
}

/// The layouts in which a cell is safe, by the number that it shows.
fn by_number(field: &Field, cell: usize, layouts: &[u32]) -> BTreeMap<u8, Vec<u32>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for &mines in layouts.iter().filter(|&mines| mines >> cell & 1 == 0) {
        let number = field.grid.around(cell).only(&|other| mines >> other & 1 == 1).len();
        groups.entry(number as u8).or_default().push(mines);
    }
    groups
}

type Known = HashMap<Vec<u32>, usize>;

/// How many layouts the best play wins. It tries every cell that changes anything.
fn wins(field: &Field, layouts: &[u32], known: &mut Known) -> usize {
    if !known.contains_key(layouts) {
        let changes =
            |&cell: &usize| by_number(field, cell, layouts).values().all(|group| group != layouts);
        let cells = field.grid.cells().filter(changes);
        let most = cells.map(|cell| wins_after(field, cell, layouts, known)).fold(1, usize::max);
        known.insert(layouts.into(), most);
    }
    known[layouts]
}

fn wins_after(field: &Field, cell: usize, layouts: &[u32], known: &mut Known) -> usize {
    by_number(field, cell, layouts).values().map(|group| wins(field, group, known)).sum()
}

#[portable_test]
fn the_endgame_wins_as_many_layouts_as_any_play() {
    for (field, odds, layouts) in dilemmas(150) {
        let known = &mut Known::new();
        let found = endgame::best_guess(&odds, &mut Budget::unlimited());
        let won = found.map_or(1, |cell| wins_after(&field, cell, &layouts, known));
        assert_eq!(won, wins(&field, &layouts, known), "{}", field.notation());
    }
}

#[portable_test]
fn a_forced_guess_at_even_odds_is_a_best_move() {
    let mut forced = 0;
    for (field, odds, layouts) in dilemmas(150) {
        let lookahead =
            &mut Lookahead { odds: &odds, work_left: usize::MAX, budget: &mut Budget::unlimited() };
        if let Some(cell) =
            FiftyFifties::find(&odds.sweep.as_ref().unwrap().cells, lookahead).forced
            && odds.percent(cell) == 50
        {
            let known = &mut Known::new();
            let won = wins_after(&field, cell, &layouts, known);
            assert_eq!(won, wins(&field, &layouts, known), "{}", field.notation());
            forced += 1;
        }
    }
    assert!(forced >= 20, "{forced}");
}

#[portable_test]
fn the_chance_of_each_number_agrees_with_brute_force() {
    for (field, odds, layouts) in dilemmas(50) {
        let mut lookahead =
            Lookahead { odds: &odds, work_left: usize::MAX, budget: &mut Budget::unlimited() };
        for cell in field.grid.cells().filter(|&cell| odds.is_in_doubt(cell)) {
            let groups = by_number(&field, cell, &layouts);
            for number in 0..=8 {
                let shown = lookahead.assume(&|logic| logic.learn(cell, Fact::Number(number)));
                let found = shown.unwrap().map_or(0.0, |(chance, _)| chance * layouts.len() as f64);
                let expected = groups.get(&number).map_or(0, Vec::len);
                assert!((found - expected as f64).abs() < 1e-9, "{}", field.notation());
            }
        }
    }
}

#[portable_test]
fn a_hint_gives_the_computers_guess_and_owns_up_to_a_risk() {
    let (random, budget) = (&mut Random::new(5), &mut Budget::unlimited());
    let (given, mut riskier) = (options("difficulty=intermediate mines=60 no-guess=off"), 0);
    'boards: for _ in 0..40 {
        let layout = play(&Minesweeper::deal(&given, None, random).unwrap(), "").layout.unwrap();
        let (mut field, mut cell) = (Field::hidden(layout.grid, 60), layout.opening.unwrap());
        let (odds, safest) = loop {
            field.cells[cell] = Cell::Open(layout.number(cell));
            let odds = Odds::new(&field, budget).unwrap();
            let Some(safest) = odds.safest(&field) else { continue 'boards };
            cell = safest;
            if odds.is_in_doubt(cell) {
                break (odds, cell);
            }
        };
        // The earlier hints point out mines.
        let hint = Minesweeper::hint(&field, u32::MAX, budget).unwrap().text.to_string();
        let guess = Minesweeper::best_move(&field, budget).unwrap();
        let percent = odds.percent(field.grid.read_cell(&guess).unwrap());
        assert!(hint.contains(&format!("{guess}, with a {percent}% chance")), "{hint}");
        assert_eq!(hint.contains("safer"), percent > odds.percent(safest));
        riskier += usize::from(percent > odds.percent(safest));
    }
    assert!(riskier > 0);
}

#[portable_test]
fn with_no_time_the_guess_is_still_a_shut_cell() {
    let field = Field::read("1###/####/#### 3").unwrap();
    for nodes in 0..100 {
        let guess = Minesweeper::best_move(&field, &mut Budget::new(nodes, &|| false)).unwrap();
        assert_eq!(field.cells[field.grid.read_cell(&guess).unwrap()], Cell::Hidden);
    }
}
