## The studio's page and its server.

error-format-needs-program = the format { $format } needs another program, which cannot be run from here
fix-build-or-print = use `nimpress build`, or print the HTML
error-not-in-studio-folder = `{ $name }` is not a plain file in the studio's folder
fix-other-file-name = choose another name
error-form-cannot-change-front-matter = the form cannot change this front matter
fix-change-in-source = change it in the source, or correct it there first; it must stand between lines of `+++`
error-source-without-game = this source has no parameter `game`
fix-choose-game-first = choose or describe a game first
error-page-without-table = this page has no numbered table
fix-switch-to-table = switch to the view of a table
notice-studio-saves-in = The studio saves in `{ $folder }`. Ctrl-C stops it.
error-damaged-archive = `{ $name }` is damaged or incomplete
error-is-no-source = `{ $name }` is a finished page, or holds several; such a file opens only in the browser that has made it
fix-download-source = open a file made with “Save”, or with “Download” and “Source, to go on later”

## What the studio says in place of messages that name flags.

plain-smaller-numbers = choose smaller numbers, or simpler rules
plain-numbers-grow = the numbers can grow without end; give them a limit, or choose smaller ones
plain-odd-start = choose an odd start
plain-other-table = choose another content for the table
plain-change-the-call = change this line of the source, or leave it out
plain-other-format = change that in the source, or use the web page or “Print or PDF” instead
plain-other-name = choose a short name of letters, digits and hyphens
plain-name-the-marks = correct the cell, or enter the mark under “The class uses signs of its own”
plain-use-the-headings = check that the table is filled in, and has the headings of the blank table
plain-correct-the-cell = correct that place in the file, and add the file again
plain-move-the-site = nothing was changed; move that file or the folder `site` away, and build again
plain-still-published = `{ $page }` is still published, but { $reason }; to remove it, delete that folder
plain-spreadsheet-rounds = a spreadsheet would round numbers such as `{ $number }` in the column `{ $column }`; download the tables for Excel instead
plain-book-removed = `{ $path }` was removed, since it may hold what is no longer published
plain-format-is-kept = the site already has this page in the format { $format }
plain-unknown-game = nimpress does not know this game
plain-use-the-form = describe it with the form
plain-needs-plain-ending = this needs a game that the last move decides, and whose moves depend only on its numbers
plain-table-range = “from” and “to” make no range
plain-mend-table-range = enter two whole numbers from 0 up, the smaller one first
plain-table-too-large = this table would be too large
plain-smaller-table = choose a smaller number under “to”
plain-no-such-table = this game has no such table

## The column in the studio.

plain-stands-as-draft = A draft, which does not appear.
plain-stands-until = Appears on { $date }.
plain-solution-before-problem = the solution would appear before the problem
plain-stands-as-page = Is public.
plain-stands-solved = Problem and solution are public.
plain-stands-as-problem = The problem is public. The solution follows on { $date }.
plain-stands-without-date = Without a date, the problem is public at once, and the solution stays hidden.
plain-event =
    { $what ->
        [problem] the problem “{ $title }”
       *[solution] the solution of “{ $title }”
    }
