//! The exercises that a task may set, and those that one sheet gets.

use std::collections::HashSet;

use sha2::{Digest, Sha256};

use super::Level;
use super::plan::Fact;
use crate::content::{Anchor, Block, Drawing, Figure, Heading, Text};

/// One lettered part of a task, or all of it.
#[derive(Clone, Default)]
pub struct Part {
    pub question: Text,
    /// Boxes and blanks at the end of the question.
    pub blanks: Text,
    /// The pictures of a task's parts stand side by side.
    pub picture: Option<Drawing>,
    pub shown: Vec<Block>,
    /// What the pupil fills in.
    pub room: Vec<Block>,
    /// The same, filled in, where `shared` shows more than this sheet has.
    pub filled: Vec<Block>,
    /// The answer, as far as it differs from sheet to sheet.
    pub answer: Text,
    /// The answer, as far as all sheets share it.
    pub shared: Vec<Block>,
    pub asks: Vec<Fact>,
    pub reveals: Vec<Fact>,
}

#[derive(Default)]
pub struct Stock {
    title: Text,
    intro: Text,
    /// A sheet gets one part from each, in this order.
    pub(super) fixed: Vec<Vec<Part>>,
    /// The same, in an order that gives nothing away.
    pub(super) mixed: Vec<Vec<Part>>,
    /// Whether all sheets get the same, so that any two pupils can do it together.
    pub(super) is_for_partners: bool,
}

/// A task on one sheet.
pub struct Task<'a> {
    pub number: u64,
    pub title: &'a Text,
    intro: &'a Text,
    /// Each with its letter, unless it is alone.
    pub parts: Vec<(String, &'a Part)>,
}

/// A number that looks random, and is the same on every machine.
pub fn scattered(words: impl std::fmt::Debug) -> u64 {
    Sha256::digest(format!("{words:?}")).iter().take(8).fold(0, |number, &byte| number << 8 | u64::from(byte))
}

/// At most `count` of `all`, evenly spread.
pub fn thinned<T>(all: &[T], count: usize) -> impl Iterator<Item = &T> {
    let kept = all.len().min(count);
    (0..kept).map(move |index| &all[index * all.len() / kept])
}

/// The characters of `blocks`. A row of a table counts as a line.
pub fn length(blocks: &[Block]) -> usize {
    let of_text = |text: &Text| text.plain().chars().count();
    let of_block = |block: &Block| match block {
        Block::Paragraph(text) => of_text(text),
        Block::Cases(cases) => cases.iter().map(|(name, text)| of_text(name) + of_text(text)).sum(),
        Block::Table(table) => 60 * table.layout.arrangement.fit(66).rows().count(),
        other => other.children().iter().map(|inner| length(inner)).sum(),
    };
    blocks.iter().map(of_block).sum()
}

/// Lines on which a pupil can write `answer` by hand.
pub fn room_for(level: Level, answer: &[Block]) -> Vec<Block> {
    const MOST_LINES: usize = 18;
    const PIECE: usize = 4;
    let per_line = match level {
        Level::First => 50,
        Level::Second => 52,
        Level::Third => 60,
    };
    let lines = length(answer).div_ceil(per_line).clamp(2, MOST_LINES);
    // A long answer may go on overleaf, so its room comes in pieces.
    let pieces = (lines / PIECE).max(1);
    (0..pieces).map(|piece| Block::Workspace((lines + piece) / pieces)).collect()
}

impl Stock {
    pub(super) fn new(intro: Text, mut fixed: Vec<Vec<Part>>, mut mixed: Vec<Vec<Part>>) -> Option<Self> {
        // Exercises with one answer can be copied from each other, so they count as one.
        for band in fixed.iter_mut().chain(&mut mixed) {
            let mut answers = HashSet::new();
            band.retain(|part| part.answer.is_empty() || answers.insert(part.answer.plain()));
        }
        fixed.retain(|band| !band.is_empty());
        mixed.retain(|band| !band.is_empty());
        (fixed.len() + mixed.len() > 0).then(|| Self { intro, fixed, mixed, ..Self::default() })
    }

    /// A task without letters.
    pub(super) fn of(choices: Vec<Part>) -> Option<Self> {
        Self::new(Text::default(), vec![choices], Vec::new())
    }

    pub(super) fn for_partners(self) -> Self {
        Self { is_for_partners: true, ..self }
    }

    pub(super) fn titled(self, title: Text) -> Self {
        Self { title, ..self }
    }

    /// The task with the parts that are the highest by `height`.
    pub fn longest(&self, height: fn(&[Block]) -> f32) -> Task<'_> {
        let of_part = |part: &&Part| height(&self.task(0, vec![part]).blocks(false)) as u32;
        self.task(0, self.fixed.iter().chain(&self.mixed).filter_map(|band| band.iter().max_by_key(of_part)).collect())
    }

    pub(super) fn task<'a>(&'a self, number: u64, drawn: Vec<&'a Part>) -> Task<'a> {
        let is_alone = drawn.len() == 1;
        let letter = |letter: char| if is_alone { String::new() } else { format!("{letter})") };
        Task { number, title: &self.title, intro: &self.intro, parts: ('a'..).map(letter).zip(drawn).collect() }
    }
}

pub fn unnumbered(drawing: Drawing) -> Block {
    Block::Figure(Box::new(Figure { id: String::new(), label: None, caption: Text::default(), drawing }))
}

pub fn heading(level: usize, text: Text) -> Block {
    Block::Heading(Heading { level, id: String::new(), has_own_id: false, text })
}

/// `names` so far apart that each can be ringed.
pub fn spaced(names: impl Iterator<Item = String>) -> Text {
    Text::join(names, " \u{a0}\u{a0}\u{a0}")
}

pub fn lettered(letter: &str, text: Text) -> Text {
    Text::join([Text::from(letter).strong_if(true), text], "\u{a0}")
}

impl Task<'_> {
    /// With room for the answers, or if it `is_solved` with the answers.
    pub fn blocks(&self, is_solved: bool) -> Vec<Block> {
        let mut blocks = vec![heading(2, Text::from(format!("{}. ", self.number)) + self.title)];
        blocks.extend((!self.intro.is_empty()).then(|| Block::Paragraph(self.intro.clone())));
        blocks.extend(self.pictures().map(unnumbered));
        for (letter, part) in &self.parts {
            let blanks = if is_solved { Text::default() } else { part.blanks.clone() };
            let asked = Text::join([part.question.clone(), blanks], " ");
            let letter_left = if asked.is_empty() { letter.as_str() } else { "" };
            blocks.extend((!asked.is_empty()).then(|| Block::Paragraph(lettered(letter, asked))));
            let solved = if part.filled.is_empty() { &part.shared } else { &part.filled };
            blocks.extend(part.shown.iter().chain(if is_solved { solved } else { &part.room }).cloned());
            if is_solved && part.filled.is_empty() && !part.answer.is_empty() {
                blocks.push(Block::Paragraph(lettered(letter_left, part.answer.clone())));
            }
        }
        blocks
    }

    fn pictures(&self) -> Option<Drawing> {
        const LETTER: f32 = 6.0;
        const GAP: f32 = 7.0;
        let mut all = Drawing::default();
        let mut x = 0.0;
        let mut y = 0.0;
        let pictures = || self.parts.iter().filter_map(|(letter, part)| Some((letter, part.picture.as_ref()?)));
        let widest = pictures().map(|(_, picture)| picture.width).reduce(f32::max)? + LETTER + GAP;
        let pitch = Drawing::MAX_WIDTH / if 4.0 * widest <= Drawing::MAX_WIDTH { 4.0 } else { 2.0 };
        for (letter, picture) in pictures() {
            if x + widest.max(pitch) > Drawing::MAX_WIDTH + 0.1 && x > 0.0 {
                (x, y) = (0.0, all.height + 3.0);
            }
            all.label((x + 0.5, y + 3.0), letter, Anchor::Start);
            all.place(picture, (x + LETTER, y));
            all.description += &format!("{letter} {} ", picture.description);
            x += widest.max(pitch);
        }
        all.description.pop();
        Some(all)
    }
}
