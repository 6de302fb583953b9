# Práctica de Blackjack
import random

PALOS = ["Corazones", "Diamantes", "Tréboles", "Picas"]
PUNTOS = {"As": 11, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9,
          "10": 10, "J": 10, "Q": 10, "K": 10}


class card:
    def __init__(self, suit, rank):
        # guarda el palo y el valor
        self.palo = suit
        self.valor = rank

    def cardInfo(self):
        # nombre de la carta
        return self.valor + " de " + self.palo


class deck:
    def __init__(self):
        # las 52 cartas
        self.cartas = [card(palo, valor) for palo in PALOS for valor in PUNTOS]

    def shuffle(self):
        # barajar
        random.shuffle(self.cartas)

    def draw(self):
        # sacar una carta
        return self.cartas.pop()


class hand:
    def __init__(self, owner="Player"):
        # mano vacía
        self.nombre = owner
        self.cartas = []

    def add(self, card):
        # añadir una carta
        self.cartas.append(card)

    def showFirst(self):
        # solo la primera
        print(self.nombre, "enseña:", self.cartas[0].cardInfo())

    def cardList(self):
        # todas las cartas
        print(" / ".join(carta.cardInfo() for carta in self.cartas))

    def showHand(self):
        # nombre, cartas y puntos
        print("Mano de", self.nombre)
        self.cardList()
        print("Puntos:", self.tally())

    def tally(self):
        # los ases bajan a 1 si hace falta
        suma = sum(PUNTOS[carta.valor] for carta in self.cartas)
        ases = [carta for carta in self.cartas if carta.valor == "As"]
        while suma > 21 and ases:
            ases.pop()
            suma -= 10
        return suma


def repartir(baraja, mano, tapada=False):
    # da una carta y dice cuál es
    carta = baraja.draw()
    mano.add(carta)
    print("Carta para", mano.nombre + ":", "(boca abajo)" if tapada else carta.cardInfo())


def preguntar(texto):
    # devuelve True si la respuesta es sí
    respuesta = input(texto + " (s/n): ").strip().lower()
    while respuesta not in ("s", "si", "sí", "n", "no"):
        respuesta = input("No te entiendo, escribe s o n: ").strip().lower()
    return respuesta[0] == "s"


def ronda():
    # juega una ronda y devuelve los puntos de los dos
    baraja = deck()
    baraja.shuffle()
    jugador, banca = hand("Jugador"), hand("Banca")
    repartir(baraja, jugador)
    repartir(baraja, banca)
    repartir(baraja, jugador)
    repartir(baraja, banca, True)
    if jugador.tally() != 21:
        while jugador.tally() < 21 and preguntar(f"Llevas {jugador.tally()}. ¿Otra carta?"):
            repartir(baraja, jugador)
        while jugador.tally() <= 21 and banca.tally() < 17:
            repartir(baraja, banca)
    jugador.showHand()
    banca.showHand()
    return jugador.tally(), banca.tally()


def main():
    # bucle principal con el marcador
    ganadas = perdidas = empates = 0
    seguir = True
    while seguir:
        mios, suyos = ronda()
        if mios <= 21 and (mios > suyos or suyos > 21):
            print("¡Has ganado!")
            ganadas += 1
        elif mios == suyos:
            print("Empate.")
            empates += 1
        else:
            print("Has perdido.")
            perdidas += 1
        print(f"Ganadas: {ganadas} | Perdidas: {perdidas} | Empates: {empates}")
        seguir = preguntar("¿Jugar otra ronda?")


main()
