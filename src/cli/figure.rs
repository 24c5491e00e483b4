//! `nimpress figure`.

use std::path::PathBuf;

use super::{Turn, choice};
use crate::content::Drawing;
use crate::error::{Error, Result};
use crate::explain::{Items, Story, Voice, as_meant};
use crate::figures::{Kind, Request, entries};
use crate::game::collection::{Collection, Start};
use crate::game::{Game, Parity, parse_heaps};
use crate::lang::{Lang, message};
use crate::limits::Limits;
use crate::publish;
use crate::render::{html, latex, png};
use crate::solve::Solver;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_name = "GAME")]
    game: String,
    #[arg(long, value_name = "K", ignore_case = true, value_parser = choice!(Kind))]
    kind: Option<Kind>,
    #[arg(long, value_name = "P,…", allow_hyphen_values = true)]
    position: Option<String>,
    #[arg(long, value_name = "P,…", allow_hyphen_values = true, requires = "position")]
    to: Option<String>,
    #[arg(long, value_name = "A..B", allow_hyphen_values = true)]
    heaps: Option<String>,
    #[arg(long, value_name = "P", requires = "position", ignore_case = true, value_parser = choice!(Parity))]
    holds: Option<Parity>,
    #[arg(long, value_name = "T", requires = "position")]
    last: Option<u64>,
    #[command(flatten)]
    turn: Turn,
    #[arg(long, value_name = "I")]
    item: Option<String>,
    #[arg(long, value_name = "S", ignore_case = true, value_parser = choice!(Story))]
    story: Option<Story>,
    #[arg(long, value_name = "L", default_value = "en", ignore_case = true, value_parser = choice!(Lang))]
    pub lang: Lang,
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[arg(long)]
    force: bool,
}

impl Arguments {
    fn of_entries(&self, game: &Collection) -> Result<Drawing> {
        let missing = Error::new(message!("error-figure-needs-position", kind = Kind::Position))
            .hint(message!("fix-figure-options"));
        let start = self.position.as_ref().ok_or(missing)?.parse::<Start>()?.entries(game.layout, None)?;
        let items = self.item.as_ref().map(|name| Items::parse(name, self.lang)).transpose()?;
        let voice = Voice::of_entries(game, &start, self.lang, self.story, items)?;
        if self.heaps.is_some() {
            return Err(Game::needs_a_tuple());
        }
        entries::requested(game, self.kind, &start, self.to.as_deref().map(str::parse).transpose()?, &voice)
    }

    pub fn run(self, limits: Limits) -> Result<()> {
        let ending = self.output.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let write: fn(&_) -> Result<Vec<u8>> = match ending.as_str() {
            "svg" => |drawing| Ok(html::svg_file(drawing).into_bytes()),
            "png" => png::signed_bitmap,
            "tex" => |drawing| latex::drawing(drawing).map(String::into_bytes),
            _ => {
                let message = message!("error-name-implies-no-format", path = self.output.display());
                return Err(Error::new(message).hint(message!("fix-figure-ending")));
            }
        };
        if !self.force {
            publish::admit_export(&self.output)?;
        }
        if let Some(game) = self.game.parse::<Game>()?.collection() {
            return publish::write_whole(&self.output, &mut write(&self.of_entries(&game)?)?.as_slice());
        }
        let game = as_meant(self.turn.game(&self.game)?);
        let position = self.position.map(|text| game.position(parse_heaps(&game, &text)?, self.holds, self.last));
        let request = Request {
            kind: self.kind,
            heaps: self.heaps.map(|heaps| heaps.parse()).transpose()?,
            position: position.transpose()?,
            to: self.to.map(|text| parse_heaps(&game, &text)).transpose()?,
        };
        let kind = request.kind(game.dimension());
        let is_of_a_position = matches!(kind, Kind::Position | Kind::Move);
        if let Some(flag) = [
            ("--heaps", request.heaps.is_some() && is_of_a_position),
            ("--position", request.position.is_some() && !is_of_a_position),
            ("--to", request.to.is_some() && kind != Kind::Move),
        ]
        .into_iter()
        .find_map(|(flag, is_idle)| is_idle.then_some(flag))
        {
            return Err(Error::new(message!("error-meaningless-for-figure", option = flag, kind = kind))
                .hint(message!("fix-figure-options")));
        }
        let items = self.item.map(|name| Items::parse(&name, self.lang)).transpose()?;
        let story = match self.story {
            Some(story) => story.check(&game, request.position.as_ref())?,
            None => Story::usual(&game, items.is_some()),
        };
        let drawn = request.draw(&mut Solver::new(&game, limits), &Voice::in_story(&game, self.lang, story, items))?;
        let (drawing, _) = drawn.ok_or_else(|| {
            Error::new(message!("error-figure-needs-position", kind = kind)).hint(message!("fix-figure-options"))
        })?;
        publish::write_whole(&self.output, &mut write(&drawing)?.as_slice())
    }
}
