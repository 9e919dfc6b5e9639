"""Changes to the syntax tree of a solution. The driver supplies the names that they add."""

from __future__ import annotations

import ast
from collections.abc import Iterator


def placed(new: ast.AST, old: ast.AST) -> None:
    for node in ast.walk(new):
        ast.copy_location(node, old)


def evaluate_annotations(tree: ast.Module, source: str) -> bool:
    """Gives each annotation its value, or its text if it has none. False if the file itself asks for text."""
    imports = [node for node in tree.body if isinstance(node, ast.ImportFrom) and node.module == "__future__"]
    if any(alias.name == "annotations" for node in imports for alias in node.names):
        return False
    for node in list(ast.walk(tree)):
        for field in ("annotation", "returns"):
            old = getattr(node, field, None)
            if old and not isinstance(old, ast.Starred):
                text = ast.get_source_segment(source, old)
                call = ast.parse(f"__judge_annotation__(lambda: 0, {text!r})", mode="eval").body
                placed(call, old)
                next(part for part in ast.walk(call) if isinstance(part, ast.Lambda)).body = old
                setattr(node, field, call)
    return True


def let_stop_through(tree: ast.Module) -> None:
    """A loop that asks again after a bare `except` would otherwise never end."""
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.Try) and node.handlers:
            model = ast.parse("try: pass\nexcept __judge_stop__: raise").body[0]
            assert isinstance(model, ast.Try)
            placed(model, node.handlers[0])
            node.handlers[:0] = model.handlers


def definitions(tree: ast.Module, function: str) -> Iterator[tuple[int, ast.Module]]:
    """Yields, with its line, each top-level statement that neither prints nor calls `function`."""
    for statement in tree.body:
        callees = (node.func for node in ast.walk(statement) if isinstance(node, ast.Call))
        names = (getattr(callee, "id", None) or getattr(callee, "attr", None) for callee in callees)
        if isinstance(statement, (ast.FunctionDef, ast.ClassDef)) or {function, "print"}.isdisjoint(names):
            yield statement.lineno, ast.Module([statement], [])
