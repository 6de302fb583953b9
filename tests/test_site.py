"""The site, in Chromium. Building it needs Node.js and the npm registry."""

import json
import os
import shutil
import time
import zipfile

import pytest
from helpers import MANUAL_RUBRIC, ROOT, SOLUTION, cli, edited, grade, in_tally, write

from grader.rubric import read_rubric
from grader.site.lab import marks
from tools.browser import CHROMIUM, READY, chromium, marks_in, served

pytestmark = pytest.mark.skipif(
    not (CHROMIUM and shutil.which("npm")), reason="needs Chromium and npm"
)
WRONG = edited("< DEALER_STANDS", "<= DEALER_STANDS")
ASKING = "#answer:focus:not([readonly])"
NO_PYTHON = "window.Worker = class { postMessage() {} };"
IDLE = "#stop:disabled"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = write(tmp_path_factory.mktemp("site"), {"rubric.md": MANUAL_RUBRIC})
    write(folder, {"lab 6/lab-000000000000/old.js": "", "lab 6/CNAME": ""})
    built = cli("site", "--out", folder / "lab 6", "--rubric", folder / "rubric.md")
    assert built.returncode == 0, built.stderr
    return folder / "lab 6"


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="module")
def address(site):
    with served(site.parent) as root:
        yield f"{root}lab%206/"


@pytest.fixture(scope="module")
def lab(browser, address):
    """One page with Python loaded, for the tests that need it."""
    context, strays = browser.new_context(viewport={"width": 1366, "height": 768}), []
    context.set_default_timeout(120_000)
    context.on("request", lambda r: r.url.startswith(address) or strays.append(r.url))
    context.on("request", lambda r: r.method == "GET" or strays.append(r.url))
    page = context.new_page()
    page.on("pageerror", strays.append)
    page.goto(address)
    page.wait_for_selector(READY)
    yield page
    context.close()
    assert strays == []


@pytest.fixture
def tab(browser, address):
    """Opens tabs in which Python never arrives."""
    context, problems = browser.new_context(), []

    def opened(script=""):
        page = context.new_page()
        page.on("pageerror", problems.append)
        page.add_init_script(NO_PYTHON + script)
        page.goto(address)
        return page

    yield opened
    context.close()
    assert problems == []


def put(page, content, name="blackjack.py"):
    data = content if isinstance(content, bytes) else content.encode()
    page.evaluate("document.querySelector('#notice span').textContent = 'waiting'")
    page.set_input_files("#picker", {"name": name, "mimeType": "text/plain", "buffer": data})
    page.wait_for_selector("#notice span:text-is('waiting')", state="detached")


def type_at_the_top(page, text):
    page.focus(".cm-content")
    page.keyboard.press("Control+Home")
    page.keyboard.type(text)


def downloaded(page, button="#download"):
    with page.expect_download() as download:
        page.click(button)
    return download.value.path()


def saved(page):
    return downloaded(page).read_text("utf-8")


def answer(page, text):
    page.wait_for_selector(ASKING)
    page.keyboard.type(text)
    page.keyboard.press("Enter")


def test_the_site_is_small_holds_no_answer_and_replaces_only_the_last_release(site):
    paths = [path for path in site.rglob("*") if path.is_file()]
    assert sum(path.stat().st_size for path in paths) < 25e6
    assert (site / "CNAME").exists() and not (site / "lab-000000000000").exists()
    with zipfile.ZipFile(next(site.glob("lab-*/grader.zip"))) as grader:
        shipped = b"".join(
            [*map(grader.read, grader.namelist()), (site / "index.html").read_bytes()]
        )
    given = (ROOT / "starter/blackjack.py").read_text("utf-8")
    lines = {line.strip() for line in SOLUTION.splitlines() if line not in given}
    assert [line for line in lines if len(line) > 30 and line.encode() in shipped] == []


def test_the_lock_file_pins_every_package_and_names_no_host():
    lock = (ROOT / "grader/site/package-lock.json").read_text()
    assert "://" not in lock
    assert all("integrity" in each for name, each in json.loads(lock)["packages"].items() if name)


def test_building_without_node_or_over_another_page_is_refused(tmp_path):
    refused = cli("site", "--out", tmp_path, PATH="")
    assert (refused.returncode, "needs Node.js" in refused.stderr) == (2, True)
    refused = cli("site", "--out", write(tmp_path, {"index.html": "The course's home page"}))
    assert (refused.returncode, "would be overwritten" in refused.stderr) == (2, True)


def test_the_marks_are_those_of_grade(lab, site):
    never_ending_text = "print(self)\n    def __str__(self): return str(self)\n    def other(self):"
    long_chain = ["if 0: pass", *["elif 0: pass"] * 110]
    programs = [SOLUTION, in_tally(never_ending_text), in_tally(*long_chain), "def broken(:"]
    programs += [(ROOT / "examples/no-classes.py").read_text("utf-8")]
    rubric = read_rubric(site.parent / "rubric.md")
    found = marks_in(lab, [{"blackjack.py": text} for text in programs])
    assert [*found] == [marks(grade(text, rubric)) for text in programs]


def test_check_leads_to_the_line_the_trace_and_the_failing_deal(lab):
    put(lab, WRONG)
    lab.keyboard.press("Control+Shift+Enter")
    lab.wait_for_selector(IDLE)
    assert "4 more to be marked by hand" in lab.inner_text(".score")
    assert "still drew a card" in lab.inner_text(".next")
    assert "<= DEALER_STANDS" in lab.inner_text("#editor .marked")
    lab.locator(".stepper input").first.press("ArrowRight")
    number = lab.locator(".step:visible a").first.inner_text().split()[-1]
    assert "Step 2 of" in lab.inner_text(".step:visible")
    assert lab.inner_text(".cm-activeLineGutter") == number
    lab.locator(".next").get_by_role("button", name="Play this deal").press("Enter")
    answer(lab, "s")
    lab.wait_for_selector("#screen:has-text('Dealer draws a card')")
    lab.click("#stop")
    assert lab.inner_text("#ending") == "Stopped."
    type_at_the_top(lab, "#")
    assert lab.is_visible("#stale")


def test_run_plays_with_their_modules_and_their_text_stays_text(lab):
    put(lab, "import random\ndef roll(): return random.random()", "dice.py")
    put(lab, "import dice\nn = dice.roll()\nprint(n)\nprint(input('<b>Name? '), n)\n1 / 0\n")
    lab.keyboard.press("Control+Enter")
    lab.wait_for_selector(ASKING)
    number = lab.inner_text("#screen").split()[0]
    answer(lab, "<i>é♠")
    lab.wait_for_selector(IDLE)
    assert lab.inner_text("#screen") == f"{number}\n<b>Name? <i>é♠\n<i>é♠ {number}\n"
    assert "ZeroDivisionError" in lab.inner_text("#ending")
    assert lab.inner_text("#editor .marked") == "1 / 0"


@pytest.mark.parametrize(
    "code, words",
    [
        ("while True: pass", "endless loop, at line 1"),
        ("for n in iter(int, 1): pass", "endless loop, at line 1"),
        ("while True: print('x' * 99999)", "printed without end"),
        ("cards = [1]\nwhile True: cards += cards", "used up all its memory"),
        ("import threading; threading.Thread().start()", "Python in a browser does not have"),
        ("print('a'", "line 1"),
    ],
)
def test_a_runaway_is_named(lab, code, words):
    put(lab, code)
    lab.click("#run")
    lab.wait_for_selector(IDLE)
    assert words in lab.inner_text("#ending")


def test_a_program_that_python_cannot_stop_leaves_the_page_alive_even_offline(lab):
    lab.wait_for_selector("#status:has-text('works offline')")
    lab.context.set_offline(True)
    put(lab, "sum(range(10**13))")
    lab.click("#run")
    type_at_the_top(lab, "print('alive') # ")
    lab.wait_for_selector("#ending:has-text('stuck in one step')")
    lab.reload()
    lab.click("#run")
    lab.wait_for_selector("#screen:has-text('alive')")
    lab.context.set_offline(False)


def test_a_python_that_fails_without_a_word_is_started_again(lab):
    worker = lab.workers[-1]
    worker.evaluate("() => { JSON.stringify = () => { throw new Error(''); }; }")
    put(lab, "print('alive')")
    lab.click("#run")
    lab.wait_for_selector("#ending:has-text('started again')", timeout=20_000)
    lab.click("#run")
    lab.wait_for_selector("#screen:has-text('alive')")


def test_a_new_release_replaces_the_old_even_when_the_server_is_gone(browser, site, tmp_path):
    shutil.copytree(site, tmp_path, dirs_exist_ok=True)
    page = browser.new_page()
    kept = "navigator.serviceWorker.register('offline.js').then(r => r.update()).then(() => {})"
    page.add_init_script(NO_PYTHON)
    with served(tmp_path) as root:
        page.goto(root)
        page.evaluate(kept)
        page.wait_for_function("() => navigator.serviceWorker.controller")
        type_at_the_top(page, "# mine")
        for name, old, new in [
            ("index.html", "The rules", "New rules"),
            ("offline.js", '"name": "', '"name": "new'),
        ]:
            write(tmp_path, {name: edited(old, new, source=(tmp_path / name).read_text("utf-8"))})
            os.utime(tmp_path / name, (time.time() + 5,) * 2)  # the server counts whole seconds
        page.reload()
        assert "New rules" in page.inner_text("#handout")
        page.evaluate(
            f"new Promise(done => {{ navigator.serviceWorker.oncontrollerchange = done; {kept} }})"
        )
        page.reload()
    page.reload()
    assert "New rules" in page.inner_text("#handout") and saved(page).startswith("# mine")
    assert [" new" in name for name in page.evaluate("caches.keys()")] == [True]
    page.close()


def test_typing_needs_no_python_and_outlives_a_reload_and_a_mistake(tab):
    type_at_the_top(page := tab(), "# mine")
    assert "Loading Python" in page.inner_text("#status")
    page.reload()
    page.press(".cm-content", "Control+a")
    page.keyboard.press("Delete")
    page.reload()
    assert saved(page) == ""
    page.click("#versions")
    page.click("#restore")
    assert saved(page).startswith('# mine"""Blackjack')


def test_two_tabs_follow_each_other_and_one_that_fell_behind_keeps_both_texts(tab):
    deaf = "addEventListener('storage', event => event.stopImmediatePropagation())"
    one, other, behind = tab(), tab(), tab(deaf)
    type_at_the_top(one, "# one")
    other.wait_for_selector(".cm-content:has-text('# one')")
    behind.wait_for_function(
        "() => Object.values(localStorage).some(text => text.startsWith('# one'))"
    )
    type_at_the_top(behind, "#")
    assert "another tab" in behind.inner_text("#notice")
    behind.click("#versions")
    assert behind.inner_text("#preview").startswith("# one")


def test_full_storage_is_said_and_saving_goes_on_once_there_is_room(tab):
    page = tab()
    page.evaluate(
        "for (let n = 2 ** 23; n >= 1; n /= 2) try { localStorage[n] = 'x'.repeat(n) } catch {}"
    )
    type_at_the_top(page, "# mine")
    assert page.is_visible("#unsaved") and saved(page).startswith("# mine")
    page.evaluate("localStorage.removeItem(2 ** 22)")
    type_at_the_top(page, "#")
    assert not page.is_visible("#unsaved")
    assert saved(tab()).startswith("## mine")


def test_blocked_storage_is_said_at_once(tab):
    page = tab("Object.defineProperty(window, 'localStorage', {get() { throw new Error() }})")
    assert page.is_visible("#unsaved")
    type_at_the_top(page, "# mine")
    assert saved(page).startswith("# mine")


def test_files_come_and_go(tab):
    put(page := tab(), "\ufeff# é\r\nx = 1\r\n", "blackjack (1).py")
    for name, content, words in [
        ("notes.txt", "é".encode("cp1252"), "not UTF-8"),
        ("huge.py", b"#" * 600_000, "larger than 500 KB"),
        ("work.docx", b"PK", "choose .py"),
    ]:
        put(page, content, name)
        assert words in page.inner_text("#notice")
    page.once("dialog", lambda dialog: dialog.accept("cards"))
    page.click("#new")
    page.keyboard.type("y = 2")
    page.click("#remove")
    page.click("#versions")
    page.click("#restore")
    with zipfile.ZipFile(downloaded(page, "#download-all")) as files:
        assert files.namelist() == ["blackjack.py", "REFLECTION.md", "cards.py"]
        assert (files.read("blackjack.py").decode(), files.read("cards.py")) == (
            "# é\nx = 1\n",
            b"y = 2",
        )


def test_the_keyboard_can_leave_the_editor_and_each_width_fits(tab):
    type_at_the_top(page := tab(), "#")
    for key in ("Escape", "Tab"):
        page.keyboard.press(key)
    assert not page.evaluate("document.activeElement.closest('#editor')")
    for width, height in [(1366, 768), (1024, 768), (768, 1024), (600, 960)]:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate("document.documentElement.scrollWidth") <= width
