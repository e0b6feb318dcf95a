import os

import pytest


def needs(condition, what):
    """Skip a test whose prerequisite is absent. CI installs every one, so there it fails."""
    if condition:
        return
    if os.environ.get("CI"):
        pytest.fail(f"CI must provide {what}")
    pytest.skip(f"needs {what}")
