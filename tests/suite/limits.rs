//! Past a limit, nimpress stops with its name, within 400 MB. Below the limits it finishes within that too.

use crate::support::{BINARY, Desk, Run};

fn capped(desk: &Desk, kilobytes: u32, arguments: &str) -> Run {
    if !cfg!(target_os = "linux") {
        return desk.run(arguments);
    }
    let script = format!("ulimit -d {kilobytes}; exec \"$0\" \"$@\"");
    desk.program("sh")
        .args(["-c", &script, BINARY])
        .args(shlex::split(arguments).unwrap())
        .env("RAYON_NUM_THREADS", "2")
        .output()
        .unwrap()
        .into()
}

#[test]
fn requests_past_a_limit_are_refused() {
    let brackets = format!("solve rule:{}t 3", "(".repeat(60_000));
    let cases = [
        ("table kayles --heaps 0..99999999999999", "limit of 1100000"),
        ("table kayles --heaps 0..99999999999999 --format csv", "limit of 20000000"),
        ("table take:{1..999999999999}", "limit of 50000"),
        ("period odd:99999999999", "limit of 10000"),
        ("period kayles --limit 99999999999", "--max-heap"),
        ("solve grundy 1000000000000", "--max-heap"),
        ("solve 0.04 1000000000000 --max-steps 10000000", "no period is proved"),
        ("solve misere:kayles 799 800 801", "--max-positions"),
        ("solve 'rule:prime(t)' 1000000 --max-steps 10000000", "--max-steps"),
        ("table sub:squares --heaps 4000000", "--max-steps"),
        ("solve 'moves:(a,b) -> (a-t*t,b); (a,b-t*t); (a-t,b-t*t)' 90000 99000", "--max-"),
        ("count misere:kayles --heaps 0..1000000 --heap-count 5", "--max-steps"),
        (&brackets, "limit of 2000"),
    ];
    for (arguments, message) in cases {
        capped(&Desk::new(), 409_600, arguments).ends(2, &[message]);
    }
}

#[test]
fn sources_past_a_limit_are_refused() {
    let loops = |body: &str| format!("{0}{0}{0}{body}{1}{1}{1}", "{% for i in range(end=100000) %}", "{% endfor %}");
    let sources = [
        ">".repeat(100_000),
        "*a **b ".repeat(20_000) + &"b** a* ".repeat(20_000),
        format!("${}$", "\\sqrt ".repeat(60) + "x"),
        loops(""),
        loops("some text "),
        format!("{{% set s = 'ab' %}}{}", loops("{% set_global s = s ~ s %}")),
        format!("{{% set s = [1] %}}{}", loops("{% set_global s = [s, s] %}")),
        loops("{{ table(game='nim', heaps='0..9999') }}"),
        "x".repeat(3_000_000),
        "- a\n".repeat(490_000),
        format!("|a|b|\n|-|-|\n{}", "|a|b|\n".repeat(320_000)),
        "{{1}}".repeat(390_000),
    ];
    for source in sources {
        capped(Desk::new().write("page.md", &source), 409_600, "build page.md").ends(2, &["limit"]);
    }
}

#[test]
fn tables_for_check_never_fill_the_memory() {
    let desk = Desk::new();
    capped(desk.write("t", ",".repeat(30_000_000)), 409_600, "check nim t").ends(2, &["cells in a line"]);
    let wrong: String = (1..=1_000_000).map(|n| format!("{n},0\n")).collect();
    capped(desk.write("t", format!("n,grundy\n{wrong}")), 409_600, "check nim t")
        .ends(1, &["and 900000 more", "1000000 of 1000000"]);
    let games: String = (0..60).map(|less| format!("sub:{},2000000,loss\n", 1_000_000 - less)).collect();
    capped(desk.write("t", format!("game,n,outcome\n{games}")), 409_600, "check t").ends(0, &["60 values agree"]);
}

#[test]
#[ignore = "takes two minutes"]
fn long_sweeps_and_large_workbooks_fit_in_memory_on_any_number_of_threads() {
    let desk = Desk::new();
    capped(&desk, 409_600, "table sub:{1..10000} --kind summary").ends(0, &["sub:10000"]);
    let script = "ulimit -d 409600; RAYON_NUM_THREADS=16 exec \"$0\" period 'sub:{999950..1000000}'";
    Run::from(desk.program("sh").args(["-c", script, BINARY]).output().unwrap()).ends(0, &["2999999"]);
    desk.run("table sub:1,3,4 --kind strategy --heaps 1..1000000 -o rows.xlsx").succeeds();
    capped(&desk, 409_600, "check rows.xlsx").ends(0, &["3000000 values agree"]);
}

#[test]
fn a_document_of_a_batch_gains_nothing_from_the_others() {
    let desk = Desk::new();
    desk.write("page.md", "+++\n[params]\nn = 1\n+++\n{{ solve(game='misere:kayles', position=n).outcome }}");
    let status = |sizes: &str, steps: u64| {
        let mut command = desk.command(&format!("build page.md --set n={sizes} --max-steps {steps}"));
        command.env("RAYON_NUM_THREADS", "1").output().unwrap().status.code()
    };
    let too_few =
        (10..30).map(|exponent| 1 << exponent).take_while(|&steps| status("30", steps) == Some(2)).last().unwrap();
    assert_eq!(status("{1..30}", too_few), Some(2));
    assert_eq!(status("{1..30}", 4 * too_few), Some(0));
}

#[test]
fn a_game_of_divisions_is_solved_at_any_size() {
    for zeros in [5, 7, 9, 17] {
        let start = format!("7{}", "0".repeat(zeros));
        let run =
            Desk::new().run(&format!("solve 'moves:n where n >= 1 -> n/2; n/5; n/10' {start} --max-steps 10000000"));
        run.ends(0, &[&format!("{start} → {}.", &start[..zeros])]);
    }
}

#[test]
fn games_100000_moves_deep_are_solved() {
    for game in [
        "'moves:n -> n-t if t <= 2'",
        "'rule:t <= 2'",
        "'rule:t <= 2 and last < 5'",
        "'misere:moves:n -> n-1'",
        "misere:0.33 1",
    ] {
        capped(&Desk::new(), 409_600, &format!("solve {game} 200000")).ends(0, &["player wins"]);
    }
}

#[test]
fn a_million_ranks_fit_in_memory_and_a_million_rows_of_csv_stream() {
    let desk = Desk::new();
    capped(&desk, 409_600, "table kayles:3 --heaps 0..1000000 -o ranks.txt").succeeds();
    assert!(desk.read("ranks.txt").contains(" 1000000\n"));
    capped(&desk, 100_000, "table sub:1,3,4 --kind strategy --heaps 1..1000000 -o rows.csv").succeeds();
    assert_eq!(desk.read("rows.csv").lines().count(), 1_000_001);
    capped(&desk, 409_600, "check rows.csv").ends(0, &["3000000 values agree"]);
}

#[test]
fn ordinary_work_is_not_refused() {
    let desk = Desk::with_fixture("workbooks");
    for (arguments, answer) in [
        ("solve 'rule:t <= n/10' 1000000000000000000", "take 1679230103296519 stones"),
        ("solve 'rule:t == 1 or primepower(t)' 1000000000000", "one winning move is 1000000000000 → 999999999996"),
        ("solve 'moves:n where n >= 1 -> n*t/120 if t <= 119' 1728000", "are 1728000 → 57600,"),
        (
            "build family --set 'game=rule:t <= m && t != last' --set 'family=m >= 2' --set 'item={stones,matches}'",
            "2 documents",
        ),
        ("check take:3 far.ods", "2 values agree"),
    ] {
        capped(&desk, 409_600, arguments).ends(0, &[answer]);
    }
    capped(&desk, 409_600, "check take:3 far.xls").ends(2, &["row 60000", "save it as xlsx"]);
}
