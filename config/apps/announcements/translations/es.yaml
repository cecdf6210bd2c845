name: Anuncios

intents:
  announce:
    sentences:
      - haz un anuncio
      - "(anuncia|anunciar|difunde|transmite) [<everywhere>|<rooms>] [<words>]"
      - "(di|dile|diles|avisa|avísale|avísales|informa|comunica) (<everywhere>|<rooms>) [[de] <words>]"
      - "(haz|hacer|quiero hacer|da) un (anuncio|aviso) [<everywhere>|<rooms>] [[diciendo] <words>]"
      - "(envía|manda) un mensaje (<everywhere>|<rooms>) [[diciendo] <words>]"
      - "(di|anuncia|avisa) en (el|la) {text:other} que {text:message}"
    examples: [haz un anuncio, quiero decir algo a toda la casa]
  announce_unsure:
    - "anuncia que {text:message} {link} ({known}|{usual})"

rules:
  to: "(al|(a|en|para) [la|el])"
  rooms: "[<to>] ({known}|{usual}) [y [<to>] ({known:known_too}|{usual:usual_too})]"
  everywhere: "(a (todos|todo el mundo|la familia|los niños)|(a|en|por) toda la casa|en todas (partes|las habitaciones))"
  words: "[que] {text:message}"

classes:
  usual:
    kitchen: [cocina]
    living room: [salón, sala, sala de estar]
    bedroom: [dormitorio]
    bathroom: [baño]
    office: [despacho, oficina]
    dining room: [comedor]
    hall: [pasillo, entrada]
    kids room: [cuarto de los niños]
    guest room: [cuarto de invitados]
    garage: [garaje]
    garden: [jardín]
    basement: [sótano]
    attic: [desván]
    workshop: [taller]
    upstairs: [arriba]
    downstairs: [abajo]
  link:
    in the: [en la, en el]
    to the: [a la, al]

snippets:
  called(room): "{{ room.name or ('altavoz principal' if room.kind == 'speaker' else 'una habitación sin nombre') }}"

texts:
  make an announcement: hacer un anuncio
  What shall I announce?: ¿Qué anuncio?
  "Announced to {{ told.reached | map('called') | unique | list | all_of }}: {{ announced }}.":
    "Anunciado en {{ told.reached | map('called') | unique | list | all_of }}: {{ announced }}."
  There is no other room to tell.: No hay otra habitación donde anunciarlo.
  I could not reach {{ told.unreached | map('called') | unique | list | any_of }}.:
    "No he podido avisar en {{ told.unreached | map('called') | unique | list | any_of }}."
  I know of no room called {{ told.unknown | any_of }} that has a speaker.:
    No conozco ninguna habitación llamada {{ told.unknown | any_of }} que tenga altavoz.
  Shall I announce it only {{ ending }}?: ¿Lo anuncio solo {{ ending }}?
