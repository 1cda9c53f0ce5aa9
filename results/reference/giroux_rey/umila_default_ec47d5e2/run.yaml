format: 2
headline: 0.1838729815320062
headline_name: Advantage of word over sub_word, mean of all groups (nats)
headlines:
  isolated: 0.2613822767337079
  continuous: 0.10636368633030453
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
simulation: 65c638d306b5b4b93d02ae9fde5aca0a5ffba2abcbc434c699b741ef2c7db329
simulated:
- chunks.csv
- pruned.csv
- trials.csv
tables:
  chunks.csv: e8f26c10e7062af16adaf24d96de52acd7dc3774a740ecd5f187d6c517e8302f
  pruned.csv: abaef45b8f0f81b10677053ababa33094a31b6d38977c8f492743c35fe961f77
  trials.csv: 314d17cd6a4fadcb409d77cdc75f2d4e8373ccd6aab5d034080788052b485f14
  stats.csv: 15a733bec949b49b49a61d543edc94ef0b4f30e118412a57e6eb41c6f6471f40
  audit.csv: 5324b327a6c4d7c622b893c8b6e97bcbacc8078599fbdb165eaa0fcde1e6b235
  remarks.csv: 9c5a00e4196a4a3bfd90908f9971eaf4ee330c0707a61fe7c44079afa281fb41
  learning_curves.csv: aa95b6324a0d601c3ace4e94b53f3970717fa54d14f7551e085c3df315ce963d
  claims.csv: 1f4dd795899ee44a33273a467b855e650a374ef1f0de533f9f5db8a8cc749e8d
  evidence.csv: 9bcfadd87d3b18a2fa1dcf155f0e41fc7ab270e4f4008401d690bc184de9ebbd
figures:
- giroux_rey.png
- giroux_rey.pdf
- giroux_rey_learning_curves.png
- giroux_rey_learning_curves.pdf
- chunks.png
- chunks.pdf
config:
  study:
    name: giroux_rey
    module: umila.studies.giroux_rey
    about:
      title: Giroux & Rey (2009)
      question: What becomes of the parts of a word once the whole is known?
      section: 3.3.5
      design: 'Six words of two to four syllables are heard 720 times each, one at
        a time, and the graph is searched for the parts of klmn. In a second condition
        the words run together, and pairs of syllables are scored: whole words, parts
        of longer words, and part-words across a boundary.'
      deviations:
      - French et al. (2011), whose corpus the paper used, shuffled the same words
        anew for each run, and so do we.
      - The unbroken condition is our reconstruction, fixed before any run, and the
        paper has none. It keeps French et al.'s words, since Giroux & Rey's were
        not available. At 250 ms a syllable, its first and last tests come after 1.8
        and 9 minutes, where people's came after 2 and 10.
      - People chose between an item and a foil. Here words and their parts are compared
        directly.
      figures: {}
    participants: 10
    design:
      words:
      - a b
      - c d
      - e f g
      - h i j
      - k l m n
      - o p q r
      test_words:
      - a b
      - c d
      foils:
      - type: sub_word
        items:
        - e f
        - f g
        - h i
        - i j
        - k l
        - l m
        - m n
        - o p
        - p q
        - q r
      - type: part_word
        items:
        - b c
        - d e
        - g h
        - j k
        - n o
        - r a
      contrasts:
      - - word
        - sub_word
      - - sub_word
        - part_word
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
        max_participants: 4
      phonoloop:
        label: null
        stimuli: null
        design: {}
        model:
          umila:
            mode: phonoloop
        control: null
        needs_data: []
        max_participants: 4
      bottom_up:
        label: bottom-up
        stimuli: null
        design: {}
        model:
          umila:
            mode: bottom_up
        control: null
        needs_data: []
        max_participants: 4
    conditions:
      isolated:
        frequency: 720
        repeats: true
        sentence_length: 1
        chunks:
        - k l
        - l m
        - m n
        - k l m
        - l m n
        - k l m n
      continuous:
        frequency: 120
    checkpoints:
    - 432
    - 1080
    claims:
    - measure: all_chunks
      expect: accuracy
      value: 1.0
      id: units
      text: When the word klmn is heard among others, it and all its parts become
        units
      reported: kl, lm, mn, klm, lmn and klmn
      only: umila
    - arm:
      - phonoloop
      measure: all_chunks
      expect: accuracy
      value: 0.0
      id: needs_bottom_up
      text: Without bottom-up chunking, some results of French et al. fail, such as
        the parts of klmn
      reported: some results are not replicated; the paper does not say which
      section: 4.2.3
      only: umila
    - measure: whole_after_pruning
      expect: accuracy
      value: 1.0
      id: pruning
      text: The pruning that note 9 describes for birdsong leaves the word klmn without
        its parts
      reported: wholly contained units are eliminated
      section: note 9
      of: project
      only: umila
    - condition: continuous
      at:
        checkpoint: 432
      score: standardised
      expect: no_preference
      id: people_early
      text: Words level with their parts, early
      reported: no advantage after 2 minutes
      section: Giroux & Rey 2009
      of: people
    - condition: continuous
      at: {}
      score: standardised
      expect: preference
      id: people_later
      text: Words over their parts, later
      reported: an advantage after 10 minutes
      section: Giroux & Rey 2009
      of: people
      evidence:
        more so than early:
          than:
            at:
              checkpoint: 432
          score: difference
          expect: positive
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
  participants: 10
  arms: all
