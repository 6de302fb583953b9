"""The student's page, as a browser renders it."""

import pytest
from helpers import ROOT, RUBRIC, SOLUTION, edited, submission

from grader.grading.lines import find_line
from grader.reports.listing import coloured
from grader.reports.pages import student_page
from grader.run import grade_here
from grader.submission import Submission
from tools.browser import CHROMIUM, chromium

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs Chromium")
CLASSES, GAME = edited("total += VALUES", "total =+ VALUES").split("def is_natural")
WORK = {
    "17": submission((ROOT / "examples" / "dealer-draws-on-17.py").read_text(encoding="utf-8")),
    "crash": submission(edited("player.add(drawn)", "player.add(drwan)")),
    "untidy": submission((ROOT / "examples" / "correct-but-untidy.py").read_text(encoding="utf-8")),
    "two files": Submission(
        "two",
        files={"game.py": f"from cards import *\ndef is_natural{GAME}".encode(), "cards.py": CLASSES.encode()},
        program="game.py",
        modules=["cards.py"],
    ),
}  # fmt: skip


@pytest.fixture(scope="module")
def show(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    for (name, work), result in zip(
        WORK.items(), grade_here([*WORK.values()], RUBRIC), strict=True
    ):
        find_line(work, result, RUBRIC)
        (folder / f"{name}.html").write_bytes(student_page(result))
    with chromium() as browser:
        page = browser.new_page()
        page.set_viewport_size({"width": 320, "height": 700})

        def opened(name):
            page.emulate_media(media="screen")
            page.goto((folder / f"{name}.html").as_uri())
            return page

        yield opened


@pytest.mark.parametrize("name", WORK)
def test_no_markup_or_id_shows_and_nothing_is_clipped(show, name):
    page = show(name)
    page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
    words = " ".join(page.locator(".first, .check, .note, .rubric").all_inner_texts())
    assert not any(raw in words for raw in ("`", "<code>", "&gt;", "&#"))
    assert not any(group in page.inner_text(".rubric") for group in ("game.", "hand.", "style."))
    assert page.evaluate(
        """[...document.querySelectorAll('body *')].filter(each => each.checkVisibility() &&
        each.getBoundingClientRect().right > 320.5).map(each => each.outerHTML.slice(0, 80))"""
    ) == []  # fmt: skip
    assert page.evaluate(
        """[...document.querySelectorAll('a')].map(a => a.getAttribute('href'))
        .filter(href => !document.getElementById(href.slice(1)))"""
    ) == []  # fmt: skip


def test_a_line_is_a_link_to_its_marked_line_in_its_own_file(show):
    page = show("two files")
    link = page.locator("[id='hand.tally'] .cause a")
    assert link.inner_text().endswith(" of cards.py")
    link.click()  # which unfolds the file
    assert "total =+ VALUES" in page.inner_text("li.marked:target")


def test_the_first_fault_is_shown_in_full_once(show):
    assert show("17").inner_text("main").count("and still drew a card") == 1


def test_the_trace_can_be_stepped_through(show):
    page = show("17")
    page.locator(".step:visible").get_by_text("Next").click()
    assert "Step 2 of" in page.inner_text(".step:visible")
    page.locator("input.suspect").first.click()
    assert "True, so the loop runs." in page.inner_text(".step:visible")
    page.keyboard.press("ArrowRight")
    assert "Dealer draws a card." in page.inner_text(".step:visible .screen")


def test_what_was_lost_comes_first_and_the_rest_is_folded(show):
    page = show("17")
    assert page.locator("h2").all_inner_texts() == ["Fix this first", "The rubric"]
    assert page.locator(".check:visible").count() == 1
    assert page.evaluate("document.documentElement.scrollHeight") < 3500


def test_print_has_every_step_and_the_code(show):
    page = show("17")
    page.emulate_media(media="print")
    for part in (".steps > li", ".source > li"):
        assert page.locator(f"{part}:visible").count() == page.locator(part).count() > 30


def test_colour_keeps_a_students_text_as_text():
    lines = coloured('x = """<b>\n</b>""" # <i>\nif 1: "open')
    assert [line.striptags() for line in lines] == ['x = """<b>', '</b>""" # <i>', 'if 1: "open']
    assert '<i class="word">if</i>' in lines[2]
    assert len(coloured(SOLUTION)) == SOLUTION.count("\n")
