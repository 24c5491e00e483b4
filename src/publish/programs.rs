//! PDF and Word files, made by the user's own TeX, browser and pandoc in a temporary folder.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::workshop::{Terms, Workshop};
use super::{docx, printout};
use crate::content::column::Notice;
use crate::content::{Date, Document};
use crate::error::{Error, Result};
use crate::input::Files;
use crate::lang::message;
use crate::press::Programs;
use crate::render::markdown::{self, Flavour, PANDOC_READER};
use crate::render::{Surroundings, Theme, html, latex, png, word};

const ENGINES: [&str; 2] = ["pdflatex", "lualatex"];
const BROWSERS: [&str; 12] = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "microsoft-edge",
    "msedge",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
];
/// The oldest pandoc with which the Word files have been checked.
const LEAST_PANDOC: [u32; 2] = [2, 17];
/// References and the widths of long tables settle within this many runs.
const MOST_TEX_RUNS: usize = 4;

crate::named::named_enum! {
    /// What makes a PDF.
    #[non_exhaustive]
    pub enum PdfEngine as "pdf-engine" {
        /// pdflatex or lualatex.
        Tex = "tex",
        /// Chrome, Chromium or Edge.
        Browser = "browser",
    }
}

/// Those on this computer.
pub struct Installed {
    pub timeout: Duration,
    /// Without a choice, a browser makes what TeX cannot.
    pub pdf_engine: Option<PdfEngine>,
    /// When a document without a date is said to have been made. `None` leaves it to the clock.
    pub date: Option<Date>,
}

fn images(document: &Document) -> impl Iterator<Item = (String, Vec<u8>)> {
    document.images.iter().map(|image| (image.path.clone(), image.bytes.to_vec()))
}

impl Installed {
    /// The first of `names` that is installed, unless the user has chosen another `engine`.
    fn find(&self, engine: PdfEngine, names: &[&str]) -> Option<PathBuf> {
        if self.pdf_engine.is_some_and(|chosen| chosen != engine) {
            return None;
        }
        names.iter().find_map(|name| which::which(name).ok())
    }

    fn no_engine(&self) -> Error {
        match self.pdf_engine {
            Some(engine) => Error::new(message!("error-pdf-engine-not-found", engine = engine)),
            None => Error::new(message!("error-no-pdf-program")),
        }
        .hint(message!("fix-install-tex-or-browser"))
    }

    /// The clock would make other bytes of the same document at each build.
    fn terms(&self, document: &Document) -> Terms {
        Terms { timeout: self.timeout, date: document.date.or(self.date) }
    }

    /// With the reason, if TeX was tried and a browser has taken its place.
    pub fn notice(&self, notice: &Notice) -> Result<(Vec<u8>, Option<Error>)> {
        self.by_either_engine(&notice.document, &|| latex::notice(notice), &|| html::notice(notice), false)
    }

    fn by_either_engine(
        &self,
        document: &Document,
        as_latex: &dyn Fn() -> Result<String>,
        as_html: &dyn Fn() -> Result<String>,
        has_own_layout: bool,
    ) -> Result<(Vec<u8>, Option<Error>)> {
        let terms = self.terms(document);
        let by_tex = self
            .find(PdfEngine::Tex, &ENGINES)
            .map(|engine| typeset(&engine, as_latex()?, images(document).collect(), terms));
        let fault = match by_tex {
            Some(Ok(made)) => return Ok((made, None)),
            Some(Err(error)) if error.is_past_limit() => return Err(error),
            Some(Err(error)) => Some(error),
            None => None,
        };
        let Some(browser) = self.find(PdfEngine::Browser, &BROWSERS) else {
            return Err(fault.unwrap_or_else(|| self.no_engine()));
        };
        // A browser would drop the author's own frame, with all that it holds.
        if let (Some(fault), true) = (&fault, has_own_layout) {
            return Err(fault.clone().hint(message!("fix-mend-or-use-browser")));
        }
        let mut page = as_html()?;
        // Only a first print tells where the pages of a book break.
        if document.is_book {
            let trial = print(&browser, page.clone() + &html::page_numbers(&[], document.lang), terms)?;
            page += &html::page_numbers(&printout::pages_of_ids(&trial), document.lang);
        }
        Ok((print(&browser, page, terms)?, fault))
    }
}

impl Programs for Installed {
    fn pdf(&self, document: &Document, theme: &Theme) -> Result<(Vec<u8>, Option<Error>)> {
        let theme = &Theme { is_body_only: false, ..theme.clone() };
        let as_html = || html::document(document, theme, &Surroundings::default());
        self.by_either_engine(document, &|| latex::document(document, theme), &as_html, theme.tex_layout.is_some())
    }

    fn docx(&self, document: &Document, surroundings: &Surroundings) -> Result<Vec<u8>> {
        if let Some(element) = document.element_only_for_html() {
            return Err(Error::new(message!("error-word-element", element = element))
                .caused_by(element.trim_end_matches('>'))
                .hint(message!("fix-image-or-no-docx")));
        }
        let figures =
            document.figures().map(|figure| Ok((word::figure_path(&figure.id), png::bitmap(&figure.drawing)?)));
        let files = images(document).map(Ok).chain(figures).collect::<Result<_>>()?;
        let source = markdown::document(document, Flavour::Pandoc, surroundings);
        docx::dressed(&convert(source, files, self.terms(document))?, document.is_book)
    }
}

fn typeset(engine: &Path, source: String, mut files: Files, terms: Terms) -> Result<Vec<u8>> {
    files.insert("document.tex".into(), source.into_bytes());
    let workshop = Workshop::new(engine, false, &files, terms)?;
    for run in 0..MOST_TEX_RUNS {
        let log = workshop.run(&["-no-shell-escape", "-interaction=nonstopmode", "-halt-on-error", "document.tex"])?;
        // New labels matter only if something has asked for them.
        let is_idle = |line: &str| run == 0 && line.contains("Label(s)") && !log.contains("undefined references");
        if !log.lines().any(|line| line.contains("Rerun") && !is_idle(line)) && !log.contains("No file document.toc") {
            break;
        }
    }
    workshop.product("document.pdf")
}

fn print(browser: &Path, page: String, terms: Terms) -> Result<Vec<u8>> {
    let workshop = Workshop::new(browser, true, &Files::from([(printout::PAGE.into(), page.into_bytes())]), terms)?;
    let path = |name: &str| workshop.path(name).display().to_string();
    let places = [
        format!("--user-data-dir={}", path("profile")),
        format!("--print-to-pdf={}", path("document.pdf")),
        path(printout::PAGE),
    ];
    let flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update \
                 --disable-sync --no-pdf-header-footer";
    // Chromium refuses to start as root with its sandbox.
    let sandbox = is_root().then_some("--no-sandbox");
    let arguments: Vec<&str> = flags.split(' ').chain(sandbox).chain(places.iter().map(String::as_str)).collect();
    let mut pdf = workshop.run_for(&arguments, "document.pdf", |pdf| pdf.trim_ascii_end().ends_with(b"%%EOF"))?;
    let folder = workshop.path("");
    printout::settle(&mut pdf, &folder.file_name().unwrap_or_default().to_string_lossy(), terms.date);
    Ok(pdf)
}

fn convert(source: String, mut files: Files, terms: Terms) -> Result<Vec<u8>> {
    let pandoc = which::which("pandoc")
        .map_err(|_| Error::new(message!("error-no-pandoc")).hint(message!("fix-install-pandoc")))?;
    files.insert("document.md".into(), source.into_bytes());
    let workshop = Workshop::new(&pandoc, false, &files, terms)?;
    let about = workshop.run(&["--version"])?;
    let version = about.split_whitespace().nth(1).unwrap_or_default();
    let numbers: Vec<u32> = version.split('.').map_while(|number| number.parse().ok()).collect();
    if !numbers.is_empty() && numbers[..] < LEAST_PANDOC[..] {
        let [major, minor] = LEAST_PANDOC;
        return Err(Error::new(message!("error-old-pandoc", major = major, minor = minor, version = version))
            .hint(message!("fix-install-pandoc")));
    }
    let printed = workshop.run(&["--from", PANDOC_READER, "document.md", "-o", "document.docx"])?;
    if let Some((_, unset)) = printed.lines().find_map(|line| line.split_once("Could not convert TeX math ")) {
        let tex = unset.trim_end_matches(", rendering as TeX:");
        return Err(Error::new(message!("error-word-formula", formula = tex))
            .caused_by(tex)
            .hint(message!("fix-simplify-word-formula")));
    }
    workshop.product("document.docx")
}

fn is_root() -> bool {
    #[cfg(unix)]
    return rustix::process::geteuid().is_root();
    #[cfg(not(unix))]
    false
}
