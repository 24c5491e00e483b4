### The studio's form. `$scene` says what the game is played with.

## Fields and their choices

form-legend =
    { $group ->
        [table] 1. Womit wird gespielt?
        [moves] 2. Welche Züge sind erlaubt?
        [ending] 3. Wer gewinnt?
        [question] 4. Was wird gefragt?
        [words] Namen und Wörter
        [notation] Für weitere Regeln
       *[class] Der Klassensatz
    }
form-label =
    { $name ->
        [setup] Gespielt wird mit
        [count] Wie viele?
        [emptying] Ein Haufen darf
        [goal] Ziel
        [overshoot] Über das Ziel hinaus
        [heading] Die Figur zieht
        [columns] Spalten
        [rows] Zeilen
        [start]
            { $scene ->
                [several] Start, mit Kommas
                [piece] Start: ein Feld wie a1, oder Spalte und Zeile ab 0
               *[other] Start
            }
        [afresh] Stattdessen ein Spiel mit dem Formular beschreiben
        [action] Zug
        [amount]
            { $scene ->
                [piece] Wie weit?
                [far] Wie weit?
                [row] Wie viele nebeneinander?
               *[other] Wie viel?
            }
        [list] Welche?
        [low] von
        [high] bis
        [share] Anteil
        [base] von
        [divisor] Welcher Art?
        [except] Aber nicht
        [factor] Mit welcher Zahl?
        [factors] Welche?
        [least_factor] von
        [greatest_factor] bis
        [by] durch
        [rate] Genommen je hingelegtem Stück
        [across]
            { $scene ->
                [piece] Nach links (rechts: mit Minus)
                [far] Nach rechts (links: mit Minus)
               *[other] Vom ersten (dazu: mit Minus)
            }
        [along]
            { $scene ->
                [piece] Nach unten (oben: mit Minus)
                [far] Nach oben (unten: mit Minus)
               *[other] Vom zweiten (dazu: mit Minus)
            }
        [who] Wer darf das?
        [remove] Entfernen
        [add] Eine weitere Zugart erlauben
        [memory] Verglichen mit dem Zug davor
        [times] Wievielmal?
        [opening] Im ersten Zug
        [ending] Am Ende
        [target]
            { $scene ->
                [piece] Ein Feld wie a1
                [far] Ein Feld wie h8
               *[other] Welche?
            }
        [stuck] Wenn vorher jemand nicht ziehen kann
        [endless] Wenn das Spiel nie endet
        [change] Zug
        [piling] Zug
        [writing] Zug
        [drawing] Man nimmt
        [pair] Welche zwei?
        [lying] Sie liegen
        [lengths] Wie viele nebeneinander?
        [least_digit] Ziffern von
        [greatest_digit] bis
        [aim] Am Ende
        [modulus] Teilbar durch
        [favoured] Wenn ja, gewinnt
        [ask] Die Frage
        [winner] Gemeint ist
        [least] Der Buchstabe läuft von
        [greatest] bis
        [condition] Die Werte des Buchstabens
        [first] Wer beginnt
        [second] Wer nicht beginnt
        [lang] Sprache der Seite
        [item] Gegenstände
        [article] Artikel
        [one] Einzahl
        [many] Mehrzahl
        [title] Titel
        [problem] Regeln und Frage in Ihren eigenen Worten
        [author] Verfasst von
        [game] Die Regeln in Kurzschreibweise
        [copies] Blätter
        [level] Alter
        [seed] Satz Nr.
       *[reshuffle] Andere Zahlen
    }
form-option =
    { $value ->
        [setup_heap] einem Haufen
        [setup_heaps] mehreren Haufen
        [setup_board] einer Zahl an der Tafel
        [setup_total] einem Stand, der hochgezählt wird
        [setup_piece] einer Figur auf einem Spielbrett
        [setup_chocolate] einer Tafel Schokolade
        [setup_row] einer Reihe, etwa von Kegeln
        [setup_numbers] vielen Zahlen an der Tafel
        [setup_piles] Haufen, die geteilt oder zusammengelegt werden
        [setup_cards] Karten mit Zahlen
        [setup_coins] Münzen in einer Reihe oder im Kreis
        [setup_cells] Feldern zum Ausfüllen
        [change_difference] zwei durch ihre Differenz ersetzen
        [change_sum] zwei durch ihre Summe ersetzen
        [change_sum_or_product] zwei durch ihre Summe oder ihr Produkt ersetzen
        [change_erase] eine wegwischen, bis zwei übrig sind
        [change_with_divisors] eine mit allen ihren Teilern wegwischen
        [change_with_neighbours] eine mit ihrem Vorgänger und Nachfolger wegwischen
        [change_chain] einen Teiler oder ein Vielfaches der vorigen wegwischen
        [change_coprime] eine wegwischen, die zur vorigen teilerfremd ist
        [piling_split] einen Haufen in zwei teilen
        [piling_split_unequal] einen Haufen in zwei ungleiche teilen
        [piling_merge] zwei Haufen zusammenlegen
        [pair_any] beliebige
        [pair_coprime] teilerfremde
        [pair_equal] gleiche
        [pair_different] verschiedene
        [drawing_any] eine beliebige Karte
        [drawing_ends] eine Karte von einem Ende der Reihe
        [lying_row] in einer Reihe
        [lying_circle] im Kreis
        [writing_anywhere] eine Ziffer in ein beliebiges leeres Feld schreiben
        [writing_in_order] eine Ziffer schreiben, von links nach rechts
        [writing_cross] ein Feld markieren, das keinen markierten Nachbarn hat
        [writing_cover] benachbarte leere Felder markieren
        [writing_unlike] das eigene Zeichen schreiben, aber nicht neben dasselbe
        [aim_last] verliert, wer nicht mehr ziehen kann
        [aim_not_last] verliert, wer den letzten Zug macht
        [aim_number] zählt, ob das Ergebnis teilbar ist
        [aim_two_sum] zählt, ob die Summe der beiden teilbar ist
        [aim_two_coprime] zählt, ob die beiden teilerfremd sind
        [aim_more] gewinnt die größere Summe
        [aim_lead] zählt der Vorsprung dessen, der begonnen hat
        [aim_own] zählt, ob die Summe des ersten Spielers teilbar ist
        [favoured_first] wer begonnen hat
        [favoured_second] der andere
        [emptying_allowed] leer werden
        [emptying_forbidden] nie leer werden
        [overshoot_no] darf niemand
        [overshoot_yes] darf man
        [heading_near] nach links und unten
        [heading_far] nach rechts und oben
        [action_change]
            { $scene ->
                [heaps] von einem Haufen nehmen
                [board] abziehen
                [total] dazuzählen
                [piece] nach links oder nach unten
                [far] nach rechts oder nach oben
                [chocolate] Streifen abbrechen
                [row] an beliebiger Stelle nehmen
               *[other] wegnehmen
            }
        [action_first]
            { $scene ->
                [piece] nach links
                [far] nach rechts
               *[other] vom ersten Haufen nehmen
            }
        [action_second]
            { $scene ->
                [piece] nach unten
                [far] nach oben
               *[other] vom zweiten Haufen nehmen
            }
        [action_all]
            { $scene ->
                [piece] schräg
                [far] schräg
               *[other] von allen Haufen gleich viel nehmen
            }
        [action_transfer] von einem Haufen auf einen anderen legen
        [action_pass_on] auf den linken Nachbarhaufen legen
        [action_trade] nehmen und einen Teil auf einen anderen legen
        [action_share] einen Haufen leeren, den anderen aufteilen
        [action_knight] wie ein Springer im Schach
        [action_step]
            { $scene ->
                [piece] ein fester Schritt
                [far] ein fester Schritt
               *[other] beide Haufen um feste Zahlen ändern
            }
        [action_divide] ohne Rest teilen
        [action_round_down] teilen und abrunden
        [action_round_up] teilen und aufrunden
        [action_multiply] multiplizieren
        [action_split] einen Haufen in zwei zerlegen
        [action_split_unequal] einen Haufen in zwei ungleiche zerlegen
        [action_at_end] am Ende einer Reihe nehmen
        [action_inside] im Inneren einer Reihe nehmen
        [amount_list] bestimmte Zahlen
        [amount_range] von … bis …
        [amount_any] beliebig viel
        [amount_at_most] höchstens die Hälfte, ein Drittel, …
        [amount_at_least] mindestens die Hälfte, ein Drittel, …
        [amount_exactly] genau die Hälfte, ein Drittel, …
        [amount_divisor] einen Teiler der Zahl
        [amount_digit] eine Ziffer der Zahl
        [amount_coprime] eine dazu teilerfremde Zahl
        [amount_square] eine Quadratzahl
        [amount_prime] eine Primzahl
        [amount_prime_power] eine Primzahlpotenz
        [amount_power] eine Potenz
        [amount_odd] eine ungerade Zahl
        [amount_multiple] ein Vielfaches
        [amount_turn] im k-ten Zug höchstens k
        [factor_list] bestimmte Zahlen
        [factor_range] von … bis …
        [factor_prime] eine Primzahl
        [factor_any] jede Zahl ab 2
        [divisor_any] ein beliebiger Teiler
        [divisor_prime] eine Primzahl
        [divisor_prime_power] eine Primzahlpotenz
        [divisor_odd] ein ungerader
        [divisor_even] ein gerader
        [divisor_square] eine Quadratzahl
        [divisor_none] alles außer einem Teiler
        [except_itself] die Zahl selbst
        [except_one] die 1
        [except_both] die 1 und die Zahl selbst
        [except_nothing] (keine Ausnahme)
        [who_both] beide
        [who_first] nur wer beginnt
        [who_second] nur wer nicht beginnt
        [memory_none] keine weitere Regel
        [memory_different] nicht genauso viel
        [memory_at_most] höchstens so viel
        [memory_multiple] höchstens doppelt so viel, dreimal, …
        [memory_at_least] mindestens so viel
        [opening_not_all] darf man nicht alles nehmen
        [opening_any] gibt es keine weitere Grenze
        [ending_last] gewinnt, wer den letzten Zug macht
        [ending_not_last] verliert, wer den letzten Zug macht
        [ending_reach]
            { $scene ->
                [piece] gewinnt, wer ein bestimmtes Feld erreicht
                [far] gewinnt, wer ein bestimmtes Feld erreicht
                [heaps] gewinnt, wer bestimmte Anzahlen hinterlässt
                [chocolate] gewinnt, wer eine bestimmte Größe hinterlässt
               *[other] gewinnt, wer eine bestimmte Zahl trifft
            }
        [ending_avoid]
            { $scene ->
                [piece] verliert, wer ein bestimmtes Feld erreicht
                [far] verliert, wer ein bestimmtes Feld erreicht
                [heaps] verliert, wer bestimmte Anzahlen hinterlässt
                [chocolate] verliert, wer eine bestimmte Größe hinterlässt
               *[other] verliert, wer eine bestimmte Zahl trifft
            }
        [ending_empty] gewinnt, wer zuerst einen Haufen leert
        [ending_not_empty] verliert, wer zuerst einen Haufen leert
        [ending_more] gewinnt, wer mehr genommen hat
        [ending_odd] gewinnt, wer eine ungerade Anzahl hat
        [ending_even] gewinnt, wer eine gerade Anzahl hat
        [ending_lead] zählt der Vorsprung: Jeder will möglichst viele
        [stuck_loses] verliert diese Person
        [stuck_wins] gewinnt diese Person
        [stuck_draw] ist es unentschieden
        [endless_draw] ist es unentschieden
        [endless_first] gewinnt, wer beginnt
        [endless_second] gewinnt, wer nicht beginnt
        [ask_winner] Wer gewinnt, und wie?
        [ask_moves] Welche ersten Züge gewinnen?
        [ask_which] Für welche n gewinnt jemand?
        [ask_count] Für wie viele n gewinnt jemand?
        [ask_least] Das kleinste n, für das jemand gewinnt
        [ask_greatest] Das größte n, für das jemand gewinnt
        [winner_2] wer nicht beginnt
        [winner_1] wer beginnt
        [lang_de] Deutsch
        [lang_en] Englisch
        [item_usual] die üblichen
        [item_stones] Steine
        [item_matches] Streichhölzer
        [item_coins] Münzen
        [item_beans] Bohnen
        [item_counters] Spielmarken
        [item_pins] Kegel
        [item_own] andere …
        [article_open] wählen …
        [article_der] der
        [article_die] die
        [article_das] das
        [level_1] etwa 10 Jahre
        [level_2] etwa 13 Jahre
       *[level_3] etwa 16 Jahre
    }
form-item-example =
    { $name ->
        [one] Praline
       *[many] Pralinen
    }
form-no-end = offen
form-no-wording = Bleibt das leer, formuliert nimpress Regeln und Frage.
form-wording-lacks-question = Ihr Text ersetzt auch die Frage. Schreiben Sie sie also ans Ende.
form-file-name =
    { $view ->
        [solution] loesung
        [problem] aufgabe
        [sheets] arbeitsblaetter
        [key] arbeitsblaetter-loesungen
        [blank] leere-tabelle
       *[table] tabelle
    }

## Notes

form-game-is-beyond = Diese Regeln kann das Formular nicht ausdrücken. Sie können sie ganz unten in der Kurzschreibweise ändern.
form-text-is-own = Ihre eigenen Sätze folgen diesen Feldern nicht. Prüfen Sie, ob sie noch passen.
form-text-is-renewed = Dieses Beispiel hat einen eigenen Text. Wenn Sie hier etwas ändern, schreibt nimpress einen neuen, der dazu passt.
form-question-note = Um nach vielen Anfängen zu fragen, schreiben Sie einen Buchstaben wie n in den Start. Für zwei Haufen geht etwa „n, 100-n“.
form-question-is-own = Die Frage steht in Ihrem eigenen Text unter „Quelltext“.
form-notation-note = Hier müssen Sie nichts ändern. Die Kurzschreibweise kann mehr als das Formular: t ist die genommene Anzahl, n die Zahl vor dem Zug.

## What is wrong with an entry

form-needs-number = Geben Sie eine ganze Zahl ab { $least } ein.
form-needs-signed-number = Geben Sie eine ganze Zahl ein, etwa 2, 0 oder -1.
form-number-too-large = Das ist zu groß. Nehmen Sie höchstens { $most }.
form-needs-list = Nennen Sie ganze Zahlen ab { $least }, durch Kommas getrennt, etwa { $example }.
form-list-has-no-steps = Es ist nicht klar, wie diese Liste weitergeht. Schreiben Sie alle Zahlen aus oder gleiche Schritte bis zur letzten, etwa 2, 4, …, 10.
form-list-too-long = Eine Liste hat höchstens { $most } Zahlen. Wählen Sie stattdessen „von … bis …“.
form-needs-share = Schreiben Sie einen Bruch unter 1, etwa 1/2 oder 2/3.
form-needs-target =
    { $count ->
        [one] Geben Sie die Zahl ein, bei der das Spiel endet, etwa { $example }.
       *[other] Geben Sie { $count } Zahlen ein, durch Komma getrennt, etwa { $example }.
    }
form-needs-square = Geben Sie das Feld ein, auf dem das Spiel endet, etwa h8.
form-target-is-outside = Das liegt außerhalb der Grenzen des Spiels; dorthin käme niemand. Wählen Sie ein anderes Ziel.
form-choice-does-not-fit = Diese Auswahl passt nicht zu den Angaben darüber. Wählen Sie hier eine andere.
form-step-leads-nowhere = Mit diesem Schritt könnte das Spiel nie enden. Mindestens eine der beiden Zahlen muss größer als 0 sein.
form-player-without-move = Einer der beiden hat noch keinen Zug. Erlauben Sie ihm einen, oder wählen Sie „beide“.
form-goal-passed-at-once = Diese Schritte können beliebig groß sein; schon der erste Zug käme über das Ziel. Verbieten Sie das, oder wählen Sie andere Schritte.
form-parts-have-no-turn = Wenn Haufen zerlegt werden, kann ein Zug nicht von seiner Nummer abhängen. Ändern Sie einen der beiden Züge.
form-rules-too-large = Diese Regeln sind für nimpress zu umfangreich. Nehmen Sie weniger Haufen, weniger Züge oder kleinere Zahlen.
form-needs-game = Geben Sie hier die Regeln ein, oder nutzen Sie das Formular oben.
form-notation-lacks-kind = Vorn fehlt ein Wort, das die Art der Regel nennt.
form-start-is-ambiguous = Ist das eine Zahl, oder sind es mehrere?
form-start-is-for-other-rules = Diese Regeln brauchen am Anfang mehrere Einträge.
form-entries-are-unreadable = Geben Sie die Anzahl ein oder eine Liste, etwa 3, 5, 8 oder 1 bis 20 oder 10 mal 1.
form-start-is-unreadable = Geben Sie ganze Zahlen ab 0 mit höchstens 18 Ziffern ein, etwa 21 oder für zwei Haufen 7, 10.
form-start-is-no-term = Geben Sie eine Zahl wie 2027 ein oder einen Term mit einem Buchstaben, etwa n oder 2*n+1.
form-start-has-no-move = Von diesem Start aus ist kein Zug möglich. Wählen Sie einen anderen, oder ändern Sie die Regeln.
form-start-count =
    { $count ->
        [one] Dieses Spiel beginnt mit einer einzigen Zahl.
       *[other] Dieses Spiel beginnt mit { $count } Zahlen. Trennen Sie sie durch Kommas.
    }
form-start-is-even = Der Start muss ungerade sein, damit am Ende genau einer eine ungerade Anzahl hat.
form-start-is-outside = Dieser Start liegt außerhalb der Grenzen des Spiels. Wählen Sie einen anderen, oder ändern Sie die Grenzen.
form-question-needs-letter = Diese Frage braucht einen Start mit einem Buchstaben, etwa n.
form-question-needs-numbers = Diese Frage braucht einen Start nur aus Zahlen. Geben Sie einen ein, oder wählen Sie eine andere Frage.
form-question-needs-winner = Wo der Vorsprung zählt, gewinnt niemand einfach. Wählen Sie die erste Frage oder ein anderes Spielende.
form-no-value-fits = Kein Wert des Buchstabens ergibt einen Start dieses Spiels. Ändern Sie den Start oder die Werte des Buchstabens.
form-forbidden-sign = Lassen Sie hier das Zeichen „{ $sign }“ weg.
form-same-names = Die beiden brauchen verschiedene Namen.
form-item-needs-both = Geben Sie Einzahl und Mehrzahl ein.
form-item-needs-article = Wählen Sie den Artikel.
form-item-is-unreadable = Geben Sie ein kurzes Substantiv ein, wenn Sie möchten mit Adjektiv.

## Buttons that mend an entry

form-offer-start = Mit { $start } beginnen
form-offer-no-overshoot = Niemand darf über das Ziel hinaus
form-offer-notation = { $notation } verwenden
