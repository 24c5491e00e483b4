//! Runs another program in a temporary folder, within a limit on time.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;
use wait_timeout::ChildExt;

use super::interrupt::{self, Deferral};
use crate::content::Date;
use crate::error::{Error, Result};
use crate::input::Files;
use crate::lang::message;

const BETWEEN_LOOKS: Duration = Duration::from_millis(50);
/// How long a file is waited for after its program has ended, since a browser may leave the work to another process.
const AFTERMATH: Duration = Duration::from_secs(if cfg!(unix) { 10 } else { 30 });

/// Where `program` can work. A snap sees no temporary folder but its own, and Chromium's socket needs a short path.
fn parent_for(program: &Path, is_browser: bool) -> PathBuf {
    const LONGEST: usize = 40;
    let name = program.file_name().unwrap_or_default().to_string_lossy();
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

#[derive(Clone, Copy)]
pub struct Terms {
    pub timeout: Duration,
    /// What the program is to write into its file in place of the clock's time.
    pub date: Option<Date>,
}

/// A folder in which one program works. It is removed in the end, even after Ctrl-C.
pub struct Workshop<'a> {
    program: &'a Path,
    terms: Terms,
    folder: TempDir,
    /// Dropped after `folder`.
    _uninterrupted: Deferral,
}

impl<'a> Workshop<'a> {
    pub fn new(program: &'a Path, is_browser: bool, files: &Files, terms: Terms) -> Result<Self> {
        let uninterrupted = interrupt::defer();
        let parent = parent_for(program, is_browser);
        let folder =
            TempDir::with_prefix_in("nimpress-", &parent).map_err(|error| Error::file("write-to", &parent, &error))?;
        for (name, content) in files {
            let path = folder.path().join(name);
            let written =
                fs::create_dir_all(path.parent().unwrap_or(folder.path())).and_then(|()| fs::write(&path, content));
            written.map_err(|error| Error::file("write", &path, &error))?;
        }
        Ok(Self { program, terms, folder, _uninterrupted: uninterrupted })
    }

    fn name(&self) -> String {
        self.program.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Runs the program to its end, and returns all that it printed.
    pub fn run(&self, arguments: &[&str]) -> Result<String> {
        self.supervise(arguments, |ending| ending.is_some())
    }

    /// Runs the program until the file `name` `is_whole`, whether the program ends before that, or never.
    pub fn run_for(&self, arguments: &[&str], name: &str, is_whole: fn(&[u8]) -> bool) -> Result<Vec<u8>> {
        let is_written = || fs::read(self.path(name)).is_ok_and(|content| is_whole(&content));
        let is_given_up = |(status, when): (ExitStatus, Instant)| {
            !status.success() || when.elapsed() >= AFTERMATH.min(self.terms.timeout / 2)
        };
        let ran = self.supervise(arguments, |ending| is_written() || ending.is_some_and(is_given_up));
        if is_written() { self.product(name) } else { ran.and_then(|_| self.product(name)) }
    }

    /// Stops the program once it `is_done`, which learns how and when it has ended, if it has.
    fn supervise(&self, arguments: &[&str], is_done: impl Fn(Option<(ExitStatus, Instant)>) -> bool) -> Result<String> {
        let log_path = self.path("messages.log");
        let failure = |error: std::io::Error| Error::file("run", self.program, &error);
        let log = File::create(&log_path).map_err(failure)?;
        let mut command = Command::new(self.program);
        command.args(arguments).current_dir(self.folder.path()).env("TMPDIR", self.folder.path());
        command.envs(self.terms.date.map(|date| ("SOURCE_DATE_EPOCH", date.midnight().timestamp().max(0).to_string())));
        command.stdin(Stdio::null()).stdout(log.try_clone().map_err(failure)?).stderr(log);
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child = command.spawn().map_err(failure)?;
        let started = Instant::now();
        let mut ending = None;
        let is_in_time = loop {
            match ending {
                Some(_) => std::thread::sleep(BETWEEN_LOOKS),
                None => match child.wait_timeout(BETWEEN_LOOKS) {
                    Ok(status) => ending = status.map(|status| (status, Instant::now())),
                    Err(error) => break Err(failure(error)),
                },
            }
            if is_done(ending) {
                break Ok(true);
            }
            if started.elapsed() >= self.terms.timeout || interrupt::is_requested() {
                break Ok(false);
            }
        };
        stop(&mut child);
        let printed = String::from_utf8_lossy(&fs::read(&log_path).unwrap_or_default()).into_owned();
        if !is_in_time? {
            let name = self.name();
            let seconds = self.terms.timeout.as_secs();
            return Err(Error::past_limit(message!("error-program-timed-out", program = name, seconds = seconds))
                .hint(message!("fix-raise-timeout")));
        }
        if ending.is_some_and(|(status, _)| !status.success()) {
            return Err(Error::new(message!(
                "error-program-failed",
                program = self.name(),
                output = complaint(&printed)
            ))
            .hint(message!("fix-install-missing-package")));
        }
        Ok(printed)
    }

    pub fn product(&self, name: &str) -> Result<Vec<u8>> {
        let content = fs::read(self.path(name)).ok().filter(|content| !content.is_empty());
        content.ok_or_else(|| {
            Error::new(message!("error-program-wrote-nothing", program = self.name()))
                .hint(message!("fix-try-program-alone"))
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
