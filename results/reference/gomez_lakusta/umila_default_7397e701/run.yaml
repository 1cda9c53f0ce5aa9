format: 2
headline: 1.6758623083562474
headline_name: Advantage of grammatical over ungrammatical (nats)
headlines: {}
unknown_share: 0.6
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
  size_blind:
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
simulation: 097a90473d68ecf5a6cf207fd2547a7fc5f0858a456688089d9db98f276d6a6b
simulated:
- frames.csv
- trials.csv
tables:
  frames.csv: 2d0e484955ee20d852a13e647c9c703a119c8e76373b5a05a288b0aa357de43b
  trials.csv: fa26ae3029cd20b857959e3945220467374a782cd11968235bbf55432251180a
  stats.csv: 90ea44a41b256dc8400c5bc1a01631726012f3d9d5dd57883c74b9228b7845d7
  audit.csv: 30e8a894bd3908210b93e488f686ed9c75b6a963ce524d5ff37ee17c2bf0ad9d
  remarks.csv: bb7ee9f649513096b86cc0c504d6726f908c616398c9633ad35828aa7b0c8cf3
  claims.csv: ec0b0f239221305b3c6d2fcf1fa5e5c62884e37d1f896f1fa6a2ffa2b5f59d54
  evidence.csv: 78ca55d5db45696fe661a82b1420c397d4ef7b267de6e3c47157319ad9442495
figures:
- gomez_lakusta.png
- gomez_lakusta.pdf
config:
  study:
    name: gomez_lakusta
    module: umila.studies.gomez_lakusta
    about:
      title: Gómez & Lakusta (2004)
      question: Is it learned which function words go with long words, and which with
        short ones?
      section: '3.5'
      design: Two function words are followed by words of two syllables, and two others
        by words of one. After 72 sentences of one phrase of each kind, 24 sentences
        with new words are compared with 24 in which the long and the short word have
        changed places.
      deviations:
      - 'The words that are heard are the paper''s Table 3. The rest is our reconstruction,
        fixed before any run: the number of sentences, their two phrases (which the
        paper''s slot collocations imply), the new words, and the test sentences.'
      - The paper trained one learner. Here each of several hears its own sentences,
        and the test is that of the median learner. With two types of item, its t
        is the root of the paper's F.
      - All new syllables are alike to a learner, so the 48 test sentences have at
        most 16 different scores, and the test over items overstates the evidence.
      - We first looked only for the two slot collocations that the paper names. It
        says "of the form", so the claim about any pair of function words was added
        after the first run.
      figures:
        gomez_lakusta: kolodny_fig10
    participants: 100
    design:
      frames:
      - A X
      - B Y
      categories:
        A:
        - alt
        - ush
        B:
        - ong
        - erd
        X:
        - coo mo
        - fen gle
        - ki cey
        - lo ga
        - pay lig
        - wa zil
        Y:
        - deech
        - ghope
        - jic
        - skige
        - vabe
        - tam
      repetitions: 6
      test_as: sentences
      target: grammatical
      test_words:
      - A be vit B vot
      - A mee per B pel
      - A gack le B tood
      - B rud A roo sa
      - B biff A naw lup
      - B foge A bi now
      foils:
      - type: ungrammatical
        items:
        - A vot B be vit
        - A pel B mee per
        - A tood B gack le
        - B roo sa A rud
        - B naw lup A biff
        - B bi now A foge
      novel:
      - be vit
      - mee per
      - gack le
      - roo sa
      - naw lup
      - bi now
      - vot
      - pel
      - tood
      - rud
      - biff
      - foge
      slots:
        a first: A _ _ B
        b first: B _ A
    stimuli: reconstructed
    needs: []
    data: []
    arms:
      normal:
        label: null
        stimuli: null
        design: {}
        model:
          umila:
            filler_size_sensitive: true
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
            filler_size_sensitive: true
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
            filler_size_sensitive: true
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
            filler_size_sensitive: true
        control: null
        needs_data: []
        max_participants: 10
      size_blind:
        label: size-blind
        stimuli: null
        design: {}
        model:
          umila:
            filler_size_sensitive: false
        control: null
        needs_data: []
        max_participants: null
    conditions:
      all: {}
    checkpoints: []
    claims:
    - expect: preference
      significant: true
      id: learned
      text: In Gómez & Lakusta's language, sentences that follow the rule score higher,
        with new words
      reported: F = 49.1, which is t = 7.0; p < 8.9e-09
    - measure: slots
      expect: accuracy
      value: 1.0
      id: slots
      text: In Gómez & Lakusta's language, alignment makes slot collocations that
        join the function words, in both orders
      reported: of the form alt _ ong and ong _ alt
      only: umila
      calibrated: true
      evidence:
        the paper's two examples:
          options:
            named:
            - alt _ _ ong
            - ong _ alt
    - arm:
      - bottom_up
      expect: no_effect
      margin: 0.5
      id: needs_alignment
      text: Without alignment, Gómez & Lakusta's two languages are not told apart
      reported: success is due to the alignment mechanism
    - arm:
      - size_blind
      expect: no_effect
      margin: 0.5
      id: needs_size
      text: Without sensitivity to a filler's size, the model fails on Gómez & Lakusta's
        language
      reported: the setting was necessary
      section: 4.2.4
      calibrated: true
      evidence:
        the paper's test of success:
          expect: significant_preference
          margin: null
        no preference at all:
          margin: 0.1
    - score: standardised
      expect: preference
      id: people
      text: Categories extend to new words
      reported: infants tell the two languages apart
      section: Gómez & Lakusta 2004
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
      training_length:
        why: The paper does not say how many sentences its learner heard.
        default: 72 sentences
        options:
          36 sentences:
            study.design.repetitions: 3
          288 sentences:
            study.design.repetitions: 24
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
  participants: 100
  arms: all
