module: umila.studies.precision

about:
  title: Precision of generated sentences
  question: Are the learner's own sentences more acceptable than a trigram's?
  section: 3.1.2
  design: >-
    The learner hears the first 15,000 adult utterances of the Suppes corpus. Sentences of 3 to 11
    words are drawn from it, from a trigram smoothed to its perplexity, from the best trigram, and
    from the rest of the corpus. Fifty from each go on a blind sheet for people to rate from 1 to
    7. Thousands more are looked up in the training and in the held-out speech.
  deviations:
    - No ratings come with the project, so the paper's claims wait for yours.
    - >-
      The paper does not say which of SRILM's parameters it set. We set the flattening of our own
      Kneser-Ney trigram, on 1,000 utterances that follow the test set.
    - The paper's comparison of the two models' slopes, by Markov chain sampling, is not repeated.
    - One sheet serves both of the paper's experiments.
    - U-MILA+, which the paper does not have, is a fifth source.
    - Copying and attestation are our measures. An acceptable sentence need be neither.
  figures: {ratings: kolodny_fig02}

participants: 1
stimuli: original
needs: [probability, generation]
data: [suppes]

design:
  corpus: suppes
  training_size: 15000
  test_size: 100
  fitting_size: 1000 # on which the trigrams' flattening is set
  shortest: 3
  longest: 11
  source: learner
  with_rivals: true # the two trigrams and the corpus
  counted: 10000 # sentences from each source
  rated: 50 # of those, on the sheet
  judged: 500 # of those, for the judge
  ratings: null # a filled sheet, or a folder of them: see docs/evaluation.md
  judge: null # a pretrained language model, such as distilbert/distilgpt2
  reported_ratings: {corpus: &corpus 6.59, learner: &learner 5.87, matched_trigram: &matched 5.41}

# Each further arm adds one source. It goes on the sheet unless `rated` is 0.
arms:
  normal: {}
  umila_plus:
    label: U-MILA+
    design: {source: umila_plus, with_rivals: false}
    model: {umila: {}} # beside U-MILA only
    control: {_target_: umila.presets.plus.UMILAPlus, name: umila_plus}
  no_generalization:
    label: no generalisation
    design: {source: no_generalization, with_rivals: false, rated: 0}
    model: {umila: {p_generalize: 0.0}}
  more_generalization:
    label: more generalisation
    design: {source: more_generalization, with_rivals: false, rated: 0}
    model: {umila: {p_generalize: 0.2}}
  flat:
    label: flat mode
    design: {source: flat, with_rivals: false, rated: 0}
    model: {umila: {mode: flat}}

# There are no readings: each would need a sheet, and raters, of its own.
claims:
  - id: mean_ratings
    text: >-
      On a scale of 1 to 7, people rate real sentences about 6.6, U-MILA's about 5.9, and those of a
      trigram model of equal perplexity about 5.4
    reported: 6.59, 5.87 and 5.41
    only: umila
    measure: rated
    expect: value
    every:
      - {options: {test: rating, source: corpus}, value: *corpus}
      - {options: {test: rating, source: learner}, value: *learner}
      - {options: {test: rating, source: matched_trigram}, value: *matched}
  - id: above_matched_trigram
    text: People rate U-MILA's sentences above those of a trigram model of equal perplexity
    reported: t = 3.5, p < .0005
    only: umila
    measure: rated
    options: {test: &contrast "rating against the learner's, raters random", source: matched_trigram}
    expect: negative
    significant: true
  - id: above_best_trigram
    text: People rate U-MILA's sentences above those of the trigram model with the lowest perplexity
    reported: significant
    section: 4.2.1
    only: umila
    measure: rated
    options: {test: *contrast, source: best_trigram}
    expect: negative
    significant: true
  - id: length_costs_more
    text: The ratings of U-MILA's and the trigram's sentences fall faster with length than real ones'
    reported: t = -3.2 and -3.8
    only: umila
    measure: rated
    expect: negative
    significant: true
    every:
      options:
        - {test: &slope slope over length against the corpus's, source: learner}
        - {test: *slope, source: matched_trigram}
  - id: generalization_costs
    text: The more U-MILA generalises by similarity, the lower people rate its sentences
    reported: expected, not tested
    section: 3.1.1
    only: umila
    measure: rated
    reads: [more_generalization, no_generalization]
    expect: negative
    every:
      - {options: {test: *contrast, source: more_generalization}}
      - {options: {test: *contrast, source: no_generalization}, expect: positive}
  - id: trigram_is_matched
    text: Our smoothed trigram has U-MILA's perplexity, on other text than it was fitted on
    reported: 40.07 for both
    of: project
    only: umila
    calibrated: true
    measure: ratio
    options: {test: perplexity, sources: [matched_trigram, learner]}
    expect: value
    value: 1
  - id: sentence_length
    text: The learner's sentences are about as long as those that it heard
    reported: not tested in the paper
    of: project
    measure: ratio
    options: {test: words in a sentence, sources: [learner, corpus]}
    expect: value
    value: 1
    evidence:
      the best trigram's: {options: {test: words in a sentence, sources: [best_trigram, corpus]}}
