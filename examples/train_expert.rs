//! Trains the two-player networks of Uno's `expert` by self-play, and rewrites their weights.

use std::{fs, io, path::Path};

use croupier::engine::uno::expert;

const GAMES: u32 = 4_000_000;
const SEED: u64 = 1;
const WEIGHTS: &str = "src/engine/uno/expert/heads_up/weights.bin";

fn main() -> io::Result<()> {
    println!("Playing {GAMES} games, which takes a few minutes.");
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(WEIGHTS);
    fs::write(path, expert::train(GAMES, SEED))?;
    println!("Wrote {WEIGHTS}.");
    Ok(())
}
