espeak: en-us
decimal_mark: "."

numbers:
  cardinal: [spellout-numbering, spellout-cardinal-verbose]
  ordinal: [spellout-ordinal]

# Ways of writing the same words.
spellings:
  - [percent, per cent, "%"]
  - [okay, ok]
  - [what is, what's]

# A way of saying a value, and the expression that gives it; none means the first slot's value.
classes:
  ordinal:
    "{ordinal_words}": ""
    "{digits} (st|nd|rd|th)": ""
  yes_no:
    "(yes|yeah|yep|sure|okay|correct|that is right)": "true"
    "(no|nope|no thanks|that is wrong)": "false"

phrases:
  # Plain words.
  and: [and]                       # between the values of a multivalue belief
  fillers: [um, uh, er, erm, hmm]  # single words, anywhere
  wake_openers: [hey, okay]
  stop: [stop]
  negations: ["no", not, don't, never]
  function_words: [the, a, an, to, of, my]   # carry no request of their own
  # Templates.
  joiners: ["and [then|also]", then]         # between two commands
  please: [please]                           # around any sentence, free text included
  openers: ["(can|could|would|will) you", okay, well, so, just]
  closers: [thanks, thank you, for me, now]
  cancel: [cancel, never mind, forget it, stop]
  repeat: ["say that again", "repeat [that]"]
  help: [what can I say, help]
  correction: ["no [I said|I meant]", actually, I meant, make (it|that)]   # before a corrected value
  answer_openers: [it is, I would like, make it]     # before an answer
  answer_links: [a, an, the, and, in, with, for, at, "on", to, one]  # among an answer's values
  choose: ["[the] {ordinal:position} [one]", "[number] {number:position}"]
  last: ["[the] last [one]"]

# A list is passed as a list: `any_of` and `all_of` join one.
replies:
  not_understood: Sorry, I did not understand that.
  cancelled: Cancelled.
  gave_up: Let's leave that for now.
  failed: Sorry, that did not work.
  not_saved: Sorry, I could not save that. The disk may be full.
  nothing_to_repeat: I have not said anything yet.
  which_belief: "Which {{ belief }}?"
  which_plan: "Would you like to {{ choices | any_of }}?"
  which_app: "Do you mean {{ choices | any_of }}?"
  which_value: "Do you mean {{ choices | any_of }}?"
  confirm_heard: "Did you say: {{ heard }}?"
  confirm_meant: "Did you mean: {{ sentence }}?"
  confirm_plan: "Shall I {{ name }}?"
  confirm: Are you sure?
  help: "You can say: {{ sentences | any_of }}."
  cards: "{{ titles | all_of }}."
  more_cards: "{{ titles | join(', ') }}, and {{ more }} more."
  quick_replies: "You can say {{ titles | any_of }}."
  link: That is a link, which I cannot open here.
  due_failed: Something was due, but it did not work.
