"""Blackjack, served by a very polite butler."""

import random


class card:
    """A playing card."""

    def __init__(self, suit, rank):
        """Take note of the suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return the card's title."""
        return f"the {self.rank} of {self.suit}"


class deck:
    """The household pack."""

    def __init__(self):
        """Lay out all 52."""
        titles = ["Ace", "King", "Queen", "Jack", "10", "9", "8", "7", "6", "5", "4", "3", "2"]
        self.cards = []
        for suit in ["Spades", "Hearts", "Diamonds", "Clubs"]:
            self.cards += [card(suit, title) for title in titles]

    def shuffle(self):
        """Shuffle thoroughly."""
        random.shuffle(self.cards)

    def draw(self):
        """Fetch a card."""
        return self.cards.pop(0)


class hand:
    """Cards belonging to one party."""

    def __init__(self, owner="Player"):
        """Start empty."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Receive a card."""
        self.cards.append(card)

    def showFirst(self):
        """Present the first card."""
        print(f"The {self.owner} presents {self.cards[0].cardInfo()}.")

    def cardList(self):
        """Present every card."""
        print(", followed by ".join(guest.cardInfo() for guest in self.cards))

    def showHand(self):
        """Present the owner, cards and amount."""
        print(f"May I present the {self.owner}'s hand:")
        self.cardList()
        print(f"amounting, I believe, to {self.tally()}.")

    def tally(self):
        """Reckon the amount."""
        amount = 0
        for guest in self.cards:
            if guest.rank.isdigit():
                amount += int(guest.rank)
            else:
                amount += 1 if guest.rank == "Ace" else 10
        if any(guest.rank == "Ace" for guest in self.cards) and amount <= 11:
            amount += 10
        return amount


def attend(pack, player):
    """Offer cards until the player declines."""
    player.showHand()
    while player.tally() < 21:
        wish = input("Would Your Grace prefer to (h)it or to (s)tand? ").lower()
        if wish == "h":
            player.add(pack.draw())
            print("Very good. Your card, Your Grace.")
        elif wish == "s":
            break
        else:
            print("I do beg your pardon?")


def break_the_news(yours, theirs):
    """Announce the result and return its heading."""
    if yours > 21 or yours < theirs <= 21:
        print("I regret to inform Your Grace that you have lost.")
        return "losses"
    if yours == theirs:
        print("It would appear to be a draw, Your Grace.")
        return "draws"
    print("I am delighted to inform Your Grace that you have won.")
    return "wins"


def main():
    """Serve rounds until dismissed."""
    book = {"wins": 0, "losses": 0, "draws": 0}
    while True:
        pack = deck()
        pack.shuffle()
        player, dealer = hand(), hand("Dealer")
        for party in (dealer, dealer, player, player):
            party.add(pack.draw())
        dealer.showFirst()
        attend(pack, player)
        while player.tally() < 21 and dealer.tally() < 17:
            dealer.add(pack.draw())
        dealer.showHand()
        book[break_the_news(player.tally(), dealer.tally())] += 1
        print("Your wins stand at {wins}, losses at {losses}, and draws at {draws}.".format(**book))
        if input("Shall I deal again? (y/n) ").lower() == "n":
            break


if __name__ == "__main__":
    main()
