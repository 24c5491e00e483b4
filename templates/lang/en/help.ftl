## Headings, and what is added to the help of a flag.

part-heading-usage = Usage
part-heading-commands = Commands
part-heading-arguments = Arguments
part-heading-options = Options
part-heading-limits = Limits
part-default-value = [default: { $value }]
part-possible-values = [possible values: { $values }]

## The program, and the flags of all commands.

help-nimpress = Solves Nim-like games, proves their periods, and publishes the result
help-nimpress-help = Print help
help-nimpress-version = Print version
help-nimpress-lang = The language of help and messages
help-nimpress-max-heap = The largest heap to compute
help-nimpress-max-positions = The most positions to search
help-nimpress-max-steps = The most work for one question; a step is about a nanosecond
help-nimpress-examples =
    Examples:
      nimpress studio                     all of it in your browser
      nimpress build                      both articles, in German and English, in output/
      nimpress solve kayles 4 5 2         who wins, and how
      nimpress prove 'rule:t <= n/2'      the lost positions, a strategy and the proof
      nimpress table sub:1,3,4 --kind block
      nimpress new may.md --lang de       a page of your own
      nimpress list                       the games, table kinds and reports

    Exit status: 0 on success, 1 if a claim or a checked table is wrong or incomplete, 2 for anything else.

## `nimpress build`.

help-build = Build documents from bundled reports or your own sources
help-build-inputs = Reports, source files or folders [default: odd-wins and nim-games, in both languages]
help-build-lang = The language [default: the document's, or en]
help-build-set = Change a parameter; braces in quotes make a batch
help-build-format = The formats to write; a page also keeps those that it has
help-build-edition = What to publish [default: a problem stays one; else the document's, or solution]
help-build-today = Build as on this day, such as 2027-05-01 [default: SOURCE_DATE_EPOCH, or else today]
help-build-drafts = Also build a folder's drafts and future pages, each marked as such
help-build-book = Also write all pages as one document, book.*, in the formats of --format
help-build-name = The name of the document's folder and files [default: the source's]
help-build-force = Overwrite files that nimpress did not write, that were edited since, or that come from another source
help-build-prune = Remove other formats, and the pages that a renamed source, a new language or a smaller batch has left behind
help-build-csv-dialect = How to write CSV [default: the document's, or standard]
help-build-translate = Give workbooks and CSV the headings and words of the language
help-build-css = Your own style sheet
help-build-html-layout = Your own frame for HTML
help-build-tex-layout = Your own frame for LaTeX
help-build-body-only = Write only the body of HTML and LaTeX, for a content management system or a document of your own
help-build-pdf-engine = What makes the PDF [default: TeX, and a browser where TeX is missing or fails]
help-build-timeout = How long TeX, a browser or pandoc may run
help-build-out = The output folder
help-build-examples =
    Examples:
      nimpress build
      nimpress build odd-wins --lang de --set m=5 --set start=21
      nimpress build solution --set game=sub:1,4 --set start=2024 --format html,pdf
      nimpress build handout --set game=kayles --set 'seed={"{"}1..30{"}"}'
      nimpress build may.md --edition problem --out site

## `nimpress table`.

help-table = Print one table for a game or a sweep
help-table-games = Games; braces in quotes make a sweep (see `nimpress list`)
help-table-kind = What to show [default: ranks; grid for pairs; strategy where there are no ranks]
help-table-heaps = The heap sizes, with both ends [default: 0..30]
help-table-position = The position for `nimsum`, or the start to set in bold in `strategy`
help-table-limit = The last heap to search for a period
help-table-blank = Leave these rows for the reader to fill in. Alone, it gives a table of who wins, at a size for one lesson
help-table-pattern = Your own pattern for the kind `general`, in place of the one that nimpress finds
help-table-for = For `general` and `summary`: make a family of the game's one free letter, with the values that meet this condition
help-table-no-ranks = In a grid, show wins and losses instead of ranks
help-table-mover = In a `partisan:` game: whose turn it is [default: 1]
help-table-lang = The language of headings and notes
help-table-format = The format; pdf and docx are for `build` [default: by the ending of -o, or text]
help-table-csv-dialect = How to write CSV
help-table-translate = Give a workbook or CSV the headings and words of --lang
help-table-caption = The caption; `$…$` is a formula
help-table-standalone = Write a whole document instead of a fragment
help-table-output = Write to this file instead of the terminal
help-table-force = Overwrite that file even if it is no earlier table, or is read-only
help-table-examples =
    Examples:
      nimpress table kayles --heaps 1..30
      nimpress table odd:3 --kind block --lang de --format tex
      nimpress table 'take:{"{"}2..9{"}"}' --kind summary
      nimpress table sub:1,m --for 'm >= 2' --kind general
      nimpress table nim --kind nimsum --position 13,5,6,1
      nimpress table grundy --heaps 0..10000 -o grundy.xlsx

## `nimpress figure`.

help-figure = Draw one figure as SVG, PNG or LaTeX
help-figure-game = The game
help-figure-kind = What to draw [default: position with `--position`; else line, or grid for pairs]
help-figure-position = The position to draw
help-figure-to = What the move that is drawn leaves [default: the first winning move]
help-figure-heaps = The numbers that a line, a grid or a scatter plot shows [default: 0..30]
help-figure-holds = { help-prove-holds }
help-figure-last = With a rule that reads `last`: the previous take
help-figure-mover = { help-table-mover }
help-figure-item = What lies in the heaps, such as `matches`
help-figure-story = What the numbers stand for
help-figure-lang = The language of the labels
help-figure-output = The file, whose name ends in `.svg`, `.png` or `.tex`
help-figure-force = Overwrite that file even if it is no earlier figure, or is read-only
help-figure-examples =
    Examples:
      nimpress figure wythoff --heaps 0..20 -o queen.tex
      nimpress figure kayles --position 9 --kind move -o move.svg
      nimpress figure sub:1,3,4 --heaps 0..30 -o line.png

## `nimpress solve`.

help-solve = Say who wins a position, with which moves, and why
help-solve-game = The game (see `nimpress list`)
help-solve-position = Heap sizes; for stones on a strip, their fields or a picture
help-solve-holds = In `odd:M` and `even:M`: the parity of what the player to move holds
help-solve-last = In a rule that reads `last`: the previous take
help-solve-mover = { help-table-mover }
help-solve-max-moves = The most winning moves to list
help-solve-lang = The language of the text
help-solve-format = Sentences, or data
help-solve-examples =
    Examples:
      nimpress solve kayles 4 5 2
      nimpress solve odd:3 16 --holds odd
      nimpress solve slide ..o.o...o
      nimpress solve sub:1,4 1000000000000000000 --format json

## `nimpress prove`.

help-prove = Answer a problem about a game and prove the answer, or find and prove a formula for all lost positions
help-prove-games = { help-table-games }
help-prove-start = Solve the game from this start, by the shortest argument that is found. It may have a letter, as in 'n, 100-n'
help-prove-ask = The question [default: winner, or with a letter which]
help-prove-winner = The player whose wins are counted or sought [default: 2]
help-prove-invariant = Your own idea for --start: a condition that the winner can always restore
help-prove-tried = List each kind of argument for --start, with its length or the reason why it failed
help-prove-losing = Your own condition for the lost starts, to be proved in place of a guessed one
help-prove-for = The values of the one letter that is free in the start or in the rules
help-prove-holds = In `odd:M` and `even:M`: what the player to move holds [default: start positions]
help-prove-mover = { help-table-mover }
help-prove-lang = { help-solve-lang }
help-prove-format = The proof in words, data, or its obligations for an SMT solver such as Z3
help-prove-examples =
    Examples:
      nimpress prove kayles --start 99
      nimpress prove sub:1,3,4 --start n --for '1 <= n <= 2025' --ask count
      nimpress prove sub:1,4 --start 2025 --invariant 'n % 5 == 0' --tried
      nimpress prove 'rule:t <= n/2'
      nimpress prove 'moves:(a,b) -> (a-1,b); (a,b-1); (a-1,b-1)' --lang de
      nimpress prove sub:1,m --for 'm >= 2'
      nimpress prove sub:1,4 --losing 'n % 5 == 0 or n % 5 == 2' --format json

    Exit status: 1 if the formula of --losing or --invariant is false, else 0, also where nothing is proved.

## `nimpress period`.

help-period = Find the periods of ranks and outcomes, and say whether they are proved
help-period-games = { help-table-games }
help-period-limit = The last heap to compute [default: by the game; 20000 for octal games]
help-period-mover = { help-table-mover }
help-period-lang = { help-table-lang }
help-period-format = { help-table-format }
help-period-csv-dialect = { help-table-csv-dialect }
help-period-translate = { help-table-translate }
help-period-caption = { help-table-caption }
help-period-standalone = { help-table-standalone }
help-period-output = { help-table-output }
help-period-force = { help-table-force }
help-period-examples =
    Examples:
      nimpress period kayles
      nimpress period 0.16 --limit 510000
      nimpress period '0.{"{"}0..7{"}"}{"{"}0..7{"}"}{"{"}0..7{"}"}' --format csv

## `nimpress count`.

help-count = Count the won and the lost start positions
help-count-game = { help-solve-game }
help-count-heaps = The sizes that each heap may have, with both ends
help-count-heap-count = How many heaps a position has [default: 1, or as many as the game needs]
help-count-unordered = Count positions that differ only in the order of their heaps once
help-count-mover = { help-table-mover }
help-count-lang = The language of the answer
help-count-format = { help-solve-format }
help-count-examples =
    Examples:
      nimpress count sub:1,4 --heaps 1..2024
      nimpress count kayles --heaps 1..100000 --heap-count 3 --unordered

## `nimpress check`.

help-check = Compare a table, or a formula for the lost positions, with the solver
help-check-usage =
    nimpress check [GAME] FILE…
           nimpress check GAME --losing EXPR --heaps A..B
help-check-subjects = The game, unless the file has a `game` column; then files, or a folder of them
help-check-losing = A condition in n (or a, b) that should hold for exactly the lost positions
help-check-heaps = The heaps on which to check the condition [default: 0..30]
help-check-holds = { help-prove-holds }
help-check-last = In a rule that reads `last`: the previous take for which to check the condition
help-check-mover = { help-table-mover }
help-check-columns = What the columns are, from the left; `-` leaves one out
help-check-win = A mark that means that the player to move wins
help-check-loss = A mark that means that the player to move loses
help-check-decimal-mark = The decimal mark, where `1.000` could be 1 or 1000
help-check-first = The heap at which a bare sequence begins [default: 0]
help-check-for = For a table of the kind `general` or `summary`: the condition with which it was made
help-check-lang = { help-count-lang }
help-check-format = With `json`, a list that has an object for each file
help-check-output = Also save the results as this workbook, with the cells that most pupils got wrong
help-check-force = Overwrite that file even if nimpress has not written it, or it is read-only
help-check-examples =
    Examples:
      nimpress check kayles pupil.xlsx
      nimpress check export.csv
      nimpress check take:3 class-7b/ --lang de
      nimpress check take:3 table.txt --loss N
      nimpress check sub:1,4 --losing 'n % 5 == 0 or n % 5 == 2' --heaps 0..500

## `nimpress new`.

help-new = Write a source or a whole column to start from; never overwrites
help-new-file = The file to write, or the folder of a column
help-new-from = Copy a bundled report, or one of page.html, page.tex and style.css; `column` writes a column
help-new-lang = The language of the source [default: that of its column, or else en]
help-new-today = The day from which a column's dates are counted [default: today]
help-new-examples =
    Examples:
      nimpress new may.md --lang de
      nimpress new sheet.md --from handout
      nimpress new problems --from column
      nimpress new mine.css --from style.css

## `nimpress serve`.

help-serve = Show documents in the browser, and rebuild them whenever a source is saved
help-serve-inputs = { help-build-inputs }
help-serve-lang = { help-build-lang }
help-serve-set = { help-build-set }
help-serve-format = { help-build-format }
help-serve-edition = { help-build-edition }
help-serve-today = { help-build-today }
help-serve-drafts = { help-build-drafts }
help-serve-book = { help-build-book }
help-serve-name = { help-build-name }
help-serve-force = { help-build-force }
help-serve-prune = { help-build-prune }
help-serve-csv-dialect = { help-build-csv-dialect }
help-serve-translate = { help-build-translate }
help-serve-css = { help-build-css }
help-serve-html-layout = { help-build-html-layout }
help-serve-tex-layout = { help-build-tex-layout }
help-serve-body-only = { help-build-body-only }
help-serve-pdf-engine = { help-build-pdf-engine }
help-serve-timeout = { help-build-timeout }
help-serve-out = Keep the output in this folder [default: a temporary one]
help-serve-port = The port on 127.0.0.1; 0 picks a free one
help-serve-examples =
    Examples:
      nimpress serve may.md
      nimpress serve may.md --edition problem --port 8080
      nimpress serve problems --today 2027-06-01

## `nimpress studio`.

help-studio = Describe a game, see its solution and print a class set, all in your browser
help-studio-folder = Where sources are saved
help-studio-port = The port on 127.0.0.1; 0 picks a free one [default: 4748, or a free one if that is taken]
help-studio-no-open = Do not open the browser
help-studio-lang = The language of messages on the terminal; the page has its own switch
help-studio-examples =
    Examples:
      nimpress studio
      nimpress studio problems --port 8080 --no-open

## `nimpress list`.

help-list = List the games, table kinds and bundled reports, each with an example
help-list-examples =
    Example:
      nimpress list

## `nimpress completions`.

help-completions = Print a script that completes commands and flags in a shell
help-completions-shell = The shell
help-completions-examples =
    Example:
      nimpress completions bash > ~/.local/share/bash-completion/completions/nimpress

## `nimpress help`.

help-help = Print this message or the help of the given subcommand(s)
help-help-command = Print help for the subcommand(s)
