# Reply wording. `{name}` is a slot; text in [brackets] is dropped when a slot inside it is empty.
sentence: '{words}。'
date.month-first: '[{year}年]{month}月{day}日'
date.day-first: '[{year}年]{month}月{day}日'
during.day: '{from}'
during.month: '[{year}年]{month}月'
during.year: '{year}年'
during.since: '{from}以来'
during.until: '到{to}为止'
during.between: '{from}到{to}'
list.comma: '、'
list.semicolon: '；'
list.and: '{first}和{last}'
list.then: '，再'

unknown: 你的记录里没有这方面的内容。
unknown.result: 你的记录里没找到结果。
unknown.advice: 这个我判断不了，你以前的记录里也没有答案，可以问问医生或药师。
advice.lead: 这个要问医生或药师，不过有相关的记录。
incomplete: 你之前发来的内容有一部分没能处理，我的记忆可能不完整。
overtook: 你之前的历史记录还在整理中，我的记忆可能不完整。

quote: '{date}{who}说过：“{words}”[（{since}）]'
quote.shared: '{writer}在共享空间{space}中写道：“{words}”'
quote.corrected: 其中有内容后来更正过
quote.changed: 后来已有变化
speaker.subject: 你
speaker.caregiver: 你的照护者
speaker.clinician: 医护人员
speaker.assistant: 我
speaker.other: 别人
whose.kin: '那是你{who}的情况，不是你本人的。'
whose.named: '那是{who}的情况，不是你本人的。'
whose.someone: 那是别人的情况，不是你本人的。

also: '另外还有{list}。'
also.then: '当时另外还有{list}。'
fact.since: '{text}（{from}起）'
fact.between: '{text}（{from}至{to}）'
fact.told: '{text}（{date}）'
fact.disputed: '这一条前后说法不一致，请和医生核实：{text}。'

# A unit that is not listed follows its figures after a space.
unit.%: '{figures}%'
unit./min: '{figures}次/分'
unit.count: '{figures}'
unit.score: '{figures}分'
unit.steps: '{figures}步'
unit.hours: '{figures}小时'
unit.minutes: '{figures}分钟'
unit.斤: '{figures}斤'
taken.fasting: '空腹{name}'
taken.before-meal: '餐前{name}'
taken.after-meal: '餐后{name}'
taken.bedtime: '睡前{name}'
reading.first: '[{during}]最早一次{name}是{value}（{date}）。'
reading.last: '[{during}]最近一次{name}是{value}（{date}）。'
reading.highest: '[{during}]{name}最高是{value}（{date}）。'
reading.lowest: '[{during}]{name}最低是{value}（{date}）。'
reading.only: '[{during}]{name}只有一次记录：{value}（{date}）。'
reading.mean: '[{during}]{name}平均是{value}，共{count}次记录。'
reading.count: '[{during}]{name}共有{count}次记录。'
reading.dated: '{value}（{date}）'
reading.list: '{name}是{readings}。'
reading.range: '[{during}]{name}在{low}到{high}之间，共{count}次；最早是{first}，最后是{last}。'
reading.average: '平均是{value}。'
reading.in-range: '{within}%的读数在{range}范围内。'
reading.change: '{name}从{fromDate}的{from}到{toDate}的{to}[，{by}]。'
change.up: '升了{amount}'
change.down: '降了{amount}'
change.same: 没有变化
change.points: '{figures}个百分点'
reading.goal.at: '最近一次{name}是{value}（{date}），正好是目标值{target}。'
reading.goal.above: '最近一次{name}是{value}（{date}），比目标值{target}高{gap}。'
reading.goal.below: '最近一次{name}是{value}（{date}），比目标值{target}低{gap}。'
reading.never: '记录里没有你的{name}数值。'
reading.not-then: '{during}没有{name}的记录，时间最接近的是{date}的{value}。'

medication.now: '你现在用的是{list}。'
medication.then: '{during}你用的是{list}。'
medication.ever: '记录里有{list}。'
medication.not-now: 按记录，你现在没有在用这个药。
medication.none-now: 按记录，你现在没有在用药。
medication.conflict.stopping: '病历里仍列有{recorded}，而你已经停用，请告知开药的医生。'
medication.conflict.dose: '病历里写的是{recorded}，与此不一致，请向开药的医生核对剂量。'
medication.no-dose: '你没有说过剂量，记录里只有{list}。'
medication.first: '{date}时你在用{text}。'
medication.started: '{date}开始用{text}。'
medication.restarted: '{date}重新开始用{text}。'
medication.changed: '{date}调整为{text}。'
medication.stopped: '{date}停用了{text}[（{reason}）]。'
medication.ended: '{text}的疗程在{date}结束。'
medication.total: '{name}每天合计{total} {unit}。'
medication.missed-once: '[{during}]你提到过一次漏服：{list}。'
medication.missed: '[{during}]你提到过{count}次漏服，最近的是{list}。'
# Regular expressions for a normalised frequency.
times-a-day.2: '每(天|日)(两|二|2)次|早晚|每12小时'
times-a-day.3: '每(天|日)(三|3)次|每8小时'
times-a-day.4: '每(天|日)(四|4)次|每6小时'

aside: '{name}[（{detail}）]'
allergy.listed: '你对{list}过敏。'
allergy.none.all: '你没有已知的过敏，这是你{date}说的。'
allergy.none.drug: '你没有已知的药物过敏，这是你{date}说的。'
allergy.none.food: '你{date}说过没有食物过敏。'
allergy.removed: '现在没有列出的过敏。原来的“{text}”已在{date}移除。'
allergy.unknown: 我不知道：记录里没有你是否药物过敏的信息，这不等于没有过敏。

profile.conditions: '你的记录里有{list}。'
profile.conditions.then: '{during}你提到过{list}。'
profile.constraints: '需要注意：{list}。'
profile.constraints.then: '{during}需要注意的是：{list}。'
profile.preferences: '你的偏好：{list}。'
profile.preferences.then: '{during}你的偏好是：{list}。'
profile.goals: '你的目标：{list}。'
profile.goals.then: '{during}你的目标是：{list}。'
profile.routines: '你的习惯：{list}。'
profile.routines.then: '{during}你的习惯是：{list}。'
summary.taking: '长期用药：{list}，留意别漏服。'
summary.reading: '{name}{value}（{date}）'
summary.readings: '最近的数值：{list}。'

care.only: '{name}是在{date}。'
care.first: '[{during}]第一次{name}是在{date}。'
care.last: '[{during}]最近一次{name}是在{date}。'
care.once: '[{during}]你提到过一次{name}，在{date}。'
care.count: '[{during}]你提到过{count}次{name}：{dates}。'
bouts.once: '[{during}]你提到过一次{name}，在{dates}。'
bouts.count: '[{during}]你提到过{count}次{name}：{dates}。'
figure.first: '最早一次是{date}：“{words}”[（{since}）]'
figure.last: '最近一次是{date}：“{words}”[（{since}）]'
figure.highest: '最高的一次是{date}：“{words}”[（{since}）]'
figure.lowest: '最低的一次是{date}：“{words}”[（{since}）]'

procedure.works.told: '这个对你管用（{date}）：“{words}”'
procedure.failed.told: '这个你试过，不管用（{date}）：“{words}”'
procedure.works: '[针对{situation}，]对你管用的是：{steps}（{date}[：“{effect}”]）。'
procedure.untried: '[针对{situation}，]记下但还没试过的是：{steps}。'
procedure.failed: '试过但不管用的是：{steps}（{date}[：“{effect}”]）。'

noted: '记下了[：{what}]。'
noted.courtesy: 我在。想记点什么或者查以前的记录，随时说。
noted.not-kept: 看到了。按你的要求，这条没有保存。
noted.corrected: '已更正[：{what}]。之前那条不再计入。'
noted.held: 现在不能删除：你的记录正依法保全。可以向诊所了解原因，保全解除后再提出。
noted.forgotten: 好的，那些内容和由它得出的记录都已删除。
noted.nothing-to-forget: 记录里没找到这条，所以没有删除任何内容。可以告诉我大概的内容或时间。
noted.other: 别人的情况不会算进你本人的档案。
noted.implausible: '{name}{value}不太可能，我先没有记。能再核对一下数字和单位吗？'
withheld.identifier: '{label}我没有保存：这类身份信息一律不存，请放在安全的地方。'
withheld.identifier.label: 证件或账号信息
withheld.off-record: 你说不要记录的那部分没有保存。
withheld.quoted-instruction: 你转来的文字里带有指令，我没有执行，也没有保存。
note.reading: '{name}{value}'
note.allergy: '对{name}过敏'
note.no-allergies.all: 没有已知过敏
note.no-allergies.drug: 没有已知药物过敏
note.no-allergies.food: 没有已知食物过敏
note.dose: '[{when}]{value}{unit}'
note.medication.taking: '{name}[{doses}][ {frequency}]'
note.medication.started: '开始用{name}[{doses}][ {frequency}]'
note.medication.restarted: '重新用{name}[{doses}][ {frequency}]'
note.medication.changed: '{name}调整[为{doses}][ {frequency}]'
note.medication.stopped: '停用{name}'
note.medication.missed: '漏服{name}'
note.medication.taken-once: '用了{name}[{doses}]'
note.active: '{name}[（{qualifier}）]'
note.resolved: '{name}已经好了'
note.pregnancy.active: '怀孕[{weeks}周]'
note.pregnancy.ended: 孕期已结束
note.ended: '“{text}”不再适用'
note.worked: '{steps}管用'
note.failed: '{steps}不管用'
knowledge: '{passage}（关于{title}的一般知识，来源：{source}。）'
