format: 2
headline: 22.59928891555183
headline_name: Mean perplexity on the development corpora
headlines:
  Brown: 26.319008388727607
  Manchester: 18.87956944237606
  Suppes: 18.68904617896621
  Bloom70: 19.963283852528747
  Clark: 33.41076490753342
  Demetras1: 34.05443350576347
  Demetras2: 32.38668718196416
  Gleason: 23.69462653267035
  Kuczaj: 24.085716183330796
  MacWhinney: 32.89670034791474
  Peters: 20.217511110994103
  Providence: 22.78155974591711
  Snow: 40.90212843317613
  Weist: 29.419700875083567
unknown_share: 0.0
notes: []
read:
- 'childes Brown.txt: Read 84,160 utterances (418,454 tokens) from 1 file. Dropped:
  blank lines 214.'
- 'childes Manchester.txt: Read 359,887 utterances (1,681,613 tokens) from 1 file.
  Dropped: blank lines 804.'
- 'suppes: Read 34,952 utterances (214,056 tokens) from 52 files. Speakers kept: MOT
  (Mother) 34,296, LIN (Aunt) 352, NON (Grandmother) 148, ELL (Family_Friend) 64,
  NON (Grandfather) 58, FAT (Father) 25, UNK (Unidentified) 9. Speakers left out:
  CHI (Target_Child) 33,181, RAC (Family_Friend) 372, REB (Family_Friend) 183, ELI
  (Child) 172. Dropped: without words 240, unintelligible 46. Unintelligible speech
  was taken out of 39 utterances, which joins 5 pairs of words that nobody said. Files
  read: nina01.cha, nina02.cha, nina03.cha, nina04.cha, nina05.cha, nina06.cha, nina07.cha,
  nina09.cha and 44 more. Passed over: 0metadata.cdc, SOURCE.md. Only assumed to be
  adult, for want of an age: ELL (Family_Friend), UNK (Unidentified).'
- 'childes Bloom70.txt: Read 34,715 utterances (182,700 tokens) from 1 file. Dropped:
  blank lines 27.'
- 'childes Clark.txt: Read 23,820 utterances (152,120 tokens) from 1 file. Dropped:
  blank lines 47.'
- 'childes Demetras1.txt: Read 8,131 utterances (40,024 tokens) from 1 file. Dropped:
  blank lines 26.'
- 'childes Demetras2.txt: Read 10,968 utterances (54,177 tokens) from 1 file. Dropped:
  blank lines 38.'
- 'childes Gleason.txt: Read 37,461 utterances (196,966 tokens) from 1 file. Dropped:
  blank lines 70.'
- 'childes Kuczaj.txt: Read 22,058 utterances (143,122 tokens) from 1 file. Dropped:
  blank lines 210.'
- 'childes MacWhinney.txt: Read 56,490 utterances (312,484 tokens) from 1 file. Dropped:
  blank lines 278.'
- 'childes Peters.txt: Read 25,675 utterances (112,505 tokens) from 1 file. Dropped:
  blank lines 78.'
- 'childes Providence.txt: Read 271,785 utterances (1,473,940 tokens) from 1 file.
  Dropped: blank lines 364.'
- 'childes Snow.txt: Read 20,918 utterances (110,750 tokens) from 1 file. Dropped:
  blank lines 42.'
- 'childes Weist.txt: Read 63,756 utterances (406,509 tokens) from 1 file. Dropped:
  blank lines 183.'
changed: {}
arms:
  normal:
    model: umila_plus
    data: original
    nats: true
  no_networks:
    model: umila_plus
    data: original
    nats: true
  no_inner_slot:
    model: umila_plus
    data: original
    nats: true
  no_opening_slot:
    model: umila_plus
    data: original
    nats: true
  no_class_contexts:
    model: umila_plus
    data: original
    nats: true
  no_long_chunks:
    model: umila_plus
    data: original
    nats: true
  one_partition:
    model: umila_plus
    data: original
    nats: true
  no_classes:
    model: umila_plus
    data: original
    nats: true
  paper:
    model: umila
    data: original
    nats: true
  kneser_ney_3:
    model: ngram
    data: original
    nats: true
  kneser_ney_4:
    model: ngram
    data: original
    nats: true
  kneser_ney_5:
    model: ngram
    data: original
    nats: true
  kneser_ney_6:
    model: ngram
    data: original
    nats: true
inputs:
  suppes: 9aa33f6de57ffa5098d9cbe3773fd98151ac2c832f8f5af757247f326b27e656
  childes: 49a02ad2c5bd25625be4c46ede85a484d05f8c92dcb8462a92aa629fa91177a3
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
simulation: 1aa4b4208aa934e792ee923c2515dc958366fff2f9b645ac2577e42193ca5f93
simulated:
- trials.csv
tables:
  trials.csv: 2e66b817193063f623796b5b891331acd5ea2c9aa2c5c99a165de04b233be44b
  stats.csv: c45a59277c6d47ece7aadb01c047f5fe260c9127dd57491d4a4d9f22d2e48116
  ratios.csv: aaee21c1f59327cb68e7284f5275bcb51b9778e9f5616e0268f8290fd2924472
  claims.csv: 0b81245c438f0b867b63ac79a63e8b4b4b6ca74d9665fd7579087a363fbed12a
  evidence.csv: c0dc6a28e2909e9fbbcc2c4245c5e27ede9f3081dbb7f5c4530b202dd045fe96
figures:
- ablation.png
- ablation.pdf
config:
  study:
    name: ablation
    module: umila.studies.ablation
    about:
      title: U-MILA+ against Kneser-Ney, and what each addition buys
      question: Does the learner predict speech better than the best n-gram model,
        and by what means?
      section: 4.3.1
      design: The learner hears the first 15,000 adult utterances of a corpus (4,000
        of the two short ones), and scores the next 2,000 that have no new word. Its
        perplexity is divided by the lowest among modified Kneser-Ney models of order
        3 to 6. U-MILA+ then does the same without each of its additions in turn.
      deviations:
      - The paper has no such study. The target is our own.
      - U-MILA+ was developed on Brown and Manchester, whose figures are marked as
        calibrated.
      - Nothing is fitted anew when an addition is removed, so its cost may be overstated.
      - Intervals come from resampling the test utterances, and leave out the learner's
        seed.
      figures: {}
    participants: 1
    design:
      corpus: suppes
      training_size: 15000
      test_size: 2000
      development: false
    stimuli: original
    needs:
    - probability
    data:
    - suppes
    - childes
    arms:
      normal:
        label: whole
        stimuli: null
        design: {}
        model: {}
        control: null
        needs_data: []
        max_participants: null
      no_networks:
        label: null
        stimuli: null
        design: {}
        model:
          umila_plus:
            replays: 0
        control: null
        needs_data: []
        max_participants: null
      no_inner_slot:
        label: null
        stimuli: null
        design: {}
        model:
          umila_plus:
            cues:
            - long_chunks
            - class_contexts
            - opening_slot
        control: null
        needs_data: []
        max_participants: null
      no_opening_slot:
        label: null
        stimuli: null
        design: {}
        model:
          umila_plus:
            cues:
            - long_chunks
            - class_contexts
            - inner_slot
        control: null
        needs_data: []
        max_participants: null
      no_class_contexts:
        label: null
        stimuli: null
        design: {}
        model:
          umila_plus:
            cues:
            - long_chunks
            - opening_slot
            - inner_slot
        control: null
        needs_data: []
        max_participants: null
      no_long_chunks:
        label: null
        stimuli: null
        design: {}
        model:
          umila_plus:
            cues:
            - class_contexts
            - opening_slot
            - inner_slot
        control: null
        needs_data: []
        max_participants: null
      one_partition:
        label: null
        stimuli: null
        design: {}
        model:
          umila_plus:
            partitions:
            - 96
        control: null
        needs_data: []
        max_participants: null
      no_classes:
        label: null
        stimuli: null
        design: {}
        model:
          umila_plus:
            partitions:
            - 1
            cues:
            - long_chunks
            - opening_slot
            - inner_slot
        control: null
        needs_data: []
        max_participants: null
      paper:
        label: the paper's model
        stimuli: null
        design: {}
        model: {}
        control:
          _target_: umila.UMILA
          name: umila
        needs_data: []
        max_participants: null
      kneser_ney_3:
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
      kneser_ney_4:
        label: null
        stimuli: null
        design: {}
        model: {}
        control:
          _target_: umila.baselines.NGram
          name: ngram
          order: 4
        needs_data: []
        max_participants: 1
      kneser_ney_5:
        label: null
        stimuli: null
        design: {}
        model: {}
        control:
          _target_: umila.baselines.NGram
          name: ngram
          order: 5
        needs_data: []
        max_participants: 1
      kneser_ney_6:
        label: null
        stimuli: null
        design: {}
        model: {}
        control:
          _target_: umila.baselines.NGram
          name: ngram
          order: 6
        needs_data: []
        max_participants: 1
    conditions:
      Brown:
        corpus: Brown
        development: true
      Manchester:
        corpus: Manchester
        development: true
      Suppes: {}
      Bloom70:
        corpus: Bloom70
      Clark:
        corpus: Clark
      Demetras1:
        corpus: Demetras1
        training_size: 4000
      Demetras2:
        corpus: Demetras2
        training_size: 4000
      Gleason:
        corpus: Gleason
      Kuczaj:
        corpus: Kuczaj
      MacWhinney:
        corpus: MacWhinney
      Peters:
        corpus: Peters
      Providence:
        corpus: Providence
      Snow:
        corpus: Snow
      Weist:
        corpus: Weist
    checkpoints: []
    claims:
    - measure: ratio
      reads:
      - kneser_ney_3
      - kneser_ney_4
      - kneser_ney_5
      - kneser_ney_6
      expect: value
      value:
      - 0.0
      - 0.95
      id: below_kneser_ney
      text: On corpora that chose none of its settings, U-MILA+ has a perplexity at
        least 5% below the best Kneser-Ney model's
      reported: not in the paper
      only: umila_plus
      evidence:
        on the least favourable corpus:
          options:
            worst: true
    - measure: loss
      expect: positive
      significant: true
      every:
      - arm:
        - no_networks
        - no_inner_slot
        - no_opening_slot
        - no_class_contexts
        - no_long_chunks
        - one_partition
        - no_classes
      id: additions_help
      text: U-MILA+ predicts held-out speech less well without any one of its additions
      reported: not in the paper
      only: umila_plus
    claims_of: project
    paper: Kolodny et al. (2015)
    readings: {}
    responses: null
  model:
    _target_: umila.presets.plus.UMILAPlus
    name: umila_plus
    partitions:
    - 32
    - 48
    - 64
    - 96
    - 128
    - 192
    cues:
    - long_chunks
    - class_contexts
    - opening_slot
    - inner_slot
    replays: 300000
    p_novel: 0.0001
    ranges: {}
  seed: 0
  participants: 1
  arms: all
