"""Blackjack con una sola baraja y un montón de descartes."""

import random

PALOS = ["corazones", "diamantes", "tréboles", "picas"]
VALORES = {"As": 1, **{str(n): n for n in range(2, 11)}, "Jota": 10, "Reina": 10, "Rey": 10}


class card:
    """Una carta."""

    def __init__(self, suit, rank):
        """Guarda el palo y el rango."""
        self.palo = suit
        self.rango = rank

    def cardInfo(self):
        """Devuelve el nombre de la carta."""
        return f"{self.rango} de {self.palo}"


class deck:
    """La baraja."""

    def __init__(self):
        """Crea las 52 cartas."""
        self.cartas = [card(palo, rango) for palo in PALOS for rango in VALORES]

    def shuffle(self):
        """Mezcla las cartas."""
        random.shuffle(self.cartas)

    def draw(self):
        """Saca una carta y la devuelve."""
        return self.cartas.pop()


class hand:
    """La mano de alguien."""

    def __init__(self, owner="Player"):
        """Empieza sin cartas."""
        self.nombre = owner
        self.cartas = []

    def add(self, card):
        """Añade una carta."""
        self.cartas.append(card)

    def showFirst(self):
        """Muestra solo la primera carta."""
        print(self.nombre, "enseña:", self.cartas[0].cardInfo())

    def cardList(self):
        """Muestra todas las cartas."""
        print(", ".join(carta.cardInfo() for carta in self.cartas))

    def showHand(self):
        """Muestra el dueño, las cartas y los puntos."""
        print(f"Mano de {self.nombre}:")
        self.cardList()
        print("Puntos:", self.tally())

    def tally(self):
        """Suma los puntos; un as vale 11 si cabe."""
        puntos = [VALORES[carta.rango] for carta in self.cartas]
        return sum(puntos) + (10 if 1 in puntos and sum(puntos) <= 11 else 0)


def preguntar(texto, letras):
    """Repite la pregunta hasta recibir una letra válida."""
    while True:
        letra = input(texto).strip().lower()[:1]
        if letra in letras:
            return letra
        print("No te he entendido.")


def dar(baraja, descartes, mano):
    """Da una carta, reponiendo la baraja si hace falta."""
    if not baraja.cartas:
        # las cartas de la mesa todavía no están en los descartes
        print("Se acabó la baraja: se mezclan los descartes.")
        baraja.cartas.extend(descartes)
        descartes.clear()
        baraja.shuffle()
    mano.add(baraja.draw())


def turno_jugador(baraja, descartes, jugador):
    """El jugador pide cartas hasta plantarse."""
    jugador.showHand()
    while jugador.tally() < 21:
        if preguntar("¿Pedir carta (p) o me planto (m)? ", ("p", "m")) == "m":
            return
        dar(baraja, descartes, jugador)
        jugador.showHand()


def ronda(baraja, descartes):
    """Juega una ronda y devuelve los dos totales."""
    jugador, crupier = hand("Jugador"), hand("Crupier")
    for mano in (jugador, crupier, jugador, crupier):
        dar(baraja, descartes, mano)
    crupier.showFirst()
    turno_jugador(baraja, descartes, jugador)
    while jugador.tally() < 21 and crupier.tally() < 17:
        dar(baraja, descartes, crupier)
    crupier.showHand()
    descartes += jugador.cartas + crupier.cartas
    return jugador.tally(), crupier.tally()


def resultado(mios, suyos):
    """Devuelve la casilla del marcador y el mensaje."""
    if mios > 21:
        return "Perdidas", "Te has pasado. Pierdes."
    if suyos > 21 or mios > suyos:
        return "Ganadas", "¡Has ganado!"
    if mios == suyos:
        return "Empates", "Empate."
    return "Perdidas", "Gana el crupier."


def quiere_salir():
    """Pregunta dos veces antes de salir."""
    if preguntar("¿Otra ronda? (s/n) ", ("s", "n")) == "s":
        return False
    return preguntar("¿Seguro que quieres salir? (s/n) ", ("s", "n")) == "s"


def main():
    """Lleva el marcador de la partida."""
    baraja, descartes = deck(), []
    baraja.shuffle()
    marcador = {"Ganadas": 0, "Perdidas": 0, "Empates": 0}
    while True:
        casilla, mensaje = resultado(*ronda(baraja, descartes))
        marcador[casilla] += 1
        print(mensaje)
        print("  ".join(f"{clave}: {veces}" for clave, veces in marcador.items()))
        if quiere_salir():
            break
    print("¡Hasta luego!")


if __name__ == "__main__":
    main()
