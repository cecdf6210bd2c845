a drink with milk:
  - {user: make me a drink, say: "Tea or coffee?"}
  - {user: coffee please, say: "Milk in your coffee?"}
  - {user: yes please, say: One coffee with milk.}

a change of mind:
  - {user: make me a drink}
  - {user: coffee please}
  - {user: something else, say: "Tea or coffee?"}
  - {user: tea please, say: "Milk in your tea?"}
  - {user: no thanks, say: One black tea.}
  - {user: yes please, outcome: not_understood}
