## The studio's page and its server.

error-format-needs-program = das Format { $format } braucht ein anderes Programm, das sich von hier aus nicht starten lässt
fix-build-or-print = verwenden Sie `nimpress build`, oder drucken Sie die HTML-Seite
error-not-in-studio-folder = `{ $name }` ist keine gewöhnliche Datei im Ordner des Studios
fix-other-file-name = wählen Sie einen anderen Namen
error-form-cannot-change-front-matter = das Formular kann diesen Kopf des Quelltexts nicht ändern
fix-change-in-source = ändern Sie ihn im Quelltext, oder berichtigen Sie ihn dort zuerst; er muss zwischen zwei Zeilen `+++` stehen
error-source-without-game = dieser Quelltext hat keinen Parameter `game`
fix-choose-game-first = wählen oder beschreiben Sie zuerst ein Spiel
error-page-without-table = diese Seite hat keine nummerierte Tabelle
fix-switch-to-table = wechseln Sie zur Ansicht „Tabelle“
notice-studio-saves-in = Das Studio speichert in `{ $folder }`. Strg+C beendet es.
error-damaged-archive = `{ $name }` ist beschädigt oder unvollständig
error-is-no-source = `{ $name }` ist eine fertige Seite oder enthält mehrere; eine solche Datei öffnet sich nur in dem Browser, der sie erzeugt hat
fix-download-source = Öffnen Sie eine Datei, die mit „Speichern“ oder mit „Herunterladen“ und „Quelltext zum Weiterarbeiten“ entstanden ist

## What the studio says in place of messages that name flags.

plain-smaller-numbers = Wählen Sie kleinere Zahlen oder einfachere Regeln
plain-numbers-grow = Die Zahlen können endlos wachsen; begrenzen Sie sie, oder wählen Sie kleinere
plain-odd-start = Wählen Sie einen ungeraden Start
plain-other-table = Wählen Sie einen anderen Inhalt für die Tabelle
plain-change-the-call = Ändern Sie diese Zeile des Quelltexts, oder lassen Sie sie weg
plain-other-format = Ändern Sie das im Quelltext, oder nehmen Sie stattdessen die Webseite oder „Drucken oder PDF“
plain-other-name = Wählen Sie einen kurzen Namen aus Buchstaben, Ziffern und Bindestrichen
plain-name-the-marks = Berichtigen Sie die Zelle, oder tragen Sie das Zeichen unter „Die Klasse benutzt eigene Zeichen“ ein
plain-use-the-headings = Prüfen Sie, ob die Tabelle ausgefüllt ist und die Überschriften der leeren Tabelle hat
plain-correct-the-cell = Berichtigen Sie diese Stelle in der Datei, und fügen Sie sie erneut hinzu
plain-move-the-site = Es wurde nichts geändert; verschieben Sie diese Datei oder den Ordner `site`, und bauen Sie erneut
plain-still-published = `{ $page }` ist noch veröffentlicht, aber { $reason }; zum Entfernen löschen Sie diesen Ordner
plain-spreadsheet-rounds = eine Tabellenkalkulation würde Zahlen wie `{ $number }` in der Spalte `{ $column }` runden; laden Sie stattdessen die Tabellen für Excel herunter
plain-book-removed = `{ $path }` wurde entfernt, weil es enthalten kann, was nicht mehr veröffentlicht ist
plain-format-is-kept = die Website hat diese Seite schon im Format { $format }
plain-unknown-game = dieses Spiel kennt nimpress nicht
plain-use-the-form = Beschreiben Sie es mit dem Formular
plain-needs-plain-ending = das geht nur bei einem Spiel, das der letzte Zug entscheidet und dessen Züge nur von seinen Zahlen abhängen
plain-table-range = „von“ und „bis“ ergeben keinen Bereich
plain-mend-table-range = Geben Sie zwei ganze Zahlen ab 0 ein, die kleinere zuerst
plain-table-too-large = diese Tabelle würde zu groß
plain-smaller-table = Wählen Sie unter „bis“ eine kleinere Zahl
plain-no-such-table = zu diesem Spiel gibt es keine solche Tabelle

## The column in the studio.

plain-stands-as-draft = Ein Entwurf; er erscheint nicht.
plain-stands-until = Erscheint am { $date }.
plain-solution-before-problem = die Lösung erschiene vor der Aufgabe
plain-stands-as-page = Ist öffentlich.
plain-stands-solved = Aufgabe und Lösung sind öffentlich.
plain-stands-as-problem = Die Aufgabe ist öffentlich. Die Lösung folgt am { $date }.
plain-stands-without-date = Ohne Datum ist die Aufgabe sofort öffentlich, und die Lösung bleibt verborgen.
plain-event =
    { $what ->
        [problem] die Aufgabe „{ $title }“
       *[solution] die Lösung zu „{ $title }“
    }
