## Sources and batches.

fix-give-default = give it a default under `[params]` in the front matter
error-parameter-set-twice = the parameter `{ $name }` is set twice
fix-quote-batch = for a batch, use quotes: --set '{ $name }={"{"}2..9{"}"}'
fix-own-set-for-each = each parameter needs its own --set, and braces need quotes: --set '{ $name }={"{"}2..9{"}"}'
error-documents-collide = two documents would be written to `{ $folder }/{ $name }`
fix-rename-one-source = rename one source, or build them one at a time with --name
fix-split-sources = build them in several parts
error-folder-without-source = the folder `{ $folder }` holds no source
fix-source-ending = a source's name ends in `.md`
error-no-file-or-report = there is no file and no report `{ $name }`
fix-name-source-or-report = name a source file, a folder of them, or one of: { $reports }
error-name-of-device = `{ $name }` cannot be the name of a document, because Windows keeps it for a device
fix-rename-source = rename the source, or choose another name with --name
error-document-name = `{ $name }` cannot be the name of a document
fix-document-name-letters = choose one with --name: at most { $limit } letters, digits, spaces, `-` and `_`
warning-no-workbook = `{ $name }` has no table, so it gets no workbook
error-file-exists = `{ $path }` exists already
fix-new-never-overwrites = choose another name; `new` never overwrites a file

## The output folder.

warning-still-published = `{ $page }` is still published, but { $reason }; to remove it, delete that folder, or add --prune and name all formats that you want to keep
notice-pruned-formats = --prune has removed these formats of `{ $page }`: { $formats }
part-stale-same-title = a page of this build has the same title
part-stale-source-gone = its source is gone
part-stale-not-in-batch = it is not part of this batch
part-stale-other-language = its source has another language now
error-in-the-way = `{ $obstacle }` is in the way of `{ $path }`
fix-move-obstacle = move it away, or choose another --out; nimpress follows no link inside the output folder
error-source-would-be-overwritten = `{ $path }` is a source of this build, and would be overwritten by its output
fix-move-source = move the source, or choose another --out or --name
error-file-was-edited = `{ $path }` was edited since nimpress wrote it
error-file-is-foreign = `{ $path }` was not written by nimpress
part-more-files = and { $count } more
fix-move-or-force = nothing was changed; move your version away, or overwrite it with --force
warning-edited-file-stays = `{ $path }` is no longer part of the document, but was edited, so it stays
part-folder-half-changed = the output folder now holds old and new files side by side
fix-close-program-and-build = close any program that holds this file, and build again; that completes the folder
error-page-has-other-source = `{ $page }` was built from { $old_source }, and { $new_source } would replace it
part-source-report = the report `{ $report }`
fix-other-name-out-or-force = nothing was changed; choose another --name or --out, or replace the page with --force
error-page-has-other-title = `{ $page }` holds the page "{ $old_title }", and "{ $new_title }" would replace it
error-damaged-record = the record `{ $path }` is damaged: { $reason }
part-record-not-plain = it is no plain file
part-record-without-version = it has no known version
part-record-path-outside = `{ $path }` is not inside the output folder
fix-restore-record = restore it from a backup; or delete it and build again, with --force if files are in the way
error-newer-record = the record `{ $path }` has version { $version }: a newer nimpress wrote it
fix-update-nimpress = update nimpress, or build into another folder with --out

## Editions.

notice-stays-problem = `{ $page }` stays a problem; to publish its solution, add --edition solution
notice-presumed-problem = `{ $page }` is a problem now, since its files do not tell whether it was one; to publish its solution, add --edition solution
part-stays-problem = `{ $page }` stays a problem unless you add --edition solution
notice-solution-stays-apart = `{ $page }` keeps its solution apart; to put it on the page, add --edition solution
notice-solution-is-in = the solution is in `{ $path }`, and no page links to it
notice-problem-again = `{ $page }` is a problem again, as its front matter says
notice-solution-removed = `{ $path }` was removed, since it held the solution
error-folder-holds-solution = `{ $folder }` seems to hold the solution of `{ $page }`
fix-delete-solution-folder = nothing was changed; delete that folder, or add --force if it is another problem
error-file-may-hold-solution = `{ $path }` may hold the solution, and nimpress removes no file that you have made or edited
fix-move-file-out = nothing was changed; move the file out of the output folder
error-just-made-problem = another build has just made `{ $page }` a problem
fix-build-again = nothing was changed; build again

## Other programs, and the servers.

error-no-pdf-program = PDF needs TeX or a browser, and neither was found
fix-install-tex-or-browser = install TeX Live or MiKTeX (pdflatex), or else Chrome, Chromium or Edge
error-pdf-engine-not-found = no program was found for `--pdf-engine { $engine }`
fix-mend-or-use-browser = mend that, or add `--pdf-engine browser`, which does not use your LaTeX layout
warning-browser-made-pdf = a browser has made `{ $name }.pdf`: { $reason }
error-no-pandoc = Word files need pandoc, which was not found
error-old-pandoc = Word files need pandoc { $major }.{ $minor } or later, but this is { $version }
fix-install-pandoc = install it from pandoc.org
error-word-formula = pandoc cannot set the formula `{ $formula }` for Word
fix-simplify-word-formula = write it more simply, install a later pandoc, or leave `docx` out of --format
error-word-element = Word cannot show the element `{ $element }`
fix-image-or-no-docx = use an image in its place, or leave `docx` out of --format
error-unreadable-word-file = pandoc has written no readable Word file ({ $reason })
error-word-nested-footnote = Word cannot hold a footnote inside a footnote
fix-unnest-footnote = move it into the text, or leave `docx` out
error-program-failed =
    `{ $program }` failed:
    { $output }
fix-install-missing-package = if a package or a file is missing, install it; `--format tex` or `md` writes the source, which you can run by hand
error-program-timed-out = `{ $program }` did not finish within the limit of { $seconds } seconds
fix-raise-timeout = raise the limit with --timeout
error-program-wrote-nothing = `{ $program }` ended without writing a file
fix-try-program-alone = check that it works by itself
notice-serving = Serving on http://{ $address }/ (Ctrl-C stops)
error-cannot-listen = cannot listen on port { $port }: { $reason }
fix-other-port = choose another with --port
error-cannot-watch = cannot watch for changes: { $reason }
fix-own-folder-for-source = keep the source in a folder of its own
error-wrong-address = Use the address that nimpress printed.
error-no-such-page = There is no such page.
error-foreign-origin = Only the studio's own page may ask this.
error-request-too-large = This is too much at once.
error-no-answer = The computation has ended without an answer.
