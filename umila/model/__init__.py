"""U-MILA, after section 2 of Kolodny, Lotem & Edelman (2015), Cognitive Science 39, 227-267.

    2.2  graph, loop
    2.3  learning, alignment, occurrences, interchanges
    2.5  similarity
    2.6  grammar, production
    2.7  steps, replacing, chart, states, probability, covers, prefixes, openings, running

`backlog`, `lookahead` and `repeats` only make learning faster.

The paper's pseudo-code was not available. docs/model.md lists the choices that fill the gaps.
"""

from umila.model.learner import UMILA
from umila.model.parameters import Parameters

__all__ = ["UMILA", "Parameters"]
