from datetime import datetime
from pathlib import Path
from queue import Queue

from assistant.dialogue.events import CallTool
from assistant.dialogue.model.app import App
from assistant.dialogue.model.tools import DeclaredTool
from assistant.errors import Source
from assistant.tools.toolbox import Toolbox

NOW = datetime(2027, 1, 2, 8, 0)


def toolbox(works, folder=Path(), timeout=60, source=Source(), built_in=None, **options):  # noqa: B008
    tools = {name: DeclaredTool(name, work, timeout, source) for name, work in works.items()}
    app = App("app", {"en": "App"}, "en", folder, tools=tools)
    return Toolbox([app], built_in or {}, data=folder / "state", now=lambda: NOW, **options)


def begin(box, tool, **arguments):
    results = Queue()
    box.start(CallTool(7, "app", tool, arguments), results.put)
    return results


def call(work, arguments=None, **options):
    """The ToolResult of one call."""
    box = toolbox({"tool": work}, **options)
    result = begin(box, "tool", **arguments or {}).get()
    box.close()
    return result
