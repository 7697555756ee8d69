//! Embeds the Fluent catalogs, and makes a struct of each English message with a field for each of
//! its arguments. A wrong id, a missing argument and a message that is never used then show when
//! the program is compiled.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Pattern, PatternElement};

use crate::shape::Shape;
use crate::sorted_entries;

const ENGLISH: &str = "en-US";
/// Messages that are looked up by a name from elsewhere, and take no argument.
const LOOKED_UP: [&str; 5] = ["command-", "choice-", "permission-", "game-", "typed-time-"];
/// Messages that are needed in every language at once. They are embedded ready to use, since
/// parsing each catalog for them would cost megabytes.
const PLAIN: [&str; 7] = [
    "command-",
    "choice-",
    "language-name",
    "typed-half",
    "typed-all",
    "typed-numbers",
    "typed-time-",
];

pub fn code(locales: &Path) -> String {
    let (mut sources, mut structs) = (String::new(), String::new());
    for folder in sorted_entries(locales) {
        let tag = folder.file_name().unwrap_or_default().to_string_lossy();
        let read = |file: &PathBuf| fs::read_to_string(file).expect("a catalog is UTF-8") + "\n";
        let is_a_catalog = |file: &&PathBuf| file.extension().is_some_and(|it| it == "ftl");
        let source: String = sorted_entries(&folder)
            .iter()
            .filter(is_a_catalog)
            .map(read)
            .collect();
        let catalog = fluent_syntax::parser::parse(&*source).unwrap_or_else(|(_, errors)| {
            let near = errors[0].slice.clone().map(|range| &source[range]);
            panic!("locales/{tag}: {}, in {near:?}", errors[0])
        });
        let mut plain = BTreeMap::new();
        for entry in &catalog.body {
            let Entry::Message(message) = entry else {
                continue;
            };
            let (id, Some(pattern)) = (message.id.name, &message.value) else {
                continue;
            };
            if PLAIN.iter().any(|it| id.starts_with(it)) {
                let [PatternElement::TextElement { value }] = pattern.elements[..] else {
                    panic!("locales/{tag}: {id} has to be one line of plain text");
                };
                plain.insert(id, value);
            }
            if tag == ENGLISH && !LOOKED_UP.iter().any(|it| id.starts_with(it)) {
                structs += &struct_for(id, pattern);
            }
        }
        let plain = Vec::from_iter(plain);
        sources += &format!("Source {{ tag: {tag:?}, text: {source:?}, plain: &{plain:?} }},");
    }
    format!("pub(super) static SOURCES: &[Source] = &[{sources}];\n{structs}")
}

fn struct_for(id: &str, pattern: &Pattern<&str>) -> String {
    let (name, arguments) = (id.replace('-', "_"), Shape::of(pattern).arguments);
    let each = |write: fn(&str) -> String| String::from_iter(arguments.iter().copied().map(write));
    let fields = each(|it| format!("pub {it}: Argument,"));
    let pairs = each(|it| format!("({it:?}, self.{it}),"));
    format!(
        "pub struct {name} {{ {fields} }}
         impl Message for {name} {{
             const ID: &str = {id:?};
             fn arguments(self) -> Vec<(&'static str, Argument)> {{ vec![{pairs}] }}
         }}\n"
    )
}
