"""Draws thresholds.svg from the table of codecs in ../benchmarks.md. It needs matplotlib."""

from itertools import dropwhile, takewhile
from pathlib import Path

import matplotlib.pyplot as plt

here = Path(__file__).parent
lines = (here.parent / "benchmarks.md").read_text(encoding="utf-8").splitlines()
table = takewhile(bool, dropwhile(lambda line: "| DNA-RS |" not in line, lines))
header, _, *rows = [[cell.strip() for cell in line.split("|")[1:-1]] for line in table]

plt.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "deuce", "font.size": 11})
figure, axes = plt.subplots(figsize=(7.9, 4.2), layout="constrained")
for column, colour in enumerate(["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#777777"], start=1):
    given = [(place, row[column]) for place, row in enumerate(rows) if row[column]]
    bars = axes.bar(
        [place + 0.17 * (column - 3) for place, _ in given],
        [float(text.rstrip("%")) for _, text in given],
        width=0.16,
        color=colour,
        label=header[column] + (" (our simulation)" if column == 1 else ""),
    )
    axes.bar_label(bars, [text.rstrip("%") for _, text in given], fontsize=9)
axes.set_xticks(range(len(rows)), [row[0] for row in rows])
axes.set(xlabel="bits a base", ylabel="highest error rate borne, in percent")
axes.set_title("A file of 19 kB, strands of about 150 bases, 30 reads each", fontsize=11)
axes.spines[["top", "right"]].set_visible(False)
axes.legend(ncols=5, frameon=False, fontsize=9, loc="upper center", bbox_to_anchor=(0.5, -0.16))
figure.savefig(here / "thresholds.svg", metadata={"Date": None, "Creator": None})
