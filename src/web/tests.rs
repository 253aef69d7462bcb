//! The painter and the grid, against a real canvas and a real DOM.

use std::cell::RefCell;

use wasm_bindgen::JsCast;
use wasm_bindgen_test::wasm_bindgen_test;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlElement};

use super::dom::{add, find, window};
use super::grid::{Grid, neighbour};
use super::painter::{Frame, paint};
use crate::contracts::{Area, Effect, Figure, Ink, Label, Message, Point, Scene, Shape, UiState};
use crate::games::GAMES;
use crate::play::Session;

const TEST_INK: &Ink = &Ink::new("test", "#ff0000", "#0000ff");
const AT_REST: Frame = Frame {
    view: Area { x: 0.0, y: 0.0, width: 1.0, height: 1.0 },
    dark: false,
    elapsed: f32::INFINITY,
    carried: None,
    say: &ToString::to_string,
};

fn add_to_page(tag: &str) -> HtmlElement {
    add(&window().document().unwrap().body().unwrap(), tag)
}

/// The colour in the middle of a canvas that shows one square shape.
fn painted(canvas: &HtmlElement, shape: Shape, frame: &Frame) -> Vec<u8> {
    let canvas: &HtmlCanvasElement = canvas.unchecked_ref();
    paint(canvas, &Scene { shapes: vec![shape], ..Scene::new(1.0, 1.0) }, frame);
    let context: CanvasRenderingContext2d =
        canvas.get_context("2d").unwrap().unwrap().unchecked_into();
    context.get_image_data(150.0, 75.0, 1.0, 1.0).unwrap().data().to_vec()
}

fn square() -> Shape {
    Shape::tile(Area::new(0.25, 0.25, 0.5, 0.5), 0.1, TEST_INK)
}

#[wasm_bindgen_test]
fn an_ink_follows_the_theme_unless_the_page_gives_a_real_colour() {
    let canvas = add_to_page("canvas");
    assert_eq!(painted(&canvas, square(), &AT_REST), [255, 0, 0, 255]);
    assert_eq!(painted(&canvas, square(), &Frame { dark: true, ..AT_REST }), [0, 0, 255, 255]);
    canvas.style().set_property("--boardlet-test", "lime").unwrap();
    assert_eq!(painted(&canvas, square(), &AT_REST), [0, 255, 0, 255]);
    canvas.style().set_property("--boardlet-test", "no such colour").unwrap();
    assert_eq!(painted(&canvas, square(), &AT_REST), [255, 0, 0, 255]);
}

#[wasm_bindgen_test]
fn a_shape_is_elsewhere_while_it_moves_or_is_carried() {
    let canvas = add_to_page("canvas");
    let falling = square().moving(Effect::Drop(1.0), 0.0, 100.0);
    assert_eq!(painted(&canvas, falling.clone(), &Frame { elapsed: 0.0, ..AT_REST })[3], 0);
    assert_eq!(painted(&canvas, falling, &AT_REST)[3], 255);

    let (piece, carried) =
        (Shape { carried_by: Some("a".into()), ..square() }, ("a".into(), Point::new(0.4, 0.0)));
    assert_eq!(painted(&canvas, piece, &Frame { carried: Some(&carried), ..AT_REST })[3], 0);
}

#[wasm_bindgen_test]
fn a_caption_in_view_is_worded_by_the_page() {
    let said = RefCell::new(Vec::new());
    let say = |message: &Message| {
        said.borrow_mut().push(message.id().to_owned());
        String::new()
    };
    let words = Figure::Words { center: Point::new(0.5, 0.5), size: 0.2, words: Label("caption") };
    painted(&add_to_page("canvas"), Shape::new(words, TEST_INK), &Frame { say: &say, ..AT_REST });
    assert_eq!(said.take(), ["caption"]);
}

#[wasm_bindgen_test]
fn arrows_reach_every_cell_of_every_game_and_tab_stops_at_one() {
    for game in GAMES {
        let scene = Session::new(game.info.id, &[]).unwrap().position().scene(
            &UiState::default(),
            None,
            None,
        );
        let element = add_to_page("div");
        Grid::new(element.clone()).render(&scene, &ToString::to_string);

        let mut reached = vec![find(&element, "[tabindex='0']").into()];
        let mut explored = 0;
        while let Some(cell) = reached.get(explored).cloned() {
            explored += 1;
            for key in ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"] {
                reached.extend(neighbour(&cell, key).filter(|next| !reached.contains(next)));
            }
        }
        assert_eq!(reached.len(), scene.targets().count(), "{}", game.info.id);
        assert_eq!(
            reached.iter().filter(|cell| cell.matches("[tabindex='0']").unwrap()).count(),
            1
        );
    }
}
