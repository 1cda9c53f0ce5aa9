format: 2
headline: 2.277425447716049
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
simulation: 05a88e8b7dc2a92b4493937d5109d11b97dc095345563797054b2c04cabf52b9
simulated:
- trials.csv
tables:
  trials.csv: 9ce8d65221660d9c307f2049cd0c295c0e3aa5f6105c90d1fe8ad89ea6b62134
  stats.csv: e5bf147c15836a9ab35ea2184cfaa9a130905dd5d65bf2cf07da863655ae257a
  audit.csv: 1f4b0acc5f36e36665dbd95426241b0835de35c7e5bfeadd49863604cd71b75e
  remarks.csv: e178e3f7d4593d4c46712e33e3b348696a40e3d16dd87d2bc62d6f6d38b7a90b
  claims.csv: 6150bcc77554b4c5f77ab3e4be33f435b0f72801af0510695e46c21a9988316f
  evidence.csv: 32dc6c62e5c79a2db09053d1b2efeda3200ca6b8ee7f51dfb6bf097ad4bc4e6d
figures:
- equal_tp.png
- equal_tp.pdf
config:
  study:
    name: equal_tp
    module: null
    about:
      title: Equal forward transitional probabilities
      question: Are words found when every forward transitional probability is the
        same?
      section: 3.3.10
      design: Simulation 11 of French, Addyman & Mareschal (2011), and the paper's
        Fig. 8. Six words of two syllables share their first syllables in pairs, and
        the words of a pair are never neighbours. Every forward probability is about
        .5. Backward, it is 1 within a word and about .25 between words. A word is
        twice as frequent as a part-word.
      deviations:
      - Each simulated participant hears a fresh stream with 68 of each word. The
        paper's one stream, of 405 words that occur 61 to 80 times, is a further arm
        when the TRACX files are present.
      - That file has a line break eight syllables before its end, which we take for
        no pause.
      - The paper's test is taken to be on probabilities, since those are the means
        that it gives.
      figures:
        equal_tp: kolodny_fig08
    participants: 20
    design:
      words:
      - a b
      - a c
      - d e
      - d f
      - g h
      - g i
      frequency: 68
      apart:
      - - a b
        - a c
      - - d e
        - d f
      - - g h
        - g i
      tracx_stream: streams/eq_TP810_seq.txt
      foils:
      - type: part_word
        items:
        - b d
        - b g
        - c d
        - c g
        - e g
        - e a
        - f g
        - f a
        - h a
        - h d
        - i a
        - i d
        human:
          source: French et al. (2011)
          measure: Infants' listening time (s), which is longer for new items
          words: 9.4
          foils: 12.2
      item_test: t_on_probabilities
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
          hear_tracx: true
        model: {}
        control: null
        needs_data:
        - tracx
        max_participants: null
    conditions:
      all: {}
    checkpoints: []
    claims:
    - arm:
      - original
      - normal
      expect: preference
      significant: true
      id: words
      text: When all forward transitional probabilities are equal, words score above
        part-words
      reported: t = 2.213, p < .04
      evidence:
        fresh streams:
          arm: normal
        flat mode:
          arm: flat
    - arm:
      - original
      - normal
      measure: mean
      items: word
      score: probability
      expect: value
      value: 0.0094
      id: word_probability
      text: With equal forward transitional probabilities, a word's mean probability
        is 0.0094
      reported: '0.0094'
      only: umila
      evidence:
        fresh streams:
          arm: normal
    - arm:
      - original
      - normal
      measure: mean
      items: part_word
      score: probability
      expect: value
      value: 0.0035
      id: part_word_probability
      text: With equal forward transitional probabilities, a part-word's mean probability
        is 0.0035
      reported: '0.0035'
      only: umila
      evidence:
        fresh streams:
          arm: normal
    - score: standardised
      expect: preference
      id: people
      text: Words despite equal forward probabilities
      reported: listening for 9.4 s against 12.2 s
      section: French et al. 2011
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
