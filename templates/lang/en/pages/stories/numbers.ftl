### Words for the stories blackboard, total and piece, where these have none of their own.
### `story-numbers-X` takes the place of the message `X`.

story-numbers-rules-take = In each move, a player decreases the number by { $amount }.
story-numbers-rules-rule = In each move, a player decreases the current number $n$ by some $t \ge 1$, provided that { $condition }.
story-numbers-rules-rule-from-one = In each move, a player decreases one of the numbers, $n$, by some $t \ge 1$, provided that { $condition }.
story-numbers-rules-rule-by-turn = In each move, a player decreases the current number $n$ by some $t \ge 1$. The first move requires that { $opening }. A later move, after a decrease by $\ell$, requires that { $later }.
story-numbers-rules-heaps = In each move, a player chooses a number { $size } and replaces it { $clauses }.
story-numbers-rules-one-heap = by { $size }
story-numbers-example-takes = At { $heap }, for example, one may choose { $amount }.
story-numbers-example-first-takes = So at { $heap }, the first move may choose { $amount }.
story-numbers-example-no-take = At { $heap }, for example, no move is possible.
story-numbers-example-reply = After { $take }, the reply may choose { $amount }.
story-numbers-reason-rank =
    { $is_row ->
        [yes] { reason-rank }
       *[no] The number has rank { $rank }.
    }
story-numbers-reason-ranks =
    { $is_row ->
        [yes] { reason-ranks }
       *[no] The ranks of the numbers have nim-sum { $sum }.
    }
story-numbers-walk-intro = In each case below, { $first } is to move from the number $n$.
story-numbers-walk-start-intro = In each case below, { $first } begins a game at the number $n$.
story-numbers-pattern-always = Let $n$ be the current number.
story-numbers-pattern-from = Consider a single number $n \ge { $from }$.
story-numbers-proof-law = A move changes the number by at most { $reach }. So from $n = { $from }$ on, each outcome follows in the same way from the outcomes within that reach.
story-numbers-setting-start = At the start of a game from the number { $position }
story-numbers-setting-after-take = At the number { $position }, reached by a step of { $last }
story-numbers-argument-level = In any other position the two remainders differ. Subtract their difference from the number with the larger remainder.
story-numbers-solved-letters =
    { $count ->
        [one] Let { $names } be the current number.
       *[other] Call the numbers { $names }.
    }
story-numbers-copy-guidance =
    { $part ->
        [first_hint] Play a few games with small numbers. In which of them does the second player have an easy time?
        [second_hint] What can you do if two numbers are equal?
        [idea] Whatever can be done to one of two equal numbers can also be done to the other. So whoever leaves equal numbers can imitate the opponent.
       *[other] { copy-guidance }
    }
story-numbers-reached-mark =
    { $quantity ->
        [any] brings one of the numbers to { $value }
        [numbered] brings the { $ordinal } number to { $value }
       *[other] { reached-mark }
    }
story-numbers-moves-on-one = In each move, { $who } must choose one of the numbers and { $moves }.
story-numbers-moves-demand = The number chosen { $must } be { $demand }.
story-numbers-moves-demand-aside = it { $must } be { $demand }
story-numbers-moves-denial = Only a number that is { $demand } is allowed.
story-numbers-moves-denial-aside = only a number that is { $demand }
story-numbers-measure-largest = largest number
story-numbers-measure-smallest = smallest number
story-numbers-solved-always-number =
    { $after_opening ->
        [yes] From then on, { $winner } always moves to { $kind }.
       *[no] { CAPITAL($winner) } always moves to { $kind }.
    }
story-numbers-counting-room =
    { $count ->
        [one] The { $ordinal } number, { $size }, lasts for one step of { $amount }.
       *[other] The { $ordinal } number, { $size }, lasts for { $count } steps of { $amount }.
    }
story-numbers-level-guidance =
    { $part ->
        [first_hint] Play a few games with small numbers, some of them equal. When does the second player have an easy time?
        [second_hint] Sort the numbers, and look at the smallest ones. What can a player always restore?
        [idea] The order of the numbers does not matter, only how they compare. If enough of them are equally small, every move spoils that, and a single move can restore it.
       *[other] { level-guidance }
    }
story-numbers-level-smallest = the { word-cardinal } smallest numbers are equal
story-numbers-level-move =
    { $count ->
        [one] From there the rules force { $loser } to lower one of the smallest numbers, and no move lowers more than one. So afterwards one number is smaller than all the others.
       *[other] From there the rules force { $loser } to lower at least one of the smallest numbers, and no move lowers more than { word-cardinal } numbers. So afterwards at most { word-cardinal } numbers share the smallest value.
    }
story-numbers-level-case =
    { $count ->
        [one] If it is just one
       *[other] { level-case }
    }
story-numbers-level-next =
    { $count ->
        [one] the next larger number
       *[other] the next { word-cardinal } numbers
    }
story-numbers-amount-range = a whole number from { $low } to { $high }
story-numbers-amount-any = any positive whole number
story-numbers-amount-some = a positive whole number
story-numbers-amount-even = a positive even number
story-numbers-amount-multiple = a positive multiple of { $factor }
story-numbers-amount-ratio = { $ratio } as much
story-numbers-measure-last = number chosen in the move before
story-numbers-measure-total = sum of the numbers
story-numbers-measure-product = the product of the two numbers
story-numbers-measure-difference = difference of the two numbers
story-numbers-way-take = decrease { $source } by { $amount }
story-numbers-way-add = increase { $target } by { $amount }
story-numbers-way-transfer = decrease { $source } by { $amount } and increase { $target } by as much
story-numbers-way-take-part = { $source } by { $amount }
story-numbers-way-take-parts = decrease { $parts }
story-numbers-way-take-each = decrease { $sources } by { $amount }
story-numbers-way-take-alike = decrease { $sources } by the same amount
story-numbers-way-take-alike-of = decrease { $sources } by the same amount, namely { $amount }
story-numbers-way-spread = decrease some or all of { $sources }, in total by { $amount }
story-numbers-way-spread-any = decrease some or all of { $sources }, each by any amount
story-numbers-way-one-from-some = decrease one or more of the numbers by 1
story-numbers-way-up-to-from-each = decrease some or all of { $sources }, each by at most { $most }
story-numbers-way-share = erase one number and split the other into two positive whole numbers with that sum
story-numbers-way-take-from-each = decrease each number by { $amount }
story-numbers-way-add-to-each = increase each number by { $amount }
story-numbers-way-spread-over-each = decrease { $sources } by amounts whose sum is { $demand }
story-numbers-way-spread-freely = decrease { $sources }, each by any positive amount
story-numbers-way-share-last = erase all numbers but one, and split that one into { $count } positive whole numbers with that sum
story-numbers-way-share-another = erase one number and split another into two positive whole numbers with that sum
story-numbers-task-number = Number
story-numbers-task-note-boxes = Each box shows the numbers of a game.
story-numbers-task-note-line = Each box shows a number that can come up in the game.
story-numbers-lowest-power-strategy = Always take away the greatest power of 2 that divides the number; 1 counts as such a power.
story-numbers-lowest-power-aim = { CAPITAL($winner) } always subtracts the greatest power of 2 that divides the number; 1 counts as such a power.
story-numbers-solved-opening = { CAPITAL($winner) } first moves to { $target }.
story-numbers-solved-opening-of-several = { CAPITAL($winner) } first moves to { $target }.
story-numbers-solved-number-falls = the number keeps falling
story-numbers-solved-total-falls = the sum of the numbers keeps falling
story-numbers-solved-number-rises = the number keeps growing and no move is possible above { $limit }
story-numbers-kind-equal = two equal numbers
story-numbers-kind-all-even = only even numbers
story-numbers-kind-all-multiples = only multiples of { $modulus }
story-numbers-rounds-out-of-reach = Any other move would lower the sum by at least { $least }, but the sum is at most { $total }.
story-numbers-rounds-mirror = Whatever { $loser } does to one of the two numbers, { $winner } does to the other.
story-numbers-rounds-mirror-proof = If { $loser } changes one of two equal numbers, the same move is allowed on the other, and makes them equal again.
story-numbers-rounds-room-in-each = A number that { $loser } lowers was not 0, and so at least { $modulus }; that is enough for the answer.
story-numbers-rounds-complete-each = Whichever numbers { $loser } lowers by $t$, { $winner } then lowers by ${ $total } - t$.
story-numbers-rounds-takes-in-all = That lowers the sum by { $product }.
story-numbers-classes-even-out = To do so, { $winner } lowers each odd number by 1.
story-numbers-classes-take-remainder = To do so, { $winner } divides the number by { $modulus }, and subtracts the remainder.
story-numbers-classes-within-remainder = No answer subtracts more than the remainder, so no number becomes negative.
story-numbers-classes-large-enough = So enough is left to subtract.
story-numbers-classes-take-digit = To do so, { $winner } subtracts the last digit.
story-numbers-classes-remainder-allowed = The remainder is then { $sizes }, and in each case the rules allow { $winner } to subtract it.
story-numbers-counting-separate = Each move lowers one number only, and the same number always by the same amount.
story-numbers-counting-the-number = the number
story-numbers-counting-the-total = the sum of the numbers
story-numbers-copy-idle = The number { $sizes } allows no move.
story-numbers-copy-two = Whatever { $loser } does to one of the two equal numbers, { $winner } does to the other.
story-numbers-copy-two-proof = A move changes only one number, and whether it is allowed depends on that number alone. So if the two are equal, a move on one of them is also allowed on the other, and makes them equal again.
story-numbers-copy-end = Thus { $winner } is never without a move. Each move lowers a number, so the game ends, and { $loser } loses.
story-numbers-outcomes-number = Number
story-numbers-level-all = all numbers are equal
story-numbers-level-answer = { $case }, { $winner } lowers { $next } to that value{ $rest }.
story-numbers-level-only-answer = { CAPITAL($winner) } lowers { $next } to that value{ $rest }.
story-numbers-level-to-the-largest = , and raises the largest number by as much
story-numbers-level-end = The rules allow this, and it leads back to such a position. Thus { $winner } is never without a move. The smallest number falls in every round, so the game ends, and { $loser } loses.
story-numbers-task-row-of-moves = Move to
story-numbers-task-first-leaves = { CAPITAL($first) } moves to
story-numbers-task-second-leaves = { CAPITAL($second) } moves to
story-numbers-key-move-to = move to { $targets }
story-numbers-task-note-square = The first number is at the left, and the second at the top.
