# Model-written. Vocabulary ids that carry a label here, with all that is under them, besides the label that the
# vocabulary gives. They tell of it often enough to be withheld, though not always.
mental-health: benzodiazepine|lithium
reproductive-health: pregnancy|gynecologist|midwife|estrogen|uterus|ovary
hiv: antiretroviral
substance-use: buprenorphine|varenicline
genetics: genetic-test
