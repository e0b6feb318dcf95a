"""The stated limits on what can be sent. Each is well above real use."""

from nbaudit.errors import InputError

MB = 1024 * 1024

MAX_UPLOAD_BYTES = 256 * MB
MAX_NOTEBOOK_BYTES = 64 * MB
MAX_SCRIPT_BYTES = 4 * MB
MAX_UNPACKED_BYTES = 1024 * MB
MAX_FILES = 5_000
MAX_FOLDER_DEPTH = 20
MAX_CELLS = 5_000
MAX_NESTING = 100
MAX_JSON_VALUES = 5_000_000
MAX_COLUMNS = 5_000
MAX_TABLE_CELLS = 50_000_000


def check_count(name: str, count: int, limit: int, things: str, fix: str) -> None:
    if count > limit:
        raise InputError(f"{name} is over the limit of {limit:,} {things}. {fix}")


def check_size(name: str, size: int, limit: int, what: str, fix: str) -> None:
    if size > limit:
        raise InputError(f"{name} is over the limit of {limit // MB:,} MB {what}. {fix}")
