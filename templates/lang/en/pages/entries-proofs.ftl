### The solution of a problem about a bag, a row or a circle. `$is_opened` says whether the winner has made a first move.

## Answers

entries-unsettled =
    { $has_score ->
        [yes] We do not know the score for this start. The game is too large to work through, and we know no argument that settles it.
       *[no] We do not know who wins from this start. The game is too large to work through, and we know no argument that settles it.
    }
entries-move-list =
    { $is_whole ->
        [yes] { $moves }
       *[no] { $moves }; there may be more
    }
entries-best-moves =
    { $aim ->
        [win] To win, one can: { $moves }.
        [draw] To hold the draw, one can: { $moves }.
       *[score] To reach it, one can: { $moves }.
    }
entries-moves-unknown = We do not know which first moves achieve that.
entries-good-first-move = A best first move is to { $deed }.
entries-by-rank = The position has the rank (Grundy value)~{ $rank }.
entries-by-search = A search of the game shows this.
entries-by-argument = The game is too large to search; this rests on what `prove` finds.
tried-no-pairing = no pairing, mirror or fixed form can always be restored
tried-no-counts = the game does not come down to a few numbers that can be solved

## Small cases, hints and ideas

entries-smaller-starts = We first try smaller starts.
entries-legend =
    { $has_draws ->
        [yes] In the table, W means that { $first } wins, L that { $first } loses, and D a draw.
       *[no] In the table, W means that { $first } wins, and L that { $first } loses.
    }
entries-legend-of-scores = The table has the scores with the best play of both.
entries-outcome-is-for-first = The outcome is that for the player who begins.
entries-conjecture = A computer has settled all { $letter } up to~{ $last }. For the larger { $letter }, they suggest the following conjecture, which is not proved.
entries-try-small =
    { $has_score ->
        [yes] First play the game from smaller starts. Which score can each player make sure of?
       *[no] First play the game from smaller starts. Who wins there, and how?
    }
entries-hint =
    { $way ->
        [quantity] Look for something that stays the same, or changes in the same way, whatever move is made.
        [length] Count the moves of several games. Does their number depend on how you play?
        [purge] Which numbers must not be left at the end? Count them.
        [survivors] Which numbers would you like to be left together? Can you see to it that they go or stay together?
        [partners] Try to arrange the numbers in pairs so that each move has an answer.
        [cards] Only remainders matter. Arrange the cards in pairs.
        [places] Number the places. Which cards can a player be sure to get?
        [mirror] Think of symmetry. Can a player imitate the other?
        [last_word] Look at the very last move. How much choice does it leave?
        [digits] Treat a move and its answer as one. What can they always add up to?
        [form] Look for a simple kind of position that can be restored after each move of the opponent.
        [stealing] One need not find a winning move to show that there is one. Is there a move that changes almost nothing?
        [parts] The position falls into parts that have nothing to do with each other. Study each by itself.
        [counts] What must you know about the { $entries }, and what can you forget?
       *[backwards] Work backwards from the end, and note for each position what best play makes of it.
    }
entries-idea =
    { $way ->
        [quantity] No strategy is needed: there is a quantity that the players cannot influence, and it decides the game.
        [length] No strategy is needed: every game lasts equally long, so only the number of its moves matters.
        [purge] A player who has enough moves can remove all numbers of one kind, whatever the other does.
        [survivors] If numbers always go in pairs, what is left consists of pairs too.
        [partners] A player who has an answer ready for every move never gets stuck. Pairs provide such answers.
        [cards] A player who answers each card with a like one knows in advance what both will get.
        [places] The player who begins can choose between the cards at odd places and those at even places, and gets all of them.
        [mirror] A player who can restore a symmetric position after every move never gets stuck.
        [last_word] All moves but the last are irrelevant if the last leaves enough choice.
        [digits] The player who answers can fix what two moves contribute together, and so the remainder of the whole.
        [form] One need not foresee the whole game. It is enough to have a kind of position that can be restored after each move of the opponent.
        [stealing] A move that changes almost nothing lets a player choose between the two roles, and one of them wins.
        [parts] The position consists of separate small games, which can be judged one by one.
        [counts] Only a few counts matter, and they make a much simpler game.
       *[backwards] How a position ends follows from the positions one move later. So we can work backwards from the end.
    }

## Steps that several arguments have

entries-case = Suppose that { $condition }.
entries-other-values = Now for all other values.
entries-it-follows = By the rules, this gives the answer:
entries-therefore =
    { $holds ->
        [yes] Thus at the end { $condition }, and { $verdict }.
       *[no] Thus it is not true at the end that { $condition }, and { $verdict }.
    }
entries-so = So { $verdict }.
entries-descent =
    { $what ->
        [size] there are fewer { $entries } after each move
        [blanks] there are fewer empty cells after each move
        [value] the number~{ $value } gets rarer with each move
        [falls] the sum falls with each move
       *[rises] the sum rises with each move and is bounded
    }
entries-always-answers = So { $winner } always has an answer. Since { $ends }, the game ends, and it is { $loser } who cannot move.
entries-kind =
    { $form ->
        [even] even numbers
        [odd] odd numbers
        [divisible] multiples of~{ $modulus }
        [indivisible] numbers that are not divisible by~{ $modulus }
        [leaves] numbers with the remainder~{ $rest } on division by~{ $modulus }
       *[other] numbers with a remainder other than~{ $rest } on division by~{ $modulus }
    }

## A fixed number of moves, and a quantity that all change alike

entries-step =
    { $grows ->
        [yes] Each move raises the count of { $entries } by~{ $step }.
       *[no] Each move lowers the count of { $entries } by~{ $step }.
    }
entries-until-stuck =
    { $count ->
        [0] A move is possible until nothing is left.
        [one] A move is possible until only { $one } is left.
       *[other] A move is possible until only { $number } are left.
    }
entries-until-over =
    { $count ->
        [0] A move is always possible, and the game ends when nothing is left.
        [one] A move is always possible, and the game ends when { $one } is left.
       *[other] A move is always possible, and the game ends when { $number } are left.
    }
entries-all-ones =
    { $story ->
        [heaps] No move changes the number of { $items }, and each heap of more than one allows a move. So at the end there are { $sum } heaps of size~1.
       *[other] No move changes the sum or leaves a~0, and each number above~1 allows a move. So at the end there are { $sum } ones.
    }
entries-unique =
    { $count ->
        [one] The sum is always { $sum }, and only the sizes { $values } can occur. When no move is left, none of them occurs twice. There is only one such way to write the sum: { $last }.
       *[other] The sum is always { $sum }, and only the sizes { $values } can occur. When no move is left, none of them occurs more than { $count } times. There is only one such way to write the sum: { $last }.
    }
entries-one-play =
    { $is_whole ->
        [yes] One game adds { $chain }, in this order.
       *[no] One game begins by adding { $chain }, and with { $least } all its multiples follow, up to the largest number.
    }
entries-closure = A number that can be added stays so until it is added. So all games end with the same numbers. { $play } Then there are { $last }, and these give nothing new.
entries-length = However they play, it therefore takes exactly { $moves } moves to get from { $from } to~{ $to }.
entries-last-mover =
    { $is_even ->
        [yes] That number is even, and { $player } makes the last move.
       *[no] That number is odd, and { $player } makes the last move.
    }
entries-last-mover-by-parity = If that number is odd, the game ends on the turn of { $second }, and otherwise on that of { $first }.
entries-quantity =
    { $what ->
        [count] Consider how often the number~{ $value } occurs.
        [sum] Consider the sum of all numbers.
        [with_points] Consider the sum of all numbers and of both players’ points.
       *[less_points] Consider the sum of all numbers less both players’ points.
    }
entries-changes = A move with { $picks } changes it by { $changes }.
entries-instance = { $picks } become { $result }
entries-instances = Only these moves can occur: { $instances }.
entries-change =
    { $form ->
        [same] No move changes it.
        [exact] Each move changes it by exactly~{ $step }.
        [parity] So it always changes by an even amount.
        [flips] So it always changes by an odd amount.
        [multiple] So it always changes by a multiple of~{ $modulus }.
       *[remainder] So each change leaves the remainder~{ $step } on division by~{ $modulus }.
    }
entries-begins-at = At first it is { $first }, and that settles what matters of it at the end.
entries-when =
    { $is_counted ->
        [yes] after { $moves } moves
       *[no] at the end
    }
entries-ends-at =
    { $form ->
        [exact] At first it is { $first }, so { $when } it is~{ $last }.
        [even] At first it is { $first }, so { $when } it is even.
        [odd] At first it is { $first }, so { $when } it is odd.
       *[remainder] At first it is { $first }, so { $when } it leaves the remainder~{ $last }.
    }

## Pairs

entries-pairs =
    { $are_all ->
        [yes] { CAPITAL($winner) } arranges { $which } in pairs: { $pairs }.
       *[no] { CAPITAL($winner) } forms the pairs { $pairs }.
    }
entries-remaining =
    { $is_opened ->
        [yes] the remaining { $entries }
       *[no] the { $entries }
    }
entries-takes-partner =
    { $picks_one ->
        [yes] Whenever { $loser } chooses a number, { $winner } answers with the other one of its pair.
       *[no] Whichever numbers { $loser } chooses, { $winner } answers with their partners.
    }
entries-partner-may-follow = That number is still there, since a pair always goes as a whole, and the pairs are chosen so that the rules allow it to follow its partner.
entries-singles-never-follow = { CAPITAL($loser) } never gets to choose a number outside the pairs: { $winner } only ever chooses from { $chosen }, and no such number that is still there may follow one of these.
entries-partners-alike =
    { $has_sweep ->
        [yes] The rules treat the partners just like the numbers themselves, so the answer is allowed, and the two moves together remove whole pairs. No move removes the partner of a number that it chooses, so that partner is still there.
       *[no] The rules treat the partners just like the numbers themselves, so the answer is allowed. No move chooses both numbers of a pair, so the partners are still there, and afterwards only whole pairs are left.
    }
entries-pairs-are-left =
    { $count ->
        [one] The game lasts { $moves } moves, and { $winner } makes the last, so one whole pair is left.
       *[other] The game lasts { $moves } moves, and { $winner } makes the last, so { $count } whole pairs are left.
    }
entries-pairs-add-up = Each pair adds up to~{ $sum }.
entries-pairs-differ = The numbers of each pair differ by~{ $gap }.
entries-pairs-are-chosen = The list shows that each pair is good for { $winner }.
entries-purge = The start has { $count } { $purged }, and { $winner } has { $turns } moves. So { $winner } removes these as long as there are any, and after that moves at will. Only { $spared } are left.

## Cards

entries-cards-remainders =
    { $form ->
        [parity] Only the remainders of the cards on division by~2 matter.
        [digit] Only the last digits of the cards matter, that is, their remainders on division by~10.
       *[other] Only the remainders of the cards on division by~{ $modulus } matter.
    }
entries-cards-count =
    { $kinds ->
        [one] { $count } with the remainder~{ $rests }
       *[other] { $count } with each of the remainders { $rests }
    }
entries-cards-counts =
    { $is_opened ->
        [yes] Of the remaining cards, there are { $counts }.
       *[no] Of the cards, there are { $counts }.
    }
entries-cards-pairs =
    { $has_single ->
        [yes] So they fall into pairs with equal remainders, but for one single card, say~{ $single }.
       *[no] So they fall into pairs with equal remainders.
    }
entries-cards-begin = { CAPITAL($winner) } begins with any card, whose partner is then the single card.
entries-cards-answer = Whenever { $loser } takes a card of a pair, { $winner } takes the other.
entries-cards-spare = If { $loser } takes the single card, { $winner } takes a card of any pair that is left, whose partner is then the single card.
entries-cards-shares =
    { $has_single ->
        [yes] So each player gets one card of each pair, which together leave the remainder~{ $rest }, and { $loser } also gets the card that was single at first.
       *[no] So each player gets one card of each pair, which together leave the remainder~{ $rest }.
    }
entries-cards-sums = In all, { $one } leaves the remainder~{ $own }, and { $other } the remainder~{ $theirs }.

## Mirrors

entries-at-first = { $who } first
entries-first-reply = If { $made }, then { $reply }.
entries-mirror =
    { $form ->
        [middle] { CAPITAL($winner) } answers each move with its mirror image in the other half of the row.
        [axis] The axis through these places divides the circle into two halves that mirror each other. From then on { $winner } answers each move with its mirror image.
        [halves] The two halves of the row are alike, and { $winner } answers each move with the same move in the other half.
       *[opposite] { CAPITAL($winner) } answers each move with the same move on the opposite side of the circle.
    }
entries-mirror-swaps = In the answer, { $one } and { $other } change roles.
entries-mirror-is-free = Whenever it is the turn of { $loser }, the two sides match. No possible move covers a place together with its counterpart, so the places of the answer are still untouched.
entries-mirror-is-legal = By symmetry, the answer is allowed.
entries-mirror-is-close = By symmetry, the answer is allowed. That also holds where the two sides meet: nothing that stands there, or that { $loser } has just written there, forbids it.

## Digits

entries-last-word =
    { $is_any ->
        [yes] { CAPITAL($winner) } makes the last move. Whatever has been written before, the numbers that can go into the last cell give every remainder on division by~{ $modulus }.
       *[no] { CAPITAL($winner) } makes the last move. Whatever has been written before, the numbers that can go into the last cell give at least { $choices } different remainders on division by~{ $modulus }.
    }
entries-few-are-bad =
    { $count ->
        [0] { CAPITAL($winner) } chooses one that wins.
        [one] Only one remainder would not win, and { $winner } chooses another.
       *[other] Only { $count } remainders would not win, and { $winner } chooses another.
    }
entries-place-values =
    { $is_plain ->
        [yes] On division by~{ $modulus }, the number leaves the same remainder as the sum of its digits.
       *[no] Each digit counts with its place value 1, 10, 100,~…, and only the remainder of that on division by~{ $modulus } matters. We call it the weight of the cell.
    }
entries-any-cell-pairs = { CAPITAL($winner) } arranges the empty cells in { $count } pairs.
entries-digit-pairs-of =
    { $is_copied ->
        [yes] { $count } with the weights { $weight } and~{ $other }
       *[no] { $count } in which both have the weight~{ $weight }
    }
entries-cell-pairs = The empty cells form pairs: { $counts }.
entries-digit-answer =
    { $is_ordered ->
        [yes] Whenever { $loser } writes a number~$d$, { $winner } writes { $reply } into the next cell.
       *[no] Whenever { $loser } writes a number~$d$ into a cell, { $winner } writes { $reply } into the other cell of its pair.
    }
entries-digit-total = Together that makes { $total }, which leaves the remainder~{ $rest } on division by~{ $modulus }.
entries-digits-cancel = Each pair then contributes a multiple of~{ $modulus }, so the remainder stays~{ $rest }.
entries-last-digit-gives = With the one cell that is left, { $loser } can only make the remainder { $rests }.

## A form that is restored

entries-form = { CAPITAL($winner) } sees to it that { $loser } always finds a position of the following form.
entries-is-exactly = equal to~{ $value }
entries-has-parity =
    { $is_even ->
        [yes] even
       *[no] odd
    }
entries-form-single =
    { $is_any ->
        [yes] One of the { $sizes }, which we call~{ $name }, is arbitrary.
       *[no] One of the { $sizes }, which we call~{ $name }, is { $quality }.
    }
entries-sizes =
    { $story ->
        [heaps] heap sizes
       *[other] numbers
    }
entries-form-crowd =
    { $has_single ->
        [yes] All others are { $quality }.
       *[no] All { $sizes } are { $quality }.
    }
entries-form-size = The count of these is { $quality }.
entries-form-holds =
    { $is_opened ->
        [yes] After the first move this is so, and the cases below cover all moves.
       *[no] At the start this is so, and the cases below cover all moves.
    }
entries-round = If { $made }, then { $reply }.
entries-round-when = , where { $condition }
entries-round-is-legal = That is allowed, since { $condition }.
entries-round-leaves =
    { $is_same ->
        [yes] { $name } stays as it is.
       *[no] The new { $name } is~{ $value }.
    }
entries-form-is-restored =
    { $is_counted ->
        [yes] In each case the form is restored, and by the parity of their count, the { $entries } that the answer needs are there.
       *[no] In each case the form is restored.
    }
entries-kept = { CAPITAL($winner) } wins by seeing to it, with each move that does not end the game, that { $condition }.
entries-kept-is-checked = A computer has gone through all { $count } positions that this takes, and has confirmed that { $winner } can always do so, and wins.

## Stealing

entries-stealing-fact = Each move removes the number~{ $number } if it is still there, and choosing { $number } removes nothing else. The game is finite and has no draw, so from each position one of the two can force a win.
entries-stealing = If choosing { $number } wins for { $winner }, we are done. If not, { $loser } has a winning answer to it. But { $winner } could make that very move at once: it removes { $number } as well, and so leaves the same position, now with { $loser } to move. Either way { $winner } has a first move that wins, although this does not show which.

## Separate games

entries-parts =
    { $sort ->
        [entries] A move concerns only one entry and what becomes of it, so each is a game of its own.
        [chains] We link numbers that one move can remove together. This gives chains such as { $example }. A move removes two neighbours from one chain, so each chain is a game of its own, and only its length matters. Numbers without a link play no part.
        [groups] We link numbers that one move can remove together. They fall into groups, and no move touches two, so each group is a game of its own. Groups that are linked alike are of one kind, which we name after an example.
        [runs] The position falls into unbroken stretches. No move touches two, so each is a game of its own, and only its length matters.
       *[stretches] The position falls into stretches, which we show with the entries next to them. No move touches two, so each is a game of its own.
    }
entries-parts-heading =
    { $sort ->
        [entries] Size
        [chains] Length
        [runs] Length
       *[other] Kind
    }
entries-how-many = How many
entries-smallest-numbers = Their smallest numbers
entries-parts-cancel = Each kind occurs an even number of times. { CAPITAL($winner) } arranges equal parts in pairs, and repeats each move in the other part of its pair, which makes the two equal again.
entries-ranks = Each part gets a rank: the least number from 0 up that is not the rank of what a move leaves of it. Several parts have the nim-sum~$\oplus$ of their ranks, which is binary addition without carrying. By the theorem of Sprague and Grundy, the player to move loses exactly at the rank~0.
entries-move-leaves = A move leaves
entries-their-ranks = With rank
entries-rank = Rank
entries-idle-parts = Parts without a move have the rank~0, and are left out.
entries-rank-of-start =
    { $has_twins ->
        [yes] Two equal parts cancel, so the start has the rank { $rank }.
       *[no] The start has the rank { $rank }.
    }
entries-leaves-rank-zero = That leaves the rank~0.

## A table of all that can happen

entries-over-at-once =
    { $is_opened ->
        [yes] With that the game is over, and { $winner } has won.
       *[no] The game is over before it begins, and { $winner } has won.
    }
entries-all-replies = The table has every move that { $loser } can make in the course of the game, and an answer to each.
entries-finds = { CAPITAL($loser) } finds
entries-makes-of-it = and leaves
entries-answers-with = { CAPITAL($winner) } leaves
entries-has-won = (has won)
entries-coin-signs = A filled dot is occupied, and an open one is a gap.
entries-replies-end = After each answer, either the position stands in the first column, or the game is over and { $winner } has won.
entries-leads = For each position that can occur, we work out the lead that the player to move gains on the other from there on. A move gives what it earns, less the opponent’s lead in the position that it leaves. The best move counts, and where no move is left, the lead is~0.
entries-position = Position
entries-moves-give = The moves give
entries-lead-column = Lead
entries-lead-of-start = The last row is the start, so the score is~{ $score }.

## Another game with the same course

entries-as-heaps =
    { $is_tuple ->
        [yes] The count of the numbers never changes, and we think of each as a heap of so many counters.
       *[no] We think of each number as a heap of so many counters; a~0 allows no move.
    }
entries-only-remainders = Only the remainders on division by~{ $modulus } matter, since those of the new numbers follow from those of the old.
entries-only-counts = All that matters is how often each entry occurs.
entries-kind-blank = empty cells
entries-kind-exactly =
    { $story ->
        [heaps] heaps of size~{ $value }
        [coins] { $items }
       *[other] entries~{ $value }
    }
entries-counted-in =
    { $is_alone ->
        [yes] one heap for { $kind }
       *[no] the { $ordinal } heap for { $kind }
    }
entries-as-counters = We keep count with { $things }: { $heaps }. Then the game reads as follows.

## Worksheets

entries-task-play = Play three rounds with a partner, and take turns to begin. { $scene } Write down how each round ends.
entries-task-size =
    { $is_young ->
        [yes] Start
       *[no] { $letter }
    }
entries-task-example = The number at the top says how large the start is. With { $value }, it is this: { $scene }
entries-task-table =
    { $stakes ->
        [score] Enter the score with the best play of both.
        [draw] Enter W if the player who begins can force a win, L if the other can, and D if neither can.
       *[win] Enter W if the player who begins can force a win, and L if the other can.
    }
entries-task-first-move =
    { $stakes ->
        [score] For the start { $value }, also write down a best first move.
       *[other] Is there a good first move for the start { $value }? If so, write one down.
    }
entries-task-pattern = Which pattern do you see in your table? Write down how you think it goes on.
entries-task-large = Use your pattern. How does the game end from these starts?
entries-task-prove = Give reasons for your answer.
entries-key-result = With best play, { $verdict }.
entries-key-no-move = no move wins
entries-key-observed = A computer has checked this up to~{ $last }; beyond that it is not proved.
entries-in-both-cases = The rest is the same in both cases.

## Cards from the ends, and rows that get sorted

entries-places = The count of cards is even, so one end card has an odd place and the other an even one. If { $winner } takes the one at an odd place, both ends have even places; { $loser } must take one of them, and so frees an odd place again. In this way { $winner } can get all cards at odd places, and likewise all at even places.
entries-place-sums =
    { $is_odd ->
        [yes] The cards at odd places add up to { $odd }, and those at even places to~{ $even }. { CAPITAL($winner) } takes the odd places.
       *[no] The cards at odd places add up to { $odd }, and those at even places to~{ $even }. { CAPITAL($winner) } takes the even places.
    }
entries-sorted =
    { $rises ->
        [yes] Count the pairs of entries, neighbours or not, in which the larger stands to the left of the smaller{ $blanks }. At first there are { $moves }. Each move puts exactly one such pair right, and as long as there is one, two neighbours form one. So there are exactly { $moves } moves.
       *[no] Count the pairs of entries, neighbours or not, in which the smaller stands to the left of the larger{ $blanks }. At first there are { $moves }. Each move puts exactly one such pair right, and as long as there is one, two neighbours form one. So there are exactly { $moves } moves.
    }
entries-blanks-are-least =
    { $has_blanks ->
        [yes] { " " }(an empty cell counts as the smallest)
       *[no] { "" }
    }

## Further steps

entries-parts-are =
    { $count ->
        [one] There is one part ({ $what }: { $names }).
       *[other] There are { $count } parts ({ $what }: { $names }).
    }
entries-no-circle = no position of a part can come back, as a computer has checked
entries-idea-is-open = Smaller starts can be worked out backwards from the end. Whoever sees a pattern in them may find a proof.
