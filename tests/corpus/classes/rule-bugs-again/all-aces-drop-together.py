"""Veintiuno (Blackjack) para la consola."""
from random import shuffle

PALOS = ("Corazones", "Diamantes", "Tréboles", "Picas")
RANGOS = ("As", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")


class card:
    def __init__(self, suit, rank):
        # guarda el palo y el rango
        self.palo = suit
        self.rango = rank

    def cardInfo(self):
        # devuelve el nombre de la carta
        return f"{self.rango} de {self.palo}"


class deck:
    def __init__(self):
        # crea las 52 cartas
        self.cartas = [card(palo, rango) for palo in PALOS for rango in RANGOS]

    def shuffle(self):
        # mezcla la baraja
        shuffle(self.cartas)

    def draw(self):
        # saca la carta de arriba
        return self.cartas.pop(0)


class hand:
    def __init__(self, owner="Player"):
        # la mano empieza vacía
        self.nombre = owner
        self.cartas = []

    def add(self, card):
        # recibe una carta
        self.cartas.append(card)

    def showFirst(self):
        # enseña solo la primera carta
        print(f"{self.nombre} enseña: {self.cartas[0].cardInfo()}")

    def cardList(self):
        # enseña todas las cartas
        print(", ".join(carta.cardInfo() for carta in self.cartas))

    def showHand(self):
        # nombre, cartas y puntos
        print(f"Mano de {self.nombre}: ", end="")
        self.cardList()
        print(f"Puntos: {self.tally()}")

    def sumar(self, valor_as):
        # suma las cartas de la mano
        suma = 0
        for carta in self.cartas:
            if carta.rango == "As":
                suma += valor_as
            elif carta.rango in "JQK":
                suma += 10
            else:
                suma += int(carta.rango)
        return suma

    def tally(self):
        # devuelve el valor de la mano
        if self.sumar(11) <= 21:
            return self.sumar(11)
        return self.sumar(1)


def preguntar(texto, opciones):
    # repite hasta recibir una opción válida
    while True:
        respuesta = input(texto).strip().lower()
        if respuesta in opciones:
            return respuesta
        print("No te he entendido.")


def turno_jugador(baraja, jugador):
    # el jugador pide cartas hasta que se planta
    while jugador.tally() < 21:
        if preguntar("¿[C]arta o [P]lantarse? ", ["c", "p"]) == "p":
            break
        jugador.add(baraja.draw())
        jugador.showHand()


def comparar(mios, suyos):
    # devuelve la casilla del marcador que toca
    if mios > 21 or mios < suyos <= 21:
        print("Gana el crupier.")
        return 1
    if mios == suyos:
        print("Empate.")
        return 2
    print("¡Has ganado!")
    return 0


def ronda():
    # juega una ronda entera
    baraja = deck()
    baraja.shuffle()
    crupier, jugador = hand("Crupier"), hand("Jugador")
    for mano in (crupier, crupier, jugador, jugador):
        mano.add(baraja.draw())
    crupier.showFirst()
    jugador.showHand()
    turno_jugador(baraja, jugador)
    if jugador.tally() < 21:
        while crupier.tally() < 17:
            crupier.add(baraja.draw())
    crupier.showHand()
    return comparar(jugador.tally(), crupier.tally())


def main():
    # repite rondas y lleva el marcador
    marcador = [0, 0, 0]
    while True:
        marcador[ronda()] += 1
        print("Victorias: {} | Derrotas: {} | Empates: {}".format(*marcador))
        if preguntar("¿Otra ronda? (s/n) ", ["s", "n"]) == "n":
            break


if __name__ == "__main__":
    main()
