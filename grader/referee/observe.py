"""Turns what a game did into rounds, however its cards were seen."""

from grader.referee.plan import DEALER, NOBODY, PLAYER, Habits, Round
from grader.referee.sitting import Sitting
from grader.sandbox.messages import Event, Stretch
from grader.sandbox.screen import visible


class Observer:
    """Keeps a sitting's record of the screen, and of who holds which card."""

    def __init__(self, sitting: Sitting, habits: Habits, labels: dict[str, str]) -> None:
        """`labels` names the cards, by whatever the sandbox calls them."""
        self.sitting, self.habits, self.labels = sitting, habits, labels

    def see(self, stretch: Stretch) -> str:
        """Record what happened since the last answer, and return what a person would read."""
        sitting, text = self.sitting, visible(stretch.out)
        sitting.screen += text
        sitting.round.ending += "\n" + text
        if sitting.quitting:  # what is dealt now is no part of the game
            return text
        sitting.events += stretch.events
        for event in stretch.events:
            if event[0] == "draw":
                sitting.round.draws.append([self.labels.get(event[1], "?"), NOBODY])
            elif event[0] == "add" and not self.habits.by_totals:
                if self._begins_a_round(event, stretch):
                    self._deal_on(text)
                self._deliver(*event[1:])
            elif event[0] == "numbers":
                sitting.round.numbers.update(event[1])
        if self.habits.at_chance:
            self._infer(sum(event[0] == "draw" for event in stretch.events))
        return text

    def _infer(self, count: int) -> None:
        """Give each new card that is in no list to the side whose turn it is. The judge checks."""
        round_, habits = self.sitting.round, self.habits
        first = max(0, len(round_.draws) - count)
        for place, draw in enumerate(round_.draws[first:], first):
            is_dealt = place < len(habits.opening)
            if draw[1] == NOBODY and habits.opening and (habits.by_totals or not is_dealt):
                on_a_hit = place == first and round_.moves[-1:] in (["hit"], ["stray"])
                draw[1] = habits.opening[place] if is_dealt else PLAYER if on_a_hit else DEALER
                round_.inferred.add(draw[1])
        if habits.by_totals and round_.draws:
            round_.seats = {0: "", 1: ""}

    def _begins_a_round(self, add: Event, stretch: Stretch) -> bool:
        """Tell whether a card is the first of a round that the game deals without asking."""
        round_, hand, held = self.sitting.round, add[2], add[5]
        if len(round_.seats) < 2:
            return False
        if hand not in round_.seats or not held:
            return len(round_.player) > 1
        if round_.moves[-1:] != ["stand"] or self._side(hand) != PLAYER:
            return False
        served = sum(event[0] == "add" and event[2] == hand for event in stretch.events)
        return len(round_.player) > 1 and served > 1

    def _deal_on(self, text: str) -> None:
        old, new = self.sitting.round, Round(ending=text)
        old.finished = True
        while old.draws and old.draws[-1][1] == NOBODY:
            new.draws.insert(0, old.draws.pop())
        self.sitting.rounds.append(new)

    def _deliver(self, card: str, hand: int, owner: str, variables: str, held: int) -> None:
        round_ = self.sitting.round
        if hand not in round_.seats:
            round_.seats[hand], round_.variables[hand] = owner, variables
            round_.kept_cards |= held > 0 and len(self.sitting.rounds) > 1
        waiting = [self.labels.get(card, "?"), NOBODY]
        if found := [draw for draw in round_.draws if draw == waiting]:
            found[0 if self.habits.at_chance else -1][1] = self._side(hand)

    def _side(self, hand: int) -> str:
        seat = list(self.sitting.round.seats).index(hand)
        return DEALER if seat == self.habits.dealer_seat else PLAYER


def draws_before_the_game(events: list[Event]) -> int:
    """Count the draws of try-out lines: those before any to the two hands that were served last."""
    adds = [event for event in events if event[0] == "add"]
    hands = [*dict.fromkeys(event[2] for event in reversed(adds))][:2]
    waiting: list[tuple[str, int]] = []
    places = []
    for place, event in enumerate(events):
        if event[0] == "draw":
            waiting.append((event[1], place))
        elif event[0] == "add":
            drawn = next((each for each in reversed(waiting) if each[0] == event[1]), ("", place))
            places += [drawn[1]] * (event[2] in hands)
    return sum(event[0] == "draw" for event in events[: min(places, default=0)])
