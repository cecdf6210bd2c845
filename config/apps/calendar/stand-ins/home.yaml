# The home that this app's conversation tests speak to.
entities:
  calendar.family:
    name: Family
    response:
      events:
        - {summary: Swimming, start: "2027-01-02T07:00", end: "2027-01-02T07:45"}
        - {summary: Lunch with Ann, start: "2027-01-02T12:30", end: "2027-01-02T14:00"}
        - {summary: "Ann's birthday", start: "2027-01-03", end: "2027-01-04"}
        - {summary: Dentist, start: "2027-01-05T15:00", end: "2027-01-05T15:30"}
  calendar.bins:
    name: Bins
    attributes: {supported_features: 0}
    response:
      events:
        - {summary: Recycling collection, start: "2027-01-07", end: "2027-01-08"}
