//! Two players that do not search at all.

use super::rules::{LINES, TicTacToe};
use crate::contracts::{Advice, OwnPlayer, Random, Rules};
use crate::games::bits;

pub const PLAYERS: &[OwnPlayer] = &[
    OwnPlayer { name: "table", title: "Table: centre, corners, sides" },
    OwnPlayer { name: "rules", title: "Rules: win, block, fork" },
];

const CENTRE: u64 = 0o020;
const CORNERS: u64 = 0o505;
const SIDES: u64 = 0o252;

/// The first free cell in a fixed order. It never looks at the marks, so it is easy to beat.
pub fn by_table(game: &TicTacToe) -> Option<Advice<u8>> {
    let mut order = [CENTRE, CORNERS, SIDES].into_iter().flat_map(bits::cells);
    let choice = order.find(|&cell| bits::contains(game.empty(), cell))?;
    Some(Advice { choice, reason: "It is the first free cell in the table.".into() })
}

/// The first rule that applies. Together they never lose.
pub fn by_rules(game: &TicTacToe, random: &mut Random) -> Option<Advice<u8>> {
    let (mover, empty) = (game.to_move(), game.empty());
    let (ours, theirs) = (game.marks[mover.index()], game.marks[mover.opponent().index()]);
    let rules = [
        (wins(ours, empty), "It wins."),
        (wins(theirs, empty), "It blocks a line."),
        (forks(ours, empty), "It makes two threats at once."),
        (defences(ours, theirs, empty), "It prevents a fork."),
        (CENTRE & empty, "The centre is on most lines."),
        (CORNERS & empty, "A corner is on three lines."),
        (SIDES & empty, "Only sides are left."),
    ];
    let (cells, reason) = rules.into_iter().find(|&(cells, _)| cells != 0)?;
    let choice = *random.pick(&bits::cells(cells).collect::<Vec<_>>())?;
    Some(Advice { choice, reason: reason.into() })
}

/// The cells that would complete a line.
fn wins(marks: u64, empty: u64) -> u64 {
    let gaps = LINES.into_iter().map(|line| line & !marks).filter(|gap| gap.count_ones() == 1);
    gaps.fold(0, |cells, gap| cells | gap) & empty
}

/// The cells that would leave two ways to win.
fn forks(marks: u64, empty: u64) -> u64 {
    cells_where(empty, |cell| wins(marks | cell, empty ^ cell).count_ones() >= 2)
}

/// If the opponent could fork, the cells that stop it: by leaving no fork, or by a threat whose
/// forced answer is none.
fn defences(ours: u64, theirs: u64, empty: u64) -> u64 {
    if forks(theirs, empty) == 0 {
        return 0;
    }
    cells_where(empty, |cell| {
        let (threat, their_forks) = (wins(ours | cell, empty ^ cell), forks(theirs, empty ^ cell));
        their_forks == 0 || threat != 0 && threat & their_forks == 0
    })
}

fn cells_where(cells: u64, holds: impl Fn(u64) -> bool) -> u64 {
    bits::cells(cells).map(bits::only).filter(|&cell| holds(cell)).sum()
}
