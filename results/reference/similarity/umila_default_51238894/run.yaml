format: 2
headline: 0.7155555555555556
headline_name: Share of Table 1's neighbours found
headlines: {}
unknown_share: null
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
simulation: 4fbf490bcaa2c8ebe7c70714617bf0ea17240ef5682977022861b1d9c633a5e0
simulated:
- commonest.csv
- neighbours.csv
- maps.csv
tables:
  commonest.csv: 7e6339a6e16d16fe5d0b198cd6126f07655eb45043e95291b0139dc3f489ca0a
  neighbours.csv: 481ea9f624a0669dfe4c9408f6fa35ebeab4508e9ea445a073d226d73bf25788
  maps.csv: 909cab19ff02ba75a3df6cd33c25dbabbc24fc2859cf39fd35d983fdd08ea83b
  stats.csv: 7e338c3cdd16a98a5d51dc18e5de6dd11d44da528b3132fe4c48045c9f55958d
  table1.csv: 256c214362b267f8b02aa706cd61389da222c897ed7a98e23d2eff2754b8354c
  claims.csv: be420c2da6eb7fd39e0fadc685144d51d2aa3b16d229c510c8efd43e100e9b83
  evidence.csv: be05e1efe61b2db32260667eb947255f71aacb59f2387c208d547485e5f807b7
figures:
- maps.png
- maps.pdf
- table1.png
- table1.pdf
config:
  study:
    name: similarity
    module: umila.studies.similarity
    about:
      title: Similarity among the learned units
      question: Do words and phrases of a kind come to be similar to each other?
      section: '3.2'
      design: The learner hears the first 15,000 adult utterances of the Suppes corpus.
        The five nearest neighbours of the nodes of the paper's Table 1 are set beside
        the paper's. The words in two ranges of frequency are mapped by multidimensional
        scaling.
      deviations:
      - Our copy of Table 1 has lost its slots. We restore them in the nodes, and
        ignore them when comparing neighbours. Row 14 cannot be restored and is left
        out.
      - The scaling fits the ranks of the sum of the two directions of similarity.
      - The paper judges word classes by eye. Ours come from model-labelled lists,
        and a word that they lack counts as open class, but as neither noun nor verb.
      figures:
        maps: kolodny_fig03
    participants: 3
    design:
      corpus: suppes
      full_stop: false
      contractions: split
      training_size: 15000
      percentiles:
      - - 95
        - 100
      - - 75
        - 80
      table:
      - 'the: a; this; your; that; the ?'
      - 'you: we; they; nina; he; i'
      - 's: is; was; does; s on; s not'
      - 'what: who; where; it; there; here'
      - 'the _ ?: the; your; your ?; the; it'
      - 'a: the; this; that; your; a ?'
      - 'to: on; in; to to; into; to play with'
      - 'is: s; was; does; did; what is'
      - 'that: it; this; there; here; he'
      - 'it: that; he; there; this; she'
      - 'you _ ?: you; you the; we; you to; the'
      - 'what _ ?: what; it; the; nina; where'
      - 'on: in; did; to; for; under'
      - 'you _ to: you; to; we; you want to; going to'
      - 'are: did; were; do; color are; what are'
      - 'do: did; are; have; see; eat'
      - 'i: you; we; they; fix; she'
      - 'he: she; it; nina; that; there'
      - 'in: on; to; inside; at; on top of'
      - 'where: what; who; there; here; it'
      - 'is it: is that; are they; were they; is he; was it'
      - 'go: have; went; do; get; going'
      - 'know: want; remember; see; want to; see it'
      - 'by: in; on; at; where; up'
      - 'bunny: rabbit; boy; elephant; dolly; doll'
      - 'the horse: nina; it; the boy; the fish; he'
      - 'white: purple; red; big; doll; present'
      - 'pretty: soft; cute; good; called; wet'
      - 'me: you; her; linda; mommy; it'
      - 'which: this; the; that; what that; where'
      frequent_rows: 19
      closed_classes:
        determiner: a all an another any both each every her his many more much my
          other our some such that the their these this those your
        pronoun: anything everything he herself him himself i it me mine myself nothing
          one she somebody someone something that them these they this those us we
          you yours yourself
        auxiliary: am are aren be been can could couldn d did didn do does doesn don
          had has have haven is isn ll m may might must re s shall should ve was wasn
          were will won would wouldn
        preposition: about after around at away before behind by down for from in
          inside into near of off on onto out outside over through to under up with
        question word: how what when where which who whose why
        other function word: and as because but else here if just no not now oh okay
          or so t than then there though too very while yeah yes
      open_classes:
        verb: ask bring build come do doing draw eat feed find get give go goes going
          gone got had have hear help hold know like look make mean need play put
          read remember ride said saw say see show sit sleep take talk tell think
          try use want went
        noun: baby ball bear bird book boy bunny cat cow daddy dog doggy doll dolly
          duck elephant fish giraffe girl horse house kangaroo kitty lady linda lion
          man mommy monkey mouse nina pig puppy rabbit snoopy
    stimuli: original
    needs:
    - graph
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
    conditions:
      all: {}
    checkpoints: []
    claims:
    - stat:
      - items
      - overlap
      options:
        name: a share of
        unit: '%'
      expect: accuracy
      value: 1.0
      id: table_1
      text: The five nodes that U-MILA finds most similar to each of 30 nodes are
        those of Table 1
      reported: the table itself
      only: umila
      calibrated: true
      evidence:
        the overlap with other rows, which chance gives:
          stat:
          - items
          - overlap with other rows
          expect: measurement
        its commonest nodes are among our 20:
          stat:
          - items
          - commonest nodes
    - stat:
      - items
      - function nodes
      options:
        name: a share of
        unit: '%'
      expect: accuracy
      value: 1.0
      id: function_nodes
      text: U-MILA's commonest nodes are function words, or slot collocations built
        around them
      reported: all 20
      only: umila
      calibrated: true
    - measure: neighbours
      expect: value
      every:
      - options:
        - nodes:
          - the
          classes:
          - determiner
        value:
        - - 0.9
          - 1
      - options:
        - nodes:
          - you
          classes:
          - pronoun
        value:
        - - 0.7
          - 1
      id: determiners_and_pronouns
      text: The nodes most similar to "the" are determiners, and those most similar
        to "you" pronouns
      reported: 5 of 5, and 4 of 5
      only: umila
      calibrated: true
    - measure: neighbours
      expect: value
      value:
      - 0.9
      - 1.0
      every:
      - options:
        - nodes:
          - go
          - know
          classes:
          - verb
        - nodes:
          - bunny
          - the horse
          classes:
          - noun
          - pronoun
      id: verbs_and_nouns
      text: U-MILA finds verbs similar to verbs or their phrases, and nouns to nouns
        or noun phrases
      reported: all the neighbours of "go", "know", "bunny" and "the horse"
      only: umila
      calibrated: true
    - measure: neighbours
      expect: value
      value:
      - 0.2
      - 0.8
      every:
      - options:
        - nodes:
          - which
          classes:
          - question word
        - nodes:
          - which
          classes:
          - determiner
      id: which_mixes_senses
      text: The nodes most similar to "which" come from both of its senses
      reported: this; the; that; what that; where
      only: umila
      calibrated: true
    - options:
        name: function words make up
        unit: '%'
      expect: value
      every:
      - stat:
        - - function words
          - A
        value:
        - - 0.5
          - 1
      - stat:
        - - function words
          - B
        value:
        - - 0
          - 0.5
      id: maps_by_frequency
      text: A map of the most frequent words has mostly function words, and one of
        rarer words mostly open-class words
      reported: Fig. 3
      only: umila
      calibrated: true
    - measure: nearness
      expect: positive
      id: maps_group_classes
      text: In a map of U-MILA's similarities, words of one class lie near each other
      reported: proximity generally corresponds to intuitive similarity
      only: umila
      calibrated: true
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
      demonstratives:
        why: The paper judges word classes by eye, and does not say whether "that"
          can stand for a noun.
        default: pronouns as well as determiners
        options:
          determiners only:
            study.design.closed_classes.pronoun: anything everything he herself him
              himself i it me mine myself nothing one she somebody someone something
              them they us we you yours yourself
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
