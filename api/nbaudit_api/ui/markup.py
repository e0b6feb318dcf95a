"""The only places where other people's text becomes HTML."""

import re

import nh3
from markdown_it import MarkdownIt
from markupsafe import Markup, escape

# Parsing is slow on deep nesting, and nobody reads more than this in one piece.
LONGEST_MARKUP = 100_000
_BACKTICKS = re.compile(r"`([^`\n]+)`")
_EMBEDDED_IMAGE = re.compile(r"data:image/(png|jpeg|gif|webp|svg\+xml);base64,")
_WEB_LINK = re.compile(r"(https?://|mailto:)", re.IGNORECASE)


def _keep_safe_addresses(tag: str, attribute: str, value: str) -> str | None:
    """An image from elsewhere would tell its host who is reading, and when."""
    pattern = {"src": _EMBEDDED_IMAGE, "href": _WEB_LINK}.get(attribute)
    return value if pattern is None or pattern.match(value) else None


_cleaner = nh3.Cleaner(
    tags=nh3.ALLOWED_TAGS - {"area", "aside", "footer", "header", "map", "nav"},
    url_schemes={"http", "https", "mailto", "data"},
    attribute_filter=_keep_safe_addresses,
    set_tag_attribute_values={"img": {"alt": "An image"}, "a": {"target": "_blank"}},
)
_markdown = MarkdownIt("commonmark").enable(["table", "strikethrough"])
# Its first use builds tables of rules, which a second thread could read half built.
_markdown.parse("first use")


def sanitised(html: str) -> Markup:
    return Markup(_cleaner.clean(html))


def markdown(text: str) -> Markup:
    """Its headings are moved two levels down, below those of the page that holds it."""
    tokens = _markdown.parse(text)
    for token in tokens:
        if token.type.startswith("heading_"):
            token.tag = f"h{min(int(token.tag[1]) + 2, 6)}"
    return sanitised(_markdown.renderer.render(tokens, _markdown.options, {}))


def with_code(text: str) -> Markup:
    """Plain text in which only `backticks` mean anything."""
    return Markup(_BACKTICKS.sub(r"<code>\1</code>", str(escape(text))))
