//! The whole bot under load, on loopback. `cargo bench --bench bot -- NAME` runs the parts whose
//! names start so. It prints figures, and asserts only that the work was really done.

mod crowd;
mod mines;
mod raffle;
mod rig;
mod uno;

use futures_util::FutureExt;

// The stand-in shares the machine with the bot, so it should take as little of it as it can.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let wanted: Vec<_> = std::env::args()
        .skip(1)
        .filter(|argument| !argument.starts_with('-'))
        .collect();
    let parts = [
        ("mines-rate", mines::rate().boxed_local()),
        ("mines-delay", mines::delay().boxed_local()),
        ("mines-overload", mines::overload().boxed_local()),
        ("mines-memory", mines::memory().boxed_local()),
        ("mines-growth", mines::growth().boxed_local()),
        ("raffle-entering", raffle::entering().boxed_local()),
        ("raffle-drawing", raffle::drawing().boxed_local()),
        ("raffle-waiting", raffle::waiting().boxed_local()),
        ("uno-few", uno::tables(20, true).boxed_local()),
        ("uno-many", uno::tables(300, true).boxed_local()),
        ("uno-old-few", uno::tables(20, false).boxed_local()),
        ("uno-old-many", uno::tables(300, false).boxed_local()),
    ];
    for (name, part) in parts {
        if wanted.is_empty() || wanted.iter().any(|start| name.starts_with(start)) {
            part.await;
        }
    }
}
