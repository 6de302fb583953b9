import random

class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return (do not print) a string that names the rank and suit."""
        print(self.rank, "of", self.suit)

class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Start with 52 different cards: 13 ranks in each of 4 suits."""
        self.pack=[]
        for shape in ["Heart", "Diamond", "Club", "Spade"]:
            self.pack.append(card(shape, "Ace"))
            for num in range(2,10):
                self.pack.append(card(shape, num))
            self.pack.append(card(shape, "Jack"))
            self.pack.append(card(shape, "Queen"))
            self.pack.append(card(shape, "King"))

    def shuffle(self):
        """Put the cards in a random order."""
        random.shuffle(self.pack)

    def draw(self):
        """Remove one card from the deck and return it."""
        picked=random.choice(self.pack)
        return picked

class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        self.owner=owner
        self.hand=[]

    def add(self, card):
        """Take one more card into this hand."""
        self.hand.append(card)

    def showFirst(self):
        """Print the first card, and no other."""
        self.hand[0].cardInfo()

    def cardList(self):
        """Print every card in this hand."""
        for one in self.hand:
            one.cardInfo()

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        self.cardList()
        print("Total is", self.tally())

    def tally(self):
        """Return the hand's value. Faces count 10, and each ace 11 or 1."""
        amount=0
        ace=0
        for one in self.hand:
            if type(one.rank)==int:
                amount=amount+one.rank
            elif one.rank=="Ace":
                ace=1
                amount=amount+1
            else:
                amount=amount+10
        if ace==1:
            if amount<=11:
                amount=amount+10
        #print(amount)
        return amount

win=0
lose=0
tie=0

def main():
    """Play rounds of Blackjack until the player quits."""
    global win, lose, tie
    cards=deck()
    cards.shuffle()
    player1=hand()
    dealer1=hand("Dealer")
    dealer1.add(cards.draw())
    player1.add(cards.draw())
    dealer1.add(cards.draw())
    player1.add(cards.draw())
    print("THE DEALER HAS")
    dealer1.showFirst()
    print("YOU HAVE")
    player1.showHand()
    stop=False
    while stop==False and player1.tally()<21:
        question=input("HIT OR STAND? ").lower()
        if question=="hit":
            player1.add(cards.draw())
            print("YOU HAVE")
            player1.showHand()
        if question=="stand":
            stop=True
    if stop==True:
        while dealer1.tally()<17:
            dealer1.add(cards.draw())
    print("THE DEALER HAS")
    dealer1.showHand()
    if player1.tally()>21:
        print("YOU LOSE")
        lose=lose+1
    else:
        if player1.tally()==dealer1.tally():
            print("TIE")
            tie=tie+1
        else:
            if dealer1.tally()>player1.tally() and dealer1.tally()<22:
                print("YOU LOSE")
                lose=lose+1
            else:
                print("YOU WIN")
                win=win+1
    print("WINS:",win,"LOSSES:",lose,"TIES:",tie)
    question2=input("PLAY AGAIN? YES OR NO ").lower()
    if question2=="yes":
        main()

if __name__ == "__main__":
    main()
