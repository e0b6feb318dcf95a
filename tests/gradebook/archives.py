from tests.support.course import ok
from tests.support.servers import wait_until


def folder_files(folder):
    paths = [path for path in folder.rglob("*") if path.is_file()]
    return {str(path.relative_to(folder.parent)): path.read_bytes() for path in paths}


def imported(course, path, content, name="export.zip"):
    """Send a file, and return the import once a worker has read it."""
    started = ok(course.instructor.post(path, files={"file": (name, content)}))

    def ended():
        course.service.run_jobs()
        now = ok(course.instructor.get(f"{course.path}/imports/{started['id']}"))
        return now["status"] != "queued" and now

    return wait_until(ended, f"the import of {name}")


def import_roster(course, text, encoding="utf-8"):
    return imported(course, f"{course.path}/imports/roster", text.encode(encoding), "roster.csv")


def counts(result):
    assert result["status"] == "done", result["reason"]
    return result["added"], result["updated"], result["unchanged"]
