name: 时钟

intents:
  time:
    sentences:
      - 现在几点
      - "[现在][是]几点[钟][了]"
      - "现在[是]什么时间"
      - "告诉我[现在的]时间"
  time_elsewhere:
    sentences:
      - "{city:place}[现在][是]几点[钟][了]"
      - "{text:place}现在[是]几点[钟][了]"
      - "{city:place}时间[是][几点]"
  date:
    sentences:
      - "[{date}][是](几月几[号|日]|几号|星期几|周几|礼拜几|什么日子|什么日期)"
      - "{date}的日期[是什么]"

classes:
  city: [北京, 东京, 伦敦, 洛杉矶, 莫斯科, 纽约, 巴黎, 柏林, 首尔, 悉尼]

texts:
  tell the time: 报时
  It's {{ now.time | time }}.: 现在是{{ now.time | time }}。
  tell the time somewhere else: 查询其他地方的时间
  Where?: 哪个地方？
  Sorry, I don't know the time in {{ place }}.: 抱歉，我不知道{{ place }}的时间。
  "{{ 'In ' ~ ('most of ' if there.most else '') ~ there.name if there.name else 'Here' }}, it's {{ there.time | time }}{{ [' yesterday', '', ' tomorrow'][there.day + 1] }}.":
    "{{ there.name }}现在是{{ ['昨天', '', '明天'][there.day + 1] }}{{ there.time | time }}。"
  tell the date: 查询日期
  It's {{ now.date | date(weekday=true, year=true) }}.: 今天是{{ now.date | date(weekday=true, year=true) }}。
  That {{ 'was' if date < now.date else 'will be' }} {{ date | date(weekday=true, year=true) }}.:
    那天是{{ date | date(weekday=true, year=true) }}。
