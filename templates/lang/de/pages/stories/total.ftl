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
story-total-number-as-object =
    { $kind ->
        [digit] eine seiner von 0 verschiedenen Ziffern
        [divisor_of_number] einen seiner Teiler
        [proper_divisor] einen seiner Teiler (außer dem Stand selbst)
        [inner_divisor] einen seiner Teiler (außer 1 und dem Stand selbst)
        [prime_factor] einen seiner Primfaktoren
       *[other] { number-as-object }
    }
story-total-amount-bare =
    { $has_least ->
        [yes]
            { $kind ->
                [divisor_of_number] einen seiner Teiler (außer 1)
               *[other] { amount-bare }
            }
       *[no] { amount-bare }
    }
story-total-way-add = { $target } um { $amount } erhöhen
story-total-title-one = Der Zählerstand
story-total-deed-add = { $amount } addieren
story-total-done-add = { $amount } addiert
story-total-task-scene-one = Zählerstand { $a }
story-total-task-number = Stand
