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

## The source

studio-name = Name of the downloads
studio-add-image = Add an image
studio-open-source = Open a file
studio-image-description = Describe the image here
studio-image-too-large = This image is larger than 20 MB. Use a smaller one.
studio-source-note = This is the text of the problem and its solution. Write your own below a heading with ##; nimpress fills in what stands in double braces. $…$ is a formula. A class set takes over your wording of the problem.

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

## The result

studio-view-solution = Solution
studio-view-problem = Problem only
studio-view-sheets = Class set
studio-view-key = Its key
studio-view-table = Table
studio-kind = Content
studio-kind-option =
    { $value ->
        [usual] who wins
        [ranks] ranks, for sums of games
        [losing] the lost positions
        [block] one period
       *[other] { $value }
    }
studio-from = from
studio-to = to
studio-blank = blank, to fill in

## Printing, downloading and saving

studio-print = Print or PDF
studio-print-pdf = For a PDF, choose “Save as PDF” as the printer. In the same dialog you can turn off headers and footers.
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
studio-saved-for = Saved as { $file }. In the column it appears on { $date }; you can change that under “Column”.
studio-not-saved = Nothing was saved.

## Computing

studio-working = Computing …
studio-stop = Stop
studio-stopped = Stopped.
studio-resume = Compute again
studio-show-line = Show line { $line }

## Links

studio-share = Share a link
studio-share-note = This link holds the game, its text and its settings. Whoever opens it can see the solution too.
studio-share-images = A link has no room for { $files }. To pass that on too, download the “Source, to go on later”.
studio-share-local = It works only where “nimpress studio” runs. For a class, choose “Problem only” and download the web page.
studio-copy = Copy the link
studio-copied = The link is copied.
studio-not-copied = The browser did not let the link be copied. Mark it and copy it yourself.
studio-bad-link = This link is damaged or cut short. Ask for it again.

## Faults

studio-not-kept = This browser cannot keep your work; its storage may be full. Download it before you close the page.
studio-no-answer = The computation has ended without an answer.
studio-no-answer-remedy = It may have run out of memory. Try smaller numbers.
studio-program-gone = nimpress is no longer running.
studio-program-gone-remedy = Start `nimpress studio` again. Your text is kept in this browser.
studio-save-results = Save the results (Excel)
studio-forget-tables = Empty the list
studio-remove-table = Remove
studio-remove-table-named = Remove { $file }
studio-rescue = Download my work
studio-show-field = Go to the field
studio-mend-first = First correct the marked field; the file would lack it otherwise.
studio-rules-unclear = The entries do not make a game yet.
studio-nothing-to-print = The page is not ready. Correct what the studio says, or wait a moment, and print again.
studio-link-lacks-images = The link had no room for { $files }, so the page is shown without it. Ask for the file with the source.
studio-foreign-draft = This address leads to a draft that is too long for a link, and opens only in the browser that has it. Ask for its file.
studio-too-long-to-share = This source is too long for a link. Download the “Source, to go on later”, and pass that on.

## Undoing and keeping

studio-undo = Undo
studio-redo = Redo
studio-dismiss = Close
studio-untitled = Untitled
studio-keeping =
    { $state ->
        [saved] Saved as { $file }
        [unsaved] Changed since { $file } was saved
        [kept] A draft in this browser
       *[none] { "" }
    }
studio-replace = Replace { $file }
studio-save-as-new = Save as a new file
studio-replace-own = { $file } holds what you saved last. Replace it, or is this a new problem?
studio-replace-changed = { $file } has been changed elsewhere since you opened it here. If you replace it, those changes are lost.
studio-replace-other = The folder already has a file { $file }. If you replace it, its content is lost.
studio-downloaded = { $file } is in your downloads.
studio-saved-as-download = { $file } is in your downloads. “Open a file” brings it back.

## Files

studio-veil = Drop a source, an image or pupils’ tables here
studio-take-files = Use { $files }?
studio-take = Use
studio-draft-of-download = This is the source from which you made { $file }.
studio-no-image = { $file } is no image that a page can show. Save it as PNG or JPEG.
studio-file-too-large = { $file } is too large for a source. Choose a file that you have saved in the studio.

## Beside the result

studio-to-result = See the result ↓
studio-to-input = Back to the top ↑
studio-proof =
    { $length ->
        [short] The solution has a short proof.
        [long] The proof is long, with about { $words } words.
       *[none] No short proof was found. The page says how far a computer has checked the answer.
    }
studio-proof-nearby = Start with { $start }, which has a short one

## The column

studio-tab-column = Column
studio-column-intro = The problems that you save can become one web site, such as a “Problem of the month”. Each problem and each solution appears there on its day.
studio-column-name = Name of the column
studio-column-usual-name = Problem of the month
studio-column-found = Begin a column
studio-column-empty = The column has no problem yet. Choose or describe one, and click “Save”.
studio-column-unsaved = Your latest changes are not in { $file } yet. Save them, or the site will lack them.
studio-column-due = Due since the site was last built: { $events }.
studio-column-next = Due next, on { $date }: { $events }.
studio-column-date = Problem from
studio-column-solution-date = Solution from
studio-column-draft = hold back
studio-column-build = Build the site
studio-column-see = See the site
studio-column-built =
    { $count ->
        [one] The site has one page. It is in { $folder }; upload that folder to publish it.
       *[other] The site has { $count } pages. It is in { $folder }; upload that folder to publish it.
    }
studio-column-not-built = The site was not built.
studio-column-open = Open { $file }
studio-column-note = A date goes into its file at once. Hints appear with their problem. The site shows what is due on the day when you build it, so build and upload it again on each of these days.
