//! Stores every position of a bag, a row or a circle for the script of a page.

use std::sync::Arc;

use indexmap::{IndexMap, IndexSet};
use serde_json::{Map, Value, json};

use super::Account;
use crate::ask::collection::Task;
use crate::content::{self, Board, Engine, Play, Variant, say};
use crate::error::Result;
use crate::explain::playable::{points, words};
use crate::game::collection::{Collection, Entries, Layout, Move, Start, State, Upshot};
use crate::game::expr::Word;
use crate::game::join;
use crate::lang::message;
use crate::limits::{self, Budget, Limits};
use crate::memo::Memo;
use crate::search::collection::Search;
use crate::words::collection::Writer;

/// A screen holds no more entries.
const MOST_SHOWN: usize = 40;
/// A start that stands in for another has at most so many entries and moves, which keeps the page small.
const MOST_IN_A_STAND_IN: (usize, usize) = (14, 8_000);

/// It has no words, so all languages share it.
struct Stored {
    positions: Vec<Entries>,
    /// For each position, the index of each move's result and of its deed.
    moves: Vec<Vec<[usize; 2]>>,
    /// Each with the number of entries where it is made.
    deeds: IndexSet<(Move, usize)>,
    referee: Value,
    solution: Value,
}

fn store(game: &Collection, start: &Entries, most_moves: usize, limits: Limits) -> Result<Stored> {
    let hint = message!("fix-smaller-start-or-shrink");
    limits::at_most(start.size() as u64, MOST_SHOWN as u64, "items-in-a-drawing", hint.clone())?;
    let mut search = Search::new(game, Budget::new(limits.for_a_page()));
    let (memory, start) = (search.memory, State::new(start.clone()));
    let mut states = IndexMap::from([(memory.plain_key(&start), start)]);
    let (mut all, mut deeds, mut ends, mut count) = (Vec::<Vec<[usize; 2]>>::new(), IndexSet::new(), Map::new(), 0);
    while let Some(state) = states.get_index(all.len()).map(|(_, state)| state.clone()) {
        let options = search.umpire.options(&state)?;
        if let Err(upshot) = options {
            let is_stuck = !search.umpire.has_a_move(&state)?;
            let (result, score) = match upshot {
                Upshot::Score(score) => ("score", score - memory.banked(&state)),
                Upshot::Winner(winner) => {
                    (winner.map_or("draw", |own| if own == state.mover { "win" } else { "loss" }), 0)
                }
            };
            let cause = search.umpire.deciding(is_stuck)?.filter(|_| game.last_move_wins().is_none());
            ends.insert(all.len().to_string(), json!({ "result": result, "cause": cause, "score": score.to_string() }));
        }
        let (mut moves, mut seen) = (Vec::new(), IndexSet::new());
        for made in options.unwrap_or_default() {
            let next = search.umpire.after(&state, &made)?;
            limits::at_most(next.entries.size() as u64, MOST_SHOWN as u64, "items-in-a-drawing", hint.clone())?;
            let entry = states.entry(memory.plain_key(&next));
            let target = entry.index();
            entry.or_insert(next);
            if seen.insert((target, made.place, Entries::of(Layout::Bag, &made.picks), made.gain)) {
                let size = if game.layout == Layout::Circle { state.entries.size() } else { usize::MAX };
                moves.push([target, deeds.insert_full((made, size)).0]);
            }
        }
        count += moves.len();
        all.push(moves);
        limits::at_most(count as u64, most_moves as u64, "or-more-moves-to-play-in-a-page", hint.clone())?;
        limits::at_most(
            states.len() as u64,
            limits::PLAY_POSITIONS as u64,
            "or-more-positions-to-play-in-a-page",
            hint.clone(),
        )?;
    }
    search.umpire.budget = Budget::new(limits.for_a_page());
    let (mut good, mut drawn) = (Vec::new(), Vec::new());
    for (index, (state, moves)) in states.values().zip(&all).enumerate() {
        let (upshot, mut best) = (search.upshot(state)?, Vec::new());
        for (place, &[_, deed]) in moves.iter().enumerate().filter(|_| upshot != Upshot::won_by(state.mover.other())) {
            let next = search.umpire.after(state, &deeds[deed].0)?;
            if search.upshot(&next)? == upshot {
                best.push((search.distance(&next)?, place));
            }
        }
        let quickest = (0..best.len()).min_by_key(|&own| best[own].0).unwrap_or(0);
        best.rotate_left(quickest);
        good.push(best.into_iter().map(|(_, place)| place).collect::<Vec<_>>());
        drawn.extend((upshot == Upshot::Winner(None)).then_some(index));
    }
    let each = |entry: &dyn Fn(&State, &Move) -> i64| -> Value {
        let of_state = |(state, moves): (&State, &Vec<[usize; 2]>)| -> Value {
            moves.iter().map(|&[_, deed]| entry(state, &deeds[deed].0).to_string()).collect()
        };
        states.values().zip(&all).map(of_state).collect()
    };
    let banked =
        || json!({ "start": "0", "moves": each(&|state, made| made.gain * memory.factors()[state.mover as usize]) });
    let referee = json!({
        "ends": ends,
        "gains": game.clauses.iter().any(|clause| clause.gain.is_some()).then(|| each(&|_, made| made.gain)),
        "banked": game.has_score().then(banked),
        "lasts": game.reads(Word::Last).then(|| each(&|_, made| made.last)),
        "countsTurns": game.reads(Word::Turn),
    });
    let positions = states.into_values().map(|state| state.entries).collect();
    Ok(Stored { positions, moves: all, deeds, referee, solution: json!({ "good": good, "drawn": drawn }) })
}

fn stored(game: &Collection, start: &Entries, most_moves: usize, limits: Limits) -> Result<Arc<Stored>> {
    static STORED: Memo<(Limits, Collection, Entries, usize), Result<Arc<Stored>>> = Memo::new(32);
    STORED
        .get((limits, game.clone(), start.clone(), most_moves), || store(game, start, most_moves, limits).map(Arc::new))
}

/// Smaller starts of the same shape, the largest first, each with the value of the letter that gives it.
fn stand_ins(task: &Task) -> Vec<(i64, Entries)> {
    let (layout, most) = (task.game.layout, MOST_IN_A_STAND_IN.0);
    let Some(start) = task.only_start() else {
        let values: Vec<i64> = task.values().take(most).collect();
        return values
            .into_iter()
            .rev()
            .filter_map(|value| Some((value, task.state_at(value).ok()?.entries)))
            .collect();
    };
    if let Some((family, own)) = task.start.generalised() {
        // Much depends on whether a number is even.
        let least = Task::generalised(task).and_then(|general| general.values().next()).unwrap_or(0);
        let values = (least..own.min(least + 2 * most as i64)).rev().filter(|value| (own - value) % 2 == 0);
        return values
            .filter_map(|value| Some((0, family.at(layout, value).filter(|own| own.size() <= most)?)))
            .collect();
    }
    let values = start.values();
    let shorter = (2..values.len().min(most + 1))
        .rev()
        .filter(|size| (values.len() - size) % 2 == 0)
        .map(|size| values[..size].to_vec());
    let smaller = (1..12).map(|power| {
        values.iter().map(|&value| if value > 1 { (value >> power).max(1) } else { value }).collect::<Vec<_>>()
    });
    let all: Vec<Vec<i64>> =
        if values.len() > 4 { shorter.chain(smaller).collect() } else { smaller.chain(shorter).collect() };
    all.into_iter().map(|own| (0, Entries::of(layout, &own))).collect()
}

impl Account<'_> {
    /// With `may_shrink`, a start that is too large gives way to a smaller one, or to no game at all.
    pub fn play(&self, may_shrink: bool) -> Result<Option<Play>> {
        let (task, voice) = (self.task, self.voice);
        let own = task.only_start().map(|start| stored(&task.game, &start, limits::PLAY_MOVES, self.limits));
        let stand_in = |(value, start): (i64, Entries)| {
            let game = task.game_at(value).ok()?;
            let found =
                stored(&game, &start, MOST_IN_A_STAND_IN.1, self.limits).ok().filter(|own| !own.moves[0].is_empty())?;
            let setup = Writer::new(&game, voice).setup(Some(&Start::of(&start)));
            let notice = match task.frame.letters.first() {
                Some(letter) => say!(voice, "page-played-value", letter = letter.name.as_str(), value = value as u64),
                None => say!(voice, "entries-played-smaller") + " " + setup,
            };
            Some((game, found, notice.plain()))
        };
        let found = match own {
            Some(Ok(found)) => Some((task.game.clone(), found, String::new())),
            Some(Err(error)) if !may_shrink || !error.is_of_the_game() => return Err(error),
            _ => stand_ins(task).into_iter().find_map(stand_in),
        };
        Ok(found.map(|(game, stored, notice)| self.in_words(&game, &stored, notice)))
    }

    fn in_words(&self, game: &Collection, stored: &Stored, notice: String) -> Play {
        let voice = self.voice;
        let writer = super::writer_from(game, &stored.positions[0], voice);
        let deed = |(made, size): &(Move, usize)| {
            let [deed, done] =
                [false, true].map(|is_done| writer.in_play(&writer.of_move(made, *size), is_done).plain());
            json!({ "place": made.place, "picks": join(&made.picks, " "), "result": join(&made.result, " "), "deed": deed, "done": done })
        };
        let listing = json!({
            "layout": game.layout.name(),
            "story": voice.story.name(),
            "positions": stored.positions.iter().map(|own| join(own.values(), " ")).collect::<Value>(),
            "moves": stored.moves.iter().map(|own| json!(own.as_flattened())).collect::<Value>(),
            "deeds": stored.deeds.iter().map(deed).collect::<Value>(),
        });
        let causes =
            (0..game.endings.clauses.len()).map(|index| (format!("cause.{index}"), writer.cause(index).plain()));
        let own = [("play.last", "entries-play-last"), ("play.how_entries", "entries-play-how")];
        let own = own.map(|(key, id)| (key.to_owned(), say!(writer, id, number = Variant("{number}")).plain()));
        let heaps = stored.positions[0].values().iter().map(i64::to_string).collect();
        Play {
            notice,
            board: Board::Entries,
            is_tuple: false,
            is_by_steps: false,
            starts: vec![content::Start { heaps, memory: vec!["0".into()] }],
            goal: None,
            far_corner: Vec::new(),
            ending: "normal",
            last: None,
            holds_odd: None,
            players: [0, 1].map(|index| voice.player(index).to_owned()),
            engine: Engine::Listed(listing),
            referee: Some(stored.referee.clone()),
            solution: Some(stored.solution.clone()),
            words: words(voice).chain(points(voice)).chain(causes).chain(own).collect(),
        }
    }
}
