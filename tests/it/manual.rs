//! The manual says what the program offers.

use std::fs;
use std::path::{Path, PathBuf};

use crate::harness::*;

const BEGIN: &str = "cargo test manual -->\n";
const END: &str = "<!-- end of the written part -->";
const MESSAGE_COMMAND: u8 = 3;

fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn options(command: &Value) -> &[Value] {
    command["options"].as_array().map_or(&[], Vec::as_slice)
}

/// A row for the command, or for each of its subcommands, with a row for each option below it.
fn rows(parent: &str, command: &Value) -> String {
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    if command["type"] == MESSAGE_COMMAND {
        let name = text(&command["name"]);
        return format!("| `{name}` | | **Under Apps in the menu of any message** |\n");
    }
    let name = format!("{parent}{}", text(&command["name"]));
    let is_subcommand = |option: &Value| option["type"] == 1 || option["type"] == 2;
    if options(command).iter().any(is_subcommand) {
        return options(command)
            .iter()
            .map(|inner| rows(&format!("{name} "), inner))
            .collect();
    }
    let option_row = |option: &Value| {
        let name = if option["required"] == true {
            text(&option["name"])
        } else {
            format!("[{}]", text(&option["name"]))
        };
        let choices: Vec<_> = option["choices"]
            .as_array()
            .into_iter()
            .flatten()
            .map(|choice| format!("`{}`", text(&choice["name"])))
            .collect();
        let choices = if choices.is_empty() {
            String::new()
        } else {
            format!(": {}", choices.join(", "))
        };
        format!(
            "| | `{name}` | {}{choices} |\n",
            text(&option["description"])
                .replace('*', "\\*")
                .replace('|', "\\|")
        )
    };
    format!(
        "| `{name}` | | **{}** |\n{}",
        text(&command["description"]),
        options(command).iter().map(option_row).collect::<String>()
    )
}

#[tokio::test]
async fn the_reference_lists_the_registered_commands() {
    let world = World::start().await;
    let rows: String = world
        .discord
        .commands()
        .iter()
        .map(|command| rows("/", command))
        .collect();
    world.end().await;

    let page = fs::read_to_string(repository("docs/commands.md"))
        .unwrap()
        .replace("\r\n", "\n");
    let (before, after) = (
        page.split_once(BEGIN).unwrap().0,
        page.split_once(END).unwrap().1,
    );
    let wanted = format!(
        "{before}{BEGIN}\n| Command | Option | Meaning |\n|---|---|---|\n{rows}\n{END}{after}"
    );
    if std::env::var_os("UPDATE_MANUAL").is_some() {
        fs::write(repository("docs/commands.md"), &wanted).unwrap();
    }
    assert!(
        page == wanted,
        "docs/commands.md was out of date; UPDATE_MANUAL=1 rewrites it"
    );
}

#[tokio::test]
async fn the_reference_lists_the_terminals_commands() {
    let page = fs::read_to_string(repository("docs/commands.md")).unwrap();
    for parent in ["", "wheel ", "uno "] {
        let help = Program::new().run(&format!("{parent}--help")).await.stdout;
        let listed = help
            .split_once("Commands:\n")
            .unwrap()
            .1
            .lines()
            .map_while(|line| line.split_whitespace().next());
        for name in listed.filter(|&name| name != "help") {
            assert_contains(&page, &format!("`croupier {parent}{name}"));
        }
    }
}

#[test]
fn links_between_pages_lead_somewhere() {
    let pages = fs::read_dir(repository("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .chain([repository("README.md")]);
    for page in pages.filter(|path| path.extension().is_some_and(|extension| extension == "md")) {
        for rest in fs::read_to_string(&page).unwrap().split("](").skip(1) {
            let target = rest.split([')', '#']).next().unwrap();
            assert!(
                target.contains("://") || page.parent().unwrap().join(target).exists(),
                "{} links to {target}",
                page.display()
            );
        }
    }
}
