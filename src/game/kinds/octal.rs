//! Octal games, and Kayles, which is one with a name of its own.

use super::common::*;
use crate::error::shortened;
use crate::game::{Choice, Clause};
use crate::lang::{Item, Message, message};

struct Octal {
    /// `digits[t]` rules the take `t`. The last digit is not 0, unless it is the only one.
    digits: Vec<u8>,
    is_kayles: bool,
}

pub fn read(part: Part<'_>) -> Read {
    let invalid = |reason: Message| {
        let message = message!("error-not-an-octal-code", code = shortened(part.content()), reason = reason);
        part.error(message, message!("fix-write-octal-code"))
    };
    let (lead, places) = part.content().split_once('.').ok_or_else(|| invalid(message!("part-octal-no-point")))?;
    let mut digits = match lead.trim() {
        "" | "0" => vec![0],
        "4" => vec![4],
        _ => return Err(invalid(message!("part-octal-before-point"))),
    };
    for place in places.trim().chars() {
        digits.push(place.to_digit(8).ok_or_else(|| invalid(message!("part-octal-digit", digit = place)))? as u8);
    }
    if digits == [0] {
        return Err(invalid(message!("part-octal-no-digit")));
    }
    while digits.len() > 1 && digits.last() == Some(&0) {
        digits.pop();
    }
    limits::at_most(digits.len() as u64 - 1, limits::OCTAL_DIGITS, "octal-digits", message!("fix-shorter-code"))?;
    Ok(Arc::new(Octal { digits, is_kayles: false }))
}

pub fn read_kayles(part: Part<'_>) -> Read {
    let pins = part.amount(part.content(), limits::OCTAL_DIGITS, "kayles:3")?;
    Ok(Arc::new(Octal { digits: (0..=pins).map(|take| if take == 0 { 0 } else { 7 }).collect(), is_kayles: true }))
}

impl Octal {
    fn places(&self) -> u64 {
        self.digits.len() as u64 - 1
    }

    fn code(&self) -> String {
        format!("{}.{}", self.digits[0], if self.places() == 0 { "0".into() } else { join(&self.digits[1..], "") })
    }
}

impl Rules for Octal {
    fn moves(&self, from: &Position, budget: &mut Budget, visit: &mut Visitor<'_>) -> Result<Flow> {
        on_each_heap(self, from, budget, visit, |heap, budget, leave| {
            each((0..=heap).zip(&self.digits), |(take, digit)| {
                let rest = heap - take;
                if digit & (if rest == 0 { 1 } else { 2 }) != 0 && leave(&[rest], budget)?.is_break() {
                    return Ok(Flow::Break(()));
                }
                let largest_small = if digit & 4 == 0 { 0 } else { rest / 2 };
                each(1..=largest_small, |small| leave(&[small, rest - small], budget))
            })
        })
    }

    fn name(&self) -> Name<'_> {
        match (self.is_kayles, self.digits.as_slice()) {
            (true, [0, 7, 7]) => Name::Famous("famous-kayles"),
            (true, _) => Name::Numbered("name-kayles", self.places()),
            (false, [0, 1, 3, 7]) => Name::Famous("famous-dawson-chess"),
            (false, [0, 0, 7]) => Name::Famous("famous-dawson-kayles"),
            (false, [0, 6]) => Name::Famous("famous-officers"),
            (false, _) => Name::Code(self.code()),
        }
    }

    fn rules_form(&self) -> RulesForm<'_> {
        if self.is_kayles { RulesForm::Pins(self.places()) } else { RulesForm::Octal(&self.digits) }
    }

    fn relation(&self) -> Option<Relation> {
        let (heap, take) = (Term::Variable(0), Term::Variable(1));
        let clause = |(amount, digit): (i64, &u8)| {
            let leaves = [Comparison::Equal, Comparison::Greater, Comparison::AtLeast]
                .get(usize::from(*digit).checked_sub(1)?)?;
            let condition = Condition::all([take.clone().equals(amount), heap.clone().is(*leaves, take.clone())]);
            Some(Clause { choices: vec![Choice::take()], condition, result: vec![heap.clone() - take.clone()] })
        };
        (!self.splits()).then(|| Relation::new(&["n"], (0..).zip(&self.digits).filter_map(clause).collect()))
    }

    fn theory(&self) -> Option<Theory<'_>> {
        Some(Theory::Octal(&self.digits))
    }

    fn numbers(&self) -> Option<Numbers> {
        Numbers::of("kayles", [self.places()]).filter(|_| self.is_kayles)
    }

    fn splits(&self) -> bool {
        self.digits.iter().any(|digit| digit & 4 != 0)
    }

    fn max_take(&self) -> Option<u64> {
        Some(self.places())
    }

    fn has_rows(&self) -> bool {
        true
    }

    fn usual_item(&self) -> Item {
        if self.is_kayles { Item::Pins } else { Item::Stones }
    }
}

impl fmt::Display for Octal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.is_kayles, self.places()) {
            (true, 2) => f.write_str("kayles"),
            (true, pins) => write!(f, "kayles:{pins}"),
            (false, _) => write!(f, "octal:{}", self.code()),
        }
    }
}
