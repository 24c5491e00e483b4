### The rules of a game, and its title.

## Titles for games without a name

title-misere = { $game } – der letzte Zug verliert
title-one = Der schrumpfende Haufen
title-changing = Ein Spiel mit einem Haufen
title-several = { CAPITAL($count) } Haufen { $items }
title-partisan = Ungleiche Züge
title-rows = Lücken in der Reihe
title-counting = Bis { $goal } zählen
title-multiplying = Malnehmen bis { $goal }
title-race = Der Wettlauf zur { $goal }
title-share = Wegräumen und teilen
title-split = Haufen teilen
title-take-or-split = Nehmen oder teilen
title-subtract-or-divide = Abziehen oder teilen
title-transfer = Von Haufen zu Haufen
title-corner = Ab in die Ecke
title-never-twice = Nie zweimal dasselbe
title-at-most = Höchstens { $part }
title-by-amounts =
    { $kind ->
        [prime] Primzahlschritte
        [prime_power] Primzahlpotenzen
        [square] Quadratzahlschritte
        [proper_divisor] Das Teilerspiel
        [inner_divisor] Das Teilerspiel
        [divisor_of_number] Das Teilerspiel
        [coprime] Teilerfremd
       *[other] { "" }
    }
title-power = Potenzen von { $detail }
title-digit = Eine Ziffer abziehen

## How the game begins

setup-heap = Auf dem Tisch liegt ein Haufen { $items }.
setup-heaps = Auf dem Tisch liegen { $items } in einem oder mehreren Haufen.
setup-heap-of = Auf dem Tisch liegt ein Haufen aus { $size }.
setup-heaps-of = Auf dem Tisch liegen { $count } Haufen mit { $sizes }~{ $items_with }.
setup-row = Gespielt wird mit einer Reihe von { $items_with }.
setup-rows = Gespielt wird mit einer oder mehreren Reihen von { $items_with }.
setup-row-of = Gespielt wird mit einer Reihe aus { $size }.
setup-rows-of = Gespielt wird mit { $count } Reihen aus { $sizes }~{ $items_with }.
setup-odd-heap = Auf dem Tisch liegt eine ungerade Anzahl von { $items_with }.
setup-strip = Gespielt wird mit { $items_with } auf einem Streifen, dessen Felder von rechts nach links mit 0, 1, 2,~… nummeriert sind.
setup-field =
    { $count ->
        [one] Besetzt ist nur das Feld { $fields }.
       *[other] Besetzt sind die Felder { $fields }.
    }
setup-domain = Ein Zug ist nur erlaubt, wenn danach { $condition }.
setup-ordered-heaps-of = Auf dem Tisch liegen { $count } Haufen, der Reihe nach mit { $sizes }~{ $items_with }.
setup-some-heaps = Auf dem Tisch liegen { $count } Haufen { $items }.
setup-letters =
    { $count ->
        [one] Mit { $names } bezeichnen wir die Anzahl der { $items } im Haufen.
       *[other] Die Größen der Haufen schreiben wir als { $names }.
    }
setup-filled = Kein Haufen darf leer werden.
setup-on-the-board = Die Figur darf das Brett nicht verlassen.
setup-equal-heaps = Auf dem Tisch liegen { $count } Haufen aus je { $size }.
setup-empty-heaps = Gespielt wird mit { $count } Haufen von { $items_with }, die anfangs leer sind.
setup-board = Ein Brett hat von links nach rechts die Spalten { $first } bis { $right } und von unten nach oben die Zeilen { $first } bis { $top }.
setup-board-from-one = Die Spalten und Zeilen eines Bretts sind von der linken unteren Ecke aus mit 1, 2, 3,~… nummeriert.
setup-square = Eine Figur steht in Spalte { $a } und Zeile { $b }.
setup-somewhere = Auf einem der Felder steht eine Figur.

## Whole sentences on turns, moves and the winner

rules-turns = Zwei Spieler ziehen abwechselnd.
rules-named-turns = { CAPITAL($first) } und { $second } ziehen abwechselnd; { $first } beginnt.
rules-normal-goal = Wer nicht mehr ziehen kann, hat verloren.
rules-misere-goal = Wer den letzten Zug macht, hat verloren.
rules-parity-wins =
    { $parity ->
        [even] Ist der Tisch leer, so gewinnt, wer eine gerade Anzahl besitzt.
       *[odd] Ist der Tisch leer, so gewinnt, wer eine ungerade Anzahl besitzt.
    }
rules-take = Wer am Zug ist, nimmt { $amount } weg.
rules-take-from-one = Wer am Zug ist, wählt einen Haufen und nimmt davon { $amount } weg.
rules-take-and-keep = Wer am Zug ist, nimmt { $amount }; genommene { $items } behält man.
rules-further-amounts = { $takes } (oder eine von { $count } größeren Anzahlen bis { $last })
rules-nim = Wer am Zug ist, wählt einen Haufen und nimmt davon beliebig viele { $items } weg, mindestens aber { $one_item }.
rules-lasker = Wer am Zug ist, nimmt entweder von einem Haufen beliebig viele { $items } weg (mindestens { $one_item }) oder zerlegt einen Haufen in zwei Teile.
rules-wythoff = Wer am Zug ist, nimmt entweder beliebig viele { $items } von einem Haufen oder gleich viele von beiden, mindestens aber { $one_item }.
rules-grundy = Wer am Zug ist, teilt einen Haufen in zwei verschieden große; weggenommen wird nichts.
rules-slide = Wer am Zug ist, schiebt { $one_item } beliebig weit nach rechts auf ein freies Feld, ohne ein besetztes Feld zu überspringen.
rules-welter = Wer am Zug ist, setzt { $one_item } auf ein beliebiges freies Feld weiter rechts; besetzte Felder dürfen übersprungen werden.
rules-kayles = Wer am Zug ist, entfernt aus einer Reihe { $one_item } oder { $several } benachbarte. Eine Lücke zerlegt die Reihe in zwei Teile.
rules-kayles-one = Wer am Zug ist, entfernt { $one_item } aus einer Reihe. Eine Lücke zerlegt die Reihe in zwei Teile.
rules-fibonacci = Im ersten Zug darf man beliebig viele { $items } nehmen, nur nicht alle. Danach darf man höchstens doppelt so viele nehmen, wie im Zug davor genommen wurden, und immer mindestens { $one_item }.
rules-rule = Wer am Zug ist, nimmt von den $n$ { $items_with } auf dem Tisch eine Anzahl $t \ge 1$ weg, für die gilt: { $condition }.
rules-rule-from-one = Wer am Zug ist, wählt einen Haufen und nimmt von seinen $n$ { $items_with } eine Anzahl $t \ge 1$ weg, für die gilt: { $condition }.
rules-last = Dabei ist $\ell$ die Anzahl, die im Zug davor genommen wurde, und zu Beginn 0.
rules-tuple = Ein Zug führt { $clauses }.
rules-clause = zu { $result }
rules-clause-if = { $result }, falls gilt: { $condition }
rules-rule-by-turn = Wer am Zug ist, nimmt von den $n$ { $items_with } auf dem Tisch eine Anzahl $t \ge 1$ weg. Im ersten Zug muss gelten: { $opening }. Später, wenn zuletzt $\ell$ { $items } genommen wurden, muss gelten: { $later }.
rules-no-negative = Keine Zahl darf negativ werden.
rules-no-fraction = Brüche dürfen nicht entstehen.
rules-any-choice =
    { $count ->
        [one] Die ganze Zahl { $names } wählt man selbst; sie ist mindestens { $least }.
       *[other] Die ganzen Zahlen { $names } wählt man selbst; sie sind mindestens { $least }.
    }
rules-whole-choices = Gewählt werden nur ganze Zahlen.
rules-heaps = Wer am Zug ist, wählt einen Haufen aus { $size } { $items_with } und ersetzt ihn { $clauses }.
rules-one-heap = durch einen Haufen der Größe { $size }
rules-some-heaps = durch Haufen der Größen { $sizes }
rules-sides = Für die beiden gelten verschiedene Regeln.
rules-side = Ist { $player } an der Reihe, so gilt: { $moves }
rules-second-to-move = In der betrachteten Stellung ist { $second } am Zug.

## The moves of an octal game

octal-moves =
    { $count ->
        [0] Es gibt keinen erlaubten Zug.
        [one] Wer am Zug ist, muss { $moves }.
       *[other] Erlaubt sind diese Züge: { $moves }.
    }
octal-split = eine Reihe in zwei Teile zerlegen, ohne etwas wegzunehmen
octal-take =
    { $digit ->
        [1] { $amount } nehmen, wenn die Reihe nur daraus besteht
        [2] { $amount } vom Rand einer Reihe nehmen, sofern von ihr etwas übrig bleibt
        [3] { $amount } vom Rand einer Reihe nehmen, auch wenn von der Reihe nichts bleibt
        [4] { $amount } aus dem Inneren einer Reihe nehmen
        [5] { $amount } nehmen, sofern auf beiden Seiten etwas von der Reihe bleibt oder auf keiner
        [6] { $amount } an beliebiger Stelle einer Reihe nehmen, sofern von ihr etwas übrig bleibt
       *[7] { $amount } an beliebiger Stelle einer Reihe nehmen
    }
octal-adjacent = Ein Zug darf nur direkt benachbarte { $items } wegnehmen.
octal-gap = Eine Lücke zerlegt die Reihe in zwei Teile.

## Some legal moves, as an example

example-takes = Von { $heap } darf man zum Beispiel { $amount } nehmen.
example-first-takes = Von { $heap } darf man im ersten Zug also { $amount } nehmen.
example-no-take = Von { $heap } darf man zum Beispiel nichts nehmen.
example-reply = Nimmt man { $take }, so darf der Gegner danach { $amount } nehmen.
example-results = Von { $position } aus kommt man zum Beispiel nach { $results }.

## A game that ends when a goal is reached

goal-wins = hat gewonnen
goal-loses = hat verloren
goal-last-item = Wer { $last_item } nimmt, { $verdict }.
goal-exact = Über { $number } darf man nicht hinausgehen. Wer { $number } erreicht, { $verdict }.
goal-first =
    { $count ->
        [one] Wer zuerst { $deeds }, { $verdict }.
       *[other] Wer zuerst { $deeds }, { $verdict }.
    }
goal-or = { " " }oder
goal-or-more = { $number } oder mehr
goal-or-less = { $number } oder weniger
goal-formula = Wer zuerst eine Stellung mit { $condition } erreicht, { $verdict }.

## What a player does who reaches the goal

reached-mark =
    { $quantity ->
        [only] { $value } erreicht
        [any] einen der Haufen auf { $value } bringt
        [numbered] den { $ordinal }n Haufen auf { $value } bringt
        [total] die Summe auf { $value } bringt
       *[product] das Produkt auf { $value } bringt
    }
reached-column = Spalte
reached-row = Zeile

## The same, if the goal is an empty heap

emptied-mark =
    { $quantity ->
        [only] den Haufen leert
        [any] einen Haufen leert
        [numbered] den { $ordinal }n Haufen leert
       *[total] { $last_item } nimmt
    }

## The sentences round the ways to move

moves-anyone = wer am Zug ist,
moves-each = { CAPITAL($who) } muss { $moves }.
moves-on-one = { CAPITAL($who) } muss einen Haufen wählen und { $moves }.
moves-first = Im ersten Zug muss { $who } { $moves }.
moves-later = In jedem späteren Zug muss { $who } { $moves }.
moves-either = entweder { $a } oder { $b }
moves-several = einen dieser Züge ausführen: { $others }; oder { $last }
moves-demand = Die Anzahl { $must } { $demand } sein.
moves-demand-aside = die Anzahl { $must } { $demand } sein
moves-guard = Ziehen darf man nur, wenn vor dem Zug { $guard }.
moves-guard-aside = nur wenn { $guard }
moves-last-at-first = Beim ersten Zug gilt der vorige Zug als 0.
moves-demand-up = Die addierte Zahl { $must } { $demand } sein.
moves-demand-down = Die abgezogene Zahl { $must } { $demand } sein.
moves-denial = Erlaubt ist nur eine Anzahl, die { $demand } ist.
moves-denial-aside = nur eine Anzahl, die { $demand } ist
moves-one = man
moves-tie = Sind beide gleich groß, so hat man die Wahl.
moves-must = muss
moves-may = darf

## One way to move, as it follows "must"

way-direction =
    { $across ->
        [none]
            { $along ->
                [down] nach unten
               *[up] nach oben
            }
        [back] in Richtung Feld 0
        [forward] vorwärts
        [left]
            { $along ->
                [none] nach links
                [down] schräg nach links unten
               *[up] schräg nach links oben
            }
       *[right]
            { $along ->
                [none] nach rechts
                [down] schräg nach rechts unten
               *[up] schräg nach rechts oben
            }
    }
way-take = { $amount } { $source } nehmen
way-add = { $amount } { $target } legen
way-transfer = { $amount } { $source } { $target } legen
way-take-part = { $amount } { $source }
way-take-parts = { $parts } nehmen
way-not-at-zero = { $way } (sofern die Zahl nicht schon 0 ist)
way-take-each = { $sources } je { $amount } nehmen
way-take-alike = { $sources } gleich viele { $items } (mindestens 1) nehmen
way-take-alike-of = { $sources } gleich viele nehmen, und zwar je { $amount }
way-spread = { $sources } zusammen { $amount } nehmen, beliebig verteilt
way-spread-any = { $sources } jeweils beliebig viele { $items } nehmen, zusammen mindestens { $one_item }
way-one-from-some = einen oder mehrere Haufen wählen und von jedem davon { $one_item } nehmen
way-up-to-from-each = { $sources } jeweils höchstens { $most } nehmen, zusammen mindestens { $one_item }
way-share = einen Haufen wegräumen und den anderen in zwei neue Haufen aufteilen
way-parts = { $count } kleinere Haufen
way-unequal-parts = zwei verschieden große Haufen
way-split = ihn in { $parts } teilen
way-take-and-split = { $amount } davon nehmen{ $aside } und den Rest in { $parts } teilen
way-calculate =
    { $operation ->
        [multiply]
            { $is_numeral ->
                [yes] { $number } mit { $amount } multiplizieren
               *[no] { $amount } wählen und { $number } damit multiplizieren
            }
        [divide] { $number } ohne Rest durch { $amount } teilen
        [round_down] { $number } durch { $amount } teilen und abrunden
        [round_up] { $number } durch { $amount } teilen und aufrunden
       *[replace] { $number } durch { $amount } ersetzen
    }
# A calculation that has a verb of its own.
way-calculate-by =
    { $operation ->
        [multiply]
            { $factor ->
                [2] { $number } verdoppeln
                [3] { $number } verdreifachen
               *[other] { "" }
            }
        [divide]
            { $factor ->
                [2] { $number } halbieren, falls das ohne Rest geht
               *[other] { "" }
            }
        [round_down]
            { $factor ->
                [2] { $number } halbieren und abrunden
               *[other] { "" }
            }
        [round_up]
            { $factor ->
                [2] { $number } halbieren und aufrunden
               *[other] { "" }
            }
       *[other] { "" }
    }
way-slide = die Figur { $path } ziehen
way-slide-often = einmal oder mehrmals { $path }
way-break = die Tafel entlang einer Rille in zwei Teile brechen und einen davon aufessen
way-take-from-each = von jedem Haufen { $amount } nehmen
way-add-to-each = auf jeden Haufen { $amount } legen
way-empty = alle { $items } { $source } nehmen
way-slide-ways = die Figur auf eine dieser Arten ziehen: { $path }
way-knight = die Figur wie einen Springer im Schach ziehen, aber nur auf eine dieser Arten: { $path }
way-spread-over-each = { $sources } jeweils mindestens { $one_item } nehmen, sodass die Gesamtzahl { $demand } ist
way-spread-freely = { $sources } jeweils mindestens { $one_item } nehmen
way-take-and-may-split = { $amount } davon nehmen{ $aside }, wobei der Rest ganz bleiben oder in { $parts } geteilt werden darf
way-share-last = alle Haufen bis auf einen wegräumen und diesen in { $count } neue Haufen aufteilen
way-share-another = einen Haufen wegräumen und einen anderen in zwei neue Haufen aufteilen
way-square = { $number } quadrieren

## Where a move takes from

source-place =
    { $which ->
        [only] vom Haufen
        [any_one] von einem Haufen
        [the_other] vom anderen
        [another] von einem anderen
        [further] von einem weiteren
        [picked] davon
        [larger] vom größeren Haufen
        [smaller] vom kleineren Haufen
       *[numbered] vom { $ordinal }n Haufen
    }
source-both = von beiden Haufen
source-all = von jedem der { $count } Haufen
source-some = von { $count } der Haufen

## Where a move adds to

target-place =
    { $which ->
        [only] auf den Haufen
        [any_one] auf einen Haufen
        [the_other] auf den anderen
        [another] auf einen anderen
        [further] auf einen weiteren
        [picked] darauf
        [larger] auf den größeren Haufen
        [smaller] auf den kleineren Haufen
       *[numbered] auf den { $ordinal }n Haufen
    }
target-a-larger = auf einen größeren
target-no-smaller = auf einen anderen, mindestens ebenso großen
target-a-smaller = auf einen kleineren
target-no-larger = auf einen anderen, höchstens ebenso großen

## The number that a move calculates with

operand-place =
    { $which ->
        [only] die Größe des Haufens
        [any_one] die Größe eines Haufens
        [picked] seine Größe
        [larger] die Größe des größeren Haufens
        [smaller] die Größe des kleineren Haufens
        [numbered] die Größe des { $ordinal }n Haufens
       *[other] { "" }
    }

## How much a move takes or adds

amount-range = { $low } bis { $high }~{ $items }
amount-spaced = { $first },~… oder { $last }
amount-any = beliebig viele { $items } (mindestens 1)
amount-some = mindestens { $one_item }
amount-part = mindestens { $one_item }, aber höchstens { $part } der { $items }
amount-even = eine gerade Anzahl von { $items_with } (mindestens 2)
amount-multiple = ein positives Vielfaches von { $factor }~{ $items_with }
amount-ratio = { $ratio } so viele
amount-not-all = mindestens { $one_item }, aber nicht alle,
# As in "twice as many". A ratio without a word is printed as a formula.
amount-ratio-word =
    { $under ->
        [1]
            { $over ->
                [1] genau
                [2] doppelt
                [3] dreimal
                [4] viermal
                [5] fünfmal
               *[other] { "" }
            }
        [2]
            { $over ->
                [1] halb
                [3] anderthalbmal
               *[other] { "" }
            }
        [3]
            { $over ->
                [1] ein Drittel
                [2] zwei Drittel
               *[other] { "" }
            }
        [4]
            { $over ->
                [1] ein Viertel
               *[other] { "" }
            }
       *[other] { "" }
    }
# As in "half of the stones". A fraction without a word is printed as a formula.
amount-fraction-word =
    { $under ->
        [1]
            { $over ->
                [2] das Doppelte
                [3] das Dreifache
                [4] das Vierfache
                [5] das Fünffache
               *[other] { "" }
            }
        [2]
            { $over ->
                [1] die Hälfte
                [3] das Anderthalbfache
               *[other] { "" }
            }
        [3]
            { $over ->
                [1] ein Drittel
                [2] zwei Drittel
               *[other] { "" }
            }
        [4]
            { $over ->
                [1] ein Viertel
                [3] drei Viertel
               *[other] { "" }
            }
        [5]
            { $over ->
                [1] ein Fünftel
                [2] zwei Fünftel
                [3] drei Fünftel
               *[other] { "" }
            }
        [6]
            { $over ->
                [1] ein Sechstel
               *[other] { "" }
            }
        [10]
            { $over ->
                [1] ein Zehntel
               *[other] { "" }
            }
       *[other] { "" }
    }
amount-counted =
    { $has_least ->
        [yes]
            { $kind ->
                [any] mindestens { $least }~{ $items }
               *[other] { "" }
            }
       *[no]
            { $kind ->
                [odd] eine ungerade Anzahl von { $items_with }
                [even] eine gerade Anzahl von { $items_with } (mindestens 2)
                [multiple] ein positives Vielfaches von { $factor }~{ $items_with }
               *[other] { "" }
            }
    }
amount-bare =
    { $has_least ->
        [yes]
            { $kind ->
                [any] eine ganze Zahl größer als { $below }
                [odd] eine ungerade Zahl größer als { $below }
                [even] eine gerade Zahl größer als { $below }
                [divisor_of_number] einen ihrer Teiler (außer 1)
               *[other] { "" }
            }
       *[no] { "" }
    }

## A restriction that follows an amount

but-joined = { $amount }, aber { $but },
but-at-least-one = mindestens { $one_item }
but-except = nicht genau { $numbers }
but-not-the-same = nicht genauso viele wie im Zug davor
but-no-more = höchstens so viele wie im Zug davor
but-more = höchstens { $more } mehr als im Zug davor
but-ratio = höchstens { $ratio } so viele wie im Zug davor

## What a number must be, as it follows "is"

number-kind =
    { $kind ->
        [values] { $number }
        [equal] { $number }
        [unequal] verschieden von { $number }
        [less] kleiner als { $number }
        [at_most] höchstens { $number }
        [greater] größer als { $number }
        [at_least] mindestens { $number }
        [even] gerade
        [odd] ungerade
        [multiple] ein Vielfaches von { $number }
        [multiple_of_number] ein Vielfaches { $number }
        [divisor] ein Teiler von { $number }
        [divisor_of_number] ein Teiler { $number }
        [proper_divisor] ein Teiler { $number }, aber nicht diese selbst
        [inner_divisor] ein Teiler { $number }, aber weder 1 noch diese selbst
        [remainder] um { $detail } größer als ein Vielfaches von { $number }
        [prime] eine Primzahl
        [square] eine Quadratzahl
        [prime_power] eine Primzahlpotenz (wie 2, 3, 4, 5, 7, 8 oder 9)
        [power] eine Potenz von { $detail } ({ $number },~…)
        [digit] eine Ziffer { $number }
        [coprime] teilerfremd zu { $number }
       *[prime_factor] ein Primfaktor { $number }
    }
number-kind-denied =
    { $kind ->
        [multiple] kein Vielfaches von { $number }
        [multiple_of_number] kein Vielfaches { $number }
        [divisor] kein Teiler von { $number }
        [divisor_of_number] kein Teiler { $number }
        [prime] keine Primzahl
        [square] keine Quadratzahl
        [prime_power] keine Primzahlpotenz
        [power] keine Potenz von { $detail } ({ $number },~…)
        [digit] keine Ziffer { $number }
       *[coprime] nicht teilerfremd zu { $number }
    }
number-either = entweder { $cases }
number-or-else = { " " }oder aber
number-and-also = { " " }und außerdem
number-as-large =
    { $kind ->
        [at_most] höchstens so groß wie { $number }
        [at_least] mindestens so groß wie { $number }
        [equal] so groß wie { $number }
       *[other] { "" }
    }
number-as-object =
    { $kind ->
        [prime] eine Primzahl
        [square] eine Quadratzahl
        [prime_power] eine Primzahlpotenz
        [power] eine Potenz von { $detail } (1 zählt dazu)
        [even] eine positive gerade Zahl
        [odd] eine positive ungerade Zahl
        [digit] eine ihrer von 0 verschiedenen Ziffern
        [divisor_of_number] einen ihrer Teiler
        [proper_divisor] einen ihrer Teiler (außer der Zahl selbst)
        [inner_divisor] einen ihrer Teiler (außer 1 und der Zahl selbst)
        [multiple] ein positives Vielfaches von { $detail }
        [multiple_of_number] ein positives Vielfaches { $detail }
        [prime_factor] einen ihrer Primfaktoren
       *[other] { "" }
    }

## The numbers of a position, as nouns

measure-place =
    { $which ->
        [only] Größe des Haufens
        [this] Größe dieses Haufens
        [the_other] Größe des anderen Haufens
        [larger] Größe des größeren Haufens
       *[smaller] Größe des kleineren Haufens
    }
measure-numbered = Größe des { $ordinal }n Haufens
measure-largest = Größe des größten Haufens
measure-smallest = Größe des kleinsten Haufens
measure-with-article =
    { $case ->
        [oblique] der { $noun }
       *[other] die { $noun }
    }
measure-last = Anzahl aus dem vorigen Zug
measure-digit-sum = Quersumme { $number }
measure-root = die Wurzel aus { $number }
measure-part = { $part } { $number }
measure-times = { $part } { $number }
measure-more = um { $more } größer als { $number }
measure-remainder =
    { $case ->
        [accusative] den Rest { $number } bei Division durch { $modulus }
       *[other] der Rest { $number } bei Division durch { $modulus }
    }
measure-total = Gesamtzahl der { $items }
measure-product = das Produkt der beiden Größen
measure-difference = Differenz der beiden Größen
measure-minus = { $whole } minus { $number }

## A condition on one heap

heap-place =
    { $which ->
        [only] der Haufen
        [this] dieser Haufen
        [the_other] der andere Haufen
        [larger] der größere Haufen
        [smaller] der kleinere Haufen
       *[numbered] der { $ordinal } Haufen
    }
heap-empty = leer
heap-filled = nicht leer
heap-exactly = genau { $amount }
heap-each = je { $amount }
