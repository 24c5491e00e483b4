### Bags, rows and circles.

## Their notation

error-expected-pick = Expected a name, a number or `_` for what the move picks
fix-entry-move-form = A move is written `PICKS -> RESULT`, and then any of `for`, `gain`, `remove(…)` and `if`, as in `x, y -> x+y if x < y`
error-expected-bound-name = Expected a name and a colon
error-bag-has-no-places = `{ $name }` needs places, and a bag has none
error-empty-cell-outside-row = Only a row or a circle has empty cells
fix-use-row = Write the game as `row:` or `circle:`
error-place-outside-move = `i` is the place of a move, and has no meaning here
fix-use-any = Run through the places, as in `any(j: at(j) == 1)`
error-remove-outside-bag = `remove` works only in a bag
fix-pick-neighbours = Pick the neighbours too, as in `x, y, z -> ()`
error-unreadable-start = Cannot read `{ $text }` as a start
fix-start-forms = List whole numbers from 0 up, without separators within them. `1..20`, `1, 3, 5, ..., 99`, `10 of 1` and `n of _` stand for several

## Questions about them

error-needs-heaps = This is not available for a bag, a row or a circle
fix-use-what-knows-entries = Such a game has solutions, proofs, worksheets, a table of its small starts, and a figure of a position or a move
error-entries-from-first-move = A problem about a bag, a row or a circle begins with the first player's first move
fix-solve-knows-mover = Leave out `mover` and `holds`; `solve` answers for the second player to move
error-entries-go-round = Play from { $position } can go round for ever, and then has no score
error-invariant-does-not-win = the invariant holds at { $position }, but keeping it from there does not win
error-invariant-needs-one-start = In this game, an invariant can be checked only for a start without a letter
error-story-does-not-suit = The story `{ $story }` does not fit `{ $game }` with this start
part-story-needs-entries = a game that is written as `bag:`, `row:` or `circle:`
error-no-move-between-entries = No first move leads from { $from } to { $to }
fix-see-moves-with-solve = Give all entries after one move, in their order
error-table-needs-letter = This start has no shape whose smaller cases a table could list
fix-start-with-letter = Give the start with a letter, such as `1..n` or `n of 1`
error-value-unsettled = For { $letter } = { $value }, the game is too large to work through, and no argument settles it
warning-start-unsettled = the start { $start } is too large to work through, and no argument was found; the page names no winner, and leaves room for a proof
error-move-only-adds-zero = A move can turn { $picks } into { $result } again and again, so the game has no end of positions
fix-forbid-zero = A 0 is an entry like any other. Forbid it, as in `x -> t, x-t if t < x`
