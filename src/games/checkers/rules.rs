use super::board::Board;
use super::history::History;
use super::moves::Move;
use super::{fen, notation, pdn};
use crate::contracts::{
    Export, GameInfo, Options, Outcome, Random, Result, Rules, Side, Transcripts, Verdict,
};

pub const OPENING: &str = "B:W21-32:B1-12";

#[derive(Clone, Copy, Debug)]
pub struct Checkers {
    pub(crate) board: Board,
    pub(crate) history: History,
    /// Lets the engine tell a quick win from a slow one.
    pub(super) moves_played: u16,
}

impl Checkers {
    pub(crate) fn from_board(board: Board) -> Self {
        Self { board, history: History::FRESH, moves_played: 0 }
    }

    pub(crate) fn from_fen(text: &str) -> Result<Self> {
        fen::read(text).map(Self::from_board)
    }
}

impl Rules for Checkers {
    type Move = Move;

    const INFO: &'static GameInfo = &super::INFO;

    fn opening(_: &Options, _: &mut Random) -> Result<String> {
        Ok(OPENING.into())
    }

    fn begin(_: &Options, start: &str) -> Result<Self> {
        Self::from_fen(start)
    }

    fn notation(&self) -> String {
        fen::write(&self.board)
    }

    fn to_move(&self) -> Side {
        self.board.to_move
    }

    /// A move that leaves no reply wins, even if it is the last before a draw.
    fn outcome(&self) -> Option<Outcome> {
        if self.board.can_move() {
            self.history.is_draw().then_some(Outcome::by_rules(Verdict::Draw))
        } else {
            Some(Outcome::by_rules(Verdict::win_for(self.to_move().opponent())))
        }
    }

    fn read_move(&self, text: &str) -> Result<Move> {
        self.only_meaning(&notation::read_path(text)?)
    }

    fn write_move(&self, legal: Move) -> String {
        legal.name()
    }

    fn after(&self, legal: Move) -> Self {
        let mut history = History::FRESH;
        if legal.captured == 0 && self.board.is_king(legal.start()) {
            history = self.history;
            history.add(legal);
        }
        Self { board: self.board.after(legal), history, moves_played: self.moves_played + 1 }
    }

    fn split_moves(line: &str) -> Vec<String> {
        pdn::split_moves(line)
    }

    fn read_games(text: &str) -> Transcripts<'_> {
        pdn::read_games(text)
    }

    fn exports(&self, moves: &[String], outcome: Option<Outcome>) -> Vec<Export> {
        let play = |game: Self, text: &String| game.read_move(text).map(|legal| game.after(legal));
        let last = moves.iter().try_fold(*self, play).unwrap_or(*self);
        vec![
            Export { format: "PDN", text: pdn::write(&self.board, moves, outcome) },
            Export { format: "FEN", text: last.notation() },
        ]
    }
}
