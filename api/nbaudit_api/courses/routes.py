from fastapi import APIRouter
from sqlalchemy import select

from nbaudit_api.core.events import emit
from nbaudit_api.core.paging import Page, Paging
from nbaudit_api.core.problems import Problem
from nbaudit_api.core.schemas import apply_change
from nbaudit_api.core.web import Db
from nbaudit_api.courses import service, tokens
from nbaudit_api.courses.access import Caller, Instructor, Member, Staff, TheUser, require_charge_of
from nbaudit_api.courses.models import Role, User
from nbaudit_api.courses.schemas import (
    CourseChange,
    CourseOut,
    Me,
    NewToken,
    NewUser,
    UserChange,
    UserOut,
)
from nbaudit_api.events import CourseChanged, UserChanged

router = APIRouter(tags=["courses"])


@router.get("/me")
def get_me(user: Caller) -> Me:
    return Me.model_validate(user)


@router.get("/courses/{course}")
def get_course(user: Member) -> CourseOut:
    return CourseOut.model_validate(user.course)


@router.patch("/courses/{course}")
def change_course(change: CourseChange, user: Instructor, db: Db) -> CourseOut:
    apply_change(user.course, change)
    emit(db, CourseChanged(user.course))
    return CourseOut.model_validate(user.course)


@router.get("/courses/{course}/users")
def list_users(
    viewer: Staff, db: Db, paging: Paging, role: Role | None = None, search: str = ""
) -> Page[UserOut]:
    """`search` is part of a name or an email address."""
    query = select(User).filter_by(course_id=viewer.course_id).order_by(User.email)
    if role:
        query = query.filter_by(role=role)
    if search := search.strip():
        query = query.where((User.name + " " + User.email).icontains(search, autoescape=True))
    return paging.of_query(db, query, UserOut.model_validate)


@router.post("/courses/{course}/users", status_code=201)
def add_user(new: NewUser, viewer: Instructor, db: Db) -> UserOut:
    if service.find_user(db, viewer.course, new.email):
        raise Problem(409, "The course already has a user with this email address.")
    user = service.ensure_user(db, viewer.course, new.email, "student")
    apply_change(user, new.model_copy(update={"email": user.email}))
    return UserOut.model_validate(user)


@router.patch("/courses/{course}/users/{user_id}")
def change_user(change: UserChange, viewer: Instructor, user: TheUser, db: Db) -> UserOut:
    db.lock(viewer.course)
    apply_change(user, change)
    if viewer.role != "instructor" or not viewer.active:
        raise Problem(409, "You cannot remove your own access. Ask another instructor.")
    emit(db, UserChanged(user))
    return UserOut.model_validate(user)


@router.post("/courses/{course}/users/{user_id}/tokens", status_code=201)
def issue_token(_: Instructor, user: TheUser, db: Db) -> NewToken:
    return NewToken(token=tokens.issue_token(db, user))


@router.delete("/courses/{course}/users/{user_id}/tokens", status_code=204)
def revoke_tokens(viewer: Staff, user: TheUser, db: Db) -> None:
    """A TA can revoke a student's tokens or their own; an instructor, anyone's."""
    require_charge_of(viewer, user)
    tokens.revoke_tokens(db, user)
