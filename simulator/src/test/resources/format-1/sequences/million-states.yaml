description: The same balance in every twenty bases, and none of seven restriction sites. It has a million states.
alphabet: [A, C, G, T]
rules:
  - longestRun: 3
  - {window: 20, count: [G, C], atLeast: 8, atMost: 12}
  - forbid: [GAATTC, GGATCC, AAGCTT, CTGCAG, GTCGAC, GCGGCCGC, CTCGAG]
