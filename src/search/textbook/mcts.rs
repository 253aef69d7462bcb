//! Monte Carlo tree search. It needs no evaluation, only the rules: it plays many games at random,
//! and grows a tree towards the moves that win them.

use crate::contracts::{Advice, Budget, Random, Side, TwoPlayer, message};

struct Node<Move> {
    /// The moves that have no node yet.
    untried: Vec<Move>,
    children: Vec<(Move, Node<Move>)>,
    playouts: u32,
    /// For the side that moved here: 1 for each win and a half for each draw.
    points: f32,
}

/// The move that was tried most in `playouts` games; `None` once the game is over.
pub fn monte_carlo<Game: TwoPlayer>(
    position: &Game,
    playouts: u32,
    budget: &mut Budget,
    random: &mut Random,
) -> Option<Advice<Game::Move>> {
    let mut root = Node::new(position, random);
    while root.playouts < playouts && root.explore(position, budget, random).is_some() {}
    let most_tried = root.children.iter().max_by_key(|(_, child)| child.playouts);
    let choice = most_tried.map(|(choice, _)| choice).or(root.untried.first())?;
    Some(Advice { choice: *choice, reason: message!("reason-playouts") })
}

impl<Move: Copy> Node<Move> {
    fn new<Game: TwoPlayer<Move = Move>>(position: &Game, random: &mut Random) -> Self {
        let mut untried = position.legal_moves();
        random.shuffle(&mut untried);
        Self { untried, children: Vec::new(), playouts: 0, points: 0.0 }
    }

    /// Plays one game from here, and returns who won it. `None` if the budget runs out.
    fn explore<Game: TwoPlayer<Move = Move>>(
        &mut self,
        position: &Game,
        budget: &mut Budget,
        random: &mut Random,
    ) -> Option<Option<Side>> {
        // Expand: each visit adds one node.
        if self.playouts > 0
            && let Some(choice) = self.untried.pop()
        {
            self.children.push((choice, Self::new(&position.after(choice), random)));
        }
        // Select the best child, or simulate if there is none yet.
        let winner = match self.select_child() {
            Some((choice, child)) => child.explore(&position.after(*choice), budget, random)?,
            None => play_at_random(position.clone(), budget, random)?,
        };
        // Back up the result.
        self.playouts += 1;
        self.points += match winner {
            None => 0.5,
            Some(side) if side == position.to_move() => 0.0,
            Some(_) => 1.0,
        };
        Some(winner)
    }

    /// UCB1: the share of points, plus a bonus for having been tried little.
    fn select_child(&mut self) -> Option<&mut (Move, Self)> {
        let exploration = 2.0 * (self.playouts as f32).ln();
        let ucb1 = |child: &Self| match child.playouts as f32 {
            0.0 => f32::INFINITY,
            tries => child.points / tries + (exploration / tries).sqrt(),
        };
        self.children.iter_mut().max_by(|(_, one), (_, other)| ucb1(one).total_cmp(&ucb1(other)))
    }
}

fn play_at_random<Game: TwoPlayer>(
    mut position: Game,
    budget: &mut Budget,
    random: &mut Random,
) -> Option<Option<Side>> {
    loop {
        budget.spend()?;
        match random.pick(&position.legal_moves()) {
            Some(&choice) => position = position.after(choice),
            None => return Some(position.outcome()?.verdict.winner()),
        }
    }
}
