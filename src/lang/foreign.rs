//! Makes messages of the faults that others report only as English text.
//!
//! What is not recognised, as after an update of a library, is shown as it came.

use std::fmt::Display;

use super::{Message, message};

/// A text with `{}` for each part that varies, and the message that these parts make.
/// The first that fits is taken, so a table begins with its most particular wordings.
pub type KnownText = (&'static str, fn(&[&str]) -> Message);

/// Parts are recognised in their turn, and this bounds how deep that goes.
const LONGEST: usize = 3_000;

/// The parts with which `pattern` makes up `text`.
fn parts<'a>(pattern: &str, text: &'a str) -> Option<Vec<&'a str>> {
    let fixed: Vec<&str> = pattern.split("{}").collect();
    let [first, inner @ .., last] = fixed.as_slice() else { return (text == pattern).then(Vec::new) };
    let mut rest = text.strip_prefix(first)?.strip_suffix(last)?;
    let mut parts = Vec::new();
    for words in inner {
        let part;
        (part, rest) = rest.split_once(words)?;
        parts.push(part);
    }
    parts.push(rest);
    Some(parts)
}

pub fn recognised(text: &str, known: &[KnownText]) -> Message {
    let mut candidates = known.iter().filter(|_| text.len() <= LONGEST);
    let found = candidates.find_map(|(pattern, message)| Some(message(&parts(pattern, text)?)));
    found.unwrap_or_else(|| Message::verbatim(text))
}

/// A fault of the operating system, perhaps passed on by a library. Windows speaks the user's language by itself.
pub fn of_system(fault: &dyn Display) -> Message {
    recognised(&fault.to_string(), SYSTEM)
}

pub fn of_tera(fault: &str) -> Message {
    recognised(fault, TERA)
}

/// A fault of toml or serde.
pub fn of_data(fault: &str) -> Message {
    recognised(fault, DATA)
}

/// A fault of math-core, without its full stop.
pub fn of_math(fault: &str) -> Message {
    recognised(fault, MATH)
}

/// What a template throws. The bundled reports throw English, since one build makes them in several languages.
pub fn of_template(thrown: &str) -> Message {
    recognised(thrown, REPORTS)
}

#[rustfmt::skip]
const SYSTEM: &[KnownText] = &[
    ("Too many levels of symbolic links (os error {})", |part| message!("part-os-link-loop", code = part[0])),
    ("No such file or directory (os error {})", |part| message!("part-os-not-found", code = part[0])),
    ("Operation not permitted (os error {})", |part| message!("part-os-not-permitted", code = part[0])),
    ("No space left on device (os error {})", |part| message!("part-os-no-space", code = part[0])),
    ("Address already in use (os error {})", |part| message!("part-os-address-in-use", code = part[0])),
    ("Read-only file system (os error {})", |part| message!("part-os-read-only", code = part[0])),
    ("Directory not empty (os error {})", |part| message!("part-os-folder-not-empty", code = part[0])),
    ("Disk quota exceeded (os error {})", |part| message!("part-os-quota", code = part[0])),
    ("Too many open files (os error {})", |part| message!("part-os-too-many-files", code = part[0])),
    ("File name too long (os error {})", |part| message!("part-os-name-too-long", code = part[0])),
    ("Input/output error (os error {})", |part| message!("part-os-input-output", code = part[0])),
    ("Permission denied (os error {})", |part| message!("part-os-permission-denied", code = part[0])),
    ("IO error for operation on {}: {}", |part| message!("part-os-operation-on", path = part[0], reason = of_system(&part[1]))),
    ("Not a directory (os error {})", |part| message!("part-os-not-folder", code = part[0])),
    ("Is a directory (os error {})", |part| message!("part-os-is-folder", code = part[0])),
    ("File too large (os error {})", |part| message!("part-os-file-too-large", code = part[0])),
    ("File exists (os error {})", |part| message!("part-os-file-exists", code = part[0])),
    ("entity not found", |_| message!("part-os-entity-not-found")),
    ("{} at path \"{}\"", |part| message!("part-os-at-path", reason = of_system(&part[0]), path = part[1])),
];

#[rustfmt::skip]
const TERA: &[KnownText] = &[
    ("`in` cannot be used on a container of type `{}`. It can only be used on arrays, strings and map/structs", |part| message!("part-tera-not-searchable", found = part[0])),
    ("Found {} but expected one of: integer, float, string, bool, ident, `-`, `not`, `<`, `{`, `[` or `(`", |part| message!("part-tera-expected-value", found = of_tera(part[0]))),
    ("Found invalid field of `loop`: {}. Only `index`, `index0`, `first`, `last` and `length` exist.", |part| message!("part-tera-loop-field", field = part[0])),
    ("{} is a reserved keyword of Tera, it cannot be used as a loop variable.", |part| message!("part-tera-reserved-loop-name", keyword = part[0])),
    ("Function calls are only allowed at the first element of a chain", |_| message!("part-tera-call-in-chain")),
    ("Key/value iteration is not possible on type `{}`, only on maps.", |part| message!("part-tera-no-pairs", found = part[0])),
    ("Found {} but expected `...`, a string, an integer or a bool.", |part| message!("part-tera-expected-key", found = of_tera(part[0]))),
    ("{} is a reserved keyword of Tera, it cannot be assigned to.", |part| message!("part-tera-reserved-name", keyword = part[0])),
    ("`+` requires both operands to be numbers, found `{}` and `{}`", |part| message!("part-tera-sum-needs-numbers", first = part[0], second = part[1])),
    ("Slicing can only be used on arrays or strings, not on `{}`.", |part| message!("part-tera-not-sliceable", found = part[0])),
    ("This filter can only be used on a number, received `{}`.", |part| message!("part-tera-filter-needs-number", found = part[0])),
    ("Math operations can only be done on numbers, found `{}`", |part| message!("part-tera-math-needs-numbers", found = part[0])),
    ("Only numbers can be used in arithmetic. This is a `{}`", |part| message!("part-tera-arithmetic-needs-numbers", found = part[0])),
    ("The string `{}` cannot be converted to an int in base {}", |part| message!("part-tera-text-is-no-integer", text = part[0], base = part[1])),
    ("Found {} but was expecting `elif`, `else` or `endif`.", |part| message!("part-tera-expected-endif", found = of_tera(part[0]))),
    ("Invalid type for the value, expected `{}` but got `{}`", |part| message!("part-tera-wrong-type", wanted = part[0], found = part[1])),
    ("Variable `{}` is not defined. Available variables: {}", |part| message!("part-tera-no-variable-among", name = part[0], names = part[1])),
    ("String opened with `{}` is missing its closing `{}`", |part| message!("part-tera-unclosed-string", opening = part[0], closing = part[1])),
    ("Keyword argument `{}` is defined more than once", |part| message!("part-tera-duplicate-argument", name = part[0])),
    ("Value of type {} cannot be converted to a float", |part| message!("part-tera-no-float", found = of_tera(part[0]))),
    ("`not` is only valid here as part of `not in`", |_| message!("part-tera-misplaced-not")),
    ("Tried to render a variable that is undefined", |_| message!("part-tera-printed-undefined")),
    ("Value of type {} cannot be converted to an int", |part| message!("part-tera-no-integer", found = of_tera(part[0]))),
    ("The string `{}` cannot be converted to a float", |part| message!("part-tera-text-is-no-float", text = part[0])),
    ("`-` and `not` cannot be used consecutively.", |_| message!("part-tera-minus-and-not")),
    ("Field `{}` is not defined. Available fields: {}", |part| message!("part-tera-no-field-among", field = part[0], fields = part[1])),
    ("Arrays can have a maximum of {} dimensions.", |part| message!("part-tera-array-depth", limit = part[0])),
    ("Cannot sort: `{}` and `{}` are not comparable", |part| message!("part-tera-unsortable", first = part[0], second = part[1])),
    ("Only numbers can be negated. This is a `{}`", |part| message!("part-tera-negation-needs-number", found = part[0])),
    ("Cannot index into an undefined value", |_| message!("part-tera-index-of-undefined")),
    ("{} index must be an integer, got `{}`.", |part| message!("part-tera-index-type", container = part[0], found = part[1])),
    ("Iteration not possible on type `{}`", |part| message!("part-tera-not-iterable", found = part[0])),
    ("Value of type {} cannot be reversed", |part| message!("part-tera-not-reversible", found = of_tera(part[0]))),
    ("Closing comment tag `{}` not found", |part| message!("part-tera-unclosed-comment", closing = part[0])),
    ("The template nesting is too deep", |_| message!("part-tera-too-deep")),
    ("Found {} but expected identifier.", |part| message!("part-tera-expected-name", found = of_tera(part[0]))),
    ("{} can only be used in a for loop", |part| message!("part-tera-only-in-loop", keyword = part[0])),
    ("Value `{}` is out of range for `{}`", |part| message!("part-tera-out-of-range", value = part[0], range = part[1])),
    ("The expression is too complex", |_| message!("part-tera-too-complex")),
    ("Index expression is undefined", |_| message!("part-tera-undefined-index")),
    ("Value of type {} has no length", |part| message!("part-tera-no-length", found = of_tera(part[0]))),
    ("unexpected escape character", |_| message!("part-tera-bad-escape")),
    ("`{}` is not allowed after `~`", |part| message!("part-tera-after-tilde", token = part[0])),
    ("Variable `{}` is not defined.", |part| message!("part-tera-no-variable", name = part[0])),
    ("Missing keyword argument `{}`", |part| message!("part-tera-missing-argument", name = part[0])),
    ("Cannot compare `{}` with `{}`", |part| message!("part-tera-incomparable", first = part[0], second = part[1])),
    ("unexpected end of string", |_| message!("part-tera-string-ends-early")),
    ("Field `{}` is not defined.", |part| message!("part-tera-no-field-sentence", field = part[0])),
    ("Slicing step cannot be 0", |_| message!("part-tera-slice-step")),
    ("Unexpected end of input", |_| message!("part-tera-early-end")),
    ("Field `{}` is not defined", |part| message!("part-tera-no-field", field = part[0])),
    ("Found {} but expected {}.", |part| message!("part-tera-expected", found = of_tera(part[0]), wanted = of_tera(part[1]))),
    ("Unexpected character", |_| message!("part-tera-unexpected-character")),
    ("Cannot divide by 0", |_| message!("part-tera-division-by-zero")),
    ("Unable to perform {}", |part| message!("part-tera-cannot-compute", operation = part[0])),
    ("Invalid Integer", |_| message!("part-tera-invalid-integer")),
    ("Invalid float", |_| message!("part-tera-invalid-float")),
    ("Unknown tag", |_| message!("part-tera-unknown-tag")),
    ("identifier", |_| message!("part-tera-identifier")),
    ("integer", |_| message!("part-tera-integer")),
    ("string", |_| message!("part-tera-string")),
    ("float", |_| message!("part-tera-float")),
    ("bool", |_| message!("part-tera-bool")),
];

#[rustfmt::skip]
const DATA: &[KnownText] = &[
    ("{}, expected letters, numbers, `-`, `_`", |part| message!("part-toml-expected-key-letters", fault = of_data(part[0]))),
    ("missing comma between key-value pairs", |_| message!("part-toml-table-lacks-comma")),
    ("missing comma between array elements", |_| message!("part-toml-array-lacks-comma")),
    ("unknown field `{}`, expected `{}` or `{}`", |part| message!("part-toml-unknown-field-of-two", field = part[0], first = part[1], second = part[2])),
    ("unknown field `{}`, expected one of {}", |part| message!("part-toml-unknown-field-among", field = part[0], fields = part[1])),
    ("invalid multi-line literal string", |_| message!("part-toml-long-literal-string")),
    ("invalid multi-line basic string", |_| message!("part-toml-long-basic-string")),
    ("unquoted keys cannot be empty", |_| message!("part-toml-empty-key")),
    ("string values must be quoted", |_| message!("part-toml-unquoted-string")),
    ("too few unicode value digits", |_| message!("part-toml-short-unicode")),
    ("invalid datetime, expected {}", |part| message!("part-toml-datetime-expected", wanted = of_data(part[0]))),
    ("unknown field `{}`, expected {}", |part| message!("part-toml-unknown-field", field = part[0], wanted = of_data(part[1]))),
    ("invalid value: {}, expected {}", |part| message!("part-toml-invalid-value", found = of_data(part[0]), wanted = of_data(part[1]))),
    ("{}, expected literal string", |part| message!("part-toml-expected-string", fault = of_data(part[0]))),
    ("invalid type: {}, expected {}", |part| message!("part-toml-invalid-type", found = of_data(part[0]), wanted = of_data(part[1]))),
    ("{}, expected newline, `#`", |part| message!("part-toml-expected-line-end", fault = of_data(part[0]))),
    ("unexpected key or value", |_| message!("part-toml-extra-key-or-value")),
    ("unexpected leading zero", |_| message!("part-toml-leading-zero")),
    ("invalid date, expected {}", |part| message!("part-toml-date-expected", wanted = of_data(part[0]))),
    ("invalid literal string", |_| message!("part-toml-literal-string")),
    ("invalid integer number", |_| message!("part-toml-invalid-integer")),
    ("missing opening quote", |_| message!("part-toml-no-opening-quote")),
    ("missing escaped value", |_| message!("part-toml-bad-escape")),
    ("missing value for key", |_| message!("part-toml-missing-value-for-key")),
    ("unclosed inline table", |_| message!("part-toml-unclosed-inline-table")),
    ("invalid basic string", |_| message!("part-toml-basic-string")),
    ("invalid unquoted key", |_| message!("part-toml-invalid-unquoted-key")),
    ("extra comma in array", |_| message!("part-toml-extra-comma")),
    ("unclosed array table", |_| message!("part-toml-unclosed-array-table")),
    ("{}, expected nothing", |part| message!("part-toml-expected-nothing", fault = of_data(part[0]))),
    ("unexpected content", |_| message!("part-toml-unexpected-content")),
    ("key with no value", |_| message!("part-toml-key-without-value")),
    ("invalid date-time", |_| message!("part-toml-invalid-date-time")),
    ("invalid datetime", |_| message!("part-toml-invalid-datetime")),
    ("missing field `{}`", |part| message!("part-toml-missing-field", field = part[0])),
    ("invalid boolean", |_| message!("part-toml-invalid-boolean")),
    ("unclosed array", |_| message!("part-toml-unclosed-array")),
    ("unclosed table", |_| message!("part-toml-unclosed-table")),
    ("duplicate key", |_| message!("part-toml-duplicate-key")),
    ("missing value", |_| message!("part-toml-missing-value")),
    ("invalid float", |_| message!("part-toml-invalid-float")),
    ("invalid date", |_| message!("part-toml-invalid-date")),
    ("a nonzero u8", |_| message!("part-toml-a-small-number")),
    ("{}, expected {}", |part| message!("part-toml-expected", fault = of_data(part[0]), wanted = of_data(part[1]))),
    ("invalid key", |_| message!("part-toml-invalid-key")),
    ("integer `{}`", |part| message!("part-toml-found-integer", number = part[0])),
    ("a sequence", |_| message!("part-toml-a-sequence")),
    ("extra `=`", |_| message!("part-toml-extra-equals")),
    ("string \"{}\"", |part| message!("part-toml-found-string", text = part[0])),
    ("a string", |_| message!("part-toml-a-string")),
    ("u64", |_| message!("part-toml-a-natural-number")),
];

#[rustfmt::skip]
const MATH: &[KnownText] = &[
    ("Expected argument but got closing token (`}`, `\\end`, `\\right`)", |_| message!("part-math-argument-before-closing")),
    ("Expected closing token \"{}\", but reached end of input", |part| message!("part-math-unclosed", closing = part[0])),
    ("There must be a parenthesis after \"{}\", but not found", |part| message!("part-math-no-bracket", command = part[0])),
    ("Hard limit exceeded. Please simplify your equation", |_| message!("part-math-too-complex")),
    ("'^' or '_' directly followed by '^', '_' or prime", |_| message!("part-math-script-after-script")),
    ("Switch-like commands cannot be used as arguments", |_| message!("part-math-switch-as-argument")),
    ("Expected argument but reached end of input", |_| message!("part-math-argument-at-end")),
    ("Expected column specification, found \"{}\"", |part| message!("part-math-expected-columns", found = part[0])),
    ("Disallowed character in text group: '{}'", |part| message!("part-math-character-in-text", character = part[0])),
    ("Expected at most one token as argument", |_| message!("part-math-at-most-one-token")),
    ("Expected exactly one token as argument", |_| message!("part-math-exactly-one-token")),
    ("Expected length with units, found \"{}\"", |part| message!("part-math-expected-length", found = part[0])),
    ("Duplicate subscript or superscript", |_| message!("part-math-duplicate-script")),
    ("Found \"{}\", which may only appear {}", |part| message!("part-math-misplaced", token = part[0], place = part[1])),
    ("Expected a relation after \\not", |_| message!("part-math-expected-relation")),
    ("Unmatched closing token: \"{}\"", |part| message!("part-math-unmatched", closing = part[0])),
    ("Expected \"{}\", but found \"{}\"", |part| message!("part-math-expected", wanted = part[0], found = part[1])),
    ("Expected a large operator", |_| message!("part-math-expected-large-operator")),
    ("Unknown environment \"{}\"", |part| message!("part-math-unknown-environment", name = part[0])),
    ("Not valid in text mode", |_| message!("part-math-not-in-text")),
    ("Not valid in math mode", |_| message!("part-math-not-in-formula")),
    ("Unknown command \"{}\"", |part| message!("part-math-unknown-command", name = part[0])),
    ("Unknown color \"{}\"", |part| message!("part-math-unknown-colour", name = part[0])),
];

#[rustfmt::skip]
const REPORTS: &[KnownText] = &[
    ("`start` is {}, but only an odd number of stones gives the game a winner", |part| message!("error-report-even-start", start = part[0])),
    ("`m`, `start` and `max_m` are one number each", |_| message!("error-report-needs-numbers")),
    ("`max_m` is too small to check the formulas", |_| message!("error-report-small-max-m")),
    ("use an odd start, as in --set start=21", |_| message!("fix-report-odd-start")),
    ("for a batch, write --set 'm={2..5}'", |_| message!("fix-report-batch")),
    ("`max_heap` is one number from 1 up", |_| message!("error-report-max-heap")),
    ("for example --set max_heap=50", |_| message!("fix-report-max-heap-example")),
    ("use 7 or more", |_| message!("fix-report-larger-max-m")),
];
