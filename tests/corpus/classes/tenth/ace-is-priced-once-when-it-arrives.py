import random


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return (do not print) a string that names the rank and suit."""
        info = f"{self.rank} of {self.suit}"
        return info


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Start with 52 different cards: 13 ranks in each of 4 suits."""
        suits = ['Spades', 'Hearts', 'Clubs', 'Diamonds']
        ranks = ['Ace', 2, 3, 4, 5, 6, 7, 8, 9, 10, 'Jack', 'Queen', 'King']
        self.deck = []
        for i in range(4):
            for j in range(13):
                self.deck.append(card(suits[i], ranks[j]))

    def shuffle(self):
        """Put the cards in a random order."""
        random.shuffle(self.deck)

    def draw(self):
        """Remove one card from the deck and return it."""
        return self.deck.pop(0)


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        self.owner = owner
        self.hand = []
        self.points = 0

    def add(self, card):
        """Take one more card into this hand."""
        self.hand.append(card)
        if card.rank == 'Ace':
            # 11 if it fits
            if self.points + 11 > 21:
                self.points += 1
            else:
                self.points += 11
        elif card.rank in ['Jack', 'Queen', 'King']:
            self.points += 10
        else:
            self.points += int(card.rank)

    def showFirst(self):
        """Print the first card, and no other."""
        print(f"{self.owner} shows: {self.hand[0].cardInfo()}")

    def cardList(self):
        """Print every card in this hand."""
        for i in self.hand:
            print(i.cardInfo())

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print(f"--{self.owner}--")
        self.cardList()
        print(f"Tally: {self.points}")

    def tally(self):
        """Return the hand's value. Faces count 10, and each ace 11 or 1."""
        return self.points


def main():
    """Play rounds of Blackjack until the player quits."""
    win = 0
    loss = 0
    draw = 0
    choice2 = 'c'
    while choice2 != 'q':
        print("dealing new cards")
        deck1 = deck()
        deck1.shuffle()
        dealer = hand("Dealer")
        player = hand()
        dealer.add(deck1.draw())
        dealer.add(deck1.draw())
        player.add(deck1.draw())
        player.add(deck1.draw())
        dealer.showFirst()
        player.showHand()
        choice = ''
        while choice != 's' and player.tally() < 21:
            choice = input("[H]it [S]tand: ").lower()
            if choice == 'h':
                player.add(deck1.draw())
                player.showHand()
        # dealer goes up to 17
        while dealer.tally() <= 17 and player.tally() < 21:
            print("Dealer draws a card.")
            dealer.add(deck1.draw())
        dealer.showHand()
        if player.tally() > 21:
            print("You bust, dealer wins")
            loss += 1
        elif dealer.tally() > 21:
            print("Dealer busts, you win")
            win += 1
        elif player.tally() == dealer.tally():
            print("It's a draw")
            draw += 1
        elif player.tally() > dealer.tally():
            print("You win")
            win += 1
        else:
            print("Dealer wins")
            loss += 1
        print(f"Wins: {win} Losses: {loss} Draws: {draw}")
        choice2 = input("[Q]uit or [C]ontinue: ").lower()


if __name__ == "__main__":
    main()
