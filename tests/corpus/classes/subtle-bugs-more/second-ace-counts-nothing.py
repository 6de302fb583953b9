import random

VALUES = {"Asso": 11, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7,
          "8": 8, "9": 9, "10": 10, "Fante": 10, "Donna": 10, "Re": 10}


class Card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank
        self.worth = VALUES.get(rank, 0)

    def cardInfo(self):
        return "{} di {}".format(self.rank, self.suit)


class Deck:
    def __init__(self):
        self.stack = []
        for rank in VALUES:
            for suit in ["Picche", "Cuori", "Quadri", "Fiori"]:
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
        print("Il banco mostra: " + self.cards[0].cardInfo())

    def cardList(self):
        names = []
        for item in self.cards:
            names.append(item.cardInfo())
        print(", ".join(names))

    def showHand(self):
        print(self.who, end=" > ")
        self.cardList()
        print("    Punteggio: " + str(self.tally()))

    def tally(self):
        count = 0
        aces = 0
        for item in self.cards:
            if item.worth == 11:
                aces = 1
            else:
                count += item.worth
        count += aces
        if aces > 0 and count <= 11:
            count += 10
        return count


def take_turn(shoe, you):
    if you.tally() >= 21:
        return
    pick = input("[c]arta o [s]to? ").strip().lower()
    if pick == "s":
        return
    if pick == "c":
        you.add(shoe.draw())
        you.showHand()
    else:
        print("Scelta non valida.")
    take_turn(shoe, you)


def run_dealer(shoe, bank):
    if bank.tally() < 17:
        bank.add(shoe.draw())
        run_dealer(shoe, bank)


def strength(holder):
    if holder.tally() > 21:
        return 0
    if holder.tally() == 21 and len(holder.cards) == 2:
        return 22
    return holder.tally()


def play(shoe):
    you = Hand("Giocatore")
    bank = Hand("Banco")
    for holder in [you, bank] * 2:
        holder.add(shoe.draw())
    you.showHand()
    bank.showFirst()
    take_turn(shoe, you)
    if you.tally() < 21:
        run_dealer(shoe, bank)
    bank.showHand()
    if strength(you) > strength(bank):
        print("Hai vinto!")
        return 1
    if strength(you) < strength(bank):
        print("Hai perso.")
        return -1
    print("Pareggio.")
    return 0


def go_on():
    pick = input("Giochi ancora? [s/n] ").strip().lower()
    if pick not in ["s", "n"]:
        return go_on()
    return pick == "s"


def main():
    results = []
    while not results or go_on():
        shoe = Deck()
        shoe.shuffle()
        results.append(play(shoe))
        print("Vittorie:", results.count(1), "/ Sconfitte:", results.count(-1), "/ Pareggi:", results.count(0))


if __name__ == "__main__":
    main()
