## What a format cannot hold.

error-cannot-write-csv = Die CSV-Datei lässt sich nicht schreiben: { $reason }
warning-spreadsheet-rounds = Eine Tabellenkalkulation würde Zahlen wie `{ $number }` in der Spalte `{ $column }` runden; verwenden Sie dafür --format xlsx oder --csv-dialect excel-de
error-latex-character = LaTeX kann das Zeichen `{ $character }` (U+{ $code }) nicht setzen
fix-replace-or-no-tex = Ersetzen Sie es oder lassen Sie `tex` bei --format weg
error-latex-image = LaTeX kann das Bild `{ $path }` nicht einbinden
fix-png-or-no-tex = Speichern Sie es als PNG oder JPEG oder lassen Sie `tex` bei --format weg
error-latex-element = LaTeX kann das Element `{ $element }` nicht darstellen
fix-image-or-no-tex = Verwenden Sie stattdessen ein Bild oder lassen Sie `tex` bei --format weg
warning-tex-left-out = `{ $name }.tex` entfällt: { $reason }
part-format-is-kept = Die Seite hat das Format { $format } und behält es, solange Sie nicht --prune ergänzen
error-layout-without-body = Das Layout `{ $layout }` gibt `body` nirgends aus
fix-copy-layout = Gehen Sie von einer Kopie des mitgelieferten Layouts aus: `nimpress new FILE --from page.html` oder `--from page.tex`
error-word-figure = Eine Abbildung lässt sich für Word nicht zeichnen
fix-no-docx = Lassen Sie `docx` bei --format weg
error-cannot-write-workbook = Die Arbeitsmappe lässt sich nicht schreiben: { $reason }
error-workbook-temporary-file = Die Zwischendatei der Arbeitsmappe lässt sich in `{ $folder }` nicht schreiben
fix-free-temporary-folder = Geben Sie dort Speicherplatz frei oder setzen Sie `TMPDIR` auf einen anderen Ordner
fix-use-csv = Verwenden Sie --format csv
fix-use-csv-without-limit = Verwenden Sie --format csv; dort gibt es diese Grenze nicht
