import pytest

from nbaudit.grading.folder import load_assignment
from tests.support.hw5_submissions import HW5


@pytest.fixture(scope="session")
def hw5():
    return load_assignment(HW5)
