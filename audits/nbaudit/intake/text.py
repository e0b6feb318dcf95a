"""Bytes to text."""

from bs4 import UnicodeDammit


def decode(data: bytes) -> str:
    """By the byte-order mark if there is one, else as UTF-8, else as Windows-1252."""
    return UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
