a coin and dice:
  - {user: "lanza una moneda, pido cara", tools: {draw: [1]}, say: Cruz. Tú pierdes.}
  - {user: tira dos dados, tools: {draw: [2, 5]}, say: "Han salido 2 y 5, que suman 7."}
  - {user: otra vez, tools: {draw: [1, 1]}, mentions: [suman 2]}
