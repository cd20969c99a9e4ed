# How do these codings compare as the messages grow and the lead limit widens?
channels: [rps, rps:lead=3, rps:lead=4]
codings: [two-bit, ternary, ternary-bit, arithmetic]
bits: [100, 300, 1000, 3000, 10000]
seed: 1
trials: 500
