name: Calculadora

intents:
  calculate:
    sentences:
      - "cuánto es {sum}"
      - "[<ask>] [(el resultado|la respuesta|la solución|el valor) (de|a)] {sum} [es|son|[es] igual [a]|=|cuánto (es|son|da)]"
      - "((ayúdame con|haz|resuelve|tengo) (una (cuenta|operación|suma)|un (cálculo|problema de matemáticas))|calcula algo)"
    examples: [ayúdame a resolver un problema de matemáticas, tengo que hacer un cálculo]
  go_on: ["[y|ahora|cuánto es] {onward:sum}"]
  convert_again: ["([cuánto (es|son)|y] [<that>] en {unit:target}|<how_many> {unit:target} (es|son) [<that>]|(pásalo|conviértelo) a {unit:target})"]
  divisible: ["(es {number:dividend}|[el] {number:dividend} es) (divisible (por|entre)|múltiplo de) {number:divisor}"]
  convert:
    - "cuánto son <measure> en {unit:target}"
    - "[convierte|convertir|pasa[r]|cuánto (es|son)] <measure> (a|en) {unit:target}"
    - "[a] <how_many> {unit:target} [de {food}] (son|es|hay en|tiene[n]|pesa[n]|mide[n]|caben en|equivale[n] [a]) <measure>"
    - "<measure> <how_many> {unit:target} (son|es)"

rules:
  ask: "([dime|sabes] (cuánto (es|son|da|hacen|sale|vale)|cuántos son|cuál es|qué es)|calcula[r]|calcule|calcúlame|(resuelve|resolver) [esta (operación|cuenta|ecuación)]|suma[r]|sume|dime|dame|halla)"
  that: "(eso|el resultado|el total)"
  how_many: "(cuántos|cuántas)"
  measure: "([{amount}] {unit} [de {food}]|{amount} {unit} [y|con] {number:rest} [{unit:smaller}])"

classes:
  figure:
    phrases: ["{number}", "($|€) {number}", "{number} (euro[s]|€|peso[s]|dólar[es])"]
  denominator:
    phrases:
      - {say: "medio[s]", value: "2"}
      - {say: "(tercio[s]|tercera[s] parte[s])", value: "3"}
      - {say: "(cuarto[s]|cuarta[s] parte[s])", value: "4"}
      - {say: "(quinto[s]|quinta[s] parte[s])", value: "5"}
      - {say: "sexto[s]", value: "6"}
      - {say: "séptimo[s]", value: "7"}
      - {say: "octavo[s]", value: "8"}
      - {say: "noveno[s]", value: "9"}
      - {say: "(décimo[s]|décima[s] parte[s])", value: "10"}
      - {say: "doceavo[s]", value: "12"}
      - {say: "centésima[s]", value: "100"}
      - {say: "milésima[s]", value: "1000"}
  share:
    phrases:
      - {say: "[el|un] {number} por ciento", value: "'(' ~ number ~ ' / 100)'"}
      - {say: "(la|[los|las] {1..99:count}) {denominator}", value: "'(' ~ (count or 1) ~ ' / ' ~ denominator ~ ')'"}
      - {say: "{1..99:count} / {1..99:parts}", value: "'(' ~ count ~ ' / ' ~ parts ~ ')'"}
      - {say: "[la] mitad", value: "'(1 / 2)'"}
  constant: {pi: [pi]}
  plain:
    phrases:
      - {say: "{1..99:count} {denominator}", value: "'(' ~ count ~ ' / ' ~ denominator ~ ')'"}
      - {say: "{figure}", value: "'(' ~ figure ~ ')' if figure < 0 else figure | string"}
      - "{constant}"
  operation:
    phrases:
      - {say: "[la] raíz [cuadrada] de {plain}", value: "'sqrt(' ~ plain ~ ')'"}
      - {say: "[la] raíz cúbica de {plain}", value: "'cbrt(' ~ plain ~ ')'"}
      - {say: "[el] logaritmo de {plain}", value: "'log10(' ~ plain ~ ')'"}
      - {say: "({plain} [elevado] al cuadrado|el cuadrado de {plain})", value: "plain ~ ' ** 2'"}
      - {say: "({plain} [elevado] al cubo|el cubo de {plain})", value: "plain ~ ' ** 3'"}
      - {say: "({plain} factorial|[el] factorial de {plain})", value: "'factorial(' ~ plain ~ ')'"}
      - say: "{plain} ((elevado a [la]|[elevado] a la potencia [de]|^) {number:power}|[elevado] a la {ordinal:power} [potencia])"
        value: "plain ~ ' ** ' ~ power"
      - {say: "{share} de {plain}", value: "'(' ~ share ~ ' * ' ~ plain ~ ')'"}
      - {say: "el doble de {plain}", value: "'(2 * ' ~ plain ~ ')'"}
      - {say: "el triple de {plain}", value: "'(3 * ' ~ plain ~ ')'"}
  term:
    phrases:
      - "{dashed}"
      - "{plain}"
      - "{operation}"
      - say: "(abre|abro) paréntesis {plain:a} {sign:s} {plain:b} [{sign:t} {plain:c}] (cierra|cierro) paréntesis"
        value: "'(' ~ [a, s, b, t, c] | select | join(' ') ~ ')'"
  sign:
    phrases:
      - {say: "(más|+)", value: "'+'"}
      - {say: "(menos|−)", value: "'-'"}
      - {say: "([multiplicado] por|veces|x|*|×)", value: "'*'"}
      - {say: "(entre|dividido [entre|por|en]|sobre|/|÷)", value: "'/'"}
  addend:
    phrases:
      - {say: "[y|más] {plain}", value: "'+ ' ~ plain"}
  onward:
    phrases:
      - {say: "[<that>] {step:a} [{step:b} [{step:c}]]", value: "[['', 'ans']] + a + (b or []) + (c or [])"}
      - {say: "(súmale|suma|añádele) {plain} [más]", value: "'ans + ' ~ plain"}
      - {say: "(réstale|resta|quítale) {plain}", value: "'ans - ' ~ plain"}
      - {say: "(más|súmale|añádele) [el|un] {number} por ciento", value: "'ans * (1 + ' ~ number ~ ' / 100)'"}
      - {say: "(menos|réstale|quítale) [el|un] {number} por ciento", value: "'ans * (1 - ' ~ number ~ ' / 100)'"}
      - {say: "(multiplícalo|multiplica [<that>]) por {plain}", value: "'ans * ' ~ plain"}
      - {say: "(divídelo|repártelo|divide [<that>]) (entre|por) {plain} [personas]", value: "'ans / ' ~ plain"}
      - {say: "{share} [de <that>]", value: "share ~ ' * ans'"}
      - {say: "(duplícalo|el doble [de <that>])", value: "'ans * 2'"}
      - {say: "(triplícalo|el triple [de <that>])", value: "'ans * 3'"}
      - {say: "[<that>|elévalo] al cuadrado", value: "'ans ** 2'"}
      - {say: "(la|su) raíz [cuadrada] [de <that>]", value: "'sqrt(ans)'"}
  sum:
    phrases:
      - "{dashed}"
      - "{operation}"
      - say: "{term} {step:a} [{step:b} [{step:c} [{step:d} [{step:e} [{step:f} [{step:g}]]]]]]"
        value: "[[said.term, term]] + a + (b or []) + (c or []) + (d or []) + (e or []) + (f or []) + (g or [])"
      - say: "(suma[r]|súmame|la suma de) {plain} [{addend:a} [{addend:b} [{addend:c}]]] (y|más|a|con) {plain:last}"
        value: "[plain, a, b, c, '+', last] | select | join(' ')"
      - {say: "((resta[r]|reste|réstale) {plain:b} (a|de) {plain:a}|resta[r] {plain:a} menos {plain:b})", value: "a ~ ' - ' ~ b"}
      - {say: "la diferencia entre {figure:a} y {figure:b}", value: "[a, b] | max ~ ' - ' ~ [a, b] | min"}
      - {say: "(multiplica[r]|el producto de) {plain:a} (por|y) {plain:b}", value: "a ~ ' * ' ~ b"}
      - {say: "((divide|dividir|reparte) {plain:a} (entre|por) {plain:b} [personas]|cuántas veces cabe [el] {plain:b} en [el] {plain:a})", value: "a ~ ' / ' ~ b"}
      - say: "({plain} (menos [el|un] {number} por ciento|con (el|un) {number} por ciento de descuento))"
        value: "plain ~ ' * (1 - ' ~ number ~ ' / 100)'"
      - {say: "{plain} más [el|un] {number} por ciento", value: "plain ~ ' * (1 + ' ~ number ~ ' / 100)'"}
      - {say: "{share} de (propina|IVA) (de|sobre|para) {plain}", value: "share ~ ' * ' ~ plain"}
      - {say: "qué (porcentaje|tanto por ciento) (es {plain:a} de {plain:b}|de {plain:b} es {plain:a})", value: "'100 * ' ~ a ~ ' / ' ~ b"}
      - say: "(la media|el promedio) (de|entre) {plain} [{addend:a} [{addend:b} [{addend:c}]]] y {plain:last}"
        value: "'(' ~ [plain, a, b, c, '+', last] | select | join(' ') ~ ') / ' ~ ([a, b, c] | select | list | length + 2)"
  amount:
    phrases:
      - "{number} [de]"
      - {say: "(medio|media)", value: "0.5"}
  unit:
    teaspoon: ["cucharadita[s]"]
    tablespoon: ["cucharada[s] [sopera[s]]"]
    fluid ounce: ["onza[s] líquida[s]"]
    cup: ["taza[s]"]
    pint: ["pinta[s]"]
    imperial pint: ["pinta[s] (británica[s]|imperial[es])"]
    quart: ["cuarto[s] de galón"]
    gallon: [galón, galones]
    millilitre: ["mililitro[s]", ml]
    litre: ["litro[s]"]
    gram: ["gramo[s]", g]
    kilogram: ["kilogramo[s]", "kilo[s]", kg]
    ounce: ["onza[s]"]
    pound: ["libra[s]"]
    stone: ["stone[s]"]
    millimetre: ["milímetro[s]", mm]
    centimetre: ["centímetro[s]", cm]
    metre: ["metro[s]"]
    kilometre: ["kilómetro[s]", km]
    inch: ["pulgada[s]"]
    foot: ["pie[s]"]
    yard: ["yarda[s]"]
    mile: ["milla[s]"]
    Celsius: ["[grado[s]] (Celsius|centígrado[s])"]
    Fahrenheit: ["[grado[s]] Fahrenheit"]
  food: {water: [agua], milk: [leche], cream: [nata, crema], oil: [aceite], butter: [mantequilla], honey: [miel], flour: [harina], sugar: [azúcar],
         brown sugar: ["azúcar (moreno|morena)"], icing sugar: [azúcar glas], powdered sugar: ["azúcar (en polvo|impalpable)"], rice: [arroz],
         oats: [avena], salt: [sal], cocoa: [cacao]}

texts:
  work out a sum: hacer un cálculo
  work on from that answer: seguir con ese resultado
  check a division: comprobar una división
  convert a measure: convertir una medida
  convert that answer: convertir ese resultado
  What shall I work out?: ¿Qué quieres que calcule?
  Sorry, I cannot follow those brackets.: Lo siento, no entiendo esos paréntesis.
  Sorry, that has no answer that I can say.: Lo siento, eso no tiene un resultado que pueda decir.
  "{{ 'That is' if result.exact else 'About' }} {{ result.number | figure }}.":
    "{{ 'Da' if result.exact else 'Aproximadamente' }} {{ result.number | figure }}."
  "{{ 'That is' if result.exact else 'About' }} {{ result.number | measure(target) }}.":
    "{{ 'Aproximadamente' if not result.exact else 'Es' if result.number == '1' else 'Son' }} {{ result.number | measure(target) }}."
  No, nothing can be divided by zero.: No, no se puede dividir entre cero.
  Yes, it goes {{ (dividend / divisor) | int }} times.: Sí, da {{ (dividend / divisor) | int }}.
  No, {{ (dividend % divisor) | number }} is left over.: No, el resto es {{ (dividend % divisor) | number }}.
  That depends on what it is. Name it, as in a cup of flour.:
    "Depende de lo que sea. Di, por ejemplo: una taza de harina."
  Sorry, those units measure different things.: Lo siento, esas unidades miden cosas distintas.

snippets:
  figure(digits): "{{ digits | number(20) | replace('-', 'menos ') }}"
  measure(digits, unit): >-
    {% set name = {'teaspoon': 'cucharadita', 'tablespoon': 'cucharada', 'fluid ounce': 'onza líquida', 'cup': 'taza', 'pint': 'pinta',
        'imperial pint': 'pinta británica', 'quart': 'cuarto de galón', 'gallon': 'galón', 'millilitre': 'mililitro', 'litre': 'litro',
        'gram': 'gramo', 'kilogram': 'kilo', 'ounce': 'onza', 'pound': 'libra', 'millimetre': 'milímetro', 'centimetre': 'centímetro',
        'metre': 'metro', 'kilometre': 'kilómetro', 'inch': 'pulgada', 'foot': 'pie', 'yard': 'yarda', 'mile': 'milla',
        'Celsius': 'grado centígrado', 'Fahrenheit': 'grado Fahrenheit'}[unit] or unit %}
    {% if digits == '1' %}{{ 'una' if name[-1] == 'a' else 'un' }} {{ name }}
    {% else %}{{ digits | figure }}
    {{ {'quart': 'cuartos de galón', 'gallon': 'galones', 'Fahrenheit': 'grados Fahrenheit'}[unit] or name | replace(' ', 's ') ~ 's' }}{% endif %}
