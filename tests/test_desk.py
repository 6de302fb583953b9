"""The marking desk, as a marker uses it in a real browser."""

import http.client
import shutil
import subprocess
import sys
import zipfile
from urllib.parse import urlsplit

import downloads
import pytest
from helpers import MANUAL_RUBRIC, ROOT, SOLUTION, cli, edited, environment, stored, write
from playwright.sync_api import expect
from test_browser import browser, pytestmark  # noqa: F401

from grader.grading import cache

MARKUP = "<img src=x onerror=console.log(1)></code></pre>"
UNREAD = (ROOT / "examples/results-in-code-words.py").read_text(encoding="utf-8")
WRONG = edited("DEALER_STANDS = 17", "DEALER_STANDS = 18")
TYPO = (ROOT / "examples/mended-typo.py").read_text(encoding="utf-8")
CLASS = {
    ("Codé Wörds", "u101", 1): {
        "blackjack.py": f"# By Code Words, u101\nprint('{MARKUP}')\n{UNREAD}",
        "u101 notes.html": f"<p>Words wrote this.</p>{MARKUP}",
    },
    ("Late Typo", "u102", 3): {"blackjack.py": TYPO},
    ("Rival Files", "u103", 1): {"blackjack.py": WRONG, "other.py": SOLUTION},
}
BOOK = """Last Name,Username,Child Course ID,Lab [Total Pts: 100 Score] |3
Codé Wörds,u101,Monday,
Late Typo,u102,Monday,
Rival Files,u103,Friday,
First Absent,u104,Monday,
Second Absent,u105,Friday,
"""
OPTIONS = ["class.zip", "--deadline", "2027-03-01", "--late-penalty", "10", "--gradebook", "b.csv"]
OPTIONS += ["--no-lines"]
NO_PENALTY = ["--late-penalty", "0"]
CRITERION = ["--rubric", "manual.md"]  # manual.reflection is worth 4
HEADER = "id,check,points,comment,adjust,marker,digest\n"


def write_download(folder, attempts):
    files = {}
    for (name, id, day), work in attempts.items():
        stem = f"Lab_{id}_attempt_2027-03-0{day}-09-00-00"
        files[f"{stem}.txt"] = f"Name: {name} ({id})\nAssignment: Lab\n"
        files |= {f"{stem}_{file}": text for file, text in work.items()}
    downloads.write(folder / "class.zip", files)


@pytest.fixture(scope="module")
def kept_results(tmp_path_factory):
    return tmp_path_factory.mktemp("kept")


@pytest.fixture
def folder(tmp_path, kept_results):
    """The class, with the results that earlier tests kept, so that it is graded only once."""
    write_download(tmp_path, CLASS)
    rubric = MANUAL_RUBRIC.replace("manual.design", "manual.reflection")
    shutil.copytree(kept_results, tmp_path / "report" / cache.FOLDER)
    yield write(tmp_path, {"b.csv": BOOK, "manual.md": rubric})
    shutil.copytree(tmp_path / "report" / cache.FOLDER, kept_results, dirs_exist_ok=True)


@pytest.fixture
def desk(folder, browser):  # noqa: F811
    """Start a desk, in place of any that runs, and return a page at its queue."""
    context, started, problems = browser.new_context(), [], []
    context.on("weberror", problems.append)
    context.on("console", lambda m: "Failed to load" in m.text or problems.append(m.text))
    expect.set_options(timeout=30_000)

    def stop():
        while started:
            started[-1].terminate()
            started.pop().communicate()

    def start(*options):
        stop()
        command = [sys.executable, "-m", "grader", "desk", *OPTIONS, "--no-browser", *options]
        process = subprocess.Popen(
            command, cwd=folder, stdout=subprocess.PIPE, text=True, env=environment()
        )
        started.append(process)
        page = context.new_page()
        page.goto(next(line.split()[1] for line in process.stdout if line.startswith("Open ")))
        page.process = process
        return page

    yield start
    context.close()
    stop()
    assert problems == []


def visit(page, name):
    with page.expect_navigation():
        page.get_by_role("link", name="Queue q").click()
    with page.expect_navigation():
        page.get_by_role("link", name=name).click()
    return page


def press(page, name, within="body"):
    page.locator(within).get_by_role("button", name=name).first.click()


def enter(page, label, text):
    page.get_by_label(label).fill(text)
    page.keyboard.press("Enter")


def marked(page, score, state):
    expect(page.locator("#mark b")).to_have_text(str(score))
    expect(page.locator("#mark .status")).to_contain_text(state)


def finish(page, folder):
    """Return the gradebook's marks."""
    press(page, "Finish")
    expect(page.locator("h1")).to_have_text("The report is written")
    lines = (folder / "report/gradebook.csv").read_text(encoding="utf-8").splitlines()
    return [line.split(",")[3] for line in lines[1:]]


def test_from_the_download_to_the_gradebook(desk, folder):
    page = desk()
    expect(page.locator("#final")).to_contain_text("2 of 3 final")
    with page.expect_navigation():
        page.keyboard.press("n")
    assert page.locator("[aria-pressed=true]").count() == 0
    for key in ["f", "u", "Shift+P"]:
        page.keyboard.press(key)
    expect(page.locator("#decisions")).to_contain_text("game.push set to 3")
    expect(page.locator("#mark .status")).to_contain_text("final")
    passed = float(page.inner_text("#mark b"))
    page.locator("#line-0-5 button").click()
    page.keyboard.type("Is this needed?")
    page.keyboard.press("Tab")
    page.keyboard.type("-1\n")
    expect(page.locator("#line-0-5 + .comment")).to_have_text("Is this needed? (-1)")

    marked(visit(page, "Rival Files"), 100, "final")
    press(page, "Is this needed?", "#offered")
    page.keyboard.press("Enter")
    marked(page, 99, "final")

    marked(visit(page, "Late Typo"), 73.6, "final")
    press(page, "Waive", "[data-check='lab.runs']")
    marked(page, 80, "final")
    page.click("#whole summary")
    expect(page.locator("#deadline")).to_contain_text("2027-03-01 23:59")
    enter(page, "Extend to", "2026-03-03")
    expect(page.locator("#error")).to_contain_text("before the deadline, 2027-03-01 23:59")
    enter(page, "Free late days", "1")
    marked(page, 90, "final")
    enter(page, "Extend to", "2027-03-02")
    marked(page, 100, "final")

    assert finish(page, folder) == [f"{passed - 1:g}", "100", "99", "", ""]
    with page.expect_download() as download:
        page.get_by_role("link", name="feedback.zip").click()
    with zipfile.ZipFile(download.value.path()) as feedback:
        assert b"Is this needed?" in feedback.read("u101.html")
    with page.expect_navigation():
        page.keyboard.press("q")
    page.go_back()
    expect(page.locator("h1")).to_have_text("The report is written")
    page.process.kill()
    cli("grade", *OPTIONS, "--out", "again", cwd=folder)
    assert stored(folder / "again") == stored(folder / "report")


def test_playing_the_doubtful_deal_a_chosen_one_and_its_own_shuffle(desk, folder):
    page = visit(desk(), "Codé Wörds")
    screen = page.locator("#game .screen")
    page.locator("#decide details").evaluate_all("all => all.forEach(each => each.open = true)")
    press(page, "Play this deal")
    expect(screen).to_contain_text(MARKUP)
    expect(page.locator("#code")).to_contain_text(MARKUP)
    assert page.locator("img").count() == 0
    for player, words in ("A 14", "2 to 11 cards"), ("K 5 7", "Your tally: 15"):
        page.fill("#play > form [name=player]", player)
        page.fill("#play > form [name=dealer]", "K, 9")
        press(page, "Deal", "#play")
        expect(page.locator("#game")).to_contain_text(words)
    page.keyboard.type("h\n")
    expect(screen).to_contain_text("Your tally: 22")
    page.keyboard.type("q\n")
    expect(page.locator("#game")).to_contain_text("The game has ended")
    page.keyboard.type("p1f")  # meant for the game
    page.keyboard.press("Escape")
    with page.expect_navigation():
        page.keyboard.press("j")
    assert "u101" not in (folder / "overrides.csv").read_text()

    page.click("#play summary")
    screens = set()
    for _ in range(3):
        page.locator("#game").evaluate("game => game.replaceChildren()")
        press(page, "Deal", "#play")
        screens.add(screen.inner_text())
    assert len(screens) > 1


def test_a_second_tab_and_an_edit_in_the_file_are_not_overwritten(desk, folder):
    one = visit(desk(), "Late Typo")
    (other := one.context.new_page()).goto(one.url)
    press(one, "Waive", "[data-check='lab.runs']")
    expect(one.locator("#decisions")).to_contain_text("set to 0")
    press(other, "Charge", "[data-check='lab.runs']")
    expect(other.locator("#error")).to_contain_text("Nothing was saved")
    with open(folder / "overrides.csv", "a") as file:
        file.write("u101,total,50,By hand\n")
    press(other, "Charge", "[data-check='lab.runs']")
    expect(other.locator("#decisions")).to_contain_text("set to -8")
    one.process.kill()
    press(other, "Remove")
    expect(other.locator("#error")).to_contain_text("does not answer")
    lines = (folder / "overrides.csv").read_text().splitlines()[1:]
    assert [line.split(",")[2] for line in lines] == ["50", "-8"]


def test_a_clash_changed_code_and_a_plus_each_wait_for_one_click(desk, folder):
    mine = "u102,lab.runs,-4\nu102,style.names,+1\n"
    mine += "u102,hand.aces,2,,,,older\nu102,game.push,3,,,,older\n"
    theirs = "u102,lab.runs,0,Waived\nu102,lab.runs,,Only a typo,1\n"
    write(folder, {"mine.csv": HEADER + mine, "theirs.csv": HEADER + theirs})
    page = visit(desk("--overrides", "mine.csv", "--overrides", "theirs.csv"), "Late Typo")
    expect(page.locator("#unsettled")).to_contain_text("-4 (mine.csv) against 0 (theirs.csv)")
    press(page, "Add it")
    marked(page, 74, "provisional")
    press(page, "Keep this")
    marked(page, 76.2, "provisional")
    assert (folder / "theirs.csv").read_text() == HEADER
    expect(page.locator("#unsettled")).to_contain_text("The grader now gives 4 of 4")
    confirm = page.get_by_role("button", name="Confirm", exact=True)
    confirm.first.hover()
    page.mouse.down(), page.mouse.up()
    expect(confirm).to_have_count(1)
    confirm.hover()  # the second half of a double click, wherever this button has come to lie
    page.mouse.down(click_count=2), page.mouse.up(click_count=2)
    page.keyboard.press("u")
    expect(confirm).to_have_count(2)
    press(page, "Confirm all")
    marked(page, 76.2, "final")


def test_totals_and_rows_never_silently_replace_a_check(desk, folder):
    write(folder, {"theirs.csv": HEADER + "u102,lab.runs,0,,,second\n", "mine.csv": HEADER})
    files = ["--overrides", "mine.csv", "--overrides", "theirs.csv"]
    page = visit(desk(*CRITERION, *files, "--marker", "first"), "Late Typo")
    page.click("#whole summary")
    enter(page, "Points for Each function is commented", "7")
    expect(page.locator("#unsettled")).to_contain_text("manual.reflection in it is not marked")
    press(page, "They include it")
    marked(page, 77.6, "final")
    expect(page.locator("[data-check='manual.reflection']")).to_contain_text("Does not count")
    press(page, "Pass", "[data-check='manual.reflection']")
    expect(page.locator("#error")).to_contain_text("would change nothing")
    enter(page, "Points for total", "50")
    expect(page.locator("#unsettled")).to_contain_text('would replace "lab.runs" (second)')
    press(page, "Keep this")
    marked(page, 50, "final")

    page = visit(desk(), "Late Typo")  # the same person, who has left out --marker
    page.click("#whole summary")
    enter(page, "Points for total", "60")
    marked(page, 60, "final")


def test_new_work_is_put_to_the_marker_again(desk, folder):
    page = visit(desk(*CRITERION), "Late Typo")
    for key, score in ("4", 73.6), ("u", 70.4), ("0", 70.4):
        page.keyboard.press(key)
        marked(page, score, "provisional" if key == "u" else "final")
    line = TYPO.split("\n").index(next(each for each in TYPO.split("\n") if "showFrist" in each))
    page.locator(f"#line-0-{line + 1} button").click()
    page.keyboard.type("A typo\n")
    expect(page.locator("#decisions")).to_contain_text("A typo")
    press(visit(page, "Rival Files"), "blackjack.py", "#versions")
    expect(page.locator("#decisions")).to_contain_text("Grade blackjack.py")
    page.keyboard.press("4")
    expect(page.locator("#mark .status")).to_contain_text("final")

    later = {
        ("Late Typo", "u102", 4): {"blackjack.py": SOLUTION},
        ("Rival Files", "u103", 2): {
            "blackjack.py": SOLUTION + "# Again\n",
            "other.py": "# Unused",
        },
    }
    write_download(folder, CLASS | later)
    page = visit(desk(*NO_PENALTY), "Late Typo")
    marked(page, 96, "final")
    expect(page.locator("#held")).to_contain_text("A typo")
    expect(visit(page, "Rival Files").locator("#unsettled")).to_contain_text("the new work 96")
    press(page, "Remove all")
    marked(page, 100, "final")
    assert finish(page, folder)[1:3] == ["96", "100"]
    assert "A typo" not in (folder / "report/students/u102.html").read_text(encoding="utf-8")

    later["Late Typo", "u102", 5] = {"REFLECTION.md": "A misspelled call stopped my game."}
    write_download(folder, CLASS | later)
    page = visit(desk(*NO_PENALTY), "Late Typo")
    marked(page, 96, "provisional")
    expect(page.locator("#reflection")).to_contain_text("A misspelled call")
    press(page, "Pass", "[data-check='manual.reflection']")
    marked(page, 100, "final")

    page = visit(desk(*NO_PENALTY, "--forget", "rubric"), "Late Typo")  # the criterion is dropped
    marked(page, 100, "final")


def test_hidden_names_last_and_every_file_opens_as_text(desk, folder):
    desk("--hide-names")
    page = desk()
    shown = page.content()
    for link in page.locator("main table a").evaluate_all("all => all.map(each => each.href)"):
        page.goto(link)
        shown += page.content()
        if page.locator("#files a", has_text="notes.html").count():
            expect(page.locator("#line-0-1")).to_contain_text("# By ▒▒▒, ▒▒▒")
            with page.context.expect_page() as opened:
                page.click("#files a:has-text('notes.html')")
    file = opened.value
    expect(file.locator("h1")).to_have_text("▒▒▒ notes.html")
    assert file.locator("img").count() == 0
    with file.expect_download() as download:
        file.get_by_role("link", name="Download").click()
    assert MARKUP in download.value.path().read_text()
    shown += download.value.suggested_filename
    names = [word for line in BOOK.splitlines()[1:] for word in line.split(",")[:2]]
    assert [word for word in [*names, "Code Words"] if word in shown] == []
    press(page, "Show names")
    expect(page.locator("#bar")).to_contain_text("Hide names")


def test_sharing_out_absent_students_and_finishing_early(desk, folder):
    def share(number, out_of, section="All"):
        page.get_by_label("Section").select_option(label=section)
        page.fill("[name=number]:visible", number)
        page.fill("[name=out_of]", out_of)
        with page.expect_navigation():
            press(page, "Show my share")
        return page.locator("main table a").all_inner_texts()

    write_download(folder, CLASS | {("Rival Files", "u103", 1): {"game.png": ""}})
    page = desk()
    enter(page, "Mark for everyone", "0")
    expect(page.locator("#absent")).not_to_contain_text("no mark")
    enter(page, "Mark for Second Absent", "40")
    expect(page.locator("#absent")).to_contain_text("40")
    assert share("1", "1", "Monday") == ["Codé Wörds", "Late Typo"]
    halves = [share("1", "2"), share("2", "2")]
    assert sorted(halves[0] + halves[1]) == [name for name, _, _ in CLASS]
    assert {half[0] for half in halves} == {"Codé Wörds", "Rival Files"}  # one open mark each
    page = desk()
    assert page.locator("main table a").all_inner_texts() == halves[1]
    assert finish(page, folder) == ["", "73.6", "", "0", "40"]
    expect(page.locator(".notice")).to_contain_text("2 of the 3 marks are still provisional")


def test_a_half_typed_comment_and_a_narrow_window(desk):
    page = visit(desk(), "Late Typo")
    assert page.locator("summary code", has_text="showFrist").count() == 1
    assert "`" not in page.locator("body").text_content()
    for width in (860, 600):
        page.set_viewport_size({"width": width, "height": 700})
        assert page.locator("#decide").bounding_box()["y"] < 200
        assert page.evaluate("document.documentElement.scrollWidth") <= width
    page.keyboard.type("cHalf a")
    page.get_by_role("link", name="Next").click()
    expect(page.locator("#error")).to_contain_text("not added yet")
    page.keyboard.type(" thought\n")
    expect(page.locator("#decisions")).to_contain_text("Half a thought")


def test_only_its_own_link_opens_it(desk, folder):
    link = urlsplit(desk().url)
    assert link.hostname == "127.0.0.1"

    def status(path, method="POST", **headers):
        connection = http.client.HTTPConnection(link.netloc)
        connection.request(method, path, headers=headers)
        with connection.getresponse() as reply:
            return reply.status

    finish = link.path + "finish"
    refused = [status("/", "GET"), status("/wrong/finish"), status(finish, Host="other.example")]
    refused += [status(finish, Origin=each) for each in ("http://127.0.0.1:1", "null")]
    assert refused == [403] * 5
    assert status(finish, Origin=f"http://{link.netloc}") == 303
