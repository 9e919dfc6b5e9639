"""Compiles the solution and the driver once, so that a run neither parses nor imports more than it must."""

import __future__

import builtins
import dis
import importlib.util
import marshal
import re
import sys
import traceback
from collections.abc import Iterator
from types import CodeType

# LeetCode imports these modules, and everything in the second list, for every solution. An earlier module wins.
MODULES = "array bisect collections copy datetime functools heapq io itertools json math operator random re".split()
MODULES += "statistics string sys time typing".split()
OPENED_MODULES = "collections itertools functools math heapq bisect copy operator string random typing".split()

PYTHON_2_NAMES = {"xrange": "range", "raw_input": "input"}
PYTHON_2_SYNTAX = r"\s*(.*:\s*)?print\s+[^\s(=]|\s*except\s+[\w.]+\s*,\s*\w+\s*:"
PYTHON_2_ADVICE = "This looks like Python 2, and the judge runs Python 3."


def compile_solution() -> CodeType:
    with open("solution.py", encoding="utf-8") as file:
        source = file.read()
    try:
        # Annotations stay unevaluated, so `List[int]` costs no import of `typing`.
        code: CodeType = compile(source, "solution.py", "exec", __future__.annotations.compiler_flag)
        return code
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        message = "".join(traceback.format_exception_only(type(error), error))
        if re.match(PYTHON_2_SYNTAX, getattr(error, "text", None) or ""):
            message += PYTHON_2_ADVICE
        sys.exit(message)


def global_names(code: CodeType) -> "Iterator[tuple[str, str, int]]":
    """Yields the operation, name and line of each use of a global variable."""
    line_starts = dict(dis.findlinestarts(code))
    line = code.co_firstlineno
    for instruction in dis.get_instructions(code):
        line = line_starts.get(instruction.offset) or line
        if instruction.opname in ("LOAD_NAME", "LOAD_GLOBAL", "STORE_NAME", "STORE_GLOBAL"):
            yield instruction.opname, instruction.argval, line
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from global_names(constant)


def missing_imports(code: CodeType) -> "Iterator[tuple[str, str | None]]":
    """Yields (name, module) for each name that the solution expects to be given."""
    uses = list(global_names(code))
    defined = {name for operation, name, _ in uses if operation.startswith("STORE")}
    for name, line in {name: line for _, name, line in reversed(uses) if not hasattr(builtins, name)}.items():
        if name in PYTHON_2_NAMES and name not in defined:
            sys.exit(f'  File "solution.py", line {line}\n{PYTHON_2_ADVICE} Write {PYTHON_2_NAMES[name]} for {name}.')
        if name in MODULES:
            yield name, None
        elif name not in defined and not name.startswith("_"):
            module = next((module for module in OPENED_MODULES if hasattr(__import__(module), name)), None)
            if module:
                yield name, module


solution = compile_solution()
with open("solution.code", "wb") as file:
    marshal.dump((solution, list(missing_imports(solution))), file)
with open("driver.py", encoding="utf-8") as source, open("driver.pyc", "wb") as file:
    file.write(importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(compile(source.read(), "driver.py", "exec")))
