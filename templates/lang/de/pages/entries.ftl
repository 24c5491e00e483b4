### The rules of a bag, a row or a circle. `$story` and `$layout` are known in every message, and `$entries` is the plural.

## What is there at first

entries-plural =
    { $story ->
        [heaps] Haufen
        [cards] Karten
        [coins] { $items }
       *[other] Zahlen
    }
entries-nothing = nichts
entries-blank = ein leeres Feld
entries-items-with = { $items_with }
entries-where =
    { $layout ->
        [row] in einer Reihe
        [circle] im Kreis
       *[bag] auf dem Tisch
    }
entries-setup-general =
    { $story ->
        [blackboard] An der Tafel stehen Zahlen.
        [heaps] Auf dem Tisch liegen Haufen von { $items_with }.
        [cards] { CAPITAL($place) } liegen offen Karten mit Zahlen.
        [coins] { CAPITAL($place) } liegen { $items }.
       *[other] Gespielt wird auf Feldern { $place }, in denen je eine Zahl stehen kann.
    }
entries-setup-coins =
    { $is_one ->
        [yes] Das Spiel beginnt mit { $one_with }.
       *[no] { CAPITAL($place) } liegen { $count }~{ $items }.
    }
entries-start-cells =
    { $is_one ->
        [yes] einem leeren Feld
       *[no] { $count } leeren Feldern
    }
entries-setup-blank =
    { $layout ->
        [circle] Ein Ring besteht aus { $cells }.
       *[other] Eine Reihe besteht aus { $cells }.
    }
entries-setup-lying =
    { $subjects ->
        [one] { CAPITAL($place) } liegt { $what }.
       *[other] { CAPITAL($place) } liegen { $what }.
    }
entries-setup-standing =
    { $story ->
        [blackboard]
            { $subjects ->
                [one] An der Tafel steht { $what }.
               *[other] An der Tafel stehen { $what }.
            }
       *[other]
            { $subjects ->
                [one] { CAPITAL($place) } steht { $what }.
               *[other] { CAPITAL($place) } stehen { $what }.
            }
    }
entries-start-blanks = { $count } leere Felder
entries-start-repeat =
    { $story ->
        [heaps] { $count } Haufen mit je { $owned }
        [cards] { $count } Karten mit der Zahl~{ $value }
       *[other] { $count }-mal die Zahl~{ $value }
    }
entries-start-several =
    { $story ->
        [heaps] { $number } Haufen mit { $values }~{ $items_with }
        [cards] { $number } Karten mit den Zahlen { $values }
       *[other] die Zahlen { $values }
    }
entries-start-one =
    { $story ->
        [heaps] ein Haufen mit { $owned }
        [cards] eine Karte mit der Zahl~{ $value }
       *[other] die Zahl~{ $value }
    }
entries-turns = { CAPITAL($first) } und { $second } ziehen abwechselnd; { $first } beginnt.
entries-title =
    { $what ->
        [merge] Haufen zusammenlegen
        [split] Haufen teilen
        [heaps] Viele Haufen
        [erase] Zahlen wegwischen
        [blackboard] Zahlen an der Tafel
        [cards] Karten nehmen
        [fill] Felder füllen
        [circle] { CAPITAL($entries) } im Kreis
       *[other] { CAPITAL($entries) } in einer Reihe
    }

## What a move picks, as the object of its verb

entries-quality =
    { $quality ->
        [adjacent] benachbarte
        [equal] gleiche
        [different] verschiedene
       *[none] { "" }
    }
entries-one =
    { $story ->
        [heaps] einen Haufen
        [cards] eine Karte
        [coins] { $one_item }
       *[other] eine Zahl
    }
entries-one-named =
    { $story ->
        [heaps] einen Haufen der Größe~{ $letters }
        [cards] eine Karte~{ $letters }
       *[other] eine Zahl~{ $letters }
    }
entries-several = { $number } { $quality } { $entries }
entries-several-named =
    { $story ->
        [heaps] { $number } { $quality } Haufen der Größen { $letters }
       *[other] { $number } { $quality } { $entries } { $letters }
    }
entries-given-one =
    { $story ->
        [heaps] einen Haufen der Größe~{ $values }
        [cards] die Karte~{ $values }
       *[other] die Zahl~{ $values }
    }
entries-given-several =
    { $story ->
        [heaps] { $number } Haufen der Größen { $values }
       *[other] die { $entries } { $values }
    }
entries-given-adjacent = die Nachbarn { $values }
entries-blanks =
    { $count ->
        [one] ein leeres Feld
       *[other] { $number } benachbarte leere Felder
    }
entries-from-heap = von einem Haufen der Größe~{ $size }
entries-from-any-heap = von einem Haufen
entries-cells-at =
    { $count ->
        [one] Feld~{ $places }
       *[other] die Felder { $places }
    }
entries-at-places =
    { $count ->
        [one] { $picks } auf Platz~{ $places }
       *[other] { $picks } auf den Plätzen { $places }
    }
entries-in-the-middle = { $picks } genau in der Mitte
entries-opposite = genau gegenüber { $picks }

## What it puts down

entries-own-number = die eigene Zahl
entries-of-both =
    { $what ->
        [sum] ihre Summe
        [product] ihr Produkt
        [difference] ihre Differenz (die größere minus die kleinere)
        [gcd] ihren größten gemeinsamen Teiler
        [larger] die größere von beiden
       *[smaller] die kleinere von beiden
    }
entries-heaps-of =
    { $count ->
        [one] einen der Größe~{ $values }
       *[other] Haufen der Größen { $values }
    }
entries-two-smaller =
    { $are_unequal ->
        [yes] zwei kleinere von verschiedener Größe
       *[no] zwei kleinere
    }
entries-any-amount = beliebig viele { $items } (mindestens { $one_item })
entries-one-of = eine der Zahlen von { $low } bis~{ $high }

## A move. `$who` is empty where the subject stands before it

entries-deed =
    { $action ->
        [erase] wischt { $who } { $picks } weg
        [take] nimmt { $who } { $picks }
        [remove] entfernt { $who } { $picks }
        [replace] ersetzt { $who } { $picks } durch { $result }
        [add] wählt { $who } { $picks } und schreibt { $result } dazu
        [fill] schreibt { $who } { $result } in { $picks }
        [merge] legt { $who } { $picks } zu einem zusammen
        [split] teilt { $who } { $picks } in { $result }
       *[reduce] nimmt { $who } { $picks } { $result }
    }
entries-to-do =
    { $action ->
        [erase] { $picks } wegwischen
        [take] { $picks } nehmen
        [remove] { $picks } entfernen
        [replace] { $picks } durch { $result } ersetzen
        [add] { $picks } wählen und { $result } dazuschreiben
        [fill] { $result } in { $picks } schreiben
        [merge] { $picks } zusammenlegen
        [split] { $picks } in { $result } teilen
       *[reduce] { $picks } { $result } nehmen
    }
entries-done =
    { $action ->
        [erase] { $picks } weggewischt
        [take] { $picks } genommen
        [remove] { $picks } entfernt
        [replace] { $picks } durch { $result } ersetzt
        [add] { $picks } gewählt und { $result } dazugeschrieben
        [fill] { $result } in { $picks } geschrieben
        [merge] { $picks } zusammengelegt
        [split] { $picks } in { $result } geteilt
       *[reduce] { $picks } { $result } genommen
    }
entries-opening = Zuerst { $deed }.

## The moves

entries-anyone = man
entries-each-move = In jedem Zug { $deed }.
entries-ways = Es gibt { $number } Arten von Zügen.
entries-way = ({ $number })~Man { $deed }.
entries-choice =
    { $has_end ->
        [yes] Dabei ist { $name } eine frei wählbare ganze Zahl von { $low } bis~{ $high }.
       *[no] Dabei ist { $name } eine frei wählbare ganze Zahl ab~{ $low }.
    }
entries-sweep = Zugleich verschwindet jede weitere Zahl~{ $name }, für die { $condition }.
entries-proviso =
    { $is_later ->
        [yes] Vom zweiten Zug an ist das nur erlaubt, wenn { $condition }.
       *[no] Das ist nur erlaubt, wenn { $condition }.
    }
entries-or-if = { " " }oder wenn
entries-gain = Dafür erhält man { $points }.
entries-own-numbers = Die eigene Zahl ist 1, wenn { $first } zieht, und 2, wenn { $second } zieht.
entries-cards-are-kept = Genommene Karten behält man.
entries-close-up = Die übrigen rücken zusammen.
entries-gaps-stay = Lücken bleiben; { $items } mit einer Lücke dazwischen sind nicht benachbart.
entries-clockwise = Die Plätze zählen im Uhrzeigersinn, und „rechts“ meint diese Richtung.

## Conditions, as they follow "if"

entries-holding =
    { $are_cards ->
        [yes] die Summe der Karten { $owner }
       *[no] die Summe der Punkte { $owner }
    }
entries-noun =
    { $what ->
        [own_points] die Punktzahl des Spielers am Zug
        [other_points] die Punktzahl des anderen Spielers
        [turn] die Nummer des anstehenden Zuges
        [last] die zuletzt gewählte Zahl
        [last_of_several] die Zahl $t$ des vorigen Zuges oder sonst die erste dort gewählte Zahl
        [cells] die Anzahl der Felder
        [size] die Anzahl der { $entries }
        [only] die letzte Zahl
        [both] die Summe der beiden Zahlen
        [items] die Anzahl aller { $items }
        [sum] die Summe aller Zahlen
        [value] die Zahl aus diesen Ziffern
        [place] die Nummer des gewählten Platzes
        [first_place] die Nummer des ersten gewählten Platzes
        [mover] die Nummer des Spielers am Zug (1 oder~2)
       *[cell] der Eintrag auf Platz~$j$
    }
entries-counted =
    { $of ->
        [places] die Anzahl der Plätze~{ $name } (solcher, für die { $condition })
        [heaps] die Anzahl der Haufen (solcher, für deren Größe~{ $name } { $condition })
       *[numbers] die Anzahl der Zahlen~{ $name } (solcher, für die { $condition })
    }
entries-meaning =
    { $is_first ->
        [yes] Dabei ist { $letter } { $meaning }
       *[no] { $letter } { $meaning }
    }
entries-last-digit = die Endziffer von~{ $x }
entries-formula = { $formula } gilt
entries-compared =
    { $sign ->
        [equal] { $x } gleich { $y } ist
        [unequal] { $x } nicht { $y } ist
        [less] { $x } kleiner als { $y } ist
        [at_most] { $x } höchstens { $y } ist
        [greater] { $x } größer als { $y } ist
       *[at_least] { $x } mindestens { $y } ist
    }
entries-remainder =
    { $form ->
        [even] { $x } gerade ist
        [odd] { $x } ungerade ist
        [divisible] { $x } durch~{ $modulus } teilbar ist
        [indivisible] { $x } nicht durch~{ $modulus } teilbar ist
        [leaves] { $x } bei Division durch~{ $modulus } den Rest~{ $rest } lässt
       *[other] { $x } bei Division durch~{ $modulus } nicht den Rest~{ $rest } lässt
    }
entries-left =
    { $count ->
        [one] { $most } { $one } übrig ist
       *[other] { $most } { $number } { $entries } übrig sind
    }
entries-at-most =
    { $is_exact ->
        [yes] nur noch
       *[no] höchstens noch
    }
entries-single =
    { $story ->
        [heaps] ein Haufen
        [cards] eine Karte
       *[other] eine Zahl
    }
entries-at-end =
    { $side ->
        [left] es am linken Ende geschieht
       *[right] es am rechten Ende geschieht
    }
entries-side =
    { $side ->
        [left] links daneben
       *[right] rechts daneben
    }
entries-no-neighbour =
    { $holds ->
        [yes] { $side } keine Zahl steht
       *[no] { $side } schon eine Zahl steht
    }
entries-neighbour =
    { $holds ->
        [yes] { $side } { $what } steht
       *[no] { $side } nicht { $what } steht
    }
entries-is-empty =
    { $holds ->
        [yes] auf Platz~{ $place } keine Zahl steht
       *[no] auf Platz~{ $place } eine Zahl steht
    }
entries-coprime =
    { $holds ->
        [yes] { $x } und { $y } teilerfremd sind
       *[no] { $x } und { $y } nicht teilerfremd sind
    }
entries-differ =
    { $holds ->
        [yes] { $x } und { $y } sich um genau~{ $gap } unterscheiden
       *[no] { $x } und { $y } sich nicht um genau~{ $gap } unterscheiden
    }
entries-divides =
    { $holds ->
        [yes] { $x } ein Teiler von~{ $y } ist
       *[no] { $x } kein Teiler von~{ $y } ist
    }
entries-in-sequence =
    { $holds ->
        [yes] irgendwo { $values } in dieser Folge nebeneinanderstehen
       *[no] nirgends { $values } in dieser Folge nebeneinanderstehen
    }
entries-occurs =
    { $holds ->
        [yes] { $x } unter den Zahlen vorkommt
       *[no] { $x } noch nicht unter den Zahlen vorkommt
    }
entries-range =
    { $of ->
        [places] Platznummer~{ $name }
        [heaps] Haufengröße~{ $name }
       *[numbers] vorhandene Zahl~{ $name }
    }
entries-exists =
    { $holds ->
        [yes] es eine { $range } gibt, für die { $condition }
       *[no] es keine { $range } gibt, für die { $condition }
    }
entries-for-all =
    { $holds ->
        [yes] für jede { $range } zutrifft, dass { $condition }
       *[no] nicht für jede { $range } zutrifft, dass { $condition }
    }
entries-stuck =
    { $holds ->
        [yes] kein Zug mehr möglich ist
       *[no] noch ein Zug möglich ist
    }
entries-first-move =
    { $holds ->
        [yes] noch kein Zug gemacht wurde
       *[no] schon ein Zug gemacht wurde
    }
entries-property =
    { $property ->
        [prime] { $x } eine Primzahl ist
        [square] { $x } eine Quadratzahl ist
        [power] { $x } gleich 1 oder eine Potenz von~{ $base } ist
        [primepower] { $x } eine Primzahlpotenz ist
       *[digit] { $x } eine Ziffer von~{ $base } ist
    }
entries-lacks-property =
    { $property ->
        [prime] { $x } keine Primzahl ist
        [square] { $x } keine Quadratzahl ist
        [power] { $x } weder 1 noch eine Potenz von~{ $base } ist
        [primepower] { $x } keine Primzahlpotenz ist
       *[digit] { $x } keine Ziffer von~{ $base } ist
    }
entries-denied = nicht zutrifft, dass ({ $condition })

## How play ends

entries-ends-when = Das Spiel endet, wenn { $condition }.
entries-lead = { $own } minus { $other }
entries-at-the-end =
    { $holds ->
        [yes] Am Ende zeigt sich, dass { $condition }.
       *[no] Am Ende trifft es nicht zu, dass { $condition }.
    }

## The game on the page

entries-played-smaller = Hier kannst du ein kleineres Spiel spielen.
entries-play-last = Zuletzt wurde { $number } gewählt.
entries-play-how = Tippe an, womit du ziehen willst, oder wähle unten.
entries-setup-groups = In einer Reihe liegen Gruppen von { $counts }~{ $items_with }, mit je einem leeren Platz zwischen den Gruppen.
entries-in-order =
    { $layout ->
        [circle] Nachbarn sind im Uhrzeigersinn genannt.
       *[other] Nachbarn sind von links nach rechts genannt.
    }
entries-in-turn = der $k$-te Zug auf dem $k$-ten Platz geschieht
entries-exist-two =
    { $holds ->
        [yes] es zwei Zahlen { $pair } gibt, bei denen { $condition }
       *[no] es keine zwei Zahlen { $pair } gibt, bei denen { $condition }
    }

## Further words for moves and endings

entries-no-negative = Es darf keine negative Zahl entstehen.
entries-no-fraction = Es darf kein Bruch entstehen.
entries-sweep-of =
    { $kind ->
        [divisors] Mit ihr verschwinden alle ihre Teiler, die noch da sind.
       *[multiples] Mit ihr verschwinden alle ihre Vielfachen, die noch da sind.
    }
entries-only-at-ends = Erlaubt ist das nur an den beiden Enden der Reihe.
entries-amount =
    { $sign ->
        [equal] genau { $count }
        [unequal] nicht genau { $count }
        [less] weniger als { $count }
        [at_most] höchstens { $count }
        [greater] mehr als { $count }
       *[at_least] mindestens { $count }
    }
entries-there-are =
    { $of ->
        [heaps] es { $amount } Haufen gibt, für deren Größe~{ $name } { $condition }
       *[other] es { $amount } Zahlen~{ $name } gibt, für die { $condition }
    }
entries-size =
    { $story ->
        [heaps] Haufengröße
       *[other] Zahl
    }
entries-each =
    { $how ->
        [all] jede { $noun }
        [not_all] nicht jede { $noun }
        [some] mindestens eine { $noun }
       *[none] keine { $noun }
    }
entries-both-coprime =
    { $holds ->
        [yes] die beiden Zahlen teilerfremd sind
       *[no] die beiden Zahlen nicht teilerfremd sind
    }
entries-if =
    { $is_further ->
        [yes] Ist das nicht so und gilt, dass { $condition }, so { $verdict }.
       *[no] Dann gilt: Wenn { $condition }, { $verdict }.
    }
entries-or-stuck = Ist vorher kein Zug mehr möglich, so { $verdict }.
entries-empty-heaps-count = Auch ein Haufen der Größe~0 zählt als Haufen.
entries-is-full =
    { $holds ->
        [yes] alle Felder gefüllt sind
       *[no] noch ein Feld leer ist
    }
