//! What lies on the table, in every grammatical form that a sentence needs.

use super::declension::{self, Forms};
use crate::content::{Variant, say};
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

impl Items {
    pub fn usual(item: Item, lang: Lang) -> Self {
        let id = match item {
            Item::Stones => "item-stones",
            Item::Matches => "item-matches",
            Item::Coins => "item-coins",
            Item::Beans => "item-beans",
            Item::Counters => "item-counters",
            Item::Pins => "item-pins",
        };
        Self { look: item, ..Self::of_message(id, lang) }
    }

    /// Those whose forms the message `id` has.
    pub fn of_message(id: &str, lang: Lang) -> Self {
        let form = |form: &'static str| say!(lang, id, form = Variant(form)).plain();
        Self {
            look: Item::Stones,
            one_taken: form("one_taken"),
            one_with: form("one_with"),
            last_taken: form("last_taken"),
            many: form("many"),
            many_with: form("many_with"),
        }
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
        let article_in = |lang: Lang| {
            let mut articles = lang.word("item-articles").split(' ').filter(|_| !rest.is_empty());
            articles.find(|article| article.eq_ignore_ascii_case(first))
        };
        let article = article_in(lang);
        if article.is_none() && Lang::ALL.iter().any(|&other| article_in(other).is_some()) {
            return None;
        }
        let noun = if article.is_some() { rest } else { &one };
        let forms =
            if lang == Lang::De { declension::german(article?, noun, &many) } else { Forms::unchanged(noun, &many) };
        let article = Variant(article.unwrap_or("none"));
        let form = |form: &'static str, noun: &str| {
            say!(lang, "item-own", form = Variant(form), article = article, noun = noun).plain()
        };
        Some(Self {
            look: Item::Stones,
            one_taken: form("one_taken", &forms.one_taken),
            one_with: form("one_with", &forms.one_with),
            last_taken: form("last_taken", &forms.last_taken),
            many: form("many", &forms.many),
            many_with: form("many_with", &forms.many_with),
        })
    }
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
