## A page of a column.

column-solution-comes = Die Lösung erscheint am { $date }.
column-solution-follows = Die Lösung folgt.
column-solution-from = Lösung am { $date }
column-unsolved = Lösung folgt
column-solved = Mit Lösung
column-to-problem = Zur Aufgabe
column-to-hints = Zu den Tipps
column-to-solution = Zur Lösung
column-earlier = Früher
column-later = Später
column-neighbours = Frühere und spätere Seiten
column-menu = Hauptmenü
column-feed = Feed abonnieren
column-draft = Entwurf
column-preview = Vorschau
column-is-draft = Entwurf: Diese Seite wird nicht veröffentlicht.
column-is-preview = Vorschau: Diese Seite erscheint erst am { $date }.
column-is-early = Vorschau: Die Lösung erscheint erst am { $date }.

## The front page.

column-current = Die aktuelle Aufgabe
column-newest = Die neueste Aufgabe
column-latest-solution = Die neueste Lösung
column-nothing-yet = Hier erscheint bald die erste Aufgabe.
column-as-book = Als Buch:
column-undated = Weitere Aufgaben
column-topics = Nach Themen
column-other-pages = Weitere Seiten

## The feed.

column-solution-of = Lösung: { $title }
column-is-solved = Die Lösung ist da. So lautete die Aufgabe: { $problem }

## The notice.

column-notice = Aushang
column-closing-date = Einsendeschluss
column-solution-is-out = Die Lösung steht unter der Adresse unten.

## The book.

column-book-title = Aufgaben und Lösungen
column-span = { $first } bis { $last }
column-problems = Aufgaben
column-hints = Tipps
column-solutions = Lösungen
column-numbered-problem = Aufgabe~{ $number }: { $title }
column-numbered-hints = Zu Aufgabe~{ $number }: { $title }
column-numbered-solution = Lösung~{ $number }: { $title }
column-page = Seite
