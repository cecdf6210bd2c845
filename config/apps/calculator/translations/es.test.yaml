sums go on from the last answer, and measures agree:
  - {user: cuánto es siete por ocho, say: Da 56.}
  - {user: entre tres, say: "Aproximadamente 18,6667."}
  - {user: "no, entre siete", say: Da 8.}
  - {user: réstale doce, say: Da menos 4.}
  - {user: cuántas tazas son 16 cucharadas, say: Es una taza.}
  - {user: y en onzas líquidas, say: Son 8 onzas líquidas.}
