"""The desk's addresses. All of them begin with its token."""

import io
import json
import secrets
from collections.abc import Callable
from functools import cached_property
from pathlib import PurePosixPath
from typing import Any

from flask import Flask, abort, redirect, request, send_file, send_from_directory
from werkzeug.wrappers import Response

from grader import intake
from grader.course.changes import today
from grader.course.decisions import PROGRAM, TOTAL, Decision
from grader.desk import play, queue, views
from grader.desk.actions import Actions, mark_absent
from grader.desk.anonymiser import Anonymiser, Names
from grader.desk.files import Conflict
from grader.desk.marks import Marks, Paper
from grader.desk.preferences import Preferences, Share
from grader.errors import InputError
from grader.intake.file_names import printable
from grader.reports.terminal import show_moves
from grader.submission import HandedIn
from grader.verdicts import Evidence

DOWNLOADS = ("gradebook.csv", "grades.csv", "feedback.zip")
MOST_OFFERED = 300  # earlier comments
HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "connect-src 'self'; img-src data:; form-action 'self'; frame-ancestors 'none'; "
    "base-uri 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class Desk:
    """The pages of one class."""

    def __init__(self, marks: Marks, preferences: Preferences, token: str) -> None:
        self.marks, self.preferences, self.root = marks, preferences, f"/{token}/"
        self._report_notes: list[str] | None = None  # None until Finish
        self._reported: list[Decision] = []  # the decisions that the report was written with
        self.app = Flask(__name__, static_url_path=f"{self.root}static")
        self.app.config["MAX_CONTENT_LENGTH"] = 100_000
        self.app.after_request(_with_headers)
        self.app.register_error_handler(InputError, self.error_page)
        self.app.register_error_handler(OSError, self.error_page)
        routes: list[tuple[str, str, Callable[..., Any]]] = [
            ("GET", "", self.queue),
            ("GET", "style.css", self.style),
            ("GET", "paper/<int:number>", self.paper),
            ("POST", "paper/<int:number>", self.change),
            ("POST", "paper/<int:number>/play", self.play),
            ("GET", "paper/<int:number>/file/<int:index>", self.file),
            ("GET", "paper/<int:number>/file/<int:index>/save", self.save_file),
            ("POST", "absent", self.absent),
            ("POST", "names", self.names),
            ("POST", "share", self.share),
            ("POST", "finish", self.finish),
            ("GET", "finish", self.finished),
            ("GET", f"report/<any{DOWNLOADS}:name>", self.download),
        ]
        for method, rule, view in routes:
            self.app.add_url_rule(self.root + rule, view_func=view, methods=[method])

    def queue(self, error: str = "") -> str:
        """Who needs a person, and then everyone."""
        marks, share = self.marks, self.preferences.share
        marks.refresh()
        for_all = [d for d in marks.files.decisions if d.for_all_absent and TOTAL in d.sets]
        return self._page(
            "queue.html",
            error,
            papers=queue.in_share(marks, self.preferences),
            absent=[each for each in marks.absent.values() if queue.is_in_section(each, share)],
            absent_points=for_all[-1].points if for_all else None,
            absent_count=len(marks.absent),
            sections=queue.sections(marks),
            reasons=queue.reasons,
            standing=marks.standing,
            anonymiser=self._anonymiser,
            notes=marks.batch.notes + marks.batch.reader.notes(list(marks.files.read.values())),
        )

    def style(self) -> Response:
        """The reports' look."""
        return Response(views.render("style.css"), mimetype="text/css")

    def paper(self, number: int, error: str = "") -> str:
        """One student's code, beside the evidence."""
        paper = self._paper(number)
        # The rest of the share, from the student after this one round to the student before.
        others = queue.in_share(self.marks, self.preferences)
        numbers = [each.number for each in others]
        if number in numbers:
            at = numbers.index(number)
            others = others[at + 1 :] + others[:at]
        anonymise = self._anonymiser(paper)
        comments = self.marks.earlier_comments()[:MOST_OFFERED]
        return self._page(
            "paper.html",
            error,
            paper=paper,
            result=paper.result,
            view=views.PaperView(self.marks, paper),
            anonymise=anonymise,
            following=next((each for each in others if each.waits), None),
            before=others[-1] if others else paper,
            after=others[0] if others else paper,
            offered=[each for each in comments if not anonymise.may_name_anyone(each[0])],
        )

    def change(self, number: int) -> tuple[str, int]:
        """Save a change, and only then show the paper with it."""
        paper = self._paper(number)
        try:
            self._change(paper)
        except InputError as error:
            return self.paper(number, str(error)), 409 if isinstance(error, Conflict) else 422
        return self.paper(number), 200

    def play(self, number: int) -> str:
        """The game after the answers so far."""
        paper, form = self._paper(number), request.form.copy()
        # A game is run afresh for each answer, so its page carries the seed of its shuffle.
        seed = form.get("seed", type=int) or secrets.randbelow(10**9) + 1
        form["seed"] = str(seed)
        shown = {check.id: check.evidence for check in paper.as_graded().checks}.get(form["check"])
        hands = form.get("player", ""), form.get("dealer", "")
        try:
            deal = play.read_deal(*hands) if any(hands) else shown or Evidence(seed=seed)
            house = self.marks.batch.rubric.house
            answers = form.getlist("answer")
            game = play.play(paper.chosen, house, deal, answers, paper.result.reading)
        except InputError as error:
            game = play.Game(ending=str(error))
        anonymise = self._anonymiser(paper)
        return views.render("game.html", game=game, form=form, shown=shown, anonymise=anonymise)

    def file(self, number: int, index: int) -> str:
        """The text of one thing that was handed in. It is never shown as anything but text."""
        paper = self._paper(number)
        file, anonymise = _handed_in(paper, index), self._anonymiser(paper)
        return self._page("file.html", owner=paper, file=file, index=index, anonymise=anonymise)

    def save_file(self, number: int, index: int) -> Response:
        """The file itself, as a download, so that the browser does not run what is in it."""
        paper = self._paper(number)
        file = _handed_in(paper, index)
        name = PurePosixPath(printable(self._anonymiser(paper)(file.name))).name or "file"
        content = io.BytesIO(intake.content_of(file))
        return send_file(content, "application/octet-stream", True, name)

    def absent(self) -> tuple[str, int]:
        """Give a mark to one student who handed nothing in, or to all of them."""
        self.marks.refresh()
        number = request.form.get("number", type=int)
        paper = None if number is None else self.marks.absent.get(number) or abort(404)
        try:
            mark_absent(self.marks, paper, request.form["points"])
        except InputError as error:
            return self.queue(str(error)), 422
        return self.queue(), 200

    def names(self) -> Response:
        """Hide the names, or show them."""
        self.preferences.hide_names(request.form["hide"] == "yes")
        number = request.form.get("number", type=int)
        return redirect(f"{self.root}paper/{number}" if number else self.root, 303)

    def share(self) -> Response | tuple[str, int]:
        """Show only a section, or one marker's even share."""
        form = request.form
        number, out_of = form.get("number", 1, type=int), form.get("out_of", 1, type=int)
        if not 1 <= number <= out_of:
            return self.queue(f"There is no share {number} of {out_of}."), 422
        self.preferences.take(Share(form.get("section", ""), number, out_of))
        return redirect(self.root, 303)

    def finish(self) -> Response:
        """Write the report. The page that says so has an address, so that Back can return to it."""
        self.marks.refresh()
        results = self.marks.finish()
        if not self.preferences.names_hidden:
            show_moves(results.moved)
        self._report_notes = results.notes
        self._reported = self.marks.files.decisions
        return redirect(f"{self.root}finish", 303)

    def finished(self) -> Response | str:
        """What Finish wrote."""
        if self._report_notes is None:
            return redirect(self.root, 303)
        self.marks.refresh()
        batch = self.marks.batch
        return self._page(
            "finish.html",
            notes=self._report_notes,
            is_current=self._reported == self.marks.files.decisions,
            files=[name for name in DOWNLOADS if batch.filled or name != "gradebook.csv"],
            out=batch.out,
        )

    def download(self, name: str) -> Response:
        """One of the report's files."""
        return send_from_directory(self.marks.batch.out.resolve(), name, as_attachment=True)

    def error_page(self, error: Exception) -> tuple[str, int]:
        """Something that the marker must put right outside the desk."""
        return self._page("desk.html", f"{error} Then load this page again."), 422

    def _paper(self, number: int) -> Paper:
        self.marks.refresh()
        return self.marks.papers.get(number) or abort(404)

    @cached_property
    def _every_name(self) -> Names:
        return Names.of([*self.marks.batch.submissions, *self.marks.batch.absent])

    def _anonymiser(self, paper: Paper) -> Anonymiser:
        if not self.preferences.names_hidden:
            return Anonymiser()
        return Anonymiser(self._every_name, Names.of([paper.usual]))

    def _name(self, paper: Paper) -> str:
        return f"Student {paper.number}" if self.preferences.names_hidden else paper.result.name

    def _change(self, paper: Paper) -> None:
        form = request.form
        if form["digest"] != str(today(paper.result)):
            raise Conflict
        actions = Actions(self.marks, paper, form["seen"].split())
        try:
            match form["do"]:
                case "undo":
                    actions.undo()
                case "remove":
                    actions.remove(form["key"])
                case "remove all":
                    actions.remove_all()
                case "confirm":
                    actions.confirm(form["key"])
                case "confirm all":
                    actions.confirm_all()
                case "add":
                    actions.add_instead(form["key"])
                case "keep":
                    actions.keep(int(form["clash"]), int(form["side"]), form.getlist("goes"))
                case _:
                    actions.decide(self._lines(paper))
        except (ValueError, LookupError, TypeError):
            abort(400)  # no page of the desk sends such a form

    def _lines(self, paper: Paper) -> list[dict[str, str]]:
        """The cells that a form asks for. Files go by number, since their names may be hidden."""
        form = request.form
        if form["do"] == "mark":
            ticks = [tick.split() for tick in form.getlist("wrong")]  # an ending, then its checks
            lines = []
            for id, points in json.loads(form["marks"]):
                wrong = " ".join(ending for ending, *checks in ticks if id in checks)
                points = "0" if wrong else str(points)
                lines.append({"check": id, "points": points, "wrong_endings": wrong})
            return lines
        if form["do"] == "choose":
            names = list(self.marks.versions(paper))
            return [{"check": PROGRAM, "file": names[int(form["version"])]}]
        typed = ("check", "points", "comment", "adjust", "due", "free_days")
        cells = {name: form.get(name, "") for name in typed}
        if cells["due"] and form.get("time"):
            cells["due"] += f"T{form['time']}"
        if cells["check"].startswith(":"):  # a line, as :file:line
            _, file, line = cells["check"].split(":")
            cells |= {"check": "", "file": list(paper.result.sources)[int(file)], "line": line}
        return [cells]

    def _page(self, template: str, error: str = "", **values: Any) -> str:
        papers = list(self.marks.papers.values())
        papers += [each for each in self.marks.absent.values() if each.waits]
        return views.render(
            template,
            root=self.root,
            hidden=self.preferences.names_hidden,
            share=self.preferences.share,
            name_of=self._name,
            error=error[:1].upper() + error[1:],
            size=len(papers),
            final=sum(not paper.waits for paper in papers),
            saved_in=self.marks.files.own,
            **values,
        )


def _handed_in(paper: Paper, index: int) -> HandedIn:
    files = paper.usual.handed_in
    return files[index] if index < len(files) else abort(404)


def _with_headers(response: Response) -> Response:
    response.headers.update(HEADERS)
    return response
