use std::collections::HashSet;

use serde_json::{Value, json};

use super::*;
use crate::limits::Limits;
use crate::solve::Solver;
use crate::studio::answer_alone;

fn entries(pairs: &[(&str, &str)]) -> Entries {
    pairs.iter().map(|(id, text)| (id.to_string(), text.to_string())).collect()
}

/// The fields, and the notation unless there is a flaw, which must be at one of the fields.
fn written(entries: &Entries) -> (Vec<Field>, Option<String>) {
    let mut sheet = Sheet::new(entries, rules::PREFIX);
    let (_, notation) = rules::ask(&mut sheet);
    assert!(sheet.flaws.iter().all(|flaw| sheet.fields.iter().any(|field| field.id == flaw.field)), "{entries:?}");
    (sheet.fields, sheet.flaws.is_empty().then_some(notation))
}

/// Every way to set the lists that the form shows, from the top down.
fn combinations(given: Entries, all: &mut Vec<Entries>) {
    let (fields, _) = written(&given);
    let with = |id: &str, text: &str| given.clone().into_iter().chain([(id.into(), text.into())]).collect();
    match fields
        .iter()
        .find(|field| !given.contains_key(&field.id) && (field.kind == Kind::Select || field.id == "rules-target"))
    {
        Some(field) if field.kind == Kind::Select => {
            field.options.iter().for_each(|(value, _)| combinations(with(&field.id, value), all));
        }
        Some(field) => combinations(with(&field.id, &field.placeholder.as_ref().unwrap().worded(Lang::En)), all),
        None => all.push(given),
    }
}

fn all_combinations() -> Vec<Entries> {
    let mut all = Vec::new();
    combinations(Entries::new(), &mut all);
    all
}

/// Few of `all`, among which any two choices still meet, with each question in turn.
fn covering(all: &[Entries]) -> Vec<&Entries> {
    let pairs = |own: &Entries| -> Vec<[String; 4]> {
        let pair = |((a, b), (c, d)): ((&String, &String), (&String, &String))| [a, b, c, d].map(String::clone);
        own.iter()
            .flat_map(|one| own.iter().filter(move |other| one < *other).map(move |other| pair((one, other))))
            .collect()
    };
    let (mut met, mut chosen) = (HashSet::new(), Vec::new());
    for wanted in [12, 6, 3, 2, 1] {
        for own in (0..all.len()).map(|index| &all[index * 7919 % all.len()]) {
            let pairs = pairs(own);
            if pairs.iter().filter(|pair| !met.contains(*pair)).count() >= wanted {
                met.extend(pairs);
                chosen.push(own);
            }
        }
    }
    chosen
}

/// The studio's page, as far as it keeps a source and its form.
struct Page {
    source: Value,
    form: Value,
}

impl Page {
    fn new() -> Self {
        let source = bundled::in_report("solution", Settings::from([("start".into(), "13".into())]), Lang::De);
        Self::of(&source.unwrap())
    }

    fn of(source: &str) -> Self {
        let mut page = Self { source: source.into(), form: json!({ "state": {} }) };
        page.enter(&[]);
        page
    }

    fn ask(&self, mut question: Value) -> Value {
        (question["lang"], question["source"]) = ("de".into(), self.source.clone());
        serde_json::from_str(&answer_alone(&question.to_string())).unwrap()
    }

    fn change(&mut self, changes: Value) {
        self.form = self.ask(json!({ "ask": "form", "state": self.form["state"], "changes": changes }));
        assert!(self.form["error"].is_null(), "{}", self.form);
        self.source = self.form["source"].clone();
    }

    fn enter(&mut self, pairs: &[(&str, &str)]) -> &mut Self {
        self.change(json!(entries(pairs)));
        self
    }

    fn field(&self, id: &Value) -> Option<&Value> {
        let groups = self.form["groups"].as_array().unwrap();
        groups.iter().flat_map(|group| group["fields"].as_array().unwrap()).find(|field| field["id"] == *id)
    }

    fn shows(&self, id: &str) -> &str {
        self.field(&id.into()).map_or("(hidden)", |field| field["value"].as_str().unwrap())
    }

    fn setting(&self, key: &str) -> &str {
        self.form["settings"][key].as_str().unwrap()
    }

    fn flawed(&self) -> Vec<&str> {
        self.form["flaws"].as_array().unwrap().iter().map(|flaw| flaw["field"].as_str().unwrap()).collect()
    }

    fn take_offer(&mut self) -> &mut Self {
        let changes = self.form["flaws"][0]["offers"][0]["changes"].clone();
        self.change(if changes.is_null() { json!({}) } else { changes });
        self
    }

    fn press(&self, view: &str) -> Value {
        self.ask(json!({ "ask": "press", "name": "page", "assets": {}, "view": view, "options": {} }))
    }
}

/// Whether `choices` give a page. If not, the error is at a visible field, and in plain words.
fn gives_a_page(choices: &Entries, question: &str) -> bool {
    let mut page = Page::new();
    page.change(json!(choices));
    page.take_offer().enter(&[("question-ask", question)]).take_offer().enter(&[("question-greatest", "12")]);
    let flaw = page.form["flaws"][0].clone();
    let fault = if flaw.is_null() { page.press("solution")["error"].clone() } else { flaw };
    let words = format!("{} {}", fault["message"], fault["remedy"]);
    let is_plain = page.field(&fault["field"]).is_some() && !words.contains('`') && !words.contains("--");
    assert!(
        fault.is_null() || is_plain,
        "{choices:?} {question} {} @ {}: {fault}",
        page.setting("game"),
        page.setting("start")
    );
    fault.is_null()
}

const QUESTIONS: [&str; 9] = ["winner", "moves", "winner", "which", "winner", "count", "winner", "least", "greatest"];

#[test]
fn every_combination_of_choices_is_a_game_or_has_a_flaw_at_a_visible_field() {
    let all = all_combinations();
    let games = all.iter().filter_map(|own| written(own).1).map(|notation| notation.parse::<Game>().expect(&notation));
    assert!(all.len() > 40_000 && games.count() * 10 > all.len() * 9, "{}", all.len());
}

#[test]
#[ignore = "takes minutes; NIMPRESS_EVERY=1 tries every combination, and 7 every seventh"]
fn choices_give_a_page_or_an_error_at_a_visible_field() {
    let all = all_combinations();
    let step = std::env::var("NIMPRESS_EVERY").ok().map(|step| step.parse().unwrap());
    let tried = step.map_or_else(|| covering(&all), |step| all.iter().step_by(step).collect());
    let tried: Vec<_> = tried.into_iter().zip(QUESTIONS.into_iter().cycle()).collect();
    let results = crate::solve::in_parallel(&tried, "documents", |(own, question)| {
        Ok(std::panic::catch_unwind(|| gives_a_page(own, question)).ok())
    });
    let count = |wanted| results.as_ref().unwrap().iter().filter(|own| **own == wanted).count();
    println!("{} combinations, {} tried, {} pages", all.len(), tried.len(), count(Some(true)));
    assert!(count(None) == 0 && count(Some(true)) * 4 > tried.len() * 3);
}

fn again(notation: &str, story: Story) -> Option<String> {
    written(&recognition::entries_of(&notation.parse().unwrap(), story)?).1
}

/// Who wins, and by which moves, from starts that the recognition has not looked at.
fn results(notation: &str) -> Vec<String> {
    let game: Game = notation.parse().unwrap();
    let mut solver = Solver::new(&game, Limits::default().for_a_glance());
    let starts = if game.dimension() == 1 { [[67; 6], [73; 6]] } else { [[11, 4, 2, 1, 1, 1], [3, 12, 1, 2, 1, 1]] };
    let result = |heaps: [u64; 6]| {
        let start = game.position(heaps[..game.dimension()].to_vec(), None, None).ok()?;
        let moves = solver.legal_moves(&start, 1_000).ok()?.into_iter().map(|next| game.essence(&next.to.heaps));
        Some(format!("{:?}", moves.collect::<std::collections::BTreeSet<_>>()))
    };
    starts.map(result).map(Option::unwrap_or_default).into()
}

#[test]
fn a_notation_of_the_form_comes_back_through_the_form() {
    let all = all_combinations();
    let (mut count, mut respelt) = (0, 0);
    for own in covering(&all) {
        let Some(notation) = written(own).1 else { continue };
        let setup = <choices::Setup as sheet::Choice>::EACH.iter().find(|setup| setup.name() == own["rules-setup"]);
        let story = setup.unwrap().story();
        let second = again(&notation, story).unwrap_or_else(|| panic!("the form cannot read {notation}"));
        // Some choices say the same, as "a prime, but not 1" and "a prime" do.
        if second != notation {
            assert!(!Collection::is_meant_by(&notation), "{notation} has become {second}");
            assert_eq!(results(&second), results(&notation), "{notation} has become {second}");
            assert_eq!(again(&second, story), Some(second));
            respelt += 1;
        }
        count += 1;
    }
    assert!(count > 200 && respelt * 4 < count, "{respelt} of {count}");
}

#[test]
fn a_game_of_several_moves_comes_back_too() {
    let all = all_combinations();
    let mut count = 0;
    for index in (0..all.len()).step_by(401) {
        let mut own = all[index].clone();
        for (key, other) in [(2, &all[(index + 1_237) % all.len()]), (3, &all[(index + 433) % all.len()])] {
            let of_its_move = other.iter().filter_map(|(id, text)| Some((id.strip_prefix("rules-1-")?, text)));
            own.extend(of_its_move.map(|(name, text)| (format!("rules-{key}-{name}"), text.clone())));
        }
        own.extend(entries(&[
            ("rules-moves", ["1 2", "1 2 3"][index % 2]),
            ("rules-2-who", ["both", "both", "first"][index % 3]),
        ]));
        let Some(notation) = written(&own).1.filter(|own| !Collection::is_meant_by(own)) else { continue };
        let second = again(&notation, Story::Heaps).unwrap_or_else(|| panic!("the form cannot read {notation}"));
        assert_eq!(results(&second), results(&notation), "{notation} has become {second}");
        count += 1;
    }
    assert!(count > 60, "{count}");
}

#[test]
fn the_form_reads_a_game_however_it_is_spelt() {
    for (typed, expected) in [
        ("Sub: 4, 1", "sub:1,4"),
        ("take:1000000", "take:1000000"),
        ("moves:k -> k-2; k-5", "sub:2,5"),
        ("rule:t < 4", "take:3"),
        ("misere:rule:2*t <= n or t == 1", "misere:rule:t <= n/2 || t == 1"),
        ("rule:3*t >= 2*n", "rule:t >= 2*n/3"),
        ("sub:squares", "rule:square(t)"),
        ("fibonacci", "rule:first && t < n || t <= 2*last"),
        ("rule:t != last and t <= 5", "rule:t <= 5 && t != last"),
        ("wythoff", "moves:(a,b) -> (a-t,b); (a,b-t); (a-t,b-t)"),
        ("lasker", "heaps:n -> n-t; (t,n-t) if t < n"),
        ("grundy", "heaps:n -> (t,n-t) if t < n && 2*t != n"),
        ("dawson-kayles", "octal:0.07"),
        ("officers", ""),
        ("even:4", "even:4"),
        ("partisan:sub:1,2,7 vs sub:1,3,4,6", "partisan:sub:1,2,7 vs sub:1,3,4,6"),
        ("moves:x -> x+1 if x < 100; 2*x if x < 100", "moves:n -> n+t if n < 100 && t == 1; 2*n if n < 100 && n > 0"),
        ("moves:n where n <= 1000000 -> n+t if t <= 9", "moves:n where n <= 1000000 -> n+t if t <= 9"),
        (
            "moves:n where n >= 1 -> n*t if n < 1000 && 2 <= t <= 9",
            "moves:n -> n*t if n < 1000 && n > 0 && 2 <= t <= 9",
        ),
        ("moves:(x,y) -> (x-3,y-1); (x-1,y-1)", "moves:(a,b) -> (a-t,b-t) if t == 1; (a-3,b-1)"),
        ("moves:k -> k-t if t <= 3; mover wins if k == 5", "moves:n -> n-t if t <= 3; mover wins if n == 5"),
        ("moves:n -> n-t if t <= turn", "moves:n -> n-t if t <= turn"),
        ("rule:t <= 3 && n != 500", ""),
        ("rule:t <= 3 || t == 4000 && n > 5000", ""),
        ("rule:t <= 3 && n*n != 10000", ""),
        ("rule:t <= 3 && (first || t < 3)", ""),
        ("rule:t <= digitsum(n)", ""),
        ("moves:n -> n-t gain 2*t if t <= 3; score held(1) - held(2)", ""),
        ("welter", ""),
    ] {
        assert_eq!(again(typed, Story::Heaps).unwrap_or_default(), expected, "{typed}");
    }
}

#[test]
fn the_form_reads_the_gallery_and_leaves_it_as_it_is() {
    let gallery = bundled::gallery(Lang::De, Limits::default()).unwrap();
    let is_beyond = |own: &&Value| {
        let page = Page::of(own["source"].as_str().unwrap());
        assert!(page.source == own["source"] && page.flawed().is_empty(), "{own}");
        page.shows("rules-setup") == "(hidden)"
    };
    let beyond: Vec<&Value> =
        gallery["pages"].as_array().unwrap().iter().filter(is_beyond).map(|own| &own["title"]).collect();
    assert_eq!(beyond, ["Die Uhr"]);
}

#[test]
fn a_count_of_coins_becomes_their_start_once_the_author_agrees() {
    let mut page = Page::new();
    page.enter(&[("rules-setup", "coins"), ("rules-lying", "circle")]);
    assert_eq!([page.setting("game"), page.setting("start")], ["circle:1 -> 0; 1, 1 -> 0, 0", "13"]);
    assert_eq!(page.flawed(), ["question-start"]);
    assert_eq!(page.take_offer().setting("start"), "13 of 1");
    assert_eq!(page.enter(&[("question-start", "100")]).setting("start"), "100 of 1");
    page.enter(&[("rules-setup", "numbers"), ("question-start", "1 bis 20"), ("rules-aim", "number")]);
    assert_eq!([page.setting("start"), page.setting("story")], ["1..20", "blackboard"]);
    for view in ["solution", "problem", "table", "sheets", "key"] {
        assert!(page.press(view)["error"].is_null(), "{view}: {}", page.press(view)["error"]);
    }
    assert_eq!(page.enter(&[("rules-setup", "heaps")]).flawed(), ["question-start"]);
    assert!(page.take_offer().flawed().is_empty());
}

#[test]
fn no_entry_changes_unasked() {
    let mut page = Page::new();
    page.enter(&[("rules-1-list", "2,4 ... 10"), ("rules-ending", "not_last"), ("question-start", "1 000")]);
    assert_eq!([page.setting("game"), page.setting("start")], ["misere:sub:2,4,6,8,10", "1000"]);
    page.enter(&[("rules-setup", "heaps")]);
    let shown = ["rules-1-list", "rules-ending", "question-start"].map(|id| page.shows(id));
    assert_eq!((shown, page.flawed()), (["2,4 ... 10", "not_last", "1 000"], vec!["question-start"]));
    page.enter(&[("question-start", "3, 4, 5")]).enter(&[("rules-count", "3")]);
    assert_eq!((page.setting("start"), page.flawed()), ("3, 4, 5", vec![]));
    page.enter(&[("rules-ending", "empty")]).enter(&[("rules-setup", "board")]);
    assert_eq!((page.shows("rules-ending"), page.flawed()), ("empty", vec!["rules-ending"]));
}

#[test]
fn a_flaw_goes_with_its_field() {
    let mut page = Page::new();
    assert_eq!(page.enter(&[("rules-setup", "total"), ("rules-goal", "")]).flawed(), ["rules-goal"]);
    assert!(page.enter(&[("rules-setup", "heap")]).flawed().is_empty());
    assert_eq!(page.enter(&[("notation-game", "t <= n/2")]).flawed(), ["notation-game"]);
    assert_eq!(page.take_offer().shows("rules-1-amount"), "at_most");
    assert_eq!(page.enter(&[("notation-game", "rule:t <")]).flawed(), ["notation-game"]);
    assert!(page.enter(&[("rules-1-share", "1/3")]).flawed().is_empty());
    assert_eq!(page.shows("notation-game"), "rule:t <= n/3");
}

#[test]
fn items_of_ones_own_outlast_another_language() {
    let mut page = Page::new();
    page.enter(&[("words-item", "own"), ("words-one", "Praline"), ("words-many", "Pralinen")]);
    assert_eq!(page.flawed(), ["words-article"]);
    let german = page.enter(&[("words-article", "die")]).source.clone();
    assert_eq!(page.enter(&[("words-lang", "en")]).setting("item"), "Praline, Pralinen");
    assert_eq!(page.enter(&[("words-lang", "de")]).source, german);
}

#[test]
fn only_the_changed_setting_is_touched_in_toml_and_in_yaml() {
    let body = "\n{{ problem(position=start) }}\n";
    for (before, after) in [
        (
            "+++\ntags = ['a'] # mine\n[params]\ngame = 'take:3'\nstart = 5\n+++",
            "+++\ntags = ['a'] # mine\n[params]\ngame = 'take:3'\nstart = 9\nseed = 4\n+++",
        ),
        (
            "---\ntags: [a]\nparams:\n    start: 5\n    game: take:3\n---",
            "---\ntags: [a]\nparams:\n    seed: 4\n    start: 9\n    game: take:3\n---",
        ),
    ] {
        let changes = Settings::from([("start".into(), "9".into()), ("seed".into(), "4".into())]);
        assert_eq!(settings::patched(&format!("{before}{body}"), &changes).unwrap(), format!("{after}{body}"));
    }
}

#[test]
fn a_king_goes_from_a1_to_h8_on_a_whole_board() {
    let mut page = Page::new();
    page.enter(&[("rules-setup", "piece"), ("rules-heading", "far"), ("rules-1-list", "1"), ("rules-ending", "reach")]);
    assert_eq!(page.enter(&[("rules-target", "8, 8"), ("question-start", "a1")]).flawed()[0], "rules-target");
    page.enter(&[("rules-target", "H8"), ("words-problem", "Ein König.\n\nWer gewinnt?")]);
    assert!(page.setting("game").ends_with("mover loses if a == 7 && b == 7") && page.setting("start") == "0, 0");
    let pressed = page.press("problem");
    let html = pressed["page"].as_str().unwrap();
    assert!(
        html.contains("<p>Ein König.</p>")
            && html.matches("Z\"/>").count() >= 64
            && html.contains(r#""farCorner":["7","7"]"#)
    );
}

#[test]
fn the_endings_of_the_form_are_said_as_a_contest_says_them() {
    for (setup, start, ending, expected) in [
        ("heap", "25", "more", "Wer dann mehr Steine hat, gewinnt; haben beide gleich viele, ist es unentschieden."),
        ("heap", "25", "odd", "Wer dann eine ungerade Anzahl hat, gewinnt; gilt das für beide oder für keinen"),
        ("heap", "25", "even", "Wer dann eine gerade Anzahl hat, gewinnt;"),
        ("heaps", "5, 6", "not_empty", "Sobald ein Haufen leer ist, verliert, wer zuletzt gezogen hat."),
    ] {
        let mut page = Page::new();
        page.enter(&[("rules-setup", setup), ("rules-ending", ending), ("question-start", start)]);
        let rules = page.ask(json!({ "ask": "rules" }))["rules"].to_string();
        assert!(rules.contains(expected), "{rules}");
    }
}
