## Dates, and `column.toml`.

error-solution-before-problem = Die Lösung erschiene am { $solution }, also vor ihrer Aufgabe am { $date }
fix-check-year = Prüfen Sie beide Daten, auch die Jahreszahlen
part-needs-words = eine Liste von Wörtern in Anführungszeichen
error-bad-epoch = SOURCE_DATE_EPOCH ist `{ $value }`; das bezeichnet keinen Tag
fix-unset-epoch = Setzen Sie die Variable auf die Sekunden seit 1970, entfernen Sie sie oder nennen Sie den Tag mit --today
error-not-a-delay = `{ $text }` ist keine Zeitspanne
fix-write-delay = Schreiben Sie eine Zahl und eine Einheit, etwa "1 Monat", "3 Wochen" oder "14 Tage"
error-not-a-site-address = `{ $text }` ist nicht die Adresse einer Website
fix-write-site-address = Schreiben Sie die des Ordners, etwa "https://example.org/aufgaben/", ohne `?` und `#`
error-invalid-column-file = Die Einstellungen der Kolumne sind fehlerhaft: { $reason }
error-column-file-misnamed = `{ $path }` enthält wohl die Einstellungen einer Kolumne, hat aber den falschen Namen
fix-rename-column-file = Nennen Sie die Datei `column.toml`; Windows blendet die Endung `.txt` oft aus
error-column-not-alone = `{ $folder }` ist eine Kolumne und lässt sich nicht zusammen mit anderen Quelltexten erstellen
fix-build-column-alone = Nennen Sie nur diesen Ordner oder legen Sie die anderen Quelltexte hinein
error-folder-has-other-column = `{ $folder }` enthält die Website der Kolumne { $column }
fix-other-out-or-force = Es wurde nichts geändert; wählen Sie ein anderes --out oder ersetzen Sie diese Website mit --force
error-solution-in-introduction = Hier steht eine Lösung, die sofort auf der Startseite zu sehen wäre
fix-own-source-for-problem = Geben Sie der Aufgabe einen eigenen Quelltext; für ein gelöstes Beispiel in `index.md` ergänzen Sie im Kopf `edition = "solution"`
part-problem-until = Die Seite ist bis zum { $date } eine Aufgabe
warning-solution-is-empty = Die Lösung ist fällig, aber noch nicht geschrieben; die Seite bleibt deshalb eine Aufgabe
warning-will-stop-build = Ab dem { $date } bricht jeder Durchlauf hier ab: { $reason }

## Links.

error-dead-link = Dieser Link führt zu `{ $path }`; eine solche Seite hat die Kolumne nicht
fix-link-to-source = Schreiben Sie den Weg von diesem Quelltext zum anderen, etwa `april.md` oder `../2026/april.md`
error-link-to-draft = Dieser Link führt zu `{ $path }`, einem Entwurf
fix-publish-draft = Entfernen Sie den Link; oder halten Sie jene Seite statt mit `draft` mit einem späteren `date` zurück, dann ist der Link bis dahin bloßer Text
warning-link-to-no-file = Ein Link führt zu `{ $path }`; das liegt weder neben dem Quelltext noch auf der Website. Eine Adresse im Netz beginnt mit https://, eine für E-Mail mit mailto:

## The notice and the book.

warning-no-notice = Die Seite bekommt keinen Aushang, weil er die Lösung verraten könnte: { $reason }
warning-notice-without-address = Adresse und QR-Code fehlen auf dem Aushang, solange in `column.toml` keine `url` steht
warning-long-notice = Die Aufgabe ist so lang, dass `{ $name }` klein gedruckt ist
error-address-too-long = Die Adresse der Seite ist zu lang für einen QR-Code
fix-shorten-address = Kürzen Sie `url` in `column.toml`
error-no-format-for-book = In diesen Formaten lässt sich kein Buch schreiben
fix-name-book-format = Ergänzen Sie bei --format pdf, docx, html, md, tex oder text
notice-book-is-in = Das Buch ist `{ $path }`
notice-notice-is-in = Der Aushang zum Drucken ist `{ $path }`
notice-book-removed = `{ $path }` wurde entfernt, weil darin stehen könnte, was nicht mehr veröffentlicht ist; --book schreibt das Buch neu

## What a build says of the schedule.

notice-problem-until = `{ $source }` ist bis zum { $date } eine Aufgabe; um die Lösung schon jetzt zu lesen, ergänzen Sie --edition solution
notice-edition-is-early = `{ $source }` bleibt trotz --edition bis zum { $date } eine Aufgabe; für eine Vorschau ergänzen Sie --drafts, für einen früheren Termin setzen Sie `solution_date`
notice-stated-problem = `{ $source }` bleibt eine Aufgabe, solange dort `edition = "problem"` und kein `solution_date` steht
notice-undated-problem = `{ $source }` hat kein `date`: Die Aufgabe ist sofort öffentlich, und ihre Lösung wird nie fällig; ergänzen Sie eines oder `draft = true`
notice-solution-is-due = Ein Durchlauf ohne --edition veröffentlicht die fälligen Lösungen wieder; um eine zurückzuhalten, geben Sie ihr ein späteres `solution_date`
notice-preview-only = Diese Vorschau zeigt, was noch nicht fällig ist; erstellen Sie die Website vor dem Hochladen ohne --drafts
notice-front-page-stays = `{ $folder }` ist die Website der Kolumne { $column }; Startseite, Feed und Menüs ändern sich erst, wenn Sie diesen Ordner erstellen
notice-news =
    { $kind ->
        [page] Neue Seite: { $names }
        [solved] Neu mit Lösung: { $names }
        [problem] Neue Aufgabe: { $names }
        [solution] Neue Lösung: { $names }
        [changed] Geändert: { $names }
        [withdrawn] Jetzt ohne Lösung: { $names }
       *[removed] Entfernt: { $names }
    }
part-and-more-pages = { $names } und { $count } weitere
notice-files-renewed =
    { $count ->
        [0] Nichts hat sich geändert.
        [one] Keine Seite ist neu; 1 Datei hat sich geändert.
       *[other] Keine Seite ist neu; { $count } Dateien haben sich geändert.
    }
notice-drafts-left-out = Als Entwurf ausgelassen: { $names }
notice-due-next = Als Nächstes fällig, am { $date }: { $events }
part-due-page = die Seite { $names }
part-due-solution = die Lösung von { $names }
notice-nothing-due = Weitere Termine gibt es nicht.
notice-wrote-column = In { $folder } wurde eine Kolumne angelegt. Zum Ansehen: nimpress serve "{ $folder }" --lang de
notice-wrote-dated-source = { $file } wurde angelegt und ist am { $date } fällig. Zum Ansehen: nimpress serve "{ $file }" --edition solution

## Slips that would publish too much.

error-section-may-tell = Dieser Abschnitt scheint von der Lösung zu handeln, erschiene aber schon mit der Aufgabe
fix-mark-section = Schreiben Sie `{"{"}.solution{"}"}` ans Ende der Überschrift, oder `{"{"}.public{"}"}`, wenn er für alle sichtbar sein soll
warning-section-behind-solution = Diese Überschrift beendet die Lösung; ihr Abschnitt erscheint also schon mit der Aufgabe. Schreiben Sie zur Bestätigung `{"{"}.public{"}"}` an ihr Ende, sonst `{"{"}.solution{"}"}`
warning-question-is-news = Diese Seite gilt als Nachricht; wenn sie eine Aufgabe stellt, ergänzen Sie am Ende `## Lösung {"{"}.solution{"}"}`
warning-solved-at-once = `{ $name }` ist neu, trägt aber das Datum { $date } und erscheint deshalb sofort mit Lösung; prüfen Sie vor dem Hochladen die Jahreszahl
warning-address-changed = Aus `{ $before }` ist `{ $now }` geworden; verteilte Links und QR-Codes führen nun ins Leere. Mit dem alten Namen des Quelltexts gelten sie wieder
notice-named-is-not-due = `{ $source }` ist nicht fällig; laden Sie diese Ausgabe also nicht hoch. Mit --edition solution sehen Sie auch die Lösung

## The look.

error-not-a-dark-colour = `{ $text }` ist keine Farbe, auf der weiße Schrift lesbar ist
error-logo-format = Ein Logo muss ein PNG oder ein JPEG sein, damit es sich drucken lässt
