//! The fields of the form. A field exists because its entry was asked for, so a hidden one can have no fault.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::typed;
use crate::error::Error;
use crate::lang::{Lang, Message, message};
use crate::named::Named;
use crate::studio::faults;

/// What the fields hold, as it was typed, by their ids.
pub type Entries = BTreeMap<String, String>;

/// What a list of the form offers.
pub trait Choice: Named + Copy + PartialEq + 'static {
    /// The name of its field.
    const FIELD: &'static str;
    const EACH: &'static [Self];
}

/// Declares a [`Choice`], whose field has the name after `in`.
macro_rules! choice {
    ($(#[$attribute:meta])* $name:ident in $field:literal { $($variant:ident = $text:literal,)+ }) => {
        crate::named::named_enum! { $(#[$attribute])* pub enum $name { $($variant = $text,)+ } }

        impl super::sheet::Choice for $name {
            const FIELD: &'static str = $field;
            const EACH: &'static [Self] = &[$(Self::$variant),+];
        }
    };
}

pub(super) use choice;

crate::named::named_enum! {
    /// The parts of the form, from the top.
    pub enum Group {
        Table = "table",
        Moves = "moves",
        Ending = "ending",
        Question = "question",
        Words = "words",
        Notation = "notation",
        Class = "class",
    }
}

crate::named::named_enum! {
    pub enum Kind {
        Number = "number",
        Text = "text",
        Wide = "wide",
        Code = "code",
        Prose = "prose",
        Select = "select",
        Button = "button",
        Note = "note",
    }
}

pub struct Field {
    pub id: String,
    pub group: Group,
    /// Fields with the same line stand side by side.
    pub line: String,
    pub kind: Kind,
    pub label: Message,
    pub value: String,
    pub placeholder: Option<Message>,
    pub options: Vec<(&'static str, Message)>,
    /// What a button enters.
    pub changes: Entries,
}

/// What is wrong with an entry, and buttons that would mend it.
pub struct Flaw {
    pub field: String,
    pub error: Error,
    pub offers: Vec<(Message, Entries)>,
}

pub struct Sheet<'a> {
    entries: &'a Entries,
    pub fields: Vec<Field>,
    pub flaws: Vec<Flaw>,
    /// What the ids of the next fields begin with.
    pub prefix: String,
    /// The words of a label may depend on what the game is played with.
    pub scene: &'static str,
    group: Group,
    line: String,
}

impl<'a> Sheet<'a> {
    pub fn new(entries: &'a Entries, prefix: &str) -> Self {
        let (fields, flaws, line) = Default::default();
        Self { entries, fields, flaws, prefix: prefix.into(), scene: "", group: Group::Table, line }
    }

    pub fn id(&self, name: &str) -> String {
        format!("{}-{name}", self.prefix)
    }

    /// What the field `name` holds, without showing it.
    pub fn entry(&self, name: &str) -> Option<&'a str> {
        self.entries.get(&self.id(name)).map(String::as_str)
    }

    pub fn begin_line(&mut self, group: Group, name: &str) {
        (self.group, self.line) = (group, self.id(name));
    }

    fn add(&mut self, name: &str, kind: Kind, label: Message, value: &str) -> &mut Field {
        let (id, group, line) = (self.id(name), self.group, self.line.clone());
        let (placeholder, options, changes) = Default::default();
        self.fields.push(Field { id, group, line, kind, label, value: value.into(), placeholder, options, changes });
        self.fields.last_mut().expect("it was just added")
    }

    fn label(&self, name: &str) -> Message {
        message!("form-label", name = name, scene = self.scene)
    }

    pub fn note(&mut self, name: &str, text: Message) {
        self.add(name, Kind::Note, text, "");
    }

    pub fn button(&mut self, name: &str, changes: Entries) {
        self.add(name, Kind::Button, self.label(name), "").changes = changes;
    }

    /// What the last field shows while it is empty.
    pub fn suggest(&mut self, example: Message) {
        self.fields.last_mut().into_iter().for_each(|field| field.placeholder = Some(example.clone()));
    }

    /// Only the first flaw of a field counts, since the others follow from it.
    pub fn refuse(&mut self, name: &str, error: Error) {
        let field = self.id(name);
        if self.flaws.iter().all(|flaw| flaw.field != field) {
            self.flaws.push(Flaw { field, error, offers: Vec::new() });
        }
    }

    pub fn flaw(&mut self, name: &str, message: Message) {
        self.refuse(name, Error::new(message));
    }

    /// Adds a button to the last flaw, which puts `text` into the field `id`.
    pub fn offer(&mut self, label: Message, id: &str, text: &str) {
        let offer = (label, Entries::from([(id.to_owned(), text.to_owned())]));
        self.flaws.last_mut().into_iter().for_each(|flaw| flaw.offers.push(offer.clone()));
    }

    pub fn text(&mut self, name: &str, kind: Kind, usual: &'a str) -> &'a str {
        let value = self.entry(name).unwrap_or(usual);
        self.add(name, kind, self.label(name), value);
        value.trim()
    }

    /// After a flaw, this and the other questions answer with something harmless, so that the form goes on.
    pub fn number_within(&mut self, name: &str, usual: &'a str, least: i64, most: i64) -> i64 {
        // The keys for numbers on a phone have no minus sign.
        let text = self.text(name, if least < 0 { Kind::Text } else { Kind::Number }, usual);
        match typed::number(text) {
            Some(number) if (least..=most).contains(&number) => return number,
            Some(number) if number > most => self.flaw(name, message!("form-number-too-large", most = most)),
            _ if least < 0 => self.flaw(name, message!("form-needs-signed-number")),
            _ => self.flaw(name, message!("form-needs-number", least = least)),
        }
        least.max(1)
    }

    pub fn number(&mut self, name: &str, usual: &'a str, least: i64) -> i64 {
        self.number_within(name, usual, least, crate::limits::HEAP_SIZE as i64)
    }

    pub fn list(&mut self, name: &str, usual: &'a str, least: i64, most: i64) -> Vec<i64> {
        let within = |all: Vec<i64>| match all.iter().find(|number| !(least..=most).contains(number)) {
            Some(&number) if number < least => Err(message!("form-needs-list", least = least, example = usual)),
            Some(_) => Err(message!("form-number-too-large", most = most)),
            None => Ok(all),
        };
        let unreadable = message!("form-needs-list", least = least, example = usual);
        typed::list(self.text(name, Kind::Text, usual), unreadable).and_then(within).unwrap_or_else(|fault| {
            self.flaw(name, fault);
            vec![least]
        })
    }

    /// The first of those `offered` is the usual one. A choice that no longer fits stays, with a flaw.
    pub fn choice<T: Choice>(&mut self, offered: &[T]) -> T {
        let entry = self.entry(T::FIELD);
        let chosen = T::EACH.iter().copied().find(|own| Some(own.name()) == entry).unwrap_or(offered[0]);
        if offered == [chosen] {
            return chosen;
        }
        let is_offered = offered.contains(&chosen);
        let option = |own: &T| {
            let value = format!("{}_{}", T::FIELD, own.name());
            (own.name(), message!("form-option", value = value, scene = self.scene))
        };
        let options = offered.iter().chain((!is_offered).then_some(&chosen)).map(option).collect();
        self.add(T::FIELD, Kind::Select, self.label(T::FIELD), chosen.name()).options = options;
        if !is_offered {
            self.flaw(T::FIELD, message!("form-choice-does-not-fit"));
        }
        if is_offered { chosen } else { offered[0] }
    }

    pub fn any<T: Choice>(&mut self) -> T {
        self.choice(T::EACH)
    }
}

impl Field {
    pub fn to_json(&self, lang: Lang) -> Value {
        let option = |(value, label): &(&str, Message)| json!([value, label.worded(lang)]);
        json!({
            "id": self.id,
            "line": self.line,
            "kind": self.kind.name(),
            "label": self.label.worded(lang),
            "value": self.value,
            "placeholder": self.placeholder.as_ref().map(|text| text.worded(lang)),
            "options": self.options.iter().map(option).collect::<Value>(),
            "changes": self.changes,
        })
    }
}

impl Flaw {
    pub fn to_json(&self, lang: Lang) -> Value {
        let mut fault = faults::described(&self.error, None, lang);
        let offer = |(label, changes): &(Message, Entries)| json!({ "label": label.worded(lang), "changes": changes });
        (fault["field"], fault["offers"]) = (self.field.clone().into(), self.offers.iter().map(offer).collect());
        fault
    }
}
