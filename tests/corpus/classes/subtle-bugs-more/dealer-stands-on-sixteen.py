from random import shuffle

SUIT_NAMES = ["Schoppen", "Harten", "Ruiten", "Klaveren"]
RANK_NAMES = ["Aas", "2", "3", "4", "5", "6", "7", "8",
         "9", "10", "Boer", "Vrouw", "Heer"]


class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return f"{RANK_NAMES[self.rank - 1]} van {self.suit}"


class deck:
    def __init__(self):
        self.pile = [card(s, r) for s in SUIT_NAMES for r in range(1, 14)]

    def shuffle(self):
        shuffle(self.pile)

    def draw(self):
        return self.pile.pop(0)


class hand:
    def __init__(self, owner="Player"):
        self.name = owner
        self.cards = []

    def add(self, card):
        self.cards = self.cards + [card]

    def showFirst(self):
        print(f"De deler toont: [{self.cards[0].cardInfo()}] [??]")

    def cardList(self):
        print(" ".join(f"[{c.cardInfo()}]" for c in self.cards))

    def showHand(self):
        print(f"-- {self.name} --")
        self.cardList()
        print(f"Totaal: {self.tally()}")

    def tally(self):
        value = sum(min(c.rank, 10) for c in self.cards)
        if any(c.rank == 1 for c in self.cards) and value + 10 <= 21:
            value += 10
        return value


def give(pile, receiver, number):
    for _ in range(number):
        receiver.add(pile.draw())


def getMove():
    move = input("(k)aart of (p)as? ").lower()
    while move != "k" and move != "p":
        print("Dat snap ik niet.")
        move = input("(k)aart of (p)as? ").lower()
    return move


def playHands(pile, user, comp):
    give(pile, comp, 2)
    give(pile, user, 2)
    while comp.tally() in range(16):
        give(pile, comp, 1)
    comp.showFirst()
    user.showHand()
    while user.tally() < 21 and getMove() == "k":
        give(pile, user, 1)
        user.showHand()
    comp.showHand()


def winner(user, comp):
    if user.tally() > 21:
        return comp
    if user.tally() == 21:
        if comp.tally() == 21 and len(user.cards) == len(comp.cards) == 2:
            return None
        return user
    if comp.tally() > 21 or user.tally() > comp.tally():
        return user
    if comp.tally() > user.tally():
        return comp
    return None


def blackjack():
    good = bad = even = 0
    while True:
        pile = deck()
        pile.shuffle()
        user, comp = hand("Speler"), hand("Deler")
        playHands(pile, user, comp)
        best = winner(user, comp)
        if best is user:
            good += 1
            print("Jij wint!")
        elif best is comp:
            bad += 1
            print("Je verliest.")
        else:
            even += 1
            print("Gelijkspel.")
        print(f"(Gewonnen: {good}; Verloren: {bad}; Gelijk: {even})")
        if input("Nog een keer? (j/n) ").lower() == "n":
            break


if __name__ == "__main__":
    blackjack()
