"""The site, in Chromium. Building it needs Node.js and the npm registry."""

import io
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
ASKING = "#answer.asked:focus"
NO_PYTHON = "window.Worker = class { postMessage() {} };"
IDLE = "#stop:disabled"
NO_JSPI = "delete WebAssembly.Suspending;"  # as in Safari
RELEASED = ROOT / "tests/released/b366aad"
HOUR = 3_600_000
# The order of a set of objects follows their addresses, which no seed fixes.
DECK_FROM_A_SET = """
class Card:
    def __init__(self, number): self.number = number
deck = {Card(number) for number in range(5000)}
words = {str(number) for number in range(5000)}
hand = [deck.pop().number, words.pop(), __import__('os').urandom(4).hex()]
for turn in range(3):
    print(*hand)
    input()
"""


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

    opened.context = context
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


def run(page, code, name="try.py"):
    put(page, code, name)
    page.click("#run")


def screen(page, last):
    """Return the console's rows, once they show the text `last`."""
    page.locator(".xterm-rows", has_text=last).wait_for()
    rows = page.locator(".xterm-rows > div").all_text_contents()
    return "\n".join(row.replace("\xa0", " ").rstrip() for row in rows).strip().split("\n")


def new_file(page, name):
    page.once("dialog", lambda dialog: dialog.accept(name))
    page.click("#new")


def show(page, name):
    page.locator("#files").get_by_role("button", name=name, exact=True).click()


def versions(page):
    """Return the texts that Versions offers for the file on show."""
    page.click("#versions")
    texts = []
    for index in range(page.locator("#version option").count()):
        page.select_option("#version", index=index)
        texts.append(page.text_content("#preview"))
    page.keyboard.press("Escape")
    return texts


def all_files(page):
    with zipfile.ZipFile(downloaded(page, "#download-all")) as files:
        return {name: files.read(name) for name in files.namelist()}


def zipped(files):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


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
    screen(lab, "Dealer draws a card")
    assert lab.inner_text("#playing").startswith("The same cards again, for blackjack.py.")
    lab.click("#stop")
    assert lab.inner_text("#ending") == "Stopped."
    type_at_the_top(lab, "#")
    assert lab.is_visible("#stale")


def test_a_deal_says_when_its_program_is_repaired(lab):
    put(lab, in_tally("return 0").replace("< DEALER_STANDS", "<= DEALER_STANDS"))
    lab.click("#check")
    lab.wait_for_selector(IDLE)
    lab.click("summary:text-is('Every check')")
    lab.locator(".check", has_text="still drew a card").locator(".replay").first.click()
    lab.wait_for_selector(ASKING)
    assert "a repaired copy of blackjack.py" in lab.inner_text("#playing")
    lab.click("#stop")


def test_a_deal_plays_the_program_that_its_message_is_about(lab):
    again = 'ask("Hit [Q]uit or [C]ontinue: ", ["quit", "continue"]) == "quit"'
    put(lab, edited(again, 'input("Play again? (y/n) ") == "n" or "N"', source=WRONG))
    lab.click("#check")
    lab.wait_for_selector(IDLE)
    assert "after it had repaired" in lab.inner_text(".next")
    lab.click(".next .replay")
    lab.wait_for_selector(ASKING)
    assert "a repaired copy of blackjack.py" in lab.inner_text("#playing")
    lab.click("summary:text-is('Every check')")
    lab.locator(".check", has_text="does not start another round").locator(".replay").click()
    answer(lab, "s")
    answer(lab, "y")
    assert lab.inner_text("#playing").startswith("The same cards again, for blackjack.py.")
    lab.wait_for_selector("#ending:text-is('Your program has ended.')")


def test_keys_typed_during_a_check_go_where_the_cursor_was(lab):
    put(lab, WRONG)
    type_at_the_top(lab, "#")
    lab.keyboard.press("Backspace")
    lab.keyboard.press("Control+Shift+Enter")
    lab.wait_for_selector("#editor .marked")
    lab.keyboard.type("# next")
    assert saved(lab) == f"# next{WRONG}"


def test_a_practice_file_is_run_but_is_marked_only_when_chosen(lab):
    def check():
        lab.click("#check")
        lab.wait_for_selector(IDLE)
        return float(lab.inner_text(".score b >> nth=0")), lab.inner_text(".score .program")

    put(lab, SOLUTION.split("\ndef ")[0])  # the classes, and no game yet
    mark, _ = check()
    run(lab, "card = input('Hit or stand, in blackjack? ')\nprint(card)", "practice.py")
    assert screen(lab, "Hit") == ["Hit or stand, in blackjack?"]
    assert lab.inner_text("#run") == "Run practice.py"
    assert check() == (mark, "blackjack.py")
    lab.select_option("#marked", "practice.py")
    assert lab.is_visible("#stale")
    chosen = check()
    assert chosen[0] < mark and chosen[1] == "practice.py"
    put(lab, SOLUTION)
    check()
    assert "blackjack.py would be marked instead" in lab.inner_text("#result")
    show(lab, "practice.py")
    lab.click("#remove")
    assert check()[1] == "blackjack.py"


def test_run_is_a_terminal(lab):
    run(lab, """
import os, subprocess, sys, time
print("gone"); os.system("cls" if os.name == "nt" else "clear")
print("gone too"); subprocess.run(["clear"])
print("\\033[31mred\\033[0m <b>plain")
print("Dealing...\\rDealt     ")
print("Jacx\\bk", sys.stdout.isatty())
began = time.time(); time.sleep(0.3); print(time.time() - began > 0.25)
print(began)
print(input("Name? "))
total = 0
while total < 1_000_000: total += 1
sys.exit(f"Bye {total}")
""")  # fmt: skip
    answer(lab, "<i>é♠")
    rows = screen(lab, "Bye")
    assert abs(float(rows.pop(4)) - time.time()) < 600
    assert rows == ["red <b>plain", "Dealt", "Jack True", "True", "Name? <i>é♠", "<i>é♠", "Bye 1000000"]  # fmt: skip
    colour = "span => getComputedStyle(span).color.match(/\\d+/g).map(Number)"
    red, green, blue = lab.locator(".xterm-rows span:text-is('red')").evaluate(colour)
    assert red > 1.5 * max(green, blue)
    lab.wait_for_selector("#ending:text-is('Your program has ended.')")


def plays_with_the_same_cards(page):
    run(page, DECK_FROM_A_SET + "print('End')")
    for _ in range(3):
        answer(page, "")
    hands = [row for row in screen(page, "End")[:-1] if row]
    assert len(hands) == 3 and len(set(hands)) == 1


def test_cards_that_were_shown_never_change(lab):
    plays_with_the_same_cards(lab)


def test_without_jspi_input_waits_through_the_service_worker_even_offline(browser, address):
    with browser.new_context() as context:
        context.set_default_timeout(120_000)
        context.add_init_script(NO_JSPI)
        page = context.new_page()
        page.goto(address)
        page.wait_for_selector("#status:has-text('works offline')")
        context.set_offline(True)
        plays_with_the_same_cards(page)
        keeps_its_log_when_interrupted(page, lambda: page.keyboard.press("Control+c"))
        keeps_its_log_when_interrupted(page, lambda: page.click("#stop"))


def test_a_browser_that_cannot_wait_says_so(browser, address):
    with browser.new_context() as context:
        context.set_default_timeout(120_000)
        context.add_init_script(NO_JSPI + "delete Navigator.prototype.serviceWorker;")
        page = context.new_page()
        page.goto(address)
        run(page, "input('Hit? ')")
        page.wait_for_selector("#ending:has-text('cannot wait for your answer')")
        assert screen(page, "Hit?") == ["Hit?"]


def test_a_crash_shows_their_calls_and_pythons_suggestion(lab):
    put(lab, "import random\ndef roll(sides):\n    return random.randint(1, side)", "dice.py")
    run(lab, "import dice\ndef play():\n    dice.roll(6)\nplay()")
    rows = screen(lab, "NameError")
    assert [row.strip() for row in rows if "File" in row] == [
        'File "try.py", line 4, in <module>',
        'File "try.py", line 3, in play',
        'File "dice.py", line 3, in roll',
    ]
    assert "Did you mean: 'sides'?" in rows[-1]
    assert "randint(1, side)" in lab.inner_text("#editor .marked")


def test_files_that_a_game_writes_are_there_at_the_next_run(lab):
    run(lab, """
import os, pickle, time
os.mkdir("saves")
with open("saves/game.bin", "wb") as file: pickle.dump([21], file)
with open("huge.txt", "w") as file: file.write("x" * 600_000)
with open("wins.txt", "w") as file: file.write("3"); time.sleep(600)
""")  # fmt: skip
    lab.wait_for_selector("#files :text-is('wins.txt')")
    lab.click("#stop")
    assert "huge.txt was not kept" in lab.inner_text("#notice")
    run(lab, """
import os, pickle
print(pickle.load(open("saves/game.bin", "rb")), open("wins.txt").read(), "read")
os.remove("saves/game.bin")
never_closed = open("wins.txt", "w")
never_closed.write("4")
""")  # fmt: skip
    assert screen(lab, "read") == ["[21] 3 read"]
    lab.wait_for_selector(IDLE)
    assert "saves/game.bin" not in all_files(lab)
    show(lab, "wins.txt")
    assert saved(lab) == "4" and "3" in versions(lab)


def keeps_its_log_when_interrupted(page, interrupt):
    put(page, "old\n", "log.txt")
    run(page, """
with open("log.txt", "w") as log:
    try:
        while True: log.write(input("Bet? ") + "\\n")
    finally:
        log.write("end\\n")
""")  # fmt: skip
    answer(page, "5")
    page.wait_for_selector(ASKING)
    interrupt()
    page.wait_for_selector("#ending:text-is('Stopped.')")
    show(page, "log.txt")
    page.wait_for_selector(".cm-content:has-text('end')")
    assert saved(page) == "5\nend\n"


def test_ctrl_c_or_stop_at_a_question_lets_a_game_close_its_files(lab):
    keeps_its_log_when_interrupted(lab, lambda: lab.keyboard.press("Control+c"))
    keeps_its_log_when_interrupted(lab, lambda: lab.click("#stop"))


@pytest.mark.parametrize("then", ["pass", "time.sleep(600)", "sum(range(10**13))"])
def test_a_game_can_catch_ctrl_c_but_cannot_outlast_stop(lab, then):
    put(lab, "", "log.txt")
    run(lab, f"""
import time
log = open("log.txt", "a")
try: input("Name? ")
except KeyboardInterrupt: print("Caught")
while True:
    try: log.write(input("Bet? "))
    except KeyboardInterrupt: {then}
""")  # fmt: skip
    lab.wait_for_selector(ASKING)
    lab.keyboard.type("half")
    lab.keyboard.press("Control+c")
    answer(lab, "5")
    lab.wait_for_selector(ASKING)
    assert screen(lab, "Bet? 5")[:3] == ["Name? ^C", "Caught", "Bet? 5"]
    lab.click("#stop")
    assert lab.inner_text("#ending") == "Stopped."
    run(lab, "print('Log:', open('log.txt').read())")
    assert screen(lab, "Log:") == ["Log: 5"]


def test_a_run_that_cuts_a_game_short_reads_what_that_game_saved(lab):
    put(lab, "first", "log.txt")
    run(lab, """
import pathlib, time
log = pathlib.Path("log.txt")
try: input(log.read_text())
finally: time.sleep(0.2); log.write_text("second")
""")  # fmt: skip
    lab.wait_for_selector(ASKING)
    lab.keyboard.press("Control+Enter")
    assert screen(lab, "second") == ["second"]
    lab.click("#stop")


@pytest.mark.parametrize("code", ["sum(range(10**13))", "while True: print('going' * 9999)"])
def test_stop_ends_any_program(lab, code):
    run(lab, f"print('going')\n{code}")
    screen(lab, "going")
    lab.click("#stop")
    assert lab.inner_text("#ending") == "Stopped."


@pytest.mark.parametrize(
    "code, words",
    [
        ("cards = [1]\nwhile True: cards += cards", "MemoryError"),
        ("class A:\n def __str__(self): return str(self)\ninput()\nprint(A())", "RecursionError"),
        ("import threading; threading.Thread().start()", "Python in a browser does not have"),
        ("import tkinter", "opens a window"),
        ("print('a'", "'(' was never closed"),
    ],
)
def test_what_ends_a_program_is_named(lab, code, words):
    run(lab, code)
    lab.keyboard.press("Enter")  # typed ahead, for the one that asks
    lab.wait_for_selector(IDLE)
    lab.locator("#console", has_text=words).wait_for(timeout=20_000)
    assert lab.is_visible("#editor .marked")


def test_a_check_that_python_cannot_stop_leaves_the_page_alive_even_offline(lab):
    lab.wait_for_selector("#status:has-text('works offline')")
    lab.context.set_offline(True)
    put(lab, "sum(range(10**13))")
    lab.select_option("#marked", "blackjack.py")
    lab.click("#check")
    type_at_the_top(lab, "print('alive') # ")
    lab.wait_for_selector("#result:has-text('stuck in one step')")
    lab.reload()
    assert lab.input_value("#marked") == "blackjack.py"
    lab.click("#run")
    assert screen(lab, "alive") == ["alive"]
    lab.context.set_offline(False)


def test_a_python_that_dies_is_started_again(lab):
    run(lab, "import os; os.abort()")
    lab.wait_for_selector("#ending:has-text('started again')")
    run(lab, "print('alive')")
    assert screen(lab, "alive") == ["alive"]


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
    page = tab()
    type_at_the_top(page, "# mine")
    assert "Loading Python" in page.inner_text("#status")
    page.reload()
    page.press(".cm-content", "Control+a")
    page.keyboard.press("Delete")
    page.reload()
    assert saved(page) == ""
    page.click("#versions")
    page.click("#restore")
    assert saved(page).startswith('# mine"""Blackjack')


WORK = "".join(f"total_{n} = hand_{n}.tally()\n" for n in range(12))


@pytest.mark.parametrize(
    "keys",
    [["Backspace"] * 120, ["Shift+ArrowUp", "Backspace"] * 6, ["Backspace"] * 40 + ["x", "Backspace"] * 3 + ["Backspace"] * 60],
    ids=["held", "line by line", "with typing between"],
)  # fmt: skip
def test_text_that_goes_bit_by_bit_can_be_got_back(tab, keys):
    page = tab()
    new_file(page, "game.py")
    page.keyboard.insert_text(WORK)
    for key in keys:
        page.keyboard.press(key)
    page.reload()
    show(page, "game.py")
    assert WORK in versions(page)


BLOCK = "while total > 21 and aces > 0:\ntotal -= 10\naces -= 1\nreturn total\n"


@pytest.mark.parametrize(
    "keys, pasted",
    [(["Backspace"] * len(BLOCK), ""), (["Shift+ArrowUp"] * 4, "a = 1\nb = 2\nc = 3\nd = 4\n")],
    ids=["held", "pasted over"],
)
def test_a_few_short_lines_that_go_make_one_version_and_mended_typos_make_none(tab, keys, pasted):
    page = tab()
    new_file(page, "game.py")
    page.keyboard.insert_text(WORK)
    earlier = versions(page)
    page.focus(".cm-content")
    for line in BLOCK.splitlines():
        page.keyboard.type("x")
        page.keyboard.press("Backspace")
        page.keyboard.insert_text(f"{line}\n")
    for key in keys:
        page.keyboard.press(key)
    if pasted:
        page.keyboard.insert_text(pasted)
    page.reload()
    show(page, "game.py")
    assert saved(page) == WORK + pasted
    assert versions(page) == [WORK + BLOCK, *earlier]


def test_text_that_is_pasted_over_outlasts_many_later_versions(tab):
    page = tab()
    new_file(page, "game.py")
    page.keyboard.insert_text(WORK)
    page.keyboard.press("Control+a")
    page.keyboard.insert_text(WORK.upper() * 2)
    page.evaluate("""() => { for (let n = 0; n < 100; n++) {
        const [key, time] = [`blackjack ${location.pathname} version`, Date.now() + n * 60000];
        localStorage[`${key} ${time}`] = JSON.stringify({name: "game.py", why: "", text: `${n}`, time});
    } }""")
    page.click("#check")
    texts = page.evaluate("Object.entries(localStorage).filter(([k]) => k.includes(' version '))")
    assert len(texts) == 80 and WORK in [json.loads(text)["text"] for _, text in texts]


def test_undo_leaves_what_another_tab_typed(tab):
    one, other = tab(), tab()
    type_at_the_top(one, "# one")
    other.wait_for_selector(".cm-content:has-text('# one')")
    type_at_the_top(other, "two")
    one.wait_for_selector(".cm-content:has-text('two# one')")
    for _ in range(5):
        one.keyboard.press("Control+z")
    assert saved(one).startswith('two"""Blackjack')


def test_a_file_removed_in_another_tab_still_takes_this_ones_keys(tab):
    one, other = tab(), tab()
    new_file(one, "cards.py")
    one.keyboard.type("x = 1")
    show(other, "cards.py")
    other.wait_for_selector(".cm-content:has-text('x = 1')")
    other.click("#remove")
    one.wait_for_selector("#notice:has-text('removed in another tab')")
    one.keyboard.type("0")
    files = all_files(one)
    assert files["cards.py"] == b"x = 10" and files["blackjack.py"].startswith(b'"""Blackjack')


def test_the_browser_is_asked_to_keep_work_and_the_student_to_download_it(tab):
    tab.context.clock.install()
    page = tab("navigator.storage.persist = async () => (window.asked = true)")
    page.clock.fast_forward(2 * HOUR)
    type_at_the_top(page, "# mine")
    page.clock.fast_forward(HOUR // 2)
    assert page.evaluate("window.asked") and not page.is_visible("#reminder")
    assert page.inner_text("#downloaded") == "Not downloaded yet."
    page.clock.fast_forward(HOUR)
    downloaded(page, "#download-now")
    page.clock.fast_forward(2 * HOUR)
    page.reload()
    assert "Last downloaded" in page.inner_text("#downloaded") and not page.is_visible("#reminder")


def test_erasing_leaves_nothing_in_any_tab_and_the_zip_brings_all_back(tab):
    page, other = tab(), tab()
    mine = {"blackjack.py": b"# private", "saves/game.bin": b"\x80\0", "wins.csv": b"1,2\r\n"}
    packed = {f"work/{name}": content for name, content in mine.items()}
    put(page, zipped(packed | {"__MACOSX/work/._blackjack.py": b"\0"}), "work.zip")
    page.click("#check")  # which keeps a version
    other.wait_for_selector(".cm-content:has-text('private')")
    downloaded(page, "#leave")
    page.keyboard.press("Enter")  # Cancel
    assert saved(page) == "# private"
    archive = downloaded(page, "#leave").read_bytes()
    with page.expect_navigation(), other.expect_navigation():
        page.click("#erase")
    for each in (page, other):
        each.press(".cm-content", "Control+z")
        assert "private" not in each.content() + each.evaluate("JSON.stringify(localStorage)")
    put(page, archive, "blackjack (1).zip")
    assert all_files(page).items() >= mine.items()


def test_work_that_the_last_release_stored_opens_whole(tab):
    stored = json.loads((RELEASED / "site-storage.json").read_bytes())
    with zipfile.ZipFile(RELEASED / "site-download.zip") as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    page = tab()
    page.evaluate("stored => Object.assign(localStorage, stored)", stored)
    page.reload()
    assert all_files(page) == files
    offered = []
    for name in files:
        show(page, name)
        offered += versions(page)
    kept = [json.loads(text)["text"] for key, text in stored.items() if " version " in key]
    assert len(kept) > 2 and set(kept) <= set(offered)
    page.evaluate("localStorage.clear()")
    page.reload()
    put(page, (RELEASED / "site-download.zip").read_bytes(), "blackjack.zip")
    assert all_files(page) == files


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
    page = tab()
    put(page, "\ufeff# é\r\nx = 1\r\n", "blackjack (1).py")
    for name, content, words in [
        ("notes.txt", "é".encode("cp1252"), "not UTF-8"),
        ("huge.py", b"#" * 600_000, "larger than 500 KB"),
        ("work.docx", b"PK", "choose .py"),
        ("cut.zip", zipped({"a.py": "x"})[:40], "not a whole zip"),
        ("big.zip", zipped({"a.py": "x", "b.py": "#" * 600_000}), "b.py in it is larger"),
    ]:
        put(page, content, name)
        assert words in page.inner_text("#notice")
    new_file(page, "what?")
    assert "cannot be a file's name" in page.inner_text("#notice")
    new_file(page, "cards")
    assert not page.is_visible("#notice")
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
    page = tab()
    type_at_the_top(page, "#")
    for key in ("Escape", "Tab"):
        page.keyboard.press(key)
    assert not page.evaluate("document.activeElement.closest('#editor')")
    for width, height in [(1366, 768), (1024, 768), (768, 1024), (600, 960), (360, 740)]:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate("document.documentElement.scrollWidth") <= width
