//! A multi-jump is planned, then played: while it is entered the piece stays where it is and a
//! ghost goes ahead, so the hops are seen once, when the move is complete.

use super::board::{Board, Piece};
use super::drawing::{CAPTURE, GUIDE, HINT, LAST_MOVE, Layout};
use super::history::MOST_IDLE_MOVES;
use super::input::drafted_path;
use super::moves::{Move, jumped};
use super::rules::Checkers;
use super::side_name;
use super::squares::{self, any_of, name, number};

use crate::contracts::{
    Effect, Input, Message, Narration, Result, Scene, SceneContext, Shape, Sound, Target,
    TwoPlayer, UiState, View, message,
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
        let jumps = legal.captured.count_ones();
        let mut victims = Vec::new();
        let mut legs = Vec::new();
        for leg in legal.path().windows(2) {
            if let Some(over) = jumped(leg[0], leg[1]).map(number) {
                victims.push(over);
                legs.push(message!("checkers-played-jump", over, to = number(leg[1])));
            }
        }
        Narration {
            text: message!(
                "checkers-played",
                side = side_name(self.board.to_move),
                from = number(legal.start()),
                to = number(legal.end()),
                jumps,
                over = Message::and(victims),
                crowns = self.board.crowns(legal)
            ),
            // The text only counts the pieces of a long jump.
            detail: (jumps > 2).then(|| Message::sentences(legs)),
            sound: if jumps == 0 { Sound::Move } else { Sound::Capture },
        }
    }

    fn remark(&self, ui: &UiState) -> Option<Message> {
        let moves = (MOST_IDLE_MOVES - self.history.idle_moves).div_ceil(2);
        let path = drafted_path(&ui.draft);
        if !self.board.can_move() {
            let side = side_name(self.board.to_move);
            Some(message!("checkers-lost", side, has_pieces = self.board.ours() != 0))
        } else if self.history.is_third_repetition() {
            Some(message!("checkers-repetition"))
        } else if moves > 0
            && let Some(&reached) = path.last()
        {
            Some(message!(
                "checkers-next-landing",
                has_jumped = path.len() > 1,
                square = number(reached),
                squares = any_of(self.landings(&path))
            ))
        } else if moves > 0 && self.board.jumpers() != 0 {
            Some(message!("checkers-jump-forced"))
        } else {
            (moves <= DRAW_WARNING).then(|| message!("checkers-idle-draw", moves))
        }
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
        let layout = self.layout;
        let plan = self.plan();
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
        let pointed = if ui.can_move { ui.pointed.as_deref() } else { None };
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
        let layout = self.layout;
        let path = last.path();
        let end = last.end();
        let hops = (path.len() - 1) as f32;
        let hop = HOP.min(LONGEST_MOTION / hops);
        let home = layout.center(end);
        let mut places = Vec::new();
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
        let layout = self.layout;
        let mut threatened = victims(plan);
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
        let game = self.game;
        let is_our_turn = self.context.ui.can_move;
        let is_forced = !game.is_quiet();
        let is_held = self.path.last() == Some(&square);
        let can_move = is_our_turn && game.landings(&[square]) != 0;
        let is_landing = bits::contains(game.landings(&self.path), square);
        let landing_from = if is_landing { self.path.last() } else { None };

        let mut contents = vec![match game.board.piece(square) {
            Some(Piece { side, is_king }) => {
                message!("checkers-cell-piece", side = side_name(side), is_king)
            }
            None => message!("contents-empty"),
        }];
        if self.context.last.is_some_and(|(_, last)| last.end() == square) {
            contents.push(message!("contents-last-move"));
        }
        let can_go = |state: &str, path: &[u8]| {
            message!("checkers-cell-can-move", state, squares = any_of(game.landings(path)))
        };
        contents.extend(match landing_from.map(|&from| jumped(from, square)) {
            Some(Some(victim)) => {
                Some(message!("checkers-cell-jump-here", square = number(victim)))
            }
            Some(None) => Some(message!("checkers-cell-move-here")),
            None if is_held => Some(can_go("selected", &self.path)),
            None if can_move => Some(can_go(if is_forced { "jump" } else { "step" }, &[square])),
            None => None,
        });

        // A piece that a forced jump holds back can be lifted too, to be told why it must stay.
        let is_held_back = is_our_turn && is_forced && bits::contains(game.board.ours(), square);
        Target {
            name: name(square),
            label: message!(
                "checkers-cell",
                square = number(square),
                contents = Message::commas(contents)
            ),
            area: self.layout.area(square),
            playable: can_move || is_held || landing_from.is_some(),
            draggable: can_move || is_held || is_held_back,
        }
    }
}
