//! Measures bags, rows and circles: the search beside a program in C, and whole pages. It prints tables of
//! `docs/performance.md`.

#[path = "../support/mod.rs"]
mod support;

use std::process::{Command, ExitCode};

use support::{NIMPRESS, Result, best_of_each, measure};

const DIVISORS: &str = "bag:x -> () remove(z: x % z == 0)";

/// Games and starts. The last three are too large for every method.
const PAGES: [(&str, &str); 8] = [
    ("bag:x, y -> x+y if gcd(x,y) == 1", "2027 of 1"),
    (DIVISORS, "1..2027"),
    ("bag:x, y -> () if y == 2*x", "1..500"),
    ("row:_ -> mover if at(i-1) != mover && at(i+1) != mover", "2026 of _"),
    ("bag:x -> t, x-t if t < x; mover loses if all(z: z <= 2)", "n"),
    ("row:0, 0 -> 1, 1; score size - sum", "2022 of 0"),
    ("bag:x -> x-1; x, y -> x+y if x > 0 && y > 0", "1..100"),
    ("row:_ -> 1; mover loses if any(j: at(j) == 1 && at(j+1) == 1 && at(j+2) == 1)", "100 of _"),
];

fn main() -> ExitCode {
    support::run(|| against_c().and_then(|()| pages()))
}

fn against_c() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let program = scratch.path().join("divisors");
    let mut compiler = Command::new("gcc");
    compiler.args(["-O2", "benches/entries/divisors.c", "-o"]).arg(&program);
    measure(compiler).map_err(|error| format!("this benchmark needs gcc: {error}"))?;
    let commands = || {
        let mut ours = Command::new(NIMPRESS);
        ours.args(["solve", DIVISORS, "1..30", "--format", "json"]);
        [ours, Command::new(&program)]
    };
    let [ours, theirs] = commands().map(|mut command| command.output());
    let answer: serde_json::Value = serde_json::from_slice(&ours?.stdout)?;
    // The greatest number that is gone is the one that was chosen.
    let chosen = |entry: &serde_json::Value| {
        (1..=30).rfind(|&number| !entry["to"].as_array().is_some_and(|left| left.contains(&number.into())))
    };
    let listed: String = answer["winning_moves"]
        .as_array()
        .into_iter()
        .flatten()
        .filter_map(chosen)
        .map(|own: u64| format!("{own}\n"))
        .collect();
    if listed.as_bytes() != theirs?.stdout {
        return Err(format!("the program in C has other winning moves than {listed}").into());
    }
    let usages = best_of_each(|_| commands().into())?;
    let (ours, theirs) = (usages[0].cpu * 1e3, usages[1].cpu * 1e3);
    println!("nimpress: {ours:.1} ms. C: {theirs:.1} ms. Ratio: {:.1}\n", ours / theirs);
    Ok(())
}

fn pages() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    println!("| Game | Start | CPU | Peak memory |");
    println!("| --- | --- | ---: | ---: |");
    for (game, start) in PAGES {
        let build = |run: usize| {
            let mut command = Command::new(NIMPRESS);
            command.args([
                "build",
                "solution",
                "--lang",
                "en",
                "--set",
                &format!("game={game}"),
                "--set",
                &format!("start={start}"),
            ]);
            command.arg("--out").arg(scratch.path().join(format!("{start}-{run}")));
            vec![command]
        };
        println!("| `{game}` | `{start}` | {} |", best_of_each(build)?[0].cells());
    }
    Ok(())
}
