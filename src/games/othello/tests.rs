mod engine;

use super::board::Board;
use super::rules::Othello;
use super::{lines, notation};
use crate::contracts::{
    Effect, Random, Rules, Scene, SceneContext, Solution, TwoPlayer, UiState, View,
};
use crate::games::bits;
use crate::portable_test;

/// Black's c1 leaves White without a move, and Black's c3 then ends the game.
const BEFORE_A_PASS: &str =
    "XO------ -------- XO------ -------- -------- -------- -------- -------- X";

fn position(text: &str) -> Othello {
    notation::read_position(text).unwrap()
}

fn after(start: Othello, moves: &str) -> Othello {
    notation::split_moves(moves).fold(start, |now, text| now.after(now.read_move(text).unwrap()))
}

fn cells(names: &str) -> u64 {
    let cell = |name| notation::read_move(name).unwrap().cell().unwrap();
    notation::split_moves(names).map(|name| bits::only(cell(name))).sum()
}

/// Every position of a game of random moves.
fn random_game(seed: u64) -> Vec<Othello> {
    let mut random = Random::new(seed);
    let next = |now: &Othello| random.pick(&now.legal_moves()).map(|&legal| now.after(legal));
    std::iter::successors(Some(Othello::OPENING), next).collect()
}

/// The flips as a person finds them, by walking in each direction.
fn walked_flips(board: Board, cell: u8) -> u64 {
    let mut flips = 0;
    for (right, down) in [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)] {
        let (mut column, mut row, mut run) = (cell as i8 % 8 + right, cell as i8 / 8 + down, 0);
        while (0..8).contains(&column) && (0..8).contains(&row) {
            let here = bits::only((row * 8 + column) as u8);
            if here & board.theirs == 0 {
                flips |= if here & board.ours == 0 { 0 } else { run };
                break;
            }
            (column, row, run) = (column + right, row + down, run | here);
        }
    }
    flips
}

#[portable_test]
fn flips_and_moves_agree_with_walking_the_board() {
    for Othello { board, .. } in (0..60).flat_map(random_game) {
        for cell in bits::cells(board.empty()) {
            let flips = walked_flips(board, cell);
            assert_eq!(board.flips(cell), flips, "{cell} on {board:?}");
            assert_eq!(lines::flips(board, cell), flips, "{cell} on {board:?}");
            assert_eq!(bits::contains(board.moves(), cell), flips != 0, "{cell} on {board:?}");

            let full = Board { theirs: !(board.ours | bits::only(cell)), ..board };
            let count = walked_flips(full, cell).count_ones() as i32;
            assert_eq!(lines::count_last_flips(full.ours, cell), count, "{cell} on {full:?}");
        }
        let both = [board, board.passed()];
        assert_eq!(lines::moves_on_both(both), both.map(Board::moves));
    }
}

#[portable_test]
fn black_opens_with_one_of_four_moves() {
    assert_eq!(Othello::OPENING.board.moves(), cells("d3 c4 f5 e6"));
    assert_eq!(after(Othello::OPENING, "f5").score(), Some([4, 1]));
}

#[portable_test]
fn a_refusal_says_why() {
    for (text, reason) in [
        ("D4", "d4 is already taken by White."),
        ("a1", "a1 flips nothing: it is not next to any of White's discs."),
        ("c3", "c3 flips nothing: no line of White's discs ends in one of Black's."),
        ("pass", "Black has a move, and so may not pass."),
        ("i9", "\"i9\" is not a move. Give a cell from a1 to h8, as in f5."),
    ] {
        assert_eq!(Othello::OPENING.read_move(text).unwrap_err().to_string(), reason);
    }
}

#[portable_test]
fn the_game_ends_when_neither_side_can_move_and_the_winner_gets_the_empty_cells() {
    let end = after(position(BEFORE_A_PASS), "c1 pass c3");
    assert_eq!(end.score(), Some([6, 0]));
    assert_eq!(end.remark(&UiState::default()).unwrap(), "Neither can move.");
    assert_eq!(end.solve(), Ok(Solution { value: -64, best: None }));
}

#[portable_test]
fn stable_discs_spread_from_a_corner_and_never_flip() {
    let corner = "XXX-X--- XX------ X------- ---XO--- -------- -------- -------- -------- X";
    assert_eq!(position(corner).board.stable(), cells("a1 b1 c1 a2 b2 a3"));
    for game in (0..60).map(random_game) {
        for (index, now) in game.iter().enumerate() {
            let stable = now.board.stable();
            assert!(game[index..].iter().all(|later| stable & !later.discs(now.to_move) == 0));
        }
    }
}

fn scene_after(before: Othello, played: &str, pointed: Option<&str>, hint: Option<&str>) -> Scene {
    let now = after(before, played);
    let pointed = pointed.map(str::to_owned);
    now.scene(&SceneContext {
        marks: "",
        study: None,
        ui: &UiState { can_move: true, pointed, ..UiState::default() },
        last: Some((&before, before.read_move(played).unwrap())),
        hint: hint.map(|hint| now.read_move(hint).unwrap()),
    })
}

#[portable_test]
fn labels_tell_what_happened_and_what_a_move_would_do() {
    let scene = scene_after(Othello::OPENING, "f5", None, Some("d6"));
    for label in [
        "f5: Black, last move",
        "e5: Black, just flipped",
        "d4: White",
        "f4: empty, flips e4",
        "d6: empty, flips d5, hint",
        "a1: empty",
    ] {
        assert!(scene.targets().any(|target| target.label == label), "{label}");
    }
}

#[portable_test]
fn pointing_at_a_move_marks_its_flips() {
    let shapes = |pointed| scene_after(Othello::OPENING, "f5", pointed, None).shapes;
    let threat = super::drawing::threat(cells("d5").ilog2() as u8, crate::Side::Second);
    assert!(shapes(Some("d6")).contains(&threat));
    assert_eq!(shapes(Some("a1")), shapes(None));
}

#[portable_test]
fn discs_flip_outward_from_the_move() {
    let row = position("-OOOX--- -------- -------- -------- -------- -------- -------- -------- X");
    let motions = scene_after(row, "a1", None, None).shapes.into_iter().filter_map(|it| it.motion);
    let mut delays: Vec<_> =
        motions.filter(|motion| motion.effect == Effect::FlipIn).map(|it| it.delay).collect();
    delays.dedup();
    assert!(delays.len() == 3 && delays.is_sorted(), "{delays:?}");
}
