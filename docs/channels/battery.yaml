# Either side may pulse (1). After two rounds in a row with a pulse, both must rest for a round.
name: battery
moves:
  a: [0, 1]
  b: [0, 1]
states:
  full:  [[full, half], [half, half]]
  half:  [[full, empty], [empty, empty]]
  empty: [[full, null], [null, null]]
