# The lists are kept in `store`. Where the built-in tools shopping.* are on offer, the shopping list is theirs.
name: Lists

plans:
  add:
    comment: Adds one thing or several
    function_name: add to a list
    events: [add]
    beliefs: &item_and_list
      item: {class: text, need: required, prompts: ["What shall I add?"]}
      list: {class: list}
    output_contexts: &editing [{name: editing, turns: 1, seconds: 60}]
    tasks: &add
      - &which_list
        set: {list: "{{ list or session.list or 'shopping' }}"}
      - &where
        set:
          session.list: "{{ list }}"
          elsewhere: "{{ list == 'shopping' and 'shopping.items' in available }}"
          entries: "{{ store[list] or [] }}"
      - &fetch
        if: elsewhere
        call: shopping.items
        into: entries
        on_error: &unreachable
          - say: Sorry, I cannot reach the shopping list.
      - {call: change, with: {entries: "{{ entries }}", kind: "{{ list }}", add: "{{ item }}"}, into: edit}
      - {if: edit.doubtful, run: commit_doubtful}
      - &remove_elsewhere
        if: elsewhere and edit.removed and not edit.doubtful
        call: shopping.remove
        with: {items: "{{ edit.removed }}"}
        on_error: *unreachable
      - &add_elsewhere
        if: elsewhere and edit.added and not edit.doubtful
        call: shopping.add
        with: {items: "{{ edit.added }}"}
        on_error: *unreachable
      - &keep_shopping
        if: list == 'shopping' and not elsewhere and not edit.doubtful
        set: {store.shopping: "{{ edit.entries }}"}
      - &keep_to_do
        if: list == 'to-do' and not edit.doubtful
        set: {store.to-do: "{{ edit.entries }}"}
      - &report
        if: not edit.doubtful
        say: "{{ edit.report }}"

  add_more:
    comment: Just after a list was spoken of, it need not be named
    function_name: add to a list
    input_contexts: [editing]
    events: [add_more]
    beliefs: *item_and_list
    output_contexts: *editing
    tasks: *add

  buy:
    comment: Something is needed from the shops
    function_name: add to the shopping list
    events: [buy]
    beliefs: {<<: *item_and_list, list: {class: list, default: shopping}}
    output_contexts: *editing
    tasks: *add

  add_missing:
    comment: Adds what was just found not to be on the list
    function_name: add to a list
    input_contexts: [missing]
    events: [add_it]
    tasks:
      - close: missing
      - {run: add, with: {item: "{{ session.missing }}", list: "{{ session.list }}"}}

  remove:
    comment: Takes one thing or several off
    function_name: take something off a list
    events: [remove]
    beliefs: &item_to_remove
      item: {class: text, need: required, prompts: ["What shall I take off?"]}
      list: {class: list}
    output_contexts: *editing
    tasks: &remove
      - *which_list
      - *where
      - *fetch
      - {call: change, with: {entries: "{{ entries }}", kind: "{{ list }}", remove: "{{ item }}"}, into: edit}
      - *remove_elsewhere
      - *keep_shopping
      - *keep_to_do
      - *report

  remove_more:
    function_name: take something off a list
    input_contexts: [editing]
    events: [remove_more]
    beliefs: *item_to_remove
    output_contexts: *editing
    tasks: *remove

  swap:
    comment: Takes one thing off and adds another
    function_name: change a list
    events: [swap]
    beliefs: {list: {class: list}}
    output_contexts: *editing
    tasks:
      - *which_list
      - *where
      - *fetch
      - call: change
        with: {entries: "{{ entries }}", kind: "{{ list }}", add: "{{ item }}", remove: "{{ old }}"}
        into: edit
      - {if: edit.doubtful, run: commit_doubtful}
      - *remove_elsewhere
      - *add_elsewhere
      - *keep_shopping
      - *keep_to_do
      - *report

  commit_doubtful:
    comment: Words that read like a request, rather than a thing, are added only after a yes
    confirm: Add "{{ item }}" to your {{ list }} list?
    tasks:
      - *where
      - *fetch
      - call: change
        with: {entries: "{{ entries }}", kind: "{{ list }}", add: "{{ item }}", remove: "{{ edit.removed | join(', ') }}"}
        into: edit
      - set: {edit: "{{ dict(edit, doubtful=false) }}"}
      - *remove_elsewhere
      - *add_elsewhere
      - *keep_shopping
      - *keep_to_do
      - *report

  read:
    comment: Reads a list out
    function_name: read a list
    events: [read]
    beliefs: {list: {class: list}}
    output_contexts: *editing
    tasks: &read
      - *which_list
      - *where
      - *fetch
      - &empty
        if: not entries
        say: Your {{ list }} list is empty.
      - if: entries
        say: "{{ entries | length }} thing{{ 's' if entries | length > 1 }} on your {{ list }} list: {{ entries | all_of }}."

  read_shopping:
    function_name: read the shopping list
    events: [what_to_buy]
    beliefs: {list: {class: list, default: shopping}}
    tasks: *read

  read_to_do:
    function_name: read the to-do list
    events: [what_to_do]
    beliefs: {list: {class: list, default: to-do}}
    tasks: *read

  check:
    comment: Says whether something is on a list
    function_name: look for something on a list
    events: [check]
    beliefs: {list: {class: list}}
    output_contexts: [{name: missing, turns: 1, seconds: 60}]
    tasks:
      - *which_list
      - *where
      - *fetch
      - {call: look_up, with: {entries: "{{ entries }}", kind: "{{ list }}", item: "{{ item }}"}, into: answer}
      - set: {session.missing: "{{ item }}"}
      - say: "{{ answer }}"

  clear:
    comment: Empties a list, after asking
    function_name: clear a list
    events: [clear]
    beliefs: {list: {class: list}}
    tasks:
      - *which_list
      - *where
      - *fetch
      - *empty
      - {if: entries, run: commit_clear}

  commit_clear:
    confirm: Clear your {{ list }} list? It has {{ entries | length }} thing{{ 's' if entries | length > 1 }} on it.
    tasks:
      - set: {edit: {entries: [], removed: "{{ entries }}", report: "Cleared. Your {{ list }} list is empty."}}
      - *remove_elsewhere
      - *keep_shopping
      - *keep_to_do
      - *report
