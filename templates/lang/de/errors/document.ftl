## Front matter and parameters.

error-key-hides-no-page = `{ $key }` hält in nimpress keine Seite zurück
fix-remove-draft-key = Schreiben Sie stattdessen `draft: true`; dann wird der Quelltext im Ordner übergangen
error-key-hides-no-solution = `{ $key }` hält in nimpress keine Lösung zurück
fix-write-edition-key = Schreiben Sie stattdessen `solution_date: 2027-06-01` oder `edition: problem` und beginnen Sie die Lösung mit `## Lösung {"{"}.solution{"}"}`
error-key-not-printed = `{ $key }` würde nicht gedruckt
fix-move-words-into-text = Verschieben Sie den Inhalt in den Text
error-yaml-comment = YAML hält alles ab diesem `#` für einen Kommentar
fix-quote-value = Setzen Sie den Wert in Anführungszeichen
error-unclosed-front-matter = Der Kopf des Quelltexts wird nicht geschlossen
fix-close-front-matter = Beenden Sie ihn mit einer Zeile aus `{ $fence }`
warning-ignored-key = `{ $key }` hat in nimpress keine Bedeutung und wird übergangen
error-invalid-front-matter = Der Kopf des Quelltexts ist fehlerhaft: { $reason }
fix-write-toml = Schreiben Sie `key = "text"` mit geraden Anführungszeichen, je Zeile einen Schlüssel, und ein Datum wie `2027-05-01`
error-invalid-yaml = Der Kopf des Quelltexts ist kein gültiges YAML
fix-write-yaml = Schreiben Sie `key: value`, je Zeile einen Schlüssel, und setzen Sie Werte mit Doppelpunkt oder geschweifter Klammer in Anführungszeichen
error-params-is-section = `params` ist ein Abschnitt
error-key-below-params = `{ $key }` steht unter `[params]` und hat dort keine Wirkung
fix-move-above-params = Setzen Sie die Zeile über `[params]`
error-parameter-name = `{ $name }` ist als Name eines Parameters nicht möglich
fix-parameter-name-letters = Verwenden Sie die Buchstaben a bis z, Ziffern und `_`
error-setting-without-value = Bei `--set { $setting }` fehlt der Wert
fix-write-setting = Schreiben Sie `--set KEY=VALUE`, wie in `--set m=5`
fix-split-batch = Erstellen Sie die Serie in mehreren Teilen
fix-default-is = Voreingestellt ist { $default }
error-key-needs = `{ $key }` braucht { $wanted }
error-argument-needs = `{ $name }` braucht { $wanted }, nicht { $value }
error-parameter-needs = Der Parameter `{ $name }` braucht { $wanted }, nicht `{ $value }`

## What a key, an argument or a parameter needs: the `$wanted` of the three messages above.

part-needs-text = Text in Anführungszeichen
part-needs-truth-value = true oder false
part-needs-two-names = zwei verschiedene Namen
part-needs-integer = eine ganze Zahl
part-needs-natural-number = eine ganze Zahl ab 0
part-needs-natural-numbers = ganze Zahlen ab 0
part-needs-integers = ganze Zahlen wie 3,4,5
part-needs-decimal = eine Zahl wie 0.5
part-needs-range = einen Bereich in Anführungszeichen
part-needs-table = eine Tabelle, die nur im Quelltext stehen kann
part-needs-list = eine Liste

## Functions.

error-value-is-no-game = { $value } ist kein Spiel
fix-quote-notation = Setzen Sie das Spiel in Anführungszeichen, wie in `"0.77"`
error-missing-argument = `{ $function }` braucht das Argument `{ $argument }`
fix-add-argument = Ergänzen Sie `{ $argument }=…` im Aufruf
error-rows-not-lists = `rows` braucht eine Liste von Listen
error-caption-without-number = Eine Abbildung ohne Nummer hat keine Beschriftung
fix-remove-one-of-two = Entfernen Sie eine der beiden Angaben
error-no-move-to-draw = { $position } hat keinen Gewinnzug, der sich zeichnen ließe
fix-name-move-to-draw = Geben Sie mit `to=[…]` einen Zug an oder verwenden Sie die Art `position`
error-no-such-move = Kein Zug führt von { $from } nach { $to }
fix-correct-move = Berichtigen Sie `to`
fix-call-workspace-again = Rufen Sie `workspace` für die nächste Seite noch einmal auf
fix-ask-for-fewer = Wählen Sie eine kleinere Anzahl
error-unexpected-value = Erwartet war { $expected }, der Wert ist aber { $value }
error-condition-fails = Diese Bedingung ist nicht erfüllt
fix-correct-expectation = Berichtigen Sie die Erwartung und den Text, der sich darauf stützt
error-claim-only-checked = Die Behauptung gilt bis { $last }, ist aber nicht für alle Anfangsstellungen bewiesen
fix-claim-checked-heaps = Behaupten Sie nur, was geprüft ist, mit `heaps="0..{ $last }"`
error-claim-unproved-for-family = Die Behauptung ist nicht für jedes { $letter } bewiesen
fix-claim-of-sweep = Behaupten Sie es für eine Spielreihe, wie in `game="take:{"{"}2..40{"}"}"`
error-meaningless-for-family = `{ $argument }` hat für eine Familie von Spielen keine Bedeutung
fix-leave-out-or-name-game = Lassen Sie es weg oder nennen Sie ein einzelnes Spiel
warning-same-exercises =
    { $different ->
        [1] Alle { $count } Blätter sind gleich, weil das Spiel nur wenige kleine Stellungen hat
       *[other] Nur { $different } der { $count } Blätter sind verschieden, weil das Spiel nur wenige kleine Stellungen hat
    }
error-function-needs-one-game = `{ $function }` braucht ein einzelnes Spiel, keine Spielreihe
fix-call-in-loop = Rufen Sie die Funktion in einer `for`-Schleife auf
error-no-value-to-print = Das hat keinen Wert, der sich ausgeben ließe
fix-test-for-none = Prüfen Sie es vorher mit `is none`
error-several-fields = Dieser Wert hat mehrere Felder
fix-print-one-field = Geben Sie eines davon aus: { $fields }
fix-export-large-tables = Exportieren Sie große Tabellen mit `nimpress table`
error-no-winning-move = { $position } hat keinen Gewinnzug
fix-use-answer = Verwenden Sie `answer`, das auch diesen Fall beschreibt
error-hint-level = Es gibt keinen Tipp der Stufe { $level }
fix-use-hint-level = Verwenden Sie `level=1` oder `level=2`
error-no-copies = Ein Klassensatz braucht mindestens ein Blatt
fix-set-copies = Setzen Sie `copies` auf 1 oder mehr
fix-make-several-sets = Erstellen Sie mehrere Sätze, jeden mit eigenem `seed`
warning-long-sheet = Ein Blatt braucht womöglich mehr als zwei Seiten; kürzen Sie den Text oder lassen Sie eine Aufgabe weg, und sehen Sie sich den Ausdruck an
warning-no-short-argument = für den Anfang { $start } wurde keine kurze Begründung gefunden; die Seite sagt deshalb, dass ein Computer die Antwort ermittelt hat
warning-no-short-argument-but-nearby = für den Anfang { $start } wurde keine kurze Begründung gefunden; die Seite sagt deshalb, dass ein Computer die Antwort ermittelt hat; für den Anfang { $other_start } gibt es eine

## References and editions.

error-invalid-id = `{ $id }` ist als Kennung nicht möglich
fix-id-letters = Verwenden Sie höchstens { $limit } Zeichen: Buchstaben, Ziffern, `-` und `_`
error-duplicate-id = Die Kennung `{ $id }` kommt zweimal vor
fix-give-own-id = Geben Sie jeder Tabelle, Abbildung und Überschrift eine eigene Kennung
error-reference-into-solution = Hier wird auf `{ $id }` verwiesen, das in der Aufgabenfassung fehlt
fix-move-reference = Verschieben Sie den Verweis in die Lösung
error-reference-to-heading = `{ $id }` ist eine Überschrift und hat keine Nummer
fix-link-to-heading = Verlinken Sie sie mit `[text](#{ $id })`
error-function-leaks = Die Aufgabenfassung würde zeigen, was `{ $function }` liefert
error-unhidden-solution = Hier scheint eine Lösung zu beginnen, die nicht verborgen wird
fix-hide-or-make-public = Setzen Sie die Stelle unter eine Überschrift `## Lösung {"{"}.solution{"}"}`; soll sie für alle sichtbar sein, so schreiben Sie `<!-- public -->` in die Zeile darüber oder `{"{"}.public{"}"}` ans Ende ihrer Überschrift
error-nothing-hidden = In der Aufgabenfassung wurde nichts verborgen; sie könnte also die Lösung zeigen
fix-begin-solution = Beginnen Sie die Lösung mit `## Lösung {"{"}.solution{"}"}`
fix-begin-solution-or-end-source = Beginnen Sie die Lösung mit `## Lösung {"{"}.solution{"}"}`; ist sie noch nicht geschrieben, so beenden Sie den Quelltext mit dieser Zeile
error-code-swallows-solution = Dieser Codeblock reicht über die Überschrift der Lösung hinweg, die deshalb nichts verbirgt
error-dashes-end-solution = Die Striche unter dieser Zeile machen sie zu einer Überschrift, mit der die Lösung endet
fix-empty-line-above-dashes = Lassen Sie über den Strichen eine Zeile frei; beginnen Sie, was auf die Lösung folgt, mit `## `
fix-close-code-block = Schließen Sie den Block mit einer Zeile wie seiner ersten; zeigt er ein Beispiel, so schreiben Sie `<!-- public -->` in die Zeile darüber
error-misplaced-solution-class = `{"{"}.solution{"}"}` steht hier nicht am Ende einer Überschrift und verbirgt deshalb nichts
fix-write-solution-heading = Schreiben Sie `## Lösung {"{"}.solution{"}"}` nach einer Leerzeile, ohne Einzug und mit einem Leerzeichen nach `##`

## Markdown.

error-invalid-space-length = Das ist keine Länge für einen Abstand
fix-write-vspace = Schreiben Sie `\vspace{"{"}3cm{"}"}`, in cm, mm, pt oder em
fix-latex-environment-in-text = Setzen Sie Formeln zwischen `$$` und schreiben Sie Listen und Tabellen in Markdown
fix-latex-command-in-text = Verwenden Sie Markdown, wie in `**fett**`, oder setzen Sie es in eine Formel; für den Backslash selbst schreiben Sie `\\`
error-unknown-label = Keine nummerierte Gleichung hat die Marke `{ $label }`
fix-give-label = Geben Sie einer Gleichung dieses `\label`; verwenden Sie für Tabellen und Abbildungen `ref(id=…)`
error-remote-image = Ein Bild muss eine Datei auf diesem Rechner sein, damit die Seite ohne Internet auskommt
fix-save-image-beside-source = Speichern Sie es neben dem Quelltext und geben Sie seinen Dateinamen an
fix-use-smaller-images = Verwenden Sie kleinere Bilder
error-not-an-image = `{ $path }` ist kein Bild, das eine Seite anzeigen kann
fix-save-as-png-or-jpeg = Speichern Sie es als PNG oder JPEG
error-image-cut-short = Das Bild `{ $path }` ist unvollständig
fix-save-image-again = Speichern Sie es noch einmal
error-img-tag = Ein `<img>` würde auf der Seite fehlen
fix-write-markdown-image = Schreiben Sie `![Beschreibung](datei.png)`
error-invalid-image-width = Das ist keine Breite für ein Bild
fix-write-image-width = Schreiben Sie `{"{"}width=30%{"}"}` oder `{"{"}width=5cm{"}"}`
error-image-attribute = `{ $attribute }` hat bei einem Bild keine Wirkung
fix-give-only-size = Geben Sie nur eine Größe an, etwa `{"{"}width=30%{"}"}` oder `{"{"}height=4cm{"}"}`
error-cannot-turn-photo = Dieses Foto lässt sich nicht aufrichten ({ $reason })
error-footnote-without-text = Diese Fußnote hat keinen Text
fix-add-footnote-text = Ergänzen Sie eine Zeile wie `[^1]: Der Text.`
error-duplicate-footnote = Diese Fußnote ist zweimal definiert
fix-rename-footnote = Geben Sie einer der beiden einen anderen Namen
error-unused-footnote = Auf diese Fußnote verweist nichts; sie würde also nicht gedruckt
fix-refer-to-footnote = Schreiben Sie `[^{ $name }]` in den Text oder entfernen Sie die Fußnote
error-link-definition = Diese Zeile würde als Adresse eines Links gelesen und nicht gedruckt
fix-escape-square-bracket = Setzen Sie ein `\` vor die Klammer `[`
error-script-link = Ein Link darf kein Skript ausführen
fix-link-to-page = Verlinken Sie eine Seite, eine Datei oder einen Abschnitt (`#section`)
error-link-in-link = Ein Verweis oder eine Fußnote ist selbst schon ein Link
fix-move-out-of-link = Setzen Sie den Verweis oder die Fußnote hinter diesen Link
fix-nest-less-deeply = Verschachteln Sie sie weniger tief
error-heading-attribute = `{ $attribute }` in diesen geschweiften Klammern ist weder Kennung noch Klasse
fix-write-id-or-class = Schreiben Sie `{"{"}#id{"}"}`, `{"{"}.hint{"}"}`, `{"{"}.solution{"}"}` oder `{"{"}.public{"}"}`; sollen die Klammern gedruckt werden, beenden Sie die Zeile mit `{"{"}{"}"}`
warning-html-tags-dropped = In LaTeX, PDF und Word bleibt von HTML-Tags nur der Text; schreiben Sie `\<`, wenn Sie das Zeichen selbst meinen
error-row-longer-than-header = Diese Zeile hat mehr Zellen als die Kopfzeile ({ $cells })
fix-escape-bar = Schreiben Sie `\|` für einen senkrechten Strich in einer Zelle
error-unclosed-comment = Dieser Kommentar wird nicht geschlossen
fix-close-comment = Beenden Sie ihn mit `-->`
error-formula-or-part = Das kann eine Formel oder die Nummer einer Teilaufgabe sein
fix-write-formula-or-part = Schreiben Sie `${ $text }$` oder `({ $text })`
error-unclosed-formula = Diese Formel wird nicht geschlossen
fix-close-formula = Schließen Sie sie mit `$$`; für das Zeichen selbst schreiben Sie `\$`
error-space-inside-dollar = Mit einem Leerzeichen innen am `$` kann das eine Formel oder Text sein
fix-write-formula-or-dollar = Schreiben Sie `${ $formula }$` für eine Formel oder `\$` für das Zeichen selbst
error-report-has-no-files = Neben einer mitgelieferten Vorlage liegen keine Dateien
fix-copy-report = Kopieren Sie sie mit `nimpress new FILE --from REPORT`
error-filtered-piece = Ein Filter kann Tabellen, Abbildungen, Beweise und Verweise nicht verändern
fix-remove-filter = Entfernen Sie den Filter
error-misplaced-reference = Hier kann kein Verweis stehen
fix-ref-in-running-text = Verwenden Sie `ref` im Fließtext
error-misplaced-block = Hier kann keine Tabelle, keine Abbildung und kein Beweis stehen
fix-own-line-for-block = Setzen Sie den Aufruf ohne Einzug in eine eigene Zeile, außerhalb von Überschriften, Links, Hervorhebungen und Fußnoten

## The marks of other systems.

error-foreign-mark = `{ $mark }` stammt aus einem anderen System; hier wird damit nichts gesetzt und nichts verborgen
fix-or-escape-signs = { $remedy }; sollen die Zeichen selbst gedruckt werden, so setzen Sie vor jedes ein `\`
fix-foreign-box = Schreiben Sie `> [!TIP]` für einen Kasten und `## Lösung {"{"}.solution{"}"}` für eine Lösung
fix-foreign-code-block = Nennen Sie nur die Sprache des Codes; beginnen Sie eine Lösung mit `## Lösung {"{"}.solution{"}"}`
fix-foreign-comment = Schreiben Sie einen Kommentar als `<# … #>`
error-hugo-shortcode = Das ist ein Shortcode von Hugo; hier wird damit nichts gesetzt
fix-space-after-hash = Setzen Sie nach den `#` einer Überschrift ein Leerzeichen
fix-foreign-quotes = Schreiben Sie gerade Anführungszeichen; sie werden passend zur Sprache gesetzt
error-tabs-make-no-table = Diese Zeilen würden zu einem Absatz, denn Tabulatoren ergeben keine Tabelle
fix-foreign-attributes = Nur eine Überschrift kann `{"{"}#id{"}"}` oder `{"{"}.solution{"}"}` tragen; verwenden Sie in einer Formel `\label` und zum Hervorheben `**fett**` oder `<u>…</u>`
fix-foreign-reference = Schreiben Sie `\eqref{"{"}id{"}"}` für eine Formel, `{"{"}{"{"} ref(id="id") {"}"}{"}"}` für eine Tabelle oder Abbildung und `[Text](#id)` für eine Überschrift
fix-foreign-formula = Schreiben Sie eine Formel als `$…$` oder `$$…$$`
fix-foreign-table = Schreiben Sie eine Tabelle mit `|` zwischen den Zellen und `|---|---|` unter der Kopfzeile
fix-foreign-caption = Schreiben Sie die Beschriftung als Absatz oder erzeugen Sie mit `custom_table` eine nummerierte Tabelle
fix-foreign-footnote = Schreiben Sie hier `[^1]` und in eine eigene Zeile `[^1]: Der Text.`
fix-foreign-emphasis = Schreiben Sie `**fett**`, `~~durchgestrichen~~` oder `<u>unterstrichen</u>`
fix-foreign-numbering = Nummerieren Sie die Punkte selbst, mit `1.` oder `a)`
fix-foreign-contents = Schreiben Sie `contents = true` in den Kopf des Quelltexts
fix-write-in-markdown = Schreiben Sie es in Markdown, ein Bild etwa als `![Beschreibung](datei.png)`
fix-foreign-link = Schreiben Sie einen Link als `[Text](Adresse)`
warning-no-game-to-play = die Seite hat kein Spiel zum Ausprobieren, weil schon ein kleiner Start zu viele Stellungen hat
