"""Who is calling, and whether they may. What lies outside their reach is a 404, not a 403."""

from collections.abc import Callable
from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from nbaudit_api.core.database import Database
from nbaudit_api.core.problems import Problem, found
from nbaudit_api.core.web import Db, Result, RowId, in_transaction
from nbaudit_api.courses.models import STAFF, Role, User
from nbaudit_api.courses.tokens import user_of_token
from nbaudit_api.signin.cookies import user_of_cookie

bearer = HTTPBearer(auto_error=False)
Credentials = Annotated[HTTPAuthorizationCredentials | None, Depends(bearer)]


def caller(request: Request, db: Db, credentials: Credentials) -> User:
    if credentials:
        user = user_of_token(db, credentials.credentials)
    else:
        user = user_of_cookie(request, db)
    if user is None or not user.active:
        raise Problem(401, "Sign in, or send a valid token.", {"WWW-Authenticate": "Bearer"})
    return user


Caller = Annotated[User, Depends(caller)]


async def as_caller(
    request: Request, credentials: Credentials, work: Callable[[Database, User], Result]
) -> Result:
    """For the routes that a whole class calls at once, where dependencies would double the cost."""
    return await in_transaction(request, lambda db: work(db, caller(request, db, credentials)))


def require_role(user: User, *roles: Role) -> User:
    if user.role not in roles:
        raise Problem(403, f"This needs the role {' or '.join(roles)}.")
    return user


def require_charge_of(viewer: User, user: User) -> None:
    """A TA manages students' access and their own; an instructor, anyone's."""
    if user.role != "student" and user.id != viewer.id:
        require_role(viewer, "instructor")


def require_course(user: User, slug: str) -> User:
    return found(user if user.course.slug == slug else None, "course")


async def member(course: str, user: Caller) -> User:
    return require_course(user, course)


Member = Annotated[User, Depends(member)]


async def staff(user: Member) -> User:
    return require_role(user, *STAFF)


async def instructor(user: Member) -> User:
    return require_role(user, "instructor")


Staff = Annotated[User, Depends(staff)]
Instructor = Annotated[User, Depends(instructor)]


def user_in_path(user_id: RowId, viewer: Staff, db: Db) -> User:
    user = db.get(User, user_id)
    return found(user if user and user.course_id == viewer.course_id else None, "user")


TheUser = Annotated[User, Depends(user_in_path)]
