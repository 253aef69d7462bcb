use super::*;
use crate::contracts::{Level, Rules, Side, TwoPlayer, Verdict};
use crate::games::checkers::Checkers;
use crate::games::checkers::network::Networks;
use crate::search;

#[test]
fn the_engine_reads_from_the_file_what_the_model_has_learned() {
    let random = &mut Random::new(1);
    let mut models: [Model; PHASES] = std::array::from_fn(|_| Model::untrained(random));
    let samples = sample::read(&sample::write(&self_play::play(&file(&models), 50, 500, random)));
    let squared_error = |model: &Model| -> f32 {
        let output = |board| model.estimate(board) / network::OUTPUT_SCALE as f32;
        samples
            .iter()
            .map(|sample| (sample::squash(output(&sample.board)) - sample.value).powi(2))
            .sum()
    };
    for model in &mut models {
        let before = squared_error(model);
        model.fit(&samples, 20_000, 1.0, random);
        assert!(squared_error(model) < 0.9 * before);
    }
    let mut networks = Networks::read(&file(&models)).unwrap();
    for Sample { board, .. } in &samples {
        let exact = models[network::phase(board)].estimate(board);
        assert!((networks.estimate(board) as f32 - exact).abs() < 4.0, "{board:?}");
    }
}

#[test]
fn three_kings_beat_the_best_defence_of_two() {
    let mut endings = KingEndings::default();
    for ending in ENDINGS.into_iter().take_while(|&[more, _]| more <= 3) {
        endings.solve(ending);
    }
    let (random, level) = (&mut Random::new(0), Level { nodes: 20_000, ..Checkers::LEVELS[5] });
    for has_history in [true, false] {
        let is_long_win = |board: &_| matches!(endings.length(board), 59 | 61 | 63 | 65 | 67);
        let mut boards = std::iter::repeat_with(|| starts::scattered([3, 2], 4, random));
        let mut game = Checkers::from_board(boards.find(is_long_win).unwrap());
        while game.outcome().is_none() {
            game = if game.to_move() == Side::First {
                let asked = if has_history { game } else { Checkers::from_board(game.board) };
                game.after(search::choose(&asked, &level, &|| false, random).unwrap().choice)
            } else {
                let replies = game.legal_moves().into_iter().map(|legal| game.after(legal));
                let longest = replies.max_by_key(|next| endings.length(&next.board)).unwrap();
                assert_eq!(endings.length(&longest.board) + 1, endings.length(&game.board));
                longest
            };
        }
        assert_eq!(game.outcome().unwrap().verdict, Verdict::First, "{}", game.notation());
    }
}
