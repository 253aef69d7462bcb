//! Fits the weights to the samples by stochastic gradient descent. They begin at zero and move in
//! small steps, so one that is seldom seen stays small.

use std::array::from_fn;

use indicatif::ProgressBar;
use wide::f32x4;

use super::sample::Sample;
use crate::contracts::Random;
use crate::games::othello::evaluation::DISC;
use crate::games::othello::lines;
use crate::games::othello::patterns::{self, Node, STAGE_LENGTH, STAGES, STEPS_PER_DISC, shapes};

pub const PASSES: usize = 4;

/// How much of an error each weight takes up at first. It falls evenly to nothing.
const FIRST_RATE: f32 = 0.012;
/// In discs. A freak position teaches no more than this.
const LARGEST_ERROR: f32 = 20.0;
const STAGES_REACHED: f32 = 3.0;
const SHARE_IN_REVERSE: f32 = 0.5;

/// The contents of the weights' file.
pub fn fit(mut samples: Vec<Sample>, progress: &ProgressBar) -> Vec<u8> {
    let mut model = Model::new();
    let random = &mut Random::new(0);
    let steps = PASSES * samples.len();
    let mut steps_left = steps;
    for _ in progress.wrap_iter(0..PASSES) {
        random.shuffle(&mut samples);
        for &sample in &samples {
            model.learn(sample, FIRST_RATE * steps_left as f32 / steps as f32);
            steps_left -= 1;
        }
    }
    model.to_bytes()
}

struct Model {
    weight_of_entry: Vec<u32>,
    /// In discs, at each stage.
    weights: Vec<f32x4>,
}

impl Model {
    fn new() -> Self {
        let (weight_of_entry, count) = shapes::weight_of_each_entry();
        Self { weight_of_entry, weights: vec![f32x4::ZERO; count] }
    }

    fn weights_of(&self, node: &Node) -> [usize; shapes::GROUPS + 3] {
        let moves = lines::moves_on_both([node.board, node.board.passed()]);
        let groups = node.group_entries().map(|entry| entry as usize);
        let mut weights = [0; _];
        for (weight, entry) in weights.iter_mut().zip(groups.chain(node.count_entries(moves))) {
            *weight = self.weight_of_entry[entry] as usize;
        }
        weights
    }

    fn learn(&mut self, Sample { board, value }: Sample, rate: f32) {
        let (stage, past) = patterns::stage(board.empty().count_ones());
        let along = stage as f32 + past as f32 / STAGE_LENGTH as f32;
        let nearness = |reach: f32| -> [f32; STAGES] {
            from_fn(|stage| (1.0 - (stage as f32 - along).abs() / reach).max(0.0))
        };

        let node = Node::new(board);
        let own = self.weights_of(&node);
        let sums = own.iter().fold(f32x4::ZERO, |sum, &weight| sum + self.weights[weight]);
        let estimate: f32 = (sums * f32x4::new(nearness(1.0))).to_array().iter().sum();
        let error = (value as f32 / DISC as f32 - estimate).clamp(-LARGEST_ERROR, LARGEST_ERROR);

        // A lesson also holds in part at nearby stages, and in reverse with the colours swapped.
        let step = f32x4::new(nearness(STAGES_REACHED)) * (rate * error);
        for weight in own {
            self.weights[weight] += step;
        }
        let reverse = step * SHARE_IN_REVERSE;
        for &weight in &self.weights_of(&node.passed())[..shapes::GROUPS] {
            self.weights[weight] -= reverse;
        }
    }

    fn to_bytes(&self) -> Vec<u8> {
        let byte = |discs: f32| (discs * STEPS_PER_DISC as f32).round() as i8 as u8;
        let at = |stage| self.weights.iter().map(move |weight| byte(weight.to_array()[stage]));
        (0..STAGES).flat_map(at).collect()
    }
}
