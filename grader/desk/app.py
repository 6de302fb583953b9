"""The desk's addresses. All of them begin with its token."""

import json
from collections.abc import Callable
from typing import Any

from flask import Flask, Response, abort, redirect, request, send_from_directory

from grader.course.changes import today
from grader.course.decisions import PROGRAM
from grader.desk import play, views
from grader.desk.files import Conflict
from grader.desk.marks import Marks, Paper
from grader.errors import InputError
from grader.verdicts import Evidence

DOWNLOADS = ("gradebook.csv", "grades.csv", "feedback.zip")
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

    def __init__(self, marks: Marks, token: str) -> None:
        self.marks, self.root, self.hidden = marks, f"/{token}/", False
        self.app = app = Flask(__name__, static_url_path=f"{self.root}static")
        app.config["MAX_CONTENT_LENGTH"] = 100_000
        app.after_request(_with_headers)
        app.register_error_handler(InputError, self.run_error)
        app.register_error_handler(OSError, self.run_error)
        routes: list[tuple[str, str, Callable[..., Any]]] = [
            ("GET", "", self.queue),
            ("GET", "style.css", self.style),
            ("GET", "paper/<int:number>", self.paper),
            ("POST", "paper/<int:number>", self.change),
            ("POST", "paper/<int:number>/play", self.play),
            ("POST", "names", self.names),
            ("POST", "finish", self.finish),
            ("GET", f"report/<any{DOWNLOADS}:name>", self.download),
        ]
        for method, rule, view in routes:
            app.add_url_rule(self.root + rule, view_func=view, methods=[method])

    def queue(self) -> str:
        """Who needs a person, and then everyone."""
        self.marks.refresh()
        return self._page(
            "queue.html",
            papers=views.in_order(self.marks, self.hidden),
            name_of=views.name_of,
            reasons=views.reasons,
            Veil=views.Veil,
            notes=self.marks.batch.notes
            + self.marks.batch.reader.notes(list(self.marks.files.read.values())),
        )

    def style(self) -> Response:
        """The reports' look."""
        return Response(views.render("style.css"), mimetype="text/css")

    def paper(self, number: int, error: str = "") -> str:
        """One student's code, beside the evidence."""
        values = views.paper_view(self.marks, self._paper(number), self.hidden)
        return self._page("paper.html", error, **values)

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
        paper, form = self._paper(number), request.form
        answers = form.getlist("answer")
        shown = {c.id: c.evidence for c in paper.result.checks if c.evidence}.get(form["check"])
        try:
            hands = form.get("player", ""), form.get("dealer", "")
            deal = play.read_deal(*hands) if any(hands) else shown or Evidence()
            game = play.play(paper.chosen, self.marks.batch.rubric.house, deal, answers)
        except InputError as error:
            game = play.Game(ending=str(error))
        veil = views.Veil(paper.result, self.hidden)
        return views.render("game.html", game=game, form=form, shown=shown, veil=veil)

    def names(self) -> Any:
        """Hide the names, or show them."""
        self.hidden = request.form["hide"] == "yes"
        number = request.form.get("number", type=int)
        return redirect(self.root + f"paper/{number}" * bool(number), 303)

    def finish(self) -> str:
        """Write the report."""
        self.marks.refresh()
        results, batch = self.marks.finish(), self.marks.batch
        files = [name for name in DOWNLOADS if batch.filled or name != "gradebook.csv"]
        return self._page("finish.html", notes=results.notes, files=files, out=batch.out)

    def download(self, name: str) -> Response:
        """One of the report's files."""
        return send_from_directory(self.marks.batch.out.resolve(), name, as_attachment=True)

    def run_error(self, error: Exception) -> tuple[str, int]:
        """Something that the marker must put right outside the desk."""
        return self._page("desk.html", f"{error} Then load this page again."), 422

    def _paper(self, number: int) -> Paper:
        self.marks.refresh()
        return self.marks.papers.get(number) or abort(404)

    def _change(self, paper: Paper) -> None:
        marks, form = self.marks, request.form
        seen, action = form["seen"].split(), form["do"]
        if form["digest"] != str(today(paper.result)):
            raise Conflict
        if action == "undo":
            marks.undo(paper)
        elif action == "remove":
            marks.remove(paper, form["key"])
        elif action == "keep":
            marks.keep(paper, form["key"], seen)
        elif action in ("confirm", "add"):
            marks.confirm(paper, form["key"], action == "add")
        else:
            marks.decide(paper, self._lines(paper, action), seen)

    def _lines(self, paper: Paper, action: str) -> list[dict[str, str]]:
        """The cells that a form asks for. Files go by number, since their names may be hidden."""
        form = request.form
        try:
            if action == "mark":
                return [{"check": c, "points": str(p)} for c, p in json.loads(form["marks"])]
            if action == "choose":
                names = list(self.marks.versions[paper.usual.id])
                return [{"check": PROGRAM, "file": names[int(form["version"])]}]
            cells = {n: form.get(n, "") for n in ("check", "points", "comment", "adjust", "due")}
            if cells["due"] and form.get("time"):
                cells["due"] += f"T{form['time']}"
            if cells["check"].startswith(":"):
                _, file, cells["line"] = cells["check"].split(":")
                cells |= {"check": "", "file": list(paper.result.sources)[int(file)]}
            return [cells]
        except (ValueError, LookupError, TypeError):
            abort(400)

    def _page(self, template: str, error: str = "", **values: Any) -> str:
        papers = self.marks.papers.values()
        return views.render(
            template,
            root=self.root,
            hidden=self.hidden,
            error=error[:1].upper() + error[1:],
            size=len(papers),
            final=sum(not paper.waits for paper in papers),
            saved_in=self.marks.files.own,
            **values,
        )


def _with_headers(response: Response) -> Response:
    response.headers.update(HEADERS)
    return response
