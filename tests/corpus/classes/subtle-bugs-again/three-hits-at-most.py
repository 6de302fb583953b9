# Blackjack
import random

SUITS = ["Corazones", "Diamantes", "Tréboles", "Picas"]
RANKS = ["As"] + [str(number) for number in range(2, 11)] + ["Jota", "Reina", "Rey"]
WIN, LOSS, DRAW = 0, 1, 2
MESSAGES = ["¡Ganaste!", "Perdiste.", "Empate."]


class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return " de ".join([self.rank, self.suit])

    def points(self):
        if self.rank == "As":
            return 11
        elif self.rank in RANKS[-3:]:
            return 10
        else:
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
        top = self.cards[0]
        del self.cards[0]
        return top


class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = []

    def add(self, card):
        self.cards.append(card)

    def showFirst(self):
        first = self.cards[0]
        print(f"{self.owner}: {first.cardInfo()}  [?]")

    def cardList(self):
        for item in self.cards:
            print("   " + item.cardInfo())

    def showHand(self):
        print("--", self.owner, "--")
        self.cardList()
        print("Suma:" + " " + str(self.tally()))

    def tally(self):
        values = [item.points() for item in self.cards]
        total = sum(values)
        aces = values.count(11)
        while total > 21 and aces > 0:
            total -= 10
            aces -= 1
        return total


def fresh_deck():
    baraja = deck()
    baraja.shuffle()
    return baraja


def dealCards(baraja):
    crupier = hand("Crupier")
    crupier.add(baraja.draw())
    crupier.add(baraja.draw())
    jugador = hand()
    jugador.add(baraja.draw())
    jugador.add(baraja.draw())
    return jugador, crupier


def show_start(jugador, crupier):
    print("Repartiendo...")
    crupier.showFirst()
    jugador.showHand()


def readAnswer(question, allowed):
    answer = input(question).lower()
    while answer not in allowed:
        print("No te entiendo.")
        answer = input(question).lower()
    return answer


def wants_card():
    return readAnswer("¿(p)edir o (q)uedarse? ", ["p", "q"]) == "p"


def play_again():
    answer = readAnswer("¿Otra ronda? (s/n) ", ("s", "n"))
    return answer != "n"


def playerMoves(baraja, jugador):
    # una mano tiene como mucho cinco cartas
    for _ in range(3):
        if jugador.tally() >= 21 or not wants_card():
            return
        jugador.add(baraja.draw())
        jugador.showHand()


def play_dealer(baraja, jugador, crupier):
    while jugador.tally() < 22 and crupier.tally() <= 16:
        print("El crupier roba.")
        crupier.add(baraja.draw())


def who_won(jugador, crupier):
    mine, theirs = jugador.tally(), crupier.tally()
    if mine > 21:
        return LOSS
    if mine == 21:
        return DRAW if theirs == 21 and len(crupier.cards) == 2 else WIN
    if theirs > 21 or mine > theirs:
        return WIN
    return DRAW if mine == theirs else LOSS


def wrap_up(jugador, crupier):
    crupier.showHand()
    result = who_won(jugador, crupier)
    print(MESSAGES[result])
    return result


def one_round(baraja):
    jugador, crupier = dealCards(baraja)
    show_start(jugador, crupier)
    playerMoves(baraja, jugador)
    play_dealer(baraja, jugador, crupier)
    return wrap_up(jugador, crupier)


def main():
    results = []
    while not results or play_again():
        results.append(one_round(fresh_deck()))
        print("Ganadas: {} Perdidas: {} Empates: {}".format(
            results.count(WIN), results.count(LOSS), results.count(DRAW)))


if __name__ == "__main__":
    main()
