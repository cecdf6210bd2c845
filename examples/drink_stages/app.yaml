# One dialogue as stages. drink_chart and drink_contextflow hold the same one.
flows:
  drinks:
    events: [order]
    stages:
      choosing:
        goal: Tea or coffee?
        outcomes:
          chosen: {events: [choose], to: milk}
      milk:
        goal: Milk in your {{ drink }}?
        outcomes:
          with milk: {events: [agree], to: white}
          without: {events: [refuse], to: black}
          change of mind: {events: [change], to: choosing}
      white:
        goal: One {{ drink }} with milk.
      black:
        goal: One black {{ drink }}.
