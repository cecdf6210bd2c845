name: Rechner

intents:
  calculate:
    sentences:
      - "was ist {sum}"
      - "[<ask>] [(das Ergebnis|die Lösung) (von|für|aus)] {sum} [ist|ist gleich|gleich|ergibt|macht|=|aus|ausrechnen|berechnen|rechnen]"
      - "(hilf mir beim Rechnen|rechne [mir] [etwas|was] aus|(ich habe|löse) eine (Rechenaufgabe|Matheaufgabe))"
    examples: [hilf mir bei einer Rechenaufgabe, ich muss etwas ausrechnen]
  go_on: ["[und|jetzt|was ist] {onward:sum}"]
  convert_again: ["([was (ist|sind)|wie viel (ist|sind)|und] [<that>] in {unit:target}|wie (viel|viele) {unit:target} (ist|sind) <that>)"]
  divisible: ["ist {number:dividend} (durch {number:divisor} teilbar|ein Vielfaches von {number:divisor})"]
  convert:
    - "was sind <measure> in {unit:target}"
    - "[rechne|wandle|konvertiere|was ist|wie viel (ist|sind)] <measure> (in|zu|nach) {unit:target} [um|umrechnen|umwandeln]"
    - "wie (viel|viele) {unit:target} [{food}] (sind [in]|ist|hat|haben|wiegt|wiegen|ergeben|entsprechen|passen in) <measure>"

rules:
  ask: "((was|wie viel) (ist|sind|ergibt|macht|gibt)|rechne [mir]|berechne|löse|(sag|nenn[e]) mir)"
  that: "(das|es|das Ergebnis)"
  measure: "([{amount}] {unit} [{food}]|{amount} {unit} [und] {number:rest} [{unit:smaller}])"

classes:
  figure:
    phrases: ["{number}", "{number} (Euro|€|Franken|Dollar)"]
  denominator:
    phrases:
      - {say: "halb[e]", value: "2"}
      - {say: Drittel, value: "3"}
      - {say: Viertel, value: "4"}
      - {say: Fünftel, value: "5"}
      - {say: Sechstel, value: "6"}
      - {say: Siebtel, value: "7"}
      - {say: Achtel, value: "8"}
      - {say: Neuntel, value: "9"}
      - {say: Zehntel, value: "10"}
      - {say: Zwölftel, value: "12"}
      - {say: Hundertstel, value: "100"}
      - {say: Tausendstel, value: "1000"}
  share:
    phrases:
      - {say: "{number} Prozent", value: "'(' ~ number ~ ' / 100)'"}
      - {say: "(ein|{1..99:count}) {denominator}", value: "'(' ~ (count or 1) ~ ' / ' ~ denominator ~ ')'"}
      - {say: "{1..99:count} / {1..99:parts}", value: "'(' ~ count ~ ' / ' ~ parts ~ ')'"}
      - {say: "[die] Hälfte", value: "'(1 / 2)'"}
  constant: {pi: [Pi]}
  plain:
    phrases:
      - {say: "(ein|{1..99:count}) {denominator}", value: "'(' ~ (count or 1) ~ ' / ' ~ denominator ~ ')'"}
      - {say: "{figure}", value: "'(' ~ figure ~ ')' if figure < 0 else figure | string"}
      - "{constant}"
  operation:
    phrases:
      - {say: "[die] (Wurzel|Quadratwurzel) [aus|von] {plain}", value: "'sqrt(' ~ plain ~ ')'"}
      - {say: "[die] (dritte Wurzel|Kubikwurzel) (aus|von) {plain}", value: "'cbrt(' ~ plain ~ ')'"}
      - {say: "[der] Logarithmus von {plain}", value: "'log10(' ~ plain ~ ')'"}
      - {say: "({plain} [zum|im] Quadrat|das Quadrat von {plain})", value: "plain ~ ' ** 2'"}
      - {say: "({plain} Fakultät|[die] Fakultät von {plain})", value: "'factorial(' ~ plain ~ ')'"}
      - {say: "{plain} (hoch|^) {number:power}", value: "plain ~ ' ** ' ~ power"}
      - {say: "{share} von {plain}", value: "'(' ~ share ~ ' * ' ~ plain ~ ')'"}
      - {say: "(das Doppelte von|zweimal) {plain}", value: "'(2 * ' ~ plain ~ ')'"}
      - {say: "(das Dreifache von|dreimal) {plain}", value: "'(3 * ' ~ plain ~ ')'"}
  term:
    phrases:
      - "{dashed}"
      - "{plain}"
      - "{operation}"
      - say: "Klammer auf {plain:a} {sign:s} {plain:b} [{sign:t} {plain:c}] Klammer zu"
        value: "'(' ~ [a, s, b, t, c] | select | join(' ') ~ ')'"
  sign:
    phrases:
      - {say: "(plus|+|und)", value: "'+'"}
      - {say: "(minus|−|weniger)", value: "'-'"}
      - {say: "(mal|x|*|×|multipliziert mit)", value: "'*'"}
      - {say: "([geteilt|dividiert] durch|/|÷)", value: "'/'"}
  addend:
    phrases:
      - {say: "[und|plus] {plain}", value: "'+ ' ~ plain"}
  onward:
    phrases:
      # "Und vier" changes the last sum, rather than adding to it.
      - {say: "[<that>] {step:a} [{step:b} [{step:c}]]", value: "none if a[0][0] | lower == 'und' else [['', 'ans']] + a + (b or []) + (c or [])"}
      - {say: "(addiere {plain} [dazu]|[zähl[e]] [noch] {plain} dazu)", value: "'ans + ' ~ plain"}
      - {say: "(zieh[e] [davon] {plain} [davon] ab|{plain} (abziehen|weniger))", value: "'ans - ' ~ plain"}
      - {say: "plus {number} Prozent", value: "'ans * (1 + ' ~ number ~ ' / 100)'"}
      - {say: "(minus {number} Prozent|zieh[e] {number} Prozent ab)", value: "'ans * (1 - ' ~ number ~ ' / 100)'"}
      - {say: "multipliziere <that> mit {plain}", value: "'ans * ' ~ plain"}
      - {say: "teil[e] [<that>] durch {plain}", value: "'ans / ' ~ plain"}
      - {say: "({share} davon|davon {share})", value: "share ~ ' * ans'"}
      - {say: "halbier[e] <that>", value: "'ans / 2'"}
      - {say: "((verdopple|verdoppele) <that>|das Doppelte [davon])", value: "'ans * 2'"}
      - {say: "[<that>] zum Quadrat", value: "'ans ** 2'"}
      - {say: "([die] Wurzel (daraus|davon)|davon die Wurzel)", value: "'sqrt(ans)'"}
  sum:
    phrases:
      - "{dashed}"
      - "{operation}"
      - say: "{term} {step:a} [{step:b} [{step:c} [{step:d} [{step:e} [{step:f} [{step:g}]]]]]]"
        value: "[[said.term, term]] + a + (b or []) + (c or []) + (d or []) + (e or []) + (f or []) + (g or [])"
      - say: "(addiere|die Summe (aus|von)) {plain} [{addend:a} [{addend:b} [{addend:c}]]] (und|plus|zu) {plain:last}"
        value: "[plain, a, b, c, '+', last] | select | join(' ')"
      - {say: "(zieh[e] {plain:b} von {plain:a} ab|subtrahiere {plain:b} von {plain:a}|{plain:b} von {plain:a} abziehen)", value: "a ~ ' - ' ~ b"}
      - {say: "die Differenz (zwischen|von) {figure:a} und {figure:b}", value: "[a, b] | max ~ ' - ' ~ [a, b] | min"}
      - {say: "(multipliziere|das Produkt (aus|von)) {plain:a} (mit|und|mal) {plain:b}", value: "a ~ ' * ' ~ b"}
      - {say: "((teil[e]|dividiere) {plain:a} durch {plain:b}|{plain:a} durch {plain:b} teilen|wie oft (passt|geht) [die] {plain:b} in [die] {plain:a})", value: "a ~ ' / ' ~ b"}
      - {say: "({plain} (minus|weniger|abzüglich) {number} Prozent|{number} Prozent Rabatt auf {plain})", value: "plain ~ ' * (1 - ' ~ number ~ ' / 100)'"}
      - {say: "{plain} (plus|zuzüglich) {number} Prozent", value: "plain ~ ' * (1 + ' ~ number ~ ' / 100)'"}
      - {say: "{share} (Trinkgeld|Mehrwertsteuer) (auf|von|bei) {plain}", value: "share ~ ' * ' ~ plain"}
      - {say: "wie viel Prozent ((sind|ist) {plain:a} von {plain:b}|von {plain:b} (sind|ist) {plain:a})", value: "'100 * ' ~ a ~ ' / ' ~ b"}
      - say: "der (Durchschnitt|Mittelwert) (von|aus) {plain} [{addend:a} [{addend:b} [{addend:c}]]] und {plain:last}"
        value: "'(' ~ [plain, a, b, c, '+', last] | select | join(' ') ~ ') / ' ~ ([a, b, c] | select | list | length + 2)"
  amount:
    phrases:
      - "{number}"
      - {say: "[ein[e|er|em]] halbe[r|s|n]", value: "0.5"}
  unit:
    values:
      teaspoon: ["Teelöffel[n]", TL]
      tablespoon: ["Esslöffel[n]", EL]
      fluid ounce: ["Flüssigunze[n]"]
      cup: ["Tasse[n]", "Cup[s]"]
      pint: ["Pint[s]"]
      imperial pint: ["britische[s] Pint[s]"]
      quart: ["Quart[s]"]
      gallon: ["Gallone[n]"]
      millilitre: ["Milliliter[n]", ml]
      litre: ["Liter[n]"]
      gram: [Gramm, g]
      kilogram: [Kilogramm, Kilo, kg]
      ounce: ["Unze[n]"]
      pound: ["Pound[s]", "(englische|amerikanische)[s] Pfund", lb, lbs]
      stone: [Stone]
      millimetre: ["Millimeter[n]", mm]
      centimetre: ["Zentimeter[n]", cm]
      metre: ["Meter[n]"]
      kilometre: ["Kilometer[n]", km]
      inch: [Zoll, "Inch[es]"]
      foot: [Fuß]
      yard: ["Yard[s]"]
      mile: ["Meile[n]"]
      Celsius: ["[Grad] Celsius"]
      Fahrenheit: ["[Grad] Fahrenheit"]
    phrases:
      - {say: Pfund, value: "'metric pound'"}
  food: {water: [Wasser], milk: [Milch], cream: [Sahne], oil: [Öl], butter: [Butter], honey: [Honig], flour: [Mehl], sugar: [Zucker],
         brown sugar: ["braune[r|n] Zucker"], icing sugar: [Puderzucker], powdered sugar: [Staubzucker], rice: [Reis],
         oats: [Haferflocken], salt: [Salz], cocoa: [Kakao]}

texts:
  work out a sum: etwas ausrechnen
  work on from that answer: mit dem Ergebnis weiterrechnen
  check a division: die Teilbarkeit prüfen
  convert a measure: ein Maß umrechnen
  convert that answer: das Ergebnis umrechnen
  What shall I work out?: Was soll ich ausrechnen?
  Sorry, I cannot follow those brackets.: Diesen Klammern kann ich leider nicht folgen.
  Sorry, that has no answer that I can say.: Darauf gibt es leider keine Antwort, die ich sagen kann.
  "{{ 'That is' if result.exact else 'About' }} {{ result.number | figure }}.":
    "{{ 'Das ergibt' if result.exact else 'Ungefähr' }} {{ result.number | figure }}."
  "{{ 'That is' if result.exact else 'About' }} {{ result.number | measure(target) }}.":
    "{{ 'Ungefähr' if not result.exact else 'Das ist' if result.number == '1' else 'Das sind' }} {{ result.number | measure(target) }}."
  No, nothing can be divided by zero.: Nein, durch null kann man nicht teilen.
  Yes, it goes {{ (dividend / divisor) | int }} times.: Ja, das ergibt {{ (dividend / divisor) | int }}.
  No, {{ (dividend % divisor) | number }} is left over.:
    Nein, es bleibt ein Rest von {{ (dividend % divisor) | number }}.
  That depends on what it is. Name it, as in a cup of flour.:
    "Das kommt darauf an, was es ist. Sag zum Beispiel: eine Tasse Mehl."
  Sorry, those units measure different things.: Diese Einheiten messen leider Verschiedenes.

snippets:
  figure(digits): "{{ digits | number(20) | replace('-', 'minus ') }}"
  measure(digits, unit): >-
    {% set feminine = {'fluid ounce': 'Flüssigunze', 'cup': 'Tasse', 'gallon': 'Gallone', 'ounce': 'Unze', 'mile': 'Meile'}[unit] %}
    {% if feminine %}{{ 'eine ' ~ feminine if digits == '1' else digits | figure ~ ' ' ~ feminine ~ 'n' }}
    {% else %}{{ 'ein' if digits == '1' else digits | figure }}
    {{ {'teaspoon': 'Teelöffel', 'tablespoon': 'Esslöffel', 'imperial pint': 'Pint', 'millilitre': 'Milliliter', 'litre': 'Liter',
        'gram': 'Gramm', 'kilogram': 'Kilogramm', 'metric pound': 'Pfund', 'millimetre': 'Millimeter', 'centimetre': 'Zentimeter',
        'metre': 'Meter', 'kilometre': 'Kilometer', 'inch': 'Zoll', 'foot': 'Fuß', 'Celsius': 'Grad Celsius',
        'Fahrenheit': 'Grad Fahrenheit'}[unit] or unit | capitalize }}{% endif %}
