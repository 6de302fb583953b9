"""
Blackjack
Week 6 lab - classes
"""
import random


class card:
    """A playing card"""

    def __init__(self, suit, rank):
        """rank is 2-14, 14 is the ace"""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Turns the numbers into a name"""
        names = {11: "Jack", 12: "Queen", 13: "King", 14: "Ace"}
        if self.rank in names:
            return names[self.rank] + " of " + self.suit
        return str(self.rank) + " of " + self.suit


class deck:
    """52 cards"""

    def __init__(self):
        """Makes every card"""
        self.cards = []
        for suit in ["Clubs", "Diamonds", "Hearts", "Spades"]:
            for rank in range(2, 15):
                self.cards.append(card(suit, rank))

    def shuffle(self):
        """Mixes the cards up"""
        mixed = self.cards[:]
        random.shuffle(mixed)
        return mixed

    def draw(self):
        """Takes out a random card"""
        return self.cards.pop(random.randint(0, len(self.cards) - 1))


class hand:
    """Cards someone has"""

    def __init__(self, owner="Player"):
        """Starts empty"""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Gets a card"""
        self.cards.append(card)

    def showFirst(self):
        """Prints card 0"""
        print(self.owner, "shows", self.cards[0].cardInfo())

    def cardList(self):
        """Prints each card"""
        for one_card in self.cards:
            print(one_card.cardInfo())

    def showHand(self):
        """Prints name, cards and tally"""
        print("====", self.owner, "====")
        self.cardList()
        print("Tally is", self.tally())

    def tally(self):
        """Adds up the ranks"""
        total = 0
        aces = 0
        for one_card in self.cards:
            if one_card.rank == 14:
                aces += 1
                total += 11
            else:
                total += one_card.rank
        while aces > 0 and total > 21:
            total -= 10
            aces -= 1
        return total


def new_hand(owner, cards):
    """Deals a starting hand"""
    result = hand(owner)
    result.add(cards.draw())
    result.add(cards.draw())
    return result


def player_plays(player, cards):
    """Hit until stand, 21 or bust"""
    player.showHand()
    while player.tally() < 21:
        key = input("Press D to draw or K to keep your hand: ").upper()
        if key == "K":
            break
        if key == "D":
            player.add(cards.draw())
            player.showHand()


def dealer_plays(dealer, player, cards):
    """Dealer must reach 17"""
    if player.tally() < 21:
        while dealer.tally() < 17:
            dealer.add(cards.draw())
    dealer.showHand()


def decide(player_total, dealer_total):
    """Returns the result as a word"""
    if player_total > 21:
        return "Loss"
    if dealer_total > 21 or player_total > dealer_total:
        return "Win"
    if player_total == dealer_total:
        return "Draw"
    return "Loss"


def main():
    """Plays the game"""
    cards = deck()
    totals = {"Win": 0, "Loss": 0, "Draw": 0}
    while True:
        cards.shuffle()  # shuffle before every round
        dealer = new_hand("Dealer", cards)
        player = new_hand("Player", cards)
        dealer.showFirst()
        player_plays(player, cards)
        dealer_plays(dealer, player, cards)
        result = decide(player.tally(), dealer.tally())
        totals[result] += 1
        print("Result:", result)
        print("Wins:", totals["Win"], "Losses:", totals["Loss"], "Draws:", totals["Draw"])
        if input("Press Enter to go on or X to exit: ").upper() == "X":
            break


main()
