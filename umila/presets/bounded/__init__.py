"""A U-MILA with people's limits. docs/variants.md describes it.

units        the graph, and what is found in it at each token
perception   units compete for the input, and only those perceived gain weight (note 9, 4.3.1)
prediction   the next token by the temporal edges, and an item's familiarity
priming      what the loop adds to a prediction while the input runs (2.2)
learning     one token's steps
memory       feeding them, and dropping what is forgotten (note 17)
"""

from umila.presets.bounded.learner import UMILABounded

__all__ = ["UMILABounded"]
