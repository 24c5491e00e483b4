//! Chooses the exercises of each sheet, so that none gives another away and neighbours cannot copy.

use std::collections::{HashMap, HashSet};

use super::stock::{Part, Stock, Task, scattered};
use crate::game::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    /// How the game ends from a position.
    Winner,
    /// How to play there. Only an exercise that singles the position out is about this.
    Play,
    Rank,
    /// That binary digits decide the game.
    Binary,
}

/// Something that an exercise asks for, or that its text reveals.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Fact {
    pub game: u64,
    pub topic: Topic,
    pub position: Position,
}

/// The number of a stock, of a band in it, and of a part in that.
type Choice = (usize, usize, usize);

#[derive(Default)]
struct Sheet {
    asked: HashSet<Fact>,
    revealed: HashSet<Fact>,
    choices: Vec<Choice>,
    tasks: u64,
}

impl Sheet {
    /// Whether `part` would give away an answer of this sheet, or this sheet one of `part`.
    fn clashes_with(&self, part: &Part) -> bool {
        part.reveals.iter().any(|fact| self.asked.contains(fact))
            || part.asks.iter().any(|fact| self.revealed.contains(fact))
    }

    /// How many positions both single out.
    fn shares_with(&self, part: &Part) -> usize {
        part.asks.iter().filter(|fact| fact.topic == Topic::Play && self.asked.contains(fact)).count()
    }
}

/// The sheets so far. A sheet depends only on those before it, so a larger set keeps the earlier ones.
#[derive(Default)]
pub struct Plan {
    earlier: Vec<Sheet>,
    current: Sheet,
    /// On how many sheets each choice stands.
    uses: HashMap<Choice, usize>,
    /// How many sheets begin with these choices.
    beginnings: HashMap<Vec<Choice>, usize>,
}

impl Plan {
    pub fn next_sheet(&mut self) {
        let finished = std::mem::take(&mut self.current);
        self.earlier.extend((finished.tasks > 0).then_some(finished));
    }

    /// How many sheets there are, and how many of them differ.
    pub fn variety(&self) -> (usize, usize) {
        let sheets = || self.earlier.iter().chain([&self.current]).filter(|sheet| sheet.tasks > 0);
        (sheets().count(), sheets().map(|sheet| &sheet.choices).collect::<HashSet<_>>().len())
    }

    /// The next task of this sheet, from the stock with the number `source`. `None` if every exercise would clash.
    pub fn draw<'s>(&mut self, source: usize, stock: &'s Stock, seed: u64) -> Option<Task<'s>> {
        if stock.fixed.iter().any(|band| band.iter().all(|part| self.clashes(part))) {
            return None;
        }
        let mut drawn: Vec<(Choice, &Part)> = Vec::new();
        for (number, band) in stock.fixed.iter().chain(&stock.mixed).enumerate() {
            let choices = band.iter().enumerate().map(|(index, part)| ((source, number, index), part));
            let allowed = choices.filter(|(_, part)| !self.clashes(part));
            let best = match stock.is_for_partners {
                true => allowed.min_by_key(|(choice, _)| scattered((seed, choice.2))),
                false => allowed.min_by_key(|&(choice, part)| self.drawbacks(choice, part, seed)),
            };
            drawn.extend(best.inspect(|&(choice, part)| self.take(choice, part)));
        }
        // Sheets with the same exercises have them in the same order, so they do not pass for different ones.
        let all: Vec<Choice> = drawn.iter().map(|(choice, _)| *choice).collect();
        let fixed = stock.fixed.len().min(drawn.len());
        drawn[fixed..].sort_by_cached_key(|(choice, _)| scattered((&all, choice)));
        self.current.tasks += u64::from(!drawn.is_empty());
        (!drawn.is_empty()).then(|| stock.task(self.current.tasks, drawn.into_iter().map(|(_, part)| part).collect()))
    }

    fn clashes(&self, part: &Part) -> bool {
        [&self.current].into_iter().chain(self.earlier.last()).any(|sheet| sheet.clashes_with(part))
    }

    /// What speaks against `choice`, the worst first.
    fn drawbacks(&self, choice: Choice, part: &Part, seed: u64) -> impl Ord + use<> {
        let likeness = |back: usize| {
            let sheet = self.earlier.iter().rev().nth(back);
            sheet.map_or((false, 0), |sheet| (sheet.choices.contains(&choice), sheet.shares_with(part)))
        };
        let beginning = [&self.current.choices[..], &[choice]].concat();
        let (is_the_neighbours, shared_with_neighbour) = likeness(0);
        (
            is_the_neighbours,
            self.current.shares_with(part),
            self.beginnings.get(&beginning).copied().unwrap_or(0),
            shared_with_neighbour,
            self.uses.get(&choice).copied().unwrap_or(0),
            likeness(1),
            scattered((seed, self.earlier.len(), self.current.tasks, choice.1, choice.2)),
        )
    }

    fn take(&mut self, choice: Choice, part: &Part) {
        self.current.asked.extend(part.asks.iter().cloned());
        self.current.revealed.extend(part.reveals.iter().cloned());
        self.current.choices.push(choice);
        *self.uses.entry(choice).or_default() += 1;
        *self.beginnings.entry(self.current.choices.clone()).or_default() += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Text;

    fn exercise(asks: u64, reveals: u64) -> Part {
        let fact = |heap: u64| vec![Fact { game: 0, topic: Topic::Winner, position: Position::of(&[heap]) }];
        Part { question: Text::from(asks), asks: fact(asks), reveals: fact(reveals), ..Part::default() }
    }

    #[test]
    fn an_exercise_that_gives_an_answer_away_stays_off_its_sheet_and_the_next() {
        let stock = |exercises: &[(u64, u64)]| Stock::of(exercises.iter().map(|&(a, r)| exercise(a, r)).collect());
        let (first, telling) = (stock(&[(1, 0)]).unwrap(), stock(&[(2, 1)]).unwrap());
        let mixed = stock(&[(2, 1), (0, 5), (3, 4)]).unwrap();
        let mut plan = Plan::default();
        assert!(plan.draw(0, &first, 1).is_some() && plan.draw(1, &telling, 1).is_none());
        assert_eq!(
            plan.draw(2, &mixed, 1).map(|task| (task.number, task.parts[0].1.question.plain())),
            Some((2, "3".into()))
        );
        plan.next_sheet();
        assert!(plan.draw(1, &telling, 1).is_none() && plan.draw(2, &mixed, 1).is_some());
        plan.next_sheet();
        assert!(plan.draw(1, &telling, 1).is_some());
    }
}
