# What a shipped app says in a language that it has no translation for: the response of the sentence that was said.
# A plan takes the first of its own rows whose `if` holds, and then of its app's. They see the plan's beliefs.
#
#   error  the key of the package's error to speak instead
#   with   what the text is worded from: further `slots`, the `devices` concerned and the `wanted` state
#   say    the whole reply, in no language's words. By default it is the `response`.

replies:
  home:
    - &failed {if: error and error != 'problem', error: handle_error}
    - if: result.problem == 'absent' and (result.name or result.called)
      error: no_entity{{ '_in_area' if result.area }}
      with: {entity: "{{ result.name or result.called }}", area: "{{ result.area }}"}
    - if: result.problem == 'absent'
      error: no_{{ 'domain' if result.kind in ['light', 'fan', 'cover', 'lock', 'switch', 'climate', 'media_player', 'vacuum', 'lawn_mower', 'weather', 'person'] else 'device_class' }}{{ '_in_area' if result.area }}
      with: {domain: "{{ result.kind }}", device_class: "{{ result.kind }}", area: "{{ result.area }}"}
    - {if: result.problem == 'unsupported', error: feature_not_supported}
    - {if: result.problem, error: handle_error}
    - if: result.failed
      error: "{{ 'feature_not_supported' if result.failed[0].reason == 'unsupported' else 'handle_error' }}"
      say: "{{ result.failed | map(attribute='name') | list | all_of }}: {{ response }}"
    - if: result.readings
      with:
        devices: "{{ result.readings }}"
        wanted: "{{ asked.state }}"
        slots: {name: "{{ result.readings[0].name if result.readings | length == 1 }}"}
    - with:
        devices: "{{ result.done }}"
        slots:
          name: "{{ result.done[0].name if result.done | length == 1 }}"
          temperature: &value "{{ request.value if request.value is number }}"
          brightness: *value
          position: *value
          media: true
  home.weather:
    - {if: result.state and not error, with: {devices: ["{{ result }}"]}}
  home.own_volume:
    - {if: not error}
  home.book:
    - {if: not error}
  home.carry_out:
    - {error: handle_error}

  timers:
    - *failed
    - {if: not found, error: timer_not_found}
  timers.start:
    - if: duration < 1 or duration > 7 * 86400 or not timers | selectattr('id', 'eq', store.last) | list
      error: handle_error
    - {}
  timers.adjust:
    - {if: found and not one, error: handle_error}
  timers.cancel_all:
    - with: {slots: {canceled: "{{ found | length }}"}}
  timers.status:
    - {if: not found, with: {slots: {timers: []}}}
    - say: "{{ title ~ ':' if many > 1 }} {{ response }}"
      with:
        slots:
          timers:
            - is_active: "{{ one in timers }}"
              total_seconds_left: "{{ one.remaining }}"
              rounded_hours_left: "{{ one.remaining // 3600 }}"
              rounded_minutes_left: "{{ one.remaining // 60 % 60 }}"
              rounded_seconds_left: "{{ one.remaining % 60 if one.remaining < 600 else 0 }}"
  timers.due:
    - {say: "{{ title }}."}

  lists:
    - *failed
    - {if: not (edit.added or edit.removed or edit.present), error: handle_error}
    - with: {slots: {item: "{{ (edit.added + edit.removed + edit.present) | all_of }}"}}

  announcements:
    - *failed
    - {if: not told.reached, say: "{{ message }}"}
  clock: [*failed]
  volume: [*failed]
  music:
    - {if: error == 'not_found', with: {slots: {media: false}}}
    - *failed
    - {if: playing.state == 'stopped', error: handle_error}
    - with: {slots: {media: true}}

# What a plan's question is about. A confirmation repeats the request first.
questions:
  home.confirm: "{{ result.doors | map(attribute='name') | list | all_of }}"
  home.confirm_booking: "{{ trial.done | selectattr('door') | map(attribute='name') | list | all_of }}"
  home.choose: "{{ (choices or result.places) | any_of }}"
  timers.choose: "{{ titles | any_of }}"
  timers.cancel_loose: "{{ title }}"
  lists.commit_doubtful: "{{ (edit.added + edit.removed) | all_of }}"

# Classes for the answers, in place of the app's own.
answers:
  timers:
    choice:
      "{duration}": "{'length': duration}"
      "{ordinal}": "{'position': ordinal}"
      "{text}": "{'label': text}"
