from random import shuffle

SUIT_NAMES = ["Pik", "Herz", "Karo", "Kreuz"]
RANK_NAMES = ["Ass", "2", "3", "4", "5", "6", "7", "8",
         "9", "10", "Bube", "Dame", "König"]


class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return f"{RANK_NAMES[self.rank - 1]} in {self.suit}"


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
        self.slots = [None] * 5
        self.cards = []

    def add(self, card):
        self.slots[len(self.cards)] = card
        self.cards = [c for c in self.slots if c is not None]

    def showFirst(self):
        print(f"Die Bank zeigt: [{self.cards[0].cardInfo()}] [??]")

    def cardList(self):
        print(" ".join(f"[{c.cardInfo()}]" for c in self.cards))

    def showHand(self):
        print(f"-- {self.name} --")
        self.cardList()
        print(f"Punkte: {self.tally()}")

    def tally(self):
        value = sum(min(c.rank, 10) for c in self.cards)
        if any(c.rank == 1 for c in self.cards) and value + 10 <= 21:
            value += 10
        return value


def give(pile, receiver, number):
    for _ in range(number):
        receiver.add(pile.draw())


def getMove():
    move = input("(k)arte oder (h)alten? ").lower()
    while move != "k" and move != "h":
        print("Ungültige Eingabe.")
        move = input("(k)arte oder (h)alten? ").lower()
    return move


def playHands(pile, user, comp):
    give(pile, comp, 2)
    give(pile, user, 2)
    while comp.tally() < 17:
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
        user, comp = hand("Spieler"), hand("Bank")
        playHands(pile, user, comp)
        best = winner(user, comp)
        if best is user:
            good += 1
            print("Du gewinnst!")
        elif best is comp:
            bad += 1
            print("Du verlierst.")
        else:
            even += 1
            print("Unentschieden.")
        print(f"(Siege: {good}; Niederlagen: {bad}; Remis: {even})")
        if input("Noch eine Runde? (j/n) ").lower() == "n":
            break


if __name__ == "__main__":
    blackjack()
