# Práctica: Blackjack (veintiuno)
# Reto opcional hecho: una sola baraja para toda la partida.
from random import randint

PALOS = ("Picas", "Corazones", "Diamantes", "Tréboles")
FIGURAS = {1: "As", 11: "Jota", 12: "Reina", 13: "Rey"}


class Card:
    def __init__(self, suit, rank):
        # el rango es un número del 1 (as) al 13 (rey)
        self.palo = suit
        self.rango = rank

    def cardInfo(self):
        # devuelve el nombre de la carta
        return "{} de {}".format(FIGURAS.get(self.rango, self.rango), self.palo)


class Deck:
    def __init__(self):
        # crea las 52 cartas y un montón de descartes vacío
        self.cartas = []
        self.descartes = []
        for palo in PALOS:
            for rango in range(1, 14):
                self.cartas.append(Card(palo, rango))

    def shuffle(self):
        # algoritmo de Fisher-Yates
        for i in range(len(self.cartas) - 1, 0, -1):
            j = randint(0, i)
            self.cartas[i], self.cartas[j] = self.cartas[j], self.cartas[i]

    def draw(self):
        # saca una carta; si no quedan, se barajan los descartes
        if not self.cartas:
            print("(Se acabó el mazo, barajando los descartes...)")
            self.cartas, self.descartes = self.descartes, []
            self.shuffle()
        return self.cartas.pop(0)


class Hand:
    def __init__(self, owner="Player"):
        # una mano vacía con su dueño
        self.dueno = owner
        self.cartas = []

    def add(self, card):
        # añade una carta a la mano
        self.cartas.append(card)

    def showFirst(self):
        # enseña solo la primera carta
        print(self.dueno, "enseña:", self.cartas[0].cardInfo())

    def cardList(self):
        # enseña todas las cartas, una por línea
        for carta in self.cartas:
            print("   -", carta.cardInfo())

    def showHand(self):
        # dueño, cartas y puntos
        print("Mano de " + self.dueno + ":")
        self.cardList()
        print("   Puntos:", self.tally())

    def tally(self):
        # los ases empiezan valiendo 11 y bajan a 1 de uno en uno
        ases = sum(1 for carta in self.cartas if carta.rango == 1)
        puntos = sum(min(carta.rango, 10) for carta in self.cartas) + 10 * ases
        while puntos > 21 and ases > 0:
            puntos -= 10
            ases -= 1
        return puntos


def preguntar(texto, afirmativas, negativas):
    # repite la pregunta hasta entender la respuesta
    respuesta = input(texto).strip().lower()
    while respuesta not in afirmativas + negativas:
        respuesta = input("No te he entendido. " + texto).strip().lower()
    return respuesta in afirmativas


def repartir(mazo, nombre):
    # dos cartas para cada uno, alternando
    jugador, banca = Hand(nombre), Hand("Banca")
    for mano in (jugador, banca, jugador, banca):
        mano.add(mazo.draw())
    banca.showFirst()
    jugador.showHand()
    return jugador, banca


def turno_jugador(mazo, jugador):
    # con 21 justos se planta solo
    while jugador.tally() < 21 and preguntar("¿[C]arta o [P]lantarse? ",
                                             ["c", "carta"], ["p", "plantarse"]):
        jugador.add(mazo.draw())
        jugador.showHand()


def turno_banca(mazo, banca):
    # la banca pide con 16 y se planta con 17
    while banca.tally() < 17:
        banca.add(mazo.draw())
        print("La banca pide carta.")


def fuerza(mano):
    # número para comparar manos: pasarse es 0 y el blackjack supera a un 21 normal
    if mano.tally() > 21:
        return 0
    if mano.tally() == 21 and len(mano.cartas) == 2:
        return 22
    return mano.tally()


def decidir(jugador, banca):
    # dice quién gana y devuelve la casilla del marcador
    if fuerza(jugador) == 0:
        print("Te has pasado. Pierdes.")
        return "Derrotas"
    if fuerza(jugador) > fuerza(banca):
        print("¡Has ganado!")
        return "Victorias"
    if fuerza(jugador) < fuerza(banca):
        print("Gana la banca.")
        return "Derrotas"
    print("Empate.")
    return "Empates"


def ronda(mazo, nombre):
    # juega una ronda entera y devuelve el resultado
    jugador, banca = repartir(mazo, nombre)
    turno_jugador(mazo, jugador)
    if 0 < fuerza(jugador) < 22:
        turno_banca(mazo, banca)
    banca.showHand()
    # se descartan al final, así nunca sale una carta que está en la mesa
    mazo.descartes += jugador.cartas + banca.cartas
    return decidir(jugador, banca)


def main():
    # bucle principal y marcador
    nombre = input("¿Cómo te llamas? ").strip() or "Jugador"
    marcador = {"Victorias": 0, "Derrotas": 0, "Empates": 0}
    mazo = Deck()
    mazo.shuffle()
    seguir = True
    while seguir:
        print("\n" + "~" * 30)
        marcador[ronda(mazo, nombre)] += 1
        print("Victorias: {Victorias}  Derrotas: {Derrotas}  Empates: {Empates}".format(**marcador))
        seguir = preguntar("¿Otra ronda? (s/n) ", ["s", "si", "sí"], ["n", "no"])
    print("¡Hasta luego!")


if __name__ == "__main__":
    main()
