use super::{random_games, session};
use crate::contracts::{Random, Reason, Verdict};
use crate::portable_test;

#[portable_test]
fn undo_and_redo_pass_through_the_same_states_in_every_game() {
    for mut session in random_games() {
        let mut states = vec![session.state()];
        while session.undo() {
            states.push(session.state());
        }
        assert_eq!(states.pop().unwrap(), super::session(session.game().info.id, &[]).state());
        while session.redo() {
            assert_eq!(session.state(), states.pop().unwrap());
        }
        assert!(states.is_empty());
    }
}

#[portable_test]
fn a_new_move_ends_the_redo_but_a_refused_one_does_not() {
    let mut session = session("tic-tac-toe", &["2,2", "1,1"]);
    session.undo();
    assert!(session.play("2,2").is_err());
    assert!(session.clone().redo());
    session.play("3,3").unwrap();
    assert!(!session.redo());
    assert_eq!(session.moves(), ["2,2", "3,3"]);
}

#[portable_test]
fn resigning_loses_whatever_the_score_and_can_be_undone() {
    let mut session = session("adjacency", &["7,6", "3,3", "Resign"]);
    let state = session.state();
    assert_eq!((state.result, state.reason), (Some(Verdict::Second), Some(Reason::Resigned)));
    assert_eq!((state.score, state.to_move, state.legal_moves), (Some([6, 4]), None, Some(vec![])));
    assert!(session.play("4,4").unwrap_err().to_string().contains("The game is over"));
    session.undo();
    assert_eq!(session.state().result, None);
}

#[portable_test]
fn a_list_past_the_limit_is_refused_before_it_is_played() {
    let error = session("adjacency", &[]).play_all(&vec!["4,4".into(); 20_001]).unwrap_err();
    assert_eq!(error.to_string(), "That game is past the limit of 20,000 moves.");
}

#[portable_test]
fn undo_finds_each_position_of_a_long_game_that_has_changed_course() {
    let mut session = session("minesweeper", &[]);
    let mut positions = vec![session.state().position];
    let random = &mut Random::new(0);
    for (moves, undos) in [(650, 251), (300, 99), (10, 610)] {
        for _ in 0..moves {
            session.play(&format!("r{}c{}!", 1 + random.below(9), 1 + random.below(9))).unwrap();
            positions.push(session.position().notation());
        }
        for _ in 0..undos {
            assert!(session.undo());
            positions.pop();
            assert_eq!(Some(&session.position().notation()), positions.last());
        }
    }
    assert!(!session.undo());
}
