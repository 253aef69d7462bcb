//! The baseline of `./dev bench adjacency`: the plain subset table, as a command. For each position
//! on standard input it prints the final margin for the side to move.

#[path = "../src/games/adjacency/solver/plain.rs"]
mod plain;

fn main() -> std::io::Result<()> {
    for line in std::io::stdin().lines() {
        println!("{}", final_margin(&line?));
    }
    Ok(())
}

/// For an unfinished game with every neighbour captured, written as Boardlet writes it.
fn final_margin(position: &str) -> i32 {
    let (rows, mover) = position.split_once(' ').expect("a position ends with the side to move");
    let size = rows.split('/').count();
    let marks: Vec<char> = rows.replace('/', "").chars().collect();
    let cells = || 0..marks.len();
    let touch = |one: usize, other: usize| {
        (one / size).abs_diff(other / size) <= 1 && (one % size).abs_diff(other % size) <= 1
    };

    let reach = |cell| cells().filter(|&other| touch(cell, other)).map(|other| 1 << other).sum();
    let reaches: Vec<u64> = cells().filter(|&cell| marks[cell] == '_').map(reach).collect();
    let settled = cells().filter(|cell| reaches.iter().all(|reach| reach >> cell & 1 == 0));
    let lead: i32 = settled.map(|cell| if mover.contains(marks[cell]) { 1 } else { -1 }).sum();
    lead + plain::margins(&reaches).into_iter().max().expect("the game is unfinished")
}
