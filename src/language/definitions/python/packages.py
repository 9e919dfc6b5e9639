"""Works out what the imports of a solution of several files mean."""

from __future__ import annotations

import importlib.util
import re
from collections.abc import Iterator
from posixpath import basename, dirname

IMPORT = re.compile(r"\bfrom[ \t]+([\w.]+)[ \t]+import\b[ \t]*(\([^()]*\)|[^#;\n]*)|\bimport[ \t]+([^#;\n]*)")
IMPORT_CALL = re.compile(r"""\b(?:import_module|__import__)\s*\(\s*(?:name\s*=\s*)?["']([^"'\n/]+)["']""")


def imported(text: str) -> Iterator[str]:
    """Yields the dotted name of each thing that `text` imports."""
    yield from IMPORT_CALL.findall(text)
    for module, members, modules in IMPORT.findall(text):
        for item in re.sub(r"#.*|[()\\]", "", members or modules).split(","):
            for name in item.split()[:1]:
                yield f"{module}.{name}" if module else name


def module_name(path: str) -> str:
    return basename(dirname(path)) if basename(path) == "__init__.py" else basename(path)[: -len(".py")]


def is_standard(name: str) -> bool:
    return (
        name.isidentifier()
        and name not in ("__main__", "build", "driver", "packages", "rewrites")
        and (importlib.util.find_spec(name) is not None)
    )


def without_namesakes(sources: dict[str, str], entry: str) -> dict[str, str]:
    """Leaves out a file that only shares its name with a standard module: it lacks what is asked of that module."""

    def is_namesake(path: str) -> bool:
        name = module_name(path)
        text = "\n".join(source for other, source in sources.items() if other != path)
        imports = [dotted.split(".") for dotted in imported(text)]
        if path == entry or not is_standard(name) or any(name in parts[1:] for parts in imports):
            return False
        asked = {parts[1] for parts in imports if parts[0] == name and parts[1:]}
        for own_name in [name, *re.findall(rf"\bimport {name} as (\w+)", text)]:
            asked.update(re.findall(rf"(?<![\w.]){own_name}\.(?!py\b)(\w+)", text))
        binding = r"(?m)^(?:(?:def|class) +{0}\b|{0} *[:=,]|from (?!{1}\b).* import .*\b{0}\b)"
        offered = {member for member in asked - {"*"} if re.search(binding.format(member, name), sources[path])}
        offered.update(module_name(other) for other in sources if dirname(other) + "/__init__.py" == path)
        return not asked or not asked <= offered

    return {path: source for path, source in sources.items() if not is_namesake(path)}


def is_always_imported(path: str, sources: dict[str, str]) -> bool:
    unindented = re.findall(r"(?m)^(?:from|import)\b.*", "\n".join(sources.values()))
    return any(module_name(path) in dotted.split(".") for dotted in imported("\n".join(unindented)))


def layout(sources: dict[str, str], entry: str) -> tuple[list[str], dict[str, str], str]:
    """Returns the folders to search, the file or folder that each special name means, and the entry's package."""
    top, *inner = dirname(entry).split("/")
    folders = {path[:at] for path in sources for at, character in enumerate(path) if character == "/"}
    # The entry's folder and those above it come first, as in an IDE. The rest stand in for changes to `sys.path`.
    roots = sorted(folders, key=lambda folder: (not entry.startswith(folder + "/"), -len(folder), folder))
    own = {module_name(path) for path in sources} | {basename(folder) for folder in folders}
    places = {top: top}
    for parts in (dotted.split(".") for source in sources.values() for dotted in imported(source)):
        if not parts[0]:
            continue
        if is_standard(parts[0]):
            # Only a file that Python itself would find hides a standard module.
            stem = f"{dirname(entry)}/{parts[0]}"
            if f"{stem}.py" != entry and (f"{stem}.py" in sources or f"{stem}/__init__.py" in sources):
                places[parts[0]] = stem
        elif parts[0] not in own:
            # The folder that holds every file has lost its name, and so have those above it.
            depth = next((depth for depth, part in enumerate(parts) if part in own), 0)
            places.update((".".join(parts[:end]), top) for end in range(1, depth + 1))
    is_in_package = re.search(r"(?m)^\s*from\s+\.", sources[entry])
    climbs_to_top = re.search(r"(?m)^\s*from\s+" + r"\." * (len(inner) + 1), sources[entry])
    return roots, places, ".".join([top, *inner] if climbs_to_top else inner) if is_in_package else ""
