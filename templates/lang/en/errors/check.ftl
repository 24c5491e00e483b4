## How a file was read.

part-read-program-output = a program's output of `{ $role }`
part-read-program-verdicts = a program's output, in which true or 1 is a win for the player to move (else add `--columns lost`)
notice-read-as = note: read as { $reading }
notice-file-read-as = note: { $file }: read as { $reading }
part-read-rows = the rows `{ $rows }`
part-read-columns = the columns `{ $columns }`
part-read-own-table = nimpress's own table of the kind `{ $kind }`
part-read-two-rows = two rows: the heaps, and their ranks or outcomes
part-read-brackets = positions in brackets
part-read-grid = a grid with `{ $down }` down the side and `{ $across }` along the top
part-read-equations = equations that give ranks or outcomes
part-read-lists = lists of won or lost positions
part-read-heap-list = a list of heaps
part-read-sequence = a sequence of `{ $role }` that begins at n = { $first } (see --first)

## What was not checked.

notice-hidden-sheet = the sheet `{ $sheet }` is hidden, and is not checked
notice-positions-only = the table has positions only, so it is read as a list of lost positions
notice-empty-cells = empty cells are not checked; lines: { $lines }
notice-progression-proved = a row such as `4k + 1` is checked for every k, since the period is proved
notice-progression-checked-up-to = a row such as `4k + 1` is checked up to n = { $last } only, which proves nothing beyond
notice-further-notes = further notes are left out
notice-sheet-without-table = the sheet `{ $sheet }` has no table that can be checked
notice-line-is-no-row = line { $line } is no row of the table: { $text }
notice-empty-column = the column `{ $heading }` is empty
notice-unchecked-column = the column `{ $heading }` is not checked
notice-unchecked-nameless-column = a column without a heading is not checked

## Wrong values. Two of them may be joined by `part-both`.

part-heap = n = { $heap }
part-position-after-take = { $position } after a take of { $take }
part-position-with-holding =
    { $holds ->
        [even] { $position } (the mover holds an even number)
       *[odd] { $position } (the mover holds an odd number)
    }
part-none = none
notice-wrong-rank = { $position } has rank { $rank }, not { $claimed }
notice-won-not-lost =
    { $outcome ->
        [draw] { $position } is a draw, not a loss
       *[win] { $position } is a win for the player to move, not a loss
    }
notice-wrong-outcome =
    { $outcome ->
        [win] { $position } is a win for the player to move, not { $claimed } (`{ $cell }`)
        [draw] { $position } is a draw, not { $claimed } (`{ $cell }`)
       *[loss] { $position } is a loss for the player to move, not { $claimed } (`{ $cell }`)
    }
notice-has-winning-move = { $position } has a winning move, to { $next }
notice-wrong-takes = the winning takes at { $position } are { $takes }, not { $claimed }
notice-wrong-moves = the winning moves at { $position } leave { $results }, not { $claimed }
notice-wrong-binary = at { $position }, { $number } is { $binary } in binary, not { $claimed }
notice-wrong-row = this row should read `{ $row }`
notice-more-findings = … and { $count } more

## Verdicts.

notice-values-agree =
    { $count ->
        [one] { $count } value agrees with the solver.
       *[other] { $count } values agree with the solver.
    }
error-wrong-values =
    { $wrong ->
        [one] { $wrong } of { $count } values is wrong
       *[other] { $wrong } of { $count } values are wrong
    }
error-only-value-is-wrong = the only value is wrong
notice-file-right = right; values checked: { $count }
notice-file-incomplete = incomplete; right so far: { $right }, left empty: { $empty }, out of { $count }
notice-file-wrong =
    { $empty ->
        [0] wrong in { $wrong } of { $count }; right: { $right }. { $finding }
       *[other] wrong in { $wrong } of { $count }; right: { $right }, left empty: { $empty }. { $finding }
    }
notice-file-unreadable = unreadable: { $reason }
error-tables-not-right = a table is wrong or incomplete
error-tables-unreadable = a table cannot be read
notice-formula-agrees = The formula agrees with the solver on all { $count } positions in { $heaps }. This proves nothing beyond them.
error-claim-calls-lost-won = the claim is false: { $position } is lost, but the formula says that it is won
error-claim-calls-won-lost = the claim is false: { $position } is won, but the formula says that it is lost
error-claim-misses-move = the claim is false: { $position } is won (move to { $next }), but the formula says that it is lost
fix-first-counterexample = this is the first counterexample; a table of the kind `losing` lists the lost positions

## Tables that cannot be read.

error-ambiguous-arrow = an arrow between numbers may mean a rank or a move
fix-say-what-arrow-means = add `--columns grundy` if it leads to a rank, or `--columns leaves` if it is a move
error-xls-too-far = a sheet reaches to row { $row } and column { $column }, which is too far for an xls file
fix-delete-far-cells = delete the cells that lie far from the table, or save it as xlsx or ods
error-nothing-to-check = there is nothing to check
fix-add-file-or-formula = add a FILE, or `--losing EXPR --heaps A..B`
fix-put-tables-into-folder = put the tables into the folder
error-no-start-in-range = the range { $heaps } holds no start position, so nothing was checked
fix-widen-range = widen the range
error-unclear-row = it is not clear what the row `{ $label }` holds
fix-label-row = label it `n`, `rank`, `outcome` or `take`, and check each of its values
error-uneven-rows = this row and those that belong to it do not have the same number of values
fix-add-missing-value = add the missing value or row; write `-` for an empty cell
error-unpaired-numbers = some numbers here are in no pair
fix-write-pairs = write each position as `(3,5)`, or give the table a header
error-possible-verdict = `{ $mark }` may be a verdict, but positions alone are read as lost ones
fix-add-header = give the table a header, such as `position;outcome`
error-two-columns-for-role = two columns could be `{ $role }`
fix-name-doubled-columns = say what each column is, with `-` for one to leave out, as in `--columns n,-,grundy`
fix-name-pair-columns = say what each column is, as in `--columns a,b,outcome`, with `-` for one to leave out
fix-name-heap-columns = say what each column is, as in `--columns n,grundy`, with `-` for one to leave out
error-row-length = this row has { $cells } cells, but the table has { $columns } columns
fix-correct-row = correct the row, put a cell with a separator in quotes, or name every column with --columns
error-heading-means-other-number = in `{ $game }`, `{ $heading }` is not the number that this heading usually means
fix-name-game-in-command = name the game first, as in `nimpress check GAME FILE`
error-file-names-other-game = the file says `{ $in_file }`, but the command says `{ $in_command }`
fix-leave-game-out = leave the game out of the command to use the file's
error-file-names-no-game = the file does not name its game
fix-name-game-before-file = name it first, as in `nimpress check kayles FILE`
error-position-lacks-number = the position has a number `{ $present }`, but no `{ $missing }`
error-position-without-rank = this position has no rank
fix-leave-rank-column-out = leave the column out with --columns, or check outcomes
error-not-binary = `{ $cell }` is no binary number
fix-correct-cell-or-leave-column = correct the cell, or leave the column out with --columns
error-ambiguous-takes = `{ $cell }` may be the takes { $first } and { $second }, or { $first } and { $second }0
fix-format-column-as-text = format the column as text, and put a space after each comma
fix-split-table = split the table
fix-split-workbook = split it
error-unclear-grid-sides = it is not clear which number of a pair the rows of this grid are for
fix-name-grid-sides = add `--columns a,b` if the first number stands down the side, or `--columns b,a`; or write `a \ b` in the corner
error-grid-row-length = this row does not have a value for each column of the grid
error-row-above-table = this looks like a row, but stands above the table
fix-same-separator = use the same separator in every line
error-no-heading-above-row = no heading above this row says what its numbers are
fix-name-game-and-columns = name the game, and say what the columns are, as in `--columns n,grundy` or `--columns n,-,outcome`
error-no-value-found = no value to check was found
fix-add-headings = a table needs a heading such as `n`, and one such as `rank` or `outcome`; or say what the columns are with `--columns n,grundy`
error-no-equation = this line has numbers, but is no equation like the others
fix-write-equation = write it as `g(3) = 2`, or remove it
error-heaps-or-ranks = these numbers may be lost heaps, or the ranks of one heap after another
fix-say-heaps-or-ranks = add `--columns n` if they are the lost heaps, or `--columns grundy` if they are ranks
error-unreadable-workbook = this is no readable workbook ({ $reason })
fix-save-workbook-again = save it again as xlsx, ods or CSV
error-wins-among-positions = this speaks of wins, but positions alone are read as lost ones
fix-add-outcome-column = add a column `outcome`; or if these positions are lost, say so with `--columns n` or `--columns a,b`
error-row-does-not-fit = this looks like a row, but does not fit the table
fix-same-separator-and-columns = use the same separator and the same columns in every line
error-unclear-column = it is not clear what the column `{ $heading }` holds; it may be part of the position, or a verdict
error-unclear-nameless-column = it is not clear what a column without a heading holds; it may be part of the position, or a verdict
error-not-a-whole-number = `{ $text }` is not a whole number from 0 up
error-unclosed-quote = a quotation mark is never closed
error-date-for-number = this is a date, not a whole number from 0 up
fix-correct-cell-or-remove-row = correct the cell, or remove the row
error-number-with-exponent = `{ $cell }` has an exponent, and may be rounded
fix-format-as-whole-numbers = format the column as whole numbers and save it again, or check the xlsx file
error-ambiguous-decimal-mark = `{ $cell }` could be { $number } or { $number }000
fix-give-decimal-mark = say which sign is the decimal mark: `--decimal-mark ,` or `--decimal-mark .`
error-not-a-player = `{ $cell }` is neither of the two players
fix-write-player = write `1` or `2`
error-not-a-parity = `{ $cell }` is neither even nor odd
fix-write-parity = write `even` or `odd`
error-ambiguous-n = `N` has two meanings: the next player, who is to move, wins; or the Nachziehender, the second player, wins
fix-say-what-n-means = add `--win N` for the first meaning, or `--loss N` for the second
error-unclear-verdict = it is not clear whether `{ $mark }` means a win or a loss
fix-say-what-mark-means = add `--win '{ $mark }'` if the player to move wins, or `--loss '{ $mark }'`
part-outcome =
    { $outcome ->
        [win] a win
        [draw] a draw
       *[loss] a loss
    }
notice-wrong-score = { $position } has the score { $score }, not { $claimed }
error-game-without-score = the table has a column of scores, but the game has no score
error-claim-calls-draw-lost = the claim is false: { $position } is a draw, but the formula says that it is lost

## Blank tables, and the results of a class.

error-wrong-and-open-values = of { $count } values, wrong: { $wrong }, left empty: { $empty }
part-read-blank-table = a blank table of nimpress’s, filled in
notice-asked-cells-missing = cells whose row or column has been deleted count as left empty: { $count }
error-blank-table-without-header = the headings of the blank table are gone or have been changed
fix-restore-header = copy their row from a fresh blank table
error-blank-table-damaged = the hidden cell that says what was asked has been changed
fix-fill-in-fresh-copy = copy the answers into a fresh blank table
error-nothing-to-fill-in = this table has no cell to fill in
fix-more-heaps-to-fill-in = choose a range with more positions
fix-smaller-blank-table = choose a smaller range, or none for a table that fits one lesson
error-results-need-workbook = the results are saved as a workbook, and `{ $path }` is not the name of one
fix-name-workbook = let the name end in `.xlsx`
notice-commonest-faults = note: most often wrong: { $faults }
part-fault-of-several = { $position } (in { $count } tables)
part-status =
    { $status ->
        [right] right
        [incomplete] incomplete
        [wrong] wrong
       *[unreadable] unreadable
    }
part-results-file = results
part-sheet-of-pupils = Pupils
part-sheet-of-cells = Common faults
part-results-of-pupils = Name | File | Result | Right | Wrong | Open | Asked | First fault
part-results-of-cells = Position | Wrong | Open | For example
error-not-a-number = `{ $text }` is not a whole number
part-position-of-second = { $position } (second player to move)
notice-copy-that-counts = the table is on several sheets; the one that counts is `{ $sheet }`, which has the most answers
notice-sheet-not-asked = the sheet `{ $sheet }` is no part of the blank table, and is not checked
notice-entries-beside = rows that are open, but have something beside the table, which is not checked: { $count }
