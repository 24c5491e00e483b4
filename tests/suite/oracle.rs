//! An exhaustive search that shares no code and no theorem with the solvers.

use std::collections::{BTreeSet, HashMap};

use nimpress::{Game, Outcome};

pub type State = Vec<u64>;
pub type Moves = Box<dyn Fn(&[u64]) -> Vec<State>>;
type Ending = Box<dyn Fn(&[u64]) -> bool>;

pub struct Oracle {
    pub moves: Moves,
    /// Whether the player wins who has no move in this state.
    stuck_wins: Ending,
    wins: HashMap<State, bool>,
    ranks: HashMap<State, u64>,
}

impl Oracle {
    pub fn new(moves: Moves, misere: bool) -> Self {
        Self { moves, stuck_wins: Box::new(move |_| misere), wins: HashMap::new(), ranks: HashMap::new() }
    }

    /// A state is the stones left, then how many the mover and the other player hold.
    pub fn parity(max_take: u64, goal: u64) -> Self {
        let moves = move |s: &[u64]| (1..=max_take.min(s[0])).map(|t| vec![s[0] - t, s[2], (s[1] + t) % 2]).collect();
        Self { stuck_wins: Box::new(move |s| s[1] == goal), ..Self::new(Box::new(moves), false) }
    }

    pub fn wins(&mut self, state: &[u64]) -> bool {
        if !self.wins.contains_key(state) {
            let wins =
                if (self.moves)(state).is_empty() { (self.stuck_wins)(state) } else { !self.winning(state).is_empty() };
            self.wins.insert(state.to_vec(), wins);
        }
        self.wins[state]
    }

    pub fn winning(&mut self, state: &[u64]) -> BTreeSet<State> {
        (self.moves)(state).into_iter().filter(|next| !self.wins(next)).collect()
    }

    /// The mex over whole positions, without nim-sums.
    pub fn rank(&mut self, state: &[u64]) -> u64 {
        if !self.ranks.contains_key(state) {
            let reached: BTreeSet<u64> = (self.moves)(state).iter().map(|next| self.rank(next)).collect();
            self.ranks.insert(state.to_vec(), (0..).find(|rank| !reached.contains(rank)).unwrap());
        }
        self.ranks[state]
    }
}

pub fn heaps(state: &[u64]) -> State {
    sorted(&state.iter().copied().filter(|&heap| heap > 0).collect::<State>())
}

pub fn sorted(state: &[u64]) -> State {
    let mut state = state.to_vec();
    state.sort();
    state
}

/// A game on several heaps, in which a move replaces one heap by one of its `remains`.
pub fn sum(remains: impl Fn(u64) -> Vec<State> + 'static) -> Moves {
    Box::new(move |state| {
        let replace = |index: usize| {
            remains(state[index])
                .into_iter()
                .map(move |parts| heaps(&[&state[..index], &parts, &state[index + 1..]].concat()))
        };
        (0..state.len()).flat_map(replace).collect()
    })
}

pub fn taking(is_legal: impl Fn(u64, u64) -> bool + 'static) -> Moves {
    sum(move |n| (1..=n).filter(|&t| is_legal(n, t)).map(|t| vec![n - t]).collect())
}

/// Removes t neighbours from a row in every way, and looks at how many pieces are left.
pub fn octal(digits: Vec<u8>) -> Moves {
    sum(move |n| {
        let cuts = (0..=n.min(digits.len() as u64 - 1))
            .flat_map(|t| (0..=n - t).map(move |left| (t, heaps(&[left, n - t - left]))));
        cuts.filter(|(t, pieces)| digits[*t as usize] >> pieces.len() & 1 == 1).map(|(_, pieces)| pieces).collect()
    })
}

pub fn strip(may_jump: bool) -> Moves {
    Box::new(move |stones| {
        let moves = (0..stones.len()).flat_map(|index| (0..stones[index]).map(move |field| (index, field)));
        let is_legal = |&(index, field): &(usize, u64)| {
            !stones.iter().any(|&other| other == field || (!may_jump && field < other && other < stones[index]))
        };
        moves
            .filter(is_legal)
            .map(|(index, field)| sorted(&[&stones[..index], &[field], &stones[index + 1..]].concat()))
            .collect()
    })
}

/// All lists of `length` numbers up to `largest`.
pub fn tuples(length: u32, largest: u64) -> Vec<State> {
    let base = largest + 1;
    (0..base.pow(length)).map(|code| (0..length).map(|place| code / base.pow(place) % base).collect()).collect()
}

/// Compares the outcome, the rank and every winning move, in normal and in misère play.
pub fn compare(notation: &str, moves: impl Fn() -> Moves, positions: &[State], normalise: fn(&[u64]) -> State) {
    for misere in [false, true] {
        let game: Game = format!("{}{notation}", if misere { "misere:" } else { "" }).parse().unwrap();
        assert_eq!(game.to_string().parse::<Game>().unwrap(), game);
        let mut oracle = Oracle::new(moves(), misere);
        for position in positions {
            let (answer, state) = (game.solve(position).unwrap(), normalise(position));
            let mut listed: Vec<State> = answer.winning_moves.iter().map(|next| normalise(next)).collect();
            listed.sort();
            assert_eq!(answer.outcome == Outcome::Win, oracle.wins(&state), "{game} {position:?}");
            assert_eq!(listed, Vec::from_iter(oracle.winning(&state)), "{game} {position:?}");
            assert_eq!(answer.rank, (!misere).then(|| oracle.rank(&state)), "{game} {position:?}");
        }
    }
}
