//! Tells by its words whether a line that an author has typed begins a solution.

const SOLUTION_WORDS: &[&str] = &[
    "solution",
    "solutions",
    "answer",
    "answers",
    "proof",
    "lösung",
    "lösungen",
    "loesung",
    "musterlösung",
    "lösungsvorschlag",
    "lösungsweg",
    "auflösung",
    "antwort",
    "antworten",
    "beweis",
    "spoiler",
    "lsg",
    "erwartungshorizont",
    "lösungsskizze",
    "lösungshinweise",
    "lösungsidee",
    "lösungswege",
    "lösungsvorschläge",
    "beispiellösung",
    "kurzlösung",
    "loesungen",
];
/// The headings under which a solution may go on. The first line has those under which one may stand by itself.
const SEQUELS: [&str; 2] = [
    "ergebnis begründung erklärung gewinnstrategie result explanation",
    "bemerkung bemerkungen anmerkung anmerkungen ausblick verallgemeinerung fazit nachtrag kommentar strategie \
     remark remarks generalisation generalization conclusion discussion outlook afterword comment comments strategy",
];
/// What may stand between such a word and its colon, besides the name of a part.
const LINKING_WORDS: &str =
    "zu zur zum von für der die aufgabe teil teilaufgabe frage to of for part problem task question the";
/// With one of these, a heading asks for solutions.
const ASKING_WORDS: &str =
    "deine eure ihre einsenden einsendung einreichen einschicken abgeben abgabe your send submit";

fn words(line: &str) -> impl Iterator<Item = String> {
    line.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).map(str::to_lowercase)
}

pub fn names_a_solution(text: &str) -> bool {
    words(text).any(|word| SOLUTION_WORDS.contains(&word.as_str()))
}

/// Whether `heading` is likely to tell of the solution, given whether it `follows_one`.
pub fn continues_a_solution(heading: &str, follows_one: bool) -> bool {
    words(heading).take(3).any(|word| is_listed(SEQUELS[0], &word) || follows_one && is_listed(SEQUELS[1], &word))
}

fn is_listed(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word.to_lowercase())
}

/// As the `b` of `b)`.
fn is_part(word: &str) -> bool {
    word.chars().count() == 1 || is_listed("ii iii iv", word)
}

/// The first run of letters, and what follows it.
fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_start_matches(|c: char| !c.is_alphabetic());
    text.split_at(text.find(|c: char| !c.is_alphabetic()).unwrap_or(text.len()))
}

/// The insides of the HTML tags in `line`.
fn tags(line: &str) -> impl Iterator<Item = &str> {
    line.split('<')
        .skip(1)
        .filter_map(|rest| Some(rest.split_once('>')?.0))
        .filter(|tag| tag.starts_with(char::is_alphabetic))
}

/// What a browser does not show is in the file all the same, and in print.
pub fn hides_from_view(line: &str) -> bool {
    tags(line).any(|tag| {
        let squeezed = tag.replace(' ', "");
        tag.split([' ', '=']).any(|word| ["hidden", "template"].contains(&word))
            || ["display:none", "visibility:hidden"].iter().any(|style| squeezed.contains(style))
    })
}

/// Whether the first line of `text` makes a heading of the one above.
pub fn is_underline(text: &str) -> bool {
    let line = text.lines().next().unwrap_or_default().trim();
    !line.is_empty() && ['-', '='].iter().any(|&sign| line.chars().all(|c| c == sign))
}

/// A heading or a lead-in such as "Lösung", `**Answer:**`, `> [!answer]` or `<div class="solution">`.
pub fn announces_a_solution(line: &str, is_underlined: bool, following: &str) -> bool {
    let line = &line[..line.floor_char_boundary(500)];
    let is_title_tag = |tag: &str| tag.starts_with("summary") || matches!(tag.as_bytes(), [b'h', b'1'..=b'6', ..]);
    let is_heading = is_underlined || line.starts_with('#') || line.contains("[!") || tags(line).any(is_title_tag);
    let is_in_a_tag =
        tags(line).any(|tag| !tag.starts_with("a ") && !tag.contains(['@', '/']) && names_a_solution(tag));
    let bare: String = line
        .split('<')
        .map(|part| part.split_once('>').filter(|_| line.contains('<')).map_or(part, |(_, text)| text))
        .collect();
    let (first, rest) = first_word(&bare);
    let (first, mut rest) = if is_part(first) { first_word(rest) } else { (first, rest) };
    // As in "Lösung zu Aufgabe 1b):".
    while let (word, after) = first_word(rest)
        && (is_part(word) || is_listed(LINKING_WORDS, word))
        && rest[..rest.len() - after.len() - word.len()].chars().all(|c| c.is_ascii_digit() || " (".contains(c))
    {
        rest = after;
    }
    let rest = rest.trim_start_matches(|c: char| c.is_ascii_digit() || c == ' ').trim_start_matches(')');
    let is_set_off = rest.starts_with("**") && bare[..bare.len() - rest.len()].ends_with(')');
    let rest = rest.trim_start_matches(['*', '_']);
    // "Answer: ______" asks for one.
    let next = [rest.trim_start_matches([':', '.', '*', ' ']), following].into_iter().find(|next| !next.is_empty());
    let is_room = next.is_none_or(|next| {
        next.starts_with(['…', '#'])
            || ["__", "..", r"\_", r"\vspace", r"$\underline", r"$\rule"].iter().any(|room| next.starts_with(room))
    });
    let is_lead_in =
        names_a_solution(first) && (rest.is_empty() || rest.starts_with([':', '.']) || is_set_off) && !is_room;
    let is_asking = words(&bare).any(|word| is_listed(ASKING_WORDS, &word));
    is_in_a_tag || is_lead_in || is_heading && !is_asking && words(&bare).take(3).any(|word| names_a_solution(&word))
}
