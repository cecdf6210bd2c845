# The words for the data of tools.py.
snippets:
  sentence(words): "{{ words[:1] | upper }}{{ words[1:] }}"
  joined(parts, word): "{% if parts | length > 1 %}{{ parts[:-1] | join(', ') }} {{ word or 'and' }} {% endif %}{{ parts[-1] }}"
  figure(value): "{{ value | number(1) | replace('-', 'minus ') }}"
  degrees(values): "{{ values | map('figure') | join(' to ') }} degree{{ 's' if values not in [[1], [-1]] }}"

  # A domain, a device class or one of the tools' own kinds.
  noun(kind): >-
    {{ {'climate': 'thermostat', 'garage': 'garage door', 'everything': 'device', 'tv': 'TV', 'outlet': 'plug',
        'weather': 'weather forecast', 'temperature': 'temperature sensor', 'humidity': 'humidity sensor',
        'carbon_dioxide': 'carbon dioxide sensor', 'aqi': 'air quality sensor', 'illuminance': 'light sensor',
        'power': 'power sensor'}[kind] or kind | replace('_', ' ') }}
  device(one): >-
    {% set first = one.name | lower | split | first %}
    {{ 'the' if not (one.proper or first in ['the', 'my', 'our'] or first[-2:] in ["'s", '’s']) }}
    {{ one.name }}{{ ' in the ' ~ one.area if one.area }}
  names(things): >-
    {% if things.named %}{{ things.named | map('device') | list | joined }}
    {% else %}{{ things.count }} {{ things.kind | noun }}{{ 'es' if things.kind == 'switch' else 's' }}{{ ' in the ' ~ things.area if things.area }}
    {% endif %}
  is_or_are(things): >-
    {% set one = things.named[0] %}
    {{ 'are' if things.count > 1 or (one.name[-1:] == 's' and one.name[-2:] not in ['ss', 'us', 'is'] and one.domain != 'person') else 'is' }}

  # A deed that is asked about, or is for later.
  to_do(deed): >-
    {% set it = deed.things | names %}
    {% set step = ' by ' ~ deed.value | figure ~ ' percent' if deed.value is number else '' %}
    {{ {'turn_on': 'turn on ' ~ it, 'turn_off': 'turn off ' ~ it, 'next': 'skip ahead on ' ~ it, 'previous': 'go back on ' ~ it,
        'dock': 'send back ' ~ it, 'clean': 'send ' ~ it ~ ' to the ' ~ deed.value | all_of if deed.verb == 'clean' else none,
        'play': 'play ' ~ deed.value ~ ' on ' ~ it, 'up': 'turn up ' ~ it ~ step, 'down': 'turn down ' ~ it ~ step}[deed.verb]
       or deed | setting or deed.verb ~ ' ' ~ it }}
  done(deed): >-
    {% set it = deed.things | names %}
    {% set step = ' by ' ~ deed.value | figure ~ ' percent' if deed.value is number else '' %}
    {{ deed | setting or
       ('sent ' ~ it ~ ' to the ' ~ deed.value | all_of if deed.verb == 'clean') or
       ('playing ' ~ deed.value ~ ' on ' ~ it if deed.verb == 'play') or
       {'turn_on': 'turned on', 'turn_off': 'turned off', 'toggle': 'toggled', 'open': 'opening', 'close': 'closing',
        'stop': 'stopped', 'lock': 'locking', 'unlock': 'unlocking', 'locked': 'locked', 'unlocked': 'unlocked',
        'pause': 'paused', 'resume': 'resumed', 'next': 'skipped ahead on', 'previous': 'went back on',
        'activate': 'activated', 'run': 'started', 'mute': 'muted', 'unmute': 'unmuted', 'up': 'turned up',
        'down': 'turned down', 'start': 'started', 'dock': 'sent back', 'press': 'pressed'}[deed.verb] ~ ' ' ~ it ~ step }}
  setting(deed): >-
    {% if deed.verb == 'temperature' %}set {{ deed.things | names }} to {{ deed.degrees | degrees }}
    {% elif deed.verb == 'level' %}set {{ deed.things | names }} to {{ deed.value | figure }} percent
    {% elif deed.verb == 'fan_mode' %}set the fan of {{ deed.things | names }} to {{ deed.value }}
    {% elif deed.verb in ['colour', 'mode'] %}set {{ deed.things | names }} to {{ deed.value | replace('_', ' ') }}
    {% endif %}
  all_to_do(deeds): "{{ deeds | map('to_do') | list | joined }}"
  all_done(deeds): "{{ deeds | map('done') | list | joined }}"
  failure(failed): >-
    {% set be = failed.things | is_or_are %}
    {{ failed.things | names }}
    {{ {'unavailable': be ~ ' unavailable', 'unsupported': 'cannot do that', 'off': be ~ ' off',
        'out_of_range': 'cannot be set to that', 'not_exposed': be ~ ' no longer exposed to me',
        'refused': 'reported an error', 'no_answer': 'did not answer', 'jammed': be ~ ' jammed',
        'not_found': 'found nothing like that'}[failed.reason] }}
  # A booking's `timing`, which is `due` at a moment.
  when(booking, now): >-
    {% if booking.after is not none %}{{ 'for' if booking.steps.now else 'in' }} {{ booking.after | duration }}
    {% else %}{{ 'until' if booking.steps.now else 'at' }} {{ booking.due | time }}
    {{ booking.due | day(now) if booking.due[:10] != now.date }}
    {% endif %}

  in_state(group): "{{ group.things | names }} {{ group.things | is_or_are }} {{ group.state | replace('_', ' ') }}"
  unit(symbol): >-
    {{ {'°C': 'degrees', '°F': 'degrees', '%': 'percent', 'W': 'watts', 'kW': 'kilowatts', 'Wh': 'watt hours',
        'kWh': 'kilowatt hours', 'V': 'volts', 'A': 'amps', 'lx': 'lux', 'ppm': 'parts per million', 'hPa': 'hectopascals',
        'μg/m³': 'micrograms per cubic metre', 'm³': 'cubic metres', 'L': 'litres', 'mm': 'millimetres',
        'km/h': 'kilometres an hour', 'mph': 'miles an hour', 'min': 'minutes', 'h': 'hours', 's': 'seconds'}[symbol] or symbol }}
  reading(one): >-
    {% set it = one.things | names %}{% set be = one.things | is_or_are %}
    {% if one.form == 'unknown' %}{{ it }} has no reading
    {% elif one.form == 'figure' %}{{ it }} {{ be }} {{ one.value | figure }} {{ one.unit | unit }}
    {% elif one.form == 'measured' %}{{ it }} reads {{ one.value | figure }} {{ one.unit | unit }}
    {% elif one.form == 'unmeasured' %}{{ it }} does not measure the {{ one.measure | replace('_', ' ') }}
    {% elif one.form == 'thermostat' %}{{ it }} {{ be }} set to {{ one.state | replace('_', ' ') }}{{ ' at ' ~ one.degrees | degrees if one.degrees }}
    {% elif one.form == 'playing' %}{{ it }} {{ be }} playing {{ one.title }}{{ ' by ' ~ one.artist if one.artist }}
    {% else %}{{ one | in_state }}{{ ' at ' ~ one.level ~ ' percent' if one.level }}
    {% endif %}

  sky(condition): >-
    {{ {'clear-night': 'clear', 'partlycloudy': 'partly cloudy', 'lightning': 'stormy', 'lightning-rainy': 'stormy with rain',
        'snowy-rainy': 'sleety', 'windy-variant': 'windy and cloudy', 'fog': 'foggy', 'hail': 'hailing',
        'exceptional': 'severe'}[condition] or condition }}
  outlook(told, date, now): >-
    {% if told.forecast %}{{ (date or now.date) | day(now) }} it will be {{ told.sky | sky }}{{ ', ' ~ told.degrees | degrees if told.degrees }}
    {% else %}it is {{ told.sky | sky }}{{ ' and ' ~ told.degrees | degrees if told.degrees }}
    {% endif %}

  # Whole replies.
  failures_in_words: "{{ told.done | all_done | sentence ~ ', but' if told.done else 'Sorry,' }} {{ told.failed | map('failure') | list | joined }}."
  none_known: >-
    Sorry, I know of no {{ result.name or (result.called or '') ~ ' ' ~ result.kind | noun }}
    {%- if result.area %} in the {{ result.area }}.{% else %}. It may need exposing to Assist in Home Assistant.{% endif %}
  readings_in_words: >-
    {% set states = (told.groups or []) | map('in_state') | list %}
    {% if told.each %}{{ (told.each | map('reading') | list + (['there are ' ~ told.more ~ ' more'] if told.more else [])) | joined | sentence }}.
    {% elif told.verdict == 'some' %}{{ states | joined | sentence }}.
    {% elif told.verdict == 'none' %}{{ (['None of them is ' ~ asked.state] + states) | joined }}.
    {% elif told.verdict == 'yes' %}Yes, {{ states | joined }}.
    {% elif told.verdict == 'no' %}No, {{ states | joined }}.
    {% else %}I cannot tell: {{ states | joined }}.{% endif %}
  weather_in_words: >-
    {% if told.verdict == 'for_now' %}It is {{ result.state | sky }} now, but the forecast is that {{ told | outlook(date, now) }}.
    {% else %}{{ {'yes': 'Yes.', 'no': 'No.'}[told.verdict] }} {{ told | outlook(date, now) | sentence }}.{% endif %}
  schedule_in_words: >-
    {% for each in timers[:5] %}{% set due = moment_at(now.timestamp + each.remaining, now.zone) %}
    At {{ due | time }}{{ ' ' ~ due | day(now) if due.date != now.date }} I will {{ each.with.job.what | all_to_do }}.
    {% endfor %}{% if timers | length > 5 %}There are {{ timers | length - 5 }} more.{% endif %}
