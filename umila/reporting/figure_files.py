"""A figure, written as a PNG and as a PDF."""

from pathlib import Path

from matplotlib import rcParams
from matplotlib.figure import Figure

from umila.files import write_atomically


def write_figure(figure: Figure, folder: Path, name: str) -> None:
    # The layout is found once, where each `savefig` would find it anew, and draw twice to do so.
    figure.set_dpi(rcParams["savefig.dpi"])
    if engine := figure.get_layout_engine():
        engine.execute(figure)
        figure.set_layout_engine(None)
    extent = figure.get_tightbbox().padded(rcParams["savefig.pad_inches"])
    # Without a date, redrawing a figure gives the same file.
    for kind, metadata in (("png", None), ("pdf", {"CreationDate": None})):
        with write_atomically(folder / f"{name}.{kind}", binary=True) as stream:
            figure.savefig(stream, format=kind, metadata=metadata, bbox_inches=extent)
