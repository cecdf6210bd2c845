# The shopping and to-do lists are kept in `store`, and any other in `store.named`.
# Where the built-in tools shopping.* are on offer, the shopping list is theirs.
# A list that is not kept here may be one of Home Assistant's, whose ID is then `entity`.
name: Lists

snippets:
  edit_in_words: >-
    {% if edit.removed %}Removed {{ edit.removed | all_of | replace(', and ', ' and ') }} from your {{ list }} list.{% endif %}
    {% for each in edit.several %}Which {{ each.thing }}? You have {{ each.entries | all_of | replace(', and ', ' and ') }}. {% endfor %}
    {% if edit.absent %}I can't find {{ edit.absent | any_of }} on your {{ list }} list.{% endif %}
    {% if edit.added %}Added {{ edit.added | all_of | replace(', and ', ' and ') }} to your {{ list }} list.{% endif %}
    {% if edit.present %}Your {{ list }} list already has {{ edit.present | all_of | replace(', and ', ' and ') }}.{% endif %}
    {% for each in edit.unfit %}{{ 'Your ' ~ list ~ ' list is too full for ' ~ each if each else 'That is too long for a list' }}. {% endfor %}
    {% if not edit.values() | select | list %}I heard nothing to put on a list.{% endif %}
  edit_as_question: >-
    {% if edit.removed %}Take {{ edit.removed | all_of }} off your {{ list }} list{% endif %}
    {%- if edit.added %}{{ ', and add' if edit.removed else 'Add' }} "{{ edit.added | join(', ') }}" to your {{ list }} list{% endif %}?

plans:
  add:
    comment: Adds one thing or several
    function_name: add to a list
    events: [add]
    beliefs: &item_and_list
      item: {class: text, need: required, prompts: ["What shall I add?"]}
      list: {class: list, verbatim: true}
    actions: &add
      # The to-do list was spoken of last, which does not make bread a task.
      - condition: not list and session.list == 'to-do'
        tasks:
          - {call: list_for, with: {wording: "{{ wording }}", item: "{{ item }}"}, into: fitting}
          - {run: add_where, with: {item: "{{ item }}", list: "{{ fitting }}"}}
      - output_contexts: &editing [{name: editing, turns: 1, seconds: 60}]
        tasks:
          - &others {if: "'todo.lists' in available", call: todo.lists, into: others}
          - &any_list
            call: list_called
            with: {wording: "{{ wording }}", said: "{{ list }}", last: "{{ session.list }}", store: "{{ store }}", others: "{{ others }}", may_be_new: true}
            into: list
            on_error: &no_list
              - {if: error == 'absent', say: "You have no {{ list }} list."}
              - {if: error == 'several', say: "Which list? You have {{ store.named | list | named(list) | all_of }}."}
              - {if: error == 'unfit', say: "Sorry, I cannot call a list that."}
              - {if: error == 'too_many', say: "Sorry, thirty lists is my limit. Delete one first."}
          - &where
            set:
              session.list: "{{ list }}"
              elsewhere: "{{ list == 'shopping' and 'shopping.items' in available }}"
              entity: "{{ others[list] if list not in ['shopping', 'to-do'] and store.named[list] is none }}"
              own: "{{ list not in ['shopping', 'to-do'] and not entity }}"
              entries: "{{ (store.named[list] if own else store[list]) or [] }}"
          - &fetch
            if: elsewhere
            call: shopping.items
            into: entries
            on_error: &unreachable
              - say: Sorry, I cannot reach the shopping list.
          - &fetch_other
            if: entity
            call: todo.items
            with: {entity_id: "{{ entity }}"}
            into: entries
          - {call: change, with: {wording: "{{ wording }}", entries: "{{ entries }}", kind: "{{ list }}", add: "{{ item }}"}, into: edit}
          - &judge
            set: {sure: "{{ not (edit.doubtful or edit.loose) }}"}
          # Exactly this edit is made, whatever else comes onto the list before a yes.
          - &remove_elsewhere
            if: sure and elsewhere and edit.removed
            call: shopping.remove
            with: {items: "{{ edit.removed }}"}
            on_error: *unreachable
          - &remove_other
            if: sure and entity and edit.removed
            call: todo.remove
            with: {entity_id: "{{ entity }}", items: "{{ edit.removed }}"}
          - &add_elsewhere
            if: sure and elsewhere and edit.added
            call: shopping.add
            with: &new_items {items: "{{ edit.added | reject('in', entries | reject('in', edit.removed) | list) | list }}"}
            on_error: *unreachable
          - &add_other
            if: sure and entity and edit.added
            call: todo.add
            with: {<<: *new_items, entity_id: "{{ entity }}"}
          - &left
            set: {entries: "{{ (entries | reject('in', edit.removed) | list + edit.added) | unique | list }}"}
          - &keep
            if: sure and not (own or elsewhere or entity)
            set: {"store.{{ list }}": "{{ ((store[list] or []) | reject('in', edit.removed) | list + edit.added) | unique | list }}"}
          - &begun {if: "sure and own and store.named[list] is none", say: "I have started your {{ list }} list."}
          - &keep_own
            if: sure and own
            set:
              "store.named.{{ list }}": "{{ ((store.named[list] or []) | reject('in', edit.removed) | list + edit.added) | unique | list }}"
          - &report
            if: sure
            say: "{{ edit_in_words }}"
          - &ask
            if: not sure
            run: commit_doubtful
            with: {list: "{{ list }}", edit: "{{ edit }}"}

  add_where:
    beliefs:
      list: {class: which_list, need: required, prompts: ["To the shopping list or the to-do list?"]}
    tasks:
      - {run: add, with: {item: "{{ item }}", list: "{{ list }}"}}

  add_more:
    comment: Just after a list was spoken of, it need not be named
    function_name: add to a list
    input_contexts: [editing]
    events: [add_more]
    beliefs: *item_and_list
    actions: *add

  buy:
    comment: Something is needed from the shops
    function_name: add to the shopping list
    events: [buy]
    beliefs: {<<: *item_and_list, list: {class: list, default: shopping}}
    actions: *add

  add_bare:
    comment: With no list named, a task goes on the to-do list and anything else on the shopping list
    function_name: add to a list
    priority: low
    events: [add_bare]
    tasks:
      - {call: list_for, with: {wording: "{{ wording }}", item: "{{ item }}"}, into: fitting}
      - {run: add, with: {item: "{{ item }}", list: "{{ fitting or 'shopping' }}"}}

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
      list: {class: list, verbatim: true}
    output_contexts: *editing
    tasks: &remove
      - *others
      - <<: *any_list
        with: {wording: "{{ wording }}", said: "{{ list }}", last: "{{ session.list }}", store: "{{ store }}", others: "{{ others }}", holding: "{{ item }}"}
      - *where
      - *fetch
      - *fetch_other
      - {call: change, with: {wording: "{{ wording }}", entries: "{{ entries }}", kind: "{{ list }}", remove: "{{ item }}"}, into: edit}
      - *judge
      - *remove_elsewhere
      - *remove_other
      - *add_elsewhere
      - *add_other
      - *left
      - *keep
      - *keep_own
      - *report
      - *ask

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
    beliefs: {list: {class: list, verbatim: true}}
    output_contexts: *editing
    tasks:
      - *others
      - &which_list
        <<: *any_list
        with: {wording: "{{ wording }}", said: "{{ list }}", last: "{{ session.list }}", store: "{{ store }}", others: "{{ others }}"}
      - *where
      - *fetch
      - *fetch_other
      - call: change
        with: {wording: "{{ wording }}", entries: "{{ entries }}", kind: "{{ list }}", add: "{{ item }}", remove: "{{ old }}"}
        into: edit
      - *judge
      - *remove_elsewhere
      - *remove_other
      - *add_elsewhere
      - *add_other
      - *left
      - *keep
      - *keep_own
      - *report
      - *ask

  commit_doubtful:
    comment: Words that read like a request are added, and what only ends like the name is removed, after a yes
    confirm: "{{ edit_as_question }}"
    output_contexts: *editing
    tasks:
      - *where
      - *fetch
      - *fetch_other
      - &agreed {set: {sure: true}}
      - *remove_elsewhere
      - *remove_other
      - *add_elsewhere
      - *add_other
      - *left
      - *keep
      - *begun
      - *keep_own
      - *report

  read:
    comment: Reads a list out
    function_name: read a list
    events: [read]
    beliefs: {list: {class: list, verbatim: true}}
    output_contexts: *editing
    tasks: &read
      - *others
      - *which_list
      - *where
      - *fetch
      - *fetch_other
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
    beliefs: {list: {class: list, verbatim: true}}
    output_contexts: [{name: missing, turns: 1, seconds: 60}]
    tasks:
      - *others
      - *which_list
      - *where
      - *fetch
      - *fetch_other
      - {call: look_up, with: {wording: "{{ wording }}", entries: "{{ entries }}", kind: "{{ list }}", item: "{{ item }}"}, into: answer}
      - set: {session.missing: "{{ item }}"}
      - {if: not answer.present, say: "No, your {{ list }} list has no {{ answer.absent | any_of }}."}
      - {if: answer.present and not answer.absent, say: "Yes, your {{ list }} list has {{ answer.present | all_of }}."}
      - if: answer.present and answer.absent
        say: "Partly: your {{ list }} list has {{ answer.present | all_of }}, but no {{ answer.absent | any_of }}."

  clear:
    comment: Empties a list, after asking
    function_name: clear a list
    events: [clear]
    beliefs: {list: {class: list, verbatim: true}}
    tasks:
      - *others
      - *which_list
      - *where
      - *fetch
      - *fetch_other
      - *empty
      - {if: entries, run: commit_clear, with: {list: "{{ list }}", edit: {removed: "{{ entries }}", added: []}}}

  commit_clear:
    comment: Removes the entries that the question counted
    confirm: Clear your {{ list }} list? It has {{ edit.removed | length }} thing{{ 's' if edit.removed | length > 1 }} on it.
    tasks:
      - *where
      - *fetch
      - *fetch_other
      - *agreed
      - *remove_elsewhere
      - *remove_other
      - *left
      - *keep
      - *keep_own
      - {if: not entries, say: "Cleared. Your {{ list }} list is empty."}
      - {if: entries, say: "Cleared, but for what was added since: {{ entries | all_of }}."}

  create:
    comment: Starts a list of any name
    function_name: start a list
    events: [create]
    beliefs:
      list: {class: text, need: required, prompts: ["What shall I call it?"]}
    output_contexts: *editing
    tasks:
      - *others
      - <<: *any_list
        with: {wording: "{{ wording }}", said: "{{ list }}", store: "{{ store }}", others: "{{ others }}", may_be_new: true, exact: true}
      - *where
      - set: {sure: true, edit: {removed: [], added: []}}
      - {if: "not own or store.named[list] is not none", say: "Your {{ list }} list is already there."}
      - *begun
      - *keep_own

  delete:
    comment: Does away with a list, after asking. The shopping and to-do lists are only emptied
    function_name: delete a list
    events: [delete]
    beliefs: {list: {class: list, verbatim: true}}
    tasks:
      - *others
      - *which_list
      - *where
      - {if: own, run: commit_delete, with: {list: "{{ list }}"}}
      - {if: not own, run: clear, with: {list: "{{ list }}"}}

  commit_delete:
    confirm: >-
      Delete your {{ list }} list?{% set count = store.named[list] | length %}
      {{ 'It has ' ~ count ~ ' thing' ~ ('s' if count > 1 else '') ~ ' on it.' if count else 'It is empty.' }}
    tasks:
      - set: {"store.named.{{ list }}": null, session.list: null}
      - {if: "not store.named[list]", say: "Deleted your {{ list }} list."}
      - {if: "store.named[list]", say: "Cleared, but for what was added since: {{ store.named[list] | all_of }}."}

  names:
    function_name: say which lists there are
    events: [names]
    tasks:
      - set: {all: "{{ ['shopping', 'to-do'] + (store.named or {}) | list }}"}
      - say: "You have {{ all | length }} lists: {{ all | all_of }}."
