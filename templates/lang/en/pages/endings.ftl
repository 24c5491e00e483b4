### The rules of games that end otherwise than by the last move, or that remember something.

## What a game remembers

moves-in-turn = In the { $turn }-th move of the game, { $who } must { $moves }.
rules-phase =
    { $is_first ->
        [yes] This rule applies to the first move: { $moves }
       *[no] This rule applies to all later moves: { $moves }
    }
letter-last =
    { $is_the_take ->
        [yes] Let $\ell$ be the number taken in the move before, and 0 at first.
       *[no] Let $\ell$ be the $t$ of the move before; it is 0 at first, and after a move without a $t$.
    }
letter-turn = Let { $letter } be the number of the move that comes next, counted from 1.
letter-held = Let { $letter } be { $holding }.
measure-held =
    { $are_items ->
        [yes] number of { $owner } { $items }
       *[no] number of { $owner } points
    }
word-points =
    { $count ->
        [one] { $number } point
       *[other] { $number } points
    }
gain-keeps = Each player keeps the { $items } taken.
gain-its-player = the player who moves
gain-points = In each turn, { $who } gets { $earnings }.
gain-earning =
    { $count ->
        [one] { $points } point for a move to { $result }
       *[other] { $points } points for a move to { $result }
    }
gain-result-if = { $result } (where { $condition })

## Who has won. A verdict follows another part of its sentence

ending-player = { $player } wins
ending-last-mover-wins = whoever has moved last wins
ending-last-mover-loses = whoever has moved last loses
ending-draw = it is a draw
ending-as-soon-as = As soon as { $condition }, { $verdict }.
ending-while-moving = As soon as { $condition } while a move is still possible, { $verdict }.
ending-no-move-left = The game ends when the player whose turn it is cannot move.
ending-if =
    { $is_further ->
        [yes] If not, and if { $condition }, { $verdict }.
       *[no] If { $condition } then, { $verdict }.
    }
ending-then = Then { $verdict }.
ending-by-holdings =
    { $aim ->
        [more] Whoever then has more { $items } wins; if both have as many, it is a draw.
        [odd] Whoever then has an odd number wins; if both have one, or neither, it is a draw.
       *[even] Whoever then has an even number wins; if both have one, or neither, it is a draw.
    }
ending-otherwise = Otherwise { $verdict }.
ending-or-stuck =
    { $is_misere ->
        [yes] A player who cannot move before that wins.
       *[no] A player who cannot move before that loses.
    }
ending-order = If several of these rules apply at once, the first of them decides.
ending-endless = If play goes on for ever, { $verdict }.
ending-endless-is-draw = If play goes on for ever, it is a draw.
ending-turn-of = it is { $player }’s turn
ending-moves-made =
    { $is_exact ->
        [yes] exactly { $count } moves have been made
       *[no] { $count } moves have been made
    }
ending-cause = The game is over, because { $condition }.
ending-a-heap-is-empty = a heap is empty
ending-score = The game ends when no move is left. The score is then { $score }. { CAPITAL($first) } wants it as high as possible, and { $second } as low as possible.
score-difference = { $a } minus { $b }
score-moves = the number of moves made
score-by-turn = { $a } if it is { $first }’s turn, and otherwise { $b }

## Titles

title-score = Playing for points
title-holdings = What you take, you keep
title-turns = Move by move
title-endings = Who gets there?

## Where the rules allow no move

rules-no-move = { CAPITAL($who) } has no move.
rules-no-first-move = { CAPITAL($who) } has no first move.
rules-no-later-move = After the first move of the game, { $who } has none.
word-owner =
    { $role ->
        [first] the first player’s
        [second] the second player’s
       *[named] { $player }’s
    }
