## What commands report, and their arguments.

notice-built =
    { $count ->
        [one] { $count } Dokument erstellt. Öffnen Sie { $index }
       *[other] { $count } Dokumente erstellt. Öffnen Sie { $index }
    }
notice-wrote-file = { $file } wurde angelegt.
notice-wrote-source = { $file } wurde angelegt. Zum Ansehen: nimpress serve "{ $file }"
notice-progress =
    { $unit ->
        [documents] { $done } von { $total } Dokumenten
        [games] { $done } von { $total } Spielen
        [heaps] { $done } von { $total } Haufen
       *[other] { $done } von { $total } ({ $unit })
    }
error-shell-split-takes = Das sind { $count } Spiele mit je einer Zugweite, wie sie die Shell aus geschweiften Klammern macht
fix-write-one-set = Für ein Spiel mit allen diesen Zugweiten schreiben Sie `sub:{ $takes }`; für mehrere Spiele setzen Sie die Klammern in Anführungszeichen, etwa `"{"{"}sub:1,sub:3{"}"}"`
error-read-only = `{ $path }` ist schreibgeschützt
error-no-earlier-table = `{ $path }` gibt es schon, und es ist keine Tabelle, wie nimpress sie schreibt
fix-other-name-or-force = Es wurde nichts geändert; wählen Sie einen anderen Namen oder überschreiben Sie die Datei mit --force
error-second-game = Dieser Befehl nimmt nur ein Spiel, aber `{ $game }` ist ein zweites
fix-set-without-braces = Die Kommandozeile macht aus geschweiften Klammern mehrere Spiele; schreiben Sie die Menge ohne sie, wie in `sub:1,3,4`
error-name-implies-no-format = Am Namen `{ $path }` ist kein Format zu erkennen
fix-add-ending-or-format = Lassen Sie ihn auf .txt, .md, .html, .tex, .csv, .json oder .xlsx enden oder ergänzen Sie --format
error-format-needs-build = Nur `build` schreibt das Format { $format }
fix-standalone-or-source = Verwenden Sie `--format tex --standalone` oder setzen Sie die Tabelle in einen Quelltext (`nimpress new FILE`)
error-workbook-on-terminal = Eine Arbeitsmappe lässt sich nicht im Terminal anzeigen
fix-add-output-file = Ergänzen Sie `-o FILE.xlsx`
error-no-obligations = Es gibt keine Beweispflichten auszugeben, denn { $reason }
part-proof-is-theorem = der Beweis ist ein zitierter Satz
part-proof-is-period = der Beweis ist eine Periode berechneter Werte
part-nothing-proved = nichts ist bewiesen
part-no-step-on-numbers = die Begründung hat keinen Schritt über Zahlen
fix-text-names-theorem = `--format text` nennt ihn
fix-text-gives-argument = `--format text` gibt die Begründung aus
fix-text-says-what-is-known = `--format text` sagt, was bekannt ist
error-nothing-to-watch = Es gibt keine Datei `{ $path }`, die sich beobachten ließe
fix-start-with-new = Legen Sie eine mit `nimpress new FILE` an
error-cannot-find-itself = Das Programm nimpress selbst ist nicht zu finden: { $reason }
error-family-of-several-games = `--for` gilt nur für ein Spiel
fix-table-for-each-family = Erstellen Sie für jede Familie eine eigene Tabelle

## `nimpress list`.

notice-games = Spiele
notice-table-kinds = Tabellenarten
notice-reports = Vorlagen
notice-game-odd = 1…M von einer ungeraden Anzahl nehmen; wer am Ende ungerade viele hat, gewinnt
notice-game-even = Ebenso, aber eine gerade Anzahl gewinnt
notice-game-take = 1…M von einem der Haufen nehmen
notice-game-nim = Beliebig viele von einem Haufen nehmen
notice-game-lasker = Beliebig viele von einem Haufen nehmen oder einen Haufen in zwei teilen
notice-game-wythoff = Zwei Haufen: beliebig viele von einem oder gleich viele von beiden nehmen
notice-game-kayles = 1…K benachbarte Kegel umwerfen; bei `kayles` allein ist K = 2
notice-game-grundy = Einen Haufen in zwei ungleich große teilen
notice-game-slide = Einen Stein auf einem Streifen nach rechts ziehen, ohne Sprünge
notice-game-welter = Einen Stein auf einem Streifen nach rechts ziehen, mit Sprüngen
notice-game-sub = Eine Anzahl aus einer Menge nehmen; auch sub:squares, sub:primes, sub:powers2
notice-game-octal = Ein beliebiges Oktalspiel; `octal:` darf fehlen
notice-game-dawson-chess = Das Oktalspiel 0.137
notice-game-dawson-kayles = Das Oktalspiel 0.07
notice-game-officers = Das Oktalspiel 0.6
notice-game-rule = t von einem Haufen der Größe n nehmen, wenn die Bedingung gilt
notice-game-fibonacci = Zuerst nicht alles nehmen, dann höchstens doppelt so viel wie im vorigen Zug
notice-game-moves = Ein beliebiges Spiel auf einem Tupel von Zahlen
notice-game-heaps = Ein beliebiges Spiel, in dem ein Zug aus einem Haufen andere macht
notice-game-partisan = Jeder Spieler hat eigene Züge
notice-game-misere = Dieselben Züge, aber wer nicht ziehen kann, gewinnt
notice-table-ranks = Der Grundy-Rang jedes Haufens
notice-table-strategy = Für jeden Haufen: wer gewinnt, und wie
notice-table-block = Eine Periode der Strategie
notice-table-general = Der Block für jedes m, gefunden und bewiesen
notice-table-summary = Perioden und verlorene Anfangsstellungen für jedes m
notice-table-losing = Die Verluststellungen
notice-table-grid = Gewonnene und verlorene Paare
notice-table-nimsum = Die Ränge einer Stellung im Zweiersystem
notice-table-periods = Perioden, und ob sie bewiesen sind
notice-report-odd-wins = Die Lösung des Spiels, in dem eine ungerade Anzahl gewinnt
notice-report-nim-games = Ein Streifzug durch Nim und seine Verwandten
notice-report-solution = Eine Lösungsseite für ein beliebiges Spiel
notice-report-family = Ein Spiel für jedes m, mit der allgemeinen Tabelle und ihrem Beweis
notice-report-handout = Ein Arbeitsblatt für ein beliebiges Spiel, mit Lösungen
notice-report-starter = Ein Quelltext als Ausgangspunkt

## Faults in a command line. `src/cli/misuse.rs` recognises them by the English of clap.

error-labelled = Fehler: { $reason }
fix-tip = Tipp: { $tip }
part-usage = Aufruf: { $usage }
fix-see-help = Mehr dazu zeigt '{ $flag }'.
part-possible-commands = [Befehle: { $commands }]
error-arguments-missing = Diese nötigen Angaben fehlen:
error-unexpected-argument = unerwartetes Argument '{ $argument }'
error-unknown-command = unbekannter Befehl '{ $command }'
error-command-missing = Nach '{ $program }' fehlt ein Befehl
error-value-missing = Bei '{ $flag }' fehlt der Wert
error-invalid-value = ungültiger Wert '{ $value }' für '{ $flag }'
error-invalid-value-because = ungültiger Wert '{ $value }' für '{ $flag }': { $reason }
error-surplus-value = Der Wert '{ $value }' ist bei '{ $flag }' zu viel
error-repeated-flag = '{ $flag }' darf nur einmal vorkommen
error-conflicting-flags = '{ $flag }' ist nicht zusammen mit '{ $other }' möglich
error-conflicting-flag-list = '{ $flag }' ist nicht möglich zusammen mit:
error-argument-encoding = Ein Argument ist kein gültiges UTF-8
part-invalid-digit = Das ist keine ganze Zahl ab 0
part-empty-number = Die Zahl fehlt
part-number-too-large = Die Zahl ist zu groß
part-number-too-small = Die Zahl ist zu klein
part-out-of-range = { $number } liegt nicht im Bereich { $range }
fix-similar-argument = Meinten Sie { $guess }?
fix-similar-command = Meinten Sie { $guess }?
fix-similar-value = Meinten Sie { $guess }?
fix-similar-commands = Ähnlich heißen die Befehle { $guesses }
fix-flag-of-command = Es gibt '{ $usage }'
fix-pass-as-value = Ist '{ $value }' ein Wert, so schreiben Sie '{ $usage }'
fix-remove-dashes = Den Befehl '{ $command }' gibt es; lassen Sie das '--' davor weg
notice-game-bag = Zahlen ohne Reihenfolge, etwa an einer Tafel; ein Zug ersetzt einige von ihnen
notice-game-row = Einträge in einer Reihe; ein Zug ersetzt benachbarte
notice-game-circle = Dasselbe im Kreis
