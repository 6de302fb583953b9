"""Blackjack that talks like a group chat. A round ends by raising its result."""

import random

SUITS = ["♠️", "♥️", "♦️", "♣️"]
FACES = ["J", "Q", "K"]


class RoundOver(Exception):
    """Raised as soon as the round is decided."""


class Won(RoundOver):
    """The player won."""


class Lost(RoundOver):
    """The dealer won."""


class Tied(RoundOver):
    """Nobody won."""


class Card:
    """One card with an emoji suit."""

    def __init__(self, suit, rank):
        """Hold on to the suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return the emoji and then the rank."""
        return f"{self.suit} {self.rank}"


class Deck:
    """All the cards."""

    def __init__(self):
        """Make the cards, already mixed so I can't forget."""
        self.cards = [Card(suit, rank) for suit in SUITS
                      for rank in ["A", *range(2, 11), *FACES]]
        self.shuffle()

    def shuffle(self):
        """Mix them up."""
        random.shuffle(self.cards)

    def draw(self):
        """Pull a card from anywhere in the pile."""
        return self.cards.pop(random.randrange(len(self.cards)))


class Hand:
    """Somebody's cards."""

    def __init__(self, owner="Player"):
        """No cards to begin with."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Grab a card."""
        self.cards.append(card)

    def showFirst(self):
        """Print one card and a monkey for the hidden one."""
        print(f"{self.owner}: {self.cards[0].cardInfo()}  🙈")

    def cardList(self):
        """Print all the cards without ending the line."""
        for item in self.cards:
            print(item.cardInfo(), end="   ")

    def showHand(self):
        """Print who, what and how much."""
        print(self.owner, end=": ")
        self.cardList()
        print("👉", self.tally())

    def tally(self):
        """Add everything up."""
        total, bonus = 0, 0
        for item in self.cards:
            try:
                total += int(item.rank)
            except ValueError:  # a letter, so a face or an ace
                total += 10 if item.rank in FACES else 1
                bonus = 10 if item.rank == "A" else bonus
        return total if total + bonus > 21 else total + bonus


def deal(pile, you, dealer):
    """Two each, then show them."""
    for who in [you, dealer, you, dealer]:
        who.add(pile.draw())
    dealer.showFirst()
    you.showHand()


def check_blackjacks(you, dealer):
    """Stop right away if anybody starts on 21."""
    if you.tally() == dealer.tally() == 21:
        raise Tied("we BOTH got blackjack?? it's a tie 🤯")
    if you.tally() == 21:
        raise Won("BLACKJACK omg u win 🎉")
    if dealer.tally() == 21:
        raise Lost("dealer blackjack, u lose, sry 😬")


def your_go(pile, you):
    """Keep offering cards."""
    while True:
        text = input("want another card? (yep/nah) ").strip().lower()
        if text.startswith("n"):
            return
        if not text.startswith("y"):
            print("huh?? 🤔")
            continue
        you.add(pile.draw())
        you.showHand()
        if you.tally() > 21:
            raise Lost("oof u busted 💥 thats an L")
        if you.tally() == 21:
            raise Won("21 exactly!! instant W 🎯")


def dealer_go(pile, dealer):
    """The dealer has no choice in this."""
    while dealer.tally() < 17:
        dealer.add(pile.draw())
    if dealer.tally() > 21:
        raise Won("dealer busted lol, u win 😎")


def showdown(you, dealer):
    """Nobody busted, so compare."""
    gap = you.tally() - dealer.tally()
    if gap > 0:
        raise Won(f"u win by {gap} 🥳")
    if gap < 0:
        raise Lost(f"u lost by {-gap} 😭")
    raise Tied("samesies, it's a tie 🤝")


def play():
    """Run a round and return the kind of ending."""
    pile, you, dealer = Deck(), Hand("you"), Hand("dealer")
    deal(pile, you, dealer)
    try:
        check_blackjacks(you, dealer)
        your_go(pile, you)
        dealer_go(pile, dealer)
        showdown(you, dealer)
    except RoundOver as ending:
        dealer.showHand()
        print(ending)
        return type(ending)


def main():
    """Chat until they say bye."""
    score = {Won: 0, Lost: 0, Tied: 0}
    print("heyyy welcome to blackjack 🃏")
    while True:
        score[play()] += 1
        print(f"🏆 {score[Won]} Ws   💀 {score[Lost]} Ls   🤝 {score[Tied]} ties")
        if input("say bye to stop, anything else to go again: ").strip().lower() == "bye":
            print("ttyl 👋")
            break


if __name__ == "__main__":
    main()
