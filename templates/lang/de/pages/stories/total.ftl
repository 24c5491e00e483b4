### Words for a total that is counted up.
### `story-total-X` takes the place of the message `X`.

story-total-setup-heap = Gespielt wird mit einem gemeinsamen Zählerstand.
story-total-setup-heap-of = Ein gemeinsamer Zählerstand beginnt bei { $size }.
story-total-setup-letters =
    { $count ->
        [one] Mit { $names } bezeichnen wir den bisherigen Stand.
       *[other] { setup-letters }
    }
story-total-setting-number = Bei einem Stand { $position }
story-total-measure-place =
    { $which ->
        [only] Zahl auf dem Zähler
       *[other] { measure-place }
    }
story-total-operand-place =
    { $which ->
        [only] den Stand
       *[other] { operand-place }
    }
story-total-way-add = { $target } um { $amount } erhöhen
story-total-title-one = Der Zählerstand
story-total-deed-add = { $amount } addieren
story-total-done-add = { $amount } addiert
story-total-task-scene-one = Zählerstand { $a }
story-total-task-number = Stand
