//! The problems that the studio offers to begin with.

use include_dir::{Dir, include_dir};
use serde_json::{Value, json};
use tiny_sort::stable::sort_by_key;

use super::{settings, views};
use crate::error::Result;
use crate::lang::Lang;
use crate::limits::Limits;

static PAGES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/examples/pages");

/// Each page as it is written, or if that is in another language, its game on a new solution page.
pub fn pages(lang: Lang, limits: Limits) -> Result<Value> {
    let mut files: Vec<_> = PAGES
        .files()
        .filter(|file| !["column.toml", "index.md"].iter().any(|name| file.path().ends_with(name)))
        .collect();
    sort_by_key(&mut files, |file| file.path());
    let page = |file: &&include_dir::File<'_>| {
        let text = file.contents_utf8().unwrap_or_default();
        let source = settings::parsed(text)?;
        let is_in_language = source.front.lang == Some(lang);
        let text = if is_in_language {
            // Its place in the gallery's own column is of no use to another.
            settings::patched(text, &["date", "tags"].map(|key| (key.to_owned(), String::new())).into())?
        } else {
            settings::in_report("solution", settings::with_question(&source), lang)?
        };
        let (title, rules) = views::summary(&settings::parsed(&text)?, limits)?;
        let own_title =
            text.lines().find_map(|line| line.strip_prefix("# ")).filter(|own| is_in_language && !own.contains("{{"));
        Ok(json!({ "title": own_title.unwrap_or(&title), "rules": rules, "source": text }))
    };
    let first = settings::Settings::from([("start".into(), "23".into())]);
    Ok(json!({
        "pages": files.iter().map(page).collect::<Result<Vec<_>>>()?,
        "first": settings::in_report("solution", first, lang)?,
    }))
}
