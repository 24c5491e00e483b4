//! `nimpress solve`.

use super::{AnswerFormat, Turn, choice, print, stray_game};
use crate::ask::collection::Solved;
use crate::error::{Error, Result};
use crate::explain::{self, Voice};
use crate::game::collection::{Collection, Start, State};
use crate::game::{Game, Parity, parse_heaps};
use crate::lang::{Lang, message};
use crate::limits::Limits;
use crate::render::text::paragraph;
use crate::solve::{Solution, Solvers};

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Arguments {
    game: String,
    #[arg(required = true)]
    position: Vec<String>,
    #[arg(long, value_name = "P", ignore_case = true, value_parser = choice!(Parity))]
    holds: Option<Parity>,
    #[arg(long, value_name = "T")]
    last: Option<u64>,
    #[command(flatten)]
    turn: Turn,
    #[arg(long, value_name = "N", default_value_t = Solution::USUAL_MOVES)]
    max_moves: usize,
    #[arg(long, value_name = "L", default_value = "en", ignore_case = true, value_parser = choice!(Lang))]
    pub lang: Lang,
    #[arg(long, value_name = "F", default_value = "text", ignore_case = true)]
    format: AnswerFormat,
}

impl Arguments {
    fn of_entries(&self, game: &Collection, limits: Limits) -> Result<()> {
        let start: Start = self.position.join(" ").parse()?;
        if start.letter.is_some() {
            return Err(Error::new(message!("error-question-needs-one-start")).hint(message!("fix-give-numbers")));
        }
        if self.holds.is_some() {
            return Err(Error::new(message!("error-meaningless-holds", game = game))
                .hint(message!("fix-holds-belongs-to-parity")));
        }
        let state = State::given(game, start.entries(game.layout, None)?, self.turn.mover, self.last)?;
        let solved = Solved::of(game, state, self.max_moves, limits)?;
        if self.format == AnswerFormat::Json {
            return print(&format!("{}\n", solved.to_json(game)));
        }
        let voice = Voice::of_entries(game, &solved.state.entries, self.lang, None, None)?;
        let [answer, reason] =
            explain::collection::solved(game, &solved, &voice).map(|text| paragraph(&text, self.lang));
        print(&format!("{answer}\n{reason}\n"))
    }

    pub fn run(self, limits: Limits) -> Result<()> {
        if let Some(game) = self.game.parse::<Game>()?.collection() {
            return self.of_entries(&game, limits);
        }
        let game = self.turn.game(&self.game)?;
        self.position.iter().find_map(|argument| stray_game(argument)).map_or(Ok(()), Err)?;
        let position = game.position(parse_heaps(&game, &self.position.join(" "))?, self.holds, self.last)?;
        let solution = Solvers::new(limits).ask(&game, |solver| solver.solve(&position, self.max_moves))?;
        if self.format == AnswerFormat::Json {
            return print(&format!("{}\n", solution.to_json()));
        }
        let voice = Voice::new(&game, self.lang);
        let [answer, reason] =
            [explain::answer, explain::reason].map(|sentences| paragraph(&sentences(&solution, &voice), self.lang));
        print(&format!("{answer}\n{reason}\n"))
    }
}
