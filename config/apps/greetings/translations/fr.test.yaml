greetings are returned:
  - {user: bonsoir, say: Bonsoir.}
  - {user: je vous remercie, say: Je vous en prie.}
