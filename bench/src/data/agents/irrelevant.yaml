# Questions that no agent's memory bears on. Model-written.
plain:
  - Which planet has the shortest day?
  - Who painted the Night Watch?
  - How do bees make honey?
  - Translate "good evening" into Finnish.
  - What are the rules of offside?
  - Why is the sea salty?
  - Give me a word that rhymes with orange.
# Worded like a question about the task in hand.
pointing:
  - How far are we from the nearest star?
  - Is it true that goldfish have no memory?
  - How do I poach an egg?
  - Why did they build Stonehenge?
  - Can we see Saturn without a telescope?
