## Headings, and what is added to the help of a flag.

part-heading-usage = Aufruf
part-heading-commands = Befehle
part-heading-arguments = Argumente
part-heading-options = Optionen
part-heading-limits = Grenzen
part-default-value = [Standard: { $value }]
part-possible-values = [mögliche Werte: { $values }]

## The program, and the flags of all commands.

help-nimpress = Löst Nim-artige Spiele, beweist ihre Perioden und veröffentlicht das Ergebnis
help-nimpress-help = Diese Hilfe anzeigen
help-nimpress-version = Die Version anzeigen
help-nimpress-lang = Die Sprache der Hilfe und der Meldungen
help-nimpress-max-heap = Der größte Haufen, der berechnet wird
help-nimpress-max-positions = Die Höchstzahl durchsuchter Stellungen
help-nimpress-max-steps = Der größte Aufwand für eine Frage; ein Schritt dauert etwa eine Nanosekunde
help-nimpress-examples =
    Beispiele:
      nimpress studio                     alles im Browser
      nimpress build                      beide Artikel, deutsch und englisch, in output/
      nimpress solve kayles 4 5 2         wer gewinnt, und wie
      nimpress prove 'rule:t <= n/2'      Verluststellungen, Strategie und Beweis
      nimpress table sub:1,3,4 --kind block
      nimpress new may.md --lang de       eine eigene Seite
      nimpress list                       die Spiele, Tabellenarten und Vorlagen

    Rückgabewert: 0 bei Erfolg, 1 bei einer falschen oder unvollständigen Behauptung oder Tabelle, sonst 2.

## `nimpress build`.

help-build = Dokumente aus mitgelieferten Vorlagen oder eigenen Quelltexten erstellen
help-build-inputs = Vorlagen, Quelltexte oder Ordner [Standard: odd-wins und nim-games, in beiden Sprachen]
help-build-lang = Die Sprache [Standard: die des Dokuments, sonst en]
help-build-set = Einen Parameter ändern; geschweifte Klammern in Anführungszeichen ergeben eine Serie
help-build-format = Die Formate, die geschrieben werden; eine Seite behält auch ihre bisherigen
help-build-edition = Die Fassung, die veröffentlicht wird [Standard: eine Aufgabe bleibt eine; sonst die des Dokuments oder solution]
help-build-today = So erstellen wie an diesem Tag, etwa 2027-05-01 [Standard: SOURCE_DATE_EPOCH, sonst heute]
help-build-drafts = Auch die Entwürfe und künftigen Seiten eines Ordners erstellen, jeweils gekennzeichnet
help-build-book = Alle Seiten auch als ein Dokument book.* schreiben, in den Formaten von --format
help-build-name = Der Name für Ordner und Dateien des Dokuments [Standard: der des Quelltexts]
help-build-force = Auch Dateien überschreiben, die nicht von nimpress stammen, inzwischen bearbeitet wurden oder zu einem anderen Quelltext gehören
help-build-prune = Andere Formate entfernen, ebenso Seiten, die nach einer Umbenennung, einem Sprachwechsel oder einer kleineren Serie übrig sind
help-build-csv-dialect = Die Schreibweise von CSV [Standard: die des Dokuments, sonst standard]
help-build-translate = Überschriften und Wörter in Arbeitsmappen und CSV in die Sprache übersetzen
help-build-css = Ein eigenes Stylesheet
help-build-html-layout = Ein eigenes Layout für HTML
help-build-tex-layout = Ein eigenes Layout für LaTeX
help-build-body-only = Von HTML und LaTeX nur den Rumpf schreiben, für ein Redaktionssystem oder ein eigenes Dokument
help-build-pdf-engine = Womit das PDF gesetzt wird [Standard: TeX, und ein Browser, wenn TeX fehlt oder scheitert]
help-build-timeout = Wie lange TeX, ein Browser oder pandoc laufen darf
help-build-out = Der Ausgabeordner
help-build-examples =
    Beispiele:
      nimpress build
      nimpress build odd-wins --lang de --set m=5 --set start=21
      nimpress build solution --set game=sub:1,4 --set start=2024 --format html,pdf
      nimpress build handout --set game=kayles --set 'seed={"{"}1..30{"}"}'
      nimpress build may.md --edition problem --out site

## `nimpress table`.

help-table = Eine Tabelle für ein Spiel oder eine Spielreihe ausgeben
help-table-games = Spiele; geschweifte Klammern in Anführungszeichen ergeben eine Spielreihe (siehe `nimpress list`)
help-table-kind = Was die Tabelle zeigt [Standard: ranks; grid bei Paaren; strategy, wo es keine Ränge gibt]
help-table-heaps = Die Haufengrößen, einschließlich beider Enden [Standard: 0..30]
help-table-position = Die Stellung für `nimsum` oder die Anfangsstellung, die in `strategy` fett gesetzt wird
help-table-limit = Der letzte Haufen, bis zu dem eine Periode gesucht wird
help-table-blank = Diese Zeilen zum Ausfüllen leer lassen. Ohne Bereich ergibt es eine Tabelle, wer gewinnt, in der Größe für eine Schulstunde
help-table-pattern = Ein eigenes Muster für die Art `general`, anstelle des Musters, das nimpress findet
help-table-for = Für `general` und `summary`: aus dem freien Buchstaben des Spiels eine Familie bilden, mit den Werten, die diese Bedingung erfüllen
help-table-no-ranks = In einem Gitter Gewinn und Verlust statt der Ränge zeigen
help-table-mover = In einem Spiel mit `partisan:`: wer am Zug ist [Standard: 1]
help-table-lang = Die Sprache der Überschriften und Anmerkungen
help-table-format = Das Format; pdf und docx gibt es nur bei `build` [Standard: nach der Endung von -o, sonst text]
help-table-csv-dialect = Die Schreibweise von CSV
help-table-translate = Überschriften und Wörter in einer Arbeitsmappe oder CSV in die Sprache von --lang übersetzen
help-table-caption = Die Beschriftung; `$…$` ist eine Formel
help-table-standalone = Ein ganzes Dokument statt eines Ausschnitts schreiben
help-table-output = In diese Datei statt ins Terminal schreiben
help-table-force = Diese Datei auch überschreiben, wenn sie keine frühere Tabelle oder schreibgeschützt ist
help-table-examples =
    Beispiele:
      nimpress table kayles --heaps 1..30
      nimpress table odd:3 --kind block --lang de --format tex
      nimpress table 'take:{"{"}2..9{"}"}' --kind summary
      nimpress table sub:1,m --for 'm >= 2' --kind general
      nimpress table nim --kind nimsum --position 13,5,6,1
      nimpress table grundy --heaps 0..10000 -o grundy.xlsx

## `nimpress figure`.

help-figure = Eine Abbildung als SVG, PNG oder LaTeX zeichnen
help-figure-game = Das Spiel
help-figure-kind = Was gezeichnet wird [Standard: position mit `--position`; sonst line, bei Paaren grid]
help-figure-position = Die Stellung, die gezeichnet wird
help-figure-to = Was der gezeichnete Zug hinterlässt [Standard: der erste Gewinnzug]
help-figure-heaps = Die Zahlen, die ein Zahlenstrahl, ein Gitter oder ein Punktdiagramm zeigt [Standard: 0..30]
help-figure-holds = { help-prove-holds }
help-figure-last = Bei einer Regel, in der `last` vorkommt: die vorige Zugweite
help-figure-mover = { help-table-mover }
help-figure-item = Was in den Haufen liegt, etwa `matches`
help-figure-story = Wofür die Zahlen stehen
help-figure-lang = Die Sprache der Beschriftung
help-figure-output = Die Datei, deren Name auf `.svg`, `.png` oder `.tex` endet
help-figure-force = Diese Datei auch überschreiben, wenn sie keine frühere Abbildung oder schreibgeschützt ist
help-figure-examples =
    Beispiele:
      nimpress figure wythoff --heaps 0..20 -o dame.tex
      nimpress figure kayles --position 9 --kind move -o zug.svg
      nimpress figure sub:1,3,4 --heaps 0..30 -o zahlenstrahl.png

## `nimpress solve`.

help-solve = Sagen, wer eine Stellung gewinnt, mit welchen Zügen und warum
help-solve-game = Das Spiel (siehe `nimpress list`)
help-solve-position = Die Haufengrößen; bei Steinen auf einem Streifen ihre Felder oder ein Bild
help-solve-holds = Bei `odd:M` und `even:M`: ob der Spieler am Zug gerade oder ungerade viele Steine besitzt
help-solve-last = Bei einer Regel, in der `last` vorkommt: die vorige Zugweite
help-solve-mover = { help-table-mover }
help-solve-max-moves = Die Höchstzahl aufgeführter Gewinnzüge
help-solve-lang = Die Sprache des Texts
help-solve-format = Sätze oder Daten
help-solve-examples =
    Beispiele:
      nimpress solve kayles 4 5 2
      nimpress solve odd:3 16 --holds odd
      nimpress solve slide ..o.o...o
      nimpress solve sub:1,4 1000000000000000000 --format json

## `nimpress prove`.

help-prove = Eine Aufgabe zu einem Spiel mit Beweis beantworten, oder eine Formel für alle Verluststellungen finden und beweisen
help-prove-games = { help-table-games }
help-prove-start = Das Spiel von diesem Anfang aus lösen, mit der kürzesten Begründung, die sich findet. Er darf einen Buchstaben enthalten, etwa 'n, 100-n'
help-prove-ask = Die Frage [Standard: winner, mit einem Buchstaben which]
help-prove-winner = Der Spieler, dessen Siege gezählt oder gesucht werden [Standard: 2]
help-prove-invariant = Eine eigene Idee für --start: eine Bedingung, die der Gewinner immer wiederherstellen kann
help-prove-tried = Jede Art der Begründung für --start aufführen, mit ihrer Länge oder dem Grund ihres Scheiterns
help-prove-losing = Eine eigene Bedingung für die verlorenen Anfangsstellungen, die anstelle einer erratenen bewiesen wird
help-prove-for = Die Werte des einen Buchstabens, der im Anfang oder in den Regeln frei ist
help-prove-holds = Bei `odd:M` und `even:M`: was der Spieler am Zug besitzt [Standard: Anfangsstellungen]
help-prove-mover = { help-table-mover }
help-prove-lang = { help-solve-lang }
help-prove-format = Der Beweis in Worten, als Daten oder als Beweispflichten für einen SMT-Löser wie Z3
help-prove-examples =
    Beispiele:
      nimpress prove kayles --start 99
      nimpress prove sub:1,3,4 --start n --for '1 <= n <= 2025' --ask count
      nimpress prove sub:1,4 --start 2025 --invariant 'n % 5 == 0' --tried
      nimpress prove 'rule:t <= n/2'
      nimpress prove 'moves:(a,b) -> (a-1,b); (a,b-1); (a-1,b-1)' --lang de
      nimpress prove sub:1,m --for 'm >= 2'
      nimpress prove sub:1,4 --losing 'n % 5 == 0 or n % 5 == 2' --format json

    Rückgabewert: 1, wenn die Formel von --losing oder --invariant falsch ist, sonst 0, auch wenn nichts bewiesen ist.

## `nimpress period`.

help-period = Die Perioden der Ränge und Ausgänge finden und sagen, ob sie bewiesen sind
help-period-games = { help-table-games }
help-period-limit = Der letzte Haufen, der berechnet wird [Standard: je nach Spiel; 20000 bei Oktalspielen]
help-period-mover = { help-table-mover }
help-period-lang = { help-table-lang }
help-period-format = { help-table-format }
help-period-csv-dialect = { help-table-csv-dialect }
help-period-translate = { help-table-translate }
help-period-caption = { help-table-caption }
help-period-standalone = { help-table-standalone }
help-period-output = { help-table-output }
help-period-force = { help-table-force }
help-period-examples =
    Beispiele:
      nimpress period kayles
      nimpress period 0.16 --limit 510000
      nimpress period '0.{"{"}0..7{"}"}{"{"}0..7{"}"}{"{"}0..7{"}"}' --format csv

## `nimpress count`.

help-count = Die gewonnenen und die verlorenen Anfangsstellungen zählen
help-count-game = { help-solve-game }
help-count-heaps = Die Größen, die jeder Haufen haben darf, einschließlich beider Enden
help-count-heap-count = Wie viele Haufen eine Stellung hat [Standard: 1 oder so viele, wie das Spiel braucht]
help-count-unordered = Stellungen, die sich nur in der Reihenfolge ihrer Haufen unterscheiden, einmal zählen
help-count-mover = { help-table-mover }
help-count-lang = Die Sprache der Antwort
help-count-format = { help-solve-format }
help-count-examples =
    Beispiele:
      nimpress count sub:1,4 --heaps 1..2024
      nimpress count kayles --heaps 1..100000 --heap-count 3 --unordered

## `nimpress check`.

help-check = Eine Tabelle oder eine Formel für die Verluststellungen mit dem Löser vergleichen
help-check-usage =
    nimpress check [GAME] FILE…
            nimpress check GAME --losing EXPR --heaps A..B
help-check-subjects = Das Spiel, sofern die Datei keine Spalte `game` hat; dann Dateien oder ein Ordner mit Dateien
help-check-losing = Eine Bedingung in n (oder a, b), die genau für die Verluststellungen gelten soll
help-check-heaps = Die Haufen, an denen die Bedingung geprüft wird [Standard: 0..30]
help-check-holds = { help-prove-holds }
help-check-last = Bei einer Regel, in der `last` vorkommt: die vorige Zugweite, für die die Bedingung geprüft wird
help-check-mover = { help-table-mover }
help-check-columns = Was die Spalten enthalten, von links; `-` lässt eine aus
help-check-win = Ein Zeichen dafür, dass der Spieler am Zug gewinnt
help-check-loss = Ein Zeichen dafür, dass der Spieler am Zug verliert
help-check-decimal-mark = Das Dezimalzeichen, wenn `1.000` sowohl 1 als auch 1000 bedeuten kann
help-check-first = Der Haufen, bei dem eine bloße Zahlenfolge beginnt [Standard: 0]
help-check-for = Für eine Tabelle der Art `general` oder `summary`: die Bedingung, mit der sie erstellt wurde
help-check-lang = { help-count-lang }
help-check-format = Mit `json` eine Liste, die für jede Datei ein Objekt enthält
help-check-output = Die Ergebnisse auch als diese Arbeitsmappe speichern, mit den Zellen, die am häufigsten falsch sind
help-check-force = Diese Datei auch überschreiben, wenn sie nicht von nimpress stammt oder schreibgeschützt ist
help-check-examples =
    Beispiele:
      nimpress check kayles pupil.xlsx
      nimpress check export.csv
      nimpress check take:3 class-7b/ --lang de
      nimpress check take:3 table.txt --loss N
      nimpress check sub:1,4 --losing 'n % 5 == 0 or n % 5 == 2' --heaps 0..500

## `nimpress new`.

help-new = Einen Quelltext oder eine ganze Kolumne als Ausgangspunkt anlegen; überschreibt nie eine Datei
help-new-file = Die Datei, die angelegt wird, oder der Ordner einer Kolumne
help-new-from = Eine mitgelieferte Vorlage kopieren oder eine der Dateien page.html, page.tex und style.css; `column` legt eine Kolumne an
help-new-lang = Die Sprache des Quelltexts [Standard: die seiner Kolumne, sonst en]
help-new-today = Der Tag, von dem aus die Termine einer Kolumne gezählt werden [Standard: heute]
help-new-examples =
    Beispiele:
      nimpress new may.md --lang de
      nimpress new sheet.md --from handout
      nimpress new problems --from column
      nimpress new mine.css --from style.css

## `nimpress serve`.

help-serve = Dokumente im Browser zeigen und neu erstellen, sobald ein Quelltext gespeichert wird
help-serve-inputs = { help-build-inputs }
help-serve-lang = { help-build-lang }
help-serve-set = { help-build-set }
help-serve-format = { help-build-format }
help-serve-edition = { help-build-edition }
help-serve-today = { help-build-today }
help-serve-drafts = { help-build-drafts }
help-serve-book = { help-build-book }
help-serve-name = { help-build-name }
help-serve-force = { help-build-force }
help-serve-prune = { help-build-prune }
help-serve-csv-dialect = { help-build-csv-dialect }
help-serve-translate = { help-build-translate }
help-serve-css = { help-build-css }
help-serve-html-layout = { help-build-html-layout }
help-serve-tex-layout = { help-build-tex-layout }
help-serve-body-only = { help-build-body-only }
help-serve-pdf-engine = { help-build-pdf-engine }
help-serve-timeout = { help-build-timeout }
help-serve-out = Die Ausgabe in diesem Ordner behalten [Standard: ein vorübergehender Ordner]
help-serve-port = Der Port auf 127.0.0.1; 0 wählt einen freien
help-serve-examples =
    Beispiele:
      nimpress serve may.md
      nimpress serve may.md --edition problem --port 8080
      nimpress serve problems --today 2027-06-01

## `nimpress studio`.

help-studio = Ein Spiel beschreiben, seine Lösung ansehen und einen Klassensatz drucken, alles im Browser
help-studio-folder = Wo Quelltexte gespeichert werden
help-studio-port = Der Port auf 127.0.0.1; 0 wählt einen freien [Standard: 4748 oder ein freier, wenn dieser belegt ist]
help-studio-no-open = Den Browser nicht öffnen
help-studio-lang = Die Sprache der Meldungen im Terminal; die Seite hat einen eigenen Schalter
help-studio-examples =
    Beispiele:
      nimpress studio
      nimpress studio problems --port 8080 --no-open

## `nimpress list`.

help-list = Die Spiele, Tabellenarten und mitgelieferten Vorlagen aufführen, je mit einem Beispiel
help-list-examples =
    Beispiel:
      nimpress list

## `nimpress completions`.

help-completions = Ein Skript ausgeben, das Befehle und Optionen in einer Shell vervollständigt
help-completions-shell = Die Shell
help-completions-examples =
    Beispiel:
      nimpress completions bash > ~/.local/share/bash-completion/completions/nimpress

## `nimpress help`.

help-help = Diese Hilfe oder die eines Befehls anzeigen
help-help-command = Der Befehl, dessen Hilfe angezeigt wird
