import random

PALOS = ["Corazones", "Diamantes", "Tréboles", "Picas"]
PUNTOS = {"As": 11, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8,
          "9": 9, "10": 10, "J": 10, "Q": 10, "K": 10}


class card:
    def __init__(self, suit, rank):
        """Guarda el palo y el número."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Devuelve el nombre de la carta."""
        return f"{self.rank} de {self.suit}"


class deck:
    def __init__(self):
        """Crea la baraja completa."""
        self.cartas = [card(palo, numero) for palo in PALOS for numero in PUNTOS]

    def shuffle(self):
        """Baraja las cartas."""
        random.shuffle(self.cartas)

    def draw(self):
        """Saca una carta."""
        return self.cartas.pop(0)


class hand:
    def __init__(self, owner="Player"):
        """Empieza sin cartas."""
        self.owner = owner
        self.cartas = []

    def add(self, card):
        """Añade una carta."""
        self.cartas.append(card)

    def showFirst(self):
        """Enseña solo la primera."""
        print(f"{self.owner} enseña: {self.cartas[0].cardInfo()}")

    def cardList(self):
        """Enseña todas."""
        print(", ".join(carta.cardInfo() for carta in self.cartas))

    def showHand(self):
        """Enseña dueño, cartas y total."""
        print(f"Mano de {self.owner}:")
        self.cardList()
        print(f"Total: {self.tally()}")

    def tally(self):
        """Calcula el total."""
        total = sum(PUNTOS[carta.rank] for carta in self.cartas)
        ases = [carta for carta in self.cartas if carta.rank == "As"]
        while total > 21 and ases:
            ases.pop()
            total -= 10
        return total


def turno_jugador(jugador, baraja):
    """El jugador pide o se planta."""
    jugador.showHand()
    while jugador.tally() < 21:
        opcion = input("¿Otra carta? (s/n): ").lower()
        if opcion == "n":
            break
        if opcion == "s":
            jugador.add(baraja.draw())
            jugador.showHand()


def resultado(mio, suyo):
    """Dice quién gana: 0 jugador, 1 crupier, 2 empate."""
    if mio > 21:
        print("Te pasaste. Pierdes.")
        return 1
    elif mio > suyo:
        print("¡Ganas!")
        return 0
    elif mio < suyo:
        print("Pierdes.")
        return 1
    print("Empate.")
    return 2


def main():
    """Bucle del juego."""
    marcador = [0, 0, 0]
    seguir = "s"
    while seguir == "s":
        baraja = deck()
        baraja.shuffle()
        jugador = hand("Jugador")
        crupier = hand("Crupier")
        for _ in range(2):
            jugador.add(baraja.draw())
            crupier.add(baraja.draw())
        crupier.showFirst()
        turno_jugador(jugador, baraja)
        while jugador.tally() < 21 and crupier.tally() < 17:
            crupier.add(baraja.draw())
        cruiper.showHand()
        marcador[resultado(jugador.tally(), crupier.tally())] += 1
        print(f"Ganadas: {marcador[0]}  Perdidas: {marcador[1]}  Empates: {marcador[2]}")
        seguir = input("¿Jugar otra vez? (s/n): ").lower()


main()
