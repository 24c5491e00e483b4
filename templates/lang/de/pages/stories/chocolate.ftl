### Words for a bar of chocolate.
### `story-chocolate-X` takes the place of the message `X`.

story-chocolate-setup-heap = Gespielt wird mit einem langen Schokoladenriegel.
story-chocolate-setup-heap-of = Ein langer Schokoladenriegel besteht aus { $size }.
story-chocolate-setup-heaps-of = Eine Tafel Schokolade hat ${ $a } \times { $b }$ Stücke.
story-chocolate-setup-some-heaps = Gespielt wird mit einer rechteckigen Tafel Schokolade.
story-chocolate-setup-letters =
    { $count ->
        [one] Mit { $names } bezeichnen wir die Anzahl der übrigen Stücke.
       *[other] Länge und Breite der Tafel, in Stücken gezählt, schreiben wir als { $names }.
    }
story-chocolate-setup-filled = Es muss noch Schokolade übrig bleiben.
story-chocolate-setting-heap = Bei { $position }~{ $items_with }
story-chocolate-argument-heap-shrinks = Der Riegel wird mit jedem Zug kürzer, also endet das Spiel.
story-chocolate-measure-place =
    { $which ->
        [only] Anzahl der übrigen Stücke
        [this] Anzahl der Riegel in dieser Richtung
        [the_other] Anzahl der Stücke in einem Riegel
       *[other] { measure-place }
    }
story-chocolate-source-place =
    { $which ->
        [only] am Ende
        [any_one] (ganze Zeilen oder ganze Spalten) an einem Rand
       *[other] { source-place }
    }
story-chocolate-solved-letters =
    { $count ->
        [one] { solved-letters }
       *[other] Länge und Breite der Tafel seien { $names }.
    }
story-chocolate-copy-guidance =
    { $part ->
        [first_hint] Spiele einige Partien mit kleinen Tafeln. In welchen hat es der zweite Spieler besonders leicht?
        [second_hint] Die Regeln behandeln Länge und Breite gleich. Wie lässt sich das ausnutzen?
        [idea] Ein Zug ändert entweder die Länge oder die Breite, und für beide gelten dieselben Regeln. Man muss also nicht alle kleinen Fälle durchrechnen: Wer eine quadratische Tafel hinterlässt, kann den Gegner nachahmen.
       *[other] { copy-guidance }
    }
story-chocolate-reached-mark =
    { $quantity ->
        [only] die Anzahl der Stücke auf { $value } bringt
        [any] eine Seite der Tafel auf { $value } bringt
        [numbered] die { $ordinal } Seite der Tafel auf { $value } bringt
       *[other] { reached-mark }
    }
story-chocolate-way-take = { $amount } { $source } abbrechen und aufessen
story-chocolate-way-take-parts = { $parts } abbrechen und aufessen
story-chocolate-idea-tuples = Länge und Breite der Tafel schreiben wir als { $names }.
story-chocolate-title-one = Ein Riegel Schokolade
story-chocolate-title-several = Schokolade brechen
story-chocolate-deed-take = { $amount } abbrechen
story-chocolate-deed-leave = eine Tafel mit { $a }~×~{ $b } Stücken übrig lassen
story-chocolate-done-take = { $amount } abgebrochen
story-chocolate-done-leave = eine Tafel mit { $a }~×~{ $b } Stücken übrig gelassen
story-chocolate-task-scene-many = eine Tafel mit { $a }~×~{ $b } Stücken
story-chocolate-task-note-boxes = Jedes Kästchen zeigt, wie lang und wie breit die Tafel ist.
story-chocolate-solved-opening-of-several = Mit dem ersten Zug hinterlässt { $winner } eine Tafel aus { $a }~×~{ $b } Stücken.
story-chocolate-solved-number-falls = die Tafel immer kürzer wird
story-chocolate-solved-total-falls = die Tafel immer kleiner wird
story-chocolate-kind-equal = eine quadratische Tafel
story-chocolate-kind-all-even = eine Tafel gerader Länge und Breite
story-chocolate-kind-all-multiples = eine Tafel mit durch { $modulus } teilbarer Länge und Breite
story-chocolate-copy-two = Die Tafel ist nun quadratisch. Was { $loser } von ihrer Länge abbricht, bricht { $winner } von ihrer Breite ab, und umgekehrt.
story-chocolate-copy-two-proof = Ein Zug ändert entweder die Länge oder die Breite. Sind beide gleich, so ist derselbe Zug auch in der anderen Richtung erlaubt und macht die Tafel wieder quadratisch.
story-chocolate-copy-end = So bleibt { $winner } nie ohne Zug. Da die Tafel immer kleiner wird, endet das Spiel, und { $loser } verliert.
story-chocolate-task-note-square = Links steht die Länge der Tafel, oben ihre Breite.
