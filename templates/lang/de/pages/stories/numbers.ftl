### Words for the stories blackboard, total and piece, where these have none of their own.
### `story-numbers-X` takes the place of the message `X`.

story-numbers-rules-take = Wer am Zug ist, verkleinert die Zahl um { $amount }.
story-numbers-rules-rule = Wer am Zug ist, verkleinert die aktuelle Zahl $n$ um eine Zahl $t \ge 1$, für die gilt: { $condition }.
story-numbers-rules-rule-from-one = Wer am Zug ist, verkleinert eine der Zahlen, $n$, um eine Zahl $t \ge 1$, für die gilt: { $condition }.
story-numbers-rules-rule-by-turn = Wer am Zug ist, verkleinert die aktuelle Zahl $n$ um eine Zahl $t \ge 1$. Im ersten Zug muss gelten: { $opening }. Später, wenn zuletzt $\ell$ abgezogen wurde, muss gelten: { $later }.
story-numbers-rules-heaps = Wer am Zug ist, wählt eine Zahl { $size } und ersetzt sie { $clauses }.
story-numbers-rules-one-heap = durch { $size }
story-numbers-example-takes = Bei { $heap } darf man zum Beispiel { $amount } wählen.
story-numbers-example-first-takes = Bei { $heap } darf man im ersten Zug also { $amount } wählen.
story-numbers-example-no-take = Bei { $heap } ist zum Beispiel kein Zug möglich.
story-numbers-example-reply = Wählt man { $take }, so darf der Gegner danach { $amount } wählen.
story-numbers-reason-rank =
    { $is_row ->
        [yes] { reason-rank }
       *[no] Die Zahl hat den Rang { $rank }.
    }
story-numbers-reason-ranks =
    { $is_row ->
        [yes] { reason-ranks }
       *[no] Die Ränge der Zahlen haben die Nim-Summe { $sum }.
    }
story-numbers-walk-intro = In jedem der folgenden Fälle ist { $first } bei der Zahl $n$ am Zug.
story-numbers-walk-start-intro = In jedem der folgenden Fälle beginnt { $first } ein Spiel bei der Zahl $n$.
story-numbers-pattern-always = Es sei $n$ die aktuelle Zahl.
story-numbers-pattern-from = Wir betrachten eine einzelne Zahl $n \ge { $from }$.
story-numbers-proof-law = Ein Zug ändert die Zahl um höchstens { $reach }. Ab $n = { $from }$ ergibt sich daher jeder Ausgang auf dieselbe Weise aus den Ausgängen in dieser Reichweite.
story-numbers-setting-start = Zu Beginn eines Spiels mit der Zahl { $position }
story-numbers-setting-after-take = Bei der Zahl { $position } nach einem Schritt der Größe { $last }
story-numbers-argument-level = In jeder anderen Stellung sind die beiden Reste verschieden. Man zieht dann ihre Differenz von der Zahl mit dem größeren Rest ab.
story-numbers-solved-letters =
    { $count ->
        [one] Sei { $names } die aktuelle Zahl.
       *[other] Die Zahlen heißen { $names }.
    }
story-numbers-copy-guidance =
    { $part ->
        [first_hint] Spiele einige Partien mit kleinen Zahlen. In welchen hat es der zweite Spieler besonders leicht?
        [second_hint] Was kannst du tun, wenn zwei Zahlen gleich sind?
        [idea] Was bei einer von zwei gleichen Zahlen möglich ist, geht auch bei der anderen. Wer gleiche Zahlen hinterlässt, kann also den Gegner nachahmen.
       *[other] { copy-guidance }
    }
story-numbers-reached-mark =
    { $quantity ->
        [any] eine der Zahlen auf { $value } bringt
        [numbered] die { $ordinal } Zahl auf { $value } bringt
       *[other] { reached-mark }
    }
story-numbers-moves-on-one = { CAPITAL($who) } muss eine der Zahlen wählen und { $moves }.
story-numbers-moves-demand = Die gewählte Zahl { $must } { $demand } sein.
story-numbers-moves-demand-aside = sie { $must } { $demand } sein
story-numbers-moves-denial = Erlaubt ist nur eine Zahl, die { $demand } ist.
story-numbers-moves-denial-aside = nur eine Zahl, die { $demand } ist
story-numbers-measure-largest =
    { $case ->
        [oblique] größten Zahl
       *[other] größte Zahl
    }
story-numbers-measure-smallest =
    { $case ->
        [oblique] kleinsten Zahl
       *[other] kleinste Zahl
    }
story-numbers-solved-always-number =
    { $after_opening ->
        [yes] Danach zieht { $winner } immer auf { $kind }.
       *[no] { CAPITAL($winner) } zieht immer auf { $kind }.
    }
story-numbers-counting-room =
    { $count ->
        [one] Die { $ordinal } Zahl, { $size }, reicht für einen Schritt zu { $amount }.
       *[other] Die { $ordinal } Zahl, { $size }, reicht für { $count } Schritte zu je { $amount }.
    }
story-numbers-level-guidance =
    { $part ->
        [first_hint] Spiele einige Partien mit kleinen Zahlen, von denen manche gleich sind. Wann hat es der zweite Spieler leicht?
        [second_hint] Ordne die Zahlen der Größe nach und betrachte die kleinsten. Was kann ein Spieler immer wiederherstellen?
        [idea] Auf die Reihenfolge der Zahlen kommt es nicht an, nur auf ihre Größe. Sind genügend viele gleich klein, so zerstört jeder Zug diese Gleichheit, und ein einziger Zug kann sie wiederherstellen.
       *[other] { level-guidance }
    }
story-numbers-level-smallest = die { word-cardinal } kleinsten Zahlen gleich sind
story-numbers-level-move =
    { $count ->
        [one] Von dort aus muss { $loser } nach den Regeln eine der kleinsten Zahlen verkleinern, und kein Zug verkleinert mehrere. Danach ist also eine Zahl kleiner als alle anderen.
       *[other] Von dort aus muss { $loser } nach den Regeln mindestens eine der kleinsten Zahlen verkleinern, und kein Zug verkleinert mehr als { word-cardinal } Zahlen. Danach haben also höchstens { word-cardinal } Zahlen den kleinsten Wert.
    }
story-numbers-level-case =
    { $count ->
        [one] Ist es nur eine
       *[other] { level-case }
    }
story-numbers-level-next =
    { $count ->
        [one] die nächstgrößere Zahl
       *[other] die nächsten { word-cardinal } Zahlen
    }
story-numbers-amount-range = eine ganze Zahl von { $low } bis { $high }
story-numbers-amount-any = eine beliebige positive ganze Zahl
story-numbers-amount-some = eine positive ganze Zahl
story-numbers-amount-even = eine positive gerade Zahl
story-numbers-amount-multiple = ein positives Vielfaches von { $factor }
story-numbers-amount-ratio = { $ratio } so viel
story-numbers-measure-last = Zahl aus dem vorigen Zug
story-numbers-measure-total = Summe der Zahlen
story-numbers-measure-product = das Produkt der beiden Zahlen
story-numbers-measure-difference = Differenz der beiden Zahlen
story-numbers-way-take = { $source } um { $amount } verkleinern
story-numbers-way-add = { $target } um { $amount } vergrößern
story-numbers-way-transfer = { $source } um { $amount } verkleinern und { $target } um ebenso viel vergrößern
story-numbers-way-take-part = { $source } um { $amount }
story-numbers-way-take-parts = { $parts } verkleinern
story-numbers-way-take-each = { $sources } um { $amount } verkleinern
story-numbers-way-take-alike = { $sources } um gleich viel verkleinern
story-numbers-way-take-alike-of = { $sources } um gleich viel verkleinern, und zwar um { $amount }
story-numbers-way-spread = { $sources } oder einige davon verkleinern, zusammen um { $amount }
story-numbers-way-spread-any = { $sources } oder einige davon beliebig verkleinern
story-numbers-way-one-from-some = eine oder mehrere der Zahlen um 1 verkleinern
story-numbers-way-up-to-from-each = { $sources } oder einige davon verkleinern, jeweils um höchstens { $most }
story-numbers-way-share = eine Zahl wegwischen und die andere in zwei positive ganze Summanden zerlegen
story-numbers-way-take-from-each = jede Zahl um { $amount } verkleinern
story-numbers-way-add-to-each = jede Zahl um { $amount } vergrößern
story-numbers-way-spread-over-each = { $sources } um Beträge verkleinern, deren Summe { $demand } ist
story-numbers-way-spread-freely = { $sources } jeweils um einen beliebigen Betrag verkleinern
story-numbers-way-share-last = alle Zahlen bis auf eine wegwischen und diese in { $count } positive ganze Summanden zerlegen
story-numbers-way-share-another = eine Zahl wegwischen und eine andere in zwei positive ganze Summanden zerlegen
story-numbers-task-number = Zahl
story-numbers-task-note-boxes = Jedes Kästchen zeigt die Zahlen eines Spiels.
story-numbers-task-note-line = Jedes Kästchen zeigt eine Zahl, die im Spiel vorkommen kann.
story-numbers-lowest-power-strategy = Man nimmt immer die größte Zweierpotenz weg, die die Zahl teilt; auch 1 zählt als Zweierpotenz.
story-numbers-lowest-power-aim = { CAPITAL($winner) } subtrahiert immer die größte Zweierpotenz, die die Zahl teilt; auch 1 zählt als Zweierpotenz.
story-numbers-solved-opening = { CAPITAL($winner) } zieht zuerst auf { $target }.
story-numbers-solved-opening-of-several = { CAPITAL($winner) } zieht zuerst auf { $target }.
story-numbers-solved-number-falls = die Zahl immer kleiner wird
story-numbers-solved-total-falls = die Summe der Zahlen immer kleiner wird
story-numbers-solved-number-rises = die Zahl immer größer wird und oberhalb von { $limit } kein Zug mehr möglich ist
story-numbers-kind-equal = zwei gleiche Zahlen
story-numbers-kind-all-even = lauter gerade Zahlen
story-numbers-kind-all-multiples = lauter Vielfache von { $modulus }
story-numbers-rounds-out-of-reach = Jeder andere Zug müsste die Summe um mindestens { $least } verkleinern, doch sie ist höchstens { $total }.
story-numbers-rounds-mirror = Was { $loser } mit der einen Zahl macht, macht { $winner } mit der anderen.
story-numbers-rounds-mirror-proof = Ändert { $loser } eine der beiden gleichen Zahlen, so ist derselbe Zug auch bei der anderen erlaubt und macht sie wieder gleich.
story-numbers-rounds-room-in-each = Eine Zahl, die { $loser } verkleinert, war nicht 0, also mindestens { $modulus }; das reicht für die Antwort.
story-numbers-rounds-complete-each = Die Zahlen, die { $loser } um $t$ verkleinert, verkleinert { $winner } danach um ${ $total } - t$.
story-numbers-rounds-takes-in-all = Die Summe sinkt dabei um { $product }.
story-numbers-classes-even-out = Dazu verkleinert { $winner } jede ungerade Zahl um 1.
story-numbers-classes-take-remainder = Dazu teilt { $winner } die Zahl durch { $modulus } und subtrahiert den Rest.
story-numbers-classes-within-remainder = Keine Antwort subtrahiert mehr als den Rest; keine Zahl wird also negativ.
story-numbers-classes-large-enough = Es ist also noch genug übrig.
story-numbers-classes-take-digit = Dazu zieht { $winner } die letzte Ziffer ab.
story-numbers-classes-remainder-allowed = Der Rest ist dann { $sizes }, und in jedem Fall darf { $winner } ihn nach den Regeln abziehen.
story-numbers-counting-separate = Jeder Zug verkleinert nur eine Zahl, und dieselbe Zahl immer um denselben Betrag.
story-numbers-counting-the-number = die Zahl
story-numbers-counting-the-total = die Summe der Zahlen
story-numbers-copy-idle = Die Zahl { $sizes } erlaubt keinen Zug.
story-numbers-copy-two = Was { $loser } mit der einen der beiden gleichen Zahlen macht, macht { $winner } mit der anderen.
story-numbers-copy-two-proof = Ein Zug ändert nur eine Zahl, und ob er erlaubt ist, hängt nur von dieser ab. Sind beide gleich, so ist ein Zug bei der einen also auch bei der anderen erlaubt und macht sie wieder gleich.
story-numbers-copy-end = So bleibt { $winner } nie ohne Zug. Da jeder Zug eine Zahl verkleinert, endet das Spiel, und { $loser } verliert.
story-numbers-outcomes-number = Zahl
story-numbers-level-all = alle Zahlen gleich sind
story-numbers-level-answer = { $case }, so verkleinert { $winner } { $next } auf diesen Wert{ $rest }.
story-numbers-level-only-answer = { CAPITAL($winner) } verkleinert { $next } auf diesen Wert{ $rest }.
story-numbers-level-to-the-largest = { " " }und vergrößert die größte Zahl um ebenso viel
story-numbers-level-end = Die Regeln erlauben das, und es führt wieder in eine solche Stellung. So bleibt { $winner } nie ohne Zug. Da die kleinste Zahl in jeder Runde kleiner wird, endet das Spiel, und { $loser } verliert.
story-numbers-task-row-of-moves = Zug auf
story-numbers-task-first-leaves = { CAPITAL($first) } zieht auf
story-numbers-task-second-leaves = { CAPITAL($second) } zieht auf
story-numbers-key-move-to = auf { $targets } ziehen
story-numbers-task-note-square = Die erste Zahl steht links, die zweite oben.
