## Tags, values and limits.

error-template-too-much-text = Der erzeugte Text überschreitet die Grenze von { $limit } Bytes
error-template-too-many-steps = Die Auswertung des Quelltexts überschreitet die Grenze von { $limit } Schritten
error-template-too-slow = Die Auswertung des Quelltexts überschreitet die Grenze von { $limit } Sekunden
fix-shorten-loops = Kürzen Sie die Schleifen oder teilen Sie das Dokument auf
error-undefined-value = `{ $name }` hat hier keinen Wert
fix-check-value = Prüfen Sie die Schreibweise, ob der Wert vor dieser Zeile gesetzt wird und ob eine Liste lang genug ist
error-step-of-zero = `step_by` ist 0
fix-other-step = Lassen Sie es weg oder wählen Sie eine andere Zahl
fix-flatter-data = Verschachteln Sie die Daten weniger tief
fix-at-most-19-digits = Zahlen haben höchstens 19 Stellen
error-unclosed-tag = `{ $opening }` wird nicht geschlossen
fix-close-tag = Schließen Sie es mit `{ $closing }`; wenn Sie die Zeichen selbst meinen, setzen Sie sie zwischen `{ $open } raw { $close }` und `{ $open } endraw { $close }`
fix-close-blocks = Schließen Sie jedes `if` mit `endif` und jedes `for` mit `endfor`; benennen Sie jedes Argument, wie in `ref(id="a")`
fix-check-values = Prüfen Sie die hier verwendeten Werte; `~` verbindet Texte, `+` addiert Zahlen
error-ambiguous-negated-power = `-{ $base } ** { $exponent }` lässt sich auf zwei Arten lesen
fix-bracket-power = Schreiben Sie `-({ $base } ** { $exponent })` oder `(-{ $base }) ** { $exponent }`
error-invisible-space = Daneben steht ein ungewöhnliches, unsichtbares Leerzeichen
fix-retype-spaces = Tippen Sie die Leerzeichen in dieser Anweisung neu
error-empty-print-tag = Hier steht nichts, was sich ausgeben ließe
fix-name-value = Geben Sie einen Wert an
error-incomplete-set = `set` braucht einen Namen und einen Wert
error-nothing-before-less = Vor `<` steht nichts
fix-compare-two-values = Vergleichen Sie zwei Werte
error-typographic-quote = ein typografisches Anführungszeichen in einer Anweisung
fix-straight-quotes = Verwenden Sie gerade Anführungszeichen: "…"
error-equals-outside-call = `=` gibt einem Argument seinen Wert, aber das hier ist kein Aufruf
fix-double-equals = Vergleichen Sie mit `==`
fix-define-variable = Legen Sie die Variable unter `[params]` oder mit `set` fest; ist Text gemeint, schreiben Sie "{ $name }" in Anführungszeichen

## What the bundled reports throw.

error-report-needs-numbers = `m`, `start` und `max_m` sind je eine Zahl
fix-report-batch = Schreiben Sie für eine Serie --set 'm={"{"}2..5{"}"}'
error-report-even-start = `start` ist { $start }, aber nur bei einer ungeraden Anzahl von Steinen hat das Spiel einen Gewinner
fix-report-odd-start = Wählen Sie eine ungerade Anfangszahl, wie in --set start=21
error-report-small-max-m = `max_m` ist zu klein, um die Formeln zu prüfen
fix-report-larger-max-m = Wählen Sie 7 oder mehr
error-report-max-heap = `max_heap` ist eine einzelne Zahl ab 1
fix-report-max-heap-example = zum Beispiel --set max_heap=50
