## Items, stories, walkthroughs and figures.

fix-guess-or-own-item =
    { $page_language ->
        [de] did you mean `{ $guess }`? For your own, give article, singular and plural, as in `die Praline, Pralinen`
       *[en] did you mean `{ $guess }`? For your own, give singular and plural, as in `cherry, cherries`
    }
fix-own-or-usual-item =
    { $page_language ->
        [de] give article, singular and plural, as in `die Praline, Pralinen`; or use one of: { $names }
       *[en] give singular and plural, as in `cherry, cherries`; or use one of: { $names }
    }
fix-smaller-start-or-shrink = start from a smaller position, or add `shrink=true`
error-story-does-not-fit = the story `{ $story }` does not fit `{ $game }`: it needs { $wanted }
part-story-needs-items = numbers that count items
part-story-needs-number-moves = moves that only change numbers
part-story-needs-rising-number = one number that every move raises
part-story-needs-takes = takes from one heap, or two numbers from 1 up of which a move lowers either
part-story-needs-steps = one or two numbers that change by steps
fix-other-story = leave `story` out, or use: { $stories }
error-walkthrough-needs-one-heap = a walkthrough needs a position of one heap
fix-answer-or-grid = use `answer`, or a table of the kind `grid`
error-walkthrough-holdings-and-turns = a walkthrough cannot follow both the holdings and the turns
fix-use-strategy-table = use a table of the kind `strategy`
fix-shorter-range = use a shorter range
fix-shorter-range-or-scatter = use a shorter range, or the kind `scatter`
fix-draw-smaller-position = draw a smaller position
error-grid-needs-pairs = a grid needs positions of two numbers
fix-use-line-figure = use the kind `line`
error-line-needs-one-heap = a number line needs a position of one heap
fix-use-grid-figure = use the kind `grid`
error-figure-needs-one-number = this figure needs positions of one number
fix-grid-for-each-member = draw a `grid` for each member
fix-figure-ending = let it end in `.svg`, `.png` or `.tex`
error-meaningless-for-figure = `{ $option }` means nothing for a figure of the kind `{ $kind }`
error-figure-needs-position = a figure of the kind `{ $kind }` needs a position
fix-figure-options = `position` and `move` take `--position`, and `move` also `--to`; `line`, `grid` and `scatter` take `--heaps`
