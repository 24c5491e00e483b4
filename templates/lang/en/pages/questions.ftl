### What a problem asks, and the answer to just that.

## Questions

question-start = The game begins at { $start }.
question-winner-or-draw = Can either player force a win? If so, who, and how?
question-moves = With which first moves can { $mover } force a win?
question-best-moves = Which first moves are best for { $mover }, and what is the score then?
question-score = What is the score if both play as well as possible?
question-scores = How does the score depend on { $letter }, if both play as well as possible?
question-score-of-starts = How does the score depend on the start, if both play as well as possible?
question-starts = From which starts can { $first } force a win, and from which { $second }?
question-winners = Who can force a win, depending on { $letter }?
question-which = For which { $letter } can { $player } force a win?
question-count = For how many values of { $letter } can { $player } force a win?
question-least = What is the least { $letter } for which { $player } can force a win?
question-greatest = What is the greatest { $letter } for which { $player } can force a win?

## Answers

answered-start-is = The start is { $start }.
answered-exactly =
    { $is_draw ->
        [yes] It is a draw exactly when { $condition }.
       *[no] { CAPITAL($winner) } wins exactly when { $condition }.
    }
answered-otherwise = In all other cases, { $verdict }.
answered-always = For all such { $letter }, { $verdict }.
answered-listed = { CAPITAL($player) } wins exactly for { $letter } = { $values }.
answered-found = We know no pattern. A computer has worked through the values up to { $last }, and among them { $player } wins for { $letter } = { $values }.
answered-found-none = A computer has worked through the values up to { $last }, and { $player } wins for none of them.
answered-no-pattern = We know no pattern that covers all starts.
answered-score = With best play, the score is { $score }.
answered-draw = Neither player can force a win.
answered-scores =
    { $count ->
        [one] For { $letter } = { $values }, the score is { $scores }.
       *[other] For { $letter } = { $values }, the scores are { $scores }.
    }
answered-scores-repeat =
    { $has_drift ->
        [yes] From { $letter } = { $from } on, adding { $period } to { $letter } adds { $drift } to the score.
       *[no] From { $letter } = { $from } on, the scores repeat with period~{ $period }.
    }
answered-moves =
    { $count ->
        [one] The only first move that wins is { $moves }.
       *[other] The first moves that win are { $moves }.
    }
answered-no-move = No first move lets { $mover } force a win.
answered-count =
    { $number ->
        [one] { CAPITAL($player) } wins for just one value of { $letter }.
       *[other] { CAPITAL($player) } wins for { $number } values of { $letter }.
    }
answered-least = The least { $letter } for which { $player } wins is { $number }.
answered-greatest = The greatest { $letter } for which { $player } wins is { $number }.
answered-never = There is no such { $letter } for which { $player } can force a win.
answered-endless = { CAPITAL($player) } wins for infinitely many values of { $letter }.

## How an answer is known

answered-observed = A computer has checked this for { $letter } up to { $last }; beyond that, it is not proved.
answered-searched = For this, a computer has worked through the values up to { $last }.
answered-unproved = We know no proof for all values of { $letter }.
answered-open = We know no argument that settles this question.
answered-proved-by-computer = A computer has found out who wins for each { $letter }, and has proved it. We know no proof that is short enough to check by hand.
answered-plainly =
    { $is_misere ->
        [yes] Once the game is over, no move is left. So the rules come to this: whoever cannot move has won.
       *[no] Once the game is over, no move is left. So the rules come to this: whoever cannot move has lost.
    }
answered-exponents = Write the number as { $product }, where { $rest } is not divisible by { $primes }. No move changes { $rest }, so only the exponents { $letters } matter.
answered-applied = For the start { $start }, this says that { $mover } loses exactly when { $condition }.
answered-by-options =
    { $has_score ->
        [yes] The best first moves are those that keep this score.
       *[no] A first move wins exactly when it leaves a position in which the player to move loses.
    }

## From the values to their number

tally-part = { $members } ({ $count }~values)
tally-and = , and
tally-values = The values for which { $player } wins are { $values }.
tally-by-others = The values for which { $player } does not win are { $values }. That leaves { $difference }.
tally-count = That makes { $number } values in all.
tally-least = The least value for which { $player } wins is therefore { $number }.
tally-greatest = The greatest value for which { $player } wins is therefore { $number }.

## Hints, and the idea

guidance-letter = { $letter }
guidance-small-values =
    { $has_score ->
        [yes] Begin with small cases. What is the score for each { $letter } from { $low } to { $high }?
       *[no] Begin with small cases. Who wins for each { $letter } from { $low } to { $high }?
    }
guidance-small-starts =
    { $has_score ->
        [yes] Play the game from a few very small starts. What score can each player be sure of?
       *[no] Play the game from a few very small starts. Who wins there, and how?
    }
guidance-from-the-end =
    { $has_score ->
        [yes] Begin at the end of the game. What is the best move when only one or two are left?
       *[no] Begin at the end of the game. From which positions can a player win with the next move?
    }
guidance-which-first = First find out for which { $letter } each player wins.
guidance-table =
    { $has_draws ->
        [yes] We begin with the smallest cases. Here W means that { $mover } wins, L that { $mover } loses, and D a draw.
       *[no] We begin with the smallest cases. Here W means that { $mover } wins, and L that { $mover } loses.
    }
guidance-table-of-scores = We begin with the scores in the smallest cases.
guidance-keeping =
    { $part ->
        [idea] A player does not need to foresee the whole game. It is enough to have a kind of position that can be restored after each move of the opponent.
       *[hint] Look for a property of the position that a player can restore after each move of the opponent.
    }
guidance-bounds =
    { $part ->
        [idea] The score is settled from two sides: { $first } needs a way to get at least that much, and { $second } a way to allow no more.
       *[hint] Two strategies are needed. How much can { $first } be sure to get, and how can { $second } prevent more?
    }
guidance-scores =
    { $part ->
        [idea] The best score from a position follows from those of the positions one move later. So we can work backwards from the end.
       *[hint] Work backwards from the end, and note for each position what best play from there on yields.
    }
guidance-chart =
    { $part ->
        [idea] How a position ends follows from the positions one move later. So we can fill a table backwards from the end.
       *[hint] Work backwards from the end, and keep a table. What do you need to know of a position to go on?
    }
guidance-layers =
    { $part ->
        [idea] We do not follow the game from its start, but go back from its end: first to the positions that win in one move, then to those from which the opponent cannot avoid them, and so on.
       *[hint] Mark the positions that win in one move, then those from which every move leads to a marked one, and go on in this way.
    }
guidance-growth =
    { $part ->
        [idea] Whoever answers may always move a little further than the opponent just could. That leaves a choice of how much the two moves cover together, and these choices add up.
       *[hint] Look at a move and the answer to it together. Which totals can the answering player be sure to make?
    }
guidance-halves =
    { $part ->
        [idea] Whoever leaves two equal parts can copy every move from then on. The question is thus whether the first move can bring that about.
       *[hint] Think of symmetry. What happens once there are two equal parts?
    }
guidance-all-starts =
    { $part ->
        [idea] To judge every first move, we find out in general from which positions the player to move loses.
       *[hint] Find all positions from which the player to move loses. Which of them are one move away?
    }
guidance-backwards =
    { $part ->
        [idea] Each case is settled backwards from the end of the game. The player to move wins if some move leaves the opponent a lost position, and loses if every move leaves a won one.
       *[hint] Work backwards from the end of the game, and list the positions in which the player to move loses. Is there a pattern?
    }

## Why a kind of argument has failed

tried-no-repetition = no short table repeats

## Around a question

answered-who-begins = { CAPITAL($first) } begins, and { $second } replies.
title-family = It all depends on { $letter }
page-played-value = Here you can play the game with { $letter } = { $value }.
caption-small-starts = The smallest starts.
guidance-members = Choose a small number for the letter, and find out who wins from the smallest starts.
guidance-members-compared = List the lost starts for several values of the letter. How does their pattern depend on it?

## The letter, where it may be 0

question-any-letter = Let { $letter } be a whole number from 0 up.
question-letter-from-zero = Let { $letter } be a whole number from 0 up for which { $condition }.
tally-single = The only value for which { $player } wins is { $number }.

## Further sentences

question-letter = Let { $letter } be a whole number for which { $condition }.
question-positive-letter = Let { $letter } be a positive whole number.
answered-read-off = From the table we can now read off the following.
answered-no-greatest = There is no greatest such { $letter }: { $player } wins for infinitely many.
tally-endless = These values have no end.
tally-counted = Counting the values for which { $player } wins gives { $number }.
answered-from-every-start = From every start, { $verdict }.
