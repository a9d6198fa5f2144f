"""Docstrings, to serve as descriptions. Python keeps none for fields, so they are read from the source."""

import ast
import inspect
import sys
from functools import cache
from itertools import pairwise


def field_notes(kind: type) -> dict[str, str]:
    return {
        field: note
        for base in reversed(kind.__mro__)
        if base.__module__.startswith("jaunt.")
        for field, note in _module_notes(base.__module__).get(base.__name__, {}).items()
    }


def class_note(kind: type) -> dict[str, str]:
    return {"description": inspect.cleandoc(kind.__doc__)} if kind.__doc__ else {}


@cache
def _module_notes(module: str) -> dict[str, dict[str, str]]:
    tree = ast.parse(inspect.getsource(sys.modules[module]))
    return {node.name: _class_notes(node) for node in tree.body if isinstance(node, ast.ClassDef)}


def _class_notes(node: ast.ClassDef) -> dict[str, str]:
    notes = {}
    for pair in pairwise(node.body):
        match pair:
            case ast.AnnAssign(target=ast.Name(field)), ast.Expr(ast.Constant(str(note))):
                notes[field] = inspect.cleandoc(note)
    return notes
