# Chinese wording and cue words of induction, in the format of en.yaml.
wording:
  list: '，'
  aside: '{text}（{aside}）'
  allergy: '对{substance}过敏'
  noAllergies: { all: 无已知过敏, drug: 无已知药物过敏, food: 无已知食物过敏 }
  dose: '{value}{unit}'
  timedDose: '{when}{value}{unit}'
  countedUnits: { tablet: 片, capsule: 粒, puff: 喷, drop: 滴, unit: 单位, units: 单位, spray: 喷, patch: 贴 }
  doseUnsure: 剂量此后有调整
  pregnant: 怀孕
  gestation: '{date} 孕{weeks}周'
  steps: '；'
  works: '有效：{steps}'
  worksFor: '对{situation}有效：{steps}'
  untried: '尚未试过：{steps}'
  untriedFor: '尚未试过（{situation}）：{steps}'
  failed: '无效：{steps}'
  failedFor: '对{situation}无效：{steps}'
  openCase: '任务“{task}”的研究病例 {id}，结果尚未核实。'
  verifiedCase: '任务“{task}”的研究病例 {id}，已核实的结果：{outcome}。'
cues:
  pleasantries: >-
    你好, 您好, 嗨, 哈喽, 早, 早上好, 早安, 中午好, 下午好, 晚上好, 晚安, 再见, 拜拜, 回头聊, 谢谢, 谢谢你, 多谢, 感谢,
    辛苦了, 好的, 好嘞, 收到, 知道了, 明白了, 哈, 啊, 呀, 啦, 哦, 在吗
  lasting: 长期, 慢性, 终身, 终生, 一辈子, 常年, 多年, 维持, 反复发作
  lull: 今天, 今早, 今晚, 昨天, 昨晚, 这周, 这个月, 这几天, 这两天, 最近, 没犯, 没再犯, 发作
  final: 不再, 排除, 误诊, 原来不是, 从来没, 已经不, 不吃了
  severalDaily: 每天两次, 每天三次, 每天四次, 每天五次, 每天六次, 小时
  filler: 的, 了, 我, 我们, 再, 然后, 加上, 和, 试过, 试了, 试试, 用, 现在, 目前, 已经, 还
  negations: 不, 不再, 没, 没有, 未, 并非
  copulas: 是, 为, 等于, 改为, 改成, 改到, 定在, 定于, 设为, 变成
  values: 周一, 周二, 周三, 周四, 周五, 周六, 周日, 星期一, 星期二, 星期三, 星期四, 星期五, 星期六, 星期日, 开启, 关闭, 上午, 下午
  attributes: 名字, 名称, 负责人, 经理, 地址, 区域, 时区, 版本, 端口, 日期, 时间, 价格, 预算, 上限, 状态, 币种, 位置, 总部, 分支, 供应商, 颜色
