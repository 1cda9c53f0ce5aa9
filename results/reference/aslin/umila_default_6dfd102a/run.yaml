format: 2
headline: 0.7558141647173278
headline_name: Advantage of word over part_word (nats)
headlines: {}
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
  original:
    model: umila
    data: original
    nats: true
  original_flat:
    model: umila
    data: original
    nats: true
  unmatched:
    model: umila
    data: original
    nats: true
  unmatched_flat:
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
simulation: 2c731d14ca67b86698f2d862ffb321f544b3634aa62498d2c1c0a01f0d84c7f1
simulated:
- trials.csv
tables:
  trials.csv: 9e65b63e7b1fc02ee1022403bca0eddc6f0673e88a98ab289f6fcd267c692bc1
  stats.csv: d5a842bad653b97e587036cb6f7e2cfea83118cd7c77f8fde86999f624996785
  audit.csv: 63017f11531b672f628abc7a539b14946654d6ff7a88137a4600f4c0b06dd480
  remarks.csv: ae1bdd4f10d459943260cd87c3b2d4363a89679895fe432f65aa953c00cf201c
  claims.csv: 32191ac2aac194fb44f3ae7b98866fc76534a55594712e092b1ddd1a00338d8a
  evidence.csv: 19f4e94b153f565590594297b291b9d0ff13038f669bf3605064208ce3d6c0c3
figures:
- aslin.png
- aslin.pdf
config:
  study:
    name: aslin
    module: null
    about:
      title: Aslin, Saffran & Newport (1998)
      question: Are words told from part-words that were heard just as often?
      section: 3.3.2
      design: Two words are heard 90 times each, and two 45 times. Each frequent word
        follows the other 45 times, so the part-words that join them are as frequent
        as the rare words, with which they are compared. Only the transitional probabilities
        set them apart.
      deviations:
      - The paper describes this contrast of two words with two foils, but its V =
        10 needs four pairs. The TRACX list has four, by adding the frequent words
        and two strings that were never heard. That list, which is not matched in
        frequency, has arms of its own, and is a reading.
      - Each simulated participant hears a fresh stream. The paper's one stream, of
        265 words, is a further arm when the TRACX files are present.
      figures: {}
    participants: 20
    design:
      words:
      - pa bi ku
      - ti bu do
      - go la tu
      - da ro pi
      frequency:
      - 45
      - 45
      - 90
      - 90
      transitions:
      - first: go la tu
        second: da ro pi
        times: 45
      - first: da ro pi
        second: go la tu
        times: 45
      test_words:
      - pa bi ku
      - ti bu do
      foils:
      - type: part_word
        items:
        - tu da ro
        - pi go la
        human:
          source: Experiment 1
          measure: Infants' listening time (s), which is longer for new items
          words: 6.78
          words_sd: 1.97
          foils: 7.36
          foils_sd: '2.30'
          n: 30
      item_test: signed_rank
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
      original:
        label: original stream
        stimuli: original
        design:
          tracx_stream: streams/aslin_seq.txt
          hear_tracx: true
          test_words:
          - d e f
          - j k l
          foils:
          - type: part_word
            items:
            - c g h
            - i a b
        model: {}
        control: null
        needs_data:
        - tracx
        max_participants: null
      original_flat:
        label: original, flat
        stimuli: original
        design:
          tracx_stream: streams/aslin_seq.txt
          hear_tracx: true
          test_words:
          - d e f
          - j k l
          foils:
          - type: part_word
            items:
            - c g h
            - i a b
        model:
          umila:
            mode: flat
        control: null
        needs_data:
        - tracx
        max_participants: 1
      unmatched:
        label: unmatched list
        stimuli: original
        design:
          tracx_stream: streams/aslin_seq.txt
          hear_tracx: true
          test_words:
          - d e f
          - j k l
          - a b c
          - g h i
          foils:
          - type: foil
            items:
            - c g h
            - i a b
            - k f e
            - l j e
        model: {}
        control: null
        needs_data:
        - tracx
        max_participants: null
      unmatched_flat:
        label: unmatched list, flat
        stimuli: original
        design:
          tracx_stream: streams/aslin_seq.txt
          hear_tracx: true
          test_words:
          - d e f
          - j k l
          - a b c
          - g h i
          foils:
          - type: foil
            items:
            - c g h
            - i a b
            - k f e
            - l j e
        model:
          umila:
            mode: flat
        control: null
        needs_data:
        - tracx
        max_participants: 1
    conditions:
      all: {}
    checkpoints: []
    claims:
    - arm:
      - original
      - normal
      expect: perfect
      id: words
      text: In Aslin et al.'s language, every rare word scores above every equally
        frequent part-word
      reported: perfect discrimination; V = 10, p < .0625
      evidence:
        fresh streams:
          arm: normal
        the TRACX list:
          arm: unmatched
    - arm:
      - original_flat
      - flat
      expect: preference
      id: flat
      text: In Aslin et al.'s language, flat mode prefers the words too
      reported: similar results
      calibrated: true
      evidence:
        fresh streams:
          arm: flat
        the TRACX list:
          arm: unmatched_flat
    - score: standardised
      expect: preference
      id: people
      text: Words over equally frequent part-words
      reported: listening for 6.78 s against 7.36 s
      section: Aslin et al. 1998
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
      test_items:
        why: The paper describes two words and two part-words of equal frequency,
          but its V = 10 needs the four pairs of the TRACX list.
        default: two matched pairs
        options:
          the TRACX list:
            study.arms.original.design:
              tracx_stream: streams/aslin_seq.txt
              hear_tracx: true
              test_words:
              - d e f
              - j k l
              - a b c
              - g h i
              foils:
              - type: foil
                items:
                - c g h
                - i a b
                - k f e
                - l j e
            study.arms.original_flat.design:
              tracx_stream: streams/aslin_seq.txt
              hear_tracx: true
              test_words:
              - d e f
              - j k l
              - a b c
              - g h i
              foils:
              - type: foil
                items:
                - c g h
                - i a b
                - k f e
                - l j e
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
  participants: 20
  arms: all
