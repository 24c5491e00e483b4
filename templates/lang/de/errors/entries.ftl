### Bags, rows and circles.

## Their notation

error-expected-pick = Hier wird ein Name, eine Zahl oder `_` für das erwartet, was der Zug auswählt
fix-entry-move-form = Ein Zug lautet `AUSWAHL -> ERGEBNIS`, danach nach Bedarf `for`, `gain`, `remove(…)` und `if`, etwa `x, y -> x+y if x < y`
error-expected-bound-name = Hier werden ein Name und ein Doppelpunkt erwartet
error-bag-has-no-places = `{ $name }` setzt Plätze voraus, und `bag:` hat keine
error-empty-cell-outside-row = Leere Felder gibt es nur in einer Reihe oder einem Kreis
fix-use-row = Schreibe das Spiel als `row:` oder `circle:`
error-place-outside-move = `i` ist der Platz eines Zuges und hat hier keine Bedeutung
fix-use-any = Gehe die Plätze durch, etwa mit `any(j: at(j) == 1)`
error-remove-outside-bag = `remove` gibt es nur bei `bag:`
fix-pick-neighbours = Wähle die Nachbarn mit aus, etwa `x, y, z -> ()`
error-unreadable-start = `{ $text }` lässt sich nicht als Anfang lesen
fix-start-forms = Liste ganze Zahlen ab 0 auf, ohne Trennzeichen in den Zahlen. `1..20`, `1, 3, 5, ..., 99`, `10 of 1` und `n of _` stehen für mehrere

## Questions about them

error-needs-heaps = Das gibt es für `bag:`, `row:` und `circle:` nicht
fix-use-what-knows-entries = Für ein solches Spiel gibt es Lösungen, Beweise, Arbeitsblätter, eine Tabelle der kleinen Anfänge und das Bild einer Stellung oder eines Zuges
error-entries-from-first-move = Eine Aufgabe mit `bag:`, `row:` oder `circle:` beginnt mit dem ersten Zug des ersten Spielers
fix-solve-knows-mover = Lass `mover` und `holds` weg; `solve` antwortet auch für den zweiten Spieler am Zug
error-entries-go-round = Das Spiel kann sich ab { $position } endlos im Kreis drehen und hat dann keine Punktzahl
error-invariant-does-not-win = die Invariante gilt bei { $position }, aber wer sie von dort an einhält, gewinnt damit nicht
error-invariant-needs-one-start = In diesem Spiel lässt sich eine Invariante nur für einen Anfang ohne Buchstaben prüfen
error-story-does-not-suit = Die Einkleidung `{ $story }` passt nicht zu `{ $game }` mit diesem Anfang
part-story-needs-entries = ein Spiel, das als `bag:`, `row:` oder `circle:` geschrieben ist
error-no-move-between-entries = Kein erster Zug führt von { $from } zu { $to }
fix-see-moves-with-solve = Gib alle Einträge nach einem Zug in ihrer Reihenfolge an
error-table-needs-letter = Dieser Anfang hat keine Form, deren kleinere Fälle eine Tabelle auflisten könnte
fix-start-with-letter = Gib den Anfang mit einem Buchstaben an, etwa `1..n` oder `n of 1`
error-value-unsettled = Für { $letter } = { $value } ist das Spiel zu groß, um es durchzurechnen, und keine Begründung entscheidet es
warning-start-unsettled = der Anfang { $start } ist zu groß zum Durchrechnen, und eine Begründung wurde nicht gefunden; die Seite nennt keinen Sieger und lässt Platz für einen Beweis
error-move-only-adds-zero = Ein Zug kann immer wieder { $picks } durch { $result } ersetzen; das Spiel hat deshalb unendlich viele Stellungen
fix-forbid-zero = Eine 0 ist ein Eintrag wie jeder andere. Verbiete sie, etwa mit `x -> t, x-t if t < x`
