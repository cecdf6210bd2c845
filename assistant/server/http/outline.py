"""An app's plans and charts, as the console shows them."""

from assistant.apps.graph import Diagram, DiagramNode, diagram
from assistant.dialogue.model.app import App, Plan
from assistant.server.http.bodies import AppOutline, ChartOutline, PlanOutline


def outline(app: App) -> AppOutline:
    drawn = diagram(app)
    groups = [node for node in drawn.nodes.values() if node.kind == "group" and node.parent is None]
    return AppOutline(
        id=app.id,
        name=drawn.title,
        plans=[
            PlanOutline(id=plan.id, comment=plan.comment, needs=_needs(plan)) for plan in app.plans.values()
        ],
        charts=[_chart(drawn, group) for group in groups],
    )


def _needs(plan: Plan) -> list[str]:
    return [
        *(f"after {name}" for name in plan.input_contexts),
        # A stage's outcome has the stage in its name.
        *(f"in {name}" for name in plan.states if not plan.id.startswith(f"{name}.")),
        *(f"not in {name}" for name in plan.except_states),
    ]


def _chart(drawn: Diagram, group: DiagramNode) -> ChartOutline:
    def inside(node: DiagramNode) -> bool:
        return node is group or (node.parent is not None and inside(drawn.nodes[node.parent]))

    nodes = {name: node for name, node in drawn.nodes.items() if inside(node)}
    edges = [edge for edge in drawn.edges if edge.origin in nodes and edge.target in nodes]
    return ChartOutline(name=group.label, nodes=list(nodes.values()), edges=edges)
