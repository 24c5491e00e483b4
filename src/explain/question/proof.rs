//! The argument of a task, and the step from it to what was asked.

use super::{Answered, Question};
use crate::argue::{Reduction, Sound};
use crate::argument::grounds::{Grounds, Starts};
use crate::ask::{Ask, Finding, Task, Way};
use crate::content::{Block, Text, enumeration, say};
use crate::error::Result;
use crate::explain::{Story, Voice, application, family_proof, proof, solution};
use crate::game::expr::Term;
use crate::game::{Game, join};
use crate::solve::{Evidence, Query, Solution, Solver};
use crate::words::grounds::{GroundsWriter, closed, tuple};

impl Question<'_> {
    /// What `tell` makes of the words for `sound`.
    pub(super) fn told<T>(&self, sound: &Sound, tell: impl FnOnce(&GroundsWriter<'_>) -> T) -> T {
        let starts = Starts { letters: self.letters.clone(), ..sound.starts().clone() };
        let voice = self.voice.clone().with_holdings_of(sound.course().map(|course| &course.referee));
        tell(&GroundsWriter::new(sound.grounds(), sound.claims(), &starts, sound.course(), &voice))
    }

    /// That the endings of the game come to those of `plain`.
    fn bridge(&self, plain: &Game) -> Option<Block> {
        self.task
            .game
            .statute()
            .is_some_and(|statute| !statute.endings.is_empty())
            .then(|| Block::Paragraph(say!(self.voice, "answered-plainly", is_misere = plain.misere)))
    }

    fn of_inner(&self, (task, finding): &(Task, Finding), voice: &Voice) -> Result<Vec<Block>> {
        let question = Question::new(task, voice, self.limits);
        question.with(finding).proof()
    }

    fn by_exponents(&self, reduction: &Reduction, inner: &(Task, Finding)) -> Result<Vec<Block>> {
        let voice =
            Voice { story: Story::Blackboard, items: None, is_taking: false, has_letters: true, ..self.voice.clone() };
        let letters = &inner.0.letters;
        let shifted = |step: &[i64]| {
            let terms =
                step.iter().enumerate().map(|(place, &by)| crate::algebra::tidy::tidy(&(Term::Variable(place) + by)));
            tuple(&terms.collect::<Vec<_>>(), letters, &voice)
        };
        let powers = reduction.primes().iter().zip(letters).map(|(prime, own)| format!("{prime}^{{{}}}", own.name));
        let rest = ["r", "q"].into_iter().find(|name| self.letters.iter().all(|own| own.name != *name)).unwrap_or("r");
        let setting = say!(
            voice,
            "answered-exponents",
            product = Text::math(join(powers.chain([rest.to_owned()]), r" \cdot ")),
            rest = Text::math(rest),
            primes = enumeration(voice.lang, "word-or", reduction.primes().iter().copied()),
            letters = shifted(&vec![0; letters.len()])
        );
        let targets = enumeration(voice.lang, "word-or", reduction.steps().iter().rev().map(|step| shifted(step)));
        let setting = [setting, say!(voice, "exponents-steps", targets = targets), say!(voice, "exponents-same-game")];
        let blocks = self.bridge(reduction.game()).into_iter().chain([Block::Paragraph(Text::join(setting, " "))]);
        Ok(blocks.chain(self.of_inner(inner, &voice)?).collect())
    }
}

impl Answered<'_> {
    /// Whether the question is for the best first moves, and there are some.
    fn lists_the_moves(&self) -> bool {
        let has_best_moves = |solution: &Solution| solution.outcome.is_win() || solution.score.is_some();
        self.question.task.ask == Ask::Moves && self.finding.solution.as_ref().is_some_and(has_best_moves)
    }

    /// From what each first move leaves to those that are best.
    fn by_options(&self, solution: &Solution, options: Option<Text>) -> Text {
        let rule = say!(self.question.voice, "answered-by-options", has_score = solution.score.is_some());
        Text::join([rule].into_iter().chain(options).chain([self.moves(solution)]), " ")
    }

    /// The strategy and its proof, or else how the answer is known.
    pub fn proof(&self) -> Result<Vec<Block>> {
        let (question, finding) = (self.question, self.finding);
        let (voice, limits) = (&question.voice, question.limits);
        let query = Query { holds: question.task.holds, ..Query::default() };
        let Some(told) = &finding.proof else {
            let (id, doubt) = match finding.status() {
                "computed" => ("solved-computed", Text::default()),
                "observed" => ("answered-unproved", say!(voice, "checked-seems")),
                _ => ("answered-open", Text::default()),
            };
            let is_counted = finding.tally.is_some() && self.has_a_formula();
            let pattern = is_counted.then(|| self.pattern()).transpose()?.map(|pattern| [doubt, pattern]);
            return Ok(vec![Block::Paragraph(Text::join(
                [question.said(id)].into_iter().chain(pattern.into_iter().flatten()),
                " ",
            ))]);
        };
        Ok(match &told.way {
            Way::Usual(problem, solved) => {
                let query = Query { start: Some(problem.start.clone()), ..query };
                let blocks = solution(&mut Solver::new(&problem.game, limits), &solved.proof, &query, false, voice)?;
                question.bridge(&problem.game).filter(|_| told.kind.is_some()).into_iter().chain(blocks).collect()
            }
            Way::Known(game, knowledge) if told.kind.is_none() && matches!(knowledge.evidence, Evidence::Period(_)) => {
                let blocks = proof(&mut Solver::new(game, limits), knowledge, &query, voice)?;
                [Block::Paragraph(say!(voice, "solved-computed"))].into_iter().chain(blocks).collect()
            }
            _ if told.kind.is_none() => vec![Block::Paragraph(question.said("answered-proved-by-computer"))],
            Way::Grounds(sound) => {
                let mut blocks = question.told(sound, |writer| writer.blocks());
                let reading = match (sound.grounds(), &finding.solution) {
                    (_, Some(solution)) if self.lists_the_moves() => {
                        Some(self.by_options(solution, question.told(sound, |writer| writer.options())))
                    }
                    (Grounds::Chart(_) | Grounds::Layers(_), None) if self.has_a_formula() => {
                        Some(question.said("answered-read-off") + " " + self.pattern()?)
                    }
                    _ => None,
                };
                blocks.extend(reading.map(Block::Paragraph));
                closed(blocks)
            }
            Way::Known(game, knowledge) => {
                let blocks = proof(&mut Solver::new(game, limits), knowledge, &query, voice)?;
                question.bridge(game).into_iter().chain(blocks).collect()
            }
            Way::Family(known) => family_proof(known, &query, voice),
            Way::Exponents(reduction, inner) => question.by_exponents(reduction, inner)?,
            Way::AllStarts(inner) => question.of_inner(inner, voice)?,
            Way::Collection => Vec::new(),
        })
    }

    /// What follows from the proof for the question.
    pub fn conclusion(&self) -> Result<Text> {
        let (question, finding) = (self.question, self.finding);
        let task = question.task;
        let way = finding.proof.as_ref().filter(|proof| proof.kind.is_some()).map(|proof| &proof.way);
        if let Some(solution) = &finding.solution {
            return Ok(match way {
                Some(Way::AllStarts(_)) => self.by_options(solution, None),
                Some(Way::Usual(problem, _)) if !crate::solve::may_be_endless(&problem.game, Some(&problem.start)) => {
                    let query = Query { start: Some(problem.start.clone()), ..Query::default() };
                    let mut solver = Solver::new(&problem.game, question.limits);
                    application::conclusion(&mut solver, &problem.start, &query, &question.voice)?
                }
                _ => Text::default(),
            });
        }
        let is_the_claim = task.is_by_its_numbers() && matches!(way, Some(Way::Known(..)));
        let derived = finding.derived.as_ref().filter(|_| way.is_some() && !is_the_claim);
        let applied =
            derived.map(|lost| question.phrase("answered-applied").with("condition", question.condition(lost)).text());
        let is_new = derived.is_some_and(|lost| finding.claims.iter().all(|claim| claim.among != *lost));
        let is_read_off = matches!(way, Some(Way::Grounds(sound)) if matches!(sound.grounds(), Grounds::Chart(_) | Grounds::Layers(_)));
        let is_counted = finding.tally.is_some()
            && finding.is_proved()
            && !is_read_off
            && (finding.derived.is_none() || way.is_none());
        let pattern = ((is_new || is_counted) && self.has_a_formula()).then(|| self.pattern()).transpose()?;
        Ok(Text::join(applied.into_iter().chain(pattern).chain([self.tally()]), " "))
    }
}
