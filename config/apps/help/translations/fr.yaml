name: Aide

intents:
  repeat:
    sentences:
      - répète
      - "(répète|répétez|répéter|redis|redites|redire) [moi] [ça|le|la (question|réponse)] [encore]"
      - "(pardon|comment|hein|quoi|encore une fois|(je n'ai|j'ai) pas [bien] (entendu|compris))"
      - "(qu'est ce que (tu as|t'as|vous avez) dit|qu'as tu dit|qu'avez vous dit|(tu as|t'as) dit quoi|(tu disais|vous disiez))"
    examples: [répète ta dernière réponse, je ne t'ai pas entendu]
  suggest:
    sentences:
      - que sais-tu faire
      - "(que (sais tu|peux tu|savez vous|pouvez vous) faire|qu'est ce que (tu (sais|peux)|vous (savez|pouvez)) faire|tu (sais|peux) faire quoi)"
      - "((que puis je|qu'est ce que je peux) [te|vous] (dire|demander)|je peux [te|vous] (dire|demander) quoi)"
      - "(aide|aide[z] moi|m'aider|j'ai besoin d'aide|comment (ça marche|tu marches|tu fonctionnes)|à quoi (tu sers|sers tu))"
      - "quelles sont (tes|vos|les) (commandes|fonctions|fonctionnalités|capacités)"
    examples: [qu'est-ce que je peux te demander, de quoi es-tu capable, donne-moi des exemples de commandes]
  explain:
    - "(aide|aide[z] moi) (sur|pour|avec) <the> {topic}"
    - "(comment (marche[nt]|fonctionne[nt]|utiliser|on utilise|j'utilise)|explique[z] moi) <the> {topic}"
  switch_language:
    - "(parle[r|z]|réponds|répondez) [moi] [en] {tongue}"
    - "(passe[r|z] (en|à l'|au)|(mets|mettez) (toi|vous|la langue) en) {tongue}"
    - "change[r|z] (de|la) langue"
    - "{way_back:tongue}"

rules:
  the: "[le|la|les|un|une]"

classes:
  tongue:
    phrases:
      - {say: "(anglais|English)", value: "'en'"}
      - {say: allemand, value: "'de'"}
      - {say: français, value: "'fr'"}
      - {say: espagnol, value: "'es'"}
      - {say: "(chinois|mandarin)", value: "'zh'"}
  way_back:
    phrases:
      - {say: "[please|(can|could|would) you [please]] ((speak|talk|answer) [to me] [in]|(switch|change|go) [back] to|back to) English [again|please]|English please", value: "'en'"}
      - {say: "(sprich|spreche|rede) [wieder] Deutsch [bitte]|Deutsch bitte", value: "'de'"}
      - {say: "(reparle[z]|(reviens|revenez) (en|au)) français", value: "'fr'"}
      - {say: "(habla|hablar) [en] español", value: "'es'"}
      - {say: "(说|讲)(中文|汉语|普通话)", value: "'zh'"}
  topic:
    timers: ["minuteur[s]"]
    alarms: ["réveil[s]", "alarme[s]", "rappel[s]"]
    lists: ["liste[s] [de courses]"]
    music: [musique]
    volume: [volume]

texts:
  say that again: répéter
  say what I can do: vous aider
  explain a feature: expliquer une fonction
  I can help with {{ apps | reject('in', ['Help', 'Greetings', 'Calendar' if 'calendar.events' not in available]) | map('lower') | list | all_of }}.:
    "Voici mes domaines : {{ apps | reject('in', ['Aide', 'Salutations', 'Agenda' if 'calendar.events' not in available]) | map('lower') | list | all_of }}."
  "Say: set a pasta timer for ten minutes. Then: how long is left, add two minutes, pause the timer, or cancel the timer.":
    "Dites : mets un minuteur de dix minutes pour les pâtes. Ensuite : combien de temps reste-t-il, ajoute deux minutes, mets le minuteur en pause, ou annule le minuteur."
  "Say: wake me at seven on weekdays, or remind me to call home at six. Then: what alarms do I have, snooze, or cancel my alarm.":
    "Dites : réveille-moi à sept heures en semaine, ou rappelle-moi de sortir les poubelles à vingt heures. Ensuite : quelles sont mes alarmes, encore cinq minutes, ou annule mon réveil."
  "Say: add milk to the shopping list, what's on my to-do list, or take milk off the list.":
    "Dites : ajoute du lait à la liste de courses, lis ma liste de tâches, ou enlève le lait de la liste."
  "Say: play some music, or name a song, an album or an artist. Then: next, pause, resume, or stop.":
    "Dites : mets de la musique, ou nommez une chanson, un album ou un artiste. Ensuite : chanson suivante, pause, reprends, ou stop."
  "Say: louder, quieter, volume five, or mute.": "Dites : plus fort, moins fort, volume cinq, ou coupe le son."
  change the language: changer de langue
  Which language?: Quelle langue ?
  Okay, I'll speak English.: D'accord, je parle français.

snippets:
  written_in: fr
