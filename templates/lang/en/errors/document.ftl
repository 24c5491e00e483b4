## Front matter and parameters.

error-key-hides-no-page = `{ $key }` keeps no page back in nimpress
fix-remove-draft-key = write `draft: true` instead, and a folder's build leaves the source out
error-key-hides-no-solution = `{ $key }` keeps no solution back in nimpress
fix-write-edition-key = write `solution_date: 2027-06-01` or `edition: problem` in its place, and begin the solution with `## Solution {"{"}.solution{"}"}`
error-key-not-printed = `{ $key }` would not be printed
fix-move-words-into-text = move its words into the text
error-yaml-comment = YAML takes all from this `#` on for a comment
fix-quote-value = put the value in quotes
error-unclosed-front-matter = the front matter is never closed
fix-close-front-matter = end it with a line of `{ $fence }`
warning-ignored-key = `{ $key }` has no meaning in nimpress, and is ignored
error-invalid-front-matter = the front matter is not valid: { $reason }
fix-write-toml = write `key = "text"` with straight quotes, one key on each line, and a date as `2027-05-01`
error-invalid-yaml = the front matter is not valid YAML
fix-write-yaml = write `key: value` with one key on each line, and put a value that has a colon or a brace in quotes
error-params-is-section = `params` is a section
error-key-below-params = `{ $key }` stands below `[params]`, where it has no effect
fix-move-above-params = move it above `[params]`
error-parameter-name = `{ $name }` cannot be the name of a parameter
fix-parameter-name-letters = use the letters a to z, digits and `_`
error-setting-without-value = `--set { $setting }` has no value
fix-write-setting = write `--set KEY=VALUE`, as in `--set m=5`
fix-split-batch = build the batch in several parts
fix-default-is = its default is { $default }
error-key-needs = `{ $key }` needs { $wanted }
error-argument-needs = `{ $name }` needs { $wanted }, not { $value }
error-parameter-needs = the parameter `{ $name }` needs { $wanted }, not `{ $value }`

## What a key, an argument or a parameter needs: the `$wanted` of the three messages above.

part-needs-text = text in quotes
part-needs-truth-value = true or false
part-needs-two-names = two different names
part-needs-integer = a whole number
part-needs-natural-number = a whole number from 0 up
part-needs-natural-numbers = whole numbers from 0 up
part-needs-integers = whole numbers such as 3,4,5
part-needs-decimal = a number such as 0.5
part-needs-range = a range in quotes
part-needs-table = a table, which only the source can give
part-needs-list = a list

## Functions.

error-value-is-no-game = { $value } is no game
fix-quote-notation = put the notation in quotes, as in `"0.77"`
error-missing-argument = `{ $function }` needs the argument `{ $argument }`
fix-add-argument = add `{ $argument }=…` to the call
error-rows-not-lists = `rows` needs a list of lists
error-caption-without-number = a figure without a number has no caption
fix-remove-one-of-two = remove one of the two
error-no-move-to-draw = { $position } has no winning move to draw
fix-name-move-to-draw = name a move with `to=[…]`, or use the kind `position`
error-no-such-move = no move leads from { $from } to { $to }
fix-correct-move = correct `to`
fix-call-workspace-again = call `workspace` again for the next page
fix-ask-for-fewer = ask for fewer
error-unexpected-value = expected { $expected }, but the value is { $value }
error-condition-fails = this condition does not hold
fix-correct-expectation = correct the expectation, and the text that relies on it
error-claim-only-checked = the claim holds up to { $last }, but is not proved for all starts
fix-claim-checked-heaps = claim only what was checked, with `heaps="0..{ $last }"`
error-claim-unproved-for-family = the claim is not proved for every { $letter }
fix-claim-of-sweep = claim it of a sweep, as in `game="take:{"{"}2..40{"}"}"`
error-meaningless-for-family = `{ $argument }` has no meaning for a family
fix-leave-out-or-name-game = leave it out, or name one game
warning-same-exercises =
    { $different ->
        [1] all { $count } sheets are the same, because the game has few small positions
       *[other] only { $different } of the { $count } sheets differ, because the game has few small positions
    }
error-function-needs-one-game = `{ $function }` needs one game, not a sweep
fix-call-in-loop = call it in a `for` loop
error-no-value-to-print = this has no value to print
fix-test-for-none = test it first with `is none`
error-several-fields = this has several fields
fix-print-one-field = print one of them: { $fields }
fix-export-large-tables = export large tables with `nimpress table`
error-no-winning-move = { $position } has no winning move
fix-use-answer = use `answer`, which says so
error-hint-level = there is no hint of level { $level }
fix-use-hint-level = use `level=1` or `level=2`
error-no-copies = a class set needs at least one sheet
fix-set-copies = set `copies` to 1 or more
fix-make-several-sets = make several sets, each with its own `seed`
warning-long-sheet = a sheet may need more than two pages; shorten its text or leave a task out, and look at the print
warning-no-short-argument = no short argument was found for the start { $start }, so the page says that a computer has found the answer
warning-no-short-argument-but-nearby = no short argument was found for the start { $start }, so the page says that a computer has found the answer; the start { $other_start } has one

## References and editions.

error-invalid-id = `{ $id }` cannot be an id
fix-id-letters = use at most { $limit } letters, digits, `-` and `_`
error-duplicate-id = the id `{ $id }` is used twice
fix-give-own-id = give each table, figure and heading an id of its own
error-reference-into-solution = this refers to `{ $id }`, which the problem edition leaves out
fix-move-reference = move the reference into the solution
error-reference-to-heading = `{ $id }` is a heading, which has no number
fix-link-to-heading = link to it with `[text](#{ $id })`
error-function-leaks = the problem edition would show what `{ $function }` gives
error-unhidden-solution = this looks like the start of a solution, but hides nothing
fix-hide-or-make-public = put it below a heading `## Solution {"{"}.solution{"}"}`; if pupils are meant to see it, write `<!-- public -->` on the line above, or end its heading with `{"{"}.public{"}"}`
error-nothing-hidden = nothing was hidden from the problem edition, so it may show the solution
fix-begin-solution = begin the solution with `## Solution {"{"}.solution{"}"}`
fix-begin-solution-or-end-source = begin the solution with `## Solution {"{"}.solution{"}"}`; if it is not written yet, end the source with that line
error-code-swallows-solution = this block of code runs on over the solution's heading, so that hides nothing
error-dashes-end-solution = the dashes below this line make it a heading, which ends the solution
fix-empty-line-above-dashes = put an empty line above the dashes; begin what follows the solution with `## `
fix-close-code-block = close the block with a line like its first; if it shows an example, write `<!-- public -->` on the line above
error-misplaced-solution-class = `{"{"}.solution{"}"}` does not end a heading here, so it hides nothing
fix-write-solution-heading = write `## Solution {"{"}.solution{"}"}` after an empty line, without indent, and with a space after `##`

## Markdown.

error-invalid-space-length = this is no length of a space
fix-write-vspace = write `\vspace{"{"}3cm{"}"}`, in cm, mm, pt or em
fix-latex-environment-in-text = put a formula between `$$`, and write lists and tables in Markdown
fix-latex-command-in-text = use Markdown, as in `**bold**`, or put it in a formula; write `\\` for the backslash itself
error-unknown-label = no numbered equation has the label `{ $label }`
fix-give-label = give one that `\label`; for a table or a figure, use `ref(id=…)`
error-remote-image = an image must be a local file, so that the page needs no network
fix-save-image-beside-source = save it beside the source, and give its file name
fix-use-smaller-images = use smaller images
error-not-an-image = `{ $path }` is no image that a page can show
fix-save-as-png-or-jpeg = save it as PNG or JPEG
error-image-cut-short = the image `{ $path }` is cut short
fix-save-image-again = save it again
error-img-tag = an `<img>` would be missing from the page
fix-write-markdown-image = write `![description](file.png)`
error-invalid-image-width = this is no width of an image
fix-write-image-width = write `{"{"}width=30%{"}"}` or `{"{"}width=5cm{"}"}`
error-image-attribute = `{ $attribute }` has no effect on an image
fix-give-only-size = give only a size, as in `{"{"}width=30%{"}"}` or `{"{"}height=4cm{"}"}`
error-cannot-turn-photo = this photo cannot be turned upright ({ $reason })
error-footnote-without-text = this footnote has no text
fix-add-footnote-text = add a line such as `[^1]: The text.`
error-duplicate-footnote = this footnote is defined twice
fix-rename-footnote = give one of them another name
error-unused-footnote = nothing refers to this footnote, so it would not be printed
fix-refer-to-footnote = write `[^{ $name }]` in the text, or remove the footnote
error-link-definition = this line would be taken for the address of a link, and not printed
fix-escape-square-bracket = put `\` before its `[`
error-script-link = a link cannot run a script
fix-link-to-page = link to a page, a file or a `#section`
error-link-in-link = a reference or a footnote is a link itself
fix-move-out-of-link = move it out of this link
fix-nest-less-deeply = nest them less deeply
error-heading-attribute = `{ $attribute }` in these braces is no id and no class
fix-write-id-or-class = write `{"{"}#id{"}"}`, `{"{"}.hint{"}"}`, `{"{"}.solution{"}"}` or `{"{"}.public{"}"}`; to print braces, end the line with `{"{"}{"}"}`
warning-html-tags-dropped = LaTeX, PDF and Word keep only the words of HTML tags; write `\<` if you meant the sign itself
error-row-longer-than-header = this row has more than the header's { $cells } cells
fix-escape-bar = write `\|` for a bar inside a cell
error-unclosed-comment = this comment is never closed
fix-close-comment = end it with `-->`
error-formula-or-part = this may be a formula, or the mark of a part
fix-write-formula-or-part = write `${ $text }$` or `({ $text })`
error-unclosed-formula = this formula is never closed
fix-close-formula = close it with `$$`; write `\$` for the sign itself
error-space-inside-dollar = with a space just inside a `$`, this may be a formula or text
fix-write-formula-or-dollar = write `${ $formula }$` for a formula, or `\$` for the sign itself
error-report-has-no-files = a bundled report has no files beside it
fix-copy-report = copy it with `nimpress new FILE --from REPORT`
error-filtered-piece = a filter cannot change a table, a figure, a proof or a reference
fix-remove-filter = remove the filter
error-misplaced-reference = a reference cannot stand here
fix-ref-in-running-text = use `ref` in running text
error-misplaced-block = a table, a figure or a proof cannot stand here
fix-own-line-for-block = put it on a line of its own, without indent, and outside headings, links, emphasis and footnotes

## The marks of other systems.

error-foreign-mark = `{ $mark }` is a mark of another system, which sets and hides nothing here
fix-or-escape-signs = { $remedy }; to print the signs themselves, put `\` before each
fix-foreign-box = write `> [!TIP]` for a box, and `## Solution {"{"}.solution{"}"}` for a solution
fix-foreign-code-block = name only the language of the code; begin a solution with `## Solution {"{"}.solution{"}"}`
fix-foreign-comment = write a comment as `<# … #>`
error-hugo-shortcode = this is a shortcode of Hugo, which sets nothing here
fix-space-after-hash = put a space after the `#` of a heading
fix-foreign-quotes = write straight quotation marks, which are set as the language has them
error-tabs-make-no-table = these lines would run together, since tabs make no table
fix-foreign-attributes = only a heading takes `{"{"}#id{"}"}` or `{"{"}.solution{"}"}`; in a formula use `\label`, and for a style `**bold**` or `<u>…</u>`
fix-foreign-reference = write `\eqref{"{"}id{"}"}` for a formula, `{"{"}{"{"} ref(id="id") {"}"}{"}"}` for a table or a figure, and `[text](#id)` for a heading
fix-foreign-formula = write a formula as `$…$` or `$$…$$`
fix-foreign-table = write a table with `|` between its cells, and `|---|---|` below its header
fix-foreign-caption = write the caption as a paragraph, or make a numbered table with `custom_table`
fix-foreign-footnote = write `[^1]` here, and `[^1]: The text.` on a line of its own
fix-foreign-emphasis = write `**bold**`, `~~struck~~` or `<u>underlined</u>`
fix-foreign-numbering = number the items yourself, as `1.` or `a)`
fix-foreign-contents = write `contents = true` in the front matter
fix-write-in-markdown = write it in Markdown, such as `![description](file.png)` for an image
fix-foreign-link = write a link as `[text](address)`
warning-no-game-to-play = the page has no game to play, since even a small start has too many positions
