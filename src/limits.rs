//! Every limit on size and work. `docs/limits.md` lists them for users.

use crate::error::{Error, Result};
use crate::lang::{Message, message};

/// The largest number in a position.
pub const HEAP_SIZE: u64 = 1_000_000_000_000_000_000;
/// Heaps or stones in one position.
pub const HEAP_COUNT: usize = 1_000;
/// Entries in a bag, a row or a circle.
pub const ENTRIES: usize = 100_000;
/// Entries that one such move picks, and that it puts down.
pub const PICKS: usize = 100;
/// Moves from one position of a bag, a row or a circle.
pub const OPTIONS: usize = 300_000;
/// `M` of `take:M`, and each amount of `sub:`.
pub const TAKE: u64 = 1_000_000;
/// `M` of `odd:M` and `even:M`.
pub const PARITY_TAKE: u64 = 10_000;
/// Digits of an octal code, and so `K` of `kayles:K`.
pub const OCTAL_DIGITS: u64 = 100;
/// Numbers in a position of a `moves:` game.
pub const TUPLE_LENGTH: usize = 8;
/// Choices that one clause declares.
pub const CHOICES: usize = 8;
/// Characters in a game's notation or an expression.
pub const NOTATION_LENGTH: usize = 2_000;
/// Depth of brackets, braces, quotes and lists.
pub const NESTING: usize = 50;
/// Games in a sweep.
pub const SWEEP: usize = 50_000;
/// Documents that the braces of `--set` make of one source.
pub const DOCUMENTS: usize = 500;
/// Sources in a folder, and documents in one build.
#[cfg(feature = "cli")]
pub const PAGES: u64 = 5_000;
/// Winning moves listed for one position.
pub const LISTED_MOVES: usize = 100_000;
/// Numbers held by all the winning moves listed for one position.
pub const LISTED_NUMBERS: usize = 2_000_000;
/// The largest heap for which Wythoff's game has ranks, and not only outcomes.
pub const WYTHOFF_RANKS: u64 = 1_000;
/// Rows of a table in CSV or JSON.
pub const DATA_ROWS: u64 = 20_000_000;
/// Rows of a table that is laid out as a list.
pub const PRINTED_ROWS: u64 = 200_000;
/// Values of a rank row or a grid that is laid out.
pub const PRINTED_VALUES: u64 = 1_100_000;
/// Rows of all the tables in one document.
pub const DOCUMENT_ROWS: u64 = 300_000;
/// Rows of a worksheet below its header. The file format has no more.
pub const SHEET_ROWS: u64 = 1_048_575;
/// Characters in a cell of a worksheet. The file format has no more.
pub const SHEET_CELL: usize = 32_767;
/// Heap sizes in a walkthrough.
pub const WALKTHROUGH: u64 = 5_000;
/// Lines to write on, in one piece.
pub const WORKSPACE_LINES: u64 = 25;
/// Sheets in one class set.
pub const SHEETS: u64 = 400;
/// What the studio's page may send at once.
#[cfg(feature = "cli")]
pub const STUDIO_BYTES: u64 = 100_000_000;
/// Bytes of a document's name, which leaves room for a suffix in the 255 that file systems allow.
pub const NAME_LENGTH: usize = 150;
/// Bytes of an id.
pub const ID_LENGTH: usize = 80;
/// Positions of a game that is played in a page.
pub const PLAY_POSITIONS: usize = 5_000;
/// Moves of a game that is played in a page.
pub const PLAY_MOVES: usize = 40_000;
/// Items in one drawn position.
pub const DRAWN_ITEMS: u64 = 200;
/// Fields along one side of a drawn grid.
pub const DRAWN_GRID: u64 = 61;
/// Bytes of a source, a layout, a style sheet or a pattern.
pub const SOURCE_BYTES: u64 = 2_000_000;
/// Pieces of a document's Markdown: runs of text, and the starts and ends of paragraphs, items, cells and the like.
pub const MARKDOWN_PIECES: u64 = 400_000;
/// Bytes in the pixels of a photo that has to be turned.
pub const TURNED_BYTES: u64 = 156_000_000;
/// Bytes of an image.
pub const IMAGE_BYTES: u64 = 20_000_000;
/// Bytes of a column's logo, which each of its pages holds.
#[cfg(feature = "cli")]
pub const LOGO_BYTES: u64 = 300_000;
/// Bytes of all the images in one document.
pub const DOCUMENT_IMAGE_BYTES: u64 = 50_000_000;
/// Bytes of a table given to `check`.
pub const CHECKED_BYTES: u64 = 40_000_000;
/// Positions in a table given to `check`.
pub const CHECKED_ROWS: u64 = 1_100_000;
/// Cells that `check` compares in one table.
pub const CHECKED_CELLS: u64 = 8_000_000;
/// Bytes in the cells of a workbook given to `check`.
pub const WORKBOOK_BYTES: u64 = 100_000_000;
/// Cells of an xls file, counting the empty ones before its last row and column.
pub const XLS_CELLS: u64 = 2_000_000;
/// Cells of a blank table that knows what it asks. Its record must fit into one cell of a workbook.
pub const BLANK_CELLS: u64 = 1_000;
/// Wrong cells, and notes, that `check` lists. It counts them all.
pub const LISTED_FINDINGS: usize = 100_000;
/// Cells of a checked file that has no columns of positions, such as a sequence or a table of periods.
pub const COMPARED_CELLS: usize = 200_000;
/// Heaps for which a row such as `4k + 1` is checked.
pub const PROGRESSION_HEAPS: u64 = 5_000;
/// Characters in a formula.
pub const FORMULA_LENGTH: usize = 2_000;
/// Uses of macros in one formula, the inner ones too.
pub const MACRO_USES: u64 = 1_000;
/// Bytes that a template writes, and the size of any one value in it.
pub const TEMPLATE_BYTES: usize = 4_000_000;
/// The tags of a template as it is typed, and the values that they read and print.
pub const TEMPLATE_PLACES: u64 = 100_000;
/// Values that a template reads, and rounds of its loops.
pub const TEMPLATE_STEPS: u64 = 2_000_000;
/// Seconds for one template, solving included.
pub const TEMPLATE_SECONDS: u64 = 300;
/// Seconds for one run of TeX, a browser or pandoc.
#[cfg(feature = "cli")]
pub const PROGRAM_SECONDS: u64 = 60;
/// What a call of a function counts against [`TEMPLATE_STEPS`].
pub const TEMPLATE_CALL_STEPS: u64 = 150;
/// Bytes of the solved games that are kept for later questions.
pub const KEPT_BYTES: usize = 64_000_000;

/// The rank kernel shows progress, so it may take this many times [`Limits::steps`].
pub const KERNEL_FACTOR: u64 = 150;

/// The sieve gives up early on what it cannot finish, so it may take this many times [`Limits::steps`].
pub const SIEVE_FACTOR: u64 = 3;
/// The sieve keeps a position in one bit, so this many count as one of [`Limits::positions`].
pub const CELLS_PER_POSITION: u64 = 400;

/// The search from the endings may fill this many bytes for each of [`Limits::positions`].
pub const RETROGRADE_BYTES: usize = 200;
/// The prover may take this many times [`Limits::steps`].
pub const PROVER_FACTOR: u64 = 3;
/// Numbers in the rules of a game that the prover is given.
pub const PROVED_RULES: usize = 300;

/// The limits that a flag raises.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// The largest heap that is computed, rather than derived from a formula or a period.
    pub heaps: u64,
    /// Positions that a search keeps in memory.
    pub positions: usize,
    /// Work for one question about one game. A step is about a nanosecond.
    pub steps: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self { heaps: 4_194_304, positions: 1_000_000, steps: 1_000_000_000 }
    }
}

impl Limits {
    /// For a look at small positions of a game that may have no end to them.
    pub fn for_a_glance(self) -> Self {
        Self { positions: self.positions / 50, ..self.for_a_page() }
    }

    /// For a search that a page can do without.
    pub fn for_a_page(self) -> Self {
        Self { steps: self.steps / 8, ..self }
    }
}

/// The work left for one question. It counts steps, not time, so that it ends alike everywhere.
#[derive(Debug)]
pub struct Budget {
    pub limits: Limits,
    left: u64,
}

impl Budget {
    pub fn new(limits: Limits) -> Self {
        Self { limits, left: limits.steps }
    }

    pub fn left(&self) -> u64 {
        self.left
    }

    #[inline]
    pub fn spend(&mut self, steps: u64) -> Result<()> {
        self.left = self.left.checked_sub(steps).ok_or_else(|| self.exhausted())?;
        Ok(())
    }

    /// Does `work`, whose steps count for less. If it runs out, it is charged in full.
    pub fn with_sieve_rate<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let before = self.left;
        self.left = before.saturating_mul(SIEVE_FACTOR);
        let result = work(self);
        let spent = before.saturating_mul(SIEVE_FACTOR) - self.left;
        self.left = before.saturating_sub(if result.is_ok() { spent / SIEVE_FACTOR } else { spent });
        result
    }

    /// Does `work` with one of so many equal `parts` of what is left.
    pub fn with_share<T>(&mut self, parts: u64, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let kept = self.left - self.left / parts;
        self.left -= kept;
        let result = work(self);
        self.left += kept;
        result
    }

    pub fn pace(&self) -> Pace {
        Pace { allowed: self.left, next_look: self.left - self.left / 8 }
    }

    /// Refuses at once what is certain to need more steps than are left.
    pub fn admit_steps(&self, steps: u64) -> Result<()> {
        if steps <= self.left { Ok(()) } else { Err(self.exhausted()) }
    }

    /// Adds the steps that one more row of a table is worth, since rows have a limit of their own.
    pub fn grant_row(&mut self) {
        self.left = self.left.saturating_add(500);
    }

    #[cold]
    pub fn exhausted(&self) -> Error {
        Error::past_limit(message!("error-too-much-work", limit = self.limits.steps))
            .hint(message!("fix-raise-max-steps"))
    }

    /// Refuses to compute a row of heaps that ends above the limit.
    pub fn admit_heap(&self, heap: u64) -> Result<()> {
        let limit = self.limits.heaps;
        if heap <= limit {
            return Ok(());
        }
        Err(Error::past_limit(message!("error-heap-past-limit", heap = heap, limit = limit))
            .hint(message!("fix-raise-max-heap")))
    }
}

/// Foresees that long work will run out of steps.
pub struct Pace {
    allowed: u64,
    next_look: u64,
}

impl Pace {
    /// Refuses work that has only done this `share` of itself. Its later parts may be half as dear.
    #[inline]
    pub fn keep(&mut self, budget: &Budget, share: impl FnOnce() -> f64) -> Result<()> {
        if budget.left >= self.next_look {
            return Ok(());
        }
        self.next_look = budget.left.saturating_sub(self.allowed / 32);
        let spent = (self.allowed - budget.left) as f64;
        let share = share();
        if spent > self.allowed as f64 * share * (2.0 - share) { Err(budget.exhausted()) } else { Ok(()) }
    }
}

/// Refuses `count` things if they are more than `limit`. `things` chooses the wording.
pub fn at_most(count: u64, limit: u64, things: &str, hint: Message) -> Result<()> {
    if count <= limit {
        return Ok(());
    }
    Err(Error::past_limit(message!("error-too-many", things = things, count = count, limit = limit)).hint(hint))
}
