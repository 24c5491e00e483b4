### Words for a game whose rules name a goal. They come before those of any story.
### `story-race-X` takes the place of the message `X`.

story-race-finite-over-at-once = That reaches the goal.
story-race-finite-ends = For each position in its first column, the table lists every move that { $loser } can make, and an answer that the rules allow. None of those moves reaches the goal. Each answer either reaches it, or leads to a position further down in the first column. So { $winner } reaches the goal first, and wins.
story-race-solved-number-rises = the number keeps growing
story-race-solved-end = Thus { $winner } always has an answer, and { $loser } never reaches the goal. Since { $ends }, someone must reach it; so { $winner } does, and wins.
story-race-solved-total-rises = the total keeps growing
story-race-march-end = At { $last } the goal is reached, so { $winner } wins.
