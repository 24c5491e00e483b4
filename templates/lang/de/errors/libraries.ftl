## The operating system. `src/lang/foreign.rs` recognises all texts of this file by their English.

part-os-not-found = Datei oder Ordner nicht gefunden (Systemfehler { $code })
part-os-permission-denied = keine Berechtigung (Systemfehler { $code })
part-os-not-permitted = Vorgang nicht erlaubt (Systemfehler { $code })
part-os-is-folder = Das ist ein Ordner (Systemfehler { $code })
part-os-not-folder = Das ist kein Ordner (Systemfehler { $code })
part-os-folder-not-empty = Der Ordner ist nicht leer (Systemfehler { $code })
part-os-file-exists = Die Datei gibt es schon (Systemfehler { $code })
part-os-no-space = kein Speicherplatz mehr frei (Systemfehler { $code })
part-os-quota = Der zugeteilte Speicherplatz ist aufgebraucht (Systemfehler { $code })
part-os-file-too-large = Die Datei ist zu groß (Systemfehler { $code })
part-os-name-too-long = Der Dateiname ist zu lang (Systemfehler { $code })
part-os-read-only = Der Datenträger ist schreibgeschützt (Systemfehler { $code })
part-os-link-loop = zu viele Verknüpfungen hintereinander (Systemfehler { $code })
part-os-too-many-files = zu viele geöffnete Dateien (Systemfehler { $code })
part-os-input-output = Lese- oder Schreibfehler (Systemfehler { $code })
part-os-address-in-use = Er ist schon belegt (Systemfehler { $code })
part-os-at-path = { $reason } bei "{ $path }"
part-os-operation-on = Fehler beim Zugriff auf { $path }: { $reason }
part-os-entity-not-found = nicht gefunden

## Tera: syntax.

part-tera-early-end = Der Text endet zu früh
part-tera-unexpected-character = unerwartetes Zeichen
part-tera-unknown-tag = Diese Anweisung ist unbekannt oder hier nicht möglich
part-tera-invalid-integer = ungültige ganze Zahl
part-tera-invalid-float = ungültige Dezimalzahl
part-tera-string-ends-early = Der Text in Anführungszeichen endet zu früh
part-tera-bad-escape = unerwartetes Zeichen nach `\`
part-tera-unclosed-string = Dem mit `{ $opening }` begonnenen Text fehlt das schließende `{ $closing }`
part-tera-unclosed-comment = Dem Kommentar fehlt das schließende `{ $closing }`
part-tera-expected = Hier steht { $found }, erwartet wird aber { $wanted }
part-tera-expected-name = Hier steht { $found }, erwartet wird aber ein Name
part-tera-expected-value = Hier steht { $found }, erwartet wird aber ein Wert: eine Zahl, ein Text, ein Name oder eine Klammer
part-tera-expected-endif = Hier steht { $found }, erwartet wird aber `elif`, `else` oder `endif`
part-tera-expected-key = Hier steht { $found }, erwartet wird aber `...`, ein Text, eine ganze Zahl oder ein Wahrheitswert
part-tera-identifier = ein Name
part-tera-string = ein Text
part-tera-integer = eine ganze Zahl
part-tera-float = eine Dezimalzahl
part-tera-bool = ein Wahrheitswert
part-tera-loop-field = `loop` hat kein Feld { $field }; es gibt nur `index`, `index0`, `first`, `last` und `length`
part-tera-duplicate-argument = Das Argument `{ $name }` ist mehrfach angegeben
part-tera-call-in-chain = Ein Funktionsaufruf kann nicht nach einem Punkt stehen
part-tera-too-complex = Der Ausdruck ist zu verschachtelt
part-tera-too-deep = Die Anweisungen sind zu tief verschachtelt
part-tera-array-depth = Listen lassen sich höchstens { $limit }-fach verschachteln
part-tera-minus-and-not = `-` und `not` können nicht direkt aufeinander folgen
part-tera-misplaced-not = `not` ist hier nur als Teil von `not in` möglich
part-tera-after-tilde = `{ $token }` ist nach `~` nicht möglich
part-tera-only-in-loop = { $keyword } ist nur in einer `for`-Schleife möglich
part-tera-reserved-name = { $keyword } ist ein reserviertes Wort und kann keinen Wert bekommen
part-tera-reserved-loop-name = { $keyword } ist ein reserviertes Wort und kann keine Schleifenvariable sein

## Tera: values.

part-tera-division-by-zero = Division durch 0
part-tera-incomparable = `{ $first }` und `{ $second }` lassen sich nicht vergleichen
part-tera-unsortable = Sortieren ist nicht möglich: `{ $first }` und `{ $second }` lassen sich nicht vergleichen
part-tera-index-of-undefined = Ein nicht festgelegter Wert hat keine Einträge
part-tera-undefined-index = Der Index hat keinen Wert
part-tera-index-type = Ein Index für `{ $container }` muss eine ganze Zahl sein, nicht `{ $found }`
part-tera-no-field = Das Feld `{ $field }` gibt es nicht
part-tera-no-field-sentence = Das Feld `{ $field }` gibt es nicht
part-tera-no-field-among = Das Feld `{ $field }` gibt es nicht; zur Wahl stehen: { $fields }
part-tera-no-variable = Die Variable `{ $name }` ist nicht festgelegt
part-tera-no-variable-among = Die Variable `{ $name }` ist nicht festgelegt; zur Wahl stehen: { $names }
part-tera-printed-undefined = Diese Variable hat keinen Wert
part-tera-not-iterable = Ein Wert vom Typ `{ $found }` lässt sich nicht in einer Schleife durchlaufen
part-tera-no-pairs = Ein Wert vom Typ `{ $found }` hat keine Paare aus Schlüssel und Wert
part-tera-math-needs-numbers = Rechnen kann man nur mit Zahlen, nicht mit dem Typ `{ $found }`
part-tera-arithmetic-needs-numbers = Rechnen kann man nur mit Zahlen, nicht mit dem Typ `{ $found }`
part-tera-negation-needs-number = Ein Minuszeichen kann nur vor einer Zahl stehen, nicht vor dem Typ `{ $found }`
part-tera-sum-needs-numbers = `+` braucht zwei Zahlen, nicht die Typen `{ $first }` und `{ $second }`
part-tera-cannot-compute = { $operation } lässt sich nicht berechnen
part-tera-not-sliceable = Einen Ausschnitt gibt es nur von Listen und Texten, nicht vom Typ `{ $found }`
part-tera-slice-step = Die Schrittweite eines Ausschnitts darf nicht 0 sein
part-tera-not-searchable = `in` sucht nur in Listen, Texten und Werten mit Feldern, nicht im Typ `{ $found }`
part-tera-wrong-type = Der Wert hat den Typ `{ $found }`, nötig ist aber `{ $wanted }`
part-tera-missing-argument = Das Argument `{ $name }` fehlt
part-tera-out-of-range = Der Wert `{ $value }` liegt außerhalb des Bereichs von `{ $range }`
part-tera-no-length = Ein Wert dieses Typs ({ $found }) hat keine Länge
part-tera-not-reversible = Ein Wert dieses Typs ({ $found }) lässt sich nicht umkehren
part-tera-no-integer = Ein Wert dieses Typs ({ $found }) lässt sich nicht in eine ganze Zahl umwandeln
part-tera-no-float = Ein Wert dieses Typs ({ $found }) lässt sich nicht in eine Dezimalzahl umwandeln
part-tera-text-is-no-integer = Der Text `{ $text }` ist keine ganze Zahl zur Basis { $base }
part-tera-text-is-no-float = Der Text `{ $text }` ist keine Dezimalzahl
part-tera-filter-needs-number = Dieser Filter braucht eine Zahl, nicht `{ $found }`

## toml and serde.

part-toml-expected = { $fault }; erwartet: { $wanted }
part-toml-expected-nothing = { $fault }
part-toml-expected-line-end = { $fault }; erwartet: Zeilenende oder `#`
part-toml-expected-string = { $fault }
part-toml-expected-key-letters = { $fault }; erlaubt sind die Buchstaben a bis z, Ziffern, `-` und `_`
part-toml-unquoted-string = Text muss in geraden Anführungszeichen stehen
part-toml-no-opening-quote = Das öffnende Anführungszeichen fehlt
part-toml-basic-string = ungültiger Text in Anführungszeichen
part-toml-literal-string = ungültiger Text in Anführungszeichen
part-toml-long-basic-string = ungültiger mehrzeiliger Text
part-toml-long-literal-string = ungültiger mehrzeiliger Text
part-toml-bad-escape = Nach `\` steht kein erlaubtes Zeichen
part-toml-short-unicode = Nach `\u` oder `\U` stehen zu wenige Ziffern
part-toml-duplicate-key = Der Schlüssel kommt zweimal vor
part-toml-key-without-value = Der Schlüssel hat keinen Wert
part-toml-missing-value = Der Wert fehlt
part-toml-missing-value-for-key = Der Schlüssel hat keinen Wert
part-toml-invalid-key = ungültiger Schlüssel
part-toml-invalid-unquoted-key = ungültiger Schlüssel
part-toml-empty-key = Der Schlüssel fehlt
part-toml-extra-key-or-value = Hier steht ein Schlüssel oder Wert zu viel
part-toml-unexpected-content = unerwarteter Inhalt
part-toml-leading-zero = Eine Zahl darf nicht mit 0 beginnen
part-toml-extra-equals = ein `=` zu viel
part-toml-extra-comma = ein Komma zu viel in der Liste
part-toml-array-lacks-comma = Zwischen den Einträgen der Liste fehlt ein Komma
part-toml-table-lacks-comma = Zwischen den Einträgen fehlt ein Komma
part-toml-unclosed-array = Die Liste wird nicht geschlossen
part-toml-unclosed-table = Die eckige Klammer wird nicht geschlossen
part-toml-unclosed-array-table = Die eckigen Klammern werden nicht geschlossen
part-toml-unclosed-inline-table = Die geschweifte Klammer wird nicht geschlossen
part-toml-invalid-boolean = ungültiger Wahrheitswert
part-toml-invalid-float = ungültige Dezimalzahl
part-toml-invalid-integer = ungültige ganze Zahl
part-toml-invalid-date = ungültiges Datum
part-toml-invalid-datetime = ungültiges Datum
part-toml-invalid-date-time = ungültiges Datum
part-toml-date-expected =
    { $wanted ->
       *[any] ungültiges Datum
    }
part-toml-datetime-expected =
    { $wanted ->
       *[any] ungültiges Datum
    }
part-toml-missing-field = Das Feld `{ $field }` fehlt
part-toml-unknown-field = unbekanntes Feld `{ $field }`; erwartet: { $wanted }
part-toml-unknown-field-of-two = unbekanntes Feld `{ $field }`; zur Wahl stehen: `{ $first }`, `{ $second }`
part-toml-unknown-field-among = unbekanntes Feld `{ $field }`; zur Wahl stehen: { $fields }
part-toml-invalid-type = Der Wert hat den falschen Typ: { $found }; erwartet: { $wanted }
part-toml-invalid-value = ungültiger Wert: { $found }; erwartet: { $wanted }
part-toml-found-integer = die Zahl `{ $number }`
part-toml-found-string = der Text "{ $text }"
part-toml-a-string = ein Text in Anführungszeichen
part-toml-a-sequence = eine Liste
part-toml-a-natural-number = eine ganze Zahl ab 0
part-toml-a-small-number = eine ganze Zahl von 1 bis 255

## math-core, without the full stop.

part-math-unclosed = Am Ende fehlt `{ $closing }`
part-math-unmatched = `{ $closing }` schließt nichts
part-math-argument-before-closing = Vor `{"}"}`, `\end` oder `\right` fehlt ein Argument
part-math-argument-at-end = Am Ende fehlt ein Argument
part-math-no-bracket = Auf `{ $command }` folgt keine Klammer
part-math-character-in-text = Das Zeichen `{ $character }` ist im Text nicht erlaubt
part-math-unknown-environment = unbekannte Umgebung `{ $name }`
part-math-unknown-command = unbekannter Befehl `{ $name }`
part-math-unknown-colour = unbekannte Farbe `{ $name }`
part-math-expected = Hier steht `{ $found }`, erwartet wird aber `{ $wanted }`
part-math-misplaced =
    { $place ->
       *[any] `{ $token }` ist an dieser Stelle nicht möglich
    }
part-math-expected-relation = Auf `\not` muss ein Relationszeichen folgen
part-math-expected-large-operator = Hier wird ein großer Operator wie `\sum` erwartet
part-math-at-most-one-token = Das Argument darf höchstens ein Zeichen sein
part-math-exactly-one-token = Das Argument muss genau ein Zeichen sein
part-math-script-after-script = Auf `^` oder `_` folgt direkt `^`, `_` oder `'`
part-math-duplicate-script = doppelter Index oder Exponent
part-math-switch-as-argument = Ein Umschaltbefehl kann kein Argument sein
part-math-expected-length = `{ $found }` ist keine Länge mit Einheit
part-math-expected-columns = `{ $found }` ist keine Spaltenangabe
part-math-not-in-text = Das ist in `\text{"{"}…{"}"}` nicht möglich
part-math-not-in-formula = Das ist in einer Formel nicht möglich
part-math-too-complex = Sie ist zu umfangreich
