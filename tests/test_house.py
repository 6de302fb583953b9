"""This term's rules: one edit of the rubric drives the marks, the handout and the solution."""

import re
import sys
from dataclasses import replace

import pytest
from helpers import (
    ROOT,
    RUBRIC,
    RUBRIC_TEXT,
    SOLUTION,
    check,
    edited,
    faults,
    grade,
    run,
    submission,
    write,
)

from grader.course.handout import handout, student_files
from grader.errors import InputError
from grader.lab import paths
from grader.lab.house import COURSE, House, every_house
from grader.lab.starter import starter
from grader.rubric import read_rubric
from grader.run import grade_here
from solution.adapt import solution

CHARLIE = "| `bonus.charlie` | 0 | Five cards that do not go over 21 win |\n"
BETS = RUBRIC_TEXT[RUBRIC_TEXT.index("| `bonus.bets`") :].partition("\n\n")[0] + "\n"


def rubric_with(tmp_path, *pairs):
    return read_rubric(write(tmp_path, {"r.md": edited(*pairs, source=RUBRIC_TEXT)}) / "r.md")


def requiring(tmp_path, lines):
    moved = lines.replace("| 0 |", "| 2 |")
    return rubric_with(tmp_path, lines, "", "| `game.deal`", moved + "| `game.deal`")


def one_rule_broken(house):
    """Programs that differ from a house in one rule, by the check that should fail."""
    limit = house.dealer_stands_on
    soft = {"stand": ("hit", "game.dealer_stands"), "hit": ("stand", "game.dealer_draws")}
    others = [
        ("game.dealer_draws", replace(house, dealer_stands_on=limit - 1)),
        ("game.dealer_stands", replace(house, dealer_stands_on=limit + 1)),
        ("game.push", replace(house, ties="dealer" if house.has_pushes else "push")),
        ("lab.interface", replace(house, names="pep8" if house.names == "course" else "course")),
    ]
    if limit == 17:
        others.append((soft[house.soft_17][1], replace(house, soft_17=soft[house.soft_17][0])))
    return others


@pytest.mark.parametrize(
    "house", [*every_house()], ids=lambda h: "-".join(map(str, vars(h).values()))
)
def test_following_the_rules_earns_all_and_breaking_one_costs_that_one(house):
    broken = one_rule_broken(house)
    texts = [solution(each) for each in (house, *(other for _, other in broken))]
    # A score with no draws would break a second rule.
    programs = [
        submission(
            text.replace("""{score['loss']}")""", """{score['loss']} Draws: 0")""")
            if house.has_pushes
            else text
        )
        for text in texts
    ]
    right, *wrong = grade_here(programs, replace(RUBRIC, house=house))
    assert (faults(right), right.score) == ({}, 100)
    assert [faults(each) for each in wrong] == [{name: "failed"} for name, _ in broken]


@pytest.mark.parametrize(
    "words",
    [
        "It's a tie, so the dealer wins.",
        "Push! The house takes ties.",
        "Tie goes to the dealer",
        "A draw counts as a loss",
    ],
)
def test_a_tie_that_loses_may_be_called_a_tie(words):
    house = House(ties="dealer")
    source = edited("You lose, the dealer takes a tie at {yours}", words, source=solution(house))
    assert faults(grade(source, replace(RUBRIC, house=house))) == {}


def test_the_default_rubric_leaves_the_plain_files_as_they_are():
    plain = {name: (paths.STARTER / name).read_bytes() for name in student_files(RUBRIC)}
    assert (student_files(RUBRIC), solution(COURSE)) == (plain, SOLUTION)


def test_the_first_releases_rubric_has_the_courses_rules():
    assert read_rubric(ROOT / "tests/released/rubric.md").house == COURSE


def test_one_edit_reaches_the_checks_the_starter_and_the_handout(tmp_path):
    rubric = rubric_with(
        tmp_path, "on` | 17", "on` | 16", "| push |", "| dealer |", "| course |", "| pep8 |"
    )
    assert rubric.house == House(16, "stand", "dealer", "pep8")
    result = grade(starter(rubric.house), rubric)
    texts = [
        *student_files(rubric).values(),
        *(c.title + c.hint + c.message for c in result.checks),
    ]
    for old in ("17", "cardInfo", "showHand", "a draw", "and draws", "class deck"):
        assert [text for text in map(str, texts) if old in text] == []
    assert (result.score, "card_info()" in result.next_step.hint) == (0, True)


def test_soft_17_needs_a_dealer_who_stands_on_17(tmp_path):
    with pytest.raises(InputError, match=r"line \d+: soft_17"):
        rubric_with(tmp_path, "on` | 17", "on` | 16", "| stand |", "| hit |")


@pytest.mark.parametrize("house", [House(19, ties="dealer"), House(15), COURSE])
def test_the_sample_run_is_what_the_solution_prints(tmp_path, house):
    cards = [
        ("Spades", "8"),
        ("Hearts", "3"),
        ("Clubs", "9"),
        ("Clubs", "4"),
        ("Hearts", "6"),
        ("Diamonds", "8"),
    ]
    source = edited(
        "random.shuffle(self.cards)",
        f"self.cards = [card(*c) for c in {cards[::-1]}]",
        source=solution(house),
    )
    printed = run(
        sys.executable, write(tmp_path, {"s.py": source}) / "s.py", typed="h\ns\nq\n"
    ).stdout
    sample = handout(replace(RUBRIC, house=house)).split("```")[1].removeprefix("text")
    assert re.sub(r": [hsq]\n", ": ", sample) == printed


@pytest.mark.parametrize("lines, name", [(CHARLIE, "Five-card Charlie"), (BETS, "Betting")])
def test_a_required_extension_is_a_task_and_a_game_without_it_fails(tmp_path, lines, name):
    rubric = requiring(tmp_path, lines)
    without = grade(SOLUTION, rubric)
    assert faults(without, "") == dict.fromkeys(rubric.required, "failed")
    assert without.next_step.id in rubric.required and without.score < 100
    assert grade(solution(COURSE, rubric.required), rubric).score == 100
    assert f"- **{name}.**" in handout(rubric) and f"| {name} |" not in handout(rubric)


def test_a_row_takes_another_total(tmp_path):
    rubric = rubric_with(
        tmp_path, "requirements | 70", "requirements | 35", "Total | 100", "Total | 65"
    )
    result = grade(edited("< DEALER_STANDS", "<= DEALER_STANDS"), rubric)
    assert (result.score, result.max_score, rubric.deductions["lab.runs"]) == (63.5, 65, 4)
    assert "| Meets all requirements | 35 |" in handout(rubric)
    assert "in proportion" in rubric.notes[0]


def test_a_check_with_no_points_is_not_shown_and_a_deduction_is(tmp_path):
    rubric = rubric_with(tmp_path, "stands` | 3", "stands` | 0")
    result = grade(edited("< DEALER_STANDS", "<= DEALER_STANDS", "tally(", "total("), rubric)
    assert faults(result) == {"lab.interface": "failed"}
    assert check(result, "lab.interface").earned == -rubric.deductions["lab.interface"]


def test_the_order_of_the_lines_is_free(tmp_path):
    sections = []
    for section in RUBRIC_TEXT.split("\n#")[::-1]:
        rows = iter(re.findall(r"(?m)^\| `(?!lab).*$", section)[::-1])
        sections.append(
            "#" + re.sub(r"(?m)^\| `(?!lab).*$", lambda _, rows=rows: next(rows), section)
        )
    turned = read_rubric(write(tmp_path, {"r.md": "\n".join(sections)}) / "r.md")
    source = edited("< DEALER_STANDS", "<= DEALER_STANDS", "total -= 10", "total -= 9")
    assert grade(source, turned) == grade(source)
