"""The notebook's code as syntax, for what values cannot show."""

import ast
import re
from functools import lru_cache

from nbaudit.analysis.case import Case

_MAGIC = re.compile(r"^\s*[%!].*", re.MULTILINE)


@lru_cache(maxsize=1)
def syntax_nodes(case: Case) -> list[ast.AST]:
    """Every node of every cell that parses, cell by cell."""
    nodes: list[ast.AST] = []
    for cell in case.notebook.of_kind("code") if case.notebook else []:
        try:
            nodes += ast.walk(ast.parse(_MAGIC.sub("", cell.source)))
        except (SyntaxError, ValueError, RecursionError):
            continue
    return nodes
