//! Lengths as authors write them.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Length {
    /// Of the width of the text.
    Percent(f32),
    Millimetres(f32),
}

/// Each unit in millimetres. A bare number is in pixels.
const UNITS: [(&str, f32); 9] = [
    ("mm", 1.0),
    ("cm", 10.0),
    ("in", 25.4),
    ("pt", 0.3528),
    ("px", 0.2646),
    ("", 0.2646),
    ("em", 3.9),
    ("ex", 1.7),
    (r"\baselineskip", 4.8),
];

impl Length {
    /// The millimetres of a length as every TeX reads it, such as `3cm`, `0pt` or `-1.5em`.
    pub fn of_tex(text: &str) -> Option<f32> {
        let (unit, size) = UNITS.iter().find(|(unit, _)| unit.len() == 2 && *unit != "px" && text.ends_with(unit))?;
        let number = text.strip_suffix(unit).filter(|number| !number.contains(char::is_alphabetic))?;
        Some(number.parse::<f32>().ok()? * size)
    }

    /// `30%`, `2,5 cm`, `300` or `0.5\linewidth`.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        let (number, unit) =
            text.split_at(text.find(|c: char| !c.is_ascii_digit() && !".,".contains(c)).unwrap_or(text.len()));
        let number: f32 =
            if number.is_empty() && unit.starts_with('\\') { 1.0 } else { number.replace(',', ".").parse().ok()? };
        match unit.trim().to_lowercase().as_str() {
            _ if number <= 0.0 || number > 10_000.0 => None,
            "%" => Some(Self::Percent(number.min(100.0))),
            r"\linewidth" | r"\textwidth" => Some(Self::Percent((100.0 * number).min(100.0))),
            unit => UNITS.iter().find(|(name, _)| *name == unit).map(|(_, size)| Self::Millimetres(number * size)),
        }
    }
}
