"""Prints the test files that meson does not run: unregistered.py TESTS_FOLDER BUILD_FOLDER."""

import json
import re
import sys
from pathlib import Path


def registered_files(build):
    """Every script that a test runs, and every source of a program that a test runs."""
    tests, targets = (
        json.loads((build / f"meson-info/intro-{name}.json").read_text()) for name in ("tests", "targets")
    )
    files = {Path(word).resolve() for test in tests for word in test["cmd"]}
    for target in targets:
        if Path(target["filename"][0]).resolve() in files:
            for group in target["target_sources"]:
                files.update(Path(source).resolve() for source in group.get("sources", []))
    return files


def needs_absent_module(folder, name, modules):
    """Whether the file is an absent module's, or its meson.build lists it and asks for such a module."""
    if name.parts[0] == "modules" and name.parts[1] not in modules:
        return True
    build_file = folder / name.parent / "meson.build"
    text = build_file.read_text() if build_file.is_file() and name.parent.name else ""
    asked = re.findall(r"(?:\bhas_|module_names.contains\(')(\w+)", text.replace("has_net", "has_online"))
    return name.stem.removeprefix("test_") in text and not modules.issuperset(asked)


def main(folder, build):
    modules = set(re.findall(r"X\((\w+)\) ", (build / "tests/toy/toy_modules.h").read_text().split("(X)")[1]))
    modules = {module.lower() for module in modules}
    registered = registered_files(build)
    for file in sorted(file for ending in ("c", "sh", "mjs") for file in folder.rglob(f"test_*.{ending}")):
        name = file.relative_to(folder)
        if file.resolve() not in registered and not needs_absent_module(folder, name, modules):
            print(name)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
