classes:
  # The recogniser is steered to these. Any other name is free text.
  usual: [packing, holiday, camping, Christmas, birthday, gift, wish, party, guest, reading, book, film, movie,
          work, school, garden, hardware, pharmacy, bucket]
  # A few words that can only be something to buy or to do, so that "add" needs no list.
  goods:
    phrases:
      - say: "{text}"
        value: >-
          text if text[:3] != 'up ' and text | split | length <= 5 and not text | lower | split | select('in', [
          'to', 'on', 'in', 'into', 'onto', 'at', 'for', 'from', 'with', 'list', 'it', 'this', 'that', 'them', 'my', 'me', 'not',
          'new', 'something', 'today', 'tomorrow', 'tonight', 'every', 'next', 'time', 'minutes', 'item', 'event',
          'events', 'contacts', 'meeting', 'appointment', 'calendar', 'reminder', 'alarm', 'timer', 'contact', 'email', 'song', 'music',
          'playlist', 'songs', 'alarms', 'volume', 'light', 'brightness', 'plus', 'numbers']) | list else none
  tasks:
    - {value: to-do, synonyms: [tasks, chores, to dos, todos]}
  which_list:
    phrases: ["[to|on] [the|my|our] {list} [list|one]"]

rules:
  item: "([some|more] {grocery:item}|{text:item})"
  name: "({list}|{usual:list}|{text:list})"
  list: "([my|the|our|this|that] ([<name>] list|{tasks:list}|list (for|of [things]) {list}|list (called|named) <name>)|my list (for|of) <name>)"
  named_list: "([my|the|our] (({list}|{usual:list}) list|list (for|of [things]) {list})|my {text:list} list)"
  want: "(I want|I need|I would like|we need)"
  add: >-
    [<want> to|(can|could|shall) (I|we)|maybe we (can|could|should)|is it possible to|(make sure|remember) to|help me]
    (add|put|write [down]|include|stick|pop|place|throw|jot down|note down|append)
  onto: "(to|on|onto|in|into|down on)"
  remove: >-
    [<want> to|you can] (remove|delete|erase|take [off|out]|(cross|scratch|strike|tick|check) [off|out]|drop|get rid of)
  from: "(from|off [of]|out of|on|of)"
  update: "[(update|open|edit|change) <list> [and|to]]"
  anything: "(something|[a|an|the|this|that] [new] (item|entry))"
  it: "(it|that|them|those|some|more)"
  absent: >-
    ((if|unless) (it is|they are|I have|I did|I|it|they) [not|is not|isn't|are not|aren't|haven't|have not|do not]
    [already] [did] [on] [it|there] [already|yet]|if not)
  out_of: >-
    ((I am|we are) [all|almost|nearly] (out of|low on|running (out of|low on))
    |(I|we|I have|we have) [just] (ran|run) out of|(I|we) (have no [more]|(do not have) any [more]|need [more]))
  reason: >-
    ([because|cause|as|since] ((I am|we are) [all] out [of <it>]|(I|we) (need <it>|ran out|[just] used (it all|the last of <it>)))
    |as well|too)
  is_there: >-
    ((is|are) [there] [any] <item> [already|still|currently|listed] (on|in) <list>
    |((do I|do we) [already|still] have|have (I|we) got) [any] <item> (on|in) <list>
    |((did|have) (I|we) [already|remember to|forget to] (put|add[ed]|include[d]|write|written)) <item> <onto> <list>
    |does <list> (have|contain|include|consist of|mention) [any] <item> [on it])
  tell: "(tell me|let me know|show me|read [me|out]|list [out|off]|remind me|I (forgot|forget|cannot remember)|check|see|look up|find out|<want> to (know|hear|see))"
  things: "[all [of]] [the] (things|items|products|groceries|foods|entries|stuff|content[s]|everything)"

intents:
  add:
    sentences:
      - "add <item> to my [{list}] list"
      - "<update> <add> [<item>|<anything>] <onto> <list> [<absent>|<reason>]"
      - "<add> <it> <onto> <list>"
      - "add [a|an|another] [new] (item|entry)"
      - "<add> <onto> <named_list> <item>"
      - "(on|to|for) <named_list> <add> <item> [as well|too]"
      - "(update|open|edit) <list> [and|to] <add> <item>"
      - "update <list> with <item>"
      - "<add> <item> if (it is not|they are not|it isn't|they aren't) [already] on <list> [already|yet]"
      - "<is_there> [already|yet] [and] [<absent>] [then] [please|(can|could) you|go ahead and] <add> [<it>] [<onto> (it|<list>)] [<absent>]"
      - "(I am not sure|I do not know|check|see) (if|whether) <item> (is|are) on <list> [and|but] <absent> [please|(can|could) you] <add> <it> [<onto> (it|there|<list>)]"
      - "make sure [that] <item> (is|are|gets|get) (on|added to) <list>"
      - "(<want>|get) <item> (added to|put on|on) <list>"
      - "<list> (needs|should have) <item> [on it|added]"
    examples: [I have something to add to my shopping list]

  add_more:
    - "add (<item> <onto> (it|there)|[some|more] {goods:item}) [instead|<reason>]"
    - "put (<item> <onto> (it|there)|{grocery:item} [on]) [instead|<reason>]"

  add_bare: ["add {goods:item}"]

  buy:
    - "we are out of {grocery:item}"
    - "(add|buy|<want> to (buy|get)|<out_of>) [some|more] {grocery:item}"
    - "<out_of> <item> [so|and] [please|(can|could|will|would) you [please]] <add> [<it>] <onto> <list>"
    - "<out_of> <item> [so|and] [I] need <it> [to be] (added to|put on|on) <list>"
    - "(remind me|remember|<want>) to (buy|get|pick up) <item> ((when|next time) (I go|I am|we go) (shopping|(to|at) the (store|shop[s]|supermarket))|(at|from) the (store|shop[s]|supermarket))"

  add_it: ["[then] add <it> [<onto> <list>]", "put <it> on [<list>]"]

  remove:
    sentences:
      - "remove <item> from my [{list}] list"
      - "<update> <remove> [<item>|<anything>] <from> <list>"
      - "(remove|delete) [a|an|the] (item|entry)"
      - "<remove> <it> <from> <list>"
      - "((on|from) <named_list>|(update|open|edit) <list> [and|to]) <remove> <item>"
      - "(<want>|get) <item> (removed|deleted|taken|crossed) <from> <list>"
      - "(remove|cross off|tick off|get rid of) {grocery:item}"
      - "(<remove>|cut) <item> <from> [my|the] {list}"
      - "(I|we) (do not need|no longer need) <item> on <list> [anymore|any more]"
      - "(I|we) (do not need|no longer need|[have] [already] bought) {grocery:item} [anymore|any more]"
      - "(remove|delete|cross off|tick off) the {text:item} (thing|task|item|entry)"
      - "mark <item> [as] (done|bought|complete[d]) [on <list>]"
    examples: [something has to come off my shopping list]

  remove_more: ["(remove|cross off|tick off) <item> <from> it", "(remove|delete|cross off|tick off) {goods:item}", "take (<item> off it|({grocery:item}|{goods:item}) [back] off)", "(cross|tick|check|scratch) <item> off [it]"]

  swap:
    - "(<want>|get) <item> added to <list> and {text:old} (removed|taken off)"
    - "<remove> {text:old} and <add> <item> <onto> <list>"
    - "(replace|swap) {text:old} (with|for) <item> on <list>"
    - "(replace|swap) [the] {grocery:old} (with|for) {grocery:item}"
    - "(replace|swap) {text:old} on <list> (with|for) <item>"

  read:
    sentences:
      - "read my [{list}] list"
      - "[<tell>] (what is|what (else|all) is|what [kind of] <things> (is|are)|what are <things>) [there|currently|still|left] [listed|written [down]|included|noted] (on|in|of) <list>"
      - "[<tell>] what [<things>] (do I have|do we have|have I got|I have|[did|have] (I|we) (put|add[ed])) (on|in|to) <list> [so far]"
      - "(<tell>|read [back|off]|show|display|open [up]|(pull|bring|call) up|look at|view|give me|go (over|through)|recite|review|name|summarize|give me a (rundown|summary) of) [<things> (on|in|of)] <list> [to me|with me|back|out [loud]|aloud]"
      - "(what does <list>|<tell> what <list>) (say[s]|have [on it]|has [on it]|contain[s]|include[s]|consist[s] of|entail[s]|involve[s]|hold[s]|look[s] like)"
      - "(what is [on]|how long is|read) <list> [for today]"
      - "<list> (has|contains|says) what [on it]"
      - "(is there anything|how many (things|items) are) on <list>"
      - "<named_list>"
    examples:
      - what is on my shopping list
      - let me hear the contents of the shopping list
      - run through everything I wrote on the shopping list

  what_to_buy:
    sentences:
      - "[<tell>] what [groceries] ([do] (I|we) (need|have) to|should (I|we)) (buy|get|pick up|shop for) [(at|from) the (store|shop[s]|supermarket)]"
      - "[<tell>] what [do] (I|we) need (at|from) the (store|shop[s]|supermarket)"
    examples: [what do I need to buy when I go shopping]

  what_to_do:
    - "what (do I have|have I got|do I need|is left) to do"
    - "what are my (tasks|chores|to dos|todos)"

  check:
    - "is <item> on my [{list}] list"
    - "<is_there> [already|yet]"
    - "on <named_list> (is there|do I have|did I (put|add)) [any] <item>"
    - "<tell> (if|whether) (<item> (is|are) (on|in) <list>|(I|we) (have|put|added) <item> <onto> <list>|<list> (has|contains) <item> [on it])"
    - "do (I|we) need [to (buy|get)] [any|more] ({grocery:item}|<item> (at|from) the (store|shop[s]|supermarket))"

  clear:
    sentences:
      - "(clear [out]|empty|wipe|reset) [the (whole|entire)] <list>"
      - "(<remove>|clear) (everything|all [the] (items|things)) <from> <list>"
    examples: [empty the whole shopping list]

  create:
    sentences:
      - "[<want> to] (create|make|start|begin|set up) [me] [a|an|another] [new] [<name>] list"
      - "([<want> to] (create|make|start|begin|set up|add) [me] [a|another] [new]|[<want> a] new) list [(called|named|for|of) [the|my] <name>]"
    examples: [I need a fresh list, open a new list]

  delete:
    sentences: ["[<want> to] (delete|erase|remove|cancel|destroy|discard|trash|forget|get rid of|throw away) [the (whole|entire)] <list>", "I (do not|no longer) need <list> [anymore|any more]"]
    examples: [I do not need that list any more]

  names:
    sentences:
      - "(what [kind of]|which|how many) lists ((do (I|we) have|have (I|we) (got|made)) [saved|set up]|are (there|available))"
      - "(what are|<tell>|read|show) [all] (my|the|our) [available|saved] lists"
    examples: [tell me the names of my lists, do I have any lists]
