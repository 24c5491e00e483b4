### Worksheets. `$is_young` is `yes` at the first level. `$stakes` is `win`, `draw` if the game can be drawn, or `score`.

## The sheet

task-sheet = Blatt~{ $number }
task-set = Satz~{ $number }
task-level = Stufe~{ $number }
task-back = { $sheet }, Seite~2
task-file-name = arbeitsblaetter
task-title =
    { $task ->
        [play] Erst spielen
        [colour] Finde die Fallen
        [cross_out] Du bist dran
        [table] Eine Tabelle
        [starts]
            { $stakes ->
                [score] Wie viele Punkte?
               *[other] Wer gewinnt, und wie?
            }
        [pattern]
            { $is_young ->
                [yes] Dein Trick
               *[no] Das Muster
            }
        [large] Über die Tabelle hinaus
        [mistake] Finde den Fehler
        [reason] Zug für Zug
        [formula] Strategie und Beweis
        [variant] Andersherum
       *[ranks] Ränge und Summen
    }

## Positions

task-scene-single = ein Haufen mit { $one }
task-scene-single-row = eine Reihe mit { $one }
task-scene-one = { $amount }
task-scene-many = Haufen mit { $sizes } { $items_with }
task-scene-rows = Reihen der Längen { $sizes }
task-scene-strip = { $items } auf den Feldern { $sizes }
task-number = { CAPITAL($items) }
task-position = Stellung
task-first-moves = { CAPITAL($first) } am Zug
task-second-moves = { CAPITAL($second) } am Zug
task-holding =
    { $parity ->
        [even] Meine Anzahl ist gerade
       *[odd] Meine Anzahl ist ungerade
    }
task-note-square = Links steht die Größe des ersten Haufens, oben die des zweiten.
task-note-list = Die Zahlen in einer Klammer gehören zusammen.
task-note-unordered = Die Zahlen in einer Klammer gehören zusammen; auf ihre Reihenfolge kommt es nicht an.
task-note-rows = Die Zahlen sagen, wie lang die Reihen sind: (1,~2) steht für eine Reihe der Länge~1 und eine der Länge~2, egal in welcher Reihenfolge.
task-note-parity = Die Zahlen sagen, wie viele { $items } noch daliegen. Wichtig ist außerdem, ob die Anzahl, die du bisher genommen hast, gerade oder ungerade ist. Ein neues Spiel beginnt bei „gerade“, denn du hast noch nichts genommen. Liegt eine ungerade Zahl da, dann ist die Anzahl deines Gegenübers von derselben Sorte wie deine, sonst von der anderen.
task-note-memory = Mit jeder Zahl beginnt ein neues Spiel.
task-note-line = Die Zahl im Kästchen sagt, wie viele { $items } noch da sind.
task-note-boxes = Jedes Kästchen zeigt, wie viele { $items } in den beiden Haufen liegen.
task-note-board = Du siehst hier das Brett. Die erste Zahl eines Feldes ist seine Spalte, die zweite seine Zeile.

## Playing, and starts

task-play =
    { $stakes ->
        [score] Spielt zu zweit drei Runden. Start: { $scene }. { $turns } Schreibt jeweils die Punktzahl auf.
       *[other] Spielt zu zweit drei Runden. Start: { $scene }. { $turns } Schreibt auf, wer gewonnen hat.
    }
task-play-turns = Fangt abwechselnd an.
task-play-roles = Wer wie { $first } spielt, fängt an; tauscht nach jeder Runde.
task-rounds = Runde~1:~{ $blank } Runde~2:~{ $blank } Runde~3:~{ $blank }
task-your-role = Du spielst wie { $first }.
task-your-starts = Ein neues Spiel beginnt, und du bist dran. Kannst du sicher gewinnen? Wenn ja, schreibe deinen Zug auf.
task-starts =
    { $stakes ->
        [draw] { CAPITAL($first) } beginnt ein neues Spiel, und niemand macht einen Fehler. Kreuze an, wer gewinnt. Wenn { $first } nicht verliert, gib einen guten ersten Zug an.
        [score] { CAPITAL($first) } beginnt ein neues Spiel, und beide spielen so gut wie möglich. Welche Punktzahl kommt heraus, und wie beginnt { $first }?
       *[win] { CAPITAL($first) } beginnt ein neues Spiel, und niemand macht einen Fehler. Kreuze an, wer gewinnt. Ist es { $first }, so gib einen ersten Zug an, der zum Sieg führt.
    }
task-large =
    { $is_young ->
        [yes] Benutze deinen Trick.
       *[no] Benutze das Muster.
    }
task-start = { CAPITAL($scene) }.
task-can-you-win = ☐~ja ☐~nein. Mein Zug:~{ $blank }
task-winner =
    { $stakes ->
        [draw] Es gewinnt ☐~{ $first } ☐~{ $second } ☐~niemand. Erster~Zug:~{ $blank }
        [score] Punktzahl:~{ $blank } Erster~Zug:~{ $blank }
       *[win] Es gewinnt ☐~{ $first } ☐~{ $second }. Erster~Zug:~{ $blank }
    }
task-cross-out = Ein neues Spiel beginnt, und du bist dran. Streiche in jedem Bild durch, was du wegnimmst, damit du sicher gewinnst. Gibt es keinen solchen Zug, dann kreise das Bild ein.

## Boxes and tables

task-colour =
    { $count ->
        [1] Manche Kästchen sind Fallen: Bist du dort an der Reihe, dann verlierst du, wenn das andere Kind keinen Fehler macht. Eine Falle ist schon angemalt. Male alle anderen Fallen an.
       *[other] Manche Kästchen sind Fallen: Bist du dort an der Reihe, dann verlierst du, wenn das andere Kind keinen Fehler macht. Die ersten Fallen sind schon angemalt. Male alle anderen Fallen an.
    }
task-colour-tip = Tipp: Beginne nahe bei der angemalten Falle und arbeite dich von dort aus vor. Kannst du das andere Kind mit einem Zug in eine Falle schicken, dann bleibt dein Kästchen weiß. Kann das andere Kind nach jedem deiner Züge gewinnen, dann male dein Kästchen an.
task-boxes = Kästchen mit Zahlen zum Anmalen.
task-outcome =
    { $stakes ->
        [draw] G, V oder U?
        [score] Punktzahl
       *[win] G oder V?
    }
task-table =
    { $stakes ->
        [draw] Du bist am Zug. Trage G ein, wenn du gewinnen kannst, egal was dein Gegenüber tut, V, wenn du gegen gutes Spiel verlierst, und U, wenn niemand den Sieg erzwingen kann.
        [score] Trage ein, mit welcher Punktzahl das Spiel endet, wenn beide so gut wie möglich spielen.
       *[win] Du bist am Zug. Trage G ein, wenn du gewinnen kannst, egal was dein Gegenüber tut, und V, wenn du gegen gutes Spiel verlierst.
    }
task-table-of-losses = Du bist am Zug. Trage überall V ein, wo du gegen gutes Spiel verlierst. Wo du gewinnen kannst, egal was dein Gegenüber tut, darfst du G eintragen oder das Feld frei lassen.
task-table-tip = Tipp: Beginne dort, wo das Spiel zu Ende ist, und arbeite dich vor. Ein G gehört dorthin, wo einer deiner Züge dem Gegenüber ein V hinterlässt.
task-row-of-moves = Es bleiben
task-table-moves =
    { $stakes ->
        [score] Wo in der Zeile „{ $row }“ eine Linie steht, trage auch ein, wohin ein bester Zug führt.
        [draw] Wo in der Zeile „{ $row }“ eine Linie steht, trage auch ein, wohin ein bester Zug führt, bei V ein Kreuz.
       *[win] Wo in der Zeile „{ $row }“ eine Linie steht, trage auch ein, wohin ein Gewinnzug führt, bei V ein Kreuz.
    }

## The pattern

task-pattern =
    { $is_young ->
        [yes] Sieh dir die Fallen an. Was fällt dir auf?
       *[no] Sieh dir an, wo in der Tabelle ein V steht. Beschreibe das Muster so, dass man ohne Tabelle weiterkommt.
    }
task-pattern-of-entries = Sieh dir die Einträge deiner Tabelle an. Beschreibe das Muster so, dass man ohne Tabelle weiterkommt.
task-pattern-steps = Schreibe die Paare mit einem V der Reihe nach auf, die kleinere Zahl zuerst. Achte auf ihre Differenzen und darauf, welche Zahlen vorkommen. Wie findet man ohne Tabelle das nächste Paar?
task-pattern-halves =
    { $rows ->
        [yes] Probiere Spiele mit zwei gleich langen Reihen aus, auch mit langen. Wer gewinnt, und mit welchem Trick? Was nützt das bei einer einzigen langen Reihe?
       *[no] Probiere Spiele mit zwei gleich großen Haufen aus, auch mit großen. Wer gewinnt, und mit welchem Trick? Was nützt das bei einem einzigen großen Haufen?
    }
task-how =
    { $is_young ->
        [yes] Schreibe einen Trick auf, mit dem ein anderes Kind gewinnen kann.
       *[no] Wie muss man spielen?
    }
task-go-on =
    { $is_young ->
        [yes] Welche dieser Starts sind Fallen? Kreise sie ein.
       *[no] Zu welchen dieser Starts gehört ein V? Kreise sie ein.
    }
task-go-on-with-entries = Welche Einträge gehören zu diesen Starts?
rule-even =
    { $is_young ->
        [yes] Die Fallen sind die geraden Zahlen: { $numbers } und so weiter.
       *[no] Ein V steht bei den geraden Zahlen: { $numbers } und so weiter.
    }
rule-odd =
    { $is_young ->
        [yes] Die Fallen sind die ungeraden Zahlen: { $numbers } und so weiter.
       *[no] Ein V steht bei den ungeraden Zahlen: { $numbers } und so weiter.
    }
rule-multiples =
    { $is_young ->
        [yes] Die Fallen sind die Zahlen der { $period }er-Reihe: { $numbers } und so weiter.
       *[no] Ein V steht bei den Vielfachen von { $period }: { $numbers } und so weiter.
    }
rule-repeats = Die Fallen wiederholen sich immer nach { $period } Zahlen: { $numbers } und so weiter.
rule-remainders = Das Muster wiederholt sich nach { $period } Zahlen. Die Zahlen mit einem V lassen beim Teilen durch { $period } den Rest { $rests }.
rule-rows-repeat = In beiden Teilen wiederholen sich die Fallen immer nach { $period } Kästchen.
rule-entries-repeat = Die Einträge wiederholen sich immer nach { $period } Zahlen.
rule-in-row =
    { $count ->
        [0] In der Zeile „{ $row }“ steht kein V.
       *[other] In der Zeile „{ $row }“ lassen die Zahlen mit einem V beim Teilen durch { $period } den Rest { $rests }.
    }
rule-early =
    { $count ->
        [1] Die Zahl { $last } ist eine Ausnahme.
       *[other] Die Zahlen von { $first_number } bis { $last } gehören noch nicht zum Muster.
    }
rule-growth =
    { $is_young ->
        [yes] Von einer Falle zur nächsten rechnet man { $step }: { $numbers } und so weiter.
       *[no] Von einer Zahl mit V zur nächsten rechnet man { $step }: { $numbers } und so weiter.
    }
rule-growth-step =
    { $sign ->
        [minus] mal { $factor } und dann minus { $addend }
        [none] mal { $factor }
       *[plus] mal { $factor } und dann plus { $addend }
    }
rule-sums =
    { $is_young ->
        [yes] Zwei Fallen, die aufeinander folgen, ergeben zusammen die nächste: { $numbers } und so weiter.
       *[no] Zwei aufeinanderfolgende Zahlen mit V ergeben zusammen die nächste: { $numbers } und so weiter.
    }
rule-pairs =
    { $is_young ->
        [yes] Ein Kästchen ist eine Falle, wenn { $condition }.
       *[no] Ein V steht genau dann, wenn { $condition }.
    }
rule-pair =
    { $rule ->
        [equal] beide Zahlen gleich sind
        [near] sich die beiden Zahlen um höchstens 1 unterscheiden
        [both-even] beide Zahlen gerade sind
        [both-odd] beide Zahlen ungerade sind
        [one-even] mindestens eine der Zahlen gerade ist
        [one-odd] mindestens eine der Zahlen ungerade ist
        [sum-even] die beiden Zahlen zusammen eine gerade Zahl ergeben
        [sum-odd] die beiden Zahlen zusammen eine ungerade Zahl ergeben
        [both-multiples] beide Zahlen durch { $divisor } teilbar sind
        [sum-multiple] die Summe der beiden Zahlen durch { $divisor } teilbar ist
       *[difference-multiple] der Unterschied der beiden Zahlen durch { $divisor } teilbar ist
    }
rule-steps = Die Paare sind { $pairs } und so weiter. Ihre Differenzen sind 0, 1, 2, 3, … Die kleinere Zahl des nächsten Paares ist immer die kleinste, die noch nicht vorgekommen ist.
rule-halves =
    { $rows ->
        [yes] Bei zwei gleich langen Reihen gewinnt, wer nicht anfängt: Man macht jeden Zug in der anderen Reihe nach. Aus einer langen Reihe macht man deshalb möglichst zwei gleich lange, etwa { $to } aus { $from }.
       *[no] Bei zwei gleich großen Haufen gewinnt, wer nicht anfängt: Man macht jeden Zug beim anderen Haufen nach. Aus einem großen Haufen macht man deshalb möglichst zwei gleich große, etwa { $to } aus { $from }.
    }
rule-checked = (Das ist bis { $last } nachgerechnet.)
trick-leave-a-loss =
    { $is_young ->
        [yes] Mein Trick: Ich ziehe immer so, dass das andere Kind in einer Falle steht.
       *[no] Um zu gewinnen, hinterlässt man dem Gegenüber immer ein V.
    }
trick-complete = Ist das einmal geschafft, müssen Zug und Antwort zusammen immer { $total } ergeben.
trick-mirror = Ist das einmal geschafft, genügt es, jeden Zug auf der anderen Seite nachzumachen.
trick-repeat = Ist das einmal geschafft, genügt es, jeden Zug zu wiederholen.
trick-anyhow = In all diesen Fällen ist es egal, wie man spielt. Allein der Start entscheidet.
trick-by-table = Man rechnet für jeden Zug mit der Tabelle aus, wie das Spiel danach ausgeht, und wählt den besten.
trick-smallest-term = Um zu gewinnen, schreibt man die Anzahl als Summe solcher Zahlen, wobei man immer die größte wählt, die noch passt, und nimmt den kleinsten Summanden.
trick-mind-the-take = Vor jedem Zug prüft man, ob man nach jeder Antwort, die dann erlaubt ist, noch gewinnen kann.

## Reasons and proofs

task-mistake =
    { $stakes ->
        [score] { CAPITAL($first) } und { $second } haben diese Partie gespielt. Ein Zug hat dabei Punkte verschenkt. Welcher Zug war es, und welcher wäre besser gewesen?
        [draw] { CAPITAL($first) } und { $second } haben diese Partie gespielt. Ein Zug hat dabei einen Sieg oder ein Unentschieden verschenkt. Welcher Zug war es, und welcher wäre besser gewesen?
       *[win] { CAPITAL($first) } und { $second } haben diese Partie gespielt. Ein Zug hat dabei einen sicheren Sieg verschenkt. Welcher Zug war es, und welcher wäre besser gewesen?
    }
task-mistake-blanks = Der Fehler war Zug~{ $short }. Besser:~{ $long }
task-move = Zug
task-beginning = Start
task-who = Wer?
task-after = Danach
task-reason =
    { $stakes ->
        [score] Start: { $scene }. Die Tabelle zeigt jeden ersten Zug, den { $first } machen kann. Trage jeweils die Punktzahl ein, wenn beide danach so gut wie möglich spielen.
        [draw] Start: { $scene }. Die Tabelle zeigt jeden ersten Zug, den { $first } machen kann. Trage jeweils ein, ob { $second } dann gewinnt (G), verliert (V) oder unentschieden spielt (U).
       *[win] Start: { $scene }. Die Tabelle zeigt jeden ersten Zug, den { $first } machen kann. Trage jeweils eine Antwort ein, mit der { $second } sicher gewinnt. Gibt es keine, dann mache ein Kreuz.
    }
task-first-leaves = { CAPITAL($first) } hinterlässt
task-second-leaves = { CAPITAL($second) } hinterlässt
task-reason-result =
    { $stakes ->
        [score] Welcher erste Zug ist also der beste, und warum?
        [draw] Wie geht das Spiel also aus, und warum?
       *[win] Wer kann also sicher gewinnen, und warum?
    }
task-prove-start =
    { $stakes ->
        [score] Start: { $scene }. { CAPITAL($first) } beginnt. Bestimme die Punktzahl bei bestem Spiel und beweise dein Ergebnis.
        [draw] Start: { $scene }. { CAPITAL($first) } beginnt. Kann jemand den Sieg erzwingen? Beweise deine Antwort.
       *[win] Start: { $scene }. { CAPITAL($first) } beginnt. Wer kann den Sieg erzwingen? Gib eine Strategie an und beweise, dass sie gegen jedes Gegenspiel gewinnt.
    }
task-binary-tip = Tipp: Schreibe die Zahlen der V-Stellungen im Zweiersystem untereinander.
task-proof =
    { $may_end_in_a_win ->
        [yes] Beweise, dass dein Muster stimmt. Zeige dazu: Kein Zug führt von einer V-Stellung in eine andere. Aus jeder anderen Stellung erreicht man eine V-Stellung oder hat schon gewonnen. Und das Spiel endet.
       *[no] Beweise, dass dein Muster stimmt. Zeige dazu: Kein Zug führt von einer V-Stellung in eine andere. Aus jeder anderen Stellung erreicht man eine V-Stellung. Und das Spiel endet.
    }

## Another goal, and ranks

task-variant-misere = In dieser Aufgabe bleiben die Züge dieselben, aber das Ziel wird umgekehrt: Wer den letzten Zug macht, verliert; wer nicht mehr ziehen kann, hat also gewonnen.
task-variant-normal = In dieser Aufgabe bleiben die Züge dieselben, aber das Ziel wird umgekehrt: Wer den letzten Zug macht, gewinnt; wer nicht mehr ziehen kann, hat also verloren.
task-variant-parity = In dieser Aufgabe bleiben die Züge dieselben, aber das Ziel wird umgekehrt: Wer bisher am Ende verloren hätte, gewinnt.
task-variant = { CAPITAL($first) } beginnt.
task-variant-square = Zu welchen Paaren aus Zahlen von { $least } bis { $most } gehört jetzt ein V?
task-rank-is = Hier gelten die Regeln vom Anfang. Jede Stellung hat einen Rang: Notiere die Ränge, die du mit einem Zug erreichst, und nimm die kleinste der Zahlen 0, 1, 2, …, die dabei fehlt. Erreichst du die Ränge 0, 1 und 3, ist der Rang also~2; gibt es keinen Zug mehr, ist er~0.
task-sum-is = Liegen mehrere Spiele nebeneinander, so zieht man jeweils in einem davon, und verloren hat erst, wer in keinem mehr ziehen kann. Dann addiert man die Ränge im Zweiersystem ohne Übertrag; aus 011 und 101 wird so 110. Wer am Zug ist, verliert genau dann, wenn die Summe 0 ist.
task-rank-of-parts = Diese Summe ist auch der Rang einer Stellung, die in Teile zerfallen ist.
task-rank = Rang
task-ranks = Trage die Ränge ein.
task-sum = Nebeneinander: { $positions }.

## The key

key-about =
    { $count ->
        [1] Die Lösungen zu einem Blatt.
       *[other] Die Lösungen zu { $count } Blättern. Teilen Sie die Blätter der Reihe nach aus; dann haben Sitznachbarn verschiedene Aufgaben.
    }
key-shared = Für alle Blätter
key-on-sheets = (auf Blatt { $numbers })
key-own = Blatt für Blatt
key-sheet = Blatt~{ $number }
key-legend = Jedes Blatt enthält nur einen Teil der Tabellen oben; hier steht, wie weit er reicht. Wo mehrere Züge genannt sind, ist jeder davon richtig.
key-extent-line = bis { $last }
key-extent-square = { $rows } Zeilen, { $columns } Spalten
key-extent-list = die Tabelle des Blattes endet mit { $positions }
key-outcome =
    { $outcome ->
        [win] { $first } gewinnt
        [draw] unentschieden
       *[loss] { $second } gewinnt
    }
key-score = Punktzahl { $score }
key-trap = Falle
key-take = { $takes } nehmen
key-move-to = { $targets } hinterlassen
key-played =
    { $outcome ->
        [win] Start: { $scene }. Ohne Fehler gewinnt, wer anfängt. Erster Zug: { $advice }.
        [loss] Start: { $scene }. Ohne Fehler verliert, wer anfängt.
        [draw] Start: { $scene }. Ohne Fehler gewinnt niemand. Erster Zug: { $advice }.
       *[score] Start: { $scene }. Bei bestem Spiel ist die Punktzahl { $score }. Erster Zug: { $advice }.
    }
key-coloured = Die Fallen sind { $positions }.
key-ringed = { $positions } einkreisen
key-mistake = Der Fehler war Zug~{ $number } ({ $player }). Besser: { $better }
key-reason = { $entries }. { CAPITAL($ending) }.
key-reason-why =
    { $stakes ->
        [score] { CAPITAL($first) } wählt einen Zug, der die höchste Punktzahl ergibt.
        [draw] { CAPITAL($first) } gewinnt, wenn ein Zug ein V hinterlässt. Sonst ist es unentschieden, wenn ein Zug ein U hinterlässt; andernfalls gewinnt { $second }.
       *[win] Steht nirgends ein Kreuz, so hat { $second } auf jeden Zug eine Antwort und gewinnt. Sonst wählt { $first } einen Zug mit Kreuz und gewinnt.
    }
key-game-over = Spiel zu Ende
key-model = Eine Musterlösung für den Start „{ $scene }“. Bei den anderen Starts geht es ebenso; ihr erster Zug steht unten beim jeweiligen Blatt.
key-steps-proof = Nach dieser Regel kommt jede Zahl in genau einem Paar vor, ebenso jede Differenz. Ein Zug lässt eine Zahl oder die Differenz unverändert und führt daher nie von einem Paar zu einem anderen. Nun sei $(x, y)$ mit $x \le y$ eine andere Stellung und $(a, b)$ mit $a \le b$ das Paar, in dem $x$ vorkommt. Ist $x = b$, so verkleinert man $y$ auf $a$. Ist $x = a$ und $y > b$, so verkleinert man $y$ auf $b$. Ist $x = a$ und $y < b$, so ist $y - x$ die Differenz eines früheren Paares mit kleineren Zahlen; man erreicht es, indem man beide Zahlen um gleich viel verkleinert. Wer ein Paar hinterlassen hat, kann das also nach jedem Zug wieder tun. Da die Zahlen immer kleiner werden, erreicht er $(0, 0)$ und gewinnt.
task-variant-list = Wohin gehört jetzt ein V? Kreise ein.
key-lost-now = Ein V gehört jetzt zu { $positions }.
task-continued = { $task } (Fortsetzung)
task-scene-twins =
    { $rows ->
        [yes] zwei Reihen mit je { $one }
       *[no] zwei Haufen mit je { $one }
    }
task-table-tip-for-score = Tipp: Gehe der Reihe nach vor. Probiere jeden Zug aus und lies ab, was danach noch dazukommt.
task-table-tip-for-circles =
    { $stakes ->
        [draw] Tipp: Trage G ein, wo ein Zug zu einem V führt, und V, wo jeder Zug zu einem G führt. Mache weiter, bis nichts mehr dazukommt; der Rest ist U.
       *[other] Tipp: Trage G ein, wo ein Zug zu einem V führt, und V, wo jeder Zug zu einem G führt. Mache weiter, bis nichts mehr dazukommt.
    }

## The blank table for a spreadsheet

blank-outcome = Ausgang
blank-ranks = Trage den Rang jeder Stellung ein: die kleinste der Zahlen 0, 1, 2, …, die nicht Rang einer Stellung ist, zu der ein Zug führt.
blank-moves = Gewinnzug (freiwillig)
blank-moves-note =
    { $takes ->
        [yes] Wenn du magst, trage auch ein, wie viele { $items } du nimmst, um zu gewinnen.
       *[no] Wenn du magst, trage auch ein, auf welche Zahl du ziehst, um zu gewinnen.
    }
task-colour-example =
    { $is_trap ->
        [yes] Auf der { $own } kannst du nur { $takes } nehmen. Das andere Kind steht dann auf der { $target }, wo keine Falle ist; also stehst du selbst in einer.
       *[no] Auf der { $own } nimmst du { $takes }. Das andere Kind steht dann auf der { $target }, in einer Falle; also bleibt dein Kästchen weiß.
    }
task-scene-explained = { $scene }, also Spalte~{ $a } und Zeile~{ $b }
trick-example = Zum Beispiel beim Start { $start }: { $advice }.
task-caption = Die kleinen Fälle.
task-reason-twins = Züge mit demselben Ergebnis stehen nur einmal da.
task-note-parts = Die Zahlen sagen, wie viele { $items } noch daliegen. Hast du bisher eine gerade Anzahl genommen? Dann liegt dein Kästchen im oberen Teil, sonst im unteren. Ein neues Spiel beginnt oben, denn du hast noch nichts genommen.
task-colour-parity = Tipp: Gehe die Zahlen der Reihe nach durch, oben und unten. Stehst du auf einer ungeraden Zahl, spielt das andere Kind im selben Teil weiter; stehst du auf einer geraden, im anderen Teil. Kannst du es in eine Falle schicken, bleibt dein Kästchen weiß. Geht das nicht, male dein Kästchen an.
task-colour-examples = So fängt es an: Bei 0 ist das Spiel vorbei; bei der weißen 0 hast du gewonnen.
task-box =
    { $is_upper ->
        [yes] oberen~{ $number }
       *[no] unteren~{ $number }
    }
