//! Asks what the game is played with, and for each kind of move.

use super::choices::*;
use super::sheet::{Kind, Sheet};
use super::typed;
use crate::game::join;
use crate::lang::message;
use crate::limits;

const NAMES: [&str; 6] = ["a", "b", "c", "d", "e", "f"];

pub struct Table {
    pub setup: Setup,
    /// Of the numbers in a position.
    pub names: &'static [&'static str],
    /// What every position meets.
    pub domain: Vec<String>,
    /// The total that ends the game, if it may be passed.
    pub passable_goal: Option<i64>,
    /// The sign before the amount of a plain move.
    pub sign: char,
}

/// One way to move, in the words of the notation.
pub struct Clause {
    pub result: String,
    pub conditions: Vec<String>,
}

pub struct Move {
    pub action: Action,
    pub amount: Option<Amount>,
    /// The amounts of a list, or the ends of a range.
    pub numbers: Vec<i64>,
    pub who: Who,
    pub clauses: Vec<Clause>,
    /// Whether it can raise a number that others lower.
    pub may_circle: bool,
}

impl Table {
    pub fn ask(sheet: &mut Sheet<'_>, setup: Setup) -> Self {
        let mut table = Self { setup, names: &["n"], domain: Vec::new(), passable_goal: None, sign: '-' };
        match setup {
            Setup::Heap
            | Setup::Board
            | Setup::Row
            | Setup::Numbers
            | Setup::Piles
            | Setup::Cards
            | Setup::Coins
            | Setup::Cells => {}
            Setup::Heaps => {
                table.names = &NAMES[..sheet.number_within("count", "2", 2, NAMES.len() as i64) as usize];
                if sheet.any::<Emptying>() == Emptying::Forbidden {
                    table.keep_filled();
                }
            }
            Setup::Chocolate => {
                table.names = &NAMES[..2];
                table.keep_filled();
            }
            Setup::Total => {
                let goal = sheet.number("goal", "100", 1);
                table.sign = '+';
                match sheet.any() {
                    Overshoot::No => table.domain.push(format!("n <= {goal}")),
                    Overshoot::Yes => table.passable_goal = Some(goal),
                }
            }
            Setup::Piece => {
                table.names = &NAMES[..2];
                if sheet.any::<Heading>() == Heading::Far {
                    (sheet.scene, table.sign) = ("far", '+');
                    let [columns, rows] = ["columns", "rows"].map(|name| sheet.number(name, "8", 1));
                    table.domain = vec![format!("a <= {}", columns - 1), format!("b <= {}", rows - 1)];
                }
            }
        }
        table
    }

    fn keep_filled(&mut self) {
        self.domain = self.names.iter().map(|name| format!("{name} >= 1")).collect();
    }

    /// The position in which `change` has been written behind each name.
    pub fn changed(&self, change: impl Fn(usize) -> String) -> String {
        let numbers = join(self.names.iter().enumerate().map(|(place, name)| format!("{name}{}", change(place))), ",");
        if self.names.len() == 1 { numbers } else { format!("({numbers})") }
    }

    /// The move by these `steps`, of which a negative one goes against the usual direction.
    fn stepped(&self, steps: [i64; 2]) -> Clause {
        let signed = |step: i64| if self.sign == '+' { step } else { -step };
        let change =
            |place: usize| if steps[place] == 0 { String::new() } else { format!("{:+}", signed(steps[place])) };
        Clause { result: self.changed(change), conditions: Vec::new() }
    }
}

fn one_of(numbers: &[i64]) -> String {
    join(numbers.iter().map(|number| format!("t == {number}")), " || ")
}

fn between(low: i64, high: i64) -> String {
    if low > 1 { format!("{low} <= t <= {high}") } else { format!("t <= {high}") }
}

fn divisor(sheet: &mut Sheet<'_>) -> String {
    let kind = match sheet.any() {
        Divisor::None => return "# % t != 0".into(),
        Divisor::Any => "",
        Divisor::Prime => " && prime(t)",
        Divisor::PrimePower => " && primepower(t)",
        Divisor::Odd => " && t % 2 == 1",
        Divisor::Even => " && t % 2 == 0",
        Divisor::Square => " && square(t)",
    };
    let bounds = match sheet.any() {
        Except::Itself => "t < # && ",
        Except::One => "t > 1 && ",
        Except::Both => "1 < t < # && ",
        Except::Nothing => "",
    };
    format!("{bounds}# % t == 0{kind}")
}

fn share(sheet: &mut Sheet<'_>) -> String {
    match typed::share(sheet.text("share", Kind::Text, "1/2")) {
        Some((1, under)) => format!("#/{under}"),
        Some((over, under)) => format!("{over}*#/{under}"),
        None => {
            sheet.flaw("share", message!("form-needs-share"));
            "#/2".into()
        }
    }
}

impl Move {
    /// The condition on `t`, with `#` for the number that the move changes.
    fn ask_amount(&mut self, sheet: &mut Sheet<'_>, table: &Table) -> String {
        let amount = sheet.choice(&table.setup.amounts());
        let most = if table.setup == Setup::Row { limits::OCTAL_DIGITS } else { limits::TAKE } as i64;
        self.amount = Some(amount);
        match amount {
            Amount::List => {
                self.numbers = sheet.list("list", "1, 3, 4", 1, most);
                one_of(&self.numbers)
            }
            Amount::Range => {
                let low = sheet.number_within("low", "1", 1, most);
                self.numbers = vec![low, sheet.number_within("high", "3", low, most)];
                between(low, self.numbers[1])
            }
            Amount::Any => String::new(),
            Amount::AtMost => format!("t <= {}", share(sheet)),
            Amount::AtLeast => format!("t >= {}", share(sheet)),
            Amount::Exactly => format!("t == {}", share(sheet)),
            Amount::Divisor => divisor(sheet),
            Amount::Digit => "digit(t, #)".into(),
            Amount::Coprime => "gcd(t, #) == 1".into(),
            Amount::Square => "square(t)".into(),
            Amount::Prime => "prime(t)".into(),
            Amount::PrimePower => "primepower(t)".into(),
            Amount::Power => format!("power(t, {})", sheet.number("base", "2", 2)),
            Amount::Odd => "t % 2 == 1".into(),
            Amount::Multiple => format!("t % {} == 0", sheet.number("base", "2", 2)),
            Amount::Turn => "t <= turn".into(),
        }
    }

    fn by_amount(&mut self, sheet: &mut Sheet<'_>, table: &Table) -> Vec<Clause> {
        let (condition, count) = (self.ask_amount(sheet, table), table.names.len());
        let clause = |(from, to): (usize, Option<usize>)| {
            let change = |place: usize| match place {
                _ if place == from || self.action == Action::All => format!("{}t", table.sign),
                _ if Some(place) == to => "+t".into(),
                _ => String::new(),
            };
            // A move on all heaps must suit each of them.
            let changed = if self.action == Action::All { table.names } else { &table.names[from..=from] };
            let mut conditions: Vec<String> = changed.iter().map(|name| condition.replace('#', name)).collect();
            conditions.dedup();
            Clause { result: table.changed(change), conditions }
        };
        let places: Vec<(usize, Option<usize>)> = match self.action {
            Action::First | Action::All => vec![(0, None)],
            Action::Second => vec![(1, None)],
            Action::Transfer => pairs(count).map(|(from, to)| (from, Some(to))).collect(),
            Action::PassOn => (1..count).map(|from| (from, Some(from - 1))).collect(),
            _ => (0..count).map(|from| (from, None)).collect(),
        };
        places.into_iter().map(clause).collect()
    }

    /// The key of the move is in the sheet's prefix. A move that is alone need not say who may make it.
    pub fn ask(sheet: &mut Sheet<'_>, table: &Table, is_alone: bool) -> Self {
        let action = sheet.choice(table.setup.actions(table.names.len()));
        let (numbers, clauses, may_circle) = (Vec::new(), Vec::new(), action == Action::Transfer);
        let mut own = Self { action, amount: None, numbers, who: Who::Both, clauses, may_circle };
        let clause =
            |result: &str, condition: &str| Clause { result: result.into(), conditions: vec![condition.into()] };
        own.clauses = match action {
            Action::Multiply | Action::Divide => by_factor(sheet, action == Action::Multiply),
            Action::RoundDown => vec![clause(&format!("floor(n/{})", sheet.number("by", "2", 2)), "n > 0")],
            Action::RoundUp => vec![clause(&format!("ceil(n/{})", sheet.number("by", "2", 2)), "n > 1")],
            Action::Split => vec![clause("(t,n-t)", "t < n")],
            Action::SplitUnequal => vec![clause("(t,n-t)", "t < n && 2*t != n")],
            Action::Share if table.domain.is_empty() => vec![clause("(t,a-t)", "t < a"), clause("(t,b-t)", "t < b")],
            Action::Share => vec![clause("(t,a-t)", ""), clause("(t,b-t)", "")],
            Action::Knight => [[2, 1], [1, 2], [2, -1], [-1, 2]].map(|steps| table.stepped(steps)).into(),
            Action::Trade => {
                let rate = sheet.number("rate", "2", 2);
                let trade = |(from, to): (usize, usize)| {
                    let taken = |place: usize| if place == from { format!("-{rate}*t") } else { String::new() };
                    clause(&table.changed(|place| if place == to { "+t".into() } else { taken(place) }), "")
                };
                pairs(table.names.len()).map(trade).collect()
            }
            Action::Step => {
                let steps = [("across", "2"), ("along", "1")]
                    .map(|(name, usual)| sheet.number_within(name, usual, -1_000, 1_000));
                if steps.iter().all(|&step| step <= 0) && (table.sign == '-' || steps == [0, 0]) {
                    sheet.flaw("across", message!("form-step-leads-nowhere"));
                }
                own.may_circle = steps[0] + steps[1] <= 0;
                vec![table.stepped(steps)]
            }
            _ => own.by_amount(sheet, table),
        };
        own.who = if is_alone { sheet.choice(&[Who::Both]) } else { sheet.any() };
        own
    }

    /// Whether the amount has no greatest value of its own.
    pub fn is_unbounded(&self) -> bool {
        use Amount::*;
        let is_no_divisor = self.clauses.iter().flat_map(|own| &own.conditions).any(|own| own.ends_with("t != 0"));
        is_no_divisor
            || matches!(self.amount, Some(Any | Coprime | Square | Prime | PrimePower | Power | Odd | Multiple))
    }
}

fn pairs(count: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..count).flat_map(move |from| (0..count).filter(move |&to| to != from).map(move |to| (from, to)))
}

fn by_factor(sheet: &mut Sheet<'_>, multiplies: bool) -> Vec<Clause> {
    let most = limits::TAKE as i64;
    let condition = match if multiplies { sheet.choice(&[Factor::List, Factor::Range]) } else { sheet.any() } {
        Factor::List => {
            let clause = |factor: i64| match multiplies {
                true => Clause { result: format!("{factor}*n"), conditions: vec!["n > 0".into()] },
                false => {
                    Clause { result: format!("n/{factor}"), conditions: vec![format!("n > 0 && n % {factor} == 0")] }
                }
            };
            return sheet.list("factors", "2", 2, most).into_iter().map(clause).collect();
        }
        Factor::Range => {
            let low = sheet.number_within("least_factor", "2", 2, most);
            between(low, sheet.number_within("greatest_factor", "9", low, most))
        }
        Factor::Prime => "prime(t)".into(),
        Factor::Any => "t > 1".into(),
    };
    vec![Clause { result: if multiplies { "n*t" } else { "n/t" }.into(), conditions: vec!["n > 0".into(), condition] }]
}
