from nbaudit_api.core.database import Database
from nbaudit_api.courses.models import Course
from nbaudit_api.imports.models import Import, ImportKind
from nbaudit_api.imports.service import ImportOut, imports_of, show_import

SHOWN = 3


def recent_imports(db: Database, course: Course, *kinds: ImportKind) -> list[ImportOut]:
    query = imports_of(course).where(Import.kind.in_(kinds)).limit(SHOWN)
    return [*map(show_import, db.scalars(query))]
