"""`ml-leakproof run` on the named cases, importing the libraries once. Runs in the peers' venv."""

import json
import sys
import tempfile
from pathlib import Path
from typing import Any

from ml_leakproof.cli import app

from benchmarks.detection.case import CASES, read_case
from benchmarks.detection.plain import in_fork


def runtime_findings(label: str) -> Any:
    with tempfile.NamedTemporaryFile(suffix=".json") as report:

        def run(script: Path) -> None:
            sys.stdout = sys.stderr
            options = ["--format", "json", "--profile", "notebook", "--output", report.name]
            app(["run", *options, str(script)])

        in_fork(read_case(CASES / f"{label}.py"), run)
        return json.loads(Path(report.name).read_bytes())["findings"]


if __name__ == "__main__":
    print(json.dumps({label: runtime_findings(label) for label in sys.argv[1:]}))
