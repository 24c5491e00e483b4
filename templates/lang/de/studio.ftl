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

## The source

studio-name = Name der Downloads
studio-add-image = Bild einfügen
studio-open-source = Datei öffnen
studio-image-description = Hier das Bild beschreiben
studio-image-too-large = Dieses Bild ist größer als 20 MB. Nehmen Sie ein kleineres.
studio-source-note = Das ist der Text von Aufgabe und Lösung. Schreiben Sie eigene Sätze unter eine Überschrift mit ##; was in doppelten geschweiften Klammern steht, setzt nimpress ein. $…$ ist eine Formel. Ein Klassensatz übernimmt Ihren Wortlaut der Aufgabe.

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

## The result

studio-view-solution = Lösung
studio-view-problem = Nur Aufgabe
studio-view-sheets = Klassensatz
studio-view-key = Lösungen dazu
studio-view-table = Tabelle
studio-kind = Inhalt
studio-kind-option =
    { $value ->
        [usual] wer gewinnt
        [ranks] Ränge, für Summen von Spielen
        [losing] die Verluststellungen
        [block] eine Periode
       *[other] { $value }
    }
studio-from = von
studio-to = bis
studio-blank = leer zum Ausfüllen

## Printing, downloading and saving

studio-print = Drucken oder PDF
studio-print-pdf = Für ein PDF wählen Sie als Drucker „Als PDF speichern“. Dort können Sie auch Kopf- und Fußzeilen abschalten.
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
studio-saved-for = Gespeichert als { $file }. In der Kolumne erscheint die Aufgabe am { $date }; das können Sie unter „Kolumne“ ändern.
studio-not-saved = Es wurde nichts gespeichert.

## Computing

studio-working = Es wird gerechnet …
studio-stop = Anhalten
studio-stopped = Angehalten.
studio-resume = Neu berechnen
studio-show-line = Zeile { $line } zeigen

## Links

studio-share = Link teilen
studio-share-note = Dieser Link enthält das Spiel, seinen Text und die Einstellungen. Wer ihn öffnet, kann auch die Lösung sehen.
studio-share-images = Für { $files } ist im Link kein Platz. Um auch das weiterzugeben, laden Sie den „Quelltext zum Weiterarbeiten“ herunter.
studio-share-local = Er funktioniert nur dort, wo „nimpress studio“ läuft. Für die Klasse wählen Sie „Nur Aufgabe“ und laden die Webseite herunter.
studio-copy = Link kopieren
studio-copied = Der Link ist kopiert.
studio-not-copied = Der Browser hat das Kopieren nicht erlaubt. Markieren und kopieren Sie den Link selbst.
studio-bad-link = Dieser Link ist beschädigt oder abgeschnitten. Lassen Sie ihn sich noch einmal schicken.

## Faults

studio-not-kept = Dieser Browser kann Ihre Arbeit nicht aufbewahren; vielleicht ist sein Speicher voll. Laden Sie sie herunter, bevor Sie die Seite schließen.
studio-no-answer = Die Rechnung ist ohne Ergebnis abgebrochen.
studio-no-answer-remedy = Vielleicht hat der Speicher nicht gereicht. Versuchen Sie es mit kleineren Zahlen.
studio-program-gone = Das Programm nimpress läuft nicht mehr.
studio-program-gone-remedy = Starten Sie `nimpress studio` neu. Ihr Text bleibt in diesem Browser erhalten.
studio-save-results = Ergebnisse speichern (Excel)
studio-forget-tables = Liste leeren
studio-remove-table = Entfernen
studio-remove-table-named = { $file } entfernen
studio-rescue = Meine Arbeit herunterladen
studio-show-field = Zum Feld
studio-mend-first = Berichtigen Sie zuerst das markierte Feld; sonst würde es in der Datei fehlen.
studio-rules-unclear = Die Angaben ergeben noch kein Spiel.
studio-nothing-to-print = Die Seite ist nicht fertig. Berichtigen Sie, was das Studio meldet, oder warten Sie kurz, und drucken Sie erneut.
studio-link-lacks-images = Für { $files } war im Link kein Platz; die Seite erscheint deshalb ohne. Lassen Sie sich die Datei mit dem Quelltext schicken.
studio-foreign-draft = Diese Adresse führt zu einem Entwurf, der für einen Link zu lang ist; er öffnet sich nur im Browser, der ihn hat. Lassen Sie sich die Datei schicken.
studio-too-long-to-share = Dieser Quelltext ist für einen Link zu lang. Laden Sie den „Quelltext zum Weiterarbeiten“ herunter, und geben Sie ihn weiter.

## Undoing and keeping

studio-undo = Rückgängig
studio-redo = Wiederholen
studio-dismiss = Schließen
studio-untitled = Ohne Titel
studio-keeping =
    { $state ->
        [saved] Gespeichert als { $file }
        [unsaved] Änderungen noch nicht in { $file }
        [kept] Entwurf in diesem Browser
       *[none] { "" }
    }
studio-replace = { $file } ersetzen
studio-save-as-new = Als neue Datei speichern
studio-replace-own = { $file } enthält, was Sie zuletzt gespeichert haben. Soll das ersetzt werden, oder ist dies eine neue Aufgabe?
studio-replace-changed = { $file } wurde anderswo geändert, seit Sie die Datei hier geöffnet haben. Beim Ersetzen gehen diese Änderungen verloren.
studio-replace-other = Im Ordner gibt es schon eine Datei { $file }. Beim Ersetzen geht ihr Inhalt verloren.
studio-downloaded = { $file } liegt in Ihren Downloads.
studio-saved-as-download = { $file } liegt in Ihren Downloads. Mit „Datei öffnen“ holen Sie die Aufgabe zurück.

## Files

studio-veil = Quelltext, Bild oder Tabellen der Klasse hier ablegen
studio-take-files = { $files } verwenden?
studio-take = Verwenden
studio-draft-of-download = Das ist der Quelltext, aus dem Sie { $file } gemacht haben.
studio-no-image = { $file } ist kein Bild, das eine Seite zeigen kann. Speichern Sie es als PNG oder JPEG.
studio-file-too-large = { $file } ist für einen Quelltext zu groß. Wählen Sie eine Datei, die Sie im Studio gespeichert haben.

## Beside the result

studio-to-result = Zum Ergebnis ↓
studio-to-input = Nach oben ↑
studio-proof =
    { $length ->
        [short] Die Lösung hat einen kurzen Beweis.
        [long] Der Beweis ist lang: etwa { $words } Wörter.
       *[none] Es wurde kein kurzer Beweis gefunden. Die Seite sagt, wie weit ein Computer die Antwort geprüft hat.
    }
studio-proof-nearby = Mit { $start } beginnen: Dafür gibt es einen kurzen

## The column

studio-tab-column = Kolumne
studio-column-intro = Aus den Aufgaben, die Sie speichern, kann eine Website werden, etwa ein „Problem des Monats“. Jede Aufgabe und jede Lösung erscheint dort an ihrem Tag.
studio-column-name = Name der Kolumne
studio-column-usual-name = Problem des Monats
studio-column-found = Kolumne anlegen
studio-column-empty = Die Kolumne hat noch keine Aufgabe. Wählen oder beschreiben Sie eine, und tippen Sie auf „Speichern“.
studio-column-unsaved = Ihre letzten Änderungen stehen noch nicht in { $file }. Speichern Sie sie, sonst fehlen sie auf der Website.
studio-column-due = Fällig seit dem letzten Bauen: { $events }.
studio-column-next = Als Nächstes fällig, am { $date }: { $events }.
studio-column-date = Aufgabe ab
studio-column-solution-date = Lösung ab
studio-column-draft = zurückhalten
studio-column-build = Website bauen
studio-column-see = Website ansehen
studio-column-built =
    { $count ->
        [one] Die Website hat eine Seite. Sie liegt in { $folder }; laden Sie diesen Ordner hoch, um sie zu veröffentlichen.
       *[other] Die Website hat { $count } Seiten. Sie liegt in { $folder }; laden Sie diesen Ordner hoch, um sie zu veröffentlichen.
    }
studio-column-not-built = Die Website wurde nicht gebaut.
studio-column-open = { $file } öffnen
studio-column-note = Ein Datum wird sofort in seine Datei geschrieben. Tipps erscheinen mit ihrer Aufgabe. Die Website zeigt, was am Tag des Bauens fällig ist; bauen Sie sie also an jedem dieser Tage neu, und laden Sie sie hoch.
