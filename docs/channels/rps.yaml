# The standard channel, written out. A state is the score; a second point of lead is forbidden.
name: rps
moves:
  a: [P, K, N]
  b: [P, K, N]
start: level
states:
  level:
    # B plays P, K, N
    - [level, a-leads, b-leads]  # A plays P
    - [b-leads, level, a-leads]  # A plays K
    - [a-leads, b-leads, level]  # A plays N
  a-leads:
    - [a-leads, null, level]
    - [level, a-leads, null]
    - [null, level, a-leads]
  b-leads:
    - [b-leads, level, null]
    - [null, b-leads, level]
    - [level, null, b-leads]
