# Words that say nothing of what is asked for.
fillers: >-
  a an the this that these those of for to in on at by with from as about is are was were be been do does did has have had
  what whats which s please tell me give show find list state say i we you my our can could would will know want like need
  it its there if whether regarding name called belong belongs carry carries hi hello thanks thank
# A question that has one of these asks the opposite of one that does not.
negations: not no never non without except cannot t
# Words on one line stand for its first.
synonyms:
  - locate location where position site lie lies sit sits situated found reside
  - relate associate association link linked connected involved implicated
  - official approved standard current canonical
  - alias synonym nickname
  - convert translate
  - class category family group type kind
  - drug medicine medication
  - disease disorder illness condition
  - dose dosage
  - maker manufacturer manufacture make makes made
  - code encode
  - species organism
  - brand trade
