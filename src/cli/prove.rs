use crate::prove::*;
#[derive(clap::Args)]
pub struct Arguments {
    games: Vec<String>,
}
impl Arguments {
    pub fn run(self, limits: crate::limits::Limits) -> crate::error::Result<()> {
        for g in &self.games {
            let game: crate::game::Game = g.parse()?;
            let q = Question::new(&game, None, None).unwrap();
            match q.answer(limits) {
                Verdict::Proved(c) => {
                    let d = c.duties();
                    println!("proved {}", q.relation.spelling(&d.claim.statement));
                    for p in &d.claim.strategy {
                        println!(
                            "   if {} -> {}",
                            q.relation.spelling(&p.when),
                            crate::game::expr::Spelling(&q.relation.variables).list(&p.to)
                        );
                    }
                }
                Verdict::Observed { formula, checked_to, breaks } => {
                    println!("observed {} {checked_to} {breaks}", q.relation.spelling(&formula))
                }
                v => println!("none {v:?}"),
            }
        }
        Ok(())
    }
}
