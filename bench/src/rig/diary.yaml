# What simulated subjects say. {dose} and {glucose} change on each use, so a repeat or a swap shows in memory.
en-GB:
  - I now take metformin {dose} mg twice a day.
  - My doctor changed my metformin to {dose} mg once a day.
  - What dose of metformin am I on?
  - My blood sugar was {glucose} mmol/L just now.
  - Fasting glucose {glucose} mmol/L.
  - What was my last blood sugar?
  - I started lisinopril 10 mg every morning.
  - I stopped taking lisinopril.
  - I am allergic to penicillin.
  - Can I take ibuprofen for a sore knee?
  - I walked along the canal with my sister and we fed the ducks.
  - The boiler broke again, so I slept badly.
zh-CN:
  - 我现在吃二甲双胍{dose}毫克，一天两次。
  - 医生把二甲双胍改成{dose}毫克，每天一次。
  - 我现在二甲双胍吃多少？
  - 刚测的血糖是{glucose}。
  - 空腹血糖{glucose}。
  - 我上次血糖是多少？
  - 我开始吃氨氯地平了，每天5毫克。
  - 氨氯地平我已经停了。
  - 我对青霉素过敏。
  - 膝盖疼，能吃布洛芬吗？
  - 下午和邻居去公园下了两盘棋。
  - 楼上装修太吵，昨晚没睡好。
