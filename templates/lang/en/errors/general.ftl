## What stands around a message.

part-label-error = error
part-label-help = help
warning-labelled = warning: { $warning }
notice-labelled = note: { $note }
notice-remedy-for-file = help: { $file }: { $remedy }
part-in-context = { $context }: { $message }
part-in-file = { $file }: { $message }
part-in-file-at-line = { $file }:{ $line }: { $message }
part-verbatim = { $text }
part-quoted = `{ $text }`
part-both = { $first }; { $second }
part-at-line = line { $line }: { $message }
part-line = line { $line }
part-finding-at-line = Line { $line }: { $finding }
part-from-sheet = { $finding } (sheet `{ $sheet }`)
part-sheet = sheet `{ $sheet }`
part-in-sheet = sheet `{ $sheet }`: { $message }
part-for-value = for { $letter } = { $value }
part-family-member = `{ $family }` for { $letter } = { $value }

## Remedies that many messages share.

fix-write = write `{ $example }`
fix-for-example = for example `{ $example }`
fix-did-you-mean = did you mean `{ $guess }`?
fix-choose-from = choose from: { $names }
fix-use-one-of = use one of: { $names }

## Unknown names. The code names the `$kind`.

error-unknown-name =
    { $kind ->
        [argument] unknown argument `{ $name }`
        [column] unknown column `{ $name }`
        [conjunction] unknown conjunction `{ $name }`
        [csv-dialect] unknown CSV dialect `{ $name }`
        [edition] unknown edition `{ $name }`
        [field] unknown field `{ $name }`
        [figure-kind] unknown figure kind `{ $name }`
        [filter] unknown filter `{ $name }`
        [format] unknown format `{ $name }`
        [pdf-engine] unknown PDF engine `{ $name }`
        [column-key] unknown key `{ $name }` for a column
        [front-matter-key] unknown front-matter key `{ $name }`
        [function] unknown function `{ $name }`
        [game] unknown game `{ $name }`
        [id] unknown id `{ $name }`
        [item] unknown item `{ $name }`
        [language] unknown language `{ $name }`
        [lemma] unknown lemma `{ $name }`
        [level] unknown level `{ $name }`
        [mover] unknown mover `{ $name }`
        [name] unknown name `{ $name }`
        [outcome] unknown outcome `{ $name }`
        [parameter] unknown parameter `{ $name }`
        [question] unknown question `{ $name }`
        [parity] unknown parity `{ $name }`
        [report] unknown report `{ $name }`
        [section-class] unknown section class `{ $name }`
        [set] unknown set `{ $name }`
        [story] unknown story `{ $name }`
        [table-kind] unknown table kind `{ $name }`
        [table-or-figure] unknown table or figure `{ $name }`
        [tag] unknown tag `{ $name }`
        [task] unknown task `{ $name }`
        [test] unknown test `{ $name }`
        [variable] unknown variable `{ $name }`
        [kind-of-argument] unknown kind of argument `{ $name }`
       *[other] unknown { $kind } `{ $name }`
    }
fix-nothing-to-choose =
    { $kind ->
        [table-or-figure] there is no table or figure to choose here
       *[other] there is no { $kind } to choose here
    }

## Files. The code names the `$action`.

error-file-operation =
    { $action ->
        [create-the-folder] cannot create the folder `{ $path }`: { $reason }
        [lock] cannot lock `{ $path }`: { $reason }
        [look-at] cannot look at `{ $path }`: { $reason }
        [read] cannot read `{ $path }`: { $reason }
        [remove] cannot remove `{ $path }`: { $reason }
        [run] cannot run `{ $path }`: { $reason }
        [write] cannot write `{ $path }`: { $reason }
        [write-to] cannot write to `{ $path }`: { $reason }
       *[other] cannot { $action } `{ $path }`: { $reason }
    }
error-cannot-write-output = cannot write the output: { $reason }
fix-check-path = check the spelling of the path, and that its folder exists
fix-free-disk-space = free some disk space and try again
fix-file-in-place-of-folder = a file stands where a folder is needed; choose another path
fix-name-a-file = this is a folder; name a file
fix-check-permissions = check the permissions and that no other program holds the file, or choose another path
fix-check-disk-room = check that the disk has room
error-file-too-large = `{ $path }` is larger than the limit of { $limit } bytes
fix-split-file = split the file, or make it smaller
fix-add-file-to-source = add the file to the source
error-not-a-text-file = this is not a text file, or its encoding is damaged or unmarked
fix-save-as-utf8 = save it as plain text in UTF-8
error-control-character = the text holds the control character U+{ $code }
fix-delete-character = delete it

## Limits. The code names the `$things`.

error-too-many =
    { $things ->
        [bytes-in-the-cells-of-a-workbook] { $count } bytes in the cells of a workbook are past the limit of { $limit }
        [bytes-of-images] { $count } bytes of images are past the limit of { $limit }
        [cells-in-a-line] { $count } cells in a line are past the limit of { $limit }
        [cells-to-fill-in] { $count } cells to fill in are past the limit of { $limit }
        [characters-in-a-formula] { $count } characters in a formula are past the limit of { $limit }
        [characters-in-a-game] { $count } characters in a game are past the limit of { $limit }
        [characters-in-a-sweep] { $count } characters in a sweep are past the limit of { $limit }
        [characters-in-an-expression] { $count } characters in an expression are past the limit of { $limit }
        [characters-in-one-cell] { $count } characters in one cell are past the limit of { $limit }
        [choices-in-a-clause] { $count } choices in a clause are past the limit of { $limit }
        [documents-in-one-build] { $count } documents in one build are past the limit of { $limit }
        [entries] { $count } entries are past the limit of { $limit }
        [or-more-moves-from-one-position] { $count } or more moves from one position are past the limit of { $limit }
        [entries-in-a-move] { $count } entries in one move are past the limit of { $limit }
        [names-among-picks] { $count } names among the picks of a move are past the limit of { $limit }
        [exercises] { $count } exercises are past the limit of { $limit }
        [fields-along-a-drawn-grid] { $count } fields along a drawn grid are past the limit of { $limit }
        [games-in-a-sweep] { $count } games in a sweep are past the limit of { $limit }
        [heaps] { $count } heaps are past the limit of { $limit }
        [heaps-in-a-result] { $count } heaps in a result are past the limit of { $limit }
        [heaps-in-a-walkthrough] { $count } heaps in a walkthrough are past the limit of { $limit }
        [heaps-on-a-number-line] { $count } heaps on a number line are past the limit of { $limit }
        [items-in-a-drawing] { $count } items in a drawing are past the limit of { $limit }
        [lines-to-write-on] { $count } lines to write on are past the limit of { $limit }
        [members] { $count } members are past the limit of { $limit }
        [nested-braces] { $count } nested braces are past the limit of { $limit }
        [nested-groups-in-a-formula] { $count } nested groups in a formula are past the limit of { $limit }
        [nested-lists] { $count } nested lists are past the limit of { $limit }
        [nested-quotes-lists-or-emphases] { $count } nested quotes, lists or emphases are past the limit of { $limit }
        [numbers-in-a-tuple] { $count } numbers in a tuple are past the limit of { $limit }
        [octal-digits] { $count } octal digits are past the limit of { $limit }
        [pieces-of-markdown] { $count } pieces of Markdown are past the limit of { $limit }
        [bytes-in-the-pixels-of-a-photo] { $count } bytes in the pixels of a photo are past the limit of { $limit }
        [or-more-cells] { $count } or more cells are past the limit of { $limit }
        [or-more-characters-from-macros] { $count } or more characters from macros are past the limit of { $limit }
        [or-more-moves-to-play-in-a-page] { $count } or more moves to play in a page are past the limit of { $limit }
        [or-more-positions-to-play-in-a-page] { $count } or more positions to play in a page are past the limit of { $limit }
        [or-more-rows] { $count } or more rows are past the limit of { $limit }
        [or-more-uses-of-macros-in-a-formula] { $count } or more uses of macros in a formula are past the limit of { $limit }
        [or-more-winning-moves] { $count } or more winning moves are past the limit of { $limit }
        [rows] { $count } rows are past the limit of { $limit }
        [rows-in-a-document] { $count } rows in a document are past the limit of { $limit }
        [rows-in-one-document] { $count } rows in one document are past the limit of { $limit }
        [rows-in-one-worksheet] { $count } rows in one worksheet are past the limit of { $limit }
        [rows-of-a-block] { $count } rows of a block are past the limit of { $limit }
        [rows-to-lay-out] { $count } rows to lay out are past the limit of { $limit }
        [sheets-in-one-class-set] { $count } sheets in one class set are past the limit of { $limit }
        [small-cases] { $count } small cases are past the limit of { $limit }
        [sources-in-one-build] { $count } sources in one build are past the limit of { $limit }
        [squares-along-a-drawn-board] { $count } squares along a drawn board are past the limit of { $limit }
        [tags-and-values] { $count } tags and values are past the limit of { $limit }
       *[other] { $count } { $things } are past the limit of { $limit }
    }
fix-split-source = split the source
error-too-much-work = this needs more work than the limit of { $limit } steps
fix-raise-max-steps = use smaller heaps, or raise the limit with --max-steps
error-heap-past-limit = heap { $heap } is past the limit of { $limit } computed heaps
fix-raise-max-heap = use a smaller heap, or raise the limit with --max-heap
