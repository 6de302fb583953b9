import random


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.s = suit
        self.r = rank

    def cardInfo(self):
        """Return a string that names the rank and suit."""
        return str(self.r) + " of " + self.s


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Start with 52 different cards."""
        self.cards = []
        for r in list(range(2, 11)) + ["Jack", "Queen", "King", "Ace"]:
            for s in ["Diamonds", "Spades", "Hearts", "Clubs"]:
                self.cards.append(card(s, r))

    def shuffle(self):
        """Put the cards in a random order."""
        self.cards = random.sample(self.cards, len(self.cards))

    def draw(self):
        """Remove one card from the deck and return it."""
        top = self.cards[0]
        del self.cards[0]
        return top


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Start with no cards."""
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
        print([c.cardInfo() for c in self.cards])

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print(self.owner)
        self.cardList()
        print(self.tally())

    def tally(self):
        """Return the hand's value."""
        value = 0
        for c in self.cards:
            if c.r == "Ace":
                value += 1
            elif type(c.r) == str:
                value += 10
            else:
                value += c.r
        for c in self.cards:
            if c.r == "Ace" and value + 10 <= 21:
                value += 10
        return value


def makeDealer(pack):
    """The dealer has no choices, so the whole hand can be made right away."""
    dealer = hand("Dealer")
    while dealer.tally() < 17:
        dealer.add(pack.draw())
    return dealer


def makePlayer(pack):
    """Give the player two cards and then as many as they ask for."""
    player = hand()
    player.add(pack.draw())
    player.add(pack.draw())
    player.showHand()
    while player.tally() < 21 and wants("Do you want a card?"):
        player.add(pack.draw())
        player.showHand()
    return player


def wants(question):
    """Ask a yes or no question."""
    answer = input(question + " [y/n] ").lower()
    if answer == "y" or answer == "n":
        return answer == "y"
    return wants(question)


def strength(someHand):
    """A bust is worth nothing and a blackjack is a bit better than 21."""
    if someHand.tally() > 21:
        return 0
    if someHand.tally() == 21 and len(someHand.cards) == 2:
        return 21.5
    return someHand.tally()


def main():
    """Play rounds of Blackjack until the player quits."""
    wins = losses = draws = 0
    while True:
        pack = deck()
        pack.shuffle()
        dealer = makeDealer(pack)
        print("The dealer's first card is")
        dealer.showFirst()
        player = makePlayer(pack)
        dealer.showHand()
        if strength(player) == 0 or strength(player) < strength(dealer):
            print("You lose")
            losses += 1
        elif strength(player) > strength(dealer):
            print("You win")
            wins += 1
        else:
            print("Draw")
            draws += 1
        print("wins/losses/draws:", wins, "/", losses, "/", draws)
        if not wants("Do you want to play again?"):
            return


if __name__ == "__main__":
    main()
