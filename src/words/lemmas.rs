//! The facts about numbers that a proof uses, each with its reason.

use std::collections::{BTreeMap, BTreeSet};

use super::Voice;
use crate::algebra::cell::Values;
use crate::algebra::{Instance, Lemma};
use crate::content::{Text, Variant, enumeration, say};
use crate::game::expr::Condition;
use crate::words::condition_writer::{listing, number};

/// `None` for what a reader sees at once, or what the argument says itself.
fn sentence(Instance { lemma, numbers, .. }: &Instance, is_family: bool, voice: &Voice) -> Option<Text> {
    let [modulus, a, b] = [0, 1, 2].map(|place| numbers.get(place).copied().unwrap_or(1));
    let residues = |all: &mut dyn Iterator<Item = i64>| {
        listing(voice, &Values::of(all.take(modulus as usize).map(|rest| (rest, rest))))
    };
    let residues = match lemma {
        Lemma::SquareResidues => residues(&mut (0..).map(|root| root * root % modulus)),
        Lemma::PowerResidues => {
            residues(&mut std::iter::successors(Some(a % modulus), |power| Some(power * a % modulus)))
        }
        _ => Text::default(),
    };
    let name = match lemma {
        Lemma::Sequence | Lemma::Value | Lemma::Wrap => return None,
        Lemma::Range if numbers.is_empty() => return None,
        Lemma::DivisorFactor if is_family => "period_factor",
        Lemma::DivisorFactor if modulus == 2 => "odd_divisor",
        Lemma::CommonFactor if modulus == 2 => "common_even",
        Lemma::PowerResidues if a % modulus == 0 => {
            if modulus == 2 {
                "even_power"
            } else {
                "power_base"
            }
        }
        lemma => lemma.name(),
    };
    Some(say!(
        voice,
        "lemma-fact",
        lemma = Variant(name),
        modulus = modulus as u64,
        a = a as u64,
        b = b as u64,
        residues = residues
    ))
}

/// The single numbers that the proof must rule out: "4 is not a digit of 7 or 11".
fn single_cases(instances: &[Instance], voice: &Voice) -> Option<Text> {
    let mut cases: BTreeMap<(&'static str, i64), BTreeSet<i64>> = BTreeMap::new();
    for Instance { numbers, statement, .. } in instances.iter().filter(|instance| instance.lemma == Lemma::Value) {
        if let Some(Condition::Test(property, _)) = statement.disjuncts().pop().map(|fact| !fact) {
            cases.entry((property.name(), numbers[0])).or_default().insert(numbers[numbers.len() - 1]);
        }
    }
    let fact = |((name, x), others): ((&'static str, i64), BTreeSet<i64>)| {
        let base = enumeration(voice.lang, "word-or", others.into_iter().map(number));
        say!(voice, "condition-property", property = Variant(name), holds = false, x = number(x), base = base)
    };
    let facts = Text::join(cases.into_iter().map(fact), "; ");
    (!facts.is_empty()).then(|| say!(voice, "lemma-single-cases", facts = facts))
}

/// The sentences for `instances`, each once, and none that those `known` have had.
pub fn lemmas(instances: &[Instance], known: &[Instance], is_family: bool, voice: &Voice) -> Text {
    let mut said: Vec<Text> = known.iter().filter_map(|instance| sentence(instance, is_family, voice)).collect();
    let before = said.len();
    for text in instances.iter().filter_map(|instance| sentence(instance, is_family, voice)) {
        said.extend((!said.contains(&text)).then_some(text));
    }
    let new: Vec<Instance> = instances.iter().filter(|instance| !known.contains(instance)).cloned().collect();
    Text::join(said.split_off(before).into_iter().chain(single_cases(&new, voice)), " ")
}
