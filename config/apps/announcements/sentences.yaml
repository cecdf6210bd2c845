classes:
  known: {source: rooms.names}
  # With these, a room that this home lacks gets an answer, and a browser's is heard well.
  usual:
    - kitchen
    - {value: living room, synonyms: [lounge, sitting room, front room]}
    - bedroom
    - bathroom
    - {value: office, synonyms: [study]}
    - dining room
    - {value: hall, synonyms: [hallway]}
    - {value: kids room, synonyms: ["children's room", nursery, playroom]}
    - guest room
    - garage
    - garden
    - {value: basement, synonyms: [cellar]}
    - attic
    - workshop
    - upstairs
    - downstairs
  link: [in the, to the]
  clause: [that]

rules:
  room: "[the|my|our] ({known}|{usual})"
  rooms: "<room> [and [in|to] [the|my|our] ({known:known_too}|{usual:usual_too})] [speaker[s]|satellite]"
  people: "[(everyone|everybody|whoever is|the people|them) (in|at)]"
  unknown: "[the|my|our] {text:other}"
  house: >-
    ((the|my) (whole|entire) (house|household|family)|every (room|speaker)|all [of] [the|my] [other] (rooms|speakers)
    |the other rooms)
  all: "(everyone|everybody|<house>|(the|my) (house|household|family|kids|children))"
  everywhere: "((to|on) (everyone|everybody)|(to|in|on|through|throughout|around|across) <house>|everywhere|[all] over the house)"
  announce: "(announce|broadcast|proclaim|shout [out]|call out)"
  make: "(make|send [out]|do|put out|give|play|I want to make|I would like to make|I have)"
  announcement: "[a|an|the|this] (announcement|broadcast)"
  that: "(that|saying [that]|that says|to say [that])"
  words: "{text:message}"

intents:
  announce:
    sentences:
      - "<announce> [<everywhere>] [{clause}] <words>"
      - "<announce> [that] <words> <everywhere>"
      - "<announce> (to|in|on) <people> <rooms> [that|to] [<words>]"
      - "<announce> ({known}|{usual}) that <words>"
      - "<announce> (to|in|on) <unknown> that <words>"
      - "<announce> <words> (to|in|on) <rooms>"
      - "<announce> [something|a message] [<everywhere>|(to|in) <rooms>]"
      - "<announce> (a message|the following|this message) [<everywhere>|(to|in) <rooms>] [<that>] <words>"
      - "<make> <announcement> [<everywhere>|(to|in|for) <rooms>] [[<that>] <words>]"
      - "announcement [<everywhere>|(to|for) <rooms>] <words>"
      - "send [out] [a|the] message (<everywhere>|to <rooms>) [[<that>] <words>]"
      - "(tell|inform|notify|message|page|intercom) (<all> [in the house|at home]|<people> <rooms>) [[that|to] <words>]"
      - "ask (<all>|<people> <rooms>) to <words>"
      - "tell (the|everyone in the|everybody in the) {text:other} that <words>"
      - "let (<all> [in the house|at home]|<people> <rooms>|the {text:other}) know [[that] <words>]"
      - "say <words> (<everywhere>|(in|to|on) <rooms>)"
      - "say (<everywhere>|(in|to) <rooms>) [that] <words>"
      - "in <rooms> (<announce>|say) [that] <words>"
    examples: [make an announcement, I want to say something to the whole house, use the intercom]

  announce_unsure:
    - "<announce> that <words> {link} ({known}|{usual})"
