### Arguments that know how a game ends, or that cover all values of a letter.

## Verdicts. Each follows another part of its sentence

verdict-winner = gewinnt { $player }
verdict-draw = kann keiner den Sieg erzwingen
verdict-score = ist die Punktzahl { $score }
verdict-so = Also { $verdict }.

## A condition that one player keeps

keeping-strategy-for = Strategie für { $keeper }.
keeping-safe = Eine Stellung { $position } heiße sicher, wenn { $condition }.
keeping-strategy = { CAPITAL($keeper) } hinterlässt immer eine sichere Stellung.
keeping-suppose = { CAPITAL($other) } sei in einer sicheren Stellung am Zug.
keeping-goal =
    { $aim ->
        [win] { $keeper } hat gewonnen
        [no_loss] { $keeper } hat nicht verloren
        [at_least] die Punktzahl ist mindestens { $score }
       *[at_most] die Punktzahl ist höchstens { $score }
    }
keeping-where = , wobei { $condition }
keeping-answer =
    { $is_taking ->
        [yes] Nimmt { $other } { $made }{ $condition }, so nimmt { $keeper } { $reply }; das ergibt { $result }.
       *[no] Zieht { $other } auf { $made }{ $condition }, so zieht { $keeper } auf { $reply }.
    }
keeping-ends-well =
    { $is_taking ->
        [yes] Nimmt { $other } { $made }{ $condition }, so ist das Spiel zu Ende, und { $goal }.
       *[no] Zieht { $other } auf { $made }{ $condition }, so ist das Spiel zu Ende, und { $goal }.
    }
keeping-no-such-move =
    { $is_taking ->
        [yes] { CAPITAL($other) } darf dort nicht { $made } nehmen{ $condition }.
       *[no] { CAPITAL($other) } darf dort nicht auf { $made } ziehen{ $condition }.
    }
keeping-needs = Das ist erlaubt: Weil die Stellung sicher war, steht dort fest, dass { $needs }.
keeping-needs-because = Das ist erlaubt: Der Zug des Gegners zeigt, dass { $because }, und in einer sicheren Stellung folgt daraus, dass { $needs }.
keeping-no-other-move = Diese Fälle erfassen jeden Zug, den { $other } in einer sicheren Stellung machen darf.
keeping-restored = Nach der Antwort ist die Stellung wieder sicher.
keeping-restored-or-over = Nach der Antwort ist die Stellung wieder sicher, es sei denn, das Spiel ist vorher zu Ende und { $goal }.
keeping-never-stuck = { CAPITAL($keeper) } bleibt also nie ohne Zug.
keeping-may-end = Endet das Spiel in einer sicheren Stellung, in der { $other } am Zug ist, so gilt nach den Regeln: { CAPITAL($goal) }.
keeping-never-ends = In einer sicheren Stellung ist das Spiel nie zu Ende.
keeping-falls =
    { $is_natural ->
        [yes] Zug und Antwort zusammen verkleinern { $term }, also endet das Spiel.
       *[no] Zug und Antwort zusammen verkleinern { $term }, und sobald das negativ ist, gibt es keinen Zug mehr; also endet das Spiel.
    }
keeping-endless =
    { $aim ->
        [win] Geht das Spiel endlos weiter, so gewinnt ebenfalls { $keeper }.
       *[other] Auch wenn das Spiel endlos weitergeht, verliert { $keeper } nicht.
    }
keeping-if = Wir nehmen an, dass { $condition }.
keeping-other-starts = Nun zu den übrigen Anfangsstellungen.
keeping-start-is-safe =
    { $may_end ->
        [yes] Die Anfangsstellung { $start } ist sicher, oder das Spiel ist dort schon zu Ende und { $goal }.
       *[no] Die Anfangsstellung { $start } ist sicher.
    }
keeping-over-at-once = Das Spiel ist schon am Anfang zu Ende, und { $goal }.
keeping-first-moves = Der erste Zug hängt von der Anfangsstellung ab:
keeping-first-move =
    { $is_taking ->
        [yes] { CAPITAL($keeper) } nimmt zuerst { $made }; das ergibt { $result }.
       *[no] { CAPITAL($keeper) } zieht zuerst auf { $made }.
    }
keeping-by-remainder = Bei Division durch { $divisor } lassen die Zahlen { $kept } jeden Rest genau einmal; eine von ihnen ist also um ein Vielfaches von { $divisor } kleiner als { $start }. { CAPITAL($keeper) } zieht zuerst auf diese.
keeping-first-is-safe =
    { $may_end ->
        [yes] Diese Stellung ist sicher, oder das Spiel ist bis dahin zu Ende und { $goal }.
       *[no] Diese Stellung ist sicher.
    }
keeping-follows =
    { $is_swapped ->
        [yes] Mit vertauschten Rollen { $reach }.
       *[no] Also { $reach }.
    }
keeping-reach =
    { $aim ->
        [win] gewinnt { $keeper }
        [no_loss] verliert { $keeper } nicht
        [at_least] kann { $keeper } eine Punktzahl von mindestens { $score } erzwingen
       *[at_most] kann { $keeper } eine Punktzahl von höchstens { $score } erzwingen
    }
keeping-together = Nimmt man beides zusammen, so { $verdict }.
keeping-together-there = Wo beide eine solche Strategie haben, { $verdict }.

## A table of outcomes or scores

chart-outcome = Ausgang
chart-score = Punktzahl
chart-lead = Vorsprung
chart-decides = Alles hängt an einer Zahl am Ende, die wir die Punktzahl nennen: { $score }. { CAPITAL($first) } gewinnt, wenn sie mindestens { $high } ist, und { $second }, wenn sie höchstens { $low } ist.
chart-of-outcomes =
    { $has_draws ->
        [yes] In der Tabelle bedeutet G, dass der Spieler am Zug gewinnt, V, dass er verliert, und U ein Unentschieden. Wo das Spiel zu Ende ist, ergibt sich der Eintrag aus den Regeln. Jede andere Stellung erhält ein G, wenn ein Zug dem Gegner ein V hinterlässt; andernfalls ein U, wenn ein Zug ein U hinterlässt; und sonst ein V.
       *[no] In der Tabelle bedeutet G, dass der Spieler am Zug gewinnt, und V, dass er verliert. Wo das Spiel zu Ende ist, ergibt sich der Eintrag aus den Regeln. Jede andere Stellung erhält ein G, wenn ein Zug dem Gegner ein V hinterlässt, und sonst ein V.
    }
chart-of-scores =
    { $has_gains ->
        [yes] Die Tabelle nennt die Punktzahl bei bestem Spiel, als begänne das Spiel in dieser Stellung. Wo kein Zug mehr möglich ist, ergibt sie sich aus den Regeln. Sonst addiert man den Beitrag eines Zuges zu dem Eintrag, zu dem er führt; { $first } wählt die größte dieser Summen, { $second } die kleinste.
       *[no] Die Tabelle nennt für jede Stellung die Punktzahl bei bestem Spiel. Wo kein Zug mehr möglich ist, ergibt sie sich aus den Regeln. Sonst wählt { $first } den größten Eintrag, zu dem ein Zug führt, und { $second } den kleinsten.
    }
chart-of-leads = Die Tabelle gibt an, wie viel mehr als der Gegner der Spieler am Zug von dort an bei bestem Spiel erhält. Wo kein Zug mehr möglich ist, ist das 0. Sonst zieht man vom Ertrag eines Zuges den Eintrag ab, den er dem Gegner hinterlässt, und wählt den Zug, bei dem das am größten ist.
chart-reach =
    { $count ->
        [one] Ab { $ready } ergibt sich jede Spalte auf dieselbe Weise aus der vorigen.
       *[other] Ab { $ready } ergibt sich jede Spalte auf dieselbe Weise aus den { $count } vorigen.
    }
chart-same =
    { $count ->
        [one] Die Spalte { $later } stimmt mit der Spalte { $earlier } überein.
       *[other] Die Spalten { $later } stimmen mit den Spalten { $earlier } überein.
    }
chart-shifted =
    { $count ->
        [one] Die Spalte { $later } entsteht aus der Spalte { $earlier }, indem man { $drift } addiert.
       *[other] Die Spalten { $later } entstehen aus den Spalten { $earlier }, indem man { $drift } addiert.
    }
chart-repeats =
    { $has_drift ->
        [yes] Ab { $from } kommt also alle { $period } Spalten { $drift } hinzu.
       *[no] Ab { $from } wiederholt sich die Tabelle also mit der Periode~{ $period }.
    }
chart-alike =
    { $has_drift ->
        [yes] Wegen { $sum } entsteht die Spalte für { $start } aus der für { $alike }, indem man { $gain } addiert.
       *[no] Wegen { $sum } stimmt die Spalte für { $start } mit der für { $alike } überein.
    }
chart-found = Die Anfangsstellung { $start } hat den Eintrag { $entry }.

## Backwards from the end, in steps

layers-step = Schritt
layers-lost = Spieler am Zug verliert
layers-won = Spieler am Zug gewinnt
layers-of-mover = Wir bestimmen Verlust- und Gewinnstellungen schrittweise vom Ende her.
layers-of-player = Wir bestimmen schrittweise vom Ende her Stellungen, aus denen { $winner } den Sieg erzwingen kann: links ist { $loser } am Zug, rechts { $winner }.
layers-lost-end = Ganz oben links stehen die Stellungen, in denen das Spiel zu Ende ist und der Spieler am Zug verloren hat.
layers-won-end = Ganz oben rechts stehen die Stellungen, in denen das Spiel zu Ende ist und der Spieler am Zug gewonnen hat.
layers-both-ends = Im obersten Eintrag jeder Seite ist das Spiel zu Ende: Links hat der Spieler am Zug verloren, rechts gewonnen.
layers-rule = Solange das Spiel läuft, führt von jeder Stellung rechts ein Zug zur linken Seite desselben Schritts, und von jeder Stellung links führt jeder Zug zur rechten Seite eines früheren Schritts.
layers-ends = Mit jedem Zugpaar gelangt der Gewinner also in einen früheren Schritt und schließlich ans Ende des Spiels.
layers-complete = Das Spiel bleibt im Bereich { $bounds }, und dort lässt sich nach diesen Regeln keine weitere Stellung eintragen.
layers-rest-is-drawn = In einer nicht eingetragenen Stellung kann der Spieler am Zug also keine Verluststellung hinterlassen, muss aber auch keine Gewinnstellung hinterlassen: Sie ist unentschieden.
layers-rest-is-endless = Aus jeder anderen Stellung kann { $player } das Spiel also aus der Tabelle heraushalten und gewinnt am Ende oder dadurch, dass es nie endet.
layers-rest-is-won = Aus jeder anderen Stellung kann { $player } das Spiel also aus der Tabelle heraushalten. Da { $reason }, endet es, und { $player } gewinnt.
layers-number-moves =
    { $rises ->
        [yes] die Zahl mit jedem Zug wächst
       *[no] die Zahl mit jedem Zug kleiner wird
    }
layers-sum-moves =
    { $rises ->
        [yes] die Summe der Zahlen mit jedem Zug wächst
       *[no] die Summe der Zahlen mit jedem Zug kleiner wird
    }
layers-start-is-left = { CAPITAL($mover) } beginnt bei { $start }, und das steht links.
layers-start-is-right = { CAPITAL($mover) } beginnt bei { $start }, und das steht rechts.
layers-start-is-missing = { CAPITAL($mover) } beginnt bei { $start }, und das ist für diesen Zug nicht eingetragen.
layers-read-off = Es bleibt, die Anfangsstellung { $start } nachzuschlagen, wobei { $mover } am Zug ist.

## Rounds of growing size

growth-distance = Alle Züge zusammen müssen { $distance } ergeben.
growth-opening = { CAPITAL($winner) } beginnt mit einem Zug der Größe { $opening }.
growth-strategy = Ein Zug, den { $loser } macht, und die Antwort darauf bilden eine Runde. { CAPITAL($winner) } antwortet so, dass die ersten { $rounds } Runden zusammen genau { $target } ergeben.
growth-round = In Runde { $r } liegt der Zug zwischen 1 und { $most }, und die Antwort darf von 1 bis { $reply } reichen. Was { $loser } auch tut, { $winner } kann diese Runde also zu jeder Summe von { $low } bis { $high } ergänzen.
growth-sums = Über { $rounds } Runden ergeben die kleinsten Summen zusammen { $least } und die größten { $greatest }. Erhöht man die Summen schrittweise um 1, so erreicht man jeden Wert dazwischen, also auch { $target }.
growth-end =
    { $is_misere ->
        [yes] { CAPITAL($winner) } legt solche Summen vorab fest und hält sie ein. Nach der letzten Runde fehlt genau 1; also muss { $loser } den letzten Zug machen und verliert.
       *[no] { CAPITAL($winner) } legt solche Summen vorab fest und hält sie ein. Jede ist größer als das, was { $loser } in dieser Runde schaffen kann; also macht { $winner } den letzten Zug und gewinnt.
    }

## Two equal heaps

halves-small =
    { $has_move ->
        [yes] Für { $equation } beendet { $first } das Spiel mit dem ersten Zug und gewinnt.
       *[no] Für { $equation } kann { $first } nicht ziehen und verliert.
    }
halves-from = Nun sei { $bound }.
halves-split =
    { $is_even ->
        [yes] Ist { $size } gerade, etwa { $equation }, so hinterlässt { $first } Teile der Größen { $parts }.
       *[no] Ist { $size } ungerade, etwa { $equation }, so hinterlässt { $first } Teile der Größen { $parts }.
    }
halves-copy = Danach ahmt { $first } jeden Zug im jeweils anderen der beiden gleichen Teile nach.
halves-idle = Ein Teil der Größe { $sizes } erlaubt keinen Zug.
halves-proof = Immer wenn { $second } am Zug ist, bilden alle Teile, die einen Zug erlauben, gleiche Paare. Ein Zug verändert einen Teil eines Paares; derselbe Zug ist im anderen erlaubt und ergibt wieder Paare. { CAPITAL($first) } bleibt also nie ohne Zug. Da die Teile immer kleiner werden, endet das Spiel, und { $second } verliert.

## Why an answer is legal, where formulas say it

keeping-bounds = Das setzt { $needs } voraus; das gilt dort, weil die Stellung sicher war.
keeping-bounds-because = Das setzt { $needs } voraus, was in einer sicheren Stellung aus { $because } folgt.

## First moves

keeping-first-move-if =
    { $is_taking ->
        [yes] Wenn { $condition }, nimmt { $keeper } zuerst { $made }; das ergibt { $result }.
       *[no] Wenn { $condition }, zieht { $keeper } zuerst auf { $made }.
    }
keeping-start-is-safe-if = Wenn { $condition }, ist die Anfangsstellung { $start } sicher.
keeping-strategy-too = Auch { $keeper } hinterlässt immer eine sichere Stellung.

## Further sentences

keeping-all-safe = Hier gelte jede Stellung { $position } als sicher.
chart-row = Das Spiel beginnt in der Zeile „{ $row }“.

## Where the game is soon over, and the first moves in a table

keeping-over-at-start = Nach den Regeln ist das Spiel zu Ende, bevor ein Zug gemacht wird.
keeping-then-over = Nach den Regeln ist das Spiel damit zu Ende.
chart-option = { $position } hat den Eintrag { $entry }
chart-column = Spalte~{ $column }
chart-options = Das sind die Stellungen nach dem ersten Zug: { $options }.
keeping-has-no-move = { CAPITAL($other) } hat keinen Zug.
keeping-needs-no-answer = { CAPITAL($keeper) } braucht also keine Antwort.
keeping-goes-on = , und ist das Spiel noch nicht zu Ende
keeping-left-out = In einer sicheren Stellung darf { $other } keinen Zug machen, für den { $condition }.
layers-start-is-nowhere = { CAPITAL($mover) } beginnt bei { $start }, und das steht nicht in der Tabelle.
