"""The solution and the starter, as a student runs them."""

import sys

import pytest
from helpers import FIXED_RUBRIC, ROOT, SOLUTION, run
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.lab.cards import NAMES, RANKS, best_total
from solution import adapt, blackjack

GAME = ROOT / "solution" / "blackjack.py"


@settings(derandomize=True, max_examples=200, database=None)
@given(st.lists(st.sampled_from(RANKS), max_size=9))
def test_tally_agrees_with_the_graders_own_rule(ranks):
    hand = blackjack.hand()
    for rank in ranks:
        hand.add(blackjack.card("Spades", NAMES.get(rank, rank)))
    assert hand.tally() == best_total(ranks)


def test_asks_again_and_takes_any_case(monkeypatch, capsys):
    answers = iter(["", "x", " STAND "])
    monkeypatch.setattr("builtins.input", lambda prompt: next(answers))
    assert blackjack.ask("?", ["hit", "stand"]) == "stand"
    assert capsys.readouterr().out.count("Please type h or s.") == 2


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_prints_suits_and_leaves_quietly_when_input_ends(encoding):
    game = run(sys.executable, GAME, PYTHONIOENCODING=encoding)
    assert (game.returncode, game.stderr) == (0, "")
    assert set(game.stdout) & set("♠♥♦♣")


def test_leaves_quietly_on_ctrl_c(monkeypatch, capsys):
    def interrupt(prompt):
        raise KeyboardInterrupt

    monkeypatch.setattr("builtins.input", interrupt)
    blackjack.main()
    assert "dealing new cards" in capsys.readouterr().out


def test_writing_this_terms_solution_again_keeps_every_edit(tmp_path, monkeypatch, capsys):
    out = tmp_path / "game.py"
    monkeypatch.setattr(sys, "argv", ["adapt", "--rubric", str(FIXED_RUBRIC), "--out", str(out)])
    edits = [b"# first", b"# caf\xe9"]
    for number, edit in enumerate(edits, 1):
        out.write_bytes(edit)
        assert adapt.main() == 0
        assert f"game.old-{number}.py" in capsys.readouterr().out
    assert (adapt.main(), capsys.readouterr().out) == (0, f"Wrote {out}\n")
    assert [old.read_bytes() for old in sorted(tmp_path.glob("*.old-*"))] == edits
    assert out.read_text(encoding="utf-8") == SOLUTION


def test_the_starter_says_what_to_do_first():
    assert "Start with the card class" in run(sys.executable, ROOT / "starter/blackjack.py").stdout
