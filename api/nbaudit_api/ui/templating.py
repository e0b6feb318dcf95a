"""The Jinja environment of both the served pages and the stand-alone report."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from nbaudit.rules.wording import interval, listed, number
from nbaudit_api.reports.code import numbered_lines
from nbaudit_api.reports.plots import claim_plot, lay_out
from nbaudit_api.ui import markup, words

STATIC = Path(__file__).with_name("static")

templates = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    auto_reload=False,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
templates.filters |= {
    "counted": words.counted,
    "interval": interval,
    "label": words.label,
    "listed": listed,
    "markdown": markup.markdown,
    "number": number,
    "points": words.points,
    "rule_name": words.rule_name,
    "rule_title": words.rule_title,
    "tone": words.tone,
    "with_code": markup.with_code,
}
templates.globals |= {"claim_plot": claim_plot, "lay_out": lay_out, "lines_of": numbered_lines}


def compile_templates() -> None:
    """Otherwise each of the first requests that come together compiles the same ones."""
    for name in templates.list_templates():
        templates.get_template(name)
