# English cues for medications. The format is described in ../cues/cue-file.ts; ▒ stands for a hidden name.
who: |
  (?:me|myself|him|her|pt|patient|mum|mom|dad)
aux: |
  (?:(?:is|was|are|were|has|have|had|been|got|being|now|also|just|then|finally|officially|all|both|'s|dose|dosage) ?){0,4}

# --- What is done with the drug that follows ---
take: |
  take|takes|taking|use|uses|using|inject|injects|injecting|apply|applies|wear|pop|carry|carries|(?:give|gives|giving) (?:her|him|myself)|rely on|(?:controlled|managed|treated|maintained|stable|manage it|control it|treat it) (?:\w{1,8} )?(?:on|with|by)
  (?:I'm|am|is|are|'s|'re|been|be|was|were|still|currently|now|also|already|only|just|stay|stays|staying|remains?|keep(?:s|ing)? {who}|kept {who}|(?:has|have|had|got) {who}|and|but|plus|▒)(?: (?:still|currently|now|also|only|just|already|both))? on|^on|(?<=not |n't |never |not currently |not even )on
  continu(?:e|es|ed|ing)(?: with| on)?|cont|carry(?:ing)? on with|stick(?:ing)? (?:with|to)|refill(?:ed|ing)?(?: of| on| for)?|renewed|(?:repeat )?(?:prescription|script|rx) (?:for|of)|(?:running low|ran out|run out|almost out) (?:on|of)|hence|my usual
  (?:meds?|medications?|medicines?|tablets|pills|drugs|prescriptions|rx|supplements|regimen|repeats?|dhx?)(?: list)?(?: I take)?(?: ?[:=–-]| (?:are|is|include))|(?:for now|now) it's|(?:keep|have|got) an?(?= ▒{1,30} (?:inhaler|pen))
  on top of|alongside|in addition to|while on
  (?<=(?:meds|medications?|anything|nothing|tablets|pills),? ){exception}(?: for)?|the usual ?:
  (?:now|I'm|am) having
  do an?(?= ▒{1,40} (?:pen|shot|injection|jab|infusion))|(?:years?|months?|weeks?) on|(?:line-?up|stack|cocktail|med routine|regime)(?: is| ?:)|(?:get|gets|have|having)(?= ▒{1,40} (?:infusions?|injections|shots|jabs))
start: |
  start(?:s|ed|ing)?(?: {who})?(?: on| taking| using| with)?|beg[ai]n(?: taking| on)?|commenc(?:e|ed|ing)(?: on)?|initiat(?:e|ed|ing)|(?:put|puts|putting|placed|stuck)(?: {who})? on|prescrib(?:ed|es|ing)(?: {who})?|(?:gave|given) {who}|(?:was|been|got) given|add(?:s|ed|ing)?(?: in| on)?|(?:sent (?:{who} )?home|discharged|came (?:home|away)) (?:with|on)|went on|gone on|(?:I'm|am|been|^)\s?trying|picked up|new (?:med|medication|prescription|tablet|pill)s?(?: is|:)?|first(?= ▒{1,30} (?:shot|dose|injection|pill|tablet))|first (?:dose|shot|injection|day|week) (?:of|on)|day \d{1,2} (?:of|on)|wrote {who}
  put [a-z]{2,12} on
  (?:gone|went|moved) onto|day (?:one|two|three|four|five|six|seven) (?:of|on)
restart: |
  restart(?:s|ed|ing)?(?: {who})?(?: on)?|re-start(?:ed|ing)?|resum(?:e|ed|ing)|back (?:on|onto|to taking)|recommenc(?:e|ed)|reinstated|(?:went|gone|going|switched) back to
stop: |
  stop(?:s|ped|ping)?(?: taking| using)?|quit(?:ting)?(?: taking| using)?|discontinu(?:e|ed|ing)|d/?c(?:'?e?d)?|ceas(?:e|ed)|(?:came|come|coming|went|gone|got|weaned|tapered|am|I'm|is|been|now|'s|weeks?|days?|months?|completely|finally|officially) off(?: of)?|^off|(?:took|taken|taking|takes|pulled|weaned) {who} off(?: of)?|(?:was|been|got) taken off|ditch(?:ed|ing)|dropp(?:ed|ing)|binned|scrapped|axed|dumped|g[ai]ven? up(?: on)?|giving up(?: on)?|(?:done|finished|through) with|finish(?:ed)?(?: (?:my|the|a) (?:course|round) of| taking)?|completed(?: (?:my|the|a) course of)?|no longer (?:take|takes|taking|on|use|using|need|needs)|no more|packed in|cut out|hold(?:ing)?|held|paus(?:e|ed|ing)|withdr[ae]wn?|cancell?ed|(?:last|final) (?:dose|day|pill|tablet) of|got rid of|bye(?: bye)?|goodbye(?: to)?
  (?:took|had|taken) (?:my|the) (?:very )?last(?! night| week)
  (?:knocked|knocking|kicked|chucked|tossed|threw|thrown|packed|jacked|cut|phased|gave)(?= (?:the |my |all (?:the|my) )?▒{1,60} (?:on the head|to the curb|in the (?:bin|trash)|out|in(?! half)|away|up)(?! to))|(?:tapered|weaned|came|come|got|gotten)(?: myself)? (?:all the way|completely|fully|right|totally) off(?: of)?|(?:ran|run) out of(?=.{1,50}(?:never (?:got|refilled|went|bothered|renewed)|didn't (?:refill|bother|renew)))|(?:had enough|got shot|got shut) of|said goodbye to|retired|nixed|deprescribed
  (?:taken|took) away|(?:haven't|have not|not) touched(?=.{1,40}(?:since|in \w{1,6} ?(?:weeks|months|years|ages)|for (?:weeks|months|years|ages)))|not (?:on|taking)(?= any (?:meds|medications?|medicines|tablets|pills) (?:any ?more|now))
  (?<=(?:doctor|doc|gp|consultant|specialist|cardiologist|they|she|he) (?:has |have )?)(?:pulled|yanked|scrubbed)(?= (?:the |my )?▒)|(?<=(?:days?|weeks?|months?|years?) )(?:free of|clear of|clean (?:of|from))(?= (?:the |my )?▒{1,40}(?: now| today)?[.,!]?$)
change: |
  increas(?:e|ed|ing)|decreas(?:e|ed|ing)|reduc(?:e|ed|ing)|rais(?:e|ed|ing)|lower(?:ed|ing)|upp(?:ed|ing)|bump(?:ed|ing)?(?: {who})?(?: up)?|doubl(?:e|ed|ing)|halv(?:e|ed|ing)|tripled|cut(?:ting)?(?: back| down)?(?: on)?|titrat(?:e|ed|ing)|uptitrated?|adjust(?:ed|ing)|taper(?:ing)?|(?:stepped|went|gone|moved|going|I'm|now|am|dropped|put) (?:{who} )?(?:up|down)|(?:up|down) to|knocked|dialed
  (?:we|we've|doc|doctor|gp)(?: has| have)? (?:gone|went|moved)(?= to \d)
switch: |
  (?:switch|swapp?|chang|replac|mov|transition|convert|substitut|trad)(?:e|es|ed|ing)?(?: {who})?(?: over)?(?: from| off| out)?|(?:went|gone) from
switchTo: |
  (?:switch|swapp?|chang|mov|transition|convert)(?:e|es|ed|ing)?(?: {who}| it| that| them)?(?: over| back)? (?:to|onto|for)|replac(?:ed|ing)(?: it| that| them)? (?:with|by)
# What the drug that follows has taken the place of.
insteadOf: |
  instead of|in place of|to replace|replac(?:es|ing)|(?<=has |have |▒ )replaced(?= the| my)|rather than|in lieu of
miss: |
  miss(?:ed|ing)?|forg[eo]t(?:ten|ting)?(?: to take)?|skip(?:ped|ping)?|(?:didn't|did not|haven't|have not|hasn't) (?:take|taken|had|have)(?!.{1,40}(?:since|for \w{1,5} (?:weeks|months|years)|in (?:\w{1,5} )?(?:weeks|months|years|ages)))
once: |
  took|taken|popped|had|tried|used|injected|swallowed|got an?(?= ▒{1,30} (?:shot|injection|jab))|another(?= ▒{1,30} (?:shot|injection))|gave {who} an?(?= ▒{1,30} (?:shot|injection|jab))|(?:a|one|single) (?:shot|dose) of|received
  downed|necked|chewed|knocked back
decline: |
  declin(?:e|ed|es)|refus(?:e|ed|es)|turned down|said no to|never (?:took|filled|started|picked up|used|tried)|(?:didn't|did not|haven't|have not|hasn't|not) (?:yet )?(?:start|started|fill|filled|pick up|picked up|tried)|decided against|(?:don't|didn't) want
  (?:haven't|have not|hasn't|never) needed
avoid: |
  avoid(?:s|ing)?|(?:can't|mustn't|shouldn't|won't|never|not to|not allowed to|not supposed to) (?:take|use|have|touch|tolerate)|stay (?:off|away from)|steer clear of|contraindicated
buy: |
  bought|grabbed|got|ordered|get|gets
# Words of a change that leave things as they are.
idle: |
  (?:can't|couldn't|don't|never|not to|mustn't|won't) stop|(?<=▒ |mg |it )to stop|stop (?:by|at)|stopped (?:by|at|working|helping)|took (?:a look|a while|about)|(?:don't|never) forget|forgot to (?:say|mention|add|tell you)|(?:days?|weeks?) (?:and )?then stop|finish(?= the (?:course|pack|whole))|read(?:ing)? (?:up )?on|cut(?:ting)? (?:it )?out of|double[- ]check\w{0,3}
  started (?:writing|reading|asking|talking|thinking|looking|feeling|getting|having)(?: up)?|(?:almost|nearly) (?:forgot|missed)(?: to take)?

# --- What is done with the drug just named ---
stopAfter: |
  {aux}(?:stopped|discontinued|d/?c'?e?d|ceased|cancell?ed|withdrawn|paused|on hold|held|finished|completed|binned|scrapped|dropped(?! (?:to|from|down|my))|(?:gone|done|(?<!left )over|history|out)(?= ?$|[.,!]| now| as of))(?! (?:working|helping|my|the|me)\b)|had to go
  {aux}(?:knocked on the head|in the bin|a thing of the past|no more|off the list)
  {aux}no longer (?:needed|required|necessary|prescribed)
  {aux}(?:out the window|got the (?:boot|chop|axe)|is toast|off the table|been pulled)
  {aux}(?:(?:dropped|removed|struck|taken|crossed) (?:from|off) (?:my|the) (?:list|repeats?|regimen|prescriptions?|chart)|(?:ran|run) its course|course (?:is |has )?(?:ended|over|done|finished))|was my (?:old|previous|former) (?:one|tablet|pill|med|medication)
restartAfter: |
  {aux}(?:restarted|resumed|reinstated|back on)
changeAfter: |
  {aux}(?:increased|decreased|reduced|raised|lowered|upped|bumped|doubled|halved|cut|adjusted|titrated|changed)(?! (?:my|the|me)\b)|{aux}(?:(?:went|gone|going|goes|go|put|moved|come|came|coming) (?:up|down|from)|(?:up|down|drops?|dropped|dropping|goes|going) (?:to|from)|in half)|->|→|↑|↓
startAfter: |
  {aux}(?:started|added|prescribed|commenced|initiated)(?! (?:to|giving|making|causing|working))|instead(?! of)
missAfter: |
  {aux}(?:missed|skipped)
takeAfter: |
  (?:is|are) (?:what|all) I (?:take|use)|(?:that |which )?I (?:take|use|am on)|I'm on|(?:stays?|remains?|is|are) (?:the same|unchanged)|unchanged|continue[sd]|as (?:usual|normal|always|before|prescribed)|(?:keeps?|controls?) (?:it|my|me|them|things)|(?:is|are|has been) (?:working|helping)|only for
  (?<=dose |dosage )is(?: now)?|gets used
declineAfter: |
  {aux}(?:declined|refused|offered|denied|not started|never started)

# --- References ---
pronoun: |
  it|them|those|these|that(?= ?$|[.,!]| (?:one|now|too|to|last|today|yesterday|in|a|as))|that's|that one|this one|both|the stuff|(?:the|my|her|his) (?:dose|dosage)|the course
generic: |
  (?:the|my|those|these|that|her|his) (?:pills?|tablets?|meds?|medications?|medicines?|drug|shots?|injections?|capsules?)
newest: |
  (?:the|my|that) (?:new|latest) (?:one|ones|pills?|tablets?|meds?|medication|medicine|drug|stuff)
# After a condition or a measurement: the drug that is taken for it.
purposeNoun: |
  pills?|tablets?|tabs?|meds?|medications?|medicines?|drugs?|one|shot|injection
everything: |
  (?:all (?:of )?(?:my|her|his|the)|any(?= \w{4,11} (?:any ?more|now))) (?:meds|medications?|medicines|pills|tablets)
# A clause of these alone is about the drug named before it.
elliptic: |
  I|I've|I'm|we|he|she|they|they've|has|have|had|was|been|is|to|so|but|now|finally|already|since|completely|altogether|myself|me|doc|doctor|gp|said|says|told|today|yesterday|last|ago|weeks?|months?|days?|years?|two|three|few|after|again|this|on|from|as|yet|thanks|(?:mon|tues|wednes|thurs|fri|satur|sun)day
refusal: |
  (?:said|told (?:him|her|them)) no|no thanks|turned (?:it|that|them) down|declined|refused|I passed|decided (?:against|not to)|never (?:took|filled|started|picked|collected|got|opened|bothered)|(?:didn't|haven't|not|hasn't) (?:yet |actually |even )?(?:start|fill|pick|collect|open|bought|begun)\w{0,3}|(?:haven't|not) taken (?:it|any|them|one)(?: yet)?(?= ?$|[.,!])|(?:not going to|won't be) tak\w{1,3}|still in the (?:bag|box)|(?:insurance|they) (?:denied|won't cover|wouldn't cover)
  unopened|untouched|in the (?:drawer|cupboard)
anymore: |
  any ?more|no longer|any longer|now|these days|since|for (?:\w{1,6} ){0,2}(?:weeks|months|years|ages)|in (?:\w{1,6} ){0,2}(?:weeks|months|years|ages)
again: |
  again|back up
occasion: |
  today|this morning|tonight|last night|yesterday|this evening|yet
# "Don't take it with food" is about how, not whether.
manner: |
  with|without|on an empty|at the same time|together|every day|regularly|often|properly|as much|unless|before|after|in the|at night|on time
habit: |
  (?:for|since) (?:\w{1,8} ){0,2}(?:years?|months?|ages)|since|always|ever since
formerly: |
  used to|(?<!while I |since I )(?:was|were) (?:on|taking)|previously|formerly|in the past|years ago|as a (?:kid|child|teen\w{0,4})|back (?:in|when|then)|old (?:bottle|prescription|box)
possessive: |
  my(?: (?:usual|regular|daily|morning|evening|new|current))?|her|his
reason: |
  (?:for|because of|due to|to treat|to help with|to control) (?:my |the |her |his |a |an )?(?:▒{1,40}|blood pressure|bp|sugar|heart|cholesterol|thyroid|sleep|knee|back|stomach|mood|nerves)
# Word endings that mark a drug that no vocabulary holds.
stem: |
  [a-z]{2,14}(?:mab|nib|pril|sartan|olol|statin|dipine|prazole|gliptin|gliflozin|glutide|mycin|cillin|cycline|floxacin|azole|vir|triptan|azepam|oxetine|apine|idone|semide|thiazide|parin|xaban|lukast|setron|dronate|gepant|caine|profen|terol|asone|olone|tidine|afil|orexant|amine)
# Said in milligrams or units, but no medicine.
notDrug: |
  .{0,20}(?:sodium|salt|caffeine|coffee|sugar|glucose|protein|carbs?|fat|fib(?:re|er)|cholesterol|alcohol|beer|wine|water|blood|level|reading|result|limit|target|goal|strength|bottle|box|label|pack|vitamin|famine|histamine|examine|dopamine|cocaine|amphetamine).{0,12}

# --- Regimen ---
oldDose: |
  from|instead of|was|were|not|used to be|previously|rather than|up from|down from|than|no more than|max(?:imum)?(?: of)?|said|typed|wrote
ceiling: |
  (?:a day |daily )?(?:tops|max(?:imum)?|at most)
byAmount: |
  by|an? (?:extra|additional)|another|added|adding
lowering: |
  decreas\w{1,3}|reduc\w{1,3}|lower\w{0,3}|cut\w{0,4}|down|dropp\w{2,3}
doubling: |
  doubl(?:e|ed|ing)|twice as much
  (?:two|2) .{0,40}instead of (?:one|1)
halving: |
  halv(?:e|ed|ing)|(?:in|by|to) half|half (?:the|my|a) (?:dose|tablet|pill)|half (?:an?|of (?:an?|my|the))(?= ▒)
# After a bare number, these show that it is no dose.
notDose: |
  (?:times?|x|days?|weeks?|wks?|months?|years?|yrs?|hours?|hrs?|minutes?|mins?|am|pm|o'clock|lbs?|kg|pounds|dollars|bucks|a day|per day|of|st|nd|rd|th|mmol|mg/dl|steps)|[/:%]
fromNow: |
  now|instead|these days|only|just the|from (?:today|tomorrow)|starting|as of
supplementForm: |
  capsules|supplements?|extract|gummies|tincture|softgels|root powder
followedThrough: |
  (?:so|and|which) I (?:did|have|am)(?= ?$|[.,!])|that's what I(?:'m| am) (?:taking|on|doing)|(?:I )?started (?:today|yesterday|last night|this morning)|(?:took|had) (?:the|my) first
medicinal: |
  take|takes|taking|on|prescribed|started|stopped|supplements?|tablets?|pills?|capsules?|injections?|shots?|(?:medications?|meds)(?=:)
measured: |
  levels?|was|is|test|came|checked
exception: |
  besides|except|apart from|aside from|other than
nowadays: |
  now|these days|currently
instead: |
  instead(?! of)|in its place|as a replacement
oneOff: |
  (?:just|only) (?:this|the|that) (?:once|one time)|one[- ]off|one[- ]time (?:thing|only|dose)
# With a dose, and nothing else, these go on about the drug of the last message.
followUp: |
  it's|its|it|is|that's|that one|this one|they're|they|are|I|I'm|take|taking|on|dose|dosage|strength|oh|yes|yeah|btw|ones?|normally|usually|currently|roughly|around|start(?:ing|ed)?(?: at| with)?|to start|for now|sorry|forgot to say

# --- Courses ---
shortCourse: |
  (?:short|quick|brief|\d{1,2}[- ]day) (?:course|burst|round|taper)|dose ?pa[c]?k|(?:a|another) (?:course|round|burst) of (?!chemo)|short[- ]term|temporarily|(?:days?|doses?) left|(?:just )?(?:un)?till? (?:it|this|the \w{3,10}) (?:clears|heals|settles|goes|passes)|get me through|(?<![\d/.])\d{1,2}/7
longTerm: |
  long[- ]term|chronic|for (?:years|life|good)|\d years|always|maintenance|prevent\w{0,5}|prophyla\w{3,4}|usual|regular|as needed|prn|when(?:ever)? I
# Vocabulary ids of the drugs and classes that are as often taken for days as for years.
relieverId: |
  nsaid|painkiller|opioid|acetaminophen|antipyretic|fever-reducer|(?:cortico)?steroid|antiviral|valacyclovir|antihistamine|antiemetic|muscle-relaxant|laxative|chinese-patent-medicine
passingNeed: |
  this week|these (?:few )?days(?= only)|over the weekend|post[- ]?op|(?:after|since|from) (?:my|the) (?:\w{3,10} )?(?:surgery|op|operation|extraction|fall)|tooth (?:out|pulled)|fever|hangover|sore throat|toothache
# A standing regimen, whatever illness is mentioned beside it.
habitual: |
  I (?:also )?(?:take|use)|daily|every|nightly|once a day|od|qd
courseLength: |
  (?:for |x ?)(?:\d{1,2}|a|two|three|five|seven|ten) ?(?:days?|weeks?|d)
# The drug is now the only one of its sort.
solely: |
  (?:only|just) (?:on|take|taking)(?= (?:the |my )?▒{1,40}(?: \d{1,4} ?(?:mg)?)? (?:now|these days))|now (?:I'm |I )?(?:only|just) (?:on|take|taking)(?= (?:the |my )?▒)
# Idioms that show a drug to be in use, though they have no verb of taking or deny one.
persisting: |
  (?:can't|couldn't) (?:manage|cope|function|live|get by|do) without(?= (?:my |the )?▒)|(?:don't|never) (?:go|miss) a (?:day|dose) (?:without|of)(?= (?:my |the )?▒)|(?:haven't|have not|never) (?:stopped|come off|quit)(?: taking)?(?= (?:my |the )?▒)
  (?:I'm|am) (?:\w{1,6} ){1,2}(?:days?|weeks?|months?) into(?= (?:my |the )?▒)|I live on(?= ▒)|(?:I'm|am) (?:nearly|almost|running) out of(?= (?:my |the )?▒)|(?:no (?:problems|issues|side effects)|so far so good)(?: so far)? on(?= (?:my |the )?▒)
  (?<=▒ )(?:(?:is|has been) (?:doing (?:its|the) (?:job|trick)|my (?:regular|only (?:med|medication|tablet|pill)))|is the only (?:tablet|pill|med|medication|medicine) I (?:have|take|need))
  (?:carer|nurse|aide) gives me(?= (?:my |the )?▒)
# Said of a drug that did no harm, which does not show that it is taken now.
tolerated: |
  (?<=I )can (?:take|use)(?=.{1,40}(?:fine|no problem|without (?:any )?(?:problems?|trouble|issues?|a reaction)))
  (?:no|free of) (?:more )?▒{1,40} on(?= (?:the |my )?▒)
# Around a drug that is named only as the reason why another cannot be had.
clashBefore: |
  (?:(?:dangerous|unsafe|risky|bad|safe|ok|okay|allowed|contraindicated|no good|clash\w{0,3}|interact\w{0,4}|interfer\w{1,3}|react\w{0,3}|conflict\w{0,3}|mix\w{0,3}|go|goes|combined?|together|(?:take|taken|have|use) (?:it|that|them|▒{1,40}))(?: badly| well)? (?:with|alongside|on top of)|(?<=(?:not|n't|never|no) .{0,50})(?:because of|due to|on account of|(?:because|as|since|while|when) (?:I'm on|I am on|I take|I'm taking|on|taking)))(?: my| the)?
clashAfter: |
  (?:doesn't|does not|won't) (?:mix|go) with (?:it|that)|(?:clashes|interacts) with (?:it|that)|rules (?:it|that) out
mishap: |
  by (?:mistake|accident)|(?:accidentally|mistakenly) (?:took|taken|had|injected|doubled|gave|given|swallowed)|(?:took|taken|had|injected) (?:an? )?(?:double|extra|second) dose|doubled up
