"""Blackjack against a dealer with an attitude. The computer talks as "I"."""
import random

LINES = {
    "you": ["Ugh. I lose.", "Fine, you beat me.", "That one's yours. Beginner's luck.",
            "I can't believe I lost to YOU."],
    "me": ["I win! Obviously.", "Ha! I beat you.", "Mine. Better luck next time.",
           "Did you think you'd win? I won."],
    "neither": ["We tied. How dull.", "Same total. I don't win, you don't win.",
                "Call it even."],
}


class card:
    def __init__(self, suit, rank):
        """A card is a suit and a rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """The card in words."""
        return "the {} of {}".format(self.rank, self.suit)


class deck:
    def __init__(self):
        """One of every card."""
        names = [str(number) for number in range(2, 11)] + ["jack", "queen", "king", "ace"]
        self.cards = [card(suit, name) for name in names
                      for suit in ("clubs", "hearts", "spades", "diamonds")]

    def shuffle(self):
        """Shuffle them."""
        random.shuffle(self.cards)

    def draw(self):
        """Pull one out."""
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        """Owner is used to start the sentences."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Pick up a card."""
        self.cards.append(card)

    def showFirst(self):
        """Give away only the first card."""
        print(self.owner, "got", self.cards[0].cardInfo(), "and the rest is a secret.")

    def cardList(self):
        """List the whole hand."""
        print(" plus ".join(one.cardInfo() for one in self.cards), end="")

    def showHand(self):
        """The hand as a sentence."""
        print(self.owner, "got ", end="")
        self.cardList()
        print(", so {}.".format(self.tally()))

    def tally(self):
        """Value of the hand."""
        value = 0
        for one in self.cards:
            if one.rank in ("jack", "queen", "king"):
                value += 10
            else:
                value += 1 if one.rank == "ace" else int(one.rank)
        if value < 12 and "ace" in [one.rank for one in self.cards]:
            value += 10
        return value


def your_go(cards, you):
    """Keep offering cards. True means the player stood."""
    you.showHand()
    if you.tally() >= 21:
        return False
    answer = input("Want another card, or are you chicken? [card/chicken] ").lower().strip()
    if answer == "chicken":
        return True
    if answer == "card":
        you.add(cards.draw())
    else:
        print("That wasn't one of the choices, genius.")
    return your_go(cards, you)


def winner(yours, mine):
    """Who gets the point."""
    if yours > 21:
        return "me"
    if mine > 21 or yours > mine:
        return "you"
    return "me" if mine > yours else "neither"


def main():
    """Play and gloat."""
    points = dict.fromkeys(LINES, 0)
    while True:
        cards = deck()
        cards.shuffle()
        you, me = hand("You"), hand("I")
        for someone in (you, me, you, me):
            someone.add(cards.draw())
        me.showFirst()
        if your_go(cards, you):
            while me.tally() < 17:
                me.add(cards.draw())
        me.showHand()
        who = winner(you.tally(), me.tally())
        points[who] += 1
        print(random.choice(LINES[who]))
        print("I've won {me}, you've won {you}, and we've tied {neither}.".format(**points))
        # yes means stop here!
        if input("Had enough yet? [yes/no] ").lower().strip() in ("yes", "y"):
            print("Thought so.")
            break


if __name__ == "__main__":
    main()
