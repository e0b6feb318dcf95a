"""Python source as numbered, coloured lines."""

from dataclasses import dataclass
from functools import lru_cache

from markupsafe import Markup, escape
from pygments.lexers.python import PythonLexer
from pygments.token import (
    Comment,
    Keyword,
    Name,
    Number,
    Operator,
    String,
    _TokenType,
    is_token_subtype,
)

LONGEST_COLOURED = 20_000
_CLASSES = {Comment: "c", Keyword: "k", Operator.Word: "k", String: "s", Number: "n"}
_CLASSES |= {Name.Function: "f", Name.Class: "f"}
_lexer = PythonLexer(stripnl=False)


@dataclass(frozen=True)
class Line:
    number: int
    html: Markup


def numbered_lines(source: str) -> list[Line]:
    lines = _coloured(source) if len(source) <= LONGEST_COLOURED else escape(source).split("\n")
    return [Line(number, Markup(html)) for number, html in enumerate(lines, start=1)]


# Most of a submission is the starter's code, which the whole class shares.
@lru_cache(maxsize=1024)
def _coloured(source: str) -> tuple[str, ...]:
    parts = []
    for kind, text in _lexer.get_tokens(source):
        html = str(escape(text))
        if name := _class_of(kind):
            opening = f'<span class="{name}">'
            html = opening + html.replace("\n", f"</span>\n{opening}") + "</span>"
        parts.append(html)
    return tuple("".join(parts).removesuffix("\n").split("\n"))


@lru_cache
def _class_of(kind: _TokenType) -> str:
    return next((name for family, name in _CLASSES.items() if is_token_subtype(kind, family)), "")
