"""${message}

Workers of the previous version run on during an upgrade: add a column before any code needs it,
and drop one only after no code uses it.
"""

import sqlalchemy as sa
from alembic import op

revision = ${repr(up_revision)}
down_revision = ${repr(down_revision)}


def upgrade() -> None:
    ${upgrades if upgrades else "pass"}
