//! Reads the Fluent files of a language, and fills in their messages.

use std::borrow::Cow;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use include_dir::{Dir, File, include_dir};

use super::Lang;

/// One folder for each language, named as `--lang` names it.
static FOLDERS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/templates/lang");

/// What `CAPITAL($value)` puts in front of its value. Whoever fills that value in gives it the capital.
pub const CAPITAL_MARK: char = '\u{ffffd}';

/// The ids that begin so are for whoever runs nimpress. Most runs need none, so they are read apart from the pages'.
const NOT_OF_PAGES: [&str; 8] = ["form-", "plain-", "error-", "fix-", "warning-", "notice-", "part-", "help-"];

type Bundle = FluentBundle<FluentResource>;

fn files_below(folder: &'static Dir<'static>) -> Vec<&'static File<'static>> {
    folder.files().chain(folder.dirs().flat_map(files_below)).collect()
}

fn capital<'a>(values: &[FluentValue<'a>], _: &FluentArgs<'_>) -> FluentValue<'a> {
    match values {
        [FluentValue::String(value)] => format!("{CAPITAL_MARK}{value}").into(),
        [number] => number.clone(),
        _ => FluentValue::Error,
    }
}

fn parsed(file: &File<'_>) -> FluentResource {
    // A test reports faults of syntax. The rest of such a file is still of use.
    FluentResource::try_new(file.contents_utf8().unwrap_or_default().to_owned()).unwrap_or_else(|(rest, _)| rest)
}

fn read(lang: Lang, of_pages: bool) -> Bundle {
    let mut bundle = Bundle::new_concurrent(lang.name().parse().into_iter().collect());
    // The marks that isolate right-to-left text would end up in LaTeX and CSV.
    bundle.set_use_isolating(false);
    bundle.add_function("CAPITAL", capital).expect("it is the only function");
    for file in FOLDERS.get_dir(lang.name()).map(files_below).unwrap_or_default() {
        if file.path().starts_with(format!("{lang}/pages")) == of_pages {
            bundle.add_resource_overriding(parsed(file));
        }
    }
    bundle
}

/// The ids of the messages that the game on a page needs.
pub fn ids_of_play() -> &'static [String] {
    static IDS: LazyLock<Vec<String>> = LazyLock::new(|| {
        let id =
            |entry: &Entry<&str>| if let Entry::Message(message) = entry { Some(message.id.name.into()) } else { None };
        let file = FOLDERS.get_file("en/pages/play.ftl").map(parsed);
        file.iter().flat_map(FluentResource::entries).filter_map(id).collect()
    });
    &IDS
}

/// Fluent answers a word that no variant names with its default, which would print a false sentence without a sign.
/// So only a default that is called `other` may stand for several words.
fn names_each_word(pattern: &Pattern<&str>, arguments: &FluentArgs<'_>) -> bool {
    pattern.elements.iter().all(|element| {
        let PatternElement::Placeable { expression: Expression::Select { selector, variants } } = element else {
            return true;
        };
        let InlineExpression::VariableReference { id } = selector else { return true };
        let Some(FluentValue::String(word)) = arguments.get(id.name) else { return true };
        let named = |name: &str| variants.iter().find(|variant| variant.key == VariantKey::Identifier { name });
        named(word).or(named("other")).is_some_and(|variant| names_each_word(&variant.value, arguments))
    })
}

impl Lang {
    fn bundle_for(self, id: &str) -> &'static Bundle {
        static BUNDLES: [[OnceLock<Bundle>; 2]; Lang::ALL.len()] = [const { [const { OnceLock::new() }; 2] }; _];
        let of_pages = !NOT_OF_PAGES.iter().any(|start| id.starts_with(start));
        BUNDLES[self as usize][usize::from(of_pages)].get_or_init(|| read(self, of_pages))
    }

    pub(crate) fn has(self, id: &str) -> bool {
        self.bundle_for(id).has_message(id)
    }

    /// The language that says `id`. English stands in for a message that a translation still lacks.
    pub(crate) fn or_english(self, id: &str) -> Self {
        if self.has(id) { self } else { Self::En }
    }

    /// The words of the studio's page, which reads Fluent itself.
    #[cfg(feature = "cli")]
    pub(crate) fn studio_words(self) -> Option<&'static str> {
        FOLDERS.get_file(format!("{self}/studio.ftl"))?.contents_utf8()
    }

    fn filled(self, id: &str, arguments: &FluentArgs<'_>) -> Cow<'static, str> {
        let lang = self.or_english(id);
        let bundle = lang.bundle_for(id);
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "templates/lang/en lacks `{id}`");
        let Some(pattern) = pattern else { return id.to_owned().into() };
        debug_assert!(names_each_word(pattern, arguments), "`{id}` in templates/lang/{lang} lacks a variant");
        let mut faults = Vec::new();
        let text = bundle.format_pattern(pattern, Some(arguments), &mut faults);
        debug_assert!(faults.is_empty(), "`{id}` in templates/lang/{lang}: {faults:?}");
        text
    }

    /// The message `id` with its arguments filled in.
    pub(crate) fn format(self, id: &str, arguments: &FluentArgs<'_>) -> String {
        self.filled(id, arguments).into_owned()
    }

    /// A message that is plain text, with nothing in braces.
    pub(crate) fn word(self, id: &str) -> &'static str {
        match self.filled(id, &FluentArgs::new()) {
            Cow::Borrowed(word) => word,
            Cow::Owned(text) => {
                debug_assert!(text.is_empty(), "`{id}` in templates/lang/{self} must be plain text");
                ""
            }
        }
    }
}
