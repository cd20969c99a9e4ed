channels: rps
codings: [resilient, ternary]
bits: 200
noise: [0.01, 0.08]
trials: 20
