"""Tell what an uploaded file is. Light enough for the API process: no table or archive is parsed.

Content decides before the name does, since browsers and course sites rename files.
"""

import re
import zipfile
from pathlib import Path
from typing import Literal

from nbaudit.errors import InputError
from nbaudit.intake import limits
from nbaudit.intake.notebook_json import load_cells

Kind = Literal["notebook", "script", "table", "archive"]

SEND_NOTEBOOK = "Send the Python notebook itself (.ipynb), which your editor can download or save."
SEND_TABLE = "Save the table as .csv or .xlsx and send that."
SEND_ZIP = "Pack the files as a .zip and send that."
SEND_ANY = "Send a Python notebook (.ipynb), a script (.py), a table (.csv or .xlsx) or a .zip."

PEEK_BYTES = 64 * 1024
TABLE_SUFFIXES = {".csv", ".tsv", ".tab", ".psv"}
UNTELLING_SUFFIXES = {"", ".txt", ".dat", ".data", ".xls"}

REFUSED_SIGNATURES = [
    (rb"%PDF-", "a PDF", SEND_NOTEBOOK),
    (rb"\x89PNG|\xff\xd8\xff|GIF8[79]a", "an image", SEND_ANY),
    (rb"\xd0\xcf\x11\xe0", "an old or password-protected Office file", SEND_TABLE),
    (rb"Rar!\x1a|7z\xbc\xaf|BZh\d1AY|\xfd7zXZ|.{257}ustar", "an archive, but not a zip", SEND_ZIP),
    (rb"PAR1\x15|ARROW1\0|SQLite format 3\0", "a binary data file", SEND_TABLE),
    (rb"\{\\rtf", "a rich-text document", SEND_ANY),
    (rb"version https://git-lfs", "a Git LFS pointer", "Send the file that it points to."),
]
REFUSED_SUFFIXES = {
    ".r": ("an R script", "nbaudit runs Python only. " + SEND_ANY),
    ".rmd": ("an R Markdown document", "nbaudit runs Python only. " + SEND_ANY),
    ".qmd": ("a Quarto document", "Run `quarto convert` on it and send the .ipynb."),
    ".md": ("a Markdown document", SEND_NOTEBOOK),
    ".tex": ("a LaTeX export", SEND_NOTEBOOK),
    ".numbers": ("a Numbers spreadsheet", SEND_TABLE),
    ".ods": ("an OpenDocument spreadsheet", SEND_TABLE),
    ".pages": ("a Pages document", SEND_ANY),
    ".odt": ("an OpenDocument text", SEND_ANY),
}
OFFICE_PARTS = (b"[Content_Types].xml", b"_rels/", b"docProps/", b"xl/", b"word/", b"ppt/")
MARKUP = re.compile(r"<(!doctype|html|head|body|table|meta|div|\?xml|!--)", re.IGNORECASE)
JSON = re.compile(r'\{\s*("|\}|$)|\[\s*[\[{]')
PYTHON_IMPORT = re.compile(r"^(import [\w.]+|from [\w.]+ import )", re.MULTILINE)
CONTROL_BYTES = re.compile(rb"[\x01-\x08\x0e-\x19]")


def recognise(path: Path, name: str) -> Kind:
    """The kind of a file, or an InputError that names what it is and what to send."""
    kind = kind_of(path, name)
    if kind == "notebook":
        load_cells(path, name)
    return kind


def kind_of(path: Path, name: str) -> Kind:
    """As `recognise`, but damage inside a notebook shows only once it is read."""
    size = path.stat().st_size
    limits.check_size(name, size, limits.MAX_UPLOAD_BYTES, "for a file", "Send a smaller one.")
    with path.open("rb") as file:
        head = file.read(PEEK_BYTES)
    _refuse_other_formats(head, name)
    if head.startswith(b"PK") and head[2:4] in (b"\x03\x04", b"\x05\x06"):
        return _zip_kind(path, head, name)
    if head.startswith(b"\x1f\x8b"):
        if re.search(r"\.(tar|tgz|ipynb|py|json)\b", name.lower()):
            raise _refusal(name, "compressed with gzip, which is only for tables", SEND_ZIP)
        return "table"
    kind = _text_kind(head, name)
    if kind == "script":
        fix = "Move any data in it to a file of its own."
        limits.check_size(name, size, limits.MAX_SCRIPT_BYTES, "for a script", fix)
    return kind


def _refusal(name: str, what: str, fix: str) -> InputError:
    return InputError(f"{name} is {what}. {fix}")


def _suffix(name: str) -> str:
    """The telling suffix, even in `hw5.py.txt` or `hw5.ipynb (1)`."""
    found = re.search(r"(\.\w+)( ?\(\d+\))?(\.txt)?$", name.strip().lower())
    return found[1] if found else ""


def _refuse_other_formats(head: bytes, name: str) -> None:
    for signature, what, fix in REFUSED_SIGNATURES:
        if re.match(signature, head, re.DOTALL):
            raise _refusal(name, what, fix)
    if _suffix(name) in REFUSED_SUFFIXES:
        raise _refusal(name, *REFUSED_SUFFIXES[_suffix(name)])


def _zip_kind(path: Path, head: bytes, name: str) -> Kind:
    # This looks only for the record that ends every complete zip.
    if not zipfile.is_zipfile(path):
        raise _refusal(name, "cut off: its end is missing", "Save it again and send the new copy.")
    first_member = head[30:]
    if not first_member.startswith(OFFICE_PARTS):
        return "archive"
    with path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - PEEK_BYTES))
        if b"xl/workbook.xml" in file.read():
            return "table"
    raise _refusal(name, "a Word, PowerPoint or other Office document", SEND_ANY)


def _text_kind(head: bytes, name: str) -> Kind:
    # Only ASCII punctuation and keywords matter here, so the encoding does not.
    start = re.sub(rb"[\0\x80-\xff]", b"", head).decode().strip()
    suffix = _suffix(name)
    if not start:
        raise _refusal(name, "empty", "Save your work, check that it opens, and send it again.")
    if MARKUP.match(start):
        raise _refusal(name, "an HTML export or a saved web page", SEND_NOTEBOOK)
    if JSON.match(start):
        return "notebook"
    if suffix == ".py":
        return "script"
    if suffix in TABLE_SUFFIXES:
        return "table"
    if suffix in {".ipynb", *UNTELLING_SUFFIXES} and PYTHON_IMPORT.search(start):
        return "script"
    if suffix == ".ipynb":
        raise _refusal(name, "named like a notebook, but is not one", SEND_NOTEBOOK)
    if suffix in UNTELLING_SUFFIXES and not CONTROL_BYTES.search(head) and _has_columns(start):
        return "table"
    raise _refusal(name, "not a notebook, script, table or zip", SEND_ANY)


def _has_columns(text: str) -> bool:
    """Whether most lines hold one separator equally often, which prose does not."""
    lines = [re.sub(r'"[^"]*"', "", line) for line in text.splitlines()[:200] if line.strip()]
    for separator in ",;\t|":
        counts = [line.count(separator) for line in lines]
        usual = max(set(counts), key=counts.count)
        if usual and counts.count(usual) > max(1, len(lines) / 2):
            return True
    return False
