"""Práctica de Blackjack (el veintiuno)."""

from random import shuffle as mezclar

PALOS = ("picas", "corazones", "diamantes", "tréboles")
FIGURAS = ("Jota", "Reina", "Rey")
LIMITE = 21


class card:
    def __init__(self, suit, rank):
        """Guarda el palo y el valor."""
        self.palo, self.valor = suit, rank

    def cardInfo(self):
        """Devuelve el nombre de la carta."""
        return f"{self.valor} de {self.palo}"


class deck:
    def __init__(self):
        """Crea las 52 cartas de la baraja francesa."""
        valores = ("As",) + tuple(range(2, 11)) + FIGURAS
        self.cartas = [card(palo, valor) for palo in PALOS for valor in valores]

    def shuffle(self):
        """Baraja las cartas."""
        mezclar(self.cartas)

    def draw(self):
        """Saca la última carta y la devuelve."""
        *self.cartas, ultima = self.cartas
        return ultima


class hand:
    def __init__(self, owner="Player"):
        """Empieza una mano vacía."""
        self.dueño = owner
        self.cartas = []

    def add(self, card):
        """Añade una carta a la mano."""
        self.cartas += [card]

    def showFirst(self):
        """Enseña solamente la primera carta."""
        print("Carta visible de", self.dueño, "->", self.cartas[0].cardInfo())

    def cardList(self):
        """Enseña todas las cartas."""
        print(*(carta.cardInfo() for carta in self.cartas), sep=" | ")

    def showHand(self):
        """Enseña el dueño, las cartas y los puntos."""
        print("Mano de", self.dueño)
        self.cardList()
        print("Puntos:", self.tally())

    def tally(self):
        """Suma los puntos de la mano."""
        valores = [carta.valor for carta in self.cartas]
        puntos = 0
        for valor in valores:
            puntos += 1 if valor == "As" else 10 if valor in FIGURAS else int(valor)
        # Dos ases de 11 ya serían 22, así que como mucho sube uno
        return puntos + 10 if "As" in valores and puntos <= 11 else puntos


def repartir(baraja):
    """Da dos cartas a cada uno."""
    manos = hand("Jugador"), hand("Crupier")
    for mano in manos + manos:
        mano.add(baraja.draw())
    return manos


def turno_jugador(baraja, jugador):
    """Pregunta hasta que el jugador se planta o llega al límite."""
    jugador.showHand()
    if jugador.tally() >= LIMITE:
        return
    opcion = input("¿(C)arta o (P)lantarse? ").strip().upper()
    if opcion == "P":
        return
    if opcion == "C":
        jugador.add(baraja.draw())
    else:
        print("Opción no válida.")
    turno_jugador(baraja, jugador)


def turno_crupier(baraja, crupier):
    """El crupier pide hasta tener 17."""
    while not crupier.tally() >= 17:
        crupier.add(baraja.draw())


def resultado(mios, suyos):
    """Anuncia el resultado y devuelve la casilla del marcador."""
    if mios > LIMITE:
        print("Te has pasado. Pierdes.")
        return "Derrotas"
    if mios == suyos:
        print("Empate.")
        return "Empates"
    if suyos > LIMITE or mios > suyos:
        print("¡Has ganado!")
        return "Victorias"
    print("Gana el crupier.")
    return "Derrotas"


def otra_partida():
    """Devuelve True si el jugador quiere seguir."""
    while (respuesta := input("¿Otra partida? (s/n) ").lower()) not in ("s", "sí", "si", "n", "no"):
        print("Escribe s o n.")
    return respuesta[0] == "s"


def main():
    """Juega partidas y lleva el marcador."""
    marcador = dict.fromkeys(("Victorias", "Derrotas", "Empates"), 0)
    seguir = True
    while seguir:
        baraja = deck()
        baraja.shuffle()
        jugador, crupier = repartir(baraja)
        crupier.showFirst()
        turno_jugador(baraja, jugador)
        if jugador.tally() < LIMITE:
            turno_crupier(baraja, crupier)
        crupier.showHand()
        marcador[resultado(jugador.tally(), crupier.tally())] += 1
        print(", ".join(f"{nombre}: {veces}" for nombre, veces in marcador.items()))
        seguir = otra_partida()
    print("¡Hasta luego!")


if __name__ == "__main__":
    main()
