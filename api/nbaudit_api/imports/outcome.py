from dataclasses import dataclass, field

from nbaudit_api.courses.models import User
from nbaudit_api.imports.models import ImportNote, ImportStatus


@dataclass
class Outcome:
    """How an import ended, under the names of `Import`'s columns."""

    status: ImportStatus = "done"
    reason: str = ""
    added: int = 0
    updated: int = 0
    unchanged: int = 0
    notes: list[ImportNote] = field(default_factory=list)

    def note(self, text: str, student: User | None = None) -> None:
        self.notes.append(ImportNote(text=text, student_id=student and student.id))
