alphabet: [0, 1]
rules:
  - {window: 100, count: [1], atMost: 30}
