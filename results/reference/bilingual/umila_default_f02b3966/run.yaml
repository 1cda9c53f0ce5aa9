format: 2
headline: 0.33550158115830886
headline_name: Advantage of withheld words over non-words (nats)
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
simulation: 99ea6d51cfc1c88b3ffcc68fc402fe4f6e776ed280180c6f4616f1981cf4be5c
simulated:
- clusters.csv
- linkage.csv
- trials.csv
tables:
  clusters.csv: 6575f13f7cacbe4121fc5e3a55dc9bbe7b79de134c4ae4595984627f0ee95a5a
  linkage.csv: b0711f78574ee9bb6c51b7db595d84a1e9f94bd27f105bcea8a54108b9e1f14e
  trials.csv: 160bc45450bcc409013da2f48a6ce74a249a57a7122b417e488889a1925aa5a6
  stats.csv: 455f21c021912cd194a9a2aee7470fa2af1e7f54825b22fe212a6a274068ff22
  claims.csv: 23324f2963ebbe0fc5ee1cd4f756ef2b475228b448fa582c2440917e54ea09dc
  evidence.csv: 34eff9c0c10cdcf2eef8664487f5926ed6c59910546b1084498034f2d082b999
figures:
- bilingual.png
- bilingual.pdf
- bilingual_scores.png
- bilingual_scores.pdf
config:
  study:
    name: bilingual
    module: umila.studies.bilingual
    about:
      title: Two microlanguages
      question: Do the words of two languages fall into two clusters, even words that
        were never heard?
      section: 3.3.9
      design: 10,000 words of three letters are heard without pauses, from two languages
        that take turns 250 times. A third of each language's 27 words are withheld.
        All 54 are then clustered by similarity.
      deviations:
      - The paper says that a third of the words were withheld, and fresh streams
        follow it, keeping every pair of letters. The stream of French et al. (2011)
        withholds only six. It is a further arm when the TRACX files are present;
        of their two such streams, it is the one with results.
      - The paper does not give a node's similarity to itself. We take 1, which its
        formula gives for a node with temporal and filler edges. The tree is cut into
        two clusters. Shared letters then make words similar without any learning,
        which a control measures.
      - The two comparisons of scores are ours, so that a learner without a graph
        can take part.
      figures:
        bilingual: kolodny_fig07
    participants: 2
    design:
      sets:
      - abc
      - def
      - ghi
      withheld:
      - adg
      - aei
      - afh
      - bdi
      - beh
      - bfg
      - cdh
      - ceg
      - cfi
      - dag
      - dbi
      - dch
      - eai
      - ebh
      - ecg
      - fah
      - fbg
      - fci
      words: 10000
      switch: 0.025
      self_similarity: 1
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
        max_participants: 1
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
          tracx_stream: bilingual/sim10_results_run_10000.txt
          withheld:
          - adg
          - beh
          - cfi
          - dag
          - ebh
          - fci
        model: {}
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
      at:
        withheld: false
      measure: share
      options:
        column: is_unit
      expect: accuracy
      value: 1.0
      id: words_are_units
      text: In an unbroken stream of two microlanguages, every word that U-MILA heard
        becomes a unit
      reported: all of them
      evidence:
        on fresh streams:
          arm: normal
    - arm:
      - original
      - normal
      measure: share
      options:
        column: correct
      expect: accuracy
      value: 1.0
      id: words_cluster
      text: U-MILA's similarities sort the words of two microlanguages by language,
        even words that it never heard
      reported: all of them
      evidence:
        the withheld words alone:
          at:
            withheld: true
        on fresh streams:
          arm: normal
    - measure: share
      options:
        column: correct_by_spelling
      expect: accuracy
      value: 0.5
      id: spelling_is_not_enough
      text: Spelling alone, with nothing learned, sorts the two microlanguages no
        better than chance
      reported: not tested in the paper
      of: project
    - items: withheld_word
      foils: non_word
      expect: preference
      significant: true
      id: withheld_accepted
      text: Withheld words of two microlanguages score above strings of neither language
      reported: not tested in the paper
      of: project
      evidence:
        words that were heard, against part-words:
          items: word
          foils: part_word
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
      self_similarity:
        why: The paper compares new words letter by letter, and does not say how similar
          a letter is to itself.
        default: '1'
        options:
          '0':
            study.design.self_similarity: 0
        only: umila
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
  participants: 2
  arms: all
