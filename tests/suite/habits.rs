//! Sources as authors from LaTeX, Word, pandoc, Quarto and Obsidian write them.

use crate::support::{Desk, Run};
use crate::tex::pdf_text;

/// What is typed in a German source, and what the HTML and the LaTeX then have.
const HABITS: [(&str, &str, &str); 39] = [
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
fn what_may_mean_two_things_gets_a_warning_at_its_line() {
    for (typed, remedy) in [("So $ n $ heaps.", "`$n$`"), ("\\begin{itemize}\n\\item one\n\\end{itemize}", "Markdown")]
    {
        desk().build(&format!("First.\n\n{typed}\n"), "").ends(0, &["warning: page.md:3", remedy]);
    }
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
