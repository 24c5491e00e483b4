### Words for a game whose rules name a goal. They come before those of any story.
### `story-race-X` takes the place of the message `X`.

story-race-finite-over-at-once = Damit ist das Ziel erreicht.
story-race-finite-ends = Zu jeder Stellung der ersten Spalte nennt die Tabelle alle Züge, die { $loser } dort hat, und jeweils eine erlaubte Antwort. Keiner dieser Züge erreicht das Ziel. Jede Antwort erreicht es oder führt in eine Stellung, die in der ersten Spalte weiter unten steht. Also erreicht { $winner } das Ziel zuerst und gewinnt.
story-race-solved-number-rises = die Zahl immer größer wird
story-race-solved-end = So hat { $winner } immer eine Antwort, und { $loser } erreicht das Ziel nie. Da { $ends }, muss jemand es erreichen; das ist also { $winner }.
story-race-solved-total-rises = die Summe immer größer wird
story-race-march-end = Bei { $last } ist das Ziel erreicht; also gewinnt { $winner }.
