"""A console game of twenty-one."""
import random

SUITS = ["Spades", "Hearts", "Diamonds", "Clubs"]
ACE = 14
RANKS = range(2, 15)


class card:
    def __init__(self, suit, rank):
        """Remember the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return the name of this card."""
        names = {14: "Ace", 11: "Jack", 12: "Queen", 13: "King"}
        return f"{names.get(self.rank, self.rank)} of {self.suit}"

    def value(self):
        """Return the points for this card."""
        return 11 if self.rank == ACE else min(self.rank, 10)


class deck:
    def __init__(self):
        """Build the cards."""
        self.cards = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        """Mix up the cards."""
        self.cards = random.sample(self.cards, len(self.cards))

    def draw(self):
        """Hand out one card."""
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        """Start with nothing."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Take a card."""
        self.cards = self.cards + [card]

    def showFirst(self):
        """Print the face-up card."""
        print(self.owner + ":", self.cards[0].cardInfo())

    def cardList(self):
        """Print the cards held."""
        print(", ".join(item.cardInfo() for item in self.cards))

    def showHand(self):
        """Print owner, cards and value."""
        print(f"-- {self.owner} --")
        self.cardList()
        print("adds up to" + " " + str(self.tally()))

    def tally(self):
        """Work out what the hand is worth."""
        values = [item.value() for item in self.cards]
        while sum(values) > 21 and 11 in values:
            values[values.index(11)] = 1
        return sum(values)


def deal(pack):
    """Give out the starting cards."""
    dealer = hand("Casino")
    player = hand("Player")
    player.add(pack.draw())
    player.add(pack.draw())
    dealer.add(pack.draw())
    dealer.add(pack.draw())
    return player, dealer


def show_table(player, dealer):
    """Show what the player may see."""
    dealer.showFirst()
    player.showHand()


def wants_card():
    """Ask whether to take a card."""
    while True:
        answer = input("[H]it me or [P]ass? ").strip().lower()
        if answer in ("h", "p"):
            return answer == "h"
        print("Try that again.")


def player_turn(pack, player, dealer):
    """Let the player take cards."""
    while player.tally() < 21 and wants_card():
        drawn = pack.draw()
        player.add(drawn)
        print("Out comes the", drawn.cardInfo())
        player.showHand()


def dealer_turn(pack, dealer):
    """Play for the dealer."""
    while True:
        if dealer.tally() >= 17:
            break
        dealer.add(pack.draw())


def natural(held):
    """Tell whether this is a blackjack."""
    return len(held.cards) == 2 and held.tally() == 21


def decide(player, dealer):
    """Find out who won."""
    mine, theirs = player.tally(), dealer.tally()
    if mine > 21:
        print("Ouch, bust. You lose.")
        return "loss"
    if natural(player) and not natural(dealer):
        print("Blackjack baby! You win.")
        return "win"
    if theirs > 21:
        print("Casino goes bust. You win.")
        return "win"
    if mine > theirs:
        print("Victory! You win.")
        return "win"
    if mine < theirs:
        print("Defeat. You lose.")
        return "loss"
    print("Dead heat, a draw.")
    return "draw"


def show_score(score):
    """Print the running score."""
    wins, losses, draws = score["win"], score["loss"], score["draw"]
    print(f"Scoreboard -- wins {wins}, losses {losses}, draws {draws}")


def record(score, result):
    """Put the result in the score."""
    score[result] += 1


def go_on():
    """Ask about another round."""
    answer = ""
    while answer not in ["a", "e"]:
        answer = input("[A]gain or [E]xit? ").lower()
    return answer == "a"


def play_round(pack, score):
    """Play a single round."""
    print("Good luck!")
    player, dealer = deal(pack)
    show_table(player, dealer)
    player_turn(pack, player, dealer)
    if player.tally() <= 21 and not natural(player):
        dealer_turn(pack, dealer)
    dealer.showHand()
    result = decide(player, dealer)
    record(score, result)
    if player.tally() > 21 and score["win"] > 0:
        score["win"] -= 1
    show_score(score)


def main():
    """Keep playing until the player stops."""
    score = dict(win=0, loss=0, draw=0)
    pack = deck()
    pack.shuffle()
    running = True
    while running:
        if len(pack.cards) < 26:
            pack = deck()
            pack.shuffle()
        play_round(pack, score)
        running = go_on()


if __name__ == "__main__":
    main()
