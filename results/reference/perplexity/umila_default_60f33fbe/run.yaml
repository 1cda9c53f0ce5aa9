format: 2
headline: 42.939560705957845
headline_name: Perplexity on the first block of test utterances
headlines:
  paper: 42.939560705957845
  later: 41.89476055811527
unknown_share: 0.0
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
changed: {}
arms:
  normal:
    model: umila
    data: original
    nats: true
  no_generalization:
    model: umila
    data: original
    nats: true
  more_generalization:
    model: umila
    data: original
    nats: true
  no_smoothing:
    model: umila
    data: original
    nats: true
  flat:
    model: umila
    data: original
    nats: true
  kneser_ney:
    model: ngram
    data: original
    nats: true
  good_turing:
    model: ngram
    data: original
    nats: true
inputs:
  suppes: 9aa33f6de57ffa5098d9cbe3773fd98151ac2c832f8f5af757247f326b27e656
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
simulation: 937df51f55a759d9400facf959e8801f1de730e616ed3bbc4f208b556ed0d993
simulated:
- trials.csv
tables:
  trials.csv: 9f64dca8235e6addf1a865374b3b208efa2d29b4533e8c128fa024b5edadafca
  stats.csv: 0e1403dd59328d9404e8ff94519ee9056609c78b01c5d4f8833f045edd49ed77
  claims.csv: 6665f430b24168bc77a04407f1e4ffe4c24d4546b321d5e7f2f24d573e5fd5ec
  evidence.csv: 9d310876c6c252450ce3958b7a985b9438de9f893464fc18c38d9818181ba785
figures:
- perplexity.png
- perplexity.pdf
config:
  study:
    name: perplexity
    module: umila.studies.perplexity
    about:
      title: Perplexity over withheld utterances
      question: How well does the learner predict child-directed speech that it has
        not heard?
      section: 3.1.1
      design: The learner hears the first 15,000 adult utterances of the Suppes corpus,
        and scores the next 100 that have no new word. It does so with four settings
        of generalisation and smoothing, and in flat mode, beside two trigram models.
        The test is repeated on nine more blocks of 100 utterances, and all of it
        on a second training set, from later in the corpus.
      deviations:
      - The paper's formula divides by the number of words. We also count the question
        mark, and one end for each utterance, as SRILM does. Both were chosen by comparing
        with the paper's figures, which are therefore marked as calibrated. The printed
        formula is a further reading.
      - The trigrams are our own, not SRILM's.
      - Intervals come from resampling the test utterances. The paper gives none.
      figures: {}
    participants: 3
    design:
      own:
        file: null
        speakers: null
        unit: word
        withheld: 0.1
      corpus: suppes
      full_stop: false
      contractions: split
      start: 0
      training_size: 15000
      block_size: 100
      blocks: 10
      counted: all
      impossible: counted
      reported_perplexity:
        normal: 40.07
        no_generalization: 60.04
        more_generalization: 34
        no_smoothing: 40.76
        kneser_ney: 22.43
        good_turing: 24.36
    stimuli: original
    needs:
    - probability
    data:
    - suppes
    arms:
      normal:
        label: null
        stimuli: null
        design: {}
        model: {}
        control: null
        needs_data: []
        max_participants: null
      no_generalization:
        label: no generalisation
        stimuli: null
        design: {}
        model:
          umila:
            p_generalize: 0.0
        control: null
        needs_data: []
        max_participants: null
      more_generalization:
        label: more generalisation
        stimuli: null
        design: {}
        model:
          umila:
            p_generalize: 0.2
        control: null
        needs_data: []
        max_participants: null
      no_smoothing:
        label: null
        stimuli: null
        design: {}
        model:
          umila:
            p_rand: 0.0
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
        max_participants: 1
      kneser_ney:
        label: Kneser-Ney trigram
        stimuli: null
        design: {}
        model: {}
        control:
          _target_: umila.baselines.NGram
          name: ngram
          order: 3
          smoothing: kneser_ney
        needs_data: []
        max_participants: 1
      good_turing:
        label: Good-Turing trigram
        stimuli: null
        design: {}
        model: {}
        control:
          _target_: umila.baselines.NGram
          name: ngram
          order: 3
          smoothing: good_turing
        needs_data: []
        max_participants: 1
    conditions:
      paper: {}
      later:
        start: 17000
    checkpoints: []
    claims:
    - measure: perplexity
      expect: value
      value: 40.07
      id: standard
      text: On withheld child-directed speech, U-MILA has a perplexity of about 40
      reported: '40.07'
      only: umila
      calibrated: true
      evidence:
        by the printed formula, over words alone:
          options:
            counted: words
        over words and question marks:
          options:
            counted: tokens
        in flat mode, which forms no collocation:
          arm: flat
    - arm:
      - no_generalization
      measure: perplexity
      expect: value
      value: 60.04
      id: no_generalization
      text: Without generalisation by similarity, U-MILA's perplexity rises to about
        60
      reported: '60.04'
      only: umila
      calibrated: true
      evidence:
        worse than the standard settings:
          measure: loss
          reads: normal
          expect: positive
          significant: true
        so too later in the corpus:
          measure: loss
          reads: normal
          expect: positive
          significant: true
          condition: later
    - arm:
      - more_generalization
      measure: perplexity
      expect: value
      value: 34.0
      id: more_generalization
      text: With more generalisation by similarity, U-MILA's perplexity falls to about
        34
      reported: '34'
      only: umila
      calibrated: true
      evidence:
        better than the standard settings:
          measure: loss
          reads: normal
          expect: negative
          significant: true
        so too later in the corpus:
          measure: loss
          reads: normal
          expect: negative
          significant: true
          condition: later
    - arm:
      - no_smoothing
      measure: perplexity
      expect: value
      value: 40.76
      id: no_smoothing
      text: Without smoothing, U-MILA's perplexity hardly changes, and stays at about
        41
      reported: '40.76'
      only: umila
      calibrated: true
      evidence:
        without the utterances of probability 0:
          options:
            impossible: left_out
    - measure: perplexity
      expect: value
      every:
      - arm:
        - kneser_ney
        value:
        - 22.43
      - arm:
        - good_turing
        value:
        - 24.36
      id: trigram_levels
      text: On the same speech, two standard trigram models have perplexities of about
        22 and 24
      reported: Kneser-Ney 22.43, Good-Turing 24.36
      only: umila
      calibrated: true
    - at:
        block: 0
      measure: loss
      expect: positive
      every:
      - reads:
        - kneser_ney
        - good_turing
      id: trigrams_predict_better
      text: U-MILA predicts withheld child-directed speech less well than either trigram
        model
      reported: 40.07 against 22.43 and 24.36
      only: umila
      evidence:
        later in the corpus:
          condition: later
          at: {}
    - arm:
      - flat
      measure: loss
      reads:
      - normal
      expect: positive
      significant: true
      id: collocations_help
      text: Collocations help U-MILA to predict speech, so that flat mode does worse
        without them
      reported: not tested in the paper
      of: project
      only: umila
      evidence:
        later in the corpus:
          condition: later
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
      counted:
        why: The paper's formula divides by the number of words, but the program that
          it cites for the formula, and used for its trigrams, also counts punctuation
          and each utterance's end.
        default: words, marks and ends
        options:
          words alone:
            study.design.counted: words
        only: null
        calibrated: true
      impossible:
        why: The paper does not say how it counted utterances of probability 0.
        default: they make the perplexity infinite
        options:
          they are left out:
            study.design.impossible: left_out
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
