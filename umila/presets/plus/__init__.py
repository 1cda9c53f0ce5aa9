"""U-MILA+, a language model of n-grams, word classes and networks. See docs/variants.md.

`windows` counts what it hears. At the next query, `classes` groups similar tokens, `replay` trains
each `network`, and `consolidation` reads the counts through each of the `frames`. `prediction` and
`production` score and generate from the result.
"""

from umila.presets.plus.learner import UMILAPlus

__all__ = ["UMILAPlus"]
