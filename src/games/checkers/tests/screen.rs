use super::{Checkers, FORK, OPENING, game};
use crate::contracts::{Effect, Input, Rules, Scene, SceneContext, Side, UiState, View};
use crate::portable_test;

fn scene(game: &Checkers, draft: &[&str], bottom: Side) -> Scene {
    let draft = draft.iter().map(|&name| name.to_owned()).collect();
    let ui = &UiState { can_move: true, draft, bottom, ..UiState::default() };
    game.scene(&SceneContext { ui, last: None, hint: None, marks: "", study: None })
}

/// The move that the last input makes, or its refusal, and the draft that is left.
fn enter(start: &str, inputs: &[Input]) -> (String, String) {
    let (game, mut ui, mut answer) = (game(start, ""), UiState::default(), String::new());
    for &input in inputs {
        answer = match game.respond(&mut ui, input) {
            Ok(chosen) => chosen.map(|chosen| chosen.name()).unwrap_or_default(),
            Err(refusal) => refusal.to_string(),
        };
    }
    (answer, ui.draft.join(" "))
}

#[portable_test]
fn a_multi_jump_is_pressed_or_dragged_step_by_step() {
    let drags = [("2", "2"), ("2", "11"), ("11", "11"), ("11", "18")];
    let played = ("2x11x18".into(), String::new());
    assert_eq!(enter(FORK, &drags.map(|(from, to)| Input::Drag { from, to })), played);
    assert_eq!(enter(FORK, &["2", "9", "9", "11", "18"].map(Input::Press)), played);
    assert_eq!(enter("B:W7,15:B2", &["2", "18"].map(Input::Press)), played);
}

#[portable_test]
fn a_refusal_keeps_the_draft() {
    let (refusal, draft) = enter(FORK, &["2", "9", "13"].map(Input::Press));
    assert_eq!((&*refusal, &*draft), ("A jump must be finished. Jump from 9 to 18.", "2 9"));
}

#[portable_test]
fn the_board_turns() {
    let corner = |bottom| scene(&game(OPENING, ""), &[], bottom).rows[7][0].name.clone();
    assert_eq!(Side::BOTH.map(corner), ["4", "29"]);
}

#[portable_test]
fn labels_tell_what_can_be_done() {
    let label = |draft, name: &str| {
        let scene = scene(&game(FORK, ""), draft, Side::First);
        scene.targets().find(|target| target.name == name).unwrap().label.clone()
    };
    assert_eq!(label(&[], "2"), "Square 2: Black man, can jump to 9 or 11");
    assert_eq!(label(&["2"], "9"), "Square 9: empty, jump here over 6");
    assert_eq!(game(FORK, "").remark(&UiState::default()).unwrap(), "A jump is forced.");
}

#[portable_test]
fn a_jump_is_told_and_hops_once_for_each_victim() {
    let before = game("B:W18,26,21:B15", "");
    let jump = before.read_move("15x31").unwrap();
    assert_eq!(before.narrate(jump).text, "Black jumped 15 over 18 and 26 to 31, crowned.");
    let context = SceneContext {
        ui: &UiState::default(),
        last: Some((&before, jump)),
        hint: None,
        marks: "",
        study: None,
    };
    let shapes = before.after(jump).scene(&context).shapes;
    let effects: Vec<_> =
        shapes.into_iter().filter_map(|shape| Some(shape.motion?.effect)).collect();
    assert!(matches!(
        &effects[..],
        [Effect::Vanish, .., Effect::Hop(places), Effect::Grow] if places.len() == 2
    ));
}
