//! Text that formats are known to trip over, in every slot that takes text.

use pulldown_cmark::{Event, Options, Parser};

use crate::documents::PNG;
use crate::support::{Desk, parse_csv};

pub const TEXTS: [&str; 12] = [
    "[1,3] first",
    "(3,4) first",
    "*2 + *3 * 4",
    r"a_b^~\&#%$ {x}",
    "\"Alle\" setzen",
    "„Wer gewinnt?“ ‚Wer?‘",
    r"$\input{x}$",
    "<script>&amp;</script>",
    "x|y `z` -- !`",
    "⊕ ≤ → … ÄßŁ",
    "=1+1",
    "1. <<a>> ,,b",
];

/// How often a page from [`write_page`] shows its text.
pub const SLOTS: usize = 8;

/// `page.md`, with the text as title, parameter, heading, caption, header, two cells and note.
pub fn write_page(desk: &Desk, name: &str, text: &str) {
    let quoted = serde_json::Value::from(text);
    let body = "{{ p }}\n\n## {{ p }}\n\n{{ custom_table(id='t', caption=p, header=[p, 'n'], rows=[[p, -1], [p, 2]], note=p) }}";
    desk.write(name, format!("+++\ntitle = {quoted}\nlang = 'de'\n[params]\np = {quoted}\n+++\n{body}"));
}

/// All of CommonMark with its extensions, and tables that are too wide and too long.
pub fn write_medley(desk: &Desk) {
    let source = r#"+++
title = "Allerlei"
lang = "de"
contents = true
+++
# Eins $x^2$[^h]

*a* **b** ~~c d~~ `e_f` H<sub>2</sub>O [Link](https://example.org/a_b?c=1&d=%20#e) <https://example.org> [oben](#zwei)[^a]\
![Bild](<mein bild.png>) $a ⊕ b \le \frac{1}{2} \pmod 3$ x₀ − 1

$$f(n) = \begin{cases} 0 & \text{für } n \in \{1, 2\} \\ [n] & \text{sonst} \end{cases}$$

### Zwei

> 7. [x] eins
>    - zwei
>      - drei
>        - vier
>          - fünf
>            > sechs

    \end{verbatim} % ä

| Kopf | $\|x\|$ |
|:-:|--:|
| [1][^t] | {{ "Wort " ~ range(end=60) | join(sep=" und ") }} |

***

{{ table(game="kayles", heaps="0..40") }}
{{ table(game="wythoff") }}
{{ table(game="kayles", kind="strategy", heaps="0..200") }}
{{ table(game=["rule:first && t < n || !first && last % t == 0", "0.165"], kind="periods", limit=99) }}
{{ custom_table(header=["n"], rows=[[n] for n in range(end=200)], caption="Lang", note=range(end=100) | join(sep=" ")) }}
{{ figure(game="grundy", kind="scatter", heaps="0..100000") }}

[^a]: Erste Note.[^b]
[^b]: Zweite Note.
[^h]: Kopfnote.
[^t]: Zellennote.
"#;
    desk.write("medley.md", source).write("mein bild.png", PNG);
}

#[test]
fn markdown_html_and_csv_keep_every_text() {
    for text in TEXTS {
        let desk = Desk::new();
        write_page(&desk, "page.md", text);
        desk.run("build page.md").succeeds();
        let markdown = desk.read("output/de/page/page.md");
        let options =
            Options::ENABLE_TABLES | Options::ENABLE_MATH | Options::ENABLE_STRIKETHROUGH | Options::ENABLE_FOOTNOTES;
        let read: String = Parser::new_ext(&markdown, options)
            .map(|event| if let Event::Text(text) = event { text.to_string() } else { "\n".into() })
            .collect();
        assert_eq!(read.matches(text).count(), SLOTS, "{markdown}");

        let escaped = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;");
        assert_eq!(desk.read("output/de/page/page.html").matches(&escaped).count(), SLOTS + 1, "{text}");

        let cell = if text.starts_with('=') { format!("'{text}") } else { text.to_owned() };
        let rows = parse_csv(&desk.read("output/de/page/tables/t.csv"));
        assert_eq!((&rows[0][&cell], rows[0]["n"].as_str()), (&cell, "-1"));
    }
}
