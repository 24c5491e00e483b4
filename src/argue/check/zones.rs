//! The steps of a table of zones, row by row.

use super::{Check, require};
use crate::argue::steps::{Flaw, are_equal};
use crate::argument::Zones;
use crate::game::expr::{Condition, Term};

impl Check<'_> {
    pub(super) fn zones(&mut self, zones: &Zones) -> Result<bool, Flaw> {
        let arena = self.arena;
        let first = self.foothold[0];
        require(
            arena.is_plain() && arena.dimension() == 1 && zones.rows.iter().all(|row| row.step > 0),
            "A position is a number",
        )?;
        let is_lost = zones.rows.iter().find(|row| row.contains(first)).ok_or("The start is in a row")?.is_lost;
        let steps = self.steps()?;
        let old = steps.before[0].clone();
        let new = steps.after[0].clone();
        let is_move = steps.is_move();
        steps.show(
            "No number is both lost and won",
            &[zones.condition_on(&old, true)],
            !zones.condition_on(&old, false),
        )?;
        let last_live = zones.rows.iter().filter(|row| !row.moves.is_empty()).map(|row| row.high).max().unwrap_or(0);
        require(last_live < 1 << 61, "The game ends")?;
        for row in &zones.rows {
            let is_there = row.condition_on(&old);
            let targets: Vec<[Term; 1]> = row.moves.iter().map(|way| [way.term()]).collect();
            if row.is_lost || targets.is_empty() {
                let is_listed = Condition::any(targets.iter().map(|target| are_equal(&steps.after, target)));
                steps.show("These are all the moves from this row", &[is_there.clone(), is_move.clone()], is_listed)?;
                require(!targets.is_empty() || row.is_lost != arena.game.misere, "The last move decides")?;
            }
            for target in &targets {
                let follows = steps.normal.leads(&steps.before, target) & zones.condition_on(&target[0], !row.is_lost);
                steps.show("This move leads to a row of the other kind", std::slice::from_ref(&is_there), follows)?;
            }
            let onwards = if zones.is_upward { old.clone().below(&new) } else { new.clone().below(&old) };
            steps.show("Every move goes the same way", &[is_there, is_move.clone()], onwards)?;
        }
        Ok(!is_lost)
    }
}
