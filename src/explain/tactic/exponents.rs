//! The solution of a game of divisions, by the exponents of the prime factors.

use super::{Telling, paragraph};
use crate::content::{Block, Text, enumeration, say};
use crate::explain::binary::in_binary;
use crate::game::join;
use crate::solve::tactic::{Exponents, Reckoning};

/// `number` with all the primes, also those of exponent 0, and the factor that no move touches.
fn factors(exponents: &Exponents, number: u64) -> (Text, u64) {
    let powers: Vec<(u64, u32)> = exponents.primes.iter().copied().zip(exponents.of(number)).collect();
    let rest = powers.iter().fold(number, |rest, &(prime, power)| rest / prime.pow(power));
    let parts = powers.iter().map(|(prime, power)| format!("{prime}^{{{power}}}"));
    (Text::math(format!("{number} = {}", join(parts.chain((rest > 1).then(|| rest.to_string())), r" \cdot "))), rest)
}

impl Telling<'_> {
    pub(super) fn by_exponents(&self, exponents: &Exponents) -> Vec<Block> {
        let (voice, [number, left]) = (self.voice, [self.start, self.foothold()].map(|position| position.heaps[0]));
        let (product, rest) = factors(exponents, number);
        let primes = enumeration(voice.lang, "word.and", exponents.primes.iter().copied());
        let key = if rest > 1 { "exponents.with_rest" } else { "exponents.factors" };
        let setting = Block::Paragraph(say!(voice, key, product = product, rest = rest, primes = primes));
        let of = |number: u64| exponents.of(number).into_iter().map(u64::from).collect::<Vec<_>>();
        let opening = self.tactic.opening.as_ref().map(|_| {
            self.phrase("exponents.opening").with("divisor", number / left).with("product", factors(exponents, left).0)
        });
        let opening = opening.map(|phrase| phrase.text()).unwrap_or_default();
        let rest = match exponents.reckoning {
            Reckoning::Count => {
                let (all, key) = (of(number), if self.game.misere { "count_misere" } else { "count" });
                let sum = if all.len() > 1 { format!("{} = ", join(&all, " + ")) } else { String::new() };
                let count = Text::math(format!("{sum}{}", all.iter().sum::<u64>()));
                vec![paragraph(
                    "proof.proof",
                    [self.phrase(&format!("exponents.{key}")).with("count", count).text()],
                    voice,
                )]
            }
            Reckoning::Repeat => vec![
                paragraph("proof.strategy", [opening, self.said("exponents.repeat")], voice),
                paragraph("proof.proof", [self.said("exponents.repeat_proof"), self.said("exponents.falls")], voice),
            ],
            Reckoning::Nim if exponents.primes.len() == 2 => vec![
                paragraph("proof.strategy", [opening, self.said("exponents.copy")], voice),
                paragraph("proof.proof", [self.said("exponents.copy_proof"), self.said("exponents.falls")], voice),
            ],
            Reckoning::Nim => {
                let balance = self.phrase("exponents.balance").with("binary", in_binary(&of(left), voice)).text();
                vec![
                    paragraph("proof.strategy", [opening, balance], voice),
                    paragraph("proof.proof", [self.said("exponents.nim_proof"), self.said("exponents.falls")], voice),
                ]
            }
        };
        [vec![setting], rest].concat()
    }
}
