//! Builds a column of ten years and one of a hundred as HTML, from the gallery's pages in turn.

mod support;

use std::fs;
use std::path::Path;
use std::process::{Command, ExitCode};

use support::{NIMPRESS, Result, best_of_each, ms};

const PAGES: [usize; 2] = [120, 1_200];
const FIRST_YEAR: usize = 2000;

fn main() -> ExitCode {
    support::run(measure_all)
}

/// A problem for each month, which links to the one before.
fn write_column(folder: &Path, pages: usize) -> Result<()> {
    let gallery = Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/pages");
    let mut paths: Vec<_> = fs::read_dir(gallery)?.map(|entry| Ok(entry?.path())).collect::<Result<_>>()?;
    paths.sort();
    let texts: Vec<String> = paths.iter().map(fs::read_to_string).collect::<std::io::Result<_>>()?;
    let problems = texts.iter().filter_map(|text| Some(text.strip_prefix("+++\ndate = ")?.split_once('\n')?.1));
    fs::create_dir(folder)?;
    fs::write(folder.join("column.toml"), "title = 'Problems'\nurl = 'https://example.org/'\nfooter = 'Write to us.'")?;
    for (month, rest) in problems.cycle().take(pages).enumerate() {
        let date = format!("{}-{:02}-01", FIRST_YEAR + month / 12, month % 12 + 1);
        let link = format!("[Last month](page-{}.md)", month.saturating_sub(1));
        fs::write(folder.join(format!("page-{month}.md")), format!("+++\ndate = {date}\n{rest}\n{link}\n"))?;
    }
    Ok(())
}

fn measure_all() -> Result<()> {
    let desk = tempfile::tempdir()?;
    let folder = |pages: usize| desk.path().join(format!("column-{pages}"));
    PAGES.iter().try_for_each(|&pages| write_column(&folder(pages), pages))?;
    let build = |pages: usize, run: usize| {
        let mut command = Command::new(NIMPRESS);
        let today = format!("{}-12-15", FIRST_YEAR + pages / 12 - 1);
        command.arg("build").arg(folder(pages)).args(["--format", "html", "--today", &today, "--out"]);
        command.arg(desk.path().join(format!("site-{pages}-{run}")));
        command
    };
    println!("| Output folder | 120 pages | Memory | 1,200 pages | Memory | Ratio of times | Of memory |");
    println!("| --- | ---: | ---: | ---: | ---: | ---: | ---: |");
    // The second round finds the folders of the first.
    for round in ["Empty", "Built before"] {
        let usages = best_of_each(|run| PAGES.map(|pages| build(pages, run)).into())?;
        let [small, large] = [usages[0], usages[1]].map(|usage| (usage.wall, usage.peak_bytes as f64 / 1e6));
        let ratios = (large.0 / small.0, large.1 / small.1);
        println!(
            "| {round} | {} | {:.0} MB | {} | {:.0} MB | {:.1} | {:.1} |",
            ms(small.0),
            small.1,
            ms(large.0),
            large.1,
            ratios.0,
            ratios.1
        );
    }
    Ok(())
}
