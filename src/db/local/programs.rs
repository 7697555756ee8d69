//! Finding Postgres's programs.

use std::{
    cmp::Reverse,
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use super::folder::Folder;
use crate::db::Error;

/// Where packages put one folder per version, and how its name starts.
const USUAL_PLACES: [(&str, &str); 7] = [
    ("/usr/lib/postgresql", ""),
    ("/usr", "pgsql-"),
    ("/usr/libexec", "postgresql"),
    ("/opt/homebrew/opt", "postgresql"),
    ("/usr/local/opt", "postgresql"),
    ("/Applications/Postgres.app/Contents/Versions", ""),
    (r"C:\Program Files\PostgreSQL", ""),
];

/// A folder with the programs of one Postgres.
#[derive(Debug)]
pub struct Programs(pub PathBuf);

impl Programs {
    /// The version that made the folder's data, or any if there is none yet.
    pub fn for_folder(folder: &Folder) -> Result<Self, Error> {
        let wanted = folder.version()?;
        if let Some(programs) = candidates().find(|programs| programs.suit(wanted)) {
            return Ok(programs);
        }
        #[cfg(feature = "download-postgres")]
        if wanted.is_none_or(|major| major == super::download::MAJOR) {
            return super::download::programs().map(Self);
        }
        Err(wanted.map_or(Error::NotInstalled, Error::VersionNotInstalled))
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.join(name).with_extension(env::consts::EXE_EXTENSION)
    }

    fn suit(&self, wanted: Option<u32>) -> bool {
        self.path("initdb").is_file()
            && output(&self.path("postgres"), "--version")
                .and_then(|banner| first_number(&banner))
                .is_some_and(|major| wanted.is_none_or(|wanted| wanted == major))
    }
}

fn candidates() -> impl Iterator<Item = Programs> {
    let on_path: Vec<_> = env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
    let configured = std::iter::once_with(|| output(Path::new("pg_config"), "--bindir"));
    on_path
        .into_iter()
        .chain(configured.flatten().map(PathBuf::from))
        .chain(USUAL_PLACES.into_iter().flat_map(newest_first))
        .filter(|folder| folder.is_absolute())
        .map(Programs)
}

fn newest_first((parent, prefix): (&str, &str)) -> Vec<PathBuf> {
    let entries = fs::read_dir(parent).into_iter().flatten().flatten();
    let mut names: Vec<_> = entries
        .filter_map(|entry| entry.file_name().into_string().ok())
        .filter(|name| name.starts_with(prefix))
        .collect();
    names.sort_by_key(|name| Reverse(first_number(name)));
    let homes = names.iter().map(|name| Path::new(parent).join(name));
    homes.flat_map(|home| [home.join("bin"), home]).collect()
}

fn output(program: &Path, argument: &str) -> Option<String> {
    let output = Command::new(program).arg(argument).output().ok()?;
    let text = String::from_utf8(output.stdout).ok()?;
    output.status.success().then(|| text.trim().to_owned())
}

fn first_number(text: &str) -> Option<u32> {
    text.split(|c: char| !c.is_ascii_digit())
        .find_map(|digits| digits.parse().ok())
}

#[test]
fn the_major_version_is_the_first_number() {
    assert_eq!(
        first_number("postgres (PostgreSQL) 15.8 (Debian 15.8-0+deb12u1)"),
        Some(15)
    );
    assert_eq!(first_number("postgres (PostgreSQL) 18beta1"), Some(18));
    assert_eq!(first_number("postgresql@17"), Some(17));
    assert_eq!(first_number("latest"), None);
}
