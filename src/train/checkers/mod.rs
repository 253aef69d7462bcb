//! Teaches the checkers networks. The one for endings of a few kings learns from exact tables. The
//! others start from the count of material: in each round the engine plays itself, and they are
//! then fitted to what its recent games showed.

mod king_endings;
mod king_sets;
mod model;
mod sample;
mod self_play;
mod starts;
#[cfg(test)]
mod tests;

use std::io;

use super::Job;
use crate::contracts::Random;
use crate::games::checkers::network::{self, FEW_KINGS, PHASES};
use king_endings::{ENDINGS, KingEndings};
use model::Model;
use sample::Sample;

const ROUNDS: usize = 40;
const SAMPLES_IN_A_ROUND: usize = 130_000;

pub fn train(job: &Job) -> io::Result<()> {
    let random = &mut Random::new(0);
    let mut models: [Model; PHASES] = std::array::from_fn(|_| Model::untrained(random));
    let king_samples = learn_king_endings(job, &mut models[FEW_KINGS])?;

    let progress = job.progress("Rounds of self-play", ROUNDS);
    let mut recent = Vec::new();
    for round in 0..ROUNDS {
        let chance = |stage: usize| Random::new((stage as u64) << 32 | round as u64);
        let played = job.step(&format!("games-{round}"), || {
            // The better the networks, the more a longer search has to tell them.
            let nodes = 150 + 8 * round as u64;
            sample::write(&self_play::play(
                &file(&models),
                nodes,
                SAMPLES_IN_A_ROUND,
                &mut chance(PHASES),
            ))
        })?;
        recent.extend(sample::read(&played));
        // Early games are soon outgrown, and later ones stay worth learning from for longer.
        recent.drain(..recent.len() - SAMPLES_IN_A_ROUND * (1 + round / 2));

        for (phase, model) in models.iter_mut().enumerate().filter(|&(phase, _)| phase != FEW_KINGS)
        {
            let fitted = job.step(&format!("model-{round}-{phase}"), || {
                let is_in_phase = |sample: &Sample| network::phase(&sample.board) == phase;
                let samples: Vec<_> = recent.iter().copied().filter(is_in_phase).collect();
                let draws =
                    if round + 1 < ROUNDS { 5 * SAMPLES_IN_A_ROUND } else { 8 * samples.len() };
                model.fit(&samples, draws, f32::INFINITY, &mut chance(phase));
                model.to_bytes()
            })?;
            *model = Model::from_bytes(&fitted);
        }
        progress.inc(1);
    }
    progress.finish();

    // Shots that any search would see cause the largest errors. Discounting them leaves the network
    // free to measure the long, quiet wins, and those are where the engine needs it.
    let polished = job.step("model-kings-polished", || {
        models[FEW_KINGS].fit(&king_samples, 60_000_000, 0.015, &mut Random::new(3));
        models[FEW_KINGS].to_bytes()
    })?;
    models[FEW_KINGS] = Model::from_bytes(&polished);
    job.finish(&file(&models))
}

/// Returns what the model has learned from.
fn learn_king_endings(job: &Job, model: &mut Model) -> io::Result<Vec<Sample>> {
    let progress = job.progress("Endings of kings", ENDINGS.len() + 1);
    let samples = job.step("kings", || {
        let mut endings = KingEndings::default();
        for ending in ENDINGS {
            endings.solve(ending);
            progress.inc(1);
        }
        sample::write(&endings.samples(5_000_000, &mut Random::new(1)))
    })?;
    let samples = sample::read(&samples);
    let fitted = job.step("model-kings", || {
        model.fit(&samples, 45_000_000, f32::INFINITY, &mut Random::new(2));
        model.to_bytes()
    })?;
    *model = Model::from_bytes(&fitted);
    progress.finish();
    Ok(samples)
}

fn file(models: &[Model]) -> Vec<u8> {
    models.iter().flat_map(Model::weights).collect()
}
