format: 2
headline: 0.6410217391304348
headline_name: Accuracy (proportion of pairs)
headlines: {}
unknown_share: 0.14331453129196883
notes: []
read:
- 'zorro: Lines without stars are in Zorro''s order: ungrammatical first, then grammatical.'
- 'zorro: Read 46,000 pairs from 23 files.'
- 'zorro: Files read: agreement_determiner_noun-across_1_adjective.txt, agreement_determiner_noun-between_neighbors.txt,
  agreement_subject_verb-across_prepositional_phrase.txt, agreement_subject_verb-across_relative_clause.txt,
  agreement_subject_verb-in_question_with_aux.txt, agreement_subject_verb-in_simple_question.txt,
  anaphor_agreement-pronoun_gender.txt, argument_structure-dropped_argument.txt and
  15 more.'
- 'zorro: Passed over: LICENSE, SOURCE.md.'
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
inputs:
  suppes: 9aa33f6de57ffa5098d9cbe3773fd98151ac2c832f8f5af757247f326b27e656
  bernstein: 129adf267ea76fb5abe058aba8b65add36550eed360c766e45fe09fd30e973f8
  brent: ec1e1a010e9d4655f58fb276801051519800b489891df2358f44a20cf7d4f06a
  childes: 49a02ad2c5bd25625be4c46ede85a484d05f8c92dcb8462a92aa629fa91177a3
  zorro: 85979a133d74854886a6d2105866c6c7cbff898f44f3e8773d74b535ccc2cc2d
  blimp: 61f375115215b59778d442f4dc2163f77db50d610b9b57854a5e66007f6854a5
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
simulation: cc3172e2e04166c18751ca85eb28c71805f537cea28a0ac9f75dc8e16afb427b
simulated:
- trials.csv
tables:
  trials.csv: c81624b0bb68198a7c9eadc4319e3608d17afae6cd853ba3f3381d69f557c9ad
  stats.csv: e171c302f731aaad538487ebacf7ac2952257306d12d0268aa75d37268e220a6
  paradigms.csv: 0f81135aa181a09dc3899d0a188a7ce673f9d0f096f1a54dfc16495dbfb42243
  claims.csv: 2cc7910c1d2b95dd97e229399643a035ab83f100c242c13aa6eee6472cf1c374
figures:
- accuracy.png
- accuracy.pdf
config:
  study:
    name: minimal_pairs
    module: umila.studies.minimal_pairs
    about:
      title: Minimal pairs
      question: How often does the learner prefer the grammatical sentence of a pair?
      section: ''
      design: The learner hears a corpus once, and scores both sentences of each pair.
        The higher score is its choice, and a tie counts as half. The corpus and the
        pairs get the same cleaning.
      deviations:
      - The paper has no such study, so the figures are measurements, and no claim
        is assessed.
      figures: {}
    participants: 1
    design:
      corpus:
        name: suppes
        file: null
      pairs:
        name: zorro
        file: null
      unit: word
      lowercase: true
      split_apostrophes: true
      punctuation: '?'
    stimuli: original
    needs: []
    data:
    - suppes
    - bernstein
    - brent
    - childes
    - zorro
    - blimp
    arms:
      normal:
        label: null
        stimuli: null
        design: {}
        model: {}
        control: null
        needs_data: []
        max_participants: null
    conditions:
      all: {}
    checkpoints: []
    claims:
    - measure: share
      options:
        of: accuracy
        among: pairs
      expect: measurement
      id: accuracy
      text: Accuracy on all minimal pairs
    - measure: share
      options:
        of: accuracy in vocabulary
        among: pairs
      expect: measurement
      id: accuracy_in_vocabulary
      text: Accuracy on the minimal pairs that are wholly in the vocabulary
    - measure: share
      options:
        of: tokens in vocabulary
        among: tokens
      expect: measurement
      id: coverage
      text: Tokens of the minimal pairs that are in the vocabulary
    claims_of: project
    paper: Kolodny et al. (2015)
    readings: {}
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
  participants: 1
  arms: all
