### Words that every kind of page uses. `docs/languages.md` explains the notation.

## How the language writes numbers, dates and quotations

format-decimal-mark = .
format-date = { $day } { $month } { $year }
format-months = January February March April May June July August September October November December
# Opening and closing double quotes, then single ones.
format-quotes = “”‘’
# The language's name in LaTeX's package babel.
format-babel = english
# The language's own name for itself.
format-language = English
# `yes` or `no`, in English. If `no`, a capital after "a)" is taken to begin a sentence.
format-nouns-are-capitalised = no
# Before these nouns, "5." at the start of a line is an ordinal and begins no list.
format-ordinal-nouns = { "" }
# The CSV dialect of the studio's downloads, as `--csv-dialect` names it. It is not translated.
format-spreadsheet-dialect = standard

## Single words, and parts of lists

word-and = and
word-or = or
word-list-cut-short =
    { $is_choice ->
        [yes] { $list } or one of { $count } more up to { $last }
       *[no] { $list } and { $count } more up to { $last }
    }
word-from-to = { $low } to { $high }
word-gcd = gcd
word-first-player = the first player
word-second-player = the second player
word-mover = the player to move
word-opponent = the opponent
word-digit-sum = s
word-outcome =
    { $outcome ->
        [win] win
        [draw] draw
       *[loss] loss
    }
word-outcome-letter =
    { $outcome ->
        [win] W
        [draw] D
       *[loss] L
    }
word-cardinal =
    { $count ->
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
       *[other] { $count }
    }
# Other messages may add an ending to it.
word-ordinal =
    { $place ->
        [1] first
        [2] second
        [3] third
        [4] fourth
        [5] fifth
        [6] sixth
        [7] seventh
        [8] eighth
       *[other] { $place }th
    }

## The frame of a page

page-table = Table
page-figure = Figure
page-contents = Contents
page-footnotes = Notes
page-back = Back to the text
page-continued = continued
page-name = Name
page-date = Date
page-blank = to fill in
page-download = This table as
page-archive = Archive
page-solution = Solution
page-question = Who can force a win, and how?
page-no-script = With JavaScript, you can play the game here.
page-smaller-start = From { $given }, the game is too large to play here, so this one begins at { $played }.

## Games that have a name

famous-nim = Nim
famous-lasker = Lasker’s Nim
famous-wythoff = Wythoff’s game
famous-kayles = Kayles
famous-grundy = Grundy’s game
famous-slide = Sliding stones
famous-welter = Welter’s game
famous-fibonacci = Fibonacci Nim
famous-squares = Take a square
famous-primes = Take a prime
famous-powers2 = Take a power of two
famous-dawson-chess = Dawson’s chess
famous-dawson-kayles = Dawson’s Kayles
famous-officers = Officers

## Names that are made from the rules

name-odd = Odd wins (up to { $m } a move)
name-even = Even wins (up to { $m } a move)
name-take = Take up to { $m }
name-kayles = Kayles (up to { $m } a move)
name-sub = Take { $takes }
name-octal = The octal game { $code }
name-other = The game { $notation }
name-misere = { $game }, misère play

## What lies on the table, in each form that a sentence needs

# The forms of an item that an author names by its singular and plural. `$article` is the one that they typed.
item-own =
    { $form ->
        [one_taken] one { $noun }
        [one_with] one { $noun }
        [last_taken] the last { $noun }
        [many] { $noun }
       *[many_with] { $noun }
    }
# An author may put one of these before the singular.
item-articles = a an the one
item-stones =
    { $form ->
        [one_taken] one stone
        [one_with] one stone
        [last_taken] the last stone
        [many] stones
       *[many_with] stones
    }
item-matches =
    { $form ->
        [one_taken] one match
        [one_with] one match
        [last_taken] the last match
        [many] matches
       *[many_with] matches
    }
item-coins =
    { $form ->
        [one_taken] one coin
        [one_with] one coin
        [last_taken] the last coin
        [many] coins
       *[many_with] coins
    }
item-beans =
    { $form ->
        [one_taken] one bean
        [one_with] one bean
        [last_taken] the last bean
        [many] beans
       *[many_with] beans
    }
item-counters =
    { $form ->
        [one_taken] one counter
        [one_with] one counter
        [last_taken] the last counter
        [many] counters
       *[many_with] counters
    }
item-pins =
    { $form ->
        [one_taken] one pin
        [one_with] one pin
        [last_taken] the last pin
        [many] pins
       *[many_with] pins
    }
item-pieces =
    { $form ->
        [one_taken] one piece
        [one_with] one piece
        [last_taken] the last piece
        [many] pieces
       *[many_with] pieces
    }
item-strips =
    { $form ->
        [one_taken] one strip
        [one_with] one strip
        [last_taken] the last strip
        [many] strips
       *[many_with] strips
    }
item-squares =
    { $form ->
        [one_taken] one square
        [one_with] one square
        [last_taken] the last square
        [many] squares
       *[many_with] squares
    }

## The titles of the boxes that authors write as `> [!NOTE]`

alert-title =
    { $alert ->
        [note] Note
        [tip] Tip
        [hint] Hint
        [info] Note
        [important] Important
        [warning] Warning
        [caution] Caution
        [question] Question
        [example] Example
       *[other] { "" }
    }
