"""A student's classes and game, as the checks use them."""

from functools import cached_property

from grader.referee.table import Table
from grader.student.classes import Classes
from grader.student.rehearsal import Rehearsal
from grader.student.remote import MOST_DRAWS

__all__ = ["MOST_DRAWS", "Student"]  # checks of the first release import both


class Student(Classes):
    """The `student` that a check is given."""

    @cached_property
    def rehearsal(self) -> Rehearsal:
        """What was found on running the program as handed in. Its slips are mended from then on."""
        return Rehearsal(self)

    @cached_property
    def table(self) -> Table:
        """The table at which the game is played, with substitutes for methods that have failed."""
        return self.rehearsal.final_table()
