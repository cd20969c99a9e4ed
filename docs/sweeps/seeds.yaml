# One long cell, spread over four seeds.
channels: rps
codings: resilient
bits: 5000
noise: 0.01
seed: [1, 2, 3, 4]
trials: 50000
