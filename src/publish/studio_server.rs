//! Serves the studio on this computer. Each question goes to a process of its own, which can be stopped.

use std::collections::HashMap;
use std::io::{self, Read, Write};
use std::net::TcpListener;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use include_dir::{Dir, include_dir};
use percent_encoding::percent_decode_str;
use serde_json::{Value, json};
use touche::{HttpBody, Method};

use super::http::{self, Request, Response, header};
use super::interrupt;
use super::shelf::Shelf;
use super::shelf_column::SITE;
use crate::error::{Error, Result};
use crate::lang::{Lang, Message, message};
use crate::limits;
use crate::studio::faults::fault;

static APP: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/studio/app");

/// Tells a process of nimpress to answer one question from its input.
pub const ANSWER_VARIABLE: &str = "NIMPRESS_STUDIO_ANSWER";

pub struct StudioServer {
    listener: TcpListener,
    studio: Arc<Studio>,
}

struct Studio {
    port: u16,
    /// The language of refusals.
    lang: Lang,
    shelf: Mutex<Shelf>,
    /// By the names that the page has given them.
    running: Mutex<HashMap<String, Child>>,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl StudioServer {
    pub fn bind(folder: PathBuf, port: u16, lang: Lang) -> Result<Self> {
        let (listener, address) = http::listen(port)?;
        let studio = Studio { port: address.port(), lang, shelf: Mutex::new(Shelf(folder)), running: Mutex::default() };
        Ok(Self { listener, studio: studio.into() })
    }

    pub fn address(&self) -> String {
        format!("http://127.0.0.1:{}/", self.studio.port)
    }

    /// Serves until Ctrl-C, which ends the computations too.
    pub fn run(self) {
        let _uninterrupted = interrupt::defer();
        let studio = Arc::clone(&self.studio);
        let guards = [("x-content-type-options", "nosniff"), ("x-frame-options", "DENY")];
        http::serve(self.listener, move |request| http::with_headers(studio.respond(request), &guards));
        while !interrupt::is_requested() {
            std::thread::sleep(Duration::from_millis(100));
        }
        locked(&self.studio.running).values_mut().for_each(|child| drop(child.kill()));
    }
}

impl Studio {
    fn refusal(&self, status: u16, reason: Message) -> Response {
        http::response(status, "txt", reason.worded(self.lang).into_bytes())
    }

    fn respond(&self, request: Request) -> Response {
        // Another site could point its own name at this address, or send a form here.
        let is_own =
            |host: &&str| ["127.0.0.1", "localhost"].iter().any(|name| *host == format!("{name}:{}", self.port));
        let Some(own_origin) = header(&request, "host").filter(is_own).map(|host| format!("http://{host}")) else {
            return self.refusal(403, message!("error-wrong-address"));
        };
        let origin = header(&request, "origin");
        let is_post = request.method() == Method::POST;
        if (is_post || origin.is_some()) && origin != Some(&own_origin) {
            return self.refusal(403, message!("error-foreign-origin"));
        }
        let url = request.uri().clone();
        let path = url.path();
        let query = url.query().unwrap_or_default();
        if !is_post {
            return self.file(path.trim_start_matches('/'));
        }
        let mut body = Vec::new();
        let read = request.into_body().into_reader().take(limits::STUDIO_BYTES + 1).read_to_end(&mut body);
        if !read.is_ok_and(|length| length as u64 <= limits::STUDIO_BYTES) {
            return self.refusal(413, message!("error-request-too-large"));
        }
        match path {
            "/answer" => match self.answer(query, body) {
                Ok(answer) if !answer.is_empty() => http::response(200, "json", answer),
                Ok(_) | Err(_) => self.refusal(500, message!("error-no-answer")),
            },
            "/stop" => {
                locked(&self.running).get_mut(query).map(Child::kill);
                http::response(200, "json", b"{}".to_vec())
            }
            "/folder" => {
                let errand = serde_json::from_slice(&body).map_err(|error| Error::new(Message::verbatim(error)));
                let lang: Lang = query.parse().unwrap_or_default();
                let done = errand.and_then(|errand| locked(&self.shelf).run(errand, lang));
                let answer = done.unwrap_or_else(|error| fault(&error, None, lang));
                http::response(200, "json", answer.to_string().into_bytes())
            }
            _ => self.refusal(404, message!("error-no-such-page")),
        }
    }

    fn file(&self, path: &str) -> Response {
        let path = if path.is_empty() { "index.html" } else { path };
        if path == "host.json" {
            let folder = locked(&self.shelf).0.display().to_string();
            let host = json!({ "folder": folder, "has_pandoc": which::which("pandoc").is_ok() });
            return http::response(200, "json", host.to_string().into_bytes());
        }
        if path == "words.json" {
            let files = Lang::ALL.iter().filter_map(|lang| Some((lang.name(), lang.studio_words()?)));
            return http::response(200, "json", Value::from_iter(files).to_string().into_bytes());
        }
        if let Some(page) = path.strip_prefix(SITE).filter(|rest| rest.starts_with('/')) {
            return self.of_the_site(page);
        }
        match APP.get_file(path) {
            Some(file) => http::response(200, path.rsplit('.').next().unwrap_or_default(), file.contents().to_vec()),
            None => self.refusal(404, message!("error-no-such-page")),
        }
    }

    /// A page of the column's site. Its scripts are the author's, so it gets no origin from which to reach the studio.
    fn of_the_site(&self, path: &str) -> Response {
        let name = format!("{SITE}{}", percent_decode_str(path).decode_utf8_lossy());
        let Some(content) = locked(&self.shelf).path(&name).ok().and_then(|path| std::fs::read(path).ok()) else {
            return self.refusal(404, message!("error-no-such-page"));
        };
        let response = http::response(200, name.rsplit('.').next().unwrap_or_default(), content);
        http::with_headers(
            response,
            &[("content-security-policy", "sandbox allow-scripts allow-modals allow-downloads")],
        )
    }

    fn answer(&self, name: &str, question: Vec<u8>) -> io::Result<Vec<u8>> {
        let mut command = Command::new(std::env::current_exe()?);
        command.args(std::env::args_os().skip(1)).env(ANSWER_VARIABLE, "1");
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let pipes = child.stdin.take().zip(child.stdout.take()).ok_or(io::ErrorKind::BrokenPipe);
        locked(&self.running).insert(name.to_owned(), child);
        let mut answer = Vec::new();
        let exchanged = pipes.map_err(io::Error::from).and_then(|(mut input, mut output)| {
            input.write_all(&question)?;
            drop(input);
            output.read_to_end(&mut answer)
        });
        let child = locked(&self.running).remove(name);
        child.map(|mut child| child.wait());
        exchanged.map(|_| answer)
    }
}
