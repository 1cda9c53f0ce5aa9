format: 2
headline: 0.008475773414324057
headline_name: Share of new sentences that occur in held-out speech
headlines: {}
unknown_share: 0.0
notes: []
read:
- 'suppes: Read 34,952 utterances (214,056 tokens) from 52 files. Speakers kept: MOT
  (Mother) 34,296, LIN (Aunt) 352, NON (Grandmother) 148, ELL (Family_Friend) 64,
  NON (Grandfather) 58, FAT (Father) 25, UNK (Unidentified) 9. Speakers left out:
  CHI (Target_Child) 33,181, RAC (Family_Friend) 372, REB (Family_Friend) 183, ELI
  (Child) 172. Dropped: without words 240, unintelligible 46. Unintelligible speech
  was taken out of 39 utterances, which joins 5 pairs of words that nobody said. Files
  read: nina01.cha, nina02.cha, nina03.cha, nina04.cha, nina05.cha, nina06.cha, nina07.cha,
  nina09.cha and 44 more. Passed over: 0metadata.cdc, SOURCE.md. Only assumed to be
  adult, for want of an age: ELL (Family_Friend), UNK (Unidentified).'
changed: {}
arms:
  normal:
    model: umila
    data: original
    nats: true
  umila_plus:
    model: umila_plus
    data: original
    nats: true
  no_generalization:
    model: umila
    data: original
    nats: true
  more_generalization:
    model: umila
    data: original
    nats: true
  flat:
    model: umila
    data: original
    nats: true
inputs:
  suppes: 9aa33f6de57ffa5098d9cbe3773fd98151ac2c832f8f5af757247f326b27e656
code: 230c2d2dfef2f637f5bb919a183fea41dad54f837aa96eeaccc0b1a1c48097f4
versions:
  python: 3.11.7
  umila: 0.2.0
  numpy: 2.4.6
  numba: 0.68.1
  scipy: 1.17.1
  pandas: 3.1.2
  pylangacq: 0.23.0
  hydra-core: 1.3.8
simulation: 6e30adb2dfc25a5bd5992cefe443f3bfadd8461a50c9dd6d68b6a90c34b55fab
simulated:
- lengths.csv
- sources.csv
- novelty.csv
- sheet_key.csv
- trials.csv
tables:
  lengths.csv: 27956ffb10cdb1cd6ce611dc6a15cdd902c180c9e692e322352291467dfd794d
  sources.csv: effc9c29f22542279f495015d3ea760ffb65b369f89c546a51dd28ea1fa425b3
  novelty.csv: 8f50bd8a513f70ed1c0fa3008cadc3097cf063f296349168f23ad5b2885ff93f
  sheet_key.csv: 7b610deb07250b77b833e5b5a9950db48fc483c11680e4cee92c393b88dbb56e
  trials.csv: d9bd7d8b9762a5280aefe180acb60b23dc9f1cec7633675989e10ea0d0faad4a
  stats.csv: 75d97cd08689e253fa86388f2246dc5feace8388428834ecedb27281c4d0049f
  sheet.csv: 7b2e7c388ce5c6752e50cc0f69db768bf01fa963f39eee975e7b3947afd01d0a
  claims.csv: 9fd8454f6d313dd1f041148b626a4fdad3702adbf753bc868fdd05a08ee2cb28
  evidence.csv: f31309ca22398cc68282fb8bdc0483d010cbf47bcc1302e32fb3d3bcb453939f
figures:
- novelty.png
- novelty.pdf
config:
  study:
    name: precision
    module: umila.studies.precision
    about:
      title: Precision of generated sentences
      question: Are the learner's own sentences more acceptable than a trigram's?
      section: 3.1.2
      design: The learner hears the first 15,000 adult utterances of the Suppes corpus.
        Sentences of 3 to 11 words are drawn from it, from a trigram smoothed to its
        perplexity, from the best trigram, and from the rest of the corpus. Fifty
        from each go on a blind sheet for people to rate from 1 to 7. Thousands more
        are looked up in the training and in the held-out speech.
      deviations:
      - No ratings come with the project, so the paper's claims wait for yours.
      - The paper does not say which of SRILM's parameters it set. We set the flattening
        of our own Kneser-Ney trigram, on 1,000 utterances that follow the test set.
      - The paper's comparison of the two models' slopes, by Markov chain sampling,
        is not repeated.
      - One sheet serves both of the paper's experiments.
      - U-MILA+, which the paper does not have, is a fifth source.
      - Copying and attestation are our measures. An acceptable sentence need be neither.
      figures:
        ratings: kolodny_fig02
    participants: 1
    design:
      corpus: suppes
      training_size: 15000
      test_size: 100
      fitting_size: 1000
      shortest: 3
      longest: 11
      source: learner
      with_rivals: true
      counted: 10000
      rated: 50
      judged: 500
      ratings: null
      judge: null
      reported_ratings:
        corpus: 6.59
        learner: 5.87
        matched_trigram: 5.41
    stimuli: original
    needs:
    - probability
    - generation
    data:
    - suppes
    arms:
      normal:
        label: null
        stimuli: null
        design: {}
        model: {}
        control: null
        needs_data: []
        max_participants: null
      umila_plus:
        label: U-MILA+
        stimuli: null
        design:
          source: umila_plus
          with_rivals: false
        model:
          umila: {}
        control:
          _target_: umila.presets.plus.UMILAPlus
          name: umila_plus
        needs_data: []
        max_participants: null
      no_generalization:
        label: no generalisation
        stimuli: null
        design:
          source: no_generalization
          with_rivals: false
          rated: 0
        model:
          umila:
            p_generalize: 0.0
        control: null
        needs_data: []
        max_participants: null
      more_generalization:
        label: more generalisation
        stimuli: null
        design:
          source: more_generalization
          with_rivals: false
          rated: 0
        model:
          umila:
            p_generalize: 0.2
        control: null
        needs_data: []
        max_participants: null
      flat:
        label: flat mode
        stimuli: null
        design:
          source: flat
          with_rivals: false
          rated: 0
        model:
          umila:
            mode: flat
        control: null
        needs_data: []
        max_participants: null
    conditions:
      all: {}
    checkpoints: []
    claims:
    - measure: rated
      expect: value
      every:
      - options:
        - test: rating
          source: corpus
        value:
        - 6.59
      - options:
        - test: rating
          source: learner
        value:
        - 5.87
      - options:
        - test: rating
          source: matched_trigram
        value:
        - 5.41
      id: mean_ratings
      text: On a scale of 1 to 7, people rate real sentences about 6.6, U-MILA's about
        5.9, and those of a trigram model of equal perplexity about 5.4
      reported: 6.59, 5.87 and 5.41
      only: umila
    - measure: rated
      options:
        test: rating against the learner's, raters random
        source: matched_trigram
      expect: negative
      significant: true
      id: above_matched_trigram
      text: People rate U-MILA's sentences above those of a trigram model of equal
        perplexity
      reported: t = 3.5, p < .0005
      only: umila
    - measure: rated
      options:
        test: rating against the learner's, raters random
        source: best_trigram
      expect: negative
      significant: true
      id: above_best_trigram
      text: People rate U-MILA's sentences above those of the trigram model with the
        lowest perplexity
      reported: significant
      section: 4.2.1
      only: umila
    - measure: rated
      expect: negative
      significant: true
      every:
      - options:
        - test: slope over length against the corpus's
          source: learner
        - test: slope over length against the corpus's
          source: matched_trigram
      id: length_costs_more
      text: The ratings of U-MILA's and the trigram's sentences fall faster with length
        than real ones'
      reported: t = -3.2 and -3.8
      only: umila
    - measure: rated
      reads:
      - more_generalization
      - no_generalization
      expect: negative
      every:
      - options:
        - test: rating against the learner's, raters random
          source: more_generalization
      - options:
        - test: rating against the learner's, raters random
          source: no_generalization
        expect:
        - positive
      id: generalization_costs
      text: The more U-MILA generalises by similarity, the lower people rate its sentences
      reported: expected, not tested
      section: 3.1.1
      only: umila
    - measure: ratio
      options:
        test: perplexity
        sources:
        - matched_trigram
        - learner
      expect: value
      value: 1.0
      id: trigram_is_matched
      text: Our smoothed trigram has U-MILA's perplexity, on other text than it was
        fitted on
      reported: 40.07 for both
      of: project
      only: umila
      calibrated: true
    - measure: ratio
      options:
        test: words in a sentence
        sources:
        - learner
        - corpus
      expect: value
      value: 1.0
      id: sentence_length
      text: The learner's sentences are about as long as those that it heard
      reported: not tested in the paper
      of: project
      evidence:
        the best trigram's:
          options:
            test: words in a sentence
            sources:
            - best_trigram
            - corpus
    claims_of: paper
    paper: Kolodny et al. (2015)
    readings: {}
    responses: null
  model:
    _target_: umila.UMILA
    name: umila
    mode: normal
    loop_decay: 0.075
    loop_threshold: 0.01
    graph_half_life: 100000000.0
    p_col: 1.0e-05
    p_generalize: 0.05
    p_rand: 0.01
    p_novel: 0.0001
    filler_size_sensitive: false
    symmetric_similarity: false
    similarity_weights:
    - 1
    - 1
    - 1
    max_span: 12
    max_gap: 4
    ranges:
      loop_decay:
        low: 0.04
        high: 1
      graph_half_life:
        low: 5
        high: 50000
      p_col:
        low: 1.0e-08
        high: 0.1
      p_rand:
        low: 0.005
        high: 0.95
        linear: true
  seed: 0
  participants: 1
  arms: all
