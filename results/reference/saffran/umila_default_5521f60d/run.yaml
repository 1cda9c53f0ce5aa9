format: 2
headline: 3.716280514340981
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
simulation: 2dd5dddf12827fe872cd14f6a57639b6f899d081f03550521dee64ff0f728bb8
simulated:
- trials.csv
tables:
  trials.csv: 40cff4083c0dd4d0b11878f1d11975dcedfeb5c2801c8866ae252c7e897b7b16
  stats.csv: a72bf9ac6d28ea15968f536786ea12950bd963e65a024c2e76b80a4058d51dea
  audit.csv: 8471911dbb9efd4716099cae241fea9d3b3eb19f15ed707d0f0d73fa2cee44a2
  remarks.csv: 077f08cc0754808a344650996fc4dc6fd228a6f877bdfd3d3add46a8f19148ff
  claims.csv: 6c02f02754f2a33b6f8a72217745206b99988b0a11078823a8d808ba0938ba57
  evidence.csv: 7d561dc8784abe96242a581e0d41f16cf55d922ea336ca8aa2b21b314954a2e5
figures:
- saffran.png
- saffran.pdf
config:
  study:
    name: saffran
    module: null
    about:
      title: Saffran, Aslin & Newport (1996)
      question: Can words be told from other strings after two minutes of unbroken
        speech?
      section: 3.3.1
      design: Four words of three syllables are heard 45 times each, in a random order
        without pauses or immediate repeats. The words are then compared with part-words,
        which straddle a boundary in the stream, and with non-words, whose syllables
        were never neighbours.
      deviations:
      - The paper's heading names experiment 1 and non-words, but the foils of the
        stream that it used are part-words, as in experiment 2. Its claims are judged
        on part-words.
      - Each simulated participant hears a fresh stream. The paper's one stream, in
        which the words occur 39 to 51 times, is a further arm when the TRACX files
        are present.
      - The infants met the two kinds of foil in separate experiments, with different
        lexicons. Here both follow the lexicon of experiment 2. Two of its four part-words,
        and the non-words, are ours.
      figures: {}
    participants: 20
    design:
      words:
      - pa bi ku
      - ti bu do
      - go la tu
      - da ro pi
      frequency: 45
      foils:
      - type: part_word
        items:
        - ku ti bu
        - do go la
        - tu da ro
        - pi go la
        human:
          source: Experiment 2
          measure: Infants' listening time (s), which is longer for new items
          words: 6.77
          words_sd: 2.16
          foils: '7.60'
          foils_sd: 2.06
          n: 24
      - type: non_word
        items:
        - pa bu tu
        - ti la pi
        - go ro ku
        - da bi do
        human:
          source: Experiment 1
          measure: Infants' listening time (s), which is longer for new items
          words: 7.97
          words_sd: 2.01
          foils: 8.85
          foils_sd: '2.20'
          n: 24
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
          tracx_stream: streams/saffran180_seq.txt
          hear_tracx: true
          test_words:
          - a b c
          - d e f
          - g h i
          - j k l
          foils:
          - type: part_word
            items:
            - c d e
            - f g h
            - i j k
            - l a b
        model: {}
        control: null
        needs_data:
        - tracx
        max_participants: null
      original_flat:
        label: original, flat
        stimuli: original
        design:
          tracx_stream: streams/saffran180_seq.txt
          hear_tracx: true
          test_words:
          - a b c
          - d e f
          - g h i
          - j k l
          foils:
          - type: part_word
            items:
            - c d e
            - f g h
            - i j k
            - l a b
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
      text: In Saffran et al.'s language, every word scores above every part-word
      reported: perfect discrimination; V = 10, p < .0625
      evidence:
        fresh streams:
          arm: normal
        non-words:
          arm: normal
          foils: non_word
    - arm:
      - original_flat
      - flat
      expect: perfect
      id: flat
      text: In Saffran et al.'s language, every word scores above every part-word
        in flat mode too
      reported: perfect discrimination
      evidence:
        fresh streams:
          arm: flat
    - foils: non_word
      score: standardised
      expect: preference
      id: people_non_words
      text: Words over non-words
      reported: listening for 7.97 s against 8.85 s
      section: Saffran et al. 1996
      of: people
    - foils: part_word
      score: standardised
      expect: preference
      id: people_part_words
      text: Words over part-words
      reported: listening for 6.77 s against 7.60 s
      section: Saffran et al. 1996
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
  participants: 20
  arms: all
