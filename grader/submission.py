"""One student's work, as intake hands it to the checks."""

from dataclasses import dataclass, field, replace

MOST_PROGRAMS = 5  # that are graded, of those in one upload that could be meant


@dataclass
class Identity:
    """Who handed the work in, as far as the download tells."""

    name: str = ""
    system: str = ""  # canvas, moodle, blackboard, brightspace, gradescope, teams, or ""
    system_id: str = ""
    email: str = ""
    submitted: str = ""  # ISO 8601, with an offset only where the download gives one
    late: bool = False  # the course system's own flag
    feedback_path: str = ""  # where the course system wants the page in a feedback zip
    school_id: str = ""  # what the school knows them by, where `system_id` is something else
    group: str = ""  # the same on each member's copy of one piece of work
    members: list[str] = field(default_factory=list)  # whom a roster says that the mark is for
    # The rest come from the gradebook or the roster.
    section: str = ""
    aliases: list[str] = field(default_factory=list)  # every other name, email and login
    absent: bool = False  # enrolled, and handed nothing in
    draft: bool = False  # never submitted, in Moodle
    late_seconds: int | None = None  # by Moodle's own due date; None where it does not say
    extended_to: str = ""  # an extension that was granted in Moodle

    def also_known_as(self, *names: str) -> None:
        """Add to the aliases those names that are new."""
        for name in names:
            if name not in ("", self.name, *self.aliases):
                self.aliases.append(name)


@dataclass(frozen=True)
class HandedIn:
    """One file that a student handed in, for a marker to see. `intake.content_of` has its bytes."""

    name: str  # its path, as the student named it
    size: int
    digest: str  # of its bytes; of its name and size if it cannot be opened
    is_code: bool = False
    text: str = ""  # as much of it as can be shown as plain text
    attempt: str = ""  # the attempt that brought it, where there are several
    # The file on disk, and then its name in each archive, from the outermost.
    address: tuple[str, ...] = ()

    @property
    def can_be_opened(self) -> bool:
        """False for a file that is too large, damaged or only a link."""
        return bool(self.address)


@dataclass
class Submission:
    """The files to grade, held in memory so that grading never touches the originals."""

    id: str  # unique in its class
    student: Identity = field(default_factory=Identity)
    # By relative POSIX path, under the names that let them import each other.
    files: dict[str, bytes] = field(default_factory=dict)
    program: str = ""  # the key in `files` of the script to run; "" when there is none
    modules: list[str] = field(default_factory=list)  # keys of the files that it imports
    handed_in_as: str = ""  # the program's path as the student named it
    reflection: str = ""
    notes: list[str] = field(default_factory=list)  # choices made, such as which attempt counts
    problem: str = ""  # why there is no program to grade
    doubt: str = ""  # why the instructor must confirm that the right files were graded
    # The same upload with another file as its program, the likelier first.
    rivals: list["Submission"] = field(default_factory=list)
    # No check reads the rest. They are left out of `repr`, which is the cache's key.
    handed_in: list[HandedIn] = field(default_factory=list, repr=False)  # in all attempts
    reflection_file: HandedIn | None = field(default=None, repr=False)
    attempt: str = field(default="", repr=False)  # the label of the attempt that brought this work
    attempt_labels: list[str] = field(default_factory=list, repr=False)  # of all, oldest first
    # Each different work that another attempt left, oldest first.
    other_attempts: list["Submission"] = field(default_factory=list, repr=False)

    def each_program(self) -> list["Submission"]:
        """Return this work once for each file that could be its program, the likeliest first."""
        programs = []
        for each in (self, *self.rivals):
            work = replace(self, files=each.files, program=each.program, modules=each.modules)
            work = replace(work, handed_in_as=each.handed_in_as, notes=each.notes)
            programs.append(replace(work, doubt=each.doubt, rivals=[]))
        return programs

    def as_graded(self, name: str) -> "Submission":
        """Return this work with the program that a result names."""
        if self.rivals:
            for work in self.each_program():
                if work.handed_in_as == name:
                    return work
        return self
