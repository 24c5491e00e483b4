//! An address as a QR code.

use qrcode::{Color, QrCode};

use crate::error::{Error, Result};
use crate::lang::message;

/// The light modules that a scanner needs on each side.
const QUIET_ZONE: usize = 4;

/// All lengths are in modules.
pub struct Code {
    pub side: usize,
    /// The left edge, the top edge and the length of each dark run in a row.
    pub runs: Vec<[usize; 3]>,
}

impl Code {
    pub fn of(address: &str) -> Result<Self> {
        let code = QrCode::new(address)
            .map_err(|_| Error::new(message!("error-address-too-long")).hint(message!("fix-shorten-address")))?;
        let mut runs = Vec::new();
        for (top, row) in (QUIET_ZONE..).zip(code.to_colors().chunks(code.width())) {
            let mut left = QUIET_ZONE;
            for run in row.chunk_by(|a, b| a == b) {
                runs.extend((run[0] == Color::Dark).then_some([left, top, run.len()]));
                left += run.len();
            }
        }
        Ok(Self { side: code.width() + 2 * QUIET_ZONE, runs })
    }
}
