//! Watches a template while it runs: refuses undefined values, counts its work, keeps its error.

use std::io::{self, Write};
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use tera::{Kwargs, State, Tera, TeraResult, Value};

use super::{Host, Signature, SourceText, rewrite};
use crate::error::{Error, Result};
use crate::lang::{foreign, message};
use crate::limits;

pub struct Guard {
    source: SourceText,
    spans: Vec<Range<usize>>,
    /// The bytes of the variables. A layout gets a whole page, which is not of the template's making.
    given: usize,
    steps: AtomicU64,
    #[cfg(feature = "cli")]
    started: std::time::Instant,
    /// Tera would flatten it to a string, and lose whether a claim was refuted.
    error: Mutex<Option<Error>>,
}

/// Carries [`too_much_text`] through Tera, which knows errors only as text.
pub const TOO_MUCH_TEXT: &str = "nimpress_too_much_text";

pub fn too_much_text() -> Error {
    Error::past_limit(message!("error-template-too-much-text", limit = limits::TEMPLATE_BYTES))
        .hint(message!("fix-shorten-loops"))
}

impl Guard {
    pub fn new(source: &SourceText, spans: Vec<Range<usize>>, given: usize) -> Self {
        Self {
            source: source.clone(),
            spans,
            given,
            steps: AtomicU64::new(0),
            #[cfg(feature = "cli")]
            started: std::time::Instant::now(),
            error: Mutex::default(),
        }
    }

    pub fn take_error(&self) -> Option<Error> {
        self.error.lock().unwrap_or_else(PoisonError::into_inner).take()
    }

    pub fn install<H: Host>(self: &Arc<Self>, tera: &mut Tera, functions: &[Signature], host: &Arc<Mutex<H>>) {
        let guard = Arc::clone(self);
        tera.register_filter("nimpress_read", move |value: Value, arguments: Kwargs, _: &State| {
            guard.at(arguments.must_get("at")?, |span| guard.read(&value, &arguments, span).map(|()| value.clone()))
        });
        let (guard, printer) = (Arc::clone(self), Arc::clone(host));
        tera.register_filter("nimpress_print", move |value: Value, arguments: Kwargs, _: &State| {
            guard.at(arguments.must_get("at")?, |span| {
                let text =
                    printer.lock().unwrap_or_else(PoisonError::into_inner).print(to_json(&value)?, span.clone())?;
                Ok(if text.is_empty() { text } else { rewrite::mark(span.start) + &text + &rewrite::mark(span.end) }
                    .into())
            })
        });
        let reader = Arc::clone(host);
        tera.register_filter("nimpress_text", move |value: Value, arguments: Kwargs, _: &State| -> TeraResult<Value> {
            let is_deep = arguments.must_get("deep")?;
            Ok(readable(&value, is_deep, &*reader.lock().unwrap_or_else(PoisonError::into_inner)))
        });
        for &(name, _) in functions {
            let (guard, host) = (Arc::clone(self), Arc::clone(host));
            tera.register_function(name, move |arguments: Kwargs, _: &State| {
                guard.at(arguments.must_get("nimpress_at")?, |span| {
                    guard.spend(limits::TEMPLATE_CALL_STEPS)?;
                    let given = arguments.iter().filter_map(|(key, value)| Some((key.as_str()?, value)));
                    let given = given
                        .filter(|(key, _)| *key != "nimpress_at")
                        .map(|(key, value)| Ok((key.to_owned(), to_json(value)?)));
                    let answer = host.lock().unwrap_or_else(PoisonError::into_inner).call(
                        name,
                        given.collect::<Result<_>>()?,
                        span,
                    )?;
                    Ok(Value::from_serializable(&answer))
                })
            });
        }
        let guard = Arc::clone(self);
        tera.register_function("range", move |arguments: Kwargs, _: &State| {
            let (start, step) = (arguments.get("start")?.unwrap_or(0), arguments.get("step_by")?.unwrap_or(1));
            let end = arguments.must_get("end")?;
            guard.at(arguments.must_get("nimpress_at")?, |_| guard.range(start, end, step))
        });
        let guard = Arc::clone(self);
        tera.register_function("throw", move |arguments: Kwargs, _: &State| {
            let error = Error::new(foreign::of_template(&arguments.must_get::<String>("message")?));
            let error = arguments
                .get::<String>("hint")?
                .as_deref()
                .map(foreign::of_template)
                .into_iter()
                .fold(error, Error::hint);
            guard.at(arguments.must_get("nimpress_at")?, |_| Err(error))
        });
        tera.register_filter("replace", replace);
        tera.register_filter("join", join);
    }

    /// Runs `work` for the place with this index, and keeps its error.
    fn at(&self, place: usize, work: impl FnOnce(Range<usize>) -> Result<Value>) -> TeraResult<Value> {
        let span = self.spans.get(place).cloned().unwrap_or_default();
        self.spend(1).and_then(|()| work(span.clone())).map_err(|error| {
            *self.error.lock().unwrap_or_else(PoisonError::into_inner) = Some(self.source.blame(error, span));
            tera::Error::message("stopped")
        })
    }

    fn spend(&self, steps: u64) -> Result<()> {
        let spent = self.steps.fetch_add(steps, Ordering::Relaxed) + steps;
        // The core has no clock: whoever calls it can stop it.
        let seconds: u64 = std::cfg_select! {
            feature = "cli" => self.started.elapsed().as_secs(),
            _ => 0,
        };
        let message = if spent > limits::TEMPLATE_STEPS {
            message!("error-template-too-many-steps", limit = limits::TEMPLATE_STEPS)
        } else if seconds > limits::TEMPLATE_SECONDS {
            message!("error-template-too-slow", limit = limits::TEMPLATE_SECONDS)
        } else {
            return Ok(());
        };
        Err(Error::past_limit(message).hint(message!("fix-shorten-loops")))
    }

    fn read(&self, value: &Value, arguments: &Kwargs, span: Range<usize>) -> Result<()> {
        if !value.is_undefined() {
            let made = size(value, 0)?.saturating_sub(self.given);
            return if made > limits::TEMPLATE_BYTES { Err(too_much_text()) } else { self.spend(made as u64 / 64) };
        }
        let path = &self.source.text[span];
        let owner = arguments.get::<Value>("owner").ok().flatten();
        Err(match (owner.as_ref().and_then(Value::as_map), path.rsplit_once('.')) {
            (Some(owner), Some((_, field))) => {
                Error::unknown("field", field, &owner.keys().filter_map(|key| key.as_str()).collect::<Vec<_>>())
            }
            _ => Error::new(message!("error-undefined-value", name = path)).hint(message!("fix-check-value")),
        })
    }

    fn range(&self, start: i64, end: i64, step: i64) -> Result<Value> {
        if step == 0 {
            return Err(Error::new(message!("error-step-of-zero")).hint(message!("fix-other-step")));
        }
        let (start, step) = (i128::from(start), i128::from(step));
        let length = ((i128::from(end) - start + step - step.signum()) / step).max(0);
        self.spend(length.min(limits::TEMPLATE_STEPS.into()) as u64)?;
        Ok((0..length).map(|index| (start + index * step) as i64).collect::<Vec<_>>().into())
    }
}

/// `value` with its texts as a reader would see them; in a list only if `is_deep`.
fn readable(value: &Value, is_deep: bool, host: &impl Host) -> Value {
    match (value.as_str(), value.as_array()) {
        (Some(text), _) => host.readable(text).into(),
        (_, Some(values)) if is_deep => {
            values.iter().map(|inner| readable(inner, true, host)).collect::<Vec<_>>().into()
        }
        _ => value.clone(),
    }
}

/// About the bytes that `value` takes. A value that doubles itself is stopped here.
fn size(value: &Value, depth: usize) -> Result<usize> {
    limits::at_most(depth as u64, limits::NESTING as u64, "nested-lists", message!("fix-flatter-data"))?;
    let inner = value.as_array().into_iter().flatten().chain(value.as_map().into_iter().flat_map(|map| map.values()));
    let mut total = 16 + value.as_str().map_or(0, str::len);
    for element in inner {
        total += size(element, depth + 1)?;
        if total > limits::TEMPLATE_BYTES {
            return Err(too_much_text());
        }
    }
    Ok(total)
}

fn to_json(value: &Value) -> Result<serde_json::Value> {
    serde_json::to_value(value)
        .map_err(|_| Error::new(message!("error-number-too-large")).hint(message!("fix-at-most-19-digits")))
}

/// Tera's own `replace` and `join` can ask for terabytes in one call.
fn replace(text: &str, arguments: Kwargs, _: &State) -> TeraResult<String> {
    let (from, to): (&str, &str) = (arguments.must_get("from")?, arguments.must_get("to")?);
    admit(text.len() + text.matches(from).count() * to.len())?;
    Ok(text.replace(from, to))
}

fn join(values: &[Value], arguments: Kwargs, _: &State) -> TeraResult<String> {
    let separator: &str = arguments.get("sep")?.unwrap_or_default();
    admit(values.len() * separator.len())?;
    Ok(values.iter().map(Value::to_string).collect::<Vec<_>>().join(separator))
}

fn admit(bytes: usize) -> TeraResult<()> {
    if bytes > limits::TEMPLATE_BYTES { Err(tera::Error::message(TOO_MUCH_TEXT)) } else { Ok(()) }
}

/// A buffer that refuses to grow past a limit.
pub struct Capped {
    bytes: Vec<u8>,
    limit: usize,
}

impl Capped {
    pub fn new(limit: usize) -> Self {
        Self { bytes: Vec::new(), limit }
    }

    pub fn into_text(self) -> String {
        String::from_utf8(self.bytes).unwrap_or_default()
    }
}

impl Write for Capped {
    fn write(&mut self, more: &[u8]) -> io::Result<usize> {
        if self.bytes.len() + more.len() > self.limit {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        self.bytes.write(more)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
