# How do three rates of code fare as bursts come more often?
channels: rps
codings: [resilient:rounds=1500, resilient:rounds=1600, resilient:rounds=1700]
bits: 1000
noise:
  - burst:rate=0.02,length=10
  - burst:rate=0.03,length=10
  - burst:rate=0.045,length=10
  - burst:rate=0.07,length=10
  - burst:rate=0.1,length=10
minFailures: 20
maxTrials: 2000
