//! The tasks of a worksheet about a bag, a row or a circle. They are about the small starts of one shape.

use super::starts::blank;
use super::stock::{Part, Stock, length, room_for};
use super::{Kind, Level};
use crate::ask::collection::{Cases, Task};
use crate::content::{Block, Phrase, PhraseSource, TableCell, Text, Variant, say};
use crate::error::Result;
use crate::explain::collection::{Account, entry, move_list, pattern};
use crate::game::Mover;
use crate::game::collection::{Start, State, Upshot};
use crate::limits::{Budget, Limits};
use crate::search::collection::Search;
use crate::words::condition_writer::number;
use crate::words::grounds::verdict;
use crate::words::solution::bands;

/// A start that takes the search more steps is too much for a pupil.
const BY_HAND: u64 = 250_000;
/// In characters.
const LONGEST_PROOF: usize = 1_300;

pub struct EntriesLesson<'a> {
    pub account: Account<'a>,
    pub level: Level,
}

/// A start that pupils can work out.
struct Small {
    value: i64,
    state: State,
    upshot: Upshot,
    /// Its best first moves, in words. It is empty if the first player loses.
    moves: Text,
    /// Whether no first move ends the game.
    lasts: bool,
}

impl PhraseSource for EntriesLesson<'_> {
    fn phrase(&self, id: &str) -> Phrase {
        let game = &self.account.task.game;
        let stakes = match (game.has_score(), game.has_draws()) {
            (true, _) => "score",
            (_, true) => "draw",
            _ => "win",
        };
        self.account.voice.phrase(id).with("is_young", self.level == Level::First).with("stakes", Variant(stakes))
    }
}

impl EntriesLesson<'_> {
    fn small(&self, task: &Task, value: i64) -> Result<Small> {
        let (game, state) = (task.game_at(value)?, task.state_at(value)?);
        let mut search = Search::new(&game, Budget::new(Limits { steps: BY_HAND, ..self.account.limits }));
        let upshot = search.upshot(&state)?;
        search.umpire.budget = Budget::new(self.account.limits.for_a_page());
        let best = search.best_moves(&state, 50)?;
        let mut lasts = search.umpire.options(&state)?.is_ok();
        for made in search.umpire.options(&state)?.unwrap_or_default() {
            let next = search.umpire.after(&state, &made)?;
            lasts &= search.umpire.options(&next)?.is_ok();
        }
        let moves =
            if best.is_empty() { Text::default() } else { move_list(&self.account.writer(), &state, &best, false) };
        Ok(Small { value, state, upshot, moves, lasts })
    }

    fn smalls(&self, task: &Task) -> Vec<Small> {
        let most = if self.level == Level::First { 6 } else { 8 };
        task.values().take(most).map_while(|value| self.small(task, value).ok()).collect()
    }

    fn scene(&self, state: &State) -> Text {
        self.account.writer().setup(Some(&Start::of(&state.entries)))
    }

    fn result(&self, upshot: Upshot) -> Text {
        say!(self, "entries-key-result", verdict = verdict(upshot, self.account.voice))
    }

    fn play(&self, smalls: &[Small]) -> Option<Stock> {
        let part = |small: &Small| Part {
            question: say!(self, "entries-task-play", scene = self.scene(&small.state)),
            room: vec![Block::Paragraph(say!(self, "task-rounds", blank = blank(10)))],
            shared: vec![Block::Paragraph(self.result(small.upshot))],
            ..Part::default()
        };
        Stock::of(smalls.iter().rev().filter(|small| small.lasts).take(2).map(part).collect()).map(Stock::for_partners)
    }

    fn table(&self, task: &Task, smalls: &[Small]) -> Option<Stock> {
        let (lang, example) = (self.account.voice.lang, smalls.get(2)?);
        let heading = say!(self, "entries-task-size", letter = Text::math(task.frame.letters[0].name.clone()));
        let table = |cell: &dyn Fn(&Small) -> TableCell| {
            let values = (heading.clone(), smalls.iter().map(|small| number(small.value).into()).collect());
            bands(vec![values, (say!(self, "task-outcome"), smalls.iter().map(cell).collect())])
        };
        let shape = match self.level {
            Level::First => {
                say!(self, "entries-task-example", value = number(example.value), scene = self.scene(&example.state))
            }
            _ => self.account.writer().setup(Some(&task.start)),
        };
        let part = |asked: Option<&Small>| {
            let further = asked.map(|small| say!(self, "entries-task-first-move", value = number(small.value)));
            Part {
                question: Text::join([shape.clone(), say!(self, "entries-task-table")].into_iter().chain(further), " "),
                room: [table(&|_| TableCell::blank())].into_iter().chain(asked.map(|_| Block::Workspace(2))).collect(),
                shared: vec![table(&|small| entry(lang, small.upshot))],
                answer: asked.map(|small| number(small.value) + ": " + &small.moves).unwrap_or_default(),
                ..Part::default()
            }
        };
        // To ask for a winning move would say who wins, so the task asks whether there is one.
        let asked = smalls.iter().rev().take(4).filter(|small| small.lasts);
        let with_move = |small: &Small| match small.moves.is_empty() {
            true => {
                Part { answer: number(small.value) + ": " + say!(self, "entries-key-no-move"), ..part(Some(small)) }
            }
            false => part(Some(small)),
        };
        let parts: Vec<Part> = asked.map(with_move).collect();
        Stock::of(if parts.is_empty() { vec![part(None)] } else { parts })
    }

    fn pattern(&self, task: &Task, smalls: &[Small]) -> Result<Option<Stock>> {
        let Account { voice, limits, .. } = self.account;
        let (cases, last) = (task.cases(40, true, limits)?, smalls.last().map_or(0, |small| small.value));
        // The table must show the pattern twice over.
        let shown = &cases.seen[..smalls.len().min(cases.seen.len())];
        let repeats = |span: usize| {
            cases
                .seen
                .iter()
                .zip(&cases.seen[span..])
                .skip(shown.len().saturating_sub(2 * span))
                .all(|(one, later)| one.1 == later.1)
        };
        let is_visible = shown.len() >= 4 && (1..=shown.len() / 2).any(repeats);
        let Some(pattern) = pattern(task, &Cases::clone(&cases), voice, limits)?.filter(|_| is_visible) else {
            return Ok(None);
        };
        let is_proved = task.finding(limits).is_ok_and(|finding| finding.known.is_proved());
        let bound = (!is_proved).then(|| {
            say!(self, "entries-key-observed", last = number(cases.seen.last().map_or(last, |case| case.0[0])))
        });
        let shared = vec![Block::Paragraph(Text::join([pattern].into_iter().chain(bound), " "))];
        let room = room_for(self.level, &shared);
        Ok(Stock::of(vec![Part { question: say!(self, "entries-task-pattern"), room, shared, ..Part::default() }]))
    }

    fn large(&self, task: &Task, smalls: &[Small]) -> Result<Option<Stock>> {
        let finding = task.finding(self.account.limits)?;
        if !finding.known.is_proved() || finding.known.claims.len() < 2 || self.pattern(task, smalls)?.is_none() {
            return Ok(None);
        }
        let part = |value: i64| {
            let claim = finding.known.claims.iter().find(|claim| claim.among.holds(&[value]) == Ok(true))?;
            let question = self.scene(&task.state_at(value).ok()?);
            let answer = number(value) + ": " + self.result(claim.upshot);
            Some(Part { question, blanks: blank(14).into(), answer, ..Part::default() })
        };
        let bands = [20, 60, 100].map(|first| {
            (first..first + 30).filter(|&own| task.frame.among.holds(&[own]) == Ok(true)).filter_map(part).collect()
        });
        Ok(Stock::new(say!(self, "entries-task-large"), bands.into(), Vec::new()))
    }

    /// The problem's own start, or the question for all starts, with its proof.
    fn proof(&self) -> Result<Option<Stock>> {
        let account = &self.account;
        let finding = account.task.finding(account.limits)?;
        let answer = Block::Paragraph(account.answer(&finding, true)?);
        let shared = [vec![answer], account.proof(&finding)?].concat();
        if finding.proof.is_none() || length(&shared) > LONGEST_PROOF {
            return Ok(None);
        }
        let question =
            [account.writer().setup(Some(&account.task.start)), account.question(), say!(self, "entries-task-prove")];
        Ok(Stock::of(vec![Part {
            question: Text::join(question, " "),
            room: room_for(self.level, &shared),
            shared,
            ..Part::default()
        }]))
    }

    /// For a start that has no shape to vary.
    fn one_start(&self, small: &Small) -> Option<Stock> {
        let moves = (!small.moves.is_empty() && small.upshot != Upshot::won_by(Mover::Second)).then(|| {
            say!(
                self,
                "entries-best-moves",
                aim = Variant(if small.upshot.winner().is_some() { "win" } else { "score" }),
                moves = &small.moves
            )
        });
        let shared = vec![Block::Paragraph(Text::join([self.result(small.upshot)].into_iter().chain(moves), " "))];
        let question = self.scene(&small.state) + " " + self.account.question();
        Stock::of(vec![Part { question, room: room_for(self.level, &shared), shared, ..Part::default() }])
    }

    fn untitled(&self, kind: Kind) -> Result<Option<Stock>> {
        let own = self.account.task;
        let Some(task) = own.generalised() else {
            let small = self.small(own, 0)?;
            return match kind {
                Kind::Play => Ok(self.play(&[small])),
                Kind::Starts => Ok(self.one_start(&small)),
                Kind::Formula => self.proof(),
                _ => Ok(None),
            };
        };
        let smalls = self.smalls(&task);
        match kind {
            _ if own.fixed_game().is_none() => Ok(None),
            Kind::Play => Ok(self.play(&smalls)),
            Kind::Table => Ok(self.table(&task, &smalls)),
            Kind::Pattern => self.pattern(&task, &smalls),
            Kind::Large => self.large(&task, &smalls),
            Kind::Formula => self.proof(),
            Kind::Reason if self.level == Level::Second => self.proof(),
            _ => Ok(None),
        }
    }

    /// `None` if the task makes no sense for the game.
    pub fn stock(&self, kind: Kind) -> Result<Option<Stock>> {
        let title = say!(self, "task-title", task = if kind == Kind::Reason { Kind::Formula } else { kind });
        match self.untitled(kind) {
            Err(error) if error.is_of_the_game() => Ok(None),
            made => Ok(made?.map(|stock| stock.titled(title))),
        }
    }
}
