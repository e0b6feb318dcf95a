from nbaudit_api.core.database import Database
from nbaudit_api.core.events import on
from nbaudit_api.events import GradesAnnounced
from nbaudit_api.passback.schedule import sync_soon
from nbaudit_api.passback.service import find_link, queue_grades


@on(GradesAnnounced)
def pass_back(db: Database, event: GradesAnnounced) -> None:
    if link := find_link(db, event.assignment):
        queue_grades(db, link, event.grades)
        sync_soon(db, link)
