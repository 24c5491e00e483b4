//! The answer in a sentence or two, with its bound where it rests on a search.

use super::Answered;
use crate::algebra::cell::{Atom, Cell};
use crate::argument::grounds::{Claim, Grounds, Upshot};
use crate::ask::{Ask, Way};
use crate::content::{Text, enumeration, number_list, say};
use crate::error::Result;
use crate::explain::answer::{answer, brief_answer, move_list};
use crate::explain::pattern;
use crate::game::expr::{Condition, Term};
use crate::solve::{Query, Solution, Solver};
use crate::words::condition_writer::{ConditionWriter, number};
use crate::words::grounds::verdict;

/// A formula with more parts is a mere list.
const MOST_RUNS: usize = 14;
pub const MOST_LISTED: usize = 40;

fn size(condition: &Condition) -> usize {
    let atoms = Cell::all_of(condition).into_iter().flat_map(|cell| cell.0);
    atoms.map(|atom| if let Atom::Among(_, values) = atom { values.0.len() } else { 1 }).sum()
}

impl Answered<'_> {
    /// Where `claim` applies. The bounds of the letter are named if that makes it shorter.
    fn scope(&self, claim: &Claim) -> Text {
        let within = self.question.task.among.clone() & claim.among.clone();
        let both = [&claim.among, &within].map(|own| self.question.condition(own));
        let is_by_ranges = !claim.among.contains(|term| !matches!(term, Term::Variable(_) | Term::Number(_)));
        both.into_iter().take(1 + usize::from(is_by_ranges)).min_by_key(|text| text.plain().len()).unwrap_or_default()
    }

    /// The claims that are spelt out, and the one that is left to "otherwise". `None` if they are too long to read.
    fn spelt(&self) -> Option<(Vec<&Claim>, &Claim)> {
        let asked = Upshot::Winner(Some(self.question.task.winner));
        let length = |claim: &&Claim| self.scope(claim).plain().len() * if claim.upshot == asked { 3 } else { 4 };
        let rest = self.finding.claims.iter().max_by_key(length)?;
        let spelt: Vec<&Claim> = self.finding.claims.iter().filter(|claim| claim.upshot != rest.upshot).collect();
        spelt.iter().all(|claim| size(&claim.among) <= MOST_RUNS).then_some((spelt, rest))
    }

    /// Whether the claims are worth stating before the values are counted: they are more than a list of those.
    pub(super) fn has_a_formula(&self) -> bool {
        let is_plain = |atom: &Atom| matches!(atom, Atom::Among(Term::Variable(_), _));
        let is_a_list = |claim: &&Claim| Cell::all_of(&claim.among).iter().flat_map(|cell| &cell.0).all(is_plain);
        let is_listed = self.question.task.ask != Ask::Least
            && self.finding.tally.as_ref().is_some_and(|tally| tally.listed(MOST_LISTED as u64).is_some());
        self.spelt().is_some_and(|(spelt, _)| !(is_listed && spelt.iter().all(is_a_list)))
    }

    /// The values that the computer has found for the player who is asked about.
    fn found(&self) -> Text {
        let (question, asked) = (self.question, Upshot::Winner(Some(self.question.task.winner)));
        let wins = self.finding.seen.iter().filter(|case| case.1 == asked);
        let values: Vec<u64> = wins.map(|case| case.0[0] as u64).collect();
        let id = match (&question.letters[..], values.is_empty()) {
            ([_], true) => "answered-found-none",
            ([_], false) if self.finding.is_settled => "answered-listed",
            ([_], false) => "answered-found",
            _ => return question.said("answered-no-pattern"),
        };
        let last = self.finding.seen.last().map_or(0, |case| case.0[0] as u64);
        let values = number_list(question.voice.lang, "word-and", &values, MOST_LISTED);
        question.phrase(id).with("values", values).with("last", last).text()
    }

    fn scores(&self) -> Text {
        let (question, finding) = (self.question, self.finding);
        let chart = finding.proof.as_ref().and_then(|proof| match &proof.way {
            Way::Grounds(sound) if let Grounds::Chart(chart) = sound.grounds() => Some(chart),
            _ => None,
        });
        let cycle = chart.filter(|_| question.task.is_by_its_numbers()).and_then(|chart| Some((chart.cycle?, chart)));
        let first = finding.seen.first().map_or(0, |case| case.0[0]);
        let cycle = cycle.map(|(cycle, chart)| (chart.columns[cycle.from].max(first), cycle));
        let end = cycle.map_or(first + 10, |(from, cycle)| from + cycle.period as i64);
        let cases = finding.seen.iter().take_while(|case| case.0[0] < end);
        let (values, scores): (Vec<Text>, Vec<Text>) = cases
            .filter_map(
                |case| if let Upshot::Score(score) = case.1 { Some((number(case.0[0]), number(score))) } else { None },
            )
            .unzip();
        let count = values.len() as u64;
        let [values, scores] = [values, scores].map(|all| enumeration(question.voice.lang, "word-and", all));
        let first =
            question.phrase("answered-scores").with("count", count).with("values", values).with("scores", scores);
        let later = cycle.map(|(from, cycle)| {
            let phrase = question
                .phrase("answered-scores-repeat")
                .with("from", number(from))
                .with("period", cycle.period as u64);
            phrase.with("has_drift", cycle.drift != 0).with("drift", number(cycle.drift)).text()
        });
        match question.letters.len() {
            1 => Text::join([first.text()].into_iter().chain(later), " "),
            _ => question.said("answered-no-pattern"),
        }
    }

    /// Who wins for which values, without saying how that is known.
    pub fn pattern(&self) -> Result<Text> {
        let (question, voice) = (self.question, &self.question.voice);
        if question.task.game.has_score() && self.finding.upshot().is_none() {
            return Ok(self.scores());
        }
        if let Some(Way::Known(game, knowledge)) = self.finding.proof.as_ref().map(|proof| &proof.way)
            && knowledge.formula.is_none()
        {
            return pattern(&mut Solver::new(game, question.limits), knowledge, &Query::default(), voice);
        }
        let Some((spelt, rest)) = self.spelt() else { return Ok(self.found()) };
        let sentence = |claim: &&Claim| {
            let phrase = question.phrase("answered-exactly");
            let phrase = phrase.with(
                "winner",
                if let Upshot::Winner(Some(own)) = claim.upshot { voice.player(own as usize) } else { "" },
            );
            phrase.with("is_draw", claim.upshot == Upshot::Winner(None)).with("condition", self.scope(claim)).text()
        };
        let sentences: Vec<Text> = spelt.iter().map(sentence).collect();
        let id = match (spelt.is_empty(), question.task.is_general) {
            (true, true) => "answered-from-every-start",
            (true, false) => "answered-always",
            (false, _) => "answered-otherwise",
        };
        let rest = question.phrase(id).with("verdict", verdict(rest.upshot, voice)).text();
        let relation = crate::game::Relation {
            variables: question.letters.clone(),
            ..crate::game::Relation::new(&[], Vec::new())
        };
        let conditions: Vec<&Condition> = spelt.iter().map(|claim| &claim.among).collect();
        let glossary =
            ConditionWriter::new(voice, &relation).glossary(&sentences.iter().collect::<Vec<_>>(), &conditions, &[]);
        let scope = self
            .finding
            .narrowed
            .as_ref()
            .map(|among| say!(voice, "keeping-if", condition = question.condition(among)));
        let is_never_won = question.task.ask == Ask::Which
            && !question.task.is_general
            && self.finding.claims.len() > 1
            && self.finding.values_of(Some(question.task.winner)).is_some_and(|own| own.is_never());
        let never = is_never_won.then(|| question.said("answered-never"));
        let naming = (question.task.is_general && !spelt.is_empty()).then(|| question.said("answered-start-is"));
        Ok(Text::join(naming.into_iter().chain(never).chain(scope).chain(sentences).chain([rest, glossary]), " "))
    }

    /// The first moves that win, or that reach the score.
    pub(super) fn moves(&self, solution: &Solution) -> Text {
        let question = self.question;
        let id = match (solution.score, solution.outcome.is_win(), solution.moves.len()) {
            (Some(_), ..) | (None, true, 0) => return answer(solution, &question.voice),
            (None, true, _) => "answered-moves",
            (None, false, _) => "answered-no-move",
        };
        let count = (solution.moves.len() + usize::from(solution.more_moves)) as u64;
        question.phrase(id).with("count", count).with("moves", move_list(solution, "word-and", &question.voice)).text()
    }

    fn number(&self) -> Option<Text> {
        let (ask, tally) = (self.question.task.ask, self.finding.tally.as_ref()?);
        let id = match (ask, self.finding.number(ask)) {
            _ if tally.least().is_none() => "answered-never",
            (Ask::Count, Some(_)) => "answered-count",
            (Ask::Least, Some(_)) => "answered-least",
            (_, Some(_)) => "answered-greatest",
            (Ask::Greatest, None) => "answered-no-greatest",
            (_, None) => "answered-endless",
        };
        Some(self.question.phrase(id).with("number", self.finding.number(ask).unwrap_or(0) as u64).text())
    }

    /// How far the computer has looked, where the answer rests on that.
    pub(super) fn bound(&self) -> Text {
        let (question, finding) = (self.question, self.finding);
        let id = match finding.status() {
            "observed" => "answered-observed",

            "computed" => "answered-searched",
            _ => return Text::default(),
        };
        finding.checked_to().map(|last| question.phrase(id).with("last", last as u64).text()).unwrap_or_default()
    }

    pub fn answer(&self) -> Result<Text> {
        let (question, finding) = (self.question, self.finding);
        let claim = match (&finding.solution, self.number()) {
            (Some(solution), _) if question.task.ask == Ask::Moves => self.moves(solution),
            (Some(solution), _) => match (solution.score, solution.value().is_draw()) {
                (Some(score), _) => say!(question.voice, "answered-score", score = number(score)),
                (None, true) => say!(question.voice, "answered-draw"),
                (None, false) => brief_answer(solution, &question.voice),
            },
            (None, Some(number)) => number,
            (None, None) => self.pattern()?,
        };
        let doubt = (finding.status() == "observed").then(|| say!(question.voice, "checked-seems"));
        Ok(Text::join(doubt.into_iter().chain([claim, self.bound()]), " "))
    }
}
