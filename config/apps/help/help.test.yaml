repeating:
  - {user: say that again, plan: repeat, say: I have not said anything yet.}
  - {user: help with timers, mentions: [pasta timer]}
  - {user: "I didn't catch that, could you repeat it", plan: repeat, mentions: [pasta timer]}

suggestions:
  - {user: what can you do, plan: suggest, mentions: [You can say]}

an open question is repeated and explained, and stays open:
  - {user: change the language, say: "Which language?"}
  - {user: say that again, say: "Which language?"}
  - {user: what can I say, mentions: [erman]}
  - {user: French, langs: [fr], typed: true}

a tour of the languages:
  - {user: speak German, say: "Gut, ich spreche Deutsch.", langs: [de], typed: true}
  - {user: wie bitte, say: "Gut, ich spreche Deutsch.", typed: true}
  - {wait: 200}
  - {user: sprich Französisch, langs: [fr], typed: true}
  - {user: parle espagnol, langs: [es], typed: true}
  - {user: habla chino, langs: [zh], typed: true}
  - {user: 你能做什么, plan: suggest, langs: [zh], typed: true}
  - {user: 说英语, langs: [en], typed: true}

each language's way back works in all:
  - {user: speak German, typed: true}
  - {user: speak English, langs: [en], typed: true}
  - {user: parle français, langs: [fr], typed: true}
  - {user: sprich Deutsch, langs: [de], typed: true}
  - {user: 说中文, langs: [zh], typed: true}
  - {user: habla español, langs: [es], typed: true}
  - {user: switch back to English, langs: [en], typed: true}

a guest's language ends with the conversation:
  - {user: speak German}
  - {wait: 301}
  - {user: what can you do, plan: suggest}
