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
        ("solve sub:squares 4000000", "--max-steps"),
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
    ];
    for source in sources {
        capped(Desk::new().write("page.md", &source), 409_600, "build page.md").ends(2, &["limit"]);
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
