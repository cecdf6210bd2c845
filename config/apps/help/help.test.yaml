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
  - {user: French, langs: [fr]}

a tour of the languages:
  - {user: speak German, say: "Gut, ich spreche Deutsch.", langs: [de]}
  - {user: wie bitte, say: "Gut, ich spreche Deutsch."}
  - {wait: 200}
  - {user: sprich Französisch, langs: [fr]}
  - {user: parle espagnol, langs: [es]}
  - {user: habla chino, langs: [zh]}
  - {user: 你能做什么, plan: suggest, langs: [zh]}
  - {user: 说英语, langs: [en]}

each language's way back works in all:
  - {user: speak German}
  - {user: speak English, langs: [en]}
  - {user: parle français, langs: [fr]}
  - {user: sprich Deutsch, langs: [de]}
  - {user: 说中文, langs: [zh]}
  - {user: habla español, langs: [es]}
  - {user: switch back to English, langs: [en]}

a guest's language ends with the conversation:
  - {user: speak German}
  - {wait: 301}
  - {user: what can you do, plan: suggest}
