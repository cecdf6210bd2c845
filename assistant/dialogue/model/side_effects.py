"""Whether running a plan could change anything, and whether that could be taken back, read from its tasks."""

from collections.abc import Iterable, Iterator

from assistant.dialogue.model.app import App, Call, Fire, Goto, Plan, Requests, Run, Say, Set, Task

READING_TOOLS = frozenset(
    {
        *("home.read", "home.weather", "calendar.calendars", "calendar.events", "shopping.items"),
        *("volume.status", "music.status", "music.names"),
    }
)
"""The built-in tools that change nothing."""


def only_reads(app: App, plan: Plan) -> bool:
    """It speaks, and keeps nothing beyond the conversation. The same holds of the plans that it runs."""

    def reads(task: Task) -> bool:
        match task:
            case Set(values):
                return not any(map(_is_kept, values))
            case Call(tool, into=into):
                quiet = app.tools[tool].reads if tool in app.tools else tool in READING_TOOLS
                return quiet and not _is_kept(into or "")
        return isinstance(task, Say | Run)

    return not plan.flow and all(map(reads, _reachable(app, plan)))


def can_be_taken_back(app: App, plan: Plan) -> bool:
    """Each of its own tools says how. The built-in tools say so call by call, and are trusted here."""

    def reversible(task: Task) -> bool:
        if isinstance(task, Call) and (tool := app.tools.get(task.tool)):
            return tool.reads or tool.undo is not None
        return not isinstance(task, Fire | Goto | Requests)

    return not plan.irreversible and all(map(reversible, _reachable(app, plan)))


def _reachable(app: App, plan: Plan) -> Iterator[Task]:
    seen = set[str]()

    def of_plan(plan: Plan) -> Iterator[Task]:
        seen.add(plan.id)
        return within(task for action in plan.actions for task in action.tasks)

    def within(tasks: Iterable[Task]) -> Iterator[Task]:
        for task in tasks:
            yield task
            if isinstance(task, Call):
                yield from within(task.on_error)
            elif isinstance(task, Run) and task.plan not in seen:
                yield from of_plan(app.plans[task.plan])

    return of_plan(plan)


def _is_kept(path: str) -> bool:
    return path.partition(".")[0] in ("store", "profile")
