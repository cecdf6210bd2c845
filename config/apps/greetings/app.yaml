# Any other app's sentence, and a household's routine, comes before these.
name: Greetings

classes:
  part: [morning, afternoon, evening]

intents:
  hello: ["(hello|hi|hiya) [there|again]", "hey there", "good {part} [to you]", "(I am|we are) (home|back)"]
  good_night: ["(good night|goodnight|night[y] night|sleep well)"]
  goodbye: ["(goodbye|bye [bye]|see you [later|soon|tomorrow])"]
  thanks: ["[great|perfect|lovely|many] (thanks [a lot|very much|so much]|thank you [very much|so much]|cheers) [for (that|your help)|that is (great|all|it)]"]
  how_are_you:
    sentences: ["[hello|hi|good {part}] (how are (you [doing|feeling]|things)|how is it going) [today|this {part}]"]
    examples: [how has your day been, are you all right]
  who_are_you:
    sentences: ["((who|what) are you|what is your name|what are you called|what (should|do) I call you|tell me about yourself|introduce yourself)"]
    examples: [who am I talking to, are you a robot]

plans:
  hello:
    function_name: say hello
    priority: lowest
    events: [hello]
    tasks:
      - say: "{{ 'Good ' ~ part if part else 'Hello' }}."

  good_night:
    function_name: say good night
    priority: lowest
    events: [good_night]
    tasks:
      - say: Good night.

  goodbye:
    function_name: say goodbye
    priority: lowest
    events: [goodbye]
    tasks:
      - say: Goodbye.

  thanks:
    function_name: say thank you
    priority: lowest
    events: [thanks]
    tasks:
      - say: You're welcome.

  how_are_you:
    function_name: ask how I am
    priority: lowest
    events: [how_are_you]
    tasks:
      - say: I'm fine, thank you.

  who_are_you:
    function_name: ask who I am
    priority: lowest
    events: [who_are_you]
    tasks:
      - say: 'I''m the voice assistant in this speaker. For some things to try, ask "what can you do".'
