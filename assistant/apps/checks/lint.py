"""What only `assistant check` looks for, as it cannot make an app act wrongly and takes time to find.

Parts of an app that can never run are errors. What is merely suspect is a warning.
"""

import re
from collections.abc import Iterable, Iterator

from babel import localedata

from assistant.apps.checks.flows import check_flows
from assistant.apps.checks.statecharts import check_charts
from assistant.apps.symbols import SymbolTable
from assistant.apps.traversal import app_tasks, templates
from assistant.dialogue.model.app import App, CancelTimer, Close, Plan, Run, Say, StartTimer, SwitchLanguage
from assistant.dialogue.nlu.compiled_apps import CompiledApps
from assistant.dialogue.state.bells import RINGING_ANYWHERE
from assistant.errors import Fault, FaultyFiles, Source, did_you_mean
from assistant.language import phonemiser
from assistant.language.codes import base_language
from assistant.language.definitions import ClassDefinition
from assistant.language.tokeniser import words

_BRACED = re.compile(r"(?<!\{)\{ *(\w+) *\}")
_MAX_LISTED = 50
_ALWAYS = ("true", "True", "1")
_NEVER = ("false", "False", "0", "none")


def review(app: App, symbols: SymbolTable, compiled: CompiledApps) -> Iterator[Fault]:
    for plan in app.plans.values():
        yield from _unreachable_actions(plan)
    if not symbols.unread & {"plan", "flow", "state"}:
        yield from _contexts(app, symbols)
        yield from _timers(app, symbols)
        yield from _unused(app, symbols)
        yield from check_flows(app)
        yield from check_charts(app)
    yield from _single_braces(app)
    yield from _languages(app)
    yield from _uncompilable(compiled, symbols)
    for name, definitions in app.classes.items():
        for language, definition in definitions.items():
            yield from _sound_alikes(name, definition, compiled.packs[language].voice)


def _unreachable_actions(plan: Plan) -> Iterator[Fault]:
    earlier: dict[str, Source] = {}
    for action in plan.actions:
        condition = " ".join((action.condition or "true").split())
        condition = "true" if condition in _ALWAYS else condition
        if "true" in earlier:
            reason = f"the action on line {earlier['true'].line} always runs first"
        elif condition in earlier and "random" not in condition:
            reason = f"the action on line {earlier[condition].line} has the same condition"
        elif condition in _NEVER:
            reason = "its condition never holds"
        else:
            earlier[condition] = action.source
            continue
        yield Fault(action.source, f"this action is unreachable: {reason}")


def _contexts(app: App, symbols: SymbolTable) -> Iterator[Fault]:
    plans = app.plans.values()
    produced = {
        context.name for plan in plans for action in plan.actions for context in action.output_contexts
    }
    produced |= {plan.clarification_context for plan in plans if plan.clarification_context}
    wanted = [
        (name, symbols.mention(plan, "input_contexts", name))
        for plan in plans
        for name in plan.input_contexts
        if name not in produced and name != RINGING_ANYWHERE
    ]
    wanted += [(task.context, task.source) for task, _ in app_tasks(app) if isinstance(task, Close)]
    yield from _missing(wanted, produced, "nothing produces the context")


def _timers(app: App, symbols: SymbolTable) -> Iterator[Fault]:
    tasks = [task for task, _ in app_tasks(app)]
    started = [(task.name, task.source) for task in tasks if isinstance(task, StartTimer)]
    awaited = [
        (event.name, symbols.mention(plan, "events", event.name))
        for plan in app.plans.values()
        for event in plan.events
        if event.kind == "timer"
    ]
    cancelled = [(task.name, task.source) for task in tasks if isinstance(task, CancelTimer)]
    yield from _missing(awaited + cancelled, dict(started), "nothing starts the timer")
    yield from _missing(started, dict(awaited), "no plan has the event of the timer", warning=True)


def _missing(
    wanted: list[tuple[str, Source]], known: Iterable[str], problem: str, *, warning: bool = False
) -> Iterator[Fault]:
    names = set(known)
    if any("{{" in name for name in names):
        return  # a template may give any name
    absent = ((name, source) for name, source in wanted if name not in names and "{{" not in name)
    for count, (name, source) in enumerate(absent):
        hint = did_you_mean(name, names) if count < _MAX_LISTED else ""
        yield Fault(source, f"{problem} '{name}'{hint}", warning)


def _unused(app: App, symbols: SymbolTable) -> Iterator[Fault]:
    if not (app.plans or app.skimmer):
        yield Fault(Source(str(app.folder)), "this app has no plans", True)
    run = {task.plan for task, _ in app_tasks(app) if isinstance(task, Run)}
    run |= {plan.on_unknown for plan in app.plans.values() if plan.on_unknown}
    heard = {event.name for plan in app.plans.values() for event in plan.events if event.kind == "intent"}
    for plan in app.plans.values():
        if not (plan.events or plan.id in run or plan.depth):
            yield Fault(plan.source, f"the plan '{plan.id}' has no 'events', and no task runs it", True)
    for intent in app.intents.values():
        if intent.name in symbols.custom_intents:
            continue
        if not (intent.sentences or intent.examples):
            yield Fault(intent.source, f"the intent '{intent.name}' has no sentences or examples", True)
        elif intent.name not in heard:
            yield Fault(intent.source, f"no plan has the intent '{intent.name}' among its events", True)


def _single_braces(app: App) -> Iterator[Fault]:
    beliefs = {name for plan in app.plans.values() for name in plan.beliefs}
    for task, _ in app_tasks(app):
        for text in task.wordings() if isinstance(task, Say) else ():
            for name in beliefs.intersection(_BRACED.findall(text)):
                message = f"{{{name}}} is spoken as it stands: in a reply, write {{{{ {name} }}}}"
                yield Fault(task.source, message, True)


def _languages(app: App) -> Iterator[Fault]:
    used = {(language, template.source) for language, template, _ in templates(app)}
    for task, _ in app_tasks(app):
        if isinstance(task, Say):
            used |= {(language, task.source) for language in task.text}
        elif isinstance(task, SwitchLanguage) and "{{" not in task.language:
            used.add((task.language, task.source))
    for plan in app.plans.values():
        used |= {(belief.listen, belief.source) for belief in plan.beliefs.values() if belief.listen}
    for language, source in dict(sorted(used, reverse=True)).items():
        if not localedata.exists(base_language(language)):
            yield Fault(source, f"'{language}' is not the code of a known language")


def _uncompilable(compiled: CompiledApps, symbols: SymbolTable) -> Iterator[Fault]:
    """Compile every language, which the runtime does only for those that it listens to."""
    try:
        compiled.check()
    except FaultyFiles as error:
        # An unknown name may follow from an error that is reported already.
        faulty = any(not fault.warning for fault in symbols.faults)
        yield from (fault for fault in error.faults if not (faulty and fault.message.startswith("unknown ")))


def _sound_alikes(name: str, definition: ClassDefinition, voice: str | None) -> Iterator[Fault]:
    by_sound: dict[str, dict[str, str]] = {}
    for member in definition.members:
        for spoken in member.spoken:
            sound = "".join(phonemiser.key(voice, word) for word in words(spoken))
            shown = f"'{spoken}'" if spoken == str(member.value) else f"'{spoken}' ({member.value})"
            by_sound.setdefault(sound, {}).setdefault(repr(member.value), shown)
    for sound, group in by_sound.items():
        shown = " and ".join(list(group.values())[:_MAX_LISTED])
        if not sound:
            yield Fault(definition.source, f"in the class '{name}', {shown} has no words to say", True)
        elif len(group) > 1:
            yield Fault(definition.source, f"in the class '{name}', {shown} sound alike", True)
