channels: [wire.yaml, rps]
codings: [guarded, arithmetic]
bits: 12
seed: 7
trials: 100
