### Claims and proofs for all starts.

## The parts of a proof, and proofs by a period

proof-claim = Behauptung.
proof-proof = Beweis.
proof-observation = Beobachtung.
proof-induction = Bis $n = { $last }$ rechnet man die Behauptung direkt nach. Nun sei $n \ge { $from }$, und für alle kleineren Zahlen sei sie schon gezeigt. { CAPITAL($first) } sei am Zug; wir unterscheiden nach dem Rest von $n$.
proof-closing = In jedem Fall gilt die Behauptung auch für $n$, nach vollständiger Induktion also immer.
proof-law = Ein Zug nimmt höchstens { $reach }. Ab $n = { $from }$ ergibt sich der Ausgang daher immer auf dieselbe Weise aus den Ausgängen in dieser Reichweite.
proof-parity-law = Ein Zug nimmt höchstens { $reach }. Ab $n = { $from }$ ergeben sich die beiden Ausgänge daher aus den Ausgängen in dieser Reichweite, und zwar für alle geraden $n$ auf dieselbe Weise, ebenso für alle ungeraden.
proof-window = Die Rechnung bis $n = { $last }$ zeigt, dass die Ausgänge für $n = { $from }$ bis $n = { $to }$ genau { $period } Stellen später wiederkehren. Nach vollständiger Induktion kehren dann auch alle folgenden wieder.
proof-rank-claim = Die Ränge wiederholen sich ab $n = { $from }$ mit der Periode { $period }.
proof-guy-smith = Wir schreiben $G(n)$ für den Rang und benutzen den Periodizitätssatz von Guy und Smith (1956): Nimmt ein Zug höchstens $t$ weg und gilt $G(n + p) = G(n)$ für alle $n$ mit $n_0 \le n < 2n_0 + p + t$ bei $n_0 \ge 1$, so gilt es für alle $n \ge n_0$. Denn bei größeren Haufen lässt jeder Zug einen Teil übrig, der schon im periodischen Bereich liegt. Hier ist $t = { $t }$, $n_0 = { $start }$ und $p = { $period }$. Die Ränge wurden bis $n = { $last }$ berechnet, und die Gleichung gilt von $n = { $from }$ bis $n = { $to }$. Verloren sind genau die Haufen vom Rang 0.
proof-strategy = Strategie.
proof-conjecture = Vermutung.

## Which single heaps are lost

pattern-always = Es sei $n$ die Größe des Haufens.
pattern-from = Für einen einzelnen Haufen der Größe $n \ge { $from }$ gilt:
pattern-between = Für jede Anfangszahl $n$ von { $from } bis { $last } gilt:
pattern-mover = Wer am Zug ist,
pattern-holding-mover =
    { $parity ->
        [even] Wer am Zug ist und eine gerade Anzahl besitzt,
       *[odd] Wer am Zug ist und eine ungerade Anzahl besitzt,
    }
pattern-never = { $who } gewinnt immer.
pattern-ever = { $who } verliert immer.
pattern-residues = { $who } verliert genau dann, wenn $n$ bei Division durch { $period } den Rest { $residues } lässt.
pattern-even = { $who } verliert genau dann, wenn $n$ gerade ist.
pattern-odd = { $who } verliert genau dann, wenn $n$ ungerade ist.
pattern-multiple = { $who } verliert genau dann, wenn $n$ ein Vielfaches von { $period } ist.
pattern-many-residues = { $who } gewinnt oder verliert allein je nach dem Rest von $n$ bei Division durch { $period }; verloren sind { $count } dieser Reste.
pattern-none-early = Unterhalb von { $from } verliert man nie.
pattern-early = Unterhalb von { $from } verliert man genau bei { $heaps }.
pattern-many-early = Unterhalb von { $from } gibt es { $count } Verluststellungen.
pattern-only = Bei einer einzelnen Anfangszahl $n$ verliert, wer am Zug ist, nur für $n$~= { $heaps }.

## What was computed or observed, and is not proved

checked-lost = Unter den Anfangszahlen bis { $last } verliert, wer am Zug ist, genau bei { $heaps }.
checked-observed = Das ist bis $n = { $last }$ nachgerechnet, für größere Zahlen aber nicht bewiesen.
checked-ranks-repeat = Die Ränge wiederholen sich in diesem Bereich ab $n = { $from }$ mit der Periode { $period }.
checked-ranks-do-not-repeat = In den Rängen zeigt sich keine Periode.
checked-none = Alle Anfangszahlen bis $n = { $last }$ sind durchgerechnet. Eine Periode zeigt sich dabei nicht, und über größere Zahlen ist damit nichts bewiesen.
checked-tuples = Dafür sind alle Stellungen mit Zahlen von 0 bis { $last } durchgerechnet. Ein allgemeines Muster ist damit nicht bewiesen.
checked-stones = Dafür sind alle Stellungen mit zwei besetzten Feldern von 0 bis { $last } durchgerechnet. Ein allgemeines Muster ist damit nicht bewiesen.
checked-first-lost = Der Größe nach geordnet, beginnen die verlorenen Anfangszahlen mit { $positions }.
checked-first-tuples = Unter den Stellungen, deren Zahlen zusammen höchstens { $sum } ergeben, sind genau diese verloren: { $positions }.
checked-first-stones = Mit zwei besetzten Feldern, deren Nummern zusammen höchstens { $sum } ergeben, sind genau diese Stellungen verloren: { $positions }.
checked-start = Die Anfangsstellung { $position } liegt außerhalb dieses Bereichs und ist eigens berechnet.
checked-only-start = Durchgerechnet ist nur das Spiel ab { $position }. Ein allgemeines Muster ist damit nicht bewiesen.
checked-turn = Am Zug sei { $player }.
checked-seems = Das Folgende ist beobachtet, aber nicht bewiesen.
checked-formula =
    { $numbers ->
        [one] Das ist für alle Anfangszahlen bis { $last } nachgerechnet. Für größere Zahlen ist es hier nicht bewiesen.
       *[other] Das ist für alle Stellungen mit Zahlen bis { $last } nachgerechnet. Für größere Zahlen ist es hier nicht bewiesen.
    }
checked-breaks =
    { $numbers ->
        [one] Das ist für alle Anfangszahlen bis { $last } nachgerechnet, gilt aber nicht für alle größeren.
       *[other] Das ist für alle Stellungen mit Zahlen bis { $last } nachgerechnet, gilt aber nicht für alle größeren.
    }
checked-nothing = Es wurde keine Formel gefunden.
checked-up-to-the-goal = Das ergibt sich, wenn man alle Zahlen vom Ziel her durchrechnet.
checked-lost-to-the-goal = Von 1 bis { $last } verliert der Spieler am Zug genau bei { $heaps }.

## Known theorems

theorem-claim =
    { $theorem ->
        [take] Wer bei einem einzelnen Haufen am Zug ist, verliert genau dann, wenn dessen Größe ein Vielfaches von { $modulus } ist.
        [misere_take] Wer bei einem einzelnen Haufen am Zug ist, verliert genau dann, wenn dessen Größe bei Division durch { $modulus } den Rest 1 lässt.
        [nim] Wir schreiben die Größen der Haufen im Zweiersystem untereinander. Ihre Nim-Summe ist die Zahl, die im Zweiersystem genau an den Stellen eine Eins hat, an denen ungerade viele Einsen stehen. Wer am Zug ist, verliert genau dann, wenn die Nim-Summe 0 ist.
        [misere_nim] Wir schreiben die Größen der Haufen im Zweiersystem untereinander. Ihre Nim-Summe ist die Zahl, die im Zweiersystem genau an den Stellen eine Eins hat, an denen ungerade viele Einsen stehen. Solange ein Haufen größer als 1 ist, verliert, wer am Zug ist, genau bei der Nim-Summe 0. Sonst verliert man genau dann, wenn die Anzahl der Haufen der Größe 1 ungerade ist.
        [wythoff] Wer am Zug ist, verliert genau bei den Paaren $(\lfloor k\varphi \rfloor, \lfloor k\varphi \rfloor + k)$ mit $k = 0, 1, 2, \ldots$ und ihren Spiegelbildern. Dabei ist $\varphi = (1 + \sqrt{ "{" }5{ "}" })/2$ die Zahl des Goldenen Schnitts.
        [misere_wythoff] Wer am Zug ist, verliert genau bei $(0, 1)$, bei $(2, 2)$, bei den Paaren $(\lfloor k\varphi \rfloor, \lfloor k\varphi \rfloor + k)$ mit $k \ge 2$ und bei ihren Spiegelbildern. Dabei ist $\varphi = (1 + \sqrt{ "{" }5{ "}" })/2$.
        [splitting] Jede Partie dauert so viele Züge, wie es { $items } gibt, abzüglich der Anzahl der Haufen am Anfang. Wer beginnt, gewinnt genau dann, wenn diese Zahl ungerade ist.
        [misere_splitting] Jede Partie dauert so viele Züge, wie es { $items } gibt, abzüglich der Anzahl der Haufen am Anfang. Wer beginnt, gewinnt genau dann, wenn diese Zahl gerade ist.
        [lasker] Der Rang eines Haufens ist seine Größe, nur tauschen $4k + 3$ und $4k + 4$ ihre Ränge. Wer am Zug ist, verliert genau dann, wenn die Ränge die Nim-Summe 0 haben.
        [slide] Man fasse die { $items } von links her zu Paaren zusammen und zähle in jedem Paar die freien Felder dazwischen; geht die Paarung nicht auf, zählen zuletzt die freien Felder bis zum Ende. Wer am Zug ist, verliert genau dann, wenn diese Lücken die Nim-Summe 0 haben, im Zweiersystem also an jeder Stelle gerade viele Einsen.
        [welter] Der Rang einer Stellung ist die Nim-Summe aller besetzten Feldnummern und aller Zahlen $d \oplus (d - 1)$, wobei $d$ die Abstände je zweier besetzter Felder durchläuft und $\oplus$ die Nim-Summe bezeichnet. Wer am Zug ist, verliert genau beim Rang 0.
       *[fibonacci] Man schreibe die Größe des Haufens als Summe verschiedener, nicht benachbarter Fibonacci-Zahlen. Wer am Zug ist, gewinnt genau dann, wenn der kleinste Summand genommen werden darf. Verlorene Anfangszahlen sind also genau die Fibonacci-Zahlen.
    }
theorem-proof =
    { $theorem ->
        [take] Ein Zug nimmt höchstens { $m } weg, führt also nie von einem Vielfachen von { $modulus } zum nächsten. Von jeder anderen Zahl erreicht man ein Vielfaches, indem man den Rest bei Division durch { $modulus } wegnimmt. Wer das einmal getan hat, kann es nach jedem Gegenzug wieder tun und hinterlässt schließlich die 0.
        [misere_take] Ein Zug nimmt höchstens { $m } weg, ändert also immer den Rest bei Division durch { $modulus }. Von jeder positiven Zahl mit einem anderen Rest erreicht man den Rest 1 in einem Zug. Wer das einmal getan hat, kann es nach jedem Gegenzug wieder tun, bis der Gegner vor der 1 steht und den letzten Zug machen muss.
        [nim] Ein Zug ändert genau einen Haufen, an irgendeiner Stelle also genau eine Ziffer. Er führt daher nie von der Nim-Summe 0 zur Nim-Summe 0. Ist die Nim-Summe nicht 0, so wähle man einen Haufen, der an der Stelle ihrer höchsten Eins ebenfalls eine Eins hat, und kehre in ihm jede Ziffer um, an der die Nim-Summe eine Eins hat. Der Haufen wird dabei kleiner, denn die höchste geänderte Ziffer wird von 1 zu 0, und die Nim-Summe wird 0. Wer einmal die Nim-Summe 0 hinterlassen hat, kann das also nach jeder Antwort wieder tun und hinterlässt schließlich den leeren Tisch.
        [misere_nim] Gibt es nur Haufen der Größe 1, so sind alle Züge erzwungen. Ist genau ein Haufen größer, so ist die Nim-Summe nicht 0, und man gewinnt, indem man ihn so auf 0 oder 1 verkleinert, dass eine ungerade Anzahl von Einerhaufen übrig bleibt. Nun seien mindestens zwei Haufen größer. Ein Zug ändert genau einen Haufen und führt daher nie von der Nim-Summe 0 zur Nim-Summe 0. In jeder anderen Stellung wählt man einen Haufen mit einer Eins an der höchsten Stelle, an der ungerade viele Einsen stehen, und kehrt seine Ziffern an allen solchen Stellen um. Der Haufen wird kleiner, und die Nim-Summe wird 0. Dabei hinterlässt man nie genau einen großen Haufen; also muss es der Gegner tun.
        [wythoff] Wir schreiben $a_k$ und $b_k$ für die beiden Zahlen des Paares $k$; wegen $\varphi^2 = \varphi + 1$ ist $b_k = \lfloor k\varphi^2 \rfloor$. Für $k \ge 1$ liegen unter einer ganzen Zahl $N \ge 1$ genau $\lfloor N/\varphi \rfloor$ Zahlen $a_k$ und $\lfloor N/\varphi^2 \rfloor$ Zahlen $b_k$. Die beiden Brüche sind irrational und ergeben zusammen $N$; es sind also insgesamt $N - 1$ Zahlen. Da das für jedes $N$ gilt, kommt jede positive Zahl in genau einem Paar vor, ebenso jede Differenz $k$. Ein Zug lässt eine Zahl oder die Differenz unverändert und führt daher nie von einem Paar zu einem anderen. Nun sei $(x, y)$ mit $x \le y$ eine andere Stellung. Ist $x = b_k$, so verkleinert man $y$ auf $a_k$. Ist $x = a_k$ und $y > b_k$, so verkleinert man $y$ auf $b_k$. Ist $x = a_k$ und $y < b_k$, so ist die Differenz $d = y - x$ kleiner als $k$, und man verkleinert beide Zahlen um gleich viel auf $(a_d, b_d)$. Wer einmal ein solches Paar hinterlassen hat, kann das also immer wieder tun und erreicht als Erster $(0, 0)$.
        [splitting] Jeder Zug erhöht die Anzahl der Haufen um 1, und nichts wird weggenommen. Man kann ziehen, solange ein Haufen mindestens zwei { $items } enthält. Das Spiel endet also genau dann, wenn es so viele Haufen wie { $items } gibt; daraus folgt die Anzahl der Züge. Wer beginnt, macht genau dann den letzten Zug und gewinnt, wenn sie ungerade ist.
        [misere_splitting] Jeder Zug erhöht die Anzahl der Haufen um 1, und nichts wird weggenommen. Man kann ziehen, solange ein Haufen mindestens zwei { $items } enthält. Das Spiel endet also genau dann, wenn es so viele Haufen wie { $items } gibt; daraus folgt die Anzahl der Züge. Wer beginnt, macht genau dann den letzten Zug und verliert, wenn sie ungerade ist.
        [slide] Jeder Zug ändert genau eine dieser Lücken, also auch die Nim-Summe. Umgekehrt lässt sich jede Lücke von links her beliebig verkleinern; wie beim Nim kann man daher aus jeder anderen Nim-Summe die 0 herstellen. Da jeder Zug nach rechts führt, endet das Spiel, und zwar mit lauter Lücken der Länge 0.
        [fibonacci] Wir folgen M.~J. Whinihan (1963). Jede positive Zahl ist auf genau eine Weise eine solche Summe der Zahlen 1, 2, 3, 5, 8,~…; man findet sie, indem man immer die größte nimmt, die noch passt. Jede dieser Zahlen ist höchstens doppelt so groß wie die vorige und mehr als doppelt so groß wie die vorvorige. Darf man den kleinsten Summanden nehmen, so nehme man ihn: Entweder bleibt nichts übrig, oder der nächste Summand ist mehr als doppelt so groß, sodass der Gegner ihn nicht nehmen darf. Nun nehme ein Spieler ein $t$, das kleiner ist als der kleinste Summand $F$. Sei $G$ der kleinste Summand von $F - t$; er ist auch der des neuen Haufens. Wäre $G$ größer als $2t$, so lägen alle Summanden von $t$ mindestens zwei Plätze unter $G$, und die Summanden von $t$ und $F - t$ ergäben zusammen eine zweite Darstellung von $F$. Also ist $G \le 2t$, und der andere Spieler darf $G$ nehmen. Wer einmal den kleinsten Summanden nehmen darf, kann das daher immer wieder tun und nimmt den Rest des Haufens.
       *[other] { "" }
    }
theorem-source =
    { $theorem ->
        [misere_wythoff] Das folgt aus dem Satz von W.~A. Wythoff (1907) über das gewöhnliche Spiel, den wir hier nicht beweisen: $(0, 1)$ und $(2, 2)$ belegen dieselben Zahlen und Differenzen wie dort $(0, 0)$ und $(1, 2)$.
        [lasker] Das ist ein bekanntes Ergebnis der Theorie von Sprague und Grundy, das wir hier nicht beweisen.
        [welter] Das ist ein Satz von C.~P. Welter (1954), den wir hier nicht beweisen.
       *[other] { "" }
    }

## Of which positions a claim speaks

setting-heap = Bei { $position }~{ $items_with } im Haufen
setting-start = Zu Beginn eines Spiels mit { $position }~{ $items_with }
setting-odd-start = Zu Beginn eines Spiels mit einer ungeraden Anzahl { $position } von { $items_with }
setting-holding =
    { $parity ->
        [even] Mit geradem Besitz und { $position }~{ $items_with } auf dem Tisch
       *[odd] Mit ungeradem Besitz und { $position }~{ $items_with } auf dem Tisch
    }
setting-after-take = Wenn zuletzt { $last } genommen wurden und noch { $position }~{ $items } daliegen,
setting-number = Bei einer Zahl { $position }
setting-position = In einer Stellung { $position }
setting-whole = { $setting }
setting-within = { $setting } mit { $domain }

## The strategy and the proof for a formula

argument-moving-player = { $player } am Zug
argument-loses =
    { $form ->
        [when] { $setting } verliert { $who } genau dann, wenn { $cases }.
        [listed] { $setting } verliert { $who } genau in diesen Fällen:
        [never] { $setting } gewinnt { $who } immer.
       *[always] { $setting } verliert { $who } immer.
    }
argument-or-when = , oder wenn
argument-or-if = { " " }oder wenn
argument-or = ; oder
argument-first-numbers = Das sind die Zahlen { $numbers },~…
argument-bounded-last = Es sei $\ell$ die im Zug davor genommene Anzahl; sie ist anfangs 0 und nie größer als { $end }.
argument-naming =
    { $state ->
        [number] Wir nennen diese Zahlen Verlustzahlen.
       *[position] Wir nennen diese Stellungen Verluststellungen.
    }
argument-state =
    { $form ->
        [when] Wir nennen eine Stellung im Lauf des Spiels Verluststellung, wenn { $cases }. Am Anfang ist das die Bedingung der Behauptung.
        [listed] Wir nennen eine Stellung im Lauf des Spiels in den folgenden Fällen Verluststellung; am Anfang ergeben sie die Behauptung:
        [never] Keine Stellung ist eine Verluststellung.
       *[always] Jede Stellung ist eine Verluststellung.
    }
argument-no-move-needed = In jedem anderen Fall ist das Spiel schon zu Ende.
argument-look-for-it =
    { $state ->
        [number] Von jeder anderen Zahl aus führt, solange das Spiel läuft, ein Zug auf eine Verlustzahl; man findet ihn durch Probieren.
       *[position] Von jeder anderen Stellung aus führt, solange das Spiel läuft, ein Zug in eine Verluststellung; man findet ihn durch Probieren.
    }
argument-leave-a-loss = Um zu gewinnen, hinterlässt man dem Gegner stets eine Stellung, in der der Spieler am Zug verliert.
argument-otherwise =
    { $state ->
        [number] Bei jeder anderen Zahl { $action }.
       *[position] In jeder anderen Stellung { $action }.
    }
argument-unless-over =
    { $state ->
        [number] Bei jeder anderen Zahl, bei der das Spiel noch läuft, { $action }.
       *[position] In jeder anderen Stellung, in der das Spiel noch läuft, { $action }.
    }
argument-by-cases =
    { $state ->
        [number] Man hinterlässt dem Gegner stets eine Verlustzahl.
       *[position] Man hinterlässt dem Gegner stets eine Verluststellung.
    }
argument-by-table =
    { $state ->
        [number] Die folgende Tabelle zeigt, wie man dem Gegner eine Verlustzahl hinterlässt.
       *[position] Die folgende Tabelle zeigt, wie man dem Gegner eine Verluststellung hinterlässt.
    }
argument-if-do = Wenn { $from }, { $action }.
argument-take = nimmt man { $amount }
argument-take-all = nimmt man alle { $items }
argument-take-term = nimmt man { $amount }~{ $items }
argument-take-remainder = nimmt man so viele { $items }, wie bei Division durch { $modulus } als Rest bleiben
argument-take-at = nimmt man { $amount } vom { $ordinal }n Haufen
argument-reduce-at = verkleinert man den { $ordinal }n Haufen auf { $amount }
argument-empty-at = nimmt man den ganzen { $ordinal }n Haufen
argument-take-short = nimm { $amount }
argument-go =
    { $is_down ->
        [yes] zieht man auf die nächstkleinere Verlustzahl
       *[no] zieht man auf die nächstgrößere Verlustzahl
    }
argument-go-short =
    { $is_down ->
        [yes] auf die nächstkleinere Verlustzahl
       *[no] auf die nächstgrößere Verlustzahl
    }
argument-go-to = zieht man auf { $target }
argument-go-to-short = auf { $target }
argument-move-with = { $result } mit { $terms }
argument-reached = Erreichte Stellung
argument-none = keiner
argument-all-moves =
    { $state ->
        [number] Die folgende Tabelle zeigt alle Züge von Verlustzahlen aus.
       *[position] Die folgende Tabelle zeigt alle Züge aus Verluststellungen.
    }
argument-never-a-move = Es ist nie ein Zug möglich.
argument-nothing-to-choose = Es gibt keinen Zug zu wählen.
argument-no-first-move = Die Regeln erlauben bei keiner Anfangsstellung einen ersten Zug.
argument-lost-at-once = Das Spiel ist also sofort zu Ende, und der Spieler am Zug hat verloren.
argument-won-at-once = Das Spiel ist also sofort zu Ende, und der Spieler am Zug hat gewonnen.
argument-no-move = Wenn { $from }, gibt es keinen Zug.
argument-if = Wenn { $from }, { $then }.
argument-leads = führt ein Zug auf { $moves } zu einer Zahl, die { $facts }
argument-also-leads = Ein Zug auf { $moves } führt zu einer Zahl, die { $facts }.
argument-any-lost = Gegeben sei eine Verluststellung { $position }.
argument-suppose = Wir nehmen an, dass { $from }.
argument-after = Nach einem Zug auf { $moves } { $facts }.
argument-contrast =
    { $state ->
        [number] Jede Verlustzahl aber { $fact }.
       *[position] In jeder Verluststellung aber { $fact }.
    }
argument-nim-sum-changes = Dabei ändert sich eine Binärziffer dieser einen Zahl, und die Nim-Summe ist nicht mehr 0.
argument-no-other-move =
    { $state ->
        [number] Andere Züge lassen die Regeln bei einer Verlustzahl nicht zu.
       *[position] Andere Züge lassen die Regeln in einer Verluststellung nicht zu.
    }
argument-no-return =
    { $state ->
        [number] Kein Zug führt also von einer Verlustzahl zu einer anderen.
       *[position] Kein Zug führt also von einer Verluststellung in eine andere.
    }
argument-has-a-move =
    { $state ->
        [number] Bei jeder von ihnen ist ein Zug möglich; das Spiel ist dort noch nicht zu Ende.
       *[position] In jeder von ihnen ist ein Zug möglich; das Spiel ist dort noch nicht zu Ende.
    }
argument-has-not-won = Endet das Spiel in einer Verluststellung, so hat der Spieler am Zug den falschen Besitz und hat verloren.
argument-below-next = Es sei { $x } die größte Verlustzahl unter { $number }. Die nächste Verlustzahl ist { $next }; also ist { $number } kleiner als diese.
argument-so-allowed = Daher ist der Zug auf { $x } erlaubt.
argument-so-meets = Schreibt man { $x } als { $result }, so folgt daraus, dass { $rule }; der Zug auf { $x } ist also erlaubt.
argument-cases-cover =
    { $state ->
        [number] Dass die Fälle der Strategie keine andere Zahl auslassen, hat ein Computer geprüft.
       *[position] Dass die Fälle der Strategie keine andere Stellung auslassen, hat ein Computer geprüft.
    }
argument-cases-cover-unless-over =
    { $state ->
        [number] Ein Computer hat geprüft, dass die Fälle der Strategie von den anderen Zahlen nur die auslassen, bei denen der Spieler am Zug schon gewonnen hat.
       *[position] Ein Computer hat geprüft, dass die Fälle der Strategie von den anderen Stellungen nur die auslassen, in denen der Spieler am Zug schon gewonnen hat.
    }
argument-heap-shrinks = Der Haufen wird mit jedem Zug kleiner, also endet das Spiel.
argument-number-falls = Die Zahl wird mit jedem Zug kleiner, also endet das Spiel.
argument-total-falls = Die Summe { $total } wird mit jedem Zug kleiner, also endet das Spiel.
argument-total-rises = Jeder Zug vergrößert { $total }, und oberhalb von { $end } gibt es keinen Zug; also endet das Spiel.
argument-measure = Jeder Zug verkleinert den Wert { $measure }, der nicht negativ ist, solange man ziehen kann; also endet das Spiel.
argument-measures = Jeder Zug verkleinert einen der Werte { $measures }, der vorher mindestens 0 war, und vergrößert keinen, der in dieser Liste davor steht. Also endet das Spiel.
argument-conclusion =
    { $state ->
        [number] Wer einmal eine Verlustzahl hinterlassen hat, kann das nach jeder Antwort wieder tun, bis das Spiel zu Ende ist.
       *[position] Wer einmal eine Verluststellung hinterlassen hat, kann das nach jeder Antwort wieder tun, bis das Spiel zu Ende ist.
    }
argument-checked = Nachweis.
argument-by-machine = Ein Beweis, der kurz genug für diese Seite wäre, wurde nicht gefunden. Stattdessen hat ein Entscheidungsverfahren für alle Zahlen nachgewiesen, dass kein Zug von einer Verluststellung in eine andere führt, dass aus jeder anderen Stellung ein Zug in eine Verluststellung führt, sofern sie nicht schon gewonnen ist, und dass jede Partie endet. Der Befehl { $command } gibt diese Aussagen aus, sodass ein anderes Programm wie Z3 sie nachprüfen kann.
argument-primes =
    { $state ->
        [number] Wir schreiben { $position } für die Zahl nach einem Zug.
       *[position] Wir schreiben { $position } für die Stellung nach einem Zug.
    }
argument-primes-and-last = Wir schreiben { $position } und $\ell'$ für die Werte nach einem Zug.
argument-any = jeder
argument-by-difference = Zwei Verlustzahlen unterscheiden sich um ein Vielfaches von { $modulus }. Ein Zug ändert eine Verlustzahl aber um { $step }, und eine solche Änderung ist nie ein Vielfaches von { $modulus }.
argument-odd-step = Zwei Verlustzahlen unterscheiden sich um eine gerade Zahl. Ein Zug ändert eine Verlustzahl aber um { $step }; die Änderung ist also ungerade.
argument-by-ban = Zwei Verlustzahlen unterscheiden sich um ein Vielfaches von { $modulus }. Eine Änderung um ein Vielfaches von { $modulus } erlauben die Regeln aber nicht.
argument-only-odd-steps = Zwei Verlustzahlen unterscheiden sich um eine gerade Zahl. Die Regeln erlauben aber nur ungerade Änderungen.
argument-applies = Bei jeder anderen Zahl, bei der das Spiel noch läuft, { $when }. Der Zug der Strategie ist also erlaubt und führt zu einer Zahl, die { $facts }.
argument-is-wythoff = Das sind die Regeln von Wythoffs Spiel.
argument-like-wythoff = Ein Zug verkleinert { $a } oder { $b } um beliebig viel oder beide um gleich viel. Das ist also Wythoffs Spiel auf dem Paar dieser beiden Zahlen.
argument-primes-remainder = Wir schreiben { $position } für die Zahl nach einem Zug und { $remainder } für ihren Rest.
argument-letter-take = Es sei { $ranges } die Anzahl der { $items }, die in einem Zug genommen werden.
argument-letters =
    { $count ->
        [one] Es sei { $ranges } die ganze Zahl, die man bei einem Zug wählt.
       *[other] Es seien { $ranges } die ganzen Zahlen, die man bei einem Zug wählt.
    }
argument-won-normal = Dieser Spieler bleibt nie ohne Zug und gewinnt daher.
argument-won-misere = Der Gegner kann stets ziehen und muss daher den letzten Zug machen; damit hat er verloren.
argument-won-parity = Gleich, wer am Ende am Zug ist: Dieser Spieler hat dann den richtigen Besitz und gewinnt.
argument-number-with = eine Zahl { $number } mit { $terms }
argument-number-where = eine Zahl { $number } (dabei gilt: { $terms })
argument-any-number = Jede andere Zahl
argument-any-open-number = Jede andere Zahl, bei der das Spiel noch läuft,
argument-by-remainder =
    { $is_single ->
        [yes] { $other } lässt bei Division durch { $modulus } den Rest { $amounts }. Ein Zug um genau diesen Rest ist erlaubt und hinterlässt ein Vielfaches von { $modulus }.
       *[no] { $other } lässt bei Division durch { $modulus } einen der Reste { $amounts }. Ein Zug um genau diesen Rest ist erlaubt und hinterlässt ein Vielfaches von { $modulus }.
    }
argument-lies-above = Jede andere Zahl, bei der das Spiel noch läuft, liegt um { $amounts } über einer Verlustzahl, und jeder dieser Schritte ist dort erlaubt.
argument-lies-below = Jede andere Zahl, bei der das Spiel noch läuft, liegt um { $amounts } unter einer Verlustzahl, und jeder dieser Schritte ist dort erlaubt.
argument-any-other = Nun sei { $number } eine andere Zahl, bei der das Spiel noch läuft.
argument-other =
    { $state ->
        [number] Bei jeder anderen Zahl, bei der das Spiel noch läuft, { $when }.
       *[position] In jeder anderen Stellung, in der das Spiel noch läuft, { $when }.
    }
argument-rows-reach =
    { $state ->
        [number] Dass der Zug in jeder Zeile der Tabelle erlaubt ist und eine Verlustzahl hinterlässt, wurde mit dem Computer geprüft.
       *[position] Dass der Zug in jeder Zeile der Tabelle erlaubt ist und eine Verluststellung hinterlässt, wurde mit dem Computer geprüft.
    }
argument-stretches = Die Züge der Strategie sind erlaubt und führen { $moves }. Das sind lauter Verlustzahlen.
argument-from-number = von { $low } auf { $least }
argument-from-stretch = von { $low }–{ $high } nach { $least }–{ $most }
argument-from-stretch-to-one = von { $low }–{ $high } auf { $least }
argument-position = Stellung
argument-case-if = Wenn { $when },
argument-case-numbered = Im { $ordinal }n Fall
argument-case-there = Dort
argument-allowed = { $case } ist der Zug auf { $target } erlaubt{ $since }.
argument-allowed-with = { $case } wählen wir { $terms }; dann { $needs }, und der Zug auf { $target } ist erlaubt.
argument-since = , weil { $facts }
argument-lands =
    { $state ->
        [number] Er führt auf eine Verlustzahl{ $since }.
       *[position] Er führt in eine Verluststellung{ $since }.
    }
argument-all-land =
    { $state ->
        [number] Das sind lauter Verlustzahlen.
       *[position] Das sind lauter Verluststellungen.
    }
argument-last = Es sei $\ell$ die im Zug davor genommene Anzahl; anfangs ist sie 0.
argument-naming-cases =
    { $state ->
        [number] In jedem Fall nennen wir diese Zahlen Verlustzahlen.
       *[position] In jedem Fall nennen wir diese Stellungen Verluststellungen.
    }
argument-level = In jeder anderen Stellung sind die beiden Reste verschieden. Man nimmt dann ihre Differenz vom Haufen mit dem größeren Rest.
argument-levelled = Sind die Reste verschieden, so ist ihre Differenz kleiner als der Divisor und nicht größer als die Zahl mit dem größeren Rest. Ein Zug dieser Größe ist erlaubt, und danach sind die Reste gleich.
argument-by-parities = Ihr Zug verkleinert nur ungerade Zahlen, und zwar um 1; er ist also erlaubt. Ein Blick auf gerade und ungerade zeigt in jedem Fall, dass er in eine Verluststellung führt.
argument-by-remainders = Ihr Zug verkleinert keine Zahl um mehr als deren Rest; er ist also erlaubt. Wendet man ihn auf die Reste an, so erhält man in jedem Fall die einer Verluststellung.

## The same, if only a remainder matters

remainders-strategy = Jede andere Zahl teilt man durch { $modulus }: { CAPITAL($cases) }.
remainders-take = bei Rest { $residues } nimmt man { $amount }
remainders-subtract = bei Rest { $residues } zieht man { $amount } ab
remainders-add = bei Rest { $residues } addiert man { $amount }
remainders-from-to = von { $from } auf { $to }
remainders-no-return = Wir verfolgen den Rest bei Division durch { $modulus }. Ein Zug von einer Verlustzahl aus kann ihn nur so ändern: { $cases }.
remainders-reach = Die Regeln erlauben diese Züge, und sie ändern den Rest { $moves }. Jedes Mal erhält der Gegner eine Verlustzahl.
remainders-unless-over = Solange das Spiel läuft, teilt man jede andere Zahl durch { $modulus }: { CAPITAL($cases) }.

## The same, if the winner makes all numbers even

all-even-strategy = In jeder anderen Stellung verkleinert man jede ungerade Zahl um 1.
all-even-proof = Jeder Zug ändert mindestens eine Zahl um genau 1. Waren alle gerade, so wird diese ungerade; kein Zug führt also von einer Verluststellung in eine andere. In jeder anderen Stellung gibt es ungerade Zahlen, und diese sind mindestens 1. Die Regeln erlauben, genau sie um 1 zu verkleinern; danach sind alle Zahlen gerade.

## One game for every value of a letter

family-let = Wir nehmen an, dass { $class }.
family-remainder = Es sei { $j } der Rest von { $number } bei Division durch { $period }.
family-cases = Die Antwort hängt wie folgt von { $letter } ab.
family-strategy = Strategie für { $class }.
family-each-proved = Für { $letter }~= { $values } ist das jeweils für alle Anfangsstellungen bewiesen, für kein anderes { $letter } jedoch.
family-checked = Das ist für { $letter }~= { $values } nachgerechnet, jeweils für die Anfangsstellungen bis { $last }. Darüber hinaus ist nichts bewiesen.
family-nothing = Es wurde keine Formel gefunden, die für jedes { $letter } gilt.
family-fixed = Gegeben ist eine ganze Zahl { $letter }, für die { $class }.
family-by-notation = Gespielt wird { $game }.
