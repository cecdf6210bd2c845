a coin and dice:
  - {user: "wirf eine Münze, ich nehme Kopf", tools: {draw: [1]}, say: Zahl. Du hast verloren.}
  - {user: würfle mit zwei Würfeln, tools: {draw: [2, 5]}, say: "Gewürfelt: 2 und 5, zusammen 7."}
  - {user: mach das noch mal, tools: {draw: [1, 1]}, mentions: [zusammen 2]}
