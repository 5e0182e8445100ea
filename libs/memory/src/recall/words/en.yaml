# English for recall. Lists are comma-separated and lower-case, without apostrophes.
#   stop: words that are never indexed.   light: words that frame a question and count for little.
#   workaday: words for running any task, which name no topic.
#   forms: irregular forms and shorthand, each line led by the word that they stand for.
#   synonyms: everyday words that may stand for each other. Clinical names belong to the lexicon.
#   cues: phrases that tell what a question wants, or (`dated`) what a turn holds.
#   labels: the wording of the context. {name} is filled in.
stop: >-
  a, an, the, and, or, but, if, so, as, of, at, by, for, with, about, to, from, in, into, on, onto, off, out, up, over,
  than, then, that, thats, this, these, those, there, theres, here, it, its, i, im, ive, id, me, my, mine, myself, we, our,
  ours, us, weve, you, your, youre, youve, yours, u, ur, he, hes, him, his, she, shes, her, hers, they, them, their, theyre,
  theyve, himself, herself, themselves, am, is, are, was, were, be, been, being, do, does, did, doing, done, have, has, had,
  having, will, would, can, could, shall, should, may, might, must, what, whats, which, who, whom, whose, when, where, why,
  how, not, no, dont, didnt, doesnt, isnt, wasnt, cant, any, some, very, too, just, also, really, again, ever, yet, please,
  pls, plz, oh, ok, okay, yeah, yes, hey, hi, um, such, both, each, either, other, own, same, while, during, around, much, many
light: >-
  remind, remember, recall, tell, say, mention, know, think, give, get, go, make, take, put, use, need, want, like, likely,
  kind, type, sort, thing, something, anything, way, time, day, year, month, now, currently, current, moment, point, right,
  back, ago, last, first, latest, recent, recently, still, exactly, actually, happen, turn, come, one, all, more, most,
  good, idea, before, after, since, between, number, name, describe, share, consider, according, long, often, record, log
workaday: >-
  accept, achieve, action, address, affect, against, agree, agreement, ahead, aim, allow, already, alternative, answer, apply,
  approach, approval, approve, arrange, arrangement, ask, assign, attempt, available, avoid, aware, bad, begin, behind, best, big,
  block, blocker, book, bring, budget, call, cancel, care, careful, catch, cause, chance, change, charge, chase, cheap, check,
  choice, choose, clear, close, complain, complete, concern, condition, confirm, constraint, contact, continue, cost, count, cover,
  criteria, date, deadline, deal, decide, decision, delay, deliver, depend, detail, difficult, disagree, discuss, dispute, due,
  early, else, end, enough, estimate, evidence, expect, expensive, explain, extra, fail, far, fee, feedback, figure, final, find,
  finish, fix, follow, forget, goal, hand, handle, hard, hear, help, hold, idea, important, improve, include, involve, issue,
  judge, keep, late, lead, learn, leave, left, lesson, limit, list, look, main, manage, matter, mean, measure, meet, mind, miss,
  mistake, money, move, new, news, next, note, object, objection, obstacle, offer, open, option, order, outcome, outstanding,
  overdue, owe, owner, paid, pay, pending, people, person, place, plan, prefer, prepare, price, priority, problem, progress,
  promise, proof, propose, question, quote, ready, reason, remain, repeat, reply, report, request, require, requirement, resolve,
  respond, response, responsible, result, review, risk, rule, run, schedule, see, send, settle, sign, situation, size, solution,
  solve, someone, anyone, soon, sort, spend, stage, stand, start, status, step, stick, stuck, stop, submit, succeed, success,
  suggest, summary, sure, talk, target, task, test, timeline, total, track, trouble, try, update, urgent, wait, watch, work, worry, wrong
forms:
  - go, went, gone
  - get, got, gotten
  - take, took, taken
  - give, gave, given
  - make, made
  - say, said
  - tell, told
  - see, saw, seen
  - come, came
  - eat, ate, eaten
  - drink, drank, drunk
  - sleep, slept
  - wake, woke, woken
  - feel, felt
  - fall, fell, fallen
  - break, broke, broken
  - buy, bought
  - bring, brought
  - think, thought
  - teach, taught
  - catch, caught
  - find, found
  - lose, lost
  - keep, kept
  - meet, met
  - run, ran
  - swim, swam
  - ride, rode, ridden
  - drive, drove, driven
  - fly, flew, flown
  - write, wrote, written
  - speak, spoke, spoken
  - sing, sang, sung
  - begin, began, begun
  - win, won
  - wear, wore, worn
  - choose, chose, chosen
  - forget, forgot, forgotten
  - pay, paid
  - send, sent
  - spend, spent
  - build, built
  - sell, sold
  - hold, held
  - hear, heard
  - grow, grew, grown
  - draw, drew, drawn
  - throw, threw, thrown
  - bleed, bled
  - sting, stung
  - bite, bitten
  - swell, swollen
  - know, knew, known
  - child, children
  - foot, feet
  - tooth, teeth
  - woman, women
  - man, men
  - favorite, favourite, fave, fav
  - color, colour
  - doctor, doc, dr
  - appointment, appt
  - medicine, medication, medications, med, meds
  - prescribe, prescription, prescriptions, rx
  - allergy, allergic
  - diagnose, diagnosis, dx
  - weigh, weight, wt
  - injure, injury, injuries
  - birthday, bday
  - picture, pic, pics
  - tournament, tourney
  - family, fam
synonyms:
  - father, dad, daddy, papa
  - mother, mom, mum, mommy, mama, mam
  - parent, mother, father, mom, mum, dad
  - grandmother, grandma, gran, granny, nan, nana
  - grandfather, grandpa, grandad, granddad
  - grandchild, grandson, granddaughter, grandkid
  - child, kid, son, daughter
  - spouse, wife, husband, hubby, partner
  - family, relative, brother, sister, mother, father, mom, mum, dad, aunt, uncle, cousin
  - friend, buddy, pal, mate
  - boss, manager, supervisor, employer
  - colleague, coworker, workmate
  - job, work, career, shift
  - pet, dog, puppy, pup, cat, kitten
  - doctor, gp, physician, consultant, specialist, pcp
  - pharmacy, pharmacist, chemist, drugstore
  - hospital, er, emergency, admitted, ward, casualty
  - appointment, visit, checkup, review, followup
  - operation, surgery, op, surgeon
  - scan, xray, mri, ct, ultrasound, imaging
  - test, lab, bloodwork, bloods, result, study, screening
  - medicine, drug, pill, tablet, capsule
  - injection, inject, shot, jab, needle, pen
  - vaccine, vaccination, jab, shot, booster
  - dose, dosage, strength, mg, mcg
  - stop, quit, discontinue, drop, ditch
  - start, begin
  - switch, change, swap, replace
  - increase, raise, upped, double, bump
  - reduce, lower, decrease, cut, halve
  - miss, skip, forget
  - sick, ill, unwell, poorly, illness, fever
  - pain, hurt, ache, sore
  - injure, hurt, sprain, twist, strain, accident
  - fall, trip, slip, tumble
  - help, work, relief, ease, better, fix
  - useless, waste, pointless, nothing
  - goal, target, aim
  - weigh, scale, lb, lbs, pound, kg, stone
  - exercise, workout, gym, training
  - trip, travel, vacation, holiday, visit, flight
  - buy, purchase, order
  - cost, price, pay, dollar, copay
  - food, meal, eat, dish, recipe
  - dinner, supper
  - alcohol, beer, wine, drink, booze, pint
  - smoke, cigarette, vape, tobacco
  - worry, anxious, scared, afraid, nervous, fear
  - picture, photo, photograph
  - movie, film
  - book, novel, read
  - car, vehicle, truck
  - home, house, apartment, flat
  - school, college, university, class, course
  - die, death, funeral, passed
  - marry, wedding, marriage
  - remove, snip, extract, pull
  - bite, sting, tick, wasp, mosquito
  - stomach, gut, belly, tummy, bowel
  - equipment, gear, machine, device, gadget
  - real, false, wrong, mistake, typo, error
  - insurance, insurer, cover, copay
  - rule, restriction, limit, ban, avoid
  - side, reaction, tolerate, intolerance
  - weekly, week
  - monthly, month
  - night, bedtime, overnight, evening
  - morning, wake, breakfast, fasting
  - baby, infant, newborn
  - therapist, therapy, physio, counsellor, counselor
  - hobby, pastime, enjoy
  - dentist, dental, tooth, molar, filling
  - eye, optician, optometrist, vision, glasses
cues:
  advice: >-
    can i, could i, should i, may i, shall i, do i take, do i need, ok to, okay to, ok if, okay if, ok for, okay for, ok with,
    alright to, all right to, alright if, fine to, safe, safely, is it ok, is that ok, good idea, bad idea, any reason, for me,
    shouldnt, recommend, suggest, advice, advise, what should, thinking of, thinking about, planning to, want to try, wants me to,
    going to try, allowed, interact, worth trying, any problem, any issue, any concerns, watch out, avoid, am i able, what can
  intent: >-
    gave me, given me, put me on, prescribed me, just prescribed, handed me, just bought, leftover, left over, going to, gonna, about to,
    tomorrow, tonight, how do i, normal dose, usual dose, right dose, morning or night, with food, will it, would it
  past: >-
    was, were, did, had, used to, ever, before, previous, previously, earlier, old, former, formerly, originally, original,
    back in, back on, back then, ago, history, past, stopped, stop, quit, gave up, came off, changed, changes, switched, first,
    at the time, no longer, so far, over time, tried, been on, taken
  present: >-
    now, currently, current, these days, at the moment, at present, at this point, still, nowadays, latest, most recent,
    recently, lately, last time, newest, up to, this time, am i, just
  aforesaid: that time, this time, that one, just now, just said, just told, i mentioned, the other day, lately, recently
  personal: i, im, ive, my, myself, we, our
  pointing: we, weve, our, us, it, they, theyre, them, their, he, him, his, she, her, this, these, those, so far, yet, already
  revising: >-
    moved, pushed, slipped, postponed, delayed, rescheduled, rebooked, brought forward, put back, changed, switched, swapped,
    replaced, instead, no longer, now, from now on, went up, went down, gone up, gone down, raised, lowered, increased, reduced,
    dropped to, cut to, extended, revised, updated, corrected, cancelled, canceled, called off, after all, actually
  remedy: >-
    prescribe, prescribed, remedy, remedies, pill, tablet, supplement, treatment, treated, put me on, give me for, did i take,
    should i take, over the counter
  ailing: >-
    sick, ill, unwell, poorly, illness, injury, injured, hurt myself, side effect, side effects, symptom, symptoms, came down with,
    come down with, the matter, bothering
  hazard: allergy, allergies, allergic, anaphylaxis, anaphylactic, pregnant, pregnancy, breastfeeding
  first: first, earliest, originally, initially, initial, at the start, to begin with, baseline, starting
  series: >-
    highest, lowest, heaviest, lightest, best, worst, peak, max, maximum, min, minimum, trend, trending, average, range, first,
    latest, most recent, last, change, changed, progress, improved, compare, lost, gained, over time, most, fewest, least
  change: >-
    change, changed, lose, lost, gain, gained, drop, dropped, put on, come down, gone down, gone up, difference, progress, trend
  why: why, how come, what caused, the reason, what happened
  when: when, what date, what day, which day, what month, which month, what year, which year, how long
  amount: how much, how many, how high, how low, dose, dosage, strength, number, level, reading, score, what time
  dated: >-
    yesterday, today, tonight, tomorrow, ago, last, next, since, recently, weekend, week, weeks, month, months, year, years,
    monday, tuesday, wednesday, thursday, friday, saturday, sunday, the other day, this morning
  before: before, prior to, ahead of, leading up to, until
  after: after, since, following
  since: since
  # Phrases in which a word of `past`, `before` or `after` places nothing in the subject's history.
  timeless: >-
    before bed, before bedtime, before sleep, before sleeping, before going to bed, before meals, before a meal, before food,
    before eating, before lunch, before dinner, before supper, before work, before exercise, before driving, after breakfast,
    after food, after work, after exercise, first thing, first aid, half past, quarter past, years old, year old
  # A `when` that asks about the present or the future.
  ahead: >-
    when is, when are, when do, when does, when should, when can, when will, when to, how long is, how long do, how long does,
    how long should, how long can, how long will, how long until
  assistant: >-
    you said, you say, you told, you tell, you suggest, you suggested, you recommend, you recommended, you mention, you mentioned,
    you advise, you advised, you gave, your advice, your suggestion, your answer, assistant
  taking: take, taking, pill, pills, tablet, tablets, dose, prescribed, prescribe, medicine, medication, meds, supplement, mg, otc
  eating: >-
    eat, eating, food, meal, lunch, dinner, supper, breakfast, snack, dessert, restaurant, menu, recipe, cook, dish, drink,
    takeaway, takeout, buffet, order
  fasting: fasting, fasted, before breakfast
  after-meal: after meals, after a meal, after eating, after lunch, after dinner, after supper, postprandial, post meal
  everything: about me, my profile, my health, medical history, my record, my records, summary, summarise, summarize, overview
  allergies: allergy, allergies, allergic, intolerance, intolerances, intolerant, reaction, reactions, react
  medications: >-
    medication, medications, medicine, medicines, meds, med, drug, drugs, pills, tablets, prescriptions, prescription, i taking,
    i take, am i on, was i on, regimen, supplements, dose, doses, dosage, injection, injections, inhaler, inhalers
  conditions: condition, conditions, diagnosis, diagnoses, diagnosed, illnesses, health problems, medical problems, wrong with me
  constraints: restriction, restrictions, avoid, not allowed, limits, constraints, stay away, off limits, supposed to
  preferences: prefer, preference, preferences, dislike, dislikes, i like, i hate
  goals: goal, goals, target, targets, aim, aiming, shooting for, working toward, working towards, trying to
  routines: routine, routines, habit, habits, usually, schedule
  procedures: worked, works, helped, helps, tried, remedy, remedies, trick, what to do, didnt work, didnt help
labels:
  allergies: Allergy
  medications: Medication
  conditions: Condition
  constraints: Constraint
  preferences: Preference
  goals: Goal
  routines: Routine
  notes: Note
  shared: shared in {space} by {writer}
  patterns: Pattern
  untried: Not tried yet
  allergy-status: Allergies
  works: Worked
  failed: Did not work
  since: since {from}
  between: '{from} to {to}'
  ended: no longer current
  disputed: disputed
  corrected: corrected later
  outdated: changed since
  foreign: from another task
  assistant: assistant
  caregiver: caregiver
  clinician: clinician
  other: someone else
  readings: '{count} readings'
  fasting: fasting
  after-meal: after meals
  first: first
  latest: latest
  highest: highest
  lowest: lowest
  point: '{roles} {value} ({date})'
  change: change {value}
  mean: mean {value}
  in-range: '{within}% within {range}'
  comma: ', '
  semicolon: '; '
