"""The rule reference as Markdown: `python -m nbaudit.rules.reference > docs/rules.md`."""

import textwrap

from nbaudit.report import QUESTIONS
from nbaudit.rules.catalogue import SECTIONS, catalogue

INTRODUCTION = """\
# Rules

`make docs` generates this page from the rules' docstrings; `GET /api/v1/rules` gives the same.

| status | meaning |
| --- | --- |
| `fail` | The flaw is there, and it matters. |
| `warn` | The flaw is there, but its effect is within noise or could not be measured. |
| `pass` | The rule applied and found nothing. |
| `not_applicable` | The analysis has nothing of this kind, or the rule is switched off. |
| `not_checked` | The rule may apply, but evidence was missing or the rule crashed. |
| `needs_human` | Only a person can judge. The finding gives the question. |

`fail` and `warn` count as flagged. A flaw is flagged once, by the most specific rule. A finding
belongs to one analysis, and only the analysis behind a claim bears on that claim's verdict. An
[assignment](assignments.md) can switch rules off and name its time, unit and sensitive columns,
though none needs naming. [How the audit works](audit.md) has the refits, limits and measurements.
"""


def reference() -> str:
    parts = [INTRODUCTION.rstrip()]
    for cluster, question in QUESTIONS.items():
        parts.append(f"## {cluster.capitalize()}: {question}")
        for rule in (rule for rule in catalogue() if rule.cluster == cluster):
            items = (
                f"- **{heading}:** {getattr(rule, field)}"
                for heading, field in SECTIONS.items()
                if getattr(rule, field)
            )
            wrapped = (
                textwrap.fill(item, 100, subsequent_indent="  ", break_on_hyphens=False)
                for item in items
            )
            parts += [f"### `{rule.id}`", rule.title, "\n".join(wrapped)]
    return "\n\n".join(parts)


if __name__ == "__main__":
    print(reference())
