//! Tells the compiler what it cannot see in the source.

mod catalog;
mod shape;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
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
    let write = |name, code: String| {
        fs::write(Path::new(&out).join(name), code).expect("that folder can be written");
    };
    write("catalog.rs", code);

    println!("cargo::rerun-if-changed=docs/verify");
    let embed = |file: PathBuf| {
        let text = fs::read_to_string(&file).expect("the page's files are UTF-8");
        format!("({:?}, {text:?}),", file.file_name().unwrap_or_default())
    };
    let files = sorted_entries(Path::new("docs/verify"))
        .into_iter()
        .map(embed);
    write(
        "verifying_page.rs",
        format!("&[{}]", String::from_iter(files)),
    );
}

fn sorted_entries(folder: &Path) -> BTreeSet<PathBuf> {
    let entries = fs::read_dir(folder).unwrap_or_else(|cause| panic!("{folder:?}: {cause}"));
    entries.flatten().map(|entry| entry.path()).collect()
}
