format: 2
headline: 0.4445534495233333
headline_name: Mean island interaction after the largest training (nats)
headlines: {}
unknown_share: 0.041269196392297064
notes: []
read:
- 'zorro: Lines without stars are in Zorro''s order: ungrammatical first, then grammatical.'
- 'zorro: Read 46,000 pairs from 23 files.'
- 'zorro: Files read: agreement_determiner_noun-across_1_adjective.txt, agreement_determiner_noun-between_neighbors.txt,
  agreement_subject_verb-across_prepositional_phrase.txt, agreement_subject_verb-across_relative_clause.txt,
  agreement_subject_verb-in_question_with_aux.txt, agreement_subject_verb-in_simple_question.txt,
  anaphor_agreement-pronoun_gender.txt, argument_structure-dropped_argument.txt and
  15 more.'
- 'zorro: Passed over: LICENSE, SOURCE.md.'
- 'childes: Read Bloom70.txt, Brown.txt, Clark.txt, Demetras1.txt, Demetras2.txt,
  Gleason.txt, Kuczaj.txt, MacWhinney.txt, Manchester.txt, Peters.txt, Providence.txt,
  Snow.txt, Weist.txt.'
- 'childes: Passed over: SOURCE.md.'
changed: {}
arms:
  normal:
    model: umila
    data: reconstructed
    nats: true
  plus:
    model: umila_plus
    data: reconstructed
    nats: true
  trigram:
    model: ngram
    data: reconstructed
    nats: true
inputs:
  childes: 49a02ad2c5bd25625be4c46ede85a484d05f8c92dcb8462a92aa629fa91177a3
  zorro: 85979a133d74854886a6d2105866c6c7cbff898f44f3e8773d74b535ccc2cc2d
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
simulation: 6010660845cdc5ca0682346511ac0fc11241c4d47d21e135cb9aea3ad0cda6f8
simulated:
- training.csv
- trials.csv
tables:
  training.csv: 12fa0c793ba17ba6afc349e50034cfd32725f8b58b3e82f69a0d4e369edb4561
  trials.csv: f54980a063aa721a066b8f05191139ee0eaab896013581204e65b84bb98ec1c3
  stats.csv: 6e4c6074609d5d63e66c1b43d50f30aa72b22ba6cc316a13f0cb3160beab0628
  claims.csv: 6c4a95b638853543452e4ee52fbf60c4f4092a619d817f03808b45adf9656905
  evidence.csv: 00643e9ef65faba4e05a32c039664e80af513d3ad841e4262e8163568d211ef4
figures:
- scale.png
- scale.pdf
- islands.png
- islands.pdf
config:
  study:
    name: scale
    module: umila.studies.scale
    about:
      title: Learning at scale
      question: Do island effects appear with more speech, as the paper predicts?
      section: 4.2.5
      design: 'Each learner hears the CHILDES corpora in an order of its own, and
        is tested at five sizes, from the paper''s 80,000 tokens to all of them. The
        tests are the same throughout: island blocks, pairs for auxiliary fronting,
        a sample of Zorro, and held-out speech. U-MILA+ and a trigram hear the same
        orders.'
      deviations:
      - The paper makes the prediction but does not test it, so the criteria are ours.
      - The island blocks and the fronting pairs are reconstructed, as in sections
        3.7 and 3.8.
      - Perplexity is taken on utterances whose words every learner knows at every
        size. These are easier than speech at large.
      - Intervals come from resampling both the items and the orders.
      figures: {}
    participants: 5
    design:
      held_out: 0.005
      common_within: 80000
      utterances: 1000
      fronting_pairs: 100
      island_blocks: 30
      zorro_pairs: 40
    stimuli: reconstructed
    needs: []
    data:
    - childes
    - zorro
    arms:
      normal:
        label: null
        stimuli: null
        design: {}
        model: {}
        control: null
        needs_data: []
        max_participants: null
      plus:
        label: umila_plus
        stimuli: null
        design: {}
        model: {}
        control:
          _target_: umila.presets.plus.UMILAPlus
          name: umila_plus
        needs_data: []
        max_participants: null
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
        max_participants: null
    conditions:
      all: {}
    checkpoints:
    - 80000
    - 230000
    - 650000
    - 1850000
    claims:
    - measure: islands
      expect: positive
      every:
      - at:
        - paradigm: complex NP
        - paradigm: subject
        - paradigm: whether
        - paradigm: adjunct
      id: islands_grow
      text: With far more speech to learn from, U-MILA comes nearer to people's four
        island effects
      reported: predicted, not tested
      evidence:
        the mean of the four:
          every: []
        against questions without a gap:
          options:
            beyond: true
        all four are there after the largest training:
          options:
            final: true
        all four are there against questions without a gap:
          options:
            final: true
            beyond: true
        U-MILA+:
          arm: plus
        a trigram:
          arm: trigram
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
  participants: 5
  arms: all
