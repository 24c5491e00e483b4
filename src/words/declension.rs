//! Declines a German noun that an author has typed, which no language file can list.

/// A noun in each form that [`Items`](super::Items) has, without articles.
pub struct Forms {
    pub one_taken: String,
    pub one_with: String,
    pub last_taken: String,
    pub many: String,
    pub many_with: String,
}

impl Forms {
    /// For a language whose nouns have only a singular and a plural.
    pub fn unchanged(one: &[&str], many: &[&str]) -> Self {
        let (one, many) = (one.join(" "), many.join(" "));
        Self { one_taken: one.clone(), one_with: one.clone(), last_taken: one, many: many.clone(), many_with: many }
    }
}

/// Masculine nouns whose plural ends in "en", but whose singular does not change.
const MIXED_NOUNS: [&str; 12] =
    ["or", "staat", "see", "strahl", "nerv", "dorn", "mast", "pfau", "zins", "typ", "fleck", "schmerz"];

/// `one` and `many` may have adjectives before their noun.
pub fn german(article: &str, one: &[&str], many: &[&str]) -> Forms {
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
    let (after_one, after_last) = match article {
        "der" => ("en", "en"),
        "die" => ("e", "e"),
        _ => ("es", "e"),
    };
    let dative = if many[plural].ends_with(['n', 's', 'a', 'i', 'o', 'u']) { "" } else { "n" };
    Forms {
        one_taken: declined(one, noun, after_one, oblique),
        one_with: declined(one, noun, "en", oblique),
        last_taken: declined(one, noun, after_last, oblique),
        many: declined(many, plural, "e", ""),
        many_with: declined(many, plural, "en", dative),
    }
}
