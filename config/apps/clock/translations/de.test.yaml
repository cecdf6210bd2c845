the time, places and days:
  - {now: "2027-01-02T13:05:00+00:00"}
  - {user: wie spät ist es in Kalifornien, say: In Kalifornien ist es 5 Uhr 5.}
  - {user: und in der Schweiz, say: In der Schweiz ist es 14 Uhr 5.}
  - {user: auf welchen Wochentag fällt der dritte März, say: "Das ist Mittwoch, der 3. März 2027."}
  - {user: wie viele Wochen sind es noch bis Ostern, say: "Bis zum 28. März: 12 Wochen und ein Tag."}
