//! Messages and forms written out whole, for snapshots.

use std::fmt::Write;

use super::checks::PADDING;
use super::{ANN, BO, CY, DI, GAMES, GENERAL, GUILD, Id, Message, THREAD, VIP, Value};

const KNOWN_IDS: [(Id, &str); 9] = [
    (ANN, "ann"),
    (BO, "bo"),
    (CY, "cy"),
    (DI, "di"),
    (GUILD, "server"),
    (GENERAL, "general"),
    (GAMES, "games"),
    (THREAD, "thread"),
    (VIP, "vip"),
];

/// What differs from run to run, and what stands for it.
const ALWAYS_MASKED: [(&str, &str); 6] = [
    (r"[0-9a-f]{64}", "[hash]"),
    (r"\b\d{17,20}\b", "[id]"),
    (r"\b[0-9a-f]{12}\b", "[short hash]"),
    (r"№ [0-9a-f]{10}", "№ [tag]"),
    (r"<t:\d+:", "<t:[time]:"),
    (r"\d{4}-\d\d-\d\d at [\d:]+", "[time]"),
];

/// A walk through one feature: each screen under a caption.
#[derive(Default)]
pub struct Screens(String);

impl Screens {
    pub fn add(&mut self, caption: &str, message: &Message) {
        let audience = message.private_to.map_or("public", |_| "private");
        self.line(format!("\n=== {caption} ({audience})"));
        for member in &message.pinged {
            self.line(format!("pings: {member}"));
        }
        self.part("text", &message.content);
        message.embeds.iter().for_each(|embed| self.embed(embed));
        for file in &message.attachments {
            let alt_text = file.description.as_deref().unwrap_or("no alt text");
            self.line(format!("file: {} ({alt_text})", file.filename));
        }
        self.rows(&message.components);
    }

    pub fn add_form(&mut self, caption: &str, form: &Value) {
        self.line(format!("\n=== {caption} (form)"));
        self.line(format!(
            "{} {}",
            text(&form["title"]),
            text(&form["custom_id"])
        ));
        self.rows(items(&form["components"]));
    }

    /// Compares the walk with its snapshot. `masks` are patterns for what chance decides in it.
    #[track_caller]
    pub fn assert_snapshot(self, name: &str, masks: &[(&str, &str)]) {
        let name_id = |walk: String, (id, name): &(Id, &str)| walk.replace(&id.to_string(), name);
        let walk = KNOWN_IDS.iter().fold(self.0, name_id);
        let mut settings = insta::Settings::clone_current();
        settings.set_filters(ALWAYS_MASKED.iter().chain(masks).copied());
        settings.set_snapshot_path("../screens/snapshots");
        settings.set_prepend_module_to_snapshot(false);
        settings.set_omit_expression(true);
        settings.bind(|| insta::assert_snapshot!(name, walk.trim_start()));
    }

    /// Checks that this walk in the pseudo-locale shows all that the `english` one does, uncut.
    #[track_caller]
    pub fn assert_fits_like(&self, english: &Self) {
        let screens =
            |walk: &Self| Vec::from_iter(walk.0.split("\n=== ").skip(1).map(str::to_owned));
        assert_eq!(screens(self).len(), screens(english).len());
        for (longer, english) in screens(self).iter().zip(screens(english)) {
            assert!(longer.contains(PADDING), "not from the catalog:\n{longer}");
            assert_eq!(
                longer.matches('…').count(),
                english.matches('…').count(),
                "cut:\n{longer}"
            );
            // Longer labels may take more rows.
            let lines = |screen: &str| screen.lines().filter(|&it| it != "row:").count();
            assert_eq!(lines(longer), lines(&english), "{longer}");
        }
    }

    fn line(&mut self, line: String) {
        writeln!(self.0, "{}", line.trim_end()).unwrap();
    }

    fn part(&mut self, name: &str, words: &str) {
        if !words.is_empty() {
            self.line(format!("{name}:"));
            words.lines().for_each(|it| self.line(format!("  {it}")));
        }
    }

    fn embed(&mut self, embed: &Value) {
        let color = embed["color"].as_u64().unwrap_or_default();
        self.line(format!("embed #{color:06x}: {}", text(&embed["title"])));
        self.part("body", text(&embed["description"]));
        for field in items(&embed["fields"]) {
            let name = format!("field {}", text(&field["name"]));
            self.part(&name, text(&field["value"]));
        }
        let picture = text(&embed["image"]["url"]).rsplit('/').next();
        self.part("picture", picture.unwrap_or_default());
        self.part("footer", text(&embed["footer"]["text"]));
    }

    fn rows(&mut self, rows: &[Value]) {
        for row in rows {
            self.line("row:".into());
            for control in items(&row["components"]) {
                self.control(control);
            }
        }
    }

    fn control(&mut self, control: &Value) {
        let (id, label) = (text(&control["custom_id"]), text(&control["label"]));
        let placeholder = text(&control["placeholder"]);
        let number = |key, usual| control[key].as_u64().unwrap_or(usual) as usize;
        let flag = |key, word| if control[key] == true { word } else { "" };
        self.line(match number("type", 0) {
            2 => format!(
                "  [{}{label}] {}{} {id}",
                text(&control["emoji"]["name"]),
                ["", "blue", "grey", "green", "red", "link"][number("style", 0)],
                flag("disabled", " disabled"),
            ),
            4 => format!(
                "  {} {id} “{label}”, up to {}{}, hint {placeholder:?}, value {:?}",
                ["", "line", "box"][number("style", 0)],
                number("max_length", 4000),
                if control["required"] == false {
                    ", optional"
                } else {
                    ""
                },
                text(&control["value"]),
            ),
            kind => format!(
                "  menu of {} “{placeholder}”, {} to {} {id}",
                ["", "", "", "texts", "", "members", "roles", "", "channels"][kind],
                number("min_values", 1),
                number("max_values", 1),
            ),
        });
        for option in items(&control["options"]) {
            let mark = if option["default"] == true { 'x' } else { ' ' };
            let [label, value, meaning] =
                ["label", "value", "description"].map(|it| text(&option[it]));
            self.line(format!("    ({mark}) {label} = {value}  {meaning}"));
        }
        if let kinds @ [_, ..] = items(&control["channel_types"]) {
            self.line(format!("    kinds {}", Value::from(kinds)));
        }
        for chosen in items(&control["default_values"]) {
            let id = chosen["id"].to_string().replace('"', "");
            self.line(format!("    (x) {} {id}", text(&chosen["type"])));
        }
    }
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}
