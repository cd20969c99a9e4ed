# Two radios share one frequency. A side that sends hears only itself; one that listens hears its peer's bit, or silence.
name: push-to-talk
moves:
  a: [listen, send-0, send-1]
  b: [listen, send-0, send-1]
states:
  open:
    - [open, open, open]
    - [open, open, open]
    - [open, open, open]
# As in the states, rows are the moves of A and columns those of B, for both sides.
hears:
  a:
    - [silence, zero, one]
    - [itself, itself, itself]
    - [itself, itself, itself]
  b:
    - [silence, itself, itself]
    - [zero, itself, itself]
    - [one, itself, itself]
