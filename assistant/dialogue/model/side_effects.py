"""Whether running a plan could change anything, read from its tasks."""

from collections.abc import Iterable

from assistant.dialogue.model.app import App, Call, Plan, Run, Say, Set, Task

READING_TOOLS = frozenset(
    {
        *("home.read", "home.weather", "calendar.calendars", "calendar.events", "shopping.items"),
        *("volume.status", "music.status", "music.names"),
    }
)
"""The built-in tools that change nothing."""


def only_reads(app: App, plan: Plan) -> bool:
    """It speaks, and keeps nothing beyond the conversation. The same holds of the plans that it runs."""
    seen = {plan.id}

    def harmless(tasks: Iterable[Task]) -> bool:
        return all(map(reads, tasks))

    def reads(task: Task) -> bool:
        match task:
            case Set(values):
                return not any(map(_is_kept, values))
            case Call(tool, into=into, on_error=on_error):
                quiet = app.tools[tool].reads if tool in app.tools else tool in READING_TOOLS
                return quiet and not _is_kept(into or "") and harmless(on_error)
            case Run(name) if name not in seen:
                seen.add(name)
                return harmless(task for action in app.plans[name].actions for task in action.tasks)
        return isinstance(task, Say | Run)

    return not plan.flow and harmless(task for action in plan.actions for task in action.tasks)


def _is_kept(path: str) -> bool:
    return path.partition(".")[0] in ("store", "profile")
