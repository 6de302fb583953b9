# Veintiuno. La baraja guarda un montón por palo, y una lista dice de qué montón toca robar.
import random

PALOS = ("picas", "corazones", "diamantes", "tréboles")
FIGURAS = {1: "As", 11: "Jota", 12: "Reina", 13: "Rey"}


class card:
    def __init__(self, suit, rank):
        # el número va de 1 a 13
        self.palo = suit
        self.numero = rank

    def cardInfo(self):
        # por ejemplo "Rey de picas"
        return f"{FIGURAS.get(self.numero, self.numero)} de {self.palo}"


class deck:
    def __init__(self):
        # cuatro montones de trece
        self.montones = {palo: [card(palo, n) for n in range(1, 14)] for palo in PALOS}
        self.turnos = list(PALOS) * 13

    def shuffle(self):
        # se mezcla cada montón y también el orden de los montones
        for monton in self.montones.values():
            random.shuffle(monton)
        random.shuffle(self.turnos)

    def draw(self):
        # roba del montón al que le toca
        return self.montones[self.turnos.pop()].pop()


class hand:
    def __init__(self, owner="Player"):
        # mano vacía
        self.nombre = owner
        self.cartas = []

    def add(self, card):
        # recibe una carta
        self.cartas.append(card)

    def showFirst(self):
        # solo la primera
        print(f"{self.nombre} enseña: {self.cartas[0].cardInfo()}")

    def cardList(self):
        # de mayor a menor, como las ordeno yo al jugar
        for carta in sorted(self.cartas, key=lambda c: -c.numero):
            print("  ·", carta.cardInfo())

    def showHand(self):
        # nombre, cartas y puntos
        print(f"Mano de {self.nombre}")
        self.cardList()
        print(f"  suman {self.tally()}")

    def tally(self):
        # un as vale 11 si cabe
        puntos = [min(carta.numero, 10) for carta in self.cartas]
        return sum(puntos) + (10 if 1 in puntos and sum(puntos) <= 11 else 0)


def pregunta(texto):
    # insiste hasta oír sí o no
    respuesta = input(texto + " (sí/no) ").strip().lower()
    while respuesta not in ("s", "si", "sí", "n", "no"):
        respuesta = input("No te entiendo. " + texto + " (sí/no) ").strip().lower()
    return respuesta[0] == "s"


def turno_jugador(baraja, jugador):
    # aquí "s" es sí, o sea otra carta
    jugador.showHand()
    while jugador.tally() < 21 and pregunta("¿Otra carta?"):
        jugador.add(baraja.draw())
        jugador.showHand()


def resolver(baraja, jugador, banca):
    # juega la banca y devuelve el signo de la quiniela: 1, X o 2
    if jugador.tally() > 21:
        return "2"
    if jugador.tally() == 21 and len(jugador.cartas) == 2:
        return "X" if banca.tally() == 21 else "1"
    while banca.tally() < 17:
        banca.add(baraja.draw())
    if banca.tally() == jugador.tally():
        return "X"
    return "2" if jugador.tally() < banca.tally() < 22 else "1"


def main():
    # las partidas se apuntan como en la quiniela
    nombre = input("¿Cómo te llamas? ").strip() or "Jugador"
    quiniela = []
    while not quiniela or pregunta("¿Echamos otra partida?"):
        baraja, jugador, banca = deck(), hand(nombre), hand("la banca")
        baraja.shuffle()
        for mano in (banca, jugador, jugador, banca):
            mano.add(baraja.draw())
        banca.showFirst()
        turno_jugador(baraja, jugador)
        quiniela.append(resolver(baraja, jugador, banca))
        banca.showHand()
        print({"1": "¡Te la llevas!", "X": "Tablas.", "2": "Se la lleva la banca."}[quiniela[-1]])
        print("Quiniela:", " ".join(quiniela[-14:]))
        print(quiniela.count("1"), "ganadas,", quiniela.count("X"), "empatadas y",
              quiniela.count("2"), "perdidas")
    print("¡Hasta luego!")


if __name__ == "__main__":
    main()
