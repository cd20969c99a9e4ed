format: 1
name: every rule
description: One rule of each kind.
alphabet: ["-", 0, +]
rules:
  - longestRun: 5
  - shortestRun: 2
  - forbid: ["--++"]
  - {window: 8, count: [0], atLeast: 1, atMost: 6}
  - {runningSum: {"-": -1, +: 1}, between: [-6, 6]}
