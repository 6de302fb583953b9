# Blackjack (21)
import random

SUITS = ["Picche", "Cuori", "Quadri", "Fiori"]
ACE = "A"
RANKS = [str(number) for number in range(2, 11)] + ["J", "Q", "K"] + [ACE]


class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return f"{self.rank} di {self.suit}"

    def value(self):
        if self.rank == ACE:
            return 11
        if self.rank in ["J", "Q", "K"]:
            return 10
        return int(self.rank)


class deck:
    def __init__(self):
        self.cards = []
        for suit in SUITS:
            for rank in RANKS:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        random.shuffle(self.cards)

    def draw(self):
        return self.cards.pop(0)


class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = []

    def add(self, card):
        self.cards = self.cards + [card]

    def showFirst(self):
        ranks = [item.rank for item in self.cards]
        print(self.owner + ":", end=" ")
        for item in self.cards:
            if ranks.index(item.rank) == 0:
                print(item.cardInfo(), end=" ")
            else:
                print("[??]", end=" ")
        print()

    def cardList(self):
        for item in self.cards:
            print("[" + item.cardInfo() + "]", end=" ")
        print()

    def showHand(self):
        print(f"-- {self.owner} --")
        self.cardList()
        print("Totale:" + " " + str(self.tally()))

    def tally(self):
        values = [item.value() for item in self.cards]
        while sum(values) > 21 and 11 in values:
            values[values.index(11)] = 1
        return sum(values)


def deal(mazzo):
    giocatore, banco = hand("Giocatore"), hand("Banco")
    for seat in (banco, banco, giocatore, giocatore):
        seat.add(mazzo.draw())
    return giocatore, banco


def wants_card():
    risposta = input("[C]arta o [S]tai? ").lower().strip()
    if risposta == "c":
        return True
    if risposta == "s":
        return False
    print("Non ho capito.")
    return wants_card()


def natural(held):
    return len(held.cards) == 2 and held.tally() == 21


def decide(giocatore, banco):
    mine, theirs = giocatore.tally(), banco.tally()
    if mine > 21:
        print("Sballato, hai perso.")
        return "loss"
    if natural(giocatore) and not natural(banco):
        print("Blackjack! Hai vinto.")
        return "win"
    if theirs > 21:
        print("Il banco sballa, hai vinto!")
        return "win"
    if mine > theirs:
        print("Hai vinto!")
        return "win"
    if mine < theirs:
        print("Hai perso.")
        return "loss"
    print("Pareggio.")
    return "draw"


def go_on():
    return input("Ancora? (s/n) ").strip().lower() != "n"


def main():
    print("BLACKJACK")
    punteggio = {"win": 0, "loss": 0, "draw": 0}
    again = True
    while again:
        mazzo = deck()
        mazzo.shuffle()
        print("Nuova mano")
        giocatore, banco = deal(mazzo)
        banco.showFirst()
        giocatore.showHand()
        while giocatore.tally() < 21 and wants_card():
            drawn = mazzo.draw()
            giocatore.add(drawn)
            print("Peschi:", drawn.cardInfo())
            giocatore.showHand()
        if giocatore.tally() <= 21 and not natural(giocatore):
            while banco.tally() <= 16:
                extra = mazzo.draw()
                banco.add(extra)
                print("Il banco pesca.", extra.cardInfo())
        banco.showHand()
        esito = decide(giocatore, banco)
        punteggio[esito] += 1
        wins, losses, draws = punteggio["win"], punteggio["loss"], punteggio["draw"]
        print(f"Vittorie: {wins} Sconfitte: {losses} Pareggi: {draws}")
        again = go_on()
        print()


if __name__ == "__main__":
    main()
