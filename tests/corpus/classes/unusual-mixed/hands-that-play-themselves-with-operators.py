"""Blackjack where the dealer and the player are kinds of hand, and hands compare with < and >."""
import random


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Store the two parts."""
        self.suit = suit
        self.rank = rank

    def __int__(self):
        """int(card) is its value, with the ace low."""
        return {"A": 1, "J": 10, "Q": 10, "K": 10}.get(self.rank) or int(self.rank)

    def cardInfo(self):
        """Like |K♤|."""
        return f"|{self.rank}{self.suit}|"


class deck:
    """A pack of cards."""

    def __init__(self):
        """Make 52."""
        self._cards = [card(suit, rank) for suit in "♤♡♢♧" for rank in [*range(2, 11), *"JQKA"]]

    def shuffle(self):
        """Mix them."""
        random.shuffle(self._cards)

    def draw(self):
        """Hand one over."""
        return self._cards.pop()


class hand:
    """What both sides have in common."""

    def __init__(self, owner="Player"):
        """Each hand also counts the rounds it has won."""
        self.owner = owner
        self.victories = 0
        self._cards = []

    def __gt__(self, other):
        """A hand is greater if it beats the other one."""
        return self.quality() > other.quality()

    def add(self, card):
        """Take a card."""
        self._cards.append(card)

    def restart(self, pack):
        """Drop the old cards and take two."""
        self._cards.clear()
        self.add(pack.draw())
        self.add(pack.draw())

    def showFirst(self):
        """First card only."""
        print(self.owner, self._cards[0].cardInfo() + "|##|")

    def cardList(self):
        """All the cards, touching."""
        return "".join(held.cardInfo() for held in self._cards)

    def showHand(self):
        """Owner, cards, tally."""
        print(self.owner, self.cardList(), self.tally())

    def tally(self):
        """Best value."""
        values = list(map(int, self._cards))
        return sum(values) + 10 * (1 in values and sum(values) <= 11)

    def quality(self):
        """A two-card 21 is a bit better than any other. Bust depends on who you are."""
        if self.tally() > 21:
            return self.BUST
        return self.tally() + (0.5 if self.tally() == 21 and len(self._cards) == 2 else 0)

    def play(self, pack):
        """Take cards for as long as this kind of hand wants them."""
        self.showHand()
        while self.wants_card():
            self.add(pack.draw())
            self.showHand()


class Human(hand):
    """Asks the keyboard. Its bust is worse than the dealer's."""
    BUST = -2

    def wants_card(self):
        """Ask, unless there is nothing to gain."""
        while self.tally() < 21:
            answer = input(f"Stand on {self.tally()}? yes/no: ").strip().lower()
            if answer in ("y", "yes", "n", "no"):
                return answer.startswith("n")
        return False


class Robot(hand):
    """Follows the house rule."""
    BUST = -1

    def wants_card(self):
        """Below 17."""
        return self.tally() < 17


def announce(human, robot, played):
    """Crown the winner and show the score. Draws are the rounds left over."""
    if human > robot or robot > human:
        champion = max(human, robot)
        champion.victories += 1
        print(human.owner, ">" if champion is human else "<", robot.owner,
              f"so the crown goes to {champion.owner} ♛")
    else:
        print(human.owner, "==", robot.owner, "so it is a push")
    draws = played - human.victories - robot.victories
    print(f"{human.owner} ♛{human.victories}   {robot.owner} ♛{robot.victories}   pushes {draws}")


def main():
    """The same two objects play every round."""
    human, robot, played = Human(), Robot("Dealer"), 0
    while played == 0 or input("Stop now? yes/no: ").strip().lower() not in ("y", "yes"):
        pack = deck()
        pack.shuffle()
        robot.restart(pack)
        human.restart(pack)
        robot.showFirst()
        human.play(pack)
        robot.play(pack)
        played += 1
        announce(human, robot, played)


if __name__ == "__main__":
    main()
