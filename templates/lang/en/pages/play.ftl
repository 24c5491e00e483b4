### The game on a page. Its script fills in the values, so a message here cannot choose by them.

## Controls and messages

play-title = Play against the computer
play-title-for-two = Play it with a friend
play-position = Position: { $position }
play-moves = Moves
play-hint = Hint
play-undo = Undo
play-restart = Start again
play-pass = Computer begins
play-other-start = Play from { $position }
play-move = Move
play-ask-take = How many do you take?
play-ask-add = How much do you add?
play-ask-number = New number
play-ask-place = New { $ordinal } number
play-ask-column = Column
play-ask-row = Row
play-illegal = The rules do not allow that move.
play-confirm = Press a button below to make the move.
play-type-numbers = Type what the move leaves.
play-roles = You are { $name }, and the computer is { $other }.
play-too-many = The computer has found no move, but could not try them all. So this game stays undecided.
play-how-heaps = Touch one of the { $items }: that marks it and all after it. Or choose below.
play-how-rows = Touch { $items } to mark them, or choose below.
play-how-strip = Touch an occupied square, and then a blue one.
play-how-chocolate = Touch the piece at which you want to break.
play-how-piece = Touch a blue square.
play-hint-win = You can win: { $deed }.
play-hint-loss = No move wins here unless the computer slips.
play-last = The last move was one of { $number }.
play-no-mistake = You made no mistake: from this start, the other side can always win.
play-to-mistake = Back to the move that gave the game away
play-you-turn = It is your move.
play-computer-turn = The computer is to move.
play-player-turn = { $name } is to move.
play-you-did = You { $deed }.
play-computer-did = The computer { $deed }.
play-player-did = { $name } { $deed }.
play-you-holds = You hold { $amount }.
play-computer-holds = The computer holds { $amount }.
play-player-holds = { $name } holds { $amount }.
play-you-stuck = You cannot move.
play-computer-stuck = The computer cannot move.
play-player-stuck = { $name } cannot move.
play-you-arrived = You have reached { $number }.
play-computer-arrived = The computer has reached { $number }.
play-player-arrived = { $name } has reached { $number }.
play-you-moved-last = You made the last move.
play-computer-moved-last = The computer made the last move.
play-player-moved-last = { $name } made the last move.
play-you-even = You hold an even number.
play-computer-even = The computer holds an even number.
play-player-even = { $name } holds an even number.
play-you-odd = You hold an odd number.
play-computer-odd = The computer holds an odd number.
play-player-odd = { $name } holds an odd number.
play-you-won = You have won!
play-computer-won = The computer has won.
play-player-won = { $name } has won!

## A move, as it follows "must"

deed-take = take { $amount }
deed-take-from = take { $amount } from the heap of { $size }
deed-take-from-row = take { $amount } from an end of the row of { $size }
deed-take-at = take { $amount } from the { $ordinal } heap
deed-add = add { $amount }
deed-split = split { $size } into { $parts }
deed-split-row = split the row of { $size } into { $parts }
deed-take-and-split = take { $amount } from the heap of { $size } and split the rest into { $parts }
deed-take-and-split-row = take { $amount } from the row of { $size }, leaving { $parts }
deed-replace = replace { $size } by { $parts }
deed-move = move to square { $parts }
deed-slide = move from square { $size } to square { $parts }
deed-leave = leave heaps of { $sizes }
deed-multiply = multiply by { $amount }
deed-divide = divide by { $amount }
deed-replace-heap = replace the heap of { $size } by one of { $parts }
deed-replace-heap-by-several = replace the heap of { $size } by heaps of { $parts }

## A move, as it follows "has"

done-take = took { $amount }
done-take-from = took { $amount } from the heap of { $size }
done-take-from-row = took { $amount } from an end of the row of { $size }
done-take-at = took { $amount } from the { $ordinal } heap
done-add = added { $amount }
done-split = split { $size } into { $parts }
done-split-row = split the row of { $size } into { $parts }
done-take-and-split = took { $amount } from the heap of { $size } and split the rest into { $parts }
done-take-and-split-row = took { $amount } from the row of { $size }, leaving { $parts }
done-replace = replaced { $size } by { $parts }
done-move = moved to square { $parts }
done-slide = moved from square { $size } to square { $parts }
done-leave = left heaps of { $sizes }

## Games with endings of their own

play-over = The game is over.
play-drawn = It is a draw.
play-score = The score is { $number }.
play-turn-number = This is move number { $number }.
play-hint-draw = You can hold the draw: { $deed }.
play-hint-best = The best move: { $deed }.
