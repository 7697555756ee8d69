//! The `croupier` program.

fn main() -> std::process::ExitCode {
    croupier::app::main()
}
