# What staff read. `concerns` are those of the red-flag rules; one that is not here is shown by its own name.
urgency: { urgent: Urgent, emergency: Emergency }
alert: '{urgency}: red flag for {concerns}'
late: ' (reported late)'
separator: ', '
escalation: 'Nobody has answered. {text}'
trigger: 'Review the trigger "{text}": what it rests on no longer holds, or has lost trust.'
orphan: 'Review a trigger: what it rests on has been erased.'
corrected: 'The value behind this alert has been corrected. {text}'
revision:
  text: 'Correction: {changes}.{others} The earlier notice read: {text}'
  corrected: '{name} {before} ({time}) was corrected to {after}'
  moved: '{name} {before} ({time}) was corrected to {after} ({newTime})'
  retracted: '{name} {before} ({time}) was retracted'
  separator: '; '
  others: ' Later readings raised the same flag, and are not affected.'
dispute: 'Review a disputed fact: {text}'
concerns:
  abdomen: abdominal pain
  anaphylaxis: severe allergic reaction
  clot: blood clot
  cold: low temperature
  danger: danger to others
  distress: mental distress
  eye: sight
  faint: fainting
  gut-bleeding: bleeding from the gut
  head-injury: head injury
  heat: heat illness
  high-glucose: high blood sugar
  infant: unwell baby
  laboratory: critical laboratory value
  low-glucose: low blood sugar
  low-pressure: low blood pressure
  oxygen: low oxygen
  pressure: blood pressure
  suicide: risk of suicide
  unconscious: unconsciousness
  unwell: serious illness
  withheld: something said in confidence
