# Lab: classes and Blackjack
import random

SUITS = ["Spades", "Hearts", "Diamonds", "Clubs"]
ACE = "Ace"
RANKS = [str(number) for number in range(2, 11)] + ["Jack", "Queen", "King"] + [ACE]


class card:
    def __init__(self, suit, rank):
        """Remember the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return the name of this card."""
        return f"{self.rank} of {self.suit}"

    def value(self):
        """Return the points for this card."""
        if self.rank == ACE:
            return 11
        if self.rank in ["Jack", "Queen", "King"]:
            return 10
        return int(self.rank)


class deck:
    def __init__(self):
        """Build the cards."""
        self.cards = []
        for suit in SUITS:
            for rank in RANKS:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        """Mix up the cards."""
        mixed = []
        while self.cards:
            mixed.append(self.cards.pop(random.randrange(len(self.cards))))
        self.cards = mixed

    def draw(self):
        """Hand out one card."""
        return self.cards.pop(0)


class hand:
    def __init__(self, owner="Player"):
        """Start with nothing."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Take a card."""
        self.cards.append(card)

    def showFirst(self):
        """Print the face-up card."""
        print(self.owner + ":", self.cards[0].cardInfo())

    def cardList(self):
        """Print the cards held."""
        for item in self.cards:
            print("   " + item.cardInfo())

    def showHand(self):
        """Print owner, cards and value."""
        print(self.owner + ":")
        self.cardList()
        print("adds up to", self.tally())

    def tally(self):
        """Work out what the hand is worth."""
        values = [item.value() for item in self.cards]
        while sum(values) > 21 and 11 in values:
            values[values.index(11)] = 1
        return sum(values)


def main():
    """Keep playing until the player stops."""
    score = {"win": 0, "loss": 0, "draw": 0}
    while True:
        pack = deck()
        pack.shuffle()
        play_round(pack, score)
        if not go_on():
            break


def play_round(pack, score):
    """Play a single round."""
    print("Good luck!")
    player, dealer = deal(pack)
    dealer.showFirst()
    player.showHand()
    if player.tally() in (15, 16):
        print("Tricky one! The dealer has", dealer.tally(), "so think it over.")
    player_turn(pack, player, dealer)
    if player.tally() <= 21 and not natural(player):
        dealer_turn(pack, dealer)
    dealer.showHand()
    result = decide(player, dealer)
    score[result] += 1
    show_score(score)


def go_on():
    """Ask about another round."""
    return input("[A]gain or [E]xit? ").strip().lower() != "e"


def show_score(score):
    """Print the running score."""
    wins, losses, draws = score["win"], score["loss"], score["draw"]
    print(f"Scoreboard -- wins {wins}, losses {losses}, draws {draws}")


def decide(player, dealer):
    """Find out who won."""
    if player.tally() > 21:
        result, text = "loss", "Ouch, bust. You lose."
    elif dealer.tally() > 21:
        result, text = "win", "Casino goes bust. You win."
    elif player.tally() == dealer.tally():
        result, text = "draw", "Dead heat, a draw."
    elif player.tally() > dealer.tally():
        result, text = "win", "Victory! You win."
    else:
        result, text = "loss", "Defeat. You lose."
    print(text)
    return result


def natural(held):
    """Tell whether this is a blackjack."""
    return len(held.cards) == 2 and held.tally() == 21


def dealer_turn(pack, dealer):
    """Play for the dealer."""
    while dealer.tally() < 17:
        print("Casino pulls a card.")
        dealer.add(pack.draw())


def player_turn(pack, player, dealer):
    """Let the player take cards."""
    while player.tally() < 21 and wants_card():
        drawn = pack.draw()
        player.add(drawn)
        print("Out comes the", drawn.cardInfo())
        player.showHand()


def wants_card():
    """Ask whether to take a card."""
    while True:
        answer = input("[H]it me or [P]ass? ").strip().lower()
        if answer in ("h", "p"):
            return answer == "h"
        print("Try that again.")


def deal(pack):
    """Give out the starting cards."""
    player = hand("Player")
    dealer = hand("Casino")
    for _ in range(2):
        player.add(pack.draw())
        dealer.add(pack.draw())
    return player, dealer


if __name__ == "__main__":
    main()
