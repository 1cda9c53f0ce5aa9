format: 2
headline: 13.27772625392368
headline_name: Advantage of word over part_word, mean of all groups (nats)
headlines:
  continuous_10: 1.158356938507449
  continuous_30: 1.0081563780737872
  segmented_2: 19.40446936777146
  segmented_10: 19.309727444305985
  segmented_30: 19.384289365446854
  segmented_60: 19.401358029436548
unknown_share: 0.0
notes: []
read: []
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
  gap_token:
    model: umila
    data: reconstructed
    nats: true
inputs: {}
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
simulation: 884e2495c1c6fa3093ddeb84d37e431061e2dc1c9c4a0de58c2b3fd15325c535
simulated:
- trials.csv
tables:
  trials.csv: aa9310f51671a0a1ca0c23ecb0fa7f60b1717f5cd7ae9e7abd83fbe5636b6b3f
  stats.csv: 146d5d90d1c63db130ef1052f23a8636613dd4f2122828e863e74aa93a7b227a
  audit.csv: 89c45f70fa94723d0de40a8745f76c072c4f35e36c4797205e7197e2714c35cd
  remarks.csv: 677c334fe0cc5b65a0e5a229f26763106e82637747694e503cdf549ca2a0497f
  claims.csv: fa3c2e605cc681524fd00af18466c11f95ad0082bf36144e3246cdb4a0cf39cd
  evidence.csv: f4762d214c1363e9e4a6d78d54a72dfedf94751f70c396593b0442dc26f3e7c1
figures:
- pena.png
- pena.pdf
config:
  study:
    name: pena
    module: null
    about:
      title: Peña et al. (2002); Endress & Bonatti (2007)
      question: Do short pauses between words lead a learner from the words themselves
        to their pattern?
      section: Laakso & Calvo, Tables 1 and 2
      design: Nine words of the form A X C, in which A fixes C, are heard for 2 to
        60 minutes, in a continuous stream or with a gap between words. Words are
        then compared with part-words, with rule words (a new middle) and with class
        words (a new middle, and another family's ending).
      deviations:
      - Only the direction of each human result is known to us, from Laakso & Calvo's
        tables.
      - Ten minutes are 100 tokens of each word, and the other durations are in proportion.
      - A gap of 25 ms is the end of an utterance, and in a further arm a token of
        its own. After a segmented stream, a test item is likewise a whole utterance,
        or follows that token.
      - All 36 part-words are tested, and both types count together.
      figures: {}
    participants: 20
    design:
      frames:
      - pu X ki
      - be X ga
      - ta X du
      categories:
        X:
        - li
        - ra
        - fo
      frequency: 100
      shared_syllables: false
      foils:
      - type: rule_word
        items:
        - pu be ki
        - pu ga ki
        - pu ta ki
        - pu du ki
        - be pu ga
        - be ki ga
        - be ta ga
        - be du ga
        - ta pu du
        - ta ki du
        - ta be du
        - ta ga du
      - type: class_word
        items:
        - pu be ga
        - pu ta ga
        - pu du ga
        - pu be du
        - pu ga du
        - pu ta du
        - be pu ki
        - be ta ki
        - be du ki
        - be pu du
        - be ki du
        - be ta du
        - ta pu ki
        - ta be ki
        - ta ga ki
        - ta pu ga
        - ta ki ga
        - ta be ga
      - type: part_word
        items:
        - ki be X
        - ki ta X
        - ga pu X
        - ga ta X
        - du pu X
        - du be X
        - X ki be
        - X ki ta
        - X ga pu
        - X ga ta
        - X du pu
        - X du be
      contrasts:
      - - word
        - part_word
      - - rule_word
        - part_word
      - - class_word
        - part_word
      - - word
        - rule_word
      - - rule_word
        - class_word
    stimuli: reconstructed
    needs: []
    data: []
    arms:
      normal:
        label: null
        stimuli: null
        design: {}
        model:
          srn:
            tested: last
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
        max_participants: 10
      phonoloop:
        label: null
        stimuli: null
        design: {}
        model:
          umila:
            mode: phonoloop
        control: null
        needs_data: []
        max_participants: 10
      bottom_up:
        label: bottom-up
        stimuli: null
        design: {}
        model:
          umila:
            mode: bottom_up
        control: null
        needs_data: []
        max_participants: 10
      gap_token:
        label: gap as a token
        stimuli: null
        design:
          pause: '#'
          test_as: fragments
        model:
          srn:
            tested: last
        control: null
        needs_data: []
        max_participants: null
    conditions:
      continuous_10: {}
      continuous_30:
        frequency: 300
      segmented_2:
        frequency: 20
        sentence_length: 1
        test_as: sentences
      segmented_10:
        frequency: 100
        sentence_length: 1
        test_as: sentences
      segmented_30:
        frequency: 300
        sentence_length: 1
        test_as: sentences
      segmented_60:
        frequency: 600
        sentence_length: 1
        test_as: sentences
    checkpoints: []
    claims:
    - condition: continuous_10
      items: word
      foils: part_word
      score: standardised
      expect: preference
      id: pena_1
      text: 'Continuous, 10 min: words over part-words'
      reported: a preference
      section: Peña et al. 2002, exp. 1
      of: people
      evidence:
        gap as a token:
          arm: gap_token
    - condition: continuous_10
      items: rule_word
      foils: part_word
      score: standardised
      expect: no_preference
      id: pena_2
      text: 'Continuous, 10 min: rule words level with part-words'
      reported: no preference
      section: Peña et al. 2002, exp. 2
      of: people
      evidence:
        gap as a token:
          arm: gap_token
    - condition: continuous_10
      items: class_word
      foils: part_word
      score: standardised
      expect: no_preference
      id: endress_2
      text: 'Continuous, 10 min: class words level with part-words'
      reported: no preference
      section: Endress & Bonatti 2007, exp. 2
      of: people
      evidence:
        gap as a token:
          arm: gap_token
    - condition: continuous_30
      items: part_word
      foils: rule_word
      score: standardised
      expect: preference
      id: pena_4
      text: 'Continuous, 30 min: part-words over rule words'
      reported: a preference
      section: Peña et al. 2002, exp. 4
      of: people
      evidence:
        gap as a token:
          arm: gap_token
    - condition: segmented_2
      items: word
      foils: rule_word
      score: standardised
      expect: preference
      id: endress_8
      text: 'Gaps, 2 min: words over rule words'
      reported: a preference
      section: Endress & Bonatti 2007, exp. 8
      of: people
      evidence:
        gap as a token:
          arm: gap_token
    - condition: segmented_2
      items: rule_word
      foils: class_word
      score: standardised
      expect: preference
      id: endress_12
      text: 'Gaps, 2 min: rule words over class words'
      reported: a preference
      section: Endress & Bonatti 2007, exp. 12
      of: people
      evidence:
        gap as a token:
          arm: gap_token
    - condition: segmented_2
      items: rule_word
      foils: part_word
      score: standardised
      expect: preference
      id: pena_5
      text: 'Gaps, 2 min: rule words over part-words'
      reported: a preference
      section: Peña et al. 2002, exp. 5
      of: people
      evidence:
        gap as a token:
          arm: gap_token
    - condition: segmented_10
      items: rule_word
      foils: part_word
      score: standardised
      expect: preference
      id: pena_3
      text: 'Gaps, 10 min: rule words over part-words'
      reported: a preference
      section: Peña et al. 2002, exp. 3
      of: people
      evidence:
        gap as a token:
          arm: gap_token
    - condition: segmented_2
      items: class_word
      foils: part_word
      score: standardised
      expect: preference
      id: endress_3
      text: 'Gaps, 2 min: class words over part-words'
      reported: a preference
      section: Endress & Bonatti 2007, exp. 3
      of: people
      evidence:
        gap as a token:
          arm: gap_token
    - condition: segmented_10
      items: class_word
      foils: part_word
      score: standardised
      expect: preference
      id: endress_1
      text: 'Gaps, 10 min: class words over part-words'
      reported: a preference
      section: Endress & Bonatti 2007, exp. 1
      of: people
      evidence:
        gap as a token:
          arm: gap_token
    - condition: segmented_30
      items: class_word
      foils: part_word
      score: standardised
      expect: no_preference
      id: endress_4
      text: 'Gaps, 30 min: class words level with part-words'
      reported: no preference
      section: Endress & Bonatti 2007, exp. 4
      of: people
      evidence:
        gap as a token:
          arm: gap_token
    - condition: segmented_60
      items: part_word
      foils: class_word
      score: standardised
      expect: preference
      id: endress_5
      text: 'Gaps, 60 min: part-words over class words'
      reported: a preference
      section: Endress & Bonatti 2007, exp. 5
      of: people
      evidence:
        gap as a token:
          arm: gap_token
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
  participants: 20
  arms: all
