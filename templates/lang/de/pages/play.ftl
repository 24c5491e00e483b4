### The game on a page. Its script fills in the values, so a message here cannot choose by them.

## Controls and messages

play-title = Gegen den Computer spielen
play-title-for-two = Zu zweit spielen
play-position = Stellung: { $position }
play-moves = Züge
play-hint = Tipp
play-undo = Zug zurück
play-restart = Neu beginnen
play-pass = Computer beginnt
play-other-start = Ab { $position } spielen
play-move = Ziehen
play-ask-take = Wie viele nimmst du?
play-ask-add = Wie viel addierst du?
play-ask-number = Neue Zahl
play-ask-place = Neue { $ordinal } Zahl
play-ask-column = Spalte
play-ask-row = Zeile
play-illegal = Diesen Zug erlauben die Regeln nicht.
play-confirm = Drücke unten auf einen Knopf, um zu ziehen.
play-type-numbers = Gib ein, was nach dem Zug übrig ist.
play-roles = Du bist { $name }, und der Computer ist { $other }.
play-too-many = Der Computer hat keinen Zug gefunden, konnte aber nicht alle probieren. Diese Partie bleibt deshalb offen.
play-how-heaps = Tippe an, ab wo du { $items } nehmen willst, oder wähle unten.
play-how-rows = Tippe { $items } an, um sie zu markieren, oder wähle unten.
play-how-strip = Tippe ein besetztes Feld an und dann ein blaues.
play-how-chocolate = Tippe das Stück an, bei dem du abbrechen willst.
play-how-piece = Tippe ein blaues Feld an.
play-hint-win = Du gewinnst, wenn du so ziehst: { $deed }.
play-hint-loss = Hier gewinnt kein Zug, solange der Computer keinen Fehler macht.
play-last = Der letzte Zug hatte die Größe { $number }.
play-no-mistake = Du hast nichts falsch gemacht: Bei diesem Anfang kann die andere Seite immer gewinnen.
play-to-mistake = Zurück zu dem Zug, der den Sieg gekostet hat
play-you-turn = Du bist am Zug.
play-computer-turn = Der Computer ist am Zug.
play-player-turn = { $name } ist am Zug.
play-you-did = Du hast { $deed }.
play-computer-did = Der Computer hat { $deed }.
play-player-did = { $name } hat { $deed }.
play-you-holds = Du hast { $amount }.
play-computer-holds = Der Computer hat { $amount }.
play-player-holds = { $name } hat { $amount }.
play-you-stuck = Du kannst nicht mehr ziehen.
play-computer-stuck = Der Computer kann nicht mehr ziehen.
play-player-stuck = { $name } kann nicht mehr ziehen.
play-you-arrived = Du hast { $number } erreicht.
play-computer-arrived = Der Computer hat { $number } erreicht.
play-player-arrived = { $name } hat { $number } erreicht.
play-you-moved-last = Du hast den letzten Zug gemacht.
play-computer-moved-last = Der Computer hat den letzten Zug gemacht.
play-player-moved-last = { $name } hat den letzten Zug gemacht.
play-you-even = Du hast eine gerade Anzahl.
play-computer-even = Der Computer hat eine gerade Anzahl.
play-player-even = { $name } hat eine gerade Anzahl.
play-you-odd = Du hast eine ungerade Anzahl.
play-computer-odd = Der Computer hat eine ungerade Anzahl.
play-player-odd = { $name } hat eine ungerade Anzahl.
play-you-won = Du hast gewonnen!
play-computer-won = Der Computer hat gewonnen.
play-player-won = { $name } hat gewonnen!

## A move, as it follows "must"

deed-take = { $amount } nehmen
deed-take-from = { $amount } vom Haufen der Größe { $size } nehmen
deed-take-from-row = { $amount } vom Rand der Reihe der Länge { $size } nehmen
deed-take-at = { $amount } vom { $ordinal }n Haufen nehmen
deed-add = { $amount } hinzufügen
deed-split = { $size } in { $parts } teilen
deed-split-row = die Reihe der Länge { $size } in { $parts } teilen
deed-take-and-split = { $amount } vom Haufen der Größe { $size } nehmen und den Rest in { $parts } teilen
deed-take-and-split-row = { $amount } so aus der Reihe der Länge { $size } nehmen, dass { $parts } bleiben
deed-replace = { $size } durch { $parts } ersetzen
deed-move = auf Feld { $parts } ziehen
deed-slide = von Feld { $size } auf Feld { $parts } ziehen
deed-leave = Haufen der Größen { $sizes } hinterlassen
deed-multiply = mit { $amount } multiplizieren
deed-divide = durch { $amount } teilen
deed-replace-heap = den Haufen der Größe { $size } durch einen der Größe { $parts } ersetzen
deed-replace-heap-by-several = den Haufen der Größe { $size } durch Haufen der Größen { $parts } ersetzen

## A move, as it follows "has"

done-take = { $amount } genommen
done-take-from = { $amount } vom Haufen der Größe { $size } genommen
done-take-from-row = { $amount } vom Rand der Reihe der Länge { $size } genommen
done-take-at = { $amount } vom { $ordinal }n Haufen genommen
done-add = { $amount } hinzugefügt
done-split = { $size } in { $parts } geteilt
done-split-row = die Reihe der Länge { $size } in { $parts } geteilt
done-take-and-split = { $amount } vom Haufen der Größe { $size } genommen und den Rest in { $parts } geteilt
done-take-and-split-row = { $amount } so aus der Reihe der Länge { $size } genommen, dass { $parts } bleiben
done-replace = { $size } durch { $parts } ersetzt
done-move = auf Feld { $parts } gezogen
done-slide = von Feld { $size } auf Feld { $parts } gezogen
done-leave = Haufen der Größen { $sizes } hinterlassen

## Games with endings of their own

play-over = Das Spiel ist aus.
play-drawn = Es endet unentschieden.
play-score = Die Punktzahl ist { $number }.
play-turn-number = Jetzt kommt Zug Nummer { $number }.
play-hint-draw = Du hältst das Unentschieden, wenn du so ziehst: { $deed }.
play-hint-best = Der beste Zug: { $deed }.
