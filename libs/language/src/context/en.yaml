# English cues for mood, negation and experiencer. The format is described in ../cues/cue-file.ts.

# --- Mood ---
lead: |
  (?:(?:and|but|so|also|ok|okay|hey|hi|btw|oh|well|then|or|just|quick question|question)[ ,:]{1,2}){0,3}
questionOpener: |
  {lead}(?:(?:can|could|should|would|will|shall|may|might|do|does|did|is|are|am|was|isn't|shouldn't) (?:I|you|u|we|he|she|they|it|this|that|there|my|these)|(?:have|has) (?:I|you|u|anyone)|(?:is|does|would|could|are) [▒a-z]{3,30} (?:safe|ok|okay|cause|help|work|be|bad|good|make))
  {lead}(?:what(?! I| a )|what's|how(?! I)|why(?! I)|which (?:is better|one)|(?:when|where|who) (?:should|do|does|can|is|will|did)|any (?:idea|tips|advice|thoughts|chance)|anyone|tell me|explain|is it|whether)
  {lead}(?:is|are) ▒{1,40} (?:hereditary|genetic|contagious|curable|serious|dangerous|addictive|common|an?|better|worth|the same|for)
# Shaped like a question, but it tells.
telling: |
  (?:did|have) I (?:ever |already )?(?:mention|tell|told|say|said)\w{0,2}(?! (?:you )?(?:what|which|if|whether|any))|(?:did|do) you (?:know|remember) (?:that )?I|you know (?:that )?I|guess what
  (?:can|could|will|would) you (?:please )?(?:note|add|record|remember|log|save|update|put down|make a note)
# In a sentence that ends with a question mark, a clause that opens like this is still a statement.
statementOpener: |
  {lead}(?:since |because |as |given |now that |given that )?(?:I'm|I am|I've|I have|I take|I was|I had|I got|I started|I stopped|I use|I also|I just)
# Asks for fiction or play, so that nothing in the rest of the sentence is so.
makeBelieve: |
  (?<=^|please |you |now |ok |okay )(?:write|make up|invent|compose|tell|draft|create) (?:me |us )?(?:a|an|some) (?:\w{2,12} ){0,2}(?:story|tale|poem|song|scene|script|novel|fiction|monologue|joke|fanfic)
  (?:let's|lets|let us|we'll|can we|please) (?:role-?play|play pretend|pretend)|role-?play (?:that|as|with me)|in (?:this|my|our|the) (?:story|novel|screenplay|role-?play)|as a made-up example|for (?:a|my|this) (?:novel|screenplay|short story|role-?play)
hypothetical: |
  (?<!even )if(?! needed| required| necessary| I need| that helps| it helps| you need)|unless|in case|suppose|supposing|imagine|hypothetically|let's say|pretend|what if|were I to|wish I
  would(?! like you| you| just like| like to (?:add|note|mention))|wouldn't|(?:I|she|he|they)'d (?:be|have to|need|get|put|try)|otherwise
  (?:at |high |higher |increased |my )?risk (?:of|for)|to (?:prevent|avoid|ward off|stave off)|prevent(?:s|ing|ion of)?|protect against|(?:don't|do not) want to (?:get|end up|be|go)|heading (?:for|towards?)|(?:lead|leads|turn|turns|turning) (?:to|into)
  (?:afraid|scared|terrified|frightened) (?:of|I)|fear of
  (?:max(?:imum)?|typical|standard|recommended|normal|safe|lethal)(?: daily| adult)? dos(?:e|age) (?:of|for)|comes in
  (?:they|he|she|we|I)'d (?:use|give|prescribe|add|start|switch|go (?:on|with))|ask(?:s|ed|ing)?(?: me)? whether|if only
  (?:someone|somebody|people|everyone|friends?|mates?|neighbou?r|colleague|coworker|internet|reddit|google|forum|influencer)(?: online| at work| on \w{2,12})? (?:told|tells?|keeps? telling|urged|advised|begged|is telling) me to
figurative: |
  (?:nearly|almost|about|practically|just about) (?:gave|give|had|have|having)|(?:going to|will|'ll) (?:give me|have) (?:a|an) (?:heart attack|stroke|aneurysm|ulcer)|giv(?:es|ing) me (?:an? )?(?:heart attack|stroke|aneurysm|ulcer|diabetes|cancer|ptsd|ocd)|(?:so|bit|little|totally) (?:ocd|bipolar|adhd)
  allergic to (?:mondays?|mornings?|work|exercise|housework|the gym|people|bullshit|drama|commitment|cleaning|stupid\w{0,4}|paperwork|meetings|small talk|hard work|early)|just kidding|jk|only joking|like the plague|I (?:dreamt|dreamed)
planned: |
  (?<!not |never )going to(?! bed| the| work| sleep| a | my )|(?<!not )(?:will|'ll)(?! you| not)|plan(?:s|ning)? (?:to|on|is)|about to|intend(?:s|ing)? to|due (?:to start|for)|scheduled|booked|supposed to start|waiting (?:for|on|to)(?! this)|on the (?:waiting )?list
  (?:thinking|thought|think|talking|talked|asked|asking|ask|wondering|read|reading|heard|curious|learning) (?:\w{1,8} ){0,2}(?:about|of)|consider(?:s|ing|ed)?|toying|tempted|looking (?:into|at getting)|interested in|debating|discuss(?:ed|ing)?|mulling|brought up|floated
  (?:want|wants|wanted|hoping|hope|hopes|like|love|keen|trying|need|needs|ought) (?:me |him |her )?to (?:try|start|get|go|be|put|add|switch|come|stop|quit|take|have|increase|lower|up|change|cut|wean|see|ask|book|check|test|conceive)|wants me (?:on|off)|trying for
  (?:suggest|recommend|offer|mention|propos)(?:s|ed|ing|es)?(?<!I mention|I mentioned)|should(?! have been|'ve been| be \d| say| mention| have said| add that| tell| know| note| read)|is ordering|next (?:step|option)|an option|swears by
  recommend(?:s|ed)? (?:I|that I)
uncertain: |
  might|(?<!in |since |last |of |early |late |\d )may(?! \d)|maybe|perhaps|possibl[ey]|probabl[ey]|could (?:be|have|mean|put|try|start|add|go)|not (?:sure|certain)|unsure|don't know (?:if|whether)|no idea (?:if|whether)|wonder(?:ing|ed)?|suspect(?:s|ed)?|suspicio(?:n|us)|likely|query|r/o|(?:to )?rule out|\?(?=[a-z▒])
  (?<!don't )(?:thinks?|thought|reckons?|guess|guessing)(?! you should| it's worth| I(?:'ve)? (?:told|mentioned|said))|(?:worried|worry|worries|concerned|nervous|convinced|paranoid) (?:that|about|I|it|its)|(?:feels?|felt|looks?|sounds?|seems?) like|seems? to|(?:test(?:ed|ing|s)?|screen(?:ed|ing)?|check(?:ed|ing)?|evaluat(?:ed|ion)|assess(?:ed|ment)|work-?up|investigat(?:ed|ions?)|swabbed)(?: me)? for|differential|vs|self-diagnosed
  assum(?:e|es|ed|ing)|accus(?:ed|es) me|rumou?r
# Doubt that comes after the thing doubted.
uncertainAfter: |
  (?:is|was|are) (?:suspected|possible|a possibility|unconfirmed|being considered|on the table)|not (?:yet )?confirmed|(?:not|never) (?:been )?(?:officially |formally )?diagnosed yet|I think|I guess|maybe
# With these, a condition that follows ("…if the insurer agrees") makes the clause before it unsettled.
unsettled: |
  (?:is|are|'s|'re|'m|am) (?:adding|starting|putting|switching|stopping)|can (?:stop|start|come off|go|try)

# --- Negation ---
negation: |
  no|not|never|none|neither|nor|without|nil|non|zero|nothing|denies|denied|deny|free (?:of|from)|negative for|neg for|-ve for|ruled out|rules out|excluded|clear of|cleared of|absence of|rather than|instead of|as opposed to
  (?:do|does|did|have|has|had|is|was|are|were|ca|could|wo|would|ai|should|must)n't
negationAfter: |
  (?:(?:test|tests|screen|screening|swab|scan|results?|biopsy|panel|check|skin test|was|were|is|are|has|have|been|got|both|all|came|come|back|also|now|definitely|finally|thankfully|officially) ){0,5}(?:ruled out|excluded|negative|neg|-ve|absent|denied|not (?:found|present|seen|detected|the (?:cause|problem|issue|case))|a false alarm|a misdiagnosis)
  (?:test|tests|screen|screening|scan|biopsy|check) (?:was |were |came back |is )?(?:all )?(?:clear|normal|fine)|[:?] ?(?:no|none|nope|nil|never)(?= ?$|[.,;!])|free
  (?:was|is|turned out to be) (?:just |only )?a (?:scare|red herring)
pseudoNegation: |
  not (?:only|just|sure|to mention|great|good|bad|too bad|fun|gonna lie|going to lie)|no (?:wonder|doubt|change|changes|better|worse|idea|joke|thanks)|(?:don't|do not|never|not) forget|(?:can't|couldn't|won't) (?:stop|shake|believe|get rid of|shift|live without|go away)|non[- ]?(?:stop|smoker|drinker)|(?:don't|not) (?:know|think) (?:why|how)|without fail|never (?:had|felt) such|no (?:cure|relief|help) for|nothing (?:helps|works|touches|but)|not (?:helping|controlled)|(?:didn't|don't|not) (?:mention|tell you|say|realise|realize|know)
  no (?:let-?up|end|respite|break|escape|improvement) (?:in|to|from|of)|never (?:had|felt|known|been)(?=.{1,40} (?:this|so) (?:bad|badly|severe|strong|intense))|never (?:asked|wanted|chose|expected) to (?:have|get)|(?:not many people|not everyone|no one|nobody) (?:\w{1,8} )?knows?|no stranger to
  (?<=(?:bracelet|band|necklace|tag) (?:says|reads) )no
# A negation does not reach past these.
scopeEnd: |
  but|just|only|except|apart from|aside from|other than|besides|though|yet|still|because|due to|since|after|from|for(?= (?:my|the|his|her))|with(?<!diagnosed with|suffer with|problems with|issues with|trouble with)|it's|its|when|until|despite|thanks to|my(?= ▒)
  bar

# --- Experiencer ---
kin: |
  (?:(?:step|grand|great[- ]grand|half|god)[- ]?)?(?:mother|father|mom|mum|dad|son|daughter|sister|brother|parent|child|kid)s?(?:[- ]in[- ]law)?|children|mommy|mummy|mam|mama|momma|ma|pa|daddy|papa|pops|sis|bro|siblings?|twin|wife|wifey|missus|husband|hubby|hubs|spouse|partner|other half|fianc[eé]e?|boyfriend|girlfriend|bf|gf|ex|grandma|grandpa|granny|gran|grandad|granddad|nan|nana|nanna|aunt|auntie|aunty|uncle|cousin|niece|nephew|in-laws|toddler|little one|youngest|eldest|oldest
  (?:friend|mate|buddy|neighbou?r|co-?worker|colleague|roommate|flatmate|housemate|classmate)s?|boss|bestie|(?:guy|lady|woman|man|girl|bloke|someone) (?:at|from|I|in)|(?<=(?:look|looks|looking) after an? |(?:care|caring) for an? |married an? |know an? |met an? )(?:lady|woman|man|gentleman|guy|girl|boy)|acquaintance|(?<=my |our |the |her |his )(?:dog|cat|puppy|kitten|pup|horse|rabbit|pet|lab|baby(?! aspirin| ▒)|boy|girl|lad|teen|teenager|old man|student|client)
  bff|bestfriend|wee (?:one|man|lad|lassie|girl|boy)|bairn|kiddo|littlun|bubs?|grandbaby|mil|fil|sil|bil|landlord|landlady|lodger|tenant|carer|caregiver|nanny|babysitter|teammate|workmate|pal|godson|step-?kids?|memaw|gramps|abuel[ao]|pup|puppy|kitten|kitty|doggo|doggie|moggy|spaniel|beagle|labrador|retriever|terrier|collie|poodle|dachshund|greyhound|tabby|hamster|guinea pig|parrot|gelding|mare
person: |
  (?:(?:my|our|his|her|their|the|a|me) )?(?:(?:little|big|older|younger|late|best|old|baby|elderly|teenage|\d{1,2}[- ]?(?:year|yr)[- ]old) )?{kin}(?: of (?:mine|ours))?(?:'s)?|(?:my|our) \d{1,2}[- ]?(?:yo|y/o|(?:year|yr|month)[- ]old)
  (?:my|our|one of (?:my|our|the)) (?:patient|resident|client|student|pupil|customer|service user)s?(?:'s)?(?! (?:portal|record|number|id|file|notes|loan))(?= in | has| is| was| takes| who|'s)
family: |
  family (?:history|hx)|fhx?|runs in (?:the|my|our) family|in (?:my|the|our) family|(?:mom|mum|dad|mother|father)'s side
nobody: |
  (?:some|many|most|lots of|other|a lot of) (?:people|folks|patients|women|men)|people|patients|diabetics|(?:everyone|everybody)(?: (?:at|in|on) (?:my|our) \w{2,12})?|(?<!^as |speaking as |I'm |I am )(?:somebody|someone)|anyone|(?:article|podcast|documentary|study|studies|ad|advert|commercial|video|book|show|news|leaflet|charity|fundraiser|lecture|exam|essay|paper) (?:on|about|for|says?|said|shows?)|(?:I )?(?:read|heard|saw online) (?:that|somewhere)|awareness|character
  first[- ]line|(?:is|are) (?:commonly |often |usually |widely )?(?:used|prescribed) (?:for|to treat)|in general|generally speaking
  vet|veterinarian
  (?:half|most|all) (?:of )?(?:the|my|our) (?:office|class|team|school|street|staff|ward|village)|the whole (?:office|class|team|school|street|ward|village)
self: |
  I(?:'m|'ve|'d|'ll)?|me|my|mine(?:'s)?|myself|we both|both of us|so (?:do|am|have) I
patient: |
  (?:the |this |my |our )?(?:patient|pt|resident)(?:'s)?|you|your|you're
pronoun: |
  (?:he|she)(?:'s|'d|'ll)?|his|her|hers|him|they (?:both|all)|their(?! (?:\w{1,8} )?(?:scales?|machine|cuff|monitor|meter|lab|tests?|office|clinic|records?|system|end|advice|orders|instructions|portal|chart))
clinician: |
  (?:my |the |our )?(?:dr\.? [a-z]{2,20}|doctor|doc|dr|gp|pcp|nurse|np|consultant|specialist|surgeon|pharmacist|dentist|physio|midwife|therapist|endo|cardio|neuro|gi|[a-z]{2,16}(?:ologist|iatrist|ician))(?:'s|s)?
# After "he" or "she", these show that a prescriber is meant.
prescribing: |
  (?:(?:has|just|also|then|now|is|finally) ){0,2}(?:said|says|told|thinks|wants|put|puts|prescribed|added|adding|upped|bumped|raised|lowered|increased|reduced|doubled|halved|cut|switched|switching|swapped|changed|gave|diagnosed|ordered|offered|suggested|confirmed|reckons)
# Before a person, these make them company or a listener, not the one whose health is told.
company: |
  with|like|unlike|from|told|tell|telling|asked|visit(?:ed|ing)?|saw|met|called|than|to|at|thanks to|by|as|since I was|when I was|(?:allergic to|around) \w{0,8}
# After a person, these make them the teller.
reporting: |
  (?:says?|said|thinks?|reckons?|noticed|told me|tells me|reminded me|made me|keeps telling|reports?|states?|drove|insists?)(?! (?:that )?(?:he|she|his|her))
# After a name, these show that it is a person's.
personalVerb: |
  (?:also |just |still |now |recently )?(?:takes|is (?:allergic|on|taking|diabetic|pregnant|asthmatic)|was (?:diagnosed|put on|prescribed)|got diagnosed|suffers|(?:has|had) (?:got |a |an |bad |been diagnosed with )?▒{1,60}|broke (?:his|her)|(?:got|had|has|lost|took) (?:his|her))
  's (?:▒{1,60}|allergic|got|on|been|bp|blood|sugar|meds|pills|doctor)
notName: |
  anyways?|tbh|ngl|imo|idk|lol|omg|yup|yday|defo|obvs|kinda|and|says?|\w{2,14}(?:ed|ing)|then|again|first|later|anyway|update|news|basically|dr|doc|actually|btw|fyi|plus|me|self|never|officially|january|february|march|april|may|june|july|august|september|october|november|december|hospital|clinic|er|urgent|care|pharmacy|cardiology|team|I|it|that|this|there|here|who|what|which|one|today|yesterday|tonight|now|still|also|just|never|always|already|only|then|and|but|so|have|has|had|been|finally|recently|currently|apparently|usually|definitely|once|since|last|pt|patient|he|she|they|we|you|everything|nothing|something|work|chart|record|letter|scan|mri|ct|test|report|results?|history|dose|\w{2,14}ly|(?:mon|tues|wednes|thurs|fri|satur|sun)day|\w{1,12}ve|morning|week|year|night|let|ok|yes|no|yeah|yep|well|oh
firstName: |
  james|john|robert|michael|mike|david|dave|william|richard|joseph|joe|thomas|tom|tommy|charles|charlie|chris|daniel|dan|matt|matthew|tony|steve|paul|andrew|andy|josh|kevin|brian|george|tim|jason|jeff|ryan|jacob|jake|eric|sam|ben|greg|alex|jack|harry|oliver|noah|liam|ethan|leo|lucas|henry|peter|pete|jim|bob|ken|ron|mary|patricia|jennifer|jen|jenny|linda|elizabeth|liz|barbara|susan|sue|jessica|jess|sarah|sara|karen|lisa|nancy|betty|sandra|ashley|emily|donna|michelle|carol|amanda|melissa|debbie|laura|amy|anna|emma|olivia|sophie|sophia|mia|chloe|lucy|ella|kate|katie|rachel|hannah|helen|maria|jane|julie|priya|raj|mohammed|ahmed|carlos|jose
# A sentence that opens like this has left out a third-person subject.
elidedThird: |
  (?:also |and |now |still )?(?:takes|has|is|uses|gets|needs|suffers|carries|was diagnosed|diagnosed|allergic|on|been on|died|passed)
# After "for" at the end of a clause, the person is whom it is for.
beneficiary: |
  (?:for|in) {person}
# A carer's "I" with these is about looking after the subject.
caring: |
  (?:'ve |have |just |also |always |now |am |'m ){0,2}(?:gave|give|giving|given|took (?:her|him)|look after|care for|think|noticed|checked|measured|forgot to (?:say|mention|give)|meant|said|mistyped|picked up|stopped (?:her|his|giving)|should (?:add|mention|say)|wanted to)
likewise: |
  (?:and )?(?:so (?:am|do|have) I|as (?:am|do) I|me too|I (?:am|do) too|same (?:here|for me|as me))[.!]?
both: |
  (?<!^)and (?:I|me) (?:both|are|have|take)|and so (?:am|do|have) I|and (?:me too|I (?:am|do|have) too)|we both|both of us|we're both
aside: |
  (?:should|ought to|needs? to|have to|got to|must|better|supposed to|(?:wants?|wanted|told|asked|reminded|nagged|nagging) me to|(?:suggest|recommend|insist)\w{0,3} (?:that )?I) (?:(?:probably|really|also|just|definitely) )?(?:tell you|let you know|(?:put|write|note|jot|get) (?:it )?down|put (?:in|on) here|mention|note|record|log|add|point out|flag(?: up)?|declare|make a note)(?: (?:here|to you|too))?(?=(?: that)? I\b| about my| my (?:▒{1,40} )?allerg)
  (?:if|whether) (?:I(?:'ve)? (?:ever |already )?(?:mentioned|said|told you)|(?:it|this|that) (?:matters|is relevant|'s relevant))|(?:think|thought) I(?:'d| had| should)? (?:forgot to |never )?(?:mention(?:ed)?|tell you|told you|let you know|add)|(?:probably |maybe |might |may )(?:should |worth |want to |need to )(?:mention(?:ing)?|know|add|note|noting|say|tell you)|in case (?:it matters|you need|it's relevant)|(?:will|'ll) (?:be on|have to take|be taking)(?=.{1,40}(?:for life|forever|rest of my life))|(?:will|'ll|going to) (?:keep|continue|stay on|carry on)
# What opens another person's words.
quotation: |
  (?:says?|said|saying|texted|messaged|wrote|writes|posted|posts|commented|replied|emailed|goes|went|was like|told (?:me|us)|tells me|announced|shouted|asked|message from \w{2,12}|text from \w{2,12})(?: (?:me|us|back|this|today|earlier|yesterday|online)){0,2}(?:[,:]? ?"|[,:]? '| ?:)
# Before a quotation, these show that it is the speaker's own, or a paper about them.
ownWords: |
  (?:I|I've|I'm|we)(?: \w{1,9}){0,2}|(?:chart|letter|label|bottle|box|record|records|notes?|report|list|bracelet|card|form|portal|app|summary|results?|script|prescription|it)(?: \w{1,9})?|and|to
# After "he", "she" or a noun, these make it someone with health of their own.
patientVerb: |
  (?:(?:also|just|still|now|only|really|very|severely|is|has|was|'s|been|who|who's|got) ){0,3}(?:allergic|diabetic|asthmatic|epileptic|pregnant|(?<=was |been |got )diagnosed|suffers|(?:on|takes|taking|uses|needs|has|got|(?<=was |been |got )(?:put on|prescribed)) (?:an? |bad |\d{1,4} ?mg (?:of )?)?▒{1,60}|has an? \w{2,12} allergy)
stranger: |
  (?<=^|and |but |so |that |because |, |: )(?:one of )?(?:my|our|the|a|an|this|poor)(?: (?!and |I |but |so |that |which |me )[a-z'-]{1,14}){1,5}?(?= (?:(?:also|just|still|now|who) )?(?:takes (?:[a-z]{3,20}|▒{1,60})(?= and| for| \d|(?<=▒))|suffers|(?:is|was) (?:\w{1,9}ly |also |very )?(?:allergic|diabetic|asthmatic|epileptic|pregnant|diagnosed|(?:on|taking|put on) ▒{1,60})|has (?:got |an? |bad )?▒{1,60}))
notPerson: |
  chart|records?|file|list|history|notes?|body|system|skin|self|life|routine|regimen|plan|box|bag|cabinet|kit|dose|pills?|tablets?|meds?|medications?|prescription|one(?<!wee one|little one)(?! of)|thing|side|left|right|other|last|first|time|day|week|month|year|morning|night|reason|problem|issue|news|result|scan|test|report|x-?ray|mri|patient|pt|male|female|y/?o|writer|undersigned|girl|guy|old|idiot|focus|blame|pregnancy|birth
# The rest of the message is about the person named.
proxy: |
  (?:asking|writing|posting|messaging|forms?|paperwork|this is|question|details|info|list)(?: \w{1,8}){0,2} (?:for|about|on behalf of) {person}|on behalf of {person}
  (?:took|taking|take|brought|drove|rushed|had) {person} (?:in )?(?:to|at) the (?:vets?|doctors?|gp|hospital|er|p(?:a)?ediatrician|clinic)|visit(?:ed|ing) {person} in (?:the )?hospital
# As `personalVerb`, but these also follow a word that opens a sentence with no subject, so the name must be no English word.
nameVerb: |
  (?:also |just |still |now |recently )?(?:(?:has |'s )?(?:been )?(?:started|stopped|quit|came off|uses|needs|switched to|taking|put on) (?:on |taking |his |her )?▒{1,60}|can't (?:have|eat|take))
# After a clinician, these tell of their own health.
ailing: |
  (?:is|was|'s) (?:also )?(?:pregnant|allergic|diabetic|asthmatic|off with|▒{1,60})|(?:also )?(?:has|had|takes) ▒{1,60} (?:too|as well|herself|himself)
# After a quotation, these say whose it was.
attribution: |
  (?:that's what |as |according to |from )?{person}(?: \w{1,8})?(?: (?:said|says|told|wrote|texted))?|(?:said|says|wrote|texted) {person}
# At the start of a message, these more likely leave out "I".
ownElision: |
  allergic|on|been on|diagnosed|was diagnosed
# The whole clause is about a thing in general, or names it in passing.
impersonal: |
  (?<!my ▒{1,40} )(?<=▒ |allergy |allergies )(?:is|are) (?:usually|often|commonly|typically|normally|generally|widely|frequently) (?:taken|given|dosed|used|prescribed|sold|(?:over|mis|under)-?diagnosed|mistaken|outgrown)
  (?:the|a) (?:usual|average|common|standard|typical) (?:starting |daily |adult )?dos(?:e|age) (?:of|for) ▒{1,40} is
  (?:leaflet|poster|insert|pamphlet|brochure|website|sign|textbook) (?:lists?|listed|warns?|warned|mentions?|mentioned|(?:says|said) to (?:report|watch|look))
  (?:they|shops?|stores?|I|we) (?:sells?|sold|stocks?|dispenses?|manufactures?)(?= (?:\w{1,10} ){0,3}▒)|(?:in|for) (?:a|the|my) (?:quiz|crossword|spelling test)|how to (?:spell|pronounce)
