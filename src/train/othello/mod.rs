//! Othello's weights, by self-play. Each generation plays with the weights that were fitted to the
//! games before it. The first has only the hand-written evaluation.

mod fit;
mod sample;
mod self_play;

use std::io;

use super::Job;
use crate::contracts::Random;
use crate::games::othello::patterns::Weights;
use sample::Sample;
use self_play::Style;

const GAMES_PER_BATCH: usize = 1000;

/// How many batches each generation plays, and how. Weak weights deserve little time.
const GENERATIONS: [(usize, Style); 6] = [
    (10, Style { depth: 1, exact_from: 10 }),
    (15, Style { depth: 2, exact_from: 11 }),
    (20, Style { depth: 3, exact_from: 12 }),
    (40, Style { depth: 4, exact_from: 12 }),
    (60, Style { depth: 4, exact_from: 13 }),
    (80, Style { depth: 4, exact_from: 13 }),
];

/// A fit takes the games of this many generations. Older ones were played too badly.
const GENERATIONS_PER_FIT: usize = 3;

pub fn train(job: &Job) -> io::Result<()> {
    let mut file = Vec::new();
    let mut history = Vec::new();
    for generation in 0..GENERATIONS.len() {
        history.push(play(job, generation, Weights::read(&file).as_ref())?);
        // The first generation's labels are the poorest, so no later fit takes them.
        let oldest = (generation + 1).saturating_sub(GENERATIONS_PER_FIT).max(generation.min(1));
        file = job.step(&format!("weights-{generation}"), || {
            let progress = job.progress(&format!("Fit {}", generation + 1), fit::PASSES);
            fit::fit(history[oldest..].concat(), &progress)
        })?;
    }
    job.finish(&file)
}

fn play(job: &Job, generation: usize, weights: Option<&Weights>) -> io::Result<Vec<Sample>> {
    let (batches, style) = GENERATIONS[generation];
    let stage = format!("Generation {} of {}", generation + 1, GENERATIONS.len());
    let mut samples = Vec::new();
    for batch in job.progress(&stage, batches).wrap_iter(0..batches) {
        let bytes = job.step(&format!("games-{generation}-{batch}"), || {
            let random = &mut Random::new((generation << 16 | batch) as u64);
            let games = (0..GAMES_PER_BATCH).flat_map(|_| self_play::game(weights, style, random));
            games.flat_map(Sample::to_bytes).collect()
        })?;
        samples.extend(bytes.as_chunks().0.iter().map(Sample::from_bytes));
    }
    Ok(samples)
}

#[cfg(test)]
mod tests {
    use indicatif::ProgressBar;

    use super::*;
    use crate::games::othello::lines;
    use crate::games::othello::patterns::Node;
    use crate::portable_test;

    #[portable_test]
    fn weights_fitted_to_saved_games_explain_most_of_their_values() {
        let style = Style { depth: 1, exact_from: 8 };
        let random = &mut Random::new(0);
        let games = (0..20).flat_map(|_| self_play::game(None, style, random));
        let samples: Vec<_> = games.map(|it| Sample::from_bytes(&it.to_bytes())).collect();
        let weights = Weights::read(&fit::fit(samples.clone(), &ProgressBar::hidden())).unwrap();

        let (mut before, mut after) = (0, 0);
        for Sample { board, value } in samples {
            let moves = lines::moves_on_both([board, board.passed()]);
            before += value.abs();
            after += (value - weights.evaluate(&Node::new(board), moves)).abs();
        }
        assert!(2 * after < before, "{after} of {before}");
    }
}
