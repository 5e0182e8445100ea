# Version 1, model-written. Cautions. `{name}` is a slot; `[…]` is dropped when a slot in it is empty.
# No line tells anyone to start, stop or change a prescription.
name: '{said}[ ({name})]'
first: 'Careful: {caution}'
next: Also, {caution}
among: '{group} such as {example}'
allergy.same: 'you have an allergy to {held} on record[ ({detail})].'
allergy.within: 'you have an allergy to {held} on record[ ({detail})], and that covers {item}.'
allergy.dish: 'you have an allergy to {held} on record[ ({detail})], and {item} often contains it.'
allergy.family: 'you have an allergy to {held} on record[ ({detail})], and the same family includes {item}.'
allergy.cross: 'you have an allergy to {held} on record[ ({detail})], which can cross-react with {item}.'
drug: 'you take {held}, which interacts with {item}: {risk}.'
condition: 'your record shows {held}, and with {item} {risk}.'
pregnancy: 'you are pregnant, and with {item} {risk}.'
pregnancy.doubtful: from what you told me you may be pregnant, and with {item} {risk}.
constraint: 'your record says “{held}”, which bears on {item}.'
intolerance: 'you stopped {held} before, and mentioned {detail} at the time.'
said: 'you told me “{held}”, which bears on {item}.'
withheld: 'Careful: {items} may not be safe with something on the record that I may not show here. Please check with a pharmacist or the prescriber.'
against: 'Ask them to check it against {list}.'
against.unknown: 'Ask a pharmacist to check it against {list}.'
against.drug: what you take ({names})
against.allergy: your allergies ({names})
against.condition: your conditions ({names})
ask.drug: Please check with a pharmacist or the prescriber first, and tell them this.
ask.taken: Please tell a pharmacist or the prescriber today.
ask.food: Check the ingredients first.
unchecked: I checked only major cautions against what I have on record, not doses or every interaction.
unchecked.allergies: I have no record of whether you have allergies.
unchecked.names: I don't know {names}, so could not check against that.
clear: I found no major conflict between {items} and your record. That doesn't make it safe, and a pharmacist can confirm.
unknown: I don't know {names}, so I could not check it.

risk.bleeding: the risk of serious bleeding goes up
risk.weakens: one can stop the other working properly
risk.stomach: there is a risk of stomach irritation, ulcers and bleeding
risk.pressure-drop: blood pressure can drop dangerously
risk.pressure-rise: blood pressure can rise
risk.muscle: there is a risk of serious muscle damage
risk.builds-up: drug levels can build up to harmful amounts
risk.potassium: potassium can rise dangerously
risk.kidney: there is a risk of kidney damage
risk.slow-heart: the heart can slow dangerously
risk.rhythm: there is a risk of an abnormal heart rhythm
risk.serotonin: there is a risk of serotonin syndrome
risk.seizure: there is a risk from seizures
risk.sedation: there is a risk of heavy drowsiness and slowed breathing
risk.withdrawal: it can block pain relief or bring on withdrawal
risk.alcohol-reaction: with some drugs of this kind there is a risk of flushing, vomiting and a racing heart
risk.liver: there is a risk of liver damage
risk.double-dose: both contain acetaminophen (paracetamol), so there is a risk of overdose
risk.low-glucose: there is a risk of low blood sugar
risk.high-glucose: blood sugar can rise sharply
risk.acidosis: acid can build up in the blood
risk.absorption: taken close together, the medicine is poorly absorbed
risk.tendon: there is a risk of tendon rupture
risk.skull-pressure: pressure around the brain can rise
risk.fluid: fluid can build up and strain the heart
risk.heart: the risk of heart attack or stroke goes up
risk.airway: there is a risk of the airways tightening
risk.worsens: there is a risk of making it worse
risk.hemolysis: red blood cells can break down
risk.hormone: the risks of estrogen, such as clots and stroke, are higher
risk.gout: uric acid can rise and set off a flare
risk.gluten: there is usually gluten
risk.stones: there is a lot of oxalate, which forms the commonest stones
risk.relapse: there is a risk of relapse
risk.fetus: there is a risk of harm to the baby
risk.milk: it can reach the baby through milk
risk.live-vaccine: a live vaccine can itself cause infection
risk.infection: there is a risk of serious food poisoning
risk.thyroid: thyroid levels can be upset
risk.attack: there is a risk of setting off an attack
