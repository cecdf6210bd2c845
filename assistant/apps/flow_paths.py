"""Where an app's plans lead, read from the model: for the checks and the drawing."""

from collections.abc import Iterable, Iterator

from assistant.dialogue.model.app import App, Call, Flow, Goto, Plan, Task


def all_tasks(tasks: Iterable[Task]) -> Iterator[Task]:
    for task in tasks:
        yield task
        if isinstance(task, Call):
            yield from all_tasks(task.on_error)


def plan_tasks(plan: Plan) -> Iterator[Task]:
    return all_tasks(task for action in plan.actions for task in action.tasks)


def origin(plan: Plan) -> str | None:
    """The stage that a plan is an outcome of."""
    if plan.flow and plan.depth and plan.states != (plan.flow,):
        return plan.states[0].removeprefix(f"{plan.flow}.")
    return None


def exits(app: App, flow: Flow) -> Iterator[tuple[Plan, str]]:
    """Each of the flow's plans, with each stage, END or BACKTRACK that it may go to."""
    for plan in app.plans.values():
        if plan.flow == flow.name:
            yield from ((plan, task.stage) for task in plan_tasks(plan) if isinstance(task, Goto))
