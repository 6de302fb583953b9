"""Veintiuno: un jugador contra la banca."""

import random

PALOS = ("picas", "corazones", "diamantes", "tréboles")
VALORES = {"As": 11, "Dos": 2, "Tres": 3, "Cuatro": 4, "Cinco": 5, "Seis": 6, "Siete": 7,
           "Ocho": 8, "Nueve": 9, "Diez": 10, "Jota": 10, "Reina": 10, "Rey": 10}


class card:
    """Una carta de la baraja francesa."""

    def __init__(self, suit, rank):
        """Guarda el palo y la figura."""
        self.palo = suit
        self.figura = rank

    def cardInfo(self):
        """Devuelve el nombre completo de la carta."""
        return f"{self.figura} de {self.palo}"


class deck:
    """La baraja."""

    def __init__(self):
        """Crea las 52 cartas."""
        self.mazo = []
        for palo in PALOS:
            for figura in VALORES:
                self.mazo.append(card(palo, figura))

    def shuffle(self):
        """Mete cada carta en un lugar al azar de un mazo nuevo."""
        nuevo = []
        for carta in self.mazo:
            nuevo.insert(random.randint(0, len(nuevo)), carta)
        self.mazo = nuevo

    def draw(self):
        """Quita la primera carta y la devuelve."""
        carta = self.mazo[0]
        del self.mazo[0]
        return carta


class hand:
    """Las cartas de una persona."""

    def __init__(self, owner="Player"):
        """Empieza sin cartas."""
        self.nombre = owner
        self.cartas = []

    def add(self, card):
        """Recibe una carta."""
        self.cartas.append(card)

    def showFirst(self):
        """Enseña solo la primera carta."""
        print(f"{self.nombre} enseña: {self.cartas[0].cardInfo()}")

    def cardList(self):
        """Enseña todas las cartas."""
        print("; ".join(carta.cardInfo() for carta in self.cartas))

    def showHand(self):
        """Enseña el nombre, las cartas y los puntos."""
        print(f"Mano de {self.nombre}:")
        self.cardList()
        print(f"Suma {self.tally()} puntos")

    def tally(self):
        """Suma los puntos; los ases bajan a 1 si hace falta."""
        puntos = [VALORES[carta.figura] for carta in self.cartas]
        while sum(puntos) > 21 and 11 in puntos:
            puntos[puntos.index(11)] = 1
        return sum(puntos)


def repartir(baraja, jugador, banca):
    """Da dos cartas a cada uno y enseña lo permitido."""
    for _ in range(2):
        banca.add(baraja.draw())
        jugador.add(baraja.draw())
    banca.showFirst()
    jugador.showHand()


def turno_jugador(baraja, jugador):
    """Pregunta hasta que el jugador se planta, llega a 21 o se pasa."""
    while jugador.tally() < 21:
        opcion = input("¿[C]arta o [P]lantarse? ").strip().lower()
        if opcion in ("c", "carta"):
            carta = baraja.draw()
            jugador.add(carta)
            print(f"Te sale: {carta.cardInfo()}. Llevas {jugador.tally()}.")
        elif opcion in ("p", "plantarse"):
            break
        else:
            print("No te he entendido.")


def turno_banca(baraja, banca):
    """La banca roba con 16 o menos."""
    while banca.tally() < 17:
        banca.add(baraja.draw())
        print("La banca roba otra carta.")


def decidir(mios, suyos):
    """Devuelve la casilla del marcador y el mensaje."""
    if mios > 21:
        return "Perdidas", "¡Te has pasado! Gana la banca."
    if suyos > 21:
        return "Ganadas", "La banca se pasa. ¡Has ganado!"
    if mios == suyos:
        return "Empates", "Empate."
    if mios > suyos:
        return "Ganadas", "¡Enhorabuena, has ganado!"
    return "Perdidas", "Lo siento, has perdido."


def jugar_ronda():
    """Juega una ronda entera."""
    baraja, jugador, banca = deck(), hand("Jugador"), hand("Banca")
    baraja.shuffle()
    repartir(baraja, jugador, banca)
    # si la banca tiene 21 de entrada, la ronda acaba ya
    if banca.tally() != 21:
        turno_jugador(baraja, jugador)
    if jugador.tally() < 21:
        turno_banca(baraja, banca)
    banca.showHand()
    return decidir(jugador.tally(), banca.tally())


def quiere_seguir():
    """Pregunta si se juega otra ronda."""
    while True:
        respuesta = input("¿Otra ronda? (s/n) ").strip().lower()
        if respuesta in ("s", "si", "sí", "n", "no"):
            return respuesta.startswith("s")


def main():
    """Repite rondas y lleva el marcador."""
    marcador = {"Ganadas": 0, "Perdidas": 0, "Empates": 0}
    seguir = True
    while seguir:
        casilla, mensaje = jugar_ronda()
        marcador[casilla] += 1
        print(mensaje)
        print(" · ".join(f"{nombre}: {veces}" for nombre, veces in marcador.items()))
        seguir = quiere_seguir()
    print("¡Hasta luego!")


if __name__ == "__main__":
    main()
