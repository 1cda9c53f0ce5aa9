# U-MILA+: n-grams of words and classes, mixed with two small networks. docs/variants.md explains it.
_target_: umila.presets.plus.UMILAPlus
name: umila_plus

partitions: [32, 48, 64, 96, 128, 192] # of the words into classes: how many classes each has
cues: [long_chunks, class_contexts, opening_slot, inner_slot] # the kinds of frame in use
replays: 300000 # the most windows that each network is trained on; 0 leaves them out
p_novel: 1.0e-4 # the unknown word's share of what no long chunk predicts

ranges: {} # no number of its own bears on familiar tokens, so a fit finds the link alone
