### Conditions on numbers, and the facts about numbers that proofs use.

## How a subject, a verb and the rest make a clause

# A part that is empty leaves no gap.
clause-with-verb =
    { $order ->
        [main] { $subject } { $verb } { $rest }
        [subordinate] { $subject } { $rest } { $verb }
        [inverted] { $verb } { $subject } { $rest }
       *[bare] { $subject } { $rest }
    }
clause-number =
    { $order ->
        [main] { $number }
        [subordinate] gleich { $number }
       *[inverted] gleich { $number }
    }
clause-of-formula =
    { $order ->
        [main] es gilt { $subject }
        [subordinate] { $subject } gilt
        [inverted] gilt { $subject }
       *[bare] { $subject }
    }
clause-verb =
    { $verb ->
        [is]
            { $count ->
                [one] ist
               *[other] sind
            }
        [leaves]
            { $count ->
                [one] lässt
               *[other] lassen
            }
        [lies]
            { $count ->
                [one] liegt
               *[other] liegen
            }
        [owns]
            { $count ->
                [one] besitzt
               *[other] besitzen
            }
       *[has]
            { $count ->
                [one] hat
               *[other] haben
            }
    }

## What follows the verb

said-even = gerade
said-odd = ungerade
said-to-move = am Zug
said-multiple =
    { $holds ->
        [yes]
            { $count ->
                [one] ein Vielfaches von { $modulus }
               *[other] durch { $modulus } teilbar
            }
       *[no]
            { $count ->
                [one] kein Vielfaches von { $modulus }
               *[other] nicht durch { $modulus } teilbar
            }
    }
said-remainder = bei Division durch { $modulus } den Rest { $rest }
said-other-remainder = bei Division durch { $modulus } nicht den Rest { $rest }
said-same-remainder = bei Division durch { $modulus } denselben Rest
said-at-most = höchstens { $number }
said-at-least = mindestens { $number }
said-between = eine Zahl von { $low } bis { $high }
said-not = nicht { $number }
said-of-form =
    { $holds ->
        [yes] von der Form { $form }
       *[no] nicht von der Form { $form }
    }
said-property =
    { $property ->
        [prime]
            { $holds ->
                [yes] eine Primzahl
               *[no] keine Primzahl
            }
        [square]
            { $holds ->
                [yes] eine Quadratzahl
               *[no] keine Quadratzahl
            }
        [power]
            { $holds ->
                [yes] 1 oder eine Potenz von { $base }
               *[no] weder 1 noch eine Potenz von { $base }
            }
        [primepower]
            { $holds ->
                [yes] eine Primzahlpotenz
               *[no] keine Primzahlpotenz
            }
       *[digit]
            { $holds ->
                [yes] eine Ziffer von { $base }
               *[no] keine Ziffer von { $base }
            }
    }
said-in-sequence =
    { $holds ->
        [yes] ein Glied der Folge { $members },~…
       *[no] kein Glied der Folge { $members },~…
    }
said-in-recurrence =
    { $holds ->
        [yes] ein Glied der mit { $first } beginnenden Folge mit der Vorschrift { $step }
       *[no] kein Glied der mit { $first } beginnenden Folge mit der Vorschrift { $step }
    }
said-between-powers = echt zwischen { $low } und { $high }
said-between-members = echt zwischen { $term } und dem Glied davor
said-one-of = genau eine der Zahlen { $heaps }
said-changed = verändert
said-holding =
    { $parity ->
        [even] gerader Besitz
       *[odd] ungerader Besitz
    }
said-next-mover = der andere Spieler
said-parity-number =
    { $parity ->
        [even] eine gerade Anzahl
       *[odd] eine ungerade Anzahl
    }

## A condition among formulas

condition-first =
    { $holds ->
        [yes] es ist der erste Zug
       *[no] es ist nicht der erste Zug
    }
condition-property =
    { $property ->
        [prime]
            { $holds ->
                [yes] { $x } ist eine Primzahl
               *[no] { $x } ist keine Primzahl
            }
        [square]
            { $holds ->
                [yes] { $x } ist eine Quadratzahl
               *[no] { $x } ist keine Quadratzahl
            }
        [power]
            { $holds ->
                [yes] { $x } ist 1 oder eine Potenz von { $base }
               *[no] { $x } ist weder 1 noch eine Potenz von { $base }
            }
        [primepower]
            { $holds ->
                [yes] { $x } ist eine Primzahlpotenz
               *[no] { $x } ist keine Primzahlpotenz
            }
       *[digit]
            { $holds ->
                [yes] { $x } ist eine Ziffer von { $base }
               *[no] { $x } ist keine Ziffer von { $base }
            }
    }
condition-divides =
    { $holds ->
        [yes] { $divisor } teilt { $multiple }
       *[no] { $divisor } teilt { $multiple } nicht
    }
condition-not = nicht ({ $condition })

## A kind of number or position, as the object of "leave"

kind-even = eine gerade Zahl
kind-odd = eine ungerade Zahl
kind-multiple = ein Vielfaches von { $modulus }
kind-no-multiple = eine nicht durch { $modulus } teilbare Zahl
kind-remainder = eine Zahl mit Rest { $rests } bei Division durch { $modulus }
kind-equal = zwei gleich große Haufen
kind-all-even = in jedem Haufen eine gerade Anzahl
kind-all-multiples = in jedem Haufen ein Vielfaches von { $modulus }

## What the signs in a formula mean

glossary-function =
    { $function ->
        [digitsum] Dabei ist $Q(x)$ die Quersumme von $x$.
        [xor] Das Zeichen $\oplus$ steht für die Nim-Summe, die Addition im Zweiersystem ohne Übertrag.
        [valuation] Dabei gibt $v_p(x)$ an, wie oft sich $x$ ohne Rest durch $p$ teilen lässt.
       *[other] { "" }
    }
glossary-remainder = Dabei ist $x \bmod y$ der Rest von $x$ bei Division durch $y$.
glossary-rounding = Die Klammern in $\lfloor x\rfloor$ bedeuten Abrunden.
glossary-sequence = In der Folge, die mit { $start } beginnt, kommt nach jeder Zahl $x$ die Zahl { $next }.
glossary-greatest = Dabei ist $g(x)$ die größte der Zahlen { $members },~…, die höchstens $x$ ist.
glossary-greatest-member = Dabei ist $g(x)$ das größte Glied dieser Folge, das höchstens $x$ ist.
glossary-rank-table = Für die Reste 0 bis { $last } von { $x } bei Division durch { $period } ist $r_{ "{" }{ $x }{ "}" }$ der Reihe nach { $ranks }.
glossary-exponent = Dabei ist { $k } eine ganze Zahl ab 0.

## Facts about numbers, each with its reason

lemma-fact =
    { $lemma ->
        [prime_multiple] Keine Primzahl ist ein Vielfaches von { $modulus }, denn ein solches Vielfaches hat mehr als zwei Teiler.
        [prime_power_multiple] Keine Primzahlpotenz ist ein Vielfaches von { $modulus }, denn sie kann nicht die beiden Primfaktoren { $a } und { $b } haben.
        [power_multiple] Keine Potenz von { $a } ist ein Vielfaches von { $modulus }, denn ihr fehlt der Primfaktor { $b }.
        [odd_divisor] Jeder Teiler einer ungeraden Zahl ist ungerade, denn alle Vielfachen einer geraden Zahl sind gerade.
        [divisor_factor] Ist ein Teiler einer Zahl ein Vielfaches von { $modulus }, so auch die Zahl selbst.
        [last_digit] Der Rest einer Zahl bei Division durch 10 ist ihre letzte Ziffer.
        [range] Eine Ziffer ist höchstens 9.
        [prime_factor] Die einzige Primzahl, die ein Vielfaches von { $modulus } ist, ist { $modulus } selbst.
        [square_residues] Eine Quadratzahl lässt bei Division durch { $modulus } den Rest { $residues }, wie man durch Quadrieren aller Reste sieht.
        [power_base] Jede Potenz von { $a } außer 1 ist ein Vielfaches von { $modulus }.
        [power_residues] Eine Potenz von { $a } außer 1 lässt bei Division durch { $modulus } den Rest { $residues }; man multipliziere mit { $a }, bis sich die Reste wiederholen.
        [digit_sum] Eine Zahl und ihre Quersumme lassen bei Division durch 9 denselben Rest, denn jede Zehnerpotenz lässt den Rest 1.
        [common_factor] Der größte gemeinsame Teiler mehrerer Zahlen ist genau dann ein Vielfaches von { $modulus }, wenn sie es alle sind.
        [product_factor] Als Primzahl teilt { $modulus } ein Produkt genau dann, wenn sie einen der Faktoren teilt.
        [nim_sum] Ist eine Nim-Summe nicht 0, so betrachten wir die höchste Binärstelle, an der sie eine 1 hat. Eine der Zahlen hat dort ebenfalls eine 1. Die Nim-Summe der übrigen stimmt mit dieser Zahl an allen höheren Stellen überein und hat dort eine 0, ist also kleiner. Verkleinert man die Zahl auf diesen Wert, so wird die Nim-Summe 0.
        [valuation] Multipliziert man eine Zahl mit { $modulus }, so ist sie einmal öfter durch { $modulus } teilbar.
        [even_power] Jede Potenz von { $a } außer 1 ist gerade.
        [common_divisor] Ein gemeinsamer Teiler zweier Zahlen teilt auch ihre Differenz.
        [even_part] Im Zweiersystem ist $2^{ "{" }v_2(x){ "}" }$ der Wert der niedrigsten Eins von $x$, und bei keinem Teiler von $x$ steht sie höher. Zieht man diesen Wert von $x$ ab, so verschwindet diese Eins. Zieht man eine Zahl ab, deren niedrigste Eins weiter rechts steht, so hat das Ergebnis eben diese niedrigste Eins.
        [nim_sum_size] Eine Nim-Summe ist nie größer als die gewöhnliche Summe, denn es entfallen nur die Überträge.
        [period_factor] Der Divisor ist ein Vielfaches von { $modulus }; eine Zahl und ihr Rest unterscheiden sich also um ein Vielfaches von { $modulus }.
       *[common_even] Zahlen haben genau dann den gemeinsamen Teiler 2, wenn sie alle gerade sind.
    }
lemma-single-cases = Wir halten fest: { $facts }.
