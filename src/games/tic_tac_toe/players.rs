//! Two players that do not search at all.

use super::rules::{LINES, TicTacToe};
use crate::contracts::{Advice, Label, OwnPlayer, Random, Rules, message};
use crate::games::bits;

pub const PLAYERS: &[OwnPlayer] = &[
    OwnPlayer {
        name: "table",
        short_title: Label("tic-tac-toe-player-table"),
        title: Label("tic-tac-toe-player-table-described"),
    },
    OwnPlayer {
        name: "rules",
        short_title: Label("tic-tac-toe-player-rules"),
        title: Label("tic-tac-toe-player-rules-described"),
    },
];

const CENTRE: u64 = 0o020;
const CORNERS: u64 = 0o505;
const SIDES: u64 = 0o252;

/// The first free cell in a fixed order. It never looks at the marks, so it is easy to beat.
pub fn by_table(game: &TicTacToe) -> Option<Advice<u8>> {
    let mut order = [CENTRE, CORNERS, SIDES].into_iter().flat_map(bits::cells);
    let choice = order.find(|&cell| bits::contains(game.empty(), cell))?;
    Some(Advice { choice, reason: message!("tic-tac-toe-reason-table") })
}

/// The first rule that applies. Together they never lose.
pub fn by_rules(game: &TicTacToe, random: &mut Random) -> Option<Advice<u8>> {
    let mover = game.to_move();
    let empty = game.empty();
    let ours = game.marks[mover.index()];
    let theirs = game.marks[mover.opponent().index()];
    let rules = [
        (wins(ours, empty), Label("tic-tac-toe-reason-win")),
        (wins(theirs, empty), Label("tic-tac-toe-reason-block")),
        (forks(ours, empty), Label("tic-tac-toe-reason-fork")),
        (defences(ours, theirs, empty), Label("tic-tac-toe-reason-block-fork")),
        (CENTRE & empty, Label("tic-tac-toe-reason-centre")),
        (CORNERS & empty, Label("tic-tac-toe-reason-corner")),
        (SIDES & empty, Label("tic-tac-toe-reason-side")),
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
        let threat = wins(ours | cell, empty ^ cell);
        let their_forks = forks(theirs, empty ^ cell);
        their_forks == 0 || threat != 0 && threat & their_forks == 0
    })
}

fn cells_where(cells: u64, holds: impl Fn(u64) -> bool) -> u64 {
    bits::cells(cells).map(bits::only).filter(|&cell| holds(cell)).sum()
}
