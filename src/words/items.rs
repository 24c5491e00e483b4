//! What lies on the table, in every grammatical form that a sentence needs.

use crate::error::{Error, Result, closest, shortened};
use crate::lang::{Item, Lang, message};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Items {
    /// How one of them is drawn.
    pub look: Item,
    /// "one stone", as an object.
    pub one_taken: String,
    /// "one stone", after "with".
    pub one_with: String,
    /// "the last stone", as an object.
    pub last_taken: String,
    pub many: String,
    /// "stones", after "with".
    pub many_with: String,
}

/// Masculine nouns whose plural ends in "en", but whose singular does not change.
const MIXED_NOUNS: [&str; 12] =
    ["or", "staat", "see", "strahl", "nerv", "dorn", "mast", "pfau", "zins", "typ", "fleck", "schmerz"];

impl Items {
    pub fn usual(item: Item, lang: Lang) -> Self {
        Self { look: item, ..Self::of_phrase(&format!("item.{item}"), lang) }
    }

    /// Those that the language files spell under `key`.
    pub fn of_phrase(key: &str, lang: Lang) -> Self {
        Self::own(lang.word(key), lang).expect("the language files are embedded and tested")
    }

    /// One of the usual names, or `cherry, cherries`, or in German `die Praline, Pralinen`.
    pub fn parse(text: &str, lang: Lang) -> Result<Self> {
        if let Ok(item) = text.trim().parse() {
            return Ok(Self::usual(item, lang));
        }
        let names: Vec<&str> = Item::ALL.iter().map(|item| item.name()).collect();
        Self::own(text, lang).ok_or_else(|| {
            Error::new(message!("error-unknown-name", kind = "item", name = shortened(text))).hint(
                match closest(text, &names) {
                    Some(name) => message!("fix-guess-or-own-item", guess = name, page_language = lang),
                    None => message!("fix-own-or-usual-item", names = names.join(", "), page_language = lang),
                },
            )
        })
    }

    fn own(text: &str, lang: Lang) -> Option<Self> {
        let forms: Vec<Vec<&str>> = text.split([',', ';', '/']).map(|form| form.split_whitespace().collect()).collect();
        let [one, many] = <[Vec<&str>; 2]>::try_from(forms).ok()?;
        let (first, rest) = one.split_first().filter(|_| !many.is_empty() && text.len() <= 200)?;
        let article = Some(first.to_lowercase()).filter(|word| ["der", "die", "das"].contains(&word.as_str()));
        match (lang, article.filter(|_| !rest.is_empty())) {
            (Lang::De, Some(article)) => german(&article, rest, &many),
            (Lang::En, None) => {
                let noun = if ["a", "an", "the", "one"].contains(first) && !rest.is_empty() { rest } else { &one };
                let (noun, many) = (noun.join(" "), many.join(" "));
                let (one, last_taken) = (format!("one {noun}"), format!("the last {noun}"));
                let (one_taken, many_with) = (one.clone(), many.clone());
                Some(Self { look: Item::Stones, one_taken, one_with: one, last_taken, many, many_with })
            }
            (Lang::De, None) | (Lang::En, Some(_)) => None,
        }
    }
}

/// `one` and `many` may have adjectives before their noun.
fn german(article: &str, one: &[&str], many: &[&str]) -> Option<Items> {
    let many = if many.len() > 1 && many[0].eq_ignore_ascii_case("die") { &many[1..] } else { many };
    let noun_of = |words: &[&str]| words.iter().position(|word| !word.starts_with(char::is_lowercase));
    let (noun, plural) = (noun_of(one).unwrap_or(one.len() - 1), noun_of(many).unwrap_or(many.len() - 1));
    let declined = |words: &[&str], noun: usize, adjective: &str, ending: &str| {
        let word = |(index, word): (usize, &&str)| match word.strip_suffix("en").or(word.strip_suffix('e')) {
            Some(stem) if index < noun => format!("{stem}{adjective}"),
            _ if index == noun => format!("{word}{ending}"),
            _ => (*word).to_owned(),
        };
        words.iter().enumerate().map(word).collect::<Vec<_>>().join(" ")
    };
    let lower = one[noun].to_lowercase();
    let is_weak = |ending: &&str| {
        article == "der"
            && (*ending == "en"
                || *ending == "n" && ["e", "bauer", "herr", "nachbar"].iter().any(|end| lower.ends_with(end)))
            && !MIXED_NOUNS.iter().any(|end| lower.ends_with(end))
    };
    let oblique = many[plural].strip_prefix(one[noun]).filter(is_weak).unwrap_or_default();
    let (object, adjective, with, last, after_last) = match article {
        "der" => ("einen", "en", "einem", "den letzten", "en"),
        "die" => ("eine", "e", "einer", "die letzte", "e"),
        _ => ("ein", "es", "einem", "das letzte", "e"),
    };
    let dative = if many[plural].ends_with(['n', 's', 'a', 'i', 'o', 'u']) { "" } else { "n" };
    Some(Items {
        look: Item::Stones,
        one_taken: format!("{object} {}", declined(one, noun, adjective, oblique)),
        one_with: format!("{with} {}", declined(one, noun, "en", oblique)),
        last_taken: format!("{last} {}", declined(one, noun, after_last, oblique)),
        many: declined(many, plural, "e", ""),
        many_with: declined(many, plural, "en", dative),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn german_items_get_their_cases() {
        let cases = [
            ("die Praline, Pralinen", "eine Praline|einer Praline|die letzte Praline|Pralinen|Pralinen"),
            ("der Keks, die Kekse", "einen Keks|einem Keks|den letzten Keks|Kekse|Keksen"),
            ("das Bonbon, Bonbons", "ein Bonbon|einem Bonbon|das letzte Bonbon|Bonbons|Bonbons"),
            ("der Apfel, Äpfel", "einen Apfel|einem Apfel|den letzten Apfel|Äpfel|Äpfeln"),
            ("der Diamant, Diamanten", "einen Diamanten|einem Diamanten|den letzten Diamanten|Diamanten|Diamanten"),
            ("der Motor, Motoren", "einen Motor|einem Motor|den letzten Motor|Motoren|Motoren"),
            ("das rote Ei, rote Eier", "ein rotes Ei|einem roten Ei|das letzte rote Ei|rote Eier|roten Eiern"),
        ];
        for (text, forms) in cases {
            let Items { one_taken, one_with, last_taken, many, many_with, .. } = Items::parse(text, Lang::De).unwrap();
            assert_eq!([one_taken, one_with, last_taken, many, many_with].join("|"), forms);
        }
    }

    #[test]
    fn an_item_in_the_wrong_form_is_refused() {
        for (text, lang) in
            [("Praline, Pralinen", Lang::De), ("die Nuss, Nüsse", Lang::En), ("cherry", Lang::En), (",", Lang::En)]
        {
            assert!(Items::parse(text, lang).is_err(), "{text}");
        }
    }
}
