//! What the studio says beside a page: its rules in words, and whether its proof is short.

use std::sync::Arc;

use serde_json::{Value, json};

use super::settings::{self, Settings};
use crate::content::{Block, Document};
use crate::document::{self, Source};
use crate::error::Result;
use crate::explain::as_meant;
use crate::game::collection::Start;
use crate::game::{Game, join, parse_heaps};
use crate::lang::{Lang, Message};
use crate::limits::Limits;
use crate::solve::{Solver, Solvers, exercises};

const SUMMARY: &str = include_str!("../../templates/studio/summary.md");
const PROOF: &str = include_str!("../../templates/studio/proof.md");
/// A proof of more words is called long.
const SHORT_PROOF: usize = 350;
/// The largest numbers of the starts that are tried for a short proof.
const SMALLER_SIZES: [u64; 3] = [30, 14, 7];

fn expanded(template: &str, settings: &Settings, limits: Limits) -> Result<(Document, Vec<Message>)> {
    let source = settings::parsed(&settings::patched(template, settings)?)?;
    let lang = source.front.lang.unwrap_or_default();
    let mut expanded = document::expand(&source, lang, &Arc::new(Solvers::new(limits)))?;
    Ok((expanded.document(false)?, expanded.warnings))
}

fn sentences(blocks: &[Block]) -> Vec<String> {
    let own = |block: &Block| match block {
        Block::Paragraph(text) => vec![text.plain()],
        other => other.children().iter().flat_map(|blocks| sentences(blocks)).collect(),
    };
    blocks.iter().flat_map(own).collect()
}

/// A title for the game of `source`, and its rules in words.
pub fn summary(source: &Source, limits: Limits) -> Result<(String, String)> {
    let (page, _) = expanded(SUMMARY, &settings::among(source, "game start family item story players")?, limits)?;
    Ok((page.title.plain(), sentences(&page.blocks).join(" ")))
}

struct Proof {
    /// `None` if the page has no argument that a reader can check.
    words: Option<usize>,
    /// A start that has one.
    nearby: Option<String>,
}

impl Proof {
    fn of(settings: &Settings, limits: Limits) -> Result<Self> {
        let (page, warnings) = expanded(PROOF, settings, limits)?;
        let text = sentences(&page.blocks).join(" ");
        let nearby = warnings.iter().find_map(|warning| warning.part("other_start", Lang::En));
        let words = (warnings.is_empty() && text.contains('□')).then(|| text.split_whitespace().count());
        Ok(Self { words, nearby: nearby.map(|start| start.trim_matches(['(', ')']).to_owned()) })
    }

    fn is_short(&self) -> bool {
        self.words.is_some_and(|words| words <= SHORT_PROOF)
    }
}

/// Starts like that of `settings`, which may be easier.
fn easier_starts(settings: &Settings, limits: Limits) -> Option<Vec<String>> {
    let game: Game = as_meant(settings["game"].parse().ok()?);
    if let Some(game) = game.collection() {
        let (family, own) =
            Start::of(&settings.get("start")?.parse::<Start>().ok()?.entries(game.layout, None).ok()?).generalised()?;
        let values = SMALLER_SIZES.into_iter().map(|size| size as i64).filter(|&size| size < own);
        return Some(
            values.filter_map(|size| Some(family.at(game.layout, size - (own - size) % 2)?.to_string())).collect(),
        );
    }
    let start = game.position(parse_heaps(&game, settings.get("start")?).ok()?, None, None).ok()?;
    let example = exercises::example(&mut Solver::new(&game, limits.for_a_glance())).ok();
    let smaller = SMALLER_SIZES.into_iter().filter_map(|size| game.scaled(&start, size));
    let all = smaller.chain(example.filter(|own| own.heaps.len() == start.heaps.len()));
    Some(all.map(|own| join(&own.heaps, ", ")).collect())
}

/// With `wants_nearby`, the answer has a start whose proof is short, which may take long to find.
pub fn proof(source: &Source, wants_nearby: bool, limits: Limits) -> Result<Value> {
    let settings = settings::among(source, "game start family ask winner invariant item story players")?;
    let proof = Proof::of(&settings, limits)?;
    let is_short = |start: &String| {
        let other = settings.clone().into_iter().chain([("start".to_owned(), start.clone())]).collect();
        Proof::of(&other, limits).is_ok_and(|other| other.is_short())
    };
    let nearby = || proof.nearby.clone().into_iter().chain(easier_starts(&settings, limits)?).find(is_short);
    let length = match proof.words {
        Some(_) if proof.is_short() => "short",
        Some(_) => "long",
        None => "none",
    };
    Ok(json!({ "length": length, "words": proof.words, "nearby": (wants_nearby && !proof.is_short()).then(nearby) }))
}
