# Mandarin, in simplified characters. docs/languages.md describes each key.
espeak: cmn-latn-pinyin
decimal_mark: "."

numbers:
  cardinal: [spellout-cardinal]
  ordinal: [spellout-ordinal]

formats:
  time: Bh点mm分
  full_hour: Bh点
  date: M月d日
  date_with_year: y年M月d日
  with_weekday: "{date}{weekday}"
  near_days: {"-2": 前天, "-1": 昨天, "0": 今天, "1": 明天, "2": 后天}
  on_weekday: "{weekday}"
  on_date: "{date}"
  duration_joiner: ""

spellings:
  - [零, 〇]
  - [星期, 周, 礼拜]
  - [哪里, 哪儿]
  - [这里, 这儿]
  - [一点, 一点儿]

ranges:
  digit_words: {cardinal: 1..9}
  small_words: {cardinal: 1..99}
  plain_hour: {cardinal: 0..24, digits: 0..24}
  hour_digits: {digits: 0..24}
  padded_hour: {two_digits: 0..9}
  minute_digits: {two_digits: 0..59}
  below_sixty: {cardinal: 1..59, digits: 1..59}
  day_number: {cardinal: 1..31, digits: 1..31}
  month: {cardinal: 1..12, digits: 1..12}
  month_digits: {two_digits: 1..12}
  day_digits: {two_digits: 1..31}

rules:
  hours: (小时|钟头)
  minutes: 分[钟]
  seconds: 秒[钟]

classes:
  leading:
    "{digit_words}": ""
    "两": "2"
  # Within a longer number, ten is 一十.
  tens:
    "{small_words:n}": n if n >= 10 else none
    "一十[{digit_words:n}]": 10 + (n or 0)
  # A last digit with no 零 before it counts in the next place down: 一百五 is 150.
  hundreds:
    "{leading:h}百[{tens:n}|零{digit_words:n}]": h * 100 + (n or 0)
    "{leading:h}百{digit_words:n}": h * 100 + n * 10
  thousands:
    "{leading:t}千[{hundreds:n}|零({tens:n}|{digit_words:n})]": t * 1000 + (n or 0)
    "{leading:t}千{digit_words:n}": t * 1000 + n * 100
  group:
    "{leading}|{tens}|{hundreds}|{thousands}": ""
  myriads:
    "{group}": ""
    "{group:w}万[{thousands:n}|零({hundreds:n}|{tens:n}|{digit_words:n})]": w * 10000 + (n or 0)
    "{group:w}万{digit_words:n}": w * 10000 + n * 1000
  whole:
    "{myriads}": ""
    "零": "0"
    "{group:y}亿[零{myriads:n}]": y * 100000000 + (n or 0)
    "{group:y}亿{myriads:n}": y * 100000000 + n if n >= 10000 else none
    "{digits:n}{scale:s}": (n * s) | round | int if n > 0 else none
  scale:
    千: "1000"
    万: "10000"
    亿: "100000000"
  digit:
    "{digit_words}": ""
    "零": "0"
  decimals:
    "{digit:a}[{digit:b}[{digit:c}[{digit:d}]]]": a ~ b ~ c ~ d
  amount:
    "{whole}": ""
    "{digits:n}": n if n >= 0 else none
    "{whole:n}点{decimals:d}": (n ~ '.' ~ d) | float
  number:
    "{amount}": ""
    "{digits}": ""
    "(负|零下){amount:n}": -n
    "{leading:d}分之{digit_words:n}": n / d if n < d else none

  count:
    "{group}": ""
    "{digits:n}": n if n is integer and n > 0 else none
  ordinal:
    "第{count}": ""

  long_days:
    "{amount:n}[个]星期": n * 604800
    "{amount:n}天": n * 86400
    "半天|{count:n}天半": (n or 0) * 86400 + 43200
  long_hours:
    "{amount:n}[个]<hours>": n * 3600
    "{count:n}(个半<hours>|[个]<hours>半)": n * 3600 + 1800
    "半[个]<hours>": "1800"
  long_minutes:
    "{amount:n}<minutes>": n * 60
    "{count:n}分半[钟]": n * 60 + 30
    "半分钟": "30"
    "一刻钟": "900"
    "三刻钟": "2700"
  from_minutes:
    "{amount:s}<seconds>": s
    "{long_minutes:m}[[零]{amount:s}<seconds>]": m + (s or 0)
  from_hours:
    "{from_minutes}": ""
    "{long_hours:h}[[零]{from_minutes:m}]": h + (m or 0)
  duration:
    "{from_hours:h}": tidy(h)
    "{long_days:d}[[零]{from_hours:h}]": tidy(d + (h or 0))

  hour:
    "{plain_hour}": ""
    "两": "2"
  short_of:
    "差{below_sixty:m}[分]": -m if m < 30 else none
    "差一刻": "-15"
  minute:
    "{below_sixty:m}分|{minute_digits:m}[分]|零{digit_words:m}[分]": m
    "{tens:m}": m if m < 60 else none
    "钟|整": "0"
    "一刻": "15"
    "半": "30"
    "三刻": "45"
    "{short_of}": ""
  dial:
    "{hour:h}点[{minute:m}]": "[h, m or 0]"
    "{short_of:m}{hour:h}点": "[h, m]"
    "{hour_digits:h} {minute_digits:m}": "[h, m]"
  day_part:
    "凌晨|清晨|早上|早晨|今早": "0"
    "上午": "1"
    "中午": "10"
    "下午|傍晚": "12"
    "晚上|今晚": "17"
    "夜里|半夜|午夜|深夜|今夜": "20"
  time:
    "{dial:t}": next_time(t[0], t[1], now)
    "{day_part:p}{dial:t}": make_time(t[0], t[1], p)
    "[{day_part:p}]{padded_hour:h} {minute_digits:m}": make_time(h, m, p)
    "中午|正午": "'12:00'"
    "午夜": "'00:00'"

  weekday:
    "星期{digit_words:n}": n - 1 if n < 7 else none
    "星期(天|日)": "6"
  year:
    "{digits:y}": y if y is integer and 1000 <= y <= 2999 else none
    "{digit:a}{digit:b}{digit:c}{digit:d}": (a ~ b ~ c ~ d) | int if a in [1, 2] else none
  day_of_year:
    "{month:m}月{day_number:d}(号|日)": "[d, m]"
    "元旦": "[1, 1]"
    "国庆节": "[1, 10]"
    "圣诞节": "[25, 12]"
  calendar_date:
    "{day_of_year:d}": next_date(now.date, d[0], d[1])
    "{year:y}年{day_of_year:d}": make_date(y, d[1], d[0])
    "今年{day_of_year:d}": make_date(now.year, d[1], d[0])
    "明年{day_of_year:d}": make_date(now.year + 1, d[1], d[0])
    "{day_number:d}号": next_date(now.date, d)
  period:
    "{count:n}天": "[0, n]"
    "{count:n}[个]星期": "[0, n * 7]"
    "{count:n}个月": "[n, 0]"
    "{count:n}年": "[n * 12, 0]"
  # 这, 下 and 上 count whole weeks, from Monday.
  date:
    今天: now.date
    明天: add_days(now.date, 1)
    后天: add_days(now.date, 2)
    大后天: add_days(now.date, 3)
    昨天: add_days(now.date, -1)
    前天: add_days(now.date, -2)
    "{weekday:w}": next_weekday(now.date, w)
    "(这[个]|本){weekday:w}": add_days(now.date, w - now.weekday)
    "下[个]{weekday:w}": add_days(now.date, w - now.weekday + 7)
    "上[个]{weekday:w}": add_days(now.date, w - now.weekday - 7)
    "{period:p}[以|之]后": add_days(add_months(now.date, p[0]), p[1])
    "{period:p}[以|之]前": add_days(add_months(now.date, -p[0]), -p[1])
    "{calendar_date}": ""
    "{calendar_date:d}{weekday:w}": d if weekday_of(d) == w else none
    "{digits:y} {month_digits:m} {day_digits:d}": make_date(y, m, d) if y >= 1000 else none

  agreement:
    "(是|对|好)[的]|可以|行|要|没错|没问题|当然[可以]|确定|确认|同意|正确": "true"
  refusal:
    "不[是|对|要|用|行|好|可以][了|的]|别|否|错了|当然不[是]": "false"
  yes_no:
    "{agreement}[{agreement:again}]": ""
    "{refusal}[{refusal:again}]": ""

examples:
  number: 五
  ordinal: 第二
  duration: 十分钟
  time: 七点半
  date: 明天
  yes_no: 是的
  text: 某某

phrases:
  time_qualifiers: ["{date}", "{duration}(后|以后|之后|前|以前)"]
  repetition_qualifiers: ["每(天|晚|周|星期|月|年|小时)", "每[隔]{duration}"]
  exception_qualifiers: [除了]
  condition_qualifiers: [如果, 要是, 除非, 的时候]
  place_qualifiers: ["在(厨房|客厅|卧室|书房|浴室|车库)", 楼上, 楼下, 外面]
  unit_qualifiers: [摄氏度, 华氏度, 百分之]
  direction_qualifiers: ["(到|至){number}"]
  number_qualifiers: ["{2..9999:count}"]
  room_qualifiers: [厨房, 客厅, 卧室, 书房, 浴室, 车库]
  place_openers: [在]
  clause_openers: [关于]
  name_openers: [叫, 名为]
  and: [和, 跟, 还有]
  fillers: [呃, 嗯, 啊]
  wake_openers: [嘿, 你好]
  stop: [停止]
  negations: [不, 别, 没, 勿, 甭]
  function_words: [的, 把, 了, 个, 我]
  question_words: [什, 哪, 谁, 几, 怎]
  asides: [一下, 告诉我, 我想知道]
  joiners: ["然后[再]", 并且, 接着]
  please: [请]
  openers: ["请(你|问)", "麻烦[你]", "[你][能|可以|能不能]帮我", 给我, 那个, 现在]
  closers: ["谢谢[你]", 吧, 呀, 好吗, 可以吗]
  cancel: [取消, 算了, 不用了, "停[止]"]
  declines: [等等, 等一下, 先不, 以后]
  acknowledgements: ["好[的]", 行]
  repeat: [再说一(遍|次), "重复[一下|一遍]", "你[刚才]说什么", "[我]没听清"]
  help: [我(能|可以)说什么, 帮助, 有哪些选项]
  unsure: ["[我]不(知道|清楚|确定)", 随便, 都(行|可以), 无所谓]
  correction: ["不[是|对][我是说|我说的是|改成]", 我是说, 我说的是, (改|换)成]
  undo: ["撤销[刚才的[操作]]", 撤回]
  restatements: ["[不[是|对]](我是说|我说的是|改成)"]
  ellipsis: [还有, 那]
  as_well: [呢]
  again: [再来一(次|个)]
  more: [再多一点]
  gradual: [大, 小, 高, 低, 亮, 暗]
  pronouns: [它]
  bare_verbs: [继续, 暂停]
  denials: [不是, 而不是]
  instead: [才对]
  articles: [这个, 那个, 我的]
  regrets: [算了, 不用了]
  undo_verbs: [撤销]
  cancel_it: [取消它]
  padding: [哦, 啊, 只]
  value_links: [到, 在]
  demonstratives: [这]
  stand_ins: [那个]
  subjects: [我们, 因为]
  wrong_way: [反了]
  answer_openers: ["[就]是", "我[想]要", 我选]
  answer_links: [的, 和, 在, 个, 要]
  choose: ["{ordinal:position}[个]", "{number:position}[号]"]
  last: ["最后[一个|那个]"]

replies:
  not_understood: 抱歉，我没听懂。
  cancelled: 已取消。
  declined: 好的，不做了。
  step_not_understood: "这一步我没听懂：{{ command }}。"
  gave_up: 那就先这样吧。
  failed: 抱歉，没有成功。
  cannot_hear: 抱歉，安装该语言的语音模型之后我才能听懂。
  store_damaged: 文件已损坏，我无法读取闹钟和清单等已保存的数据。
  store_newer: 闹钟和清单等数据由更新的版本写入，我无法读取。
  store_locked: 另一个程序锁定了数据，我暂时无法读取或保存闹钟和清单。
  store_unavailable: 我无法读取闹钟和清单等已保存的数据。磁盘可能已满或有故障。
  store_recovered: 已保存的数据损坏了，我已恢复到最近的完好副本。闹钟和清单的最新改动可能丢失。
  changed_meanwhile: 这项内容刚在别处被修改，所以没有保存。请再说一次。
  not_saved: 抱歉，没能保存。磁盘可能已满。
  no_answer: 抱歉，问答服务器没有回应。
  late_answer: 抱歉，问答服务器太慢了。
  broken_answer: 抱歉，没有收到剩下的回答。
  from_room: "来自{{ room }}："
  from_elsewhere: "来自另一个房间："
  nothing_to_repeat: 我还没有说过话。
  which_belief: "哪个{{ belief }}？"
  which_plan: "你想{{ choices | join('还是') }}？"
  which_app: "你是指{{ choices | join('还是') }}？"
  which_value: "你是指{{ choices | join('还是') }}？"
  confirm_heard: "你是说“{{ heard }}”吗？"
  confirm_meant: "你的意思是“{{ sentence }}”吗？"
  confirm_text: "我只能把“{{ words }}”当作“{{ text }}”的一部分。是这个意思吗？"
  cannot_do: 抱歉，这个我做不到。
  cannot_help: "抱歉，{{ subject }}我帮不上忙。"
  cannot_but: "抱歉，这个我做不到，不过我可以{{ name }}。"
  cannot_qualify: "抱歉，我做不到“{{ words }}”。"
  confirm_plan: "要{{ name }}吗？"
  confirm: 你确定吗？
  yes_or_no: 请说是或不是。
  undone: "已撤销：{{ request }}。"
  nothing_to_undo: "没有可以撤销的操作。"
  cannot_undo: "抱歉，无法撤销：{{ request }}。"
  confirm_undo: "要撤销吗：{{ request }}？"
  confirm_opening: "这会打开门锁。要撤销吗：{{ request }}？"
  still_working: "抱歉，上一个请求还在处理。"
  cannot_take_back: "刚才的操作无法收回。"
  not_taken_back: "抱歉，没能恢复原状。"
  left_as_it_was: "一切保持原样。"
  left_shut: "已关上的仍然关着。"
  help: "你可以说：{{ sentences | any_of }}。"
  cards: "{{ titles | all_of }}。"
  more_cards: "{{ titles | join('、') }}，还有{{ more }}个。"
  quick_replies: "你可以说{{ titles | any_of }}。"
  link: 这是一个链接，我在这里打不开。
