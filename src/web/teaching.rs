//! What the panels of `www/analysis` need from the board.

use serde::Serialize;
use web_sys::HtmlCanvasElement;

use super::app::App;
use super::painter::{self, Frame};
use crate::contracts::{Area, Result, Side, UiState};
use crate::play::Step;

/// A game with the moves that can be redone.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Line<'a> {
    game: &'static str,
    record: String,
    played: usize,
    steps: &'a [Step],
    to_move: Option<Side>,
    sides: [&'static str; 2],
    has_data: bool,
}

impl App {
    pub fn line(&self) -> Result<Line<'_>> {
        self.check_teaching()?;
        let (session, mut whole) = (self.table.session(), self.table.session().clone());
        whole.seek(usize::MAX);
        let info = session.game().info;
        Ok(Line {
            game: info.id,
            record: whole.record(),
            played: session.steps().len(),
            steps: session.line(),
            to_move: session.to_move(),
            sides: Side::BOTH.map(|side| info.side_name(side)),
            has_data: session.game().data.is_some(),
        })
    }

    /// Paints the position after these further moves, as wide as the canvas is.
    pub fn sketch(&self, canvas: &HtmlCanvasElement, moves: &[String], dark: bool) -> Result<()> {
        let mut position = self.table.session().position().duplicate();
        for text in moves {
            position.play(text)?;
        }
        let bottom = self.table.bottom(self.attributes.orientation);
        let scene = position.scene(&UiState { bottom, ..UiState::default() }, None, None);
        canvas.set_height((canvas.width() as f32 * scene.height / scene.width) as u32);
        let view = Area::new(0.0, 0.0, scene.width, scene.height);
        painter::paint(
            canvas,
            &scene,
            &Frame { view, dark, elapsed: f32::INFINITY, carried: None },
        );
        Ok(())
    }
}
