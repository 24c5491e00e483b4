## What commands report, and their arguments.

notice-built =
    { $count ->
        [one] Built { $count } document. Open { $index }
       *[other] Built { $count } documents. Open { $index }
    }
notice-wrote-file = Wrote { $file }.
notice-wrote-source = Wrote { $file }. See it with: nimpress serve "{ $file }"
notice-progress =
    { $unit ->
        [documents] { $done } of { $total } documents
        [games] { $done } of { $total } games
        [heaps] { $done } of { $total } heaps
       *[other] { $done } of { $total } { $unit }
    }
error-shell-split-takes = these are { $count } games with one take each, as a shell makes them of braces
fix-write-one-set = for one set of takes, write `sub:{ $takes }`; for several games, put the braces in quotes, as in `"{"{"}sub:1,sub:3{"}"}"`
error-read-only = `{ $path }` is read-only
error-no-earlier-table = `{ $path }` exists, and is no table as nimpress writes them
fix-other-name-or-force = nothing was changed; choose another name, or overwrite it with --force
error-second-game = this command takes one game, but `{ $game }` is a second
fix-set-without-braces = the shell makes several games of braces; write a set without them, as in `sub:1,3,4`
error-name-implies-no-format = the name `{ $path }` implies no format
fix-add-ending-or-format = end it in .txt, .md, .html, .tex, .csv, .json or .xlsx, or add --format
error-format-needs-build = only `build` writes the format { $format }
fix-standalone-or-source = use `--format tex --standalone`, or put the table in a source (`nimpress new FILE`)
error-workbook-on-terminal = a workbook cannot be shown on the terminal
fix-add-output-file = add `-o FILE.xlsx`
error-no-obligations = there are no obligations to write, since { $reason }
part-proof-is-theorem = the proof is a cited theorem
part-proof-is-period = the proof is a period of computed values
part-nothing-proved = nothing is proved
part-no-step-on-numbers = the argument has no step on numbers
fix-text-names-theorem = `--format text` names it
fix-text-gives-argument = `--format text` gives the argument
fix-text-says-what-is-known = `--format text` says what is known
error-nothing-to-watch = there is no file `{ $path }` to watch
fix-start-with-new = start one with `nimpress new FILE`
error-cannot-find-itself = cannot find nimpress itself: { $reason }
error-family-of-several-games = `--for` takes one game
fix-table-for-each-family = make a table for each family

## `nimpress list`.

notice-games = Games
notice-table-kinds = Table kinds
notice-reports = Reports
notice-game-odd = Take 1…M from an odd number; whoever ends with an odd number wins
notice-game-even = The same, but an even number wins
notice-game-take = Take 1…M from one of the heaps
notice-game-nim = Take any number from one heap
notice-game-lasker = Take any number from one heap, or split a heap in two
notice-game-wythoff = Two heaps: any number from one, or the same number from both
notice-game-kayles = Knock down 1…K adjacent pins; `kayles` alone has K = 2
notice-game-grundy = Split a heap into two unequal heaps
notice-game-slide = Move a stone right along a strip, without jumps
notice-game-welter = Move a stone right along a strip, with jumps
notice-game-sub = Take an amount from a set; also sub:squares, sub:primes, sub:powers2
notice-game-octal = Any octal game; `octal:` may be left out
notice-game-dawson-chess = The octal game 0.137
notice-game-dawson-kayles = The octal game 0.07
notice-game-officers = The octal game 0.6
notice-game-rule = Take t from a heap of n when the condition holds
notice-game-fibonacci = Not all at first, then at most twice the last take
notice-game-moves = Any game on a tuple of numbers
notice-game-heaps = Any game in which a move turns one heap into others
notice-game-partisan = Each player has moves of their own
notice-game-misere = The same moves, but the player who cannot move wins
notice-table-ranks = The Grundy rank of each heap
notice-table-strategy = For each heap: who wins, and how
notice-table-block = One period of the strategy
notice-table-general = The block for any m, found and proved
notice-table-summary = Periods and lost starts for any m
notice-table-losing = The lost positions
notice-table-grid = Won and lost pairs
notice-table-nimsum = A position's ranks in binary
notice-table-periods = Periods, and whether they are proved
notice-report-odd-wins = The solution of the game in which an odd number wins
notice-report-nim-games = A tour of Nim and its relatives
notice-report-solution = A solution page for any game
notice-report-family = One game for every m, with the general table and its proof
notice-report-handout = A worksheet for any game, with its key
notice-report-starter = A source to start from

## Faults in a command line. `src/cli/misuse.rs` recognises them by the English of clap.

error-labelled = error: { $reason }
fix-tip = tip: { $tip }
part-usage = Usage: { $usage }
fix-see-help = For more information, try '{ $flag }'.
part-possible-commands = [subcommands: { $commands }]
error-arguments-missing = the following required arguments were not provided:
error-unexpected-argument = unexpected argument '{ $argument }' found
error-unknown-command = unrecognized subcommand '{ $command }'
error-command-missing = '{ $program }' requires a subcommand but one was not provided
error-value-missing = a value is required for '{ $flag }' but none was supplied
error-invalid-value = invalid value '{ $value }' for '{ $flag }'
error-invalid-value-because = invalid value '{ $value }' for '{ $flag }': { $reason }
error-surplus-value = unexpected value '{ $value }' for '{ $flag }' found; no more were expected
error-repeated-flag = the argument '{ $flag }' cannot be used multiple times
error-conflicting-flags = the argument '{ $flag }' cannot be used with '{ $other }'
error-conflicting-flag-list = the argument '{ $flag }' cannot be used with:
error-argument-encoding = invalid UTF-8 was detected in one or more arguments
part-invalid-digit = invalid digit found in string
part-empty-number = cannot parse integer from empty string
part-number-too-large = number too large to fit in target type
part-number-too-small = number too small to fit in target type
part-out-of-range = { $number } is not in { $range }
fix-similar-argument = a similar argument exists: { $guess }
fix-similar-command = a similar subcommand exists: { $guess }
fix-similar-value = a similar value exists: { $guess }
fix-similar-commands = some similar subcommands exist: { $guesses }
fix-flag-of-command = '{ $usage }' exists
fix-pass-as-value = to pass '{ $value }' as a value, use '{ $usage }'
fix-remove-dashes = subcommand '{ $command }' exists; to use it, remove the '--' before it
notice-game-bag = Numbers in no order, as on a blackboard; a move replaces some of them
notice-game-row = Entries in a row; a move replaces neighbours
notice-game-circle = The same in a circle
