//! Sources as authors from LaTeX, Word, pandoc, Quarto and Obsidian write them.

use crate::support::{Desk, Run};
use crate::tex::pdf_text;

/// What is typed in a German source, and what the HTML and the LaTeX then have.
const HABITS: [(&str, &str, &str); 65] = [
    (r"$\R$", "ℝ", r"\mathbb{R}"),
    (r"Rest \(n \bmod 3\).", "<math>", r"\(n \bmod 3\)"),
    ("\\[\nn + 1\n\\]", "<math display=\"block\">", r"\[n + 1\]"),
    ("\\begin{align*}\na &= 1 \\\\\nb &= 2\n\\end{align*}", "<mtable", r"\begin{aligned}"),
    (r"$$\begin{array}{c|c} n & 1 \\ \hline g & 0 \end{array}$$", "<mtable", r"\hline"),
    (r"$$x = 1 \tag{1}$$", "(1)", "(1)"),
    (r"$\boxed{809}$", "border:1px solid", r"\boxed{809}"),
    (r"$\textcolor{red}{6}$", "color:", "red"),
    (r"$1 \text{ if $n$ is odd}$", "<mi>n</mi>", "is odd"),
    (r"$\frac{{n}}{2}$", "<mfrac>", r"\frac"),
    ("$$\nx\n+ y\n= z\n$$", "<mi>z</mi>", "= z"),
    ("\\newcommand{\\mex}[1]{\\operatorname{mex}(#1)}\n\n$\\mex{A}$", "mex", r"\operatorname{mex}("),
    ("$0,25$", "<math>", "0{,}25"),
    ("2*3*4 = 24", "2*3*4 = 24", "24"),
    ("Schüler*innen und Lehrer*innen", "Schüler*innen und Lehrer*innen", "innen und Lehrer"),
    ("Lass (___,___).", "(___,___)", r"\_"),
    ("Wenn a<b und b>c, nimm eins.", "a&lt;b und b&gt;c", "b und b"),
    ("Das kostet $1-$3.", "$1-$3", r"\$1"),
    ("14. August 2027 ist Einsendeschluss.", "<p>14. August", "14. August"),
    ("ein 5\"-Stab", "5&quot;-Stab", "-Stab"),
    ("a) Wer gewinnt?\nb) Warum?", "b) </span>", r"\item[{b)}]"),
    ("(a) Wer?\n(b) Wie?", "(b) </span>", r"\item[{(b)}]"),
    ("\\newpage", "page-break", r"\clearpage"),
    ("\\vspace{3cm}", "height:30mm", r"\vspace*{30mm}"),
    ("![Haufen](heap.png){width=30%}", "30%", r"width=0.3\linewidth"),
    ("![[heap.png]]", "<img", "images/heap_"),
    ("> [!TIP]\n> Klein anfangen.", "Tipp", "Tipp"),
    ("- [ ] erstens\n- [x] zweitens", "☑", "zweitens"),
    ("☐ Anna ☐ Ben, ☑, ✗", "✗", "Anna"),
    ("<details><summary>Mehr</summary>Es ist $n^2$.</details>", "<msup>", r"\(n^2\)"),
    ("<table><tr><th>n</th><th>g</th></tr><tr><td>1</td><td>0</td></tr></table>", "<td>", r"\begin{tabular}"),
    ("\\begin{equation}\nx = 2 \\label{zwei}\n\\end{equation}\n\nSiehe \\eqref{zwei}.", "Siehe (1)", "Siehe (1)"),
    ("\\begin{gather*} a \\\\ b \\end{gather*}", "<mtable", r"\begin{gathered}"),
    ("\\DeclareMathOperator{\\ggT}{ggT}\n\n$\\ggT(a, b)$", "ggT", r"\operatorname{ggT}"),
    ("```math\nx^2\n```", "<msup>", r"\[x^2\]"),
    ("Der/die Spieler*in nimmt 3*n oder n*n.", "Spieler*in nimmt 3*n oder n*n", "nimmt 3"),
    ("Schüler_innen und Lehrer_innen", "Schüler_innen und Lehrer_innen", r"Schüler\_innen"),
    ("![[heap.png|120]]", "width:", "includegraphics[width="),
    ("<div style=\"page-break-after: always;\"></div>", "page-break", r"\clearpage"),
    (r"$\underline{\hspace{3cm}}$", "width:8.5", r"\hspace{3cm}"),
    (r"$\rule{2cm}{0.4pt}$", "<math>", r"\rule{2cm}{0.4pt}"),
    (r"$\cancel{5} + \xcancel{6}$", "linear-gradient", r"\cancel{5}"),
    (r"$\Box$", "◻", r"\Box"),
    (r"$\mathscr{P}$", "𝒫", "{P}"),
    ("\\(a\\) Wer gewinnt?\n\n\\(b\\) Warum?", "(a) </span>", r"\item[{(a)}]"),
    ("<b>Hinweis: </b>Nimm eins.", "<strong>Hinweis: </strong>", r"\textbf{Hinweis: }"),
    ("<u>genau eins</u>", "<ins>genau eins</ins>", r"\underline{\vphantom{y}genau }"),
    (r"10\,000 Hölzer", "10\u{202f}000", r"10\,000"),
    ("1~000~000 Hölzer", "1\u{a0}000\u{a0}000", "1~000~000"),
    ("eins \\\\\nzwei", "<br", r"\newline"),
    (r"Die Menge ℕ\{0}", r"ℕ\{0}", "textbackslash"),
    ("**Aufgabe: **Nimm drei.", "<strong>Aufgabe:</strong> Nimm", r"\textbf{Aufgabe:} Nimm"),
    ("5. Klasse: 12\n6. Klasse: 21\n9. Klasse: 2024", "9. </span>", r"\item[{9.}]"),
    ("1. Preis: Anna\n2. Preis: Ben\n2. Preis: Cem", "2. </span><div><p>Preis: Cem", r"\item[{2.}] Preis: Cem"),
    ("•\teins\n•\tzwei", "<li>zwei", r"\begin{itemize}"),
    ("##\u{a0}Zwei", "Zwei</h2>", "{Zwei}"),
    ("(1) eins\n(2) zwei", "(2) </span>", r"\item[{(2)}]"),
    ("1a) eins\n1b) zwei", "1b) </span>", r"\item[{1b)}]"),
    ("I. Teil\nII. Teil", "II. </span>", r"\item[{II.}]"),
    (r"$90° + 5\,€$", "€", r"\text{°}"),
    ("Es gilt (*), und aus (*) folgt es.", "(*), und aus (*)", "({*}), und aus ({*})"),
    ("Es sind 2^[n/2] Stück.", "2^[n/2]", "n/2"),
    ("2^10^ Steine", "2<sup>10</sup>", r"\textsuperscript{10}"),
    ("a~1~ Steine", "a<sub>1</sub>", r"\textsubscript{1}"),
    ("Rang\n: Eine Zahl\n\n| n |\n|---|\n| 1 |", "<strong>Rang</strong>", r"\textbf{Rang}"),
];

fn desk() -> Desk {
    use base64::Engine;

    let (desk, dot) =
        (Desk::new(), "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGNgYGAAAAAEAAH2FzhVAAAAAElFTkSuQmCC");
    desk.write("heap.png", base64::prelude::BASE64_STANDARD.decode(dot).unwrap());
    desk
}

const HEAD: &str = "---\ntitle: \"Mai: ein Spiel\"\nlang: de\ndate: 2027-05-01\n---\n\n";

#[test]
fn each_habit_gives_the_page_that_was_meant() {
    let (desk, mut faults) = (desk(), Vec::new());
    for (typed, html, tex) in HABITS {
        let built = desk.build(&format!("{HEAD}{typed}\n"), "--format html,tex").ends(0, &[]);
        let (page, source) = (desk.read("output/de/page/page.html"), desk.read("output/de/page/page.tex"));
        assert!(page.contains("<h1>Mai: ein Spiel</h1>"));
        let bodies = [page.split_once("</header>").unwrap().1, source.split_once("{0.8pt}\\par\n\n").unwrap().1];
        if !bodies[0].contains(html) || !bodies[1].contains(tex) || built.stderr.contains("warning") {
            faults.push(format!("{typed}: {}{}", bodies.concat(), built.stderr));
        }
    }
    assert!(faults.is_empty(), "{}", faults.concat());
}

#[test]
fn what_cannot_be_set_as_it_was_meant_is_refused_at_its_line() {
    for (typed, remedy) in [
        ("So $ n $ heaps.", "`$n$`"),
        ("\\begin{itemize}\n\\item one\n\\end{itemize}", "Markdown"),
        (r"This is \textbf{bold}.", "**bold**"),
        ("::: {.callout-tip}\nStart small.\n:::", "[!TIP]"),
        ("!!! note\n    Start small.", "[!TIP]"),
        ("$$x = 1$$ {#eq-rank}", r"`\label`"),
        ("See @eq-rank.", r"\eqref"),
        (r"See \eqref{rank}.", r"`\label`"),
        (": Caption\n\n| a |\n|---|\n| 1 |", "custom_table"),
        (r"So \\( n \\) heaps.", "`$…$`"),
        ("Take one.^[Or two.]", "`[^1]`"),
        ("[one]{.underline}", "`<u>…</u>`"),
        ("--- ----\nn   Rank\n--- ----", "`|---|---|`"),
        ("+---+---+\n| a | b |\n+---+---+", "`|---|---|`"),
        ("% The answer is 4.", "`<# … #>`"),
        ("Take {--two--}{++one++}.", "~~struck~~"),
        ("#. one\n#. two", "`1.`"),
        ("[TOC]", "contents = true"),
        ("{{< figure src='heap.png' >}}", "![description]"),
        ("n\t0\t1\nRang\t0\t1", "`|---|---|`"),
        ("## Menge {a}", "to print braces"),
        ("##Teil 1", "a space"),
        ("Er sagt \"`eins\"' und \"`zwei\"'.", "straight quotation marks"),
        ("He says ``one'' and ``two''.", "straight quotation marks"),
        ("He says ``one''.", "straight quotation marks"),
        ("[Tipp]: Rückwärts!", "before its `[`"),
        ("[^3]: Never cited.", "`[^3]` in the text"),
        ("See [[The rules]].", "[text](address)"),
        ("This is ==the point==.", "**bold**"),
        ("![A heap](heap.png){fig-align=left}", "only a size"),
    ] {
        desk().build(&format!("First.\n\n{typed}\n"), "").ends(2, &["page.md:3:", remedy]);
    }
}

#[test]
fn the_signs_of_a_foreign_mark_stay_where_they_are_none() {
    for typed in [
        "Write to nim@fig.example, by 12:30.",
        "She wins 50\n% of the games.",
        "a)\tone\nb)\ttwo\n\n[rules]: rules.html\n[//]: # (a comment)",
        "See the [licence], by [@nim][].\n\n[licence]: LICENSE\n[@nim]: https://example.org/",
        "If n == 0 or m == 0, stop.",
        "In the list [[1, 2], [3, 4]] take 50% or 100%.",
        r"Type \:\:\: or `::: tip`.",
        "```\n%% a comment\n{# another #}\n```",
        "## Rules {#rules .hint}",
    ] {
        desk().build(typed, "").succeeds();
    }
}

#[test]
fn a_key_that_would_lose_its_meaning_or_its_words_is_refused() {
    for key in ["publish: false", "abstract: Take one.", "subtitle: Problem #3"] {
        desk().build(&format!("---\ntitle: May\n{key}\n---\nText."), "").ends(2, &["page.md:3:"]);
    }
}

#[test]
fn a_display_may_be_the_first_line_of_a_source() {
    for name in ["equation*", "gather*", "align*"] {
        let desk = desk();
        desk.build(&format!("\\begin{{{name}}}\na = b\n\\end{{{name}}}\n"), "").succeeds();
        assert!(desk.read("output/en/page/page.html").contains("<math display=\"block\">"));
    }
}

#[test]
fn a_backslash_in_quotes_may_be_single_or_doubled() {
    let page = |slash: &str| {
        let desk = desk();
        let call = r#"{{ custom_table(header=["$n \times 2$"], rows=[[1]], caption="$n \neq 0$") }}"#;
        desk.build(&call.replace('\\', slash), "").succeeds();
        desk.read("output/en/page/page.tex")
    };
    assert!(page(r"\").contains(r"n \times 2") && page(r"\").contains(r"\neq 0"));
    assert_eq!(page(r"\"), page(r"\\"));
}

#[test]
fn a_photo_is_turned_as_its_camera_says() {
    use image::ImageEncoder;
    use image::codecs::{jpeg::JpegEncoder, png::PngEncoder};

    fn write(mut encoder: impl ImageEncoder) {
        // One entry: the orientation 6, a quarter turn.
        encoder.set_exif_metadata(b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0".into()).unwrap();
        image::RgbImage::new(40, 20).write_with_encoder(encoder).unwrap();
    }
    let (mut jpeg, mut png) = (Vec::new(), Vec::new());
    write(JpegEncoder::new(&mut jpeg));
    write(PngEncoder::new(&mut png));
    for (name, photo) in [("photo.jpg", jpeg), ("photo.png", png)] {
        let desk = Desk::new();
        desk.write(name, photo).build(&format!("![A photo]({name})"), "").succeeds();
        let copy = desk.files("output/en/page/images").into_values().next().unwrap();
        assert_eq!(imagesize::blob_size(&copy).unwrap(), imagesize::ImageSize { width: 20, height: 40 });
    }
}

/// An author's table of the ranks of `take:3`, with a column for each heap.
fn wide_table(heaps: usize) -> String {
    let cells = |of: fn(usize) -> usize| (0..heaps).map(|heap| format!(" {} |", of(heap))).collect::<String>();
    format!("| n |{}\n|{}\n| G |{}\n", cells(|heap| heap), "---|".repeat(heaps + 1), cells(|heap| heap % 4))
}

#[test]
#[ignore = "needs pandoc, LibreOffice and poppler"]
fn libreoffice_shows_the_formulas_of_the_word_file() {
    let desk = desk();
    let typed = r"$\tfrac{a+b}{2}$, $P(3|4)$, $[0;1[$, $\left\lfloor \frac{n}{2} \right\rfloor$

\begin{align} 21 &= 5 + 16 \\ &= 20 + 1 && \text{Rest} \end{align}";
    desk.build(typed, "--format docx").succeeds();
    crate::office::convert(&desk, "output/en/page/page.docx", "pdf", None);
    let text = pdf_text(&desk, "converted/page.pdf");
    assert!(!text.contains(['¿', '∨', '/']) && text.contains("20"), "{text}");
}

#[test]
#[ignore = "needs TeX Live, pandoc, poppler and unzip"]
fn print_keeps_wide_tables_blanks_and_emphasis() {
    let desk = desk();
    let rest = "<b>Hinweis: </b>Nimm <u>eins</u>: $\\underline{\\hspace{3cm}}$, $\\cancel{5}$, $\\textcolor{red}{6}$.\n\n| Bild | Text |\n|---|---|\n| ![Haufen](heap.png){width=4cm} | x |";
    desk.build(&[wide_table(26), wide_table(70), rest.into()].join("\n"), "--format pdf,docx").succeeds();
    let text = pdf_text(&desk, "output/en/page/page.pdf");
    assert!((0..70).all(|heap| text.split_whitespace().any(|word| word == heap.to_string())), "{text}");
    let part = |name: &str| {
        Run::from(desk.program("unzip").args(["-p", "output/en/page/page.docx", name]).output().unwrap()).succeeds()
    };
    let word = part("word/document.xml");
    assert!(word.contains("\"Underlined\"") && part("word/styles.xml").contains("\"Underlined\" /><w:rPr><w:u "));
    assert!(word.split("<w:tr>").all(|row| row.matches("<w:tc>").count() <= 20));
    assert!(!word.contains(['*', '\u{fdd2}']) && word.contains(">Hinweis: <"), "{word}");
    assert!([&"_".repeat(16), "strikeBLTR", "FF0000"].iter().all(|part| word.contains(part)), "{word}");
    let last_grid = word.rsplit("<w:tblGrid>").next().unwrap();
    let first_column: u32 = last_grid.split('"').nth(1).unwrap().parse().unwrap();
    assert!(first_column >= 4 * 567, "{last_grid}");
}

#[test]
fn a_macro_cannot_read_a_file_or_grow_without_end() {
    for (typed, message) in [
        ("\\newcommand{\\x}{\\input{secret}}\n\n$\\x$", "unknown command `\\input`"),
        ("\\newcommand{\\x}{\\x\\x}\n\n$\\x$", "limit"),
        ("$\\csname input\\endcsname$", "unknown command"),
    ] {
        desk().build(typed, "").ends(2, &["page.md:", message]);
    }
}

#[test]
fn markdown_for_github_keeps_what_it_would_strip() {
    let desk = desk();
    desk.build(r"$\operatorname{mex} A$ and $5\,\%$", "--format md").succeeds();
    let page = desk.read("output/en/page/page.md");
    assert!(!page.contains("operatorname") && page.contains(r"$`5\,\%`$"), "{page}");
    desk.build("- item\n\n  ```math\n  y^2\n  ```\n\nNote.[^1]\n\n[^1]: With $n$.", "").succeeds();
    let page = desk.read("output/en/page/page.md");
    assert!(page.contains(r"$`\displaystyle y^2`$") && !page.contains("[^") && page.contains("With $n$."), "{page}");
}

#[test]
#[ignore = "needs TeX Live, pandoc and poppler"]
fn tex_and_pandoc_set_every_habit() {
    let (desk, typed) = (desk(), HABITS.map(|(typed, ..)| typed).join("\n\nText.\n\n"));
    assert!(!desk.build(&format!("{HEAD}{typed}\n"), "--format pdf,docx").ends(0, &[]).stderr.contains("warning"));
    let word =
        Run::from(desk.program("pandoc").args(["output/de/page/page.docx", "-t", "markdown-smart"]).output().unwrap());
    for text in [pdf_text(&desk, "output/de/page/page.pdf"), word.succeeds().replace('\\', "")] {
        assert!(
            ["809", "Lehrer*innen", "14. August", "Warum?", "Klein anfangen"].iter().all(|part| text.contains(part)),
            "{text}"
        );
    }
}
