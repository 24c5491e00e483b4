//! Backslashes between quotation marks, where a formula has other uses for them than Tera, TOML and YAML.

/// The offsets of the backslashes in a `quoted` text that mean themselves although they stand alone, as in `"$a \times b$"`.
pub fn bare_backslashes(quoted: &str) -> impl Iterator<Item = usize> {
    let has_formula = quoted.matches('$').count() > 1;
    let (mut is_in_formula, mut is_escaped) = (false, false);
    let is_bare = move |&(at, byte): &(usize, u8)| {
        is_in_formula ^= byte == b'$' && has_formula;
        let begins_escape = byte == b'\\' && !is_escaped;
        is_escaped = begins_escape;
        begins_escape
            && match &quoted.as_bytes()[at + 1..] {
                [] | [b'\\' | b'"' | b'\'' | b'\n', ..] => false,
                [b'u', digits @ ..] if digits.len() >= 4 && digits[..4].iter().all(u8::is_ascii_hexdigit) => false,
                [b'n' | b't', ..] if !is_in_formula => begins_a_command(&quoted[at + 1..]),
                _ => true,
            }
    };
    quoted.bytes().enumerate().filter(is_bare).map(|(at, _)| at)
}

/// Whether `text` begins with the name of a command of LaTeX that would be read as a line end or a tab.
fn begins_a_command(text: &str) -> bool {
    const COMMANDS: &str =
        "ne neq neg not notin nmid nu nabla to times tau theta tilde triangle tfrac tbinom text textbf textit";
    let name = text.split(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default();
    COMMANDS.split(' ').any(|command| command == name)
}
