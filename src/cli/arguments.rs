//! The commands and their flags. Game options come from the registry.

use std::path::PathBuf;

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgMatches, Args, FromArgMatches, Parser, Subcommand, value_parser};

use super::Failure;
use super::contestant::Contestant;
use crate::game::OptionKind;
use crate::games::{self, GAMES};
use crate::play::{Player, Setup};

const DEFAULT_MILLIS: u64 = 1500;

/// Board games in the terminal: play them, replay them, solve them.
#[derive(Parser)]
#[command(name = "boardlet", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

pub fn parse() -> Command {
    Arguments::parse().command
}

#[derive(Subcommand)]
pub enum Command {
    /// Play a game, typed or piped. At any prompt: undo, redo, hint, resign, quit or help
    Play(Play),
    /// Ask for ten different integers, and print them
    UniqueIntegers,
    /// Replay each game in a file, and print its last board
    Replay(Replay),
    /// Print the exact value and a best move of each position, or each Sudoku's solution
    Solve(Source),
    /// Print each legal move's value in each position, best first, as a line of JSON
    #[command(alias = "analyse")]
    Analyze(Analyze),
    /// Answer each position on standard input with a move
    Move(Answer),
    /// Solve each Sudoku step by step, as a line of JSON
    Explain(Source),
    /// Print the starts of new puzzles
    Generate(Generate),
    /// Count the legal move sequences of one length
    Perft(Perft),
    /// Let two computer players meet, in pairs of games with sides swapped
    Match(Match),
}

#[derive(Args)]
pub struct Play {
    #[command(flatten)]
    pub game: GameArguments,
    /// Who moves first: human, random, computer:1 to computer:6, greedy, minimax:DEPTH,
    /// alphabeta:DEPTH, mcts:PLAYOUTS or exec:COMMAND
    #[arg(long, value_name = "PLAYER", default_value = "human")]
    pub first: Contestant,
    /// Who moves second
    #[arg(long, value_name = "PLAYER", default_value = "human")]
    pub second: Contestant,
    /// Show the score after each board, even when input is piped
    #[arg(long)]
    pub score: bool,
    #[command(flatten)]
    pub clock: Clock,
}

#[derive(Args)]
pub struct Source {
    #[command(flatten)]
    pub game: GameArguments,
    /// Standard input if left out
    pub file: Option<PathBuf>,
}

#[derive(Args)]
pub struct Analyze {
    #[command(flatten)]
    pub source: Source,
    /// The longest to spend on a position
    #[arg(long, value_name = "N", default_value_t = DEFAULT_MILLIS)]
    pub millis: u64,
}

#[derive(Args)]
pub struct Replay {
    #[command(flatten)]
    pub source: Source,
    /// Print each game's state as a line of JSON
    #[arg(long)]
    pub json: bool,
    /// Print each game as a record, or in a format that the game writes
    #[arg(long, value_name = "FORMAT", conflicts_with = "json")]
    pub export: Option<String>,
}

#[derive(Args)]
pub struct Answer {
    #[command(flatten)]
    pub game: GameArguments,
    /// Who answers: any player that `play` takes but human
    #[arg(long, default_value = "computer:6", value_parser = automatic_player)]
    pub player: Contestant,
    #[command(flatten)]
    pub clock: Clock,
}

#[derive(Args)]
pub struct Generate {
    #[command(flatten)]
    pub game: GameArguments,
    /// How many
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..))]
    pub count: u32,
}

#[derive(Args)]
pub struct Perft {
    #[command(flatten)]
    pub game: GameArguments,
    /// How many moves long each sequence is
    #[arg(value_parser = value_parser!(u32).range(..=200))]
    pub depth: u32,
}

#[derive(Args)]
pub struct Match {
    #[command(flatten)]
    pub game: GameArguments,
    /// The player whose results are reported: any that `play` takes but human
    #[arg(long, value_name = "PLAYER", value_parser = automatic_player)]
    pub first: Contestant,
    /// Its opponent
    #[arg(long, value_name = "PLAYER", value_parser = automatic_player)]
    pub second: Contestant,
    /// How many games; an even number
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = even_count)]
    pub games: u32,
    /// Games to begin from, used in turn, one for each pair
    #[arg(long, value_name = "FILE")]
    pub openings: Option<PathBuf>,
    /// Begin each pair with this many random moves; --seed repeats them
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub opening_moves: u16,
    /// Add each game's record to this file
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub clock: Clock,
}

#[derive(Args)]
pub struct Clock {
    /// The longest that the computer may think about a move
    #[arg(long, value_name = "N", default_value_t = DEFAULT_MILLIS)]
    pub millis: u64,
    /// How many milliseconds over that an exec: player may go before it forfeits
    #[arg(long, value_name = "N", default_value_t = 1000)]
    pub grace: u64,
}

fn automatic_player(text: &str) -> Result<Contestant, String> {
    match text.parse() {
        Ok(Contestant::BuiltIn(Player::Human)) => {
            Err("A person plays with `boardlet play`; name a computer player here.".into())
        }
        parsed => parsed,
    }
}

fn even_count(text: &str) -> Result<u32, &'static str> {
    let count = text.parse().ok().filter(|count: &u32| *count > 0 && count.is_multiple_of(2));
    count.ok_or("Games are played in pairs, so this must be an even number, 2 or more.")
}

#[derive(Args)]
pub struct GameArguments {
    /// Which game
    #[arg(ignore_case = true, value_parser = PossibleValuesParser::new(GAMES.iter().map(|game| game.info.id)))]
    game: String,
    /// The position to begin from
    #[arg(long, value_name = "POSITION", allow_hyphen_values = true)]
    start: Option<String>,
    /// Moves already played
    #[arg(long)]
    moves: Option<String>,
    /// Any text; the same seed gives the same game
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    seed: Option<String>,
    #[command(flatten)]
    options: GameOptions,
}

impl GameArguments {
    /// For a command that has no game in progress, and so no use for a start or moves.
    pub fn setup_for(&self, command: &str) -> Result<Setup, Failure> {
        if self.start.is_some() || self.moves.is_some() {
            return Err(Failure::Usage(format!("{command} takes no --start or --moves.")));
        }
        self.setup()
    }

    pub fn two_player_setup(&self, command: &str) -> Result<Setup, Failure> {
        let setup = self.setup()?;
        let info = setup.game.info;
        if info.is_puzzle() {
            return Err(Failure::Usage(format!(
                "{command} takes games of two players, and {} is a puzzle.",
                info.title
            )));
        }
        Ok(setup)
    }

    pub fn setup(&self) -> Result<Setup, Failure> {
        let given: Vec<_> =
            self.options.0.iter().map(|(name, value)| (*name, value.as_str())).collect();
        let options = games::find(&self.game)?.read_options(&given);
        let options = options.map_err(|error| Failure::Usage(error.to_string()))?;
        Ok(Setup::read(&|name| match name {
            "game" => Some(self.game.clone()),
            "start" => self.start.clone(),
            "moves" => self.moves.clone(),
            "seed" => self.seed.clone(),
            option => options.get(option).map(str::to_owned),
        })?)
    }
}

/// One flag for each option of any game.
struct GameOptions(Vec<(&'static str, String)>);

impl GameOptions {
    /// Each option's name, and what it accepts in each game that has it.
    fn flags() -> Vec<(&'static str, String)> {
        let mut flags: Vec<(&str, String)> = Vec::new();
        for info in GAMES.iter().map(|game| game.info) {
            for spec in info.options {
                let help = format!("{}: {}", info.title, spec.accepts());
                match flags.iter_mut().find(|(name, _)| *name == spec.name) {
                    Some((_, so_far)) => *so_far += &format!(". {help}"),
                    None => flags.push((spec.name, help)),
                }
            }
        }
        flags
    }
}

/// A switch is on when bare.
fn is_switch(name: &str) -> bool {
    let mut specs = GAMES.iter().flat_map(|game| game.info.options);
    specs.any(|spec| spec.name == name && matches!(spec.kind, OptionKind::Switch))
}

impl Args for GameOptions {
    fn augment_args(command: clap::Command) -> clap::Command {
        command.args(Self::flags().into_iter().map(|(name, help)| {
            let flag = Arg::new(name).long(name).value_name("VALUE").allow_negative_numbers(true);
            let flag = if is_switch(name) {
                flag.num_args(0..=1).default_missing_value("true")
            } else {
                flag
            };
            flag.help(help).help_heading("Game options")
        }))
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for GameOptions {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = |(name, _)| Some((name, matches.get_one::<String>(name)?.clone()));
        Ok(Self(Self::flags().into_iter().filter_map(given).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}
