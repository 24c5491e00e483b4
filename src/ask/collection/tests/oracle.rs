//! Random games as notation and as closures, and a plain search that shares no code with the program.

use std::collections::HashMap;

/// The entries after a move, and their value.
type Outcome = (Vec<i64>, i64);

pub const BLANK: i64 = -1;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Node {
    pub entries: Vec<i64>,
    /// From 1.
    pub turn: i64,
    pub last: i64,
    pub held: [i64; 2],
}

/// What an expression reads.
pub struct Env<'a> {
    node: &'a Node,
    is_round: bool,
    x: i64,
    y: i64,
    t: i64,
    i: i64,
    z: i64,
    stuck: bool,
}

impl Env<'_> {
    fn size(&self) -> i64 {
        self.node.entries.len() as i64
    }

    fn sum(&self) -> i64 {
        self.node.entries.iter().filter(|&&entry| entry != BLANK).sum()
    }

    fn mover(&self) -> i64 {
        2 - self.node.turn % 2
    }

    fn at(&self, place: i64) -> i64 {
        let place = if self.is_round { (place - 1).rem_euclid(self.size()) + 1 } else { place };
        if (1..=self.size()).contains(&place) { self.node.entries[place as usize - 1] } else { BLANK }
    }

    fn value(&self) -> i64 {
        let digits: String = self.node.entries.iter().filter(|&&entry| entry != BLANK).map(i64::to_string).collect();
        digits.parse().unwrap_or(0)
    }
}

type Number = (&'static str, fn(&Env<'_>) -> i64);
type Test = (&'static str, fn(&Env<'_>) -> bool);

fn gcd(a: i64, b: i64) -> i64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// A generator whose numbers depend on its seed alone.
pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, end: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % end
    }

    fn one<T: Clone>(&mut self, all: &[T]) -> T {
        all[self.below(all.len())].clone()
    }

    /// One of `all`, with a chance of `percent`.
    fn maybe<T: Clone>(&mut self, percent: usize, all: &[T]) -> Option<T> {
        (self.below(100) < percent).then(|| self.one(all))
    }
}

#[derive(Clone, Default)]
struct Clause {
    /// `None` is a name: x, and then y.
    picks: Vec<Option<i64>>,
    /// The least and the greatest `t`.
    choice: Option<(i64, i64)>,
    result: Vec<Number>,
    gain: Option<Number>,
    sweep: Option<Test>,
    guard: Option<Test>,
}

pub struct Rules {
    layout: &'static str,
    is_misere: bool,
    clauses: Vec<Clause>,
    endings: Vec<(&'static str, Test)>,
    endless: Option<&'static str>,
    score: Option<Number>,
    /// With the letter n.
    pub start: &'static str,
}

const ZERO: Number = ("0", |_| 0);
const ONE: Number = ("1", |_| 1);
const NONE: Number = ("_", |_| BLANK);
const X: Number = ("x", |e| e.x);
const Y: Number = ("y", |e| e.y);
const T: Number = ("t", |e| e.t);
const STUCK: Test = ("stuck", |e| e.stuck);

const OF_TWO: [Number; 10] = [
    ("x+y", |e| e.x + e.y),
    ("x+y", |e| e.x + e.y),
    ("abs(x-y)", |e| (e.x - e.y).abs()),
    ("x*y", |e| e.x * e.y),
    ("x+y-1", |e| if e.x + e.y > 0 { e.x + e.y - 1 } else { -2 }),
    ("x-y", |e| if e.x >= e.y { e.x - e.y } else { -2 }),
    ("max(x,y)", |e| e.x.max(e.y)),
    ("(x+y)/2", |e| if (e.x + e.y) % 2 == 0 { (e.x + e.y) / 2 } else { -2 }),
    ONE,
    ("2", |_| 2),
];
const ON_TWO: [Test; 9] = [
    ("gcd(x,y) == 1", |e| gcd(e.x, e.y) == 1),
    ("x == y", |e| e.x == e.y),
    ("x != y", |e| e.x != e.y),
    ("y == 2*x", |e| e.y == 2 * e.x),
    ("y == x+1", |e| e.y == e.x + 1),
    ("y == x+2", |e| e.y == e.x + 2),
    ("(x+y) % 2 == 0", |e| (e.x + e.y) % 2 == 0),
    ("x+y <= 6", |e| e.x + e.y <= 6),
    ("size > 2", |e| e.size() > 2),
];
const ON_ONE: [Test; 8] = [
    ("first || gcd(x,last) == 1", |e| e.node.turn == 1 || gcd(e.x, e.node.last) == 1),
    ("first || x % last == 0 || last % x == 0", |e| {
        e.node.turn == 1 || e.x % e.node.last == 0 || e.node.last % e.x == 0
    }),
    ("first && x % 2 == 0 || !first && abs(x-last) <= 2", |e| {
        if e.node.turn == 1 { e.x % 2 == 0 } else { (e.x - e.node.last).abs() <= 2 }
    }),
    ("first || x > last-2", |e| e.node.turn == 1 || e.x > e.node.last - 2),
    ("x % 2 != mover % 2 || x == 3", |e| e.x % 2 != e.mover() % 2 || e.x == 3),
    ("size > 2", |e| e.size() > 2),
    ("x != turn", |e| e.x != e.node.turn),
    ("!any(z: z == x+1)", |e| !e.node.entries.contains(&(e.x + 1))),
];
const SWEEPS: [Test; 6] = [
    ("x % z == 0", |e| e.x % e.z == 0),
    ("z % x == 0", |e| e.z % e.x == 0),
    ("abs(z-x) == 1", |e| (e.z - e.x).abs() == 1),
    ("z == x+1", |e| e.z == e.x + 1),
    ("z == x", |e| e.z == e.x),
    ("z == 2*x || x == 2*z", |e| e.z == 2 * e.x || e.x == 2 * e.z),
];
const IN_A_ROW: [Test; 8] = [
    ("at(i-1) != mover && at(i+1) != mover", |e| e.at(e.i - 1) != e.mover() && e.at(e.i + 1) != e.mover()),
    ("at(i-1) != 3-mover && at(i+1) != 3-mover", |e| e.at(e.i - 1) != 3 - e.mover() && e.at(e.i + 1) != 3 - e.mover()),
    ("at(i-1) != 1 && at(i+1) != 1", |e| e.at(e.i - 1) != 1 && e.at(e.i + 1) != 1),
    ("at(i-1) != 1 && at(i+2) != 1", |e| e.at(e.i - 1) != 1 && e.at(e.i + 2) != 1),
    ("at(i+1) != 1", |e| e.at(e.i + 1) != 1),
    ("!(at(i-2) >= 1)", |e| e.at(e.i - 2) < 1),
    ("i == 1 || at(i-1) != _", |e| e.i == 1 || e.at(e.i - 1) != BLANK),
    ("i == 1 || i >= size-1", |e| e.i == 1 || e.i >= e.size() - 1),
];
const AT_THE_END: [Test; 9] = [
    ("stuck && sum % 2 == 0", |e| e.stuck && e.sum() % 2 == 0),
    ("stuck && sum % 3 == 1", |e| e.stuck && e.sum() % 3 == 1),
    ("stuck && sum == 1", |e| e.stuck && e.sum() == 1),
    ("stuck && sum > 6", |e| e.stuck && e.sum() > 6),
    ("size == 2 && sum % 3 == 0", |e| e.size() == 2 && e.sum() % 3 == 0),
    ("size == 2 && sum % 2 == 1", |e| e.size() == 2 && e.sum() % 2 == 1),
    ("stuck && size % 2 == 0", |e| e.stuck && e.size() % 2 == 0),
    ("turn == 4", |e| e.node.turn == 4),
    ("size <= 1", |e| e.size() <= 1),
];
const OF_A_BAG: [Test; 3] = [
    ("all(z: z <= 2)", |e| e.node.entries.iter().all(|&z| z <= 2)),
    ("stuck && count(z: z % 2 == 1) == 1", |e| e.stuck && e.node.entries.iter().filter(|&&z| z % 2 == 1).count() == 1),
    ("size == 2 && any(z: z % 3 == 0)", |e| e.size() == 2 && e.node.entries.iter().any(|z| z % 3 == 0)),
];
const OF_A_ROW: [Test; 5] = [
    ("stuck && value % 3 == 0", |e| e.stuck && e.value() % 3 == 0),
    ("stuck && value % 11 == 0", |e| e.stuck && e.value() % 11 == 0),
    ("stuck && value % 7 != 2", |e| e.stuck && e.value() % 7 != 2),
    ("stuck && sum % 4 == 0", |e| e.stuck && e.sum() % 4 == 0),
    ("any(j: at(j) == 1 && at(j+1) == 1 && at(j+2) == 0)", |e| {
        (1..=e.size()).any(|j| [e.at(j), e.at(j + 1), e.at(j + 2)] == [1, 1, 0])
    }),
];
const OF_HOLDINGS: [Test; 5] = [
    ("stuck && held(1) % 2 == 0", |e| e.stuck && e.node.held[0] % 2 == 0),
    ("stuck && held(1) % 3 > held(2) % 3", |e| e.stuck && e.node.held[0].rem_euclid(3) > e.node.held[1].rem_euclid(3)),
    ("stuck && held(1) > held(2)", |e| e.stuck && e.node.held[0] > e.node.held[1]),
    ("stuck && (held(1)+held(2)) % 2 == 0", |e| e.stuck && (e.node.held[0] + e.node.held[1]) % 2 == 0),
    ("held(3-mover) >= 7", |e| e.node.held[2 - e.mover() as usize] >= 7),
];
const SCORES: [Number; 4] = [
    ("held(1)-held(2)", |e| e.node.held[0] - e.node.held[1]),
    ("2*held(1)+size", |e| 2 * e.node.held[0] + e.size()),
    ("size-sum", |e| e.size() - e.sum()),
    ("turn", |e| e.node.turn),
];

fn clause(picks: &[Option<i64>], result: &[Number]) -> Clause {
    Clause { picks: picks.into(), result: result.into(), ..Clause::default() }
}

/// The moves, the starts and the fitting endings of one sort of game.
fn sort(random: &mut Random) -> (&'static str, Vec<Clause>, &'static str, Vec<Test>) {
    let (one, two) = ([None], [None, None]);
    let line = random.one(&["row", "row", "circle"]);
    let in_a_bag = || [&AT_THE_END[..], &OF_A_BAG].concat();
    let numbers = random.one(&["1..n", "1..n", "2..n+1", "n of 1", "n of 1, 2 of 2", "3, n of 1", "n of 1, n of 2"]);
    let count = 1 + random.below(3) / 2;
    let mut several = |make: &dyn Fn(&mut Random) -> Clause| {
        (0..count).map(|_| make(&mut Random(random.below(1 << 30) as u64))).collect::<Vec<_>>()
    };
    let kinds: [&dyn Fn(&mut Random) -> Clause; 9] = [
        &|r| Clause { guard: r.maybe(45, &ON_TWO), ..clause(&two, &[r.one(&OF_TWO)]) },
        &|r| Clause { guard: r.maybe(90, &ON_TWO), ..clause(&two, &[]) },
        &|r| Clause { guard: r.maybe(35, &ON_ONE), sweep: r.maybe(45, &SWEEPS), ..clause(&one, &[]) },
        &|r| Clause {
            gain: Some(r.one(&[X, X, X, ("-x", |e| -e.x)])),
            guard: r.maybe(15, &ON_ONE),
            ..clause(&one, &[])
        },
        &|r| {
            let rest: Number = ("x-t", |e| if e.x >= e.t { e.x - e.t } else { -2 });
            let guard = r.one(&[("t < x", (|e| e.t < e.x) as fn(&Env<'_>) -> bool), ("2*t < x", |e| 2 * e.t < e.x)]);
            let all =
                [clause(&one, &[T, rest]), clause(&one, &[rest]), clause(&two, &[T, rest]), clause(&two, &[rest, Y])];
            Clause { choice: Some((1, r.one(&[2, 30]))), guard: Some(guard), ..r.one(&all) }
        },
        &|r| {
            let length = 1 + r.below(3);
            Clause {
                guard: r.maybe(20, &IN_A_ROW),
                ..clause(&vec![Some(1); length], &vec![r.one(&[ZERO, ZERO, NONE]); length])
            }
        },
        &|r| {
            let (length, mark) = (1 + r.below(4) / 3, r.one(&[ONE, ("mover", |e| e.mover())]));
            Clause { guard: r.maybe(80, &IN_A_ROW), ..clause(&vec![Some(BLANK); length], &vec![mark; length]) }
        },
        &|r| Clause {
            choice: Some(r.one(&[(0, 1), (0, 2), (1, 2), (1, 3)])),
            guard: r.maybe(40, &IN_A_ROW[6..7]),
            ..clause(&[Some(BLANK)], &[T])
        },
        &|r| {
            let all = [
                clause(&two, &[r.one(&OF_TWO)]),
                clause(&two, &[Y, X]),
                clause(&[Some(1), Some(0)], &[ZERO, ONE]),
                clause(&[Some(1)], &[ZERO]),
                clause(&[Some(1), Some(1)], &[]),
            ];
            let ends = Clause { gain: Some(X), guard: Some(IN_A_ROW[7]), ..clause(&one, &[]) };
            let sorts = Clause { guard: Some(("x < y", |e| e.x < e.y)), ..clause(&two, &[Y, X]) };
            let from_the_ends =
                Clause { guard: Some(("i == 1 || i == size", |e| e.i == 1 || e.i == e.size())), ..ends.clone() };
            r.one(&[&all[..], &[ends, sorts, from_the_ends.clone(), from_the_ends]].concat())
        },
    ];
    let all: Vec<Vec<Clause>> = kinds.iter().map(|make| several(make)).collect();
    let index = random.below(kinds.len());
    let (layout, start, endings) = match index {
        0..=2 => ("bag", numbers, in_a_bag()),
        3 => ("bag", numbers, OF_HOLDINGS.into()),
        4 => ("bag", random.one(&["n", "n, 3", "n, n", "2, 3, n"]), in_a_bag()),
        5 => (line, random.one(&["n of 1", "n of 1", "n of 1, 0, 2 of 1"]), OF_A_ROW[3..].into()),
        6 => (line, "n of _", OF_A_ROW.into()),
        7 => (line, random.one(&["n of _", "n of _", "2, n of _"]), OF_A_ROW.into()),
        _ => (line, random.one(&["1..n", "n of 1, 2 of 0", "2, 0, n of 1"]), [&AT_THE_END[..], &OF_HOLDINGS].concat()),
    };
    (layout, all[index].clone(), start, endings)
}

impl Rules {
    pub fn random(random: &mut Random) -> Self {
        let (layout, clauses, start, tests) = sort(random);
        let awards = ["first wins", "second wins", "first wins", "second wins", "mover loses", "mover wins", "draw"];
        let needs_ending =
            clauses[0].gain.is_some() || clauses[0].picks == [Some(BLANK)] && clauses[0].choice.is_some();
        let mut endings = Vec::from_iter(
            random.maybe(if needs_ending { 85 } else { 40 }, &tests).map(|test| (random.one(&awards), test)),
        );
        if let Some(&(award, (text, _))) = endings.first().filter(|_| random.below(5) > 0) {
            let other = if award == "first wins" { "second wins" } else { "first wins" };
            endings.push((other, if text.starts_with("size == 2") { ("size == 2", |e| e.size() == 2) } else { STUCK }));
        }
        let score = random.maybe(if needs_ending { 90 } else { 8 }, &SCORES).filter(|_| endings.is_empty());
        let endless = random
            .maybe(if layout == "bag" { 0 } else { 10 }, &["first wins", "second wins"])
            .filter(|_| score.is_none());
        Self { layout, is_misere: score.is_none() && random.below(10) == 0, clauses, endings, endless, score, start }
    }

    pub fn notation(&self) -> String {
        let clause = |clause: &Clause| {
            let pick =
                |(pick, name): (&Option<i64>, &str)| pick.map_or(name.into(), |own| own.to_string().replace("-1", "_"));
            let mut text = clause.picks.iter().zip(["x", "y", "w"]).map(pick).collect::<Vec<String>>().join(", ");
            text += &format!(" -> ({})", clause.result.iter().map(|own| own.0).collect::<Vec<_>>().join(", "));
            text.extend(clause.choice.map(|(least, _)| format!(" for t >= {least}")));
            text.extend(clause.gain.map(|gain| format!(" gain {}", gain.0)));
            text.extend(clause.sweep.map(|sweep| format!(" remove(z: {})", sweep.0)));
            let bound = clause.choice.map(|(_, most)| format!("t <= {most}"));
            let guards: Vec<String> = bound.into_iter().chain(clause.guard.map(|own| format!("({})", own.0))).collect();
            if guards.is_empty() { text } else { format!("{text} if {}", guards.join(" && ")) }
        };
        let mut all: Vec<String> = self.clauses.iter().map(clause).collect();
        all.extend(self.endings.iter().map(|(award, test)| format!("{award} if {}", test.0)));
        all.extend(self.endless.map(|award| format!("{award} if endless")));
        all.extend(self.score.map(|score| format!("score {}", score.0)));
        format!("{}{}:{}", if self.is_misere { "misere:" } else { "" }, self.layout, all.join("; "))
    }

    fn env<'a>(&self, node: &'a Node, stuck: bool) -> Env<'a> {
        Env { node, is_round: self.layout == "circle", x: 0, y: 0, t: 0, i: 0, z: 0, stuck }
    }

    /// The indices of each choice of `count` entries.
    fn places(&self, size: usize, count: usize) -> Vec<Vec<usize>> {
        match self.layout {
            _ if count > size => Vec::new(),
            "bag" if count == 1 => (0..size).map(|place| vec![place]).collect(),
            "bag" => {
                (0..size * size).map(|code| vec![code / size, code % size]).filter(|own| own[0] != own[1]).collect()
            }
            "row" => (0..=size - count).map(|first| (first..first + count).collect()).collect(),
            _ => (0..size).map(|first| (first..first + count).map(|place| place % size).collect()).collect(),
        }
    }

    fn after(&self, clause: &Clause, places: &[usize], env: &Env<'_>) -> Option<Node> {
        let node = env.node;
        let result: Vec<i64> = clause.result.iter().map(|own| own.1(env)).collect();
        if !clause.guard.is_none_or(|guard| guard.1(env)) || result.contains(&-2) {
            return None;
        }
        let mut entries = Vec::new();
        for (place, &z) in node.entries.iter().enumerate() {
            match places.iter().position(|&own| own == place) {
                Some(index) => entries.extend(result.get(index)),
                None if clause.sweep.is_some_and(|sweep| sweep.1(&Env { z, ..*env })) => {}
                None => entries.push(z),
            }
        }
        entries.extend(result.iter().skip(places.len()));
        if self.layout == "bag" {
            entries.sort_unstable();
        }
        let mut held = node.held;
        held[env.mover() as usize - 1] += clause.gain.map_or(0, |gain| gain.1(env));
        let last = if clause.choice.is_some() { env.t } else { env.x.max(0) };
        Some(Node { entries, turn: node.turn + 1, last, held })
    }

    pub fn moves(&self, node: &Node) -> Vec<Node> {
        let mut all = Vec::new();
        for clause in &self.clauses {
            for places in self.places(node.entries.len(), clause.picks.len()) {
                let picks: Vec<i64> = places.iter().map(|&place| node.entries[place]).collect();
                if clause.picks.iter().zip(&picks).all(|(pick, &entry)| pick.map_or(entry != BLANK, |own| own == entry))
                {
                    let (least, most) = clause.choice.unwrap_or((0, 0));
                    let (x, y, i) = (picks[0], picks[picks.len() - 1], places[0] as i64 + 1);
                    all.extend(
                        (least..=most)
                            .filter_map(|t| self.after(clause, &places, &Env { x, y, t, i, ..self.env(node, false) })),
                    );
                }
            }
        }
        all
    }

    /// The score, or 1, 0 or -1 for the first player, if play ends at `node`.
    fn end(&self, node: &Node, stuck: bool) -> Option<i64> {
        let env = self.env(node, stuck);
        let mover = 3 - 2 * env.mover();
        match self.endings.iter().find(|(_, test)| test.1(&env)).map(|own| own.0) {
            Some("first wins") => Some(1),
            Some("second wins") => Some(-1),
            Some("mover wins") => Some(mover),
            Some("mover loses") => Some(-mover),
            Some(_) => Some(0),
            None => {
                stuck.then(|| self.score.map_or(if self.is_misere { mover } else { -mover }, |score| score.1(&env)))
            }
        }
    }

    /// The value of `start`, and the outcome of each move. `None` if the game is large, or has no value.
    pub fn solve(&self, start: Vec<i64>, most: usize) -> Option<(i64, Vec<Outcome>)> {
        let counts_turns = self.notation().contains("turn");
        let mut nodes = vec![Node { entries: start, turn: 1, last: 0, held: [0; 2] }];
        let (mut indices, mut edges, mut ends) = (HashMap::new(), Vec::<Vec<usize>>::new(), Vec::new());
        while edges.len() < nodes.len() {
            let moves = self.moves(&nodes[edges.len()]);
            ends.push(self.end(&nodes[edges.len()], moves.is_empty()));
            let index_of = |next: Node| {
                let turn = if counts_turns { next.turn } else { 2 + next.turn % 2 };
                let next = Node { turn, ..next };
                *indices.entry(next.clone()).or_insert_with(|| (nodes.len(), nodes.push(next)).0)
            };
            let targets = moves.into_iter().filter(|_| ends[ends.len() - 1].is_none()).map(index_of).collect();
            edges.push(targets);
            if nodes.len() > most || nodes[nodes.len() - 1].entries.iter().any(|&entry| entry > 1 << 20) {
                return None;
            }
        }
        // Play that is cut off counts as endless. The values settle as it is cut off later and later.
        let endless = self.endless.map_or(0, |award| if award == "first wins" { 1 } else { -1 });
        let mut values: Vec<Option<i64>> =
            ends.iter().map(|end| end.or(self.score.is_none().then_some(endless))).collect();
        loop {
            let value = |index: usize| {
                let options: Vec<i64> = edges[index].iter().map(|&next| values[next]).collect::<Option<_>>()?;
                ends[index].or(if nodes[index].turn % 2 == 1 {
                    options.into_iter().max()
                } else {
                    options.into_iter().min()
                })
            };
            let next: Vec<Option<i64>> = (0..nodes.len()).map(value).collect();
            if next == std::mem::replace(&mut values, next.clone()) {
                let options = edges[0].iter().map(|&next| Some((nodes[next].entries.clone(), values[next]?)));
                return Some((values[0]?, options.collect::<Option<_>>()?));
            }
        }
    }
}
