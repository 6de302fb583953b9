"""Blackjack with a status table."""
import random


class card:
    def __init__(self, suit, rank):
        """Make one card."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Say which card it is."""
        return self.rank + self.suit


class deck:
    def __init__(self):
        """Make all the cards."""
        self.cards = []
        for rank in "2 3 4 5 6 7 8 9 10 J Q K A".split():
            for suit in "♦♣♥♠":
                self.cards.append(card(suit, rank))

    def shuffle(self):
        """Change the order."""
        random.shuffle(self.cards)

    def draw(self):
        """Take a card out."""
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        """Make an empty hand."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Put a card in."""
        self.cards.append(card)

    def showFirst(self):
        """Text of the first card."""
        return self.cards[0].cardInfo()

    def cardList(self):
        """Text of all the cards."""
        return " ".join([one.cardInfo() for one in self.cards])

    def showHand(self):
        """Print the hand."""
        print(self.owner, self.cardList(), self.tally())

    def tally(self):
        """Work out the points."""
        points = 0
        spare = 0
        for one in self.cards:
            if one.rank == "A":
                points += 1
                spare = 10
            elif one.rank in ("J", "Q", "K"):
                points += 10
            else:
                points += int(one.rank)
        return points + spare if points + spare <= 21 else points


def status(player, dealer, finished):
    """Print the table. The dealer's second card is covered until the end."""
    dealer_cards = dealer.cardList() if finished else dealer.showFirst() + " XX"
    print(f"{'Name':<10}{'Cards':<26}Points")
    for who, cards in ((dealer, dealer_cards), (player, player.cardList())):
        print(f"{who.owner:<10}{cards:<26}{who.tally()}")


def take_turns(pack, player, dealer):
    """Player first and then the dealer."""
    while player.tally() < 21:
        status(player, dealer, False)
        action = input("Action (hit/stand): ").lower()
        if action in ("hit", "h"):
            player.add(pack.draw())
        elif action in ("stand", "s"):
            break
    while player.tally() <= 21 and dealer.tally() < 17:
        dealer.add(pack.draw())


def who_won(mine, theirs):
    """Return the message."""
    if mine > 21 or mine < theirs <= 21:
        return "Dealer wins"
    if mine == theirs:
        return "Draw"
    return "Player wins"


def main():
    """Play the game."""
    messages = []
    while True:
        pack = deck()
        pack.shuffle()
        player, dealer = hand(), hand("Dealer")
        for _ in range(2):
            dealer.add(pack.draw())
            player.add(pack.draw())
        if player.tally() < 21:
            take_turns(pack, player, dealer)
        status(player, dealer, True)
        messages.append(who_won(player.tally(), dealer.tally()))
        print(messages[-1] + "!")
        print("Wins:", messages.count("Player wins"), " Losses:", messages.count("Dealer wins"),
              " Draws:", messages.count("Draw"))
        if input("Action (again/quit): ").lower() in ("quit", "q"):
            break


if __name__ == "__main__":
    main()
