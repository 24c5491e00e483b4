## What stands around a message.

part-label-error = Fehler
part-label-help = Hilfe
warning-labelled = Warnung: { $warning }
notice-labelled = Hinweis: { $note }
notice-remedy-for-file = Hilfe: { $file }: { $remedy }
part-in-context = { $context }: { $message }
part-in-file = { $file }: { $message }
part-in-file-at-line = { $file }:{ $line }: { $message }
part-verbatim = { $text }
part-quoted = `{ $text }`
part-both = { $first }; { $second }
part-at-line = Zeile { $line }: { $message }
part-line = Zeile { $line }
part-finding-at-line = Zeile { $line }: { $finding }
part-from-sheet = { $finding } (Tabellenblatt `{ $sheet }`)
part-sheet = Tabellenblatt `{ $sheet }`
part-in-sheet = Tabellenblatt `{ $sheet }`: { $message }
part-for-value = für { $letter } = { $value }
part-family-member = `{ $family }` für { $letter } = { $value }

## Remedies that many messages share.

fix-write = Schreiben Sie `{ $example }`
fix-for-example = zum Beispiel `{ $example }`
fix-did-you-mean = Meinten Sie `{ $guess }`?
fix-choose-from = Zur Wahl stehen: { $names }
fix-use-one-of = Zur Wahl stehen: { $names }

## Unknown names. The code names the `$kind`.

error-unknown-name =
    { $kind ->
        [argument] unbekanntes Argument `{ $name }`
        [column] unbekannte Spalte `{ $name }`
        [conjunction] unbekanntes Bindewort `{ $name }`
        [csv-dialect] unbekannter CSV-Dialekt `{ $name }`
        [edition] unbekannte Fassung `{ $name }`
        [field] unbekanntes Feld `{ $name }`
        [figure-kind] unbekannte Abbildungsart `{ $name }`
        [filter] unbekannter Filter `{ $name }`
        [format] unbekanntes Format `{ $name }`
        [pdf-engine] unbekanntes PDF-Programm `{ $name }`
        [column-key] unbekannter Schlüssel `{ $name }` für eine Kolumne
        [front-matter-key] unbekannter Schlüssel `{ $name }` im Kopf des Quelltexts
        [function] unbekannte Funktion `{ $name }`
        [game] unbekanntes Spiel `{ $name }`
        [id] unbekannte Kennung `{ $name }`
        [item] unbekannter Gegenstand `{ $name }`
        [language] unbekannte Sprache `{ $name }`
        [lemma] unbekannter Hilfssatz `{ $name }`
        [level] unbekannte Stufe `{ $name }`
        [mover] unbekannter Spieler `{ $name }`
        [name] unbekannter Name `{ $name }`
        [outcome] unbekannter Ausgang `{ $name }`
        [parameter] unbekannter Parameter `{ $name }`
        [question] unbekannte Frage `{ $name }`
        [parity] unbekannte Parität `{ $name }`
        [report] unbekannte Vorlage `{ $name }`
        [section-class] unbekannte Abschnittsklasse `{ $name }`
        [set] unbekannte Menge `{ $name }`
        [story] unbekannte Einkleidung `{ $name }`
        [table-kind] unbekannte Tabellenart `{ $name }`
        [table-or-figure] unbekannte Tabelle oder Abbildung `{ $name }`
        [tag] unbekannte Anweisung `{ $name }`
        [task] unbekannte Aufgabe `{ $name }`
        [test] unbekannter Test `{ $name }`
        [variable] unbekannte Variable `{ $name }`
        [kind-of-argument] unbekannte Art der Begründung `{ $name }`
       *[other] `{ $name }` ist unbekannt ({ $kind })
    }
fix-nothing-to-choose =
    { $kind ->
       *[any] Hier steht nichts zur Wahl
    }

## Files. The code names the `$action`.

error-file-operation =
    { $action ->
        [create-the-folder] Der Ordner `{ $path }` lässt sich nicht anlegen: { $reason }
        [lock] `{ $path }` lässt sich nicht sperren: { $reason }
        [look-at] Auf `{ $path }` lässt sich nicht zugreifen: { $reason }
        [read] `{ $path }` lässt sich nicht lesen: { $reason }
        [remove] `{ $path }` lässt sich nicht löschen: { $reason }
        [run] `{ $path }` lässt sich nicht starten: { $reason }
        [write] `{ $path }` lässt sich nicht schreiben: { $reason }
        [write-to] In `{ $path }` lässt sich nicht schreiben: { $reason }
       *[other] Fehler bei `{ $path }` ({ $action }): { $reason }
    }
error-cannot-write-output = Die Ausgabe lässt sich nicht schreiben: { $reason }
fix-check-path = Prüfen Sie, ob der Pfad richtig geschrieben ist und ob es den Ordner gibt
fix-free-disk-space = Geben Sie Speicherplatz frei und versuchen Sie es noch einmal
fix-file-in-place-of-folder = Wo ein Ordner nötig ist, liegt eine Datei; wählen Sie einen anderen Pfad
fix-name-a-file = Das ist ein Ordner; geben Sie eine Datei an
fix-check-permissions = Prüfen Sie die Zugriffsrechte und ob ein anderes Programm die Datei geöffnet hat, oder wählen Sie einen anderen Pfad
fix-check-disk-room = Prüfen Sie, ob noch Speicherplatz frei ist
error-file-too-large = `{ $path }` überschreitet die Grenze von { $limit } Bytes
fix-split-file = Teilen oder verkleinern Sie die Datei
fix-add-file-to-source = fügen Sie die Datei dem Quelltext hinzu
error-not-a-text-file = Das ist keine Textdatei, oder ihre Kodierung ist beschädigt oder nicht gekennzeichnet
fix-save-as-utf8 = Speichern Sie die Datei als reinen Text in UTF-8
error-control-character = Der Text enthält das Steuerzeichen U+{ $code }
fix-delete-character = Löschen Sie es

## Limits. The code names the `$things`.

error-too-many =
    { $things ->
        [bytes-in-the-cells-of-a-workbook] { $count } Bytes in den Zellen einer Arbeitsmappe überschreiten die Grenze von { $limit }
        [bytes-of-images] { $count } Bytes an Bildern überschreiten die Grenze von { $limit }
        [cells-in-a-line] { $count } Zellen in einer Zeile überschreiten die Grenze von { $limit }
        [cells-to-fill-in] { $count } Zellen zum Ausfüllen überschreiten die Grenze von { $limit }
        [characters-in-a-formula] { $count } Zeichen in einer Formel überschreiten die Grenze von { $limit }
        [characters-in-a-game] { $count } Zeichen in einem Spiel überschreiten die Grenze von { $limit }
        [characters-in-a-sweep] { $count } Zeichen in einer Spielreihe überschreiten die Grenze von { $limit }
        [characters-in-an-expression] { $count } Zeichen in einem Ausdruck überschreiten die Grenze von { $limit }
        [characters-in-one-cell] { $count } Zeichen in einer Zelle überschreiten die Grenze von { $limit }
        [choices-in-a-clause] { $count } wählbare Zahlen in einer Zugregel überschreiten die Grenze von { $limit }
        [documents-in-one-build] { $count } Dokumente in einem Durchlauf überschreiten die Grenze von { $limit }
        [entries] { $count } Einträge überschreiten die Grenze von { $limit }
        [or-more-moves-from-one-position] { $count } oder mehr Züge aus einer Stellung überschreiten die Grenze von { $limit }
        [entries-in-a-move] { $count } Einträge in einem Zug überschreiten die Grenze von { $limit }
        [names-among-picks] { $count } Namen in der Auswahl eines Zuges überschreiten die Grenze von { $limit }
        [exercises] { $count } Aufgaben überschreiten die Grenze von { $limit }
        [fields-along-a-drawn-grid] { $count } Felder je Seite eines gezeichneten Gitters überschreiten die Grenze von { $limit }
        [games-in-a-sweep] { $count } Spiele in einer Spielreihe überschreiten die Grenze von { $limit }
        [heaps] { $count } Haufen überschreiten die Grenze von { $limit }
        [heaps-in-a-result] { $count } Haufen im Ergebnis eines Zugs überschreiten die Grenze von { $limit }
        [heaps-in-a-walkthrough] { $count } Haufen in einer Herleitung überschreiten die Grenze von { $limit }
        [heaps-on-a-number-line] { $count } Haufen auf einer Zahlengeraden überschreiten die Grenze von { $limit }
        [items-in-a-drawing] { $count } Gegenstände in einer Zeichnung überschreiten die Grenze von { $limit }
        [lines-to-write-on] { $count } Schreiblinien überschreiten die Grenze von { $limit }
        [members] { $count } Spiele einer Familie überschreiten die Grenze von { $limit }
        [nested-braces] { $count } verschachtelte geschweifte Klammern überschreiten die Grenze von { $limit }
        [nested-groups-in-a-formula] { $count } verschachtelte Gruppen in einer Formel überschreiten die Grenze von { $limit }
        [nested-lists] { $count } verschachtelte Listen überschreiten die Grenze von { $limit }
        [nested-quotes-lists-or-emphases] { $count } verschachtelte Zitate, Listen oder Hervorhebungen überschreiten die Grenze von { $limit }
        [numbers-in-a-tuple] { $count } Zahlen in einem Tupel überschreiten die Grenze von { $limit }
        [octal-digits] { $count } Oktalziffern überschreiten die Grenze von { $limit }
        [pieces-of-markdown] { $count } Markdown-Bausteine überschreiten die Grenze von { $limit }
        [bytes-in-the-pixels-of-a-photo] { $count } Bytes in den Pixeln eines Fotos überschreiten die Grenze von { $limit }
        [or-more-cells] { $count } oder mehr Zellen überschreiten die Grenze von { $limit }
        [or-more-characters-from-macros] { $count } oder mehr Zeichen aus Makros überschreiten die Grenze von { $limit }
        [or-more-moves-to-play-in-a-page] { $count } oder mehr Züge zum Spielen auf einer Seite überschreiten die Grenze von { $limit }
        [or-more-positions-to-play-in-a-page] { $count } oder mehr Stellungen zum Spielen auf einer Seite überschreiten die Grenze von { $limit }
        [or-more-rows] { $count } oder mehr Zeilen überschreiten die Grenze von { $limit }
        [or-more-uses-of-macros-in-a-formula] { $count } oder mehr Makroaufrufe in einer Formel überschreiten die Grenze von { $limit }
        [or-more-winning-moves] { $count } oder mehr Gewinnzüge überschreiten die Grenze von { $limit }
        [rows] { $count } Zeilen überschreiten die Grenze von { $limit }
        [rows-in-a-document] { $count } Zeilen in einem Dokument überschreiten die Grenze von { $limit }
        [rows-in-one-document] { $count } Zeilen in einem Dokument überschreiten die Grenze von { $limit }
        [rows-in-one-worksheet] { $count } Zeilen in einem Tabellenblatt überschreiten die Grenze von { $limit }
        [rows-of-a-block] { $count } Zeilen eines Blocks überschreiten die Grenze von { $limit }
        [rows-to-lay-out] { $count } zu setzende Zeilen überschreiten die Grenze von { $limit }
        [sheets-in-one-class-set] { $count } Blätter in einem Klassensatz überschreiten die Grenze von { $limit }
        [small-cases] { $count } kleine Fälle überschreiten die Grenze von { $limit }
        [sources-in-one-build] { $count } Quelltexte in einem Durchlauf überschreiten die Grenze von { $limit }
        [squares-along-a-drawn-board] { $count } Felder je Seite eines gezeichneten Bretts überschreiten die Grenze von { $limit }
        [tags-and-values] { $count } Anweisungen und Werte überschreiten die Grenze von { $limit }
       *[other] { $count } ({ $things }) überschreiten die Grenze von { $limit }
    }
fix-split-source = Teilen Sie den Quelltext
error-too-much-work = Der Rechenaufwand überschreitet die Grenze von { $limit } Schritten
fix-raise-max-steps = Wählen Sie kleinere Haufen oder erhöhen Sie die Grenze mit --max-steps
error-heap-past-limit = Der Haufen { $heap } liegt jenseits der Grenze von { $limit } berechneten Haufen
fix-raise-max-heap = Wählen Sie einen kleineren Haufen oder erhöhen Sie die Grenze mit --max-heap
