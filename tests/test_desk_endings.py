"""One answer on a game's endings decides every check that waits on them."""

import threading

import pytest
from helpers import FIXED_RUBRIC, SOLUTION, write
from playwright.sync_api import expect
from test_browser import browser, pytestmark  # noqa: F401
from werkzeug.serving import make_server

from grader.batch import Batch
from grader.course.request import Request
from grader.desk.app import Desk
from grader.desk.marks import Marks
from grader.desk.preferences import Preferences
from grader.verdicts import Ending, Evidence, Status

HANDS = {"Player": ["KS", "9H"], "Dealer": ["10D", "8C"]}
LOSING = {"Player": ["KS", "7H"], "Dealer": ["10D", "8C"]}
TIED = {"Player": ["QS", "QH"], "Dealer": ["JD", "JC"]}
ENDINGS = [
    Ending("Code green", 40, ["a win"], ["game.dealer_bust", "game.higher_total"], HANDS),
    Ending("Code blue", 9, ["a loss"], ["game.higher_total"], LOSING),
    Ending("<b>Code red</b>", 50, ["a loss", "a push"], ["game.player_bust", "game.push"], HANDS),
]
UNREAD = {id for ending in ENDINGS for id in ending.checks}
IN_NO_ENDING = "game.twenty_one"


class UnreadBatch(Batch):
    """Grades as if no result could be read, so that the endings are known to the test."""

    def grade(self, *arguments, **options):
        results = super().grade(*arguments, **options)
        for check in (check for result in results for check in result.checks):
            if check.id in UNREAD | {IN_NO_ENDING}:
                check.status, check.earned = Status.REVIEW, 0
                check.message = f"About {check.id}."
                check.evidence = Evidence(TIED, screen=f"A round of {check.id}", endings=ENDINGS)
        return results


@pytest.fixture
def marks(tmp_path):
    write(tmp_path, {"class/unread.py": SOLUTION, "o.csv": "id,check,points,comment\n"})
    paths = {"submissions": tmp_path / "class", "overrides": tmp_path / "o.csv"}
    given = {name: [str(path)] for name, path in (paths | {"rubric": FIXED_RUBRIC}).items()}
    return Marks(UnreadBatch(Request(tmp_path / "report", given)), "")


@pytest.fixture
def page(marks, browser):  # noqa: F811
    desk = Desk(marks, Preferences(marks.batch.out, ""), "token")
    server = make_server("127.0.0.1", 0, desk.app, threaded=True)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    expect.set_options(timeout=30_000)
    page = browser.new_page()
    page.goto(f"http://127.0.0.1:{server.port}/token/paper/1")
    yield page
    page.close()
    server.shutdown()


def test_one_answer_decides_them_all(page):
    def failed_after(key):
        page.keyboard.press(key)
        expect(page.locator("#mark .status")).to_contain_text("final")
        lines = page.locator("#decisions .grow").all_inner_texts()
        assert {line.split()[0] for line in lines} == UNREAD | {IN_NO_ENDING}
        page.keyboard.press("u")
        expect(page.locator("#mark .status")).to_contain_text("provisional")
        return {line.split()[0] for line in lines if line.endswith("set to 0")}

    assert page.locator(f"#unread [data-check='{IN_NO_ENDING}']").count() == 0
    page.locator(f"[data-check='{IN_NO_ENDING}']").get_by_role("button", name="Pass").click()
    expect(page.locator("#decisions")).to_contain_text(IN_NO_ENDING)
    green, blue, _ = (each.bounding_box() for each in page.locator(".ending").all())
    assert green["y"] == blue["y"]
    expect(page.locator(".ending .screen").last).to_have_text("<b>Code red</b>")
    assert failed_after("p") == failed_after("Shift+P") == set()
    page.get_by_label("This is wrong").first.check()
    expect(page.get_by_role("button", name="Only the ticked ones are wrong")).to_be_visible()
    assert failed_after("p") == {"game.dealer_bust", "game.higher_total"}
    page.check("[name=wrong][value$=' game.push']")  # the same words are right for a loss
    assert failed_after("p") == {"game.push"}


def test_another_save_loses_nothing_that_is_ticked_or_typed(page):
    page.get_by_label("This is wrong").first.check()
    page.click("#whole summary")
    page.click("#unread summary")
    page.get_by_label("Points for total").fill("77")
    page.get_by_label("Extend to").fill("2027-03-02")
    points = page.get_by_label("Other points for game.dealer_bust")
    for typed, shown in ("99", "#error"), ("1", "#decisions"):
        points.fill(typed)
        points.press("Enter")
        expect(page.locator(shown)).to_contain_text(typed)
        expect(points).to_have_value(typed if shown == "#error" else "")
    page.keyboard.type("cSay who won\n")
    expect(page.locator("#decisions")).to_contain_text("Say who won")
    expect(page.get_by_label("Points for total")).to_have_value("77")
    expect(page.get_by_label("Extend to")).to_have_value("2027-03-02")
    page.keyboard.press("p")
    expect(page.locator("#decisions")).to_contain_text("game.higher_total set to 0")


def students_page(page, marks):
    page.locator(f"[data-check='{IN_NO_ENDING}']").get_by_role("button", name="Pass").click()
    expect(page.locator("#mark .status")).to_contain_text("final")
    marks.finish()
    page.goto((marks.batch.out / "students/unread.html").as_uri())

    def shown(id):
        check = page.locator(f"[id='{id}']")
        cards = "".join(check.locator(".card").all_text_contents())
        return check.locator(".screen").all_inner_texts(), cards

    return shown


def test_the_student_sees_the_ticked_ending_and_no_other(page, marks):
    page.locator(".ending", has_text="Code blue").get_by_label("This is wrong").check()
    page.check("[name=wrong][value$=' game.push']")
    page.keyboard.press("p")
    expect(page.locator("#decisions")).to_contain_text("game.push set to 0")
    expect(page.locator(".ending")).to_have_count(len(ENDINGS))
    shown = students_page(page, marks)
    assert shown("game.higher_total") == (["Code blue"], "K♠7♥10♦8♣")
    assert shown("game.push") == (["A round of game.push"], "Q♠Q♥J♦J♣")  # not a loss's hands


def test_with_no_tick_no_ending_is_picked_as_the_wrong_one(page, marks):
    page.keyboard.press("f")
    expect(page.locator("#decisions")).to_contain_text("game.push set to 0")
    shown = students_page(page, marks)
    assert shown("game.higher_total") == ([], "")
    assert shown("game.dealer_bust")[0] == ["A round of game.dealer_bust"]
    assert "wrong for this check" not in page.content()


def test_pass_all_does_not_overrule_a_tick(page):
    page.get_by_label("This is wrong").first.check()
    page.keyboard.press("Shift+P")
    expect(page.locator("#error")).to_contain_text("an ending is ticked as wrong")
