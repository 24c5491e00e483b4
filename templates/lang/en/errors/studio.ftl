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
