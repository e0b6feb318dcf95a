import pytest


@pytest.fixture(scope="session")
def saved(tmp_path_factory):
    """Writes content to a file with no telling name, as the service stores uploads."""
    path = tmp_path_factory.mktemp("intake") / "upload"

    def save(content):
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save
