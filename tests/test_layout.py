"""The rules of the layout that `lint-imports` cannot check."""

import ast
from collections import Counter, defaultdict
from pathlib import Path

ROOT = Path(__file__).parents[1]
SOURCES = {file: ast.parse(file.read_bytes()) for file in (ROOT / "assistant").rglob("*.py")}
MOST_MODULES = 14


def test_a_public_class_name_means_one_thing():
    places = defaultdict(list)
    for file, tree in SOURCES.items():
        for node in tree.body:
            if isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
                places[node.name].append(file.name)
    assert {name: files for name, files in places.items() if len(files) > 1} == {}


def test_no_folder_but_the_commands_is_crowded():
    files = [
        file
        for top in ("assistant", "benchmarks", "training", "fitting")
        for file in (ROOT / top).rglob("[!_]*.py")
    ]
    sizes = Counter(file.parent for file in files if file.parent.name != "cli")
    assert {folder: size for folder, size in sizes.items() if size > MOST_MODULES} == {}


def test_each_package_says_where_to_start_reading():
    for file, tree in SOURCES.items():
        if file.name == "__init__.py" and file.parent.name != "assistant":
            named = [word.strip("`.,;:()") for word in ast.get_docstring(tree).split() if "`" in word]
            assert any(name.endswith((".py", "/")) and (file.parent / name).exists() for name in named), file
