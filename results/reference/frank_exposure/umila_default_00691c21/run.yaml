format: 2
headline: 3.867874958579451
headline_name: Advantage of word over part_word, mean of all groups (nats)
headlines:
  '48': 4.010784102497954
  '100': 3.9063648894601215
  '300': 3.8870413700856563
  '600': 3.935872100628356
  '900': 3.8808193025236273
  '1200': 3.58636798628099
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
simulation: 49e1a79ebd54924c5ef2e833b1dfdb5639c5ab587ed942b9227a3a0c825936df
simulated:
- trials.csv
tables:
  trials.csv: 288b972618fa4fdbe91fe16ca0f9c181044b7af41ee072add762245a46e8ed8a
  stats.csv: 4167cd9f026b208ed602d0e1595f73b37795b420a3f4c2365b6d9cb3da3ef130
  audit.csv: c86b79c3d5d4ed498ef73e76b8c8cb822ca3d7e4b356f818ee1c54c1406a43a8
  remarks.csv: bb722e076f9c84d90f3fe9f9305b365d67dbb5fb49d672a7be4d3f9ffd97d7da
  claims.csv: 85e2a65e2c6b119e942078f952bac6a68bff9eaae354a2f675481a14459dcb2b
  evidence.csv: 6c854588c91bc73bd7e74c6acb421c4f61cf63a81f9adea21e53e13d4aa73be6
figures:
- frank_exposure.png
- frank_exposure.pdf
config:
  study:
    name: frank_exposure
    module: null
    about:
      title: 'Frank et al. (2010): amount of speech'
      question: Are words found better after more speech?
      section: Frank et al., experiment 2
      design: Six words of two, three and four syllables are heard 48 to 1,200 times
        in all, evenly and without immediate repeats, in four-word sentences. The
        words are then compared with part-words.
      deviations:
      - Neither Kolodny et al. (2015) nor French et al. (2011) ran this experiment,
        so its claims are about people alone. The words, the foils and the score are
        those of frank_length.
      figures: {}
    participants: 30
    design:
      words:
      - a b
      - c d
      - e f g
      - h i j
      - k l m n
      - o p q r
      sentence_length: 4
      foils:
      - type: part_word
        items:
        - b c
        - d a
        - f g h
        - j e f
        - m n o p
        - r k l m
      item_test: t_on_probabilities
      score: proportion_better
      trend: Words heard
      people:
        '48':
          mean: 0.5667
          sem: 0.0281
        '100':
          mean: 0.6389
          sem: 0.0235
        '300':
          mean: 0.7104
          sem: '0.0410'
        '600':
          mean: 0.7056
          sem: 0.0535
        '900':
          mean: '0.7590'
          sem: 0.0431
        '1200':
          mean: 0.8028
          sem: 0.0401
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
        max_participants: 6
      phonoloop:
        label: null
        stimuli: null
        design: {}
        model:
          umila:
            mode: phonoloop
        control: null
        needs_data: []
        max_participants: 6
      bottom_up:
        label: bottom-up
        stimuli: null
        design: {}
        model:
          umila:
            mode: bottom_up
        control: null
        needs_data: []
        max_participants: 6
    conditions:
      '48':
        total: 48
      '100':
        total: 100
      '300':
        total: 300
      '600':
        total: 600
      '900':
        total: 900
      '1200':
        total: 1200
    checkpoints: []
    claims:
    - condition: '1200'
      score: standardised
      than:
        condition: '48'
      expect: positive
      id: people
      text: Better after 1,200 words than after 48
      reported: from 57% correct to 80%
      section: Frank et al. 2010, exp. 2
      of: people
      evidence:
        flat mode:
          arm: flat
        by proportion better:
          score: proportion_better
    claims_of: project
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
  participants: 30
  arms: all
