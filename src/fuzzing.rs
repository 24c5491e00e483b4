//! Entry points for `fuzz/`. Each feeds any input to a parser and to what follows it, and panics on a fault.

use std::sync::Arc;

use crate::ask::Typed;
use crate::ask::collection::{Solved, Task};
use crate::content::Table;
use crate::document::{self, Source};
use crate::error::Result;
use crate::explain::collection::Account;
use crate::explain::{self, Voice};
use crate::game::expr::{Bounds, Condition, Spelling, Verdict};
use crate::game::{CATALOGUE, Game, HeapRange, Rule, parse_heaps, parse_sweep};
use crate::lang::Lang;
use crate::limits::{Budget, Limits};
use crate::render::markdown::Flavour;
use crate::render::{Surroundings, Theme, html, json, latex, markdown, text};
use crate::search::{Dense, Search};
use crate::solve::{Query, Solvers};
use crate::tables::{Kind, Request};

use crate::{check, input};

/// Small, so that the time goes into many inputs and not into solving one.
fn solvers() -> Solvers {
    Solvers::new(Limits { heaps: 200, positions: 500, steps: 200_000 })
}

/// An error must be printable too.
fn shown<T>(result: Result<T>) -> Option<T> {
    result.map_err(|error| error.to_string()).ok()
}

fn example_game(choice: u8) -> Option<Game> {
    CATALOGUE[usize::from(choice) % CATALOGUE.len()].example.parse().ok()
}

fn render(table: &Table) {
    text::table(table, Lang::De);
    markdown::table(table, Lang::De);
    html::table(table, Lang::De).expect("HTML can set every table");
    latex::table(table, Lang::De).expect("LaTeX can set every table");
}

/// A game's notation, then every kind of table and its rules in words.
pub fn notation(text: &str) {
    let Some(games) = shown(parse_sweep(&[text])).filter(|games| games.len() < 5) else { return };
    let solvers = solvers();
    for game in games.iter().filter(|game| game.to_string().len() < 500) {
        assert_eq!(shown(game.to_string().parse::<Game>()).as_ref(), Some(game));
        if game.collection().is_some() {
            for start in ["", "1..5", "4 of 1, 0, 2", "5 of _"] {
                shown(entries(&game.to_string(), start));
            }
            continue;
        }
        let voice = Voice::new(game, Lang::De);
        shown(solvers.ask(game, |solver| explain::rules(solver, None, &voice)));
        shown(solvers.ask(game, |solver| {
            let knowledge = solver.knowledge(&Query::default())?;
            explain::proof(solver, &knowledge, &Query::default(), &voice)
        }));
        compare_methods(game);
    }
    let kind = Kind::ALL[text.len() % Kind::ALL.len()];
    let request =
        Request { kind: Some(kind), heaps: Some(HeapRange { first: 0, last: 3 }), ..Request::new(games, Lang::De) };
    shown(request.build(&solvers, true)).inspect(render);
}

/// A whole solution for a bag, a row or a circle. Each argument must agree with the search.
fn entries(game: &str, start: &str) -> Result<()> {
    let Some(task) = Task::of(&Typed { game, start, ..Typed::default() }).transpose()? else { return Ok(()) };
    let limits = Limits { steps: 5_000_000, ..solvers().limits };
    let voice = Voice::of_entries(&task.game, &task.typical_start(), Lang::De, None, None)?;
    let (account, finding) = (Account { task: &task, voice: &voice, limits }, task.finding(limits)?);
    account.rules(false).plain();
    account.proof(&finding).and(account.idea(&finding)).and(account.answer(&finding, false))?;
    let solved = Solved::of(&task.game, task.state_at(1)?, 5, limits)?;
    assert!(
        task.only_start().is_none() || finding.known.upshot().is_none_or(|own| own == solved.upshot),
        "{game} from {start}"
    );
    account.play(true).map(|_| ())
}

/// Wherever both the sieve and the plain search answer, they must agree.
fn compare_methods(game: &Game) {
    let Some(mut dense) = Dense::new(game) else { return };
    let mut plain = Search::new(game);
    let limits = solvers().limits;
    for position in game.starts(HeapRange { first: 0, last: 4 }, game.dimension()).take(40) {
        let sieved = dense.wins(&dense.state(&position), &mut Budget::new(limits));
        if let (Ok(wins), Ok(value)) = (sieved, plain.value(&position, &mut Budget::new(limits))) {
            assert_eq!(wins, value != 0, "{game} at {position}");
        }
    }
}

/// An expression, whose verdict on a run of takes must agree with each take.
pub fn expression(text: &str) {
    let Some(condition) = shown(Condition::parse(text, Rule::variables())) else { return };
    let spelt = Spelling(Rule::variables()).condition(&condition);
    assert!(
        Condition::parse(&spelt, Rule::variables())
            .map_or_else(|error| error.is_past_limit(), |again| again == condition)
    );
    for (n, low, high) in [(9, 1, 9), (30, 4, 7), (1000, 20, 40), (5, 2, 2)] {
        let verdict = condition.verdict(&[
            Bounds::whole(n, n),
            Bounds::whole(low, high),
            Bounds::whole(3, 3),
            Bounds::whole(0, 0),
        ]);
        for holds in (low..=high).filter_map(|t| condition.holds(&[n, t, 3, 0]).ok()) {
            assert_ne!(verdict, Some(if holds { Verdict::Never } else { Verdict::Always }));
        }
    }
}

/// A position or a range, for the game that `choice` picks.
pub fn position(choice: u8, text: &str) {
    let Some(game) = example_game(choice) else { return };
    if game.collection().is_some() {
        return shown(entries(&game.to_string(), text)).unwrap_or(());
    }
    if let Some(heaps) = shown(text.parse::<HeapRange>()) {
        shown(solvers().ask(&game, |solver| solver.count(heaps, Some(1 + text.len() % 3), choice > 127)));
    }
    let Some(position) = shown(parse_heaps(&game, text).and_then(|heaps| game.position(heaps, None, None))) else {
        return;
    };
    if let Some(solution) = shown(solvers().ask(&game, |solver| solver.solve(&position, 5))) {
        explain::reason(&solution, &Voice::new(&game, Lang::De)).plain();
    }
}

/// A file for `check`, with the game that `choice` picks or with none.
pub fn table(choice: u8, bytes: &[u8]) {
    let game = example_game(choice).filter(|_| choice < 200);
    let hints = check::Hints { games: game.iter().cloned().collect(), game, ..check::Hints::default() };
    shown(check::table(bytes, &hints, &solvers()));
}

/// A source, through both editions to every writer.
pub fn source(bytes: &[u8]) {
    shown((|| {
        let source = Source::in_memory("fuzz", &input::decode(bytes)?, input::Files::new())?;
        let mut expanded = document::expand(&source, Lang::De, &Arc::new(solvers()))?;
        for is_problem in [false, true] {
            let document = expanded.document(is_problem)?;
            let surroundings = Surroundings::default();
            text::document(&document);
            json::document(&document);
            markdown::document(&document, Flavour::GitHub, &surroundings);
            markdown::document(&document, Flavour::Pandoc, &surroundings);
            html::document(&document, &Theme::default(), &surroundings).expect("HTML can set every document");
            shown(latex::document(&document, &Theme::default()));
        }
        Ok(())
    })());
}
