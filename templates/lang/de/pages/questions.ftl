### What a problem asks, and the answer to just that.

## Questions

question-start = Das Spiel beginnt bei { $start }.
question-winner-or-draw = Kann einer der beiden den Sieg erzwingen? Wenn ja, wer und wie?
question-moves = Mit welchen ersten Zügen kann { $mover } den Sieg erzwingen?
question-best-moves = Mit welchen ersten Zügen spielt { $mover } am besten, und wie lautet dann die Punktzahl?
question-score = Wie lautet die Punktzahl, wenn beide bestmöglich spielen?
question-scores = Wie hängt die Punktzahl von { $letter } ab, wenn beide bestmöglich spielen?
question-score-of-starts = Wie hängt die Punktzahl von der Anfangsstellung ab, wenn beide bestmöglich spielen?
question-starts = In welchen Anfangsstellungen kann { $first } den Sieg erzwingen, in welchen { $second }?
question-winners = Wer kann, abhängig von { $letter }, den Sieg erzwingen?
question-which = Für welche { $letter } kann { $player } den Sieg erzwingen?
question-count = Für wie viele Werte von { $letter } kann { $player } den Sieg erzwingen?
question-least = Welches ist das kleinste { $letter }, für das { $player } den Sieg erzwingen kann?
question-greatest = Welches ist das größte { $letter }, für das { $player } den Sieg erzwingen kann?

## Answers

answered-start-is = Die Anfangsstellung sei { $start }.
answered-exactly =
    { $is_draw ->
        [yes] Das Spiel ist genau dann unentschieden, wenn { $condition }.
       *[no] { CAPITAL($winner) } gewinnt genau dann, wenn { $condition }.
    }
answered-otherwise = In allen anderen Fällen { $verdict }.
answered-always = Für alle solchen { $letter } { $verdict }.
answered-listed = { CAPITAL($player) } gewinnt genau für { $letter } = { $values }.
answered-found = Wir kennen kein Muster. Ein Computer hat die Werte bis { $last } durchgerechnet; unter ihnen gewinnt { $player } für { $letter } = { $values }.
answered-found-none = Ein Computer hat die Werte bis { $last } durchgerechnet; für keinen davon gewinnt { $player }.
answered-no-pattern = Wir kennen kein Muster, das alle Anfangsstellungen erfasst.
answered-score = Bei bestem Spiel ist die Punktzahl { $score }.
answered-draw = Keiner der beiden kann den Sieg erzwingen.
answered-scores =
    { $count ->
        [one] Für { $letter } = { $values } ist die Punktzahl { $scores }.
       *[other] Für { $letter } = { $values } sind die Punktzahlen { $scores }.
    }
answered-scores-repeat =
    { $has_drift ->
        [yes] Ab { $letter } = { $from } gilt: Wächst { $letter } um { $period }, so kommt zur Punktzahl { $drift } hinzu.
       *[no] Ab { $letter } = { $from } wiederholen sich die Punktzahlen mit der Periode~{ $period }.
    }
answered-moves =
    { $count ->
        [one] Der einzige erste Zug, der gewinnt, ist { $moves }.
       *[other] Die ersten Züge, die gewinnen, sind { $moves }.
    }
answered-no-move = Mit keinem ersten Zug kann { $mover } den Sieg erzwingen.
answered-count =
    { $number ->
        [one] { CAPITAL($player) } gewinnt für genau einen Wert von { $letter }.
       *[other] { CAPITAL($player) } gewinnt für { $number } Werte von { $letter }.
    }
answered-least = Das kleinste { $letter }, für das { $player } gewinnt, ist { $number }.
answered-greatest = Das größte { $letter }, für das { $player } gewinnt, ist { $number }.
answered-never = Für kein solches { $letter } kann { $player } den Sieg erzwingen.
answered-endless = { CAPITAL($player) } gewinnt für unendlich viele Werte von { $letter }.

## How an answer is known

answered-observed = Ein Computer hat das für { $letter } bis { $last } geprüft; darüber hinaus ist es nicht bewiesen.
answered-searched = Dafür hat ein Computer die Werte bis { $last } durchgerechnet.
answered-unproved = Wir kennen keinen Beweis für alle Werte von { $letter }.
answered-open = Wir kennen keine Begründung, die diese Frage entscheidet.
answered-proved-by-computer = Ein Computer hat für jedes { $letter } ermittelt und bewiesen, wer gewinnt. Wir kennen keinen Beweis, der kurz genug wäre, um ihn von Hand zu prüfen.
answered-plainly =
    { $is_misere ->
        [yes] Sobald das Spiel zu Ende ist, gibt es keinen Zug mehr. Die Regeln laufen also darauf hinaus: Wer nicht ziehen kann, hat gewonnen.
       *[no] Sobald das Spiel zu Ende ist, gibt es keinen Zug mehr. Die Regeln laufen also darauf hinaus: Wer nicht ziehen kann, hat verloren.
    }
answered-exponents = Wir schreiben die Zahl als { $product }, wobei { $rest } nicht durch { $primes } teilbar ist. Kein Zug ändert { $rest }; es kommt also nur auf die Exponenten { $letters } an.
answered-applied = Für die Anfangsstellung { $start } heißt das: { CAPITAL($mover) } verliert genau dann, wenn { $condition }.
answered-by-options =
    { $has_score ->
        [yes] Die besten ersten Züge sind die, die diese Punktzahl halten.
       *[no] Ein erster Zug gewinnt genau dann, wenn er eine Stellung hinterlässt, in der der Spieler am Zug verliert.
    }

## From the values to their number

tally-part = { $members } ({ $count }~Werte)
tally-and = { " " }sowie
tally-values = Die Werte, für die { $player } gewinnt, sind { $values }.
tally-by-others = Die Werte, für die { $player } nicht gewinnt, sind { $values }. Es bleiben { $difference }.
tally-count = Das sind insgesamt { $number } Werte.
tally-least = Der kleinste Wert, für den { $player } gewinnt, ist daher { $number }.
tally-greatest = Der größte Wert, für den { $player } gewinnt, ist daher { $number }.

## Hints, and the idea

guidance-letter = { $letter }
guidance-small-values =
    { $has_score ->
        [yes] Beginne mit kleinen Fällen. Wie lautet die Punktzahl für jedes { $letter } von { $low } bis { $high }?
       *[no] Beginne mit kleinen Fällen. Wer gewinnt für jedes { $letter } von { $low } bis { $high }?
    }
guidance-small-starts =
    { $has_score ->
        [yes] Spiele das Spiel zunächst mit sehr kleinen Zahlen. Welche Punktzahl kann sich jeder sichern?
       *[no] Spiele das Spiel zunächst mit sehr kleinen Zahlen. Wer gewinnt dort, und wie?
    }
guidance-from-the-end =
    { $has_score ->
        [yes] Beginne am Ende des Spiels. Welcher Zug ist der beste, wenn nur noch einer oder zwei bleiben?
       *[no] Beginne am Ende des Spiels. In welchen Stellungen kann man mit dem nächsten Zug gewinnen?
    }
guidance-which-first = Finde zuerst heraus, für welche { $letter } wer gewinnt.
guidance-table =
    { $has_draws ->
        [yes] Wir beginnen mit den kleinsten Fällen. Dabei bedeutet G, dass { $mover } gewinnt, V, dass { $mover } verliert, und U ein Unentschieden.
       *[no] Wir beginnen mit den kleinsten Fällen. Dabei bedeutet G, dass { $mover } gewinnt, und V, dass { $mover } verliert.
    }
guidance-table-of-scores = Wir beginnen mit den Punktzahlen in den kleinsten Fällen.
guidance-keeping =
    { $part ->
        [idea] Man muss nicht das ganze Spiel vorausberechnen. Es genügt eine Art von Stellungen, die sich nach jedem Zug des Gegners wiederherstellen lässt.
       *[hint] Suche eine Eigenschaft der Stellung, die sich nach jedem Zug des Gegners wiederherstellen lässt.
    }
guidance-bounds =
    { $part ->
        [idea] Die Punktzahl wird von zwei Seiten eingegrenzt: { CAPITAL($first) } braucht einen Weg, mindestens so viel zu erreichen, und { $second } einen, nicht mehr zuzulassen.
       *[hint] Es sind zwei Strategien nötig. Wie viel kann { $first } sicher erreichen, und wie kann { $second } mehr verhindern?
    }
guidance-scores =
    { $part ->
        [idea] Die beste Punktzahl einer Stellung folgt aus denen der Stellungen einen Zug später. Wir können also vom Ende her rechnen.
       *[hint] Rechne vom Ende her und notiere zu jeder Stellung, was bestes Spiel von dort an einbringt.
    }
guidance-chart =
    { $part ->
        [idea] Wie eine Stellung ausgeht, folgt aus den Stellungen einen Zug später. Wir können also vom Ende her eine Tabelle füllen.
       *[hint] Rechne vom Ende her und führe eine Tabelle. Was musst du von einer Stellung wissen, um weiterzukommen?
    }
guidance-layers =
    { $part ->
        [idea] Wir verfolgen das Spiel nicht vom Anfang an, sondern gehen vom Ende zurück: zuerst zu den Stellungen, die in einem Zug gewinnen, dann zu denen, in denen der Gegner sie nicht vermeiden kann, und so weiter.
       *[hint] Markiere die Stellungen, die in einem Zug gewinnen, dann die, aus denen jeder Zug zu einer markierten führt, und fahre so fort.
    }
guidance-growth =
    { $part ->
        [idea] Wer antwortet, darf immer etwas weiter ziehen als eben noch der Gegner. So bleibt eine Wahl, wie viel beide Züge zusammen ergeben, und diese Spielräume summieren sich.
       *[hint] Betrachte einen Zug und die Antwort darauf zusammen. Welche Summen kann der Antwortende sicher erreichen?
    }
guidance-halves =
    { $part ->
        [idea] Wer zwei gleiche Teile hinterlässt, kann von da an jeden Zug nachahmen. Die Frage ist also, ob der erste Zug das erreichen kann.
       *[hint] Denke an Symmetrie. Was geschieht, sobald zwei gleiche Teile da sind?
    }
guidance-all-starts =
    { $part ->
        [idea] Um jeden ersten Zug beurteilen zu können, klären wir allgemein, in welchen Stellungen der Spieler am Zug verliert.
       *[hint] Bestimme alle Stellungen, in denen der Spieler am Zug verliert. Welche davon sind einen Zug entfernt?
    }
guidance-backwards =
    { $part ->
        [idea] Jeder Fall wird vom Ende des Spiels her entschieden. Der Spieler am Zug gewinnt, wenn ein Zug dem Gegner eine Verluststellung hinterlässt, und verliert, wenn jeder Zug eine Gewinnstellung hinterlässt.
       *[hint] Rechne vom Ende des Spiels her und liste die Stellungen auf, in denen der Spieler am Zug verliert. Zeigt sich ein Muster?
    }

## Why a kind of argument has failed

tried-no-repetition = keine kurze Tabelle wiederholt sich

## Around a question

answered-who-begins = { CAPITAL($first) } beginnt, und { $second } antwortet.
title-family = Alles hängt von { $letter } ab
page-played-value = Hier kannst du das Spiel mit { $letter } = { $value } spielen.
caption-small-starts = Die kleinsten Anfangsstellungen.
guidance-members = Wähle eine kleine Zahl für den Buchstaben und finde heraus, wer in den kleinsten Anfangsstellungen gewinnt.
guidance-members-compared = Liste die verlorenen Anfangsstellungen für mehrere Werte des Buchstabens auf. Wie hängt ihr Muster von ihm ab?

## The letter, where it may be 0

question-any-letter = Es sei { $letter } eine ganze Zahl ab 0.
question-letter-from-zero = Es sei { $letter } eine ganze Zahl ab 0, für die { $condition }.
tally-single = Der einzige Wert, für den { $player } gewinnt, ist { $number }.

## Further sentences

question-letter = Es sei { $letter } eine ganze Zahl, für die { $condition }.
question-positive-letter = Es sei { $letter } eine positive ganze Zahl.
answered-read-off = Aus der Tabelle lesen wir nun Folgendes ab.
answered-no-greatest = Ein größtes solches { $letter } gibt es nicht: { CAPITAL($player) } gewinnt für unendlich viele.
tally-endless = Diese Werte haben kein Ende.
tally-counted = Zählt man die Werte, für die { $player } gewinnt, so erhält man { $number }.
answered-from-every-start = In jeder Anfangsstellung { $verdict }.
