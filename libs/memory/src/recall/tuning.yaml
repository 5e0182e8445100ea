# The figures that recall runs on. docs/recall.md says what each signal is.

bm25: { saturation: 0.9, lengthShare: 0.4 }

# What a query term counts for, against 1 for a plain word.
terms:
  character: 0.3 # one Han character
  straddle: 0.5 # two Han characters on either side of a word boundary
  phrase: 0.3 # two English words in a row
  named: 0.4 # a word inside a concept's name, which the concept already counts
  light: 0.3 # a word that frames questions more often than it is their topic
  concept: 1.2
  kind: 0.8 # any drug, for a question that asks which
  related: 0.5
  synonym: 0.75

# How much is read at each stage, which bounds the cost of a recall in a long history.
depth: { postings: 500, words: 100, vectors: 60, rescored: 300, period: 150, seeds: 20, shortlist: 40, misses: 10, hazards: 2 }

# A memory's score is the sum of its signals, each from 0 to 1, times these.
weights:
  words: 1
  vector: 1.3
  wordsAlone: 0.9
  speaker: 0.8
  period: 0.9
  recency: 1
  asked: 0.6
  before: 0.2
  after: 0.2
  sitting: 0.6
  link: 0.3
  thread: 0.5
  substance: 0.3
  novelty: 0.5
  answerKind: 0.3
  section: 0.8
  task: 0.6
  ledTo: 0.6
  entities: 0.4
  clock: 0.03
  confidence: 0.05

# The part of a score that rests on trust.
trustShare: 0.3
sittingMinutes: 45
recencyDays: 10
# A turn tells of the days before it, so a period's pull fades over this many days instead of ending.
periodFadeDays: 6
# A term ties turns into one story if no more than `mostTellings` memories hold it.
thread: { seeds: 3, mostTellings: 8, days: 7, distantShare: 0.3, fullAt: 1.2 }
# The part of the period signal that a memory gets however little it resembles the question.
periodFloor: 0.5
diversity: { alikeFrom: 0.3, penalty: 0.6, sameReason: 0.97 }
# A later note changes one of the first `followed` if their cosine, plus a share of their thread, reaches `worded` where
# it speaks of a change, or else `unworded`.
revision: { followed: 2, threadShare: 0.3, worded: 0.25, unworded: 0.55 }

gate:
  # A question is about something in memory if one memory's cosine, plus a share of how much of the question's
  # words it covers, reaches `likeness`.
  likeness: 0.36
  coverageShare: 0.5
  # The share of the best score that a memory needs. It rises by `certainty` when the best memory holds the whole
  # question, and by `rise` as the context fills.
  share: 0.5
  certainty: 0.3
  rise: 0.12
  # Within a task notes are short and few, so the share starts lower and rises with each one.
  inTask: { share: 0.35, step: 0.05 }
  brevity: 0.1
  fullChars: { en: 1100, zh: 750 }
  # The share of the best task priority that a memory needs.
  taskShare: 0.6
  # How much of `likeness` a memory is given for belonging to the current task. More answers more vague
  # questions, and more irrelevant ones too.
  taskLikeness: 0.1
  # How much more if the question points at something ("we", "it"), and half of that if it only says "I".
  pointingLikeness: 0.1
  # A memory of another task enters if the current task has nothing, and it covers this much of the question;
  foreignCoverage: 0.75
  # or if the question names its outermost task; or if its likeness reaches `foreignLikeness` and either the question
  # has a word of its task's name, or it shares words with the question and leads all that has priority by `foreignLead`.
  foreignLikeness: 0.45
  foreignLead: 0.15

excerptChars: { en: 320, zh: 160 }
