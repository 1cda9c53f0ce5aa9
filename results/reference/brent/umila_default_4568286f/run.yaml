format: 2
headline: -0.022662575655250983
headline_name: Advantage of words at equal frequency (nats)
headlines: {}
unknown_share: 0.0
notes: []
read:
- 'brent br-phono.txt: Read 9,790 utterances (33,399 tokens) from 1 file.'
changed: {}
arms:
  normal:
    model: umila
    data: reconstructed
    nats: true
  flat:
    model: umila
    data: reconstructed
    nats: true
  phonoloop:
    model: umila
    data: reconstructed
    nats: true
  bottom_up:
    model: umila
    data: reconstructed
    nats: true
  unigram:
    model: unigram
    data: reconstructed
    nats: true
  original:
    model: umila
    data: original
    nats: true
inputs:
  brent: ec1e1a010e9d4655f58fb276801051519800b489891df2358f44a20cf7d4f06a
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
simulation: ad8cc4ae6cdd05377a57610215876a1d6ac5477a2d62ba400b23cd8914a158fc
simulated:
- trials.csv
tables:
  trials.csv: 16bec9158bf7fcb4bdb92ee8f0f19231f2f6571ea1bcfb1820912714efeac3a8
  stats.csv: bd2502ec38336e254d244c4b216a41379145c9ecb0ae39bd05713196c72be89f
  claims.csv: 6bdf8c7967a9286e11ffbd4b13d43e0ded941da8e4954908c4573d955b1a25d0
  evidence.csv: f58f74d06d88eb30a492d5de086fca6c897a66f8fbf9cf6250f6a32d2513d107
figures:
- brent.png
- brent.pdf
config:
  study:
    name: brent
    module: umila.studies.brent
    about:
      title: Words in the Brent corpus
      question: Can words be told from other strings of phonemes in real speech to
        infants?
      section: 3.3.8
      design: The learner hears 9,790 utterances once, as phonemes without word boundaries.
        All 496 words of two or three phonemes are then compared with as many strings
        that straddle a boundary.
      deviations:
      - The paper calls the items bi- and tri-syllabic, but they are two and three
        phonemes long.
      - The foils of the main arm are drawn from the corpus, so that all of them were
        heard, as the paper says of its own. French et al.'s list, of which some never
        occur, is a further arm when it is present. A foil that it repeats counts
        once.
      - The words are much more frequent than the foils. We add pairs of exactly equal
        length and frequency, which are ours in every arm.
      - Words are also made of commoner phonemes, so a further control knows nothing
        but how often each phoneme occurs.
      - The analysis of covariance is centred. Without the corpus, letters stand in
        for phonemes.
      figures:
        brent: kolodny_fig06
    participants: 2
    design:
      utterances: 9790
    stimuli: reconstructed
    needs: []
    data:
    - brent
    arms:
      normal:
        label: null
        stimuli: null
        design: {}
        model: {}
        control: null
        needs_data: []
        max_participants: null
      flat:
        label: null
        stimuli: null
        design: {}
        model:
          umila:
            mode: flat
        control: null
        needs_data: []
        max_participants: 1
      phonoloop:
        label: null
        stimuli: null
        design: {}
        model:
          umila:
            mode: phonoloop
        control: null
        needs_data: []
        max_participants: null
      bottom_up:
        label: bottom-up
        stimuli: null
        design: {}
        model:
          umila:
            mode: bottom_up
        control: null
        needs_data: []
        max_participants: 1
      unigram:
        label: null
        stimuli: null
        design: {}
        model: {}
        control:
          _target_: umila.baselines.NGram
          name: unigram
          order: 1
        needs_data: []
        max_participants: 1
      original:
        label: null
        stimuli: original
        design:
          items_file: sim8_test_items.tsv
        model: {}
        control: null
        needs_data:
        - brent/sim8_test_items.tsv
        max_participants: null
    conditions:
      all: {}
    checkpoints: []
    claims:
    - arm:
      - original
      - normal
      measure: ancova
      options:
        term: item_type
      expect: positive
      significant: true
      id: words_higher
      text: After hearing real speech to infants as phonemes, U-MILA scores its words
        above strings that straddle a boundary between words
      reported: t = 2.1, p < .035
      evidence:
        by R's default coding:
          options:
            term: item_type
            rows: ancova, uncentred
        with our own foils:
          arm: normal
        in flat mode:
          arm: flat
        a learner of single phonemes:
          arm: unigram
    - arm:
      - original
      - normal
      measure: ancova
      options:
        term: length
      expect: negative
      significant: true
      id: longer_lower
      text: In real speech to infants, U-MILA scores longer strings of phonemes lower
      reported: t = -7.08, p < 2.9e-12
      evidence:
        by R's default coding:
          options:
            term: length
            rows: ancova, uncentred
        with our own foils:
          arm: normal
    - arm:
      - original
      - normal
      measure: ancova
      options:
        term: item_type:length
      expect: no_effect
      id: no_interaction
      text: In real speech to infants, U-MILA's preference for words is the same at
        both lengths
      reported: no interaction
      evidence:
        with our own foils:
          arm: normal
    - items: matched_word
      foils: matched_part_word
      expect: preference
      significant: true
      id: beyond_frequency
      text: In real speech to infants, words score above other strings that were heard
        equally often
      reported: not tested in the paper
      of: project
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
  participants: 2
  arms: all
