//! Asks for the rules of a game, and writes their notation.

use super::choices::*;
use super::moves::{Clause, Move, Table};
use super::sheet::{Choice, Entries, Group, Kind, Sheet};
use super::typed;
use crate::game::expr::{Condition, Variable};
use crate::game::join;
use crate::lang::message;
use crate::limits;

pub const PREFIX: &str = "rules";
pub const MOST_MOVES: usize = 12;

struct Rules {
    table: Table,
    moves: Vec<Move>,
    /// What the move before demands of `t`.
    memory: String,
    ending: Ending,
    /// The clauses that end the game.
    endings: Vec<String>,
}

/// The entry `moves` lists a key for each move, under which its own entries stand.
fn ask_moves(sheet: &mut Sheet<'_>, table: &Table) -> Vec<Move> {
    let listed = sheet.entry("moves").unwrap_or_default().split(' ').filter_map(|key| key.parse::<u16>().ok());
    let keys: Vec<u16> = listed.collect::<indexmap::IndexSet<_>>().into_iter().take(MOST_MOVES).collect();
    let keys = if keys.is_empty() { vec![1] } else { keys };
    let listing = |keys: Vec<u16>| Entries::from([(format!("{PREFIX}-moves"), join(keys, " "))]);
    let mut moves = Vec::new();
    for &key in &keys {
        sheet.prefix = format!("{PREFIX}-{key}");
        sheet.begin_line(Group::Moves, "move");
        moves.push(Move::ask(sheet, table, keys.len() == 1));
        if let (Some(last), [_, _, ..]) = (moves.last(), &keys[..]) {
            let is_for_one = moves.len() == keys.len() && moves.iter().all(|own| own.who == last.who);
            if is_for_one && last.who != Who::Both {
                sheet.flaw(Who::FIELD, message!("form-player-without-move"));
            }
            sheet.button("remove", listing(keys.iter().copied().filter(|&other| other != key).collect()));
        }
    }
    sheet.prefix = PREFIX.into();
    sheet.begin_line(Group::Moves, "more");
    if keys.len() < MOST_MOVES {
        // A move that was removed leaves its entries behind, and the new one must not inherit them.
        let is_new = |key: &u16| !keys.contains(key) && sheet.entry(&format!("{key}-{}", Action::FIELD)).is_none();
        let key = (1..u16::MAX).find(is_new).unwrap_or_default();
        let actions = table.setup.actions(table.names.len());
        let unused = actions.iter().find(|action| moves.iter().all(|own| own.action != **action));
        let mut changes = listing(keys.iter().copied().chain([key]).collect());
        changes.insert(format!("{PREFIX}-{key}-{}", Action::FIELD), unused.unwrap_or(&actions[0]).name().into());
        sheet.button("add", changes);
    }
    if table.passable_goal.is_some() && moves.iter().any(Move::is_unbounded) {
        sheet.flaw(Overshoot::FIELD, message!("form-goal-passed-at-once"));
        sheet.offer(message!("form-offer-no-overshoot"), &sheet.id(Overshoot::FIELD), Overshoot::No.name());
    }
    moves
}

impl Rules {
    fn has(&self, test: impl Fn(&Move) -> bool) -> bool {
        self.moves.iter().any(test)
    }

    /// Whether a position is any number of heaps or rows, of which the rules know nothing but their sizes.
    fn has_parts(&self) -> bool {
        self.table.setup == Setup::Row || self.has(|own| own.action.splits())
    }

    fn ask_memory(&self, sheet: &mut Sheet<'_>) -> String {
        sheet.begin_line(Group::Moves, "before");
        let can_remember = !self.has_parts() && !self.has(|own| own.amount.is_none());
        let memory = if can_remember { sheet.any() } else { sheet.choice(&[Memory::None]) };
        let limit = match memory {
            Memory::None => return String::new(),
            Memory::Different => return "t != last".into(),
            Memory::AtLeast => return "t >= last".into(),
            Memory::AtMost => "last".into(),
            Memory::Multiple => format!("{}*last", sheet.number_within("times", "2", 2, 1_000)),
        };
        let has_all = matches!(self.table.setup, Setup::Heap | Setup::Board);
        let opening = if has_all && sheet.any::<Opening>() == Opening::NotAll { "first && t < n" } else { "first" };
        format!("{opening} || t <= {limit}")
    }

    fn offered_endings(&self) -> Vec<Ending> {
        let setup = self.table.setup;
        let can_keep = matches!(setup, Setup::Heap | Setup::Heaps) && !self.has(|own| !own.action.only_takes());
        let is_offered = |ending: &Ending| match ending {
            Ending::Last | Ending::NotLast => true,
            Ending::Reach | Ending::Avoid => !self.has_parts(),
            Ending::Empty | Ending::NotEmpty => setup == Setup::Heaps && self.table.domain.is_empty(),
            Ending::More | Ending::Odd | Ending::Even | Ending::Lead => can_keep,
        };
        Ending::EACH.iter().copied().filter(is_offered).collect()
    }

    fn ask_target(&self, sheet: &mut Sheet<'_>) -> String {
        let names = self.table.names;
        let text = sheet.text("target", Kind::Text, "");
        let is_on_a_board = self.table.setup == Setup::Piece;
        let square = typed::square(text).filter(|_| is_on_a_board);
        let readings = square.map_or_else(|| typed::starts(text), |square| vec![square]);
        let example = if is_on_a_board { "h8".into() } else { join(vec![1; names.len()], ", ") };
        sheet.suggest(crate::lang::Message::verbatim(&example));
        let numbers = readings.into_iter().find(|numbers| numbers.len() == names.len()).unwrap_or_else(|| {
            let needs_numbers = message!("form-needs-target", count = names.len(), example = example);
            sheet.flaw("target", if is_on_a_board { message!("form-needs-square") } else { needs_numbers });
            Vec::new()
        });
        let variables: Vec<Variable> = names.iter().map(|name| Variable::number(name)).collect();
        let values: Vec<i64> = numbers.iter().map(|&number| number as i64).collect();
        let is_broken =
            |limit: &String| Condition::parse(limit, &variables).is_ok_and(|own| own.holds(&values) == Ok(false));
        if !values.is_empty() && self.table.domain.iter().any(is_broken) {
            sheet.flaw("target", message!("form-target-is-outside"));
        }
        join(names.iter().zip(numbers).map(|(name, number)| format!("{name} == {number}")), " && ")
    }

    fn ask_ending(&mut self, sheet: &mut Sheet<'_>) {
        sheet.begin_line(Group::Ending, "end");
        self.ending = sheet.choice(&self.offered_endings());
        let by_holding = |[first, second]: [String; 2]| {
            vec![
                format!("first wins if stuck && {first}"),
                format!("second wins if stuck && {second}"),
                "draw if stuck".into(),
            ]
        };
        let by_parity =
            |own: u8| [own, 1 - own].map(|rest| format!("held(1) % 2 == {rest} && held(2) % 2 == {}", 1 - rest));
        self.endings = match self.ending {
            Ending::Last | Ending::NotLast => Vec::new(),
            Ending::More => by_holding(["held(1) > held(2)".into(), "held(1) < held(2)".into()]),
            Ending::Odd => by_holding(by_parity(1)),
            Ending::Even => by_holding(by_parity(0)),
            Ending::Lead => vec!["score held(1)-held(2)".into()],
            Ending::Reach | Ending::Avoid | Ending::Empty | Ending::NotEmpty => {
                let event = match self.ending {
                    Ending::Reach | Ending::Avoid => self.ask_target(sheet),
                    _ => join(self.table.names.iter().map(|name| format!("{name} == 0")), " || "),
                };
                let result = if matches!(self.ending, Ending::Reach | Ending::Empty) { "loses" } else { "wins" };
                let stuck = match sheet.any() {
                    Stuck::Loses => None,
                    Stuck::Wins => Some("mover wins if stuck".into()),
                    Stuck::Draw => Some("draw if stuck".into()),
                };
                [format!("mover {result} if {event}")].into_iter().chain(stuck).collect()
            }
        };
        if self.has(|own| own.may_circle) {
            let winner: Endless = sheet.any();
            if winner != Endless::Draw {
                // `misere:` would reverse this ending too.
                self.endings.extend((self.ending == Ending::NotLast).then(|| "mover wins if stuck".into()));
                self.endings.push(format!("{} wins if endless", winner.name()));
            }
        }
    }

    /// The one take from 1 to this number, if the players have no other move.
    fn largest_take(&self, moves: &[&Move]) -> Option<i64> {
        let [only] = moves else { return None };
        let is_plain = only.action == Action::Change && self.memory.is_empty() && self.table.names.len() == 1;
        (is_plain && only.amount == Some(Amount::Range) && only.numbers[0] == 1).then(|| only.numbers[1])
    }

    fn on_one_heap(&self, moves: &[&Move]) -> String {
        let is_free = self.memory.is_empty();
        match moves {
            [only] if is_free && only.amount == Some(Amount::List) => format!("sub:{}", join(&only.numbers, ",")),
            [only] if is_free && only.amount == Some(Amount::Any) && self.table.setup == Setup::Heap => "nim".into(),
            _ => self.largest_take(moves).map(|take| format!("take:{take}")).unwrap_or_else(|| {
                let conditions: Vec<&str> = moves.iter().map(|own| own.clauses[0].conditions[0].as_str()).collect();
                let amounts = if conditions.contains(&"") { String::new() } else { conditions.join(" || ") };
                format!("rule:{}", all_of([&amounts, &self.memory]).unwrap_or("t <= n".into()))
            }),
        }
    }

    fn clause(&self, Clause { result, conditions }: &Clause) -> String {
        let keeps = matches!(self.ending, Ending::More | Ending::Odd | Ending::Even | Ending::Lead);
        let below_goal = self.table.passable_goal.map(|goal| format!("n < {goal}"));
        let condition = all_of(below_goal.iter().chain(conditions).chain([&self.memory]));
        format!(
            "{result}{}{}",
            if keeps { " gain t" } else { "" },
            condition.map(|own| format!(" if {own}")).unwrap_or_default()
        )
    }

    /// The game of the player who may make all moves but those of `other`.
    fn side(&self, other: Who) -> String {
        let moves: Vec<&Move> = self.moves.iter().filter(|own| own.who != other).collect();
        let needs_clauses = |own: &Move| own.action != Action::Change || own.amount == Some(Amount::Turn);
        let clauses = || join(moves.iter().flat_map(|own| &own.clauses).map(|own| self.clause(own)), "; ");
        match self.table.setup {
            Setup::Row => octal(&moves),
            Setup::Heap | Setup::Board if self.endings.is_empty() && !self.has(needs_clauses) => {
                self.on_one_heap(&moves)
            }
            _ if self.has_parts() => format!("heaps:n -> {}", clauses()),
            _ => {
                let domain = all_of(&self.table.domain).map(|own| format!(" where {own}")).unwrap_or_default();
                format!("moves:{}{domain} -> {}", self.table.changed(|_| String::new()), clauses())
            }
        }
    }

    fn notation(&self) -> String {
        let take = self.largest_take(&self.moves.iter().collect::<Vec<_>>());
        if let (Ending::Odd | Ending::Even, Some(take @ ..=LARGEST_PARITY_TAKE)) = (self.ending, take) {
            return format!("{}:{take}", self.ending.name());
        }
        let [first, second] = [Who::Second, Who::First].map(|other| self.side(other));
        let moves = if first == second { first } else { format!("partisan:{first} vs {second}") };
        let prefix = if self.ending == Ending::NotLast && self.endings.is_empty() { "misere:" } else { "" };
        format!("{prefix}{}", join([&moves].into_iter().chain(&self.endings), "; "))
    }
}

const LARGEST_PARITY_TAKE: i64 = limits::PARITY_TAKE as i64;

/// Those of `conditions` that say something, joined by "and".
fn all_of<'a>(conditions: impl IntoIterator<Item = &'a String>) -> Option<String> {
    let given: Vec<&String> = conditions.into_iter().filter(|own| !own.is_empty()).collect();
    let part = |own: &&String| if given.len() > 1 && own.contains("||") { format!("({own})") } else { own.to_string() };
    (!given.is_empty()).then(|| join(given.iter().map(part), " && "))
}

fn octal(moves: &[&Move]) -> String {
    let digit = |take: i64| {
        let allows = |own: &&&Move| match own.amount {
            Some(Amount::Range) => (own.numbers[0]..=own.numbers[1]).contains(&take),
            _ => own.numbers.contains(&take),
        };
        let bits = |own: &&Move| match own.action {
            Action::AtEnd => 3,
            Action::Inside => 4,
            _ => 7,
        };
        moves.iter().filter(allows).map(bits).fold(0, |all, own| all | own)
    };
    let longest = moves.iter().flat_map(|own| &own.numbers).max().copied().unwrap_or(1);
    let code = join((1..=longest).map(digit), "");
    if code.bytes().all(|digit| digit == b'7') { format!("kayles:{longest}") } else { format!("octal:0.{code}") }
}

/// The notation means nothing if the sheet has a flaw.
pub fn ask(sheet: &mut Sheet<'_>) -> (Setup, String) {
    sheet.begin_line(Group::Table, "table");
    let setup: Setup = sheet.any();
    sheet.scene = setup.name();
    if Setup::OF_ENTRIES.contains(&setup) {
        return (setup, super::entries::ask(sheet, setup));
    }
    let table = Table::ask(sheet, setup);
    let moves = ask_moves(sheet, &table);
    let mut rules = Rules { table, moves, memory: String::new(), ending: Ending::Last, endings: Vec::new() };
    if rules.has_parts() && rules.has(|own| own.amount == Some(Amount::Turn)) {
        sheet.flaw("add", message!("form-parts-have-no-turn"));
    }
    rules.memory = rules.ask_memory(sheet);
    rules.ask_ending(sheet);
    (rules.table.setup, rules.notation())
}
