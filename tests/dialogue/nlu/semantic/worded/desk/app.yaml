intents:
  begin: [front desk]

flows:
  desk:
    events: [begin]
    start: offer
    stages:
      offer:
        goal: Would you like the room?
        outcomes:
          accepts: {description: The user wants to book the room, to: bye}
          declines: {description: The user does not want the room, to: bye}
      bye:
        goal: Goodbye.
      price:
        description: The user asks how much the room costs
        goal: Ninety a night. Anything else?
        outcomes:
          done: {description: The user has no more questions, to: backtrack}
      about:
        description: The user asks the bot a question about itself
        goal: I am the front desk. Anything else?
        outcomes:
          done: {description: The user has no more questions, to: backtrack}
    outcomes:
      private: {description: The user refuses to answer, to: bye}
