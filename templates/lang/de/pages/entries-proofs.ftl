### The solution of a problem about a bag, a row or a circle. `$is_opened` says whether the winner has made a first move.

## Answers

entries-unsettled =
    { $has_score ->
        [yes] Die Punktzahl für diesen Anfang kennen wir nicht. Das Spiel ist zu groß, um es durchzurechnen, und wir kennen keine Begründung, die es entscheidet.
       *[no] Wer bei diesem Anfang gewinnt, wissen wir nicht. Das Spiel ist zu groß, um es durchzurechnen, und wir kennen keine Begründung, die es entscheidet.
    }
entries-move-list =
    { $is_whole ->
        [yes] { $moves }
       *[no] { $moves }; es kann weitere geben
    }
entries-best-moves =
    { $aim ->
        [win] Zum Sieg führt: { $moves }.
        [draw] Das Unentschieden hält: { $moves }.
       *[score] Sie wird so erreicht: { $moves }.
    }
entries-moves-unknown = Mit welchen ersten Zügen das gelingt, wissen wir nicht.
entries-good-first-move = Ein bester erster Zug: { $deed }.
entries-by-rank = Die Stellung hat den Rang (Grundy-Wert)~{ $rank }.
entries-by-search = Das ergibt eine Suche durch das Spiel.
entries-by-argument = Das Spiel ist zu groß für eine Suche; das folgt aus dem, was `prove` findet.
tried-no-pairing = keine Paarung, Spiegelung oder feste Form lässt sich immer wiederherstellen
tried-no-counts = das Spiel lässt sich nicht auf wenige Zahlen zurückführen, die sich lösen lassen

## Small cases, hints and ideas

entries-smaller-starts = Wir probieren zuerst kleinere Anfänge.
entries-legend =
    { $has_draws ->
        [yes] In der Tabelle bedeutet G, dass { $first } gewinnt, V, dass { $first } verliert, und U ein Unentschieden.
       *[no] In der Tabelle bedeutet G, dass { $first } gewinnt, und V, dass { $first } verliert.
    }
entries-legend-of-scores = Die Tabelle nennt die Punktzahlen bei bestem Spiel.
entries-outcome-is-for-first = Der Ausgang gilt für den, der beginnt.
entries-conjecture = Ein Computer hat alle { $letter } bis~{ $last } entschieden. Für die größeren { $letter } legen sie die folgende Vermutung nahe, die nicht bewiesen ist.
entries-try-small =
    { $has_score ->
        [yes] Spiele zunächst mit kleineren Anfängen. Welche Punktzahl kann sich jeder sichern?
       *[no] Spiele zunächst mit kleineren Anfängen. Wer gewinnt dort, und wie?
    }
entries-hint =
    { $way ->
        [quantity] Suche etwas, das bei jedem Zug gleich bleibt oder sich immer auf dieselbe Weise ändert.
        [length] Zähle die Züge mehrerer Partien. Hängt ihre Anzahl davon ab, wie man spielt?
        [purge] Welche Zahlen dürfen am Ende nicht übrig sein? Zähle sie.
        [survivors] Welche Zahlen sollen zusammen übrig bleiben? Kann man dafür sorgen, dass sie gemeinsam gehen oder bleiben?
        [partners] Versuche, die Zahlen so zu Paaren zu ordnen, dass es auf jeden Zug eine Antwort gibt.
        [cards] Es kommt nur auf Reste an. Ordne die Karten zu Paaren.
        [places] Nummeriere die Plätze. Welche Karten kann man sich sichern?
        [mirror] Denke an Symmetrie. Kann einer den anderen nachahmen?
        [last_word] Betrachte den allerletzten Zug. Wie viel Auswahl bleibt dort?
        [digits] Betrachte einen Zug und die Antwort darauf zusammen. Was können beide immer ergeben?
        [form] Suche eine einfache Art von Stellungen, die sich nach jedem Zug des Gegners wiederherstellen lässt.
        [stealing] Man kann zeigen, dass es einen Gewinnzug gibt, ohne ihn zu finden. Gibt es einen Zug, der fast nichts ändert?
        [parts] Die Stellung zerfällt in Teile, die nichts miteinander zu tun haben. Untersuche jeden für sich.
        [counts] Was musst du über die { $entries } wissen, und was kannst du vergessen?
       *[backwards] Rechne vom Ende her und notiere zu jeder Stellung, was bestes Spiel aus ihr macht.
    }
entries-idea =
    { $way ->
        [quantity] Eine Strategie ist gar nicht nötig: Es gibt eine Größe, auf die keiner Einfluss hat, und sie entscheidet das Spiel.
        [length] Eine Strategie ist gar nicht nötig: Jede Partie dauert gleich lang, also zählt nur die Anzahl der Züge.
        [purge] Wer genug Züge hat, kann alle Zahlen einer Sorte entfernen, was immer der andere tut.
        [survivors] Wenn die Zahlen immer paarweise verschwinden, besteht auch der Rest aus Paaren.
        [partners] Wer auf jeden Zug eine Antwort bereit hat, bleibt nie ohne Zug. Paare liefern solche Antworten.
        [cards] Wer jede Karte mit einer gleichartigen beantwortet, weiß im Voraus, was beide bekommen.
        [places] Wer beginnt, kann zwischen den Karten auf den ungeraden und denen auf den geraden Plätzen wählen und bekommt sie alle.
        [mirror] Wer nach jedem Zug wieder eine symmetrische Stellung herstellen kann, bleibt nie ohne Zug.
        [last_word] Alle Züge vor dem letzten sind gleichgültig, wenn der letzte genug Auswahl lässt.
        [digits] Wer antwortet, kann festlegen, was zwei Züge zusammen beitragen, und damit den Rest des Ganzen.
        [form] Man muss nicht das ganze Spiel vorausberechnen. Es genügt eine Art von Stellungen, die sich nach jedem Zug des Gegners wiederherstellen lässt.
        [stealing] Ein Zug, der fast nichts ändert, lässt die Wahl zwischen beiden Rollen, und eine von ihnen gewinnt.
        [parts] Die Stellung besteht aus getrennten kleinen Spielen, die sich einzeln beurteilen lassen.
        [counts] Es kommt nur auf wenige Anzahlen an, und mit ihnen wird das Spiel viel einfacher.
       *[backwards] Wie eine Stellung ausgeht, folgt aus den Stellungen einen Zug später. Wir können also vom Ende her rechnen.
    }

## Steps that several arguments have

entries-case = Wir betrachten den Fall, dass { $condition }.
entries-other-values = Nun zu allen übrigen Werten.
entries-it-follows = Nach den Regeln ergibt sich daraus:
entries-therefore =
    { $holds ->
        [yes] Damit steht fest, dass { $condition }; also { $verdict }.
       *[no] Es trifft dann nicht zu, dass { $condition }; also { $verdict }.
    }
entries-so = Also { $verdict }.
entries-descent =
    { $what ->
        [size] es mit jedem Zug weniger { $entries } werden
        [blanks] es mit jedem Zug weniger leere Felder werden
        [value] die Zahl~{ $value } mit jedem Zug seltener wird
        [falls] die Summe mit jedem Zug sinkt
       *[rises] die Summe mit jedem Zug wächst und beschränkt ist
    }
entries-always-answers = { CAPITAL($winner) } hat also immer eine Antwort. Da { $ends }, endet das Spiel, und ohne Zug bleibt { $loser }.
entries-kind =
    { $form ->
        [even] gerade Zahlen
        [odd] ungerade Zahlen
        [divisible] durch~{ $modulus } teilbare Zahlen
        [indivisible] nicht durch~{ $modulus } teilbare Zahlen
        [leaves] Zahlen mit dem Rest~{ $rest } bei Division durch~{ $modulus }
       *[other] Zahlen mit einem anderen Rest als~{ $rest } bei Division durch~{ $modulus }
    }

## A fixed number of moves, and a quantity that all change alike

entries-step =
    { $grows ->
        [yes] Jeder Zug erhöht die Anzahl der { $entries } um~{ $step }.
       *[no] Jeder Zug verringert die Anzahl der { $entries } um~{ $step }.
    }
entries-until-stuck =
    { $count ->
        [0] Ziehen kann man, bis nichts mehr übrig ist.
        [one] Ziehen kann man, bis nur noch { $one } übrig ist.
       *[other] Ziehen kann man, bis nur noch { $number } übrig sind.
    }
entries-until-over =
    { $count ->
        [0] Ein Zug ist immer möglich, und das Spiel endet, wenn nichts mehr übrig ist.
        [one] Ein Zug ist immer möglich, und das Spiel endet, wenn noch { $one } übrig ist.
       *[other] Ein Zug ist immer möglich, und das Spiel endet, wenn noch { $number } übrig sind.
    }
entries-all-ones =
    { $story ->
        [heaps] Kein Zug ändert die Anzahl der { $items }, und jeder Haufen ab der Größe~2 erlaubt einen Zug. Am Ende gibt es also { $sum } Haufen der Größe~1.
       *[other] Kein Zug ändert die Summe oder hinterlässt eine~0, und jede Zahl ab~2 erlaubt einen Zug. Am Ende gibt es also { $sum } Einsen.
    }
entries-unique =
    { $count ->
        [one] Die Summe bleibt { $sum }, und es können nur die Größen { $values } auftreten. Ist kein Zug mehr möglich, so kommt keine doppelt vor. Auf diese Art lässt sich die Summe nur einmal schreiben: { $last }.
       *[other] Die Summe bleibt { $sum }, und es können nur die Größen { $values } auftreten. Ist kein Zug mehr möglich, so kommt keine öfter als { $count }-mal vor. Auf diese Art lässt sich die Summe nur einmal schreiben: { $last }.
    }
entries-one-play =
    { $is_whole ->
        [yes] In einer Partie kommen der Reihe nach { $chain } hinzu.
       *[no] In einer Partie kommen zuerst { $chain } hinzu, und mit { $least } folgen alle Vielfachen davon bis zur größten Zahl.
    }
entries-closure = Eine Zahl, die man dazuschreiben darf, bleibt erlaubt, bis sie dasteht. Deshalb enden alle Partien mit denselben Zahlen. { $play } Dann stehen { $last } da, und aus ihnen entsteht nichts Neues.
entries-length = Von { $from } auf~{ $to } sind es also genau { $moves } Züge, wie auch immer gespielt wird.
entries-last-mover =
    { $is_even ->
        [yes] Diese Anzahl ist gerade; den letzten Zug macht deshalb { $player }.
       *[no] Diese Anzahl ist ungerade; den letzten Zug macht deshalb { $player }.
    }
entries-last-mover-by-parity = Ist diese Anzahl ungerade, so ist am Ende { $second } am Zug, sonst { $first }.
entries-quantity =
    { $what ->
        [count] Wir betrachten die Anzahl der Zahlen, die gleich~{ $value } sind.
        [sum] Wir betrachten die Summe aller Zahlen.
        [with_points] Wir betrachten die Summe aller Zahlen und der Punkte beider Spieler.
       *[less_points] Wir betrachten die Summe aller Zahlen abzüglich der Punkte beider Spieler.
    }
entries-changes = Ein Zug mit { $picks } ändert sie um { $changes }.
entries-instance = aus { $picks } wird { $result }
entries-instances = Es kommen nur diese Züge vor: { $instances }.
entries-change =
    { $form ->
        [same] Kein Zug ändert sie.
        [exact] Jeder Zug ändert sie um genau~{ $step }.
        [parity] Sie ändert sich also immer um eine gerade Zahl.
        [flips] Sie ändert sich also immer um eine ungerade Zahl.
        [multiple] Sie ändert sich also immer um ein Vielfaches von~{ $modulus }.
       *[remainder] Jede Änderung lässt also bei Division durch~{ $modulus } den Rest~{ $step }.
    }
entries-begins-at = Am Anfang ist sie { $first }, und das legt fest, worauf es am Ende ankommt.
entries-when =
    { $is_counted ->
        [yes] nach { $moves } Zügen
       *[no] am Ende
    }
entries-ends-at =
    { $form ->
        [exact] Am Anfang ist sie { $first }, { $when } deshalb~{ $last }.
        [even] Am Anfang ist sie { $first }; { $when } ist sie deshalb gerade.
        [odd] Am Anfang ist sie { $first }; { $when } ist sie deshalb ungerade.
       *[remainder] Am Anfang ist sie { $first }; { $when } lässt sie deshalb den Rest~{ $last }.
    }

## Pairs

entries-pairs =
    { $are_all ->
        [yes] { CAPITAL($winner) } ordnet { $which } zu Paaren: { $pairs }.
       *[no] { CAPITAL($winner) } bildet die Paare { $pairs }.
    }
entries-remaining =
    { $is_opened ->
        [yes] die übrigen { $entries }
       *[no] die { $entries }
    }
entries-takes-partner =
    { $picks_one ->
        [yes] Wählt { $loser } eine Zahl, so antwortet { $winner } mit der anderen Zahl ihres Paares.
       *[no] Welche Zahlen { $loser } auch wählt, { $winner } antwortet mit ihren Partnern.
    }
entries-partner-may-follow = Diese Zahl ist noch da, weil ein Paar immer als Ganzes verschwindet, und die Paare sind so gewählt, dass sie nach den Regeln auf ihren Partner folgen darf.
entries-singles-never-follow = Eine Zahl außerhalb der Paare kann { $loser } nie wählen: { CAPITAL($winner) } wählt nur aus { $chosen }, und auf keine von diesen darf eine solche Zahl folgen, die noch da ist.
entries-partners-alike =
    { $has_sweep ->
        [yes] Für die Partner gelten die Regeln genauso wie für die Zahlen selbst; die Antwort ist also erlaubt, und beide Züge zusammen entfernen ganze Paare. Kein Zug entfernt den Partner einer Zahl, die er wählt; dieser Partner ist also noch da.
       *[no] Für die Partner gelten die Regeln genauso wie für die Zahlen selbst; die Antwort ist also erlaubt. Kein Zug wählt beide Zahlen eines Paares; die Partner sind also noch da, und danach bleiben wieder nur ganze Paare.
    }
entries-pairs-are-left =
    { $count ->
        [one] Das Spiel dauert { $moves } Züge, und den letzten macht { $winner }; übrig bleibt also ein ganzes Paar.
       *[other] Das Spiel dauert { $moves } Züge, und den letzten macht { $winner }; übrig bleiben also { $count } ganze Paare.
    }
entries-pairs-add-up = Jedes Paar hat die Summe~{ $sum }.
entries-pairs-differ = Die Zahlen jedes Paares unterscheiden sich um~{ $gap }.
entries-pairs-are-chosen = An der Liste prüft man nach, dass mit jedem der Paare { $winner } gewinnt.
entries-purge = Am Anfang gibt es { $count } { $purged }, und { $winner } hat { $turns } Züge. { CAPITAL($winner) } entfernt also diese, solange es noch welche gibt, und zieht danach beliebig. Übrig bleiben nur { $spared }.

## Cards

entries-cards-remainders =
    { $form ->
        [parity] Es kommt nur auf die Reste der Karten bei Division durch~2 an.
        [digit] Es kommt nur auf die Endziffern der Karten an, also auf ihre Reste bei Division durch~10.
       *[other] Es kommt nur auf die Reste der Karten bei Division durch~{ $modulus } an.
    }
entries-cards-count =
    { $kinds ->
        [one] { $count } mit dem Rest~{ $rests }
       *[other] je { $count } mit den Resten { $rests }
    }
entries-cards-counts =
    { $is_opened ->
        [yes] Unter den übrigen Karten gibt es { $counts }.
       *[no] Unter den Karten gibt es { $counts }.
    }
entries-cards-pairs =
    { $has_single ->
        [yes] Sie lassen sich also zu Paaren mit gleichem Rest ordnen, bis auf eine einzelne Karte, etwa die~{ $single }.
       *[no] Sie lassen sich also zu Paaren mit gleichem Rest ordnen.
    }
entries-cards-begin = { CAPITAL($winner) } beginnt mit irgendeiner Karte; deren Partner ist dann die einzelne Karte.
entries-cards-answer = Nimmt { $loser } eine Karte eines Paares, so nimmt { $winner } die andere.
entries-cards-spare = Nimmt { $loser } die einzelne Karte, so nimmt { $winner } eine Karte aus irgendeinem noch vorhandenen Paar; deren Partner ist dann die einzelne.
entries-cards-shares =
    { $has_single ->
        [yes] So erhält jeder aus jedem Paar eine Karte, zusammen mit dem Rest~{ $rest }, und { $loser } außerdem die anfangs einzelne Karte.
       *[no] So erhält jeder aus jedem Paar eine Karte, zusammen mit dem Rest~{ $rest }.
    }
entries-cards-sums = Insgesamt lässt { $one } den Rest~{ $own } und { $other } den Rest~{ $theirs }.

## Mirrors

entries-at-first = { $who } zuerst
entries-first-reply = { CAPITAL($made) }, so { $reply }.
entries-mirror =
    { $form ->
        [middle] { CAPITAL($winner) } beantwortet jeden Zug mit dessen Spiegelbild in der anderen Hälfte der Reihe.
        [axis] Die Achse durch diese Stelle teilt den Kreis in zwei spiegelgleiche Hälften. Von da an beantwortet { $winner } jeden Zug mit dessen Spiegelbild.
        [halves] Die beiden Hälften der Reihe sind gleich, und { $winner } beantwortet jeden Zug mit demselben Zug in der anderen Hälfte.
       *[opposite] { CAPITAL($winner) } beantwortet jeden Zug mit demselben Zug auf der gegenüberliegenden Seite des Kreises.
    }
entries-mirror-swaps = In der Antwort tauschen { $one } und { $other } ihre Rollen.
entries-mirror-is-free = Immer wenn { $loser } am Zug ist, passen beide Seiten zueinander. Kein möglicher Zug erfasst einen Platz zugleich mit seinem Gegenstück; die Plätze der Antwort sind also noch unberührt.
entries-mirror-is-legal = Wegen der Symmetrie ist die Antwort erlaubt.
entries-mirror-is-close = Wegen der Symmetrie ist die Antwort erlaubt. Das gilt auch dort, wo beide Seiten aneinanderstoßen: Was dort steht oder was { $loser } dort eben geschrieben hat, verbietet sie nicht.

## Digits

entries-last-word =
    { $is_any ->
        [yes] { CAPITAL($winner) } macht den letzten Zug. Was auch vorher geschrieben wurde: Mit den Zahlen, die ins letzte Feld passen, entsteht jeder Rest bei Division durch~{ $modulus }.
       *[no] { CAPITAL($winner) } macht den letzten Zug. Was auch vorher geschrieben wurde: Mit den Zahlen, die ins letzte Feld passen, entstehen mindestens { $choices } verschiedene Reste bei Division durch~{ $modulus }.
    }
entries-few-are-bad =
    { $count ->
        [0] { CAPITAL($winner) } wählt einen, der gewinnt.
        [one] Nur ein Rest würde nicht gewinnen, und { $winner } wählt einen anderen.
       *[other] Nur { $count } Reste würden nicht gewinnen, und { $winner } wählt einen anderen.
    }
entries-place-values =
    { $is_plain ->
        [yes] Bei Division durch~{ $modulus } lässt die Zahl denselben Rest wie ihre Quersumme.
       *[no] Jede Ziffer zählt mit ihrem Stellenwert 1, 10, 100,~…, und von diesem kommt es nur auf den Rest bei Division durch~{ $modulus } an. Wir nennen ihn das Gewicht des Feldes.
    }
entries-any-cell-pairs = { CAPITAL($winner) } ordnet die leeren Felder zu { $count } Paaren.
entries-digit-pairs-of =
    { $is_copied ->
        [yes] { $count } mit den Gewichten { $weight } und~{ $other }
       *[no] { $count } mit zweimal dem Gewicht~{ $weight }
    }
entries-cell-pairs = Die leeren Felder bilden Paare: { $counts }.
entries-digit-answer =
    { $is_ordered ->
        [yes] Schreibt { $loser } eine Zahl~$d$, so schreibt { $winner } { $reply } ins nächste Feld.
       *[no] Schreibt { $loser } eine Zahl~$d$ in ein Feld, so schreibt { $winner } { $reply } in das andere Feld des Paares.
    }
entries-digit-total = Zusammen ergibt das { $total }, und das lässt bei Division durch~{ $modulus } den Rest~{ $rest }.
entries-digits-cancel = Jedes Paar trägt dann ein Vielfaches von~{ $modulus } bei; der Rest bleibt also~{ $rest }.
entries-last-digit-gives = Mit dem einen Feld, das übrig ist, kann { $loser } daraus nur den Rest { $rests } machen.

## A form that is restored

entries-form = { CAPITAL($winner) } sorgt dafür, dass { $loser } immer eine Stellung der folgenden Form vorfindet.
entries-is-exactly = gleich~{ $value }
entries-has-parity =
    { $is_even ->
        [yes] gerade
       *[no] ungerade
    }
entries-form-single =
    { $is_any ->
        [yes] Eine der { $sizes }, wir nennen sie~{ $name }, ist beliebig.
       *[no] Eine der { $sizes }, wir nennen sie~{ $name }, ist { $quality }.
    }
entries-sizes =
    { $story ->
        [heaps] Haufengrößen
       *[other] Zahlen
    }
entries-form-crowd =
    { $has_single ->
        [yes] Alle anderen sind { $quality }.
       *[no] Alle { $sizes } sind { $quality }.
    }
entries-form-size = Deren Anzahl ist { $quality }.
entries-form-holds =
    { $is_opened ->
        [yes] Nach dem ersten Zug ist das so, und die folgenden Fälle erfassen alle Züge.
       *[no] Am Anfang ist das so, und die folgenden Fälle erfassen alle Züge.
    }
entries-round = { CAPITAL($made) }, so { $reply }.
entries-round-when = , wobei { $condition }
entries-round-is-legal = Das ist erlaubt, weil { $condition }.
entries-round-leaves =
    { $is_same ->
        [yes] { $name } bleibt, wie es ist.
       *[no] An die Stelle von { $name } tritt~{ $value }.
    }
entries-form-is-restored =
    { $is_counted ->
        [yes] In jedem Fall hat die Stellung danach wieder diese Form, und weil wir wissen, ob die Anzahl gerade ist, sind die { $entries } für die Antwort auch vorhanden.
       *[no] In jedem Fall hat die Stellung danach wieder diese Form.
    }
entries-kept = { CAPITAL($winner) } gewinnt und sorgt dazu mit jedem Zug, der das Spiel nicht beendet, dafür, dass { $condition }.
entries-kept-is-checked = Ein Computer ist alle { $count } dafür nötigen Stellungen durchgegangen und hat bestätigt, dass { $winner } das immer kann und so gewinnt.

## Stealing

entries-stealing-fact = Jeder Zug entfernt die Zahl~{ $number }, wenn sie noch da ist, und wer die { $number } wählt, entfernt nichts weiter. Das Spiel ist endlich und kennt kein Unentschieden; in jeder Stellung kann also einer der beiden den Sieg erzwingen.
entries-stealing = Gewinnt { $winner } mit der Wahl von { $number }, so sind wir fertig. Andernfalls hat { $loser } darauf eine Antwort, die gewinnt. Genau diesen Zug kann aber { $winner } sofort machen: Er entfernt die { $number } gleich mit und hinterlässt dieselbe Stellung, nur ist jetzt { $loser } am Zug. In jedem Fall hat { $winner } einen ersten Zug, der gewinnt; welcher es ist, verrät der Beweis nicht.

## Separate games

entries-parts =
    { $sort ->
        [entries] Ein Zug betrifft nur einen Eintrag und das, was aus ihm wird; jeder ist also ein Spiel für sich.
        [chains] Wir verbinden Zahlen, die ein Zug gemeinsam entfernen kann. So entstehen Ketten wie { $example }. Ein Zug entfernt zwei Nachbarn aus einer Kette; jede Kette ist also ein Spiel für sich, und nur ihre Länge zählt. Zahlen ohne Verbindung spielen keine Rolle.
        [groups] Wir verbinden Zahlen, die ein Zug gemeinsam entfernen kann. Sie zerfallen in Gruppen, und kein Zug berührt zwei; jede Gruppe ist also ein Spiel für sich. Gleich verbundene Gruppen sind von einer Art, die wir nach einem Beispiel benennen.
        [runs] Die Stellung zerfällt in lückenlose Stücke. Kein Zug berührt zwei; jedes ist also ein Spiel für sich, und nur seine Länge zählt.
       *[stretches] Die Stellung zerfällt in Stücke, die wir mit den Einträgen daneben zeigen. Kein Zug berührt zwei; jedes ist also ein Spiel für sich.
    }
entries-parts-heading =
    { $sort ->
        [entries] Größe
        [chains] Länge
        [runs] Länge
       *[other] Art
    }
entries-how-many = Anzahl
entries-smallest-numbers = Ihre kleinsten Zahlen
entries-parts-cancel = Jede Art kommt gerade oft vor. { CAPITAL($winner) } ordnet gleiche Teile zu Paaren und wiederholt jeden Zug im anderen Teil des Paares; danach sind beide wieder gleich.
entries-ranks = Jeder Teil erhält einen Rang: die kleinste Zahl ab~0, die nach keinem Zug in ihm als Rang vorkommt. Mehrere Teile haben die Nim-Summe~$\oplus$ ihrer Ränge, die Addition im Zweiersystem ohne Übertrag. Nach dem Satz von Sprague und Grundy verliert der Spieler am Zug genau beim Rang~0.
entries-move-leaves = Ein Zug lässt
entries-their-ranks = Mit Rang
entries-rank = Rang
entries-idle-parts = Teile ohne Zug haben den Rang~0 und sind weggelassen.
entries-rank-of-start =
    { $has_twins ->
        [yes] Zwei gleiche Teile heben sich auf; der Anfang hat also den Rang { $rank }.
       *[no] Der Anfang hat den Rang { $rank }.
    }
entries-leaves-rank-zero = Das hinterlässt den Rang~0.

## A table of all that can happen

entries-over-at-once =
    { $is_opened ->
        [yes] Damit ist das Spiel aus, und { $winner } hat gewonnen.
       *[no] Das Spiel ist schon zu Beginn aus, und { $winner } hat gewonnen.
    }
entries-all-replies = Die Tabelle nennt jeden Zug, den { $loser } im Lauf des Spiels machen kann, und zu jedem eine Antwort.
entries-finds = { CAPITAL($loser) } findet vor
entries-makes-of-it = und hinterlässt
entries-answers-with = { CAPITAL($winner) } hinterlässt
entries-has-won = (hat gewonnen)
entries-coin-signs = Ein voller Punkt ist besetzt, ein offener eine Lücke.
entries-replies-end = Nach jeder Antwort steht die Stellung in der ersten Spalte, oder das Spiel ist aus und { $winner } hat gewonnen.
entries-leads = Für jede Stellung, die vorkommen kann, berechnen wir den Vorsprung, den der Spieler am Zug von dort an herausholt. Ein Zug bringt seinen Gewinn abzüglich des gegnerischen Vorsprungs in der Stellung, die er hinterlässt. Es zählt der beste Zug; ohne Zug ist der Vorsprung~0.
entries-position = Stellung
entries-moves-give = Die Züge bringen
entries-lead-column = Vorsprung
entries-lead-of-start = Die letzte Zeile ist der Anfang; die Punktzahl ist also~{ $score }.

## Another game with the same course

entries-as-heaps =
    { $is_tuple ->
        [yes] Die Anzahl der Zahlen ändert sich nie, und wir denken uns jede als einen Haufen von so vielen Spielsteinen.
       *[no] Wir denken uns jede Zahl als einen Haufen von so vielen Spielsteinen; eine~0 erlaubt keinen Zug.
    }
entries-only-remainders = Es kommt nur auf die Reste bei Division durch~{ $modulus } an, denn die der neuen Zahlen folgen aus denen der alten.
entries-only-counts = Es kommt nur darauf an, wie oft jeder Eintrag vorkommt.
entries-kind-blank = leere Felder
entries-kind-exactly =
    { $story ->
        [heaps] Haufen der Größe~{ $value }
        [coins] { $items }
       *[other] Einträge~{ $value }
    }
entries-counted-in =
    { $is_alone ->
        [yes] ein Haufen für { $kind }
       *[no] der { $ordinal } Haufen für { $kind }
    }
entries-as-counters = Wir zählen mit, indem wir { $things } auf Haufen legen: { $heaps }. Das Spiel lautet dann so.

## Worksheets

entries-task-play = Spielt zu zweit drei Runden und fangt abwechselnd an. { $scene } Schreibt auf, wie jede Runde ausgeht.
entries-task-size =
    { $is_young ->
        [yes] Start
       *[no] { $letter }
    }
entries-task-example = Die Zahl oben sagt, wie groß der Start ist. Bei { $value } sieht er so aus: { $scene }
entries-task-table =
    { $stakes ->
        [score] Trage die Punktzahl bei bestem Spiel ein.
        [draw] Trage G ein, wenn sicher gewinnen kann, wer anfängt, V, wenn der andere es kann, und sonst U.
       *[win] Trage G ein, wenn sicher gewinnen kann, wer anfängt, und V, wenn der andere es kann.
    }
entries-task-first-move =
    { $stakes ->
        [score] Notiere für den Start { $value } auch einen besten ersten Zug.
       *[other] Gibt es beim Start { $value } einen guten ersten Zug? Wenn ja, notiere einen.
    }
entries-task-pattern = Welches Muster siehst du in deiner Tabelle? Schreibe auf, wie es wohl weitergeht.
entries-task-large = Nutze dein Muster. Wie geht das Spiel bei diesen Anfängen aus?
entries-task-prove = Begründe deine Antwort.
entries-key-result = Bei bestem Spiel { $verdict }.
entries-key-no-move = kein Zug gewinnt
entries-key-observed = Ein Computer hat das bis~{ $last } geprüft; darüber hinaus ist es nicht bewiesen.
entries-in-both-cases = Der Rest gilt für beide Fälle.

## Cards from the ends, and rows that get sorted

entries-places = Die Anzahl der Karten ist gerade; eine Randkarte liegt also auf einem ungeraden Platz, die andere auf einem geraden. Nimmt { $winner } die auf dem ungeraden Platz, so haben beide Enden gerade Plätze; { $loser } muss eine dieser Karten nehmen und legt damit wieder einen ungeraden Platz frei. So kann { $winner } alle Karten auf ungeraden Plätzen bekommen, und ebenso alle auf geraden.
entries-place-sums =
    { $is_odd ->
        [yes] Die Karten auf ungeraden Plätzen haben die Summe { $odd }, die auf geraden die Summe~{ $even }. { CAPITAL($winner) } nimmt die ungeraden Plätze.
       *[no] Die Karten auf ungeraden Plätzen haben die Summe { $odd }, die auf geraden die Summe~{ $even }. { CAPITAL($winner) } nimmt die geraden Plätze.
    }
entries-sorted =
    { $rises ->
        [yes] Wir zählen die Paare von Einträgen, benachbart oder nicht, bei denen der größere links vom kleineren steht{ $blanks }. Am Anfang sind es { $moves }. Jeder Zug beseitigt genau ein solches Paar, und solange es eines gibt, bilden auch zwei Nachbarn eines. Das Spiel dauert also genau { $moves } Züge.
       *[no] Wir zählen die Paare von Einträgen, benachbart oder nicht, bei denen der kleinere links vom größeren steht{ $blanks }. Am Anfang sind es { $moves }. Jeder Zug beseitigt genau ein solches Paar, und solange es eines gibt, bilden auch zwei Nachbarn eines. Das Spiel dauert also genau { $moves } Züge.
    }
entries-blanks-are-least =
    { $has_blanks ->
        [yes] { " " }(ein leeres Feld gilt als das kleinste)
       *[no] { "" }
    }

## Further steps

entries-parts-are =
    { $count ->
        [one] Es gibt einen Teil ({ $what }: { $names }).
       *[other] Es gibt { $count } Teile ({ $what }: { $names }).
    }
entries-no-circle = sich in keinem Teil eine Stellung wiederholen kann, wie ein Computer geprüft hat
entries-idea-is-open = Kleinere Anfänge lassen sich vom Ende her durchrechnen. Wer in ihnen ein Muster erkennt, findet vielleicht einen Beweis.
