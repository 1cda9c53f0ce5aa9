format: 2
headline: 3.6562756500541207
headline_name: Advantage of word over part_word, mean of all groups (nats)
headlines:
  '3': 3.0408635481939825
  '4': 3.4661641950290623
  '5': 3.5447646817175786
  '6': 3.6915103987703795
  '9': 4.538075426559599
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
  fast_decay:
    model: umila
    data: reconstructed
    nats: true
  no_alignment:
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
simulation: 02d66d5411f37caf2a672d77c70a0ad2cf951a96c628451b7c49ae4c1c9ebc8d
simulated:
- trials.csv
tables:
  trials.csv: e07cf95e979d77facb992cea8979a878923bdbe483b99dedfbc045e1d91d3db7
  stats.csv: e6711e9862fdabf1921f44c1a73cff67721371dbe11ac7b1a79563ace7440b6a
  audit.csv: 99b7b8773c6dcba8af5b5d2e15614c4ea48f73d76ca3f2828bae8f9ca93323e3
  remarks.csv: 17e87d84d7c2eb531e033d6c2d0dc3f1ce57fdbcf6032b0e20b49eda255d2344
  claims.csv: 789eafc5b0b3b28bd61b23b78c6aa4c418420993c7ffc8b31fa63f577c45e5ea
  evidence.csv: 6e6d9555c349e52602cf556cc68b537d046767357812c3546de334d8ddbdb2fe
figures:
- frank_vocabulary.png
- frank_vocabulary.pdf
config:
  study:
    name: frank_vocabulary
    module: null
    about:
      title: 'Frank et al. (2010): vocabulary size'
      question: Are words harder to find when there are more of them?
      section: 3.3.7
      design: A vocabulary of three to nine words, of two to four syllables, fills
        36 four-word sentences, evenly and without immediate repeats. The words are
        then compared with part-words.
      deviations:
      - Each simulated participant hears a fresh order. The twelve corpora of French
        et al. (2011), which the paper used, are further arms when the TRACX files
        are present. People heard 600 words, not 144.
      - The paper does not print its "strong prior" or its "very large" decay. Ours
        are the cube of the default prior and ten times the default decay, chosen
        before any run.
      - The paper's score is a difference of probabilities, which shrinks merely because
        each word of a larger vocabulary is rarer. The finding on people is judged
        free of scale.
      - The analysis of covariance is centred. The paper does not say which setting
        its "typical case" had, so we test flat mode, the first that it names.
      figures:
        frank_vocabulary: kolodny_fig05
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
      sentence_length: 4
      tracx_stream: frank2010/exp3/L{condition}M{participant}.TXT
      foils:
      - type: part_word
        items:
        - b e
        - d h
        - f g h
        - i j k
        - m n e f
        - q r h i
      item_test: t_on_probabilities
      score: probability
      trend: Words in the vocabulary
      people:
        '3':
          mean: '0.8690'
          sem: 0.0387
        '4':
          mean: 0.8208
          sem: 0.0495
        '5':
          mean: 0.7538
          sem: 0.0511
        '6':
          mean: '0.7310'
          sem: 0.0375
        '9':
          mean: '0.6500'
          sem: 0.0405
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
      fast_decay:
        label: strong prior, fast decay
        stimuli: null
        design: {}
        model:
          umila:
            p_col: 1.0e-15
            loop_decay: 0.75
        control: null
        needs_data: []
        max_participants: null
      no_alignment:
        label: strong prior, no alignment
        stimuli: null
        design: {}
        model:
          umila:
            p_col: 1.0e-15
            mode: bottom_up
        control: null
        needs_data: []
        max_participants: null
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
      '3':
        words:
        - a b
        - e f g
        - k l m n
        foils:
        - type: part_word
          items:
          - b e
          - f g k
          - m n e f
      '4':
        words:
        - a b
        - e f g
        - h i j
        - k l m n
        foils:
        - type: part_word
          items:
          - b e
          - f g h
          - i j k
          - m n e f
      '5':
        words:
        - a b
        - c d
        - e f g
        - h i j
        - k l m n
        foils:
        - type: part_word
          items:
          - b e
          - d h
          - f g h
          - i j k
          - m n e f
      '6': {}
      '9':
        words:
        - a b
        - c d
        - s t
        - e f g
        - h i j
        - u v w
        - k l m n
        - o p q r
        - x y z @
        foils:
        - type: part_word
          items:
          - b e
          - d h
          - t u
          - f g k
          - i j o
          - v w x
          - m n e f
          - q r h i
          - z @ u v
    checkpoints: []
    claims:
    - measure: overall_preference
      expect: positive
      significant: true
      every:
      - arm:
        - - original_flat
          - flat
        - - original
          - normal
        - phonoloop
        - bottom_up
        - fast_decay
        - no_alignment
      id: words
      text: Over Frank et al.'s vocabularies, words score above part-words in every
        mode and setting
      reported: learning in all cases; t = 3.0, p < .0039
    - arm:
      - original_flat
      - flat
      measure: trend_in_scores
      expect: negative
      significant: true
      id: probabilities_fall
      text: The items' probabilities fall as Frank et al.'s vocabulary grows
      reported: t = -5.46, p < .000015
    - measure: trend_in_preference
      expect: negative
      significant: true
      every:
      - arm:
        - - original_flat
          - flat
        - fast_decay
        - no_alignment
      id: advantage_shrinks
      text: In flat mode, or with a strong prior against collocations, the advantage
        of words shrinks as Frank et al.'s vocabulary grows
      reported: an interaction, t = 2.1
    - arm:
      - original
      - normal
      measure: trend_in_preference
      expect: no_effect
      margin: 0.0018
      id: not_by_default
      text: With the usual settings, the advantage of words does not depend on the
        vocabulary's size
      reported: the trend was found only for some settings
      only: umila
    - condition: '3'
      score: standardised
      than:
        condition: '9'
      expect: positive
      id: people
      text: Better with 3 different words than with 9
      reported: from 87% correct to 65%
      section: Frank et al. 2010, exp. 3
      of: people
      evidence:
        flat mode:
          arm: flat
        by the difference of probabilities:
          score: probability
        by proportion better:
          score: proportion_better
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
