# See cues.en.yaml.
nameColumn: 过敏原|(?:药物|药品|诊断|疾病)(?:名称)?|名称
statusColumn: 状态
strengthColumn: 规格
directionsColumn: 用法(?:用量)?
reactionColumn: (?:过敏)?反应
stoppedColumn: (?:停止|结束)日期
active: 有效|在用|现患
ended: 已?(?:停用|停药|治愈|缓解)
mistaken: 录入错误|作废
refuted: 已排除
uncertain: 疑似|待查
none: (?:无|否认).{0,6}过敏史?
nothing: 无|不详
