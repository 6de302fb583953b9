# Blackjack (21)
import random

SUITS = ["Schoppen", "Harten", "Ruiten", "Klaveren"]
ACE = 1
RANKS = range(1, 14)


class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        names = {1: "A", 11: "J", 12: "Q", 13: "K"}
        return f"{names.get(self.rank, self.rank)} {self.suit}"

    def value(self):
        return 11 if self.rank == ACE else min(self.rank, 10)


class deck:
    def __init__(self):
        self.cards = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        self.cards = random.sample(self.cards, len(self.cards))

    def draw(self):
        return self.cards.pop(0)


class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = []

    def add(self, card):
        self.cards.append(card)

    def showFirst(self):
        first = self.cards[0]
        print(f"{self.owner}: {first.cardInfo()}  [??]")

    def cardList(self):
        for item in self.cards:
            print("   " + item.cardInfo())

    def showHand(self):
        print(f"-- {self.owner} --")
        self.cardList()
        print("Totaal:" + " " + str(self.tally()))

    def tally(self):
        total = 0
        aces = 0
        for item in self.cards:
            total += item.value()
            if item.rank == ACE:
                aces += 1
        while total > 21 and aces > 0:
            total -= 10
            aces -= 1
        return total


def deal(stapel):
    speler = hand("Speler")
    bank = hand("Bank")
    speler.add(stapel.draw())
    bank.add(stapel.draw())
    speler.add(stapel.draw())
    return speler, bank


def wants_card():
    antwoord = input("[K]aart of [P]assen? ").lower().strip()
    if antwoord == "k":
        return True
    if antwoord == "p":
        return False
    print("Dat snap ik niet.")
    return wants_card()


def natural(held):
    return len(held.cards) == 2 and held.tally() == 21


def decide(speler, bank):
    if speler.tally() > 21:
        uitslag, text = "loss", "Kapot, je verliest."
    elif bank.tally() > 21:
        uitslag, text = "win", "De bank is kapot, je wint!"
    elif speler.tally() == bank.tally():
        uitslag, text = "draw", "Gelijkspel."
    elif speler.tally() > bank.tally():
        uitslag, text = "win", "Je wint!"
    else:
        uitslag, text = "loss", "Je verliest."
    print(text)
    return uitslag


def go_on():
    antwoord = ""
    while antwoord not in ["j", "n"]:
        antwoord = input("Nog een keer? (j/n) ").lower()
    return antwoord == "j"


def main():
    print("BLACKJACK")
    stand = {"win": 0, "loss": 0, "draw": 0}
    again = True
    while again:
        stapel = deck()
        stapel.shuffle()
        print("Nieuwe ronde")
        speler, bank = deal(stapel)
        speler.showHand()
        print()
        bank.showFirst()
        while speler.tally() < 21 and wants_card():
            drawn = stapel.draw()
            speler.add(drawn)
            print("Je trekt:", drawn.cardInfo())
            speler.showHand()
        if speler.tally() <= 21 and not natural(speler):
            while True:
                if bank.tally() >= 17:
                    break
                bank.add(stapel.draw())
        bank.showHand()
        uitslag = decide(speler, bank)
        stand[uitslag] += 1
        wins, losses, draws = stand["win"], stand["loss"], stand["draw"]
        print(f"Gewonnen: {wins} Verloren: {losses} Gelijk: {draws}")
        again = go_on()
        print()


if __name__ == "__main__":
    main()
