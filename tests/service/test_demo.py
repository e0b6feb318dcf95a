import re

import httpx

from tests.support.course import ok
from tests.support.deployments import Served
from tests.support.servers import wait_until


def instructor_of(served):
    token = re.findall(r"Bearer ([\w-]+)", served.log.read_text())[-1]
    return httpx.Client(
        base_url=f"{served.url}/api/v1/courses/demo",
        headers={"Authorization": f"Bearer {token}"},
        timeout=120,
        trust_env=False,
    )


def test_the_demo_audits_its_samples_and_loads_only_once(tmp_path, request):
    served = Served(tmp_path, "--demo")
    request.addfinalizer(served.close)

    def samples():
        with instructor_of(served) as instructor:
            items = ok(instructor.get("/assignments/hw5/submissions"))["items"]
        ended = all(item["status"] in {"done", "failed"} for item in items)
        return ended and {item["file_name"]: item for item in items}

    first = wait_until(samples, "the samples' reports")
    served.close()
    served.start()

    assert first["strong.ipynb"]["execution_status"] == "ok"
    assert first["crashed.ipynb"]["execution_status"] != "ok"
    assert first["blank.ipynb"]["unanswered"]
    assert samples() == first
