# How English letters and reports are laid out. The syntax is a phrasebook's.
heading: |
  allergies => (?:known |drug |medication |food )?(?:allerg(?:y|ies)|sensitivities)(?:(?: and | & | ?/ ?)(?:adverse (?:drug )?reactions|reactions|intolerances|sensitivities|adrs?|alerts))?(?: list| history| status)?
  stopped => (?:stopped|discontinued|previous|past|prior|former|inactive) (?:medications?|medicines|meds|drugs)
  stopped => (?:medications?|medicines|meds|drugs) (?:stopped|discontinued|to stop)
  stopped => (?:stop|pause) (?:taking|using)(?: (?:these|the following) (?:medications?|medicines))?
  medications => (?:start|continue|keep|change how you) (?:taking |take )?(?:these|the following) (?:medications?|medicines)(?: which have (?:not )?changed)?
  medications => (?:(?:current|active|home|regular|repeat|discharge|outpatient|new|present) ){0,2}(?:medications?|medicines|meds|drugs|prescriptions|rx)(?: list| (?:on|at) discharge)?
  medications => drug history|current treatment
  family => family (?:medical )?(?:history|hx)|fhx?
  problems => (?:(?:active|current|chronic|primary|secondary|principal|final|discharge|other) )?(?:problems?|diagnos[ie]s|conditions)(?: list)?
  problems => (?:past )?medical history|pmhx?|comorbidities|background
  prose => (?:assessment(?: and plan| ?[/&] ?plan)?|impression|plan|recommendations?|advice|follow up|summary|conclusions?|comments?|notes?|instructions)
  prose => (?:social|surgical|past surgical) history|history(?: of present(?:ing)? (?:illness|complaint))?|hpi|chief complaint|reason for (?:visit|referral)|subjective|objective
  prose => (?:physical )?exam(?:ination)?|review of systems|ros|vitals|vital signs|findings|(?:lab(?:oratory)? |test |blood )?results|labs|investigations|immuni[sz]ations|procedures
  prose => (?:yours )?(?:sincerely|faithfully)|(?:kind |best )?regards
  urine => urinalysis|urine (?:tests?|analysis|dipstick|chemistry)|stool(?: tests?)?|csf
  prose => (?:complete|full) blood count|cbc|fbc|ha?ematology|(?:bio|blood |serum )?chemistry|(?:lipid|renal|liver|thyroid|(?:basic |comprehensive )?metabolic) (?:panel|profile|function(?: tests?)?)

# These head a part of a list of medications, and mean nothing elsewhere.
subheading: |
  stopped => (?:stop(?:ped)?|discontinued?|d/c(?:'?d)?|ceased?|held|hold|on hold|paused?|do not take)(?: (?:on|during|this) (?:this )?(?:admission|visit|stay))?
  medications => new|start(?:ed)?|added|continued?|continuing|unchanged|no change|changed?|modified|increased|decreased|resumed?|as needed|prn|(?:start|continue|keep) taking

# The labels of a document's fields. The dates are in order of preference.
field: |
  birth => dob|d\.o\.b\.?|date of birth|birth ?date|born
  taken => (?:date (?:and time )?(?:of )?)?(?:collected|collection|sampled|drawn|service|visit|exam(?:ination)?|consultation|encounter|clinic|check ?up|test|specimen|seen|discharged?)(?: on| date(?: ?/ ?time)?| time)?|dos
  written => (?:date (?:of )?)?(?:report(?:ed)?|letter|note|dictated|typed|signed|issued)(?: on| date)?|dated?(?: ?/ ?time)?
  printed => (?:date (?:of )?)?(?:printed|generated|received|admitted|admission)(?: on| date)?
  identity => (?:patient(?:'s)?(?: full)? )?name|patient|re|mrn|(?:patient|hospital|nhs|record|account|accession|member|medical record|id) (?:id|no\.?|number)
  identity => address|phone|tel(?:ephone)?|fax|e ?mail|ssn|insurance|sex|gender|age|cc|(?:ordering |referring |attending )?(?:physician|provider|doctor|clinician)

nothing: |
  none(?: known| reported| recorded| currently)?|nil(?: known| regular)?|no|denie[sd](?: any)?|negative
unstated: |
  unknown|not (?:known|recorded|assessed|asked|on file)|unable to (?:obtain|assess)|n/?a|see .{1,30}

column: |
  name => test(?: name)?|analyte|component|item|parameter|investigation|measurement
  value => (?:your |current )?(?:results?|value)
  unit => units?
  other => (?:reference|ref\.?|normal|standard)(?: range| interval| values?)?|range|flags?|status|(?:previous|prior|last)(?: result| value)?|comments?|method|no\.?|code
  other => allerg(?:en|y)|substance|reactions?|severity|medications?|medicine|drug|dos(?:e|age)|frequency|route|directions|indication|problem|diagnosis|onset|date

flag: |
  h{1,2}|l{1,2}|high|low|normal|abnormal|critical|borderline|[↑↓*!]{1,2}

furniture: |
  page \d{1,4}(?: ?(?:of|/) ?\d{1,4})?
