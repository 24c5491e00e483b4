## Sources and batches.

fix-give-default = Geben Sie ihm im Kopf des Quelltexts unter `[params]` einen voreingestellten Wert
error-parameter-set-twice = Der Parameter `{ $name }` wird zweimal gesetzt
fix-quote-batch = Verwenden Sie für eine Serie Anführungszeichen: --set '{ $name }={"{"}2..9{"}"}'
fix-own-set-for-each = Jeder Parameter braucht ein eigenes --set, und geschweifte Klammern brauchen Anführungszeichen: --set '{ $name }={"{"}2..9{"}"}'
error-documents-collide = Zwei Dokumente würden nach `{ $folder }/{ $name }` geschrieben
fix-rename-one-source = Benennen Sie einen Quelltext um oder erstellen Sie die Dokumente einzeln mit --name
fix-split-sources = Erstellen Sie sie in mehreren Teilen
error-folder-without-source = Der Ordner `{ $folder }` enthält keinen Quelltext
fix-source-ending = Der Name eines Quelltexts endet auf `.md`
error-no-file-or-report = Es gibt weder eine Datei noch eine Vorlage `{ $name }`
fix-name-source-or-report = Nennen Sie einen Quelltext, einen Ordner mit Quelltexten oder eine dieser Vorlagen: { $reports }
error-name-of-device = `{ $name }` ist als Name eines Dokuments nicht möglich, weil Windows ihn für ein Gerät reserviert
fix-rename-source = Benennen Sie den Quelltext um oder wählen Sie mit --name einen anderen Namen
error-document-name = `{ $name }` ist als Name eines Dokuments nicht möglich
fix-document-name-letters = Wählen Sie einen mit --name, aus höchstens { $limit } Zeichen: Buchstaben, Ziffern, Leerzeichen, `-` und `_`
warning-no-workbook = `{ $name }` enthält keine Tabelle und bekommt deshalb keine Arbeitsmappe
error-file-exists = `{ $path }` gibt es schon
fix-new-never-overwrites = Wählen Sie einen anderen Namen; `new` überschreibt nie eine Datei

## The output folder.

warning-still-published = `{ $page }` ist noch veröffentlicht, aber { $reason }; zum Entfernen löschen Sie diesen Ordner, oder ergänzen Sie --prune und nennen Sie alle Formate, die bleiben sollen
notice-pruned-formats = --prune hat diese Formate von `{ $page }` entfernt: { $formats }
part-stale-same-title = eine Seite dieses Durchlaufs hat denselben Titel
part-stale-source-gone = der Quelltext ist nicht mehr da
part-stale-not-in-batch = die Seite gehört nicht zu dieser Serie
part-stale-other-language = der Quelltext hat jetzt eine andere Sprache
error-in-the-way = `{ $obstacle }` steht `{ $path }` im Weg
fix-move-obstacle = Verschieben Sie es oder wählen Sie ein anderes --out; im Ausgabeordner folgt nimpress keiner Verknüpfung
error-source-would-be-overwritten = `{ $path }` ist eine Quelle dieses Durchlaufs und würde von dessen Ausgabe überschrieben
fix-move-source = Verschieben Sie die Datei oder wählen Sie ein anderes --out oder --name
error-file-was-edited = `{ $path }` wurde bearbeitet, seit nimpress die Datei geschrieben hat
error-file-is-foreign = `{ $path }` stammt nicht von nimpress
part-more-files = und { $count } weitere
fix-move-or-force = Es wurde nichts geändert; verschieben Sie Ihre Fassung oder überschreiben Sie sie mit --force
warning-edited-file-stays = `{ $path }` gehört nicht mehr zum Dokument, wurde aber bearbeitet und bleibt deshalb liegen
part-folder-half-changed = Im Ausgabeordner liegen jetzt alte und neue Dateien nebeneinander
fix-close-program-and-build = Schließen Sie jedes Programm, das diese Datei geöffnet hat, und wiederholen Sie den Befehl; dann ist der Ordner vollständig
error-page-has-other-source = Die Quelle von `{ $page }` war { $old_source }; nun würde { $new_source } die Seite ersetzen
part-source-report = die Vorlage `{ $report }`
fix-other-name-out-or-force = Es wurde nichts geändert; wählen Sie ein anderes --name oder --out oder ersetzen Sie die Seite mit --force
error-page-has-other-title = `{ $page }` enthält die Seite „{ $old_title }“, und „{ $new_title }“ würde sie ersetzen
error-damaged-record = Die Dateiliste `{ $path }` ist beschädigt: { $reason }
part-record-not-plain = Sie ist keine gewöhnliche Datei
part-record-without-version = Sie hat keine bekannte Version
part-record-path-outside = `{ $path }` liegt nicht im Ausgabeordner
fix-restore-record = Stellen Sie sie aus einer Sicherung wieder her; oder löschen Sie sie und wiederholen Sie den Befehl, mit --force, falls Dateien im Weg sind
error-newer-record = Die Dateiliste `{ $path }` hat die Version { $version }: Ein neueres nimpress hat sie geschrieben
fix-update-nimpress = Aktualisieren Sie nimpress oder wählen Sie mit --out einen anderen Ordner

## Editions.

notice-stays-problem = `{ $page }` bleibt eine Aufgabe; um die Lösung zu veröffentlichen, ergänzen Sie --edition solution
notice-presumed-problem = `{ $page }` ist jetzt eine Aufgabe, weil die Dateien nicht erkennen lassen, ob es zuvor eine war; um die Lösung zu veröffentlichen, ergänzen Sie --edition solution
part-stays-problem = `{ $page }` bleibt eine Aufgabe, solange Sie nicht --edition solution ergänzen
notice-solution-stays-apart = Die Lösung von `{ $page }` bleibt in einer eigenen Datei; soll sie auf die Seite, so ergänzen Sie --edition solution
notice-solution-is-in = Die Lösung steht in `{ $path }`; keine Seite verlinkt sie
notice-problem-again = `{ $page }` ist wieder eine Aufgabe, wie es im Kopf des Quelltexts steht
notice-solution-removed = `{ $path }` wurde entfernt, weil dort die Lösung stand
error-folder-holds-solution = `{ $folder }` scheint die Lösung von `{ $page }` zu enthalten
fix-delete-solution-folder = Es wurde nichts geändert; löschen Sie diesen Ordner oder ergänzen Sie --force, wenn es eine andere Aufgabe ist
error-file-may-hold-solution = `{ $path }` könnte die Lösung enthalten, und nimpress löscht keine Datei, die Sie angelegt oder bearbeitet haben
fix-move-file-out = Es wurde nichts geändert; nehmen Sie die Datei aus dem Ausgabeordner
error-just-made-problem = Ein anderer Durchlauf hat `{ $page }` soeben zur Aufgabe gemacht
fix-build-again = Es wurde nichts geändert; wiederholen Sie den Befehl

## Other programs, and the servers.

error-no-pdf-program = Für PDF ist TeX oder ein Browser nötig; keines von beiden wurde gefunden
fix-install-tex-or-browser = Installieren Sie TeX Live oder MiKTeX (pdflatex) oder aber Chrome, Chromium oder Edge
error-pdf-engine-not-found = Für `--pdf-engine { $engine }` wurde kein Programm gefunden
fix-mend-or-use-browser = Beheben Sie das oder ergänzen Sie `--pdf-engine browser`; dabei bleibt Ihr LaTeX-Layout ungenutzt
warning-browser-made-pdf = `{ $name }.pdf` wurde von einem Browser gesetzt: { $reason }
error-no-pandoc = Für Word-Dateien ist pandoc nötig; es wurde nicht gefunden
error-old-pandoc = Für Word-Dateien ist pandoc ab Version { $major }.{ $minor } nötig; installiert ist { $version }
fix-install-pandoc = Installieren Sie es von pandoc.org
error-word-formula = pandoc kann die Formel `{ $formula }` nicht für Word setzen
fix-simplify-word-formula = Schreiben Sie sie einfacher, installieren Sie ein neueres pandoc oder lassen Sie `docx` bei --format weg
error-word-element = Word kann das Element `{ $element }` nicht darstellen
fix-image-or-no-docx = Verwenden Sie stattdessen ein Bild oder lassen Sie `docx` bei --format weg
error-unreadable-word-file = pandoc hat keine lesbare Word-Datei geschrieben ({ $reason })
error-word-nested-footnote = Word erlaubt keine Fußnote in einer Fußnote
fix-unnest-footnote = Verschieben Sie sie in den Text oder lassen Sie `docx` weg
error-program-failed =
    `{ $program }` ist fehlgeschlagen:
    { $output }
fix-install-missing-package = Fehlt ein Paket oder eine Datei, so installieren Sie das Fehlende; `--format tex` oder `md` schreibt eine Datei, die Sie selbst weiterverarbeiten können
error-program-timed-out = `{ $program }` ist nicht innerhalb der Grenze von { $seconds } Sekunden fertig geworden
fix-raise-timeout = Erhöhen Sie die Grenze mit --timeout
error-program-wrote-nothing = `{ $program }` wurde beendet, ohne eine Datei zu schreiben
fix-try-program-alone = Prüfen Sie, ob das Programm für sich allein funktioniert
notice-serving = Vorschau unter http://{ $address }/ (Strg+C beendet sie)
error-cannot-listen = Port { $port } lässt sich nicht öffnen: { $reason }
fix-other-port = Wählen Sie mit --port einen anderen
error-cannot-watch = Änderungen lassen sich nicht beobachten: { $reason }
fix-own-folder-for-source = Legen Sie den Quelltext in einen eigenen Ordner
error-wrong-address = Verwenden Sie die Adresse, die nimpress ausgegeben hat.
error-no-such-page = Diese Seite gibt es nicht.
error-foreign-origin = Das darf nur die Seite des Studios selbst fragen.
error-request-too-large = Das ist zu viel auf einmal.
error-no-answer = Die Berechnung wurde ohne Antwort beendet.
