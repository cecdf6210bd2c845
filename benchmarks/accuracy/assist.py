"""Home Assistant's own test sentences, typed with only `language` set, beside hassil with the same package.

A device command is right if the right service is called on just the devices meant, after a yes where the plan
asks for one. Any other request is right if it reaches its plan with the right values. A miss is wrong if
anything was changed. hassil, which they were written for, is right if it gives the intent and slots.
A hash splits the tests in two, and nothing was mended for the `unread` part.
"""

import argparse
import json
import logging
from collections import Counter
from dataclasses import replace
from datetime import datetime
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hassil import Intents, TextSlotList, recognize_best
from home_assistant_intents import get_intents
from tqdm import tqdm

from assistant.dialogue.events import LOCAL, UserUtterance
from assistant.language.tokeniser import words
from assistant.runtime.clock import ManualClock
from assistant.runtime.dialogue_runner import DialogueRunner
from assistant.runtime.settings import Settings
from assistant.tools.home_assistant.stand_in import HomeSpec, StandInHome
from benchmarks.assist_tests import PARTS, Case, cases, listed
from benchmarks.tables import Table, share

YES = {"en": "yes", "de": "ja", "fr": "oui", "es": "sí", "it": "sì", "pl": "tak", "zh-CN": "是"}
SERVICES = {
    "TurnOn": "turn_on open_cover open_valve lock press",
    "TurnOff": "turn_off close_cover close_valve unlock",
    "SetPosition": "set_cover_position set_valve_position",
    "LightSet": "turn_on",
    "FanSetSpeed": "set_percentage",
    "ClimateSetTemperature": "set_temperature",
    "ClimateSetFanMode": "set_fan_mode",
    "VacuumStart": "start",
    "VacuumReturnToBase": "return_to_base",
    "VacuumCleanArea": "clean_area",
    "LawnMowerStartMowing": "start_mowing",
    "LawnMowerDock": "dock",
    "MediaPause": "media_pause",
    "MediaUnpause": "media_play",
    "MediaNext": "media_next_track",
    "MediaPrevious": "media_previous_track",
    "MediaPlayerMute": "volume_mute",
    "MediaPlayerUnmute": "volume_mute",
    "SetVolume": "volume_set",
    "SetVolumeRelative": "volume_set volume_up volume_down",
    "MediaSearchAndPlay": "search_media play_media",
}
PLANS = {
    "MediaPause": "music.pause",
    "MediaUnpause": "music.resume",
    "MediaNext": "music.next",
    "MediaPrevious": "music.previous",
    "MediaPlayerMute": "volume.mute",
    "MediaPlayerUnmute": "volume.unmute",
    "SetVolume": "volume.set",
    "SetVolumeRelative": "volume.louder volume.quieter",
    "MediaSearchAndPlay": "music.play",
    "GetState": "home.status home.is_it home.which",
    "ClimateGetTemperature": "home.measure home.status",
    "GetWeather": "home.weather",
    "GetCurrentTime": "clock.time",
    "GetCurrentDate": "clock.date",
    "StartTimer": "timers.start",
    "CancelTimer": "timers.cancel",
    "CancelAllTimers": "timers.cancel_all",
    "PauseTimer": "timers.pause",
    "UnpauseTimer": "timers.resume",
    "TimerStatus": "timers.status",
    "IncreaseTimer": "timers.add_time",
    "DecreaseTimer": "timers.take_time",
    "ShoppingListAddItem": "lists.add lists.buy lists.add_bare",
    "ShoppingListCompleteItem": "lists.remove",
}
_READS = ("GetState", "ClimateGetTemperature")
_TELLS = (
    "home.status",
    "home.is_it",
    "home.which",
    "home.measure",
    "home.weather",
    "timers.status",
    "clock.",
)


def same(one: Any, other: Any) -> bool:
    return words(str(one)) == words(str(other))


def seconds(slots: dict[str, Any], prefix: str = "") -> int | None:
    units = {"hours": 3600, "minutes": 60, "seconds": 1}
    return sum(int(slots.get(prefix + unit, 0)) * size for unit, size in units.items()) or None


def is_rising(case: Case) -> bool:
    step = case.slots["volume_step"]
    return step == "up" or (step != "down" and step > 0)


def has_data(case: Case, call: dict[str, Any]) -> bool:
    slots, step = case.slots, case.slots.get("volume_step")
    keys = {"brightness": "brightness_pct", "color": "color_name", "search_query": "search_query"}
    keys |= {"temperature": "color_temp_kelvin" if case.intent == "LightSet" else "temperature"}
    keys |= {name: name for name in ("position", "percentage", "fan_mode")}
    wanted = {key: slots[slot] for slot, key in keys.items() if slot in slots}
    if "volume_level" in slots:
        wanted["volume_level"] = slots["volume_level"] / 100
    if isinstance(step, str):
        wanted["service"] = f"media_player.volume_{step}"
    elif step:
        wanted["volume_level"] = min(max(50 + step, 0), 100) / 100
    if "mute" in case.intent.lower():
        wanted["is_volume_muted"] = case.intent == "MediaPlayerMute"
    if case.intent == "VacuumCleanArea":
        wanted["cleaning_area_id"] = [slots.get("area", case.home["area"])]
    fits = (call.get(key) == value or same(call.get(key), value) for key, value in wanted.items())
    return call["service"].endswith("play_media") or all(fits)


def has_values(case: Case, plan: str, beliefs: dict[str, Any], read: set[str]) -> bool:
    slots = case.slots
    if case.intent in _READS:
        state = slots.get("state")
        opposite = {"on": "off closed", "off": "on open", "open": "closed", "closed": "open"}.get(state, "")
        opposite += {"locked": "unlocked", "unlocked": "locked"}.get(state, "")
        asked = state is None or (beliefs.get("state") and beliefs["state"] not in opposite.split())
        placed = "name" in slots or "area" in slots or "floor" in slots
        return bool(asked) and (
            not placed or (not case.domain and "name" not in slots) or read == case.meant()
        )
    if "Timer" in case.intent:
        # A timer that is asked for by a room may be the one called so, or the one that was set there.
        named = beliefs.get("label") or beliefs.get("area")
        lengths = (beliefs.get("duration"), beliefs.get("length")) == (
            seconds(slots),
            seconds(slots, "start_"),
        )
        return lengths and same(named, slots.get("name") or slots.get("area"))
    if "volume_step" in slots:
        step = slots["volume_step"]
        return plan.endswith("louder") == is_rising(case) and (
            isinstance(step, str) or beliefs["step"] == abs(step)
        )
    if "search_query" in slots:
        return any(same(value, slots["search_query"]) for value in beliefs.values())
    if "item" in slots:
        return same(beliefs.get("item"), slots["item"])
    if case.intent == "GetWeather" and "name" in slots:
        return read == case.meant()
    return beliefs.get("level") == slots.get("volume_level")


def judge(case: Case, runner: DialogueRunner, language: str) -> tuple[str, str]:
    runner.reset()
    turns = runner.settle(UserUtterance(case.sentence))[-1:]
    conversation = runner.effects.parts.engine._conversations[LOCAL]
    frame = next((past.frame for past in conversation.history if past.frame), None)
    if turns[0].question == "confirm" and not turns[0].guessed:
        turns += runner.settle(UserUtterance(YES[language]))[-1:]
    ran = [title for turn in turns for title in turn.ran]
    calls = [call for turn in turns for call in turn.services]
    beliefs, plan = dict(frame.values) if frame else {}, next(iter(ran), "")
    on_a_device = not {"name", "area", "floor"}.isdisjoint(case.slots) or case.intent not in PLANS
    if "conversation_command" in case.slots:
        right = plan.startswith("home.") and beliefs.get("timing") == {"after": seconds(case.slots)}
    elif case.intent in SERVICES and (on_a_device or calls):
        named = {call["entity_id"] for call in calls} == case.meant()
        services = {call["service"].partition(".")[2] for call in calls} <= set(SERVICES[case.intent].split())
        right = bool(calls) and named and services and all(has_data(case, call) for call in calls)
    else:
        result = conversation.beliefs.get("home", {}).get("result") or {}
        read = set(result.get("entities") or [result.get("id")])
        right = plan in PLANS[case.intent].split() and has_values(case, plan, beliefs, read)
    acted = bool(calls) or (turns[-1].outcome == "done" and not plan.startswith(_TELLS))
    said = " ".join(speech.text for speech in turns[-1].say)
    return "right" if right else "wrong" if acted else "missed", f"{plan} {beliefs} {calls} {said}"


def peer(case: Case, intents: Intents) -> tuple[str, Case]:
    """Some tests allow several values, or leave out the domain. Where hassil is right, it settles those."""
    home = case.home
    names = [
        (e["name"], e["name"], {"domain": name.partition(".")[0]}) for name, e in home["entities"].items()
    ]
    floors = {area["floor"] for area in home["areas"].values() if area}
    lists = {
        "name": TextSlotList.from_tuples(names, allow_template=False),
        "area": TextSlotList.from_strings(home["areas"], allow_template=False),
        "floor": TextSlotList.from_strings(floors, allow_template=False),
    }
    found = recognize_best(
        case.sentence,
        intents,
        lists,
        intent_context={"area": home["area"]},
        best_slot_name="name",
        language=intents.language,
    )
    if found is None:
        return "missed", case
    values = {name: entity.value for name, entity in found.entities.items()}
    chosen = {
        name: next(
            (each for each in listed(value) if values.get(name) == each or same(values.get(name), each)), None
        )
        for name, value in case.slots.items()
    }
    if found.intent.name != f"Hass{case.intent}" or None in chosen.values():
        return "wrong", case
    return "right", replace(case, slots=chosen | {name: values[name] for name in values.keys() & {"domain"}})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, nargs="?", default=Path("../shared/data"))
    parser.add_argument("--languages", nargs="+", choices=YES, default=list(YES))
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=["unread"])
    parser.add_argument("--intents", nargs="+", default=(), help="only those whose names hold one of these")
    parser.add_argument("--short", action="store_true", help="English and Italian alone")
    parser.add_argument("--show", action="store_true", help="print what was not right")
    args = parser.parse_args()
    logging.disable(logging.WARNING)
    table = Table("Language", "Right", "Wrong", "hassil: right", "Wrong")
    for language in ["en", "it"] if args.short else args.languages:
        chosen = [
            c
            for c in cases(args.data, language, args.parts)
            if any(i in c.intent for i in args.intents or [""])
        ]
        chosen.sort(key=lambda case: json.dumps(case.home))
        ours, theirs, intents = Counter[str](), Counter[str](), Intents.from_dict(get_intents(language))
        for spec, together in groupby(tqdm(chosen, leave=False, disable=None), lambda case: case.home):
            home = StandInHome(HomeSpec.model_validate(spec), changing=False)
            with TemporaryDirectory() as state:
                settings = Settings(state=Path(state), timezone="UTC", language=language)
                with DialogueRunner(
                    settings, ManualClock(datetime(2027, 1, 2, 8), "UTC"), home=home
                ) as runner:
                    for case in together:
                        by_peer, case = peer(case, intents)
                        verdict, details = judge(case, runner, language)
                        ours[verdict] += 1
                        theirs[by_peer] += 1
                        if args.show and verdict != "right":
                            tqdm.write(f"{verdict} ({by_peer}) {case.sentence} {case.slots} -> {details}")
        cells = [(share(each["right"], len(chosen)), each["wrong"]) for each in (ours, theirs)]
        table.row(f"`{language}`", *cells[0], *cells[1])


if __name__ == "__main__":
    main()
