//! Counts the ways to satisfy all the numbers, without listing them.
//!
//! It decides the unknown cells beside numbers one at a time. All that matters to the cells ahead
//! is how many mines are placed, and how many each half-decided number still misses. Ways that
//! agree on that merge into one node, so a frontier of any length has few nodes for each cell.

use super::logic::{Clue, Logic};
use crate::game::Budget;

/// Bounds the time to some milliseconds, and the memory to 16 MB.
const MOST_NODES: usize = 500_000;
const NOWHERE: u32 = u32::MAX;

/// The mines placed, in the low bits; above them, a slot for what each number still misses.
type State = u128;
const COUNT_BITS: usize = 16;
const SLOT_BITS: usize = 4;
const SLOTS: usize = (State::BITS as usize - COUNT_BITS) / SLOT_BITS;

#[derive(Clone, Copy)]
struct Node {
    state: State,
    ways: f64,
    /// Where it leads if the next cell is safe, and if that is a mine.
    next: [u32; 2],
}

pub struct Sweep {
    /// The cells beside numbers, in the order in which they were decided.
    pub cells: Vec<usize>,
    /// A layer of nodes before each cell, and one after the last. Each is ordered by state.
    nodes: Vec<Node>,
    layer_starts: Vec<usize>,
}

/// What deciding a cell means to one number beside it.
struct Touch {
    shift: usize,
    /// Its cells that are undecided after this one.
    room: usize,
}

impl Sweep {
    /// `None` if the numbers are too entangled, or the budget runs out.
    pub fn new(logic: &Logic, budget: &mut Budget) -> Option<Self> {
        let root = Node { state: 0, ways: 1.0, next: [NOWHERE; 2] };
        let mut sweep = Self { cells: Vec::new(), nodes: vec![root], layer_starts: vec![0] };
        let mut is_decided = vec![false; logic.grid.size()];
        // The half-decided numbers, each with only its undecided cells.
        let mut slots: [Option<Clue>; SLOTS] = [None; SLOTS];
        let mut unvisited = logic.grid.cells();
        loop {
            // Finishing the number that is nearest to done keeps few of them half decided.
            let nearest = slots.iter().flatten().min_by_key(|clue| clue.unknown.len());
            let next = nearest.and_then(|clue| clue.unknown.into_iter().next()).or_else(|| {
                unvisited.find_map(|cell| {
                    logic.clue(cell)?.unknown.into_iter().find(|&other| !is_decided[other])
                })
            });
            let Some(cell) = next else { return Some(sweep) };
            is_decided[cell] = true;

            let mut newly_missing: State = 0;
            for clue in logic.grid.around(cell).into_iter().filter_map(|other| logic.clue(other)) {
                if !slots.iter().flatten().any(|begun| begun.cell == clue.cell) {
                    let free = slots.iter().position(Option::is_none)?;
                    slots[free] = Some(clue);
                    newly_missing += (clue.missing as State) << shift(free);
                }
            }
            sweep.decide(cell, newly_missing, &touch(&mut slots, cell), budget)?;
        }
    }

    /// Adds a layer. Each choice adds a constant to the states, so they stay in order, and the
    /// two choices need only be merged.
    fn decide(
        &mut self,
        cell: usize,
        newly_missing: State,
        touches: &[Touch],
        budget: &mut Budget,
    ) -> Option<()> {
        let (start, end) = (self.layer_starts[self.cells.len()], self.nodes.len());
        self.cells.push(cell);
        self.layer_starts.push(end);
        let mut cursors = [start; 2];
        loop {
            let [if_safe, if_mine] = [0, 1].map(|mine| {
                while cursors[mine] < end {
                    let state = self.nodes[cursors[mine]].state + newly_missing;
                    if let Some(state) = advance(state, mine, touches) {
                        return state;
                    }
                    cursors[mine] += 1;
                }
                State::MAX
            });
            let (state, mut ways) = (if_safe.min(if_mine), 0.0);
            if state == State::MAX {
                return Some(());
            }
            budget.spend().filter(|()| self.nodes.len() < MOST_NODES)?;
            for (mine, reached) in [if_safe, if_mine].into_iter().enumerate() {
                if reached == state {
                    self.nodes[cursors[mine]].next[mine] = self.nodes.len() as u32;
                    ways += self.nodes[cursors[mine]].ways;
                    cursors[mine] += 1;
                }
            }
            self.nodes.push(Node { state, ways, next: [NOWHERE; 2] });
        }
    }

    /// The numbers of mines that the cells can hold between them, from the fewest up.
    pub fn totals(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.nodes[self.layer_starts[self.cells.len()]..].iter().map(|node| node.state as usize)
    }

    /// Weighs each way by its total of mines. Gives the weight of all the ways, and for each cell
    /// the share of that in which it is a mine.
    pub fn weigh(&self, weight: &dyn Fn(usize) -> f64) -> (f64, Vec<f64>) {
        let mut end = self.layer_starts[self.cells.len()];
        let mut ahead = vec![0.0; self.nodes.len()];
        for (place, total) in (end..).zip(self.totals()) {
            ahead[place] = weight(total);
        }
        let mut shares = vec![0.0; self.cells.len()];
        for (share, &start) in shares.iter_mut().zip(&self.layer_starts).rev() {
            let (mut safe, mut mined) = (0.0, 0.0);
            for place in start..end {
                let Node { ways, next, .. } = self.nodes[place];
                let beyond = |next: u32| ahead.get(next as usize).copied().unwrap_or(0.0);
                let (if_safe, if_mine) = (beyond(next[0]), beyond(next[1]));
                ahead[place] = if_safe + if_mine;
                safe += ways * if_safe;
                mined += ways * if_mine;
            }
            (*share, end) = (mined / (safe + mined), start);
        }
        (ahead[0], shares)
    }
}

fn shift(slot: usize) -> usize {
    COUNT_BITS + SLOT_BITS * slot
}

/// Takes a cell out of the numbers beside it, and frees the slots of those that are then done.
fn touch(slots: &mut [Option<Clue>], cell: usize) -> Vec<Touch> {
    let mut touches = Vec::new();
    for (place, slot) in slots.iter_mut().enumerate() {
        if let Some(clue) = slot.filter(|clue| clue.unknown.contains(cell)) {
            let unknown = clue.unknown.only(&|other| other != cell);
            touches.push(Touch { shift: shift(place), room: unknown.len() });
            *slot = (!unknown.is_empty()).then_some(Clue { unknown, ..clue });
        }
    }
    touches
}

/// The state after a cell gets 0 or 1 mines, if the numbers beside it can still be satisfied.
fn advance(mut state: State, mine: usize, touches: &[Touch]) -> Option<State> {
    for touch in touches {
        let missing = (state >> touch.shift) as usize % (1 << SLOT_BITS);
        missing.checked_sub(mine).filter(|&left| left <= touch.room)?;
        state -= (mine as State) << touch.shift;
    }
    Some(state + mine as State)
}
