"""A deadline means the same moment, whatever clock the download keeps."""

import sys
from zoneinfo import ZoneInfo

import downloads
import pytest
from helpers import cli, stored

from grader.course.lateness import LatePolicy, apply_lateness, parse_deadline
from grader.results import Result
from grader.submission import Identity

PACIFIC = "America/Los_Angeles"


@pytest.mark.parametrize(
    "submitted, deadline, zone, days",
    [
        ("03-02T02:52:07+00:00", "03-01", PACIFIC, 0),
        ("03-02T08:00:00+00:00", "03-01", PACIFIC, 1),
        ("03-01T18:52:07-08:00", "03-01", "Europe/Berlin", 1),
        ("03-01T17:00:40-05:00", "03-01T17:00-05:00", None, 0),
        ("03-01T17:00:40+00:00", "03-01 17:00Z", None, 0),
        ("03-01T17:00:40-05:00", "03-01T17:00:00-05:00", None, 1),
        ("03-01T17:01:00-05:00", "03-01T17:00-05:00", None, 1),
        ("03-01T23:00:00-05:00", "03-01-05:00", None, 0),
        ("11-08T00:30:00+00:00", "11-06T17:00", PACIFIC, 1),
        ("11-08T00:30:00+00:00", "11-06T17:00-07:00", PACIFIC, 1),
        ("11-07T16:30:00-08:00", "11-06T17:00-07:00", None, 1),
        ("11-07T17:30:00-08:00", "11-06T17:00-07:00", None, 2),
        ("11-07T01:10:00-08:00", "11-07T01:30", PACIFIC, 1),
        ("03-15T00:30:00+00:00", "03-13T17:00", PACIFIC, 2),
        ("03-01T10:00:00", "03-01T17:00Z", PACIFIC, 1),
        ("03-01T10:00:00", "03-01T17:00", PACIFIC, 0),
    ],
)
def test_days_late(submitted, deadline, zone, days):
    result = Result("a", 100, [], Identity(submitted=f"2027-{submitted}"))
    policy = LatePolicy(parse_deadline(f"2027-{deadline}"), 1, zone and ZoneInfo(zone))
    apply_lateness([result], policy)
    assert result.late_percent == days


@pytest.mark.parametrize(
    "flags, machine, said",
    [(["--timezone", PACIFIC], "UTC", PACIFIC), ([], PACIFIC, "this computer's time zone, PST")],
)
def test_the_run_says_which_zone_it_took(tmp_path, flags, machine, said):
    if sys.platform == "win32" and not flags:
        pytest.skip("TZ does not set the zone on Windows")
    metadata = b"submission_1:\n  :created_at: 2027-03-02 02:52:07.938335000 Z\n"
    work = downloads.write(tmp_path / "in", {"submission_metadata.yml": metadata})
    run = cli(
        "grade", work, "--out", tmp_path / "out", "--deadline", "2027-03-01", *flags, TZ=machine
    )
    assert f"read in {said}: 2027-03-01 23:59-08:00" in run.stdout
    assert stored(tmp_path / "out")["submission_1"]["lateness"] == ""
