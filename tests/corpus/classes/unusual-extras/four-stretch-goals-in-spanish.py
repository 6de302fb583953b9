"""Blackjack con cuatro retos: apuestas, Charlie, mazo único y varios jugadores."""

import random

PALOS = ("Picas", "Corazones", "Diamantes", "Tréboles")
RANGOS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")


class card:
    def __init__(self, suit, rank):
        """Guarda el palo y el rango."""
        self.palo = suit
        self.rango = rank

    def cardInfo(self):
        """Devuelve el nombre de la carta."""
        return self.rango + " de " + self.palo


class deck:
    def __init__(self):
        """Crea las 52 cartas."""
        self.cartas = [card(palo, rango) for palo in PALOS for rango in RANGOS]

    def shuffle(self):
        """Baraja."""
        random.shuffle(self.cartas)

    def draw(self):
        """Saca una carta."""
        return self.cartas.pop()


class hand:
    def __init__(self, owner="Player"):
        """Mano vacía."""
        self.nombre = owner
        self.cartas = []

    def add(self, card):
        """Añade una carta."""
        self.cartas.append(card)

    def showFirst(self):
        """Enseña solo la primera."""
        print(f"{self.nombre} enseña: {self.cartas[0].cardInfo()}")

    def cardList(self):
        """Enseña todas."""
        print(", ".join(carta.cardInfo() for carta in self.cartas))

    def showHand(self):
        """Nombre, cartas y puntos."""
        print(f"Mano de {self.nombre}: ", end="")
        self.cardList()
        print(f"Puntos: {self.tally()}")

    def tally(self):
        """Suma la mano con el mejor valor para los ases."""
        valores = [min(RANGOS.index(carta.rango) + 1, 10) for carta in self.cartas]
        if 1 in valores and sum(valores) <= 11:
            valores.append(10)
        return sum(valores)

    def natural(self):
        """21 con dos cartas."""
        return self.tally() == 21 and len(self.cartas) == 2

    def terminada(self):
        """Ya no puede pedir: 21, pasada o cinco cartas."""
        return self.tally() >= 21 or len(self.cartas) == 5


class Jugador:
    def __init__(self, nombre):
        """Cada jugador lleva sus créditos y su marcador."""
        self.nombre = nombre
        self.creditos = 100
        self.apuesta = 0
        self.marcador = {"gana": 0, "pierde": 0, "empata": 0}


def pedir_numero(texto, maximo):
    """Repite hasta recibir un número mayor que 0 que no pase del máximo."""
    while True:
        try:
            numero = float(input(texto))
            if 0 < numero <= maximo:
                return numero
        except ValueError:
            pass
        print(f"Tiene que ser mayor que 0 y como mucho {maximo:g}.")


class Mesa:
    def __init__(self):
        """Pregunta quién juega y si hay apuestas."""
        cuantos = ""
        while cuantos not in ("1", "2", "3", "4"):
            cuantos = input("¿Cuántos jugadores? (1-4): ").strip()
        self.jugadores = [Jugador(input(f"Nombre del jugador {n + 1}: ") or f"Jugador {n + 1}")
                          for n in range(int(cuantos))]
        self.con_apuestas = input("¿Jugar con apuestas? (s/n): ").lower() in ("s", "si", "sí")
        self.mazo = deck()
        self.mazo.shuffle()

    def dar(self, mano):
        """Da una carta. Si no quedan, rehace el mazo sin las de la mesa."""
        if not self.mazo.cartas:
            print("Se acabó el mazo, barajando...")
            en_mesa = {carta.cardInfo() for otra in self.manos for carta in otra.cartas}
            self.mazo.cartas = [c for c in deck().cartas if c.cardInfo() not in en_mesa]
            self.mazo.shuffle()
        mano.add(self.mazo.draw())

    def repartir(self):
        """Recoge las apuestas y da dos cartas a cada uno."""
        self.banca = hand("Crupier")
        for jugador in self.jugadores:
            jugador.mano = hand(jugador.nombre)
            if self.con_apuestas:
                texto = f"{jugador.nombre}, tienes {jugador.creditos:g} créditos. Apuesta: "
                jugador.apuesta = pedir_numero(texto, jugador.creditos)
        self.manos = [jugador.mano for jugador in self.jugadores] + [self.banca]
        for mano in self.manos * 2:
            self.dar(mano)
        self.banca.showFirst()

    def turno(self, mano):
        """Un jugador pide o se planta."""
        mano.showHand()
        while not mano.terminada():
            opcion = input("¿[C]arta o [P]lantarse? ").strip().lower()
            if opcion == "p":
                break
            if opcion == "c":
                self.dar(mano)
                mano.showHand()

    def turno_banca(self):
        """El crupier pide hasta 17 si alguien se ha plantado."""
        if not all(jugador.mano.terminada() for jugador in self.jugadores):
            while self.banca.tally() < 17:
                self.dar(self.banca)
        self.banca.showHand()

    def resultado(self, mano):
        """Devuelve el resultado y por cuánto se multiplica la apuesta."""
        if mano.tally() > 21:
            return "pierde", -1
        if mano.natural():
            return ("empata", 0) if self.banca.natural() else ("gana", 1.5)
        if len(mano.cartas) == 5:
            print("¡Charlie de cinco cartas!")
        if mano.terminada() or self.banca.tally() > 21 or mano.tally() > self.banca.tally():
            return "gana", 1
        return ("empata", 0) if mano.tally() == self.banca.tally() else ("pierde", -1)

    def pagar(self, jugador):
        """Anota el resultado y mueve los créditos."""
        palabra, factor = self.resultado(jugador.mano)
        jugador.marcador[palabra] += 1
        jugador.creditos += jugador.apuesta * factor
        print(f"{jugador.nombre} {palabra}.")
        print("Ganadas: {gana} Perdidas: {pierde} Empates: {empata}".format(**jugador.marcador))
        if self.con_apuestas:
            print(f"Créditos: {jugador.creditos:g}")


def main():
    """Juega hasta que lo dejen o nadie tenga créditos."""
    mesa = Mesa()
    while True:
        mesa.repartir()
        for jugador in mesa.jugadores:
            mesa.turno(jugador.mano)
        mesa.turno_banca()
        for jugador in mesa.jugadores:
            mesa.pagar(jugador)
        # quien se queda sin créditos se levanta de la mesa
        mesa.jugadores = [jugador for jugador in mesa.jugadores if jugador.creditos > 0]
        if not mesa.jugadores or input("¿Otra ronda? (s/n): ").lower() in ("n", "no"):
            break
    print("Fin de la partida.")


if __name__ == "__main__":
    main()
