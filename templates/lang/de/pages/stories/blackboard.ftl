### Words for numbers on a blackboard.
### `story-blackboard-X` takes the place of the message `X`.

story-blackboard-setup-heap = An der Tafel steht eine ganze Zahl.
story-blackboard-setup-heaps = An der Tafel stehen einige ganze Zahlen.
story-blackboard-setup-heap-of = An der Tafel steht die Zahl { $size }.
story-blackboard-setup-heaps-of = An der Tafel stehen die Zahlen { $sizes }.
story-blackboard-setup-some-heaps = An der Tafel stehen { $count } ganze Zahlen.
story-blackboard-setup-letters =
    { $count ->
        [one] Mit { $names } bezeichnen wir die Zahl an der Tafel.
       *[other] Die Zahlen an der Tafel schreiben wir als { $names }.
    }
story-blackboard-setup-filled = Keine Zahl darf kleiner als 1 werden.
story-blackboard-measure-place =
    { $which ->
        [only] Zahl an der Tafel
        [this] Zahl, die geändert wird,
        [the_other]
            { $case ->
                [oblique] anderen Zahl
               *[other] andere Zahl
            }
        [larger]
            { $case ->
                [oblique] größeren Zahl
               *[other] größere Zahl
            }
       *[smaller]
            { $case ->
                [oblique] kleineren Zahl
               *[other] kleinere Zahl
            }
    }
story-blackboard-measure-numbered = Zahl an { $ordinal }r Stelle
story-blackboard-operand-place =
    { $which ->
        [only] die Zahl
        [any_one] eine der Zahlen
        [the_other] die andere
        [another] eine andere
        [further] eine weitere
        [picked] sie
        [larger] die größere Zahl
        [smaller] die kleinere Zahl
        [numbered] die { $ordinal } Zahl
       *[other] { operand-place }
    }
story-blackboard-source-both = beide Zahlen
story-blackboard-source-all = alle { $count } Zahlen
story-blackboard-source-some = { $count } der Zahlen
story-blackboard-idea-tuples = Die Zahlen an der Tafel schreiben wir als { $names }.
story-blackboard-title-one = Die Zahl an der Tafel
story-blackboard-title-several = { CAPITAL($count) } Zahlen an der Tafel
story-blackboard-deed-take = { $amount } abziehen
story-blackboard-deed-add = { $amount } addieren
story-blackboard-deed-leave = die Zahlen { $sizes } hinterlassen
story-blackboard-done-take = { $amount } abgezogen
story-blackboard-done-add = { $amount } addiert
story-blackboard-done-leave = die Zahlen { $sizes } hinterlassen
story-blackboard-play-ask-take = Wie viel ziehst du ab?
story-blackboard-task-scene-one = die Zahl { $a }
story-blackboard-task-scene-many = die Zahlen { $sizes }
