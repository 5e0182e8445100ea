# Words by which a column of a time series is known. A file that has none of them is read by the shape of its cells.
time: [time, times, timestamp, datetime, date, charttime, t, hour, hours, minute, minutes, second, seconds, day, days, offset, elapsed, 时间, 時間, 日期]
parameter: [parameter, variable, item, itemid, label, name, metric, measure, measurement, signal, test, code, 参数, 项目, 指标, 變量, 項目]
value: [value, valuenum, val, result, reading, 值, 数值, 结果, 數值, 結果]
