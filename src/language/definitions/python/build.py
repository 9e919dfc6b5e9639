"""Compiles the solution and the driver once, so that a run neither parses nor imports more than it must.

The arguments are the name of the function to call (`-` for a program), the entry, and the solution's other files.
What few solutions need is imported only for them.
"""

import __future__

import builtins
import dis
import importlib.util
import marshal
import sys
from collections.abc import Iterator
from types import CodeType

# LeetCode imports these modules, and everything in the second list, for every solution. An earlier module wins.
MODULES = "array bisect collections copy datetime functools heapq io itertools json math operator random re".split()
MODULES += "statistics string sys time typing".split()
OPENED_MODULES = "collections itertools functools math heapq bisect copy operator string random typing".split()

PYTHON_2_SYNTAX = r"\s*(.*:\s*)?print\s+[^\s(=]|\s*except\s+[\w.]+\s*,\s*\w+\s*:"
CODING_LINE = r"\A((?:[ \t\f]*(?:#.*)?\n)??[ \t\f]*#.*?coding[:=][ \t]*)([-\w.]+)"
COMPILE_ERRORS = (SyntaxError, ValueError, RecursionError, MemoryError)

READS_STDIN = ("input", "stdin", "open(", "read(")
READS_ANNOTATIONS = ("_annotations", ".annotation", "get_type_hints", "singledispatch", "fields", "ClassVar", "InitVar")


def read_source(path: str) -> str:
    with open(path, "rb") as file:
        data = file.read()
    # An editor that saves a file as UTF-8 leaves its old coding line in place.
    source = data.decode(errors="replace")
    is_utf8 = source.encode() == data
    if is_utf8 and "coding" not in source:
        return source
    import re

    # Of a no-break space in UTF-8 among stray bytes, the judge has replaced only the second half.
    source = data.replace(b"\xc2 ", b" ").decode(errors="replace")
    declared = re.match(CODING_LINE, source)
    if declared and not is_utf8:
        try:
            source = data.decode(declared[2])
        except (LookupError, ValueError):
            pass
    source = re.sub(CODING_LINE, r"\1utf-8", source)
    # Tracebacks quote the file.
    with open(path, "wb") as file:
        file.write(source.encode(errors="replace"))
    return source


def compile_file(path: str) -> "tuple[CodeType, list[tuple[int, CodeType]]]":
    """Returns its code, and the statements to go on with if that is stopped for reading stdin."""
    source = sources[path]
    # Annotations stay unevaluated, so `List[int]` costs no import of `typing`.
    flags = __future__.annotations.compiler_flag
    try:
        code = compile(source, path, "exec", flags)
    except SyntaxError:
        flags = 0
        code = compile(source, path, "exec")
    may_be_stopped = function != "-" and any(word in source for word in READS_STDIN)
    if not may_be_stopped and not needs_annotations:
        return code, []
    import ast

    import rewrites

    tree = ast.parse(source, path)
    if needs_annotations and flags and rewrites.evaluate_annotations(tree, source):
        flags = 0
    statements = []
    if may_be_stopped:
        rewrites.let_stop_through(tree)
        statements = [(line, compile(part, path, "exec", flags)) for line, part in rewrites.definitions(tree, function)]
    return compile(tree, path, "exec", flags), statements


def explain(error: BaseException) -> str:
    import re
    import traceback

    message = "".join(traceback.format_exception_only(type(error), error))
    if re.match(PYTHON_2_SYNTAX, getattr(error, "text", None) or ""):
        message += "This looks like Python 2, and the judge runs Python 3."
    return message


def global_names(code: CodeType) -> "Iterator[tuple[str, str]]":
    """Yields the operation and name of each use of a global variable."""
    for instruction in dis.get_instructions(code):
        if instruction.opname in ("LOAD_NAME", "LOAD_GLOBAL", "STORE_NAME", "STORE_GLOBAL"):
            yield instruction.opname, instruction.argval
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from global_names(constant)


def missing_imports(code: CodeType) -> "Iterator[tuple[str, str | None]]":
    """Yields (name, module) for each name that the solution expects to be given."""
    uses = list(global_names(code))
    defined = {name for operation, name in uses if operation.startswith("STORE")}
    for name in sorted({name for _, name in uses if not hasattr(builtins, name)}):
        if name in MODULES:
            yield name, None
        elif name not in defined and not name.startswith("_"):
            module = next((module for module in OPENED_MODULES if hasattr(__import__(module), name)), None)
            if module:
                yield name, module


sys.path.append(".")
function, entry, *others = sys.argv[1:]
sources = {path: read_source(path) for path in (entry, *others)}
needs_annotations = any(word in source for source in sources.values() for word in READS_ANNOTATIONS)
layout = None
if others:
    import packages

    sources = packages.without_namesakes(sources, entry)
    layout = packages.layout(sources, entry)
files: "dict[str, object]" = {}
for path in sources:
    try:
        code, statements = compile_file(path)
        files[path] = code, list(missing_imports(code)), statements
    except COMPILE_ERRORS as error:
        if path != entry and not packages.is_always_imported(path, sources):
            # It fails if and when it is imported.
            files[path] = sources[path], [], []
            continue
        sys.exit(explain(error))
with open("solution.code", "wb") as file:
    marshal.dump((files, layout), file)
with open("driver.py", encoding="utf-8") as driver, open("driver.pyc", "wb") as file:
    file.write(importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(compile(driver.read(), "driver.py", "exec")))
