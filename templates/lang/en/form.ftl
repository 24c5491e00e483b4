### The studio's form. `$scene` says what the game is played with.

## Fields and their choices

form-legend =
    { $group ->
        [table] 1. What is the game played with?
        [moves] 2. Which moves are allowed?
        [ending] 3. Who wins?
        [question] 4. What is asked?
        [words] Names and words
        [notation] For further rules
       *[class] The class set
    }
form-label =
    { $name ->
        [setup] The game is played with
        [count] How many?
        [emptying] A heap may
        [goal] Goal
        [overshoot] Beyond the goal
        [heading] The piece heads
        [columns] Columns
        [rows] Rows
        [start]
            { $scene ->
                [several] Start, with commas
                [piece] Start: a square such as a1, or column and row from 0
               *[other] Start
            }
        [afresh] Describe a game with the form instead
        [action] Move
        [amount]
            { $scene ->
                [piece] How far?
                [far] How far?
                [row] How many neighbours?
               *[other] How much?
            }
        [list] Which?
        [low] from
        [high] to
        [share] Share
        [base] of
        [divisor] What kind?
        [except] But not
        [factor] By which number?
        [factors] Which?
        [least_factor] from
        [greatest_factor] to
        [by] by
        [rate] Take … for each one put down
        [across]
            { $scene ->
                [piece] Left (right: with a minus)
                [far] Right (left: with a minus)
               *[other] From the first (onto it: with a minus)
            }
        [along]
            { $scene ->
                [piece] Down (up: with a minus)
                [far] Up (down: with a minus)
               *[other] From the second (onto it: with a minus)
            }
        [who] Who may?
        [remove] Remove
        [add] Allow another kind of move
        [memory] Compared with the move before
        [times] How many times?
        [opening] In the first move
        [ending] In the end
        [target]
            { $scene ->
                [piece] A square such as a1
                [far] A square such as h8
               *[other] Which?
            }
        [stuck] If a player cannot move before that
        [endless] If play never ends
        [change] Move
        [piling] Move
        [writing] Move
        [drawing] A player takes
        [pair] Which two?
        [lying] They lie
        [lengths] How many side by side?
        [least_digit] Digits from
        [greatest_digit] to
        [aim] At the end
        [modulus] Divisible by
        [favoured] If so, the winner is
        [ask] The question
        [winner] About whom?
        [least] The letter runs from
        [greatest] to
        [condition] The values of the letter
        [first] Who begins
        [second] Who does not begin
        [lang] Language of the page
        [item] Items
        [article] Article
        [one] Singular
        [many] Plural
        [title] Title
        [problem] Rules and question in your own words
        [author] Written by
        [game] The rules in short notation
        [copies] Sheets
        [level] Age
        [seed] Set no.
       *[reshuffle] Other numbers
    }
form-option =
    { $value ->
        [setup_heap] one heap
        [setup_heaps] several heaps
        [setup_board] a number on a blackboard
        [setup_total] a total that is counted up
        [setup_piece] a piece on a board
        [setup_chocolate] a bar of chocolate
        [setup_row] a row, as of pins
        [setup_numbers] many numbers on a blackboard
        [setup_piles] heaps that are split or joined
        [setup_cards] cards with numbers
        [setup_coins] coins in a row or a circle
        [setup_cells] cells to fill
        [change_difference] replace two by their difference
        [change_sum] replace two by their sum
        [change_sum_or_product] replace two by their sum or their product
        [change_erase] erase one, until two are left
        [change_with_divisors] erase one with all its divisors
        [change_with_neighbours] erase one with the numbers next above and below it
        [change_chain] erase a divisor or a multiple of the previous one
        [change_coprime] erase one that is coprime to the previous one
        [piling_split] split a heap in two
        [piling_split_unequal] split a heap into two unequal ones
        [piling_merge] join two heaps
        [pair_any] any two
        [pair_coprime] coprime ones
        [pair_equal] equal ones
        [pair_different] different ones
        [drawing_any] any card
        [drawing_ends] a card from either end of a row
        [lying_row] in a row
        [lying_circle] in a circle
        [writing_anywhere] write a digit into any empty cell
        [writing_in_order] write a digit, from left to right
        [writing_cross] mark a cell that has no marked neighbour
        [writing_cover] mark neighbouring empty cells
        [writing_unlike] write one’s own sign, but not beside itself
        [aim_last] whoever cannot move loses
        [aim_not_last] whoever makes the last move loses
        [aim_number] it matters whether the result is divisible
        [aim_two_sum] it matters whether the sum of the two is divisible
        [aim_two_coprime] it matters whether the two are coprime
        [aim_more] the greater sum wins
        [aim_lead] the lead of the player who began counts
        [aim_own] it matters whether the first player’s sum is divisible
        [favoured_first] whoever began
        [favoured_second] the other player
        [emptying_allowed] become empty
        [emptying_forbidden] never become empty
        [overshoot_no] nobody may go
        [overshoot_yes] one may go
        [heading_near] left and down
        [heading_far] right and up
        [action_change]
            { $scene ->
                [heaps] take from one heap
                [board] subtract
                [total] add
                [piece] left or down
                [far] right or up
                [chocolate] break off strips
                [row] take anywhere in a row
               *[other] take away
            }
        [action_first]
            { $scene ->
                [piece] left
                [far] right
               *[other] take from the first heap
            }
        [action_second]
            { $scene ->
                [piece] down
                [far] up
               *[other] take from the second heap
            }
        [action_all]
            { $scene ->
                [piece] diagonally
                [far] diagonally
               *[other] take as many from every heap
            }
        [action_transfer] move from one heap to another
        [action_pass_on] move to the next heap on the left
        [action_trade] take, and put a part on another heap
        [action_share] empty one heap, and share the other
        [action_knight] like a knight in chess
        [action_step]
            { $scene ->
                [piece] a fixed step
                [far] a fixed step
               *[other] change both heaps by fixed numbers
            }
        [action_divide] divide without remainder
        [action_round_down] divide and round down
        [action_round_up] divide and round up
        [action_multiply] multiply
        [action_split] split a heap in two
        [action_split_unequal] split a heap into two unequal ones
        [action_at_end] take from an end of a row
        [action_inside] take from inside a row
        [amount_list] certain numbers
        [amount_range] from … to …
        [amount_any] any amount
        [amount_at_most] at most half, a third, …
        [amount_at_least] at least half, a third, …
        [amount_exactly] exactly half, a third, …
        [amount_divisor] a divisor of the number
        [amount_digit] a digit of the number
        [amount_coprime] a number coprime to it
        [amount_square] a square number
        [amount_prime] a prime
        [amount_prime_power] a power of a prime
        [amount_power] a power
        [amount_odd] an odd number
        [amount_multiple] a multiple
        [amount_turn] at most k in the k-th move
        [factor_list] certain numbers
        [factor_range] from … to …
        [factor_prime] a prime
        [factor_any] any number from 2 up
        [divisor_any] any divisor
        [divisor_prime] a prime
        [divisor_prime_power] a power of a prime
        [divisor_odd] an odd one
        [divisor_even] an even one
        [divisor_square] a square number
        [divisor_none] anything but a divisor
        [except_itself] the number itself
        [except_one] 1
        [except_both] 1 or the number itself
        [except_nothing] (no exception)
        [who_both] both
        [who_first] only who begins
        [who_second] only who does not begin
        [memory_none] no further rule
        [memory_different] not the same amount
        [memory_at_most] at most as much
        [memory_multiple] at most twice as much, three times, …
        [memory_at_least] at least as much
        [opening_not_all] one may not take all
        [opening_any] there is no further limit
        [ending_last] whoever makes the last move wins
        [ending_not_last] whoever makes the last move loses
        [ending_reach]
            { $scene ->
                [piece] whoever reaches a certain square wins
                [far] whoever reaches a certain square wins
                [heaps] whoever leaves certain numbers wins
                [chocolate] whoever leaves a certain size wins
               *[other] whoever hits a certain number wins
            }
        [ending_avoid]
            { $scene ->
                [piece] whoever reaches a certain square loses
                [far] whoever reaches a certain square loses
                [heaps] whoever leaves certain numbers loses
                [chocolate] whoever leaves a certain size loses
               *[other] whoever hits a certain number loses
            }
        [ending_empty] whoever first empties a heap wins
        [ending_not_empty] whoever first empties a heap loses
        [ending_more] whoever has taken more wins
        [ending_odd] whoever has an odd number wins
        [ending_even] whoever has an even number wins
        [ending_lead] the lead counts: each wants as many as possible
        [stuck_loses] that player loses
        [stuck_wins] that player wins
        [stuck_draw] it is a draw
        [endless_draw] it is a draw
        [endless_first] who begins wins
        [endless_second] who does not begin wins
        [ask_winner] Who wins, and how?
        [ask_moves] Which first moves win?
        [ask_which] For which n does a player win?
        [ask_count] For how many n does a player win?
        [ask_least] The least n for which a player wins
        [ask_greatest] The greatest n for which a player wins
        [winner_2] who does not begin
        [winner_1] who begins
        [lang_de] German
        [lang_en] English
        [item_usual] the usual ones
        [item_stones] stones
        [item_matches] matches
        [item_coins] coins
        [item_beans] beans
        [item_counters] counters
        [item_pins] pins
        [item_own] others …
        [article_open] choose …
        [article_der] der
        [article_die] die
        [article_das] das
        [level_1] about 10 years
        [level_2] about 13 years
       *[level_3] about 16 years
    }
form-item-example =
    { $name ->
        [one] cherry
       *[many] cherries
    }
form-no-end = no end
form-no-wording = If this is empty, nimpress words the rules and the question.
form-wording-lacks-question = Your words take the place of the question too, so end them with one.
form-file-name =
    { $view ->
        [solution] solution
        [problem] problem
        [sheets] worksheets
        [key] worksheets-key
        [blank] blank-table
       *[table] table
    }

## Notes

form-game-is-beyond = The form cannot say these rules. You can change them in the short notation at the bottom.
form-text-is-own = Your own sentences do not follow these fields. Check that they still fit.
form-text-is-renewed = This example has a text of its own. If you change anything here, nimpress writes a new one that fits.
form-question-note = To ask about many starts, put a letter such as n into the start. Two heaps might be “n, 100-n”.
form-question-is-own = The question stands in your own text, under “Source”.
form-notation-note = You need not change anything here. The notation can say more than the form: t is the amount taken, and n the number before the move.

## What is wrong with an entry

form-needs-number = Enter a whole number from { $least } up.
form-needs-signed-number = Enter a whole number, such as 2, 0 or -1.
form-number-too-large = That is too large. Use at most { $most }.
form-needs-list = Name whole numbers from { $least } up, with commas between them, such as { $example }.
form-list-has-no-steps = It is not clear how this list goes on. Write all its numbers, or equal steps up to the last, as in 2, 4, …, 10.
form-list-too-long = A list has at most { $most } numbers. Choose “from … to …” instead.
form-needs-share = Write a fraction below 1, such as 1/2 or 2/3.
form-needs-target =
    { $count ->
        [one] Enter the number that ends the game, such as { $example }.
       *[other] Enter { $count } numbers with a comma between them, such as { $example }.
    }
form-needs-square = Enter the square that ends the game, such as h8.
form-target-is-outside = This lies outside the limits of the game, so nobody could get there. Choose another target.
form-choice-does-not-fit = This choice does not fit the entries above it. Choose another here.
form-step-leads-nowhere = With this step the game could never end. At least one of the two numbers must be above 0.
form-player-without-move = One of the two has no move yet. Allow one to that player, or to both.
form-goal-passed-at-once = These steps can be of any size, so the very first move would pass the goal. Forbid that, or choose other steps.
form-parts-have-no-turn = If heaps are split, a move cannot depend on its number. Change one of the two moves.
form-rules-too-large = These rules are too much for nimpress. Use fewer heaps, fewer moves or smaller numbers.
form-needs-game = Type the rules here, or use the form above.
form-notation-lacks-kind = A word is missing in front, which says what kind of rule this is.
form-start-is-ambiguous = Is this one number, or several?
form-start-is-for-other-rules = These rules need several entries at the start.
form-entries-are-unreadable = Type how many there are, or list them, as in 3, 5, 8 or 1 to 20 or 10 times 1.
form-start-is-unreadable = Enter whole numbers from 0 up with at most 18 digits, such as 21, or 7, 10 for two heaps.
form-start-is-no-term = Enter a number such as 2027, or a term with one letter, such as n or 2*n+1.
form-start-has-no-move = No move is possible from this start. Choose another, or change the rules.
form-start-count =
    { $count ->
        [one] This game begins with one number.
       *[other] This game begins with { $count } numbers. Put commas between them.
    }
form-start-is-even = The start must be odd, so that in the end exactly one player has an odd number.
form-start-is-outside = This start lies outside the limits of the game. Choose another, or change the limits.
form-question-needs-letter = This question needs a start with a letter, such as n.
form-question-needs-numbers = This question needs a start of numbers alone. Enter one, or choose another question.
form-question-needs-winner = Where the lead counts, nobody simply wins. Choose the first question, or another ending.
form-no-value-fits = No value of the letter makes this a start of the game. Change the start, or the letter's values.
form-forbidden-sign = Leave out the sign “{ $sign }” here.
form-same-names = The two need different names.
form-item-needs-both = Enter the singular and the plural.
form-item-needs-article = Choose the article.
form-item-is-unreadable = Enter a short noun, with an adjective if you like.

## Buttons that mend an entry

form-offer-start = Start with { $start }
form-offer-no-overshoot = Nobody may go beyond the goal
form-offer-notation = Use { $notation }
