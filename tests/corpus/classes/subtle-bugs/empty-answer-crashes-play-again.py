import random

SUITS = ["Spades", "Clubs", "Hearts", "Diamonds"]
RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]


class card:
    def __init__(self, suit, rank):
        """a card needs a suit and a rank"""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """text version of the card"""
        return self.rank + " of " + self.suit


class deck:
    def __init__(self):
        """one of each rank in each suit"""
        self.cards = []
        for suit in SUITS:
            for rank in RANKS:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        """randomize the order"""
        random.shuffle(self.cards)

    def draw(self):
        """deal out the next card"""
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        """hands start out empty"""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """the hand gets another card"""
        self.cards.append(card)

    def showFirst(self):
        """reveal just the up card"""
        print(self.owner + ":", self.cards[0].cardInfo())

    def cardList(self):
        """list what is being held"""
        for held in self.cards:
            print("  " + held.cardInfo())

    def showHand(self):
        """display the whole hand with its points"""
        print(self.owner + ":")
        self.cardList()
        print("Points:", self.tally())

    def tally(self):
        """add up the points, aces can be high or low"""
        total = 0
        aces = 0
        for held in self.cards:
            if held.rank == "A":
                aces += 1
                total += 11
            elif held.rank in ("J", "Q", "K"):
                total += 10
            else:
                total += int(held.rank)
        while total > 21 and aces > 0:
            total -= 10
            aces -= 1
        return total


def keep_going():
    """only the first letter matters so yes and yeah both work"""
    return input("Up for another game? (yes/no) ").lower()[0] != "n"


def take_turn(pile, who, is_dealer):
    """one function for both sides"""
    while who.tally() < (17 if is_dealer else 21):
        if not is_dealer and input("Hit or stay? ").lower() not in ("h", "hit"):
            break
        who.add(pile.draw())
        if not is_dealer:
            who.showHand()


def main():
    """deal and score"""
    victories = defeats = ties = 0
    while True:
        pile, you, dealer = deck(), hand(), hand("Dealer")
        pile.shuffle()
        for who in (dealer, you, dealer, you):
            who.add(pile.draw())
        dealer.showFirst()
        you.showHand()
        take_turn(pile, you, False)
        if you.tally() < 21:
            take_turn(pile, dealer, True)
        dealer.showHand()
        if you.tally() == dealer.tally():
            ties += 1
            print("Tied up.")
        elif you.tally() > 21 or you.tally() < dealer.tally() <= 21:
            defeats += 1
            print("You lost that one.")
        else:
            victories += 1
            print("You won that one.")
        print(victories, "wins,", defeats, "losses,", ties, "ties")
        if not keep_going():
            break


if __name__ == "__main__":
    main()
