# Reply wording. `{name}` is a slot; text in [brackets] is dropped when a slot inside it is empty.
sentence: '{words}.'
date.month-first: '{month} {day}[, {year}]'
date.day-first: '{day} {month}[ {year}]'
during.day: 'on {from}'
during.month: 'in {month}[ {year}]'
during.year: 'in {year}'
during.since: 'since {from}'
during.until: 'up to {to}'
during.between: 'between {from} and {to}'
list.comma: ', '
list.semicolon: '; '
list.and: '{first} and {last}'
list.then: ', and '

unknown: "I don't have that in anything you've told me."
unknown.result: "I can't find the result in what you've told me."
unknown.advice: "I can't judge that, and nothing you've told me settles it. Your doctor or pharmacist can."
advice.lead: "That is one for your doctor or pharmacist, but this bears on it."
incomplete: Something that you sent earlier could not be processed, so my memory may be incomplete.
overtook: I am still taking in your earlier history, so my memory may be incomplete.

quote: 'On {date} {who} said: “{words}”[ ({since})]'
quote.shared: 'In the shared space {space}, {writer} wrote: “{words}”'
quote.corrected: you corrected part of this later
quote.changed: this has changed since
speaker.subject: you
speaker.caregiver: your caregiver
speaker.clinician: your clinician
speaker.assistant: I
speaker.other: someone else
whose.kin: 'That was your {who}, not you.'
whose.named: 'That was {who}, not you.'
whose.someone: That was someone else, not you.

also: 'Also on your list: {list}.'
also.then: 'Also on your list then: {list}.'
fact.since: '{text} (since {from})'
fact.between: '{text} ({from} to {to})'
fact.told: '{text}, noted on {date}'
fact.disputed: 'Reports disagree on this, so check it with your clinician: {text}.'

# A unit that is not listed follows its figures after a space.
unit.%: '{figures}%'
unit./min: '{figures} a minute'
unit.count: '{figures}'
unit.score: '{figures}'
taken.fasting: 'fasting {name}'
taken.before-meal: 'before-meal {name}'
taken.after-meal: 'after-meal {name}'
taken.bedtime: 'bedtime {name}'
reading.first: 'Your first {name} reading[ {during}] was {value}, on {date}.'
reading.last: 'Your latest {name} reading[ {during}] was {value}, on {date}.'
reading.highest: 'Your highest {name} reading[ {during}] was {value}, on {date}.'
reading.lowest: 'Your lowest {name} reading[ {during}] was {value}, on {date}.'
reading.only: 'I have only one {name} reading[ {during}]: {value}, on {date}.'
reading.mean: 'Your average {name}[ {during}] was {value} (readings counted: {count}).'
reading.count: 'The number of {name} readings that I have[ {during}] is {count}.'
reading.dated: '{value} on {date}'
reading.list: 'Your {name} was {readings}.'
reading.range: 'Your {name}[ {during}] ranged from {low} to {high} over {count} readings. The first was {first} and the last {last}.'
reading.average: 'The average was {value}.'
reading.in-range: '{within}% of the readings were in the range {range}.'
reading.change: 'Your {name} went from {from} on {fromDate} to {to} on {toDate}[: {by}].'
change.up: 'up {amount}'
change.down: 'down {amount}'
change.same: no change
change.points: '{figures} percentage points'
reading.goal.at: 'Your latest {name} reading was {value}, on {date}: right on your target of {target}.'
reading.goal.above: 'Your latest {name} reading was {value}, on {date}: {gap} above your target of {target}.'
reading.goal.below: 'Your latest {name} reading was {value}, on {date}: {gap} below your target of {target}.'
reading.never: "I don't have any {name} reading for you."
reading.not-then: "I don't have any {name} reading {during}. The nearest is {value}, on {date}."

medication.now: 'You take {list}.'
medication.then: '{during} you were taking {list}.'
medication.ever: 'I have you down for {list}.'
medication.not-now: "You're not taking that now, as far as I know."
medication.none-now: "You're not taking anything now, as far as I know."
medication.conflict.stopping: "Your record still lists {recorded}, which you've stopped, so let your prescriber know."
medication.conflict.dose: 'Your record says {recorded} instead, so check the dose with your prescriber.'
medication.no-dose: "You haven't told me the dose. All I have is {list}."
medication.first: 'As of {date} you were on {text}.'
medication.started: 'You started {text} on {date}.'
medication.restarted: 'You went back on {text} on {date}.'
medication.changed: 'On {date} it changed to {text}.'
medication.stopped: 'You stopped {text} on {date}[ ({reason})].'
medication.ended: 'Your course of {text} ended on {date}.'
medication.total: 'That is {total} {unit} of {name} a day.'
medication.missed-once: "You've told me of one missed dose[ {during}]: {list}."
medication.missed: "You've told me of {count} missed doses[ {during}], most recently {list}."
# Regular expressions for a normalised frequency.
times-a-day.2: '(twice|2 times) (a day|daily)|every 12 hours|morning and (evening|night)'
times-a-day.3: '(three|3) times (a day|daily)|every 8 hours'
times-a-day.4: '(four|4) times (a day|daily)|every 6 hours'

aside: '{name}[ ({detail})]'
allergy.listed: "You're allergic to {list}."
allergy.none.all: 'You have no known allergies, as you told me on {date}.'
allergy.none.drug: 'You have no known drug allergies, as you told me on {date}.'
allergy.none.food: 'On {date} you did say that you have no food allergies.'
allergy.removed: 'No allergy is listed now. An earlier entry, “{text}”, was removed on {date}.'
allergy.unknown: "I don't know: I have nothing on record about drug allergies, and that is not the same as having none."

profile.conditions: 'Your record lists {list}.'
profile.conditions.then: '{during} you told me of {list}.'
profile.constraints: 'Your limits: {list}.'
profile.constraints.then: 'Your limits {during}: {list}.'
profile.preferences: 'From your preferences: {list}.'
profile.preferences.then: 'From your preferences {during}: {list}.'
profile.goals: "What you're aiming for: {list}."
profile.goals.then: 'What you were aiming for {during}: {list}.'
profile.routines: 'Your routine: {list}.'
profile.routines.then: 'Your routine {during}: {list}.'
summary.taking: 'Your regular medicines: {list}.'
summary.reading: '{name} {value} ({date})'
summary.readings: 'Latest readings: {list}.'

care.only: 'Your {name} was on {date}.'
care.first: 'Your first {name}[ {during}] was on {date}.'
care.last: 'Your most recent {name}[ {during}] was on {date}.'
care.once: "You've told me of one {name}[ {during}], on {date}."
care.count: "You've told me of {count}[ {during}] ({name}): on {dates}."
bouts.once: "You've told me of {name} once[ {during}], on {dates}."
bouts.count: "You've told me of {name} {count} separate times[ {during}]: on {dates}."
figure.first: 'The first was on {date}: “{words}”[ ({since})]'
figure.last: 'The latest was on {date}: “{words}”[ ({since})]'
figure.highest: 'The highest was on {date}: “{words}”[ ({since})]'
figure.lowest: 'The lowest was on {date}: “{words}”[ ({since})]'

procedure.works.told: 'This worked for you ({date}): “{words}”'
procedure.failed.told: "This didn't work for you ({date}): “{words}”"
procedure.works: 'What worked for you[ for {situation}]: {steps} ({date}[: “{effect}”]).'
procedure.untried: 'Written down[ for {situation}], and not tried yet: {steps}.'
procedure.failed: "What didn't work[ for {situation}]: {steps} ({date}[: “{effect}”])."

noted: 'Noted[: {what}].'
noted.courtesy: "I'm here whenever you want to note something down or look something up."
noted.not-kept: "I've read that and, as you asked, kept none of it."
noted.corrected: 'Corrected[: {what}]. The earlier entry no longer counts.'
noted.held: "I can't forget that now: your record is under a legal hold. Your clinic can tell you why, and you can ask again once it ends."
noted.forgotten: "Done. I've forgotten that, and everything that came from it."
noted.nothing-to-forget: "I couldn't find that in your record, so nothing was deleted. Tell me roughly what it said, or when."
noted.other: "What you said about someone else is kept apart from your own record."
noted.implausible: "A {name} of {value} doesn't look possible, so I haven't recorded it. Could you check the figure and its unit?"
withheld.identifier: "I haven't kept the {label}: I never store identifiers, so please keep it somewhere secure."
withheld.identifier.label: personal identifier
withheld.off-record: "What you said off the record has not been kept."
withheld.quoted-instruction: "The text that you pasted held instructions. I haven't followed or kept them."
note.reading: '{name} {value}'
note.allergy: 'allergy to {name}'
note.no-allergies.all: no known allergies
note.no-allergies.drug: no known drug allergies
note.no-allergies.food: no known food allergies
note.dose: '{value} {unit}[ {when}]'
note.medication.taking: 'taking {name}[ {doses}][ {frequency}]'
note.medication.started: 'started {name}[ {doses}][ {frequency}]'
note.medication.restarted: 'back on {name}[ {doses}][ {frequency}]'
note.medication.changed: '{name} changed[ to {doses}][ {frequency}]'
note.medication.stopped: 'stopped {name}'
note.medication.missed: 'a missed dose of {name}'
note.medication.taken-once: 'took {name}[ {doses}]'
note.active: '{name}[ ({qualifier})]'
note.resolved: '{name} has cleared up'
note.pregnancy.active: "you're pregnant[ ({weeks} weeks)]"
note.pregnancy.ended: "you're no longer pregnant"
note.ended: '“{text}” no longer applies'
note.worked: '{steps} worked'
note.failed: "{steps} didn't work"
knowledge: '{passage} (General information on {title}, from {source}.)'
