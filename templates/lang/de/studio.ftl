### The studio's own page. Its scripts name these messages without `studio-`.

## The frame

studio-tagline = Von den Spielregeln zu Lösung und Arbeitsblättern
studio-language-name = Deutsch
studio-input = Das Spiel
studio-result = Das Ergebnis
studio-preview = Vorschau
studio-file-name = spiel
studio-cancel = Abbrechen
studio-tab-choose = Auswählen
studio-tab-describe = Beschreiben
studio-tab-source = Quelltext
studio-tab-mark = Tabellen prüfen
studio-reading = So versteht nimpress die Regeln:

## Choosing a source

studio-own = Ihre Entwürfe in diesem Browser
studio-shelf = In Ihrem Ordner gespeichert
studio-new-game = Ein neues Spiel beschreiben
studio-gallery = Oder wählen Sie eines von diesen
studio-discard = Löschen
studio-discard-question = Den Entwurf „{ $title }“ löschen? Das lässt sich nicht rückgängig machen.

## The form

studio-form-is-other = Dieses Spiel stammt nicht aus dem Formular. Unten können Sie Start, Namen und Kurzschreibweise ändern.
studio-form-afresh = Ein Spiel mit dem Formular beschreiben
studio-setup-legend = 1. Womit wird gespielt?
studio-setup = Gespielt wird mit
studio-setup-option =
    { $value ->
        [heap] einem Haufen
        [heaps] mehreren Haufen
        [board] einer Zahl an der Tafel
        [total] einem Stand, der hochgezählt wird
        [piece] einer Figur auf einem Spielbrett
        [chocolate] einer Tafel Schokolade
       *[other] { $value }
    }
studio-heaps = Wie viele?
studio-heaps-option =
    { $value ->
        [2] zwei
        [3] drei
        [4] vier
       *[other] { $value }
    }
studio-goal = Ziel
studio-overshoot = Über das Ziel hinaus
studio-overshoot-option =
    { $value ->
        [no] darf niemand
        [yes] darf man
       *[other] { $value }
    }
studio-moves-legend = 2. Welche Züge sind erlaubt?
studio-action = Zug
studio-action-option =
    { $value ->
        [take] wegnehmen
        [subtract] abziehen
        [divide] teilen, wenn es aufgeht
        [round] teilen und abrunden
        [split] einen Haufen in zwei zerlegen
        [split_unequal] einen Haufen in zwei ungleiche zerlegen
        [take_one] von einem Haufen nehmen
        [take_all] von allen Haufen gleich viel nehmen
        [share] einen Haufen leeren, den anderen aufteilen
        [add] dazuzählen
        [multiply] multiplizieren
        [left] nach links
        [down] nach unten
        [diagonal] schräg nach links unten
        [break] Streifen abbrechen
       *[other] { $value }
    }
studio-amount = Wie viel?
studio-amount-option =
    { $value ->
        [list] bestimmte Zahlen
        [range] von … bis …
        [any] beliebig viel
        [square] eine Quadratzahl
        [prime] eine Primzahl
        [power] eine Zweierpotenz
        [part] höchstens die Hälfte, ein Drittel, …
        [divisor] einen kleineren Teiler der Zahl
        [digit] eine Ziffer der Zahl
       *[other] { $value }
    }
studio-list = Welche?
studio-from = von
studio-to = bis
studio-part = geteilt durch
studio-who = Wer darf das?
studio-who-option =
    { $value ->
        [both] beide
        [first] nur wer beginnt
        [second] nur wer nicht beginnt
       *[other] { $value }
    }
studio-remove = Entfernen
studio-add-move = Eine weitere Zugart erlauben
studio-winner-legend = 3. Wer gewinnt?
studio-winner = Am Ende
studio-winner-option =
    { $value ->
        [last] gewinnt, wer den letzten Zug macht
        [not_last] verliert, wer den letzten Zug macht
        [odd] gewinnt, wer eine ungerade Anzahl hat
        [even] gewinnt, wer eine gerade Anzahl hat
       *[other] { $value }
    }
studio-flaw =
    { $flaw ->
        [list] Nennen Sie ganze Zahlen ab 1, etwa 1, 3, 4.
        [range] „Von“ braucht eine ganze Zahl ab 1 und „bis“ eine, die nicht kleiner ist.
        [factor] Ein Faktor muss mindestens 2 sein, sonst endet das Spiel nicht.
        [part] Teilen Sie durch eine ganze Zahl ab 2.
        [side] Einer der beiden hat noch keinen Zug.
        [goal] Das Ziel muss eine ganze Zahl ab 1 sein.
       *[other] { $flaw }
    }

## The start, names and words

studio-start-legend = Der Start
studio-start = Eine Zahl je Haufen, etwa 21 oder 7 und 10
studio-start-note = Die Lösungsseite beantwortet diesen Anfang. Ohne Anfang oder mit einem Buchstaben wie n fragt sie, bei welchen Anfängen wer gewinnt. Arbeitsblätter wählen eigene Anfänge.
studio-words-legend = Namen und Wörter
studio-own-wording = Der Quelltext enthält Ihre eigene Aufgabenstellung; sie folgt diesen Feldern nicht. Prüfen Sie, ob sie noch passt.
studio-first-player = Wer beginnt
studio-second-player = Wer nicht beginnt
studio-same-names = Die beiden brauchen verschiedene Namen.
studio-item = Gegenstände
studio-item-option =
    { $value ->
        [usual] die üblichen
        [stones] Steine
        [matches] Streichhölzer
        [coins] Münzen
        [beans] Bohnen
        [counters] Spielmarken
        [pins] Kegel
        [own] andere …
       *[other] { $value }
    }
studio-own-item = Artikel und Einzahl, Mehrzahl
studio-own-item-example = die Praline, Pralinen
studio-item-note = Schreiben Sie Artikel und Einzahl, ein Komma und die Mehrzahl, etwa: das Gummibärchen, Gummibärchen
studio-title = Titel
studio-author = Verfasst von
studio-notation = Die Regeln in Kurzschreibweise
studio-notation-note = Hier müssen Sie nichts ändern. Die Kurzschreibweise kann mehr als das Formular: t ist die genommene Anzahl, n die Zahl vor dem Zug.

## The source

studio-name = Dateiname
studio-add-image = Bild einfügen
studio-open-source = Datei öffnen
studio-image-description = Hier das Bild beschreiben
studio-image-too-large = Dieses Bild ist größer als 20 MB. Nehmen Sie ein kleineres.
studio-source-note = Das ist der Text von Aufgabe und Lösung. Schreiben Sie eigene Sätze unter eine Überschrift mit ##; was in doppelten geschweiften Klammern steht, setzt nimpress ein. $…$ ist eine Formel. Ein Klassensatz übernimmt nur Spiel, Titel und Namen.

## Marking

studio-mark-intro = Hier prüft nimpress die Tabellen Ihrer Klasse. Verteilen Sie die leere Tabelle, und ziehen Sie die ausgefüllten hierher, alle auf einmal oder nach und nach. Eigene Tabellen der Klasse zu diesem Spiel gehen auch. Die Dateien bleiben auf diesem Gerät.
studio-blank-table = Leere Tabelle zum Ausfüllen herunterladen (Excel)
studio-drop = Ziehen Sie die Dateien oder ihren Ordner hierher: Excel, LibreOffice, CSV oder Text.
studio-choose-tables = Dateien auswählen
studio-own-marks = Die Klasse benutzt eigene Zeichen
studio-win-mark = Zeichen für Gewinn
studio-loss-mark = Zeichen für Verlust
studio-tally = Richtig: { $right }. Mit Fehlern: { $wrong }. Nicht lesbar: { $unreadable }. Unvollständig: { $incomplete }.
studio-verdict =
    { $status ->
        [right] alle { $asked } richtig
        [incomplete] richtig, soweit ausgefüllt ({ $right } von { $asked } richtig, { $empty } offen)
        [wrong] { $wrong } von { $asked } falsch ({ $right } richtig, { $empty } offen)
        [unreadable] nicht lesbar
       *[other] { $status }
    }
studio-details = Mehr
studio-advice-marks = Berichtigen Sie die Zelle, oder tragen Sie das Zeichen unter „Die Klasse benutzt eigene Zeichen“ ein.
studio-advice-columns = Prüfen Sie, ob die Tabelle ausgefüllt ist und die Überschriften der leeren Tabelle hat.

## The result

studio-seed = Satz Nr.
studio-view-solution = Lösung
studio-view-problem = Nur Aufgabe
studio-view-sheets = Klassensatz
studio-view-key = Lösungen dazu
studio-view-table = Tabelle
studio-copies = Blätter
studio-level = Alter
studio-level-option =
    { $value ->
        [1] etwa 10 Jahre
        [2] etwa 13 Jahre
        [3] etwa 16 Jahre
       *[other] { $value }
    }
studio-reshuffle = Andere Zahlen
studio-kind = Inhalt
studio-kind-option =
    { $value ->
        [usual] wer gewinnt
        [ranks] Ränge, für Summen von Spielen
        [losing] die Verluststellungen
        [block] eine Periode
       *[other] { $value }
    }
studio-blank = leer zum Ausfüllen

## Printing, downloading and saving

studio-print = Drucken oder PDF
studio-print-pdf = Für ein PDF wählen Sie als Drucker „Als PDF speichern“.
studio-print-sheets = Drucken Sie beidseitig: Jedes Blatt hat zwei Seiten. Drucken Sie auch „Lösungen dazu“; sie gehören zu Satz Nr. { $seed }.
studio-download = Herunterladen
studio-format-option =
    { $value ->
        [html] Webseite (HTML)
        [docx] Word
        [xlsx] Die Tabellen für Excel
        [csv] Die Tabellen als CSV
        [tex] LaTeX
        [md] Markdown
        [all] HTML, Markdown, LaTeX, CSV
        [source] Quelltext zum Weiterarbeiten
       *[other] { $value }
    }
studio-save = Speichern
studio-save-question = Unter welchem Namen soll der Quelltext in { $folder } gespeichert werden?
studio-saved = Gespeichert als { $file }.
studio-saved-set = Die Datei enthält das Spiel. Für dieselben Blätter und Lösungen wählen Sie wieder Satz Nr. { $seed } und { $level }.
studio-not-saved = Es wurde nichts gespeichert. Mit „Speichern“ können Sie einen anderen Namen wählen.
studio-overwrite = Überschreiben
studio-overwrite-question = Im Ordner liegt eine andere Fassung von { $files }, die Sie hier nicht gesehen haben. Überschreiben?

## Computing

studio-working = Es wird gerechnet …
studio-stop = Anhalten
studio-stopped = Angehalten.
studio-resume = Neu berechnen
studio-show-line = Zeile { $line } zeigen

## Links

studio-share = Link teilen
studio-share-note = Dieser Link enthält das Spiel, seinen Text und die Einstellungen. Wer ihn öffnet, kann auch die Lösung sehen.
studio-share-images = Die Bilder bleiben dabei weg.
studio-share-local = Er funktioniert nur dort, wo „nimpress studio“ läuft. Für die Klasse wählen Sie „Nur Aufgabe“ und laden die Webseite herunter.
studio-copy = Link kopieren
studio-copied = Der Link ist kopiert.
studio-not-copied = Der Browser hat das Kopieren nicht erlaubt. Markieren und kopieren Sie den Link selbst.
studio-bad-link = Dieser Link ist beschädigt oder abgeschnitten. Lassen Sie ihn sich noch einmal schicken.

## Faults

studio-not-kept = Dieser Browser kann Ihre Arbeit nicht aufbewahren. Laden Sie den Quelltext herunter, bevor Sie die Seite schließen.
studio-this-game = diesem Spiel
studio-no-answer = Die Rechnung ist ohne Ergebnis abgebrochen.
studio-no-answer-remedy = Vielleicht hat der Speicher nicht gereicht. Versuchen Sie es mit kleineren Zahlen.
studio-program-gone = Das Programm nimpress läuft nicht mehr.
studio-program-gone-remedy = Starten Sie `nimpress studio` neu. Ihr Text bleibt in diesem Browser erhalten.
studio-save-results = Ergebnisse speichern (Excel)
studio-forget-tables = Liste leeren
studio-remove-table = Entfernen
studio-remove-table-named = { $file } entfernen
