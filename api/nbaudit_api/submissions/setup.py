from fastapi import FastAPI

from nbaudit_api.submissions.desk import Desk


def install(app: FastAPI) -> None:
    app.state.desk = Desk(app.state.site)
