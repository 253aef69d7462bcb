use std::collections::BTreeMap;

use crate::rows;
use crate::support::output;

fn standard_codes() -> Vec<String> {
    let is_code = |code: &String| code.bytes().all(|digit| (b'1'..=b'6').contains(&digit));
    (1111..=6666).map(|number| number.to_string()).filter(is_code).collect()
}

/// Has `move` play against every secret at once, with `replay` marking. Counts each one's guesses.
fn guesses_needed(secrets: &[String], options: &[&str]) -> Vec<usize> {
    let mut running: Vec<_> =
        secrets.iter().map(|secret| (format!("{secret}:"), "start".to_owned())).collect();
    let mut needed = Vec::new();
    for round in 1..=10 {
        // Games that look alike get the same guess, so each position is asked for once.
        let mut guesses: BTreeMap<_, _> =
            running.iter().map(|(_, position)| (position.clone(), "")).collect();
        let positions: String = guesses.keys().map(|position| format!("{position}\n")).collect();
        let answers = output(&[&["move", "mastermind"], options].concat(), positions);
        guesses.values_mut().zip(answers.lines()).for_each(|(guess, answer)| *guess = answer);

        let games: String = running
            .iter()
            .map(|(game, position)| format!("{game} {}\n", guesses[position]))
            .collect();
        let replayed = output(&[&["replay", "mastermind", "--json"], options].concat(), &games);
        running.clear();
        for (game, state) in games.lines().zip(replayed.lines()) {
            let state: serde_json::Value = serde_json::from_str(state).unwrap();
            if state["result"] == "solved" {
                needed.push(round);
            } else {
                running.push((game.into(), state["position"].as_str().unwrap().into()));
            }
        }
        if running.is_empty() {
            return needed;
        }
    }
    panic!("{} is not solved", running[0].0);
}

#[test]
fn every_pair_of_codes_is_marked_as_counted() {
    let codes = standard_codes();
    let mut games = String::new();
    for secret in &codes {
        // The secret itself would end a game early, so it is guessed last.
        let mut guesses: Vec<_> = codes.iter().filter(|&code| code != secret).cloned().collect();
        guesses.push(secret.clone());
        games.extend(guesses.chunks(10).map(|chunk| format!("{secret}: {}\n", chunk.join(" "))));
    }
    let mut counts = BTreeMap::new();
    for state in output(&["replay", "mastermind", "--json"], games).lines() {
        // Parsing all of so many states would take longer than replaying them.
        let (_, rest) = state.split_once(r#""position":""#).unwrap();
        for clue in rest.split_once('"').unwrap().0.split(' ') {
            *counts.entry(clue.split_once('=').unwrap().1.to_owned()).or_insert(0) += 1;
        }
    }
    let known = rows("mastermind/feedback-counts.tsv").into_iter();
    let known = known.map(|row| (format!("{},{}", row[0], row[1]), row[2].parse().unwrap()));
    assert_eq!(counts, known.filter(|&(_, count)| count > 0).collect());
}

#[test]
fn move_finds_every_standard_secret_in_five_guesses_and_as_soon_as_can_be() {
    let needed = guesses_needed(&standard_codes(), &[]);
    let total: usize = needed.iter().sum();
    println!("{total} guesses for {} secrets", needed.len());
    assert_eq!((needed.len(), needed.iter().max()), (1296, Some(&5)));
    assert_eq!(total, 5626);
}

#[test]
fn move_finds_the_largest_secrets() {
    for repeats in ["true", "false"] {
        let options = ["--pegs", "6", "--colors", "9", "--repeats", repeats];
        let generate = ["generate", "mastermind", "--count", "200", "--seed", "large"];
        let secrets = output(&[&generate[..], &options].concat(), "");
        let secrets: Vec<_> = secrets.lines().map(str::to_owned).collect();
        let needed = guesses_needed(&secrets, &options);
        let (total, most) = (needed.iter().sum::<usize>(), needed.iter().max().unwrap());
        println!("repeats {repeats}: {total} guesses for 200 secrets, {most} at most");
        assert_eq!(needed.len(), 200);
    }
}
