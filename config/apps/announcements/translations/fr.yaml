name: Annonces

intents:
  announce:
    sentences:
      - "(annonce|annoncez|diffuse) [<everywhere>|<rooms>] [<words>]"
      - "(dis|dites) (<everywhere>|<rooms>) [<words>|de {text:message}]"
      - "(préviens|prévenez|informe|avertis) (tout le monde|toute la maison|les enfants|<rooms>) [<words>]"
      - "(fais|faire|passe|je voudrais faire) une annonce [<everywhere>|<rooms>] [[pour dire] <words>]"
      - "fais savoir (<everywhere>|<rooms>) <words>"
      - "envoie un message (<everywhere>|<rooms>) [[pour dire] <words>]"
      - "(dis|annonce) dans (le|la|l') {text:other} (que|qu') {text:message}"
    examples: [fais une annonce, je veux dire quelque chose à toute la maison]
  announce_unsure:
    - "annonce (que|qu') {text:message} {link} ({known}|{usual})"

rules:
  to: "(au|aux|[à|dans] (la|le|les|l')|à|en)"
  rooms: "[<to>] ({known}|{usual}) [et [<to>] ({known:known_too}|{usual:usual_too})]"
  everywhere: "(à (tout le monde|tous|la famille)|aux enfants|partout|(à|dans) toute la maison|dans toutes les pièces)"
  words: "[que|qu'] {text:message}"

classes:
  usual:
    kitchen: [cuisine]
    living room: [salon, séjour]
    bedroom: [chambre]
    bathroom: [salle de bain, salle de bains]
    office: [bureau]
    dining room: [salle à manger]
    hall: [entrée, couloir]
    kids room: [chambre des enfants]
    guest room: ["chambre d'amis"]
    garage: [garage]
    garden: [jardin]
    basement: [cave, sous-sol]
    attic: [grenier]
    workshop: [atelier]
    upstairs: [étage]
    downstairs: [rez-de-chaussée]
  link:
    in the: [dans la, dans le]
    to the: [à la, au]

snippets:
  called(room): "{{ room.name or ('enceinte principale' if room.kind == 'speaker' else 'une pièce sans nom') }}"

texts:
  make an announcement: faire une annonce
  What shall I announce?: Que dois-je annoncer ?
  "Announced to {{ told.reached | map('called') | unique | list | all_of }}: {{ announced }}.":
    "Annonce pour {{ told.reached | map('called') | unique | list | all_of }} : {{ announced }}."
  There is no other room to tell.: Il n'y a pas d'autre pièce où l'annoncer.
  I could not reach {{ told.unreached | map('called') | unique | list | any_of }}.:
    "Je n'ai pas pu joindre : {{ told.unreached | map('called') | unique | list | all_of }}."
  I know of no room called {{ told.unknown | any_of }} that has a speaker.:
    Je ne connais aucune pièce nommée {{ told.unknown | any_of }} qui ait une enceinte.
  Shall I announce it only {{ ending }}?: Dois-je l'annoncer seulement {{ ending }} ?
