//! What the preview and the studio share as servers.

use std::net::Ipv4Addr;

use tiny_http::{Header, Server};

use crate::error::{Error, Result};

pub type Response = tiny_http::Response<std::io::Cursor<Vec<u8>>>;

const MEDIA_TYPES: [(&str, &str); 12] = [
    ("html", "text/html; charset=utf-8"),
    ("css", "text/css; charset=utf-8"),
    ("js", "text/javascript; charset=utf-8"),
    ("json", "application/json"),
    ("svg", "image/svg+xml"),
    ("png", "image/png"),
    ("jpg", "image/jpeg"),
    ("pdf", "application/pdf"),
    ("csv", "text/csv; charset=utf-8"),
    ("md", "text/plain; charset=utf-8"),
    ("tex", "text/plain; charset=utf-8"),
    ("txt", "text/plain; charset=utf-8"),
];

/// On this computer only. Port 0 picks a free one.
pub fn listen(port: u16) -> Result<Server> {
    Server::http((Ipv4Addr::LOCALHOST, port)).map_err(|error| {
        Error::new(format!("cannot listen on port {port}: {error}")).hint("choose another with --port")
    })
}

pub fn with_headers(response: Response, headers: &[(&str, &str)]) -> Response {
    headers
        .iter()
        .filter_map(|(name, value)| Header::from_bytes(*name, *value).ok())
        .fold(response, Response::with_header)
}

/// `content` as a file with this `extension`.
pub fn response(status: u16, extension: &str, content: Vec<u8>) -> Response {
    let known = MEDIA_TYPES.iter().find(|(known, _)| *known == extension);
    let media_type = known.map_or("application/octet-stream", |(_, media_type)| media_type);
    let response = Response::from_data(content).with_status_code(status).with_chunked_threshold(usize::MAX);
    with_headers(response, &[("Content-Type", media_type), ("Cache-Control", "no-store")])
}
