"""The script that starts a warm process, in any environment's interpreter.

That interpreter must import this package without seeing the libraries installed beside it.
"""

import importlib.util
import sys
from pathlib import Path
from typing import cast

if __name__ == "__main__":
    spec = importlib.util.spec_from_file_location(
        "nbaudit", Path(__file__).parents[1] / "__init__.py"
    )
    assert spec and spec.loader
    sys.modules["nbaudit"] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(sys.modules["nbaudit"])

    from nbaudit.sandbox.protocol import Purpose
    from nbaudit.sandbox.warm import main

    main(Path(sys.argv[1]), cast(Purpose, sys.argv[2]))
