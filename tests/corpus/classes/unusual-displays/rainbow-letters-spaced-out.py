"""Arcade blackjack. Needs a terminal that does colours."""
import random

RESET = "\033[0m"
RAINBOW = [31, 33, 32, 36, 34, 35]


class card:
    def __init__(self, suit, rank):
        """Save suit and rank."""
        self.suit, self.rank = suit, rank

    def cardInfo(self):
        """Red or black on a white background."""
        ink = 31 if self.suit in ("♥", "♦") else 30
        return f"\033[{ink};47m {self.rank}{self.suit} {RESET}"


class deck:
    def __init__(self):
        """Fill the deck."""
        self.cards = []
        for suit in ("♣", "♦", "♥", "♠"):
            for rank in ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"):
                self.cards += [card(suit, rank)]

    def shuffle(self):
        """Randomise the order."""
        self.cards = random.sample(self.cards, len(self.cards))

    def draw(self):
        """Hand over one card."""
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        """Empty hand for an owner."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Keep a card."""
        self.cards += [card]

    def showFirst(self):
        """One card up and a blue back."""
        print(self.owner, self.cards[0].cardInfo(), f"\033[44m    {RESET}")

    def cardList(self):
        """All cards up."""
        print(*[item.cardInfo() for item in self.cards])

    def showHand(self):
        """Owner, cards, tally."""
        print(self.owner, end=" ")
        self.cardList()
        print(f"       \033[1m{self.tally()}{RESET} PTS")

    def tally(self):
        """Count the points."""
        special = {"J": 10, "Q": 10, "K": 10, "A": 11}
        values = [special.get(item.rank) or int(item.rank) for item in self.cards]
        while sum(values) > 21 and 11 in values:
            values[values.index(11)] = 1
        return sum(values)


def rainbow(text):
    """Print with a gap after each letter and each one in its own colour."""
    for place, letter in enumerate(text):
        print(f"\033[1;{RAINBOW[place % 6]}m{letter}", end=" ")
    print(RESET)


class Arcade:
    def __init__(self):
        """Counters start at zero."""
        self.wins = self.losses = self.draws = 0

    def deal(self):
        """New deck and two cards each."""
        self.deck = deck()
        self.deck.shuffle()
        self.player, self.dealer = hand("PLAYER"), hand("DEALER")
        for side in (self.player, self.dealer, self.player, self.dealer):
            side.add(self.deck.draw())
        self.dealer.showFirst()
        self.player.showHand()

    def moves(self):
        """Read the buttons."""
        while self.player.tally() < 21:
            button = input(f"\033[32mH{RESET}IT OR \033[31mS{RESET}TAND? ").upper()
            if button == "S":
                break
            if button == "H":
                self.player.add(self.deck.draw())
                self.player.showHand()

    def computer(self):
        """Dealer's go. Skipped if the player has 21 or is bust."""
        while self.player.tally() < 21 and self.dealer.tally() < 17:
            self.dealer.add(self.deck.draw())
        self.dealer.showHand()

    def finish(self):
        """Flash the result and the counters."""
        mine, theirs = self.player.tally(), self.dealer.tally()
        if mine == theirs:
            self.draws += 1
            rainbow("DRAW GAME")
        elif mine <= 21 and (theirs > 21 or mine > theirs):
            self.wins += 1
            rainbow("YOU WIN!")
        else:
            self.losses += 1
            rainbow("YOU LOSE")
        print(f"\033[32mWIN {self.wins:03}  \033[31mLOSE {self.losses:03}  "
              f"\033[33mDRAW {self.draws:03}{RESET}")


def main():
    """Run the machine."""
    machine = Arcade()
    while True:
        machine.deal()
        machine.moves()
        machine.computer()
        machine.finish()
        if input("CONTINUE? Y/N ").upper() == "N":
            rainbow("GAME OVER")
            break


if __name__ == "__main__":
    main()
