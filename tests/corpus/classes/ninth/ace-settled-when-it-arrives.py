import random
import time

class card:
    """One playing card."""
    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return (do not print) a string that names the rank and suit."""
        return self.rank + self.suit

class deck:
    """A pack of playing cards."""
    def __init__(self):
        """Start with 52 different cards: 13 ranks in each of 4 suits."""
        self.stack = []
        for suit in "♠♥♦♣":
            for rank in "A 2 3 4 5 6 7 8 9 10 J Q K".split():
                self.stack.append(card(suit, rank))

    def shuffle(self):
        """Put the cards in a random order."""
        random.shuffle(self.stack)

    def draw(self):
        """Remove one card from the deck and return it."""
        return self.stack.pop()

class hand:
    """The cards that the player or the dealer holds."""
    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        self.owner = owner
        self.mycards = []
        self.points = 0

    def add(self, card):
        """Take one more card into this hand."""
        self.mycards.append(card)
        if card.rank == "A":
            # ace is 11 unless that would bust
            if self.points + 11 > 21:
                self.points += 1
            else:
                self.points += 11
        elif card.rank in ["J","Q","K"]:
            self.points += 10
        else:
            self.points += int(card.rank)

    def showFirst(self):
        """Print the first card, and no other."""
        print("[" + self.mycards[0].cardInfo() + "]")

    def cardList(self):
        """Print every card in this hand."""
        for i in self.mycards:
            print("[" + i.cardInfo() + "]", end=" ")
        print()

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print(self.owner, end=" ")
        self.cardList()
        print("points:", self.points)

    def tally(self):
        """Return the hand's value. Faces count 10, and each ace 11 or 1."""
        return self.points

def main():
    """Play rounds of Blackjack until the player quits."""
    win = 0
    lose = 0
    tie = 0
    keepgoing = "y"
    while keepgoing == "y" or keepgoing == "Y":
        cards = deck()
        cards.shuffle()
        you = hand()
        dealer = hand("Dealer")
        you.add(cards.draw())
        you.add(cards.draw())
        dealer.add(cards.draw())
        dealer.add(cards.draw())
        print("Dealer's first card is", end=" ")
        dealer.showFirst()
        you.showHand()

        choice = ""
        while choice != "S" and you.tally() < 21:
            choice = input("Type H to hit or S to stay: ").upper()
            if choice == "H":
                you.add(cards.draw())
                you.showHand()

        # dealer takes a card if hes under 17
        if dealer.tally() < 17 and you.tally() < 21:
            print("Dealer hits...")
            time.sleep(0.3)
            dealer.add(cards.draw())
        # sometimes he was still under
        if dealer.tally() < 17 and you.tally() < 21:
            print("Dealer hits...")
            time.sleep(0.3)
            dealer.add(cards.draw())
        dealer.showHand()

        if you.tally() > 21:
            print("You busted, dealer wins :(")
            lose += 1
        elif dealer.tally() > 21:
            print("Dealer busted, you win :)")
            win += 1
        elif you.tally() > dealer.tally():
            print("You win :)")
            win += 1
        elif you.tally() < dealer.tally():
            print("Dealer wins :(")
            lose += 1
        else:
            print("Tie game :|")
            tie += 1
        print(f"Wins: {win}  Losses: {lose}  Ties: {tie}")
        keepgoing = input("Keep going? (y/n): ")
        print()

if __name__ == "__main__":
    main()
