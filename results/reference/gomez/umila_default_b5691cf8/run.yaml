format: 2
headline: 2.93185308825945
headline_name: Advantage of grammatical over ungrammatical, mean of all groups (nats)
headlines:
  '2': 3.921900937181427
  '6': 2.8664443162848716
  '12': 2.57882813035958
  '24': 2.360238969211921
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
simulation: 40ca6435a5e03ce0b96cfc43bd0749023dd0fb81abe05e624629df0cd4e9a986
simulated:
- trials.csv
tables:
  trials.csv: 834d86bb0ed9cba4f511e3401e94884fbb84f3e5d4894ed1b6dee5e4d41518d7
  stats.csv: 2251eb9365d3443306ef85cd816af7490b695fa27b14dbf5fa09f6f255e28b8e
  audit.csv: aa57e3c3e4c1cb4c89b005204c9e92a5fbc0918627744ead8f2b881ed6046670
  remarks.csv: dc77abd71d08decb8ed121440939f9d579e21aad58516f2d1835edac9c602f04
  claims.csv: e7a5501766ee630fa7bf2470ea71684f8891a4e8e7de3a7eadb3dfe658df0892
  evidence.csv: 72fe440910ea2edc2b7c0be4fd98d6e1154707b7731406b8fd106e81431f05fd
figures:
- gomez.png
- gomez.pdf
config:
  study:
    name: gomez
    module: null
    about:
      title: Gómez (2002)
      question: Is a dependency between two words learned across a third that varies?
      section: '3.4'
      design: In 432 strings of three words, the first word decides the last, and
        the middle one comes from a pool of 2, 6, 12 or 24. Six strings of that language
        are then compared with six that pair the same first and last words differently.
      deviations:
      - The frames and the test strings are the paper's Table 2. The pool and the
        number of strings are those of Onnis et al. (2003), who follow Gómez's design;
        we could not check her own.
      - The paper trained one learner in each condition. Here each of several hears
        a fresh order, and the analysis of covariance, which is centred, is that of
        the median set of four learners.
      - The paper gives the sign of its interaction but not its coding. We read it
        as an advantage that shrinks, since the sign is opposite to that of both main
        effects.
      - We could not verify people's accuracies, so only the jump from 12 to 24 is
        compared.
      figures:
        gomez: kolodny_fig09
    participants: 12
    design:
      frames:
      - pel X rud
      - vot X jic
      - dak X tood
      categories:
        X:
        - wadim
        - kicey
        - puser
        - fengle
        - coomo
        - loga
        - gople
        - taspu
        - hiftam
        - deecha
        - vamey
        - skiger
        - benez
        - gensim
        - feenam
        - laeljeen
        - chla
        - roosa
        - plizet
        - balip
        - malsig
        - suleb
        - nilbo
        - wiffle
      total: 432
      repeats: true
      sentence_length: 1
      test_as: sentences
      target: grammatical
      test_words:
      - pel wadim rud
      - vot wadim jic
      - dak wadim tood
      - pel kicey rud
      - vot kicey jic
      - dak kicey tood
      foils:
      - type: ungrammatical
        items:
        - pel wadim jic
        - vot wadim tood
        - dak wadim rud
        - pel kicey jic
        - vot kicey tood
        - dak kicey rud
      trend: Size of the pool of middle words
    stimuli: reconstructed
    needs: []
    data: []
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
        max_participants: null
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
        max_participants: null
    conditions:
      '2':
        categories:
          X:
          - wadim
          - kicey
      '6':
        categories:
          X:
          - wadim
          - kicey
          - puser
          - fengle
          - coomo
          - loga
      '12':
        categories:
          X:
          - wadim
          - kicey
          - puser
          - fengle
          - coomo
          - loga
          - gople
          - taspu
          - hiftam
          - deecha
          - vamey
          - skiger
      '24': {}
    checkpoints: []
    claims:
    - expect: preference
      significant: true
      every:
      - condition:
        - '2'
        - '6'
        - '12'
        - '24'
      id: learned
      text: In Gómez's language, the dependency across a middle word is learned with
        every pool size
      reported: by all learners in all conditions; |t| = 22.7
      evidence:
        over all pools:
          every: []
          measure: overall_preference
    - measure: trend_in_scores
      expect: negative
      significant: true
      id: scores_fall
      text: In Gómez's language, all strings score lower as the pool of middle words
        grows
      reported: t = -14.4, p < 2e-16
    - measure: trend_in_preference
      expect: negative
      significant: true
      id: advantage_shrinks
      text: In Gómez's language, the advantage of grammatical strings shrinks as the
        pool grows
      reported: a small interaction, t = 3.0, p = .0045
    - condition: '24'
      than:
        condition: '12'
      expect: no_effect
      margin: 0.85
      id: no_jump
      text: In Gómez's language, the model does not jump from a pool of 12 to one
        of 24, as people do
      reported: no abrupt change
      only: umila
      calibrated: true
      evidence:
        by win rates:
          score: win_rate
          margin: null
    - arm:
      - bottom_up
      expect: no_preference
      margin: 0.75
      every:
      - condition:
        - '2'
        - '6'
        - '12'
        - '24'
      id: needs_alignment
      text: Without alignment, Gómez's dependency is not learned with any pool size
      reported: bottom-up mode fails with all four pools
      evidence:
        with pools of 6 and more:
          every:
            condition:
            - '6'
            - '12'
            - '24'
    - condition: '24'
      score: standardised
      expect: preference
      id: people_learn
      text: Frames are learned with 24 middles
      reported: a preference with the largest pool
      section: Gómez 2002
      of: people
    - condition: '24'
      score: standardised
      than:
        condition: '12'
      expect: positive
      id: people_jump
      text: Better with 24 middles than with 12
      reported: people jump from 12 to 24; the paper's model does not
      section: Gómez 2002
      of: people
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
  participants: 12
  arms: all
