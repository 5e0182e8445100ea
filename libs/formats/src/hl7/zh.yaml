# PV1-2, table 0004.
visits: { E: 急诊, I: 住院, O: 门诊, B: 产科就诊, other: 就诊 }
appointment: 预约
comment: 结果备注：
