from fastapi import FastAPI

from nbaudit_api.signin.cookies import authenticate


def install(app: FastAPI) -> None:
    app.state.authenticators.append(authenticate)
