//! What every translation of a message has to keep. The catalogs' tests use it too.

use std::collections::BTreeSet;

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement, VariantKey};

/// Each language has its own.
const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

#[derive(Default, PartialEq)]
pub struct Shape<'a> {
    pub arguments: BTreeSet<&'a str>,
    /// Those of its variants, apart from plurals.
    keys: BTreeSet<&'a str>,
}

impl<'a> Shape<'a> {
    pub fn of(pattern: &Pattern<&'a str>) -> Self {
        let mut shape = Self::default();
        shape.add(pattern);
        shape
    }

    fn add(&mut self, pattern: &Pattern<&'a str>) {
        for element in &pattern.elements {
            let (inline, variants) = match element {
                PatternElement::TextElement { .. } => continue,
                PatternElement::Placeable { expression } => match expression {
                    Expression::Inline(inline) => (inline, &[][..]),
                    Expression::Select { selector, variants } => (selector, &variants[..]),
                },
            };
            if let InlineExpression::VariableReference { id } = inline {
                self.arguments.insert(id.name);
            }
            for variant in variants {
                self.add(&variant.value);
                if let VariantKey::Identifier { name } = variant.key {
                    self.keys.extend((!PLURALS.contains(&name)).then_some(name));
                }
            }
        }
    }
}
