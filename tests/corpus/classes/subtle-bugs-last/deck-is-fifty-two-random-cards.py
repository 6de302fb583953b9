# Blackjack (21)
import random

SUITS = ["Picas", "Corazones", "Diamantes", "Tréboles"]
ACE = 1
RANKS = range(1, 14)


class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        names = {1: "A", 11: "J", 12: "Q", 13: "K"}
        return f"{names.get(self.rank, self.rank)} de {self.suit}"

    def value(self):
        return 11 if self.rank == ACE else min(self.rank, 10)


class deck:
    def __init__(self):
        self.cards = []
        while len(self.cards) < 52:
            self.cards.append(card(random.choice(SUITS), random.choice(RANKS)))

    def shuffle(self):
        self.cards = random.sample(self.cards, len(self.cards))

    def draw(self):
        top = self.cards[0]
        self.cards = self.cards[1:]
        return top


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
        print("Puntos:" + " " + str(self.tally()))

    def tally(self):
        low = sum(1 if item.rank == ACE else item.value() for item in self.cards)
        if low <= 11 and any(item.rank == ACE for item in self.cards):
            return low + 10
        return low


def deal(mazo):
    jugador = hand("Jugador")
    crupier = hand("Crupier")
    for _ in range(2):
        jugador.add(mazo.draw())
        crupier.add(mazo.draw())
    return jugador, crupier


def wants_card():
    respuesta = input("¿[P]edir o [Q]uedarse? ").lower().strip()
    if respuesta == "p":
        return True
    if respuesta == "q":
        return False
    print("No entiendo.")
    return wants_card()


def natural(held):
    return len(held.cards) == 2 and held.tally() == 21


def decide(jugador, crupier):
    mine, theirs = jugador.tally(), crupier.tally()
    if mine > 21:
        print("Te pasaste, pierdes.")
        return "loss"
    if natural(jugador) and not natural(crupier):
        print("¡Blackjack! Ganas.")
        return "win"
    if theirs > 21:
        print("El crupier se pasa, ¡ganas!")
        return "win"
    if mine > theirs:
        print("¡Ganas!")
        return "win"
    if mine < theirs:
        print("Pierdes.")
        return "loss"
    print("Empate.")
    return "draw"


def go_on():
    respuesta = ""
    while respuesta not in ["s", "n"]:
        respuesta = input("¿Otra ronda? (s/n) ").lower()
    return respuesta == "s"


def main():
    print("BLACKJACK")
    marcador = {"win": 0, "loss": 0, "draw": 0}
    again = True
    while again:
        mazo = deck()
        mazo.shuffle()
        print("Repartiendo cartas")
        jugador, crupier = deal(mazo)
        crupier.showFirst()
        jugador.showHand()
        playing = jugador.tally() < 21
        while playing:
            if wants_card():
                jugador.add(mazo.draw())
                jugador.showHand()
                playing = jugador.tally() < 21
            else:
                playing = False
        if jugador.tally() <= 21 and not natural(jugador):
            while True:
                if crupier.tally() >= 17:
                    break
                crupier.add(mazo.draw())
        crupier.showHand()
        resultado = decide(jugador, crupier)
        marcador[resultado] += 1
        wins, losses, draws = marcador["win"], marcador["loss"], marcador["draw"]
        print(f"Victorias: {wins} Derrotas: {losses} Empates: {draws}")
        again = go_on()
        print()


if __name__ == "__main__":
    main()
