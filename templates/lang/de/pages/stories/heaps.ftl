### Words for heaps, where the usual ones speak of numbers.
### `story-heaps-X` takes the place of the message `X`.

story-heaps-ranks-guidance =
    { $part ->
        [first_hint] Ein Zug ändert nur einen Haufen. Beginne deshalb mit einem einzigen Haufen: Bei welchen Größen gewinnt, wer am Zug ist?
        [second_hint] Nimm nun zwei kleine Haufen. Welche Paare sind für den Spieler am Zug verloren? Ordne die Größen in Gruppen, die sich gleich verhalten.
        [idea] Ein Zug ändert nur einen Haufen; man kann also jeden für sich untersuchen. Die Spieler können aber zwischen den Haufen wechseln; wir müssen also wissen, wie diese zusammenwirken. Deshalb teilen wir die Größen in Gruppen ein, die sich gleich verhalten, und halten dann die Haufen im Gleichgewicht.
       *[other] { ranks-guidance }
    }
story-heaps-ranks-definition = Wir betrachten einen Haufen allein und geben seinen Größen, von der kleinsten an, einen Rang: die kleinste der Zahlen 0, 1, 2,~…, die nicht der Rang einer in einem Zug erreichbaren Größe ist. Eine Größe ohne Zug hat also Rang~0.
story-heaps-ranks-of-part = Die folgende Tabelle gilt für den { $ordinal }n Haufen.
story-heaps-ranks-number = Größe
story-heaps-rests-guidance =
    { $part ->
        [first_hint] Beginne mit einem einzigen Haufen. Welcher Rest seiner Größe verrät, wer gewinnt?
        [idea] Bei einem einzelnen Haufen lässt sich jeder Zug zum selben Betrag ergänzen; es kommt also nur auf einen Rest seiner Größe an. Diesen kann ein Zug beliebig verkleinern. Wir spielen deshalb Nim mit den Resten und halten sie im Gleichgewicht.
       *[other] { rests-guidance }
    }
story-heaps-all-even-strategy = In jeder anderen Stellung nimmt man von jedem Haufen ungerader Größe { $one_item }.
story-heaps-good-definition = Wir benennen jeden Zug danach, wie viele { $items } er wegnimmt, und nennen ihn gut, wenn der Gegner danach bei bestem Spiel verliert. Der vorige Zug entscheidet nur darüber, ob ein Zug erlaubt ist, nicht darüber, ob er gut ist.
story-heaps-classes-over-at-zero = Ist der Haufen nun leer, so hat { $loser } den letzten Zug gemacht.
story-heaps-rests-by-one = Wir verfolgen die Reste der Haufengrößen bei Division durch { $moduli }.
story-heaps-rests-by-several = Wir verfolgen die Reste der Haufengrößen bei Division durch { $moduli }, in dieser Reihenfolge.
story-heaps-rests-facts = Ein Zug nimmt von einem Haufen, und zwar weniger als die Zahl, durch die wir dessen Größe teilen; er ändert also genau einen Rest. Jeder Rest lässt sich in einem Zug auf jeden kleineren senken.
