//! Embeds the Fluent catalogs, and makes a struct of each English message with a field for each of
//! its arguments. A wrong id, a missing argument and a message that is never used then show when
//! the program is compiled.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use crate::sorted_entries;

const ENGLISH: &str = "en-US";
/// Messages that are looked up by a name from elsewhere, and take no argument.
const LOOKED_UP: [&str; 4] = ["command-", "choice-", "permission-", "game-"];
/// Discord gets these in every language at start-up, when parsing each catalog would cost megabytes.
const REGISTERED: [&str; 2] = ["command-", "choice-"];

pub fn code(locales: &Path) -> String {
    let [mut sources, mut registered, mut structs] = [const { String::new() }; 3];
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
        sources += &format!("({tag:?}, {source:?}),");
        for entry in &catalog.body {
            let Entry::Message(message) = entry else {
                continue;
            };
            let (id, Some(pattern)) = (message.id.name, &message.value) else {
                continue;
            };
            if REGISTERED.iter().any(|it| id.starts_with(it)) {
                let [PatternElement::TextElement { value }] = pattern.elements[..] else {
                    panic!("locales/{tag}: {id} has to be one line of plain text");
                };
                registered += &format!("({tag:?}, {id:?}, {value:?}),");
            }
            if tag == ENGLISH && !LOOKED_UP.iter().any(|it| id.starts_with(it)) {
                structs += &struct_for(id, pattern);
            }
        }
    }
    format!(
        "pub const SOURCES: &[(&str, &str)] = &[{sources}];
         pub static REGISTERED: &[(&str, &str, &str)] = &[{registered}];
         {structs}"
    )
}

fn struct_for(id: &str, pattern: &Pattern<&str>) -> String {
    let (name, mut arguments) = (id.replace('-', "_"), BTreeSet::new());
    collect(pattern, &mut arguments);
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

fn collect<'a>(pattern: &Pattern<&'a str>, arguments: &mut BTreeSet<&'a str>) {
    for element in &pattern.elements {
        let (inline, variants) = match element {
            PatternElement::TextElement { .. } => continue,
            PatternElement::Placeable { expression } => match expression {
                Expression::Inline(inline) => (inline, &[][..]),
                Expression::Select { selector, variants } => (selector, &variants[..]),
            },
        };
        if let InlineExpression::VariableReference { id } = inline {
            arguments.insert(id.name);
        }
        variants.iter().for_each(|it| collect(&it.value, arguments));
    }
}
