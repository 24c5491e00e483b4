### The rules of games that end otherwise than by the last move, or that remember something.

## What a game remembers

moves-in-turn = Im { $turn }-ten Zug des Spiels muss { $who } { $moves }.
rules-phase =
    { $is_first ->
        [yes] Für den ersten Zug gilt: { $moves }
       *[no] Für alle späteren Züge gilt: { $moves }
    }
letter-last =
    { $is_the_take ->
        [yes] Mit $\ell$ bezeichnen wir die Anzahl, die im Zug davor genommen wurde; zu Beginn ist sie 0.
       *[no] Mit $\ell$ bezeichnen wir das $t$ des Zuges davor; zu Beginn und nach einem Zug ohne $t$ ist es 0.
    }
letter-turn = Mit { $letter } bezeichnen wir die Nummer des nächsten Zuges, von 1 an gezählt.
letter-held = Mit { $letter } bezeichnen wir { $holding }.
measure-held =
    { $are_items ->
        [yes] Anzahl der { $items } { $owner }
       *[no] Anzahl der Punkte { $owner }
    }
word-points =
    { $count ->
        [one] { $number } Punkt
       *[other] { $number } Punkte
    }
gain-keeps = Genommene { $items } behält man.
gain-its-player = wer zieht,
gain-points = { CAPITAL($who) } erhält { $earnings }.
gain-earning =
    { $count ->
        [one] { $points } Punkt für einen Zug nach { $result }
       *[other] { $points } Punkte für einen Zug nach { $result }
    }
gain-result-if = { $result } (wenn { $condition })

## Who has won. A verdict follows another part of its sentence

ending-player = gewinnt { $player }
ending-last-mover-wins = gewinnt, wer zuletzt gezogen hat
ending-last-mover-loses = verliert, wer zuletzt gezogen hat
ending-draw = endet das Spiel unentschieden
ending-as-soon-as = Sobald { $condition }, { $verdict }.
ending-while-moving = Sobald { $condition } und noch ein Zug möglich ist, { $verdict }.
ending-no-move-left = Das Spiel ist zu Ende, wenn der Spieler am Zug nicht mehr ziehen kann.
ending-if =
    { $is_further ->
        [yes] Ist das nicht so und gilt, dass { $condition }, so { $verdict }.
       *[no] Wenn dann { $condition }, { $verdict }.
    }
ending-then = Dann { $verdict }.
ending-by-holdings =
    { $aim ->
        [more] Wer dann mehr { $items } hat, gewinnt; haben beide gleich viele, ist es unentschieden.
        [odd] Wer dann eine ungerade Anzahl hat, gewinnt; gilt das für beide oder für keinen, ist es unentschieden.
       *[even] Wer dann eine gerade Anzahl hat, gewinnt; gilt das für beide oder für keinen, ist es unentschieden.
    }
ending-otherwise = Andernfalls { $verdict }.
ending-or-stuck =
    { $is_misere ->
        [yes] Wer vorher nicht mehr ziehen kann, hat gewonnen.
       *[no] Wer vorher nicht mehr ziehen kann, hat verloren.
    }
ending-order = Treffen mehrere dieser Regeln zugleich zu, so entscheidet die zuerst genannte.
ending-endless = Geht es endlos weiter, so { $verdict }.
ending-endless-is-draw = Geht es endlos weiter, so gilt das als unentschieden.
ending-turn-of = { $player } am Zug ist
ending-moves-made =
    { $is_exact ->
        [yes] genau { $count } Züge gemacht sind
       *[no] { $count } Züge gemacht sind
    }
ending-cause = Das Spiel ist aus, weil { $condition }.
ending-a-heap-is-empty = ein Haufen leer ist
ending-score = Das Spiel ist zu Ende, wenn kein Zug mehr möglich ist. Als Punktzahl gilt dann { $score }. { CAPITAL($first) } möchte sie möglichst groß machen, { $second } möglichst klein.
score-difference = { $a } minus { $b }
score-moves = die Anzahl aller Züge
score-by-turn = { $a }, falls { $first } am Zug ist, und sonst { $b }

## Titles

title-score = Ein Spiel um Punkte
title-holdings = Sammeln und zählen
title-turns = Zug um Zug
title-endings = Wer kommt ans Ziel?

## Where the rules allow no move

rules-no-move = { CAPITAL($who) } hat keinen Zug.
rules-no-first-move = { CAPITAL($who) } hat keinen ersten Zug.
rules-no-later-move = Nach dem ersten Zug des Spiels hat { $who } keinen mehr.
word-owner =
    { $role ->
        [first] des Anziehenden
        [second] des Nachziehenden
       *[named] von { $player }
    }
