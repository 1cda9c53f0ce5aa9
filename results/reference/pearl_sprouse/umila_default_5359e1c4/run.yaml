format: 2
headline: 2.47453850343
headline_name: Mean island interaction (nats)
headlines: {}
unknown_share: 3.619975022172347e-05
notes: []
read:
- 'suppes: Read 34,952 utterances (214,056 tokens) from 52 files. Speakers kept: MOT
  (Mother) 34,296, LIN (Aunt) 352, NON (Grandmother) 148, ELL (Family_Friend) 64,
  NON (Grandfather) 58, FAT (Father) 25, UNK (Unidentified) 9. Speakers left out:
  CHI (Target_Child) 33,181, RAC (Family_Friend) 372, REB (Family_Friend) 183, ELI
  (Child) 172. Dropped: without words 240, unintelligible 46. Unintelligible speech
  was taken out of 39 utterances, which joins 5 pairs of words that nobody said. Files
  read: nina01.cha, nina02.cha, nina03.cha, nina04.cha, nina05.cha, nina06.cha, nina07.cha,
  nina09.cha and 44 more. Passed over: 0metadata.cdc, SOURCE.md. Only assumed to be
  adult, for want of an age: ELL (Family_Friend), UNK (Unidentified).'
- 'pearl-sprouse child-all.countsCP: Read 39 utterances (78 tokens) from 1 file. Dropped:
  blank lines 1.'
changed: {}
arms:
  normal:
    model: umila
    data: reconstructed
    nats: true
  trigram:
    model: ngram
    data: reconstructed
    nats: true
  container_nodes:
    model: container_nodes
    data: reconstructed
    nats: false
inputs:
  suppes: 9aa33f6de57ffa5098d9cbe3773fd98151ac2c832f8f5af757247f326b27e656
  pearl-sprouse: fe8dbdee13ecc897ee54a264ee112442fa7579823f1ee9114abeea332f450542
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
simulation: 52b807bc93b1fb8a1d9029d99a5c5b42f3c982d8fcc5858af9e43703d766e4e1
simulated:
- trials.csv
tables:
  trials.csv: c01e5e53f8bf78ffaac30d6285867089da1ea2b9915b49d51ee66b188794ec84
  stats.csv: f6d9cadd03c1a13819872a955e26097ecbd5290f442155d0109bb84b8436de7b
  claims.csv: 177b5f48c5eb74de817f800412675b24a429c8256a7f1401fa99d6540951a48d
  evidence.csv: af9f3aebc89bb15c27b438c0e05411d602799c5dc94cf9ee2e438db59b1c7e55
figures:
- interactions.png
- interactions.pdf
- effects.png
- effects.pdf
config:
  study:
    name: pearl_sprouse
    module: umila.studies.pearl_sprouse
    about:
      title: Island effects
      question: Is a long dependency into an island worse than its length and its
        structure explain?
      section: '3.8'
      design: The learner hears the first 15,000 adult utterances of the Suppes corpus.
        It scores 100 blocks of questions for each of four islands. A block crosses
        a short or long dependency with a structure that is or is not an island, and
        an island effect is a positive interaction. Pearl and Sprouse's learner, which
        is given parsed dependencies, is the positive control, and a trigram shows
        what neighbouring words explain.
      deviations:
      - 'The questions are reconstructed: we generate them from the paper''s one example,
        in words of the training set. The generator was fixed before any learner scored
        them.'
      - The training set has no "whether", so "if" opens the embedded questions.
      - The paper has five blocks for each island, too few to show that an effect
        is absent, and names no test. Ours is a t test over blocks, which share a
        few verbs, so its interval does not cover the choice of verbs.
      - SLOR is our addition, and so is the comparison with polar questions, which
        have the long question's words but no gap. Both remove some of what the words
        alone contribute.
      - The paper gives no figure for the effect of pronouns, so the criterion is
        ours.
      - The control hears 200,000 dependencies, as in its authors' published run.
        The paper says 165,000.
      figures: {}
    participants: 3
    design:
      corpus: suppes
      full_stop: false
      contractions: split
      training_size: 15000
      blocks: 100
      level_gaps: false
      swap_moves: score
      human:
        source: Sprouse, Wagers & Phillips (2012), as given in github.com/mattwagers/exlx
        island: whether
        means:
          non-island short: 5.993
          non-island long: 4.665
          island short: 5.141
          island long: 2.218
      authors_output:
        IP: '6.10e-2'
        IP VP CP_that IP VP: 1.45e-14
        IP VP NP CP_that IP VP: 1.54e-20
        IP VP CP_null IP: '1.29e-8'
        IP VP CP_null IP NP PP: 6.76e-21
        IP VP CP_whether IP VP: 2.86e-19
        IP VP CP_after IP VP: 2.86e-19
    stimuli: reconstructed
    needs: []
    data:
    - suppes
    - pearl-sprouse
    arms:
      normal:
        label: null
        stimuli: null
        design: {}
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
        max_participants: 1
      container_nodes:
        label: container nodes
        stimuli: null
        design:
          parsed: true
          training_size: 200000
          blocks: 1
        model: {}
        control:
          _target_: umila.baselines.container_nodes.ContainerNodes
          name: container_nodes
        needs_data:
        - pearl-sprouse
        max_participants: null
    conditions:
      all: {}
    checkpoints: []
    claims:
    - measure: interaction
      options:
        as_the_paper: true
      expect: no_effect
      margin: 3.6
      every:
      - at:
        - paradigm: complex NP
        - paradigm: subject
        - paradigm: whether
        - paradigm: adjunct
      id: no_interaction
      text: 'Unlike people, U-MILA shows no island effect: for none of four types
        of island does a long dependency into it cost more than its length and its
        structure explain'
      reported: no significant interaction, in five blocks for each island
      only: umila
      evidence:
        complex NP:
          every: []
          at:
            paradigm: complex NP
        subject:
          every: []
          at:
            paradigm: subject
        whether:
          every: []
          at:
            paradigm: whether
        adjunct:
          every: []
          at:
            paradigm: adjunct
        a trigram:
          arm: trigram
    - measure: trend
      expect: no_effect
      margin: 0.15
      id: no_trend
      text: U-MILA's interactions of island and length have no consistent direction
      reported: no consistent trend
      only: umila
      evidence:
        without the subject island:
          at:
            paradigm:
            - complex NP
            - whether
            - adjunct
    - measure: swap
      expect: positive
      margin: 3.6
      id: pronouns_matter
      text: Replacing a name by a pronoun strongly affects U-MILA's results on the
        island questions
      reported: strongly affected
      only: umila
      calibrated: true
      evidence:
        the interactions:
          options:
            moves: interaction
    - at:
        paradigm: whether
      measure: interaction
      score: standardised
      expect: positive
      every:
      - options:
        - kind: interaction
        - kind: interaction beyond no gap
      id: whether
      text: The island effect of "whether"
      reported: a difference of differences of 1.6 on a scale of 1 to 7
      section: Sprouse, Wagers & Phillips (2012)
      of: people
      calibrated: true
      evidence:
        the complex NP island:
          at:
            paradigm: complex NP
        the subject island:
          at:
            paradigm: subject
        the adjunct island:
          at:
            paradigm: adjunct
    - arm:
      - container_nodes
      measure: interaction
      expect: positive
      every:
      - at:
        - paradigm: complex NP
        - paradigm: subject
        - paradigm: whether
        - paradigm: adjunct
      id: container_nodes
      text: Pearl and Sprouse's learner, which is given parsed dependencies, shows
        all four island effects
      reported: qualitatively like people
      of: project
    - arm:
      - container_nodes
      measure: departure
      expect: value
      value:
      - 0.0
      - 0.2
      id: authors_output
      text: Our version of Pearl and Sprouse's learner gives their own output
      reported: seven probabilities
      of: project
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
      full_stop:
        why: Table 1 has the question mark as a token and shows no full stop, but
          the trigrams' perplexities are nearer to the paper's with one.
        default: no token
        options:
          a token:
            study.design.full_stop: true
        only: null
        calibrated: true
      contractions:
        why: Note 18 says that 's stands alone, and is silent on n't, 'll and the
          others. Splitting them all comes nearest to the paper's count of words.
        default: split at every apostrophe
        options:
          only 's is split off:
            study.design.contractions: split_s
        only: null
        calibrated: false
      subject_gap:
        why: The paper prints no question with a subject island. Outside the island,
          our gap stands for two words, such as "the ball", and a score rises with
          every word that is taken out.
        default: a name, as in "the ball for David"
        options:
          two words, as in "the ball for the boy":
            study.design.level_gaps: true
        only: null
        calibrated: false
      swap_moves:
        why: The paper says that "the results" were strongly affected by a change
          of words, and calls this noise in estimating a sentence's probability.
        default: the questions' scores
        options:
          the interactions:
            study.design.swap_moves: interaction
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
  participants: 3
  arms: all
