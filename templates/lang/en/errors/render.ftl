## What a format cannot hold.

error-cannot-write-csv = cannot write CSV: { $reason }
warning-spreadsheet-rounds = a spreadsheet would round numbers such as `{ $number }` in the column `{ $column }`; for one, use --format xlsx or --csv-dialect excel
error-latex-character = LaTeX cannot set the character `{ $character }` (U+{ $code })
fix-replace-or-no-tex = replace it, or leave `tex` out of --format
error-latex-image = LaTeX cannot include the image `{ $path }`
fix-png-or-no-tex = save it as PNG or JPEG, or leave `tex` out of --format
error-latex-element = LaTeX cannot show the element `{ $element }`
fix-image-or-no-tex = use an image in its place, or leave `tex` out of --format
warning-tex-left-out = `{ $name }.tex` is left out: { $reason }
part-format-is-kept = the page has the format { $format }, and keeps it unless you add --prune
error-layout-without-body = the layout `{ $layout }` never prints `body`
fix-copy-layout = start from a copy of the bundled layout: `nimpress new FILE --from page.html` or `--from page.tex`
error-word-figure = a figure cannot be drawn for Word
fix-no-docx = leave `docx` out of --format
error-cannot-write-workbook = cannot write the workbook: { $reason }
error-workbook-temporary-file = cannot write the workbook's temporary file in `{ $folder }`
fix-free-temporary-folder = free some disk space there, or set `TMPDIR` to another folder
fix-use-csv = use --format csv
fix-use-csv-without-limit = use --format csv, which has no such limit
