//! The `croupier` program.

// Parsing a click builds thousands of small values, on which glibc's allocator spent a fifth of
// the bot's time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    croupier::app::main()
}
