//! PDF and Word files, made by the user's own TeX, browser and pandoc in a temporary folder.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;
use wait_timeout::ChildExt;

use super::docx;
use super::interrupt::{self, Deferral};
use crate::content::Document;
use crate::error::{Error, Result};
use crate::input::Files;
use crate::press::Programs;
use crate::render::markdown::{self, Flavour, PANDOC_READER};
use crate::render::{Surroundings, Theme, html, latex, word};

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

/// Those on this computer.
pub struct Installed {
    pub timeout: Duration,
}

fn images(document: &Document) -> impl Iterator<Item = (String, Vec<u8>)> {
    document.images.iter().map(|image| (image.path.clone(), image.bytes.to_vec()))
}

impl Programs for Installed {
    fn pdf(&self, document: &Document, theme: &Theme) -> Result<Vec<u8>> {
        let first = |names: &[&str]| names.iter().find_map(|name| which::which(name).ok());
        if let Some(engine) = first(&ENGINES) {
            return typeset(&engine, latex::document(document, theme)?, images(document).collect(), self.timeout);
        }
        let browser = first(&BROWSERS).ok_or_else(|| {
            Error::new("PDF needs TeX or a browser, and neither was found")
                .hint("install TeX Live or MiKTeX (pdflatex), or else Chrome, Chromium or Edge")
        })?;
        let page = html::document(document, &Theme { is_body_only: false, ..theme.clone() }, &Surroundings::default())?;
        print(&browser, page, self.timeout)
    }

    fn docx(&self, document: &Document, surroundings: &Surroundings) -> Result<(Vec<u8>, Vec<String>)> {
        let figures =
            document.figures().map(|figure| Ok((word::figure_path(&figure.id), docx::bitmap(&figure.drawing)?)));
        let files = images(document).map(Ok).chain(figures).collect::<Result<_>>()?;
        let (made, warnings) =
            convert(markdown::document(document, Flavour::Pandoc, surroundings), files, self.timeout)?;
        Ok((docx::dressed(&made)?, warnings))
    }
}

fn typeset(engine: &Path, source: String, mut files: Files, timeout: Duration) -> Result<Vec<u8>> {
    files.insert("document.tex".into(), source.into_bytes());
    let workshop = Workshop::new(engine, &files, timeout)?;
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

fn print(browser: &Path, page: String, timeout: Duration) -> Result<Vec<u8>> {
    let workshop = Workshop::new(browser, &Files::from([("document.html".into(), page.into_bytes())]), timeout)?;
    let path = |name: &str| workshop.folder.path().join(name).display().to_string();
    let places = [
        format!("--user-data-dir={}", path("profile")),
        format!("--print-to-pdf={}", path("document.pdf")),
        path("document.html"),
    ];
    let flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update \
                 --disable-sync --no-pdf-header-footer";
    // Chromium refuses to start as root with its sandbox.
    let sandbox = is_root().then_some("--no-sandbox");
    workshop.run(&flags.split(' ').chain(sandbox).chain(places.iter().map(String::as_str)).collect::<Vec<_>>())?;
    workshop.product("document.pdf")
}

/// The Word file, and what the author should know about it.
fn convert(source: String, mut files: Files, timeout: Duration) -> Result<(Vec<u8>, Vec<String>)> {
    let pandoc = which::which("pandoc")
        .map_err(|_| Error::new("Word files need pandoc, which was not found").hint("install it from pandoc.org"))?;
    files.insert("document.md".into(), source.into_bytes());
    let workshop = Workshop::new(&pandoc, &files, timeout)?;
    let about = workshop.run(&["--version"])?;
    let version = about.split_whitespace().nth(1).unwrap_or_default();
    let numbers: Vec<u32> = version.split('.').map_while(|number| number.parse().ok()).collect();
    if !numbers.is_empty() && numbers[..] < LEAST_PANDOC[..] {
        let [major, minor] = LEAST_PANDOC;
        return Err(Error::new(format!("Word files need pandoc {major}.{minor} or later, but this is {version}"))
            .hint("install it from pandoc.org"));
    }
    let printed = workshop.run(&["--from", PANDOC_READER, "document.md", "-o", "document.docx"])?;
    let unset = printed.lines().filter_map(|line| line.split_once("Could not convert TeX math ")).take(5);
    let warnings = unset.map(|(_, tex)| {
        format!(
            "pandoc has left the formula `{}` as text in the Word file",
            tex.trim_end_matches(", rendering as TeX:")
        )
    });
    Ok((workshop.product("document.docx")?, warnings.collect()))
}

/// Where `program` can work. A snap sees no temporary folder but its own, and Chromium's socket needs a short path.
fn parent_for(program: &Path) -> PathBuf {
    const LONGEST: usize = 40;
    let name = program.file_name().unwrap_or_default().to_string_lossy();
    let is_browser = BROWSERS.contains(&&*name);
    let snap =
        std::env::home_dir().map(|home| home.join("snap").join(name.trim_end_matches("-browser")).join("common"));
    let is_snap =
        program.starts_with("/snap") || Path::new("/snap/bin").join(name.trim_end_matches("-browser")).exists();
    match snap.filter(|folder| is_browser && is_snap && fs::create_dir_all(folder).is_ok()) {
        Some(folder) => folder,
        None if cfg!(unix) && is_browser && std::env::temp_dir().as_os_str().len() > LONGEST => "/tmp".into(),
        None => std::env::temp_dir(),
    }
}

/// A folder in which one program works. It is removed in the end, even after Ctrl-C.
struct Workshop<'a> {
    program: &'a Path,
    timeout: Duration,
    folder: TempDir,
    /// Dropped after `folder`.
    _uninterrupted: Deferral,
}

impl<'a> Workshop<'a> {
    fn new(program: &'a Path, files: &Files, timeout: Duration) -> Result<Self> {
        let uninterrupted = interrupt::defer();
        let parent = parent_for(program);
        let folder =
            TempDir::with_prefix_in("nimpress-", &parent).map_err(|error| Error::file("write to", &parent, &error))?;
        for (name, content) in files {
            let path = folder.path().join(name);
            let written =
                fs::create_dir_all(path.parent().unwrap_or(folder.path())).and_then(|()| fs::write(&path, content));
            written.map_err(|error| Error::file("write", &path, &error))?;
        }
        Ok(Self { program, timeout, folder, _uninterrupted: uninterrupted })
    }

    fn name(&self) -> String {
        self.program.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// Runs the program, and returns all that it printed.
    fn run(&self, arguments: &[&str]) -> Result<String> {
        let log_path = self.folder.path().join("messages.log");
        let failure = |error: std::io::Error| Error::file("run", self.program, &error);
        let log = File::create(&log_path).map_err(failure)?;
        let mut command = Command::new(self.program);
        command.args(arguments).current_dir(self.folder.path()).env("TMPDIR", self.folder.path());
        command.stdin(Stdio::null()).stdout(log.try_clone().map_err(failure)?).stderr(log);
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let (mut child, started) = (command.spawn().map_err(failure)?, Instant::now());
        let status = loop {
            match child.wait_timeout(Duration::from_millis(50)) {
                Ok(None) if started.elapsed() < self.timeout && !interrupt::is_requested() => {}
                status => break status,
            }
        };
        stop(&mut child);
        let printed = String::from_utf8_lossy(&fs::read(&log_path).unwrap_or_default()).into_owned();
        match status.map_err(failure)? {
            Some(status) if status.success() => Ok(printed),
            Some(_) => Err(Error::new(format!("`{}` failed:\n{}", self.name(), complaint(&printed))).hint(
                "if a package or a file is missing, install it; `--format tex` or `md` writes the source, which you can run by hand",
            )),
            None => Err(Error::past_limit(format!("`{}` did not finish within the limit of {} seconds", self.name(), self.timeout.as_secs()))
                .hint("raise the limit with --timeout")),
        }
    }

    fn product(&self, name: &str) -> Result<Vec<u8>> {
        let content = fs::read(self.folder.path().join(name)).ok().filter(|content| !content.is_empty());
        content.ok_or_else(|| {
            Error::new(format!("`{}` ended without writing a file", self.name())).hint("check that it works by itself")
        })
    }
}

/// TeX's first error, or else the last lines.
fn complaint(printed: &str) -> String {
    const LINES: usize = 6;
    let lines: Vec<&str> = printed.lines().filter(|line| !line.trim().is_empty()).collect();
    let start = lines.iter().position(|line| line.starts_with('!')).unwrap_or(lines.len().saturating_sub(LINES));
    lines[start..].iter().take(LINES).map(|line| line.chars().take(300).collect()).collect::<Vec<String>>().join("\n")
}

/// Ends the program and all that it has started. They may be gone already, which is no error.
fn stop(child: &mut Child) {
    #[cfg(unix)]
    let _already_gone =
        rustix::process::kill_process_group(rustix::process::Pid::from_child(child), rustix::process::Signal::KILL);
    let _already_gone = child.kill().and_then(|()| child.wait());
}

fn is_root() -> bool {
    #[cfg(unix)]
    return rustix::process::geteuid().is_root();
    #[cfg(not(unix))]
    false
}
