"""Refused submissions, reopened grades and erased students."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

LATEST_NOT_RUN = """
    SELECT submission_id, report FROM reports WHERE execution_status = 'not_run'
    AND id IN (SELECT max(id) FROM reports GROUP BY submission_id)
"""
MARK_REFUSED = "UPDATE submissions SET refused = TRUE WHERE id = :id"
MARK_REOPENED = """
    UPDATE entries SET reopened = TRUE
    WHERE released_points IS NOT NULL AND override IS NULL AND NOT too_late
    AND (tally IS NULL OR days_late IS NULL OR tally LIKE '{"total": null,%')
"""


def upgrade() -> None:
    for table, name in [("submissions", "refused"), ("entries", "reopened")]:
        op.add_column(
            table, sa.Column(name, sa.Boolean(), server_default=sa.false(), nullable=False)
        )
    for submission, report in op.get_bind().execute(sa.text(LATEST_NOT_RUN)).all():
        if json.loads(report)["execution"].get("reason"):
            op.execute(sa.text(MARK_REFUSED).bindparams(id=submission))
    op.execute(sa.text(MARK_REOPENED))
    op.create_table(
        "erasures",
        sa.Column("course_id", sa.Integer(), nullable=False),
        sa.Column("fingerprint", sa.Text(), nullable=False),
        sa.Column("at", sa.DateTime(timezone=True), nullable=False),
        sa.ForeignKeyConstraint(
            ["course_id"], ["courses.id"], name=op.f("fk_erasures_course_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("course_id", "fingerprint", name=op.f("pk_erasures")),
    )
    op.create_index(op.f("ix_erasures_course_id"), "erasures", ["course_id"], unique=False)
