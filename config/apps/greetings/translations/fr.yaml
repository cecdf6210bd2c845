name: Salutations

intents:
  hello: ["(bonjour|salut|coucou|hello|allô) [à toi|à vous]", "{part}", "(je suis|on est|nous sommes) (rentré[e][s]|de retour)", "me (voilà|revoilà)"]
  good_night: ["(bonne nuit|dors bien|fais de beaux rêves)"]
  goodbye: ["(au revoir|à (plus [tard]|bientôt|demain|tout à l'heure|ce soir)|bonne (journée|soirée)|ciao|tchao)"]
  thanks: ["[super|parfait|génial] (merci [beaucoup|bien|infiniment|à toi|à vous]|je (te|vous) remercie) [pour (ton|votre) aide|c'est tout|c'est gentil]"]
  how_are_you:
    sentences: ["[bonjour|salut|coucou|{part}] ([comment] ça va|comment (vas tu|tu vas|allez vous)|(tu vas|vous allez|ça va) bien) [aujourd'hui]"]
    examples: [comment s'est passée ta journée, est-ce que tu vas bien]
  who_are_you:
    sentences:
      - "(qui (es tu|êtes vous)|(tu es|t'es|vous êtes) qui|présente toi|présentez vous|parle moi de toi)"
      - "(comment (tu t'appelles|t'appelles tu|vous appelez vous)|tu t'appelles comment|(quel est|c'est quoi) (ton|votre) nom)"
    examples: [à qui je parle, es-tu un robot]

classes:
  part: {morning: [bon matin], afternoon: [bon après-midi], evening: [bonsoir]}

texts:
  say hello: dire bonjour
  say good night: dire bonne nuit
  say goodbye: dire au revoir
  say thank you: dire merci
  ask how I am: demander comment je vais
  ask who I am: demander qui je suis
  "{{ 'Good ' ~ part if part else 'Hello' }}.":
    "{{ {'afternoon': 'Bon après-midi', 'evening': 'Bonsoir'}[part] or 'Bonjour' }}."
  Good night.: Bonne nuit.
  Goodbye.: Au revoir.
  You're welcome.: Je vous en prie.
  I'm fine, thank you.: Je vais bien, merci.
  I'm the voice assistant in this speaker. For some things to try, ask "what can you do".:
    Je suis l'assistant vocal de cette enceinte. Pour avoir des exemples, demandez « que sais-tu faire ».
