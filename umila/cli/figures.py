"""`umila figures`"""

from umila.cli import say
from umila.cli.model_command import Parser
from umila.files import expanded


def main(argv: list[str]) -> None:
    parser = Parser("figures", "", model=False)
    parser.add_results()
    root = expanded(parser.parse_args(argv).folder)

    from umila.reporting import fits
    from umila.reporting.comparison import figure
    from umila.reporting.report import gathering
    from umila.reporting.robustness import FOLDER, SHARES
    from umila.reporting.robustness.figure import draw as draw_robustness
    from umila.reporting.run_figures import draw
    from umila.workbench.folders import find_runs
    from umila.workbench.results import Results

    # A comparison's folder holds tables that span many runs.
    comparisons = [
        table.parent for pattern in ("", "*/") for table in root.glob(f"{pattern}findings.csv")
    ]
    for folder in comparisons:
        figure.draw(folder)
        say(f"drew {folder}")
    maps = [folder for folder in (root, root / FOLDER) if (folder / SHARES).exists()]
    for folder in maps:
        draw_robustness(folder)
        say(f"drew {folder}")
    fitted = [
        folder
        for folder in (root, root / "fit", root / "leaderboard")
        if (folder / "means.csv").exists() or (folder / "leaderboard.csv").exists()
    ]
    for folder in fitted:
        fits.draw(folder)
        say(f"drew {folder}")
    spanning = comparisons or maps or fitted
    for folder in [] if spanning and not any(root.glob("*/*/run.yaml")) else find_runs(root):
        draw(Results(folder))
        say(f"drew {folder}")
    if count := gathering.gather(root):
        say(f"{count} figures are in {root / gathering.FOLDER}, under the papers' own numbers")
