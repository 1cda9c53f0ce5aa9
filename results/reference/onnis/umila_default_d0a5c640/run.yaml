format: 2
headline: 0.08549597811978815
headline_name: Gain from variation sets (nats)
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
  slow_decay:
    model: umila
    data: reconstructed
    nats: true
  short_loop:
    model: umila
    data: reconstructed
    nats: true
  one_order:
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
simulation: aac61512b85a7a526d4d8e2056d7bd0b59c78ab1521a2409aaffa72f7d7b96d9
simulated:
- trials.csv
tables:
  trials.csv: b9db0925914eeeb9552c17de335d97ed0c924b61221f2e08d0f8b6d148dcd470
  stats.csv: 1750e86b87571b756ce651599dcbc6d24539f784aa55d051c8d0e71933574866
  audit.csv: c7e68c607e4ce3f3964bc0d2749cc84bd883f5b2f1e783c021ab16815641855a
  remarks.csv: afa85da541702a28c234c278b98066a009fed40bfc3f24c5dccc24ea752f7591
  claims.csv: 2bf11165bad513be6e010b0286fccc81440f1694b0840beaa953670fd78deb35
  evidence.csv: 3e18c8230a3d8aa54085136bb87a1cd26a35ce9f1425884357bb1b2d2de88be0
figures:
- onnis.png
- onnis.pdf
- gain.png
- gain.pdf
config:
  study:
    name: onnis
    module: umila.studies.onnis
    about:
      title: Onnis, Waterfall & Edelman (2008)
      question: Are words learned better when neighbouring sentences share them?
      section: '3.6'
      design: 105 sentences of three words are heard as syllables. In the varset order
        21 of the 104 neighbouring pairs share a word, and in the scrambled order
        none does. The words of two syllables are then compared with as many part-words.
      deviations:
      - 'The lexicon, grammar and test items were not available, so they are our reconstruction.
        Every sentence has the shape of the paper''s one example: two words of two
        syllables, then one of one.'
      - With 21 words for each place, a ninth of the neighbours in a random order
        share a word, so the two orders lie about equally far on either side of chance.
        A variation set always shares a word of the kind that is tested, and in neither
        order do sentences two apart share any.
      - The paper does not say whether its learners shared one order. Here each has
        a fresh one, but for those of one further arm.
      - The mixed model has crossed random intercepts, and Satterthwaite's p-values
        in place of sampled ones. Learners with identical scores count as one.
      - The paper does not give its shorter loop. Ours holds six positions, which
        is one sentence and its boundary.
      - The paper does not say how it coded the conditions. We read its t as varset
        minus scrambled.
      figures:
        onnis: kolodny_fig11
    participants: 50
    design:
      class_size: 21
      sentences: 105
      foils:
      - type: part_word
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
        max_participants: 2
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
      slow_decay:
        label: null
        stimuli: null
        design: {}
        model:
          umila:
            loop_decay: 0.035
        control: null
        needs_data: []
        max_participants: null
      short_loop:
        label: null
        stimuli: null
        design: {}
        model:
          umila:
            loop_threshold: 0.62
        control: null
        needs_data: []
        max_participants: null
      one_order:
        label: null
        stimuli: null
        design:
          fixed_order: true
        model: {}
        control: null
        needs_data: []
        max_participants: null
    conditions:
      varset:
        overlap: 0.2
      scrambled:
        overlap: 0
    checkpoints: []
    claims:
    - expect: preference
      significant: true
      every:
      - condition:
        - varset
        - scrambled
      id: words
      text: In Onnis et al.'s language, words score above part-words after either
        order of sentences
      reported: learning in both conditions; t = 13.7
    - measure: overall_change
      expect: negative
      significant: true
      id: condition
      text: In Onnis et al.'s language, the items score lower overall after variation
        sets
      reported: t = -69.8
      evidence:
        one order for all:
          arm: one_order
    - measure: gain
      expect: positive
      significant: true
      id: gain
      text: Variation sets improve the discrimination of words in Onnis et al.'s language
      reported: an interaction, t = 57.8
      calibrated: true
      evidence:
        phonoloop mode:
          arm: phonoloop
        one order for all:
          arm: one_order
    - arm:
      - slow_decay
      measure: remaining_gain
      expect: no_effect
      id: slow_decay
      text: With a loop that decays more slowly, at 0.035, variation sets make no
        difference
      reported: no difference
    - arm:
      - short_loop
      measure: remaining_gain
      expect: negative
      significant: true
      id: short_loop
      text: With a loop too short to hold a variation set, variation sets bring no
        gain
      reported: the effect depended on the sentences being in the loop together
      calibrated: true
    - arm:
      - bottom_up
      measure: remaining_gain
      expect: negative
      significant: true
      id: needs_alignment
      text: Without alignment, variation sets bring no gain
      reported: the difference cannot be reproduced
      section: 4.2.3
      calibrated: true
    - condition: varset
      score: standardised
      than:
        condition: scrambled
      expect: positive
      id: people
      text: Better after variation sets
      reported: better discrimination after variation sets
      section: Onnis et al. 2008
      of: people
      evidence:
        by the difference in scores:
          score: difference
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
      lexicon_size:
        why: The paper does not give its lexicon, whose size decides how often a word
          recurs by chance.
        default: 21 words for each place
        options:
          7 words for each place:
            study.design.class_size: 7
          35 words for each place:
            study.design.class_size: 35
        only: null
        calibrated: true
      variation_sets:
        why: The paper's 20% may count the pairs of neighbours that share a word,
          or their sentences.
        default: 21 pairs
        options:
          10 pairs:
            study.conditions.varset.overlap: 0.1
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
  participants: 50
  arms: all
