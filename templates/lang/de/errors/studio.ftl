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
