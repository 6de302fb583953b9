"""The marking desk, as a marker uses it in a real browser."""

import http.client
import subprocess
import sys
import zipfile
from urllib.parse import urlsplit

import downloads
import pytest
from helpers import MANUAL_RUBRIC, ROOT, SOLUTION, cli, edited, environment, stored, write
from playwright.sync_api import expect
from test_browser import browser, pytestmark  # noqa: F401

MARKUP = "<img src=x onerror=console.log(1)></code></pre>"
UNREAD = (ROOT / "examples/results-in-code-words.py").read_text(encoding="utf-8")
WRONG = edited("DEALER_STANDS = 17", "DEALER_STANDS = 18")
CLASS = {
    ("Code Words", "u101", 1): {"blackjack.py": f"# By Code Words\nprint('{MARKUP}')\n{UNREAD}"},
    ("Late Typo", "u102", 3): {"blackjack.py": (ROOT / "examples/mended-typo.py").read_bytes()},
    ("Rival Files", "u103", 1): {"blackjack.py": WRONG, "other.py": SOLUTION},
}
OPTIONS = ["class.zip", "--deadline", "2027-03-01", "--late-penalty", "10", "--gradebook", "b.csv"]
OPTIONS += ["--no-lines"]
HEADER = "id,check,points,comment,digest\n"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder, files = tmp_path_factory.mktemp("desk"), {}
    book = "Last Name,Username,Lab [Total Pts: 100 Score] |3\n"
    for (name, id, day), work in CLASS.items():
        stem = f"Lab_{id}_attempt_2027-03-0{day}-09-00-00"
        files[f"{stem}.txt"] = f"Name: {name} ({id})\nAssignment: Lab\n"
        files |= {f"{stem}_{file}": text for file, text in work.items()}
        book += f"{name},{id},\n"
    downloads.write(folder / "class.zip", files)
    return write(folder, {"b.csv": book, "manual.md": MANUAL_RUBRIC})


@pytest.fixture
def desk(folder, browser):  # noqa: F811
    """Start a desk with no decisions yet, and return a page at its queue."""
    (folder / "overrides.csv").unlink(missing_ok=True)
    context, started, problems = browser.new_context(), [], []
    context.on("weberror", problems.append)
    context.on("console", lambda m: "Failed to load" in m.text or problems.append(m.text))
    expect.set_options(timeout=30_000)

    def start(*options):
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
    for process in started:
        process.terminate()
        process.communicate()
    assert problems == []


def visit(page, name):
    page.get_by_role("link", name="Queue q").click()
    page.get_by_role("link", name=name).click()
    page.wait_for_load_state()
    return page


def press(page, name, within="body"):
    page.locator(within).get_by_role("button", name=name).first.click()


def marked(page, score, state):
    expect(page.locator("#mark b")).to_have_text(str(score))
    expect(page.locator("#mark .status")).to_contain_text(state)


def test_from_the_download_to_the_gradebook(desk, folder):
    page = desk()
    expect(page.locator("#final")).to_contain_text("1 of 3 final")
    expect(page.locator("#waiting")).to_contain_text("could not read who")
    with page.expect_navigation():
        page.keyboard.press("n")
    start = float(page.inner_text("#mark b"))
    assert page.locator("[aria-pressed=true]").count() == 0
    for key in "pf1u2":  # 3 of 3, 0 of 2, and 2 of 3
        page.keyboard.press(key)
    marked(page, f"{start + 5:g}", "5 at stake")
    page.keyboard.press("Shift+P")
    marked(page, f"{start + 10:g}", "final")
    page.locator("#line-0-5 button").click()
    page.keyboard.type("Is this needed?")
    page.keyboard.press("Tab")
    page.keyboard.type("-1\n")
    expect(page.locator("#line-0-5 + .comment")).to_have_text("Is this needed? (-1)")

    with page.expect_navigation():
        page.keyboard.press("n")
    press(page, "other.py")
    marked(page, 100, "final")
    press(page, "Is this needed?", "#offered")
    page.keyboard.press("Enter")
    marked(page, 99, "final")

    marked(visit(page, "Late Typo"), 73.6, "final")
    press(page, "Waive", "[data-check='lab.runs']")
    marked(page, 80, "final")
    page.click("#whole summary")
    page.fill("[name=due]", "2027-03-03")
    press(page, "Extend")
    marked(page, 100, "final")

    press(page, "Finish")
    with page.expect_download() as download:
        page.get_by_role("link", name="gradebook.csv").click()
    book = download.value.path().read_text()
    assert [line.split(",")[2] for line in book.splitlines()[1:]] == [f"{start + 9:g}", "100", "99"]
    with zipfile.ZipFile(folder / "report/feedback.zip") as feedback:
        assert b"Is this needed?" in feedback.read("u101.html")
    page.process.kill()
    cli("grade", *OPTIONS, "--overrides", "overrides.csv", "--out", "again", cwd=folder)
    assert stored(folder / "again") == stored(folder / "report")


def test_playing_the_doubtful_deal_and_a_chosen_one(desk):
    page = visit(desk(), "Code Words")
    screen = page.locator("#game .screen")
    press(page, "Play this deal")
    expect(screen).to_contain_text("Your tally: 15")
    page.keyboard.type("h\n")
    expect(screen).to_contain_text("Your tally: 22")
    expect(screen).to_contain_text(MARKUP)
    expect(page.locator("#code")).to_contain_text(MARKUP)
    assert page.locator("img").count() == 0
    for player, words in ("ace 6", "Your tally: 17"), ("A 14", "2 to 11 cards"):
        page.fill("#play > form [name=player]", player)
        page.fill("#play > form [name=dealer]", "K, 9")
        press(page, "Deal", "#play")
        expect(page.locator("#game")).to_contain_text(words)


def test_a_second_tab_and_an_edit_in_the_file_are_not_overwritten(desk, folder):
    one = visit(desk(), "Code Words")
    (other := one.context.new_page()).goto(one.url)
    press(one, "Pass", "[data-check='game.push']")
    expect(one.locator("#decisions")).to_contain_text("set to 3")
    press(other, "Fail", "[data-check='game.push']")
    expect(other.locator("#error")).to_contain_text("Nothing was saved")
    with open(folder / "overrides.csv", "a") as file:
        file.write("u102,total,50,By hand\n")
    press(other, "Fail", "[data-check='game.player_bust']")
    expect(other.locator("#decisions")).to_contain_text("set to 0")
    one.process.kill()
    press(other, "Remove")
    expect(other.locator("#error")).to_contain_text("does not answer")
    lines = (folder / "overrides.csv").read_text().splitlines()[1:]
    assert [line.split(",")[2] for line in lines] == ["3", "50", "0"]


def test_a_clash_changed_code_and_a_plus_each_wait_for_a_click(desk, folder):
    own = HEADER + "u102,lab.runs,-4,,\nu102,hand.aces,2,,older\nu102,total,+5,,\n"
    write(folder, {"mine.csv": own, "theirs.csv": HEADER + "u102,lab.runs,0,,\n"})
    page = visit(desk("--overrides", "mine.csv", "--overrides", "theirs.csv"), "Late Typo")
    expect(page.locator("#unsettled")).to_contain_text("-4 (mine.csv) against 0 (theirs.csv)")
    press(page, "Add it")
    marked(page, 77, "provisional")
    press(page, "Keep this")
    marked(page, 80.2, "provisional")
    press(page, "Confirm")
    marked(page, 80.2, "final")
    assert (folder / "theirs.csv").read_text() == HEADER


def test_criteria_hidden_names_and_finishing_early(desk, folder):
    page = visit(desk("--rubric", "manual.md", "--out", "manual"), "Late Typo")
    marked(page, 70.4, "4 at stake")
    page.get_by_label("Other points for manual.design").fill("9")
    page.keyboard.press("Enter")
    expect(page.locator("#error")).to_contain_text("from 0 to 4")
    press(page, "3", "[data-check='manual.design']")
    marked(page, 72.8, "final")
    press(visit(page, "Code Words"), "Hide names")
    expect(page.locator("#line-0-1")).to_contain_text("# By ▒▒▒")
    shown = page.content()
    page.get_by_role("link", name="Queue q").click()
    shown += page.inner_html("main")
    assert [word for name, id, _ in CLASS for word in (name, id) if word in shown] == []
    press(page, "Finish")
    expect(page.locator(".notice")).to_contain_text("2 of the 3 marks are still provisional")
    with zipfile.ZipFile(folder / "manual/feedback.zip") as feedback:
        assert feedback.namelist() == ["u102.html"]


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
    assert status(finish, Origin=f"http://{link.netloc}") == 200


def test_code_in_a_message_is_set_as_code(desk):
    page = visit(desk(), "Late Typo")
    assert page.locator("summary code", has_text="showFrist").count() == 1
    assert "`" not in page.locator("body").text_content()
