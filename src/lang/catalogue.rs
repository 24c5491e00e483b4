//! Reads the Fluent files of a language, and fills their messages.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use include_dir::{Dir, include_dir};

use super::Lang;

/// One folder for each language, named as `--lang` names it.
static FOLDERS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/templates/lang");

type Bundle = FluentBundle<FluentResource>;

/// The text of each file in `folder` and below it.
fn sources(folder: &'static Dir<'static>) -> Vec<&'static str> {
    let own = folder.files().filter_map(|file| file.contents_utf8());
    own.chain(folder.dirs().flat_map(sources)).collect()
}

impl Lang {
    fn bundle(self) -> &'static Bundle {
        static BUNDLES: [OnceLock<Bundle>; Lang::ALL.len()] = [const { OnceLock::new() }; Lang::ALL.len()];
        BUNDLES[self as usize].get_or_init(|| {
            let mut bundle = Bundle::new_concurrent(self.name().parse().into_iter().collect());
            // The marks that isolate right-to-left text would end up in LaTeX and CSV.
            bundle.set_use_isolating(false);
            for source in FOLDERS.get_dir(self.name()).map(sources).unwrap_or_default() {
                // A test reports faults of syntax; the rest of such a file is still of use.
                bundle.add_resource_overriding(FluentResource::try_new(source.into()).unwrap_or_else(|(rest, _)| rest));
            }
            bundle
        })
    }

    /// The message `id` with its arguments filled in. English stands in while a translation is incomplete.
    pub(crate) fn format(self, id: &str, arguments: &FluentArgs<'_>) -> String {
        let filled = [self, Self::En].into_iter().find_map(|lang| {
            let pattern = lang.bundle().get_message(id)?.value()?;
            let mut faults = Vec::new();
            let text = lang.bundle().format_pattern(pattern, Some(arguments), &mut faults).into_owned();
            debug_assert!(faults.is_empty(), "`{id}` in templates/lang/{lang}: {faults:?}");
            Some(text)
        });
        debug_assert!(filled.is_some(), "templates/lang/en lacks `{id}`");
        filled.unwrap_or_else(|| id.to_owned())
    }
}
