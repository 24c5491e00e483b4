### Words for a total that is counted up.
### `story-total-X` takes the place of the message `X`.

story-total-setup-heap = The game is played with a running total.
story-total-setup-heap-of = A running total starts at { $size }.
story-total-setup-letters =
    { $count ->
        [one] Let { $names } be the total so far.
       *[other] { setup-letters }
    }
story-total-setting-number = At a total { $position }
story-total-measure-place =
    { $which ->
        [only] total so far
       *[other] { measure-place }
    }
story-total-operand-place =
    { $which ->
        [only] the total
       *[other] { operand-place }
    }
story-total-number-as-object =
    { $kind ->
        [digit] one of its digits other than 0
        [divisor_of_number] one of its divisors
        [proper_divisor] one of its divisors other than itself
        [inner_divisor] one of its divisors other than 1 and itself
        [prime_factor] one of its prime factors
       *[other] { number-as-object }
    }
story-total-amount-bare =
    { $has_least ->
        [yes]
            { $kind ->
                [divisor_of_number] one of its divisors other than 1
               *[other] { amount-bare }
            }
       *[no] { amount-bare }
    }
story-total-way-add = increase { $target } by { $amount }
story-total-title-one = The running total
story-total-deed-add = add { $amount }
story-total-done-add = added { $amount }
story-total-task-scene-one = a total of { $a }
story-total-task-number = Total
