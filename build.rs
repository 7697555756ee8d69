//! Tells the compiler two things that it cannot see in the source.

fn main() {
    // The migrations are embedded in the program, so a new one must rebuild it.
    println!("cargo::rerun-if-changed=migrations");
    // Postgres's prebuilt archives are named by target.
    let target = std::env::var("TARGET").expect("cargo names the target");
    println!("cargo::rustc-env=TARGET={target}");
}
