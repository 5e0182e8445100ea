# What an item is given so that it reads the same out of its list, by the item's own language.
en: { medications: 'Medications: {}.', stopped: 'Stopped {}.', problems: 'Diagnosis: {}.', allergies: 'Allergies: {}.', family: 'Family history: {}', none: 'No known allergies', noneToDrugs: 'No known drug allergies' }
zh: { medications: '目前服用{}。', stopped: '已停用{}。', problems: '诊断：{}。', allergies: '过敏史：{}。', family: '家族史：{}', none: '无过敏史', noneToDrugs: '无药物过敏史' }
