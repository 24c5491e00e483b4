//! Which messages the Rust code and the scripts name.

use std::collections::BTreeSet;

use proc_macro2::{TokenStream, TokenTree};

use crate::support::{files, project};

#[derive(Default)]
pub struct Code {
    pub literals: BTreeSet<String>,
    pub calls: Vec<Call>,
}

/// A use of `message!`, `say!`, `phrase` or `word` with a literal id.
pub struct Call {
    pub callee: String,
    /// The last word before the id of `say!`, such as `lang` or `voice`.
    pub speaker: String,
    pub id: String,
    pub arguments: BTreeSet<String>,
}

fn text_of(token: &TokenTree) -> Option<String> {
    let TokenTree::Literal(literal) = token else { return None };
    Some(literal.to_string().strip_prefix('"')?.strip_suffix('"')?.to_owned())
}

fn call(callee: &str, tokens: TokenStream) -> Option<Call> {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    let parts: Vec<&[TokenTree]> =
        tokens.split(|token| matches!(token, TokenTree::Punct(p) if p.as_char() == ',')).collect();
    let [id] = parts.get(usize::from(callee == "say"))? else { return None };
    let arguments = parts.iter().filter_map(|part| match part {
        [TokenTree::Ident(name), TokenTree::Punct(sign), ..] if sign.as_char() == '=' => Some(name.to_string()),
        _ => None,
    });
    let speaker = parts[0].last()?.to_string();
    Some(Call { callee: callee.into(), speaker, id: text_of(id)?, arguments: arguments.collect() })
}

impl Code {
    /// All of `src` but its tests.
    pub fn read() -> Self {
        let mut code = Self::default();
        for (_, content) in files(&project("src")).into_iter().filter(|(name, _)| !name.ends_with("tests.rs")) {
            let text = String::from_utf8(content).unwrap();
            code.note(text.split("#[cfg(test)]\nmod tests {").next().unwrap().parse().unwrap());
        }
        code
    }

    fn note(&mut self, tokens: TokenStream) {
        let mut callee = String::new();
        let mut is_method = false;
        for token in tokens {
            match &token {
                TokenTree::Ident(name) => callee = format!("{}{name}", if is_method { "." } else { "" }),
                TokenTree::Punct(sign) if sign.as_char() == '!' => callee.push('!'),
                TokenTree::Group(group) => {
                    if ["message!", "say!", ".phrase", ".word"].contains(&callee.as_str()) {
                        self.calls.extend(call(callee.trim_matches(['.', '!']), group.stream()));
                    }
                    self.note(group.stream());
                    callee.clear();
                }
                _ => {
                    self.literals.extend(text_of(&token));
                    callee.clear();
                }
            }
            is_method = matches!(&token, TokenTree::Punct(sign) if sign.as_char() == '.');
        }
    }
}

/// The scripts and pages in `folder`, as one text.
pub fn scripts(folder: &str) -> String {
    let own = files(&project(folder)).into_iter().filter(|(name, _)| !name.starts_with("vendor/"));
    own.map(|(_, content)| String::from_utf8(content).unwrap()).collect()
}
