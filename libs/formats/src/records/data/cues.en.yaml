# Words in the names that records give things. Each line is a regular expression; {name} stands for another cue.
# SNOMED's semantic tags, and what vendors print beside a name.
tag: |
  \((?:disorder|finding|situation|substance|organism|product|medicinal product|clinical drug|procedure|edible|event|person|observable entity|qualifier value|regime/therapy|morphologic abnormality|physical object|environment|record artifact)\)
  \( ?confirmed ?\)
  \[(?:rxnorm|snomed(?:[ -]ct)?|icd[\w-]{0,6})?:? ?[\d.]{4,18}\]
placeholder: |
  unknown|unk|n/?a|ni|null|other|not (?:applicable|available|specified|recorded|asked|on file)|unspecified|assertion
  no (?:information|data)(?: .{1,60})?
  (?:allerg(?:y|ies)|medications?|problems?) (?:unknown|not on file)|unable to assess
noAllergies: |
  nka|none(?: known)?|no (?:known |active ){0,2}allerg(?:y|ies)(?: or intolerances?| on file| reported)?|denies allergies
noDrugAllergies: |
  nk[dm]a|(?:nk[dm]a\W{1,4})?no (?:known )?(?:history of )?(?:drug|medication|medicine) allerg(?:y|ies)
noFoodAllergies: |
  nkfa|no (?:known )?food allerg(?:y|ies)
nothingListed: |
  no (?:known|current|active|chronic)|none(?= ?$)|no (?:drug therapy|medications?|problems?)|not (?:taking|on) any
allergyWords: |
  (?:history of |h/o:? )?(?:allerg(?:y|ies|ic)(?: reaction)?|intolerance|(?:hyper)?sensitivity|(?:propensity to )?adverse reactions?)(?: status)?(?: to| caused by)?
  (?:product|substance) containing
  -containing product
  ^(?:(?:drug|food|medication|environmental) (?:allergy|intolerance)|(?:drug|substance|food|medication)s?)$
  (?<=to )(?:drug|substance|food|medication)s?$
allergyProblem: |
  (?:allerg(?:y|ic)(?: status)? to .{2,80})
  (?!seasonal|environmental|multiple|history|family|food allergy|drug allergy)[\w' -]{2,40} allergy
  {noAllergies}|{noDrugAllergies}
salt: |
  (?:di)?hydrochloride|hcl|hydrobromide|(?<=[a-z] )(?:sodium|potassium|calcium|magnesium)|^(?:sodium|potassium|calcium|magnesium)$
  sul(?:f|ph)ate|besylate|maleate|mesylate|hyclate|(?:bi)?tartrate|succinate|fumarate|propionate|medoxomil|(?:mono|tri)hydrate
# What RxNorm puts before a drug's name.
packaging: |
  ^(?:(?:a?nda|bla)\d{5,7} |[\d.]{1,6} (?:hr|actuat|ml|day) (?:bag (?:: )?)?|abuse-deterrent |sensor |modified ){1,3}
  \d{1,3} day(?= pack| vaginal)
doseForm: |
  oral|tablets?|tabs?|capsules?|caps?|pack|inject(?:ion|able|or)|solution|suspension|topical|cream|ointment|chewable|inhal(?:er|ant|ation)
  transdermal|ophthalmic|nasal|rectal|vaginal|intrauterine|extended|delayed|prefilled|syrup|powder|po
# Findings about a life, and other people's illnesses, which problem lists also hold.
social: |
  (?:un)?employ(?:ment|ed)|labor force|retired|education|educated|high school|primary school|military|armed forces|refugee|migrant
  social (?:isolation|contact|migrant)|housing|homeless(?:ness)?|transport(?:ation)? problems?|access to transportation|criminal record
  violence in the environment|victim of|partner abuse|risk activity|medication review due|food insecurity|^stress$
  family history|fh:|(?:never|non|ex|former)[- ]?smok(?:er|ed)|^encounter for|^screening|well (?:child|adult)|(?:routine|annual) (?:general )?(?:medical |physical )?exam(?:ination)?
pregnancy: |
  (?:normal |high[- ]risk |intrauterine |twin |patient currently |currently )?pregnan(?:cy|t)(?: state)?(?:,? (?:incidental|confirmed|\(.{1,40}))?
  (?:first|second|third) trimester pregnancy
# The illness is what stands before these.
cause: |
  due to|caused by|associated with|secondary to|with(?:out)?|w/o|(?<= )\(|（
cancerOf: '(?:primary |overlapping )?(?:malignant (?:neoplasm|tumou?r)|carcinoma|cancer) of(?: the)?(?: female| male)?'
# Words that grade or place an illness without making it another.
sameIllness: |
  essential|primary|benign|acute|chronic|recurrent|mild|moderate|severe|persistent|intermittent|paroxysmal|permanent|unspecified|nos
  (?:un)?controlled|uncomplicated|(?:un)?stable|acquired|mixed|pure|viral|bacterial|childhood|adult|perennial|seasonal|major|generali[sz]ed|locali[sz]ed
  (?:stage|grade|class) [\div]{1,3}[ab]?|left|right|bilateral|lower|upper|lobe|of|the|in|and|disorder|disease|systemic|arterial|single episode|community[- ]acquired
  body mass index \d\d\+|mellitus|pectoris|morbid|congestive|systolic|diastolic|extrinsic|intrinsic|exercise[- ]induced
# Words that leave a test the same test.
sameTest: |
  \[[^\[\]]{0,40}\]|\([^()]{0,12}[/%][^()]{0,12}\)|by [a-z -]{3,40}|[:^](?:[ms]cnc|pt|qn|ser/plas|bld|patient)
  in|of|or|serum|plasma|ser|plas|serpl|whole|blood|bld|venous|capillary|arterial|intravascular|peripheral|total|level|lvl|count|auto(?:mated)?|[ms]cnc
  random|fasting|post[- ]?prandial|poc|bedside|finger ?stick|calc(?:ulated)?|direct(?= ?ldl)|measured|body|patient|oral|tympanic|axillary|rectal|temporal
  sitting|standing|supine|lying|resting|on room air|oximetry|bldc|kg|lbs?|cm|mm ?hg|bpm
  ifcc|ngsp|dcct|hplc|standardi[sz]ed|aligned|enzymatic|idms|glucometer|meter|strip|poct
otherSpecimen: |
  urine|urinary|urinalysis|ur|ua(?=[ ,-]+[a-z])|(?<=[a-z][ ,]{1,2})ua|dipstick|csf|(?:cerebral |cerebro)?spinal fluid|(?:body|pleural|synovial|peritoneal|amniotic) fluid|stool|saliva|dialysate|fetal
fasting: fasting|fbs|fbg|fpg
afterMeal: post[- ]?prandial|(?:after|post) meal
identifying: |
  address|(?:tele)?phone(?: number)?$|e-?mail|social security|(?:patient|member|insurance|policy) (?:name|id|number)
