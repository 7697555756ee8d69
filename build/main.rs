//! Tells the compiler what it cannot see in the source.

mod catalog;

use std::path::Path;
use std::{env, fs};

fn main() {
    // The migrations are embedded in the program, so a new one must rebuild it.
    println!("cargo::rerun-if-changed=migrations");
    // Postgres's prebuilt archives are named by target.
    let target = env::var("TARGET").expect("cargo names the target");
    println!("cargo::rustc-env=TARGET={target}");

    println!("cargo::rerun-if-changed=locales");
    let out = env::var_os("OUT_DIR").expect("cargo names a folder");
    let code = catalog::code(Path::new("locales"));
    fs::write(Path::new(&out).join("catalog.rs"), code).expect("that folder can be written");
}
