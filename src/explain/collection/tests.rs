use super::Account;
use crate::ask::Typed;
use crate::ask::collection::Task;
use crate::ask::collection::tests::samples;
use crate::content::Block;
use crate::explain::Voice;
use crate::lang::Lang;
use crate::limits::Limits;

fn paragraphs(blocks: &[Block]) -> Vec<String> {
    let own = |block: &Block| match block {
        Block::Paragraph(text) => vec![text.plain()],
        other => other.children().iter().flat_map(|inner| paragraphs(inner)).collect(),
    };
    blocks.iter().flat_map(own).collect()
}

#[test]
fn random_games_are_told_in_whole_sentences() {
    let limits = Limits { steps: 20_000_000, ..Limits::default() };
    for (game, start) in samples(250) {
        let task = Task::of(&Typed { game: &game, start: &start, ..Typed::default() }).unwrap().unwrap();
        let Ok(finding) = task.finding(limits) else { continue };
        for lang in [Lang::En, Lang::De] {
            let voice = Voice::of_entries(&task.game, &task.typical_start(), lang, None, None).unwrap();
            let voice = Voice { players: Some(["Anna".into(), "Ben".into()]), ..voice };
            let account = Account { task: &task, voice: &voice, limits };
            let texts = [
                account.rules(false),
                account.question(),
                account.hint(&finding, true),
                account.answer(&finding, false).unwrap(),
            ];
            let blocks =
                [texts.map(Block::Paragraph).into(), account.idea(&finding).unwrap(), account.proof(&finding).unwrap()]
                    .concat();
            for text in paragraphs(&blocks) {
                let is_whole = !text.starts_with(char::is_lowercase) && text.ends_with(['.', '?', ':', '□']);
                let has_a_gap = ["  ", " .", " ,", ",,", ",.", "{", "$"].iter().any(|sign| text.contains(sign));
                assert!((is_whole || text == "□") && !has_a_gap, "{game} from {start}: {text}");
            }
            account.play(true).unwrap_or_else(|error| panic!("{game} from {start}: {error}"));
        }
    }
}
