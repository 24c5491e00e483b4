## Tags, values and limits.

error-template-too-much-text = the template makes more text than the limit of { $limit } bytes
error-template-too-many-steps = the template runs past the limit of { $limit } steps
error-template-too-slow = the template runs past the limit of { $limit } seconds
fix-shorten-loops = shorten its loops, or split the document
error-undefined-value = `{ $name }` has no value here
fix-check-value = check its spelling, that it is set before this line, and that a list is long enough
error-step-of-zero = `step_by` is 0
fix-other-step = leave it out, or use another number
fix-flatter-data = use flatter data
fix-at-most-19-digits = numbers have at most 19 digits
error-unclosed-tag = `{ $opening }` is never closed
fix-close-tag = close it with `{ $closing }`; for the signs themselves, put them between `{ $open } raw { $close }` and `{ $open } endraw { $close }`
fix-close-blocks = close each `if` with `endif` and each `for` with `endfor`; name each argument, as in `ref(id="a")`
fix-check-values = check the values used here; `~` joins text, and `+` adds numbers
error-ambiguous-negated-power = `-{ $base } ** { $exponent }` can be read in two ways
fix-bracket-power = write `-({ $base } ** { $exponent })` or `(-{ $base }) ** { $exponent }`
error-invisible-space = an unusual, invisible space stands beside this
fix-retype-spaces = retype the spaces in this tag
error-empty-print-tag = there is nothing to print here
fix-name-value = name a value
error-incomplete-set = `set` needs a name and a value
error-nothing-before-less = nothing stands before `<`
fix-compare-two-values = compare two values
error-typographic-quote = a typographic quotation mark in a tag
fix-straight-quotes = use straight quotes: "…"
error-equals-outside-call = `=` gives an argument its value, but this is no call
fix-double-equals = compare with `==`
fix-define-variable = define it under `[params]` or with `set`; if it is text, write "{ $name }" in quotes

## What the bundled reports throw.

error-report-needs-numbers = `m`, `start` and `max_m` are one number each
fix-report-batch = for a batch, write --set 'm={"{"}2..5{"}"}'
error-report-even-start = `start` is { $start }, but only an odd number of stones gives the game a winner
fix-report-odd-start = use an odd start, as in --set start=21
error-report-small-max-m = `max_m` is too small to check the formulas
fix-report-larger-max-m = use 7 or more
error-report-max-heap = `max_heap` is one number from 1 up
fix-report-max-heap-example = for example --set max_heap=50
