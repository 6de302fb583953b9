"""The pages, in a real browser."""

import re

import pytest
from helpers import ROOT, cli

from grader.reports.folder import write_report
from grader.results import CheckResult, ClassResults, Result, RowResult
from grader.submission import Identity
from tools.browser import CHROMIUM, chromium

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs Chromium")
ACES = ["ace-always-eleven", "endless-loop"]


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    out = tmp_path_factory.mktemp("report")
    assert cli("grade", ROOT / "examples", "--out", out, "--similar").returncode == 0
    return out


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def page(browser, report):
    page, problems = browser.new_page(), []
    page.on("console", lambda message: problems.append(message.text))
    page.on("pageerror", problems.append)
    page.on("request", lambda r: r.url.startswith(("file:", "data:")) or problems.append(r.url))
    page.goto((report / "index.html").as_uri())
    yield page
    page.close()
    assert problems == []


def names(page):
    return page.locator("#table tbody tr:visible td:first-child a").all_inner_texts()


def filter_by_aces(page):
    lesson = page.locator(".lesson", has_text="An ace counts")
    lesson.locator("summary").click()
    lesson.get_by_role("link").last.click()


def test_code_in_a_message_is_set_as_code_and_is_not_cut_short(page, tmp_path):
    problems = ["Line 3 has `x = 1`.", f"Line 3 has `{'x + ' * 40}1`."]
    results = [Result(str(n), 100, [], problem=each) for n, each in enumerate(problems)]
    write_report(ClassResults(results), tmp_path, {})
    page.goto((tmp_path / "index.html").as_uri())
    assert page.locator(".quiet code", has_text="x").count() == 2
    assert "`" not in page.inner_text("body")
    assert "x + " * 40 in page.inner_text("#needs-you")


def test_what_needs_the_instructor_comes_first(page):
    assert page.locator("h2").first.inner_text() == "Needs you"
    page.locator("summary", has_text="results-in-code-words").press("Enter")
    assert "results-in-code-words,game.push,3," in page.locator(".paste:visible").inner_text()


def test_sorting(page):
    page.get_by_role("button", name="Score").click()
    assert names(page)[0] == "empty"
    page.get_by_role("button", name="Score").click()
    assert names(page)[0] == "perfect"


def test_searching(page):
    page.fill("#search", "ALWAYS ELEVEN")
    assert names(page) == ["ace-always-eleven"]


def test_a_failed_check_leads_to_its_students_and_on_to_their_pages(page):
    filter_by_aces(page)
    assert names(page) == ACES
    page.locator("#table").get_by_role("link", name="ace-always-eleven").click()
    assert page.locator(".score").inner_text().split() == ["96", "of", "100"]
    assert page.locator(".first").get_by_role("img").count() == 2


def test_similar_programs_stand_side_by_side(page):
    page.locator("a[href='similar/1.html']").click()
    one, other = (page.locator(".source").nth(n).bounding_box() for n in (0, 1))
    assert one["y"] == other["y"]


def test_back_keeps_the_search_the_order_and_the_filter(page):
    filter_by_aces(page)
    page.fill("#search", "ace counts")
    for _ in range(2):
        page.get_by_role("button", name="Student").click()
    page.locator("#table").get_by_role("link", name="endless-loop").click()
    page.go_back()
    assert page.inner_text(":focus") == "endless-loop"
    assert names(page) == ACES[::-1]
    assert page.input_value("#search") == "ace counts"
    assert page.locator("#filter").is_visible()


def test_plain_letters_find_a_name_with_accents(page, tmp_path):
    write_report(ClassResults([Result(id, 100, []) for id in ("Café", "Smørłé")]), tmp_path, {})
    page.goto((tmp_path / "index.html").as_uri())
    for typed, found in ("cafe", "Café"), ("CAFÉ", "Café"), ("smorle", "Smørłé"):
        page.fill("#search", typed)
        assert names(page) == [found]


def test_search_takes_a_name_as_it_is_typed_and_no_score(page, tmp_path):
    people = {"1010": "Ann O’Neill", "77": "Neil Lee"}
    rows = [RowResult("Row", 10, [CheckResult("a.b", "B", "M", "passed", 10, 10)])] * 2
    results = [Result(id, 20, rows, Identity(name=name)) for id, name in people.items()]
    write_report(ClassResults(results), tmp_path, {})
    page.goto((tmp_path / "index.html").as_uri())
    for typed in ("o'neill", "oneill", "O'Neill, Ann", "1010"):
        page.fill("#search", typed)
        assert names(page) == ["Ann O’Neill"]


def test_a_filtered_page_says_so_in_print(page):
    filter_by_aces(page)
    page.emulate_media(media="print")
    said = page.locator("#count:visible").inner_text()
    assert said.startswith("Only 2 of 15 students: failed “An ace counts")


def test_the_page_speaks_in_words_and_counts_the_final_marks(page):
    page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
    assert page.inner_text("#final").startswith("13 of 15 marks are final.")
    words = page.inner_text("#teach") + page.inner_text("#marks")
    words = words.replace("you must confirm", "")  # that is said to the instructor
    assert not re.findall(r"(?i)\byour?\b|\b(?:game|style|lab)\.\w+", words)


def test_the_overview_comes_before_the_marks_whose_columns_have_names(page):
    headings = page.locator("h2").all_inner_texts()
    assert headings.index("What to teach again") < headings.index("Marks")
    assert "Meets all requirements" in page.inner_text("#table thead")
    assert "your" not in page.inner_text("#table").lower()


def test_print_keeps_the_notes_and_a_pairs_marking(page):
    page.emulate_media(media="print")
    page.set_viewport_size({"width": 680, "height": 900})
    assert page.evaluate("document.querySelector('.scroll').scrollWidth") <= 680
    page.locator("a[href='similar/1.html']").click()
    marked = page.locator(".marked").first
    assert marked.evaluate("line => getComputedStyle(line).printColorAdjust") == "exact"
    page.locator(".block").first.click()
    assert page.locator("li:target .block").first.inner_text().startswith("Block 1:")


def test_every_page_fits_a_phone(page, report):
    page.set_viewport_size({"width": 360, "height": 700})
    for path in [report / "index.html", *(report / "students").iterdir()]:
        page.goto(path.as_uri())
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, path.name
