"""Blackjack lab."""
import random

SUITS = ["♠", "♥", "♦", "♣"]
ACE = "A"
RANKS = [str(number) for number in range(2, 11)] + ["J", "Q", "K"] + [ACE]


class card:
    def __init__(self, suit, rank):
        # remember the suit and the rank
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # return the name of this card
        return f"{self.rank}{self.suit}"

    def value(self):
        # return the points for this card
        if self.rank == ACE:
            return 11
        if self.rank in ["J", "Q", "K"]:
            return 10
        return int(self.rank)


class deck:
    def __init__(self):
        # build the cards
        self.cards = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        # mix up the cards
        random.shuffle(self.cards)

    def draw(self):
        # hand out one card
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        # start with nothing
        self.owner = owner
        self.cards = []

    def add(self, card):
        # take a card
        self.cards = self.cards + [card]

    def showFirst(self):
        # print the face-up card
        first = self.cards[0]
        print(f"{self.owner}: {first.cardInfo()}  [??]")

    def cardList(self):
        # print the cards held
        for c in self.cards:
            print("[" + c.cardInfo() + "]", end=" ")
        print()

    def showHand(self):
        # print owner, cards and value
        print(self.owner + ":")
        self.cardList()
        print("Sum:", self.tally())

    def tally(self):
        # work out what the hand is worth
        low = sum(1 if c.rank == ACE else c.value() for c in self.cards)
        if low <= 11 and any(c.rank == ACE for c in self.cards):
            return low + 10
        return low


def dealCards(myDeck):
    # give out the starting cards
    dealer = hand("Dealer's")
    me = hand("Your")
    me.add(myDeck.draw())
    me.add(myDeck.draw())
    dealer.add(myDeck.draw())
    dealer.add(myDeck.draw())
    return me, dealer


def hitOrStand():
    # ask whether to take a card
    while True:
        choice = input("Do you want to hit (Y/N)? ").strip().lower()
        if choice in ("y", "n"):
            return choice == "y"
        print("Please enter Y or N.")


def natural(held):
    # tell whether this is a blackjack
    return len(held.cards) == 2 and held.tally() == 21


def whoWon(me, dealer):
    # find out who won
    if me.tally() > 21:
        result, text = "loss", "You busted! The dealer wins."
    elif dealer.tally() in range(22, 26):  # 16 and a ten is the worst case
        result, text = "win", "The dealer busted! You win!"
    elif me.tally() == dealer.tally():
        result, text = "draw", "You tied with the dealer."
    elif me.tally() > dealer.tally():
        result, text = "win", "You beat the dealer!"
    else:
        result, text = "loss", "The dealer beats you."
    print(text)
    return result


def keepGoing():
    # ask about another round
    choice = ""
    while choice not in ["n", "y"]:
        choice = input("Would you like to quit (Y/N)? ").lower()
    return choice == "n"


def main():
    # keep playing until the player stops
    print("BLACKJACK")
    score = {"win": 0, "loss": 0, "draw": 0}
    again = True
    while again:
        myDeck = deck()
        myDeck.shuffle()
        print("Starting a round...")
        me, dealer = dealCards(myDeck)
        dealer.showFirst()
        me.showHand()
        while me.tally() < 21:
            if not hitOrStand():
                break
            drawn = myDeck.draw()
            print("You picked up the", drawn.cardInfo())
            me.add(drawn)
            print("Sum:", me.tally())
        if me.tally() <= 21 and not natural(me):
            while dealer.tally() < 17:
                print("Dealer must draw.")
                dealer.add(myDeck.draw())
        dealer.showHand()
        result = whoWon(me, dealer)
        score[result] += 1
        wins, losses, draws = score["win"], score["loss"], score["draw"]
        print(f"Player wins: {wins}   Dealer wins: {losses}   Ties: {draws}")
        again = keepGoing()
        print()


if __name__ == "__main__":
    main()
