//! The frames around a page: the bundled ones, or an author's own.

use std::ops::Range;
use std::sync::{Arc, Mutex};

use serde_json::{Map, Value};

use crate::error::{Error, Result};
use crate::lang::message;
use crate::template::{self, Host, Signature, SourceText, Syntax};

#[derive(Clone, Debug, Default)]
pub struct Theme {
    pub html_layout: Option<SourceText>,
    pub tex_layout: Option<SourceText>,
    pub css: Option<String>,
    /// Whether HTML and LaTeX are the body alone, for another page or document.
    pub is_body_only: bool,
}

/// A layout has no functions, and its values are escaped already.
struct Verbatim;

impl Host for Verbatim {
    fn signatures(&self) -> Vec<Signature> {
        Vec::new()
    }

    fn call(&mut self, name: &str, _: Map<String, Value>, _: Range<usize>) -> Result<Value> {
        Err(Error::unknown::<&str>("function", name, &[]))
    }

    fn print(&mut self, value: Value, _: Range<usize>) -> Result<String> {
        Ok(match value {
            Value::String(text) => text,
            other => other.to_string(),
        })
    }
}

/// Fills the author's layout, or else the `bundled` one.
pub fn fill(own: Option<&SourceText>, bundled: &str, syntax: Syntax, variables: Value) -> Result<String> {
    let name = Theme::BUNDLED.iter().find(|(_, text)| *text == bundled).map_or("", |(name, _)| name);
    let bundled = SourceText { name: name.into(), text: bundled.into() };
    let layout = own.unwrap_or(&bundled);
    let variables = if let Value::Object(variables) = variables { variables } else { Map::new() };
    if variables.contains_key("body") && !layout.text.contains("body") {
        return Err(
            Error::new(message!("error-layout-without-body", layout = layout.name)).hint(message!("fix-copy-layout"))
        );
    }
    Ok(template::expand(layout, 0, syntax, &variables, &Arc::new(Mutex::new(Verbatim)))?.text)
}

impl Theme {
    /// The bundled files that an author can replace, by name.
    pub const BUNDLED: [(&str, &str); 3] =
        [("page.html", super::html::LAYOUT), ("page.tex", super::latex::LAYOUT), ("style.css", super::html::STYLE)];
}
