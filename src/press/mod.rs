//! From a source to its files, with no disk, clock or other program.

mod addresses;
mod formats;

use std::path::PathBuf;
use std::sync::Arc;

use tiny_sort::stable::sort_by_key;

use crate::content::Document;
use crate::document::{self, Edition, Expanded, Setting, Source, variants};
use crate::error::{Error, Result};
use crate::input::Files;
use crate::lang::{Argument, Lang, Message, message};
use crate::limits::Limits;
use crate::render::html::Frame;
use crate::render::{CsvDialect, Format, Surroundings, Theme};
use crate::solve::Solvers;
pub use addresses::Addresses;
use formats::Pages;

/// Follows the name of the solution when both editions are written.
pub const SOLUTION_SUFFIX: &str = "-solution";

/// What [`press`] is asked to do. The fields are flags of `nimpress build`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// The name of the document and of its files.
    pub name: String,
    /// The language, in place of the document's own.
    pub lang: Option<Lang>,
    /// Parameters as `KEY=VALUE`. Braces in a value make a batch.
    pub settings: Vec<String>,
    /// The formats to write. PDF and Word need other programs, and are refused.
    pub formats: Vec<Format>,
    /// The edition, in place of the document's own.
    pub edition: Option<Edition>,
    /// The dialect of CSV, in place of the document's own.
    pub csv_dialect: Option<CsvDialect>,
    /// Whether workbooks and CSV have the headings and words of the document's language.
    pub translate: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            name: "page".into(),
            lang: None,
            settings: Vec::new(),
            formats: vec![Format::Md, Format::Html, Format::Tex, Format::Csv],
            edition: None,
            csv_dialect: None,
            translate: false,
        }
    }
}

/// What [`press`] has made.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Pressed {
    /// The contents by their paths, which are those below the output folder of `nimpress build`.
    pub files: Files,
    /// What the author should know, although the build succeeded. It is in English.
    pub warnings: Vec<String>,
}

/// Builds `source` in memory. `assets` are the images, layouts and patterns that it names, by those names.
///
/// ```
/// let source = r#"{{ answer(game="kayles", position=[4, 5, 2]) }}"#;
/// let pressed = nimpress::press(source, &nimpress::Options::default(), &Default::default())?;
/// assert!(String::from_utf8_lossy(&pressed.files["en/page/page.md"]).contains("The first player wins"));
/// # Ok::<(), nimpress::Error>(())
/// ```
pub fn press(source: &str, options: &Options, assets: &Files) -> Result<Pressed> {
    let source = Source::in_memory(&options.name, source, assets.clone())?;
    let settings = Setting::all(&options.settings, std::iter::once(&source))?;
    let lang = options.lang.or(source.front.lang).unwrap_or_default();
    let mut pressed = Pressed::default();
    let setup = Setup { options, theme: Theme::default(), programs: None, limits: Limits::default() };
    for variant in variants(&source.front, &settings)? {
        let name = format!("{}{}", source.name, variant.suffix);
        let printed = setup.print(&Source { front: variant.front, ..source.clone() }, lang, &name)?;
        pressed.files.extend(printed.files.into_iter().map(|(path, file)| (format!("{lang}/{name}/{path}"), file)));
        pressed.warnings.extend(printed.warnings.iter().map(|warning| warning.worded(Lang::En)));
    }
    Ok(pressed)
}

/// The programs that make PDF and Word files.
pub trait Programs: Sync {
    /// With the reason, if TeX was tried and a browser has taken its place.
    fn pdf(&self, document: &Document, theme: &Theme) -> Result<(Vec<u8>, Option<Error>)>;
    fn docx(&self, document: &Document, surroundings: &Surroundings) -> Result<Vec<u8>>;
}

/// How documents are printed.
pub struct Setup<'a> {
    /// Its name, language and settings are the caller's to apply.
    pub options: &'a Options,
    /// What it has wins over the source's own layouts.
    pub theme: Theme,
    pub programs: Option<&'a dyn Programs>,
    pub limits: Limits,
}

/// One document in all its editions and formats.
#[derive(Default)]
pub struct Printed {
    pub title: String,
    /// Below the document's folder.
    pub files: Files,
    /// The author's files that went into it.
    pub inputs: Vec<PathBuf>,
    pub warnings: Vec<Message>,
}

impl Printed {
    /// `fault` is that of TeX on `name`, if a browser has taken its place.
    pub fn warn_of_browser(&mut self, name: &str, fault: Option<Error>) {
        let reason = fault.map(|fault| Argument::Beginning(fault.reason().clone()));
        self.warnings.extend(reason.map(|reason| message!("warning-browser-made-pdf", name = name, reason = reason)));
    }
}

/// A document as it is published under one name.
pub struct Version {
    pub document: Document,
    /// It follows the name.
    pub suffix: &'static str,
}

/// What a document has to do with the output folder and the other pages there.
#[derive(Default)]
pub struct Placement<'a> {
    /// The formats that are written beside those of the options.
    pub kept_formats: &'a [Format],
    pub frame: Frame,
    pub addresses: Addresses<'a>,
}

/// The documents of `edition`. `cut` makes the problem if it is given `true`, and else the solution.
pub fn versions(edition: Edition, cut: &mut dyn FnMut(bool) -> Result<Document>) -> Result<Vec<Version>> {
    let mut versions = Vec::new();
    if edition == Edition::Both {
        let mut document = cut(false)?;
        document.title.append(format!(" – {}", document.lang.word("page-solution")));
        versions.push(Version { document, suffix: SOLUTION_SUFFIX });
    }
    versions.push(Version { document: cut(edition != Edition::Solution)?, suffix: "" });
    Ok(versions)
}

impl Setup<'_> {
    /// In the edition of the options, or else that of the source. With no clock, the date of a solution never comes.
    pub fn print(&self, source: &Source, lang: Lang, name: &str) -> Result<Printed> {
        let awaited = source.front.solution_date.map(|_| Edition::Problem);
        let edition = self.options.edition.or(awaited).or(source.front.edition).unwrap_or_default();
        let mut expanded = self.expand(source, lang)?;
        let versions = versions(edition, &mut |is_problem| expanded.document(is_problem))?;
        let mut printed = self.print_versions(source, &versions, name, &Placement::default())?;
        printed.warnings.append(&mut expanded.warnings);
        Ok(printed)
    }

    pub fn expand<'s>(&self, source: &'s Source, lang: Lang) -> Result<Expanded<'s>> {
        document::expand(source, lang, &Arc::new(Solvers::new(self.limits)))
    }

    pub fn print_versions(
        &self,
        source: &Source,
        versions: &[Version],
        name: &str,
        Placement { kept_formats, frame, addresses }: &Placement<'_>,
    ) -> Result<Printed> {
        let asked = &self.options.formats;
        let mut printed = Printed { inputs: source.path.iter().cloned().collect(), ..Printed::default() };
        let theme = self.theme_of(source, &mut printed.inputs)?;

        let mut formats: Vec<Format> = Format::ALL
            .iter()
            .copied()
            .filter(|format| asked.contains(format) || kept_formats.contains(format))
            .collect();
        // LaTeX comes first, since the other formats link to its tables only if it can be written.
        sort_by_key(&mut formats, |&format| format != Format::Tex);
        let needs_tex = asked.contains(&Format::Tex) && *asked != Options::default().formats;
        let csv_dialect = self.options.csv_dialect.or(source.front.csv_dialect).unwrap_or_default();
        for &Version { ref document, suffix } in versions {
            printed.title = document.title.plain();
            printed.inputs.extend(document.images.iter().map(|image| image.source.clone()));
            let translated = self.options.translate.then(|| document.with_translated_data());
            let table_formats = [Format::Csv, Format::Tex].into_iter().filter(|format| formats.contains(format));
            let mut surroundings =
                Surroundings { suffix, table_formats: table_formats.collect(), frame: frame.clone() };
            for &format in &formats {
                let data = translated.as_ref().filter(|_| matches!(format, Format::Csv | Format::Xlsx));
                let document = &addresses.given_to(data.unwrap_or(document), format);
                let pages = Pages { setup: self, document, theme: &theme, surroundings: &surroundings, csv_dialect };
                match pages.print(format, &format!("{name}{suffix}"), &mut printed) {
                    Err(error) if format == Format::Tex && !needs_tex && error.culprit().is_some() => {
                        printed.warnings.push(message!(
                            "warning-tex-left-out",
                            name = format!("{name}{suffix}"),
                            reason = error.reason()
                        ));
                        surroundings.table_formats.retain(|&other| other != Format::Tex);
                    }
                    Err(error) if !asked.contains(&format) => {
                        let context = message!("part-format-is-kept", format = format);
                        return Err(located(error, source).context(context));
                    }
                    result => result.map_err(|error| located(error, source))?,
                }
            }
        }
        Ok(printed)
    }

    /// Adds the files that it reads to `inputs`.
    pub fn theme_of(&self, source: &Source, inputs: &mut Vec<PathBuf>) -> Result<Theme> {
        let front = &source.front;
        let given = self.theme.clone();
        let mut read = |is_given: bool, name: &Option<String>| {
            let path = name.as_deref().filter(|_| !is_given).map(|name| source.neighbour(name)).transpose()?;
            inputs.extend(path.clone());
            path.map(|path| document::read_text(&*source.assets, &path)).transpose()
        };
        Ok(Theme {
            html_layout: read(given.html_layout.is_some(), &front.html_layout)?.or(given.html_layout),
            tex_layout: read(given.tex_layout.is_some(), &front.tex_layout)?.or(given.tex_layout),
            css: read(given.css.is_some(), &front.css)?.map(|css| css.text).or(given.css),
            is_body_only: given.is_body_only || front.body_only,
        })
    }
}

/// A writer knows no source. If its error is caused by a character or a file that the source has, point there.
pub fn located(error: Error, source: &Source) -> Error {
    let span =
        error.culprit().and_then(|culprit| source.text.text.find(culprit).map(|start| start..start + culprit.len()));
    match span {
        Some(span) => source.text.blame(error, span),
        None => error,
    }
}
