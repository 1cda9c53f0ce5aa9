format: 2
headline: 0.871578947368421
headline_name: Share of pairs chosen correctly
headlines: {}
unknown_share: 0.0
notes: []
read:
- 'bernstein Children: Read 9,659 utterances (42,404 tokens) from 27 files. Speakers
  kept: MOT (Mother) 9,640, NAN (Investigator) 19. Speakers left out: CHI (Target_Child)
  121. Dropped: without words 135, unintelligible 25. Unintelligible speech was taken
  out of 21 utterances, which joins 6 pairs of words that nobody said. Files read:
  alice1.cha, alice2.cha, alice3.cha, amelia1.cha, amelia2.cha, amelia3.cha, anne1.cha,
  anne2.cha and 19 more.'
changed: {}
arms:
  normal:
    model: umila
    data: reconstructed
    nats: true
  bigram:
    model: ngram
    data: reconstructed
    nats: true
  trigram:
    model: ngram
    data: reconstructed
    nats: true
inputs:
  bernstein: 129adf267ea76fb5abe058aba8b65add36550eed360c766e45fe09fd30e973f8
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
simulation: 211bb501b043ab8630530d263b8ca48e6a3bf3beebaf479b957fdd8baed59a02
simulated:
- training.csv
- trials.csv
tables:
  training.csv: 529ea44bf7e98982b411ada48b039fa875ae539d1818c98004fec2e9f64fd8f9
  trials.csv: 73b2b777a251039f451b61e156b74b2939391a57292ee09a36083649712f82c4
  stats.csv: 5ee4979be71dd76772a4291514d8927b7ef168a9ebc13a8621f1864ea95d54de
  claims.csv: 67cd60b41157323cf4d832c48e2d35e56d1548e3801ae32a5330a0c6bdb8483a
  evidence.csv: 738f467825818d678f4a56c6ec333f4f92aa66bd541c1d4154f62bd7224a06dc
figures:
- fig12.png
- fig12.pdf
config:
  study:
    name: reali_christiansen
    module: umila.studies.reali_christiansen
    about:
      title: Auxiliary fronting
      question: Can a learner tell which auxiliary to front, without having heard
        such a question?
      section: '3.7'
      design: The learner hears the adults' speech to the infants of the Bernstein
        Ratner corpus. It then chooses within 950 pairs such as "is the boy who is
        hungry eating ?" and "is the boy who hungry is eating ?", half with "who"
        and half with "that". A bigram and a trigram are the controls.
      deviations:
      - 'The pairs are reconstructed: we generate them from the paper''s example,
        in words of the corpus. The generator was fixed before any learner scored
        them.'
      - We draw ten times the paper's 95 pairs, so that the draw does not decide a
        verdict. Its analysis of variance is run on sets of 95, and the median is
        reported.
      - Reali and Christiansen's own training set was not to be had, and ours is a
        little smaller.
      - The n-grams are our own, with modified Kneser-Ney smoothing.
      figures:
        fig12: kolodny_fig12
    participants: 3
    design:
      corpus: bernstein
      contractions: split
      pairs: 950
      means: geometric
      reported_accuracy: 0.937
    stimuli: reconstructed
    needs: []
    data:
    - bernstein
    arms:
      normal:
        label: null
        stimuli: null
        design: {}
        model: {}
        control: null
        needs_data: []
        max_participants: null
      bigram:
        label: null
        stimuli: null
        design: {}
        model: {}
        control:
          _target_: umila.baselines.NGram
          name: ngram
          order: 2
        needs_data: []
        max_participants: 1
      trigram:
        label: null
        stimuli: null
        design: {}
        model: {}
        control:
          _target_: umila.baselines.NGram
          name: ngram
          order: 3
        needs_data: []
        max_participants: 1
    conditions:
      all: {}
    checkpoints: []
    claims:
    - stat:
      - accuracy
      - all
      options:
        name: an accuracy of
      expect: accuracy
      value: 0.937
      id: accuracy
      text: Without having heard such a question, U-MILA chooses "Is the man who is
        hungry eating?" over "Is the man who hungry is eating?" in about 94% of pairs
      reported: 89 of 95
      evidence:
        with "who":
          stat:
          - accuracy
          - who
        with "that":
          stat:
          - accuracy
          - that
    - measure: ratio
      expect: value
      value: 2.0
      id: ratio
      text: U-MILA finds questions with the right auxiliary fronted nearly a hundred
        times as probable as those with the wrong one
      reported: nearly two orders of magnitude
      evidence:
        in arithmetic means:
          options:
            means: arithmetic
    - measure: anova
      expect: positive
      significant: true
      id: grammatical_higher
      text: U-MILA scores questions with the right auxiliary fronted significantly
        above the others
      reported: F = 26.35, p < 7.08e-07
    - stat:
      - training
      - such questions
      options:
        unit: utterances match a pattern of words
      expect: value
      value:
      - 0.0
      - 0.0
      id: none_heard
      text: The training speech has no question that fronts an auxiliary past a relative
        clause
      reported: none
      of: project
    - arm:
      - bigram
      stat:
      - accuracy
      - all
      options:
        name: an accuracy of
      expect: accuracy
      value: 0.96
      id: bigram
      text: A bigram model does about as well on auxiliary fronting as Reali and Christiansen's
        n-grams
      reported: 96 of 100
      of: project
      evidence:
        a trigram:
          arm: trigram
    claims_of: paper
    paper: Kolodny et al. (2015)
    readings:
      p_col:
        why: The paper gives no value for the prior of a bottom-up collocation, and
          its note 16 says that parameters were adjusted between tasks.
        default: 1e-5
        options:
          1e-30:
            model.p_col: 1.0e-30
          1e-10:
            model.p_col: 1.0e-10
          '0.1':
            model.p_col: 0.1
        only: umila
        calibrated: true
      apostrophe_s:
        why: The paper trained on Reali and Christiansen's version of the corpus,
          and does not say how that spelt "who's" and "that's". The test sentences
          have "who is" and "that is".
        default: a token of its own
        options:
          read as "is" after a pronoun:
            study.design.contractions: s_as_is
          part of its word:
            study.design.contractions: whole
        only: null
        calibrated: true
      means:
        why: The paper speaks of mean probabilities, but draws them on a logarithmic
          scale.
        default: geometric
        options:
          arithmetic:
            study.design.means: arithmetic
        only: null
        calibrated: true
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
  participants: 3
  arms: all
