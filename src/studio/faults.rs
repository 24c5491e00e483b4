//! Errors and warnings as the studio shows them. It has no command line, so their remedies name no flag.

use serde_json::{Value, json};

use crate::error::Error;
use crate::lang::{Lang, Message, message};

/// What the studio says in place of a message that speaks of flags, or of a notation that the form has written.
fn in_place_of(message: &Message) -> Option<Message> {
    Some(match message.id() {
        "fix-raise-max-steps"
        | "fix-raise-max-heap"
        | "fix-raise-max-positions"
        | "fix-smaller-heap-or-search-further"
        | "fix-lower-max-moves"
        | "fix-export-large-tables"
        | "fix-use-csv-without-limit"
        | "fix-raise-timeout" => message!("plain-smaller-numbers"),
        "fix-numbers-grow" => message!("plain-numbers-grow"),
        "fix-add-holds" | "fix-report-odd-start" => message!("plain-odd-start"),
        "fix-strategy-or-limit" | "fix-losing-or-grid-shows-pattern" | "fix-use-what-knows-endings" | "fix-use-csv" => {
            message!("plain-other-table")
        }
        "fix-count-ordered"
        | "fix-sweep-or-family"
        | "fix-add-position"
        | "fix-figure-options"
        | "fix-use-invariant"
        | "fix-copy-report"
        | "fix-copy-layout"
        | "fix-report-batch"
        | "fix-report-max-heap-example" => message!("plain-change-the-call"),
        "fix-replace-or-no-tex"
        | "fix-png-or-no-tex"
        | "fix-image-or-no-tex"
        | "fix-no-docx"
        | "fix-image-or-no-docx"
        | "fix-simplify-word-formula"
        | "fix-install-missing-package"
        | "fix-mend-or-use-browser"
        | "fix-build-or-print" => message!("plain-other-format"),
        "fix-rename-source" | "fix-document-name-letters" | "fix-rename-one-source" => message!("plain-other-name"),
        "fix-say-what-n-means" | "fix-say-what-mark-means" => message!("plain-name-the-marks"),
        "fix-say-what-arrow-means"
        | "fix-name-doubled-columns"
        | "fix-name-pair-columns"
        | "fix-name-heap-columns"
        | "fix-leave-rank-column-out"
        | "fix-name-grid-sides"
        | "fix-name-game-and-columns"
        | "fix-add-headings"
        | "fix-say-heaps-or-ranks"
        | "fix-add-outcome-column" => message!("plain-use-the-headings"),
        "fix-correct-row" | "fix-correct-cell-or-leave-column" | "fix-give-decimal-mark" => {
            message!("plain-correct-the-cell")
        }
        "fix-name-game-in-command" | "fix-name-game-before-file" => message!("fix-choose-game-first"),
        "fix-move-obstacle"
        | "fix-move-source"
        | "fix-move-or-force"
        | "fix-other-name-out-or-force"
        | "fix-other-out-or-force"
        | "fix-restore-record"
        | "fix-update-nimpress"
        | "fix-delete-solution-folder" => message!("plain-move-the-site"),
        "warning-still-published" => message.renamed("plain-still-published"),
        "warning-spreadsheet-rounds" => message.renamed("plain-spreadsheet-rounds"),
        "notice-book-removed" => message.renamed("plain-book-removed"),
        "part-format-is-kept" => message.renamed("plain-format-is-kept"),
        "error-unknown-name" if message.part("kind", Lang::En).as_deref() == Some("game") => {
            message!("plain-unknown-game")
        }
        "error-solution-before-problem" => message!("plain-solution-before-problem"),
        "error-needs-plain-ending" => message!("plain-needs-plain-ending"),
        "part-in-context" => return message.without_quoted_context().map(plainly),
        _ => return None,
    })
}

pub fn plainly(message: &Message) -> Message {
    message.replaced(&in_place_of)
}

/// `error` for the page, with its place if that is in the source `own`.
pub fn described(error: &Error, own: Option<&str>, lang: Lang) -> Value {
    let place = error.spots().find(|spot| spot.file.is_some() && spot.file == own);
    let message = plainly(error.reason());
    let lists_all_games =
        message.id() == "plain-unknown-game" && error.remedy().is_some_and(|own| own.id() == "fix-choose-from");
    let remedy = if lists_all_games { Some(message!("plain-use-the-form")) } else { error.remedy().map(plainly) };
    json!({
        "message": message.worded(lang),
        "remedy": remedy.map(|remedy| remedy.worded(lang)),
        "excerpt": error.spots().find(|spot| spot.file.is_none()).map(|spot| spot.parts),
        "place": place.map(|spot| {
            json!({ "line": spot.line_number, "column": spot.column, "length": spot.parts[1].chars().count() })
        }),
    })
}

/// The answer that reports `error`.
pub fn fault(error: &Error, own: Option<&str>, lang: Lang) -> Value {
    json!({ "error": described(error, own, lang) })
}
