format: 2
headline: 1.1401334348802994
headline_name: Advantage of word over part_word, mean of all groups (nats)
headlines:
  forward: 1.4111275499773086
  backward: 0.8691393197832904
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
simulation: 88152ce85f032d295fa2df7b6141109d266234e7214db4759101839b42ad1659
simulated:
- trials.csv
tables:
  trials.csv: 12100bcaf3c6a7a58d48b3f67ce0418358a13bd203a0ecb9a0578301bb880cf3
  stats.csv: f2b29981e5a8c4e01c103648e5eb77cc753b9c1dd9a31daa671bdbbd5b208fc2
  audit.csv: 9705ef20934d3eb4a98c97158a495fc52cd837983d0247ccff9d394a3756f0fa
  remarks.csv: c35294158cab2c6d4c886e6783e6d5272f6ead83d6c0d2e2d2fdc720c53db8b8
  claims.csv: c712dc86dcbddd5b7072b7ad8217830ce91466e91ebf4e0bc86b061a2952eb2c
  evidence.csv: 043319ba28280488a55cbfa779a2cd8358d15abe06b749b07f231db0cad1ebb3
figures:
- perruchet.png
- perruchet.pdf
config:
  study:
    name: perruchet
    module: null
    about:
      title: Perruchet & Desaulty (2008)
      question: Are words found by forward transitional probabilities alone, and by
        backward ones?
      section: 3.3.3-3.3.4
      design: Nine words of two syllables make a stream of 1,050 words. The six rare
        words are compared with six part-words that were heard as often, 70 times.
        In the forward condition a word's first syllable predicts its second; in the
        backward condition the second predicts the first.
      deviations:
      - Each simulated participant hears a fresh stream, in which every foil occurs
        exactly 70 times. The paper's two streams, in which they occur 63 to 75 times,
        are a further arm when the TRACX files are present.
      - People's accuracy is approximate and second-hand. It is worked back from the
        proportions better, .34 and .22, that French, Addyman & Mareschal (2011) give
        for experiment 2.
      figures: {}
    participants: 20
    design:
      words:
      - a x
      - d y
      - g z
      - b x
      - c x
      - e y
      - f y
      - h z
      - i z
      frequency:
      - 210
      - 210
      - 210
      - 70
      - 70
      - 70
      - 70
      - 70
      - 70
      repeats: true
      transitions:
      - first: a x
        second:
        - a x
        - d y
        times: 42
      - first: d y
        second:
        - d y
        - g z
        times: 42
      - first: g z
        second:
        - a x
        - g z
        times: 42
      - first:
        - b x
        - c x
        second:
        - a x
        - d y
        times: 14
      - first:
        - e y
        - f y
        second:
        - d y
        - g z
        times: 14
      - first:
        - h z
        - i z
        second:
        - a x
        - g z
        times: 14
      tracx_stream: streams/fwd_seq.txt
      test_words:
      - b x
      - c x
      - e y
      - f y
      - h z
      - i z
      foils:
      - type: part_word
        items:
        - x a
        - x d
        - y d
        - y g
        - z a
        - z g
        human:
          source: Adults (approximate)
          accuracy: 0.67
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
          hear_tracx: true
        model: {}
        control: null
        needs_data:
        - tracx
        max_participants: null
      original_flat:
        label: original, flat
        stimuli: original
        design:
          hear_tracx: true
        model:
          umila:
            mode: flat
        control: null
        needs_data:
        - tracx
        max_participants: 1
    conditions:
      forward: {}
      backward:
        words:
        - x a
        - y d
        - z g
        - x b
        - x c
        - y e
        - y f
        - z h
        - z i
        transitions:
        - first: x a
          second:
          - x a
          - y d
          times: 42
        - first: y d
          second:
          - y d
          - z g
          times: 42
        - first: z g
          second:
          - x a
          - z g
          times: 42
        - first: x a
          second:
          - x b
          - x c
          - y e
          - y f
          times: 14
        - first: y d
          second:
          - y e
          - y f
          - z h
          - z i
          times: 14
        - first: z g
          second:
          - x b
          - x c
          - z h
          - z i
          times: 14
        tracx_stream: streams/bkwd_seq.txt
        test_words:
        - x b
        - x c
        - y e
        - y f
        - z h
        - z i
        foils:
        - type: part_word
          items:
          - a x
          - a y
          - d y
          - d z
          - g x
          - g z
          human:
            source: Adults (approximate)
            accuracy: 0.61
    checkpoints: []
    claims:
    - arm:
      - original
      - normal
      condition: forward
      expect: preference
      significant: true
      id: forward
      text: In Perruchet & Desaulty's language, forward transitional probabilities
        reveal the words
      reported: V = 21, p < .016
      section: 3.3.3
      evidence:
        fresh streams:
          arm: normal
        phonoloop mode:
          arm: phonoloop
        bottom-up mode:
          arm: bottom_up
    - arm:
      - original_flat
      - flat
      condition: forward
      expect: no_preference
      margin: 0.3
      id: forward_flat
      text: In Perruchet & Desaulty's forward language, flat mode does not tell words
        from part-words
      reported: no discrimination
      section: 3.3.3
      evidence:
        fresh streams:
          arm: flat
    - arm:
      - original
      - normal
      condition: backward
      expect: preference
      significant: true
      id: backward
      text: In Perruchet & Desaulty's language, backward transitional probabilities
        reveal the words
      reported: V = 21, p < .016
      section: 3.3.4
      evidence:
        fresh streams:
          arm: normal
        phonoloop mode:
          arm: phonoloop
        bottom-up mode:
          arm: bottom_up
    - arm:
      - original_flat
      - flat
      condition: backward
      expect: no_preference
      margin: 0.3
      id: backward_flat
      text: In Perruchet & Desaulty's backward language, flat mode does not tell words
        from part-words
      reported: no discrimination
      section: 3.3.4
      evidence:
        fresh streams:
          arm: flat
    - condition: forward
      score: standardised
      expect: preference
      id: people_forward
      text: Words by forward probabilities
      reported: about 67% correct
      section: Perruchet & Desaulty 2008
      of: people
    - condition: backward
      score: standardised
      expect: preference
      id: people_backward
      text: Words by backward probabilities
      reported: about 61% correct
      section: Perruchet & Desaulty 2008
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
