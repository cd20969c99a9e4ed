"""Drives Deuce from Python. Run it as: python3 experiment.py PATH/TO/deuce.jar FOLDER"""

import sys
import time
from pathlib import Path

import jpype
import jpype.imports
import matplotlib.pyplot as plt
import pandas as pd

jar, folder = Path(sys.argv[1]).resolve(strict=True), Path(sys.argv[2])
# Debian keeps JPype's own jar apart. Elsewhere the second entry is ignored.
jpype.startJVM(classpath=[str(jar), "/usr/share/java/org.jpype.jar"], convertStrings=True)

from dev.deuce.codings import Codings
from dev.deuce.codings.resilient import BlindLimits
from dev.deuce.codings.split import Plan, Split, SplitCoding, Weights
from dev.deuce.core.channel import Channel, NoiseModel
from dev.deuce.core.coding import Lengths
from dev.deuce.core.limits import Limits
from dev.deuce.simulator.experiment import Comparison, Settings
from dev.deuce.simulator.sweep import Sweep

# A channel on which A may not play 1 twice in a row, and its limits.
channel = (
    Channel.builder("no-11", ["0", "1"], ["-"], ["free", "rest"])
    .allow("free", "0", "-", "free")
    .allow("free", "1", "-", "rest")
    .allow("rest", "0", "-", "free")
    .build()
)
lengths = Lengths(1000, 0)
bursts = NoiseModel.named("burst:rate=0.01,length=5")
print(f"capacity: {Limits.of(channel).capacity().achieved():.4f} bits a round")
print(f"under bursts, estimated: {BlindLimits.of(channel, lengths, bursts).rate():.2f}")

# Two codings under that noise.
settings = Settings.of(channel, lengths)
codings = [Codings.unwhitened("arithmetic"), Codings.unwhitened("resilient")]
for row in Comparison(settings.withNoise(bursts), codings, 100).run(2).rows():
    print(f"{row.coding()} failed {row.tally().failures()} of 100")

# A coding in Python: where A has a choice, it plays 1 for a third of its candidates.
plan = Plan.of(channel, lambda state: Split(Weights.of(2, 1) if state == 0 else Weights.of(1, 0), Weights.of(1)))
third = SplitCoding.of("third", channel, lambda now: plan)
for coding in (third, Codings.unwhitened("arithmetic")):
    comparison = Comparison(settings, [coding], 500)
    start = time.perf_counter()
    mean = comparison.run(1).rows()[0].tally().statistics().get().mean()
    nanoseconds = 1e9 * (time.perf_counter() - start) / (500 * mean)
    print(f"{coding.name()} takes {mean:.0f} rounds, at {nanoseconds:.0f} ns each")

# A sweep, its table, and a figure.
folder.mkdir(parents=True, exist_ok=True)
grid = folder / "grid.yaml"
grid.write_text("{channels: rps, codings: 'resilient:rounds=700', bits: 500, trials: 300, noise: [0.01, 0.02, 0.03, 0.05]}")
Sweep.read(grid).run(folder / "sweep", 2, lambda progress: None)
table = pd.read_csv(folder / "sweep" / "results.csv")
table[table.failures > 0].plot(x="noise", y=["failureRate", "bitErrorRate"], logy=True, marker="o")
plt.savefig(folder / "errors.svg")
print(f"drew {len(table)} cells in errors.svg")
