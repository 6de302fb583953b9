"""Blackjack. It tests itself every time it starts, so I notice if I break it."""
import random
from enum import Enum


class Result(Enum):
    WIN = "You win"
    LOSS = "You lose"
    DRAW = "Push"


class card:
    def __init__(self, suit, rank):
        """rank is 2 to 14, where 14 is the ace"""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """rank and suit in words"""
        high = {11: "Jack", 12: "Queen", 13: "King", 14: "Ace"}
        return f"{high.get(self.rank, self.rank)} of {self.suit}"


class deck:
    def __init__(self):
        """all 52, in order"""
        suits = ("Clubs", "Diamonds", "Hearts", "Spades")
        self.cards = [card(suit, rank) for suit in suits for rank in range(2, 15)]

    def __len__(self):
        """cards left"""
        return len(self.cards)

    def shuffle(self):
        """random order"""
        random.shuffle(self.cards)

    def draw(self):
        """remove and return one"""
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        """empty to begin with"""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """keep this card"""
        self.cards.append(card)

    def showFirst(self):
        """print the visible card"""
        print(f"{self.owner} | {self.cards[0].cardInfo()} | ?")

    def cardList(self):
        """all cards as a string"""
        return " | ".join(c.cardInfo() for c in self.cards)

    def showHand(self):
        """print the lot"""
        print(f"{self.owner} | {self.cardList()} | total {self.tally()}")

    def tally(self):
        """best total"""
        aces = sum(c.rank == 14 for c in self.cards)
        total = sum(min(c.rank, 10) for c in self.cards) + aces
        while aces and total > 21:
            total, aces = total - 10, aces - 1
        return total


def result_of(player, dealer):
    """compare two finished hands"""
    if player.tally() > 21:
        return Result.LOSS
    if player.tally() == 21:
        both_natural = dealer.tally() == 21 and len(dealer.cards) == 2
        return Result.DRAW if both_natural else Result.WIN
    if dealer.tally() > 21 or dealer.tally() < player.tally():
        return Result.WIN
    return Result.DRAW if dealer.tally() == player.tally() else Result.LOSS


def fake(*ranks):
    """build a hand for a test"""
    made = hand("Test")
    for rank in ranks:
        made.add(card("Spades", rank))
    return made


def self_test():
    """run the checks and print how they went"""
    trial = deck()
    names = {trial.draw().cardInfo() for _ in range(52)}
    checks = {
        "all cards differ": len(names) == 52,
        "drawing empties the deck": len(trial) == 0,
        "faces count ten": fake(13, 12).tally() == 20,
        "two aces": fake(14, 14).tally() == 12,
        "ace shrinks": fake(14, 9, 5).tally() == 15,
        "double bust": result_of(fake(10, 9, 5), fake(10, 6, 10)) is Result.LOSS,
        "equal totals": result_of(fake(10, 8), fake(9, 9)) is Result.DRAW,
        "two naturals": result_of(fake(14, 13), fake(14, 10)) is Result.DRAW,
    }
    for label, passed in checks.items():
        print("[ ok ]" if passed else "[FAIL]", label)
    print(f"{sum(checks.values())}/{len(checks)} self-tests passed\n")


def read(prompt, allowed):
    """loop until one of the allowed words is typed"""
    while True:
        word = input(prompt).strip().lower()
        for option in allowed:
            if word in (option, option[0]):
                return option
        print("Options are:", ", ".join(allowed))


def play():
    """one round from shuffle to result"""
    cards, player, dealer = deck(), hand(), hand("Dealer")
    cards.shuffle()
    for _ in range(2):
        dealer.add(cards.draw())
        player.add(cards.draw())
    dealer.showFirst()
    player.showHand()
    while player.tally() < 21 and read("hit/stand: ", ["hit", "stand"]) == "hit":
        player.add(cards.draw())
        player.showHand()
    while player.tally() <= 20 and dealer.tally() < 17:
        dealer.add(cards.draw())
    dealer.showHand()
    return result_of(player, dealer)


def main():
    """tests first, then the game"""
    self_test()
    seen = {kind: 0 for kind in Result}
    while True:
        kind = play()
        seen[kind] += 1
        print(kind.value)
        print(f"wins={seen[Result.WIN]} losses={seen[Result.LOSS]} draws={seen[Result.DRAW]}")
        if read("continue/quit: ", ["continue", "quit"]) == "quit":
            break


if __name__ == "__main__":
    main()
