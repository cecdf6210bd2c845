name: 计时器

intents:
  start:
    sentences:
      - "设置{duration}的计时器"
      - "(设置|设定|设|定|开始|创建)[一][个][{duration}[的]][{label}[的]]<timer>"
      - "(设置|设定|设|定)[一][个]{duration}的{text:label}<timer>"
      - "[{label}](<timer>|定时){duration}"
      - "{duration}[的]<timer>"
      - "{duration}(后|以后)提醒我"
  cancel:
    sentences:
      - "<cancel><it>"
      - "把<it><cancel>"
  cancel_all:
    sentences:
      - "<cancel><all>"
      - "把<all>[都]<cancel>"
  pause:
    sentences:
      - "暂停<it>"
  pause_all:
    sentences:
      - "暂停<all>"
  resume:
    sentences:
      - "(继续|恢复)(<it>|<all>)"
  add_time:
    sentences:
      - "[给|把][<it>][再](加|增加|延长){duration}"
  take_time:
    sentences:
      - "[给|把]<it>(减|减少|缩短){duration}"
  status:
    sentences:
      - "[<it>]还(剩|有)[下](多久|多长时间|多少时间|几分钟)"
      - "有哪些<timer>"
  silence:
    sentences:
      - "(停|停止|停下|关掉|别响了|知道了)"
      - "(关掉|停止|关闭)(<timer>|铃声)"
  silence_anywhere:
    - "(停|停止|停下|别响了)"
    - "(关掉|停止|关闭)(<timer>|铃声)"
  snooze:
    sentences:
      - "再(加|等){duration}"

rules:
  timer: "(计时器|定时器|倒计时|计时)"
  it: "[<label>[的]|{duration:length}[的]|{ordinal:position}[个]]<timer>"
  all: "{every}[的]<timer>"
  cancel: "(取消|删除|停止|关闭|关掉)"

classes:
  label: [面条, 米饭, 鸡蛋, 泡茶, 披萨, 面包, 蛋糕, 烤箱, 洗衣, 午睡]
  every:
    true: [所有, 全部]
  choice:
    phrases:
      - {say: "{label}[的][那个|计时器]", value: "{'label': label}"}
      - {say: "{text:label}的(那个|计时器)", value: "{'label': label}"}
      - {say: "{duration}[的][那个|计时器]", value: "{'length': duration}"}
      - {say: "{ordinal}[个]", value: "{'position': ordinal}"}
      - {say: "{every}[的]", value: "{'every': true}"}

texts:
  set a timer: 设置计时器
  For how long?: 多长时间？
  Sorry, a timer runs from one second to one week.: 抱歉，计时范围是一秒到一周。
  Sorry, twelve timers is my limit. Cancel one first.: 抱歉，最多只能有十二个计时器。
  "{{ label | capitalize ~ ' timer' if label else 'Timer' }} set for {{ duration | duration }}.":
    好的，{{ label }}计时{{ duration | duration }}。
  A timer called {{ label }}, for {{ duration | duration }}?: "{{ label }}，计时{{ duration | duration }}？"
  cancel a timer: 取消计时器
  There are no timers.: 现在没有计时器。
  There is no such timer.: 没有这个计时器。
  "Timer cancelled: {{ title }}.": 已取消{{ title }}的计时器。
  Cancel the {{ title }} timer?: 取消{{ title }}的计时器？
  cancel all timers: 取消所有计时器
  All timers cancelled.: 已取消所有计时器。
  pause a timer: 暂停计时器
  It's already paused.: 已经暂停了。
  Timer paused with {{ one.remaining | duration }} left.: 已暂停，还剩{{ one.remaining | duration }}。
  Stopped.: 已停止。
  All timers paused.: 已暂停所有计时器。
  resume a timer: 继续计时
  No timer is paused.: 没有暂停的计时器。
  Timer resumed with {{ left | duration }} left.: 继续计时，还剩{{ left | duration }}。
  add time to a timer: 延长计时器
  By how much?: 多长时间？
  shorten a timer: 缩短计时器
  Sorry, it has only {{ one.remaining | duration }} left.: 抱歉，只剩{{ one.remaining | duration }}了。
  Done, {{ left | duration }} left.: 好的，还剩{{ left | duration }}。
  Which timer, {{ titles | any_of }}?: 哪个计时器，{{ titles | any_of }}？
  tell the time left on a timer: 查询剩余时间
  "{{ one.remaining | duration }} left on the {{ 'paused ' if one not in timers }}timer for {{ title }}.":
    "{{ title }}的计时器{{ '已暂停，' if one not in timers }}还剩{{ one.remaining | duration }}。"
  You missed a timer. The one for {{ title }} ended {{ timer.due | day(now) }} at {{ timer.due | time }}.:
    你错过了{{ title }}的计时器，它在{{ timer.due | time }}结束了。
  Time's up. The timer for {{ title }} is done.: 时间到，{{ title }}的计时结束了。
