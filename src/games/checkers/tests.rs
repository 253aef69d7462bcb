mod engine;
mod files;
mod screen;

use super::Checkers;
use super::rules::OPENING;
use super::squares::{self, column_and_row};
use crate::contracts::{Random, Rules, Side, TwoPlayer, Verdict};
use crate::games::bits;
use crate::{portable_test, search};

/// Black's man on 2 reaches 18 over 6 and 14, or over 7 and 15.
const FORK: &str = "B:W6,7,14,15,29:B2,4";

fn game(start: &str, moves: &str) -> Checkers {
    let play = |game: Checkers, text| game.after(game.read_move(text).unwrap());
    moves.split_whitespace().fold(Checkers::from_fen(start).unwrap(), play)
}

fn move_names(game: &Checkers) -> Vec<String> {
    let mut names: Vec<_> = game.legal_moves().iter().map(|legal| legal.name()).collect();
    names.sort();
    names
}

fn verdict(game: &Checkers) -> Option<Verdict> {
    game.outcome().map(|outcome| outcome.verdict)
}

/// The same game with the colours exchanged.
fn turned(game: &Checkers) -> Checkers {
    let mut turned = *game;
    turned.board.pieces = [1, 0].map(|side| squares::turned(game.board.pieces[side]));
    turned.board.kings = squares::turned(game.board.kings);
    turned.board.to_move = game.to_move().opponent();
    turned
}

/// The squares that a piece can step or jump to, by columns and rows.
fn plain_landings(game: &Checkers, from: u8, distance: i8) -> u64 {
    let at = |square| <[u8; 2]>::from(column_and_row(square)).map(|line| line as i8);
    let forwards = if game.to_move() == Side::First { 1 } else { -1 };
    let [column, row] = at(from);
    let is_reached = |&to: &u8| {
        let [across, down] = [at(to)[0] - column, at(to)[1] - row];
        let is_between = |victim| at(victim) == [column + across / 2, row + down / 2];
        [across.abs(), down.abs()] == [distance; 2]
            && (down.signum() == forwards || game.board.is_king(from))
            && (distance == 1 || bits::cells(game.board.theirs()).any(is_between))
    };
    bits::cells(game.board.empty()).filter(is_reached).map(bits::only).sum()
}

#[portable_test]
fn bitboards_and_history_agree_with_plain_rules() {
    for (seed, start) in (0..40).zip([OPENING, "B:WK29,K32:BK1,K4"].iter().cycle()) {
        let (random, mut game) = (&mut Random::new(seed), game(start, ""));
        let mut boards = vec![game.board];
        while let Some(&legal) = random.pick(&game.legal_moves()) {
            let ours = || bits::cells(game.board.ours());
            let must_jump = ours().any(|from| plain_landings(&game, from, 2) != 0);
            for from in ours() {
                let plain = plain_landings(&game, from, 1 + i8::from(must_jump));
                assert_eq!(game.landings(&[from]), plain, "{}", game.notation());
            }
            game = game.after(legal);
            boards.push(game.board);
            let occurrences = boards.iter().filter(|&&board| board == game.board).count();
            assert_eq!(usize::from(game.history.occurrences), occurrences);
        }
    }
}

#[portable_test]
fn a_capture_is_a_free_choice_and_crowning_ends_it() {
    assert_eq!(move_names(&game("B:W6,7,15:B2,4", "")), ["2x11x18", "2x9"]);
    assert_eq!(move_names(&game("B:W26,27:B22", "")), ["22x31"]);
    assert_eq!(move_names(&game("B:W26,27:BK22", "")), ["22x31x24"]);
    assert_eq!(game("B:W26,27:B22", "22x31").notation(), "W:W27:BK31");
}

#[portable_test]
fn a_king_can_jump_in_a_ring() {
    let ring = "B:W6,7,14,15,29:BK2";
    assert_eq!(move_names(&game(ring, "")), ["2x11x18x9x2", "2x9x18x11x2"]);
    assert_eq!(game(ring, "2x2").notation(), "W:W29:BK2");
}

#[portable_test]
fn a_side_with_no_move_loses() {
    assert_eq!(verdict(&game("W:W29:B25,22", "")), Some(Verdict::First));
    assert_eq!(verdict(&game("W:W18:B15", "18x11")), Some(Verdict::Second));
}

#[portable_test]
fn the_third_repetition_is_a_draw() {
    let shuffle = |last| game("B:WK32:BK1", &format!("1-5 32-28 5-1 28-32 1-5 32-28 5-1 {last}"));
    assert_eq!(verdict(&shuffle("")), None);
    assert_eq!(verdict(&shuffle("28-24")), None);
    assert_eq!(verdict(&shuffle("28-32")), Some(Verdict::Draw));
}

#[portable_test]
fn forty_idle_moves_each_are_a_draw_unless_a_man_moves() {
    let mut game = game("B:W21,K31,K32:B12,K1,K2", "");
    let random = &mut Random::new(1);
    for _ in 0..80 {
        assert_eq!(verdict(&game), None);
        let (idle, others): (Vec<_>, Vec<_>) =
            game.legal_moves().into_iter().partition(|legal| game.board.is_king(legal.start()));
        assert!(others.iter().all(|&legal| game.after(legal).history.idle_moves == 0));
        let mut next: Vec<_> = idle.into_iter().map(|legal| game.after(legal)).collect();
        next.retain(|next| next.is_quiet() && next.history.occurrences < 3);
        game = *random.pick(&next).unwrap();
    }
    assert_eq!((verdict(&game), game.evaluate()), (Some(Verdict::Draw), 0));
}

#[portable_test]
fn a_move_is_read_however_it_is_typed() {
    for text in ["11-15", "11 15", "11 - 15", "(11, 15)", "11-15!?"] {
        assert_eq!(game(OPENING, "").read_move(text).unwrap().name(), "11-15");
    }
    for text in ["2x11x18", "2X18", "2-18", "02:18"] {
        assert_eq!(game("B:W7,15:B2", "").read_move(text).unwrap().name(), "2x11x18");
    }
}

#[portable_test]
fn refusals_say_why() {
    for (start, text, reason) in [
        (OPENING, "14-18", "There is no piece on 14."),
        (OPENING, "22-18", "The piece on 22 is White's, and Black is to move."),
        (OPENING, "1-5", "Square 5 is taken."),
        (OPENING, "1-14", "The piece on 1 is blocked."),
        (OPENING, "11-18", "The piece on 11 can only go to 15 or 16."),
        (OPENING, "11-33", "\"33\" is not a square. They run from 1 to 32."),
        ("B:W32:B15", "15-11", "Only a king can move backwards."),
        (FORK, "4-8", "Capturing is compulsory. Jump with the piece on 2."),
        (FORK, "2x9", "A jump must be finished. Jump from 9 to 18."),
        (FORK, "2x18", "That could be 2x9x18 or 2x11x18. Give every landing square."),
        ("B:W26,27:B22", "22x31x24", "Crowning ends the move 22x31."),
    ] {
        assert_eq!(game(start, "").read_move(text).unwrap_err().to_string(), reason);
    }
}

#[portable_test]
fn the_evaluation_favours_neither_colour() {
    let (random, mut game) = (&mut Random::new(3), game(OPENING, ""));
    while let Some(&legal) = random.pick(&game.legal_moves()) {
        game = game.after(legal);
        assert_eq!(turned(&game).evaluate(), game.evaluate(), "{}", game.notation());
    }
}

#[portable_test]
fn two_kings_hunt_down_one() {
    let (random, mut game) = (&mut Random::new(0), game("B:WK32:BK1,K2", ""));
    while let Some(advice) = search::choose(&game, &Checkers::LEVELS[4], &|| false, random) {
        game = game.after(advice.choice);
    }
    assert_eq!(verdict(&game), Some(Verdict::First));
}
