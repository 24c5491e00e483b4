//! The LaTeX, as both engines set it.

use crate::awkward::{SLOTS, TEXTS, write_medley, write_page};
use crate::reports::FAMILIES;
use crate::support::{Desk, Run, project};

const ENGINES: [&str; 2] = ["pdflatex", "lualatex"];

pub fn pdf_text(desk: &Desk, path: &str) -> String {
    Run::from(desk.program("pdftotext").args(["-raw", path, "-"]).output().expect("pdftotext")).succeeds()
}

fn pages(text: &str) -> usize {
    text.matches('\u{c}').count()
}

/// Compiles `stem.tex` until its references settle, and returns the text of the PDF.
fn compile(desk: &Desk, engine: &str, stem: &str) -> String {
    let (folder, name) = stem.rsplit_once('/').unwrap();
    let run = || {
        let mut command = desk.program(engine);
        command.current_dir(desk.path(folder)).args([
            "-no-shell-escape",
            "-interaction=nonstopmode",
            "-halt-on-error",
            name,
        ]);
        Run::from(command.output().expect(engine)).succeeds()
    };
    let log = (0..4).map(|_| run()).find(|log| !log.contains("Rerun")).unwrap();
    for fault in ["Overfull", "Missing character", "undefined", "multiply"] {
        assert!(!log.contains(fault), "{engine} {stem}: {log}");
    }
    pdf_text(desk, &format!("{stem}.pdf"))
}

fn documents(desk: &Desk) -> Vec<String> {
    let paths = desk.files("output").into_keys().filter(|path| !path.contains("/tables") && !path.contains("/figures"));
    paths.filter_map(|path| Some(format!("output/{}", path.strip_suffix(".tex")?))).collect()
}

#[test]
#[ignore = "needs TeX Live and poppler"]
fn every_bundled_document_and_example_compiles_cleanly() {
    for engine in ENGINES {
        let desk = Desk::new();
        for lang in ["de", "en"] {
            desk.run(&format!("build odd-wins nim-games solution handout --lang {lang}")).succeeds();
        }
        Run::from(desk.command("build --edition both").arg(project("examples/pages")).output().unwrap()).succeeds();
        assert_eq!(documents(&desk).len(), 46);
        for stem in documents(&desk) {
            let text = compile(&desk, engine, &stem);
            assert!(!text.contains("??"), "{stem}");
            assert!(!stem.ends_with("de/odd-wins/odd-wins") || text.contains("Tabelle 9") && text.contains("„N – G“"));
            assert!(!stem.ends_with("nim-games") || text.contains("1 2 3 1 4 3 2 1 4 2 6 4 1 2 7"));
        }
    }
}

#[test]
#[ignore = "needs TeX Live and poppler"]
fn solutions_stay_within_twelve_pages_and_handouts_within_two() {
    for (game, start) in FAMILIES {
        let desk = Desk::new();
        desk.run(&format!("build solution handout --lang de --set 'game={game}' --set start={start}")).succeeds();
        for stem in documents(&desk) {
            let count = pages(&compile(&desk, "pdflatex", &stem));
            assert!(count <= if stem.contains("handout") { 2 } else { 12 }, "{game} {stem}: {count} pages");
        }
    }
}

#[test]
#[ignore = "needs TeX Live and poppler"]
fn awkward_text_arrives_in_the_pdf() {
    let squeezed = |text: &str| text.replace(char::is_whitespace, "").replace('…', "...");
    for engine in ENGINES {
        for text in TEXTS {
            let desk = Desk::new();
            write_page(&desk, "page.md", text);
            desk.run("build page.md").succeeds();
            let printed = compile(&desk, engine, "output/de/page/page");
            assert_eq!(squeezed(&printed).matches(&squeezed(text)).count(), SLOTS, "{engine}: {printed}");
        }
    }
}

#[test]
#[ignore = "needs TeX Live and poppler"]
fn all_of_markdown_and_oversized_tables_are_set() {
    for engine in ENGINES {
        let desk = Desk::new();
        write_medley(&desk);
        desk.run("build medley.md").succeeds();
        let text = compile(&desk, engine, "output/de/medley/medley");
        for part in [
            "Erste Note",
            "Zweite Note",
            "Kopfnote",
            "Zellennote",
            "sechs",
            "\\end{verbatim} %",
            "Fortsetzung",
            "98 99",
            "Tabelle 5",
        ] {
            assert!(text.contains(part), "{engine}: {part}");
        }
        assert!(text.matches("Ausgang").count() > 3);
    }
}

/// Sets each of `pieces` in a document of `class`, which loads only what their first lines name.
fn input_all(desk: &Desk, class: &str, pieces: &[String]) -> String {
    let needs = |piece: &String| desk.read(&format!("own/{piece}")).lines().next().unwrap().to_owned();
    let lines: Vec<String> = pieces.iter().map(needs).collect();
    let words = lines.iter().flat_map(|line| line.split(' ')).filter(|word| word.starts_with("\\usepackage"));
    let packages: String = words.map(|word| word.trim_end_matches('.')).collect();
    let input = |piece: &String| match class {
        "beamer" => format!("\\begin{{frame}}\\input{{{piece}}}\\end{{frame}}\n"),
        _ => format!("\\input{{{piece}}}\\clearpage\n"),
    };
    let body: String = pieces.iter().map(input).collect();
    let frame = format!(
        "\\documentclass{{{class}}}\\usepackage{{lmodern}}\\usepackage[ngerman]{{babel}}{packages}\\begin{{document}}\n{body}\\end{{document}}"
    );
    compile(desk.write(&format!("own/{class}-own.tex"), frame), "pdflatex", &format!("own/{class}-own"))
}

#[test]
#[ignore = "needs TeX Live and poppler"]
fn tables_figures_and_bodies_fit_into_any_class() {
    let desk = Desk::new();
    let saved = |(number, command): (usize, &&str)| {
        let name = format!("{}{number}.tex", &command[..5]);
        desk.run(&format!("{command} --lang de -o own/{name}")).succeeds();
        name
    };
    let tables = [
        "table grundy",
        "table wythoff",
        "table kayles --blank",
        "table odd:{3..9..2} --kind general",
        "table odd:{2..9} --kind summary",
        "table odd:3 --kind strategy",
        "table 0.7{0..7} --kind periods",
        "table nim --position 13,5,600",
        "table sub:1,4 --kind strategy --caption '\"Alle\" ⊕'",
    ];
    let figures = [
        "figure wythoff --heaps 0..30",
        "figure odd:3 --heaps 0..60",
        "figure kayles --position 14,9 --kind move",
        "figure grundy --kind scatter --heaps 0..300",
        "figure slide --position 24,20,5 --kind move",
        "figure 'moves:(a,b) where a >= 1 && b >= 1 -> (a-t,b); (a,b-t)' --position 8,5 --story chocolate",
    ];
    let long =
        ["table sub:1,4 --kind strategy --heaps 0..99", "table wythoff --heaps 0..40", "table kayles --heaps 0..400"];
    let [tables, figures, mut long] =
        [&tables[..], &figures, &long].map(|all| (all.len() * 10..).zip(all).map(saved).collect::<Vec<String>>());
    desk.run("build odd-wins nim-games handout --lang de --format tex --body-only --out own").succeeds();
    long.extend(["odd-wins/odd-wins", "handout/handout"].map(|stem| format!("de/{stem}.tex")));
    assert!(!desk.read("own/de/odd-wins/odd-wins.tex").contains("documentclass"));
    let built = ["de/nim-games/figures/welter-move.tex".to_owned(), "de/nim-games/tables/kayles.tex".to_owned()];
    for class in ["article", "scrartcl", "exam", "beamer"] {
        assert!(input_all(&desk, class, &[&figures[..], &built[..1]].concat()).contains("Verluststellung"));
        assert!(input_all(&desk, class, &[&tables[..], &built[1..]].concat()).contains("Die Ränge im Kegelspiel"));
        assert!(class == "beamer" || input_all(&desk, class, &long).contains("Der Beweis für alle"));
    }
    for table in tables {
        input_all(&desk, "article", &[table]);
    }
}

#[test]
#[ignore = "needs TeX Live, pandoc, poppler and unzip"]
fn pdf_and_word_are_made_by_the_users_programs() {
    let desk = Desk::new();
    desk.run("build odd-wins --format pdf,docx").succeeds();
    let text = pdf_text(&desk, "output/en/odd-wins/odd-wins.pdf");
    assert!(text.contains("Table 9") && !text.contains("??"));
    let word = Run::from(
        desk.program("unzip")
            .args(["-p", "output/en/odd-wins/odd-wins.docx", "word/document.xml"])
            .output()
            .expect("unzip"),
    )
    .succeeds();
    assert_eq!(word.matches("<w:tbl>").count(), 9);
    assert!(word.contains("<m:oMath>") && word.contains("<w:drawing>") && !word.contains("{#"));
    assert_eq!(desk.files("output/en/odd-wins").len(), 2);
}
