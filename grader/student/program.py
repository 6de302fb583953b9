"""A student's program as text: its files, and which of its names plays each of the lab's roles."""

import ast
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from grader.guesses import Guesses, Topic
from grader.lab.house import COURSE, House
from grader.source.files import read_source
from grader.source.model import Source
from grader.source.names import NameMap, read_names
from grader.source.tokens import words_in
from grader.submission import Submission
from grader.verdicts import Finding

DEALING = ("deck.draw", "hand.add")


@dataclass(frozen=True)
class Program:
    """One version of a submission's code. Nothing here runs it, and a repair makes another."""

    main: str  # the key in `files` of the script
    files: Mapping[str, bytes]  # all that the sandbox is given, with every repair
    sources: tuple[Source, ...]  # the Python as handed in, with only its syntax repaired
    running: tuple[Source, ...]  # the same files, with every repair
    names: NameMap  # of `running`
    house: House
    asks_anything: bool  # it has a question in it, and so at least the start of a game
    guesses: Guesses  # answers whatever the grader has to guess about it

    @property
    def syntax_error(self) -> Finding | None:
        """The first syntax error that could not be repaired."""
        return next((source.unrepaired for source in self.sources if source.unrepaired), None)

    @property
    def deals_nothing(self) -> bool:
        """Whether it is still the starter's deck and hand, with no other way to pick a card."""
        is_a_stub = [self.names.has(role) and not self.names.is_written(role) for role in DEALING]
        imports = [n for each in self.sources for n in each.nodes if isinstance(n, ast.ImportFrom)]
        uses_random = any(source.names("random") for source in self.sources)
        return all(is_a_stub) and not imports and not uses_random

    def edited(self, running: Sequence[Source]) -> "Program":
        """Return the program with other versions of its Python files."""
        return replace(
            self,
            files={**self.files, **_changed(running, self.running)},
            running=tuple(running),
            names=read_names(running, self.house, self.names.picks, self.names.unsure),
        )

    def with_names(self, picks: Mapping[str, str], unsure: Collection[str] = ()) -> "Program":
        """Return the program with other players in some roles. See `read_names`."""
        return replace(self, names=read_names(self.running, self.house, picks, unsure))


def read_program(
    submission: Submission, house: House = COURSE, guesses: Guesses | None = None
) -> Program:
    """Parse a submission, repair its syntax, and map its names.

    To read it as it was marked, give `Guesses(result.reading)`.
    """
    guesses = guesses or Guesses()
    picks = {guess.about: str(key) for guess, key in guesses.given_on(Topic.ROLE).items()}
    paths = [submission.program, *submission.modules]
    sources = [read_source(path, submission.files[path], guesses) for path in paths]
    repaired = {each.name: each.text.encode() for each in sources if each.text != each.original}
    return Program(
        main=submission.program,
        files=submission.files | repaired,
        sources=tuple(sources),
        running=tuple(sources),
        names=read_names(sources, house, picks),
        house=house,
        asks_anything=any(map(_asks_anything, sources)),
        guesses=guesses,
    )


def _changed(after: Sequence[Source], before: Sequence[Source]) -> dict[str, bytes]:
    pairs = zip(after, before, strict=True)
    return {new.name: new.text.encode() for new, old in pairs if new.text != old.text}


def _asks_anything(source: Source) -> bool:
    # The question may be in a function that was set aside for its syntax.
    text = source.original if source.unrepaired else source.text
    return bool(words_in(text) & {"input", "stdin", "getpass"})
