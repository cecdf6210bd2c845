name: Listes

intents:
  add:
    sentences:
      - "ajoute <item> à la liste de {list}"
      - "<add> [aussi|encore] [<item>|quelque chose|<an_entry>] <onto>"
      - "(<add> <onto_named>|<onto_named> <add>) <item>"
      - "(j'ai besoin de|il (me|nous) faut) <item> <onto>"
      - "(mets|mettre|mettez) à jour <named_list> avec <item>"
    examples: [j'ai quelque chose à mettre sur la liste de courses]
  add_more:
    - "(ajoute[r|z]|rajoute[r|z]) [y] [aussi|encore] <item> [aussi]"
    - "([et] (aussi|encore)|mets aussi) {with_article:item}"
  add_bare: ["(ajoute[r|z]|rajoute[r|z]) {goods:item}", "note[r|z] ({with_article:item}|[de] {task:item})"]
  buy:
    - "il nous faut du {grocery:item}"
    - "(il (me|nous) (faut|faudrait|manque)|il (faut|manque)|(j'ai|on a|nous avons) besoin|[je dois|on doit|pense[r|z] à] (achète|acheter|racheter)|rachète) {groceries:item}"
    - "((il n'y a|il y a|y a|on n'a|on a|nous n'avons|je n'ai|j'ai|il [ne] reste) plus|on est à court) {groceries:item}"
    - "(ajoute[r|z]|rajoute[r|z]) {groceries:item}"
  add_it: ["[alors] (ajoute[z]|rajoute[z]) (le|la|les|en) [<onto>]", "[alors] (mets|mettez|note[z]) (le|la|les|en) (dessus|<onto>)"]
  remove:
    sentences:
      - "enlève <item> de la liste de {list}"
      - "<remove> [<item>|quelque chose|<an_entry>] <from>"
      - "(<remove> de <named_list>|(de|sur|dans) <named_list> <remove>) <item>"
      - "((raye[r|z]|raie|barre[r|z]|coche[r|z]) {with_article:item}|(j'ai|on a) [déjà] acheté {with_article:item})"
      - "(je n'ai|j'ai|on n'a|on a) plus besoin de {grocery:item} [<from>]"
      - "marque[r|z] <item> comme (fait|acheté|terminé)[e][s] [<from>]"
    examples: [il y a quelque chose à enlever de la liste de courses]
  remove_more: ["(<remove> [aussi] {goods:item} [aussi]|(raye[r|z]|raie|barre[r|z]|coche[r|z]) <item>)"]
  swap:
    - "(remplace[r|z]|change[r|z]) {text:old} (par <item> <onto>|<onto> par <item>)"
    - "remplace[r|z] {with_article:old} par {with_article:item}"
  read:
    sentences:
      - "lis la liste de {list}"
      - "(qu'y a t il|qu'est ce (qu'il y a|qu'il reste|que j'ai|qu'on a|qui est|qui se trouve)|(il y a|y a|il reste|j'ai) quoi|qu'ai je|que reste t il) [d'autre|encore|déjà|mis|noté] <within> [aujourd'hui]"
      - "(<show> [tout] ce (qu'il y a|qui est|que j'ai|qui se trouve) <within>|(que contient|qu'est ce que contient|c'est quoi|quelle est) <list>)"
      - "(<show> [le contenu de|[tous] les <entries> (de|sur|dans)] <list>|<named_list>|ma liste)"
      - "((combien de|quel[le]s) <entries> [y a t il|ai je|sont]|quel[le]s sont les <entries>|(y a t il|ai je|est ce qu'il y a) quelque chose) (<within>|de <list>)"
    examples: [qu'y a-t-il sur ma liste de courses, fais-moi entendre le contenu de la liste]
  what_to_buy:
    sentences:
      - "(que (dois je|devons nous|faut il)|qu'est ce (que je dois|qu'on doit|qu'il faut)) [encore] acheter [aujourd'hui|au (supermarché|magasin)]"
      - "((je dois|on doit|il faut) acheter quoi|qu'est ce qu'il (me|nous) faut au (supermarché|magasin))"
    examples: [que dois-je rapporter des courses]
  what_to_do:
    - "((que dois je|qu'est ce que je dois) faire|(qu'ai je|qu'est ce (que j'ai|qu'il me reste)|que me reste t il|j'ai quoi) à faire) [aujourd'hui]"
    - "quelles sont mes tâches [du jour|aujourd'hui]"
  check:
    - "est-ce qu'il y a <item> sur la liste de {list}"
    - "(y a t il|[est ce que] il y a|ai je [mis|noté|ajouté]|est ce que j'ai [mis|noté|ajouté]) [déjà|bien] <item> <within>"
    - "(est ce que <item> (est|sont)|<item> (est (il|elle)|sont (ils|elles))) [déjà|bien] <within>"
    - "(vérifie[r|z]|regarde[r|z]|dis moi|dites moi|me dire) (si|s|que) (<item> (est|sont)|(il y a|j'ai) <item>) <within>"
    - "(a t on|avons nous|ai je|est ce qu'on a) besoin de {grocery:item}"
  clear:
    sentences: ["(vide[r|z]|réinitialise[r|z]|nettoie) [toute] <list>", "<remove> (tout [ce qu'il y a|le contenu]|tous les <entries>) <from>"]
    examples: [vide toute la liste de courses]
  create:
    sentences:
      - crée une nouvelle liste
      - "((crée[r|z]|fais|faire|faites|commence[r|z]|démarre[r|z]|prépare[r|z]|établi(s|r|ssez)|enregistre[r|z]) [moi]|me (faire|créer)|j'ai besoin de|il me faut) une [nouvelle] <new_list>"
      - "[(ouvre|ouvrir|ajoute[r|z]) une|une] nouvelle <new_list>"
    examples: [il me faut une nouvelle liste]
  delete:
    sentences: ["(supprime[r|z]|efface[r|z]|enlève|enleve(r|z)|retire[r|z]|annule[r|z]|jette|détrui(s|re|sez)) [toute] <list> [entièrement|complètement]", "(je n'ai|j'ai) plus besoin de <list>"]
    examples: [cette liste ne sert plus]
  names:
    sentences:
      - "(quelles|combien de) listes (ai je|j'ai|est ce que j'ai|avons nous|y a t il|existent|sont) [(créé|fait|enregistré)[es]|disponibles]"
      - "((<show>|quelles sont|c'est quoi|liste[r|z]) [le[s] nom[s] de] [toutes] (mes|les|nos) listes [disponibles|actuelles]|(ai je|est ce que j'ai) des listes)"
    examples: [donne-moi le nom de mes listes, est-ce que j'ai des listes]

rules:
  item: "({with_article:item}|{text:item})"
  some: "[du|de [la]|des|le|la|les|un|une]"
  the: "(la|ma|notre|cette)"
  name: "({list}|{usual:list}|{text:list})"
  linked: "[de [la]|des|du|pour [le|la|les]|appelée|nommée|intitulée]"
  list: "([<the>] liste [<linked> <name>]|[<the>] {known_list:list})"
  named_list: "[<the>] {known_list:list}"
  new_list: "(liste [<linked> <name>]|{known_list:list})"
  add: "(ajoute[r|z]|rajoute[r|z]|mets|met|mettre|mettez|note[r|z]|inscri(s|re|vez)|écri(s|re|vez)|inclu(s|re)) [moi]"
  onto: "((à|sur|dans) <list>|(aux|(à|dans) (mes|les|nos)) {list})"
  onto_named: "(à|sur|dans) <named_list>"
  within: "(sur|dans) <list>"
  remove: "(enlève|enleve(r|z)|retire[r|z]|supprime[r|z]|efface[r|z]|raye[r|z]|raie|barre[r|z]|coche[r|z]|ôte[r|z])"
  from: "((de|sur|dans) <list>|(des|de mes) {list})"
  show: "((lis|lire|lisez|montre[r|z]|donne[r|z]|dis|dites|rappelle) [moi]|me (lire|montrer|donner|dire)|affiche[r|z]|ouvre|ouvrir|ouvrez|vérifie[r|z]|consulte[r|z]|trouve[r|z]|voir|entendre)"
  an_entry: "(un [nouvel]|cet|l') (article|élément|objet|produit)"
  entries: "(articles|éléments|choses|produits)"

classes:
  grocery: &groceries
    [ail, avocats, baguette, bananes, beurre, bière, biscuits, café, carottes, céréales, champignons, chips, chocolat, citrons, compote,
     concombre, confiture, couches, courgettes, crème, crème fraîche, croissants, croquettes, dentifrice, eau, épinards, éponges,
     essuie-tout, farine, fraises, fromage, fruits, glace, gruyère, haricots, haricots verts, huile, huile d'olive, jambon, jus,
     jus d'orange, jus de pomme, ketchup, lait, lait d'avoine, lardons, légumes, lentilles, lessive, levure, liquide vaisselle,
     margarine, mayonnaise, miel, mouchoirs, moutarde, œufs, oignons, oranges, pain, pain de mie, papier toilette, pâtes, petits pois, piles,
     pizza, poireaux, poires, poisson, poivre, poivrons, pommes, pommes de terre, poulet, raisin, riz, sacs poubelle, salade,
     saucisses, saucisson, saumon, savon, sel, shampoing, soupe, sucre, thé, thon, tomates, viande, vin, vinaigre, yaourts]
  list:
    shopping: &shopping [courses, course, commissions, achats, épicerie, provisions, supermarché]
    to-do: &to_do [tâches, choses à faire, à faire, tâches à faire, to-do, todo]
  usual: [vacances, camping, Noël, anniversaire, cadeaux, fête, invités, livres, films, travail, école, jardin, bricolage, pharmacie]
  # The article is part of the value, so that a correction replaces it too.
  with_article:
    phrases: ["<some> {grocery}"]
  # tools.py parts them.
  groceries:
    phrases: [{say: "{row}", value: said.row}]
  row:
    phrases: ["<some> {grocery} [[<some> {grocery:b} [<some> {grocery:c}]] et <some> {grocery:d}]"]
  known_list:
    phrases:
      - "liste [de|des|pour les] {list}"
      - {say: "(to-do|todo) (list|liste)", value: "'to-do'"}
  task:
    phrases:
      - {say: "{task_verb} {text}", value: "said.task_verb ~ ' ' ~ text"}
  task_verb: &task_starts
    [aller, annuler, appeler, arroser, changer, chercher, commander, déposer, écrire, envoyer, faire, finir, laver, nettoyer, nourrir,
     passer, payer, poster, prendre, préparer, ranger, rappeler, récupérer, remplir, rendre, renouveler, réparer, repasser, répondre,
     réserver, sortir, téléphoner, tondre, vérifier, vider]
  goods:
    phrases:
      - say: "{text}"
        value: >-
          text if text | split | length <= 5 and not text | lower | replace("'", ' ') | replace('-', ' ') | split | select('in', [
          'à', 'au', 'aux', 'sur', 'dans', 'en', 'pour', 'avec', 'comme', 'liste', 'ça', 'cela', 'ceci', 'ce', 'cet', 'cette', 'ces', 'mon', 'ma', 'mes',
          'moi', 'y', 'pas', 'plus', 'rien', 'jamais', 'aucun', 'aucune', 'sauf', 'chose', 'tout', 'tous', 'toutes', 'aujourd', 'demain', 'chaque',
          'temps', 'heure', 'heures', 'minute', 'minutes', 'secondes', 'article', 'élément', 'rendez', 'réunion', 'événement', 'évènement',
          'événements', 'calendrier', 'agenda', 'rappel', 'réveil', 'alarme', 'minuteur', 'contact', 'contacts', 'mail', 'email', 'courriel',
          'adresse', 'chanson', 'morceau', 'musique', 'playlist', 'lumière', 'volume', 'son', 'degré', 'degrés']) | list
          and text | lower not in ['le', 'la', 'les'] and (text | split | last)[-1] not in '0123456789' else none
  which_list:
    phrases: ["[à|sur|dans|aux] [<the>|les|celle des] ({known_list}|{list})"]

texts:
  add to a list: ajouter quelque chose à une liste
  add to the shopping list: ajouter quelque chose à la liste de courses
  take something off a list: retirer quelque chose d'une liste
  change a list: modifier une liste
  read a list: lire une liste
  read the shopping list: lire la liste de courses
  read the to-do list: lire la liste de tâches
  look for something on a list: chercher quelque chose sur une liste
  clear a list: vider une liste
  start a list: créer une liste
  delete a list: supprimer une liste
  say which lists there are: nommer les listes
  You have no {{ list }} list.: Vous n'avez pas de {{ list | called }}.
  Which list? You have {{ store.named | list | named(list) | all_of }}.:
    Quelle liste ? Vous avez {{ store.named | list | named(list) | all_of }}.
  Sorry, I cannot call a list that.: Désolé, je ne peux pas appeler une liste ainsi.
  Sorry, thirty lists is my limit. Delete one first.:
    Désolé, je ne gère que trente listes. Supprimez-en une d'abord.
  Sorry, I cannot reach the shopping list.: Désolé, je n'arrive pas à accéder à la liste de courses.
  I have started your {{ list }} list.: J'ai créé la {{ list | called }}.
  What shall I add?: Que dois-je ajouter ?
  To the shopping list or the to-do list?: À la liste de courses ou à la liste de tâches ?
  What shall I take off?: Que dois-je retirer ?
  Your {{ list }} list is empty.: La {{ list | called }} est vide.
  "{{ entries | length }} thing{{ 's' if entries | length > 1 }} on your {{ list }} list: {{ entries | all_of }}.":
    "La {{ list | called }} contient {{ entries | counted }} : {{ entries | all_of }}."
  No, your {{ list }} list has no {{ answer.absent | any_of }}.:
    Non, je ne trouve pas {{ answer.absent | any_of }} sur la {{ list | called }}.
  Yes, your {{ list }} list has {{ answer.present | all_of }}.:
    Oui, il y a {{ answer.present | all_of }} sur la {{ list | called }}.
  "Partly: your {{ list }} list has {{ answer.present | all_of }}, but no {{ answer.absent | any_of }}.":
    "En partie : il y a {{ answer.present | all_of }} sur la {{ list | called }}, mais pas {{ answer.absent | join(' ni ') }}."
  Cleared. Your {{ list }} list is empty.: J'ai vidé la {{ list | called }}.
  "Cleared, but for what was added since: {{ entries | all_of }}.":
    "C'est vidé, sauf ce qui a été ajouté entre-temps : {{ entries | all_of }}."
  "Cleared, but for what was added since: {{ store.named[list] | all_of }}.":
    "C'est vidé, sauf ce qui a été ajouté entre-temps : {{ store.named[list] | all_of }}."
  Clear your {{ list }} list? It has {{ edit.removed | length }} thing{{ 's' if edit.removed | length > 1 }} on it.:
    Dois-je vider la {{ list | called }} ? Elle contient {{ edit.removed | counted }}.
  Your {{ list }} list is already there.: La {{ list | called }} existe déjà.
  What shall I call it?: Comment dois-je l'appeler ?
  Deleted your {{ list }} list.: J'ai supprimé la {{ list | called }}.
  Delete your {{ list }} list?{% set count = store.named[list] | length %} {{ 'It has ' ~ count ~ ' thing' ~ ('s' if count > 1 else '') ~ ' on it.' if count else 'It is empty.' }}:
    Dois-je supprimer la {{ list | called }} ? Elle {{ 'contient ' ~ store.named[list] | counted if store.named[list] else 'est vide' }}.
  "You have {{ all | length }} lists: {{ all | all_of }}.":
    "Vous avez {{ all | length }} listes : {{ (['courses', 'tâches'] + all[2:]) | all_of }}."

snippets:
  called(list): "liste {{ {'shopping': 'de courses', 'to-do': 'de tâches'}[list] or list }}"
  counted(entries): "{{ entries | length ~ ' éléments' if entries | length > 1 else 'un élément' }}"
  edit_in_words: >-
    {% set name = list | called %}
    {% if edit.removed %}J'ai retiré {{ edit.removed | all_of }} de la {{ name }}.{% endif %}
    {% for each in edit.several %}Voulez-vous dire {{ each.entries | any_of }} ? {% endfor %}
    {% if edit.absent %}Je ne trouve pas {{ edit.absent | any_of }} sur la {{ name }}.{% endif %}
    {% if edit.added %}J'ai ajouté {{ edit.added | all_of }} à la {{ name }}.{% endif %}
    {% if edit.present %}Il y a déjà {{ edit.present | all_of }} sur la {{ name }}.{% endif %}
    {% for each in edit.unfit %}{{ 'La ' ~ name ~ ' est trop pleine pour ' ~ each if each else "C'est trop long pour une liste" }}. {% endfor %}
    {% if not edit.values() | select | list %}Je n'ai rien entendu à mettre sur une liste.{% endif %}
  edit_as_question: >-
    Dois-je {% if edit.removed %}retirer {{ edit.removed | all_of }} de la {{ list | called }}{{ ' et ' if edit.added }}{% endif %}
    {%- if edit.added %}ajouter « {{ edit.added | join(', ') }} » à la {{ list | called }}{% endif %} ?
  wording:
    written_in: fr
    grocery: *groceries
    lists: {shopping: *shopping, to-do: *to_do}
    compound: [sel et vinaigre, Ben et Jerry, Head et Shoulders, sauce tomate, chocolat noisettes]
    task_starts: *task_starts
    no_name: [une, la, le, les, ma, mes, notre, cette, de, des, du, pour, nouvelle, actuelle, entière, dernière, habituelle]
    of_titles: [livres, films, séries, chansons]
    noun_first: true
    separators: [et, ainsi que, puis]
    leading: [du, de, d', des, le, la, l', les, un, une, aussi, encore]
    amounts: [un kilo, un litre, un paquet, un pack, un pot, un sac, une boîte, une bouteille, une douzaine, une livre, une tablette]
    request: [si, ne, pas, jamais, rien, aucun, aucune, mais, sauf, lieu, parce, liste, ajoute, mets, enlève, retire, supprime, je, j'ai,
              nous, "on", tu, vous, moi, mon, ma, mes, est, sont, quoi, que, qui, pourquoi, comment]
    vague: [ça, cela, ceci, ce, cet, cette, quelque chose, tout, rien]
    patterns:
      # A list's name ends the sentence, so it may have taken in what followed. With a "mais" or a "si" it is no name.
      list_word: "^liste (de |des |du |d'|pour )?| (pour |de |d')?(demain|aujourd'hui|ce soir|cette semaine|la semaine|aussi)$"
      list_ending: '^.*\b(pas|sauf|mais|si|quand|parce|contacts)\b.*$'
      joint: " (?=du |des |de la |de l')"
      initials: '\w et \w'
