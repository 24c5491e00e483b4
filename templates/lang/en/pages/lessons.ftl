### Worksheets. `$is_young` is `yes` at the first level. `$stakes` is `win`, `draw` if the game can be drawn, or `score`.

## The sheet

task-sheet = Sheet~{ $number }
task-set = Set~{ $number }
task-level = Level~{ $number }
task-back = { $sheet }, page~2
task-file-name = worksheets
task-title =
    { $task ->
        [play] Play first
        [colour] Find the traps
        [cross_out] Your move
        [table] A table
        [starts]
            { $stakes ->
                [score] How many points?
               *[other] Who wins, and how?
            }
        [pattern]
            { $is_young ->
                [yes] Your trick
               *[no] The pattern
            }
        [large] Beyond the table
        [mistake] Find the mistake
        [reason] Move by move
        [formula] Strategy and proof
        [variant] The other way round
       *[ranks] Ranks and sums
    }

## Positions

task-scene-single = a heap of { $one }
task-scene-single-row = a row of { $one }
task-scene-one = { $amount }
task-scene-many = heaps of { $sizes } { $items_with }
task-scene-rows = rows of lengths { $sizes }
task-scene-strip = { $items } on the squares { $sizes }
task-number = { CAPITAL($items) }
task-position = Position
task-first-moves = { CAPITAL($first) } to move
task-second-moves = { CAPITAL($second) } to move
task-holding =
    { $parity ->
        [even] My number is even
       *[odd] My number is odd
    }
task-note-square = The size of the first heap is at the left, and that of the second at the top.
task-note-list = The numbers in brackets belong together.
task-note-unordered = The numbers in brackets belong together; their order does not matter.
task-note-rows = The numbers say how long the rows are: (1,~2) stands for a row of~1 and a row of~2, in any order.
task-note-parity = The numbers say how many { $items } are left. It also matters whether the number that you have taken so far is even or odd. A new game begins with “even”, since you have taken none. If an odd number is left, the other player’s number is of the same sort as yours, and otherwise of the other sort.
task-note-memory = Each number is the start of a new game.
task-note-line = The number in a box says how many { $items } are left.
task-note-boxes = Each box shows how many { $items } lie in the two heaps.
task-note-board = What you see is the board. The first number of a square is its column, and the second its row.

## Playing, and starts

task-play =
    { $stakes ->
        [score] Play three games with a partner. Start: { $scene }. { $turns } Write down the score of each.
       *[other] Play three games with a partner. Start: { $scene }. { $turns } Write down who won.
    }
task-play-turns = Take turns to begin.
task-play-roles = One of you plays as { $first } and begins; swap after each game.
task-rounds = Game~1:~{ $blank } Game~2:~{ $blank } Game~3:~{ $blank }
task-your-role = You play as { $first }.
task-your-starts = A new game begins, and it is your turn. Can you be sure to win? If so, write down your move.
task-starts =
    { $stakes ->
        [draw] { CAPITAL($first) } begins a new game, and nobody makes a mistake. Tick how it ends. Unless { $first } loses, give a good first move.
        [score] { CAPITAL($first) } begins a new game, and both play as well as they can. What is the score, and how does { $first } begin?
       *[win] { CAPITAL($first) } begins a new game, and nobody makes a mistake. Tick who wins. If it is { $first }, give a first move that wins.
    }
task-large =
    { $is_young ->
        [yes] Use your trick.
       *[no] Use the pattern.
    }
task-start = { CAPITAL($scene) }.
task-can-you-win = ☐~yes ☐~no. My move:~{ $blank }
task-winner =
    { $stakes ->
        [draw] Winner: ☐~{ $first } ☐~{ $second } ☐~nobody. First~move:~{ $blank }
        [score] Score:~{ $blank } First~move:~{ $blank }
       *[win] Winner: ☐~{ $first } ☐~{ $second }. First~move:~{ $blank }
    }
task-cross-out = A new game begins, and it is your turn. In each picture, cross out what you take so that you are sure to win. If there is no such move, draw a ring round the picture.

## Boxes and tables

task-colour =
    { $count ->
        [1] Some boxes are traps: if it is your turn there, you lose, as long as the other child makes no mistake. One trap is coloured already. Colour all the other traps.
       *[other] Some boxes are traps: if it is your turn there, you lose, as long as the other child makes no mistake. The first traps are coloured already. Colour all the other traps.
    }
task-colour-tip = Tip: begin near the coloured trap, and work outwards. If you can send the other child into a trap with one move, your box stays white. If the other child can win after each of your moves, colour your box.
task-boxes = Boxes with numbers, to be coloured.
task-outcome =
    { $stakes ->
        [draw] W, L or D?
        [score] Score
       *[win] W or L?
    }
task-table =
    { $stakes ->
        [draw] It is your turn. Write W if you can win whatever the other player does, L if you lose against good play, and D if neither of you can force a win.
        [score] Write down the score with which the game ends if both play as well as they can.
       *[win] It is your turn. Write W if you can win whatever the other player does, and L if you lose against good play.
    }
task-table-of-losses = It is your turn. Write L wherever you lose against good play. Where you can win whatever the other player does, you may write W or leave the place empty.
task-table-tip = Tip: begin where the game is over, and work outwards. A W belongs wherever one of your moves leaves the other player with an L.
task-row-of-moves = Leave
task-table-moves =
    { $stakes ->
        [score] Where the row “{ $row }” has a line, also enter where a best move leads.
        [draw] Where the row “{ $row }” has a line, also enter where a best move leads, or a cross for an L.
       *[win] Where the row “{ $row }” has a line, also enter where a winning move leads, or a cross if there is none.
    }

## The pattern

task-pattern =
    { $is_young ->
        [yes] Look at the traps. What do you notice?
       *[no] Look at where the table has an L. Describe the pattern, so that one can go on without the table.
    }
task-pattern-of-entries = Look at the entries of your table. Describe the pattern, so that one can go on without the table.
task-pattern-steps = List the pairs that have an L, with the smaller number first. Look at their differences, and at which numbers occur. How does one find the next pair without the table?
task-pattern-halves =
    { $rows ->
        [yes] Try out games with two rows of the same length, also long ones. Who wins, and with what trick? How does that help with a single long row?
       *[no] Try out games with two heaps of the same size, also large ones. Who wins, and with what trick? How does that help with a single large heap?
    }
task-how =
    { $is_young ->
        [yes] Write down a trick with which a friend can win.
       *[no] How must one play?
    }
task-go-on =
    { $is_young ->
        [yes] Which of these starts are traps? Draw a ring round them.
       *[no] Which of these starts get an L? Draw a ring round them.
    }
task-go-on-with-entries = Which entries belong to these starts?
rule-even =
    { $is_young ->
        [yes] The traps are the even numbers: { $numbers } and so on.
       *[no] The even numbers have an L: { $numbers } and so on.
    }
rule-odd =
    { $is_young ->
        [yes] The traps are the odd numbers: { $numbers } and so on.
       *[no] The odd numbers have an L: { $numbers } and so on.
    }
rule-multiples =
    { $is_young ->
        [yes] The traps are the numbers of the { $period } times table: { $numbers } and so on.
       *[no] The multiples of { $period } have an L: { $numbers } and so on.
    }
rule-repeats = The traps come back every { $period } numbers: { $numbers } and so on.
rule-remainders = The pattern repeats every { $period } numbers. The numbers with an L leave the remainder { $rests } on division by { $period }.
rule-rows-repeat = In each of the two parts, the traps come back every { $period } boxes.
rule-entries-repeat = The entries repeat every { $period } numbers.
rule-in-row =
    { $count ->
        [0] In the row “{ $row }”, no number has an L.
       *[other] In the row “{ $row }”, the numbers with an L leave the remainder { $rests } on division by { $period }.
    }
rule-early =
    { $count ->
        [1] The number { $last } is an exception.
       *[other] The numbers from { $first_number } to { $last } are not yet part of the pattern.
    }
rule-growth =
    { $is_young ->
        [yes] To get from one trap to the next, { $step }: { $numbers } and so on.
       *[no] To get from one number with an L to the next, { $step }: { $numbers } and so on.
    }
rule-growth-step =
    { $sign ->
        [minus] multiply by { $factor } and take away { $addend }
        [none] multiply by { $factor }
       *[plus] multiply by { $factor } and add { $addend }
    }
rule-sums =
    { $is_young ->
        [yes] Two traps in a row add up to the next: { $numbers } and so on.
       *[no] Two numbers with an L in a row add up to the next: { $numbers } and so on.
    }
rule-pairs =
    { $is_young ->
        [yes] A box is a trap if { $condition }.
       *[no] A pair has an L exactly if { $condition }.
    }
rule-pair =
    { $rule ->
        [equal] both numbers are the same
        [near] the two numbers differ by at most 1
        [both-even] both numbers are even
        [both-odd] both numbers are odd
        [one-even] at least one of the numbers is even
        [one-odd] at least one of the numbers is odd
        [sum-even] the two numbers add up to an even number
        [sum-odd] the two numbers add up to an odd number
        [both-multiples] both numbers can be divided by { $divisor }
        [sum-multiple] the sum of the two numbers can be divided by { $divisor }
       *[difference-multiple] the difference of the two numbers can be divided by { $divisor }
    }
rule-steps = The pairs are { $pairs } and so on. Their differences are 0, 1, 2, 3, … The smaller number of the next pair is always the least one that has not occurred yet.
rule-halves =
    { $rows ->
        [yes] With two rows of the same length, the second player wins, by copying each move in the other row. So with one long row, try to leave two equal rows, as in going from { $from } to { $to }.
       *[no] With two heaps of the same size, the second player wins, by copying each move on the other heap. So with one large heap, try to leave two equal heaps, as in going from { $from } to { $to }.
    }
rule-checked = (This was checked as far as { $last }.)
trick-leave-a-loss =
    { $is_young ->
        [yes] My trick: I always move so that the other child is in a trap.
       *[no] To win, always leave the other player with an L.
    }
trick-complete = Once that is done, each move and its answer must add up to { $total }.
trick-mirror = Once that is done, it is enough to copy each move on the other side.
trick-repeat = Once that is done, it is enough to repeat each move.
trick-anyhow = In all these cases it does not matter how one plays. The start alone decides.
trick-by-table = For each move, look up how the game ends afterwards, and choose the best.
trick-smallest-term = To win, write the number as a sum of such numbers, always choosing the greatest that fits, and take the smallest of them.
trick-mind-the-take = Before each move, check that you can still win after every answer that it allows.

## Reasons and proofs

task-mistake =
    { $stakes ->
        [score] { CAPITAL($first) } and { $second } played this game, and one move gave points away. Which move was it, and which would have been better?
        [draw] { CAPITAL($first) } and { $second } played this game, and one move gave away a win or a draw. Which move was it, and which would have been better?
       *[win] { CAPITAL($first) } and { $second } played this game, and one move gave away a sure win. Which move was it, and which would have been better?
    }
task-mistake-blanks = The mistake was move~{ $short }. Better:~{ $long }
task-move = Move
task-beginning = Start
task-who = Who?
task-after = Afterwards
task-reason =
    { $stakes ->
        [score] Start: { $scene }. The table shows every first move that { $first } can make. For each, enter the score if both play as well as they can from then on.
        [draw] Start: { $scene }. The table shows every first move that { $first } can make. For each, enter whether { $second } then wins (W), loses (L) or draws (D).
       *[win] Start: { $scene }. The table shows every first move that { $first } can make. For each, enter an answer with which { $second } is sure to win. If there is none, put a cross.
    }
task-first-leaves = { CAPITAL($first) } leaves
task-second-leaves = { CAPITAL($second) } leaves
task-reason-result =
    { $stakes ->
        [score] So which first move is best, and why?
        [draw] So how does the game end, and why?
       *[win] So who can be sure to win, and why?
    }
task-prove-start =
    { $stakes ->
        [score] Start: { $scene }. { CAPITAL($first) } begins. Find the score if both play as well as they can, and prove it.
        [draw] Start: { $scene }. { CAPITAL($first) } begins. Can either player force a win? Prove your answer.
       *[win] Start: { $scene }. { CAPITAL($first) } begins. Who can force a win? Give a strategy, and prove that it wins against every defence.
    }
task-binary-tip = Tip: write the numbers of the L positions in binary, one below the other.
task-proof =
    { $may_end_in_a_win ->
        [yes] Prove that your pattern is right. Show that no move leads from an L position to another, that from every other position one can move to an L position or has won already, and that the game ends.
       *[no] Prove that your pattern is right. Show that no move leads from an L position to another, that from every other position one can move to an L position, and that the game ends.
    }

## Another goal, and ranks

task-variant-misere = In this task the moves stay the same, but the goal is reversed: whoever makes the last move loses, so whoever cannot move any more has won.
task-variant-normal = In this task the moves stay the same, but the goal is reversed: whoever makes the last move wins, so whoever cannot move any more has lost.
task-variant-parity = In this task the moves stay the same, but the goal is reversed: whoever would have lost in the end wins.
task-variant = { CAPITAL($first) } begins.
task-variant-square = Which pairs of numbers from { $least } to { $most } now get an L?
task-rank-is = The rules from the beginning hold here. Each position has a rank: note the ranks that you can reach in one move, and take the least of the numbers 0, 1, 2, … that is missing. If you reach the ranks 0, 1 and 3, the rank is~2; where no move is left, it is~0.
task-sum-is = If several games lie side by side, each move is made in one of them, and only a player who cannot move in any of them has lost. Then add the ranks in binary without carrying, so that 011 and 101 give 110. The player to move loses exactly when the sum is~0.
task-rank-of-parts = This sum is also the rank of a position that has fallen into parts.
task-rank = Rank
task-ranks = Fill in the ranks.
task-sum = { $positions } side by side.

## The key

key-about =
    { $count ->
        [1] The answers to one sheet.
       *[other] The answers to { $count } sheets. Hand the sheets out in order: neighbours then have different tasks.
    }
key-shared = For all sheets
key-on-sheets = (on sheet { $numbers })
key-own = Sheet by sheet
key-sheet = Sheet~{ $number }
key-legend = Each sheet has only a part of the tables above; its entry here says how far that goes. Where several moves are named, any one of them is a right answer.
key-extent-line = as far as { $last }
key-extent-square = { $rows } rows, { $columns } columns
key-extent-list = the sheet’s table ends with { $positions }
key-outcome =
    { $outcome ->
        [win] { $first } wins
        [draw] a draw
       *[loss] { $second } wins
    }
key-score = score { $score }
key-trap = a trap
key-take = take { $takes }
key-move-to = leave { $targets }
key-played =
    { $outcome ->
        [win] Start: { $scene }. Without mistakes, whoever begins wins. First move: { $advice }.
        [loss] Start: { $scene }. Without mistakes, whoever begins loses.
        [draw] Start: { $scene }. Without mistakes, nobody wins. First move: { $advice }.
       *[score] Start: { $scene }. With the best play, the score is { $score }. First move: { $advice }.
    }
key-coloured = The traps are { $positions }.
key-ringed = ring { $positions }
key-mistake = Move~{ $number } ({ $player }) was the mistake. Better: { $better }
key-reason = { $entries }. { CAPITAL($ending) }.
key-reason-why =
    { $stakes ->
        [score] { CAPITAL($first) } chooses a move that gives the highest score.
        [draw] { CAPITAL($first) } wins if some move leaves an L. Otherwise it is a draw if some move leaves a D, and else { $second } wins.
       *[win] If there is no cross, { $second } has an answer to every move, and wins. Otherwise { $first } chooses a move with a cross, and wins.
    }
key-game-over = the game is over
key-model = A model answer, for the start “{ $scene }”. The other starts go the same way, with the first move that stands with each sheet below.
key-steps-proof = By this rule, each number occurs in exactly one pair, and so does each difference. A move leaves one number or the difference as it is, so it never leads from one pair to another. Now take any other position $(x, y)$ with $x \le y$, and the pair $(a, b)$ with $a \le b$ in which $x$ occurs. If $x = b$, lower $y$ to $a$. If $x = a$ and $y > b$, lower $y$ to $b$. If $x = a$ and $y < b$, then $y - x$ is the difference of an earlier pair, whose numbers are smaller; lower both numbers by the same amount to reach it. So whoever has left a pair can do so again after every move. The numbers keep falling, so that player reaches $(0, 0)$ and wins.
task-variant-list = Which of these now get an L? Draw a ring round them.
key-lost-now = Now these have an L: { $positions }.
task-continued = { $task } (continued)
task-scene-twins =
    { $rows ->
        [yes] two rows of { $one } each
       *[no] two heaps of { $one } each
    }
task-table-tip-for-score = Tip: go through the table in order. Try each move, and look up what is still to come after it.
task-table-tip-for-circles =
    { $stakes ->
        [draw] Tip: write W where some move leads to an L, and L where every move leads to a W. Go on until nothing is added; the rest is D.
       *[other] Tip: write W where some move leads to an L, and L where every move leads to a W. Go on until nothing is added.
    }

## The blank table for a spreadsheet

blank-outcome = Outcome
blank-ranks = Enter the rank of each position: the least of the numbers 0, 1, 2, … that is not the rank of a position one move away.
blank-moves = Winning move (optional)
blank-moves-note =
    { $takes ->
        [yes] If you like, also enter how many { $items } you take in order to win.
       *[no] If you like, also enter the number to which you move in order to win.
    }
task-colour-example =
    { $is_trap ->
        [yes] On the { $own } you can only take { $takes }. That sends the other child to the { $target }, where there is no trap; so you are in one yourself.
       *[no] On the { $own } you take { $takes }. That sends the other child to the { $target }, into a trap; so your box stays white.
    }
task-scene-explained = { $scene }, that is column~{ $a } and row~{ $b }
trick-example = For example, from the start { $start }: { $advice }.
task-caption = The small cases.
task-reason-twins = Moves with the same result are listed only once.
task-note-parts = The numbers say how many { $items } are left. Have you taken an even number so far? Then your box is in the upper part, and otherwise in the lower one. A new game begins in the upper part, since you have taken none.
task-colour-parity = Tip: go through the numbers in order, in both parts. From an odd number, the other child goes on in the same part as you; from an even number, in the other part. If you can send the other child into a trap, your box stays white. If you cannot, colour it.
task-colour-examples = This is how it begins. At 0 the game is over; at the white 0 you have won.
task-box =
    { $is_upper ->
        [yes] upper~{ $number }
       *[no] lower~{ $number }
    }
