### The studio's own page. Its scripts name these messages without `studio-`.

## The frame

studio-tagline = From the rules of a game to its solution and worksheets
studio-language-name = English
studio-input = The game
studio-result = The result
studio-preview = Preview
studio-file-name = game
studio-cancel = Cancel
studio-tab-choose = Choose
studio-tab-describe = Describe
studio-tab-source = Source
studio-tab-mark = Mark tables
studio-reading = This is how nimpress understands the rules:

## Choosing a source

studio-own = Your drafts in this browser
studio-shelf = Saved in your folder
studio-new-game = Describe a new game
studio-gallery = Or choose one of these
studio-discard = Delete
studio-discard-question = Delete the draft “{ $title }”? This cannot be undone.

## The form

studio-form-is-other = This game was not made with the form. Below, you can change its start, its words and its notation.
studio-form-afresh = Describe a game with the form
studio-setup-legend = 1. What lies on the table?
studio-setup = The game is played with
studio-setup-option =
    { $value ->
        [heap] one heap
        [heaps] several heaps
        [board] a number on a blackboard
        [total] a total that is counted up
        [piece] a piece on a board
        [chocolate] a bar of chocolate
       *[other] { $value }
    }
studio-heaps = How many?
studio-heaps-option =
    { $value ->
        [2] two
        [3] three
        [4] four
       *[other] { $value }
    }
studio-goal = Goal
studio-overshoot = Beyond the goal
studio-overshoot-option =
    { $value ->
        [no] nobody may go
        [yes] one may go
       *[other] { $value }
    }
studio-moves-legend = 2. Which moves are allowed?
studio-action = Move
studio-action-option =
    { $value ->
        [take] take
        [subtract] subtract
        [divide] divide, if that leaves no remainder
        [round] divide, and round down
        [split] split a heap in two
        [split_unequal] split a heap in two unequal ones
        [take_one] take from one heap
        [take_all] take alike from all heaps
        [share] empty one heap, and share the other out
        [add] add
        [multiply] multiply
        [left] to the left
        [down] down
        [diagonal] diagonally down and left
        [break] break strips off
       *[other] { $value }
    }
studio-amount = How much?
studio-amount-option =
    { $value ->
        [list] certain numbers
        [range] from … to …
        [any] any amount
        [square] a square number
        [prime] a prime
        [power] a power of two
        [part] at most a half, a third, …
        [divisor] a smaller divisor of the number
        [digit] a digit of the number
       *[other] { $value }
    }
studio-list = Which?
studio-from = from
studio-to = to
studio-part = divided by
studio-who = Who may?
studio-who-option =
    { $value ->
        [both] both
        [first] only who begins
        [second] only who goes second
       *[other] { $value }
    }
studio-remove = Remove
studio-add-move = Allow another kind of move
studio-winner-legend = 3. Who wins?
studio-winner = In the end
studio-winner-option =
    { $value ->
        [last] whoever makes the last move wins
        [not_last] whoever makes the last move loses
        [odd] whoever has taken an odd number wins
        [even] whoever has taken an even number wins
       *[other] { $value }
    }
studio-flaw =
    { $flaw ->
        [list] List whole numbers from 1 up, as in 1, 3, 4.
        [range] “From” needs a whole number from 1 up, and “to” one that is no smaller.
        [factor] A factor must be at least 2, or the game would not end.
        [part] Divide by a whole number from 2 up.
        [side] One of the two has no move yet.
        [goal] The goal must be a whole number from 1 up.
       *[other] { $flaw }
    }

## The start, names and words

studio-start-legend = The start
studio-start = One number for each heap, as in 21, or 7 and 10
studio-start-note = The solution page answers this start. Without one, or with a letter such as n, it asks for which starts each player wins. Worksheets choose starts of their own.
studio-words-legend = Names and words
studio-own-wording = The source has your own wording of the problem, which does not follow these fields. Check that it still fits.
studio-first-player = Who begins
studio-second-player = Who goes second
studio-same-names = The two need different names.
studio-item = Items
studio-item-option =
    { $value ->
        [usual] the usual ones
        [stones] stones
        [matches] matches
        [coins] coins
        [beans] beans
        [counters] counters
        [pins] pins
        [own] others …
       *[other] { $value }
    }
studio-own-item = Singular, plural
studio-own-item-example = cherry, cherries
studio-item-note = Write singular and plural with a comma between, as in: cherry, cherries
studio-title = Title
studio-author = Author
studio-notation = The rules in short notation
studio-notation-note = You need not touch this. It can say more than the form: t is the amount that is taken, and n the number before the move.

## The source

studio-name = Name of the file
studio-add-image = Add an image
studio-open-source = Open a file
studio-image-description = Describe the image here
studio-image-too-large = This image is larger than 20 MB. Use a smaller one.
studio-source-note = This is the text of the problem and its solution. Write your own below a heading with ##; nimpress fills in what stands in double braces. $…$ is a formula. A class set takes only the game, the title and the names from it.

## Marking

studio-mark-intro = Here nimpress marks your class’s tables. Hand out the blank table, and drop the filled ones here, all at once or bit by bit. Pupils’ own tables of this game work too. The files stay on this device.
studio-blank-table = Download a blank table to fill in (Excel)
studio-drop = Drop the files or their folder here: Excel, LibreOffice, CSV or text.
studio-choose-tables = Choose files
studio-own-marks = The class uses signs of its own
studio-win-mark = Sign for a win
studio-loss-mark = Sign for a loss
studio-tally = Right: { $right }. Wrong: { $wrong }. Unreadable: { $unreadable }. Unfinished: { $incomplete }.
studio-verdict =
    { $status ->
        [right] all { $asked } right
        [incomplete] right so far ({ $right } of { $asked } right, { $empty } open)
        [wrong] { $wrong } of { $asked } wrong ({ $right } right, { $empty } open)
        [unreadable] unreadable
       *[other] { $status }
    }
studio-details = More
studio-advice-marks = Correct the cell, or enter the sign under “The class uses signs of its own”.
studio-advice-columns = Check that the table is filled in, and that its headings are those of the blank table.

## The result

studio-seed = Set no.
studio-view-solution = Solution
studio-view-problem = Problem only
studio-view-sheets = Class set
studio-view-key = Its key
studio-view-table = Table
studio-copies = Sheets
studio-level = Age
studio-level-option =
    { $value ->
        [1] about 10 years
        [2] about 13 years
        [3] about 16 years
       *[other] { $value }
    }
studio-reshuffle = Other numbers
studio-kind = Content
studio-kind-option =
    { $value ->
        [usual] who wins
        [ranks] ranks, for sums of games
        [losing] the lost positions
        [block] one period
       *[other] { $value }
    }
studio-blank = blank, to fill in

## Printing, downloading and saving

studio-print = Print or PDF
studio-print-pdf = For a PDF, choose “Save as PDF” as the printer.
studio-print-sheets = Print on both sides: each sheet has two pages. Print “Its key” too; it belongs to set no. { $seed }.
studio-download = Download
studio-format-option =
    { $value ->
        [html] Web page (HTML)
        [docx] Word
        [xlsx] Its tables for Excel
        [csv] Its tables as CSV
        [tex] LaTeX
        [md] Markdown
        [all] HTML, Markdown, LaTeX, CSV
        [source] Source, to go on later
       *[other] { $value }
    }
studio-save = Save
studio-save-question = Under which name shall the source be saved in { $folder }?
studio-saved = Saved as { $file }.
studio-saved-set = The file holds the game. For the same sheets and key, choose set no. { $seed } and { $level } again.
studio-not-saved = Nothing was saved. “Save” lets you choose another name.
studio-overwrite = Overwrite
studio-overwrite-question = The folder has another version of { $files }, which you have not seen here. Overwrite it?

## Computing

studio-working = Computing …
studio-stop = Stop
studio-stopped = Stopped.
studio-resume = Compute again
studio-show-line = Show line { $line }

## Links

studio-share = Share a link
studio-share-note = This link holds the game, its text and its settings. Whoever opens it can see the solution too.
studio-share-images = The images are left out.
studio-share-local = It works only where “nimpress studio” runs. For a class, choose “Problem only” and download the web page.
studio-copy = Copy the link
studio-copied = The link is copied.
studio-not-copied = The browser did not let the link be copied. Mark it and copy it yourself.
studio-bad-link = This link is damaged or cut short. Ask for it again.

## Faults

studio-not-kept = This browser cannot keep your work. Download the source before you close the page.
studio-this-game = this game
studio-no-answer = The computation has ended without an answer.
studio-no-answer-remedy = It may have run out of memory. Try smaller numbers.
studio-program-gone = nimpress is no longer running.
studio-program-gone-remedy = Start `nimpress studio` again. Your text is kept in this browser.
studio-save-results = Save the results (Excel)
studio-forget-tables = Empty the list
studio-remove-table = Remove
studio-remove-table-named = Remove { $file }
