### Words for a piece on a board.
### `story-piece-X` takes the place of the message `X`.

story-piece-setup-heap = Eine Figur steht auf einer Reihe von Feldern mit den Nummern 0, 1, 2,~…
story-piece-setup-heap-of = Die Felder einer Reihe tragen die Nummern 0, 1, 2,~…; eine Figur steht auf Feld { $a }.
story-piece-setup-heaps-of = Die Spalten und Zeilen eines Bretts sind von der linken unteren Ecke aus mit 0, 1, 2,~… nummeriert. Eine Figur steht in Spalte { $a } und Zeile { $b }.
story-piece-setup-some-heaps = Eine Figur steht auf einem Brett, dessen Spalten und Zeilen von der linken unteren Ecke aus mit 0, 1, 2,~… nummeriert sind.
story-piece-setup-letters =
    { $count ->
        [one] Mit { $names } bezeichnen wir die Nummer des Feldes, auf dem die Figur steht.
       *[other] Spalte und Zeile der Figur schreiben wir als { $names }.
    }
story-piece-setup-filled = Die Figur darf das Brett nicht verlassen und kein Feld betreten, in dessen Namen eine 0 vorkommt.
story-piece-example-takes = Von Feld { $heap } aus darf sie zum Beispiel { $amount } weit ziehen.
story-piece-example-first-takes = Von Feld { $heap } aus darf der erste Zug also { $amount } weit gehen.
story-piece-example-reply = Geht er { $take } weit, so darf die Antwort { $amount } weit gehen.
story-piece-setting-number = Auf einem Feld { $position }
story-piece-setting-position = Auf einem Feld { $position }
story-piece-measure-place =
    { $which ->
        [only] Nummer des Feldes der Figur
       *[other] { measure-place }
    }
story-piece-measure-numbered =
    { $place ->
        [1] Nummer der Spalte
        [2] Nummer der Zeile
       *[other] { measure-numbered }
    }
story-piece-solved-letters =
    { $count ->
        [one] Sei { $names } die Nummer des Feldes.
       *[other] Spalte und Zeile der Figur seien { $names }.
    }
story-piece-copy-guidance =
    { $part ->
        [first_hint] Beginne mit den Feldern, auf denen das Spiel fast zu Ende ist. Von welchen aus verliert, wer am Zug ist?
        [second_hint] Was kannst du tun, wenn die Figur auf der Diagonalen durch die linke untere Ecke steht?
        [idea] Die Regeln behandeln Spalten und Zeilen gleich. Wer auf die Diagonale zieht, kann den Gegner also nachahmen und immer wieder auf sie zurückkehren.
       *[other] { story-numbers-copy-guidance }
    }
story-piece-reached-mark =
    { $quantity ->
        [any] eine Spalte oder Zeile mit der Nummer { $value } erreicht
        [numbered] eine { $axis } mit der Nummer { $value } erreicht
        [total] ein Feld erreicht, bei dem Spalte und Zeile zusammen { $value } ergeben
       *[other] { story-numbers-reached-mark }
    }
story-piece-solved-always =
    { $after_opening ->
        [yes] Danach zieht { $winner } immer auf { $kind }.
       *[no] { CAPITAL($winner) } zieht immer auf { $kind }.
    }
story-piece-solved-keeps =
    { $after_opening ->
        [yes] Danach zieht { $winner } immer auf ein Feld, für das { $condition }.
       *[no] { CAPITAL($winner) } zieht immer auf ein Feld, für das { $condition }.
    }
story-piece-moves-demand = Die Anzahl der Felder { $must } { $demand } sein.
story-piece-moves-demand-aside = ihre Anzahl { $must } { $demand } sein
story-piece-amount-range = { $low } bis { $high }~{ $items }
story-piece-amount-any = beliebig viele { $items }
story-piece-amount-some = mindestens { $one_item }
story-piece-idea-tuples = Spalte und Zeile der Figur schreiben wir als { $names }.
story-piece-title-one = Eine Figur auf dem Weg
story-piece-title-several = Eine Figur auf dem Brett
story-piece-deed-leave = auf { $position } ziehen
story-piece-done-leave = auf { $position } gezogen
story-piece-play-ask-number = Neues Feld
story-piece-task-scene-one = Feld { $a }
story-piece-task-scene-many = Feld ({ $a },~{ $b })
story-piece-task-number = Feld
story-piece-task-note-boxes = Jedes Kästchen nennt die Felder, auf denen etwas steht.
story-piece-task-note-line = Jedes Kästchen ist ein Feld, auf dem die Figur stehen kann.
story-piece-finite-sorted = Felder, die an der Diagonale gespiegelt sind, verhalten sich hier gleich; wir nennen deshalb das mit der kleineren Spalte.
story-piece-solved-total-falls = die Summe aus Spalte und Zeile immer kleiner wird
story-piece-solved-total-rises = die Summe aus Spalte und Zeile immer größer wird und oberhalb von { $limit } kein Zug mehr möglich ist
story-piece-kind-equal = ein Feld der Diagonalen durch die linke untere Ecke
story-piece-kind-all-even = ein Feld mit gerader Spalten- und Zeilennummer
story-piece-kind-all-multiples = ein Feld mit durch { $modulus } teilbarer Spalten- und Zeilennummer
story-piece-rounds-mirror = Zieht { $loser } die Figur waagerecht, so zieht { $winner } sie ebenso weit senkrecht, und umgekehrt.
story-piece-rounds-mirror-proof = Auf der Diagonalen behandeln die Regeln beide Richtungen gleich. Die Antwort ist also erlaubt und bringt die Figur auf die Diagonale zurück.
story-piece-rounds-complete-each = Zieht { $loser } die Figur um $t$~{ $items }, so zieht { $winner } sie um ${ $total } - t$ in derselben Richtung weiter.
story-piece-rounds-room-below = Zieht { $loser } in eine höhere Spalte oder Zeile, so war die Nummer der alten { $requires }, wegen ihres Restes also { $follows }; für die Antwort ist daher Platz.
story-piece-counting-the-number = die Nummer des Feldes
story-piece-counting-the-total = die Summe von Spalte und Zeile
story-piece-copy-two = Die Figur steht nun auf der Diagonalen. Was { $loser } an ihrer Spalte ändert, ändert { $winner } an ihrer Zeile, und umgekehrt.
