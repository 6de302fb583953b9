"""My Blackjack game. One deck is used for the whole game."""

import random

SUITS = ["Diamonds", "Spades", "Hearts", "Clubs"]
RANKS = [2, 3, 4, 5, 6, 7, 8, 9, 10, "J", "Q", "K", "A"]


class card:
    """Suit plus rank."""

    def __init__(self, suit, rank):
        """Build one card."""
        self._suit = suit
        self._rank = rank

    def getRank(self):
        """Return the rank."""
        return self._rank

    def cardInfo(self):
        """Return the rank and suit as a string."""
        return str(self._rank) + " of " + str(self._suit)


class deck:
    """The deck."""

    def __init__(self):
        """Make all the cards."""
        self.cards = []
        for rank in RANKS:
            for suit in SUITS:
                self.cards = self.cards + [card(suit, rank)]

    def shuffle(self):
        """Swap two random cards lots of times."""
        if len(self.cards) < 2:
            return
        for _ in range(400):
            a = random.randrange(len(self.cards))
            b = random.randrange(len(self.cards))
            temp = self.cards[a]
            self.cards[a] = self.cards[b]
            self.cards[b] = temp

    def draw(self):
        """Return a card, or None when there are none left."""
        if self.cards == []:
            return None
        return self.cards.pop()


class hand:
    """Cards dealt to somebody."""

    def __init__(self, owner="Player"):
        """No cards yet."""
        self.cards = []
        self.owner = owner

    def add(self, card):
        """Receive a card."""
        self.cards.append(card)

    def showFirst(self):
        """Show the first card and keep the rest secret."""
        first = self.cards[0]
        print(self.owner + " shows one card: " + first.cardInfo())

    def cardList(self):
        """Show all cards in a row."""
        for one in self.cards:
            print(one.cardInfo(), end="  ")
        print()

    def showHand(self):
        """Show whose hand it is, the cards and the tally."""
        label = "Your" if self.owner == "Player" else self.owner
        print(label, "hand:", end=" ")
        self.cardList()
        print(label, "tally:", self.tally())

    def tally(self):
        """Count the hand, with aces high where they fit."""
        ranks = [current.getRank() for current in self.cards]
        count = 0
        for rank in ranks:
            if rank != "A":
                count += 10 if rank in ["J", "Q", "K"] else rank
        # aces last: all of them as 1, then raise one if it is safe
        count += ranks.count("A")
        if "A" in ranks and count < 12:
            count += 10
        return count


theDeck = deck()
usedCards = []
wins = 0
losses = 0
ties = 0


def nextCard():
    """Get a card, and bring the used ones back if we have to."""
    result = theDeck.draw()
    if result is None:
        print("No cards left!! Shuffling the used ones...")
        while usedCards:
            theDeck.cards.append(usedCards.pop())
        theDeck.shuffle()
        result = theDeck.draw()
    return result


def saidYes(question):
    """Ask for y or n."""
    answer = input(question + " (y or n) ")
    while answer not in ["y", "Y", "n", "N"]:
        answer = input("Oops. " + question + " (y or n) ")
    return answer in ["y", "Y"]


def startingHand(name):
    """Make a hand with two cards."""
    newHand = hand(name)
    newHand.add(nextCard())
    newHand.add(nextCard())
    return newHand


def scoreIt(you, dealer):
    """Add this round to the score."""
    global wins, losses, ties
    if you > 21:
        print("Busted! You lose!")
        losses += 1
    elif dealer > 21 or you > dealer:
        print("You win!!")
        wins += 1
    elif you == dealer:
        print("Tie game!")
        ties += 1
    else:
        print("You lose!")
        losses += 1
    print("You have won", str(wins) + ", lost", losses, "and tied", ties)


def playOnce():
    """One round from start to finish."""
    you = startingHand("Player")
    dealer = startingHand("Dealer")
    dealer.showFirst()
    you.showHand()
    while you.tally() < 21 and saidYes("Hit?"):
        you.add(nextCard())
        you.showHand()
    # 21 or a bust needs nothing from the dealer
    while you.tally() < 21 and dealer.tally() < 17:
        dealer.add(nextCard())
    dealer.showHand()
    scoreIt(you.tally(), dealer.tally())
    usedCards.extend(you.cards)
    usedCards.extend(dealer.cards)


def main():
    """Start the game."""
    theDeck.shuffle()
    playOnce()
    while not saidYes("Quit?"):
        playOnce()
    print("Bye!!")


if __name__ == "__main__":
    main()
