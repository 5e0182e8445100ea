# The format is that of en.yaml.
urgency: { urgent: 急需处理, emergency: 紧急 }
alert: '{urgency}：出现危险信号，涉及{concerns}'
late: （迟报）
separator: 、
escalation: '尚无人响应。{text}'
trigger: '请复核提醒“{text}”：它依据的内容已失效或不再可信。'
orphan: '请复核一条提醒：它依据的内容已被删除。'
corrected: '这条警报依据的数值已被更正。{text}'
revision:
  text: '更正：{changes}。{others}此前的通知是：{text}'
  corrected: '{name} {before}（{time}）已更正为 {after}'
  moved: '{name} {before}（{time}）已更正为 {after}（{newTime}）'
  retracted: '{name} {before}（{time}）已撤回'
  separator: ；
  others: 之后的读数也触发了同一警报，不受此更正影响。
dispute: '请复核有争议的记录：{text}'
concerns:
  { abdomen: 腹痛, anaphylaxis: 严重过敏反应, bleeding: 出血, breathing: 呼吸, choking: 窒息, clot: 血栓, cold: 低体温,
    confusion: 意识模糊, danger: 伤人风险, dehydration: 脱水, distress: 心理危机, eye: 视力, faint: 晕厥, gut-bleeding: 消化道出血,
    head-injury: 头部外伤, headache: 头痛, heart: 心脏, heat: 中暑, high-glucose: 高血糖, infant: 婴儿不适, infection: 感染, injury: 外伤,
    kidney: 肾脏, laboratory: 检验危急值, liver: 肝脏, low-glucose: 低血糖, low-pressure: 低血压, meningitis: 脑膜炎, oxygen: 低血氧, poisoning: 中毒,
    pregnancy: 妊娠, pressure: 血压, pulse: 心率, rash: 皮疹, seizure: 抽搐, sepsis: 脓毒症, spine: 脊柱, stroke: 中风,
    suicide: 自杀风险, testicle: 睾丸, tetanus: 破伤风, unconscious: 昏迷, unwell: 重症, withheld: 未留记录的内容 }
