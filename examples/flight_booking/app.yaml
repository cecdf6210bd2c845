# The sentences of booking.contextflow.xml, and one plain plan beside it.
name: Flight booking
language: en

classes:
  city: [Boston, Chicago, New York, Toronto]
  seat_class:
    - {value: economy, synonyms: [economy class, coach]}
    - {value: business, synonyms: [business class]}
    - {value: any, synonyms: [any class]}
  budget:
    phrases: ["(under|below|less than|at most|up to) {number} [dollars]"]
    values: [{value: 0, synonyms: [any price]}]

rules:
  route: "from {city:departure_city} to {city:arrival_city}"
  day: "[on|for] {date}"

intents:
  book:
    - "(book|find) [me] (a|an) [{seat_class}] (flight|ticket) [from {city:departure_city}] [to {city:arrival_city}] [<day>]"
  give_cities: ["<route> [<day>]"]
  give_departure: ["[from] {city:departure_city}"]
  give_arrival: ["[to] {city:arrival_city}"]
  give_date: ["[what about|how about] <day>"]
  narrow:
    - "[only|just|show me] {seat_class} [only] [[and|at] {budget:max_price}]"
    - "[only|just|show me] [flights] {budget:max_price}"
  choose: ["[take|I will take] flight {number:flight} [in {seat_class:fare_class}]"]
  agree: ["yes [book it]", book it]
  disagree: ["no [thanks]", show me the others]
  my_tickets: ["(what|which) (flights|tickets) have I booked", "(list|show) my tickets"]

plans:
  my_tickets:
    events: [my_tickets]
    tasks:
      - call: list_tickets
        into: tickets
      - if: not tickets
        say: You have no tickets.
      - if: tickets
        say: You have {{ tickets | length }} {{ 'ticket' if tickets | length == 1 else 'tickets' }}.
        cards:
          - each: tickets
            title: Flight {{ item.number }} to {{ item.arrival_city }}
            text: "{{ item.date | date }} at {{ item.time | time }}, {{ item.seat_class }}, booking code {{ item.code }}"
