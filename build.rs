//! The migrations are embedded in the program, so a new one must rebuild it.

fn main() {
    println!("cargo::rerun-if-changed=migrations");
}
