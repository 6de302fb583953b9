"""Blackjack: one player against the dealer, at the console.

HANDOUT.md has the rules and the milestones. Replace each `pass` with your
own code, and run `python check.py` to see how far you are.
"""
import random

wins = 0
losses = 0
draws = 0
done = False
busted = False


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return (do not print) a string that names the rank and suit."""
        return str(self.rank) + " of " + str(self.suit)


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Start with 52 different cards: 13 ranks in each of 4 suits."""
        self.cards = []
        for s in ["Spades", "Hearts", "Clubs", "Diamonds"]:
            for r in range(2, 11):
                self.cards.append(card(s, r))
            self.cards.append(card(s, "Jack"))
            self.cards.append(card(s, "Queen"))
            self.cards.append(card(s, "King"))
            self.cards.append(card(s, "Ace"))

    def shuffle(self):
        """Put the cards in a random order."""
        random.shuffle(self.cards)

    def draw(self):
        """Remove one card from the deck and return it."""
        return self.cards.pop()


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Take one more card into this hand."""
        self.cards.append(card)

    def showFirst(self):
        """Print the first card, and no other."""
        print(self.cards[0].cardInfo())

    def cardList(self):
        """Print every card in this hand."""
        for c in self.cards:
            print(c.cardInfo())

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print(self.owner + " hand:")
        self.cardList()
        print("Tally:", self.tally())

    def tally(self):
        """Return the hand's value. Faces count 10, and each ace 11 or 1."""
        total = 0
        hasAce = False
        for c in self.cards:
            if c.rank == "Jack" or c.rank == "Queen" or c.rank == "King":
                total = total + 10
            elif c.rank == "Ace":
                total = total + 1
                hasAce = True
            else:
                total = total + int(c.rank)
        if hasAce == True:
            if total < 12:  # 11 didnt work for ace king
                total = total + 10
        return total


def setup():
    # makes everything new again
    global theDeck, me, dealer, done, busted
    done = False
    busted = False
    theDeck = deck()
    theDeck.shuffle()
    me = hand()
    dealer = hand("Dealer")
    dealer.add(theDeck.draw())
    dealer.add(theDeck.draw())
    me.add(theDeck.draw())
    me.add(theDeck.draw())
    print()
    print("Dealer shows:")
    dealer.showFirst()
    me.showHand()


def checkBJ():
    global wins, losses, draws, done
    if me.tally() == 21 and dealer.tally() == 21:
        dealer.showHand()
        print("You both have blackjack, its a draw")
        draws = draws + 1
        done = True
    if me.tally() == 21 and done == False:
        dealer.showHand()
        print("Blackjack! You win")
        wins = wins + 1
        done = True


def myTurn():
    # hit or stand
    global done, busted, wins
    standing = False
    while standing == False and done == False and busted == False:
        ans = input("[H]it [S]tand: ")
        if ans == "h" or ans == "H":
            me.add(theDeck.draw())
            me.showHand()
            if me.tally() > 21:
                busted = True
            if me.tally() == 21:
                print("21! You win")
                wins = wins + 1
                done = True
        elif ans == "s" or ans == "S":
            standing = True
        else:
            print("h or s please")


def ending():
    global wins, losses, draws, done
    if busted == True:
        print("Bust. You lose")
        losses = losses + 1
        done = True
    if done == False:
        while dealer.tally() < 17:
            print("Dealer draws a card.")
            dealer.add(theDeck.draw())
        dealer.showHand()
    # need done on all of these or it prints 2 things
    if done == False and dealer.tally() > 21:
        print("Dealer bust. You win")
        wins = wins + 1
        done = True
    if done == False and dealer.tally() < me.tally():
        print("You win")
        wins = wins + 1
        done = True
    if done == False and dealer.tally() > me.tally():
        print("You lose")
        losses = losses + 1
        done = True
    if done == False:
        print("Its a draw")
        draws = draws + 1


def main():
    """Play rounds of Blackjack until the player quits."""
    playing = True
    while playing == True:
        setup()
        checkBJ()
        myTurn()
        ending()
        print("Wins:", wins, "Losses:", losses, "Draws:", draws)
        ans = input("[Q]uit or [C]ontinue: ")
        if ans == "q" or ans == "Q":
            playing = False


if __name__ == "__main__":
    main()
