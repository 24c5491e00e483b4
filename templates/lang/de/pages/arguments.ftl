### The solution of one start. Each kind of argument has a section; its `guidance` has the hints and the idea.

## What all kinds of argument say

solved-letters =
    { $count ->
        [one] Sei { $names } die Anzahl der { $items }.
       *[other] Die Größen der Haufen seien { $names }.
    }
solved-always =
    { $after_opening ->
        [yes] Danach hinterlässt { $winner } immer { $kind }.
       *[no] { CAPITAL($winner) } hinterlässt immer { $kind }.
    }
solved-keeps =
    { $after_opening ->
        [yes] Danach hinterlässt { $winner } immer eine Stellung, in der { $condition }.
       *[no] { CAPITAL($winner) } hinterlässt immer eine Stellung, in der { $condition }.
    }
solved-always-number =
    { $after_opening ->
        [yes] Danach hinterlässt { $winner } immer { $kind }.
       *[no] { CAPITAL($winner) } hinterlässt immer { $kind }.
    }
solved-opening = { CAPITAL($winner) } lässt zuerst { $size } übrig.
solved-opening-clears = { CAPITAL($winner) } nimmt zuerst alle { $items }.
solved-opening-of-several = Mit dem ersten Zug hinterlässt { $winner } Haufen mit { $sizes }~{ $items_with }.
solved-opening-of-rows = Mit dem ersten Zug hinterlässt { $winner } Reihen mit { $sizes }~{ $items_with }.
solved-opening-on-strip = { CAPITAL($winner) } zieht zuerst so, dass die Felder { $sizes } besetzt sind.
solved-number-falls = der Haufen immer kleiner wird
solved-total-falls = es immer weniger { $items } werden
solved-term-falls = { $term } immer kleiner wird und nicht negativ werden kann
solved-number-rises = der Haufen immer größer wird und oberhalb von { $limit } kein Zug mehr möglich ist
solved-term-rises = { $term } immer größer wird und oberhalb von { $limit } kein Zug mehr möglich ist
solved-end = So bleibt { $winner } nie ohne Zug. Da { $ends }, endet das Spiel, und { $loser } verliert.
solved-end-misere = Auch { $loser } bleibt nie ohne Zug, denn eines geht immer: { CAPITAL($loser) } { $deed }. Da { $ends }, endet das Spiel; { $loser } macht also den letzten Zug und verliert.
solved-winner = Wenn { $first } beginnt und { $second } antwortet, gewinnt { $player }.
solved-computed = Diese Antwort hat ein Computer gefunden. Wir kennen keine Begründung, die kurz genug wäre, um sie von Hand zu prüfen.
solved-opening-of-a-row = { CAPITAL($winner) } lässt zuerst eine einzige Reihe der Länge { $length } übrig.
solved-left-column =
    { $after_opening ->
        [yes] Danach hinterlässt { $winner } immer eine Zahl aus der linken Spalte der folgenden Tabelle; diese nennen wir Verlustzahlen.
       *[no] { CAPITAL($winner) } hinterlässt immer eine Zahl aus der linken Spalte der folgenden Tabelle; diese nennen wir Verlustzahlen.
    }
solved-in-general = Der Computer hat außerdem Folgendes für alle Zahlen nachgewiesen. { $claim }
solved-opening-of-two = Mit dem ersten Zug hinterlässt { $winner } zwei Haufen der Größe { $length }.
solved-opening-of-two-rows = Mit dem ersten Zug hinterlässt { $winner } zwei Reihen der Länge { $length }.
solved-first-number-is-start = Die Anfangszahl { $position } ist eine solche Zahl.
solved-end-misere-of-one = Auch { $loser } bleibt nie ohne Zug, denn ein Zug um { $sizes } ist immer möglich. Da { $ends }, endet das Spiel; { $loser } macht den letzten Zug und verliert.
solved-noticed = Es fällt auf, dass der Spieler am Zug immer verliert, wenn { $condition }.
solved-end-misere-of-takes = Auch { $loser } bleibt nie ohne Zug, denn { $sizes } kann man dort immer nehmen. Da { $ends }, endet das Spiel; { $loser } macht den letzten Zug und verliert.
solved-noticed-of-one = Insbesondere fällt auf: Wer { $kind } vorfindet, verliert.
solved-opening-at = { CAPITAL($winner) } zieht zuerst auf { $target }.
solved-reached = Die Zahl { $position }
solved-start = Die Anfangszahl { $position }
solved-is-even = { $subject } ist gerade.
solved-is-odd = { $subject } ist ungerade.
solved-is-multiple = { $subject } ist ein Vielfaches von { $modulus }.
solved-has-remainder = { $subject } lässt den Rest { $rest }.
solved-holds = Nach dem ersten Zug ist { $position } eine solche Stellung.
solved-holds-at-start = Die Anfangsstellung { $position } ist eine solche Stellung.
solved-total-rises = die Summe immer größer wird und oberhalb von { $limit } kein Zug mehr möglich ist

## A move as a verb and the rest of its sentence

move-same-verb = macht
move-same = denselben Zug
move-alone =
    { $style ->
        [heaps]
            { $is_down ->
                [yes] nimmt
               *[no] legt
            }
        [numbers]
            { $is_down ->
                [yes] subtrahiert
               *[no] addiert
            }
       *[piece]
            { $is_down ->
                [yes] zieht
               *[no] zieht
            }
    }
move-amount =
    { $style ->
        [heaps]
            { $is_down ->
                [yes] { $amount }
               *[no] { $amount } dazu
            }
        [numbers]
            { $is_down ->
                [yes] { $amount }
               *[no] { $amount }
            }
       *[piece]
            { $is_down ->
                [yes] { $amount } zurück
               *[no] { $amount } vor
            }
    }
move-verb =
    { $style ->
        [heaps]
            { $is_down ->
                [yes] nimmt
               *[no] legt
            }
        [numbers]
            { $is_down ->
                [yes] verkleinert
               *[no] vergrößert
            }
       *[piece]
            { $is_down ->
                [yes] zieht
               *[no] zieht
            }
    }
move-part =
    { $style ->
        [heaps]
            { $is_down ->
                [yes] { $amount } vom { $ordinal }n Haufen
               *[no] { $amount } auf den { $ordinal }n Haufen
            }
       *[numbers]
            { $is_down ->
                [yes] { $letter } um { $amount }
               *[no] { $letter } um { $amount }
            }
    }
move-next =
    { $is_down ->
        [yes] { $amount } vom { $ordinal }n
       *[no] { $amount } auf den { $ordinal }n
    }
move-across =
    { $is_down ->
        [yes] um { $amount } nach links
       *[no] um { $amount } nach rechts
    }
move-along =
    { $is_down ->
        [yes] um { $amount } nach unten
       *[no] um { $amount } nach oben
    }
move-each =
    { $style ->
        [heaps]
            { $is_down ->
                [yes] { $amount } von jedem Haufen
               *[no] { $amount } auf jeden Haufen
            }
       *[numbers]
            { $is_down ->
                [yes] jede Zahl um { $amount }
               *[no] jede Zahl um { $amount }
            }
    }

## Every round is the same

march-guidance =
    { $part ->
        [first_hint] Spiele einige Partien mit kleinen Zahlen und betrachte je zwei Züge nacheinander.
        [second_hint] Kann man immer so antworten, dass Zug und Antwort zusammen dasselbe bewirken?
        [idea] Was der Gegner auch tut: Man kann so antworten, dass beide Züge zusammen immer dasselbe bewirken. Wer antwortet, kennt also den Verlauf des Spiels im Voraus und muss nur nachsehen, wo er endet.
       *[other] { "" }
    }
march-complete = { CAPITAL($verb) } { $loser } { $rest }, so { $reply_verb } { $winner } { $reply }.
march-in-other-range = Die Regeln erlauben die Antwort: Da $t$ zwischen { $low } und { $high } liegt, liegt ${ $total } - t$ zwischen { $least } und { $most }.
march-pairs = { CAPITAL($winner) } beantwortet { $pairs }; das erlauben die Regeln.
march-pair = { $step } mit { $answer }
march-spaced = { CAPITAL($winner) } beantwortet { $first }, { $second } und so weiter bis { $last }; das erlauben die Regeln.
march-together = Zug und Antwort ergeben zusammen immer { $total }.
march-swap =
    { $after_opening ->
        [yes] Macht { $loser } danach einen der beiden möglichen Züge, so antwortet { $winner } jedes Mal mit dem anderen.
       *[no] Es gibt zwei mögliche Züge. Macht { $loser } den einen, so antwortet { $winner } mit dem anderen.
    }
march-swapped = In jeder Runde kommen beide Züge einmal vor, und auf ihre Reihenfolge kommt es nicht an.
march-by-cases =
    { $after_opening ->
        [yes] Danach beantwortet { $winner } jeden Zug so:
       *[no] { CAPITAL($winner) } beantwortet jeden Zug so:
    }
march-case = { CAPITAL($verb) } { $loser } { $rest }, so { $reply_verb } { $winner } { $reply }.
march-alike = In jedem Fall bewirken Zug und Antwort zusammen dasselbe.
march-path = Also steht { $loser } nacheinander bei { $positions }.
march-long-path = Also steht { $loser } nacheinander bei { $positions },~… und nach { $count } Runden bei { $last }.
march-room = Keine Antwort geht zu weit, denn jede endet beim nächsten Eintrag dieser Liste.
march-end = Bei { $last } ist kein Zug mehr möglich; also verliert { $loser }.
march-end-misere = Bis dahin läuft das Spiel weiter. Bei { $last } muss { $loser } den letzten Zug machen und verliert.

## Each answer makes up the same total

complete-guidance =
    { $part ->
        [second_hint] Betrachte einen Zug zusammen mit der Antwort darauf. Kann man so antworten, dass beide Züge zusammen immer denselben Betrag ergeben?
        [insight] Die Verlustzahlen { $found } haben gleiche Abstände. Das legt nahe, jeden Zug so zu beantworten, dass beide zusammen diesen Abstand ergeben.
       *[other] { "" }
    }

## An invariant, with a reply to each kind of move

rounds-guidance =
    { $part ->
        [second_hint] Betrachte einen Zug zusammen mit einer Antwort darauf. Was kann die Antwort immer wiederherstellen?
        [idea_of_many] Wir müssen nicht alle Verluststellungen kennen. Es genügt eine Art von Stellungen, zu der ein Spieler nach jedem Zug des Gegners zurückkehren kann.
        [insight] Alle Verluststellungen müssen wir nicht kennen: Es genügt eine Art von Stellungen, zu der man immer zurückkehren kann.
       *[other] { "" }
    }
rounds-case = { CAPITAL($loser) } { $verb } { $rest }.
rounds-needs = Dafür ist Platz: Der Zug setzt { $requires } voraus, also { $follows }, { $because }.
rounds-since = Dann ist { $follows }, { $because }.
rounds-suppose = Sei zunächst { $guard }.
rounds-otherwise = Andernfalls ist { $condition }.
rounds-reply = { CAPITAL($winner) } { $reply_verb } { $reply }; das ergibt { $result }.
rounds-reply-if = Ist { $guard }, so { $reply_verb } { $winner } { $reply }; das ergibt { $result }.
rounds-over = Dann hat { $loser } den letzten Zug gemacht.
rounds-changes = Zug und Antwort zusammen ändern { $terms } um { $amounts }.
rounds-unchanged = Zug und Antwort zusammen lassen { $terms } unverändert.
rounds-restored = Also steht { $loser } wieder in einer solchen Stellung.
rounds-out-of-reach = Jeder andere Zug müsste zusammen mindestens { $least } wegnehmen, doch es sind höchstens { $total } übrig.
rounds-mirror = Was { $loser } vom einen nimmt, nimmt { $winner } vom anderen.
rounds-mirror-proof = Nimmt { $loser } von einem der beiden gleichen Haufen, so ist derselbe Zug auch am anderen erlaubt und macht sie wieder gleich.
rounds-repeat = Dazu wiederholt { $winner } jeden Zug, den { $loser } macht.
rounds-twice = Ein Zug ändert jede Zahl um { $step } oder gar nicht, zusammen mit seiner Wiederholung also um { $modulus } oder gar nicht.
rounds-twice-in-general = Zusammen mit seiner Wiederholung ändert ein Zug jede Zahl um ein Vielfaches von { $modulus }.
rounds-room-in-one = Kann { $loser } überhaupt ziehen, so ist dieses Vielfache nicht 0, also mindestens { $modulus }; das reicht für die Antwort.
rounds-room-in-each = Ein Haufen, von dem { $loser } nimmt, war nicht leer, enthielt also mindestens { $modulus }~{ $items }; das reicht für die Antwort.
rounds-faces = Nun sei { $loser } bei einer beliebigen solchen Zahl { $name } am Zug.
rounds-move-needs = Jeder Zug setzt { $requires } voraus, also { $follows }, { $because }.
rounds-some-move-needs = Setzt der Zug { $requires } voraus, so ist sogar { $follows }, { $because }.
rounds-room = Für die Antwort ist also Platz.
rounds-in-range = Die Regeln erlauben die Antwort, denn mit $t$ liegt auch ${ $total } - t$ zwischen { $low } und { $high }.
rounds-faces-position = Nun sei { $loser } bei einem beliebigen solchen { $position } am Zug.
rounds-with-range = { $rest } (mit ${ $low } \le t \le { $high }$)
rounds-if-then = { CAPITAL($verb) } { $loser } { $rest }, so { $reply_verb } { $winner } { $reply }; das ergibt { $result }.
rounds-with = Mit { $requires } folgt { $follows }, { $because }.
rounds-as-above = Wie oben ist { $follows }.
rounds-complete-each = Wo { $loser } $t$~{ $items } nimmt, nimmt { $winner } danach ${ $total } - t$.
rounds-each-together = Zug und Antwort zusammen ändern jede Zahl um 0 oder { $total }.
rounds-as = da { $condition }
rounds-by-all = wie die Bedingungen oben zeigen
rounds-also-needs = Er setzt auch { $requires } voraus, also { $follows }, { $because }.
rounds-fits = Dafür ist Platz: Es gilt { $follows }, { $because }.
rounds-also = Außerdem ist { $follows }, { $because }.
rounds-takes-in-all = Das sind zusammen { $product } weniger.
rounds-room-below = Eine Zahl, die { $loser } erhöht, war { $requires }, wegen ihres Restes also { $follows }; für die Antwort ist daher Platz.
rounds-may-follow = In jedem Fall erlauben die Regeln diese Antwort nach diesem Zug.
rounds-plainly = Also ist { $follows }.
rounds-plainly-with = Der Zug setzt { $requires } voraus; also ist { $follows }.
rounds-restored-unless-over = Geht das Spiel weiter, so steht { $loser } wieder in einer solchen Stellung.
rounds-with-added = Zusammen mit dem, was { $loser } gerade hinzugefügt hat, reicht das für die Antwort.
rounds-never-the-same = Da { $total } ungerade ist, ist ${ $total } - t$ nie gleich $t$, und die Regeln erlauben diese Antwort nach diesem Zug.

## The winner repeats each move

repeat-guidance =
    { $part ->
        [first_hint] Spiele einige kleine Partien. Was geschieht, wenn der zweite Spieler den ersten einfach nachahmt?
        [second_hint] In welchen Stellungen kann man jeden Zug zweimal hintereinander ausführen?
        [idea_of_many] Wir müssen nicht alle Verluststellungen kennen. Es genügt, eine zu hinterlassen, in der sich jeder Zug zweimal hintereinander ausführen lässt und in der das so bleibt.
        [insight] Wir müssen nicht alle Verluststellungen kennen. Es genügt, eine zu hinterlassen, in der sich jeder Zug zweimal hintereinander ausführen lässt.
       *[other] { "" }
    }

## The winner completes each move to a fixed amount

complete-each-guidance =
    { $part ->
        [second_hint] Betrachte einen Zug zusammen mit der Antwort darauf. Kann man so antworten, dass beide Züge zusammen immer denselben Betrag ergeben?
        [idea_of_many] Jeder Zug lässt sich durch einen zweiten zum selben Betrag ergänzen. Es genügt also, eine Stellung zu hinterlassen, in der dafür immer Platz ist.
        [insight] Das lässt sich erhalten, indem man jeden Zug zum selben Betrag ergänzt.
       *[other] { "" }
    }

## An invariant on remainders

classes-until-then = Bis dahin zieht { $winner } immer auf { $kind }.
classes-key = von { $terms } bei Division durch { $modulus }
classes-follow =
    { $terms_count ->
        [one] Wir verfolgen den Rest { $keys }.
       *[other] Wir verfolgen die Reste { $keys }.
    }
classes-even-out = Dazu nimmt { $winner } von jedem Haufen ungerader Größe { $one_item }.
classes-take-remainder = Dazu teilt { $winner } die Anzahl der { $items } durch { $modulus } und nimmt so viele, wie der Rest angibt.
classes-next-below = Jede Antwort führt auf die nächstkleinere solche Zahl.
classes-next-above = Jede Antwort führt auf die nächstgrößere solche Zahl.
classes-each-time = Was { $loser } auch zieht, { $winner } { $verb } { $rest }.
classes-as-follows = Die Antworten sind diese:
classes-answer =
    { $terms_count ->
        [one] Bei Rest { $class } { $verb } { $winner } { $rest }; es bleibt Rest { $lands }.
       *[other] Bei { $class } { $verb } { $winner } { $rest }; es bleiben die Reste { $lands }.
    }
classes-by-table = Die folgende Tabelle nennt die Antworten.
classes-found =
    { $terms_count ->
        [one] Rest
       *[other] Reste
    }
classes-winner = { CAPITAL($winner) }
classes-left =
    { $terms_count ->
        [one] Neuer Rest
       *[other] Neue Reste
    }
classes-steps = { CAPITAL($loser) } { $verb } { $rest }.
classes-amounts = Also { $verb } { $loser } immer { $kind }.
classes-leaves = Von einer solchen Zahl aus führt jeder Zug auf { $kind }.
classes-so-leaves = So entsteht { $kind }.
classes-leads-to = Nach jedem Zug aus einer solchen Stellung { $condition }.
classes-some-odd = Jeder Zug aus einer solchen Stellung macht mindestens eine Zahl ungerade.
classes-from-to = von { $from } auf { $to }
classes-reach = Zieht { $loser }, so kann sich der Rest nur so ändern: { $cases }.
classes-reach-of-several = Zieht { $loser }, so können sich die Reste nur so ändern: { $cases }.
classes-even-again = Eine ungerade Zahl ist mindestens 1, und die Regeln erlauben, genau die ungeraden um 1 zu verkleinern. Danach sind wieder alle gerade.
classes-nearest-allowed = Die Antwort ist dann ein Zug um { $sizes }, und in jedem Fall erlauben die Regeln sie.
classes-one-allowed = Die Regeln erlauben die Antwort, und sie führt wieder in eine solche Stellung.
classes-all-allowed = Auf jeden dieser Fälle hat die Strategie eine Antwort, und die Regeln erlauben sie.
classes-within-edge = Selbst von der kleinsten möglichen Zahl mit dem jeweiligen Rest aus lässt jede Antwort mindestens { $edge } übrig.
classes-within-remainder = Keine Antwort nimmt mehr als den Rest; es sind also immer genug { $items } da.
classes-bound = Sie ist { $bounds }.
classes-bound-otherwise = In den übrigen Fällen ist die Zahl { $bounds }.
classes-bounds = Dann ist { $bounds }.
classes-leap = Sobald { $winner } bei einer Zahl { $name } von { $low } bis { $high } steht, beendet der Zug auf { $target } das Spiel.
classes-leap-proof = Da { $loser } unterhalb von { $low } beginnt, ist die neue Zahl höchstens { $high }, und das Spiel läuft noch. Ist sie { $low } oder größer, so gewinnt { $winner } sofort.
classes-over-at-zero = Ist die Zahl selbst nun 0, so hat { $loser } den letzten Zug gemacht.
classes-over-below = Ist die Zahl selbst nun { $end } oder kleiner, so hat { $loser } den letzten Zug gemacht.
classes-over-above = Ist die Zahl selbst nun { $end } oder größer, so hat { $loser } den letzten Zug gemacht.
classes-no-multiple = Also { $verb } { $loser } nie ein Vielfaches von { $modulus } und gelangt nie von einem Vielfachen zu einem anderen.
classes-other-remainder = Also { $verb } { $loser } nie ein Vielfaches von { $modulus } und ändert stets den Rest.
classes-number-again = Die Regeln erlauben die Antwort, und sie ergibt wieder { $kind }.
classes-edge-is-kept = Keiner führt über { $edge } hinaus, denn { $edge } ist selbst eine der Zahlen, die { $winner } ansteuert.
classes-bound-below-leap = Andernfalls ist sie wegen ihres Restes { $bounds }, sodass auch die Antwort unterhalb dieses Bereichs bleibt.
classes-in-turn = bzw.
classes-so-reach = Der Rest kann sich dabei nur so ändern: { $cases }.
classes-large-enough = Es ist also noch genug übrig.
classes-guidance =
    { $part ->
        [idea_of_many] Wir müssen nicht alle Verluststellungen kennen. Es genügt, die Reste der Zahlen zu verfolgen und solche zu finden, zu denen ein Spieler nach jedem Zug des Gegners zurückkehren kann.
       *[other] { "" }
    }
classes-within-top = Selbst von der größten möglichen Zahl mit dem jeweiligen Rest aus führt keine Antwort über { $edge } hinaus.
classes-within-edges = Selbst von den möglichen Zahlen aus, die den Grenzen { $edge } am nächsten liegen, führt keine Antwort über diese hinaus.
classes-otherwise-allowed = Andernfalls hat die Strategie eine Antwort, und die Regeln erlauben sie.
classes-answer-in-turn = Bei Rest { $class } { $verb } { $winner } { $rest }; es bleibt Rest { $lands }.
classes-keep =
    { $terms_count ->
        [one] { CAPITAL($winner) } hinterlässt immer den Rest { $classes }.
       *[other] { CAPITAL($winner) } hinterlässt immer die Reste { $classes }.
    }
classes-bound-from = Die letzte solche Zahl vor dem Ende ist { $most }; die neue Zahl ist also { $bounds }, und das Spiel läuft noch.
classes-bound-to = Kein Zug führt über { $most } hinaus; die Zahl, die { $loser } hinterlässt, ist also { $bounds }, und das Spiel läuft noch.
classes-take-digit = Dazu nimmt { $winner } so viele { $items }, wie die letzte Ziffer ihrer Anzahl angibt.
classes-digit-allowed = Die letzte Ziffer ist dann nicht 0, und nach den Regeln darf { $winner } sie abziehen.
classes-remainder-allowed = Der Rest ist dann { $sizes }, und in jedem Fall darf { $winner } ihn nach den Regeln nehmen.

## Splitting a heap by remainders

shares-guidance =
    { $part ->
        [second_hint] In welche Teile lässt sich eine Zahl zerlegen? Betrachte ihre Reste bei Division durch die größtmögliche Anzahl der Teile.
        [idea] Man darf wählen, welche Zahl man zerlegt; eine günstige genügt also. Wir suchen Zahlen, die sich nicht in lauter Zahlen ihrer eigenen Art zerlegen lassen, während das bei allen anderen gelingt.
       *[other] { "" }
    }
shares-aim =
    { $modulus ->
        [2] { CAPITAL($winner) } hinterlässt immer zwei ungerade Zahlen.
       *[other] Eine Zahl heiße gut, wenn sie bei Division durch { $modulus } den Rest 1 lässt. Von 0 abgesehen hinterlässt { $winner } immer nur gute Zahlen.
    }
shares-move =
    { $modulus ->
        [2] { CAPITAL($loser) } muss eine der ungeraden Zahlen in zwei Teile zerlegen. Zwei ungerade Teile hätten eine gerade Summe; also ist ein Teil gerade.
       *[other] { CAPITAL($loser) } muss eine gute Zahl in $k$ Teile zerlegen, wobei $k$ gleich { $counts } ist. Wären alle Teile gut, so ließe ihre Summe denselben Rest wie $k$, also nicht 1. Daher ist ein Teil $x$ nicht gut.
    }
shares-answer =
    { $modulus ->
        [2] Dieser Teil ist mindestens 2. { CAPITAL($winner) } zerlegt ihn in 1 und den ungeraden Rest und hinterlässt so wieder zwei ungerade Zahlen.
       *[other] Sei $j$ diejenige der Zahlen { $counts }, die denselben Rest lässt wie $x$; dann ist $x \ge j$. { CAPITAL($winner) } zerlegt $x$ in $j - 1$ Einsen und die gute Zahl $x - j + 1$.
    }
shares-end = So bleibt { $winner } nie ohne Zug. Da die größte Zahl mit jedem Zug kleiner wird, endet das Spiel, und { $loser } verliert.

## Splitting a heap into odd parts

odd-parts-guidance =
    { $part ->
        [second_hint] Achte auf gerade und ungerade. In welche Teile lässt sich eine gerade Zahl zerlegen, und in welche eine ungerade?
        [idea_of_many] Eine gerade Zahl lässt sich in zwei ungerade zerlegen, eine ungerade dagegen nicht. Das entscheidet das Spiel.
        [insight] Es fällt auf, dass der Spieler am Zug immer verliert, wenn beide Zahlen ungerade sind.
       *[other] { "" }
    }

## Keeping the smallest heaps equal

level-guidance =
    { $part ->
        [first_hint] Spiele einige Partien mit kleinen Haufen, von denen manche gleich groß sind. Wann hat es der zweite Spieler leicht?
        [second_hint] Ordne die Haufen der Größe nach und betrachte die kleinsten. Was kann ein Spieler immer wiederherstellen?
        [idea] Auf die Reihenfolge der Haufen kommt es nicht an, nur auf ihre Größen. Sind genügend viele Haufen gleich klein, so zerstört jeder Zug diese Gleichheit, und ein einziger Zug kann sie wiederherstellen.
       *[other] { "" }
    }
level-smallest = die { word-cardinal } kleinsten Haufen gleich groß sind
level-move =
    { $count ->
        [one] Von dort aus muss { $loser } nach den Regeln von einem der kleinsten Haufen nehmen, und kein Zug nimmt von mehreren Haufen. Danach ist also ein Haufen kleiner als alle anderen.
       *[other] Von dort aus muss { $loser } nach den Regeln von mindestens einem der kleinsten Haufen nehmen, und kein Zug nimmt von mehr als { word-cardinal } Haufen. Danach haben also höchstens { word-cardinal } Haufen die kleinste Größe.
    }
level-case =
    { $count ->
        [one] Ist es nur einer
       *[other] Sind es { word-cardinal }
    }
level-next =
    { $count ->
        [one] den nächstgrößeren Haufen
       *[other] die nächsten { word-cardinal } Haufen
    }
level-all = alle Haufen gleich groß sind
level-answer = { $case }, so verkleinert { $winner } { $next } auf diese Größe{ $rest }.
level-only-answer = { CAPITAL($winner) } verkleinert { $next } auf diese Größe{ $rest }.
level-to-the-largest = { " " }und legt das Weggenommene auf den größten Haufen
level-end = Die Regeln erlauben das, und es führt wieder in eine solche Stellung. So bleibt { $winner } nie ohne Zug. Da der kleinste Haufen in jeder Runde schrumpft, endet das Spiel, und { $loser } verliert.

## Pairs on a strip

pairing-guidance =
    { $part ->
        [second_hint] Was kannst du tun, wenn die { $items } paarweise direkt nebeneinander stehen?
        [idea] Zwei Nachbarn kann man beisammenhalten: Zieht der Gegner den einen, so zieht man den anderen nach. Dann kann der Gegner nie den letzten Zug machen.
       *[other] { "" }
    }
pairing-packed =
    { $count ->
        [one] Feld 0 bleibt für immer besetzt; wir lassen es außer Acht.
       *[other] Die Felder 0 bis { $last } bleiben für immer besetzt; wir lassen sie außer Acht.
    }
pairing-aim =
    { $has_jumps ->
        [yes] Wir fassen die Felder zu den Paaren { $pairs },~… zusammen. Jedes Paar ist nun voll oder leer, und das stellt { $winner } nach jedem Zug wieder her.
       *[no] Die { $items } stehen nun paarweise direkt nebeneinander, und das stellt { $winner } nach jedem Zug wieder her.
    }
pairing-proof =
    { $has_jumps ->
        [yes] { CAPITAL($loser) } muss aus einem vollen Paar auf ein Feld eines leeren Paares weiter rechts ziehen. { CAPITAL($winner) } zieht dann vom anderen Feld des ersten Paares auf das andere Feld des zweiten. Dieses ist frei und liegt weiter rechts; der Zug ist also erlaubt, und wieder ist jedes Paar voll oder leer.
       *[no] In jedem Paar ist der linke Platz blockiert; { $loser } muss also vom rechten aus ziehen. { CAPITAL($winner) } rückt vom linken aus nach, über die eben frei gewordenen Felder.
    }
pairing-end = So bleibt { $winner } nie ohne Zug. Da jeder Zug nach rechts führt, endet das Spiel, und { $loser } verliert.

## Taking the lowest power of two

lowest-power-strategy = Man nimmt immer die größte Zweierpotenz, die die Anzahl der noch vorhandenen { $items } teilt; auch 1 zählt als Zweierpotenz.
lowest-power-step = Ein Spieler habe eben diese Potenz $p$ genommen. Der Rest ist dann ein Vielfaches von $2p$. Ist er 0, so hat dieser Spieler gewonnen. Andernfalls nimmt der Gegner ein $t$, und nach den Regeln ist $t < 2p$; es bleibt also etwas übrig. Sei $q$ die größte Zweierpotenz, die $t$ teilt. Wegen $q < 2p$ hat der Gegner $t$ von einem Vielfachen von $2q$ genommen; daher ist $q$ auch die größte Zweierpotenz, die den neuen Rest teilt. Als Teiler von $t$ darf $q$ genommen werden. Wer der Strategie einmal gefolgt ist, kann das also immer wieder tun und macht den letzten Zug.
lowest-power-starts = Bei 0 und 1 gibt es keinen ersten Zug. Ist die Anfangszahl größer und keine Zweierpotenz, so nimmt die Strategie nicht alles; der erste Spieler darf ihr also folgen und gewinnt. Ist sie eine Zweierpotenz, so nimmt jeder erste Zug eine kleinere Zahl $t$. Mit $q$ wie oben ist die Anfangszahl ein Vielfaches von $2q$; der zweite Spieler darf also $q$ nehmen, folgt damit der Strategie und gewinnt.
lowest-power-aim = { CAPITAL($winner) } nimmt immer die größte Zweierpotenz, die die Anzahl der noch vorhandenen { $items } teilt; auch 1 zählt als Zweierpotenz.
lowest-power-won = Am Anfang, bei { $start }, ist diese Potenz { $power }, ein echter Teiler und also höchstens die Hälfte. Nach den Regeln darf { $winner } damit beginnen und gewinnt.
lowest-power-lost = Die Anfangszahl { $start } ist eine Zweierpotenz, und { $loser } muss eine kleinere Zahl $t$ nehmen. Mit $q$ wie oben ist { $start } ein Vielfaches von $2q$. Also darf { $winner } $q$ nehmen, folgt damit der Strategie und gewinnt.
lowest-power-guidance =
    { $part ->
        [second_hint] Wer gewinnt, wenn die Anfangszahl ungerade ist? Und was kann man tun, wenn sie gerade, aber kein Vielfaches von 4 ist?
        [insight] Verloren sind die Zweierpotenzen. Von jeder anderen Anfangszahl aus lohnt es sich, gerade so viel zu nehmen, dass der Rest durch eine höhere Zweierpotenz teilbar ist.
       *[other] { "" }
    }

## The number of moves is fixed

counting-room =
    { $count ->
        [one] Der { $ordinal } Haufen reicht bei seiner Größe { $size } für einen Zug zu { $amount }.
       *[other] Der { $ordinal } Haufen reicht bei seiner Größe { $size } für { $count } Züge zu je { $amount }.
    }
counting-guidance =
    { $part ->
        [first_hint] Spiele eine kleine Partie mehrmals auf verschiedene Weise. Wer gewinnt jeweils?
        [second_hint] Zähle die Züge. Was ändert jeder von ihnen auf dieselbe Weise?
        [idea] In einigen Probepartien gewinnt jedes Mal derselbe Spieler, wie auch immer die beiden ziehen. Wir suchen deshalb keine Strategie, sondern zählen die Züge.
       *[other] { "" }
    }
counting-splits = Jeder Zug erhöht die Anzahl der Haufen um { $more }, und ein Zug ist möglich, solange ein Haufen mehr als { $one_item } enthält. Die Anzahl der Haufen ist am Anfang { $count } und am Ende { $total }.
counting-splits-rows = Jeder Zug erhöht die Anzahl der Reihen um { $more }, und ein Zug ist möglich, solange eine Reihe mehr als { $one_item } enthält. Die Anzahl der Reihen ist am Anfang { $count } und am Ende { $total }.
counting-separate = Jeder Zug nimmt nur von einem Haufen, und von demselben Haufen immer gleich viel.
counting-the-number = die Anzahl der { $items }
counting-the-total = die Gesamtzahl der { $items }
counting-steps =
    { $is_down ->
        [yes] Jeder Zug verkleinert { $subject } um genau { $step }, ausgehend von { $value }. Ein Zug ist genau so lange möglich, wie { $subject } größer als { $end } ist.
       *[no] Jeder Zug vergrößert { $subject } um genau { $step }, ausgehend von { $value }. Ein Zug ist genau so lange möglich, wie { $subject } kleiner als { $end } ist.
    }
counting-odd =
    { $is_down ->
        [yes] Jeder Zug verkleinert { $subject } um einen ungeraden Betrag. Das Spiel endet erst, wenn { $subject } von { $value } auf genau { $end } gesunken ist, denn bis dahin ist immer ein Zug möglich.
       *[no] Jeder Zug vergrößert { $subject } um einen ungeraden Betrag. Das Spiel endet erst, wenn { $subject } von { $value } auf genau { $end } gestiegen ist, denn bis dahin ist immer ein Zug möglich.
    }
counting-odd-sum = Die Beträge aller Züge ergeben also zusammen { $distance }. Da jeder ungerade ist, ist die Anzahl der Züge { $parity }, wie auch immer die beiden spielen.
counting-lasts = Die Anzahl der Züge ist also { $count }, wie auch immer die beiden spielen.
counting-verdict = Das ist { $parity }; also macht { $winner } den letzten Zug und gewinnt.
counting-verdict-misere = Das ist { $parity }; also macht { $loser } den letzten Zug und verliert.
counting-hence = Daher macht { $winner } den letzten Zug und gewinnt.
counting-hence-misere = Daher macht { $loser } den letzten Zug und verliert.
counting-sizes = Die Größe jedes Haufens ist immer { $kind }.

## Every move is forced

forced-guidance =
    { $part ->
        [first_hint] Spiele die ersten Züge. Wie viele Möglichkeiten hat man jeweils?
        [second_hint] Suche Abschnitte, in denen sich dieselben Schritte wiederholen, und zähle die Züge in jedem.
        [idea] Wer die ersten Züge spielt, merkt, dass es nie eine Wahl gibt. Wir müssen das Spiel also nur bis zum Ende verfolgen und die Züge zählen.
       *[other] { "" }
    }
forced-opening = In jeder der folgenden Stellungen erlauben die Regeln nur den angegebenen Zug.
forced-line =
    { $count ->
        [one] { $line } (ein Zug).
       *[other] { $line } ({ $count } Züge).
    }
forced-run = { $line } für $k$ von 0 bis { $last }. Diese { $count } Züge enden bei { $end }.
forced-end = Dort gibt es keinen Zug mehr.

## A waiting move

waiting-guidance =
    { $part ->
        [first_hint] Man kann wissen, dass ein Spieler gewinnt, ohne zu wissen, wie. Betrachte die kleinsten ersten Züge.
        [second_hint] Gibt es einen ersten Zug, nach dem der Gegner nur erreichen kann, was auch sofort erreichbar war?
        [idea] Wir berechnen keinen Gewinnzug, sondern zeigen, dass es einen geben muss. Einer der ersten Züge ändert so wenig, dass man jede Antwort darauf auch sofort hätte spielen können.
       *[other] { "" }
    }
waiting-proof = Da { $ends }, endet das Spiel, und in jeder Stellung kann einer der beiden den Sieg erzwingen. Angenommen, { $winner } zieht zuerst auf { $waiting }. Verliert { $loser } von dort aus, so ist das ein Gewinnzug. Andernfalls hat { $loser } eine Antwort, die eine verlorene Stellung hinterlässt. Jede Stellung, die ein Zug von { $waiting } aus erreicht, erreicht aber auch ein Zug von { $start } aus. Also kann { $winner } stattdessen sofort dorthin ziehen. In jedem Fall hat { $winner } einen ersten Zug, der gewinnt.

## Stealing a strategy

stealing-guidance =
    { $part ->
        [second_hint] Du musst nicht wissen, welcher Zug gewinnt. Gibt es einen Zug, nach dem der Gegner nur Zahlen erreichen kann, über die du etwas weißt?
        [insight] Wir müssen nicht alle Verlustzahlen kennen. Es genügt zu zeigen, dass einer von wenigen Zügen gewinnen muss, ohne zu sagen, welcher.
       *[other] { "" }
    }
stealing-claim = Wer { $kind } ab { $first } vorfindet, kann den Sieg erzwingen. Solche Zahlen nennen wir gewonnen.
stealing-first-case = Bei { $from } beendet der Zug auf { $to } das Spiel.
stealing-let = Wir betrachten eine solche Zahl { $number } mit $k \ge { $least }$. Da die Zahl mit jedem Zug kleiner wird, kann von jeder Zahl aus einer der beiden den Sieg erzwingen.
stealing-induction = Nun betrachten wir eine solche Zahl { $number } mit $k \ge { $least }$ und nehmen an, dass die Behauptung für alle kleineren gilt. Da die Zahl mit jedem Zug kleiner wird, ist jede Zahl für den Spieler am Zug entweder gewonnen oder verloren.
stealing-try = Ist { $options } verloren, so zieht man dorthin.
stealing-wait = Andernfalls zieht man auf { $waiting }. Der Gegner kann dann nur { $replies } hinterlassen. In diesem Fall ist { $options } gewonnen.
stealing-smaller = Dasselbe gilt für { $smaller } als kleinere Zahl derselben Art.
stealing-start = Man gewinnt also in jedem Fall. Die Anfangszahl { $start } ist eine solche Zahl; daher gewinnt { $winner }.

## A game on the exponents of primes

exponents-guidance =
    { $part ->
        [first_hint] Spiele einige Partien mit kleinen Zahlen wie 4, 6, 12 und 36. Was ist wichtiger als die Größe der Zahl?
        [second_hint] Schreibe die Zahl als Produkt von Primzahlpotenzen. Was macht ein Zug mit den Exponenten?
        [idea] Ein Zug ändert nur, wie oft jede Primzahl in der Zahl steckt. Es kommt also nicht auf ihre Größe an, sondern auf ihre Primfaktoren. Gleiche Primfaktoren kann man sich als einen Haufen vorstellen.
       *[other] { "" }
    }
exponents-setting = Jede Zahl, die vorkommt, hat die Form { $product }; wir beschreiben sie durch ihre Exponenten { $letters }. Aus der Anfangszahl { $start } wird { $position }.
exponents-by-one = Ein Zug verkleinert einen beliebigen Exponenten um 1.
exponents-by-any = Ein Zug verkleinert einen beliebigen Exponenten um einen beliebigen Betrag.
exponents-steps = Ein Zug führt auf { $targets }.
exponents-same-game = Kein Exponent darf negativ werden. Von nun an spielen wir mit diesen Zahlen.

## Copying in an equal part

copy-guidance =
    { $part ->
        [first_hint] Spiele einige Partien mit kleinen Haufen. In welchen hat es der zweite Spieler besonders leicht?
        [second_hint] Was kannst du tun, wenn zwei Haufen gleich groß sind?
        [idea] Was bei einem von zwei gleichen Haufen möglich ist, geht auch beim anderen. Wer gleiche Haufen hinterlässt, kann also den Gegner nachahmen.
       *[other] { "" }
    }
copy-pair = { $size } mit { $size }
copy-idle = Ein Haufen der Größe { $sizes } erlaubt keinen Zug.
copy-two = Was { $loser } an dem einen der beiden gleichen Haufen macht, macht { $winner } am anderen.
copy-two-proof = Ein Zug ändert nur einen Haufen, und ob er erlaubt ist, hängt nur von diesem ab. Sind beide gleich, so ist ein Zug an dem einen also auch am anderen erlaubt und macht sie wieder gleich.
copy-pairs = { CAPITAL($winner) } bildet Paare: { $pairs }. Was { $loser } auf der einen Seite eines Paares macht, macht { $winner } auf der anderen.
copy-pairs-proof = Ein Zug ändert nur eine Seite eines Paares, und ob er erlaubt ist, hängt nur von dieser Seite ab. Derselbe Zug ist also auch auf der anderen erlaubt und macht beide wieder gleich.
copy-sides = Die beiden gleichen Teile denken wir uns als linke und rechte Seite. Was { $loser } auf der einen Seite macht, macht { $winner } auf der anderen.
copy-sides-proof = Ein Zug bleibt auf einer Seite, und nach jeder Antwort sind beide Seiten wieder gleich. Jeder Zug, den { $loser } auf der einen machen kann, ist also auch auf der anderen möglich.
copy-end = So bleibt { $winner } nie ohne Zug. Da die Haufen immer kleiner werden, endet das Spiel, und { $loser } verliert.
copy-end-of-rows = So bleibt { $winner } nie ohne Zug. Da die Reihen immer kürzer werden, endet das Spiel, und { $loser } verliert.
copy-idle-row = Eine Reihe der Länge { $sizes } erlaubt keinen Zug.
copy-misere = { CAPITAL($winner) } macht jeden Zug am anderen Haufen nach, mit zwei Ausnahmen. Lässt { $loser } in einem Haufen nur { $one_item } übrig, so nimmt { $winner } den anderen ganz. Nimmt { $loser } einen Haufen ganz, so lässt { $winner } im anderen { $one_item } übrig.
copy-misere-proof = Das Nachmachen hinterlässt zwei gleiche Haufen der Größe 2 oder mehr, und sie werden kleiner; irgendwann tritt also eine der Ausnahmen ein. Danach bleibt ein einziger Haufen der Größe 1, und { $loser } muss den letzten Zug machen.
copy-end-of-splits = So bleibt { $winner } nie ohne Zug. Da jeder Zug einen Haufen durch kleinere ersetzt, endet das Spiel, und { $loser } verliert.

## Copying once some moves are out of reach

late-copy-guidance =
    { $part ->
        [first_hint] Beginne mit kleinen Zahlen, bei denen nur ein Teil der Züge möglich ist. Wann hat der zweite Spieler leichtes Spiel?
        [second_hint] Bei zwei gleichen Zahlen kann man den Gegner nachahmen, solange jeder Zug nur eine von ihnen ändert. Wie klein müssen sie dafür sein?
        [idea] Änderte jeder Zug nur eine Zahl, so könnte den Gegner nachahmen, wer zwei gleiche Zahlen hinterlässt. Die übrigen Züge sind unmöglich, sobald die Summe kleiner als { $found } ist. Wir suchen also zwei gleiche Zahlen, die klein genug sind.
       *[other] { "" }
    }

## Copying in misère play

misere-copy-guidance =
    { $part ->
        [first_hint] Beginne mit Haufen der Größe 0 und 1. Wer gewinnt dort?
        [second_hint] Bei zwei gleichen Haufen kann man den Gegner nachahmen. Wann muss man damit aufhören?
        [idea] Wer zwei gleiche Haufen hinterlässt, kann den Gegner nachahmen und würde so den letzten Zug machen. Das verliert hier; kurz vor dem Ende muss man also vom Nachahmen abweichen.
       *[other] { "" }
    }

## Splitting into two equal parts

halve-guidance =
    { $part ->
        [first_hint] Nach einer Teilung sind die Teile getrennte Spiele. Wer gewinnt, wenn es nur zwei Teile gibt und diese gleich sind?
        [second_hint] Versuche, gleiche Teile zu hinterlassen, und ahme dann den Gegner nach.
        [idea] Nach einer Teilung sind die Teile getrennte Spiele. Wer sie in Paaren gleicher Teile hinterlässt, kann also den Gegner nachahmen.
       *[other] { "" }
    }

## Nim

binary-guidance =
    { $part ->
        [first_hint] Beginne mit nur zwei Zahlen. Wer gewinnt, wenn sie gleich sind, und wer, wenn nicht?
        [second_hint] Schreibe die Zahlen im Zweiersystem untereinander und betrachte jede Spalte.
        [idea] Bei zwei gleichen Zahlen kann der zweite Spieler jeden Zug nachmachen. Bei mehr Zahlen zerlegt man jede in verschiedene Zweierpotenzen, schreibt sie also im Zweiersystem, und sucht dasselbe Gleichgewicht: Jede Potenz soll in gerader Anzahl vorkommen.
       *[other] { "" }
    }

## Grundy values, which pages call ranks

ranks-guidance =
    { $part ->
        [first_hint] Ein Zug ändert nur eine der Zahlen. Beginne deshalb mit einer einzigen Zahl: Bei welchen Werten gewinnt, wer am Zug ist?
        [second_hint] Nimm nun zwei kleine Zahlen. Welche Paare sind für den Spieler am Zug verloren? Ordne die Werte in Gruppen, die sich gleich verhalten.
        [idea] Ein Zug ändert nur eine der Zahlen; man kann also jede für sich untersuchen. Die Spieler können aber zwischen den Zahlen wechseln; wir müssen also wissen, wie diese zusammenwirken. Deshalb teilen wir die Werte in Gruppen ein, die sich gleich verhalten, und halten dann die Zahlen im Gleichgewicht.
       *[other] { "" }
    }
ranks-definition = Wir betrachten eine der Zahlen allein und geben ihren Werten, vom kleinsten an, einen Rang: die kleinste der Zahlen 0, 1, 2,~…, die nicht der Rang eines in einem Zug erreichbaren Wertes ist. Ein Wert ohne Zug hat also Rang~0.
ranks-of-part = Die folgende Tabelle gilt für die { $ordinal } Zahl.
ranks-number = Wert
ranks-example = Von { $number } aus kann man zum Beispiel auf { $reached } ziehen, mit den Rängen { $ranks }; also hat { $number } den Rang~{ $rank }.
ranks-repeat =
    { $reach ->
        [one] Jeder weitere Rang ergibt sich auf dieselbe Weise aus dem vorigen; sie wiederholen sich also mit der Periode~{ $period }.
       *[other] Ein Zug geht um höchstens { $reach } zurück; jeder weitere Rang ergibt sich also auf dieselbe Weise aus den { $reach } vorigen. Die Ränge von { $later } sind dieselben wie die von { $earlier }. Daher wiederholen sich die Ränge ab { $from } mit der Periode~{ $period }.
    }
ranks-facts = Nach der Definition der Ränge ändert jeder Zug genau einen von ihnen, und jeder Rang lässt sich in einem Zug auf jeden kleineren senken.
ranks-proof =
    { $is_pair ->
        [yes] Sind die beiden Ränge gleich, so macht jeder Zug sie also verschieden. Sind sie verschieden, so kann man den größeren auf den kleineren senken.
       *[no] In einer ausgeglichenen Stellung stört also jeder Zug mindestens eine Spalte. In jeder anderen Stellung suche man die erste Spalte von links mit ungerade vielen Einsen und einen Rang, der dort eine Eins hat. Ändert man seine Ziffern in allen Spalten mit ungerade vielen Einsen, so entsteht ein kleinerer Rang. Ein Zug erreicht ihn, und die Stellung ist dann ausgeglichen.
    }
ranks-has = { $number } hat den Rang~{ $rank }
ranks-has-as = { $number } hat den Rang~{ $rank } (wie { $alike })
ranks-at-start = Am Anfang gilt: { $facts }.
ranks-of-a-split = Der Rang mehrerer Teile ist die Nim-Summe $\oplus$ ihrer Ränge: deren Summe im Zweiersystem, ohne Übertrag.
ranks-cancel = Wir bilden Paare: { $pairs }. Gleiche Teile halten sich die Waage.
ranks-aim =
    { $is_pair ->
        [yes] { CAPITAL($winner) } hält die beiden Ränge gleich.
       *[no] Wir schreiben die Ränge im Zweiersystem untereinander und nennen eine Stellung ausgeglichen, wenn in jeder Spalte eine gerade Anzahl von Einsen steht. { CAPITAL($winner) } hinterlässt immer eine ausgeglichene Stellung.
    }
ranks-zero = Jeder Rang außer 0 kommt paarweise vor; das ist also ausgeglichen.
ranks-balanced = Im Zweiersystem sind diese Ränge { $binary }, also ausgeglichen.
ranks-facts-of-splits = Nach der Definition der Ränge ändert jeder Zug den Rang des Teils, in dem er gemacht wird, und jeder Rang lässt sich in einem Zug auf jeden kleineren senken.
ranks-nim-strategy = Im Zweiersystem lauten { $sizes } so: { $binary }. Schreibt man sie untereinander, so steht in jeder Spalte eine gerade Anzahl von Einsen. Dieses Gleichgewicht stellt { $winner } nach jedem Zug wieder her.
ranks-nim-proof = Ein Zug verkleinert genau eine Zahl, und zwar beliebig weit. Jeder Zug, den { $loser } macht, stört also mindestens eine Spalte. Dann sucht { $winner } die erste Spalte von links mit ungerade vielen Einsen und eine Zahl, die dort eine Eins hat, und ändert deren Ziffern in allen Spalten mit ungerade vielen Einsen. Die Zahl wird dabei kleiner; das ist also ein Zug, und er stellt das Gleichgewicht wieder her.
ranks-definition-of-rows = Wir betrachten eine Reihe allein und geben jeder Länge, von der kürzesten an, einen Rang: die kleinste der Zahlen 0, 1, 2,~…, die nicht der Rang einer in einem Zug erreichbaren Stellung ist. Eine Länge ohne Zug hat also Rang~0.
ranks-after-opening = Dann gilt: { $facts }.
ranks-have = { $number } haben den Rang~{ $rank }
ranks-definition-of-splits = Wir betrachten einen Haufen allein und geben jeder Größe, von der kleinsten an, einen Rang: die kleinste der Zahlen 0, 1, 2,~…, die nicht der Rang einer in einem Zug erreichbaren Stellung ist. Eine Größe ohne Zug hat also Rang~0.

## The same for rows

row-ranks-number = Länge
row-ranks-guidance =
    { $part ->
        [first_hint] Ein Zug ändert nur eine Reihe und kann sie zerlegen. Beginne deshalb mit kurzen Reihen: Bei welchen Längen gewinnt, wer am Zug ist?
        [second_hint] Nimm nun zwei kurze Reihen. Welche Paare sind für den Spieler am Zug verloren? Ordne die Längen in Gruppen, die sich gleich verhalten.
        [idea] Ein Zug ändert nur eine Reihe; man kann also jede für sich untersuchen. Die Spieler können aber zwischen den Reihen wechseln; wir müssen also wissen, wie diese zusammenwirken. Deshalb teilen wir die Längen in Gruppen ein, die sich gleich verhalten, und halten dann die Reihen im Gleichgewicht.
       *[other] { "" }
    }

## The same where each is a remainder

rests-guidance =
    { $part ->
        [first_hint] Beginne mit nur einer der Zahlen. Welcher Rest verrät dann, wer gewinnt?
        [second_hint] Ein Zug ändert einen dieser Reste und kann ihn beliebig verkleinern. Welches bekannte Spiel wird also mit den Resten gespielt?
        [idea] Bei einer der Zahlen allein lässt sich jeder Zug zum selben Betrag ergänzen; es kommt also nur auf einen Rest an. Diesen kann ein Zug beliebig verkleinern. Wir spielen deshalb Nim mit den Resten und halten sie im Gleichgewicht.
       *[other] { "" }
    }
rests-by-one = Wir verfolgen die Reste der Zahlen bei Division durch { $moduli }.
rests-by-several = Wir verfolgen die Reste der Zahlen bei Division durch { $moduli }, in dieser Reihenfolge.
rests-aim =
    { $is_pair ->
        [yes] { CAPITAL($winner) } hält sie gleich.
       *[no] Wir schreiben sie im Zweiersystem untereinander und nennen eine Stellung ausgeglichen, wenn in jeder Spalte eine gerade Anzahl von Einsen steht. { CAPITAL($winner) } hinterlässt immer eine ausgeglichene Stellung.
    }
rests-first =
    { $is_pair ->
        [yes] Die Reste von { $sizes } sind { $rests }.
       *[no] Die Reste von { $sizes } sind { $rests }, im Zweiersystem { $binary }; das ist ausgeglichen.
    }
rests-facts = Ein Zug verkleinert eine Zahl um weniger als ihren Divisor und ändert daher genau einen Rest. Jeder Rest lässt sich in einem Zug auf jeden kleineren senken.
rests-proof =
    { $is_pair ->
        [yes] Sind die beiden gleich, so macht jeder Zug sie also verschieden. Sind sie verschieden, so kann man den größeren auf den kleineren senken.
       *[no] In einer ausgeglichenen Stellung stört also jeder Zug mindestens eine Spalte. In jeder anderen Stellung suche man die erste Spalte von links mit ungerade vielen Einsen und einen Rest, der dort eine Eins hat. Ändert man seine Ziffern in allen Spalten mit ungerade vielen Einsen, so entsteht ein kleinerer Rest. Ein Zug erreicht ihn, und die Stellung ist dann ausgeglichen.
    }

## A table of replies, or of lost and won numbers

finite-over-at-once = Danach kann { $loser } nicht mehr ziehen und hat verloren.
finite-then = Danach steht die Antwort auf jeden Zug in der folgenden Tabelle.
finite-always = { CAPITAL($winner) } beantwortet jeden Zug so, wie es die folgende Tabelle zeigt.
finite-from = { CAPITAL($loser) } steht bei
finite-moves = { CAPITAL($loser) } zieht auf
finite-answer = { CAPITAL($winner) } zieht auf
finite-has-won = (das Spiel ist aus)
finite-ends = Zu jeder Stellung der ersten Spalte nennt die Tabelle alle Züge, die { $loser } dort hat, und jeweils eine erlaubte Antwort. Entweder gibt es nach dieser Antwort keinen Zug mehr, oder sie führt in eine Stellung, die in der ersten Spalte weiter unten steht. Also bleibt { $winner } nie ohne Zug, das Spiel endet, und { $loser } verliert.
finite-ends-misere = Zu jeder Stellung der ersten Spalte nennt die Tabelle alle Züge, die { $loser } dort hat. Entweder beendet ein solcher Zug das Spiel, oder { $winner } hat eine Antwort, die in eine Stellung weiter unten in der ersten Spalte führt. Schließlich macht also { $loser } den letzten Zug und verliert.
finite-lost = Verlustzahlen
finite-won = Gewonnen durch einen Zug in die linke Spalte
finite-sieve = Wir füllen die Tabelle von oben und gehen dabei vom Ende des Spiels aus rückwärts. Neben jede Verlustzahl schreiben wir die noch fehlenden Zahlen, von denen aus ein Zug sie erreicht; diese sind gewonnen. Die nächste Zahl, die dann noch fehlt, hat keinen Zug auf eine Verlustzahl. Sie ist also selbst verloren und kommt in die linke Spalte.
finite-how = Von einer Zahl der rechten Spalte aus gewinnt man mit einem Zug auf eine Verlustzahl derselben Zeile.
finite-reach = Jeder Zug endet bei
finite-ranges = Die mittlere Spalte ergibt sich aus dem kürzesten und dem weitesten Zug. Keine ihrer Zahlen steht in der linken Spalte; kein Zug führt also von einer Verlustzahl zu einer anderen. Jede andere Zahl, bei der das Spiel noch läuft, steht in der rechten Spalte, und die Regeln erlauben von ihr aus einen Zug auf eine Verlustzahl ihrer Zeile. Jeder Zug bringt das Spiel seinem Ende näher. Wer einmal eine Verlustzahl hinterlassen hat, kann das also nach jeder Antwort wieder tun und gewinnt.
finite-sorted = Auf die Reihenfolge der Zahlen kommt es nicht an; wir nennen sie deshalb der Größe nach.
finite-won-from-the-start = Schon am Anfang ist kein Zug möglich; also hat { $winner } gewonnen.
finite-lost-from-the-start = Schon am Anfang ist kein Zug möglich; also hat { $loser } verloren.
finite-start = Zuerst steht { $loser } bei der Verlustzahl { $position }; also gewinnt { $winner }.
finite-follow = Wir verfolgen jeden Zug, den { $loser } machen kann.
finite-can-only = Von { $from } aus kann { $loser } nur auf { $moves } ziehen.
finite-reply =
    { $end ->
        [over]
            { $rows ->
                [one] Damit ist das Spiel aus, und { $loser } hat den letzten Zug gemacht.
               *[other] Der Zug auf { $moves } ist der letzte des Spiels.
            }
        [wins]
            { $rows ->
                [one] { CAPITAL($winner) } zieht dann auf { $answer } und beendet damit das Spiel.
               *[other] Von { $moves } aus zieht { $winner } auf { $answer } und beendet damit das Spiel.
            }
       *[goes_on]
            { $rows ->
                [one] { CAPITAL($winner) } zieht dann auf { $answer }.
               *[other] Von { $moves } aus zieht { $winner } auf { $answer }.
            }
    }
finite-verdict = Also gewinnt { $winner }, wie auch immer { $loser } spielt.
finite-pair = von { $moves } auf { $answer }
finite-each-wins = { CAPITAL($winner) } zieht { $pairs }; jeder dieser Züge beendet das Spiel.
finite-any-from-to = eine Zahl von { $low } bis { $high }
finite-notation = Ein Feld schreiben wir als (Spalte, Zeile).
finite-times = { $numbers } (mal~{ $factor })
finite-how-by-factors = Von einer Zahl der rechten Spalte aus gewinnt man mit dem Faktor in Klammern; er führt auf eine Verlustzahl derselben Zeile.

## The game is over at once

at-once-guidance =
    { $part ->
        [first_hint] In welchen Stellungen ist kein Zug mehr möglich?
        [second_hint] Sieh dir den Anfang genau an. Wie schnell kann das Spiel zu Ende sein?
        [idea] Eine lange Strategie ist nicht nötig: Es genügt zu wissen, in welchen Stellungen das Spiel zu Ende ist.
       *[other] { "" }
    }

## The game is over after one round

one-round-guidance =
    { $part ->
        [first_hint] Von welchen Stellungen aus kann man mit einem einzigen Zug gewinnen?
        [second_hint] Suche eine Stellung, in der man nicht sofort gewinnen kann, der Gegner aber nach jedem Zug.
        [idea] Bei { $found } beendet kein Zug das Spiel, doch nach jedem Zug kann der andere Spieler es beenden. Wer dort ziehen muss, verliert also.
       *[other] { "" }
    }

## Positions from which no move ends the game

near-miss-guidance =
    { $part ->
        [first_hint] Beginne am Ende. In welchen Stellungen ist das Spiel aus, und von welchen aus kommt man mit einem Zug dorthin?
        [second_hint] Suche eine Stellung, in der man nicht sofort gewinnen kann, nach jedem Zug aber der Gegner. Von wo aus erreicht man sie?
        [idea] Wir suchen eine Stellung, in der man den Sieg knapp verfehlt. { $found }
       *[other] { "" }
    }
near-miss-last = Bei { $last } beendet kein Zug das Spiel, doch nach jedem kann der andere es beenden; wer dort ziehen muss, verliert also.
near-miss-further = Eine solche Stellung zu erreichen ist so gut wie der Sieg. Geht man so weiter rückwärts, findet man weitere verlorene Stellungen, etwa { $others }.

## A table of replies

replies-guidance =
    { $part ->
        [first_hint] Beginne am Ende. In welchen Stellungen ist das Spiel aus, und von welchen aus kommt man mit einem Zug dorthin?
        [second_hint] Finde einige Stellungen, in denen der Spieler am Zug verliert. Jede Stellung, von der aus ein Zug sie erreicht, ist gewonnen.
        [idea] Wir arbeiten vom Ende des Spiels her und sammeln Stellungen, in denen der Spieler am Zug verliert, etwa { $found }. Alle brauchen wir nicht, sondern nur so viele, dass nach jedem Zug des Gegners wieder eine davon erreichbar ist.
       *[other] { "" }
    }

## Stretches of won and lost numbers

stretches-guidance =
    { $part ->
        [first_hint] Beginne am Ende. Von welchen Zahlen aus kann man das Spiel mit einem Zug beenden?
        [second_hint] Arbeite vom Ziel aus abwärts. Bei welchen Zahlen schenkt jeder Zug dem Gegner den Sieg? Betrachte sie als neues Ziel und fahre ebenso fort.
        [idea] Wir arbeiten vom Ziel aus rückwärts. { $found } Diese verlorenen Zahlen dienen als neues Ziel für die Zahlen darunter, und so geht es weiter, bis wir beim Anfang ankommen.
       *[other] { "" }
    }
stretches-first = Bei { $won } beendet ein Zug das Spiel. Bei { $lost } führt jeder Zug auf eine solche Zahl; wer dort am Zug ist, verliert also.
stretches-method = Zuerst suchen wir die größten Zahlen, von denen aus jeder Zug dem Gegner den Sieg überlässt.

## A table of zones

zones-guidance =
    { $part ->
        [second_hint] Nahe am Ende des Spiels ist das Muster einfach. Bei welcher Zahl ändert es sich, und warum?
        [idea] Wir arbeiten vom Ende des Spiels her. Die gewonnenen und die verlorenen Zahlen folgen eine Weile einem einfachen Muster. Es kann sich ändern, wo ein weiterer Zug möglich wird oder wo ein Zug erstmals verlorene Zahlen erreicht. Wir gehen die Zahlen deshalb in wenigen Abschnitten durch, jeden mit einer Begründung.
       *[other] { "" }
    }
zones-table = Die folgende Tabelle sagt, ob gewinnt oder verliert, wer eine Zahl { $name } vorfindet. Bei den verlorenen Zahlen nennt sie alle Züge, bei den gewonnenen einen Zug, der gewinnt.
zones-numbers = { $name }
zones-outcome = Ausgang
zones-moves = Zug, und wohin er führt
zones-lost = verloren
zones-won = gewonnen
zones-over = (das Spiel ist aus)
zones-rows = Jeder Zug von einer verlorenen Zahl führt auf Zahlen, die in der Tabelle gewonnen sind, und der angegebene Zug von einer gewonnenen führt auf verlorene.
zones-rises = Jeder Zug vergrößert die Zahl; das Spiel endet also.
zones-falls = Jeder Zug verkleinert die Zahl; das Spiel endet also.
zones-verdict = Bei { $position } steht { $loser } vor einer verlorenen Zahl, und { $winner } kann nach jedem Zug wieder eine hinterlassen. Also gewinnt { $winner }.

## A table of outcomes

outcomes-guidance =
    { $part ->
        [idea] Wir arbeiten vom Ende des Spiels her und tragen die Stellungen in ein Gitter ein. { $found } Es sind so wenige Stellungen, dass wir alle durchgehen können.
       *[other] { "" }
    }
outcomes-all = Die folgende Tabelle enthält jede Stellung, die vorkommen kann, mit G, wenn dort der Spieler am Zug gewinnt, und mit V, wenn er verliert.
outcomes-first = In der folgenden Tabelle bedeutet G, dass der Spieler am Zug gewinnt, und V, dass er verliert.
outcomes-grid = Der Wert von { $a } steht oben, der von { $b } links.
outcomes-rule = Wir füllen sie vom Ende des Spiels her: Eine Stellung erhält ein G, wenn ein Zug dem Gegner ein V hinterlässt, und sonst ein V.
outcomes-rule-misere = Wir füllen sie vom Ende des Spiels her: Eine Stellung erhält ein G, wenn kein Zug mehr möglich ist oder ein Zug dem Gegner ein V hinterlässt, und sonst ein V.
outcomes-number = { CAPITAL($items) }
outcomes-to-move = { CAPITAL($player) } am Zug
outcomes-repeat =
    { $reach ->
        [one] Ab { $ready } ergibt sich jede Spalte auf dieselbe Weise aus der vorigen; die Tabelle wiederholt sich also mit der Periode~{ $period }.
       *[other] Ein Zug führt um höchstens { $reach } zurück; ab { $ready } ergibt sich also jede Spalte auf dieselbe Weise aus den { $reach } vorigen. Die Spalten { $later } stimmen mit den Spalten { $earlier } überein. Daher wiederholt sich die Tabelle ab { $from } mit der Periode~{ $period }.
    }
outcomes-like = Wegen { $sum } stimmt die Spalte für { $number } mit der für { $alike } überein.
outcomes-verdict = Bei { $position } steht { $loser } also vor einem V. Jeder Zug führt von einem V zu einem G, und von dort kann { $winner } wieder ein V hinterlassen, bis das Spiel gewonnen ist.
outcomes-holds-even = Hat gerade Anzahl
outcomes-holds-odd = Hat ungerade Anzahl
outcomes-rule-of-holdings = Die Tabelle hat zwei Zeilen, je nachdem, ob dieser Spieler bisher eine gerade oder eine ungerade Anzahl genommen hat. Die Gesamtzahl ist ungerade. Liegt im Haufen noch eine ungerade Anzahl, so haben die Spieler also beide eine gerade oder beide eine ungerade Anzahl; sonst hat einer eine gerade und einer eine ungerade. Bei 0 hat gewonnen, wer { $holding } besitzt. Jeder weitere Eintrag ist ein G, wenn ein Zug dem Gegner ein V hinterlässt, und sonst ein V.
outcomes-first-losses = Wer am Zug ist, verliert zum Beispiel bei { $numbers }.

## The same on one number

line-guidance =
    { $part ->
        [idea] Wir arbeiten vom Ende des Spiels her, eine Zahl nach der anderen. { $found } Es sind so wenige Zahlen, dass wir alle durchgehen können.
       *[other] { "" }
    }
line-losses = Dabei zeigt sich: Wer am Zug ist, verliert bei { $numbers }.
line-sides = Da die Spieler verschiedene Züge haben, braucht jede Zahl eine Antwort für jeden der beiden.
line-losses-of = Am Zug verliert { $player } bei { $numbers }.

## The same with a period

period-guidance =
    { $part ->
        [second_hint] Setze deine Liste der gewonnenen und verlorenen Zahlen fort, bis sie sich wiederholt. Warum muss sie sich dann immer wiederholen?
        [idea] Wir arbeiten uns von den kleinen Zahlen nach oben. { $found } Ein Zug reicht nur ein kurzes Stück zurück; jedes Ergebnis hängt also nur von wenigen vorigen ab. Tritt ein solcher Abschnitt ein zweites Mal auf, so wiederholt sich auch alles Weitere.
       *[other] { "" }
    }
period-pattern = Von dort an verliert also genau, wer { $kind } vorfindet.
period-opening = { CAPITAL($winner) } zieht zuerst auf { $position }, also auf eine solche Zahl.
period-verdict = Was { $loser } auch zieht, { $winner } kann wieder ein V hinterlassen und gewinnt so.

## The same where holdings count

holdings-guidance =
    { $part ->
        [first_hint] Beginne am Ende. Wer gewinnt, wenn der Haufen fast leer ist, und wovon hängt das ab?
        [second_hint] Unterscheide bei jeder Größe des Haufens zwei Fälle: Der Spieler am Zug besitzt eine gerade oder eine ungerade Anzahl.
        [idea] Die Größe des Haufens verrät noch nicht, wer gewinnt: Es kommt auch darauf an, ob der Spieler am Zug eine gerade oder eine ungerade Anzahl besitzt. Wir notieren deshalb zu jeder Größe, von der kleinsten an, zwei Ergebnisse.
       *[other] { "" }
    }
holdings-repeat =
    { $reach ->
        [one] Jede Spalte ergibt sich aus der vorigen, auf eine Weise bei geraden und auf eine bei ungeraden Zahlen. Die Tabelle wiederholt sich also mit der Periode~{ $period }.
       *[other] Man nimmt höchstens { $reach }; jede Spalte ergibt sich also aus den { $reach } vorigen, auf eine Weise bei geraden und auf eine bei ungeraden Zahlen. Die Spalten { $later } stimmen mit den Spalten { $earlier } überein, und ihr Abstand ist gerade. Daher wiederholt sich die Tabelle ab { $from } mit der Periode~{ $period }.
    }
holdings-verdict = Bei { $position } besitzt { $loser } { $holding } und steht also vor einem V. Jeder Zug führt von einem V zu einem G, und von dort kann { $winner } wieder ein V hinterlassen, bis das Spiel gewonnen ist.
holdings-parity =
    { $parity ->
        [even] eine gerade Anzahl
       *[odd] eine ungerade Anzahl
    }

## A table of good takes

good-guidance =
    { $part ->
        [second_hint] Notiere zu jeder kleinen Zahl alle Züge, die dort gewinnen würden, und achte zunächst nicht darauf, ob der vorige Zug sie erlaubt. Wann beginnt sich deine Tabelle zu wiederholen?
        [idea] Die Zahl allein verrät nicht, wer gewinnt, denn der vorige Zug kann gerade den Zug verbieten, der gewinnen würde. Wir teilen die Zahlen deshalb nicht in gewonnene und verlorene ein, sondern notieren zu jeder, welche Züge dort gewinnen würden, und suchen nach einer Wiederholung.
       *[other] { "" }
    }
good-definition = Wir benennen jeden Zug nach dem Betrag, um den er die Zahl verkleinert, und nennen ihn gut, wenn der Gegner danach bei bestem Spiel verliert. Der vorige Zug entscheidet nur darüber, ob ein Zug erlaubt ist, nicht darüber, ob er gut ist.
good-rule = Der Zug $t$ ist also bei $n$ genau dann gut, wenn keiner der guten Züge bei $n - t$ auf ihn folgen darf. Nach dieser Regel füllen wir die Tabelle von 0 an aus.
good-rule-misere = Der Zug $t$ ist also bei $n$ genau dann gut, wenn der Gegner bei $n - t$ noch ziehen kann, aber keinen der dort guten Züge machen darf. Nach dieser Regel füllen wir die Tabelle von 0 an aus.
good-example =
    { $count ->
        [one] Zum Beispiel ist der Zug { $take } bei { $number } gut: Er führt auf { $left }, wo nur der Zug { $answers } gut ist, und der ist dann verboten.
       *[other] Zum Beispiel ist der Zug { $take } bei { $number } gut: Er führt auf { $left }, wo nur die Züge { $answers } gut sind, und die sind dann verboten.
    }
good-number = $n$
good-moves = Gute Züge
good-repeat =
    { $reach ->
        [one] Ab { $ready } ergibt sich jede Spalte auf dieselbe Weise aus der vorigen; die Tabelle wiederholt sich also mit der Periode~{ $period }.
       *[other] Man nimmt höchstens { $reach }; ab { $ready } ergibt sich also jede Spalte auf dieselbe Weise aus den { $reach } vorigen. Die Spalten { $later } stimmen mit den Spalten { $earlier } überein. Daher wiederholt sich die Tabelle ab { $from } mit der Periode~{ $period }.
    }
good-won = Bei { $start } ist der Zug { $take } gut; also beginnt { $winner } mit ihm. Danach hat { $loser } keinen erlaubten guten Zug, und nach jeder Antwort findet { $winner } in der Tabelle wieder einen erlaubten guten Zug, bis das Spiel gewonnen ist.
good-lost = Bei { $start } ist kein Zug gut. Nach jedem Zug, den { $loser } macht, findet { $winner } also in der Tabelle einen erlaubten guten Zug, bis das Spiel gewonnen ist.
good-barred = Kein bei { $start } guter Zug ist als erster erlaubt. Nach jedem Zug, den { $loser } macht, findet { $winner } also in der Tabelle einen erlaubten guten Zug, bis das Spiel gewonnen ist.

## A table of the least good takes

least-guidance =
    { $part ->
        [second_hint] Suche zu jeder kleinen Zahl den kleinsten Zug, der dort gewinnen würde, und achte zunächst nicht darauf, ob der vorige Zug ihn erlaubt.
        [idea] Die Zahl allein verrät nicht, wer gewinnt, denn der vorige Zug kann gerade den Zug verbieten, der gewinnen würde. Wir teilen die Zahlen deshalb nicht in gewonnene und verlorene ein, sondern notieren zu jeder den kleinsten Zug, der dort gewinnen würde.
       *[other] { "" }
    }
least-rule = Wo ein Zug erlaubt ist, ist es auch jeder kleinere; es kommt daher nur auf den kleinsten guten Zug an. Der Zug $t$ ist bei $n$ genau dann gut, wenn bei $n - t$ kein guter Zug steht oder der dort genannte nicht auf ihn folgen darf. Nach dieser Regel füllen wir die Tabelle von 0 an aus.
least-example = Zum Beispiel ist der Zug { $take } bei { $number } gut: Er führt auf { $left }, wo der kleinste gute Zug { $answers } ist, und der ist dann verboten.
least-moves = Kleinster guter Zug
least-barred = Der kleinste gute Zug bei { $start } ist { $take }, und mit einem so großen Zug darf die Partie nicht beginnen. Nach jedem Zug, den { $loser } macht, darf { $winner } also den Zug aus der Tabelle machen, bis das Spiel gewonnen ist.
