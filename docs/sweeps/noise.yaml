# How much noise does each design of resilient bear, and what does it cost in rounds?
channels: rps
codings:
  - resilient:noise=0.001
  - resilient:noise=0.01
  - resilient:noise=0.05
  - resilient:noise=0.1
  - arithmetic
bits: 5000
noise: [0.001, 0.005, 0.01, 0.015, 0.025, 0.05, 0.06, 0.075, 0.1, 0.12]
seed: 1
minFailures: 10
maxTrials: 1000
