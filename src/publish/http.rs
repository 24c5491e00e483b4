//! What the preview and the studio share as servers.

use std::convert::Infallible;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::sync::Arc;

use touche::http::HeaderValue;
use touche::{Body, Server, StatusCode};

use crate::error::{Error, Result};
use crate::lang::{foreign, message};

pub type Request = touche::Request<Body>;
pub type Response = touche::Response<Vec<u8>>;

const MEDIA_TYPES: [(&str, &str); 13] = [
    ("html", "text/html; charset=utf-8"),
    ("css", "text/css; charset=utf-8"),
    ("js", "text/javascript; charset=utf-8"),
    ("json", "application/json"),
    ("xml", "application/xml"),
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
pub fn listen(port: u16) -> Result<(TcpListener, SocketAddr)> {
    TcpListener::bind((Ipv4Addr::LOCALHOST, port))
        .and_then(|listener| listener.local_addr().map(|address| (listener, address)))
        .map_err(|error| {
            Error::new(message!("error-cannot-listen", port = port, reason = foreign::of_system(&error)))
                .hint(message!("fix-other-port"))
        })
}

/// Answers in the background. A browser keeps its connections open, so each has a thread and none waits for another.
pub fn serve(listener: TcpListener, respond: impl Fn(Request) -> Response + Send + Sync + 'static) {
    let respond = Arc::new(respond);
    std::thread::spawn(move || {
        for connection in listener.incoming().flatten() {
            let respond = Arc::clone(&respond);
            std::thread::spawn(move || {
                let server = Server::builder().nodelay(true).from_connections([connection]);
                server.serve_single_thread(|request| Ok::<_, Infallible>(respond(request)))
            });
        }
    });
}

/// The value of a header that the request has exactly once.
pub fn header<'a>(request: &'a Request, name: &str) -> Option<&'a str> {
    let mut all = request.headers().get_all(name).iter();
    all.next().filter(|_| all.next().is_none())?.to_str().ok()
}

/// The names must be in lower case.
pub fn with_headers(mut response: Response, headers: &[(&'static str, &'static str)]) -> Response {
    for &(name, value) in headers {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

/// `content` as a file with this `extension`.
pub fn response(status: u16, extension: &str, content: Vec<u8>) -> Response {
    let known = MEDIA_TYPES.iter().find(|(known, _)| *known == extension);
    let media_type = known.map_or("application/octet-stream", |(_, media_type)| media_type);
    let mut response = Response::new(content);
    *response.status_mut() = StatusCode::from_u16(status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
    with_headers(response, &[("content-type", media_type), ("cache-control", "no-store")])
}
