//! The whole bot under load, on loopback. `cargo bench --bench bot -- NAME` runs one part.
//!
//! It prints figures, and asserts only that the work was really done.

mod raffle;
mod rig;

#[tokio::main]
async fn main() {
    let wanted: Vec<_> = std::env::args()
        .skip(1)
        .filter(|argument| !argument.starts_with('-'))
        .collect();
    let runs = |name: &str| wanted.is_empty() || wanted.iter().any(|part| name.starts_with(part));
    if runs("raffle-entering") {
        raffle::entering().await;
    }
    if runs("raffle-drawing") {
        raffle::drawing().await;
    }
    if runs("raffle-waiting") {
        raffle::waiting().await;
    }
}
