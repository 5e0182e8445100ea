# English wording and cue words of induction.
# `wording` writes a fact's text; {name} is a slot. Each list under `cues` is one string of phrases split by commas.
wording:
  list: ', '
  aside: '{text} ({aside})'
  allergy: 'Allergic to {substance}'
  noAllergies: { all: No known allergies, drug: No known drug allergies, food: No known food allergies }
  dose: '{value} {unit}'
  timedDose: '{value} {unit} {when}'
  countedUnits:
    { tablet: tablets, capsule: capsules, puff: puffs, drop: drops, unit: units, spray: sprays, patch: patches }
  doseUnsure: dose has since changed
  pregnant: Pregnant
  gestation: '{weeks} weeks on {date}'
  steps: '; '
  works: 'Worked: {steps}'
  worksFor: 'Worked for {situation}: {steps}'
  untried: 'Not tried yet: {steps}'
  untriedFor: 'Not tried yet for {situation}: {steps}'
  failed: 'Did not work: {steps}'
  failedFor: 'Did not work for {situation}: {steps}'
  openCase: 'Research case {id} of the task “{task}”. Its outcome is not verified yet.'
  verifiedCase: 'Research case {id} of the task “{task}”. Its verified outcome: {outcome}.'
cues:
  # A message of nothing but these has no content.
  pleasantries: >-
    hi, hiya, hello, hey, hey there, hi there, good morning, morning, good afternoon, good evening, evening, good night,
    goodnight, night, bye, goodbye, see you, see ya, talk soon, talk later, take care, thanks, thank you, thx, ty, ta,
    cheers, many thanks, so much, very much, a lot, ok, okay, lol, haha, how are you, got it, will do, that's all
  # What is usually a short course or a passing illness is here said to last.
  lasting: >-
    long term, longterm, chronic, for life, lifelong, indefinitely, maintenance, prophylaxis, prophylactic, permanently,
    permanent, for years, ongoing, recurrent
  # A denial with one of these tells of a quiet spell or a skipped dose, not of an end.
  lull: >-
    today, tonight, yesterday, this morning, last night, this week, this month, all week, all month, lately, recently,
    in weeks, in months, for weeks, for months, attack, attacks, flare, flares, flare up, episode, episodes, symptoms
  # These outweigh `lull`.
  final: any more, anymore, no longer, ruled out, after all, turns out, misdiagnosed, never had, never been
  # A frequency of more than once a day, as perception writes it.
  severalDaily: twice a day, times a day, hours
  # Left out when two notes or two procedures are compared.
  filler: >-
    a, an, the, my, our, some, of, and, then, plus, with, to, on, in, at, for, it, that, this, do, does, did, now,
    currently, still, any more, anymore, try, tried, trying, use, used, using, take, took, taking, doing, having
  negations: not, no, never, no longer, cannot
  # What stands between a note's subject and its value.
  copulas: is, are, equals, costs, changed to, moved to, set to, became, starts, ends, expires, runs
  # Values that exclude each other, as numbers do.
  values: >-
    monday, tuesday, wednesday, thursday, friday, saturday, sunday, january, february, march, april, june, july, august,
    september, october, november, december, enabled, disabled, true, false, open, closed, am, pm
  # Attributes of which a thing has only one.
  attributes: >-
    name, owner, manager, lead, ceo, cto, address, region, zone, timezone, version, port, host, url, deadline, date, price,
    budget, limit, rate, status, currency, location, capital, headquarters, branch, provider, colour, color, default
