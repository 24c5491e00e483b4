## How a file was read.

part-read-program-output = die Ausgabe eines Programms mit `{ $role }`
part-read-program-verdicts = die Ausgabe eines Programms, in der true oder 1 einen Gewinn für den Spieler am Zug bedeutet (andernfalls ergänzen Sie `--columns lost`)
notice-read-as = Hinweis: gelesen als: { $reading }
notice-file-read-as = Hinweis: { $file }: gelesen als: { $reading }
part-read-rows = die Zeilen `{ $rows }`
part-read-columns = die Spalten `{ $columns }`
part-read-own-table = eine von nimpress erstellte Tabelle der Art `{ $kind }`
part-read-two-rows = zwei Zeilen, die Haufen und ihre Ränge oder Ausgänge
part-read-brackets = Stellungen in Klammern
part-read-grid = ein Gitter mit `{ $down }` am linken und `{ $across }` am oberen Rand
part-read-equations = Gleichungen, die Ränge oder Ausgänge angeben
part-read-lists = Listen von Gewinn- oder Verluststellungen
part-read-heap-list = eine Liste von Haufen
part-read-sequence = eine Folge von Werten für `{ $role }`, die bei n = { $first } beginnt (siehe --first)

## What was not checked.

notice-hidden-sheet = Das Tabellenblatt `{ $sheet }` ist ausgeblendet und wird nicht geprüft
notice-positions-only = Die Tabelle enthält nur Stellungen und wird deshalb als Liste der Verluststellungen gelesen
notice-empty-cells = Leere Zellen werden nicht geprüft; Zeilen: { $lines }
notice-progression-proved = Eine Zeile wie `4k + 1` wird für jedes k geprüft, denn die Periode ist bewiesen
notice-progression-checked-up-to = Eine Zeile wie `4k + 1` wird nur bis n = { $last } geprüft; darüber hinaus ist nichts bewiesen
notice-further-notes = Weitere Hinweise sind weggelassen
notice-sheet-without-table = Das Tabellenblatt `{ $sheet }` enthält keine Tabelle, die sich prüfen lässt
notice-line-is-no-row = Zeile { $line } gehört nicht zur Tabelle: { $text }
notice-empty-column = Die Spalte `{ $heading }` ist leer
notice-unchecked-column = Die Spalte `{ $heading }` wird nicht geprüft
notice-unchecked-nameless-column = Eine Spalte ohne Überschrift wird nicht geprüft

## Wrong values. Two of them may be joined by `part-both`.

part-heap = n = { $heap }
part-position-after-take = { $position } nach einem Zug der Weite { $take }
part-position-with-holding =
    { $holds ->
        [even] { $position } (wer am Zug ist, besitzt eine gerade Anzahl)
       *[odd] { $position } (wer am Zug ist, besitzt eine ungerade Anzahl)
    }
part-none = keine
notice-wrong-rank = { $position } hat den Rang { $rank }, nicht { $claimed }
notice-won-not-lost =
    { $outcome ->
        [draw] { $position } ist unentschieden, nicht verloren
       *[win] { $position } ist für den Spieler am Zug gewonnen, nicht verloren
    }
notice-wrong-outcome =
    { $outcome ->
        [win] { $position } ist für den Spieler am Zug gewonnen, nicht { $claimed } (`{ $cell }`)
        [draw] { $position } ist unentschieden, nicht { $claimed } (`{ $cell }`)
       *[loss] { $position } ist für den Spieler am Zug verloren, nicht { $claimed } (`{ $cell }`)
    }
notice-has-winning-move = { $position } hat einen Gewinnzug, nämlich nach { $next }
notice-wrong-takes = Gewinnzüge bei { $position } – richtig: { $takes }; eingetragen: { $claimed }
notice-wrong-moves = Stellungen nach einem Gewinnzug bei { $position } – richtig: { $results }; eingetragen: { $claimed }
notice-wrong-binary = Bei { $position }: { $number } lautet im Zweiersystem { $binary }, nicht { $claimed }
notice-wrong-row = Diese Zeile müsste `{ $row }` lauten
notice-more-findings = … und { $count } weitere

## Verdicts.

notice-values-agree =
    { $count ->
        [one] { $count } Wert stimmt mit dem Löser überein.
       *[other] { $count } Werte stimmen mit dem Löser überein.
    }
error-wrong-values =
    { $wrong ->
        [one] { $wrong } von { $count } Werten ist falsch
       *[other] { $wrong } von { $count } Werten sind falsch
    }
error-only-value-is-wrong = Der einzige Wert ist falsch
notice-file-right = richtig; geprüfte Werte: { $count }
notice-file-incomplete = unvollständig; bisher richtig: { $right }, leer gelassen: { $empty }, von insgesamt { $count }
notice-file-wrong =
    { $empty ->
        [0] { $wrong } von { $count } falsch; richtig: { $right }. { $finding }
       *[other] { $wrong } von { $count } falsch; richtig: { $right }, leer gelassen: { $empty }. { $finding }
    }
notice-file-unreadable = nicht lesbar: { $reason }
error-tables-not-right = Eine Tabelle ist falsch oder unvollständig
error-tables-unreadable = Eine Tabelle ist nicht lesbar
notice-formula-agrees = Die Formel stimmt bei allen { $count } Stellungen im Bereich { $heaps } mit dem Löser überein. Darüber hinaus ist damit nichts bewiesen.
error-claim-calls-lost-won = Die Behauptung ist falsch: { $position } ist verloren, laut Formel aber gewonnen
error-claim-calls-won-lost = Die Behauptung ist falsch: { $position } ist gewonnen, laut Formel aber verloren
error-claim-misses-move = Die Behauptung ist falsch: { $position } ist gewonnen (Zug nach { $next }), laut Formel aber verloren
fix-first-counterexample = Das ist das erste Gegenbeispiel; eine Tabelle der Art `losing` zeigt die Verluststellungen

## Tables that cannot be read.

error-ambiguous-arrow = Ein Pfeil zwischen Zahlen kann einen Rang oder einen Zug bedeuten
fix-say-what-arrow-means = Ergänzen Sie `--columns grundy`, wenn er auf einen Rang zeigt, oder `--columns leaves`, wenn er ein Zug ist
error-xls-too-far = Ein Tabellenblatt reicht bis Zeile { $row } und Spalte { $column }; das ist für eine xls-Datei zu weit
fix-delete-far-cells = Löschen Sie die Zellen weit abseits der Tabelle oder speichern Sie die Datei als xlsx oder ods
error-nothing-to-check = Es gibt nichts zu prüfen
fix-add-file-or-formula = Geben Sie eine Datei an oder `--losing EXPR --heaps A..B`
fix-put-tables-into-folder = Legen Sie die Tabellen in den Ordner
error-no-start-in-range = Im Bereich { $heaps } liegt keine Anfangsstellung; es wurde nichts geprüft
fix-widen-range = Vergrößern Sie den Bereich
error-unclear-row = Es ist unklar, was die Zeile `{ $label }` enthält
fix-label-row = Beschriften Sie sie mit `n`, `rank`, `outcome` oder `take` und sehen Sie ihre Werte durch
error-uneven-rows = Diese Zeile und die zugehörigen haben nicht gleich viele Werte
fix-add-missing-value = Ergänzen Sie den fehlenden Wert oder die fehlende Zeile; schreiben Sie `-` für eine leere Zelle
error-unpaired-numbers = Einige Zahlen gehören hier zu keinem Paar
fix-write-pairs = Schreiben Sie jede Stellung wie `(3,5)` oder geben Sie der Tabelle eine Kopfzeile
error-possible-verdict = `{ $mark }` könnte Gewinn oder Verlust bedeuten, aber bloße Stellungen werden als Verluststellungen gelesen
fix-add-header = Geben Sie der Tabelle eine Kopfzeile, etwa `position;outcome`
error-two-columns-for-role = Für `{ $role }` kommen zwei Spalten in Frage
fix-name-doubled-columns = Geben Sie an, was jede Spalte enthält, etwa mit `--columns n,-,grundy`; `-` lässt eine Spalte aus
fix-name-pair-columns = Geben Sie an, was jede Spalte enthält, etwa mit `--columns a,b,outcome`; `-` lässt eine Spalte aus
fix-name-heap-columns = Geben Sie an, was jede Spalte enthält, etwa mit `--columns n,grundy`; `-` lässt eine Spalte aus
error-row-length = Diese Zeile hat { $cells } Zellen, die Tabelle aber { $columns } Spalten
fix-correct-row = Berichtigen Sie die Zeile, setzen Sie Zellen mit Trennzeichen in Anführungszeichen oder benennen Sie alle Spalten mit --columns
error-heading-means-other-number = In `{ $game }` ist `{ $heading }` nicht die Zahl, für die diese Überschrift sonst steht
fix-name-game-in-command = Nennen Sie zuerst das Spiel, wie in `nimpress check GAME FILE`
error-file-names-other-game = Die Datei nennt `{ $in_file }`, der Befehl aber `{ $in_command }`
fix-leave-game-out = Lassen Sie das Spiel im Befehl weg, dann gilt das der Datei
error-file-names-no-game = Die Datei nennt ihr Spiel nicht
fix-name-game-before-file = Nennen Sie es vor der Datei, wie in `nimpress check kayles FILE`
error-position-lacks-number = Die Stellung hat eine Zahl `{ $present }`, aber keine Zahl `{ $missing }`
error-position-without-rank = Diese Stellung hat keinen Rang
fix-leave-rank-column-out = Lassen Sie die Spalte mit --columns aus oder prüfen Sie Gewinn und Verlust
error-not-binary = `{ $cell }` ist keine Dualzahl
fix-correct-cell-or-leave-column = Berichtigen Sie die Zelle oder lassen Sie die Spalte mit --columns aus
error-ambiguous-takes = `{ $cell }` kann die Züge { $first } und { $second } bedeuten oder { $first } und { $second }0
fix-format-column-as-text = Formatieren Sie die Spalte als Text und setzen Sie nach jedem Komma ein Leerzeichen
fix-split-table = Teilen Sie die Tabelle auf
fix-split-workbook = Teilen Sie sie auf
error-unclear-grid-sides = Es ist unklar, für welche Zahl eines Paars die Zeilen dieses Gitters stehen
fix-name-grid-sides = Ergänzen Sie `--columns a,b`, wenn die erste Zahl am linken Rand steht, sonst `--columns b,a`; oder schreiben Sie `a \ b` in die Ecke
error-grid-row-length = Diese Zeile hat nicht für jede Spalte des Gitters einen Wert
error-row-above-table = Das sieht aus wie eine Tabellenzeile, steht aber über der Tabelle
fix-same-separator = Verwenden Sie in jeder Zeile dasselbe Trennzeichen
error-no-heading-above-row = Keine Überschrift über dieser Zeile sagt, was ihre Zahlen bedeuten
fix-name-game-and-columns = Nennen Sie das Spiel und geben Sie an, was die Spalten enthalten, etwa mit `--columns n,grundy` oder `--columns n,-,outcome`
error-no-value-found = Es wurde kein Wert gefunden, der sich prüfen lässt
fix-add-headings = Eine Tabelle braucht eine Überschrift wie `n` und eine wie `rank` oder `outcome`; oder geben Sie mit `--columns n,grundy` an, was die Spalten enthalten
error-no-equation = Diese Zeile enthält Zahlen, ist aber keine Gleichung wie die anderen
fix-write-equation = Schreiben Sie sie wie `g(3) = 2` oder löschen Sie sie
error-heaps-or-ranks = Diese Zahlen können Verluststellungen sein oder die Ränge aufeinanderfolgender Haufen
fix-say-heaps-or-ranks = Ergänzen Sie `--columns n` für Verluststellungen oder `--columns grundy` für Ränge
error-unreadable-workbook = Das ist keine lesbare Arbeitsmappe ({ $reason })
fix-save-workbook-again = Speichern Sie sie noch einmal als xlsx, ods oder CSV
error-wins-among-positions = Hier ist von Gewinn die Rede, aber bloße Stellungen werden als Verluststellungen gelesen
fix-add-outcome-column = Ergänzen Sie eine Spalte `outcome`; sind es Verluststellungen, so geben Sie `--columns n` oder `--columns a,b` an
error-row-does-not-fit = Das sieht aus wie eine Tabellenzeile, passt aber nicht zur Tabelle
fix-same-separator-and-columns = Verwenden Sie in jeder Zeile dasselbe Trennzeichen und dieselben Spalten
error-unclear-column = Es ist unklar, was die Spalte `{ $heading }` enthält; sie kann zur Stellung gehören oder Gewinn und Verlust angeben
error-unclear-nameless-column = Es ist unklar, was eine Spalte ohne Überschrift enthält; sie kann zur Stellung gehören oder Gewinn und Verlust angeben
error-not-a-whole-number = `{ $text }` ist keine ganze Zahl ab 0
error-unclosed-quote = Ein Anführungszeichen wird nicht geschlossen
error-date-for-number = Hier steht ein Datum statt einer ganzen Zahl ab 0
fix-correct-cell-or-remove-row = Berichtigen Sie die Zelle oder löschen Sie die Zeile
error-number-with-exponent = `{ $cell }` hat einen Exponenten und ist womöglich gerundet
fix-format-as-whole-numbers = Formatieren Sie die Spalte als ganze Zahlen und speichern Sie noch einmal, oder prüfen Sie die xlsx-Datei
error-ambiguous-decimal-mark = `{ $cell }` kann { $number } oder { $number }000 bedeuten
fix-give-decimal-mark = Geben Sie das Dezimalzeichen an: `--decimal-mark ,` oder `--decimal-mark .`
error-not-a-player = `{ $cell }` ist keiner der beiden Spieler
fix-write-player = Schreiben Sie `1` oder `2`
error-not-a-parity = `{ $cell }` bedeutet weder gerade noch ungerade
fix-write-parity = Schreiben Sie `even` (gerade) oder `odd` (ungerade)
error-ambiguous-n = `N` hat zwei Bedeutungen: Es gewinnt, wer am Zug ist („next player“), oder es gewinnt der Nachziehende
fix-say-what-n-means = Ergänzen Sie `--win N` für die erste Bedeutung oder `--loss N` für die zweite
error-unclear-verdict = Es ist unklar, ob `{ $mark }` Gewinn oder Verlust bedeutet
fix-say-what-mark-means = Ergänzen Sie `--win '{ $mark }'`, wenn der Spieler am Zug gewinnt, sonst `--loss '{ $mark }'`
part-outcome =
    { $outcome ->
        [win] gewonnen
        [draw] unentschieden
       *[loss] verloren
    }
notice-wrong-score = { $position } hat die Punktzahl { $score }, nicht { $claimed }
error-game-without-score = Die Tabelle hat eine Spalte mit Punktzahlen, aber das Spiel hat keine Punktzahl
error-claim-calls-draw-lost = Die Behauptung ist falsch: { $position } ist unentschieden, laut Formel aber verloren

## Blank tables, and the results of a class.

error-wrong-and-open-values = Von { $count } Werten falsch: { $wrong }, leer gelassen: { $empty }
part-read-blank-table = eine ausgefüllte leere Tabelle von nimpress
notice-asked-cells-missing = Zellen, deren Zeile oder Spalte gelöscht wurde, zählen als leer gelassen: { $count }
error-blank-table-without-header = Die Überschriften der leeren Tabelle fehlen oder wurden geändert
fix-restore-header = Kopieren Sie ihre Zeile aus einer frischen leeren Tabelle
error-blank-table-damaged = Die ausgeblendete Zelle, in der steht, was gefragt war, wurde geändert
fix-fill-in-fresh-copy = Kopieren Sie die Antworten in eine frische leere Tabelle
error-nothing-to-fill-in = Diese Tabelle hat keine Zelle zum Ausfüllen
fix-more-heaps-to-fill-in = Wählen Sie einen Bereich mit mehr Stellungen
fix-smaller-blank-table = Wählen Sie einen kleineren Bereich, oder keinen für eine Tabelle, die in eine Schulstunde passt
error-results-need-workbook = Die Ergebnisse werden als Arbeitsmappe gespeichert, und `{ $path }` ist kein Name dafür
fix-name-workbook = Lassen Sie den Namen auf `.xlsx` enden
notice-commonest-faults = Hinweis: Am häufigsten falsch: { $faults }
part-fault-of-several = { $position } (in { $count } Tabellen)
part-status =
    { $status ->
        [right] richtig
        [incomplete] unvollständig
        [wrong] mit Fehlern
       *[unreadable] nicht lesbar
    }
part-results-file = ergebnisse
part-sheet-of-pupils = Klasse
part-sheet-of-cells = Häufige Fehler
part-results-of-pupils = Name | Datei | Ergebnis | Richtig | Falsch | Offen | Gefragt | Erster Fehler
part-results-of-cells = Stellung | Falsch | Offen | Zum Beispiel
error-not-a-number = `{ $text }` ist keine ganze Zahl
part-position-of-second = { $position } (der Nachziehende am Zug)
notice-copy-that-counts = Die Tabelle steht auf mehreren Tabellenblättern; es zählt `{ $sheet }` mit den meisten Antworten
notice-sheet-not-asked = Das Tabellenblatt `{ $sheet }` gehört nicht zur leeren Tabelle und wird nicht geprüft
notice-entries-beside = Zeilen, die offen sind, aber neben der Tabelle etwas enthalten, das nicht geprüft wird: { $count }
