# U-MILA that finds words as it listens. docs/variants.md explains each parameter.
defaults: [umila, _self_]

_target_: umila.presets.segmenter.UMILASegmenter
name: umila_segmenter

mode: flat # the only collocations are then the words that segmentation finds
novelty: 0.45 # the count that all unheard words share
familiar_at: 60.0 # a word heard this often gets half of its count
sharpness: 0.28 # the power of the odds between divisions: lower keeps more doubt
count_cue: 3.4 # for a word that has often been one
opening_cue: 2.5 # for a word that often begins utterances
compound_cost: 0.7 # on a word that is two commoner words
spelling_cue: 0.92 # for a word that is spelt like the others
length_cue: 1.5 # for a word of a length that short utterances often have
length_cost: 0.36 # on the square of a word's information
short_cost: 8.4 # on a word of little information
lone_cost: 0.0 # on a word of one token
word_cost: 2.3 # on every word, by the log of the number heard
entropy_cue: 3.15 # for every word, by the entropy of the tokens
early_cue: 2400.0 # for every word, while tokens are new and often stand alone
edge_cue: 0.25 # for a boundary where utterances tend to end or begin
variety_cue: 0.23 # for a boundary where the next token is hard to predict

ranges: # besides those of umila, of which two have no effect in flat mode
  loop_decay: null
  p_col: null
  familiar_at: {low: 2, high: 500}
  length_cost: {low: 0.02, high: 2}
