"""`make bench`, or `make bench ARGS="small tiny"` for some parts. Prints a Markdown table."""

import os
import sys

os.environ["OMP_NUM_THREADS"] = "1"  # before NumPy starts its threads

from . import commands, corpora, fitting, library, networks

PARTS = {
    "large": library.large,  # first, so that the peak of memory is its own
    "small": library.small,
    "symbols": library.symbols,
    "tiny": library.tiny,
    "running": library.running,
    "reading": library.reading,
    "networks": networks.networks,
    "commands": commands.commands,
    "kenlm": corpora.kenlm,
    "fitting": fitting.lab,
    "compiling": commands.compiling,
    "leaderboard": fitting.leaderboard,  # like the next, only when named
    "targets": commands.targets,  # a quarter of an hour, so only when named
}

chosen = sys.argv[1:] or [*PARTS][:-2]
if unknown := [name for name in chosen if name not in PARTS]:
    sys.exit(f"unknown part {unknown[0]!r}: choose from {', '.join(PARTS)}")
print("| Job | Seconds | Peer | Its seconds | Times as fast |\n|---|--:|---|--:|--:|")
for name in chosen:
    for row in PARTS[name]():
        print(row, flush=True)
