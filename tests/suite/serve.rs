//! The preview server.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};
use std::time::Duration;

use crate::support::Desk;

struct Server {
    child: Child,
    address: String,
}

impl Server {
    fn start(desk: &Desk, arguments: &str) -> Self {
        let mut child = desk
            .command(&format!("serve {arguments} --port 0"))
            .env("TMPDIR", desk.path("."))
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap);
        let address = lines.find_map(|line| Some(line.split("http://").nth(1)?.split('/').next()?.to_owned())).unwrap();
        Self { child, address }
    }

    fn get_as(&self, host: &str, path: &str) -> String {
        let (mut stream, mut response) = (TcpStream::connect(&self.address).unwrap(), String::new());
        write!(stream, "GET {path} HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n\r\n").unwrap();
        stream.read_to_string(&mut response).unwrap();
        response
    }

    fn get(&self, path: &str) -> String {
        self.get_as(&self.address, path)
    }

    fn awaits(&self, part: &str) {
        let appears = (0..600).any(|_| {
            std::thread::sleep(Duration::from_millis(50));
            self.get("/en/page/page.html").contains(part)
        });
        assert!(appears, "{part}");
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).unwrap();
    }
}

#[test]
fn a_save_rebuilds_and_an_error_shows_in_the_page() {
    let desk = Desk::new();
    let server = Server::start(desk.write("page.md", "first words"), "page.md --out site");
    assert!(server.address.starts_with("127.0.0.1:"));
    server.awaits("location.reload");
    assert!(server.get("/.version").ends_with("\n1"));
    desk.write("page.md", "{{ tabel() }} <b>");
    server.awaits("{{ tabel() }} &lt;b&gt;");
    desk.write("page.md", "second words");
    server.awaits("second words");
    assert!(!server.get("/.version").ends_with("\n1"));
}

#[test]
fn a_column_is_shown_as_on_the_day_that_is_asked_for() {
    let desk = Desk::new();
    desk.write("column.toml", "solution_after = '9 days'");
    desk.write("page.md", "+++\ndate = 2030-01-01\n+++\nWhy?\n\n## Solution {.solution}\n\nBecause.");
    let server = Server::start(&desk, ". --today 2030-01-05 --book --out site");
    server.awaits("The solution appears on 10");
    assert!(server.get("/feed.xml").contains("application/xml"));
    desk.write("column.toml", "solution_after = '2 days'");
    server.awaits("Because.");
}

#[test]
fn nothing_outside_the_output_is_served() {
    let desk = Desk::new();
    let server = Server::start(desk.write("page.md", "x").write("private.txt", "SECRET"), "page.md --out site");
    #[cfg(unix)]
    std::os::unix::fs::symlink(desk.path("private.txt"), desk.path("site/link.txt")).unwrap();
    for path in ["/../private.txt", "/%2e%2e/private.txt", "/en/..%2f..%2fprivate.txt", "/link.txt", "/.nimpress.json"]
    {
        assert!(server.get(path).starts_with("HTTP/1.1 404"), "{path}");
    }
    assert!(server.get("/").starts_with("HTTP/1.1 200"));
    assert!(server.get_as("elsewhere.example", "/").starts_with("HTTP/1.1 403"));
}
