## Dates, and `column.toml`.

error-solution-before-problem = the solution would appear on { $solution }, before its problem on { $date }
fix-check-year = check both dates, and their years
part-needs-words = a list of words in quotes
error-bad-epoch = SOURCE_DATE_EPOCH is `{ $value }`, which names no day
fix-unset-epoch = set it to the seconds since 1970, remove it, or name the day with --today
error-not-a-delay = `{ $text }` is no span of time
fix-write-delay = write a number and a unit, as in "1 month", "3 weeks" or "14 days"
error-not-a-site-address = `{ $text }` is no address of a site
fix-write-site-address = write that of the folder, as in "https://example.org/problems/", without `?` and `#`
error-invalid-column-file = the settings of the column are not valid: { $reason }
error-column-file-misnamed = `{ $path }` seems to hold the settings of a column, but has the wrong name
fix-rename-column-file = call it `column.toml`; Windows may hide the ending `.txt`
error-column-not-alone = `{ $folder }` is a column, which cannot be built together with other sources
fix-build-column-alone = name this folder alone, or move the other sources into it
error-folder-has-other-column = `{ $folder }` holds the site of the column { $column }
fix-other-out-or-force = nothing was changed; choose another --out, or replace that site with --force
error-solution-in-introduction = this holds a solution, which the front page would show at once
fix-own-source-for-problem = give the problem a source of its own; for a solved example in `index.md`, add `edition = "solution"`
part-problem-until = the page is a problem until { $date }
warning-solution-is-empty = the solution is due, but is not written yet, so the page stays a problem
warning-will-stop-build = this will stop the build from { $date } on: { $reason }

## Links.

error-dead-link = this link leads to `{ $path }`, which is no page of the column
fix-link-to-source = write the path from this source to the other, as in `april.md` or `../2026/april.md`
error-link-to-draft = this link leads to `{ $path }`, which is a draft
fix-publish-draft = remove the link; or hold that page back by a later `date` in place of `draft`, and the link is plain text until then
warning-link-to-no-file = a link leads to `{ $path }`, which is neither beside the source nor in the site; an address on the web begins with https://, and one for mail with mailto:

## The notice and the book.

warning-no-notice = the page gets no notice, since that might give its solution away: { $reason }
warning-notice-without-address = a notice has no address and no QR code until `column.toml` has a `url`
warning-long-notice = the problem is so long that `{ $name }` has small print
error-address-too-long = the address of the page is too long for a QR code
fix-shorten-address = shorten `url` in `column.toml`
error-no-format-for-book = a book cannot be written in these formats
fix-name-book-format = add pdf, docx, html, md, tex or text to --format
notice-book-is-in = the book is `{ $path }`
notice-notice-is-in = the notice to print is `{ $path }`
notice-book-removed = `{ $path }` was removed, since it may hold what is no longer published; --book writes it anew

## What a build says of the schedule.

notice-problem-until = `{ $source }` is a problem until { $date }; to read its solution now, add --edition solution
notice-edition-is-early = `{ $source }` stays a problem until { $date }, whatever --edition says; for a preview add --drafts, and to publish it sooner set its `solution_date`
notice-stated-problem = `{ $source }` stays a problem as long as it has `edition = "problem"` and no `solution_date`
notice-undated-problem = `{ $source }` has no `date`, so it is public now and its solution never falls due; give it one, or `draft = true`
notice-solution-is-due = a build without --edition publishes the solutions that are due again; to keep one back, give it a later `solution_date`
notice-preview-only = this preview shows what is not due; build without --drafts before you upload
notice-front-page-stays = `{ $folder }` is the site of the column { $column }; its front page, feed and menus change only when you build that folder
notice-news =
    { $kind ->
        [page] New page: { $names }
        [solved] New with solution: { $names }
        [problem] New problem: { $names }
        [solution] New solution: { $names }
        [changed] Changed: { $names }
        [withdrawn] Now without solution: { $names }
       *[removed] Removed: { $names }
    }
part-and-more-pages = { $names } and { $count } more
notice-files-renewed =
    { $count ->
        [0] Nothing has changed.
        [one] No page is new; 1 file has changed.
       *[other] No page is new; { $count } files have changed.
    }
notice-drafts-left-out = Left out as draft: { $names }
notice-due-next = Due next, on { $date }: { $events }
part-due-page = the page { $names }
part-due-solution = the solution of { $names }
notice-nothing-due = Nothing more is due.
notice-wrote-column = Wrote a column into { $folder }. See it with: nimpress serve "{ $folder }"
notice-wrote-dated-source = Wrote { $file }, due on { $date }. See it with: nimpress serve "{ $file }" --edition solution

## Slips that would publish too much.

error-section-may-tell = this section seems to tell of the solution, but would be published with the problem
fix-mark-section = end its heading with `{"{"}.solution{"}"}`, or with `{"{"}.public{"}"}` if pupils are meant to see it
warning-section-behind-solution = this heading ends the solution, so its section is public with the problem; end it with `{"{"}.public{"}"}` to confirm that, or with `{"{"}.solution{"}"}`
warning-question-is-news = this page counts as news; if it sets a problem, end it with `## Solution {"{"}.solution{"}"}`
warning-solved-at-once = `{ $name }` is new, but is dated { $date } and so appears with its solution at once; check the year before you upload
warning-address-changed = `{ $before }` has become `{ $now }`, so links and QR codes that are out no longer work; to keep them, give the source its old name
notice-named-is-not-due = `{ $source }` is not due, so do not upload this build; --edition solution shows its solution too

## The look.

error-not-a-dark-colour = `{ $text }` is no colour on which white words can be read
error-logo-format = a logo must be a PNG or a JPEG, so that it can be printed
