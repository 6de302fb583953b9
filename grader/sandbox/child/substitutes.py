"""The grader's own versions of the methods that count or show cards."""

from grader.lab.cards import best_total, full_name
from grader.lab.interface import DEFAULT_OWNER


def rightly(method: str, labels: list[str], owner: str) -> object:
    """Print what a right method would print for some cards, and return what it would return."""
    if method == "tally":
        return best_total(labels)
    shown = labels[:1] if method == "showFirst" else labels
    text = ", ".join(map(full_name, shown))
    if method == "showHand":
        text = f"{owner or DEFAULT_OWNER}: {text} ({best_total(labels)})"
    if method != "cardInfo":
        print(text)
    return text
