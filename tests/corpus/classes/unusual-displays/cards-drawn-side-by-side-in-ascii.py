import random

PIPS = {"Spades": "♠", "Hearts": "♥", "Diamonds": "♦", "Clubs": "♣"}
FACES = {1: "A", 11: "J", 12: "Q", 13: "K"}
BACK = [".-------.", "|#######|", "|#######|", "|#######|", "'-------'"]


class card:
    def __init__(self, suit, rank):
        """rank is 1 to 13"""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """name of the card"""
        return f"{FACES.get(self.rank, self.rank)} of {self.suit}"


class deck:
    def __init__(self):
        """52 cards"""
        self.cards = [card(s, r) for s in PIPS for r in range(1, 14)]

    def shuffle(self):
        """mix them"""
        random.shuffle(self.cards)

    def draw(self):
        """take one off"""
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        """starts empty"""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """adds a card"""
        self.cards.append(card)

    def showFirst(self):
        """first card in words"""
        print(self.cards[0].cardInfo())

    def cardList(self):
        """all cards in words"""
        print(", ".join(c.cardInfo() for c in self.cards))

    def showHand(self):
        """everything in words"""
        print(self.owner + ":")
        self.cardList()
        print("Total", self.tally())

    def tally(self):
        """best total"""
        ranks = [c.rank for c in self.cards]
        low = sum(min(r, 10) for r in ranks)
        if 1 in ranks and low + 10 <= 21:
            return low + 10
        return low


def picture(c):
    """five lines that look like the card"""
    corner = str(FACES.get(c.rank, c.rank))
    return [".-------.", f"|{corner:<7}|", f"|   {PIPS[c.suit]}   |", f"|{corner:>7}|", "'-------'"]


def paint(h, hidden=False):
    """draws a hand with the cards next to each other"""
    if hidden:
        print(h.owner.upper(), "(?)")
        pictures = [picture(h.cards[0]), BACK]
    else:
        print(h.owner.upper(), f"({h.tally()})")
        pictures = [picture(c) for c in h.cards]
    # zip takes the same row from every picture
    for row in zip(*pictures):
        print(" ".join(row))


def one_round():
    """returns 1, -1 or 0"""
    cards = deck()
    cards.shuffle()
    me = hand("You")
    dealer = hand("Dealer")
    for h in (me, me, dealer, dealer):
        h.add(cards.draw())
    paint(dealer, True)
    paint(me)
    while me.tally() < 21:
        move = input("(h)it/(s)tand> ").lower()
        if move == "s":
            while dealer.tally() < 17:
                dealer.add(cards.draw())
            break
        if move == "h":
            me.add(cards.draw())
            paint(me)
    paint(dealer)
    if me.tally() > 21 or me.tally() < dealer.tally() <= 21:
        return -1
    return 0 if me.tally() == dealer.tally() else 1


def main():
    """game loop"""
    faces = {1: r"\(^o^)/  you win", -1: "(T_T)  you lose", 0: r"¯\_(ツ)_/¯  tie"}
    score = {1: 0, -1: 0, 0: 0}
    while True:
        result = one_round()
        score[result] += 1
        print(faces[result])
        print(f"[W:{score[1]}][L:{score[-1]}][T:{score[0]}]")
        if input("(d)eal/(q)uit> ").lower() == "q":
            return


if __name__ == "__main__":
    main()
