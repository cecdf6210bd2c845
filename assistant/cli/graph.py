"""`assistant graph`: the loaded apps as one Mermaid flowchart, or with --json as nodes and edges."""

from argparse import Namespace
from dataclasses import asdict

from assistant.apps.graph import diagram, mermaid
from assistant.cli import check, options
from assistant.cli.output import print_json
from assistant.runtime.assembly import load_detached

add_arguments = check.add_arguments


def run(args: Namespace) -> int:
    settings = options.load_settings(args).detached()
    if args.folders:
        settings = settings.detached(apps=(*args.folders, *(args.app or ())), extra_apps=())
    apps = load_detached(settings).apps.values()
    if args.json:
        for app in apps:
            print_json({"app": app.id, **asdict(diagram(app))})
    else:
        print(mermaid(*apps))
    return 0
