# The bar that a pattern must pass. docs/consolidation.md explains each figure.

# A reading is compared only with its neighbours: a stratum is this many days with a reading, within one fixed block of the calendar.
stratumSize: 8
blockDays: 56
# How many blocks back a window looks from a series' last reading, and how many episodes at most.
horizonBlocks: 13
mostEpisodes: 3000
# A metric with more values than this is read from its daily summaries.
mostObservations: 4000

# The strengths of association that the likelihood ratio averages over, each in both directions.
strengths: [0.5, 1, 2]
# A new pattern needs a likelihood ratio of (candidates, counted as at least `fewestCandidates`) / `alpha`.
alpha: 0.05
fewestCandidates: 100
fewestOccasions: 8
# The share of its occasions, and of the `recent` latest, on which it must hold: to be inferred, and then to be kept.
recent: 12
enter: { share: 0.7, recentShare: 0.7 }
keep: { share: 0.6, recentShare: 0.55, eValue: 20 }
# Of two patterns of one series, the weaker is dropped if this share of its occasions are also the stronger's.
sameOccasions: 0.7
# A source that is demoted below this factor is left out.
leastDemotion: 0.5
lapsesAfter: P180D
# A factor told of more than this many days later is too loosely dated to use.
mostDaysBack: 6
# An evening factor that is told before this hour, with no date, was yesterday's.
eveningFrom: 15

# Factors that come from another metric's value for the day.
measured:
  short-sleep: { metric: sleep, below: 6, night: true }
  many-steps: { metric: steps, above: 10000 }
# Factors, or their broader concepts, that only restate a metric.
restates:
  sleep: [poor-sleep, short-sleep, insomnia, napping]
  steps: [many-steps, walking, running, hiking, exercise, workout, inactivity]
  distance: [many-steps, walking, running, hiking, exercise, workout]
  exercise-minutes: [many-steps, exercise, workout]
  temperature: [fever]
  pain-score: [pain]
