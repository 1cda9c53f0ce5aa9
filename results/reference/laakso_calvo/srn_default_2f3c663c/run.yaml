format: 2
headline: 0.5040949138425926
headline_name: Lead of rule words over part-words, after a stream with gaps (cosine)
headlines:
  no_gaps: 0.47965927513888895
  gap_before: 0.7546435890277778
  gap_within: 0.2779818773611111
unknown_share: 0.0
notes: []
read: []
changed: {}
arms:
  normal:
    model: srn
    data: reconstructed
    nats: false
  grid:
    model: srn
    data: reconstructed
    nats: false
  five_hidden:
    model: srn
    data: reconstructed
    nats: false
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
simulation: f803f45b5ae260b7fb8fc7c95eff3903cbec7ed8f0cab3ec14e7092fc696c86b
simulated:
- trials.csv
- training.csv
- grid.csv
tables:
  trials.csv: ab36a60e7d0e48fe7f4798acaa2e6e1838bdec736d5c73f8518a1cba9764d3a7
  training.csv: 57e0ed606250c49787f277d4384f15cec6792c01b3f094e0b385f221e52e7252
  grid.csv: c2ac1978cf05312fceb2907dd20e61207e35e6f3766b8c6c89fd46c3215752ff
  stats.csv: f977c72a30d1e4c68601aa1da7a3932652da1531833958d69adaf45530b80bac
  claims.csv: 1db069887cb1dfa6c9f5e06fe184b5d2cb8551a2b358833e23973e5a720e0d2a
  evidence.csv: a8d65b38ffe5d25363c750402a03445dc5d518140b94a4aca93f9a48990a958a
figures:
- grid.png
- grid.pdf
- figure_1.png
- figure_1.pdf
- figure_2.png
- figure_2.pdf
- figure_3.png
- figure_3.pdf
- figure_4.png
- figure_4.pdf
- figure_5.png
- figure_5.pdf
- reversal.png
- reversal.pdf
config:
  study:
    name: laakso_calvo
    module: umila.studies.laakso_calvo
    about:
      title: Laakso & Calvo (2008)
      question: Can a network that only predicts the next syllable show what was taken
        for rule learning?
      section: Studies 1 to 4
      design: Simple recurrent networks hear nine words of the form A X C, in which
        A fixes C, with or without a gap between words. They are then tested on words,
        on rule words (a new middle), on class words (a new middle, and another family's
        ending) and on two types of part-word. An item's score is the cosine between
        its last syllable and the network's prediction of it.
      deviations:
      - The paper does not say when weights change, how they start or how long the
        stream is, and gives no rate or momentum for Studies 2 to 4. Each reading's
        rate was chosen by the epochs to criterion without gaps, and by nothing else.
      - The test items follow from the design. Four of the printed part-words cannot
        occur in the stream.
      - The paper reports F(4, 19), which no ANOVA of five item types and 20 networks
        gives. We run its between-subjects ANOVA and a repeated-measures one, and
        compare types within each network.
      - The criterion is all that can be predicted, so a network may miss one pattern.
        A network that has not reached it at the limit is tested there, and counts
        with that number of epochs.
      - Where a gap precedes an item's last syllable, the prediction is the one made
        after the gap.
      - The same networks are tested after each number of epochs, and Studies 3 and
        4 share theirs. There are 20 networks with five hidden units, where the paper
        has five.
      figures:
        figure_1: laakso_fig01
        figure_2: laakso_fig02
        figure_3: laakso_fig03
        figure_4: laakso_fig04
        figure_5: laakso_fig05
    participants: 20
    design:
      language:
        frames:
        - - pu
          - ki
        - - be
          - ga
        - - ta
          - du
        middles:
        - li
        - ra
        - fo
      repetitions: 100
      networks: 20
      task: preferences
      tolerance: 0.2
      max_epochs: 1000
      course:
      - 30
      - 60
      - 90
      - 120
      - 150
      - 300
      - 450
      - 900
      grid:
        epochs:
        - 10
        - 50
        - 90
        - 100
        - 500
        rates:
        - '0.00001'
        - '0.00005'
        - '0.00009'
        - 0.0001
        - 0.0005
        - 0.0009
        - 0.001
        - 0.005
        - 0.009
        - 0.01
        - 0.05
        - 0.09
        - 0.1
        - 0.5
        - 0.9
        momenta:
        - 0.1
        - 0.5
        - 0.9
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
        max_participants: 1
      grid:
        label: null
        stimuli: null
        design:
          task: grid
        model:
          srn:
            hidden: 5
            objective: squared_error
        control: null
        needs_data: []
        max_participants: 1
      five_hidden:
        label: null
        stimuli: null
        design:
          task: capacity
          max_epochs: 8000
        model:
          srn:
            hidden: 5
        control: null
        needs_data: []
        max_participants: 1
    conditions:
      all: {}
    checkpoints: []
    claims:
    - arm:
      - grid
      measure: networks
      options:
        column: share_correct
      expect: value
      value:
      - 0.0
      - 0.0
      id: sigmoid_fails
      text: No network with sigmoid outputs and squared error predicts a single syllable
        correctly
      reported: 0 of 4,500
      section: Study 1
    - arm:
      - five_hidden
      measure: networks
      options:
        column: at_criterion
      expect: value
      value:
      - 0.0
      - 0.2
      id: five_units_fail
      text: With five hidden units, a network fails to learn the stream to criterion
        in 8,000 epochs
      reported: 0 of 5
      section: Study 2
      calibrated: true
    - arm:
      - five_hidden
      stat:
      - share correct
      - continuous
      options:
        unit: '%'
      expect: value
      value:
      - 0.044
      - 0.16
      id: five_units_share
      text: With five hidden units, a network learns to predict about a tenth of the
        syllables
      reported: 10.22% (SD 4.69)
      section: Study 2
    - stat:
      - epochs
      - continuous
      options:
        unit: epochs
      expect: value
      value: 259.3
      id: epochs
      text: With 27 hidden units, a network learns a stream without gaps in about
        260 epochs
      reported: 259.3 (SD 79.2)
      section: Study 2
      calibrated: true
    - measure: item_type
      options:
        anova: between-subjects ANOVA
      expect: positive
      significant: true
      every:
      - condition:
        - continuous
        - no_gaps
        - gap_before
        - gap_within
        - epoch_120
      id: item_types_differ
      text: A network's score depends on the type of test item, in each of the five
        ANOVAs
      reported: F = 96, 370, 1,124, 469 and 587; p < .001
      section: Studies 2 to 4
      evidence:
        with repeated measures:
          options:
            anova: repeated-measures ANOVA
    - condition: continuous
      measure: cosine
      items: word
      expect: positive
      significant: true
      margin: 0.03
      every:
      - foils:
        - rule_word
        - class_word
        - part_word_12
        - part_word_21
      id: words_first
      text: After a stream without gaps, a network prefers words to all other items
      reported: p < .001
      section: Study 2
    - condition: continuous
      measure: cosine
      expect: no_effect
      margin: 0.1
      every:
      - items:
        - rule_word
        foils:
        - part_word_12
        - part_word_21
      - items:
        - part_word_12
        foils:
        - part_word_21
      id: rule_words_level
      text: After a stream without gaps, a network scores rule words and both types
        of part-word alike
      reported: p > .05
      section: Study 2
    - condition: continuous
      measure: cosine
      items: class_word
      expect: nonzero
      significant: true
      margin: 0.03
      every:
      - foils:
        - rule_word
        - part_word_12
        - part_word_21
      id: class_words_differ
      text: After a stream without gaps, a network scores class words unlike rule
        words and part-words
      reported: p < .001
      section: Study 2
    - measure: speed_up
      expect: value
      value: 1.69
      id: gaps_speed_learning
      text: A network learns a stream with gaps between its words about twice as fast
      reported: 1.69 times, in 153.5 epochs (SD 31.39)
      section: Study 3
      evidence:
        epochs with gaps:
          stat:
          - epochs
          - gaps
          options:
            unit: epochs
          value: 153.5
    - measure: cosine
      items: rule_word
      expect: positive
      significant: true
      margin: 0.03
      every:
      - condition:
        - no_gaps
        - gap_before
        foils:
        - part_word_12
        - part_word_21
      id: rule_over_part
      text: After a stream with gaps, a network prefers rule words to both types of
        part-word
      reported: p < .001
      section: Study 3
    - condition: gap_within
      measure: cosine
      items: rule_word
      expect: positive
      significant: true
      margin: 0.03
      every:
      - foils:
        - part_word_12
        - part_word_21
      id: rule_over_gapped_part
      text: After a stream with gaps, a network prefers rule words even to part-words
        that keep their gap
      reported: p < .001
      section: Study 3
    - measure: cosine
      items: word
      foils: rule_word
      expect: positive
      significant: true
      margin: 0.03
      every:
      - condition:
        - no_gaps
        - gap_before
        - gap_within
      id: word_over_rule
      text: Having learned a stream with gaps, a network prefers words to rule words,
        however it is tested
      reported: p < .001
      section: Studies 3 and 4
    - condition: no_gaps
      measure: cosine
      items: class_word
      foils: part_word_21
      expect: positive
      significant: true
      margin: 0.03
      id: class_over_21
      text: Trained with gaps and tested without, a network prefers class words to
        part-words of type 21 (X C A)
      reported: p < .001
      section: Study 3
    - condition: no_gaps
      measure: cosine
      items: class_word
      foils: part_word_12
      expect: no_effect
      margin: 0.1
      id: class_level_with_12
      text: Trained with gaps and tested without, a network scores class words like
        part-words of type 12 (C A X)
      reported: not significant
      section: Study 3
    - condition: gap_before
      measure: cosine
      items: class_word
      foils: part_word_12
      expect: positive
      significant: true
      margin: 0.03
      id: class_over_12
      text: With a gap before each test item, a network prefers class words to part-words
        of type 12 (C A X)
      reported: p < .001
      section: Study 3
    - condition: gap_before
      measure: cosine
      items: class_word
      foils: part_word_21
      expect: no_effect
      margin: 0.1
      id: class_level_with_21
      text: With a gap before each test item, a network scores class words like part-words
        of type 21 (X C A)
      reported: p = .058
      section: Study 3
    - measure: cosine
      expect: nonzero
      significant: true
      margin: 0.03
      every:
      - condition:
        - no_gaps
        - gap_before
        - gap_within
        items:
        - word
        foils:
        - class_word
        - part_word_12
        - part_word_21
      - condition:
        - no_gaps
        - gap_before
        - gap_within
        items:
        - rule_word
        foils:
        - class_word
      - condition:
        - no_gaps
        - gap_before
        - gap_within
        items:
        - part_word_12
        foils:
        - part_word_21
      - condition:
        - gap_within
        items:
        - class_word
        foils:
        - part_word_12
        - part_word_21
      id: other_types_differ
      text: After a stream with gaps, a network tells apart every other pair of item
        types, however it is tested
      reported: p < .001
      section: Study 3
    - condition: epoch_30
      measure: cosine
      items: class_word
      expect: positive
      significant: true
      margin: 0.03
      every:
      - foils:
        - part_word_12
        - part_word_21
      id: early_class_over_part
      text: After 30 epochs with gaps, a network prefers class words to both types
        of part-word
      reported: a preference
      section: Study 4
    - condition: epoch_30
      measure: cosine
      expect: no_effect
      margin: 0.1
      every:
      - items:
        - word
        - rule_word
        foils:
        - rule_word
        - class_word
      id: early_level
      text: After 30 epochs with gaps, a network scores words, rule words and class
        words alike
      reported: no differences
      section: Study 4
    - measure: cosine
      items: class_word
      expect: positive
      significant: true
      margin: 0.03
      every:
      - condition:
        - epoch_60
        - epoch_90
        - epoch_120
        - epoch_150
        foils:
        - part_word_12
        - part_word_21
      id: class_stays_over_part
      text: From 60 to 150 epochs with gaps, a network still prefers class words to
        both types of part-word
      reported: no decay; p < .001 at 120 epochs
      section: Study 4
    - condition: epoch_150
      measure: cosine
      items: class_word
      than:
        condition: epoch_30
      expect: negative
      id: class_declines
      text: From 30 to 150 epochs with gaps, a network's score for class words declines
      reported: a decline
      section: Study 4
    - condition: epoch_150
      measure: cosine
      items: word
      foils: rule_word
      than:
        condition: epoch_30
      expect: positive
      id: words_gain_more
      text: From 30 to 150 epochs with gaps, a network's score rises faster for words
        than for rule words
      reported: a trend
      section: Study 4
    - condition: epoch_120
      measure: cosine
      expect: positive
      significant: true
      margin: 0.03
      every:
      - items:
        - word
        - rule_word
        foils:
        - class_word
        - part_word_12
        - part_word_21
      - items:
        - part_word_12
        foils:
        - part_word_21
        expect:
        - nonzero
      id: late_order
      text: After 120 epochs with gaps, a network prefers words and rule words to
        the other items, and tells the two types of part-word apart
      reported: p < .001
      section: Study 4
    - condition: epoch_120
      measure: cosine
      items: word
      foils: rule_word
      expect: no_effect
      margin: 0.1
      id: late_level
      text: After 120 epochs with gaps, a network scores words and rule words alike
      reported: p = .18
      section: Study 4
    - condition: epoch_900
      measure: cosine
      items: part_word
      foils: class_word
      expect: positive
      significant: true
      margin: 0.03
      id: reversal
      text: After 900 epochs with gaps, a network prefers part-words to class words,
        as people do after an hour
      reported: left for future work
      section: Study 4
      of: project
      evidence:
        type 12 alone:
          items: part_word_12
    claims_of: paper
    paper: Laakso & Calvo (2008)
    readings:
      training:
        why: The paper does not say whether weights change after each syllable or
          once an epoch, how large they are at first, or how many words an epoch holds.
        default: an update after each syllable, weights within 0.5, 900 words
        options:
          99 words:
            study.design.repetitions: 11
            model.rate: 0.004
          weights within 0.1, 99 words:
            study.design.repetitions: 11
            model.weight_range: 0.1
            model.rate: 0.007
            model.momentum: 0.9
          weights within 1:
            model.weight_range: 1
            model.rate: 0.0002
          mean batch:
            model.update: epoch_mean
            model.rate: 0.25
            model.momentum: 0.9
          mean batch, weights within 0.25, 99 words:
            model.update: epoch_mean
            study.design.repetitions: 11
            model.weight_range: 0.25
            model.rate: 0.8
            model.momentum: 0.9
          summed batch, weights within 1, 99 words:
            model.update: epoch_sum
            study.design.repetitions: 11
            model.weight_range: 1
            model.rate: 0.0004
            model.momentum: 0.9
        only: null
        calibrated: true
    responses: null
  model:
    _target_: umila.baselines.SRN
    name: srn
    hidden: 27
    objective: cross_entropy
    update: token
    rate: 0.0005
    momentum: 0.5
    weight_range: 0.5
    epochs: 150
    tested: every
    ranges:
      hidden:
        low: 3
        high: 32
        whole: true
      rate:
        low: 1.0e-05
        high: 0.005
      momentum:
        low: 0
        high: 0.9
        linear: true
  seed: 0
  participants: 20
  arms: all
