format: 2
headline: 0.506625
headline_name: Valid share of the output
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
  exact:
    model: umila
    data: reconstructed
    nats: true
  shallow:
    model: umila
    data: reconstructed
    nats: true
  trigram:
    model: ngram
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
simulation: 3a65e6b8f914387862815cbf98f3d3c97154583fc8c14d4ec297098706c1107d
simulated:
- nodes.csv
- edges.csv
- example_nodes.csv
- example_edges.csv
- output.csv
- trials.csv
tables:
  nodes.csv: dd7a0faa74c2e3207a625a00fb7f6a0e57326fdf85bd1de5f4f322a426a098a3
  edges.csv: 22c2a750aeee0e21dc4f45c36748cf12dfad77ed23761c178732809f4b1c164d
  example_nodes.csv: 280c59257ed7e1eee7a36a5c0278bf3f2c9c42fac5af7f41a2f7a0a942d863a7
  example_edges.csv: fc3a104db44befef8558c94b01871dc699a2a396dae0873a47ba4b1783982c92
  output.csv: 5ac6bc49d693a70abd5cd51e8749988fedbaaff5bb8fbeb35b6678eb86c4d786
  trials.csv: 73b683cd4e2f8eb1b8c2b17c2bd52562b57477ffdd9af6c474899214726862a3
  stats.csv: 224bcb1e69f3d76f1bc9c2f57f5943ef89c82ecf8a4e40e73558938325da7ac5
  claims.csv: babcbaf411d63157cd999902ca0f13299a193b260e4cf36eeef330891d8fd080
  evidence.csv: 8369cacf6b92ad6f8f714b7108188ddb36bba7fcfd7d633ed272ff3484caf128
figures:
- recursion.png
- recursion.pdf
- embedding_graph.png
- embedding_graph.pdf
- example_graph.png
- example_graph.pdf
config:
  study:
    name: recursion
    module: umila.studies.recursion
    about:
      title: Centre-embedded recursion
      question: Does a learner of centre-embedded strings go deeper than its training?
      section: 4.1.2
      design: The learner hears 150 strings from c to a a a c b b b, each depth half
        as often as the one before. It generates 2,000 strings, and scores the next
        four depths against equally long strings with one a for a b, or the reverse.
      deviations:
      - The paper's grammar, training set and parameters are in appendices that we
        do not have. The language is ours, and the parameters are the defaults.
      - The paper gives no figures. The measures are ours, and intervals are over
        learners.
      - The three sentences of Fig. 1 are reconstructed from the words that the paper
        names. They are learned with a slower decay of the loop, so that chance hardly
        affects the picture.
      figures:
        example_graph: kolodny_fig01
        embedding_graph: kolodny_fig13
    participants: 20
    design:
      repetitions:
      - 80
      - 40
      - 20
      - 10
      further_depths: 4
      generated: 2000
      example: []
      example_loop_decay: 0.001
    stimuli: reconstructed
    needs:
    - generation
    data: []
    arms:
      normal:
        label: null
        stimuli: null
        design:
          example:
          - the big boy is here
          - the nice boy is here
          - the big boy s here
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
      exact:
        label: unsmoothed
        stimuli: null
        design: {}
        model:
          umila:
            p_generalize: 0.0
            p_rand: 0.0
        control: null
        needs_data: []
        max_participants: null
      shallow:
        label: trained to depth 1
        stimuli: null
        design:
          repetitions:
          - 100
          - 50
        model: {}
        control: null
        needs_data: []
        max_participants: null
      trigram:
        label: null
        stimuli: null
        design: {}
        model: {}
        control:
          _target_: umila.baselines.NGram
          name: ngram
          order: 3
        needs_data: []
        max_participants: null
    conditions:
      all: {}
    checkpoints: []
    claims:
    - items: deeper
      expect: preference
      id: learns_recursion
      text: U-MILA learns centre-embedded recursion, so that it prefers well-formed
        strings that are deeper than any it heard to unbalanced ones
      reported: beyond a finite-state automaton (Fig. 13)
      evidence:
        a slot collocation is its own filler:
          measure: self_embedding
          expect: accuracy
          value: 1
        a trigram:
          arm: trigram
        valid output:
          stat:
          - learners
          - valid
          options:
            name: a share of
            unit: '%'
          expect: measurement
        valid output without generalisation or smoothing:
          stat:
          - learners
          - valid
          options:
            name: a share of
            unit: '%'
          expect: measurement
          arm: exact
        valid output that is deeper than the training:
          stat:
          - learners
          - valid and deeper
          options:
            name: a share of
            unit: '%'
          expect: measurement
    - measure: self_embedding
      than:
        arm: bottom_up
      expect: positive
      id: depends_on_parameters
      text: Whether U-MILA learns a recursive rule depends on its parameters, such
        as its mode
      reported: stated, without figures
      only: umila
    - measure: self_embedding
      than:
        arm: shallow
      expect: positive
      id: depends_on_training
      text: Whether U-MILA learns a recursive rule depends on the structure of its
        training set
      reported: stated, without figures
      only: umila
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
      depths:
        why: The paper's training set is in an appendix that we do not have.
        default: each depth half as often as the one before
        options:
          all depths equally often:
            study.design.repetitions:
            - 40
            - 40
            - 40
            - 40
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
  participants: 20
  arms: all
