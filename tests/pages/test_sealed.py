from playwright.sync_api import expect

from tests.pages.test_every_page import look_at
from tests.sealed.test_confirmations import ROWS, RULE, as_csv, hand_in
from tests.support.browser import press, sign_in


def test_staff_seal_rows_and_see_what_a_student_confirms(course, new_page):
    path = course.assignment()
    staff, student = sign_in(new_page(), course.instructor), sign_in(new_page(), course.student)
    staff.goto(f"{course.service.url}{path}/sealed")
    table = {"name": "holdout.csv", "mimeType": "text/csv", "buffer": as_csv(ROWS)}
    staff.get_by_label("Table").set_input_files(table)
    staff.get_by_label("Column to predict").fill("y")
    press(staff, "Seal")
    expect(staff.get_by_text("holdout.csv is being read.")).to_be_visible()
    course.service.run_jobs()
    expect(staff.get_by_text("Nobody has registered yet.")).to_be_visible()

    hand_in(course, RULE)
    hand_in(course, "print('This version has no function.')")
    student.goto(course.service.url + path)
    student.get_by_role("link", name="confirm it on rows").click()
    look_at(student, course, f"{path}/confirm", "confirm")
    student.on("dialog", lambda dialog: dialog.accept())
    student.get_by_label("Version").select_option(label="1: analysis.ipynb")
    student.get_by_label("Metric").select_option("accuracy")
    student.get_by_label("Pass mark").fill("85")
    press(student, "Register and test")
    expect(student.get_by_role("alert")).to_contain_text("Write 90% as 0.9")
    student.get_by_label("Pass mark").fill("0.85")
    press(student, "Register and test")
    expect(student.get_by_text("Being tested")).to_be_visible()
    course.service.run_jobs()

    expect(student.get_by_text("Meets the mark")).to_be_visible()
    expect(student.get_by_text("No attempt is left")).to_be_visible()
    look_at(student, course, f"{path}/confirm", "confirmed")
    look_at(staff, course, f"{path}/sealed", "sealed-results")
    expect(staff.get_by_role("row", name="student1@example.edu")).to_contain_text("0.9")
    classmate = course.client("student", "student2@example.edu")
    assert "Meets the mark" not in classmate.get(f"{course.service.url}{path}/confirm").text
    assert classmate.get(f"{course.service.url}{path}/sealed").status_code == 403
