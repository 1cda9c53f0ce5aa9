# U-MILA with people's limits. docs/variants.md describes how it works. The defaults are
# calibrated: on four fifths of the leaderboard's people, and on the comparison's findings.
_target_: umila.presets.bounded.UMILABounded
name: umila_bounded

mode: normal # or flat, which has tokens alone
graph_half_life: 250.0 # in tokens; .inf forgets nothing
loop_decay: 0.04 # per token
max_span: 16 # the most tokens in a unit
max_gap: 2 # the widest slot

# Perception
attention_span: 9.6 # the tokens after a pause in which attention wanes, by 1/e
attention: 0.056 # what is left of it in the end
novelty: 1.1 # the weight that all units share before they have earned any
binding: 0.05 # what each further token leaves of that credit

# An item's familiarity, beside its own weight as a unit
onset: 0.95 # that its first token opens units
first_pair: 0.088 # that its first two were heard together
parts: 0.041 # that all its tokens and pairs were heard

# Prediction
caution: 200.0 # the counts after which a node is trusted as much as shorter ones
activation: 0.1 # of a token just heard, where all of long-term memory has 1
echo: 0.45 # the same, for what followed in an alignment
refractory: 4.0 # for about how many tokens one just heard is suppressed

ranges: # where a fit looks for the free parameters
  graph_half_life: {low: 5, high: 50000}
  attention: {low: 0.01, high: 1}
  parts: {low: 0.003, high: 1}
  echo: {low: 0.03, high: 3}
