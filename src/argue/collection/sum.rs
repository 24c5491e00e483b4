//! A position falls into separate games. Equal ones cancel, and the rest goes by ranks.

use std::collections::BTreeSet;

use indexmap::IndexMap;

use super::Found;
use crate::argument::collection::{Argument, Descent, PartKind, Reasoning, Sum};
use crate::error::Result;
use crate::game::Mover;
use crate::game::collection::{Entries, Layout, Pick, State, Upshot};
use crate::game::expr::Term;
use crate::search::collection::{Clusters, Members, Search};

const MOST_KINDS: usize = 14;
const MOST_OPENINGS: usize = 300;

#[derive(Clone, Copy)]
enum Part {
    /// Some numbers of the cluster with this index.
    Piece(usize, Members),
    /// An index among the search's parts.
    Stretch(usize),
}

/// What parts share that play alike.
#[derive(PartialEq, Eq, Hash)]
enum Likeness {
    Moves(BTreeSet<(Members, Members)>),
    Stretch(usize),
}

struct Census<'s, 'a> {
    search: &'s mut Search<'a>,
    /// Of each cluster.
    numbers: Vec<Vec<i64>>,
    kinds: IndexMap<Likeness, (Part, PartKind)>,
    descent: Option<Descent>,
}

fn places(members: Members) -> impl Iterator<Item = usize> {
    (0..Members::BITS as usize).filter(move |place| members >> place & 1 == 1)
}

/// `members` with the places of `piece` moved together.
fn packed(members: Members, piece: Members) -> Members {
    places(piece).enumerate().fold(0, |all, (index, place)| all | (members >> place & 1) << index)
}

impl Census<'_, '_> {
    fn pieces(clusters: &Clusters, cluster: usize, members: Members) -> impl Iterator<Item = Part> + use<> {
        clusters.pieces(clusters.build_of[cluster], members).into_iter().map(move |piece| Part::Piece(cluster, piece))
    }

    fn parts(&mut self, entries: &Entries) -> Vec<Part> {
        let Search { clusters, parts, forms, umpire, .. } = &mut *self.search;
        match (clusters, parts) {
            (Some(clusters), _) => {
                let is_there = |value: &i64| entries.runs().binary_search_by_key(value, |run| run.value).is_ok();
                let members =
                    |all: &Vec<i64>| all.iter().rev().fold(0, |bits, own| bits << 1 | Members::from(is_there(own)));
                self.numbers
                    .iter()
                    .enumerate()
                    .flat_map(|(index, all)| Self::pieces(clusters, index, members(all)))
                    .collect()
            }
            (_, Some(parts)) => {
                parts.indices(forms.parts(umpire.game.layout, entries)).into_iter().map(Part::Stretch).collect()
            }
            (None, None) => Vec::new(),
        }
    }

    fn options(&mut self, part: Part) -> Result<Vec<Vec<Part>>> {
        let Search { clusters, parts, forms, umpire, .. } = &mut *self.search;
        let options = match (part, clusters, parts) {
            (Part::Piece(cluster, piece), Some(clusters), _) => {
                let moves = clusters.moves(clusters.build_of[cluster]).iter().filter(|own| piece & own.0 == own.0);
                Ok(moves.map(|own| Self::pieces(clusters, cluster, piece & !own.1).collect()).collect())
            }
            (Part::Stretch(index), _, Some(parts)) => parts
                .options(index, umpire, forms)
                .map(|all| all.into_iter().map(|own| own.into_iter().map(Part::Stretch).collect()).collect()),
            _ => Ok(Vec::new()),
        };
        umpire.set_layout(umpire.game.layout);
        options
    }

    /// The index of its kind, and its first entry. `None` if it has no move.
    fn kind(&mut self, part: Part) -> Result<Option<(usize, i64)>> {
        self.search.umpire.budget.spend(3_000)?;
        let (likeness, example) = match (part, &self.search.clusters, &self.search.parts) {
            (Part::Piece(cluster, piece), Some(clusters), _) => {
                let moves = clusters.moves(clusters.build_of[cluster]).iter().filter(|own| piece & own.0 == own.0);
                let moves = moves.map(|own| (packed(own.0, piece), packed(own.1, piece))).collect();
                (Likeness::Moves(moves), places(piece).map(|place| self.numbers[cluster][place]).collect())
            }
            (Part::Stretch(index), _, Some(parts)) => (Likeness::Stretch(index), parts.part(index).entries.values()),
            _ => return Ok(None),
        };
        if !self.kinds.contains_key(&likeness) && self.options(part)?.is_empty() {
            return Ok(None);
        }
        let first = example[0];
        let entry = self.kinds.entry(likeness);
        let index = entry.index();
        entry.or_insert((part, PartKind { example, firsts: Vec::new(), options: Vec::new(), rank: None }));
        Ok(Some((index, first)))
    }

    /// Counts the parts of `entries` afresh, and says whether each kind occurs an even number of times.
    fn count(&mut self, entries: &Entries) -> Result<bool> {
        self.kinds.clear();
        for part in self.parts(entries) {
            if let Some((kind, first)) = self.kind(part)? {
                self.kinds[kind].1.firsts.push(first);
            }
        }
        Ok(self.kinds.values().all(|(_, kind)| kind.firsts.len() % 2 == 0))
    }

    /// `None` if it takes too many kinds.
    fn rank(&mut self, kind: usize) -> Result<Option<u32>> {
        if self.kinds.len() > MOST_KINDS || self.kinds[kind].1.rank.is_some() {
            return Ok(self.kinds[kind].1.rank);
        }
        let (mut options, mut reached) = (BTreeSet::new(), BTreeSet::new());
        for parts in self.options(self.kinds[kind].0)? {
            let (mut kinds, mut sum) = (Vec::new(), 0);
            for part in parts {
                let Some((own, _)) = self.kind(part)? else { continue };
                let Some(rank) = self.rank(own)? else { return Ok(None) };
                sum ^= rank;
                kinds.push(own);
            }
            kinds.sort_unstable();
            options.insert(kinds);
            reached.insert(sum);
        }
        let own = &mut self.kinds[kind].1;
        (own.options, own.rank) = (options.into_iter().collect(), (0..).find(|rank| !reached.contains(rank)));
        Ok(own.rank)
    }

    fn sum(&self, cancels: bool) -> Sum {
        let is_a_chain = |(likeness, (_, kind)): (&Likeness, &(Part, PartKind))| match likeness {
            Likeness::Moves(moves) => moves.iter().all(|own| (own.1 >> own.1.trailing_zeros()) == 3 && own.0 == own.1),
            Likeness::Stretch(index) => {
                let is_open = self.search.parts.as_ref().is_some_and(|all| all.part(*index).layout == Layout::Row);
                let first = self.kinds[0].1.example[0];
                is_open && kind.example.iter().all(|&own| own == first)
            }
        };
        let kinds = self.kinds.values().map(|(_, kind)| kind.clone()).collect();
        Sum { is_by_length: self.kinds.iter().all(is_a_chain), kinds, cancels, descent: self.descent }
    }
}

pub fn find(search: &mut Search<'_>, start: &State) -> Found {
    let Some(rank) = search.rank(start)? else { return Ok(None) };
    let numbers = search.clusters.as_ref().map(Clusters::numbers).unwrap_or_default();
    let moves = search.best_moves(start, MOST_OPENINGS)?;
    let upshot = Upshot::won_by(if rank > 0 { Mover::First } else { Mover::Second });
    let game = search.umpire.game;
    let uses_up = |&value: &i64| {
        let is_spent = |term: &Term| game.fixed_entry(term).is_some_and(|own| own != value);
        game.clauses
            .iter()
            .all(|clause| clause.picks.contains(&Pick::Exactly(value)) && clause.result.iter().all(is_spent))
    };
    let spent = game.clauses[0].picks[0].term().constant().filter(uses_up).map(Descent::Fewer);
    let descent = spent.or(super::pattern::descent(game, &mut search.umpire.budget)?);
    let mut census = Census { search, numbers, kinds: IndexMap::new(), descent };
    let argument = |opening, sum: Sum| Ok(Some(Argument { upshot, opening, reasoning: Reasoning::Sum(sum) }));
    let ways = [(None, start)].into_iter().chain(moves.iter().map(|(made, next)| (Some(made), next)));
    for (opening, state) in ways.take(1 + MOST_OPENINGS * 20 / start.entries.runs().len().max(20)) {
        if census.count(&state.entries)? && (1..=MOST_KINDS).contains(&census.kinds.len()) {
            return argument(opening.cloned(), census.sum(true));
        }
    }
    census.count(&start.entries)?;
    let mut total = 0;
    for kind in (0..census.kinds.len()).filter(|&kind| census.kinds[kind].1.firsts.len() % 2 == 1).collect::<Vec<_>>() {
        let Some(own) = census.rank(kind)? else { return Ok(None) };
        total ^= own;
    }
    let is_round = |part: &Part| matches!((part, &census.search.parts), (Part::Stretch(own), Some(all)) if all.part(*own).layout == Layout::Circle);
    let has_rows_only = !census.kinds.values().any(|(part, _)| is_round(part));
    if u64::from(total) != rank || !has_rows_only || !(1..=MOST_KINDS).contains(&census.kinds.len()) {
        return Ok(None);
    }
    argument(moves.into_iter().next().map(|(made, _)| made), census.sum(false))
}
