name: Calculatrice

intents:
  calculate:
    sentences:
      - "combien font {sum}"
      - "[<ask>] [(le résultat|la réponse|la valeur) (de|à|pour)] {sum} [égal[e] [combien|quoi]|=|[ça|cela] (fait|font|donne) combien|c'est combien|est égal à (combien|quoi)]"
      - "(aide[z] moi à (calculer|faire un calcul)|(fais|faire|faites) [moi] un calcul|j'ai un calcul à faire)"
    examples: [aide-moi pour un calcul, je dois calculer quelque chose]
  go_on: ["[et|maintenant|combien fait] {onward:sum}"]
  convert_again: ["([et|[ça|cela] fait combien|combien ça fait|converti(s|r|ssez) <that>|[et] <that>] en {unit:target}|[ça|cela] fait combien de {unit:target})"]
  divisible: ["[est ce que] {number:dividend} est [il] (divisible par|un multiple de) {number:divisor}"]
  convert:
    - "combien font <measure> en {unit:target}"
    - "[converti(s|r|ssez) [moi]|<ask>] <measure> en {unit:target} [[ça|cela] fait combien]"
    - "(combien de|combien y a t il de|il y a combien de) {unit:target} [de {food}] ([y a t il|il y a] dans|font|fait|pour|pèse[nt]|vaut|valent|représente[nt]) <measure>"
    - "<measure> ([ça|cela] (fait|font)|c'est|égale[nt]) combien (de|en) {unit:target}"

rules:
  ask: >-
    (combien [font|fait|ça fait|vaut|valent|donne[nt]|égale[nt]|est]|(ça fait|c'est) combien|que (font|fait|vaut|donne)|quel[le] est|c'est quoi|qu'est ce que [font|fait]
    |calcule[r|z] [moi]|me calculer|résous|(donne[z]|dis|dites) moi [combien (font|fait)]|me (dire|donner) [combien (font|fait)])
  that: "(ça|cela|le|le résultat|le tout)"
  measure: "([{amount}] {unit} [de {food}]|{amount} {unit} [et] {number:rest} [{unit:smaller}])"

classes:
  figure:
    phrases: ["{number}", "{number} (euro[s]|€|franc[s]|dollar[s])"]
  denominator:
    phrases:
      - {say: "demi[s]", value: "2"}
      - {say: tiers, value: "3"}
      - {say: "quart[s]", value: "4"}
      - {say: "cinquième[s]", value: "5"}
      - {say: "sixième[s]", value: "6"}
      - {say: "septième[s]", value: "7"}
      - {say: "huitième[s]", value: "8"}
      - {say: "neuvième[s]", value: "9"}
      - {say: "dixième[s]", value: "10"}
      - {say: "douzième[s]", value: "12"}
      - {say: "centième[s]", value: "100"}
      - {say: "millième[s]", value: "1000"}
  share:
    phrases:
      - {say: "{number} pour cent", value: "'(' ~ number ~ ' / 100)'"}
      - {say: "(le|[les] {1..99:count}) {denominator}", value: "'(' ~ (count or 1) ~ ' / ' ~ denominator ~ ')'"}
      - {say: "{1..99:count} / {1..99:parts}", value: "'(' ~ count ~ ' / ' ~ parts ~ ')'"}
      - {say: "[la] moitié", value: "'(1 / 2)'"}
  constant: {pi: [pi]}
  plain:
    phrases:
      - {say: "{1..99:count} {denominator}", value: "'(' ~ count ~ ' / ' ~ denominator ~ ')'"}
      - {say: "{figure}", value: "'(' ~ figure ~ ')' if figure < 0 else figure | string"}
      - "{constant}"
  operation:
    phrases:
      - {say: "[la] racine [carrée] de {plain}", value: "'sqrt(' ~ plain ~ ')'"}
      - {say: "[la] racine cubique de {plain}", value: "'cbrt(' ~ plain ~ ')'"}
      - {say: "[le] (logarithme|log) de {plain}", value: "'log10(' ~ plain ~ ')'"}
      - {say: "({plain} au carré|[le] carré de {plain})", value: "plain ~ ' ** 2'"}
      - {say: "({plain} au cube|[le] cube de {plain})", value: "plain ~ ' ** 3'"}
      - {say: "[la] factorielle [de] {plain}", value: "'factorial(' ~ plain ~ ')'"}
      - {say: "{plain} ([à la] puissance|exposant|^) {number:power}", value: "plain ~ ' ** ' ~ power"}
      - {say: "{share} de {plain}", value: "'(' ~ share ~ ' * ' ~ plain ~ ')'"}
      - {say: "[le] double de {plain}", value: "'(2 * ' ~ plain ~ ')'"}
      - {say: "[le] triple de {plain}", value: "'(3 * ' ~ plain ~ ')'"}
  term:
    phrases:
      - "{dashed}"
      - "{plain}"
      - "{operation}"
      - say: "ouvre[z] [la] parenthèse {plain:a} {sign:s} {plain:b} [{sign:t} {plain:c}] ferme[z] [la] parenthèse"
        value: "'(' ~ [a, s, b, t, c] | select | join(' ') ~ ')'"
  sign:
    phrases:
      - {say: "(plus|+|et)", value: "'+'"}
      - {say: "(moins|−)", value: "'-'"}
      - {say: "(fois|x|*|×|multiplié[e][s] par)", value: "'*'"}
      - {say: "(divisé[e][s] par|sur|/|÷)", value: "'/'"}
  addend:
    phrases:
      - {say: "[et|plus] {plain}", value: "'+ ' ~ plain"}
  onward:
    phrases:
      # "Et quatre" changes the last sum, rather than adding to it.
      - {say: "[<that>] {step:a} [{step:b} [{step:c}]]", value: "none if a[0][0] | lower == 'et' else [['', 'ans']] + a + (b or []) + (c or [])"}
      - {say: "(ajoute[r|z]|rajoute[r|z]) [y] {plain}", value: "'ans + ' ~ plain"}
      - {say: "(enlève|enleve(r|z)|retire[r|z]|soustrais|soustraire) {plain}", value: "'ans - ' ~ plain"}
      - {say: "(plus|ajoute[r|z]) {number} pour cent", value: "'ans * (1 + ' ~ number ~ ' / 100)'"}
      - {say: "(moins|enlève|retire[r|z]) {number} pour cent", value: "'ans * (1 - ' ~ number ~ ' / 100)'"}
      - {say: "multiplie[r|z] [<that>] par {plain}", value: "'ans * ' ~ plain"}
      - {say: "divise[r|z] [<that>] par {plain}", value: "'ans / ' ~ plain"}
      - {say: "{share} (de (ça|cela)|du résultat)", value: "share ~ ' * ans'"}
      - {say: la moitié, value: "'ans / 2'"}
      - {say: "(double[z] <that>|le double [de ça])", value: "'ans * 2'"}
      - {say: "[<that>] au carré", value: "'ans ** 2'"}
      - {say: "[la] racine carrée [de (ça|cela)|du résultat]", value: "'sqrt(ans)'"}
  sum:
    phrases:
      - "{dashed}"
      - "{operation}"
      - say: "{term} {step:a} [{step:b} [{step:c} [{step:d} [{step:e} [{step:f} [{step:g}]]]]]]"
        value: "[[said.term, term]] + a + (b or []) + (c or []) + (d or []) + (e or []) + (f or []) + (g or [])"
      - say: "(additionne[r|z]|ajoute[r|z]|[fais] [la] somme (de|des [deux] nombres)) {plain} [{addend:a} [{addend:b} [{addend:c}]]] (et [de]|plus|à|avec) {plain:last}"
        value: "[plain, a, b, c, '+', last] | select | join(' ')"
      - {say: "(soustrais|soustraire|soustrayez|enlève|retire[r|z]) {plain:b} (de|à) {plain:a}", value: "a ~ ' - ' ~ b"}
      - {say: "[la] différence entre {figure:a} et {figure:b}", value: "[a, b] | max ~ ' - ' ~ [a, b] | min"}
      - {say: "(multiplie[r|z]|[le] produit de) {plain:a} (par|et [de]) {plain:b}", value: "a ~ ' * ' ~ b"}
      - {say: "(divise[r|z] {plain:a} (par|en) {plain:b}|combien de fois {plain:b} dans {plain:a})", value: "a ~ ' / ' ~ b"}
      - {say: "({plain} moins {number} pour cent|{number} pour cent de (réduction|remise) sur {plain})", value: "plain ~ ' * (1 - ' ~ number ~ ' / 100)'"}
      - {say: "{plain} plus {number} pour cent", value: "plain ~ ' * (1 + ' ~ number ~ ' / 100)'"}
      - {say: "{share} de (pourboire|TVA) sur {plain}", value: "share ~ ' * ' ~ plain"}
      - {say: "(quel pourcentage de {plain:b} (représente[nt]|fait|font) {plain:a}|{plain:a} sur {plain:b} en pourcentage)", value: "'100 * ' ~ a ~ ' / ' ~ b"}
      - say: "[la] moyenne (de|entre) {plain} [{addend:a} [{addend:b} [{addend:c}]]] et {plain:last}"
        value: "'(' ~ [plain, a, b, c, '+', last] | select | join(' ') ~ ') / ' ~ ([a, b, c] | select | list | length + 2)"
  amount:
    phrases:
      - "{number} [de]"
      - {say: "[une] demi[e]", value: "0.5"}
  unit:
    values:
      teaspoon: ["(cuillère|cuiller|cuillerée)[s] à (café|thé)"]
      tablespoon: ["(cuillère|cuiller|cuillerée)[s] à soupe"]
      fluid ounce: ["once[s] liquide[s]"]
      cup: ["tasse[s]", "cup[s]"]
      pint: ["pinte[s] [américaine[s]]"]
      imperial pint: ["pinte[s] (anglaise|impériale)[s]"]
      quart: ["quart[s] américain[s]"]
      gallon: ["gallon[s]"]
      millilitre: ["millilitre[s]", ml]
      litre: ["litre[s]"]
      gram: ["gramme[s]", g]
      kilogram: ["kilogramme[s]", "kilo[s]", kg]
      ounce: ["once[s]"]
      pound: ["livre[s]", lb, lbs]
      stone: ["stone[s]"]
      millimetre: ["millimètre[s]", mm]
      centimetre: ["centimètre[s]", cm]
      metre: ["mètre[s]"]
      kilometre: ["kilomètre[s]", km]
      inch: ["pouce[s]"]
      foot: ["pied[s]"]
      yard: ["yard[s]", "verge[s]"]
      mile: ["mile[s]"]
      Celsius: ["[degré[s]] Celsius"]
      Fahrenheit: ["[degré[s]] Fahrenheit"]
  food: {water: [eau], milk: [lait], cream: [crème], oil: [huile], butter: [beurre], honey: [miel], flour: [farine], sugar: [sucre],
         brown sugar: [cassonade, sucre roux], icing sugar: [sucre glace], powdered sugar: [sucre impalpable], rice: [riz],
         oats: [flocons d'avoine], salt: [sel], cocoa: [cacao]}

texts:
  work out a sum: faire un calcul
  work on from that answer: continuer le calcul
  check a division: vérifier une division
  convert a measure: convertir une mesure
  convert that answer: convertir ce résultat
  What shall I work out?: Que dois-je calculer ?
  Sorry, I cannot follow those brackets.: Désolé, je ne m'y retrouve pas dans ces parenthèses.
  Sorry, that has no answer that I can say.: Désolé, il n'y a pas de résultat que je puisse dire.
  "{{ 'That is' if result.exact else 'About' }} {{ result.number | figure }}.":
    "{{ 'Ça fait' if result.exact else 'Environ' }} {{ result.number | figure }}."
  "{{ 'That is' if result.exact else 'About' }} {{ result.number | measure(target) }}.":
    "{{ 'Ça fait' if result.exact else 'Environ' }} {{ result.number | measure(target) }}."
  No, nothing can be divided by zero.: Non, on ne peut pas diviser par zéro.
  Yes, it goes {{ (dividend / divisor) | int }} times.: Oui, ça fait {{ (dividend / divisor) | int }}.
  No, {{ (dividend % divisor) | number }} is left over.: Non, il reste {{ (dividend % divisor) | number }}.
  That depends on what it is. Name it, as in a cup of flour.:
    "Cela dépend de l'ingrédient. Dites par exemple : une tasse de farine."
  Sorry, those units measure different things.: Désolé, ces unités ne mesurent pas la même chose.

snippets:
  figure(digits): "{{ digits | number(20) | replace('-', 'moins ') }}"
  # A * is where the plural goes, which starts at two.
  measure(digits, unit): >-
    {% set feminine = {'teaspoon': 'cuillère* à café', 'tablespoon': 'cuillère* à soupe', 'fluid ounce': 'once* liquide*', 'cup': 'tasse*',
                       'pint': 'pinte*', 'imperial pint': 'pinte* impériale*', 'ounce': 'once*', 'pound': 'livre*'}[unit] %}
    {% set name = feminine or {'gram': 'gramme*', 'kilogram': 'kilo*', 'millimetre': 'millimètre*', 'centimetre': 'centimètre*',
                               'metre': 'mètre*', 'kilometre': 'kilomètre*', 'inch': 'pouce*', 'foot': 'pied*',
                               'Celsius': 'degré* Celsius', 'Fahrenheit': 'degré* Fahrenheit'}[unit] or unit ~ '*' %}
    {{ ('une' if feminine else 'un') if digits == '1' else digits | figure }} {{ name | replace('*', '' if -2 < digits | float < 2 else 's') }}
