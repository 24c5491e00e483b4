### The rules of a bag, a row or a circle. `$story` and `$layout` are known in every message, and `$entries` is the plural.

## What is there at first

entries-plural =
    { $story ->
        [heaps] heaps
        [cards] cards
        [coins] { $items }
       *[other] numbers
    }
entries-nothing = nothing
entries-blank = an empty cell
entries-items-with = { $items_with }
entries-where =
    { $layout ->
        [row] in a row
        [circle] in a circle
       *[bag] on the table
    }
entries-setup-general =
    { $story ->
        [blackboard] Some numbers are written on a blackboard.
        [heaps] There are heaps of { $items } on the table.
        [cards] Cards with numbers lie face up { $place }.
        [coins] Some { $items } lie { $place }.
       *[other] The game is played on cells { $place }, each of which can hold a number.
    }
entries-setup-coins =
    { $is_one ->
        [yes] The game begins with { $one_with }.
       *[no] There are { $count }~{ $items } { $place }.
    }
entries-start-cells =
    { $is_one ->
        [yes] one empty cell
       *[no] { $count } empty cells
    }
entries-setup-blank =
    { $layout ->
        [circle] A ring consists of { $cells }.
       *[other] A row consists of { $cells }.
    }
entries-setup-lying =
    { $subjects ->
        [one] { CAPITAL($place) } there is { $what }.
       *[other] { CAPITAL($place) } there are { $what }.
    }
entries-setup-standing =
    { $story ->
        [blackboard] A blackboard shows { $what }.
       *[other] The cells { $place } hold { $what }.
    }
entries-start-blanks = { $count } empty cells
entries-start-repeat =
    { $story ->
        [heaps] { $count } heaps of { $owned } each
        [cards] { $count } cards with the number~{ $value }
       *[other] { $count } copies of the number~{ $value }
    }
entries-start-several =
    { $story ->
        [heaps] { $number } heaps of { $values }~{ $items }
        [cards] { $number } cards with the numbers { $values }
       *[other] the numbers { $values }
    }
entries-start-one =
    { $story ->
        [heaps] a heap of { $owned }
        [cards] a card with the number~{ $value }
       *[other] the number~{ $value }
    }
entries-turns = { CAPITAL($first) } and { $second } take turns, and { $first } begins.
entries-title =
    { $what ->
        [merge] Joining heaps
        [split] Splitting heaps
        [heaps] Many heaps
        [erase] Wiping the blackboard
        [blackboard] Numbers on a blackboard
        [cards] Taking cards
        [fill] Filling cells
        [circle] { CAPITAL($entries) } in a circle
       *[other] { CAPITAL($entries) } in a row
    }

## What a move picks, as the object of its verb

entries-quality =
    { $quality ->
        [adjacent] neighbouring
        [equal] equal
        [different] different
       *[none] { "" }
    }
entries-one =
    { $story ->
        [heaps] a heap
        [cards] a card
        [coins] { $one_item }
       *[other] a number
    }
entries-one-named =
    { $story ->
        [heaps] a heap of size~{ $letters }
        [cards] a card~{ $letters }
       *[other] a number~{ $letters }
    }
entries-several = { $number } { $quality } { $entries }
entries-several-named =
    { $story ->
        [heaps] { $number } { $quality } heaps of sizes { $letters }
       *[other] { $number } { $quality } { $entries } { $letters }
    }
entries-given-one =
    { $story ->
        [heaps] a heap of size~{ $values }
        [cards] the card~{ $values }
       *[other] the number~{ $values }
    }
entries-given-several =
    { $story ->
        [heaps] { $number } heaps of sizes { $values }
       *[other] the { $entries } { $values }
    }
entries-given-adjacent = the neighbours { $values }
entries-blanks =
    { $count ->
        [one] an empty cell
       *[other] { $number } neighbouring empty cells
    }
entries-from-heap = from a heap of size~{ $size }
entries-from-any-heap = from one heap
entries-cells-at =
    { $count ->
        [one] cell~{ $places }
       *[other] cells { $places }
    }
entries-at-places =
    { $count ->
        [one] { $picks } at place~{ $places }
       *[other] { $picks } at places { $places }
    }
entries-in-the-middle = { $picks } in the very middle
entries-opposite = { $picks } exactly opposite

## What it puts down

entries-own-number = their own number
entries-of-both =
    { $what ->
        [sum] their sum
        [product] their product
        [difference] their difference (the larger less the smaller)
        [gcd] their greatest common divisor
        [larger] the larger of them
       *[smaller] the smaller of them
    }
entries-heaps-of =
    { $count ->
        [one] one of size~{ $values }
       *[other] heaps of sizes { $values }
    }
entries-two-smaller =
    { $are_unequal ->
        [yes] two smaller ones of different sizes
       *[no] two smaller ones
    }
entries-any-amount = any positive number of { $items }
entries-one-of = one of the numbers from { $low } to~{ $high }

## A move. `$who` is empty where the subject stands before it

entries-deed =
    { $action ->
        [erase] { $who } erases { $picks }
        [take] { $who } takes { $picks }
        [remove] { $who } removes { $picks }
        [replace] { $who } replaces { $picks } by { $result }
        [add] { $who } chooses { $picks } and also writes down { $result }
        [fill] { $who } writes { $result } into { $picks }
        [merge] { $who } joins { $picks } into one
        [split] { $who } splits { $picks } into { $result }
       *[reduce] { $who } takes { $result } { $picks }
    }
entries-to-do =
    { $action ->
        [erase] erase { $picks }
        [take] take { $picks }
        [remove] remove { $picks }
        [replace] replace { $picks } by { $result }
        [add] write down { $result } from { $picks }
        [fill] write { $result } into { $picks }
        [merge] join { $picks }
        [split] split { $picks } into { $result }
       *[reduce] take { $result } { $picks }
    }
entries-done =
    { $action ->
        [erase] erased { $picks }
        [take] took { $picks }
        [remove] removed { $picks }
        [replace] replaced { $picks } by { $result }
        [add] wrote down { $result } from { $picks }
        [fill] wrote { $result } into { $picks }
        [merge] joined { $picks }
        [split] split { $picks } into { $result }
       *[reduce] took { $result } { $picks }
    }
entries-opening = First { $deed }.

## The moves

entries-anyone = a player
entries-each-move = In each move, { $deed }.
entries-ways = There are { $number } kinds of move.
entries-way = ({ $number })~The player { $deed }.
entries-choice =
    { $has_end ->
        [yes] Here { $name } is any whole number from { $low } to~{ $high }.
       *[no] Here { $name } is any whole number from { $low } up.
    }
entries-sweep = Every other number~{ $name } for which { $condition } goes too.
entries-proviso =
    { $is_later ->
        [yes] From the second move on, that is allowed only if { $condition }.
       *[no] That is allowed only if { $condition }.
    }
entries-or-if = , or if
entries-gain = The move earns its player { $points }.
entries-own-numbers = A player’s own number is 1 for { $first }, and 2 for { $second }.
entries-cards-are-kept = Players keep the cards that they take.
entries-close-up = The others close up.
entries-gaps-stay = Gaps stay, and { $items } with a gap between them are no neighbours.
entries-clockwise = Places are counted clockwise, and “right” means that way round.

## Conditions, as they follow "if"

entries-holding =
    { $are_cards ->
        [yes] the sum of { $owner } cards
       *[no] the total of { $owner } points
    }
entries-noun =
    { $what ->
        [own_points] the number of points of the player to move
        [other_points] the number of points of the other player
        [turn] the number of the move that is due
        [last] the number that was chosen last
        [last_of_several] the number $t$ of the previous move, or else the first number that it chose,
        [cells] the number of cells
        [size] the count of { $entries }
        [only] the last number
        [both] the sum of the two numbers
        [items] the number of all { $items }
        [sum] the sum of all numbers
        [value] the number that the digits form
        [place] the number of the chosen place
        [first_place] the number of the first chosen place
        [mover] the number of the player to move (1 or~2)
       *[cell] the entry at place~$j$
    }
entries-counted =
    { $of ->
        [places] the number of places~{ $name } for which { $condition }
        [heaps] the number of heaps for whose size~{ $name } { $condition }
       *[numbers] the count of the numbers~{ $name } for which { $condition }
    }
entries-meaning =
    { $is_first ->
        [yes] Here { $letter } is { $meaning }
       *[no] { $letter } is { $meaning }
    }
entries-last-digit = the last digit of~{ $x }
entries-formula = { $formula }
entries-compared =
    { $sign ->
        [equal] { $x } is { $y }
        [unequal] { $x } is not { $y }
        [less] { $x } is less than { $y }
        [at_most] { $x } is at most { $y }
        [greater] { $x } is greater than { $y }
       *[at_least] { $x } is at least { $y }
    }
entries-remainder =
    { $form ->
        [even] { $x } is even
        [odd] { $x } is odd
        [divisible] { $x } is divisible by~{ $modulus }
        [indivisible] { $x } is not divisible by~{ $modulus }
        [leaves] { $x } leaves the remainder~{ $rest } on division by~{ $modulus }
       *[other] { $x } does not leave the remainder~{ $rest } on division by~{ $modulus }
    }
entries-left =
    { $count ->
        [one] { $most } { $one } is left
       *[other] { $most } { $number } { $entries } are left
    }
entries-at-most =
    { $is_exact ->
        [yes] just
       *[no] at most
    }
entries-single =
    { $story ->
        [heaps] one heap
        [cards] one card
       *[other] one number
    }
entries-at-end =
    { $side ->
        [left] this is at the left end
       *[right] this is at the right end
    }
entries-side =
    { $side ->
        [left] on the left
       *[right] on the right
    }
entries-no-neighbour =
    { $holds ->
        [yes] the neighbouring cell { $side } is empty or missing
       *[no] the neighbouring cell { $side } holds a number
    }
entries-neighbour =
    { $holds ->
        [yes] the neighbour { $side } is { $what }
       *[no] the neighbour { $side } is not { $what }
    }
entries-is-empty =
    { $holds ->
        [yes] there is no number at place~{ $place }
       *[no] there is a number at place~{ $place }
    }
entries-coprime =
    { $holds ->
        [yes] { $x } and { $y } are coprime
       *[no] { $x } and { $y } are not coprime
    }
entries-differ =
    { $holds ->
        [yes] { $x } and { $y } differ by exactly~{ $gap }
       *[no] { $x } and { $y } do not differ by exactly~{ $gap }
    }
entries-divides =
    { $holds ->
        [yes] { $x } divides~{ $y }
       *[no] { $x } does not divide~{ $y }
    }
entries-in-sequence =
    { $holds ->
        [yes] { $values } stand side by side somewhere, in this order
       *[no] { $values } nowhere stand side by side in this order
    }
entries-occurs =
    { $holds ->
        [yes] { $x } is among the numbers
       *[no] { $x } is not among the numbers yet
    }
entries-range =
    { $of ->
        [places] place~{ $name }
        [heaps] heap size~{ $name }
       *[numbers] present number~{ $name }
    }
entries-exists =
    { $holds ->
        [yes] there is a { $range } for which { $condition }
       *[no] there is no { $range } for which { $condition }
    }
entries-for-all =
    { $holds ->
        [yes] it is true for every { $range } that { $condition }
       *[no] it is not true for every { $range } that { $condition }
    }
entries-stuck =
    { $holds ->
        [yes] no move is left
       *[no] a move is left
    }
entries-first-move =
    { $holds ->
        [yes] no move has been made yet
       *[no] a move has been made already
    }
entries-property =
    { $property ->
        [prime] { $x } is a prime
        [square] { $x } is a square
        [power] { $x } is 1 or a power of~{ $base }
        [primepower] { $x } is a power of a prime
       *[digit] { $x } is a digit of~{ $base }
    }
entries-lacks-property =
    { $property ->
        [prime] { $x } is not a prime
        [square] { $x } is not a square
        [power] { $x } is neither 1 nor a power of~{ $base }
        [primepower] { $x } is not a power of a prime
       *[digit] { $x } is not a digit of~{ $base }
    }
entries-denied = it is not true that ({ $condition })

## How play ends

entries-ends-when = The game ends when { $condition }.
entries-lead = { $own } less { $other }
entries-at-the-end =
    { $holds ->
        [yes] At the end, { $condition }.
       *[no] At the end, it is not true that { $condition }.
    }

## The game on the page

entries-played-smaller = Here you can play a smaller game.
entries-play-last = The number chosen last is { $number }.
entries-play-how = Tap what you want to move with, or choose below.
entries-setup-groups = A row has groups of { $counts }~{ $items }, with an empty place between each two groups.
entries-in-order =
    { $layout ->
        [circle] Neighbours are named clockwise.
       *[other] Neighbours are named from left to right.
    }
entries-in-turn = the $k$-th move is made at the $k$-th place
entries-exist-two =
    { $holds ->
        [yes] there are two numbers { $pair } for which { $condition }
       *[no] there are no two numbers { $pair } for which { $condition }
    }

## Further words for moves and endings

entries-no-negative = No negative number may arise.
entries-no-fraction = No fraction may arise.
entries-sweep-of =
    { $kind ->
        [divisors] All its divisors that are still there go with it.
       *[multiples] All its multiples that are still there go with it.
    }
entries-only-at-ends = That is allowed only at the two ends of the row.
entries-amount =
    { $sign ->
        [equal] exactly { $count }
        [unequal] not exactly { $count }
        [less] fewer than { $count }
        [at_most] at most { $count }
        [greater] more than { $count }
       *[at_least] at least { $count }
    }
entries-there-are =
    { $of ->
        [heaps] there are { $amount } heaps for whose size~{ $name } { $condition }
       *[other] there are { $amount } numbers~{ $name } for which { $condition }
    }
entries-size =
    { $story ->
        [heaps] heap size
       *[other] number
    }
entries-each =
    { $how ->
        [all] every { $noun }
        [not_all] not every { $noun }
        [some] at least one { $noun }
       *[none] no { $noun }
    }
entries-both-coprime =
    { $holds ->
        [yes] the two numbers are coprime
       *[no] the two numbers are not coprime
    }
entries-if =
    { $is_further ->
        [yes] Failing that, if { $condition }, { $verdict }.
       *[no] If then { $condition }, { $verdict }.
    }
entries-or-stuck = If no move is left before that, { $verdict }.
entries-empty-heaps-count = A heap of size~0 still counts as a heap.
entries-is-full =
    { $holds ->
        [yes] all cells are filled
       *[no] a cell is still empty
    }
