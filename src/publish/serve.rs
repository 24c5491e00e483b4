//! A preview on this computer: rebuilds when a source is saved, and reloads the browser.

use std::collections::HashSet;
use std::path::{Component, Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::time::Duration;

use notify::{EventKind, RecursiveMode, Watcher};
use percent_encoding::percent_decode_str;

use super::record::Record;
use super::{http, interrupt};
use crate::error::{Error, Result};
use crate::lang::{Lang, foreign, message};
use crate::render::html::escape;

/// Tells the building process the output folder.
pub const OUT_VARIABLE: &str = "NIMPRESS_PREVIEW_OUT";

const RELOAD_SCRIPT: &str = include_str!("../../templates/layouts/reload.js");
/// Answers with the number of builds so far. No document has a path with a dot in front.
const VERSION_PATH: &str = "/.version";
/// Editors save in several steps; this much quiet ends a save.
const QUIET: Duration = Duration::from_millis(80);
/// Changes to other files, such as an editor's backups, start no build.
const WATCHED: [&str; 12] =
    ["md", "markdown", "toml", "css", "html", "tex", "png", "jpg", "jpeg", "gif", "svg", "webp"];

pub struct Preview {
    /// Builds once. It is a process of its own, so that no source can bring the server down.
    pub build: Command,
    /// The sources, folders of sources and layouts.
    pub watched: Vec<PathBuf>,
    /// Without it, the output goes to a temporary folder.
    pub out: Option<PathBuf>,
    /// 0 picks a free one.
    pub port: u16,
    /// The language of what the server itself says.
    pub lang: Lang,
}

#[derive(Clone, Default)]
struct LastBuild {
    number: u64,
    error: Option<String>,
}

impl Preview {
    /// Serves until Ctrl-C. `report` gets the address, and the messages of each build.
    pub fn run(mut self, report: &dyn Fn(&str)) -> Result<()> {
        let _uninterrupted = interrupt::defer();
        let (listener, address) = http::listen(self.port)?;
        let temporary = tempfile::tempdir().map_err(|error| Error::file("write-to", &std::env::temp_dir(), &error))?;
        let out = self.out.clone().unwrap_or_else(|| temporary.path().to_owned());
        let out = std::fs::create_dir_all(&out)
            .and_then(|()| out.canonicalize())
            .map_err(|error| Error::file("create-the-folder", &out, &error))?;
        self.build.env(OUT_VARIABLE, &out).stdin(Stdio::null());

        let (sender, saves) = mpsc::channel();
        let _watcher = self.watch(&out, sender)?;
        let last = Arc::new(Mutex::new(self.rebuild(1, report)?));
        let shared = Arc::clone(&last);
        let lang = self.lang;
        http::serve(listener, move |request| {
            let last = shared.lock().unwrap_or_else(PoisonError::into_inner).clone();
            respond(&request, &out, &last, lang)
        });
        report(&message!("notice-serving", address = address).worded(lang));
        let mut number = 1;
        while !interrupt::is_requested() {
            if saves.recv_timeout(QUIET).is_ok() {
                while saves.recv_timeout(QUIET).is_ok() {}
                number += 1;
                let build = self.rebuild(number, report)?;
                *last.lock().unwrap_or_else(PoisonError::into_inner) = build;
            }
        }
        Ok(())
    }

    fn rebuild(&mut self, number: u64, report: &dyn Fn(&str)) -> Result<LastBuild> {
        let output =
            self.build.output().map_err(|error| Error::file("run", Path::new(self.build.get_program()), &error))?;
        let messages = String::from_utf8_lossy(&output.stderr).trim_end().to_owned();
        report(&messages);
        Ok(LastBuild { number, error: (!output.status.success()).then_some(messages) })
    }

    /// Watches folders, not files, because editors save by replacing the file.
    fn watch(&self, out: &Path, saves: mpsc::Sender<()>) -> Result<impl Watcher + use<>> {
        let existing: Vec<PathBuf> = self.watched.iter().filter_map(|path| path.canonicalize().ok()).collect();
        let named = existing.clone();
        let out = out.to_owned();
        let is_generated = move |path: &Path| {
            let Ok(below) = path.strip_prefix(&out) else { return false };
            let is_recorded =
                |record: Record| record.files.keys().chain(record.pending.keys()).any(|own| Path::new(own) == below);
            Lang::ALL.iter().any(|lang| below.starts_with(lang.name())) || Record::read(&out).is_ok_and(is_recorded)
        };
        let matters = move |path: &PathBuf| {
            let has_watched_extension =
                path.extension().is_some_and(|found| WATCHED.iter().any(|known| found.eq_ignore_ascii_case(known)));
            named.contains(path) || (has_watched_extension && !is_generated(path))
        };
        let failure = |error: notify::Error| {
            Error::new(message!("error-cannot-watch", reason = foreign::of_system(&error)))
                .hint(message!("fix-own-folder-for-source"))
        };
        let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            if event.is_ok_and(|event| !matches!(event.kind, EventKind::Access(_)) && event.paths.iter().any(&matters))
            {
                let _server_has_stopped = saves.send(());
            }
        })
        .map_err(failure)?;
        let mut folders = HashSet::new();
        for path in &existing {
            if path.is_dir() {
                watcher.watch(path, RecursiveMode::Recursive).map_err(failure)?;
            } else if let Some(folder) = path.parent().filter(|folder| folders.insert(*folder)) {
                // A source may lie in a huge tree, so only the folders right beside it are watched for images.
                watcher.watch(folder, RecursiveMode::NonRecursive).map_err(failure)?;
                for beside in folder
                    .read_dir()
                    .into_iter()
                    .flatten()
                    .flatten()
                    .map(|entry| entry.path())
                    .filter(|path| path.is_dir())
                    .take(100)
                {
                    let _may_be_unreadable = watcher.watch(&beside, RecursiveMode::NonRecursive);
                }
            }
        }
        Ok(watcher)
    }
}

/// The file below `out` that `url` names. Hidden files and all outside `out` do not exist.
fn file_for(url: &str, out: &Path) -> Option<PathBuf> {
    let relative = PathBuf::from(&*percent_decode_str(url.trim_start_matches('/')).decode_utf8().ok()?);
    let is_plain =
        |part: Component<'_>| matches!(part, Component::Normal(name) if !name.as_encoded_bytes().starts_with(b"."));
    let path = out.join(relative.components().all(is_plain).then_some(&relative)?);
    let path = if path.is_dir() { path.join("index.html") } else { path };
    path.canonicalize().ok().filter(|real| real.starts_with(out) && real.is_file())
}

fn respond(request: &http::Request, out: &Path, last: &LastBuild, lang: Lang) -> http::Response {
    let url = request.uri().path();
    // Another site could point its own name at this address, and so read an unpublished solution.
    let is_own = |host: &str| matches!(host.split(':').next(), Some("127.0.0.1" | "localhost"));
    let is_local = request.headers().get_all("host").iter().all(|host| host.to_str().is_ok_and(is_own));
    let script =
        format!("<script data-version=\"{}\" data-path=\"{VERSION_PATH}\">\n{RELOAD_SCRIPT}</script>\n", last.number);
    let message = |text: &str| {
        format!(
            "<!DOCTYPE html>\n<meta charset=\"utf-8\">\n<title>nimpress</title>\n<pre style=\"margin:2em;font-size:1.1em\">{}</pre>\n{script}",
            escape(text)
        )
    };
    let file = file_for(url, out)
        .and_then(|path| Some((path.extension()?.to_string_lossy().into_owned(), std::fs::read(path).ok()?)));
    let (status, extension, content) = match (file, &last.error) {
        _ if !is_local => (403, "txt".into(), message!("error-wrong-address").worded(lang).into_bytes()),
        _ if url == VERSION_PATH => (200, "txt".into(), last.number.to_string().into_bytes()),
        (Some((extension, content)), _) if extension != "html" => (200, extension, content),
        (file, Some(error)) if file.is_some() || url == "/" || url.ends_with(".html") => {
            (200, "html".into(), message(error).into_bytes())
        }
        (Some((extension, page)), _) => (200, extension, [page, script.into_bytes()].concat()),
        (None, _) => (404, "html".into(), message(&message!("error-no-such-page").worded(lang)).into_bytes()),
    };
    http::response(status, &extension, content)
}
