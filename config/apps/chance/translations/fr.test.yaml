a coin and dice:
  - {user: "pile ou face, je prends face", tools: {draw: [1]}, say: Pile. Vous avez perdu.}
  - {user: lance deux dés, tools: {draw: [2, 5]}, say: "J'ai fait 2 et 5, soit 7."}
  - {user: encore une fois, tools: {draw: [1, 1]}, mentions: [soit 2]}
