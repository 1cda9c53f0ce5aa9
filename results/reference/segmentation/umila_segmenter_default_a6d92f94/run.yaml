format: 2
headline: 0.884916674227989
headline_name: Token F after one pass (0 to 1)
headlines: {}
unknown_share: null
notes: []
read:
- 'brent br-phono.txt: Read 9,790 utterances (33,399 tokens) from 1 file.'
changed: {}
arms:
  normal:
    model: umila_segmenter
    data: original
    nats: true
  no_length_cost:
    model: umila_segmenter
    data: original
    nats: true
  no_length_cue:
    model: umila_segmenter
    data: original
    nats: true
  no_opening_cue:
    model: umila_segmenter
    data: original
    nats: true
  no_compound_cost:
    model: umila_segmenter
    data: original
    nats: true
  no_discount:
    model: umila_segmenter
    data: original
    nats: true
  no_edge_cue:
    model: umila_segmenter
    data: original
    nats: true
  no_variety_cue:
    model: umila_segmenter
    data: original
    nats: true
  no_doubt:
    model: umila_segmenter
    data: original
    nats: true
  forward_tp:
    model: tp
    data: original
    nats: false
inputs:
  brent: ec1e1a010e9d4655f58fb276801051519800b489891df2358f44a20cf7d4f06a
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
simulation: 3e7805dffe985a484edcf58f4a0373ef13de16f160e72956797a82b4e8a747e7
simulated:
- counts.csv
tables:
  counts.csv: 0f8b7398e93ddb2114b12fb0b01dc14073bc42c788d627950c5559dfd6e8bbe5
  stats.csv: 8f2fb1bb737195931a31176bc61f7b2a62ac21a1dff4f02e595e0c12b5b26cd9
  remarks.csv: f659d5b4f586f37691cc67eb70fafee49bd9323296676a10c3f34c420bb0adee
  claims.csv: 533e14f8c9d122b24ea646126b2716536d1198584d211a9fcbffbe88f243a3ba
figures:
- segmentation.png
- segmentation.pdf
config:
  study:
    name: segmentation
    module: umila.studies.segmentation
    about:
      title: Word segmentation
      question: Does the learner find the words in speech that has no boundaries between
        them?
      section: 4.3.1
      design: The learner hears the Brent corpus once, as phonemes, with only the
        ends of utterances marked. It then divides every utterance, and its words
        are compared with the real ones. For the online score, a second learner divides
        each utterance before hearing it.
      deviations:
      - The paper reports no such score, so no claim is judged.
      - Intervals come from resampling 50 stretches of the corpus.
      figures: {}
    participants: 1
    design:
      file: null
      word_separator: null
      syllable_separator: null
      phone_separator: null
      unit: phone
      symbols: []
      skip:
      - '?'
      utterances: null
      trivial: true
      online: true
      online_batch:
        umila: 1000
        umila_plus: 1000
    stimuli: original
    needs:
    - segmentation
    data:
    - brent
    arms:
      normal:
        label: null
        stimuli: null
        design: {}
        model: {}
        control: null
        needs_data: []
        max_participants: null
      no_length_cost:
        label: null
        stimuli: null
        design:
          online: false
          trivial: false
        model:
          umila_segmenter:
            length_cost: 0.0
        control: null
        needs_data: []
        max_participants: null
      no_length_cue:
        label: null
        stimuli: null
        design:
          online: false
          trivial: false
        model:
          umila_segmenter:
            length_cue: 0.0
        control: null
        needs_data: []
        max_participants: null
      no_opening_cue:
        label: null
        stimuli: null
        design:
          online: false
          trivial: false
        model:
          umila_segmenter:
            opening_cue: 0.0
        control: null
        needs_data: []
        max_participants: null
      no_compound_cost:
        label: null
        stimuli: null
        design:
          online: false
          trivial: false
        model:
          umila_segmenter:
            compound_cost: 0.0
        control: null
        needs_data: []
        max_participants: null
      no_discount:
        label: null
        stimuli: null
        design:
          online: false
          trivial: false
        model:
          umila_segmenter:
            familiar_at: 0.0
        control: null
        needs_data: []
        max_participants: null
      no_edge_cue:
        label: null
        stimuli: null
        design:
          online: false
          trivial: false
        model:
          umila_segmenter:
            edge_cue: 0.0
        control: null
        needs_data: []
        max_participants: null
      no_variety_cue:
        label: null
        stimuli: null
        design:
          online: false
          trivial: false
        model:
          umila_segmenter:
            variety_cue: 0.0
        control: null
        needs_data: []
        max_participants: null
      no_doubt:
        label: null
        stimuli: null
        design:
          online: false
          trivial: false
        model:
          umila_segmenter:
            sharpness: 100.0
        control: null
        needs_data: []
        max_participants: null
      forward_tp:
        label: forward TP
        stimuli: null
        design:
          online: false
          trivial: false
        model: {}
        control:
          _target_: umila.baselines.TP
          name: tp
          measure: forward
        needs_data: []
        max_participants: 1
    conditions:
      all: {}
    checkpoints: []
    claims: []
    claims_of: project
    paper: Kolodny et al. (2015)
    readings: {}
    responses: null
  model:
    _target_: umila.presets.segmenter.UMILASegmenter
    name: umila_segmenter
    mode: flat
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
      loop_decay: null
      graph_half_life:
        low: 5
        high: 50000
      p_col: null
      p_rand:
        low: 0.005
        high: 0.95
        linear: true
      familiar_at:
        low: 2
        high: 500
      length_cost:
        low: 0.02
        high: 2
    novelty: 0.45
    familiar_at: 60.0
    sharpness: 0.28
    count_cue: 3.4
    opening_cue: 2.5
    compound_cost: 0.7
    spelling_cue: 0.92
    length_cue: 1.5
    length_cost: 0.36
    short_cost: 8.4
    lone_cost: 0.0
    word_cost: 2.3
    entropy_cue: 3.15
    early_cue: 2400.0
    edge_cue: 0.25
    variety_cue: 0.23
  seed: 0
  participants: 1
  arms: all
