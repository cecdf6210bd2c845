name: Announcements

plans:
  announce:
    comment: Says the words in every other room, or in those that are named
    function_name: make an announcement
    events: [announce]
    irreversible: true
    beliefs: &beliefs
      message: {class: text, dictated: true, verbatim: true, need: required, prompts: ["What shall I announce?"]}
      known: {class: known}
      usual: {class: usual}
      other: {class: text, verbatim: true}
      clause: {class: clause}
      known_too: {class: known}
      usual_too: {class: usual}
    tasks:
      # A usual room's value is its English name, which the home may use whatever language is spoken.
      - set:
          places: >-
            {{ [[said.known or said.usual or other, known, usual], [said.known_too or said.usual_too, known_too, usual_too]]
            | selectattr('0') | list }}
      - {call: rooms.announce, with: {text: "{{ announced }}", to: "{{ places }}"}, into: told}
      - if: told.reached
        say: "Announced to {{ told.reached | map('called') | unique | list | all_of }}: {{ announced }}."
      - if: not (told.reached or told.unreached or told.unknown)
        say: "{{ announced[:1] | upper ~ announced[1:] }}."
      - if: not (places or told.reached or told.unreached)
        say: There is no other room to tell.
      - if: told.unreached or told.unknown
        call: fail
        on_error:
          - if: told.unreached
            say: I could not reach {{ told.unreached | map('called') | unique | list | any_of }}.
          - if: told.unknown
            say: I know of no room called {{ told.unknown | any_of }} that has a speaker.

  announce_unsure:
    comment: In "announce that dinner is ready in the kitchen", the room may be part of the words
    function_name: make an announcement
    events: [announce_unsure]
    priority: high
    beliefs:
      <<: *beliefs
      link: {class: link}
      only: {class: yes_no, need: required, prompts: ["Shall I announce it only {{ ending }}?"]}
    tasks:
      - {if: not only, run: announce, with: {message: "{{ message }} {{ ending }}"}}
      - if: only
        run: announce
        with: {message: "{{ message }}", other: "{{ said.known or said.usual }}", known: "{{ known }}", usual: "{{ usual }}"}

snippets:
  # A language may have to make a sentence of the clause that was said.
  announced: "{{ message }}"
  ending: "{{ said.link }} {{ said.known or said.usual }}"
  called(room): "{{ room.name or ('the main speaker' if room.kind == 'speaker' else 'a room with no name') }}"
