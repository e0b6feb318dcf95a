import pytest

from tests.support.course import ok


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ({"deadline": "2027-05-01T23:59"}, "deadline"),
        ({"deadline": "0001-01-01T00:00+09:00"}, "deadline"),
        ({"slug": "a/b"}, "slug"),
        ({"titel": "x"}, "titel"),
        ({"options": {"rules_off": ["no-such-rule"]}}, "no-such-rule"),
        ({"options": {"environments": ["../x y"]}}, "environments"),
    ],
)
def test_a_bad_assignment_is_refused_by_field(course, fields, named):
    body = {"slug": "hw", "title": "Homework"} | fields

    response = course.instructor.post(f"{course.path}/assignments", json=body)

    assert response.status_code == 422
    assert named in response.json()["detail"]


def test_a_change_keeps_what_it_does_not_mention(course_on_each_database):
    course = course_on_each_database
    path = course.assignment(deadline="2027-05-01T23:59:00-07:00", options={"unit_column": "id"})

    ok(course.instructor.patch(path, json={"title": "New\x00"}))

    assignment = ok(course.ta.get(path))
    assert assignment["deadline"] == "2027-05-02T06:59:00Z"
    assert (assignment["title"], assignment["options"]["unit_column"]) == ("New\ufffd", "id")
    assert ok(course.instructor.patch(path, json={"deadline": None}))["deadline"] is None


def test_a_single_machine_refuses_an_environment_that_it_lacks(course, monkeypatch):
    monkeypatch.setattr(course.site.settings, "broker_url", None)
    change = {"options": {"environments": ["default", "colab"]}}

    response = course.instructor.patch(course.assignment(), json=change)

    assert "nbaudit env build colab" in response.json()["detail"]


def test_a_time_zone_must_exist(course):
    def change(zone):
        return course.instructor.patch(course.path, json={"time_zone": zone})

    assert change("Pacific").status_code == 422
    assert ok(change("America/Los_Angeles"))["time_zone"] == "America/Los_Angeles"


def test_lists_are_paged(course):
    for number in range(3):
        course.assignment(f"hw{number}")

    page = ok(course.student.get(f"{course.path}/assignments?limit=1&offset=1"))

    assert (page["total"], [item["slug"] for item in page["items"]]) == (3, ["hw1"])


def put_data(course, content, *locations):
    return course.instructor.post(
        f"{course.path}/assignments/hw/data",
        files={"file": ("upload.csv", content)},
        data={"location": locations},
    )


@pytest.mark.parametrize("location", ["../x.csv", "/etc/x.csv", "C:\\x.csv", ".", "data", "a\nb"])
def test_data_cannot_be_placed_outside_or_over_a_folder(course, location):
    course.assignment()
    ok(put_data(course, b"x", "data/games.csv"))

    assert put_data(course, b"x", location).status_code == 422


def test_notebooks_find_data_at_its_path_and_url_and_cannot_change_it(course):
    course.assignment(options={"comparison": "off"})
    url = "https://data.invalid/v1/download.csv"
    ok(put_data(course, b"x\n1\n", "data/nba/games.csv"))
    files = ok(put_data(course, b"x\n7\n", "data/nba/games.csv", url))["data"]
    cells = [
        f"import pandas as pd\nassert pd.read_csv('{url}').x[0] == 7",
        "assert pd.read_csv('data/nba/games.csv').x[0] == 7",
        "pd.DataFrame({'x': [0]}).to_csv('data/nba/games.csv')",
    ]

    report = course.report(course.submit(course.student, cells))

    assert report["execution"]["errors"] == []
    stored = course.student.get(f"{course.path}/assignments/hw/data/{files[0]['id']}")
    assert stored.content == b"x\n7\n"


def test_the_rules_are_listed(course):
    rules = ok(course.student.get("/rules"))["items"]

    assert "base-rate" in {rule["id"] for rule in rules}
    assert all(rule["flagged_when"] for rule in rules)
