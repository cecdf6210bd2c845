name: Listas

intents:
  add:
    sentences:
      - "añade <item> a la lista de {list}"
      - "<add> [<item>|<anything>] <onto> <list> [también]"
      - "(<add> <onto> <named_list> <item>|<onto> <named_list> <add> <item>)"
      - "((actualiza[r] <list> con|(abre|actualiza) <list> y <add>) <item>|<add> (un|otro|este) [nuevo] (artículo|elemento))"
      - "(necesito|necesitamos|quiero) <item> en <list>"
    examples: [tengo algo más para la lista de la compra]
  add_more:
    - "(añade|agrega|apunta|anota) [también] {goods:item} [también]"
    - "([y] también|pon [también]) {grocery:item}"
  add_bare: ["(añade|agrega|apunta|anota) {goods:item}", "(apunta|anota) [que (tengo|hay) que] {task:item}"]
  buy:
    - "necesitamos {grocery:item}"
    - "(necesitamos|necesito|[me|nos] (hace[n] falta|falta[n])|compra|[hay que|tengo que|tenemos que|necesito] comprar|añade|agrega|apunta|anota) [más] {groceries:item}"
    - "(se [nos|me] (ha acabado|han acabado|acabó|acabaron|terminó|terminaron) <the>|[ya] no [nos|me] queda[n]|(nos hemos quedado|nos quedamos|me quedé|estamos) sin) {groceries:item}"
  add_it: ["[pues|entonces] (añádelo|añádela|agrégalo|agrégala|apúntalo|apúntala|anótalo|anótala|ponlo|ponla)[s] [<onto> <list>]"]
  remove:
    sentences:
      - "quita <item> de la lista de {list}"
      - "<remove> [<item>|<anything>] <from> <list>"
      - "(<remove> <from> <named_list> <item>|<from> <named_list> <remove> <item>|<remove> (un|el|este|ese) (artículo|elemento))"
      - "((quita|tacha|borra|elimina) [<the>] {grocery:item}|tacha <item>)"
      - "(ya no (necesito|necesitamos|hace[n] falta)|ya (compré|compramos|he comprado|hemos comprado)) [<the>] {grocery:item}"
      - "marca <item> como (hecho|hecha|comprado|comprada|completado|completada)[s] [en <list>]"
    examples: [hay que quitar algo de la lista de la compra]
  remove_more: ["(quita|tacha|borra|elimina) [también] [<the>] {goods:item} [también]"]
  swap:
    - "(cambia|sustituye|reemplaza) ({text:old} (en|de) <list>|en <list> {text:old}) por <item>"
    - "(cambia|sustituye|reemplaza) {text:old} por <item> en <list>"
  read:
    sentences:
      - "qué hay en la lista de {list}"
      - "[dime|lee|muestra] ([qué|lo que] [más|<things>] (hay|tengo|tenemos|queda[n]|está[n]|pone|aparece[n]|he (puesto|apuntado))|cuáles son (los|las) <things>|qué (sigue|es lo siguiente)) [apuntado] (en|de) <list> [(de|para) hoy|hoy]"
      - "(lee|dime|dame|muestra|enséñame|abre|revisa|comprueba|consulta|repasa|saca|mira|enumera|describe|(háblame|cuéntame) (de|sobre)|echa un vistazo a|ver|escuchar|oír) [(el contenido|[todos|todas] (los|las) <things> [que (hay|quedan)]|todo) (de|en)] <list> [(de|para) hoy]"
      - "((qué (tiene|contiene|dice|incluye)|cuál es|cómo (va|está)) <list> [(de|para) hoy]|<named_list>|mi lista)"
      - "(cuántos|cuántas) <things> (hay|tengo|tiene|quedan) [en] <list>"
      - "(hay|tengo|queda) algo en <list>"
    examples: [qué tengo en mi lista de la compra, déjame oír el contenido de la lista]
  what_to_buy:
    sentences:
      - "qué (tengo que|tenemos que|hay que|necesito|necesitamos|debo|[me|nos] falta [por]|hace falta) comprar [hoy|en <shop>]"
      - "qué (necesito|necesitamos|hace falta) (del (súper|supermercado|mercado)|de la tienda)"
    examples: [qué tengo que traer del supermercado]
  what_to_do:
    - "qué (tengo que hacer|hay que hacer|(me queda|tengo) por hacer|tengo pendiente) [hoy]"
    - "((cuáles son|dime|lee|muestra) mis (tareas [pendientes]|pendientes)|qué (tareas|pendientes) (tengo|hay|me quedan) [pendientes]) [[para] hoy]"
  check:
    - "hay <item> en la lista de {list}"
    - "[(mira|comprueba|revisa|dime|sabes) si] [ya] (hay|está[n]|tengo|tenemos|(he|hemos) (puesto|apuntado|añadido)|puse|apunté|añadí|agregué) [ya] <item> (en|a) <list>"
    - "(tengo que|hay que) comprar {grocery:item} o no"
  clear:
    sentences:
      - "(vacía|vaciar|vacíe|limpia[r]|reinicia) <list>"
      - "<remove> (todo [lo que hay]|(todos los|todas las) <things>) <from> <list>"
    examples: [vacía toda la lista de la compra]
  create:
    sentences:
      - "crea una lista nueva"
      - "(crea|haz|empieza|inicia|comienza|prepara[r]|prepárame|arma|[necesito] (crear|hacer)|necesito) [una|otra] [nueva] <new_list>"
      - "([abre|añade|agrega] [una] nueva <new_list>|[abre una] lista nueva)"
    examples: [necesito una lista nueva]
  delete:
    sentences: ["(borra|elimina|quita|retira|suprime|cancela|descarta|tira|olvida[r]|deshazte de) <list> [entera|completa|por completo]", "ya no (necesito|quiero) <list>"]
    examples: [esa lista ya sobra]
  names:
    sentences:
      - "[dime] (qué|cuántas|cuáles) listas (tengo|tenemos|hay|están|he (hecho|creado)) [<saved>]"
      - "((tengo|hay) (alguna lista|listas) [<saved>]|mis listas)"
      - "(dime|dame|muestra|enséñame|lee|abre|ver|cuáles son|cómo se llaman) [los nombres de] [todas] (mis|las|nuestras) listas [que (tengo|hay|he hecho)] [<saved>]"
    examples: [dime los nombres de mis listas, tengo alguna lista]

rules:
  item: "([<the>] {grocery:item}|{text:item})"
  the: "(el|la|los|las)"
  name: "({list}|{usual:list}|{text:list})"
  of: "(de|del|para) [la|las|los|el|mi|mis]"
  whose: "[toda] [la|mi|esta|esa|nuestra] [última|nueva]"
  list: "(<whose> lista [<of> <name>|llamada <name>|{usual:list}|actual]|{known_list:list})"
  named_list: "<whose> lista <of> ({list}|{usual:list})"
  new_list: "lista [nueva|en blanco|vacía] [(<of>|llamada|que se llame|con el nombre [de]) <name>] [nueva]"
  add: "[necesito|tengo que|vuelve a] (añade|agrega|apunta|anota|pon|mete[r]|incluye|escribe|suma|me (apuntas|anotas|añades|pones))"
  onto: "(a|en)"
  remove: "(quita|borra|elimina|saca|tacha|retira|suprime|remueve|remover)"
  from: "(de|en)"
  anything: "(algo|(un|el|este|ese|otro) [nuevo] (artículo|elemento|producto)|una cosa)"
  things: "(cosas|artículos|elementos|productos)"
  saved: "(guardada|creada|hecha|disponible|activa)[s]"
  shop: "(el (súper|supermercado|mercado)|la tienda)"

classes:
  grocery: &groceries
    [aceite, aceite de oliva, aceitunas, agua, aguacates, ajo, arroz, atún, avena, azúcar, bananas, bolsas de basura, café, carne,
     carne picada, cebollas, cereales, cerveza, champú, champiñones, chocolate, chorizo, comida para gatos, comida para perros,
     detergente, espinacas, fideos, fresas, frijoles, fruta, galletas, garbanzos, guisantes, harina, helado, huevos, jabón, jamón,
     jitomates, jugo, jugo de naranja, kétchup, leche, lechuga, lentejas, limones, mantequilla, manzanas, mayonesa, mermelada, miel,
     mostaza, naranjas, nata, nueces, paltas, pan, pañales, papas, papel de cocina, papel higiénico, pasta, pasta de dientes, patatas,
     pepinos, peras, pescado, pilas, pimienta, pimientos, pizza, plátanos, pollo, queso, refrescos, sal, salchichas, servilletas, sopa,
     té, tomates, tortillas, uvas, verduras, vinagre, vino, yogur, yogures, zanahorias, zumo, zumo de naranja]
  list:
    shopping: &shopping [compra, compras, la compra, las compras, súper, supermercado, mandado, comestibles]
    to-do: &to_do [tareas, pendientes, tareas pendientes, quehaceres, cosas por hacer, cosas que hacer, cosas que tengo que hacer, cosas pendientes]
  usual: [viaje, vacaciones, acampada, Navidad, cumpleaños, regalos, deseos, fiesta, invitados, libros, películas, trabajo, colegio,
          jardín, ferretería, farmacia]
  # tools.py parts them.
  groceries:
    phrases: [{say: "{row}", value: said.row}]
  row:
    phrases: ["{grocery} [[{grocery:b} [{grocery:c}]] (y|e) {grocery:d}]"]
  known_list:
    phrases:
      - {say: "(la compra|las compras)", value: "'shopping'"}
      - {say: "(mis|las|los) (tareas [pendientes]|pendientes)", value: "'to-do'"}
  goods:
    phrases:
      - say: "{text}"
        value: >-
          text if text | split | length <= 5 and not text | lower | split | select('in', [
          'a', 'al', 'en', 'para', 'con', 'lista', 'esto', 'eso', 'este', 'esta', 'ese', 'esa', 'lo', 'mi', 'mis', 'me', 'no', 'nada', 'que',
          'algo', 'todo', 'todos', 'todas', 'hoy', 'mañana', 'cada', 'nuevo', 'nueva', 'tiempo', 'minuto', 'minutos', 'hora', 'horas', 'segundos',
          'artículo', 'elemento', 'evento', 'eventos', 'cita', 'reunión', 'calendario', 'recordatorio', 'alarma', 'alarmas', 'temporizador',
          'contacto', 'contactos', 'correo', 'email', 'dirección', 'canción', 'música', 'playlist', 'volumen', 'sonido', 'luz', 'luces',
          'brillo', 'más', 'menos', 'pero', 'excepto', 'salvo']) | list else none
  # Words that start with an infinitive, and name no other place to put them.
  task:
    phrases:
      - say: "{text}"
        value: >-
          text if (text | lower | split | first)[-2:] in ['ar', 'er', 'ir'] and not text | lower | split | select('in', [
          'lista', 'calendario', 'agenda', 'no', 'hoy', 'mañana']) | list else none
  which_list:
    phrases: ["[a|en] [la|mi] [lista] [de|del] [la|las] {list}"]

texts:
  add to a list: añadir algo a una lista
  add to the shopping list: añadir algo a la lista de la compra
  take something off a list: quitar algo de una lista
  change a list: cambiar una lista
  read a list: leer una lista
  read the shopping list: leer la lista de la compra
  read the to-do list: leer la lista de tareas
  look for something on a list: buscar algo en una lista
  clear a list: vaciar una lista
  start a list: crear una lista
  delete a list: borrar una lista
  say which lists there are: decir qué listas hay
  You have no {{ list }} list.: No tienes ninguna {{ list | called }}.
  Which list? You have {{ store.named | list | named(list) | all_of }}.:
    ¿Qué lista? Tienes {{ store.named | list | named(list) | all_of }}.
  Sorry, I cannot call a list that.: Lo siento, no puedo llamar así a una lista.
  Sorry, thirty lists is my limit. Delete one first.:
    Lo siento, no puedo tener más de treinta listas. Borra una primero.
  Sorry, I cannot reach the shopping list.: Lo siento, no puedo acceder a la lista de la compra.
  I have started your {{ list }} list.: He creado la {{ list | called }}.
  What shall I add?: ¿Qué añado?
  To the shopping list or the to-do list?: ¿A la lista de la compra o a la de tareas?
  What shall I take off?: ¿Qué quito?
  Your {{ list }} list is empty.: La {{ list | called }} está vacía.
  "{{ entries | length }} thing{{ 's' if entries | length > 1 }} on your {{ list }} list: {{ entries | all_of }}.":
    En la {{ list | called }} {{ 'hay ' ~ entries | length ~ ' cosas:' if entries | length > 1 else 'hay una cosa:' }} {{ entries | all_of }}.
  No, your {{ list }} list has no {{ answer.absent | any_of }}.:
    No, la {{ list | called }} no tiene {{ answer.absent | join(' ni ') }}.
  Yes, your {{ list }} list has {{ answer.present | all_of }}.:
    Sí, la {{ list | called }} tiene {{ answer.present | all_of }}.
  "Partly: your {{ list }} list has {{ answer.present | all_of }}, but no {{ answer.absent | any_of }}.":
    "En parte: la {{ list | called }} tiene {{ answer.present | all_of }}, pero no {{ answer.absent | join(' ni ') }}."
  Cleared. Your {{ list }} list is empty.: He vaciado la {{ list | called }}.
  "Cleared, but for what was added since: {{ entries | all_of }}.":
    "La he vaciado, salvo lo que se añadió después: {{ entries | all_of }}."
  "Cleared, but for what was added since: {{ store.named[list] | all_of }}.":
    "La he vaciado, salvo lo que se añadió después: {{ store.named[list] | all_of }}."
  Clear your {{ list }} list? It has {{ edit.removed | length }} thing{{ 's' if edit.removed | length > 1 }} on it.:
    ¿Vacío la {{ list | called }}? {{ edit.removed | holding }}
  Your {{ list }} list is already there.: La {{ list | called }} ya existe.
  What shall I call it?: ¿Cómo la llamo?
  Deleted your {{ list }} list.: He borrado la {{ list | called }}.
  Delete your {{ list }} list?{% set count = store.named[list] | length %} {{ 'It has ' ~ count ~ ' thing' ~ ('s' if count > 1 else '') ~ ' on it.' if count else 'It is empty.' }}:
    ¿Borro la {{ list | called }}? {{ store.named[list] | holding }}
  "You have {{ all | length }} lists: {{ all | all_of }}.":
    "Tienes {{ all | length }} listas: {{ all | map('subject') | list | all_of }}."

snippets:
  subject(list): "{{ {'shopping': 'la compra', 'to-do': 'tareas'}[list] or list }}"
  called(list): lista de {{ list | subject }}
  holding(entries): >-
    {% if entries | length > 1 %}Tiene {{ entries | length }} cosas.{% elif entries %}Tiene una cosa.{% else %}Está vacía.{% endif %}
  edit_in_words: >-
    {% set name = list | called %}
    {% if edit.removed %}He quitado {{ edit.removed | all_of }} de la {{ name }}.{% endif %}
    {% for each in edit.several %}¿Te refieres a {{ each.entries | any_of }}? {% endfor %}
    {% if edit.absent %}No encuentro {{ edit.absent | join(' ni ') }} en la {{ name }}.{% endif %}
    {% if edit.added %}He añadido {{ edit.added | all_of }} a la {{ name }}.{% endif %}
    {% if edit.present %}La {{ name }} ya tiene {{ edit.present | all_of }}.{% endif %}
    {% for each in edit.unfit %}{{ 'En la ' ~ name ~ ' no queda sitio para ' ~ each if each else 'Eso es demasiado largo para una lista' }}. {% endfor %}
    {% if not edit.values() | select | list %}No he oído nada que poner en la lista.{% endif %}
  edit_as_question: >-
    ¿{% if edit.removed %}Quito {{ edit.removed | all_of }} de la {{ list | called }}{% endif %}
    {%- if edit.added %}{{ ' y añado' if edit.removed else 'Añado' }} «{{ edit.added | join(', ') }}» a la {{ list | called }}{% endif %}?
  wording:
    grocery: *groceries
    lists: {shopping: *shopping, to-do: *to_do}
    compound: [sal y vinagre, pizza de jamón y queso, empanadas de jamón y queso, Ben y Jerry, Johnson y Johnson]
    task_starts: [arreglar, buscar, cambiar, cancelar, comprobar, contestar, devolver, enviar, escribir, estudiar, fregar, hacer, ir, lavar,
                  leer, limpiar, llamar, llevar, mandar, ordenar, pagar, pasar, pasear, pedir, planchar, preguntar, preparar, recoger,
                  regar, renovar, reservar, revisar, sacar, terminar, visitar]
    no_name: [la, las, el, los, mi, mis, una, esta, esa, nuestra, nueva, actual, de, del, para, hoy]
    of_titles: [lectura, libros, películas, series, canciones]
    noun_first: true
    separators: ["y", e, además de]
    leading: [el, la, los, las, un, una, unos, unas, algo de, un poco de, más, también]
    amounts: [un par, una docena, un kilo, un litro, un paquete, una botella, una lata, una bolsa, una caja, una barra, un bote]
    request: [si, "no", nunca, nada, ni, ningún, ninguna, pero, excepto, salvo, menos, vez, porque, lista, añade, agrega, pon, quita, borra,
              favor, yo, me, mi, es, son, está, hay, qué, que, cuando]
    vague: [eso, esto, ese, este, esa, esta, lo, algo, todo, nada]
    patterns:
      list_word: "^lista (de |del |para )?"
      # A "lista de reproducción" is a playlist, so it names no list.
      list_ending: "^reproducción.*"
      initials: '\w y \w'
