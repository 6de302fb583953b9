import random

VALUES = {"Two": 2, "Three": 3, "Four": 4, "Five": 5, "Six": 6, "Seven": 7, "Eight": 8,
          "Nine": 9, "Ten": 10, "Jack": 10, "Queen": 10, "King": 10, "Ace": 11}


class Card:
    def __init__(self, suit, rank):
        # suit and rank are both words
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # name of the card
        return self.rank + " of " + self.suit


class Deck:
    def __init__(self):
        # one of every rank in every suit
        self.cards = []
        for suit in ("Hearts", "Clubs", "Diamonds", "Spades"):
            for rank in VALUES:
                self.cards.append(Card(suit, rank))

    def shuffle(self):
        # mix them up
        random.shuffle(self.cards)

    def draw(self):
        # top card comes off
        return self.cards.pop(0)


class Hand:
    def __init__(self, owner="Player"):
        # no cards yet
        self.owner = owner
        self.cards = []

    def add(self, card):
        # one more card
        self.cards.append(card)

    def showFirst(self):
        # used for the dealer
        print(self.owner, "is showing the", self.cards[0].cardInfo())

    def cardList(self):
        # one card per line
        for c in self.cards:
            print(" -", c.cardInfo())

    def showHand(self):
        # everything about the hand
        print(self.owner, "holds")
        self.cardList()
        print("Total:", self.tally())

    def tally(self):
        # aces start at 11 and drop to 1 if needed
        total = sum(VALUES[c.rank] for c in self.cards)
        for c in self.cards:
            if c.rank == "Ace" and total > 21:
                total -= 10
        return total

    def isNatural(self):
        # 21 straight from the deal
        return len(self.cards) == 2 and self.tally() == 21


def getPlayers():
    # asks how many are playing and what they are called
    count = input("How many players (1-4)? ").strip()
    while count not in ["1", "2", "3", "4"]:
        count = input("There are only four seats. How many players (1-4)? ").strip()
    players = []
    for seat in range(1, int(count) + 1):
        name = input("Name for seat " + str(seat) + ": ").strip()
        players.append({"name": name or "Player " + str(seat), "won": 0, "lost": 0, "drew": 0})
    return players


def dealHand(name, deck):
    # makes a two card hand
    newHand = Hand(name)
    newHand.add(deck.draw())
    newHand.add(deck.draw())
    return newHand


def takeTurn(hand, deck):
    # one person hits or stands
    print("\n--- " + hand.owner + " ---")
    hand.showHand()
    while hand.tally() < 21:
        choice = input(hand.owner + ", hit or stand (h/s)? ").lower()
        if choice == "h":
            hand.add(deck.draw())
            print("You got the", hand.cards[-1].cardInfo(), "which makes", hand.tally())
        elif choice == "s":
            break


def dealerPlays(dealer, hands, deck):
    # no point drawing if everybody is already bust or on 21
    if any(h.tally() < 21 for h in hands):
        while dealer.tally() < 17:
            dealer.add(deck.draw())
    print()
    dealer.showHand()


def compare(hand, dealer):
    # how one player did against the dealer
    if hand.tally() > 21:
        return "lost"
    if dealer.isNatural():
        return "drew" if hand.isNatural() else "lost"
    if hand.tally() == 21 or dealer.tally() > 21 or hand.tally() > dealer.tally():
        return "won"
    if hand.tally() == dealer.tally():
        return "drew"
    return "lost"


def leaderboard(players):
    # best player on top
    print("\nLEADERBOARD")
    ranked = sorted(players, key=lambda p: p["lost"] - p["won"])
    for place, p in enumerate(ranked, 1):
        print(f"{place}. {p['name']:<12} Wins: {p['won']} Losses: {p['lost']} Draws: {p['drew']}")


def main():
    # runs the table
    players = getPlayers()
    while True:
        deck = Deck()
        deck.shuffle()
        hands = [dealHand(p["name"], deck) for p in players]
        dealer = dealHand("Dealer", deck)
        dealer.showFirst()
        for hand in hands:
            takeTurn(hand, deck)
        dealerPlays(dealer, hands, deck)
        for p, hand in zip(players, hands):
            result = compare(hand, dealer)
            p[result] += 1
            print(p["name"], result, "this round.")
        leaderboard(players)
        if input("Deal again (y/n)? ").lower().startswith("n"):
            break


if __name__ == "__main__":
    main()
