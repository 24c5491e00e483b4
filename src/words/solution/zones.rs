//! A table of zones, each with its reason.

use super::ArgumentWriter;
use crate::algebra::cell::Values;
use crate::argument::{Zone, Zones};
use crate::content::{Block, Text};
use crate::game::compiled::Linear;
use crate::game::join;
use crate::words::table;

impl ArgumentWriter<'_> {
    /// "5 to 9", or "1, 3, …, 501".
    fn progression(&self, [low, high, step]: [i64; 3]) -> Text {
        match (high - low) / step {
            _ if step == 1 => self.runs(&Values::run(low, high)),
            count @ ..4 => self.or((0..=count).map(|index| (low + index * step) as u64)),
            _ => format!("{}, …, {high}", join([low, low + step], ", ")).into(),
        }
    }

    pub(super) fn by_zones(&self, zones: &Zones) -> Vec<Block> {
        let row = |zone: &Zone| {
            let way = |way: &Linear| self.math(&way.term()) + ": " + self.progression(zone.image(way));
            let moves = if zone.moves.is_empty() {
                self.said("zones-over")
            } else {
                Text::join(zone.moves.iter().map(way), "; ")
            };
            let outcome = self.said(if zone.is_lost { "zones-lost" } else { "zones-won" });
            vec![self.progression([zone.low, zone.high, zone.step]), outcome, moves]
        };
        let letter = self.math(&Linear::variable(0).term());
        let said = |key: &str| {
            self.phrase(key).with("name", &letter).with("position", self.name(&self.foothold().heaps)).text()
        };
        let end = if zones.is_upward { "zones-rises" } else { "zones-falls" };
        vec![
            self.led("proof-proof", [said("zones-table")]),
            table(
                ["zones-numbers", "zones-outcome", "zones-moves"].map(said),
                zones.rows.iter().map(row).collect(),
                Text::default(),
            ),
            Block::Paragraph(super::sentences([said("zones-rows"), said(end), self.opening(), said("zones-verdict")])),
        ]
    }
}
