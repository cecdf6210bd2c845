a greeting is returned:
  - {user: hello, say: Hello.}
  - {user: good morning, say: Good morning.}
  - {user: hi there, say: Hello.}
  - {user: how are you today, say: "I'm fine, thank you."}
  - {user: what's your name, mentions: [voice assistant]}
  - {user: thanks very much, say: You're welcome.}
  - {user: good night, say: Good night.}
