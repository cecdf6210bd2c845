name: Durchsagen

intents:
  announce:
    sentences:
      - mach eine Durchsage
      - "(verkünde|Durchsage) [<everywhere>|<rooms>] <words>"
      - "sag[e] [<everywhere>|<rooms>] durch [<words>]"
      - "sag[e] (<everywhere>|<rooms>) [Bescheid] [<words>]"
      - "(gib|richte) (<everywhere>|<rooms>) (Bescheid|aus|bekannt|durch) [<words>]"
      - "(informiere|benachrichtige) (alle|das ganze Haus|<rooms>) [<words>]"
      - "[mach[e]|starte] eine Durchsage [<everywhere>|<rooms>] [<words>]"
      - "[ich möchte] [eine] Durchsage [<everywhere>|<rooms>] [machen]"
      - "(schick[e]|sende) eine Nachricht (<everywhere>|<rooms>) [<words>]"
      - "sag[e] (im|in der) {text:other} [Bescheid] {clause} {text:message}"
    examples: [mach eine Durchsage, ich möchte dem ganzen Haus etwas sagen]
  announce_unsure:
    - "(verkünde|Durchsage) {text:message} {link} ({known}|{usual})"

rules:
  to: "(der|dem|die|das|den|im|ins|in (der|dem|die|den)|an (die|das|den)|für (die|das|den))"
  rooms: "[allen] [<to>] ({known}|{usual}) [und [<to>] ({known:known_too}|{usual:usual_too})]"
  everywhere: "(allen|an alle|überall|(im|dem) ganzen Haus|in allen (Räumen|Zimmern)|der Familie|den Kindern)"
  words: "[{clause}] {text:message}"

classes:
  usual:
    kitchen: [Küche]
    living room: [Wohnzimmer]
    bedroom: [Schlafzimmer]
    bathroom: [Bad, Badezimmer]
    office: [Büro, Arbeitszimmer]
    dining room: [Esszimmer]
    hall: [Flur, Diele]
    kids room: [Kinderzimmer]
    guest room: [Gästezimmer]
    garage: [Garage]
    garden: [Garten]
    basement: [Keller]
    attic: [Dachboden]
    workshop: [Werkstatt]
    upstairs: [oben, Obergeschoss]
    downstairs: [unten, Erdgeschoss]
  link:
    in the: [im, in der]
    to the: [an die, an das]
  clause: [dass]

snippets:
  # After "dass" the verb comes last, so the words are no sentence by themselves.
  announced: "{{ 'ich soll ausrichten, dass ' if clause }}{{ message }}"
  called(room): "{{ room.name or ('Hauptlautsprecher' if room.kind == 'speaker' else 'ein Raum ohne Namen') }}"

texts:
  make an announcement: eine Durchsage machen
  What shall I announce?: Was soll ich durchsagen?
  "Announced to {{ told.reached | map('called') | unique | list | all_of }}: {{ announced }}.":
    "Durchsage an {{ told.reached | map('called') | unique | list | all_of }}: {{ announced }}."
  There is no other room to tell.: Es gibt keinen anderen Raum für die Durchsage.
  I could not reach {{ told.unreached | map('called') | unique | list | any_of }}.:
    "Nicht erreicht: {{ told.unreached | map('called') | unique | list | all_of }}."
  I know of no room called {{ told.unknown | any_of }} that has a speaker.:
    Ich kenne keinen Raum namens {{ told.unknown | any_of }} mit einem Lautsprecher.
  Shall I announce it only {{ ending }}?: Soll ich es nur {{ ending }} durchsagen?
