name: 帮助

intents:
  repeat:
    sentences:
      - "(再说|重复)一(遍|次|下)"
      - "你[刚才]说什么"
      - "[我]没听清"
  suggest:
    sentences:
      - 帮助
      - "你(能|会|可以)做[些]什么"
      - "我(能|可以)(说|问)[些]什么"
  switch_language:
    sentences:
      - "(说|讲|切换到|换成){tongue}"
      - 切换语言
      - "{way_back:tongue}"

classes:
  tongue:
    phrases:
      - {say: "(英语|英文|English)", value: "'en'"}
      - {say: "(德语|德文)", value: "'de'"}
      - {say: "(法语|法文)", value: "'fr'"}
      - {say: 西班牙语, value: "'es'"}
      - {say: "(中文|汉语|普通话)", value: "'zh'"}

texts:
  say that again: 再说一遍
  say what I can do: 提供帮助
  change the language: 切换语言
  Which language?: 哪种语言？
  Okay, I'll speak English.: 好的，我说中文。
