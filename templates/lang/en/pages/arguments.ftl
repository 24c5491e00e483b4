### The solution of one start. Each kind of argument has a section; its `guidance` has the hints and the idea.

## What all kinds of argument say

solved-letters =
    { $count ->
        [one] Let { $names } be the number of { $items }.
       *[other] Let { $names } be the sizes of the heaps.
    }
solved-always =
    { $after_opening ->
        [yes] From then on, { $winner } always leaves { $kind }.
       *[no] { CAPITAL($winner) } always leaves { $kind }.
    }
solved-keeps =
    { $after_opening ->
        [yes] From then on, { $winner } always leaves a position in which { $condition }.
       *[no] { CAPITAL($winner) } always leaves a position in which { $condition }.
    }
solved-always-number =
    { $after_opening ->
        [yes] From then on, { $winner } always leaves { $kind }.
       *[no] { CAPITAL($winner) } always leaves { $kind }.
    }
solved-opening = { CAPITAL($winner) } first leaves { $size }.
solved-opening-clears = { CAPITAL($winner) } first takes all the { $items }.
solved-opening-of-several = With the first move, { $winner } leaves heaps of { $sizes }~{ $items_with }.
solved-opening-of-rows = With the first move, { $winner } leaves rows of { $sizes }~{ $items_with }.
solved-opening-on-strip = { CAPITAL($winner) } first moves so that the squares { $sizes } are occupied.
solved-number-falls = the heap keeps shrinking
solved-total-falls = there are fewer and fewer { $items }
solved-term-falls = { $term } keeps falling and cannot become negative
solved-number-rises = the heap keeps growing and no move is possible above { $limit }
solved-term-rises = { $term } keeps growing and no move is possible once it exceeds { $limit }
solved-end = Thus { $winner } is never without a move. Since { $ends }, the game ends, and { $loser } loses.
solved-end-misere = { CAPITAL($loser) } is never stuck either, since there is always this possibility: { $loser } { $deed }. As { $ends }, the game ends, and it is { $loser } who makes the last move and loses.
solved-winner = If { $first } begins and { $second } replies, { $player } wins.
solved-computed = This answer was found by computer. We know no argument for it that is short enough to check by hand.
solved-opening-of-a-row = { CAPITAL($winner) } first leaves a single row of length { $length }.
solved-left-column =
    { $after_opening ->
        [yes] From then on, { $winner } always leaves a number in the left column of the table below; we call these the losing numbers.
       *[no] { CAPITAL($winner) } always leaves a number in the left column of the table below; we call these the losing numbers.
    }
solved-in-general = The computer has also shown the following, for all numbers. { $claim }
solved-opening-of-two = With the first move, { $winner } leaves two heaps of size { $length }.
solved-opening-of-two-rows = With the first move, { $winner } leaves two rows of length { $length }.
solved-first-number-is-start = The start { $position } is such a number.
solved-end-misere-of-one = Nor is { $loser } ever stuck, since a move of { $sizes } is always possible. As { $ends }, the game ends, and it is { $loser } who makes the last move and loses.
solved-noticed = One notices that the player to move loses whenever { $condition }.
solved-end-misere-of-takes = Nor is { $loser } ever stuck, since one can always take { $sizes } there. As { $ends }, the game ends, and it is { $loser } who makes the last move and loses.
solved-noticed-of-one = One notices, in particular, that whoever faces { $kind } loses.
solved-opening-at = { CAPITAL($winner) } first moves to { $target }.
solved-reached = The number { $position }
solved-start = The start { $position }
solved-is-even = { $subject } is even.
solved-is-odd = { $subject } is odd.
solved-is-multiple = { $subject } is a multiple of { $modulus }.
solved-has-remainder = { $subject } leaves remainder { $rest }.
solved-holds = After the first move, { $position } is such a position.
solved-holds-at-start = The start { $position } is such a position.
solved-total-rises = the total keeps growing and no move is possible once it exceeds { $limit }

## A move as a verb and the rest of its sentence

move-same-verb = makes
move-same = the same move
move-alone =
    { $style ->
        [heaps]
            { $is_down ->
                [yes] takes
               *[no] adds
            }
        [numbers]
            { $is_down ->
                [yes] subtracts
               *[no] adds
            }
       *[piece]
            { $is_down ->
                [yes] moves
               *[no] moves
            }
    }
move-amount =
    { $style ->
        [heaps]
            { $is_down ->
                [yes] { $amount }
               *[no] { $amount }
            }
        [numbers]
            { $is_down ->
                [yes] { $amount }
               *[no] { $amount }
            }
       *[piece]
            { $is_down ->
                [yes] { $amount } back
               *[no] { $amount } forward
            }
    }
move-verb =
    { $style ->
        [heaps]
            { $is_down ->
                [yes] takes
               *[no] puts
            }
        [numbers]
            { $is_down ->
                [yes] lowers
               *[no] raises
            }
       *[piece]
            { $is_down ->
                [yes] moves
               *[no] moves
            }
    }
move-part =
    { $style ->
        [heaps]
            { $is_down ->
                [yes] { $amount } from the { $ordinal } heap
               *[no] { $amount } onto the { $ordinal } heap
            }
       *[numbers]
            { $is_down ->
                [yes] { $letter } by { $amount }
               *[no] { $letter } by { $amount }
            }
    }
move-next =
    { $is_down ->
        [yes] { $amount } from the { $ordinal }
       *[no] { $amount } onto the { $ordinal }
    }
move-across =
    { $is_down ->
        [yes] { $amount } to the left
       *[no] { $amount } to the right
    }
move-along =
    { $is_down ->
        [yes] { $amount } down
       *[no] { $amount } up
    }
move-each =
    { $style ->
        [heaps]
            { $is_down ->
                [yes] { $amount } from each heap
               *[no] { $amount } onto each heap
            }
       *[numbers]
            { $is_down ->
                [yes] each number by { $amount }
               *[no] each number by { $amount }
            }
    }

## Every round is the same

march-guidance =
    { $part ->
        [first_hint] Play a few games with small numbers, and look at two moves in a row.
        [second_hint] Can a player always reply so that move and reply together have the same effect?
        [idea] Whatever the opponent does, one can reply so that the two moves together always have the same effect. Whoever replies therefore knows the course of the game in advance, and only has to see where it ends.
       *[other] { "" }
    }
march-complete = Whenever { $loser } { $verb } { $rest }, { $winner } { $reply_verb } { $reply }.
march-in-other-range = The rules allow the answer: as $t$ lies between { $low } and { $high }, ${ $total } - t$ lies between { $least } and { $most }.
march-pairs = { CAPITAL($winner) } answers { $pairs }, as the rules allow.
march-pair = { $step } with { $answer }
march-spaced = { CAPITAL($winner) } answers { $first }, { $second }, and so on up to { $last }, as the rules allow.
march-together = Move and answer always add up to { $total }.
march-swap =
    { $after_opening ->
        [yes] From then on, whichever of the two possible moves { $loser } makes, { $winner } answers with the other.
       *[no] There are two possible moves. Whichever { $loser } makes, { $winner } answers with the other.
    }
march-swapped = In each round both moves are made once, and their order makes no difference.
march-by-cases =
    { $after_opening ->
        [yes] From then on, { $winner } answers each move as follows:
       *[no] { CAPITAL($winner) } answers each move as follows:
    }
march-case = If { $loser } { $verb } { $rest }, { $winner } { $reply_verb } { $reply }.
march-alike = In every case, move and answer together have the same effect.
march-path = So { $loser } faces { $positions } in turn.
march-long-path = So { $loser } faces { $positions },~… in turn, and { $last } after { $count } rounds.
march-room = No answer goes too far, since each ends at the next entry of this list.
march-end = At { $last } no move is left, so { $loser } loses.
march-end-misere = Until then the game goes on. At { $last }, { $loser } has to make the last move, and loses.

## Each answer makes up the same total

complete-guidance =
    { $part ->
        [second_hint] Look at a move together with the reply to it. Can a player always reply so that the two moves add up to the same amount?
        [insight] The lost numbers { $found } are equally far apart. This suggests answering each move so that the two together make up that distance.
       *[other] { "" }
    }

## An invariant, with a reply to each kind of move

rounds-guidance =
    { $part ->
        [second_hint] Look at a move together with a reply to it. What can the reply always restore?
        [idea_of_many] We need not know all lost positions. It is enough to have a kind of position to which a player can return after every move of the opponent.
        [insight] We need not know all lost positions: it is enough to have a kind of position to which one can always return.
       *[other] { "" }
    }
rounds-case = { CAPITAL($loser) } { $verb } { $rest }.
rounds-needs = There is room: the move needs { $requires }, so { $follows }, { $because }.
rounds-since = Then { $follows }, { $because }.
rounds-suppose = Suppose that { $guard }.
rounds-otherwise = Otherwise { $condition }.
rounds-reply = { CAPITAL($winner) } { $reply_verb } { $reply }, leaving { $result }.
rounds-reply-if = If { $guard }, { $winner } { $reply_verb } { $reply }, leaving { $result }.
rounds-over = Then { $loser } has made the last move.
rounds-changes = Move and answer together change { $terms } by { $amounts }.
rounds-unchanged = Move and answer together leave { $terms } unchanged.
rounds-restored = { CAPITAL($loser) } therefore faces such a position again.
rounds-out-of-reach = Any other move would take at least { $least } in all, but no more than { $total } are left.
rounds-mirror = Whatever { $loser } takes from one of them, { $winner } takes from the other.
rounds-mirror-proof = If { $loser } takes from one of two equal heaps, the same move is allowed on the other, and makes them equal again.
rounds-repeat = To do so, { $winner } repeats each move that { $loser } makes.
rounds-twice = A move changes each number by { $step } or not at all, so with its repetition by { $modulus } or not at all.
rounds-twice-in-general = Together with its repetition, a move changes each number by a multiple of { $modulus }.
rounds-room-in-one = If { $loser } can move at all, this multiple is not 0, and so at least { $modulus }; that is enough for the answer.
rounds-room-in-each = A heap from which { $loser } takes was not empty, and so held at least { $modulus }; that is enough for the answer.
rounds-faces = Suppose that { $loser } is to move from any such number { $name }.
rounds-move-needs = Every move needs { $requires }, and so { $follows }, { $because }.
rounds-some-move-needs = If the move needs { $requires }, then in fact { $follows }, { $because }.
rounds-room = So there is room for the answer.
rounds-in-range = The rules allow the answer: if $t$ lies between { $low } and { $high }, then so does ${ $total } - t$.
rounds-faces-position = Now let { $loser } move from any such { $position }.
rounds-with-range = { $rest } (where ${ $low } \le t \le { $high }$)
rounds-if-then = If { $loser } { $verb } { $rest }, { $winner } { $reply_verb } { $reply }, leaving { $result }.
rounds-with = With { $requires }, this gives { $follows }, { $because }.
rounds-as-above = As above, { $follows }.
rounds-complete-each = Wherever { $loser } takes $t$~{ $items }, { $winner } then takes ${ $total } - t$.
rounds-each-together = Move and answer together change each number by 0 or { $total }.
rounds-as = as { $condition }
rounds-by-all = by the conditions above
rounds-also-needs = It also needs { $requires }, and so { $follows }, { $because }.
rounds-fits = There is room: { $follows }, { $because }.
rounds-also = Also { $follows }, { $because }.
rounds-takes-in-all = That takes { $product } in all.
rounds-room-below = A number that { $loser } raises was { $requires }, and so, because of its remainder, { $follows }; that leaves room for the answer.
rounds-may-follow = In each case, the rules allow this answer to follow that move.
rounds-plainly = So { $follows }.
rounds-plainly-with = The move needs { $requires }, so { $follows }.
rounds-restored-unless-over = If the game goes on, { $loser } faces such a position again.
rounds-with-added = Together with what { $loser } has just added, that is enough for the answer.
rounds-never-the-same = As { $total } is odd, ${ $total } - t$ is never equal to $t$, and the rules allow this answer to follow that move.

## The winner repeats each move

repeat-guidance =
    { $part ->
        [first_hint] Play a few small games. What happens if the second player simply imitates the first?
        [second_hint] From which positions can any move be made twice in a row?
        [idea_of_many] We need not know all lost positions. It is enough to leave one in which every move can be made twice in a row, and in which that stays so.
        [insight] We need not know all lost positions. It is enough to leave one in which every move can be made twice in a row.
       *[other] { "" }
    }

## The winner completes each move to a fixed amount

complete-each-guidance =
    { $part ->
        [second_hint] Look at a move together with the reply to it. Can a player always reply so that the two moves add up to the same amount?
        [idea_of_many] Any move can be completed to the same amount by a second one. So it is enough to leave a position in which there is always room for that.
        [insight] One can keep this true by completing each move to the same amount.
       *[other] { "" }
    }

## An invariant on remainders

classes-until-then = Until then, { $winner } always moves to { $kind }.
classes-key = of { $terms } on division by { $modulus }
classes-follow =
    { $terms_count ->
        [one] We follow the remainder { $keys }.
       *[other] We follow the remainders { $keys }.
    }
classes-even-out = To do so, { $winner } takes { $one_item } from each heap whose size is odd.
classes-take-remainder = To do so, { $winner } divides the number of { $items } by { $modulus }, and takes as many as the remainder.
classes-next-below = Each answer goes down to the nearest such number.
classes-next-above = Each answer goes up to the nearest such number.
classes-each-time = Whatever { $loser } does, { $winner } { $verb } { $rest }.
classes-as-follows = The answers are these:
classes-answer =
    { $terms_count ->
        [one] At remainder { $class }, { $winner } { $verb } { $rest }, which leaves remainder { $lands }.
       *[other] At { $class }, { $winner } { $verb } { $rest }, which leaves { $lands }.
    }
classes-by-table = The table below has the answers.
classes-found =
    { $terms_count ->
        [one] Remainder
       *[other] Remainders
    }
classes-winner = { CAPITAL($winner) }
classes-left =
    { $terms_count ->
        [one] New remainder
       *[other] New remainders
    }
classes-steps = { CAPITAL($loser) } { $verb } { $rest }.
classes-amounts = So { $loser } always { $verb } { $kind }.
classes-leaves = From such a number, every move leads to { $kind }.
classes-so-leaves = That gives { $kind }.
classes-leads-to = After any move from such a position, { $condition }.
classes-some-odd = Every move from such a position makes at least one number odd.
classes-from-to = from { $from } to { $to }
classes-reach = When { $loser } moves, the remainder can change in these ways only: { $cases }.
classes-reach-of-several = When { $loser } moves, the remainders can change in these ways only: { $cases }.
classes-even-again = An odd number is at least 1, and the rules allow lowering just the odd ones by 1. That makes all of them even again.
classes-nearest-allowed = The answer is then a move of { $sizes }, and in each case the rules allow it.
classes-one-allowed = The rules allow the answer, and it leads back to such a position.
classes-all-allowed = The strategy has an answer to each of these, and the rules allow it.
classes-within-edge = Even from the smallest possible number with its remainder, each answer leaves at least { $edge }.
classes-within-remainder = No answer takes more than the remainder, so there are always enough { $items }.
classes-bound = It is { $bounds }.
classes-bound-otherwise = In the other cases the number is { $bounds }.
classes-bounds = Then { $bounds }.
classes-leap = As soon as { $winner } faces a number { $name } from { $low } to { $high }, the move to { $target } ends the game.
classes-leap-proof = As { $loser } starts below { $low }, the new number is at most { $high }, and the game is not over. If it is { $low } or more, { $winner } wins at once.
classes-over-at-zero = If the number itself is now 0, { $loser } has made the last move.
classes-over-below = If the number itself is now { $end } or less, { $loser } has made the last move.
classes-over-above = If the number itself is now { $end } or more, { $loser } has made the last move.
classes-no-multiple = So { $loser } never { $verb } a multiple of { $modulus }, and cannot get from one multiple to another.
classes-other-remainder = So { $loser } never { $verb } a multiple of { $modulus }, and always changes the remainder.
classes-number-again = The rules allow the answer, and it gives { $kind } again.
classes-edge-is-kept = None goes beyond { $edge }, since { $edge } is itself one of the numbers that { $winner } aims for.
classes-bound-below-leap = Otherwise its remainder shows that it is { $bounds }, so that the answer stays below that range too.
classes-in-turn = or
classes-so-reach = So the remainder can change in these ways only: { $cases }.
classes-large-enough = So enough is left to take.
classes-guidance =
    { $part ->
        [idea_of_many] We need not know all lost positions. It is enough to follow the remainders of the numbers, and to find some to which a player can return after every move of the opponent.
       *[other] { "" }
    }
classes-within-top = Even from the greatest possible number with its remainder, no answer goes beyond { $edge }.
classes-within-edges = Even from the possible numbers that lie nearest to the limits { $edge }, no answer goes beyond these.
classes-otherwise-allowed = Otherwise the strategy has an answer, and the rules allow it.
classes-answer-in-turn = At remainder { $class }, { $winner } { $verb } { $rest }, which leaves remainder { $lands } respectively.
classes-keep =
    { $terms_count ->
        [one] { CAPITAL($winner) } always leaves the remainder { $classes }.
       *[other] { CAPITAL($winner) } always leaves the remainders { $classes }.
    }
classes-bound-from = The last such number before the end is { $most }, so the new number is { $bounds }, and the game goes on.
classes-bound-to = No move goes beyond { $most }, so the number that { $loser } leaves is { $bounds }, and the game goes on.
classes-take-digit = To do so, { $winner } takes as many { $items } as the last digit of their number says.
classes-digit-allowed = The last digit is then not 0, and the rules allow { $winner } to subtract it.
classes-remainder-allowed = The remainder is then { $sizes }, and in each case the rules allow { $winner } to take it.

## Splitting a heap by remainders

shares-guidance =
    { $part ->
        [second_hint] Into which parts can a number be split? Look at their remainders on division by the greatest number of parts.
        [idea] A player may choose which number to split, so one good choice is enough to go on. We look for numbers that cannot be split into parts of their own kind, while all other numbers can be split into such parts.
       *[other] { "" }
    }
shares-aim =
    { $modulus ->
        [2] { CAPITAL($winner) } always leaves two odd numbers.
       *[other] Call a number good if it leaves remainder 1 on division by { $modulus }. Apart from 0, { $winner } always leaves only good numbers.
    }
shares-move =
    { $modulus ->
        [2] { CAPITAL($loser) } has to split one of the odd numbers in two. Two odd parts would have an even sum, so one part is even.
       *[other] { CAPITAL($loser) } has to split a good number into $k$ parts, where $k$ is { $counts }. If all parts were good, their sum would leave the same remainder as $k$, which is not 1. So some part $x$ is not good.
    }
shares-answer =
    { $modulus ->
        [2] That part is at least 2. { CAPITAL($winner) } splits it into 1 and the odd rest, and so leaves two odd numbers again.
       *[other] Let $j$ be that one of the numbers { $counts } which leaves the same remainder as $x$; then $x \ge j$. { CAPITAL($winner) } splits $x$ into $j - 1$ ones and the good number $x - j + 1$.
    }
shares-end = Thus { $winner } is never without a move. The largest number falls with each move, so the game ends, and { $loser } loses.

## Splitting a heap into odd parts

odd-parts-guidance =
    { $part ->
        [second_hint] Think of even and odd. Into which parts can an even number be split, and into which an odd one?
        [idea_of_many] An even number can be split into two odd ones, but an odd number cannot. That decides the game.
        [insight] One notices that the player to move loses whenever both numbers are odd.
       *[other] { "" }
    }

## Keeping the smallest heaps equal

level-guidance =
    { $part ->
        [first_hint] Play a few games with small heaps, some of them equal. When does the second player have an easy time?
        [second_hint] Sort the heaps by size, and look at the smallest ones. What can a player always restore?
        [idea] The order of the heaps does not matter, only how their sizes compare. If enough heaps are equally small, every move spoils that, and a single move can restore it.
       *[other] { "" }
    }
level-smallest = the { word-cardinal } smallest heaps are equal
level-move =
    { $count ->
        [one] From there the rules force { $loser } to take from one of the smallest heaps, and no move takes from more than one. So afterwards one heap is smaller than all the others.
       *[other] From there the rules force { $loser } to take from at least one of the smallest heaps, and no move takes from more than { word-cardinal } heaps. So afterwards at most { word-cardinal } heaps share the smallest size.
    }
level-case =
    { $count ->
        [one] If it is just one
       *[other] If there are { word-cardinal }
    }
level-next =
    { $count ->
        [one] the next larger heap
       *[other] the next { word-cardinal } heaps
    }
level-all = all heaps are equal
level-answer = { $case }, { $winner } cuts { $next } down to that size{ $rest }.
level-only-answer = { CAPITAL($winner) } cuts { $next } down to that size{ $rest }.
level-to-the-largest = , and puts what is taken onto the largest heap
level-end = The rules allow this, and it leads back to such a position. Thus { $winner } is never without a move. The smallest heap shrinks in every round, so the game ends, and { $loser } loses.

## Pairs on a strip

pairing-guidance =
    { $part ->
        [second_hint] What can you do if the { $items } stand in pairs, directly next to each other?
        [idea] Two neighbours can be kept together: when the opponent moves one of them, move the other after it. Then the opponent can never make the last move.
       *[other] { "" }
    }
pairing-packed =
    { $count ->
        [one] Square 0 stays occupied for good, so we ignore it.
       *[other] The squares 0 to { $last } stay occupied for good, so we ignore them.
    }
pairing-aim =
    { $has_jumps ->
        [yes] Group the squares into the pairs { $pairs },~… Each pair is now full or empty, and { $winner } restores this after every move.
       *[no] The { $items } now stand in pairs of direct neighbours, and { $winner } restores this after every move.
    }
pairing-proof =
    { $has_jumps ->
        [yes] { CAPITAL($loser) } has to move from a full pair to one square of an empty pair further right. { CAPITAL($winner) } then moves from the other square of the first pair to the other square of the second. That square is free and lies further right, so the move is allowed, and each pair is full or empty again.
       *[no] The left one of a pair is blocked, so { $loser } has to move the right one. { CAPITAL($winner) } moves the left one up to it, across the squares that have just become free.
    }
pairing-end = Thus { $winner } is never without a move. Every move goes to the right, so the game ends, and { $loser } loses.

## Taking the lowest power of two

lowest-power-strategy = Always take the greatest power of 2 that divides the number of { $items } left; 1 counts as such a power.
lowest-power-step = Suppose that a player has just taken this power $p$. What is left is then a multiple of $2p$. If it is 0, that player has won. Otherwise the opponent takes some $t$, and the rules force $t < 2p$, so something is still left. Let $q$ be the greatest power of 2 that divides $t$. Since $q < 2p$, the opponent has taken $t$ from a multiple of $2q$, and so $q$ is also the greatest power of 2 that divides the rest. As $q$ divides $t$, the rules allow taking it. So whoever has once followed the strategy can always do so again, and makes the last move.
lowest-power-starts = At 0 or 1 there is no first move. If the start is greater and not a power of 2, the strategy does not take everything, so the first player may follow it, and wins. If the start is a power of 2, any first move takes a smaller number $t$. With $q$ as above, the start is a multiple of $2q$; so the second player may take $q$, follows the strategy from there on, and wins.
lowest-power-aim = { CAPITAL($winner) } always takes the greatest power of 2 that divides the number of { $items } left; 1 counts as such a power.
lowest-power-won = At the start { $start }, this power is { $power }, a proper divisor and so at most half. By the rules, { $winner } may begin with it, and wins.
lowest-power-lost = The start { $start } is a power of 2, and { $loser } has to take a smaller number $t$. With $q$ as above, { $start } is a multiple of $2q$. So { $winner } may take $q$, follows the strategy from there on, and wins.
lowest-power-guidance =
    { $part ->
        [second_hint] Who wins if the start is odd? And what can one do if it is even, but not a multiple of 4?
        [insight] The lost starts are the powers of 2. From any other, it pays to take just so much that the rest is divisible by a higher power of 2.
       *[other] { "" }
    }

## The number of moves is fixed

counting-room =
    { $count ->
        [one] The { $ordinal } heap, of size { $size }, lasts for one move of { $amount }.
       *[other] The { $ordinal } heap, of size { $size }, lasts for { $count } moves of { $amount }.
    }
counting-guidance =
    { $part ->
        [first_hint] Play a small game several times, in different ways. Who wins each time?
        [second_hint] Count the moves. What does each of them change in the same way?
        [idea] In a few trial games the same player wins each time, however the two play. So instead of looking for a strategy, we count the moves.
       *[other] { "" }
    }
counting-splits = Each move raises the number of heaps by { $more }, and a move is possible as long as some heap has more than { $one_item }. The number of heaps is { $count } at the start, and { $total } at the end.
counting-splits-rows = Each move raises the number of rows by { $more }, and a move is possible as long as some row has more than { $one_item }. The number of rows is { $count } at the start, and { $total } at the end.
counting-separate = Each move takes from one heap only, and from the same heap always the same amount.
counting-the-number = the number of { $items }
counting-the-total = the total number of { $items }
counting-steps =
    { $is_down ->
        [yes] Each move lowers { $subject } by exactly { $step }, starting from { $value }. A move is possible exactly as long as { $subject } is above { $end }.
       *[no] Each move raises { $subject } by exactly { $step }, starting from { $value }. A move is possible exactly as long as { $subject } is below { $end }.
    }
counting-odd =
    { $is_down ->
        [yes] Each move lowers { $subject } by an odd amount. The game ends only when { $subject } has fallen from { $value } to exactly { $end }, since until then a move is always possible.
       *[no] Each move raises { $subject } by an odd amount. The game ends only when { $subject } has grown from { $value } to exactly { $end }, since until then a move is always possible.
    }
counting-odd-sum = So the amounts of all moves add up to { $distance }. As each is odd, the number of moves is { $parity }, however the two play.
counting-lasts = So the number of moves is { $count }, however the two play.
counting-verdict = That is { $parity }, so { $winner } makes the last move, and wins.
counting-verdict-misere = That is { $parity }, so { $loser } makes the last move, and loses.
counting-hence = Hence { $winner } makes the last move, and wins.
counting-hence-misere = Hence { $loser } makes the last move, and loses.
counting-sizes = The size of every heap is always { $kind }.

## Every move is forced

forced-guidance =
    { $part ->
        [first_hint] Play the first few moves. How many choices does a player have?
        [second_hint] Look for stretches in which the same steps repeat, and count the moves in each.
        [idea] Whoever plays the first moves finds that there is never a choice. So we only have to follow the game to its end, and count the moves.
       *[other] { "" }
    }
forced-opening = In each of the following positions, the rules allow only the move that is shown.
forced-line =
    { $count ->
        [one] { $line } (one move).
       *[other] { $line } ({ $count } moves).
    }
forced-run = { $line } for $k$ from 0 to { $last }. These { $count } moves end at { $end }.
forced-end = There no move is left.

## A waiting move

waiting-guidance =
    { $part ->
        [first_hint] One can know that a player wins without knowing how. Look at the smallest first moves.
        [second_hint] Is there a first move after which the opponent can only reach what could have been reached at once?
        [idea] We do not work out a winning move, but show that there must be one. One first move changes so little that any reply to it could have been played at once.
       *[other] { "" }
    }
waiting-proof = Since { $ends }, the game ends, and in every position one of the two players can force a win. Suppose that { $winner } first moves to { $waiting }. If { $loser } loses from there, this is a winning move. Otherwise { $loser } has a reply that leaves a lost position. But every position that one move reaches from { $waiting } is also reached by one move from { $start }. So { $winner } can go there at once instead. Either way { $winner } has a winning first move.

## Stealing a strategy

stealing-guidance =
    { $part ->
        [second_hint] You need not know which move wins. Is there a move after which the opponent can only reach numbers that you know something about?
        [insight] We need not know all lost numbers. It is enough to show that one of a few moves must win, without saying which.
       *[other] { "" }
    }
stealing-claim = Whoever is to move at { $kind }, from { $first } on, can force a win. Call such numbers won.
stealing-first-case = At { $from }, the move to { $to } ends the game.
stealing-let = Take such a number { $number } with $k \ge { $least }$. The number falls with each move, so from every number one of the two players can force a win.
stealing-induction = Now take such a number { $number } with $k \ge { $least }$, and suppose that the claim holds for all smaller ones. The number falls with each move, so every number is either won or lost for the player to move.
stealing-try = If { $options } is lost, move there.
stealing-wait = Otherwise move to { $waiting }. The opponent can then only leave { $replies }. In this case { $options } is won.
stealing-smaller = So is { $smaller }, as a smaller number of the same kind.
stealing-start = Either way one wins. The start { $start } is such a number, so { $winner } wins.

## A game on the exponents of primes

exponents-guidance =
    { $part ->
        [first_hint] Play a few games from small numbers such as 4, 6, 12 and 36. What matters more than the size of the number?
        [second_hint] Write the number as a product of powers of primes. What does a move do to the exponents?
        [idea] A move only changes how often each prime occurs in the number. So what matters is not its size, but its prime factors. One may think of the copies of each prime as a heap.
       *[other] { "" }
    }
exponents-setting = Every number that occurs has the form { $product }, so we describe it by its exponents { $letters }. The start { $start } becomes { $position }.
exponents-by-one = A move lowers any one exponent by 1.
exponents-by-any = A move lowers any one exponent by any amount.
exponents-steps = A move leads to { $targets }.
exponents-same-game = No exponent may become negative. From here on, we play with these numbers.

## Copying in an equal part

copy-guidance =
    { $part ->
        [first_hint] Play a few games with small heaps. In which of them does the second player have an easy time?
        [second_hint] What can you do if two heaps are equally large?
        [idea] Whatever can be done to one of two equal heaps can also be done to the other. So whoever leaves equal heaps can imitate the opponent.
       *[other] { "" }
    }
copy-pair = { $size } with { $size }
copy-idle = A heap of { $sizes } allows no move.
copy-two = Whatever { $loser } does to one of the two equal heaps, { $winner } does to the other.
copy-two-proof = A move changes only one heap, and whether it is allowed depends on that heap alone. So if the two are equal, a move on one of them is also allowed on the other, and makes them equal again.
copy-pairs = { CAPITAL($winner) } pairs { $pairs }. Whatever { $loser } does to one side of a pair, { $winner } does to the other.
copy-pairs-proof = A move changes only one side of one pair, and whether it is allowed depends on that side alone. So the same move is allowed on the other side, and makes the two alike again.
copy-sides = Think of the two equal parts as a left and a right side. Whatever { $loser } does on one side, { $winner } does on the other.
copy-sides-proof = A move stays on one side, and after each answer the two sides are alike again. So any move that { $loser } can make on one of them is also possible on the other.
copy-end = Thus { $winner } is never without a move. The heaps keep getting smaller, so the game ends, and { $loser } loses.
copy-end-of-rows = Thus { $winner } is never without a move. The rows keep getting shorter, so the game ends, and { $loser } loses.
copy-idle-row = A row of { $sizes } allows no move.
copy-misere = { CAPITAL($winner) } copies each move on the other heap, with two exceptions. If { $loser } leaves { $one_item } in a heap, { $winner } takes all of the other. If { $loser } empties a heap, { $winner } leaves { $one_item } in the other.
copy-misere-proof = Copying leaves two equal heaps of at least 2, and they shrink, so one of the exceptions must occur. After it a single heap of size 1 remains, and { $loser } has to make the last move.
copy-end-of-splits = Thus { $winner } is never without a move. Each move replaces a heap by smaller ones, so the game ends, and { $loser } loses.

## Copying once some moves are out of reach

late-copy-guidance =
    { $part ->
        [first_hint] Begin with small numbers, where only some of the moves are possible. When does the second player have an easy time?
        [second_hint] With two equal numbers one can imitate the opponent, as long as every move changes only one of them. How small must they be for that?
        [idea] If every move changed only one number, then whoever leaves two equal numbers could imitate the opponent. The other moves are impossible once the sum is below { $found }. So we look for two equal numbers that are small enough.
       *[other] { "" }
    }

## Copying in misère play

misere-copy-guidance =
    { $part ->
        [first_hint] Begin with heaps of size 0 and 1. Who wins there?
        [second_hint] With two equal heaps one can imitate the opponent. When must one stop doing so?
        [idea] Whoever leaves two equal heaps can imitate the opponent, and would so make the last move. Here that loses, so one has to stop imitating just before the end.
       *[other] { "" }
    }

## Splitting into two equal parts

halve-guidance =
    { $part ->
        [first_hint] After a split, the parts are separate games. Who wins if there are just two parts, and they are equal?
        [second_hint] Try to leave equal parts, and then imitate the opponent.
        [idea] After a split, the parts are separate games. So whoever leaves them in pairs of equal ones can imitate the opponent.
       *[other] { "" }
    }

## Nim

binary-guidance =
    { $part ->
        [first_hint] Begin with just two numbers. Who wins if they are equal, and who if they are not?
        [second_hint] Write the numbers in binary, one below the other, and look at each column.
        [idea] With two equal numbers, the second player can copy each move. With more numbers, split each into different powers of 2, which is to write it in binary, and look for the same balance: each power should occur an even number of times.
       *[other] { "" }
    }

## Grundy values, which pages call ranks

ranks-guidance =
    { $part ->
        [first_hint] A move changes only one of the numbers. So begin with a single number: from which values does the player to move win?
        [second_hint] Now take two small numbers. Which pairs are lost for the player to move? Sort the values into groups that behave alike.
        [idea] A move changes only one of the numbers, so each can be studied by itself. But the players can switch between the numbers, so we need to know how these act together. We therefore sort the values into groups that behave alike, and then keep the numbers in balance.
       *[other] { "" }
    }
ranks-definition = Look at one of the numbers alone. Beginning with the smallest, we give each of its values a rank: the least of 0, 1, 2,~… that is not the rank of a value one move away. So a value without a move has rank~0.
ranks-of-part = The following table is that of the { $ordinal } number.
ranks-number = Value
ranks-example = From { $number }, for example, one can move to { $reached }, which have the ranks { $ranks }; so { $number } has rank~{ $rank }.
ranks-repeat =
    { $reach ->
        [one] Each further rank follows in the same way from the one before it, so they repeat with period~{ $period }.
       *[other] A move goes back by at most { $reach }, so each further rank follows in the same way from the { $reach } before it. The ranks of { $later } are the same as those of { $earlier }. Hence from { $from } on, the ranks repeat with period~{ $period }.
    }
ranks-facts = By their definition, every move changes exactly one of the ranks, and any rank can be lowered to any smaller one in a single move.
ranks-proof =
    { $is_pair ->
        [yes] So if the two ranks are equal, every move makes them differ. If they differ, one can lower the greater to the smaller.
       *[no] So from a balanced position, every move spoils at least one column. In any other position, find the leftmost column with an odd number of ones, and a rank that has a one there. Change the digits of this rank in all columns with an odd number of ones. That gives a smaller rank, so one move reaches it, and the position is then balanced.
    }
ranks-has = { $number } has rank~{ $rank }
ranks-has-as = { $number } has rank~{ $rank } (like { $alike })
ranks-at-start = At the start, { $facts }.
ranks-of-a-split = The rank of several parts is the nim-sum $\oplus$ of their ranks: their sum in binary, without carrying.
ranks-cancel = We pair { $pairs }; equal parts balance each other.
ranks-aim =
    { $is_pair ->
        [yes] { CAPITAL($winner) } keeps the two ranks equal.
       *[no] Write the ranks in binary, one below the other, and call a position balanced if each column has an even number of ones. { CAPITAL($winner) } always leaves a balanced position.
    }
ranks-zero = Each rank other than 0 occurs in pairs, so that is balanced.
ranks-balanced = In binary these ranks are { $binary }, which is balanced.
ranks-facts-of-splits = By their definition, every move changes the rank of the part on which it is made, and any rank can be lowered to any smaller one in a single move.
ranks-nim-strategy = In binary, { $sizes } are { $binary }. Written one below the other, they have an even number of ones in each column. { CAPITAL($winner) } restores this balance after every move.
ranks-nim-proof = A move lowers exactly one number, by any amount. So each move that { $loser } makes spoils at least one column. Then { $winner } finds the leftmost column with an odd number of ones, and a number that has a one there, and changes its digits in all columns with an odd number of ones. That makes the number smaller, so it is a move, and it restores the balance.
ranks-definition-of-rows = Look at one row alone. Beginning with the shortest, we give each length a rank: the least of the numbers 0, 1, 2,~… that is not the rank of anything one move can leave. So a length without a move has rank~0.
ranks-after-opening = Then { $facts }.
ranks-have = { $number } have rank~{ $rank }
ranks-definition-of-splits = Look at one heap alone. Beginning with the smallest, we give each size a rank: the least of the numbers 0, 1, 2,~… that is not the rank of anything one move can leave. So a size without a move has rank~0.

## The same for rows

row-ranks-number = Length
row-ranks-guidance =
    { $part ->
        [first_hint] A move changes only one row, and may split it. So begin with short rows: at which lengths does the player to move win?
        [second_hint] Now take two short rows. Which pairs are lost for the player to move? Sort the lengths into groups that behave alike.
        [idea] A move changes only one row, so each row can be studied by itself. But the players can switch between the rows, so we need to know how these act together. We therefore sort the lengths into groups that behave alike, and then keep the rows in balance.
       *[other] { "" }
    }

## The same where each is a remainder

rests-guidance =
    { $part ->
        [first_hint] Begin with just one of the numbers. Which remainder tells who wins then?
        [second_hint] A move changes one of these remainders, and can lower it at will. Which well-known game is played with the remainders?
        [idea] With one of the numbers alone, any move can be completed to the same amount, so only a remainder matters. A move can lower this remainder at will. So we play Nim with the remainders, and keep them in balance.
       *[other] { "" }
    }
rests-by-one = We follow the remainders of the numbers on division by { $moduli }.
rests-by-several = We follow the remainders of the numbers on division by { $moduli }, in this order.
rests-aim =
    { $is_pair ->
        [yes] { CAPITAL($winner) } keeps them equal.
       *[no] Write them in binary, one below the other, and call a position balanced if each column has an even number of ones. { CAPITAL($winner) } always leaves a balanced position.
    }
rests-first =
    { $is_pair ->
        [yes] The remainders of { $sizes } are { $rests }.
       *[no] The remainders of { $sizes } are { $rests }, or { $binary } in binary, which is balanced.
    }
rests-facts = A move lowers one number by less than its divisor, and so changes exactly one remainder. Any remainder can be lowered to any smaller one in a single move.
rests-proof =
    { $is_pair ->
        [yes] So if the two are equal, every move makes them differ. If they differ, one can lower the greater to the smaller.
       *[no] So from a balanced position, every move spoils at least one column. In any other position, find the leftmost column with an odd number of ones, and a remainder that has a one there. Change its digits in all columns with an odd number of ones. That gives a smaller remainder, so one move reaches it, and the position is then balanced.
    }

## A table of replies, or of lost and won numbers

finite-over-at-once = Then { $loser } cannot move, and has lost.
finite-then = After that, the table below has an answer to each move.
finite-always = { CAPITAL($winner) } answers each move as the table below says.
finite-from = { CAPITAL($loser) } is at
finite-moves = { CAPITAL($loser) } moves to
finite-answer = { CAPITAL($winner) } moves to
finite-has-won = (the game is over)
finite-ends = For each position in its first column, the table lists every move that { $loser } can make, and an answer that the rules allow. That answer either leaves no move at all, or leads to a position further down in the first column. So { $winner } is never without a move, the game ends, and { $loser } loses.
finite-ends-misere = For each position in its first column, the table lists every move that { $loser } can make. Either that move ends the game, or { $winner } has an answer that leads to a position further down in the first column. So in the end { $loser } makes the last move, and loses.
finite-lost = Losing numbers
finite-won = Won by a move into the left column
finite-sieve = We fill the table from the top, going backwards from the end of the game. Beside each losing number we write the numbers from which one move reaches it, unless they are listed already; these are won. The next number that is still missing has no move to a losing number. So it is lost itself, and goes into the left column.
finite-how = From a number in the right column one wins by moving to a losing number of the same row.
finite-reach = Every move ends among
finite-ranges = The middle column comes from the shortest and the longest move. None of its numbers is in the left column, so no move leads from one losing number to another. Every other number at which the game goes on is in the right column, and the rules allow a move from it to a losing number of its row. Each move brings the game nearer to its end. So whoever has once left a losing number can do so again after every reply, and wins.
finite-sorted = The order of the numbers does not matter, so we write them in rising order.
finite-won-from-the-start = No move is possible from the start, so { $winner } has won.
finite-lost-from-the-start = No move is possible from the start, so { $loser } has lost.
finite-start = At first { $loser } faces { $position }, which is a losing number; so { $winner } wins.
finite-follow = We follow every move that { $loser } can make.
finite-can-only = From { $from }, { $loser } can only move to { $moves }.
finite-reply =
    { $end ->
        [over]
            { $rows ->
                [one] That ends the game, so { $loser } has made the last move.
               *[other] The move to { $moves } is the last of the game.
            }
        [wins]
            { $rows ->
                [one] { CAPITAL($winner) } then moves to { $answer }, which ends the game.
               *[other] From { $moves }, { $winner } moves to { $answer }, which ends the game.
            }
       *[goes_on]
            { $rows ->
                [one] { CAPITAL($winner) } then moves to { $answer }.
               *[other] From { $moves }, { $winner } moves to { $answer }.
            }
    }
finite-verdict = So { $winner } wins, whatever { $loser } does.
finite-pair = from { $moves } to { $answer }
finite-each-wins = { CAPITAL($winner) } moves { $pairs }; each of these moves ends the game.
finite-any-from-to = a number from { $low } to { $high }
finite-notation = We write a square as (column, row).
finite-times = { $numbers } (times~{ $factor })
finite-how-by-factors = From a number in the right column one wins with the factor in brackets, which leads to a losing number of the same row.

## The game is over at once

at-once-guidance =
    { $part ->
        [first_hint] In which positions is no move left?
        [second_hint] Look closely at the start. How soon can the game be over?
        [idea] There is no need for a long strategy: it is enough to know in which positions the game is over.
       *[other] { "" }
    }

## The game is over after one round

one-round-guidance =
    { $part ->
        [first_hint] From which positions can one win in a single move?
        [second_hint] Look for a position in which one cannot win at once, but the opponent can after every move.
        [idea] At { $found } no move ends the game, but after each of them the other player can end it. So whoever has to move there loses.
       *[other] { "" }
    }

## Positions from which no move ends the game

near-miss-guidance =
    { $part ->
        [first_hint] Begin at the end. In which positions is the game over, and from which can one get there in a single move?
        [second_hint] Look for a position in which one cannot win at once, but the opponent can after every move. From where can one reach it?
        [idea] Look for a position in which one just fails to win. { $found }
       *[other] { "" }
    }
near-miss-last = At { $last } no move ends the game, but after each of them the other player can end it; so whoever has to move there loses.
near-miss-further = To reach such a position is as good as winning. Working further backwards in this way, one finds more lost positions, such as { $others }.

## A table of replies

replies-guidance =
    { $part ->
        [first_hint] Begin at the end. In which positions is the game over, and from which can one get there in a single move?
        [second_hint] Find a few positions in which the player to move loses. Every position from which one move reaches them is won.
        [idea] Work backwards from the end of the game, and collect positions in which the player to move loses, such as { $found }. We do not need all of them, but only enough to reach one again after each move of the opponent.
       *[other] { "" }
    }

## Stretches of won and lost numbers

stretches-guidance =
    { $part ->
        [first_hint] Begin at the end. From which numbers can one end the game in a single move?
        [second_hint] Work down from the goal. From which numbers does every move hand the opponent a win? Treat these as the new goal, and go on in the same way.
        [idea] Work backwards from the goal. { $found } These lost numbers serve as a new goal for the numbers below them, and so on, until we come to the start.
       *[other] { "" }
    }
stretches-first = From { $won }, one move ends the game. From { $lost }, every move leads to such a number, so there the player to move loses.
stretches-method = First find the greatest numbers from which every move hands the opponent a win.

## A table of zones

zones-guidance =
    { $part ->
        [second_hint] Near the end of the game the pattern is simple. At which number does it change, and why?
        [idea] Work backwards from the end of the game. The won and lost numbers follow a simple pattern for a while. It can change where a further move becomes possible, or where a move begins to reach lost numbers. So we go through the numbers in a few stretches, each with one reason.
       *[other] { "" }
    }
zones-table = The table below says whether the player who faces a number { $name } wins or loses. For lost numbers it gives all the moves, and for won ones a move that wins.
zones-numbers = { $name }
zones-outcome = Outcome
zones-moves = Move, and where it leads
zones-lost = lost
zones-won = won
zones-over = (the game is over)
zones-rows = Every move from a lost number leads to numbers that the table has as won, and the move given for a won number leads to lost ones.
zones-rises = Each move raises the number, so the game ends.
zones-falls = Each move lowers the number, so the game ends.
zones-verdict = At { $position }, { $loser } faces a lost number, and { $winner } can leave one again after every move. So { $winner } wins.

## A table of outcomes

outcomes-guidance =
    { $part ->
        [idea] Work backwards from the end of the game, and mark the positions in a grid. { $found } There are so few positions that we can go through them all.
       *[other] { "" }
    }
outcomes-all = The table below has every position that can occur, with W if the player to move wins there, and L if that player loses.
outcomes-first = In the table below, W means that the player to move wins, and L that this player loses.
outcomes-grid = The value of { $a } stands at the top, and that of { $b } at the left.
outcomes-rule = We fill it from the end of the game: a position gets a W if some move leaves the opponent an L, and otherwise an L.
outcomes-rule-misere = We fill it from the end of the game: a position gets a W if no move is left or some move leaves the opponent an L, and otherwise an L.
outcomes-number = { CAPITAL($items) }
outcomes-to-move = { CAPITAL($player) } to move
outcomes-repeat =
    { $reach ->
        [one] From { $ready } on, each column follows in the same way from the one before it, so the table repeats with period~{ $period }.
       *[other] A move goes back by at most { $reach }, so from { $ready } on, each column follows in the same way from the { $reach } before it. The columns { $later } are the same as the columns { $earlier }. Hence from { $from } on, the table repeats with period~{ $period }.
    }
outcomes-like = Since { $sum }, the column for { $number } is the same as that for { $alike }.
outcomes-verdict = So at { $position }, { $loser } faces an L. Any move from an L leads to a W, and from there { $winner } can leave an L again, until the game is won.
outcomes-holds-even = Mover holds even
outcomes-holds-odd = Mover holds odd
outcomes-rule-of-holdings = The table has two rows, according to whether that player holds an even or an odd number so far. The total is odd. So if an odd number remains in the heap, the two players both hold an even number or both an odd one; otherwise one holds an even number and one an odd. At 0, whoever holds { $holding } has won. Any later entry is a W if some move leaves the opponent an L, and otherwise an L.
outcomes-first-losses = The player to move loses, for example, at { $numbers }.

## The same on one number

line-guidance =
    { $part ->
        [idea] Work backwards from the end of the game, one number after the other. { $found } There are so few numbers that we can go through them all.
       *[other] { "" }
    }
line-losses = One finds that the player to move loses at { $numbers }.
line-sides = Since the players have different moves, each number needs an answer for each of them.
line-losses-of = With the move, { $player } loses at { $numbers }.

## The same with a period

period-guidance =
    { $part ->
        [second_hint] Go on with your list of won and lost numbers until it repeats. Why must it then repeat for ever?
        [idea] Work upwards from the small numbers. { $found } A move goes back only a short way, so each outcome depends only on a few before it. Once such a stretch of outcomes comes a second time, everything after it repeats too.
       *[other] { "" }
    }
period-pattern = From there on, a player therefore loses exactly when facing { $kind }.
period-opening = { CAPITAL($winner) } first moves to { $position }, which is such a number.
period-verdict = Whatever { $loser } does, { $winner } can leave an L again, and so wins.

## The same where holdings count

holdings-guidance =
    { $part ->
        [first_hint] Begin at the end. Who wins when the heap is almost empty, and what does that depend on?
        [second_hint] For each size of the heap, tell two cases apart: the player to move holds an even number, or an odd one.
        [idea] The size of the heap does not tell who wins: it also matters whether the player to move holds an even or an odd number. So we note two outcomes for each size, beginning with the smallest.
       *[other] { "" }
    }
holdings-repeat =
    { $reach ->
        [one] Each column follows from the one before it, in one way for even numbers and in one for odd ones. So the table repeats with period~{ $period }.
       *[other] A move takes at most { $reach }, so each column follows from the { $reach } before it, in one way for even numbers and in one for odd ones. The columns { $later } are the same as the columns { $earlier }, and their distance is even. Hence from { $from } on, the table repeats with period~{ $period }.
    }
holdings-verdict = So at { $position }, holding { $holding }, { $loser } faces an L. Any move from an L leads to a W, and from there { $winner } can leave an L again, until the game is won.
holdings-parity =
    { $parity ->
        [even] an even number
       *[odd] an odd number
    }

## A table of good takes

good-guidance =
    { $part ->
        [second_hint] For each small number, note all moves that would win there, and at first ignore whether the previous move allows them. When does your table begin to repeat?
        [idea] The number alone does not tell who wins, since the previous move may forbid just the move that would win. So we do not mark the numbers as won or lost. Instead we note for each of them which moves would win there, and look for a repetition.
       *[other] { "" }
    }
good-definition = We name each move by the amount by which it lowers the number, and call it good if the opponent then loses against best play. The previous move decides only whether a move is allowed, not whether it is good.
good-rule = So the move $t$ is good at $n$ exactly when none of the good moves at $n - t$ may follow it. With this rule we fill in the table from 0 on.
good-rule-misere = So the move $t$ is good at $n$ exactly when the opponent can still move at $n - t$, but may make none of the good moves there. With this rule we fill in the table from 0 on.
good-example =
    { $count ->
        [one] For example, the move { $take } is good at { $number }: it leaves { $left }, where only the move { $answers } is good, and that may not follow.
       *[other] For example, the move { $take } is good at { $number }: it leaves { $left }, where only the moves { $answers } are good, and those may not follow.
    }
good-number = $n$
good-moves = Good moves
good-repeat =
    { $reach ->
        [one] From { $ready } on, each column follows in the same way from the one before it, so the table repeats with period~{ $period }.
       *[other] A move takes at most { $reach }, so from { $ready } on, each column follows in the same way from the { $reach } before it. The columns { $later } are the same as the columns { $earlier }. Hence from { $from } on, the table repeats with period~{ $period }.
    }
good-won = The move { $take } is good at { $start }, so { $winner } begins with it. Then { $loser } is not allowed any good move, and after each reply { $winner } again finds a good move in the table that is allowed, until the game is won.
good-lost = No move is good at { $start }. So after each move that { $loser } makes, { $winner } finds a good move in the table that is allowed, until the game is won.
good-barred = The game may not begin with any move that is good at { $start }. So after each move that { $loser } makes, { $winner } finds a good move in the table that is allowed, until the game is won.

## A table of the least good takes

least-guidance =
    { $part ->
        [second_hint] For each small number, find the smallest move that would win there, and at first ignore whether the previous move allows it.
        [idea] The number alone does not tell who wins, since the previous move may forbid just the move that would win. So we do not mark the numbers as won or lost. Instead we note for each of them the smallest move that would win there.
       *[other] { "" }
    }
least-rule = Where a move is allowed, so is every smaller one; hence only the smallest good move matters. The move $t$ is good at $n$ exactly when no good move is listed at $n - t$, or the one listed there may not follow it. With this rule we fill in the table from 0 on.
least-example = For example, the move { $take } is good at { $number }: it leaves { $left }, where the smallest good move is { $answers }, and that may not follow.
least-moves = Smallest good move
least-barred = The smallest good move at { $start } is { $take }, and the game may not begin with so large a move. So after each move that { $loser } makes, { $winner } may make the move in the table, until the game is won.
