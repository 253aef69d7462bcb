use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use super::{attempt, for_every_game, for_game};
use crate::contracts::{Side, Verdict};
use crate::games::{self, GAMES};
use crate::play::Session;

#[test]
fn just_the_legal_moves_are_accepted_and_the_others_change_nothing() {
    for game in GAMES {
        let extra = (any::<Index>(), vec(attempt(game), 40));
        for_game(game, extra, |mut session, (index, attempts)| {
            session.seek(index.index(session.steps().len() + 1));
            // A puzzle that waits for the computer would play that move first.
            let session = session.prepared(None).unwrap();
            let before = session.state();
            for text in attempts.iter().chain(before.legal_moves.iter().flatten()) {
                let mut tried = session.clone();
                if tried.play(text).is_ok() {
                    let spelt = &tried.steps()[before.moves.len()].text;
                    assert!(before.legal_moves.as_ref().is_none_or(|legal| legal.contains(spelt)));
                } else {
                    assert!(before.legal_moves.iter().flatten().all(|legal| legal != text));
                    assert_eq!(tried.state(), before);
                    assert_eq!(tried.line().len(), session.line().len());
                }
            }
        });
    }
}

#[test]
fn a_position_alone_gives_the_same_moves() {
    for_every_game(any::<Index>(), |mut session, index| {
        session.seek(index.index(session.steps().len() + 1));
        // A position says nothing of the history that can end a game.
        let (position, game) = (session.position(), session.game());
        if let Some(engine) = position.engine().filter(|_| position.outcome().is_none()) {
            let read = game.resume(session.options(), &position.notation()).unwrap();
            assert_eq!(read.notation(), position.notation());
            assert_eq!((read.to_move(), read.score()), (position.to_move(), position.score()));
            assert_eq!(read.engine().unwrap().move_names(), engine.move_names());
        }
    });
}

/// A way to turn or reflect the board, which leaves the rules as they are.
struct Symmetry {
    game: &'static str,
    /// What becomes of the usual opening.
    start: &'static str,
    swaps_sides: bool,
    image: fn(&str) -> String,
}

const SYMMETRIES: [Symmetry; 5] = [
    Symmetry { game: "adjacency", start: "start", swaps_sides: false, image: transposed_pair },
    Symmetry { game: "tic-tac-toe", start: "start", swaps_sides: false, image: transposed_pair },
    Symmetry { game: "connect-four", start: "start", swaps_sides: false, image: mirrored_column },
    Symmetry { game: "othello", start: "start", swaps_sides: false, image: transposed_cell },
    Symmetry { game: "checkers", start: "W:W21-32:B1-12", swaps_sides: true, image: turned_path },
];

fn transposed_pair(pair: &str) -> String {
    pair.chars().rev().collect()
}

fn mirrored_column(column: &str) -> String {
    (8 - column.parse::<u8>().unwrap()).to_string()
}

fn transposed_cell(cell: &str) -> String {
    match *cell.as_bytes() {
        [column, row] => String::from_utf8(vec![row - b'1' + b'a', column - b'a' + b'1']).unwrap(),
        _ => cell.into(),
    }
}

fn turned_path(path: &str) -> String {
    let joiner = if path.contains('x') { "x" } else { "-" };
    let turned = |square: &str| (33 - square.parse::<u8>().unwrap()).to_string();
    path.split(joiner).map(turned).collect::<Vec<_>>().join(joiner)
}

#[test]
fn a_game_goes_the_same_way_in_a_mirror() {
    for Symmetry { game, start, swaps_sides, image } in SYMMETRIES {
        let side_image = |side: Side| if swaps_sides { side.opponent() } else { side };
        for_game(games::find(game).unwrap(), Just(()), |session, ()| {
            let options = session.options().clone();
            let mut mirror = Session::begin(session.game(), options, start, 0).unwrap();
            let steps = session.steps().iter();
            let images = steps.map(|step| match step.concession() {
                Some(_) => step.text.clone(),
                None => image(&step.text),
            });
            mirror.play_all(&images.collect::<Vec<_>>()).unwrap();

            let (seen, state) = (mirror.state(), session.state());
            let mut expected: Vec<_> =
                state.legal_moves.unwrap().iter().map(|legal| image(legal)).collect();
            let mut found = seen.legal_moves.unwrap();
            expected.sort();
            found.sort();
            assert_eq!((found, seen.score, seen.reason), (expected, state.score, state.reason));
            assert_eq!(seen.to_move, state.to_move.map(side_image));
            let winner = |result: Option<Verdict>| result.and_then(Verdict::winner);
            assert_eq!(winner(seen.result), winner(state.result).map(side_image));
        });
    }
}
