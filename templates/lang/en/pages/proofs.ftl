### Claims and proofs for all starts.

## The parts of a proof, and proofs by a period

proof-claim = Claim.
proof-proof = Proof.
proof-observation = Observation.
proof-induction = Up to $n = { $last }$, the claim is checked directly. Now let $n \ge { $from }$, and suppose that it holds for all smaller numbers. Let { $first } be the one to move; we go through the remainders of $n$.
proof-closing = In each case the claim holds for $n$ too, so by induction it always holds.
proof-law = A move takes at most { $reach }. So from $n = { $from }$ on, each outcome follows in the same way from the outcomes within that reach.
proof-parity-law = A move takes at most { $reach }. So from $n = { $from }$ on, both outcomes follow from the outcomes within that reach, in one way for all even $n$ and in one way for all odd $n$.
proof-window = Computation up to $n = { $last }$ shows that the outcomes for $n = { $from }$ to $n = { $to }$ recur exactly { $period } places later. By induction, all later ones recur too.
proof-rank-claim = From $n = { $from }$ on, the ranks repeat with period { $period }.
proof-guy-smith = Write $G(n)$ for the rank. We use the periodicity theorem of Guy and Smith (1956): if a move takes at most $t$, and $G(n + p) = G(n)$ for all $n$ with $n_0 \le n < 2n_0 + p + t$ where $n_0 \ge 1$, then this holds for all $n \ge n_0$. The reason is that in a larger heap, every move leaves a part that lies in the periodic range already. Here $t = { $t }$, $n_0 = { $start }$ and $p = { $period }$. The ranks were computed up to $n = { $last }$, and the equation holds from $n = { $from }$ to $n = { $to }$. The lost heaps are exactly those of rank 0.
proof-strategy = Strategy.
proof-conjecture = Conjecture.

## Which single heaps are lost

pattern-always = Let $n$ be the size of the heap.
pattern-from = Consider a single heap of size $n \ge { $from }$.
pattern-between = Consider any start $n$ from { $from } to { $last }.
pattern-mover = The player to move
pattern-holding-mover =
    { $parity ->
        [even] A player to move who holds an even number
       *[odd] A player to move who holds an odd number
    }
pattern-never = { $who } always wins.
pattern-ever = { $who } always loses.
pattern-residues = { $who } loses exactly when $n$ leaves remainder { $residues } on division by { $period }.
pattern-even = { $who } loses exactly when $n$ is even.
pattern-odd = { $who } loses exactly when $n$ is odd.
pattern-multiple = { $who } loses exactly when $n$ is a multiple of { $period }.
pattern-many-residues = { $who } wins or loses according to the remainder of $n$ on division by { $period } alone; { $count } of the remainders are lost.
pattern-none-early = Below { $from }, that player never loses.
pattern-early = Below { $from }, that player loses exactly at { $heaps }.
pattern-many-early = Below { $from }, that player loses at { $count } numbers.
pattern-only = From a single start $n$, the player to move loses only at $n$~= { $heaps }.

## What was computed or observed, and is not proved

checked-lost = Among the starts up to { $last }, the player to move loses exactly at { $heaps }.
checked-observed = This is checked up to $n = { $last }$, but not proved for larger numbers.
checked-ranks-repeat = In this range, the ranks repeat with period { $period } from $n = { $from }$ on.
checked-ranks-do-not-repeat = The ranks show no period.
checked-none = All starts up to $n = { $last }$ were computed. They show no period, and this proves nothing about larger numbers.
checked-tuples = For this, all positions with numbers from 0 to { $last } were computed. That proves no general pattern.
checked-stones = For this, all positions with two occupied squares from 0 to { $last } were computed. That proves no general pattern.
checked-first-lost = In rising order, the lost starts begin with { $positions }.
checked-first-tuples = Among the positions whose numbers add up to at most { $sum }, the lost ones are { $positions }.
checked-first-stones = With two occupied squares whose numbers add up to at most { $sum }, the lost positions are { $positions }.
checked-start = The start { $position } lies beyond that, and was worked out by itself.
checked-only-start = Only the game from { $position } was worked out. That proves no general pattern.
checked-turn = Let { $player } be the one to move.
checked-seems = The following is observed, but not proved.
checked-formula =
    { $numbers ->
        [one] This is checked for all starts up to { $last }. For larger numbers it is not proved here.
       *[other] This is checked for all positions with numbers up to { $last }. For larger numbers it is not proved here.
    }
checked-breaks =
    { $numbers ->
        [one] This is checked for all starts up to { $last }, but it does not hold for all larger ones.
       *[other] This is checked for all positions with numbers up to { $last }, but it does not hold for all larger ones.
    }
checked-nothing = No formula was found.
checked-up-to-the-goal = This was found by working through all numbers backwards from the goal.
checked-lost-to-the-goal = From 1 to { $last }, the player to move loses exactly at { $heaps }.

## Known theorems

theorem-claim =
    { $theorem ->
        [take] With a single heap, the player to move loses exactly when its size is a multiple of { $modulus }.
        [misere_take] With a single heap, the player to move loses exactly when its size leaves remainder 1 on division by { $modulus }.
        [nim] Write the sizes of the heaps in binary, one below the other. Their nim-sum is the binary number that has a one in each place that holds an odd number of ones. The player to move loses exactly when the nim-sum is 0.
        [misere_nim] Write the sizes of the heaps in binary, one below the other. Their nim-sum is the binary number that has a one in each place that holds an odd number of ones. While some heap is larger than 1, the player to move loses exactly at nim-sum 0. Otherwise that player loses exactly when the number of heaps of size 1 is odd.
        [wythoff] The player to move loses exactly at the pairs $(\lfloor k\varphi \rfloor, \lfloor k\varphi \rfloor + k)$ for $k = 0, 1, 2, \ldots$ and their mirror images, where $\varphi = (1 + \sqrt{ "{" }5{ "}" })/2$ is the golden ratio.
        [misere_wythoff] The player to move loses exactly at $(0, 1)$, at $(2, 2)$, at the pairs $(\lfloor k\varphi \rfloor, \lfloor k\varphi \rfloor + k)$ for $k \ge 2$, and at their mirror images, where $\varphi = (1 + \sqrt{ "{" }5{ "}" })/2$.
        [splitting] Every game lasts as many moves as there are { $items }, less the number of heaps at the start. The player who begins wins exactly when this number is odd.
        [misere_splitting] Every game lasts as many moves as there are { $items }, less the number of heaps at the start. The player who begins wins exactly when this number is even.
        [lasker] The rank of a heap is its size, except that $4k + 3$ and $4k + 4$ swap ranks. The player to move loses exactly when the ranks have nim-sum 0.
        [slide] Pair the { $items } from the left and count the free squares within each pair; if one is left over, count the free squares from it to the end. The player to move loses exactly when these gaps have nim-sum 0, that is, when in binary they have an even number of ones in each place.
        [welter] The rank of a position is the nim-sum of the numbers of all occupied squares and of all numbers $d \oplus (d - 1)$, where $d$ runs through the distances between any two occupied squares and $\oplus$ is the nim-sum. The player to move loses exactly at rank 0.
       *[fibonacci] Write the size of the heap as a sum of distinct, non-adjacent Fibonacci numbers. The player to move wins exactly when the smallest term may be taken. So the lost starts are exactly the Fibonacci numbers.
    }
theorem-proof =
    { $theorem ->
        [take] A move takes at most { $m }, so it never leads from one multiple of { $modulus } to the next. From any other number, removing as many as the remainder on division by { $modulus } leaves a multiple. A player who has done so once can do so again after every reply, and in the end leaves 0.
        [misere_take] A move takes at most { $m }, so it always changes the remainder on division by { $modulus }. From any positive number with another remainder, one move reaches the remainder 1. A player who has done so once can do so again after every reply, until the opponent faces 1 and must make the last move.
        [nim] A move changes exactly one heap, so in some place it changes exactly one digit. Hence it never leads from nim-sum 0 to nim-sum 0. If the nim-sum is not 0, look at the highest place in which it has a one, choose a heap that has a one there too, and flip each digit of that heap at which the nim-sum has a one. The heap gets smaller, since the highest digit that changes turns from 1 to 0, and the nim-sum becomes 0. So whoever has once left nim-sum 0 can do so again after every reply, and in the end leaves the empty table.
        [misere_nim] With only heaps of size 1, every move is forced. With exactly one larger heap the nim-sum is not 0, and the mover wins by cutting that heap to 0 or 1 so that an odd number of heaps of size 1 remains. Now let at least two heaps be larger. A move changes exactly one heap, so it never leads from nim-sum 0 to nim-sum 0. From any other position, choose a heap with a one in the highest place that has an odd number of ones, and flip its digits in all such places. The heap gets smaller, and the nim-sum becomes 0. That never leaves exactly one large heap, so the opponent has to.
        [wythoff] Write $a_k$ and $b_k$ for the two numbers of the pair $k$; then $b_k = \lfloor k\varphi^2 \rfloor$, as $\varphi^2 = \varphi + 1$. For $k \ge 1$, there are $\lfloor N/\varphi \rfloor$ numbers $a_k$ and $\lfloor N/\varphi^2 \rfloor$ numbers $b_k$ below a whole number $N \ge 1$. The two fractions are irrational and add up to $N$, so these are $N - 1$ numbers in all. As this holds for every $N$, each positive number occurs in exactly one pair. So does each difference $k$. A move keeps one number or the difference, and therefore never leads from one pair to another. Now take any other position $(x, y)$ with $x \le y$. If $x = b_k$, lower $y$ to $a_k$. If $x = a_k$ and $y > b_k$, lower $y$ to $b_k$. If $x = a_k$ and $y < b_k$, the difference $d = y - x$ is less than $k$, and lowering both numbers alike gives $(a_d, b_d)$. So whoever has once left such a pair can always do so again, and reaches $(0, 0)$ first.
        [splitting] Each move raises the number of heaps by 1, and nothing is taken away. A move is possible as long as some heap has at least two { $items }. So the game ends exactly when there are as many heaps as { $items }, and that gives the number of moves. The player who begins makes the last move, and wins, exactly when it is odd.
        [misere_splitting] Each move raises the number of heaps by 1, and nothing is taken away. A move is possible as long as some heap has at least two { $items }. So the game ends exactly when there are as many heaps as { $items }, and that gives the number of moves. The player who begins makes the last move, and loses, exactly when it is odd.
        [slide] Every move changes exactly one of these gaps, and so the nim-sum. Conversely, any gap can be narrowed at will from the left, so as in Nim any other nim-sum can be turned into 0. Since every move goes to the right, the game ends, and then all gaps are 0.
        [fibonacci] We follow M.~J. Whinihan (1963). Each positive number is such a sum of the numbers 1, 2, 3, 5, 8,~… in exactly one way, which is found by always taking the largest that fits. Each of these numbers is at most twice the one before it, and more than twice the one before that. If the smallest term may be taken, take it: either nothing is left, or the next term is more than twice as large, so the opponent may not take it. Now suppose that a player takes some $t$ that is less than the smallest term $F$. Let $G$ be the smallest term of $F - t$; it is also that of the new heap. If $G$ were greater than $2t$, all terms of $t$ would lie at least two places below $G$, and the terms of $t$ and $F - t$ together would write $F$ in a second way. So $G \le 2t$, and the other player may take $G$. Hence whoever may once take the smallest term can always do so again, and takes the last of the heap.
       *[other] { "" }
    }
theorem-source =
    { $theorem ->
        [misere_wythoff] This follows from the theorem of W.~A. Wythoff (1907) on the ordinary game, which we do not prove here: $(0, 1)$ and $(2, 2)$ use up the same numbers and differences as $(0, 0)$ and $(1, 2)$ do there.
        [lasker] This is a known result of the theory of Sprague and Grundy, which we do not prove here.
        [welter] This is a theorem of C.~P. Welter (1954), which we do not prove here.
       *[other] { "" }
    }

## Of which positions a claim speaks

setting-heap = With { $position }~{ $items_with } in the heap
setting-start = At the start of a game with { $position }~{ $items_with }
setting-odd-start = At the start of a game with an odd number { $position } of { $items }
setting-holding =
    { $parity ->
        [even] Holding an even number while { $position }~{ $items } are left
       *[odd] Holding an odd number while { $position }~{ $items } are left
    }
setting-after-take = With { $position }~{ $items_with } left after a take of { $last }
setting-number = At a number { $position }
setting-position = In a position { $position }
setting-whole = { $setting },
setting-within = { $setting } with { $domain },

## The strategy and the proof for a formula

argument-moving-player = { $player }, moving next,
argument-loses =
    { $form ->
        [when] { $setting } { $who } loses exactly when { $cases }.
        [listed] { $setting } { $who } loses in exactly these cases:
        [never] { $setting } { $who } always wins.
       *[always] { $setting } { $who } always loses.
    }
argument-or-when = , or when
argument-or-if = , or if
argument-or = ; or
argument-first-numbers = These are the numbers { $numbers },~…
argument-bounded-last = Let $\ell$ be the number taken in the move before; it is 0 at first, and never more than { $end }.
argument-naming =
    { $state ->
        [number] Call these the losing numbers.
       *[position] Call these the losing positions.
    }
argument-state =
    { $form ->
        [when] At any point of the game, call the position a losing one when { $cases }. At the start, this is what the claim says.
        [listed] At any point of the game, call the position a losing one in the following cases, which at the start amount to the claim:
        [never] No position is a losing one.
       *[always] Every position is a losing one.
    }
argument-no-move-needed = In any other case the game is over already.
argument-look-for-it =
    { $state ->
        [number] From any other number, unless the game is over, some move leads to a losing number: try the moves until one does.
       *[position] From any other position, unless the game is over, some move leads to a losing position: try the moves until one does.
    }
argument-leave-a-loss = To win, always leave the opponent a position in which the player to move loses.
argument-otherwise =
    { $state ->
        [number] From any other number, { $action }.
       *[position] From any other position, { $action }.
    }
argument-unless-over =
    { $state ->
        [number] From any other number, unless the game is over, { $action }.
       *[position] From any other position, unless the game is over, { $action }.
    }
argument-by-cases =
    { $state ->
        [number] Always leave the opponent a losing number.
       *[position] Always leave the opponent a losing position.
    }
argument-by-table =
    { $state ->
        [number] The table below shows how to leave the opponent a losing number.
       *[position] The table below shows how to leave the opponent a losing position.
    }
argument-if-do = If { $from }, { $action }.
argument-take = take { $amount }
argument-take-all = take all the { $items }
argument-take-term = take { $amount }~{ $items }
argument-take-remainder = divide the number of { $items } by { $modulus }, and take as many as the remainder
argument-take-at = take { $amount } from the { $ordinal } heap
argument-reduce-at = reduce the { $ordinal } heap to { $amount }
argument-empty-at = take all of the { $ordinal } heap
argument-take-short = take { $amount }
argument-go =
    { $is_down ->
        [yes] move to the next losing number below
       *[no] move to the next losing number above
    }
argument-go-short =
    { $is_down ->
        [yes] to the next losing number below
       *[no] to the next losing number above
    }
argument-go-to = move to { $target }
argument-go-to-short = to { $target }
argument-move-with = { $result } with { $terms }
argument-reached = Position reached
argument-none = none
argument-all-moves =
    { $state ->
        [number] The table below lists all moves from losing numbers.
       *[position] The table below lists all moves from losing positions.
    }
argument-never-a-move = No move is ever possible.
argument-nothing-to-choose = There is no move to choose.
argument-no-first-move = The rules allow no first move, whatever the start.
argument-lost-at-once = So the game is over at once, and the player to move has lost.
argument-won-at-once = So the game is over at once, and the player to move has won.
argument-no-move = If { $from }, there is no move.
argument-if = If { $from }, { $then }.
argument-leads = a move to { $moves } gives a number that { $facts }
argument-also-leads = A move to { $moves } gives one that { $facts }.
argument-any-lost = Start from a losing position { $position }.
argument-suppose = Suppose that { $from }.
argument-after = After a move to { $moves }, { $facts }.
argument-contrast =
    { $state ->
        [number] But every losing number { $fact }.
       *[position] But in every losing position, { $fact }.
    }
argument-nim-sum-changes = That changes some binary digit of this one number, and so the nim-sum is no longer 0.
argument-no-other-move =
    { $state ->
        [number] The rules allow no other move from a losing number.
       *[position] The rules allow no other move from a losing position.
    }
argument-no-return =
    { $state ->
        [number] So no move leads from one losing number to another.
       *[position] So no move leads from one losing position to another.
    }
argument-has-a-move =
    { $state ->
        [number] At each of them a move is possible, so the game is not over there.
       *[position] In each of them a move is possible, so the game is not over there.
    }
argument-has-not-won = If the game ends in a losing position, the player to move has the wrong holding, and has lost.
argument-below-next = Let { $x } be the greatest losing number below { $number }. The next losing number is { $next }, so { $number } is less than that.
argument-so-allowed = Hence the move to { $x } is allowed.
argument-so-meets = If we write { $x } as { $result }, it follows that { $rule }; so the move to { $x } is allowed.
argument-cases-cover =
    { $state ->
        [number] A computer has checked that the cases of the strategy leave out no other number.
       *[position] A computer has checked that the cases of the strategy leave out no other position.
    }
argument-cases-cover-unless-over =
    { $state ->
        [number] A computer has checked that the cases of the strategy leave out no other number, but for those at which the player to move has won already.
       *[position] A computer has checked that the cases of the strategy leave out no other position, but for those in which the player to move has won already.
    }
argument-heap-shrinks = The heap shrinks with each move, so the game ends.
argument-number-falls = The number falls with each move, so the game ends.
argument-total-falls = The sum { $total } falls with each move, so the game ends.
argument-total-rises = Each move raises { $total }, and none is possible above { $end }, so the game ends.
argument-measure = Each move lowers { $measure }, which is not negative while a move is possible, so the game ends.
argument-measures = Each move lowers one of { $measures } from a value of at least 0, and raises none that stands before it in this list. So the game ends.
argument-conclusion =
    { $state ->
        [number] Whoever has once left a losing number can do so again after every reply, until the game is over.
       *[position] Whoever has once left a losing position can do so again after every reply, until the game is over.
    }
argument-checked = Verification.
argument-by-machine = No argument was found that is short enough to print. Instead, a decision procedure has checked for all numbers that no move leads from one losing position to another, that every other position has a move to one or is won already, and that every play ends. The command { $command } writes these statements down, so that another program such as Z3 can check them again.
argument-primes =
    { $state ->
        [number] Write { $position } for the number after a move.
       *[position] Write { $position } for the position after a move.
    }
argument-primes-and-last = Write { $position } and $\ell'$ for the values after a move.
argument-any = any
argument-by-difference = Two losing numbers differ by a multiple of { $modulus }. But a move changes a losing number by { $step }, and such a change is never a multiple of { $modulus }.
argument-odd-step = Two losing numbers differ by an even number. But a move changes a losing number by { $step }, so the change is odd.
argument-by-ban = Two losing numbers differ by a multiple of { $modulus }. But the rules allow no change by a multiple of { $modulus }.
argument-only-odd-steps = Two losing numbers differ by an even number. But the rules allow only odd changes.
argument-applies = At any other number at which the game goes on, { $when }. So the move of the strategy is allowed, and gives a number that { $facts }.
argument-is-wythoff = These are the rules of Wythoff’s game.
argument-like-wythoff = A move lowers { $a } or { $b } by any amount, or both by the same. So this is Wythoff’s game on the pair of these two numbers.
argument-primes-remainder = Write { $position } for the number after a move, and { $remainder } for its remainder.
argument-letter-take = Let { $ranges } be the number of { $items } taken in a move.
argument-letters =
    { $count ->
        [one] Let { $ranges } be the whole number that a player chooses in a move.
       *[other] Let { $ranges } be the whole numbers that a player chooses in a move.
    }
argument-won-normal = That player is never without a move, and therefore wins.
argument-won-misere = The opponent always has a move, must therefore make the last one, and loses.
argument-won-parity = Whichever of the two is to move at the end, that player then has the right holding, and wins.
argument-number-with = a number { $number } with { $terms }
argument-number-where = a number { $number } (where { $terms })
argument-any-number = Any other number
argument-any-open-number = Any other number at which the game goes on
argument-by-remainder =
    { $is_single ->
        [yes] { $other } leaves remainder { $amounts } on division by { $modulus }. The rules allow a move of just that size, and it leaves a multiple of { $modulus }.
       *[no] { $other } leaves one of the remainders { $amounts } on division by { $modulus }. The rules allow a move of just that size, and it leaves a multiple of { $modulus }.
    }
argument-lies-above = Any other number at which the game goes on lies { $amounts } above a losing number, and the rules allow each of these steps there.
argument-lies-below = Any other number at which the game goes on lies { $amounts } below a losing number, and the rules allow each of these steps there.
argument-any-other = Now let { $number } be any other number at which the game goes on.
argument-other =
    { $state ->
        [number] At any other number at which the game goes on, { $when }.
       *[position] In any other position in which the game goes on, { $when }.
    }
argument-rows-reach =
    { $state ->
        [number] That the move in each row of the table is allowed, and leaves a losing number, was checked by computer.
       *[position] That the move in each row of the table is allowed, and leaves a losing position, was checked by computer.
    }
argument-stretches = Its moves are allowed, and lead { $moves }. All these are losing numbers.
argument-from-number = from { $low } to { $least }
argument-from-stretch = from { $low }–{ $high } into { $least }–{ $most }
argument-from-stretch-to-one = from { $low }–{ $high } to { $least }
argument-position = Position
argument-case-if = If { $when },
argument-case-numbered = In the { $ordinal } case
argument-case-there = There
argument-allowed = { $case } the move to { $target } is allowed{ $since }.
argument-allowed-with = { $case } choose { $terms }; then { $needs }, so the move to { $target } is allowed.
argument-since = , since { $facts }
argument-lands =
    { $state ->
        [number] It gives a losing number{ $since }.
       *[position] It gives a losing position{ $since }.
    }
argument-all-land =
    { $state ->
        [number] Each of these is a losing number.
       *[position] Each of these is a losing position.
    }
argument-last = Let $\ell$ be the number taken in the move before; at first it is 0.
argument-naming-cases =
    { $state ->
        [number] In each case, call these the losing numbers.
       *[position] In each case, call these the losing positions.
    }
argument-level = In any other position the two remainders differ. Take their difference from the heap with the larger remainder.
argument-levelled = If the remainders differ, their difference is less than the divisor, and no greater than the number with the larger remainder. The rules allow a move of that size, and afterwards the remainders are equal.
argument-by-parities = Its move lowers only odd numbers, and those by 1, so it is allowed. In each case, a look at even and odd shows that it leads to a losing position.
argument-by-remainders = Its move lowers no number by more than the remainder of that number, so it is allowed. In each case, applying the move to the remainders gives those of a losing position.

## The same, if only a remainder matters

remainders-strategy = Divide any other number by { $modulus }: { $cases }.
remainders-take = at remainder { $residues }, take { $amount }
remainders-subtract = at remainder { $residues }, subtract { $amount }
remainders-add = at remainder { $residues }, add { $amount }
remainders-from-to = from { $from } to { $to }
remainders-no-return = We follow the remainder on division by { $modulus }. From a losing number, a move can change it in these ways only: { $cases }.
remainders-reach = The rules allow its moves, and they change the remainder { $moves }. Each time the opponent gets a losing number.
remainders-unless-over = Unless the game is over, divide any other number by { $modulus }: { $cases }.

## The same, if the winner makes all numbers even

all-even-strategy = From any other position, lower each odd number by 1.
all-even-proof = Every move changes some number by exactly 1. If all were even, that one becomes odd; so no move leads from one losing position to another. In any other position some numbers are odd, and so at least 1. The rules allow lowering just these by 1, and that makes all numbers even.

## One game for every value of a letter

family-let = Suppose that { $class }.
family-remainder = Let { $j } be the remainder of { $number } on division by { $period }.
family-cases = The answer depends on { $letter } as follows.
family-strategy = Strategy for { $class }.
family-each-proved = For each of { $letter }~= { $values }, this is proved for all starts. It is not proved for any other { $letter }.
family-checked = This is checked for { $letter }~= { $values }, in each case for the starts up to { $last }. Beyond that, nothing is proved.
family-nothing = No formula was found that holds for every { $letter }.
family-fixed = A whole number { $letter } is fixed, for which { $class }.
family-by-notation = The game is { $game }.
