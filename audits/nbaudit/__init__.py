"""Re-run a statistical analysis in a sandbox, and audit it."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterable
    from pathlib import Path

    from nbaudit.options import AuditOptions
    from nbaudit.report import Report

__version__ = "0.1.0"


def audit(
    file: str | Path,
    *,
    claim: str = "",
    data: Iterable[str | Path] = (),
    options: AuditOptions | None = None,
    trusted: bool = False,
) -> Report:
    """Audit a notebook, script, table or zip. `data` lists the files or folders that it reads.

    Each call starts the libraries afresh: for many files, keep one `nbaudit.auditor.Auditor`.
    """
    # Imported here so that importing any one module of this package stays quick.
    from nbaudit.local import audit_locally

    return audit_locally(file, claim=claim, data=data, options=options, trusted=trusted).report
