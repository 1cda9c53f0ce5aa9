# What `umila robustness` samples and runs. docs/replication.md gives the reason for each range.
settings: 200
seed: 0

# Each is drawn on its own: whole numbers evenly, and the others evenly in their logarithm.
ranges:
  loop_decay: {low: 0.03, high: 0.2}
  loop_threshold: {low: 0.001, high: 0.1}
  graph_half_life: {low: 1.0e+4, high: 1.0e+9}
  p_col: {low: 1.0e-8, high: 1.0e-2}
  p_generalize: {low: 0.005, high: 0.5}
  p_rand: {low: 0.001, high: 0.1}
  max_span: {low: 6, high: 14, whole: true}

# Studies 1, 3, 4 and 5, with the number of learners in each condition.
studies:
  perplexity: 1
  precision: 1
  saffran: 5
  aslin: 5
  perruchet: 5
  giroux_rey: 5
  frank_length: 5
  frank_vocabulary: 5
  brent: 1
  bilingual: 1
  equal_tp: 5
  gomez: 5
  gomez_lakusta: 5
  onnis: 5
  reali_christiansen: 1
  pearl_sprouse: 1

# These are judged under their own readings, as all the studies above are, but not at the samples.
readings_only: [laakso_calvo, similarity, recursion]
