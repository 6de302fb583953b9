"""Blackjack: one player against the dealer, at the console."""
import random


class card:
    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.suit=suit
        self.rank=rank

    def cardInfo(self):
        """Return (do not print) a string that names the rank and suit."""
        return "%s of %s" % (self.rank, self.suit)


class deck:
    def __init__(self):
        """Start with 52 different cards: 13 ranks in each of 4 suits."""
        self.cards=[card(s,r) for s in ("Clubs","Diamonds","Hearts","Spades") for r in ("Ace","2","3","4","5","6","7","8","9","10","Jack","Queen","King")]

    def shuffle(self):
        """Put the cards in a random order."""
        random.shuffle(self.cards)

    def draw(self):
        """Remove one card from the deck and return it."""
        return self.cards.pop()


def count(cards):
    result=0
    soft=0
    for c in cards:
        try:
            result+=int(c.rank)
        except:
            result+=10
            if c.rank=="Ace":
                result+=1
                soft+=1
    for i in range(soft):
        if result>21:
            result-=10
    return result


class hand:
    cards=[]

    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        self.owner=owner

    def add(self, card):
        """Take one more card into this hand."""
        self.cards.append(card)

    def showFirst(self):
        """Print the first card, and no other."""
        print(self.cards[0].cardInfo())

    def cardList(self):
        """Print every card in this hand."""
        print(", ".join([c.cardInfo() for c in self.cards]))

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print(self.owner+"'s hand:")
        self.cardList()
        print("Tally:",self.tally())

    def tally(self):
        """Return the hand's value. Faces count 10, and each ace 11 or 1."""
        return count(self.cards)


# the dealer kept getting my cards so he has his own class now
class hand2:
    cards=[]

    def add(self, card):
        self.cards.append(card)

    def showFirst(self):
        print("Dealer's card:",self.cards[0].cardInfo())

    def showHand(self):
        print("Dealer's hand:")
        print(", ".join([c.cardInfo() for c in self.cards]))
        print("Tally:",self.tally())

    def tally(self):
        return count(self.cards)


def main():
    """Play rounds of Blackjack until the player quits."""
    record=[]
    while True:
        hand.cards.clear()
        hand2.cards.clear()
        shoe=deck()
        shoe.shuffle()
        player=hand()
        dealer=hand2()
        for i in range(2):
            dealer.add(shoe.draw())
            player.add(shoe.draw())
        dealer.showFirst()
        player.showHand()
        while player.tally()<21:
            option=input("Enter H to hit or S to stand: ")
            if option[0] in "hH":
                player.add(shoe.draw())
                player.showHand()
            if option[0] in "sS":
                while dealer.tally()<17:
                    dealer.add(shoe.draw())
                break
        dealer.showHand()
        if player.tally()>21:
            print("Player busts. Dealer wins.")
            record.append("L")
        elif player.tally()==dealer.tally():
            print("Push.")
            record.append("D")
        elif 21-player.tally()<abs(21-dealer.tally()): # closest to 21 (abs stops the minus numbers)
            print("Player wins.")
            record.append("W")
        else:
            print("Dealer wins.")
            record.append("L")
        print("Wins:",record.count("W"),"Losses:",record.count("L"),"Draws:",record.count("D"))
        option=input("Enter C to continue or Q to quit: ")
        if option[0] in "qQ":
            break


if __name__ == "__main__":
    main()
