//! The Grundy values of a bag of different numbers that can only go. Numbers that no move links are separate games.

use std::collections::BTreeSet;

use petgraph::unionfind::UnionFind;
use rustc_hash::FxHashMap;

use super::admit;
use crate::error::Result;
use crate::game::collection::{Collection, Entries, Layout, State, Umpire};
use crate::limits::Budget;

/// Some numbers of a cluster, as one bit for each, the smallest first.
pub type Members = u128;

/// What all clusters share whose numbers are linked in the same way.
#[derive(Default)]
struct Build {
    size: usize,
    /// What each move needs, and all that it removes.
    moves: Vec<(Members, Members)>,
    /// For each number, those that a move links with it.
    links: Vec<Members>,
    ranks: FxHashMap<Members, u32>,
}

pub struct Clusters {
    /// The rising numbers, each with its cluster and its bit there.
    numbers: Vec<(i64, usize, u32)>,
    /// For each cluster, the index of its build.
    pub build_of: Vec<usize>,
    builds: Vec<Build>,
}

fn bits(members: Members) -> impl Iterator<Item = usize> {
    let rests = std::iter::successors(Some(members), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}

impl Build {
    /// Those of `members` that hang together with the smallest.
    fn first_piece(&self, members: Members) -> Members {
        let mut piece = members & members.wrapping_neg();
        let mut fresh = piece;
        while fresh != 0 && piece != members {
            let reached = self.links[fresh.trailing_zeros() as usize] & members & !piece;
            (piece, fresh) = (piece | reached, (fresh & (fresh - 1)) | reached);
        }
        piece
    }

    fn rank(&mut self, mut members: Members, budget: &mut Budget) -> Result<u32> {
        let mut sum = 0;
        while members != 0 {
            let piece = self.first_piece(members);
            members &= !piece;
            budget.spend(40)?;
            sum ^= match self.ranks.get(&piece) {
                Some(&rank) => rank,
                None => self.worked_out(piece, budget)?,
            };
        }
        Ok(sum)
    }

    fn worked_out(&mut self, piece: Members, budget: &mut Budget) -> Result<u32> {
        budget.spend(100 + 2 * self.moves.len() as u64)?;
        admit(self.ranks.len() * 64, budget)?;
        // No rank is greater than the number of moves that can still be made.
        let mut reached: Members = 0;
        for index in 0..self.moves.len() {
            let (needed, removed) = self.moves[index];
            if piece & needed == needed {
                reached |= 1 << self.rank(piece & !removed, budget)?;
            }
        }
        self.ranks.insert(piece, reached.trailing_ones());
        Ok(reached.trailing_ones())
    }
}

impl Clusters {
    pub fn apply_to(game: &Collection) -> bool {
        game.layout == Layout::Bag && game.only_removes() && game.is_plain() && game.sight_of_moves().is_local(&[])
    }

    /// `None` if a cluster has too many numbers.
    pub fn of(umpire: &mut Umpire<'_>, entries: &Entries) -> Result<Option<Self>> {
        let values = entries.values();
        let index_of = |value: &i64| values.partition_point(|own| own < value);
        let (mut linked, mut moves) = (UnionFind::<usize>::new(values.len()), Vec::new());
        let mut sizes = vec![1; values.len()];
        for made in umpire.allowed_moves(&State::new(entries.clone()))? {
            let removed: Vec<usize> = made.picks.iter().chain(&umpire.swept(&made)?).map(index_of).collect();
            for &index in &removed {
                let [one, other] = [removed[0], index].map(|own| linked.find_mut(own));
                if linked.union(one, other) {
                    sizes[linked.find_mut(one)] = sizes[one] + sizes[other];
                }
            }
            if sizes[linked.find_mut(removed[0])] >= Members::BITS {
                return Ok(None);
            }
            moves.push((made.picks.len(), removed));
        }
        let mut clusters = indexmap::IndexMap::<usize, (usize, BTreeSet<(Members, Members)>)>::new();
        let mut numbers = Vec::new();
        for (index, &value) in values.iter().enumerate() {
            let entry = clusters.entry(linked.find_mut(index));
            let (cluster, (size, _)) = (entry.index(), entry.or_default());
            numbers.push((value, cluster, *size as u32));
            *size += 1;
        }
        for (picks, removed) in moves {
            let members = |indices: &[usize]| indices.iter().fold(0, |all, &index| all | 1 << numbers[index].2);
            clusters[numbers[removed[0]].1].1.insert((members(&removed[..picks]), members(&removed)));
        }
        let mut kinds = indexmap::IndexSet::new();
        let build_of = clusters.into_values().map(|own| kinds.insert_full(own).0).collect();
        let build = |(size, moves): (usize, BTreeSet<(Members, Members)>)| {
            let mut links = vec![0; size];
            for &(needed, removed) in &moves {
                bits(removed).for_each(|bit| links[bit] |= if needed >> bit & 1 == 1 { removed } else { needed });
            }
            Build { size, moves: moves.into_iter().collect(), links, ranks: FxHashMap::default() }
        };
        Ok(Some(Self { numbers, build_of, builds: kinds.into_iter().map(build).collect() }))
    }

    fn find(&self, value: i64) -> Option<&(i64, usize, u32)> {
        self.numbers.binary_search_by_key(&value, |number| number.0).ok().map(|index| &self.numbers[index])
    }

    pub fn cover(&self, entries: &Entries) -> bool {
        entries.runs().iter().all(|run| self.find(run.value).is_some())
    }

    pub fn rank(&mut self, entries: &Entries, budget: &mut Budget) -> Result<u64> {
        budget.spend(40 * entries.runs().len() as u64)?;
        let mut members: Vec<Members> = vec![0; self.build_of.len()];
        for &(_, cluster, bit) in entries.runs().iter().filter_map(|run| self.find(run.value)) {
            members[cluster] |= 1 << bit;
        }
        let mut sum = 0;
        for (&build, members) in self.build_of.iter().zip(members) {
            sum ^= self.builds[build].rank(members, budget)?;
        }
        Ok(sum.into())
    }

    /// The numbers of each cluster.
    pub fn numbers(&self) -> Vec<Vec<i64>> {
        let mut all = vec![Vec::new(); self.build_of.len()];
        self.numbers.iter().for_each(|&(value, cluster, _)| all[cluster].push(value));
        all
    }

    /// What each move of a build needs, and all that it removes.
    pub fn moves(&self, build: usize) -> &[(Members, Members)] {
        &self.builds[build].moves
    }

    /// The separate games among `members` of a build.
    pub fn pieces(&self, build: usize, members: Members) -> Vec<Members> {
        let mut rest = members & ((1 << self.builds[build].size) - 1);
        let next =
            || Some(self.builds[build].first_piece(rest)).filter(|&piece| piece != 0).inspect(|piece| rest &= !piece);
        std::iter::from_fn(next).collect()
    }
}
