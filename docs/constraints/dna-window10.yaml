description: No base more than three times in a row, and 40% to 60% G and C in every ten bases.
alphabet: [A, C, G, T]
rules:
  - longestRun: 3
  - {window: 10, count: [G, C], atLeast: 4, atMost: 6}
