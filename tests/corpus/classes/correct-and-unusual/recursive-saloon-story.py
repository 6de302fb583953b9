"""A night in the saloon. I tried to write the game with recursion and no while loops."""

import random
import sys

sys.setrecursionlimit(10000)  # every round is one call deeper

WORTH = {"Two": 2, "Three": 3, "Four": 4, "Five": 5, "Six": 6, "Seven": 7, "Eight": 8,
         "Nine": 9, "Ten": 10, "Jack": 10, "Queen": 10, "King": 10, "Ace": 11}

ENDINGS = {
    "bust": "One card too many. You are bust, and the dealer rakes in the round.",
    "blackjack": "The piano stops. Blackjack! This round belongs to you.",
    "exact": "Twenty-one on the nose. You tip your hat and take the round.",
    "overdrawn": "The dealer has gone bust and curses the ceiling. The round is yours.",
    "ahead": "Yours is the better hand. You win, and somebody whistles.",
    "behind": "The dealer smiles, slow as molasses. You have lost this one.",
    "level": "Neither of you blinks. It is a draw.",
}


class card:
    """A dog-eared playing card."""

    def __init__(self, suit, rank):
        """Keep rank and suit together as a pair."""
        self.face = (rank, suit)

    def cardInfo(self):
        """Name the card the way a storyteller would."""
        return "the %s of %s" % self.face


class deck:
    """The saloon's pack."""

    def __init__(self):
        """Open a new pack."""
        self.cards = [card(suit, rank)
                      for suit in ("Hearts", "Spades", "Diamonds", "Clubs")
                      for rank in WORTH]

    def shuffle(self):
        """Replace the pack with a random sample of all of itself."""
        self.cards = random.sample(self.cards, len(self.cards))

    def draw(self):
        """Cut the pack and take the middle card."""
        return self.cards.pop(len(self.cards) // 2)


def soften(total, aces):
    """Turn aces from 11 into 1 until the total fits."""
    if total <= 21 or aces == 0:
        return total
    return soften(total - 10, aces - 1)


class hand:
    """A fistful of cards."""

    def __init__(self, owner="Player"):
        """Sit down empty-handed."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Pick up a card."""
        self.cards = self.cards + [card]

    def showFirst(self):
        """Tell of the first card alone."""
        print(f"{self.owner} turns up {self.cards[0].cardInfo()} and keeps the other hidden.")

    def cardList(self):
        """Tell of every card."""
        print(" and ".join(held.cardInfo() for held in self.cards), end="")

    def showHand(self):
        """Tell the whole hand as one sentence."""
        print(f"{self.owner} holds ", end="")
        self.cardList()
        print(f", which comes to {self.tally()}.")

    def tally(self):
        """Add up the hand."""
        values = [WORTH[held.face[0]] for held in self.cards]
        return soften(sum(values), values.count(11))


def ask(question, first, second):
    """Return True for the first word and False for the second."""
    reply = input(f"{question} ({first} / {second}) ").strip().lower()
    if reply in (first, second):
        return reply == first
    print('"Speak plain, friend."')
    return ask(question, first, second)


def give(pack, taker, count):
    """Slide count cards across the table."""
    if count:
        taker.add(pack.draw())
        give(pack, taker, count - 1)


def your_turn(pack, you):
    """Offer a card, and if it is taken, start over."""
    if you.tally() < 21 and ask('"What will it be?"', "hit", "stay"):
        give(pack, you, 1)
        you.showHand()
        your_turn(pack, you)


def dealers_turn(pack, dealer):
    """Draw until 17."""
    if dealer.tally() < 17:
        print("The dealer reaches for the pack.")
        give(pack, dealer, 1)
        dealers_turn(pack, dealer)


def ending(you, dealer):
    """Choose how this chapter ends."""
    mine, theirs = you.tally(), dealer.tally()
    if mine > 21:
        return "bust"
    if theirs > 21:
        return "overdrawn"
    if mine == theirs:
        return "level"
    if mine == 21:
        return "blackjack" if len(you.cards) == 2 else "exact"
    return "ahead" if mine > theirs else "behind"


def chapter():
    """Tell one round and return its ending."""
    pack, you, dealer = deck(), hand("Your hand"), hand("The dealer")
    pack.shuffle()
    give(pack, dealer, 2)
    give(pack, you, 2)
    dealer.showFirst()
    you.showHand()
    your_turn(pack, you)
    # after 21 or a bust the dealer only turns the hidden card over
    if you.tally() < 21:
        dealers_turn(pack, dealer)
    dealer.showHand()
    return ending(you, dealer)


def chalk_up(past):
    """Read the score off the slate."""
    lost = past.count("bust") + past.count("behind")
    drawn = past.count("level")
    won = len(past) - lost - drawn
    print(f"By the barkeep's slate you have won {won}, lost {lost} and drawn {drawn}.")


def main(past=()):
    """Play a chapter, then perhaps the rest of the night."""
    print("\nThe lamp flickers as the cards are dealt.")
    past += (chapter(),)
    print(ENDINGS[past[-1]])
    chalk_up(past)
    if ask("Do you play on, or leave for the night?", "play", "leave"):
        main(past)
    else:
        print("You ride off under the stars.")


if __name__ == "__main__":
    main()
