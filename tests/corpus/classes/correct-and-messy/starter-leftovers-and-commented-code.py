"""Blackjack: one player against the dealer, at the console.

HANDOUT.md has the rules and the milestones. Replace each `pass` with your
own code, and run `python check.py` to see how far you are.
"""
import random
import time
import math


class card:
    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.suit = suit
        self.rank = rank
        pass

    def cardInfo(self):
        """Return (do not print) a string that names the rank and suit."""
        #print(self.rank, self.suit)
        return self.rank + " of " + self.suit
        pass


class deck:
    def __init__(self):
        """Start with 52 different cards: 13 ranks in each of 4 suits."""
        self.pack = []
        for s in "Spades,Clubs,Diamonds,Hearts".split(","):
            for r in "A,2,3,4,5,6,7,8,9,10,J,Q,K".split(","):
                self.pack.append(card(s, r))

    def shuffle(self):
        """Put the cards in a random order."""
        pass
        random.shuffle(self.pack)

    def draw(self):
        """Remove one card from the deck and return it."""
        #return random.choice(self.pack)
        return self.pack.pop()


class hand:
    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        self.owner = owner
        self.got = []

    def add(self, card):
        """Take one more card into this hand."""
        self.got.append(card)

    def showFirst(self):
        """Print the first card, and no other."""
        print(self.owner, "shows one card:", self.got[0].cardInfo())

    def cardList(self):
        """Print every card in this hand."""
        for g in self.got:
            print(g.cardInfo(), end="   ")
        print()

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print(self.owner, "hand:")
        self.cardList()
        print("tally:", self.tally())

    def tally(self):
        """Return the hand's value. Faces count 10, and each ace 11 or 1."""
        answer = 0
        hasAce = False
        for g in self.got:
            try:
                answer += int(g.rank)
            except ValueError:
                answer += 1 if g.rank == "A" else 10
                hasAce = hasAce or g.rank == "A"
        if hasAce and answer < 12:
            answer += 10
        return answer


def betting():
    """Stretch goal, ran out of time."""
    pass


def main():
    """Play rounds of Blackjack until the player quits."""
    print("No game yet. Start with the card class: see HANDOUT.md.")
    wins = losses = draws = 0
    while True:
        print("dealing new cards")
        #time.sleep(2)
        myDeck = deck()
        myDeck.shuffle()
        user, house = hand(), hand("Dealer")
        for side in house, user, house, user:
            side.add(myDeck.draw())
        house.showFirst()
        #house.showHand()
        user.showHand()
        while user.tally() < 21:
            typed = input("[H]it [S]tand: ").upper()
            if typed == "H":
                user.add(myDeck.draw())
                user.showHand()
            elif typed == "S":
                break
            else:
                pass
        while house.tally() < 17 and user.tally() < 21:
            house.add(myDeck.draw())
        house.showHand()
        '''
        if user.tally() > house.tally():
            print("You win")
        '''
        if user.tally() == house.tally():
            print("It's a draw, you both have", user.tally())
            draws += 1
        elif user.tally() > 21 or user.tally() < house.tally() <= 21:
            print("The dealer wins")
            losses += 1
        else:
            print("You win")
            wins += 1
        print("Wins:", wins, "Losses:", losses, "Draws:", draws)
        if input("Play again? [Y]es [N]o: ").upper() == "N":
            break


if __name__ == "__main__":
    main()
