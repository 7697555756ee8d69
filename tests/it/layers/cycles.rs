//! No files or folders that lie side by side use each other in a circle.

use std::collections::{BTreeSet, HashMap};

use super::source::{files, paths_after, source};

type Path = Vec<String>;

fn module_of(file: &str) -> Path {
    let parts = file
        .split('/')
        .filter(|it| !["mod", "lib", "main"].contains(it));
    parts.map(String::from).collect()
}

/// `path`, as written in `module`, from the crate's root.
fn absolute(module: &Path, path: &str) -> Path {
    let mut found = module.clone();
    for part in path.split("::").filter(|it| !["", "self"].contains(it)) {
        match part {
            "crate" => found.clear(),
            "super" => drop(found.pop()),
            _ => found.push(part.into()),
        }
    }
    found
}

/// Which neighbor uses which. An item that a folder passes on counts for the file that has it.
fn uses(files: &[(String, String)]) -> BTreeSet<(Path, Path)> {
    let modules = HashMap::<_, _>::from_iter(files.iter().map(|(it, code)| (module_of(it), code)));
    let mut passed_on = HashMap::new();
    for (module, code) in &modules {
        for item in paths_after("use ", code)
            .iter()
            .map(|it| absolute(module, it))
        {
            let child = item
                .get(..=module.len())
                .filter(|it| it.starts_with(module));
            if child.is_some_and(|it| modules.contains_key(it)) {
                passed_on.insert(absolute(module, item.last().unwrap()), item);
            }
        }
    }
    let mut uses = BTreeSet::new();
    for (user, code) in &modules {
        for start in ["crate::", "super::"] {
            for path in paths_after(start, code) {
                let path = absolute(user, &format!("{start}{path}"));
                let shared = user.iter().zip(&path).take_while(|(a, b)| a == b).count();
                let (Some(from), Some(named)) = (user.get(..=shared), path.get(..=shared)) else {
                    continue;
                };
                let item = passed_on
                    .get(named)
                    .filter(|_| !modules.contains_key(named));
                let to = item.map_or(named, |it| &it[..=shared]);
                if from != to && modules.contains_key(to) {
                    uses.insert((from.to_vec(), to.to_vec()));
                }
            }
        }
    }
    uses
}

fn in_circles(files: &[(String, String)]) -> Vec<String> {
    let mut left = uses(files);
    loop {
        let before = left.clone();
        let (users, used): (BTreeSet<_>, BTreeSet<_>) = before.iter().map(|(a, b)| (a, b)).unzip();
        left.retain(|(from, to)| used.contains(from) && users.contains(to));
        if left.len() == before.len() {
            let told =
                |(from, to): (Path, Path)| format!("{} uses {}", from.join("/"), to.join("/"));
            return left.into_iter().map(told).collect();
        }
    }
}

#[test]
fn no_neighbors_use_each_other_in_a_circle() {
    assert_eq!(in_circles(&files(source())), [""; 0]);
}

#[test]
fn a_circle_is_noticed_however_it_is_written() {
    for way_back in [
        "use super::super::{other, a::{self, A}};",
        "crate::top::a::f()",
        "use crate::top::PassedOn;",
    ] {
        let files = [
            ("top/mod", "pub use self::a::{A, PassedOn};"),
            ("top/a", "use super::{b::B, leaf};"),
            ("top/b/mod", ""),
            ("top/b/inner", way_back),
            ("top/leaf", ""),
        ];
        let found = in_circles(&files.map(|(name, code)| (name.into(), code.into())));
        assert_eq!(
            found,
            ["top/a uses top/b", "top/b uses top/a"],
            "{way_back}"
        );
    }
}
