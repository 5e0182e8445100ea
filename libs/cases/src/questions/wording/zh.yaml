# Words that say nothing of what is asked for.
fillers: >-
  请问 请 告诉 我们 我 你 想 知道 查询 查 一下 列出 给出 什么 啥 哪一个 哪个 哪些 哪种 哪一种 哪类 哪条 哪一条 哪家 哪 几号 第几 是不是
  有没有 是否 属于 对应 名称 名字 一个 一种 这个 叫做 叫 是 的 吗 呢 了 有 在 上 中 与 和 跟 把 将 为 成 该 这 其 由 于 它
# A question that has one of these asks the opposite of one that does not.
negations: 不 非 没 无 除了
# What a word is in English, so that a question in one language can find a kind that was verified in the other.
glosses:
  locate: 位于 位置 定位 哪里 哪儿 部位
  relate: 相关 有关 关联
  official: 官方 正式 标准
  alias: 别名 别称 同义词
  convert: 转换 转为
  symbol: 符号
  code: 编码 代码 编号
  class: 类别 分类 种类 类型 类
  drug: 药物 药品 药
  generic: 通用名 通用
  brand: 商品名 品牌
  ingredient: 成分
  maker: 生产商 制造商 厂家 厂商 生产
  dose: 剂量 用量
  route: 途径
  treat: 治疗
  indication: 适应症 适应证
  contraindication: 禁忌症 禁忌
  side effect: 副作用 不良反应
  interact: 相互作用
  metabolise: 代谢
  target: 靶点
  enzyme: 酶
  receptor: 受体
  antibiotic: 抗生素
  vaccine: 疫苗
  prescription: 处方
  pregnancy: 怀孕 孕期 妊娠
  safe: 安全
  disease: 疾病 病症
  symptom: 症状
  cause: 导致 引起 病因
  diagnosis: 诊断
  test: 检查 检验 化验
  unit: 单位
  range: 范围
  normal: 正常
  organ: 器官
  cell: 细胞
  gene: 基因
  genome: 基因组
  chromosome: 染色体
  protein: 蛋白质 蛋白
  sequence: 序列
  variant: 变异 突变
  species: 物种 生物
  human: 人类
  come: 来自 来源
  country: 国家
  price: 价格
  how many: 多少 几个 几种
