### The rules of a game, and its title.

## Titles for games without a name

title-misere = { $game }: the last move loses
title-one = The shrinking heap
title-changing = A game with one heap
title-several = { CAPITAL($count) } heaps of { $items }
title-partisan = Unequal moves
title-rows = Gaps in the row
title-counting = Counting to { $goal }
title-multiplying = Multiplying up to { $goal }
title-race = The race to { $goal }
title-share = Clear one, split the other
title-split = Splitting heaps
title-take-or-split = Take or split
title-subtract-or-divide = Subtract or divide
title-transfer = From heap to heap
title-corner = Into the corner
title-never-twice = Never the same twice
title-at-most = At most { $part }
title-by-amounts =
    { $kind ->
        [prime] Steps of primes
        [prime_power] Powers of primes
        [square] Steps of squares
        [proper_divisor] The divisor game
        [inner_divisor] The divisor game
        [divisor_of_number] The divisor game
        [coprime] No common factor
       *[other] { "" }
    }
title-power = Powers of { $detail }
title-digit = Subtract a digit

## How the game begins

setup-heap = A heap of { $items } lies on the table.
setup-heaps = One or more heaps of { $items } lie on the table.
setup-heap-of = A heap of { $size } lies on the table.
setup-heaps-of = On the table lie { $count } heaps of { $sizes }~{ $items_with }.
setup-row = The game is played with a row of { $items }.
setup-rows = The game is played with one or more rows of { $items }.
setup-row-of = The game begins with a row of { $size }.
setup-rows-of = The game begins with { $count } rows of { $sizes }~{ $items_with }.
setup-odd-heap = An odd number of { $items } lies on the table.
setup-strip = The game is played with { $items } on a strip whose squares are numbered 0, 1, 2,~… from the right.
setup-field =
    { $count ->
        [one] Only square { $fields } is occupied.
       *[other] The squares { $fields } are occupied.
    }
setup-domain = A move is allowed only if afterwards { $condition }.
setup-ordered-heaps-of = On the table lie { $count } heaps, which have { $sizes }~{ $items_with }, in this order.
setup-some-heaps = On the table lie { $count } heaps of { $items }.
setup-letters =
    { $count ->
        [one] Let { $names } be the number of { $items } in the heap.
       *[other] Write { $names } for the sizes of the heaps.
    }
setup-filled = No heap may become empty.
setup-on-the-board = The piece may not leave the board.
setup-equal-heaps = On the table lie { $count } heaps of { $size } each.
setup-empty-heaps = The game is played with { $count } heaps of { $items }, which are empty at first.
setup-board = A board has the columns { $first } to { $right }, from left to right, and the rows { $first } to { $top }, from bottom to top.
setup-board-from-one = The columns and rows of a board are numbered 1, 2, 3,~… from its bottom left corner.
setup-square = A piece stands in column { $a } and row { $b }.
setup-somewhere = A piece stands on one of its squares.

## Whole sentences on turns, moves and the winner

rules-turns = Two players take turns.
rules-named-turns = { CAPITAL($first) } and { $second } take turns, and { $first } begins.
rules-normal-goal = Whoever cannot move loses.
rules-misere-goal = Whoever makes the last move loses.
rules-parity-wins =
    { $parity ->
        [even] When the table is empty, whoever holds an even number wins.
       *[odd] When the table is empty, whoever holds an odd number wins.
    }
rules-take = In each move, a player takes { $amount }.
rules-take-from-one = In each move, a player chooses a heap and takes { $amount } from it.
rules-take-and-keep = In each move, a player takes and keeps { $amount }.
rules-further-amounts = { $takes } (or one of { $count } larger amounts up to { $last })
rules-nim = In each move, a player chooses a heap and takes any number of { $items } from it, but at least one.
rules-lasker = In each move, a player either takes one or more { $items } from a single heap, or splits a heap in two.
rules-wythoff = In each move, a player takes one or more { $items } from one heap, or the same number from both.
rules-grundy = In each move, a player splits a heap into two heaps of different sizes; nothing is taken away.
rules-slide = In each move, a player slides { $one_item } any distance to the right onto a free square, without passing an occupied one.
rules-welter = In each move, a player puts { $one_item } on any free square further right, and may jump over occupied ones.
rules-kayles = In each move, a player removes { $one_item } or { $several } adjacent ones from a row. A gap splits the row in two.
rules-kayles-one = In each move, a player removes { $one_item } from a row. A gap splits the row in two.
rules-fibonacci = The first move may take any number of { $items }, but not all. Each later move takes at least one, and at most twice as many as the move before.
rules-rule = In each move, a player takes $t \ge 1$ of the $n$ { $items } on the table, provided that { $condition }.
rules-rule-from-one = In each move, a player chooses a heap and takes $t \ge 1$ of its $n$ { $items }, provided that { $condition }.
rules-last = Here $\ell$ is the number taken in the move before, and 0 at first.
rules-tuple = A move leads { $clauses }.
rules-clause = to { $result }
rules-clause-if = { $result } if { $condition }
rules-rule-by-turn = In each move, a player takes $t \ge 1$ of the $n$ { $items } on the table. The first move requires that { $opening }. A later move, after a take of $\ell$, requires that { $later }.
rules-no-negative = No number may become negative.
rules-no-fraction = No number may become a fraction.
rules-any-choice =
    { $count ->
        [one] The player picks the whole number { $names }, which is at least { $least }.
       *[other] The player picks the whole numbers { $names }, which are at least { $least }.
    }
rules-whole-choices = The numbers that a player picks are whole.
rules-heaps = In each move, a player chooses a heap of { $size } { $items } and replaces it { $clauses }.
rules-one-heap = by a heap of { $size }
rules-some-heaps = by heaps of { $sizes }
rules-sides = The two have different moves.
rules-side = When { $player } is to move, this rule applies: { $moves }
rules-second-to-move = In the position at hand, { $second } is to move.

## The moves of an octal game

octal-moves =
    { $count ->
        [0] No move is allowed.
        [one] In each move, a player must { $moves }.
       *[other] These moves are allowed: { $moves }.
    }
octal-split = split a row in two without taking anything
octal-take =
    { $digit ->
        [1] take { $amount } if the row consists of nothing else
        [2] take { $amount } from the end of a row, provided that some of it is left
        [3] take { $amount } from the end of a row, even if nothing is left of it
        [4] take { $amount } from the inside of a row
        [5] take { $amount } if that leaves some of the row on both sides, or on neither
        [6] take { $amount } from anywhere in a row, provided that some of it is left
       *[7] take { $amount } from anywhere in a row
    }
octal-adjacent = The { $items } of one move must be adjacent.
octal-gap = A gap splits the row in two.

## Some legal moves, as an example

example-takes = From { $heap }, for example, one may take { $amount }.
example-first-takes = So from { $heap }, the first move may take { $amount }.
example-no-take = From { $heap }, for example, nothing may be taken.
example-reply = If it takes { $take }, the reply may take { $amount }.
example-results = From { $position }, for example, one can move to { $results }.

## A game that ends when a goal is reached

goal-wins = wins
goal-loses = loses
goal-last-item = Whoever takes { $last_item } { $verdict }.
goal-exact = No one may go beyond { $number }, and whoever reaches { $number } { $verdict }.
goal-first =
    { $count ->
        [one] Whoever first { $deeds } { $verdict }.
       *[other] Whoever first { $deeds }, { $verdict }.
    }
goal-or = , or
goal-or-more = { $number } or more
goal-or-less = { $number } or less
goal-formula = Whoever first reaches a position with { $condition } { $verdict }.

## What a player does who reaches the goal

reached-mark =
    { $quantity ->
        [only] reaches { $value }
        [any] brings one of the heaps to { $value }
        [numbered] brings the { $ordinal } heap to { $value }
        [total] brings the total to { $value }
       *[product] brings the product to { $value }
    }
reached-column = column
reached-row = row

## The same, if the goal is an empty heap

emptied-mark =
    { $quantity ->
        [only] empties the heap
        [any] empties a heap
        [numbered] empties the { $ordinal } heap
       *[total] takes { $last_item }
    }

## The sentences round the ways to move

moves-anyone = a player
moves-each = In each move, { $who } must { $moves }.
moves-on-one = In each move, { $who } must choose one heap and { $moves }.
moves-first = In the first move, { $who } must { $moves }.
moves-later = In each later move, { $who } must { $moves }.
moves-either = either { $a }, or { $b }
moves-several = do one of the following: { $others }; or { $last }
moves-demand = Their number { $must } be { $demand }.
moves-demand-aside = their number { $must } be { $demand }
moves-guard = A move is possible only if, before it, { $guard }.
moves-guard-aside = only if { $guard }
moves-last-at-first = For the first move, count the move before as 0.
moves-demand-up = The number added { $must } be { $demand }.
moves-demand-down = The number subtracted { $must } be { $demand }.
moves-denial = Only a number that is { $demand } is allowed.
moves-denial-aside = only a number that is { $demand }
moves-one = a player
moves-tie = If the two are equal, either one may be chosen.
moves-must = must
moves-may = must

## One way to move, as it follows "must"

way-direction =
    { $across ->
        [none]
            { $along ->
                [down] down
               *[up] up
            }
        [back] towards square 0
        [forward] forward
        [left]
            { $along ->
                [none] to the left
                [down] diagonally down to the left
               *[up] diagonally up to the left
            }
       *[right]
            { $along ->
                [none] to the right
                [down] diagonally down to the right
               *[up] diagonally up to the right
            }
    }
way-take = take { $amount } { $source }
way-add = put { $amount } { $target }
way-transfer = move { $amount } { $source } { $target }
way-take-part = { $amount } { $source }
way-take-parts = take { $parts }
way-not-at-zero = { $way } (provided that it is not 0 already)
way-take-each = take { $amount } each { $sources }
way-take-alike = take the same positive number of { $items } { $sources }
way-take-alike-of = take the same number { $sources }, namely { $amount } each
way-spread = take { $amount } in all, in any way, { $sources }
way-spread-any = take any numbers of { $items } { $sources }, at least one in all
way-one-from-some = choose one or more heaps and take { $one_item } from each
way-up-to-from-each = take at most { $most } each { $sources }, and at least one in all
way-share = remove one heap and split the other into two new heaps
way-parts = { $count } smaller heaps
way-unequal-parts = two heaps of different sizes
way-split = split it into { $parts }
way-take-and-split = take { $amount } from it{ $aside } and split the rest into { $parts }
way-calculate =
    { $operation ->
        [multiply]
            { $is_numeral ->
                [yes] multiply { $number } by { $amount }
               *[no] multiply { $number } by { $amount }
            }
        [divide] divide { $number } by { $amount }, leaving no remainder
        [round_down] divide { $number } by { $amount } and round down
        [round_up] divide { $number } by { $amount } and round up
       *[replace] replace { $number } by { $amount }
    }
# A calculation that has a verb of its own.
way-calculate-by =
    { $operation ->
        [multiply]
            { $factor ->
                [2] double { $number }
                [3] triple { $number }
               *[other] { "" }
            }
        [divide]
            { $factor ->
                [2] halve { $number } if it is even
               *[other] { "" }
            }
        [round_down]
            { $factor ->
                [2] halve { $number } and round down
               *[other] { "" }
            }
        [round_up]
            { $factor ->
                [2] halve { $number } and round up
               *[other] { "" }
            }
       *[other] { "" }
    }
way-slide = move the piece { $path }
way-slide-often = { $path } once or several times
way-break = break the bar in two along a groove and eat one of the parts
way-take-from-each = take { $amount } from each heap
way-add-to-each = put { $amount } onto each heap
way-empty = take all the { $items } { $source }
way-slide-ways = move the piece in one of these ways: { $path }
way-knight = move the piece like a knight in chess, but only in one of these ways: { $path }
way-spread-over-each = take at least { $one_item } each { $sources }, so that the total taken is { $demand }
way-spread-freely = take one or more { $items } each { $sources }
way-take-and-may-split = take { $amount } from it{ $aside }, leaving the rest whole or splitting it into { $parts }
way-share-last = remove all heaps but one, and split that one into { $count } new heaps
way-share-another = remove one heap and split another into two new heaps
way-square = square { $number }

## Where a move takes from

source-place =
    { $which ->
        [only] from the heap
        [any_one] from one heap
        [the_other] from the other
        [another] from another
        [further] from yet another
        [picked] from it
        [larger] from the larger heap
        [smaller] from the smaller heap
       *[numbered] from the { $ordinal } heap
    }
source-both = from both heaps
source-all = from each of the { $count } heaps
source-some = from { $count } of the heaps

## Where a move adds to

target-place =
    { $which ->
        [only] onto the heap
        [any_one] onto one heap
        [the_other] onto the other
        [another] onto another
        [further] onto yet another
        [picked] onto it
        [larger] onto the larger heap
        [smaller] onto the smaller heap
       *[numbered] onto the { $ordinal } heap
    }
target-a-larger = onto a larger one
target-no-smaller = onto another that is at least as large
target-a-smaller = onto a smaller one
target-no-larger = onto another that is at most as large

## The number that a move calculates with

operand-place =
    { $which ->
        [only] the size of the heap
        [any_one] the size of one heap
        [picked] its size
        [larger] the size of the larger heap
        [smaller] the size of the smaller heap
        [numbered] the size of the { $ordinal } heap
       *[other] { "" }
    }

## How much a move takes or adds

amount-range = { $low } to { $high }~{ $items }
amount-spaced = { $first },~… or { $last }
amount-any = one or more { $items }
amount-some = one or more { $items }
amount-part = at least { $one_item }, but at most { $part } of the { $items },
amount-even = an even number of { $items } (at least 2)
amount-multiple = a positive multiple of { $factor }~{ $items }
amount-ratio = { $ratio } as many
amount-not-all = one or more { $items }, but not all,
# As in "twice as many". A ratio without a word is printed as a formula.
amount-ratio-word =
    { $under ->
        [1]
            { $over ->
                [1] just
                [2] twice
                [3] three times
                [4] four times
                [5] five times
               *[other] { "" }
            }
        [2]
            { $over ->
                [1] half
                [3] one and a half times
               *[other] { "" }
            }
        [3]
            { $over ->
                [1] a third
                [2] two thirds
               *[other] { "" }
            }
        [4]
            { $over ->
                [1] a quarter
               *[other] { "" }
            }
       *[other] { "" }
    }
# As in "half of the stones". A fraction without a word is printed as a formula.
amount-fraction-word =
    { $under ->
        [1]
            { $over ->
                [2] twice
                [3] three times
                [4] four times
                [5] five times
               *[other] { "" }
            }
        [2]
            { $over ->
                [1] half
                [3] one and a half times
               *[other] { "" }
            }
        [3]
            { $over ->
                [1] a third
                [2] two thirds
               *[other] { "" }
            }
        [4]
            { $over ->
                [1] a quarter
                [3] three quarters
               *[other] { "" }
            }
        [5]
            { $over ->
                [1] a fifth
                [2] two fifths
                [3] three fifths
               *[other] { "" }
            }
        [6]
            { $over ->
                [1] a sixth
               *[other] { "" }
            }
        [10]
            { $over ->
                [1] a tenth
               *[other] { "" }
            }
       *[other] { "" }
    }
amount-counted =
    { $has_least ->
        [yes]
            { $kind ->
                [any] at least { $least }~{ $items }
               *[other] { "" }
            }
       *[no]
            { $kind ->
                [odd] an odd number of { $items }
                [even] an even number of { $items } (at least 2)
                [multiple] a positive multiple of { $factor }~{ $items }
               *[other] { "" }
            }
    }
amount-bare =
    { $has_least ->
        [yes]
            { $kind ->
                [any] a whole number greater than { $below }
                [odd] an odd number greater than { $below }
                [even] an even number greater than { $below }
                [divisor_of_number] one of its divisors other than 1
               *[other] { "" }
            }
       *[no] { "" }
    }

## A restriction that follows an amount

but-joined = { $amount }, but { $but },
but-at-least-one = at least { $one_item }
but-except = not exactly { $numbers }
but-not-the-same = not exactly as many as were just taken
but-no-more = no more than were just taken
but-more = at most { $more } more than were just taken
but-ratio = at most { $ratio } as many as were just taken

## What a number must be, as it follows "is"

number-kind =
    { $kind ->
        [values] { $number }
        [equal] { $number }
        [unequal] different from { $number }
        [less] less than { $number }
        [at_most] at most { $number }
        [greater] greater than { $number }
        [at_least] at least { $number }
        [even] even
        [odd] odd
        [multiple] a multiple of { $number }
        [multiple_of_number] a multiple of { $number }
        [divisor] a divisor of { $number }
        [divisor_of_number] a divisor of { $number }
        [proper_divisor] a divisor of { $number }, but not that number itself
        [inner_divisor] a divisor of { $number }, but neither 1 nor that number itself
        [remainder] { $detail } more than a multiple of { $number }
        [prime] a prime
        [square] a square number
        [prime_power] a power of a prime (such as 2, 3, 4, 5, 7, 8 or 9)
        [power] a power of { $detail } ({ $number },~…)
        [digit] one of the digits of { $number }
        [coprime] coprime to { $number }
       *[prime_factor] a prime factor of { $number }
    }
number-kind-denied =
    { $kind ->
        [multiple] not a multiple of { $number }
        [multiple_of_number] not a multiple of { $number }
        [divisor] not a divisor of { $number }
        [divisor_of_number] not a divisor of { $number }
        [prime] not a prime
        [square] not a square number
        [prime_power] not a power of a prime
        [power] not a power of { $detail } ({ $number },~…)
        [digit] none of the digits of { $number }
       *[coprime] not coprime to { $number }
    }
number-either = either { $cases }
number-or-else = , or else
number-and-also = , and also
number-as-large =
    { $kind ->
        [at_most] no greater than { $number }
        [at_least] no less than { $number }
        [equal] equal to { $number }
       *[other] { "" }
    }
number-as-object =
    { $kind ->
        [prime] a prime
        [square] a square number
        [prime_power] a power of a prime
        [power] a power of { $detail } (1 counts as one)
        [even] a positive even number
        [odd] a positive odd number
        [digit] one of its digits other than 0
        [divisor_of_number] one of its divisors
        [proper_divisor] one of its divisors other than itself
        [inner_divisor] one of its divisors other than 1 and itself
        [multiple] a positive multiple of { $detail }
        [multiple_of_number] a positive multiple of { $detail }
        [prime_factor] one of its prime factors
       *[other] { "" }
    }

## The numbers of a position, as nouns

measure-place =
    { $which ->
        [only] size of the heap
        [this] size of that heap
        [the_other] size of the other heap
        [larger] size of the larger heap
       *[smaller] size of the smaller heap
    }
measure-numbered = size of the { $ordinal } heap
measure-largest = size of the largest heap
measure-smallest = size of the smallest heap
measure-with-article = the { $noun }
measure-last = number taken in the move before
measure-digit-sum = sum of the digits of { $number }
measure-root = the square root of { $number }
measure-part = { $part } of { $number }
measure-times = { $part } { $number }
measure-more = { $more } more than { $number }
measure-remainder = the remainder of { $number } on division by { $modulus }
measure-total = total number of { $items }
measure-product = the product of the two sizes
measure-difference = difference of the two sizes
measure-minus = { $whole } minus { $number }

## A condition on one heap

heap-place =
    { $which ->
        [only] the heap
        [this] that heap
        [the_other] the other heap
        [larger] the larger heap
        [smaller] the smaller heap
       *[numbered] the { $ordinal } heap
    }
heap-empty = empty
heap-filled = not empty
heap-exactly = exactly { $amount }
heap-each = { $amount } each
