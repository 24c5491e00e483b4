### Words that every kind of page uses. `docs/languages.md` explains the notation.

## How the language writes numbers, dates and quotations

format-decimal-mark = ,
format-date = { $day }. { $month } { $year }
format-months = Januar Februar März April Mai Juni Juli August September Oktober November Dezember
# Opening and closing double quotes, then single ones.
format-quotes = „“‚‘
# The language's name in LaTeX's package babel.
format-babel = ngerman
# The language's own name for itself.
format-language = Deutsch
# `yes` or `no`, in English. If `no`, a capital after "a)" is taken to begin a sentence.
format-nouns-are-capitalised = yes
# Before these nouns, "5." at the start of a line is an ordinal and begins no list.
format-ordinal-nouns = Klasse Jahrhundert Jahrgang Schuljahr
# The CSV dialect of the studio's downloads, as `--csv-dialect` names it. It is not translated.
format-spreadsheet-dialect = excel-de

## Single words, and parts of lists

word-and = und
word-or = oder
word-list-cut-short =
    { $is_choice ->
        [yes] { $list } oder eine von { $count } weiteren Zahlen bis { $last }
       *[no] { $list } und { $count } weitere bis { $last }
    }
word-from-to = { $low } bis { $high }
word-gcd = ggT
word-first-player = der Anziehende
word-second-player = der Nachziehende
word-mover = der Spieler am Zug
word-opponent = der Gegner
word-digit-sum = Q
word-outcome =
    { $outcome ->
        [win] Gewinn
        [draw] Unentschieden
       *[loss] Verlust
    }
word-outcome-letter =
    { $outcome ->
        [win] G
        [draw] U
       *[loss] V
    }
word-cardinal =
    { $count ->
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
       *[other] { $count }
    }
# Other messages may add an ending to it.
word-ordinal =
    { $place ->
        [1] erste
        [2] zweite
        [3] dritte
        [4] vierte
        [5] fünfte
        [6] sechste
        [7] siebte
        [8] achte
       *[other] { $place }-te
    }

## The frame of a page

page-table = Tabelle
page-figure = Abbildung
page-contents = Inhalt
page-footnotes = Anmerkungen
page-back = Zurück zum Text
page-continued = Fortsetzung
page-name = Name
page-date = Datum
page-blank = zum Ausfüllen
page-download = Diese Tabelle als
page-archive = Archiv
page-solution = Lösung
page-question = Wer kann den Sieg erzwingen, und wie?
page-no-script = Mit JavaScript kann man das Spiel hier spielen.
page-smaller-start = Ab { $given } ist das Spiel zu groß, um es hier zu spielen; diese Partie beginnt deshalb bei { $played }.

## Games that have a name

famous-nim = Nim
famous-lasker = Lasker-Nim
famous-wythoff = Wythoffs Spiel
famous-kayles = Kegelspiel
famous-grundy = Grundys Spiel
famous-slide = Wanderspiel ohne Sprünge
famous-welter = Wanderspiel mit Sprüngen
famous-fibonacci = Fibonacci-Nim
famous-squares = Nimm eine Quadratzahl
famous-primes = Nimm eine Primzahl
famous-powers2 = Nimm eine Zweierpotenz
famous-dawson-chess = Dawsons Schach
famous-dawson-kayles = Dawsons Kegelspiel
famous-officers = Offiziersspiel

## Names that are made from the rules

name-odd = Ungerade gewinnt (bis zu { $m } je Zug)
name-even = Gerade gewinnt (bis zu { $m } je Zug)
name-take = Nimm bis zu { $m }
name-kayles = Kegelspiel (bis zu { $m } je Zug)
name-sub = Nimm { $takes }
name-octal = Oktalspiel { $code }
name-other = Das Spiel { $notation }
name-misere = { $game }, Misère-Fassung

## What lies on the table, in each form that a sentence needs

# The forms of an item that an author names by its singular and plural. `$article` is the one that they typed.
item-own =
    { $form ->
        [one_taken]
            { $article ->
                [der] einen
                [die] eine
               *[other] ein
            } { $noun }
        [one_with]
            { $article ->
                [die] einer
               *[other] einem
            } { $noun }
        [last_taken]
            { $article ->
                [der] den letzten
                [die] die letzte
               *[other] das letzte
            } { $noun }
        [many] { $noun }
       *[many_with] { $noun }
    }
# An author may put one of these before the singular.
item-articles = der die das
item-stones =
    { $form ->
        [one_taken] einen Stein
        [one_with] einem Stein
        [last_taken] den letzten Stein
        [many] Steine
       *[many_with] Steinen
    }
item-matches =
    { $form ->
        [one_taken] ein Streichholz
        [one_with] einem Streichholz
        [last_taken] das letzte Streichholz
        [many] Streichhölzer
       *[many_with] Streichhölzern
    }
item-coins =
    { $form ->
        [one_taken] eine Münze
        [one_with] einer Münze
        [last_taken] die letzte Münze
        [many] Münzen
       *[many_with] Münzen
    }
item-beans =
    { $form ->
        [one_taken] eine Bohne
        [one_with] einer Bohne
        [last_taken] die letzte Bohne
        [many] Bohnen
       *[many_with] Bohnen
    }
item-counters =
    { $form ->
        [one_taken] eine Spielmarke
        [one_with] einer Spielmarke
        [last_taken] die letzte Spielmarke
        [many] Spielmarken
       *[many_with] Spielmarken
    }
item-pins =
    { $form ->
        [one_taken] einen Kegel
        [one_with] einem Kegel
        [last_taken] den letzten Kegel
        [many] Kegel
       *[many_with] Kegeln
    }
item-pieces =
    { $form ->
        [one_taken] ein Stück
        [one_with] einem Stück
        [last_taken] das letzte Stück
        [many] Stücke
       *[many_with] Stücken
    }
item-strips =
    { $form ->
        [one_taken] einen Riegel
        [one_with] einem Riegel
        [last_taken] den letzten Riegel
        [many] Riegel
       *[many_with] Riegeln
    }
item-squares =
    { $form ->
        [one_taken] ein Feld
        [one_with] einem Feld
        [last_taken] das letzte Feld
        [many] Felder
       *[many_with] Feldern
    }

## The titles of the boxes that authors write as `> [!NOTE]`

alert-title =
    { $alert ->
        [note] Hinweis
        [tip] Tipp
        [hint] Tipp
        [info] Hinweis
        [important] Wichtig
        [warning] Warnung
        [caution] Vorsicht
        [question] Frage
        [example] Beispiel
       *[other] { "" }
    }
