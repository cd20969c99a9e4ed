# Either side may put a pulse (1) on the wire. Pulses must not collide, and the wire needs a round to recover.
name: shared-wire
moves:
  a: [0, 1]
  b: [0, 1]
start: free
states:
  free:
    - [free, resting]
    - [resting, null]
  resting:
    - [free, null]
    - [null, null]
