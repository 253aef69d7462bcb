use super::rules::TicTacToe;
use crate::contracts::{Budget, Rules, Solution, TwoPlayer};
use crate::search::analysis::{Analysis, Proof, Scale};

impl Analysis for TicTacToe {
    const SCALE: Scale = Scale::Result { clear_lead: 400 };

    fn prove(&self, _: &mut Budget) -> Option<Solution<u8>> {
        self.solve().ok()
    }

    /// A value of 1 does not say how soon, so each game is played out.
    fn prove_moves(&self, moves: &[u8], _: &mut Budget) -> Vec<Option<Proof>> {
        let proof = |&cell: &u8| {
            let mut game = self.after(cell);
            let mut length = 1_u32;
            let value = -game.solve().ok()?.value;
            while let Some(best) = game.solve().ok()?.best {
                game = game.after(best);
                length += 1;
            }
            Some(Proof { value, moves: Some(length.div_ceil(2)) })
        };
        moves.iter().map(proof).collect()
    }
}
