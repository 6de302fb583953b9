import random

VALUES = {"As": 11, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7,
          "8": 8, "9": 9, "10": 10, "Walet": 10, "Dama": 10, "Król": 10}


class Card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank
        self.worth = VALUES.get(rank, 0)

    def cardInfo(self):
        return "{} {}".format(self.rank, self.suit)


class Deck:
    def __init__(self):
        self.stack = []
        for rank in VALUES:
            for suit in ["Pik", "Kier", "Karo", "Trefl"]:
                self.stack.append(Card(suit, rank))

    def shuffle(self):
        for i in range(len(self.stack)):
            j = random.randint(i, len(self.stack) - 1)
            self.stack[i], self.stack[j] = self.stack[j], self.stack[i]

    def draw(self):
        top = self.stack[-1]
        del self.stack[-1]
        return top


class Hand:
    def __init__(self, owner="Player"):
        self.who = owner
        self.cards = list()

    def add(self, card):
        self.cards.append(card)

    def showFirst(self):
        print("Krupier pokazuje: " + self.cards[0].cardInfo())

    def cardList(self):
        names = []
        for item in self.cards:
            names.append(item.cardInfo())
        print(", ".join(names))

    def showHand(self):
        print(self.who, end=" > ")
        self.cardList()
        print("    Suma: " + str(self.tally()))

    def tally(self):
        count = 0
        aces = 0
        for item in self.cards:
            if item.worth == 11:
                aces += 1
            else:
                count += item.worth
        count += aces
        if aces > 0 and count <= 11:
            count += 10
        return count


def give(pile, receiver, number):
    for _ in range(number):
        receiver.add(pile.draw())


def getMove():
    move = input("(d)obierz czy (p)as? ").lower()
    while move != "d" and move != "p":
        print("Nie rozumiem.")
        move = input("(d)obierz czy (p)as? ").lower()
    return move


def playHands(pile, user, comp):
    give(pile, comp, 2)
    give(pile, user, 2)
    while comp.tally() < 17:
        give(pile, comp, 1)
        print("Krupier +", comp.cards[-1].cardInfo())
    comp.showFirst()
    user.showHand()
    while user.tally() < 21 and getMove() == "d":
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
        pile = Deck()
        pile.shuffle()
        user, comp = Hand("Gracz"), Hand("Krupier")
        playHands(pile, user, comp)
        best = winner(user, comp)
        if best is user:
            good += 1
            print("Wygrywasz!")
        elif best is comp:
            bad += 1
            print("Przegrywasz.")
        else:
            even += 1
            print("Remis.")
        print(f"(Wygrane: {good}; Przegrane: {bad}; Remisy: {even})")
        if input("Grasz dalej? (t/n) ").lower() == "n":
            break


if __name__ == "__main__":
    blackjack()
