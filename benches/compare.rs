//! Runs nimpress beside `ogsolve` and pandoc, and prints the tables of `docs/performance.md`.
//!
//! Run it with `cargo bench --bench compare`. It reports figures and judges none, because they depend on the
//! machine and on what else it is doing.

mod support;

use std::path::Path;
use std::process::{Command, ExitCode};

use support::{NIMPRESS, Result, Usage, best_of_each, ms};

/// The programs to compare with, and how to install each.
const PEERS: [(&str, &str); 2] = [
    ("ogsolve", "run `cargo install ogsolve`"),
    ("pandoc", "use your package manager, or see https://pandoc.org/installing.html"),
];

/// A game, its last heap, and the methods of `ogsolve` that come close to its best on that game.
const OCTAL_CASES: [(&str, u32, &[&str]); 6] = [
    ("0.16", 510_000, &["rc2", "rcs"]),
    ("0.56", 654_000, &["rc", "rcs"]),
    ("0.127", 100_000, &["rc2", "rc2s"]),
    ("0.6", 500_000, &["rc2"]),
    ("0.777", 300_000, &["rc"]),
    ("0.04", 50_000, &["naive", "rc2s"]),
];

/// `ogsolve` does not offer Grundy's game, so this case of about the same difficulty stands in.
const GRUNDY_YARDSTICK: &str = "0.6";
const GRUNDY_LIMIT: u32 = 1 << 20;

fn main() -> ExitCode {
    support::run(compare_all)
}

fn compare_all() -> Result<()> {
    for (peer, how) in PEERS {
        which::which(peer).map_err(|_| format!("`{peer}` is not on the PATH; to install it, {how}"))?;
    }
    compare_ranks()?;
    println!("\n| Measure, wall time | First | Second | Ratio | Target |");
    println!("| --- | ---: | ---: | ---: | --- |");
    compare_threads()?;
    compare_build()?;
    compare_languages()?;
    compare_export_sizes()?;
    compare_class_sets()?;
    compare_pages()
}

fn compare_ranks() -> Result<()> {
    println!("| Game | Last heap | nimpress, CPU | Peak memory | ogsolve, CPU | Its method | Ratio |");
    println!("| --- | ---: | ---: | ---: | ---: | --- | ---: |");
    let (mut product, mut yardstick) = (1.0, f64::NAN);
    for (game, limit, methods) in OCTAL_CASES {
        let usages = best_of_each(|_| {
            let peers = methods.iter().map(|method| command("ogsolve", &format!("{game} -n {limit} -m {method}")));
            [period(game, limit, 1)].into_iter().chain(peers).collect()
        })?;
        let ours = usages[0];
        let peers = usages[1..].iter().zip(methods);
        let (peer, method) = peers.min_by(|a, b| a.0.cpu.total_cmp(&b.0.cpu)).ok_or("a case needs a method")?;
        println!(
            "| {game} | {limit} | {} | {} | `{method}` | {:.1}× |",
            ours.cells(),
            ms(peer.cpu),
            peer.cpu / ours.cpu
        );
        product *= peer.cpu / ours.cpu;
        if game == GRUNDY_YARDSTICK {
            yardstick = peer.cpu;
        }
    }
    println!("| Geometric mean | | | | | | {:.1}× |", product.powf(1.0 / OCTAL_CASES.len() as f64));

    let ours = best_of_each(|_| vec![period("grundy", GRUNDY_LIMIT, 1)])?[0];
    println!(
        "| Grundy's game | {GRUNDY_LIMIT} | {} | {} | on {GRUNDY_YARDSTICK} | {:.1}× |",
        ours.cells(),
        ms(yardstick),
        yardstick / ours.cpu
    );
    Ok(())
}

fn compare_threads() -> Result<()> {
    let usages = best_of_each(|_| [1, 2].map(|threads| period("0.{0..7}{0..7}{0..7}", 20_000, threads)).into())?;
    print_pair("All 512 three-digit codes to 20,000: one thread, two threads", &usages, "At least 1.7×");
    Ok(())
}

fn compare_build() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let usages = best_of_each(|run| {
        // A fresh folder for each run, so that no build finds its files already written.
        let out = scratch.path().join(run.to_string());
        vec![build(&out), pandoc(&out.join("de/odd-wins/odd-wins.md"), &out.join("pandoc.html"))]
    })?;
    print_pair("`odd-wins`: pandoc to HTML, nimpress to four formats", &[usages[1], usages[0]], "At least 1.5×");
    Ok(())
}

/// `build` alone writes both articles in each language.
fn compare_languages() -> Result<()> {
    let usages = builds(["", "--lang de"])?;
    let (both, one) = (usages[0].cpu, usages[1].cpu);
    println!(
        "| `build`, CPU time: both languages, one | {} | {} | {:.2}× | At most 1.3× |",
        ms(both),
        ms(one),
        both / one
    );
    Ok(())
}

fn compare_export_sizes() -> Result<()> {
    let export = |rows: u32| nimpress(&format!("table take:3 --kind strategy --heaps 1..{rows} --format csv"));
    let usages = best_of_each(|_| vec![export(1_000_000), export(100_000)])?;
    print_pair("CSV export: 1,000,000 rows, 100,000 rows", &usages, "At most 12×");
    Ok(())
}

/// The times of builds that each write into a fresh folder.
fn builds<const COUNT: usize>(arguments: [&str; COUNT]) -> Result<Vec<Usage>> {
    let scratch = tempfile::tempdir()?;
    best_of_each(|run| {
        let build = |(index, arguments): (usize, &&str)| {
            let mut command = nimpress(&format!("build {arguments} --out"));
            command.arg(scratch.path().join(format!("{run}-{index}")));
            command
        };
        arguments.iter().enumerate().map(build).collect()
    })
}

fn compare_class_sets() -> Result<()> {
    let usages = builds(["handout --format html,tex --set copies=300", "handout --format html,tex --set copies=30"])?;
    print_pair("A class set and its key as HTML and LaTeX: 300 sheets, 30 sheets", &usages, "At most 12×; 30 in 1 s");
    Ok(())
}

fn compare_pages() -> Result<()> {
    let usages =
        builds(["solution --set game=rule:t<=n/2", "solution --set game=moves:(a,b)->(a-2*t,b+t);(a+t,b-2*t)"])?;
    print_pair("A page with its proof: at most half, two bowls", &usages, "Each in 1 s");
    Ok(())
}

fn print_pair(measure: &str, usages: &[Usage], target: &str) {
    let (first, second) = (usages[0].wall, usages[1].wall);
    println!("| {measure} | {} | {} | {:.1}× | {target} |", ms(first), ms(second), first / second);
}

fn command(program: &str, arguments: &str) -> Command {
    let mut command = Command::new(program);
    command.args(arguments.split_whitespace());
    command
}

fn nimpress(arguments: &str) -> Command {
    command(NIMPRESS, arguments)
}

fn period(games: &str, limit: u32, threads: u32) -> Command {
    let mut command = nimpress(&format!("period {games} --limit {limit} --format csv"));
    command.env("RAYON_NUM_THREADS", threads.to_string());
    command
}

fn build(out: &Path) -> Command {
    let mut command = nimpress("build odd-wins --lang de --out");
    command.arg(out);
    command
}

fn pandoc(markdown: &Path, html: &Path) -> Command {
    let mut command = command("pandoc", "--standalone --mathml --output");
    command.args([html, markdown]);
    command
}
