"""`umila export`"""

from pathlib import Path

from umila.cli import say
from umila.cli.model_command import Parser, load
from umila.errors import UmilaError, check_range
from umila.files import check_output, is_sealed

DETAILS = """Gephi, Cytoscape, igraph and NetworkX read GraphML. Weights are counts that have
decayed a little, so --min-weight 1.5 keeps the edges that were met at least twice."""


def main(argv: list[str]) -> None:
    parser = Parser("export", DETAILS)
    parser.add_output("a name that ends in .graphml")
    parser.add_argument(
        "--min-weight", type=float, default=0, help="leave out lighter edges (default: 0)"
    )
    arguments = parser.parse_args(argv)
    check_range("--min-weight", arguments.min_weight, 0)
    if Path(arguments.output).suffix.lower() not in (".graphml", ".xml"):
        raise UmilaError(f"give -o a name that ends in .graphml, not {arguments.output}")
    check_output(arguments.output, is_sealed)

    from umila.reporting.graphml import write_graphml

    model = load(arguments.model)
    nodes, edges = model.nodes(), model.edges(min_weight=arguments.min_weight)
    write_graphml(nodes, edges, arguments.output)
    say(f"Wrote {len(nodes):,} nodes, BEGIN, END and {len(edges):,} edges to {arguments.output}")
