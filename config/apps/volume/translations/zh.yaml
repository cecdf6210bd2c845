name: 音量

intents:
  set:
    sentences:
      - "音量调到{level}"
      - "[把|将]<volume>[调到|调至|调成|设为|设置为|开到]{level}"
      - "(调整|设置)<volume>"
  louder:
    sentences:
      - "[把]<volume>[调|开](大|高)[{step}]"
      - "(调大|调高|增大|提高)<volume>"
      - "大声[{step}]"
      - 大点声
  quieter:
    sentences:
      - "[把]<volume>[调|开](小|低)[{step}]"
      - "(调小|调低|减小|降低)<volume>"
      - "小声[{step}]"
      - 小点声
  mute:
    sentences:
      - 静音
      - "(关闭|关掉)声音"
  unmute:
    sentences:
      - 取消静音
      - "(打开|恢复)声音"
  status:
    sentences:
      - "[现在]音量[是]多少"

rules:
  volume: "(音量|声音)"

classes:
  amount:
    phrases:
      - {say: "{number}[级|格]", value: "number * 10 if number <= 10 else number"}
      - "百分之{number}"
      - "{number}%"
  level:
    100: [最大, 最高]
    50: [一半]
    10.0: [最小, 最低]
  step:
    phrases:
      - "{amount}"
      - {say: "[一](点|点儿|些)", value: "10"}

texts:
  set the volume: 设置音量
  To what level, out of ten?: 调到几级？最高十级。
  Sorry, the volume goes up to ten, or a hundred percent.: 抱歉，音量最高是百分之百。
  Volume {{ volume.percent }} percent.: 音量百分之{{ volume.percent }}。
  Muted.: 已静音。
  Quiet hours hold it at {{ volume.limit }} until {{ volume.until | time }}.:
    安静时段内最高为{{ volume.limit }}，直到{{ volume.until | time }}。
  turn the volume up: 调大音量
  turn the volume down: 调小音量
  mute the sound: 静音
  unmute the sound: 取消静音
  tell the volume: 查询音量
