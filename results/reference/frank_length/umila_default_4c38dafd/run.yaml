format: 2
headline: 4.535537103743418
headline_name: Advantage of word over part_word, mean of all groups (nats)
headlines:
  '1': 8.866902891452918
  '2': 4.034702176520022
  '3': 4.0181605623760746
  '4': 3.8705983435446143
  '6': 3.9453153911061967
  '8': 3.8725296530712696
  '12': 3.938497580691705
  '24': 3.737590231184551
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
  human_exposure:
    model: umila
    data: reconstructed
    nats: true
  original:
    model: umila
    data: original
    nats: true
  original_flat:
    model: umila
    data: original
    nats: true
inputs:
  tracx: 17943b8fd90e5f1112c2efd0e70a523d4d96d5456d7342a5cbf6dc5eb21032eb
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
simulation: 38457105c96a27a85b2ff4f1eaff2f580ce3cd2426c48f2c02abdd46a44808d3
simulated:
- trials.csv
tables:
  trials.csv: 1bbe022a6b87635b095570bf52cd974a7dea2c070d30cf732229e629f64f6b85
  stats.csv: 6d8cf170dbe5990052ae32c30dc6604cac374c642b816ebeab86643dab49490f
  audit.csv: 441896f727812b341de5eb22e2f18e158a19ec68ac5df95c355e63ea55f0dd88
  remarks.csv: 54a56fba9ca2648fb94d23d252936ce4bad6d8cbb8bbc7c631107a1fbacf0f22
  claims.csv: 313060bd3e6433ea6de8aed44c564bcc772abbf1098da07d6a32e69ee68dd43f
  evidence.csv: 72b499dfd8425a862e7403ef26f98aacb18188330a35855054d28a2187241c8a
figures:
- frank_length.png
- frank_length.pdf
config:
  study:
    name: frank_length
    module: null
    about:
      title: 'Frank et al. (2010): sentence length'
      question: Are words harder to find in longer sentences?
      section: 3.3.6
      design: Six words of two, three and four syllables are heard 24 times each,
        without immediate repeats, in sentences of 1 to 24 words. Each word is then
        compared with part-words of its length.
      deviations:
      - Each simulated participant hears a fresh order. The twelve corpora of French
        et al. (2011), which the paper used, are further arms when the TRACX files
        are present.
      - The paper says that people heard 144 words, but that is the size of the models'
        corpora. People heard 600, as the learners of one further arm do.
      - French et al. call two scores "proportion better". We take the paper's to
        be (A - B)/(A + B) on mean probabilities. The other, the win rate, is a reading.
      - The paper does not say which human means it used. Claims rest on those of
        the raw trials, and French et al.'s are a reading.
      figures:
        frank_length: kolodny_fig04
    participants: 12
    design:
      words:
      - a b
      - c d
      - e f g
      - h i j
      - k l m n
      - o p q r
      total: 144
      tracx_stream: frank2010/exp1/L{condition}M{participant}.TXT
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
      trend: Words in a sentence
      people:
        '1':
          mean: 0.8718
          sem: 0.0493
        '2':
          mean: 0.7976
          sem: 0.0451
        '3':
          mean: 0.8083
          sem: 0.0433
        '4':
          mean: 0.7889
          sem: 0.0207
        '6':
          mean: '0.7500'
          sem: 0.0547
        '8':
          mean: 0.7694
          sem: 0.0319
        '12':
          mean: 0.6861
          sem: 0.0386
        '24':
          mean: 0.6037
          sem: 0.0404
    stimuli: reconstructed
    needs: []
    data:
    - tracx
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
      human_exposure:
        label: 600 words, as people heard
        stimuli: null
        design:
          total: 600
        model: {}
        control: null
        needs_data: []
        max_participants: 6
      original:
        label: original corpora
        stimuli: original
        design:
          hear_tracx: true
        model: {}
        control: null
        needs_data:
        - tracx
        max_participants: 12
      original_flat:
        label: original corpora, flat
        stimuli: original
        design:
          hear_tracx: true
        model:
          umila:
            mode: flat
        control: null
        needs_data:
        - tracx
        max_participants: 12
    conditions:
      '1':
        sentence_length: 1
      '2':
        sentence_length: 2
      '3':
        sentence_length: 3
      '4':
        sentence_length: 4
      '6':
        sentence_length: 6
      '8':
        sentence_length: 8
      '12':
        sentence_length: 12
      '24':
        sentence_length: 24
    checkpoints: []
    claims:
    - arm:
      - original_flat
      - flat
      condition: '1'
      than:
        condition: '24'
      expect: positive
      id: shorter_is_better
      text: In Frank et al.'s language, words are told from part-words better after
        shorter sentences
      reported: in a variety of modes; Fig. 4 shows flat mode
      evidence:
        normal mode:
          arm:
          - original
          - normal
        fresh corpora, in every mode:
          every:
            arm:
            - normal
            - flat
            - phonoloop
            - bottom_up
        from two words on:
          condition: '2'
        from two words on, in normal mode:
          condition: '2'
          arm:
          - original
          - normal
    - arm:
      - original_flat
      - flat
      measure: r_with_people
      expect: value
      value:
      - 0.49
      - 0.87
      id: correlation
      text: Over Frank et al.'s sentence lengths, the model correlates with people
        at .49 to .87
      reported: r from .49 to .87, for a range of parameters
      only: umila
      evidence:
        normal mode:
          arm:
          - original
          - normal
        fresh corpora, in every mode:
          every:
            arm:
            - normal
            - flat
            - phonoloop
            - bottom_up
    - condition: '1'
      score: standardised
      than:
        condition: '24'
      expect: positive
      id: people
      text: Better in sentences of 1 word than of 24
      reported: from 87% correct to 60%
      section: Frank et al. 2010, exp. 1
      of: people
      evidence:
        from two words on:
          condition: '2'
        after 600 words:
          arm: human_exposure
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
      proportion_better:
        why: French et al. give this name to two scores, and the paper does not say
          which it took.
        default: (A - B)/(A + B)
        options:
          the win rate:
            study.design.score: win_rate
        only: null
        calibrated: true
      human_means:
        why: The paper does not say which means of people it correlated with.
        default: the raw trials'
        options:
          French et al.'s:
            study.design.people:
              '1':
                mean: 0.93
              '2':
                mean: 0.85
              '3':
                mean: 0.85
              '4':
                mean: '0.80'
              '6':
                mean: 0.78
              '8':
                mean: 0.79
              '12':
                mean: '0.70'
              '24':
                mean: 0.63
        only: null
        calibrated: false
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
