## Items, stories, walkthroughs and figures.

fix-guess-or-own-item =
    { $page_language ->
        [de] Meinten Sie `{ $guess }`? Für einen eigenen Gegenstand geben Sie Artikel, Einzahl und Mehrzahl an, wie in `die Praline, Pralinen`
       *[en] Meinten Sie `{ $guess }`? Für einen eigenen Gegenstand geben Sie Einzahl und Mehrzahl an, wie in `cherry, cherries`
    }
fix-own-or-usual-item =
    { $page_language ->
        [de] Geben Sie Artikel, Einzahl und Mehrzahl an, wie in `die Praline, Pralinen`; oder wählen Sie aus: { $names }
       *[en] Geben Sie Einzahl und Mehrzahl an, wie in `cherry, cherries`; oder wählen Sie aus: { $names }
    }
fix-smaller-start-or-shrink = Beginnen Sie mit einer kleineren Stellung oder ergänzen Sie `shrink=true`
error-story-does-not-fit = Die Einkleidung `{ $story }` passt nicht zu `{ $game }`: Sie verlangt { $wanted }
part-story-needs-items = Zahlen, die Gegenstände zählen
part-story-needs-number-moves = Züge, die nur Zahlen verändern
part-story-needs-rising-number = eine einzige Zahl, die mit jedem Zug wächst
part-story-needs-takes = Züge, die von einem einzigen Haufen nehmen, oder zwei Zahlen ab 1, von denen ein Zug eine verkleinert
part-story-needs-steps = eine oder zwei Zahlen, die sich schrittweise ändern
fix-other-story = Lassen Sie `story` weg oder verwenden Sie: { $stories }
error-walkthrough-needs-one-heap = Eine Herleitung (`walkthrough`) braucht eine Stellung aus einem Haufen
fix-answer-or-grid = Verwenden Sie `answer` oder eine Tabelle der Art `grid`
error-walkthrough-holdings-and-turns = Eine Herleitung (`walkthrough`) kann nicht zugleich den Besitz verfolgen und wer am Zug ist
fix-use-strategy-table = Verwenden Sie eine Tabelle der Art `strategy`
fix-shorter-range = Wählen Sie einen kleineren Bereich
fix-shorter-range-or-scatter = Wählen Sie einen kleineren Bereich oder die Art `scatter`
fix-draw-smaller-position = Lassen Sie eine kleinere Stellung zeichnen
error-grid-needs-pairs = Ein Gitter braucht Stellungen aus zwei Zahlen
fix-use-line-figure = Verwenden Sie die Art `line`
error-line-needs-one-heap = Eine Zahlengerade braucht eine Stellung aus einem Haufen
fix-use-grid-figure = Verwenden Sie die Art `grid`
error-figure-needs-one-number = Diese Abbildung braucht Stellungen aus einer Zahl
fix-grid-for-each-member = Lassen Sie für jedes Spiel der Familie ein `grid` zeichnen
fix-figure-ending = Lassen Sie ihn auf `.svg`, `.png` oder `.tex` enden
error-meaningless-for-figure = `{ $option }` hat für eine Abbildung der Art `{ $kind }` keine Bedeutung
error-figure-needs-position = Eine Abbildung der Art `{ $kind }` braucht eine Stellung
fix-figure-options = Zu `position` und `move` gehört `--position`, zu `move` auch `--to`; zu `line`, `grid` und `scatter` gehört `--heaps`
