//! A picture of the game that a source is about, and that game for two, to show outside its page.

use std::sync::Arc;

use super::{Arguments, Functions, Output, displays, questions};
use crate::content::{Block, Drawing, PackedPlay};
use crate::document::page::Page;
use crate::document::tokens::Insert;
use crate::error::Result;
use crate::explain::Story;
use crate::figures;
use crate::lang::Item;

/// The functions whose first call names the problem, the most telling first.
const NAMING: [&str; 4] = ["problem", "rules", "answer", "play"];

pub struct Showcase {
    pub picture: Drawing,
    pub play: Option<Arc<PackedPlay>>,
}

fn numbers(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty())
}

fn start_text(arguments: &Arguments) -> String {
    let name = if arguments.values.contains_key("start") { "start" } else { "position" };
    arguments.start_text(name).unwrap_or_default()
}

impl Functions {
    pub fn has_a_subject(&self) -> bool {
        self.first_calls.iter().any(|(_, call)| NAMING.contains(&call.function))
    }

    /// A call behind the offset `hidden` may be about the position after a winning move. It counts only if the `statement`
    /// has the numbers of its start.
    pub fn showcase(&mut self, hidden: usize, statement: &str, needs_play: bool) -> Option<Showcase> {
        let is_stated = |call: &Arguments| {
            let start = start_text(call);
            !start.is_empty() && numbers(&start).all(|number| numbers(statement).any(|shown| shown == number))
        };
        let public = |name: &&str| {
            self.first_calls
                .iter()
                .find(|(offset, call)| call.function == *name && (*offset < hidden || is_stated(call)))
        };
        let (_, call) = NAMING.iter().find_map(public)?;
        let call = call.with("shrink", true).with("edition", "problem");
        let picture = self.picture(&call).ok()?;
        let play = match needs_play
            .then(|| self.dispatch(questions::play, &Arguments { function: "play", values: call.values }))
        {
            Some(Ok(Output::Insert(Insert::Blocks { problem: Some(blocks), .. }))) => {
                blocks.into_iter().find_map(|block| if let Block::Play(play) = block { Some(play) } else { None })
            }
            _ => None,
        };
        Some(Showcase { picture, play })
    }

    /// The start itself if it is small, and else a sign for its story.
    fn picture(&self, call: &Arguments) -> Result<Drawing> {
        if let Some(task) = self.task_of_entries(call) {
            let task = task?;
            return Ok(figures::entries::emblem(&task.game, &task.start, &self.voice_of_entries(&task, call)?));
        }
        let plain = self.with_a_member(&self.subject(call, false)?.1)?;
        let game = self.game(&plain)?;
        let voice = self.voice(&game, &plain)?;
        let start = self.optional_position(&game, &plain).ok().flatten();
        if start.as_ref().is_some_and(|start| Page::shows_start(&game, start, &voice)) {
            return Ok(displays::drawing(self, &game, &plain)?.0);
        }
        let labels: Vec<String> = match start {
            Some(start) => start.heaps.iter().map(u64::to_string).collect(),
            None => {
                start_text(call).trim_matches(['(', ')']).split(',').map(|term| term.trim().replace('-', "−")).collect()
            }
        };
        Ok(match voice.story {
            Story::Heaps => figures::emblem::heaps(&labels, voice.items.map_or(Item::Stones, |items| items.look)),
            Story::Blackboard | Story::Cards | Story::Coins | Story::Cells => figures::emblem::blackboard(&labels),
            Story::Total => figures::emblem::race(&labels),
            Story::Chocolate => figures::emblem::chocolate(&labels),
            Story::Piece => figures::emblem::board(&labels),
        })
    }
}
