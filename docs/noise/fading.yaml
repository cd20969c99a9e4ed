# A link that fades now and then. In a fade most moves are wrong or lost.
signals: ["?"]
states:
  good:
    table: [[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 0]]
    next: {good: 0.999, bad: 0.001}
  bad:
    table: [[0.4, 0.1, 0.1, 0.4], [0.1, 0.4, 0.1, 0.4], [0.1, 0.1, 0.4, 0.4]]
    next: {good: 0.05, bad: 0.95}
