## A page of a column.

column-solution-comes = The solution appears on { $date }.
column-solution-follows = The solution will follow.
column-solution-from = Solution on { $date }
column-unsolved = Solution to follow
column-solved = With solution
column-to-problem = To the problem
column-to-hints = To the hints
column-to-solution = To the solution
column-earlier = Earlier
column-later = Later
column-neighbours = Earlier and later pages
column-menu = Main menu
column-feed = Subscribe to the feed
column-draft = Draft
column-preview = Preview
column-is-draft = Draft: this page is not published.
column-is-preview = Preview: this page is not published until { $date }.
column-is-early = Preview: the solution is not published until { $date }.

## The front page.

column-current = The current problem
column-newest = The latest problem
column-latest-solution = The latest solution
column-nothing-yet = The first problem will appear here.
column-as-book = As a book:
column-undated = Further problems
column-topics = By topic
column-other-pages = Further pages

## The feed.

column-solution-of = Solution: { $title }
column-is-solved = The solution is out. This was the problem: { $problem }

## The notice.

column-notice = Notice
column-closing-date = Closing date
column-solution-is-out = The solution is at the address below.

## The book.

column-book-title = Problems and solutions
column-span = { $first } to { $last }
column-problems = Problems
column-hints = Hints
column-solutions = Solutions
column-numbered-problem = Problem~{ $number }: { $title }
column-numbered-hints = For problem~{ $number }: { $title }
column-numbered-solution = Solution~{ $number }: { $title }
column-page = page
