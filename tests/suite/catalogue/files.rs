//! What the Fluent files say, read apart from the program.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};

use crate::support::{files, project};

#[derive(Default)]
pub struct Message {
    pub file: String,
    /// The variables that it prints.
    pub printed: BTreeSet<String>,
    /// The variables that choose a variant, each with the words that it tells apart.
    pub choices: BTreeMap<String, BTreeSet<String>>,
    /// The messages that it includes.
    pub included: BTreeSet<String>,
    /// The variables that it reads whichever variants are chosen.
    pub always_read: BTreeSet<String>,
    /// Whether it has nothing in braces, or is empty.
    pub is_plain: bool,
}

pub type Catalogue = BTreeMap<String, Message>;

/// Which of these a number has depends on the language.
const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

impl Message {
    /// Whether it has `{ $name -> *[any] … }`, which says that it does without that value.
    pub fn leaves_out(&self, name: &str) -> bool {
        self.choices.get(name).is_some_and(|words| words.iter().eq(["any"]))
    }

    pub fn variables(&self) -> BTreeSet<&str> {
        self.printed.iter().chain(self.choices.keys()).map(String::as_str).collect()
    }

    fn note_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.note_expression(expression);
            }
        }
    }

    fn note_expression(&mut self, expression: &Expression<&str>) {
        let (selector, variants) = match expression {
            Expression::Inline(inline) => return self.note_inline(inline),
            Expression::Select { selector, variants } => (selector, variants),
        };
        if let InlineExpression::VariableReference { id } = selector {
            let words = variants.iter().filter_map(|variant| match variant.key {
                VariantKey::Identifier { name } if !PLURALS.contains(&name) => Some(name.to_owned()),
                _ => None,
            });
            self.choices.entry(id.name.into()).or_default().extend(words);
        }
        variants.iter().for_each(|variant| self.note_pattern(&variant.value));
    }

    fn note_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => drop(self.printed.insert(id.name.into())),
            InlineExpression::MessageReference { id, .. } => drop(self.included.insert(id.name.into())),
            InlineExpression::Placeable { expression } => self.note_expression(expression),
            InlineExpression::FunctionReference { id, arguments } => {
                assert_eq!(id.name, "CAPITAL", "{} calls an unknown function", self.file);
                arguments.positional.iter().for_each(|argument| self.note_inline(argument));
            }
            _ => {}
        }
    }
}

fn variable(element: &PatternElement<&str>) -> Option<String> {
    let PatternElement::Placeable { expression } = element else { return None };
    let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
    if let InlineExpression::VariableReference { id } = inline { Some(id.name.into()) } else { None }
}

/// The messages of each language. A fault of syntax and an id that stands twice fail the test.
pub fn catalogues() -> BTreeMap<String, Catalogue> {
    let mut catalogues = BTreeMap::<String, Catalogue>::new();
    for (name, content) in files(&project("templates/lang")) {
        let (lang, file) = name.split_once('/').unwrap();
        let text = String::from_utf8(content).unwrap_or_else(|_| panic!("templates/lang/{name} is not in UTF-8"));
        let resource = fluent_syntax::parser::parse(text.as_str()).unwrap_or_else(|(_, faults)| {
            panic!("templates/lang/{name}:{}: {}", text[..faults[0].pos.start].lines().count(), faults[0])
        });
        for entry in &resource.body {
            let Entry::Message(entry) = entry else { continue };
            let (id, pattern) = (entry.id.name, entry.value.as_ref().unwrap());
            let is_plain = match &pattern.elements[..] {
                [PatternElement::Placeable { expression: Expression::Inline(inline) }] => {
                    *inline == InlineExpression::StringLiteral { value: "" }
                }
                elements => elements.len() == 1 && matches!(elements[0], PatternElement::TextElement { .. }),
            };
            let mut message = Message { file: file.into(), is_plain, ..Message::default() };
            message.note_pattern(pattern);
            message.always_read = pattern.elements.iter().filter_map(variable).collect();
            let earlier = catalogues.entry(lang.into()).or_default().insert(id.into(), message);
            assert!(earlier.is_none(), "templates/lang/{lang} has `{id}` twice");
        }
    }
    catalogues
}
