from fastapi import APIRouter

from nbaudit.rules.catalogue import RuleInfo, catalogue
from nbaudit_api.core.paging import Page, Paging

router = APIRouter(tags=["rules"])


@router.get("/rules")
def list_rules(paging: Paging) -> Page[RuleInfo]:
    """Every rule of the checklist, with what it flags and how. Needs no token."""
    return paging.of_list(catalogue())
