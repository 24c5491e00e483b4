//! The exercises that a task may set, and those that one sheet gets.

use num_integer::Integer;
use sha2::{Digest, Sha256};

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
    /// The answer, if it differs from sheet to sheet.
    pub answer: Text,
    /// The answer, if all sheets share it.
    pub shared: Vec<Block>,
}

#[derive(Default)]
pub struct Stock {
    title: Text,
    intro: Text,
    /// A sheet gets one part from each, in this order.
    fixed: Vec<Vec<Part>>,
    /// The same, in an order that gives nothing away.
    mixed: Vec<Vec<Part>>,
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

/// Which of `count` parts the sheet at `turn` gets. It is never that of the sheet before.
fn place(turn: u128, count: usize, salt: u64) -> usize {
    let count = count as u128;
    let salt = u128::from(salt);
    let stride = (count * 618 / 1000..).find(|stride| stride.gcd(&count) == 1).unwrap_or(1);
    // After each round a band slips by its own amount, so that bands of one size do not stay in step.
    let slip = Some(salt / 7 % count).filter(|slip| !(stride + slip).is_multiple_of(count)).unwrap_or(0);
    ((salt + turn * stride + turn / count * slip) % count) as usize
}

impl Stock {
    pub(super) fn new(intro: Text, mut fixed: Vec<Vec<Part>>, mut mixed: Vec<Vec<Part>>) -> Option<Self> {
        fixed.retain(|band| !band.is_empty());
        mixed.retain(|band| !band.is_empty());
        (fixed.len() + mixed.len() > 0).then_some(Self { title: Text::default(), intro, fixed, mixed })
    }

    /// A task without letters.
    pub(super) fn of(choices: Vec<Part>) -> Option<Self> {
        Self::new(Text::default(), vec![choices], Vec::new())
    }

    pub(super) fn titled(self, title: Text) -> Self {
        Self { title, ..self }
    }

    /// The task `number` of a sheet. It depends on nothing else, so a larger set keeps the earlier sheets.
    pub fn task(&self, number: u64, seed: u64, sheet: u64) -> Task<'_> {
        // A prime above the size of any band, so that neighbouring seeds differ as neighbouring sheets do.
        const SEED_STEP: u128 = 1_009;
        let turn = u128::from(seed) * SEED_STEP + u128::from(sheet);
        let bands = self.fixed.iter().chain(&self.mixed).zip(0_u64..);
        let mut drawn: Vec<(u64, &Part)> =
            bands.map(|(band, index)| (index, &band[place(turn, band.len(), scattered((number, index)))])).collect();
        drawn[self.fixed.len()..].sort_by_cached_key(|(index, _)| scattered((turn, number, index)));
        let letter = |letter: char| if drawn.len() == 1 { String::new() } else { format!("{letter})") };
        let parts = ('a'..).map(letter).zip(drawn.iter().map(|(_, part)| *part)).collect();
        Task { number, title: &self.title, intro: &self.intro, parts }
    }
}

pub fn unnumbered(drawing: Drawing) -> Block {
    Block::Figure(Box::new(Figure { id: String::new(), label: None, caption: Text::default(), drawing }))
}

pub fn heading(level: usize, text: Text) -> Block {
    Block::Heading(Heading { level, id: String::new(), has_own_id: false, text })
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
            blocks.extend(part.shown.iter().chain(if is_solved { &part.shared } else { &part.room }).cloned());
            if is_solved && !part.answer.is_empty() {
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
