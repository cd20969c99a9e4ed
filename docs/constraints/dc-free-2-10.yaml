description: Levels that last from 3 to 11 clock periods and never build up a charge of more than 10.
alphabet: [0, 1]
rules:
  - shortestRun: 3
  - longestRun: 11
  - {runningSum: {0: -1, 1: 1}, between: [-10, 10]}
