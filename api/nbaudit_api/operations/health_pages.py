"""What an orchestrator and Prometheus ask. They hold only totals, so they need no token."""

from fastapi import APIRouter, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from nbaudit_api.core.web import Db
from nbaudit_api.jobs.workers import live_workers
from nbaudit_api.submissions.limits import check_disk

router = APIRouter()


@router.get("/healthz")
async def liveness() -> dict[str, str]:
    return {"status": "ok"}


@router.get("/readyz")
def readiness(db: Db) -> dict[str, str | int]:
    """Ready means that an upload would be kept, which needs neither the broker nor a worker."""
    check_disk(db.site)
    return {"status": "ready", "workers": len(live_workers(db))}


@router.get("/metrics")
def metrics(request: Request) -> Response:
    return Response(generate_latest(request.app.state.metrics), media_type=CONTENT_TYPE_LATEST)
