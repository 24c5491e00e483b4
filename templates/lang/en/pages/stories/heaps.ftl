### Words for heaps, where the usual ones speak of numbers.
### `story-heaps-X` takes the place of the message `X`.

story-heaps-ranks-guidance =
    { $part ->
        [first_hint] A move changes only one heap. So begin with a single heap: at which sizes does the player to move win?
        [second_hint] Now take two small heaps. Which pairs are lost for the player to move? Sort the sizes into groups that behave alike.
        [idea] A move changes only one heap, so each heap can be studied by itself. But the players can switch between the heaps, so we need to know how these act together. We therefore sort the sizes into groups that behave alike, and then keep the heaps in balance.
       *[other] { ranks-guidance }
    }
story-heaps-ranks-definition = Look at one heap alone. Beginning with the smallest, we give each size a rank: the least of the numbers 0, 1, 2,~… that is not the rank of a size one move away. So a size without a move has rank~0.
story-heaps-ranks-of-part = The following table is that of the { $ordinal } heap.
story-heaps-ranks-number = Size
story-heaps-rests-guidance =
    { $part ->
        [first_hint] Begin with a single heap. Which remainder of its size tells who wins?
        [idea] On a single heap, any move can be completed to the same amount, so only a remainder of its size matters. A move can lower this remainder at will. So we play Nim with the remainders, and keep them in balance.
       *[other] { rests-guidance }
    }
story-heaps-all-even-strategy = From any other position, take { $one_item } from each heap whose size is odd.
story-heaps-good-definition = We name each move by the number of { $items } that it takes, and call it good if the opponent then loses against best play. The previous move decides only whether a move is allowed, not whether it is good.
story-heaps-classes-over-at-zero = If the heap is now empty, { $loser } has made the last move.
story-heaps-rests-by-one = We follow the remainders of the sizes on division by { $moduli }.
story-heaps-rests-by-several = We follow the remainders of the sizes on division by { $moduli }, in this order.
story-heaps-rests-facts = A move takes from one heap, and less than the number by which we divide its size; so it changes exactly one remainder. Any remainder can be lowered to any smaller one in a single move.
