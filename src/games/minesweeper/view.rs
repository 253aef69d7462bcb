//! Input, and all that is said in words. The drawing is in [`picture`](super::picture).

use super::field::Cell;
use super::hint::mark;
use super::picture::{self, Face, Picture};
use super::rules::{Minesweeper, Move};
use crate::contracts::text::count;
use crate::contracts::{
    Gauge, Input, Narration, Result, Rules, Scene, SceneContext, Sound, Target, Tool, UiState, View,
};

const FLAGGING: &str = "flag";
const ODDS: &str = "odds";
/// As many as lie around a number.
const MOST_CELLS_NAMED: usize = 8;
const PERCENT_SIGN: &str = "M19 5 5 19M7 4.5a2.5 2.5 0 1 0 .01 0M17 14.5a2.5 2.5 0 1 0 .01 0";

impl View for Minesweeper {
    fn scene(&self, context: &SceneContext<Self>) -> Scene {
        let (grid, ui) = (self.field.grid, context.ui);
        let wants_study = shows_odds(ui) && self.layout.is_some() && self.outcome().is_none();
        let mut chances = context.study.filter(|_| wants_study).unwrap_or_default().split(' ');
        let pressed =
            context.preview(self).map(|legal| self.pressed_by(legal.cell())).unwrap_or_default();

        let mut picture = Picture::new(grid, context.last.map(|(_, last)| last.cell()));
        let has_quit = ui.may_reveal && self.outcome().is_none();
        let mut rows = Vec::new();
        for cell in grid.cells() {
            let face = if has_quit { self.face_after_quitting(cell) } else { self.face(cell) };
            let before = context.last.map_or(face, |(before, _)| before.face(cell));
            let chance = chances.next().filter(|chance| !chance.is_empty() && face == Face::Hidden);
            let mark = context.marks.as_bytes().get(cell).copied();
            picture.add_cell(cell, face, before);
            if pressed.contains(cell) {
                picture.add_glow(cell);
            }
            if let Some(chance) = chance {
                picture.add_chance(cell, chance);
            }
            if let Some(mark) = mark {
                picture.add_mark(cell, mark, face == Face::Hidden && chance.is_none());
            }
            if cell.is_multiple_of(grid.columns) {
                rows.push(Vec::new());
            }
            let mut target = self.target(cell, face, chance, ui);
            target.label += mark.map_or("", hinted);
            rows[cell / grid.columns].push(target);
        }

        let mut tools = vec![switch(FLAGGING, "Flag", picture::FLAG, ui)];
        if ui.may_help {
            tools.push(switch(ODDS, "Odds", PERCENT_SIGN, ui));
        }
        let gauges = vec![Gauge { label: "Mines", value: self.mines_left().to_string() }];
        let scene = picture.scene;
        Scene {
            rows,
            tools,
            gauges,
            spotlight: context.hint.map(|hinted| picture::area(grid, hinted.cell()).center()),
            keys: "f",
            takes_alternate: true,
            pans: true,
            wants_study,
            ..scene
        }
    }

    fn respond(&self, ui: &mut UiState, input: Input) -> Result<Option<Move>> {
        // The switch outlasts a game, so any input while it is on counts as helped.
        ui.was_helped |= shows_odds(ui) && self.layout.is_some();
        let cell = |name| self.field.grid.read_cell(name);
        let wanted = match (input, &ui.cursor) {
            (Input::Press(name), _) => match cell(name)? {
                cell if self.is_flagged_by_press(cell, ui) => Move::Flag(cell),
                cell => Move::Open(cell),
            },
            (Input::Alternate(name), _) => Move::Flag(cell(name)?),
            (Input::Key(_), Some(cursor)) => Move::Flag(cell(cursor)?),
            (Input::Tool(name), _) => {
                ui.toggle(if name == ODDS { ODDS } else { FLAGGING });
                return Ok(None);
            }
            _ => return Ok(None),
        };
        self.check(wanted).map(Some)
    }

    fn narrate(&self, legal: Move) -> Narration {
        let (cell, next) = (legal.cell(), self.after(legal));
        let (name, opened) = (self.field.grid.name(cell), self.safe_left - next.safe_left);
        let cells = count(opened as u32, "cell");
        let text = match (next.blast, next.field.cells[cell]) {
            (Some(mine), _) => format!("{} was a mine.", self.field.grid.name(mine)),
            _ if next.safe_left == 0 => "All clear.".into(),
            (_, Cell::Flagged) => format!("Flagged {name}."),
            (_, Cell::Hidden) => format!("Unflagged {name}."),
            (_, shown) if opened == 1 && self.field.cells[cell] == Cell::Hidden => {
                format!("Opened {name}: {}.", shown.symbol())
            }
            _ => format!("Opened {cells} around {name}."),
        };
        let detail = match legal {
            Move::Flag(_) => format!("Mines left: {}.", next.mines_left()),
            Move::Open(_) if next.safe_left == 0 => format!("The last press was {name}."),
            Move::Open(_) if opened > 1 || self.field.cells[cell].is_open() => self.opened(&next),
            Move::Open(_) => String::new(),
        };
        Narration { text, detail, sound: if opened > 1 { Sound::Capture } else { Sound::Move } }
    }

    fn remark(&self, ui: &UiState) -> Option<String> {
        if let Some(fewest) = self.revealed().map(|layout| layout.fewest_clicks()) {
            return Some(match self.blast {
                Some(_) => format!("3BV {fewest}."),
                None => format!("3BV {fewest}, in {}.", count(self.clicks, "click")),
            });
        }
        let remark = match &self.layout {
            _ if ui.is_on(FLAGGING) => "A press now flags.",
            None => "Open any cell. The first is always safe.",
            Some(_) if self.clicks == 0 => "Open every cell that hides no mine.",
            Some(_) => return None,
        };
        Some(remark.into())
    }
}

impl Minesweeper {
    /// With the Flag switch on, a number still chords.
    fn is_flagged_by_press(&self, cell: usize, ui: &UiState) -> bool {
        ui.is_on(FLAGGING) && !self.field.cells[cell].is_open()
    }

    /// Names the cells that `next` has opened, or if they are many, says how far they reach.
    fn opened(&self, next: &Self) -> String {
        let (grid, mut named, mut number) = (self.field.grid, String::new(), 0);
        let (mut top, mut bottom, mut left, mut right) = (usize::MAX, 0, usize::MAX, 0);
        for (cell, &shown) in next.field.cells.iter().enumerate() {
            if shown.is_open() && !self.field.cells[cell].is_open() {
                let (row, column) = grid.row_and_column(cell);
                (top, bottom) = (top.min(row + 1), row + 1);
                (left, right) = (left.min(column + 1), right.max(column + 1));
                number += 1;
                if number <= MOST_CELLS_NAMED {
                    named += &format!("{}: {}. ", grid.name(cell), shown.symbol());
                }
            }
        }
        match number {
            ..=MOST_CELLS_NAMED => named,
            _ => format!("They lie in rows {top} to {bottom}, columns {left} to {right}."),
        }
    }

    fn face(&self, cell: usize) -> Face {
        match (self.field.cells[cell], self.revealed().map(|layout| layout.is_mine[cell])) {
            _ if self.blast == Some(cell) => Face::Blast,
            (Cell::Open(number), _) => Face::Number(number),
            (Cell::Hidden, Some(true)) if self.blast.is_some() => Face::Mine,
            (_, Some(true)) if self.blast.is_none() => Face::Cleared,
            (Cell::Hidden, _) => Face::Hidden,
            (Cell::Flagged, Some(false)) => Face::WrongFlag,
            (Cell::Flagged, _) => Face::Flag,
        }
    }

    fn face_after_quitting(&self, cell: usize) -> Face {
        match (self.face(cell), self.layout.as_ref().map(|layout| layout.is_mine[cell])) {
            (Face::Hidden, Some(true)) => Face::Mine,
            (Face::Flag, Some(false)) => Face::WrongFlag,
            (face, _) => face,
        }
    }

    fn target(&self, cell: usize, face: Face, chance: Option<&str>, ui: &UiState) -> Target {
        let grid = self.field.grid;
        let content = match (face, chance) {
            (_, Some(chance)) => &format!("hidden, {chance} chance of a mine"),
            (Face::Hidden, _) => "hidden",
            (Face::Number(0), _) => "clear",
            (Face::Number(number), _) => &(count(number.into(), "mine") + " around"),
            (Face::Flag | Face::Cleared, _) => "flagged",
            (Face::WrongFlag, _) => "wrongly flagged",
            (Face::Mine, _) => "mine",
            (Face::Blast, _) => "exploded mine",
        };
        let (row, column) = grid.row_and_column(cell);
        Target {
            name: grid.name(cell),
            label: format!("Row {}, column {}: {content}", row + 1, column + 1),
            area: picture::area(grid, cell),
            playable: ui.can_move && (self.is_flagged_by_press(cell, ui) || self.can_open(cell)),
            draggable: false,
        }
    }
}

/// What a hint's mark adds to a cell's label.
fn hinted(mark: u8) -> &'static str {
    match mark {
        mark::REASON => ", hint uses it",
        mark::MINE => ", hint finds a mine",
        mark::SAFE => ", hint finds it safe",
        mark::GUESS => ", hint guesses it",
        _ => "",
    }
}

fn shows_odds(ui: &UiState) -> bool {
    ui.may_help && ui.is_on(ODDS)
}

fn switch(mode: &str, text: &str, icon: &'static str, ui: &UiState) -> Tool {
    let (is_on, is_enabled) = (Some(ui.is_on(mode)), ui.can_move);
    Tool { icon: Some(icon), is_on, is_enabled, ..Tool::new(1, mode, text) }
}
