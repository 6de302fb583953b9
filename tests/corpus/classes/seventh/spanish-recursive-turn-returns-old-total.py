# Práctica de Blackjack
import random

PALOS = ["corazones", "diamantes", "tréboles", "picas"]
VALORES = ["As", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]


class card:
    def __init__(self, suit, rank):
        """Guarda el palo y el valor."""
        self.palo = suit
        self.valor = rank

    def cardInfo(self):
        """Devuelve el nombre de la carta."""
        return self.valor + " de " + self.palo


class deck:
    def __init__(self):
        """Crea las 52 cartas."""
        self.cartas = []
        for palo in PALOS:
            for valor in VALORES:
                self.cartas.append(card(palo, valor))

    def shuffle(self):
        """Baraja las cartas."""
        for i in range(len(self.cartas)):
            j = random.randint(0, len(self.cartas) - 1)
            self.cartas[i] = self.cartas[j]
            self.cartas[j] = self.cartas[i]

    def draw(self):
        """Saca una carta de la baraja."""
        return self.cartas.pop()


class hand:
    def __init__(self, owner="Player"):
        """Empieza con la mano vacía."""
        self.nombre = owner
        self.cartas = []

    def add(self, card):
        """Añade una carta a la mano."""
        self.cartas.append(card)

    def showFirst(self):
        """Enseña solo la primera carta."""
        print(self.nombre, "enseña:", self.cartas[0].cardInfo())

    def cardList(self):
        """Enseña todas las cartas."""
        for carta in self.cartas:
            print(" -", carta.cardInfo())

    def showHand(self):
        """Enseña nombre, cartas y puntos."""
        print("Mano de", self.nombre)
        self.cardList()
        print("Puntos:", self.tally())

    def tally(self):
        """Suma los puntos de la mano."""
        suma = 0
        ases = 0
        for carta in self.cartas:
            if carta.valor in ("J", "Q", "K"):
                suma += 10
            elif carta.valor == "As":
                suma += 11
                ases += 1
            else:
                suma += int(carta.valor)
        # si nos pasamos, el as vale 1
        for _ in range(ases):
            if suma > 21:
                suma -= 10
        return suma


def turno_jugador(baraja, jugador):
    """Pregunta al jugador y devuelve sus puntos."""
    jugador.showHand()
    puntos = jugador.tally()
    if puntos >= 21:
        return puntos
    opcion = input("¿(C)arta o te (P)lantas? ").lower()
    if opcion == "c":
        jugador.add(baraja.draw())
        puntos = jugador.tally()
    if opcion != "p":
        turno_jugador(baraja, jugador)
    return puntos


def turno_banca(baraja, banca):
    """La banca pide hasta llegar a 17."""
    while banca.tally() < 17:
        banca.add(baraja.draw())
    banca.showHand()
    return banca.tally()


def resultado(mios, suyos, marcador):
    """Dice quién gana y lo apunta."""
    if mios > 21:
        print("Te has pasado. Pierdes.")
        marcador["derrotas"] += 1
    elif suyos > 21 or mios > suyos:
        print("¡Ganas!")
        marcador["victorias"] += 1
    elif mios == suyos:
        print("Empate.")
        marcador["empates"] += 1
    else:
        print("Gana la banca.")
        marcador["derrotas"] += 1


def main():
    """Juega rondas hasta que el jugador diga que no."""
    marcador = {"victorias": 0, "derrotas": 0, "empates": 0}
    seguir = "s"
    while seguir != "n":
        baraja = deck()
        baraja.shuffle()
        jugador = hand("Jugador")
        banca = hand("Banca")
        for _ in range(2):
            banca.add(baraja.draw())
            jugador.add(baraja.draw())
        banca.showFirst()
        mios = turno_jugador(baraja, jugador)
        # con 21 o más la banca ya no juega
        if mios < 21:
            suyos = turno_banca(baraja, banca)
        else:
            banca.showHand()
            suyos = banca.tally()
        resultado(mios, suyos, marcador)
        for clave in marcador:
            print(clave.capitalize() + ":", marcador[clave])
        seguir = input("¿Otra ronda? (s/n) ").lower()


if __name__ == "__main__":
    main()
