"""Bytes to text."""

import charset_normalizer

from nbaudit.errors import InputError

ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_32", "cp1252"]


def decode(data: bytes, name: str) -> str:
    match = charset_normalizer.from_bytes(data, cp_isolation=ENCODINGS, threshold=1.0).best()
    if match is None:
        raise InputError(f"{name} cannot be read as text. Save it as UTF-8 and send it again.")
    return str(match)
