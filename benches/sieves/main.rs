//! Runs the search for typed games beside a sieve in C for each, and prints a table of `docs/performance.md`.

#[path = "../support/mod.rs"]
mod support;

use std::path::Path;
use std::process::{Command, ExitCode};

use support::{NIMPRESS, Result, best_of_each, measure, ms};

/// The sieve's name, the game, a start, and one with ten times the positions.
const CASES: [(&str, &str, [&str; 2]); 3] = [
    ("squares", "rule:square(t)", ["2000000", "20000000"]),
    ("wythoff", "moves:(a,b) -> (a-t,b); (a,b-t); (a-t,b-t)", ["3000 4000", "9487 12649"]),
    (
        "three",
        "moves:(a,b,c) -> (a-t,b,c); (a,b-t,c); (a,b,c-t); (a-t,b-t,c); (a-t,b,c-t); (a,b-t,c-t); (a-t,b-t,c-t)",
        ["199 200 201", "430 431 432"],
    ),
];

fn main() -> ExitCode {
    support::run(compare)
}

fn compare() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    println!("| Game | Start | nimpress, CPU | Peak memory | Sieve in C, CPU | Ratio |");
    println!("| --- | --- | ---: | ---: | ---: | ---: |");
    for (name, game, starts) in CASES {
        let (source, program) = (Path::new("benches/sieves").join(name).with_extension("c"), scratch.path().join(name));
        let mut compiler = Command::new("gcc");
        compiler.args(["-O2", "-o"]).args([&program, &source]);
        measure(compiler).map_err(|error| format!("this benchmark needs gcc: {error}"))?;
        for start in starts {
            let commands = || {
                let (mut ours, mut theirs) = (Command::new(NIMPRESS), Command::new(&program));
                ours.args(["solve", game, "--format", "json", "--max-heap", "20000000"]).args(start.split(' '));
                theirs.args(start.split(' '));
                [ours, theirs]
            };
            let [ours, theirs] = commands().map(|mut command| command.output());
            let (answer, outcome) = (String::from_utf8(ours?.stdout)?, String::from_utf8(theirs?.stdout)?);
            if !answer.contains(&format!(r#""outcome":"{}""#, outcome.trim())) {
                return Err(format!("{name} at {start}: the sieve says {outcome}, and nimpress {answer}").into());
            }
            let usages = best_of_each(|_| commands().into())?;
            let (ours, theirs) = (usages[0], usages[1].cpu);
            println!("| {name} | {start} | {} | {} | {:.1}× |", ours.cells(), ms(theirs), ours.cpu / theirs);
        }
    }
    Ok(())
}
