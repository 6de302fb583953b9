import random

SUITS = ["Pique", "Cœur", "Carreau", "Trèfle"]
RANKS = ["As", "2", "3", "4", "5", "6", "7", "8",
         "9", "10", "Valet", "Dame", "Roi"]


class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return self.rank + " de " + self.suit

    def points(self):
        if self.rank == RANKS[0]:
            return 11
        if self.rank in RANKS[10:]:
            return 10
        return int(self.rank)


class deck:
    def __init__(self):
        self.cards = []
        for suit in SUITS:
            for rank in RANKS:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        mixed = []
        for _ in self.cards:
            chosen = random.choice(self.cards)
            self.cards.remove(chosen)
            mixed.append(chosen)
        self.cards = mixed

    def draw(self):
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = []

    def add(self, card):
        self.cards.append(card)

    def showFirst(self):
        print("Le croupier montre :", self.cards[0].cardInfo())

    def cardList(self):
        for held in self.cards:
            print("   " + held.cardInfo())

    def showHand(self):
        print(self.owner + ":")
        self.cardList()
        print("Total :", self.tally())

    def tally(self):
        total = 0
        aces = 0
        for held in self.cards:
            total += held.points()
            if held.rank == RANKS[0]:
                aces += 1
        while total > 21 and aces > 0:
            total -= 10
            aces -= 1
        return total


def give(pile, receiver, number):
    for _ in range(number):
        receiver.add(pile.draw())


def getMove():
    move = input("[T]irer ou [R]ester ? ").lower()
    while move != "t" and move != "r":
        print("Réponse inconnue.")
        move = input("[T]irer ou [R]ester ? ").lower()
    return move


def playHands(pile, user, comp):
    give(pile, comp, 2)
    give(pile, user, 2)
    while comp.tally() < 17:
        give(pile, comp, 1)
    comp.showFirst()
    user.showHand()
    while user.tally() < 21 and getMove() == "t":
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
        user, comp = hand("Joueur"), hand("Croupier")
        playHands(pile, user, comp)
        best = winner(user, comp)
        if best is user:
            good += 1
            print("Vous gagnez !")
        elif best is comp:
            bad += 1
            print("Vous perdez.")
        else:
            even += 1
            print("Égalité.")
        print(f"(Victoires {good}; Défaites {bad}; Nuls {even})")
        if input("Rejouer ? (o/n) ").lower() == "n":
            break


if __name__ == "__main__":
    blackjack()
