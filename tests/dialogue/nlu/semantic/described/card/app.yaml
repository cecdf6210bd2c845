intents:
  begin: [sign me up]
  begin_bare: [quick start]
  any_name: ["{text:name}"]

flows:
  card:
    events: [begin]
    outcomes:
      refuses: {description: The user refuses to answer, to: bye}
    stages:
      name:
        goal: What is your name?
        outcomes:
          given: {description: The user clearly stated their name, to: age}
      age:
        goal: How old are you?
        outcomes:
          given: {description: The user stated their age, to: job}
      job:
        goal: What do you do?
        outcomes:
          given: {description: The user clearly stated their job, to: confirm}
      confirm:
        goal: Is all that right?
        outcomes:
          confirms: {description: The user confirms the data, to: bye}
          mistakes: {description: The user found mistakes in the data, to: name}
      bye:
        goal: Goodbye.
      questions:
        description: The user asks the bot a question about itself
        goal: It is for your card. Anything else?
        outcomes:
          done: {description: The user has no more questions, to: backtrack}
  bare:
    events: [begin_bare]
    outcomes:
      refuses: {description: The user refuses to answer, to: end}
    stages:
      name:
        goal: What is your name?
        outcomes:
          given: {events: [any_name], to: end}
      questions:
        description: The user asks the bot a question about itself
        goal: I take names. Anything else?
        outcomes:
          done: {description: The user has no more questions, to: backtrack}
