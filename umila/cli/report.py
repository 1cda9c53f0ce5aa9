"""`umila report`"""

from umila.cli import say
from umila.cli.model_command import Parser
from umila.files import check_output, check_writable, expanded, is_sealed, write_atomically


def main(argv: list[str]) -> None:
    parser = Parser("report", "", model=False)
    parser.add_results()
    parser.add_argument(
        "-o", "--output", metavar="FILE", help="the page (default: DIR/report.html)"
    )
    given = parser.parse_args(argv)
    root = expanded(given.folder)
    target = given.output or root / "report.html"
    if given.output:
        check_output(target, is_sealed)
    else:
        check_writable(root)

    from umila.reporting.report.page import page

    content = page(root).encode()
    with write_atomically(target, binary=True, alone=True) as stream:
        stream.write(content)
    say(f"The report is {target} ({len(content) / 1e3:,.0f} kB)")
