### Words for a piece on a board.
### `story-piece-X` takes the place of the message `X`.

story-piece-setup-heap = A piece stands on a row of squares, which are numbered 0, 1, 2,~…
story-piece-setup-heap-of = The squares of a row are numbered 0, 1, 2,~…, and a piece stands on square { $a }.
story-piece-setup-heaps-of = The columns and rows of a board are numbered 0, 1, 2,~… from its bottom left corner. A piece stands in column { $a } and row { $b }.
story-piece-setup-some-heaps = A piece stands on a board whose columns and rows are numbered 0, 1, 2,~… from the bottom left corner.
story-piece-setup-letters =
    { $count ->
        [one] Let { $names } be the number of the square on which the piece stands.
       *[other] Write { $names } for the column and the row of the piece.
    }
story-piece-setup-filled = The piece may not leave the board, or enter a square with a 0 in its name.
story-piece-example-takes = From square { $heap }, for example, it may move { $amount }.
story-piece-example-first-takes = So from square { $heap }, the first move may go { $amount }.
story-piece-example-reply = If it goes { $take }, the reply may go { $amount }.
story-piece-setting-number = On a square { $position }
story-piece-setting-position = On a square { $position }
story-piece-measure-place =
    { $which ->
        [only] number of the square that the piece is on
       *[other] { measure-place }
    }
story-piece-measure-numbered =
    { $place ->
        [1] number of the column
        [2] number of the row
       *[other] { measure-numbered }
    }
story-piece-solved-letters =
    { $count ->
        [one] Let { $names } be the number of the square.
       *[other] Let { $names } be the column and the row of the piece.
    }
story-piece-copy-guidance =
    { $part ->
        [first_hint] Begin with the squares on which the game is nearly over. From which of them does the player to move lose?
        [second_hint] What can you do if the piece stands on the diagonal through the bottom left corner?
        [idea] The rules treat columns and rows alike. So whoever moves to the diagonal can imitate the opponent, and always return to it.
       *[other] { story-numbers-copy-guidance }
    }
story-piece-reached-mark =
    { $quantity ->
        [any] reaches a column or row numbered { $value }
        [numbered] reaches a { $axis } numbered { $value }
        [total] reaches a square whose column and row add up to { $value }
       *[other] { story-numbers-reached-mark }
    }
story-piece-solved-always =
    { $after_opening ->
        [yes] From then on, { $winner } always moves to { $kind }.
       *[no] { CAPITAL($winner) } always moves to { $kind }.
    }
story-piece-solved-keeps =
    { $after_opening ->
        [yes] From then on, { $winner } always moves to a square on which { $condition }.
       *[no] { CAPITAL($winner) } always moves to a square on which { $condition }.
    }
story-piece-moves-demand = The number of squares { $must } be { $demand }.
story-piece-moves-demand-aside = their number { $must } be { $demand }
story-piece-amount-range = { $low } to { $high }~{ $items }
story-piece-amount-any = any number of { $items }
story-piece-amount-some = one or more { $items }
story-piece-idea-tuples = Write { $names } for the column and the row of the piece.
story-piece-title-one = A piece on a row of squares
story-piece-title-several = A piece on a board
story-piece-deed-leave = move to { $position }
story-piece-done-leave = moved to { $position }
story-piece-play-ask-number = New square
story-piece-task-scene-one = square { $a }
story-piece-task-scene-many = square ({ $a },~{ $b })
story-piece-task-number = Square
story-piece-task-note-boxes = Each box shows the squares on which something stands.
story-piece-task-note-line = Each box is a square on which the piece can stand.
story-piece-finite-sorted = Squares that are mirror images in the diagonal behave alike here, so we name the one with the smaller column.
story-piece-solved-total-falls = the sum of column and row keeps falling
story-piece-solved-total-rises = the sum of column and row keeps growing and no move is possible once it exceeds { $limit }
story-piece-kind-equal = a square of the diagonal through the bottom left corner
story-piece-kind-all-even = a square whose column and row are even
story-piece-kind-all-multiples = a square whose column and row are multiples of { $modulus }
story-piece-rounds-mirror = Whenever { $loser } moves the piece along a row, { $winner } moves it as far along a column, and the other way round.
story-piece-rounds-mirror-proof = On the diagonal, the rules treat both directions alike. So the answer is allowed, and it brings the piece back to the diagonal.
story-piece-rounds-complete-each = Whenever { $loser } moves the piece $t$~{ $items }, { $winner } moves it ${ $total } - t$ further in the same direction.
story-piece-rounds-room-below = If { $loser } moves to a higher column or row, the old one was numbered { $requires }, and so, because of its remainder, { $follows }; that leaves room for the answer.
story-piece-counting-the-number = the number of the square
story-piece-counting-the-total = the sum of column and row
story-piece-copy-two = The piece is now on the diagonal. Whatever { $loser } does to its column, { $winner } does to its row, and the other way round.
