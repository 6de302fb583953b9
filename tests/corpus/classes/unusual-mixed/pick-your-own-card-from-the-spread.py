"""The deck is spread face down and you choose which card you get."""

import random


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember what it is."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Like (7 ♦)."""
        return f"({self.rank} {self.suit})"


class deck:
    """52 places on the table. A card that is taken leaves a gap."""

    def __init__(self):
        """Lay them all out."""
        ranks = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
        self.places = [card(suit, rank) for suit in ("♣", "♦", "♥", "♠") for rank in ranks]
        self.finger = 0

    def shuffle(self):
        """Swirl them round on the table."""
        random.shuffle(self.places)

    def draw(self):
        """Take the card under the finger, or the next one along if that is a gap."""
        for step in range(52):
            place = (self.finger + step) % 52
            taken = self.places[place]
            if taken is not None:
                self.places[place] = None
                return taken
        return None

    def spread(self):
        """Print the backs and the gaps."""
        print("".join("_" if place is None else "▮" for place in self.places))


class hand:
    """Cards that have been picked up."""

    def __init__(self, owner="Player"):
        """Aces are kept in a list of their own, as well as with the others."""
        self.owner = owner
        self.cards = []
        self.aces = []

    def add(self, card):
        """Pick up a card."""
        self.cards.append(card)
        if card.rank == "A":
            self.aces.append(card)

    def showFirst(self):
        """Show one card."""
        print(self.owner + "\t" + self.cards[0].cardInfo() + " (▮)")

    def cardList(self):
        """Return all the cards."""
        return " ".join(picked.cardInfo() for picked in self.cards)

    def showHand(self):
        """Show everything."""
        print(self.owner + "\t" + self.cardList() + "\tworth " + str(self.tally()))

    def tally(self):
        """Everything else first, aces last."""
        total = len(self.aces)
        for picked in self.cards:
            if picked not in self.aces:
                total += 10 if picked.rank.isalpha() else int(picked.rank)
        return total + 10 if self.aces and total <= 11 else total


def picking(table, you):
    """A number hits with that card. h hits with the next card."""
    while you.tally() < 21:
        table.spread()
        typed = input("Pick a place 1-52 to hit (h = any), or 0 to stand: ").strip().lower()
        if typed == "0":
            return
        if typed in [str(number) for number in range(1, 53)]:
            table.finger = int(typed) - 1
        elif typed != "h":
            continue
        you.add(table.draw())
        you.showHand()


def face(you, dealer):
    """How the round leaves you feeling."""
    if you.tally() > 21 or you.tally() < dealer.tally() <= 21:
        return ":("
    return ":|" if you.tally() == dealer.tally() else ":)"


def one_round():
    """Deal and play."""
    table, you, dealer = deck(), hand("You"), hand("Dealer")
    table.shuffle()
    for picker in (dealer, you, dealer, you):
        table.finger = random.randrange(52)
        picker.add(table.draw())
    dealer.showFirst()
    you.showHand()
    if you.tally() < 21:
        picking(table, you)
        while you.tally() <= 21 and dealer.tally() < 17:
            dealer.add(table.draw())
    dealer.showHand()
    return face(you, dealer)


def main():
    """Count the faces."""
    meaning = {":)": "won", ":(": "lost", ":|": "drew"}
    moods = []
    while True:
        moods.append(one_round())
        print(moods[-1], "you", meaning[moods[-1]])
        print("   ".join(f"{mood} {word} {moods.count(mood)}" for mood, word in meaning.items()))
        if input("Spread them again? 1 = yes, 0 = no: ").strip() == "0":
            break


if __name__ == "__main__":
    main()
