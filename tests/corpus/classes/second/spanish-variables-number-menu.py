# Laboratory Blackjack
# sorry some variables are in spanish, is more easy for me
import random


class card:
    def __init__(self, suit, rank):
        # save the suit and the number
        self.palo = suit
        self.numero = rank

    def cardInfo(self):
        # give the name of the card
        nombres = {1: "A", 11: "J", 12: "Q", 13: "K"}
        return str(nombres.get(self.numero, self.numero)) + str(self.palo)


class deck:
    def __init__(self):
        # make the 52 cards
        self.cartas = []
        for palo in "♠♥♦♣":
            for numero in range(1, 14):
                self.cartas.append(card(palo, numero))

    def shuffle(self):
        # mix the cards
        random.shuffle(self.cartas)

    def draw(self):
        # take out the card of up
        return self.cartas.pop(0)


class hand:
    def __init__(self, owner="Player"):
        # the hand begin empty
        self.dueno = owner
        self.cartas = []

    def add(self, card):
        # put one card more
        self.cartas.append(card)

    def showFirst(self):
        # only the first, the other is secret
        print(self.dueno + ":", self.cartas[0].cardInfo(), "??")

    def cardList(self):
        # all the cards in one line
        for c in self.cartas:
            print(c.cardInfo(), end=" ")

    def showHand(self):
        # name, cards and points
        print(self.dueno + ":", end=" ")
        self.cardList()
        print("=", self.tally(), "points")

    def tally(self):
        # count the points
        suma = 0
        ases = 0
        for c in self.cartas:
            if c.numero == 1:
                ases = ases + 1
                suma = suma + 11
            else:
                suma = suma + min(c.numero, 10)
        while suma > 21 and ases > 0:
            suma = suma - 10
            ases = ases - 1
        return suma


def menu(uno, dos):
    # ask until is 1 or 2
    print("1) " + uno)
    print("2) " + dos)
    opcion = input("Choose one option: ").strip()
    while opcion != "1" and opcion != "2":
        opcion = input("Is not valid, write 1 or 2: ").strip()
    return opcion


def ronda():
    # one round. return 0 win, 1 lose, 2 tie
    baraja = deck()
    baraja.shuffle()
    casa = hand("Dealer")
    yo = hand()
    casa.add(baraja.draw())
    casa.add(baraja.draw())
    yo.add(baraja.draw())
    yo.add(baraja.draw())
    casa.showFirst()
    yo.showHand()
    if yo.tally() == 21:
        casa.showHand()
        if casa.tally() == 21:
            return 2
        return 0
    while menu("Other card", "I stay") == "1":
        yo.add(baraja.draw())
        yo.showHand()
        if yo.tally() > 21:
            print("You passed of 21.")
            return 1
        if yo.tally() == 21:
            return 0
    while casa.tally() < 17:
        casa.add(baraja.draw())
    casa.showHand()
    if casa.tally() > 21 or yo.tally() > casa.tally():
        return 0
    if yo.tally() < casa.tally():
        return 1
    return 2


def main():
    # repeat the rounds and count
    puntos = [0, 0, 0]
    frases = ["You are the winner!", "The winner is the dealer.", "Is a tie."]
    seguir = "1"
    while seguir == "1":
        r = ronda()
        puntos[r] += 1
        print(frases[r])
        print("Victories:", puntos[0], " Defeats:", puntos[1], " Ties:", puntos[2])
        seguir = menu("Play other time", "Exit")
    print("Thanks for play")


main()
