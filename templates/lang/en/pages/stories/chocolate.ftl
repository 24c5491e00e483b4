### Words for a bar of chocolate.
### `story-chocolate-X` takes the place of the message `X`.

story-chocolate-setup-heap = The game is played with a long bar of chocolate, one piece wide.
story-chocolate-setup-heap-of = A long bar of chocolate is one row of { $size }.
story-chocolate-setup-heaps-of = A bar of chocolate has ${ $a } \times { $b }$ pieces.
story-chocolate-setup-some-heaps = The game is played with a rectangular bar of chocolate.
story-chocolate-setup-letters =
    { $count ->
        [one] Let { $names } be the number of pieces left.
       *[other] Write { $names } for the length and the width of the bar, in pieces.
    }
story-chocolate-setup-filled = Some chocolate must be left.
story-chocolate-setting-heap = With { $position }~{ $items_with } left
story-chocolate-argument-heap-shrinks = The bar gets shorter with each move, so the game ends.
story-chocolate-measure-place =
    { $which ->
        [only] number of pieces left
        [this] number of strips in that direction
        [the_other] number of pieces in one strip
       *[other] { measure-place }
    }
story-chocolate-source-place =
    { $which ->
        [only] at its end
        [any_one] (whole rows or whole columns) at one edge
       *[other] { source-place }
    }
story-chocolate-solved-letters =
    { $count ->
        [one] { solved-letters }
       *[other] Let { $names } be the length and the width of the bar.
    }
story-chocolate-copy-guidance =
    { $part ->
        [first_hint] Play a few games with small bars. In which of them does the second player have an easy time?
        [second_hint] The rules treat length and width alike. How can a player make use of that?
        [idea] A move changes either the length or the width, and the same rules hold for both. So there is no need to work out all small cases: whoever leaves a square bar can imitate the opponent.
       *[other] { copy-guidance }
    }
story-chocolate-reached-mark =
    { $quantity ->
        [only] brings the number of pieces to { $value }
        [any] brings one side of the bar to { $value }
        [numbered] brings the { $ordinal } side of the bar to { $value }
       *[other] { reached-mark }
    }
story-chocolate-way-take = break off and eat { $amount } { $source }
story-chocolate-way-take-parts = break off and eat { $parts }
story-chocolate-idea-tuples = Write { $names } for the length and the width of the bar.
story-chocolate-title-one = A bar of chocolate
story-chocolate-title-several = Breaking chocolate
story-chocolate-deed-take = break off { $amount }
story-chocolate-deed-leave = leave a bar of { $a }~×~{ $b }
story-chocolate-done-take = broke off { $amount }
story-chocolate-done-leave = left a bar of { $a }~×~{ $b }
story-chocolate-task-scene-many = a bar of { $a }~×~{ $b } pieces
story-chocolate-task-note-boxes = Each box shows how long and how wide the bar is.
story-chocolate-solved-opening-of-several = With the first move, { $winner } leaves a bar of { $a }~×~{ $b } pieces.
story-chocolate-solved-number-falls = the bar keeps getting shorter
story-chocolate-solved-total-falls = the bar keeps getting smaller
story-chocolate-kind-equal = a square bar
story-chocolate-kind-all-even = a bar of even length and width
story-chocolate-kind-all-multiples = a bar whose length and width are multiples of { $modulus }
story-chocolate-copy-two = The bar is now square. Whatever { $loser } breaks off its length, { $winner } breaks off its width, and the other way round.
story-chocolate-copy-two-proof = A move changes either the length or the width. If the two are equal, the same move is allowed in the other direction, and makes the bar square again.
story-chocolate-copy-end = Thus { $winner } is never without a move. The bar keeps getting smaller, so the game ends, and { $loser } loses.
story-chocolate-task-note-square = The length of the bar is at the left, and its width at the top.
