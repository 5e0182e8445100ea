# How English questions are recognised. Every entry is a regular expression, matched without regard to case, on whole
# words, in text whose apostrophes have been removed. Gaps must be bounded.
#   cues: what a question asks for.  metrics: everyday ways to name a measurement in a question.
#   ordinals: which of several `visits` is meant.  spans: "A compared with B", with groups `from` and `to`.
#   joints: where one sentence joins questions: between `clauses`, or between the `items` of a `list`.
cues:
  asks:
    - '^(?:(?:so|and|but|ok|okay|hey|hi|also|now|then|quick one|btw|pls|please|sorry),? ){0,2}(?:whats?|which|whos|whose|hows?|wheres?|whys?|wat|wht)'
    - '^(?:when|who) (?:did|was|were|is|are|do|does|have|has|am|will|should|prescribed|gave|said|told|takes|had)'
    - '^(?:am|do|did|have|was|can|could|should|shall|may|would|will) i'
    - '^(?:is|are|was|has|does|did) (?:my|it|there|that|this)(?= .{0,40}(?:ok|okay|safe|normal|mine|better|worse|ever|any))'
    - '^(?:please |pls |can you |could you |just )?(?:tell me|give me|show me|list|summari[sz]e|recap|look up|compare|read me|run through)'
    - 'remind me (?:what|which|when|why|who|where|how|of)'
    - 'do you (?:know|remember|recall|have)'
    - 'i (?:need|want|would like) to know'
    - 'any (?:ideas|tips|advice|suggestions)'
  instruction:
    - 'remind me (?:to|at|in|on|every|if|tomorrow|tonight|next)'
    - '(?:can|could|will|would) you (?:please )?(?:forget|delete|erase|remove|save|store|note|log|record|keep|add|update|fix|correct)'
  courtesy:
    - '^(?:hi|hello|hey|hiya|good (?:morning|evening|afternoon|night)|thanks?|thank you|cheers|ta|ok|okay|bye)(?: there| a lot| so much)?(?:,? how are you)?\W{0,3}$'
    - '^how are you\W{0,3}$'
  advice:
    - '(?:can|could|should|shall|may) i(?! (?:be putting|put|write|list|tell|say|get a|have a list|see))'
    - '(?:ok|okay|alright|all right|safe|fine|wise|smart|bad|dangerous|harmful) (?:to|if|for me|with)'
    - '(?:good|bad) idea'
    - '(?:how|what) about'
    - '(?:is|was) (?:that|this|it) (?:normal|ok|okay|bad|safe|a problem|serious|wise|too \w{3,6})'
    - 'any (?:reason|problem|issue|concern|objection)s?'
    - 'speak up|anything i (?:should|need to|ought to) (?:tell|know|mention|flag|watch)|(?:ok|okay|alright|safe)\?'
    - '(?:what do you think|thoughts|do you recommend|would you suggest|sound (?:ok|good|alright))'
    - 'any (?:dramas?|harm|risks?|worries|catch)'
    - 'supposed to be'
  remedy:
    - 'any (?:ideas|tips|advice|suggestions)'
    - '^(?:ideas|tips|advice|suggestions|help)'
    - 'what (?:should|can|shall|do|could) i (?:do|try)'
    - 'how (?:do|can|should|could) i (?:get|stop|fix|deal|cope|manage|ease|remember|avoid|prevent|shift|beat|handle|settle|calm|sort|prepare|head)'
    - 'how (?:do|should) i(?! (?:\w{1,8} )?(?:take|use|inject|like|prefer|compare|spell|say|want))'
    - 'what do i (?:usually|normally|always|generally|tend to) (?:do|use|try|reach for)'
    - 'what (?:usually|normally|always|generally) (?:gets|helps|works|stops|does|shifts|fixes|sorts)'
    - 'what did i (?:do|use|try) (?:\w{1,10} ){0,3}(?:last time|before)'
    - '(?:anything|something) (?:else )?i (?:can|could|should) (?:do|try)'
    - 'my go-to\W{0,2}$'
    - 'what (?:do|would|can) you (?:suggest|recommend|advise)'
    - '^(?:what now|now what|what to do|what next)'
    - '(?:what(?:s| is| was| are| were)|remind me of|give me|through) (?:my|the) (?:usual |go-to )?(?:drill|game plan|fix|trick|remedy)'
  result: ['(?:show|showed|shown|find|found|reveal|revealed|say|said)', 'turn(?:ed)? (?:up|out)', '(?:spot|notice|pick up) (?:anything|something)', '(?:come|came) (?:back|of|out)', 'results?', outcome, verdict, findings, 'how did .{1,30} go', '(?:nasty|benign|cancer(?:ous)?|serious|clear|normal)', 'next (?:one|look|check|scan|test)', in the end]
  opinion: ['^(?:any )?thoughts', '^what do you think']
  withheld: ['(?:didnt|wouldnt|wont|couldnt|wasnt|not) (?:\w{1,10} ){0,2}(?:give|given|prescribe|prescribed|get|allowed)', rather than, instead of]
  method: ['(?:my|the|that) (?:\w{1,10} )?(?:steps|routine|plan|method|sequence|protocol)']
  recurs: ['(?<!(?:name|that|it|called|dose|was) )again(?!\?)', '(?:is|are|s|its|come|came|coming) back', 'flar(?:ing|ed)', '(?:playing|acting) up', 'kick(?:ed|ing) off', coming on]
  prescriber: ['who (?:prescribed|started me|put me on|gave me)', '(?:which|what) (?:doctor|gp|nurse|consultant)', '(?:doctor|gp|nurse|consultant)s name', 'name of (?:the|my) (?:doctor|gp|nurse|consultant)']
  worked:
    - 'work(?:s|ed)(?! (?:out|toward|towards|at|as|on|there))'
    - '(?:to|actually|really|did|does|that) work(?! (?:out|toward|towards|at|as))'
    - 'help(?:s|ed)'
    - '(?:actually|really|did|does|seemed to) help'
    - '(?:did|does|done) the trick'
    - '(?:fixed|cured|eased|relieved|sorted|solved|cleared up|got rid of|settled)'
    - 'what (?:finally|actually|really|eventually) (?:made|got|brought|stopped|turned)'
    - '(?:what|(?:was|is) it that) (?:stopped|stops|shifted|shifts|calmed|calms|eases|fixes|settles|sorts|beat|took away) (?:the|my|that|those|it)'
    - 'how did i (?:\w{1,10} )?(?:get (?:rid|over|on top)|fix|beat|shift|cure|solve|sort|crack)'
    - '(?:habit|trick|change|routine|remedy|fix|thing)s? (?:\w{1,12} ){0,2}(?:brought|made|got|kept|lowered|improved|stopped)'
    - 'made (?:\w{1,12} ){0,4}(?:better|bearable|tolerable|easier|difference|go away)'
    - 'what (?:\w{1,10} )?(?:cut|cuts|reduced|improved|brought|calmed|got me|kept)'
    - '(?:most good|paid off|effective)'
  failed:
    - '(?:didnt|did not|doesnt|does not|dont|never|hasnt|havent|not|wasnt) (?:\w{1,8} )?(?:work|worked|help|helped|pan out|do anything|effective|worth)'
    - '(?:did|do|does|done) (?:nothing|no good)'
    - '(?:waste[ds]?|wasting|(?:throw|threw|thrown|blow|blew) (?:\w{1,6} ){0,2}money|down the drain|useless|failed|flop(?:ped|s)?|duds?|a bust|no use|no good|dead loss|rubbish|pointless|rip-?off|ineffective|backfired|no luck|without success|no difference|let me down)'
  tried: ['(?:have|did) i (?:already |ever )?(?:try|tried)', 'i(?:ve)? (?:already )?tried']
  whose:
    - 'whose'
    - '(?:who (?:else )?(?:is|was|are)|whos|which of us is) (?:the one (?:whos |who is )?)?(?:allergic|intolerant|diabetic|asthmatic|taking)'
    - '(?:mine|me|my own),? or'
    - 'or (?:was|is) (?:it|that) (?:me|mine|someone|somebody|my \w{2,12})'
    - 'or (?:me|mine|someone else|somebody else|someone elses)'
    - 'who (?:in (?:my|the|our) family|was it|is it|takes|has|had|was on|is on|got|broke|uses)'
    - '(?:is|was|are|were) (?:that|it|this|those|the)(?: \S{1,20}){0,4} (?:mine|my own)|(?:is|was) (?:that|it) me'
    - 'which (?:of my )?(?:relative|family member|kid|child)s?'
    - 'who (?:was|is|were|are) (?:\S{1,20} ){1,4}(?:for|prescribed (?:to|for)|given to)\W{0,2}$'
  relative:
    - '(?:mother|mom|mum|mam|ma|mama|father|dad|pa|papa|parent|brother|sister|sibling|son|daughter|kid|child|children|wife|husband|spouse|partner|hubby|boyfriend|girlfriend|aunt|auntie|uncle|cousin|niece|nephew|nan|nana|gran|granny|grand(?:ma|pa|dad|ad|mother|father|son|daughter|kid|child)|friend|neighbou?r|coworker|colleague|roommate|family|relative|dog|cat|in-law|pal|mate|bairn|missus)s?'
    - '(?:what|how much|how high|how low) (?:was|is|were|are) (?:her|his)'
  self: ['(?:did|do|am|was|have|had) i', '(?:was|is|were|whats) my (?:last|latest|first|highest|lowest|own)']
  occasion:
    - 'that (?:time|day|night|morning|visit|trip|episode|appointment)'
    - 'the (?:time|day|night|morning) (?:i|we|my|after|before|of)'
    - 'when (?:i|we|they|my|he|she)'
    - '(?:after|before|during|at|from) (?:that|the|my) (?!moment|start|end|beginning|year|latest|last)\w{2,20}'
    - '(?:check-?ups?|physical|follow-?up|review)'
  besides: [besides, apart from, other than, what else, aside from]
  allergy: ['allerg\w{0,4}', 'intoleran\w{1,3}', nkda, 'anaphyla\w{1,4}']
  avoid:
    - '(?:avoid(?:ing)?|stay (?:away|off|clear)|steer clear|keep (?:off|away)|lay off|off[- ]limits|watch out|be careful)'
    - '(?:restrictions?|limitations?|constraints?|not allowed|banned|forbidden|ruled out)'
    - '(?:cant|cannot|shouldnt|mustnt) i'
    - '(?<!reason |reason why )(?:i|im|am i) (?:cant|cannot|shouldnt|mustnt|not supposed to|not meant to)'
    - 'told (?:me )?not to'
  medicine: ['med(?:ication|icine)?s?', 'drugs?', 'pills?', 'tablets?', tabs, 'prescriptions?', rx, 'scripts?', 'capsules?', 'inhalers?', 'puffers?', 'injections?', 'shots?', 'jabs?', 'jags?', 'pens?', 'sprays?', 'supplements?', 'patch(?:es)?', drops, 'creams?', regimen]
  taking: ['(?:am|was|were) i (?:still |currently |now )?(?:on|taking|using)', '(?:do|did) i (?:\w{1,10} )?take', '(?:im|i am|i was) (?:on|taking)', i take, injecting, i inject, give myself, 'prescribed?', put me on]
  dose: ['dos(?:e|es|age|ing)', strength, 'how (?:much|often)', 'how many (?:mg|mcg|milligrams|micrograms|units|puffs|tablets|pills)']
  total: [total, altogether, in all, all told, '(?:a|per|each) day']
  why: [why, what for, reason, how come, 'what (?:made|caused)']
  when: [^when, 'when (?:did|was|were|is)', '(?:what|which) (?:date|day|month|year)', the date, 'how long (?:ago|have|has|since)', since when]
  altered: ['chang(?:e|ed|es)', 'switch(?:ed)?', 'swap(?:ped)?', 'adjust(?:ed)?', '(?:in|de)creased?', 'raised?', lowered, 'reduced?', 'doubled?', 'halved?', upped, cut, '(?:re)?start(?:ed)?', 'beg[ai]n', history, timeline, 'put (?:me )?on', 'go (?:up|down|on)']
  stopped: ['stop(?:ped)?', quit, '(?:give|gave|given) up', '(?:come|came|go|went|taken?|took|get|got) (?:me )?off', 'discontinued?', 'drop(?:ped)?', 'ditch(?:ed)?', old, previous, former, used to, no longer]
  missed: ['miss(?:ed|ing)?', 'skip(?:ped)?', 'forg[eo]t(?:ten)? (?:to take|my|a)']
  effects: ['side[- ]effects?', 'react(?:ion|ions|ed)?', tolerate, do to me, '(?:problem|trouble|issue|symptom)s?', 'happen(?:s|ed)']
  present: [now, 'current(?:ly)?', these days, 'at (?:the moment|present|this point)', nowadays, still, today, atm, up to]
  past: [was, were, did, had, used to, 'back (?:in|on|then)']
  first: [first, earliest, 'start(?:ing|ed)?(?: out)?', 'initial(?:ly)?', baseline, 'original(?:ly)?', at diagnosis]
  last: ['last(?! (?:year|month|week|night|spring|summer|fall|autumn|winter|\w{3,6}day|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec))', latest, 'most recent(?:ly)?', newest, 'current(?:ly)?', now]
  highest: [highest, 'max(?:imum)?', 'peak(?:ed)?', heaviest, biggest, how high, 'top(?:ped)? out', fastest, 'the most(?! recent)']
  lowest: [lowest, 'min(?:imum)?', lightest, smallest, how low, fewest, slowest, the least, 'bottom(?:ed)? out']
  best: [best, worst]
  mean: ['averag(?:e|ed|ing)', avg, 'mean(?= \w)', 'typical(?:ly)?', 'usual(?:ly)?', running]
  count: ['how many (?:times|bouts|episodes|attacks|flares|\w{1,15} (?:\w{1,15} )?(?:have|has|did|had))', 'how often (?:have|did|has)', number of, 'how many (?:\w{1,15} ){0,2}(?:readings|measurements|shots|injections|visits|sessions)']
  change:
    - '(?:chang(?:e|ed|es|ing)|trend(?:ing|ed|s)?|progress(?:ed)?|improv(?:e|ed|ing|ement)|compar(?:e|ed|ison)|difference|moved?|gotten better|got better)'
    - '(?:los[et]|gain(?:ed)?|drop(?:ped)?|shed|put on|f[ae]ll(?:en)?|ris(?:e|en)|rose|climb(?:ed)?)'
    - '(?:go|gone|going|went|come|came|coming) (?:up|down)'
    - 'how (?:has|have|is|are) my .{1,30} (?:been|doing|going|looking)'
  value: ['how (?:much|many|high|low|heavy|tall)', 'what(?:s| is| was| were| are| did| do)', 'readings?', 'levels?', 'numbers?', 'results?', 'values?', give me, tell me, show me]
  fared: ['how(?:s| is| was| were| are| has| have| did) (?:my|his|her|their|the)']
  enquires: ['^(?:any|(?:am|do|did|have|was) i)']
  refers: [it, that, them, those, they, then]
  measures: [numbers, readings, labs, lab results, vitals, measurements, 'blood ?work', bloods, stats]
  cause: [why, 'what (?:\w{1,10} )?(?:makes?|made|causes?|caused|affects?|affected|raises?|spikes?|drives?|triggers?)', pattern, effect of]
  goal: ['goals?', 'targets?', 'aim(?:ing)?', '(?:shooting|going|pushing|striving) for', 'working towards?', 'trying to (?:get|reach|hit)', 'hoping to (?:get|reach|hit|do|manage|achieve)', ambitions?, resolutions?]
  reached: ['reach(?:ed)?', 'did i (?:make|manage|get to)', hit, met, 'meet(?:ing)?', 'achieved?', 'on (?:track|target)', 'how (?:far|close)', 'at (?:my )?(?:goal|target)', within]
  preference: ['prefer\w{0,6}', '(?:do|did) i (?:\w{1,8} )?(?:like|hate|dislike|enjoy|want)', 'favou?rite', go-to, 'suits?(?: me)?', rather, '(?:best|good|handiest) for me', '(?:best|easiest|handiest) (?:day|time|to book)']
  conditions: ['conditions?', 'diagnos[ei]s', diagnosed with, 'illness(?:es)?', 'diseases?', '(?:health|medical) (?:problems|issues|history)', problem list, wrong with me, sick with, ill with]
  summary: ['(?:know|remember|have|hold|stored?) (?:about|on) me', 'summar(?:y|i[sz]e)', overview, recap, 'my (?:whole )?(?:profile|record)', big picture, rundown, 'where (?:do )?(?:i|things) stand']
  priorities: ['priorit(?:y|ies|i[sz]e)', '(?:focus|work) on', 'plan for (?:next|the) year', 'keep (?:up|doing)']
  name: ['which (?:hospital|clinic|surgeon)', 'names?', 'whats my \w{2,20} called']
  this-year: ['(?:first|earliest) (?:\S{1,15} ){1,3}of the year']
  fasting: [fasting, 'wake-?up', before breakfast, 'morning (?:sugar|glucose|blood sugar)s?']
  after-meal: ['after (?:a )?(?:meals?|eating|lunch|dinner|supper|breakfast)', 'post-?(?:meal|prandial)', after-meal]
metrics:
  systolic: ['(?:top|upper) (?:number|figure|reading)']
  diastolic: ['(?:bottom|lower) (?:number|figure|reading)']
  weight: ['weigh(?:ed|s|ing)?(?:[- ]ins?)?', heaviest, lightest, how heavy, 'the scales?', 'how many (?:pounds|lbs|kilos|kilograms|kg|stone)']
  height: [how tall]
  crp: ['inflammat(?:ion|ory) (?:markers?|numbers?|levels?)']
  temperature: ['(?:high|highest|bad|peak) (?:\w{1,6} ){0,3}fever']
ordinals:
  1: [first, 1st]
  2: [second, 2nd]
  3: [third, 3rd]
  4: [fourth, 4th]
visits: ['check-?up', 'follow-?up', appointment, visit, review, session]
spans:
  - 'between (?<from>.{2,80}?) and (?<to>.{2,80})'
  - 'from (?<from>.{2,80}?) (?:to|until|till|through) (?<to>.{2,80})'
  - '^(?<to>.{2,120}?) (?:compared? (?:with|to)|versus|vs) (?<from>.{2,80})'
joints:
  clauses: '(?:,? and(?: also)?|, also|;) (?=(?:what|which|how|when|am|do|did|have|any|tell|list|show)\b)'
  # The last item is closed, since "my drug and food allergies" is one thing.
  list: '^(?:please )?(?:what(?:[''’]?s| is| are)|tell me(?: about)?|(?:show|give) me|list|summari[sz]e) my (?<items>(?:(?!\b(?:for|with|on|to|of|after)\b)[\w ,-]){3,80} and (?:my (?:[\w-]+ ){0,2}|blood |current |latest |last )?[\w-]+)[?.!]?$'
  items: '(?:,? and|,) (?:my )?'
