### Words for numbers on a blackboard.
### `story-blackboard-X` takes the place of the message `X`.

story-blackboard-setup-heap = A whole number is written on a blackboard.
story-blackboard-setup-heaps = Some whole numbers are written on a blackboard.
story-blackboard-setup-heap-of = The number { $size } is written on a blackboard.
story-blackboard-setup-heaps-of = The numbers { $sizes } are written on a blackboard.
story-blackboard-setup-some-heaps = On a blackboard stand { $count } whole numbers.
story-blackboard-setup-letters =
    { $count ->
        [one] Let { $names } be the number on the board.
       *[other] Write { $names } for the numbers on the board.
    }
story-blackboard-setup-filled = No number may become less than 1.
story-blackboard-measure-place =
    { $which ->
        [only] number on the board
        [this] number to be changed
        [the_other] other number
        [larger] larger number
       *[smaller] smaller number
    }
story-blackboard-measure-numbered = { $ordinal } number
story-blackboard-operand-place =
    { $which ->
        [only] the number
        [any_one] one of the numbers
        [the_other] the other
        [another] another
        [further] yet another
        [picked] it
        [larger] the larger number
        [smaller] the smaller number
        [numbered] the { $ordinal } number
       *[other] { operand-place }
    }
story-blackboard-source-both = both numbers
story-blackboard-source-all = all { $count } numbers
story-blackboard-source-some = { $count } of the numbers
story-blackboard-idea-tuples = Write { $names } for the numbers on the board.
story-blackboard-title-one = The number on the board
story-blackboard-title-several = { CAPITAL($count) } numbers on the board
story-blackboard-deed-take = subtract { $amount }
story-blackboard-deed-add = add { $amount }
story-blackboard-deed-leave = leave the numbers { $sizes }
story-blackboard-done-take = subtracted { $amount }
story-blackboard-done-add = added { $amount }
story-blackboard-done-leave = left the numbers { $sizes }
story-blackboard-play-ask-take = How much do you subtract?
story-blackboard-task-scene-one = the number { $a }
story-blackboard-task-scene-many = the numbers { $sizes }
