//! A multi-jump is planned, then played: while it is entered the piece stays where it is and a
//! ghost goes ahead, so the hops are seen once, when the move is complete.

use super::board::{Board, Piece};
use super::drawing::{CAPTURE, GUIDE, HINT, LAST_MOVE, Layout};
use super::history::MOST_IDLE_MOVES;
use super::input::drafted_path;
use super::moves::{Move, jumped};
use super::rules::Checkers;
use super::side_name;
use super::squares::{self, name, names};
use crate::contracts::text::count;
use crate::contracts::{
    Effect, Input, Narration, Result, Scene, SceneContext, Shape, Sound, Target, TwoPlayer,
    UiState, View,
};
use crate::games::bits;

/// Milliseconds.
const HOP: f32 = 230.0;
const LONGEST_MOTION: f32 = 1150.0;

/// The draw by idle moves is announced when this many are left to each side.
const DRAW_WARNING: u8 = 10;

impl View for Checkers {
    fn scene(&self, context: &SceneContext<Self>) -> Scene {
        let layout = Layout { bottom: context.ui.bottom };
        let path = drafted_path(&context.ui.draft);
        let mut picture =
            Picture { game: self, context, layout, path, scene: layout.empty_board() };
        picture.draw();
        let row = |row| layout.row(row).map(|square| picture.target(square)).collect();
        let rows = (0..8).map(row).collect();
        Scene { rows, ..picture.scene }
    }

    fn respond(&self, ui: &mut UiState, input: Input) -> Result<Option<Move>> {
        self.enter(&mut ui.draft, input)
    }

    fn narrate(&self, legal: Move) -> Narration {
        let (player, from, to) =
            (side_name(self.board.to_move), name(legal.start()), name(legal.end()));
        let over = |from, to| names(victims(&[from, to]), "and");
        let deed = match *legal.path() {
            _ if legal.captured == 0 => format!("moved {from}"),
            [start, end] => format!("jumped {from} over {}", over(start, end)),
            [start, turn, end] => {
                format!("jumped {from} over {} and {}", over(start, turn), over(turn, end))
            }
            _ => format!("jumped {from} over {} pieces", legal.captured.count_ones()),
        };
        let sound = if legal.captured == 0 { Sound::Move } else { Sound::Capture };
        let crowning = if self.board.crowns(legal) { ", crowned" } else { "" };
        // A long jump's pieces are only counted in the text.
        let legs = legal.path().windows(2).filter(|_| legal.captured.count_ones() > 2);
        let tell = |leg: &[u8]| format!("Over {} to {}.", over(leg[0], leg[1]), name(leg[1]));
        let detail = legs.map(tell).collect::<Vec<_>>().join(" ");
        Narration { text: format!("{player} {deed} to {to}{crowning}."), detail, sound }
    }

    fn remark(&self, ui: &UiState) -> Option<String> {
        let player = side_name(self.board.to_move);
        let moves_left = (MOST_IDLE_MOVES - self.history.idle_moves).div_ceil(2);
        let onward = || names(self.landings(&drafted_path(&ui.draft)), "or");
        Some(match &ui.draft[..] {
            _ if self.board.ours() == 0 => format!("{player} has no pieces."),
            _ if !self.board.can_move() => format!("{player} cannot move."),
            _ if self.history.is_third_repetition() => "The same position came three times.".into(),
            _ if moves_left == 0 => "Only kings moved for 40 moves each.".into(),
            [held] => format!("{held} can go to {}.", onward()),
            [.., reached] => format!("Jump on from {reached} to {}.", onward()),
            _ if self.board.jumpers() != 0 => "A jump is forced.".into(),
            _ if moves_left <= DRAW_WARNING => {
                format!("A draw in {}.", count(moves_left.into(), "move"))
            }
            _ => return None,
        })
    }
}

/// The pieces that a path passes over.
fn victims(path: &[u8]) -> u64 {
    let jumped = path.windows(2).filter_map(|leg| jumped(leg[0], leg[1]));
    jumped.fold(0, |victims, square| victims | bits::only(square))
}

struct Picture<'a> {
    game: &'a Checkers,
    context: &'a SceneContext<'a, Checkers>,
    layout: Layout,
    /// The move that is being entered.
    path: Vec<u8>,
    scene: Scene,
}

impl Picture<'_> {
    fn draw(&mut self) {
        let (layout, plan) = (self.layout, self.plan());
        self.mark_last_move();
        if let Some(&held) = self.path.first() {
            self.scene.add(layout.tile(held, GUIDE).faded(0.4));
        }
        if let Some(hint) = self.context.hint {
            self.scene.shapes.extend(layout.trail(hint.path(), HINT));
        }
        self.scene.shapes.extend(layout.trail(&plan, GUIDE));
        for square in bits::cells(squares::ALL) {
            self.scene.add(layout.number(square));
        }
        self.draw_pieces();
        if self.context.ui.can_move {
            self.mark_choices(&plan);
        }
        if let Some(hint) = self.context.hint {
            self.scene.add(layout.ring(hint.start(), 0.085, HINT));
            self.scene.add(Shape { ink: HINT, ..layout.dot(hint.end(), 0.2) });
        }
    }

    /// The path being entered, as it would be once the pointed square was pressed.
    fn plan(&self) -> Vec<u8> {
        let ui = self.context.ui;
        let pointed = ui.pointed.as_deref().filter(|_| ui.can_move);
        let Some(Ok(square)) = pointed.map(squares::read) else { return self.path.clone() };
        let mut plan = self.path.clone();
        match self.game.press(&mut plan, square) {
            Ok(Some(chosen)) => chosen.path().to_vec(),
            _ if plan.len() > self.path.len() => plan,
            _ => self.path.clone(),
        }
    }

    fn mark_last_move(&mut self) {
        let Some((_, last)) = self.context.last else { return };
        for &square in last.path() {
            let strength = if square == last.end() { 0.5 } else { 0.3 };
            self.scene.add(self.layout.tile(square, LAST_MOVE).faded(strength));
        }
        let origin = Shape::circle(self.layout.center(last.start()), 0.2, LAST_MOVE);
        self.scene.add(origin.outlined(0.035).faded(0.8));
        for square in bits::cells(last.captured) {
            self.scene.add(self.layout.cross(square, 0.2, LAST_MOVE).faded(0.8));
        }
    }

    fn draw_pieces(&mut self) {
        let arrival = self.context.last.map(|(_, last)| last.end());
        for square in bits::cells(squares::ALL).filter(|&square| Some(square) != arrival) {
            for shape in self.piece(&self.game.board, square) {
                self.add_carried(shape, square);
            }
        }
        if let Some((before, last)) = self.context.last {
            self.animate(&before.board, last);
        }
    }

    fn piece(&self, board: &Board, square: u8) -> Vec<Shape> {
        board.piece(square).map_or(Vec::new(), |piece| self.layout.piece(square, piece))
    }

    fn add_carried(&mut self, shape: Shape, square: u8) {
        self.scene.add(Shape { carried_by: Some(name(square)), ..shape });
    }

    /// The piece hops along its path, and each victim vanishes once it has been passed.
    fn animate(&mut self, before: &Board, last: Move) {
        let (layout, path, end) = (self.layout, last.path(), last.end());
        let hops = (path.len() - 1) as f32;
        let hop = HOP.min(LONGEST_MOTION / hops);
        let (home, mut places) = (layout.center(end), Vec::new());
        for leg in path.windows(2) {
            let passed = hop * (places.len() as f32 + 0.6);
            places.push(layout.center(leg[0]).shifted(-home.x, -home.y));
            let Some(victim) = jumped(leg[0], leg[1]) else { continue };
            for shape in self.piece(before, victim) {
                self.scene.add(shape.moving(Effect::Vanish, passed, HOP));
            }
        }

        let piece = Piece { side: before.to_move, is_king: before.is_king(last.start()) };
        for shape in layout.piece(end, piece) {
            self.add_carried(shape.moving(Effect::Hop(places.clone()), 0.0, hop * hops), end);
        }
        if before.crowns(last) {
            let crown = layout.crown(end, piece.side);
            self.add_carried(crown.moving(Effect::Grow, hop * hops, HOP), end);
        }
    }

    /// Rings the pieces that can move, or dots the squares that the one in hand can reach, and
    /// crosses out what would be captured.
    fn mark_choices(&mut self, plan: &[u8]) {
        let (layout, mut threatened) = (self.layout, victims(plan));
        if self.path.is_empty() {
            let width = if self.game.is_quiet() { 0.03 } else { 0.075 };
            for square in bits::cells(self.game.landings(&[])) {
                self.scene.add(layout.ring(square, width, GUIDE));
            }
        }
        for legal in self.game.legal_moves() {
            if legal.path().starts_with(plan) {
                let one_jump_further = legal.path().len().min(plan.len().max(1) + 1);
                threatened |= victims(&legal.path()[..one_jump_further]);
            }
        }
        for square in bits::cells(threatened) {
            self.scene.add(layout.cross(square, 0.26, CAPTURE));
        }

        let in_hand = if self.path.is_empty() { plan } else { &self.path };
        if !in_hand.is_empty() {
            for square in bits::cells(self.game.landings(in_hand) | self.game.landings(plan)) {
                self.scene.add(layout.dot(square, 0.14));
            }
        }
        if let [_, .., reached] = *plan {
            self.scene.add(layout.ghost(reached, self.game.board.to_move));
        }
        if let [_, .., reached] = self.path[..] {
            self.add_carried(layout.ghost(reached, self.game.board.to_move), reached);
            self.add_carried(layout.ring(reached, 0.05, GUIDE), reached);
        }
    }

    fn target(&self, square: u8) -> Target {
        let (game, can_move) = (self.game, self.context.ui.can_move);
        let is_forced = !game.is_quiet();
        let is_held = self.path.last() == Some(&square);
        let can_move = can_move && game.landings(&[square]) != 0;
        let landing_from =
            self.path.last().filter(|_| bits::contains(game.landings(&self.path), square));

        let mut label = format!("Square {}: ", name(square));
        label += &match game.board.piece(square) {
            Some(Piece { side, is_king }) => {
                format!("{} {}", side_name(side), if is_king { "king" } else { "man" })
            }
            None => "empty".into(),
        };
        if self.context.last.is_some_and(|(_, last)| last.end() == square) {
            label += ", last move";
        }
        label += &match landing_from.map(|&from| jumped(from, square)) {
            Some(Some(victim)) => format!(", jump here over {}", name(victim)),
            Some(None) => ", move here".into(),
            None if is_held => {
                format!(", selected, can go to {}", names(game.landings(&self.path), "or"))
            }
            None if can_move => {
                let verb = if is_forced { "jump" } else { "move" };
                format!(", can {verb} to {}", names(game.landings(&[square]), "or"))
            }
            None => String::new(),
        };

        // A piece that a forced jump holds back can be lifted too, to be told why it must stay.
        let is_held_back = can_move && is_forced && bits::contains(game.board.ours(), square);
        Target {
            name: name(square),
            label,
            area: self.layout.area(square),
            playable: can_move || is_held || landing_from.is_some(),
            draggable: can_move || is_held || is_held_back,
        }
    }
}
