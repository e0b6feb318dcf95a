"""The report as one file that needs nothing else."""

import base64
import hashlib

from markupsafe import Markup

from nbaudit.report import Report
from nbaudit_api.reports.layout import ReportLayout
from nbaudit_api.ui.templating import STATIC, templates


def standalone_html(report: Report, notebook: bytes | None, name: str = "") -> str:
    """`notebook` is the re-executed one, and `name` that of the file that was audited."""
    style, script = _static("base.css", "report.css"), _static("report.js")
    policy = (
        f"default-src 'none'; img-src data:; style-src {_hash(style)}; "
        f"script-src {_hash(script)}; base-uri 'none'; form-action 'none'"
    )
    return templates.get_template("report/standalone.html").render(
        layout=ReportLayout(report, notebook), name=name, style=style, script=script, policy=policy
    )


def _static(*names: str) -> Markup:
    return Markup("\n".join((STATIC / name).read_text(encoding="utf-8") for name in names))


def _hash(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"
