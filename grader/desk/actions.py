"""Every change that a marker can make to one student's decisions."""

from collections.abc import Collection
from dataclasses import replace

from grader.course.changes import line_today, today
from grader.course.clashes import Clash, Side, covers, open_criteria
from grader.course.decisions import ABSENT, TOTAL, Decision, in_force, without
from grader.desk.files import Conflict, Placed, cells_of
from grader.desk.marks import Change, Marks, Paper
from grader.errors import InputError


class Actions:
    """`seen` are the keys of the decisions that were on the marker's page."""

    def __init__(self, marks: Marks, paper: Paper, seen: Collection[str]) -> None:
        self.marks, self.paper, self.seen = marks, paper, seen

    def decide(self, lines: list[dict[str, str]]) -> None:
        """Save some cells as decisions, in place of the marker's own that set the same things.

        Another marker's stay, so that a disagreement shows as a clash.
        """
        new = [self._decision(cells) for cells in lines]
        things = {what for decision in new for what in decision.sets}
        if not things and all(decision in self.paper.own for decision in new):
            raise InputError("That comment is already there.")
        old = [decision for decision in self.paper.own if things & decision.sets.keys()]
        self._require_seen(old)
        removed = self._mine(old)
        remains = [without(decision, things) for _, decision in removed]
        own_file = self.marks.files.own
        self._change(removed, [(own_file, each) for each in [*remains, *new] if each])

    def remove(self, key: str) -> None:
        """Take a decision back."""
        self._remove([self._find(key)])

    def keep(self, clash_number: int, side_number: int, ticked: Collection[str]) -> None:
        """Settle a clash for one side. The others go, with the comments whose keys are ticked."""
        self._require_the_same_page()
        clash = self.marks.standing(self.paper).clashes[clash_number]
        kept = clash.sides[side_number].decisions[0]
        losing = _losing(clash, clash.sides[side_number])
        losers = [each for side in losing for each in side.decisions]
        comments = [each for side in losing for each in side.comments if each.key in ticked]
        removed = self.marks.files.holding(losers + comments)
        added = []
        for path, decision in removed:
            rest = without(decision, [clash.about or decision.target])
            if rest and rest.sets:  # the line also gave an extension, say
                added.append((path, replace(rest, comment="", adjust=0)))
        staying = [each for each in in_force(self.paper.own) if each not in losers]
        meant = {*clash.open_criteria, *(each.target for each in losers)}
        included = [id for id in open_criteria(kept, self.paper.result, staying) if id in meant]
        if included:
            removed += self.marks.files.holding([kept])
            added.append((kept.source, replace(kept, includes=(*kept.includes, *included))))
        self._change(removed, added)

    def confirm(self, key: str) -> None:
        """Say that a decision holds for today's work, or that a plus before points sets them."""
        self._confirm([self._find(key)])

    def confirm_all(self) -> None:
        """Say that every decision that was made on earlier work holds for today's."""
        self._require_the_same_page()
        self._confirm(list(self.marks.standing(self.paper).stale))

    def remove_all(self) -> None:
        """Take back every decision that was made on earlier work."""
        self._require_the_same_page()
        self._remove(list(self.marks.standing(self.paper).stale))

    def add_instead(self, key: str) -> None:
        """Say that a plus before a decision's points adds them."""
        old = self._find(key)
        new = replace(self._confirmed(old), points=None, adjust=old.adjust + (old.points or 0))
        self._change(self.marks.files.holding([old]), [(old.source, new)])

    def undo(self) -> None:
        """Reverse the last change that was made to this student at this desk."""
        if not self.paper.changes:
            raise InputError("There is nothing to undo here. Older decisions have a Remove button.")
        last = self.paper.changes[-1]
        if any(decision not in self.paper.own for _, decision in last.added):
            self.paper.changes.clear()
            raise Conflict
        # Whatever was decided elsewhere meanwhile stays, if need be as a clash.
        self.marks.write(Change(removed=last.added, added=last.removed))
        self.paper.changes.pop()

    def _with_old_repeats(self, decisions: list[Decision]) -> list[Decision]:
        repeats = self.marks.standing(self.paper).old_repeats
        return decisions + [each for one in decisions for each in repeats.get(one, [])]

    def _remove(self, decisions: list[Decision]) -> None:
        self._change(self.marks.files.holding(self._with_old_repeats(decisions)), [])

    def _confirm(self, decisions: list[Decision]) -> None:
        old = self._with_old_repeats(decisions)
        confirmed = [(each.source, self._confirmed(each)) for each in old]
        self._change(self.marks.files.holding(old), confirmed)

    def _confirmed(self, decision: Decision) -> Decision:
        result = self.paper.result
        if decision.is_on_code:
            line = line_today(decision, result, self.marks.batch.history)
            if line is None:  # its line has gone, so it goes on the whole
                decision = replace(decision, file="", line=0)
            else:
                decision = replace(decision, line=line)
        return replace(decision, signed=False, digest=str(today(result, decision)))

    def _decision(self, cells: dict[str, str]) -> Decision:
        decision = _read(self.marks, self.paper.usual.id, cells)
        decision = replace(decision, digest=str(today(self.paper.result, decision)))
        self._refuse_an_early_extension(decision)
        self._refuse_what_would_not_count(decision)
        return decision

    def _refuse_an_early_extension(self, decision: Decision) -> None:
        policy = self.marks.batch.settings.late_policy
        if decision.due and policy.is_too_early(decision.due):
            raise InputError(
                f"Nothing was saved: {decision.due.replace('T', ' ')} is before the deadline, "
                f"{policy.deadline:%Y-%m-%d %H:%M}. An extension must be later."
            )

    def _refuse_what_would_not_count(self, decision: Decision) -> None:
        if decision.points is None:
            return
        result = self.paper.result
        over = [d for d in in_force(self.paper.own) if decision.target in covers(d, result)]
        for _, outer in self._mine(over):
            raise InputError(
                f'Nothing was saved: you set "{outer.target}" to {outer.points:g}, so this would '
                "change nothing. Remove that first, or set it again."
            )

    def _mine(self, decisions: list[Decision]) -> list[Placed]:
        """Where this marker has written some of these decisions."""
        if not decisions:
            return []
        files, me = self.marks.files, self.marks.marker.casefold()
        if not me:  # started with no name this time: a file that has only one name is theirs
            names = {each.marker.casefold() for each in files.read[files.own].decisions} - {""}
            me = names.pop() if len(names) == 1 else ""
        mine = []
        for path, decision in files.holding(decisions):
            if decision.marker.casefold() == me if decision.marker else path == files.own:
                mine.append((path, decision))
        return mine

    def _find(self, key: str) -> Decision:
        for decision in self.paper.own:
            if decision.key == key:
                return decision
        raise Conflict

    def _require_seen(self, decisions: list[Decision]) -> None:
        if any(decision.key not in self.seen for decision in decisions):
            raise Conflict

    def _require_the_same_page(self) -> None:
        if {decision.key for decision in self.paper.own} != set(self.seen):
            raise Conflict

    def _change(self, removed: list[Placed], added: list[Placed]) -> None:
        change = Change(
            removed=[each for each in removed if each not in added],
            added=[each for each in added if each not in self.marks.files.holding([each[1]])],
        )
        if change.removed or change.added:
            self.marks.write(change)
            self.paper.changes.append(change)


def mark_absent(marks: Marks, paper: Paper | None, points: str) -> None:
    """Set the total of one absent student, or with no paper of them all. No points clears it."""
    id = paper.usual.id if paper else ABSENT
    if not paper and any(each.id == ABSENT for each in marks.batch.submissions):
        raise InputError(f'A student who handed work in has the id "{ABSENT}". Mark one by one.')
    old = [each for each in marks.files.decisions if each.id == id and TOTAL in each.sets]
    added = []
    if points.strip():
        decision = _read(marks, id, {"check": TOTAL, "points": points})
        if paper:  # so that work which comes in after all is put to the marker
            decision = replace(decision, digest=str(today(paper.result)))
        added.append((marks.files.own, decision))
    marks.write(Change(marks.files.holding(old), added))


def _read(marks: Marks, id: str, cells: dict[str, str]) -> Decision:
    """The decision that some typed cells make, just as it will be read back from the file."""
    reader = marks.batch.reader
    cells = {name: " ".join(text.splitlines()).strip() for name, text in cells.items()}
    decision = reader.decision(cells | {"id": id, "marker": marks.marker.strip()})
    assert decision, "the reader knows every student at the desk"
    if decision.misfit:
        raise InputError(decision.misfit.why)
    if decision.signed:
        raise InputError("Points with a plus are unclear. To add some, give them a comment.")
    return reader.decision(cells_of(decision), marks.files.own) or decision


def _losing(clash: Clash, kept: Side) -> list[Side]:
    """The other sides, but for any that gives the same value as the side that is kept."""
    others = [side for side in clash.sides if side is not kept]
    if not clash.about:
        return others
    value = kept.decisions[0].sets[clash.about]
    return [side for side in others if side.decisions[0].sets[clash.about] != value]
