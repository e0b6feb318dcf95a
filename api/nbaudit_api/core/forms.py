"""FastAPI silently drops a file under an unknown name, and all but the last of a repeated one."""

from fastapi import Request
from starlette.datastructures import UploadFile

from nbaudit_api.core.body_limit import file_fields
from nbaudit_api.core.problems import Problem


async def refuse_unread_files(request: Request) -> None:
    fields = file_fields(request.scope)
    if not fields:
        return
    form = await request.form()
    for name, value in form.multi_items():
        if isinstance(value, UploadFile) and name not in fields:
            raise Problem(422, f"{name[:80]}: no such field. There are: {', '.join(fields)}.")
    if len(form.getlist("file")) > 1:
        others = " Attach the others as `data`, or send a zip." if "data" in fields else ""
        raise Problem(422, f"file: send only one.{others}")
