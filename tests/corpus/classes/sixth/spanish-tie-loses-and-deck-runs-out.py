# Práctica: Blackjack (veintiuna)
# Dejo en inglés los nombres que pide el enunciado, lo demás en español.
import random

PALOS = ["Corazones", "Diamantes", "Tréboles", "Picas"]
VALORES = {"As": 11, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8,
           "9": 9, "10": 10, "Jota": 10, "Reina": 10, "Rey": 10}


class card:
    def __init__(self, suit, rank):
        """Guarda el palo y el número de la carta."""
        self.palo = suit
        self.numero = rank

    def cardInfo(self):
        """Devuelve el nombre de la carta."""
        return f"{self.numero} de {self.palo}"


class deck:
    def __init__(self):
        """Crea las 52 cartas de la baraja francesa."""
        self.cartas = []
        for palo in PALOS:
            for numero in VALORES:
                self.cartas.append(card(palo, numero))

    def shuffle(self):
        """Mezcla la baraja."""
        random.shuffle(self.cartas)

    def draw(self):
        """Saca la carta de arriba y la devuelve."""
        return self.cartas.pop()


class hand:
    def __init__(self, owner="Player"):
        """Empieza una mano vacía."""
        self.nombre = owner
        self.cartas = []

    def add(self, card):
        """Añade una carta a la mano."""
        self.cartas.append(card)

    def showFirst(self):
        """Enseña solo la primera carta."""
        print(f"{self.nombre} enseña: {self.cartas[0].cardInfo()}")

    def cardList(self):
        """Enseña todas las cartas."""
        for carta in self.cartas:
            print("   -", carta.cardInfo())

    def showHand(self):
        """Enseña el nombre, las cartas y los puntos."""
        print(f"Mano de {self.nombre}:")
        self.cardList()
        print("   Puntos:", self.tally())

    def tally(self):
        """Devuelve los puntos de la mano."""
        puntos = [VALORES[carta.numero] for carta in self.cartas]
        # mientras me pase, cambio un as de 11 por uno de 1
        while sum(puntos) > 21 and 11 in puntos:
            puntos[puntos.index(11)] = 1
        return sum(puntos)


def repartir(baraja):
    """Da dos cartas a cada uno y devuelve las manos."""
    jugador = hand("Jugador")
    crupier = hand("Crupier")
    for _ in range(2):
        jugador.add(baraja.draw())
        crupier.add(baraja.draw())
    crupier.showFirst()
    jugador.showHand()
    return jugador, crupier


def turno_jugador(baraja, jugador):
    """Pregunta hasta que el jugador se planta o ya no puede pedir."""
    while jugador.tally() < 21:
        opcion = input("¿[C]arta o te [P]lantas? ").lower()
        if opcion == "c":
            jugador.add(baraja.draw())
            jugador.showHand()
        elif opcion == "p":
            break
        else:
            print("No te he entendido.")


def turno_crupier(baraja, crupier):
    """El crupier pide hasta llegar a 17."""
    while crupier.tally() < 17:
        crupier.add(baraja.draw())
    crupier.showHand()


def resultado(jugador, crupier):
    """Dice quién gana y devuelve la casilla del marcador."""
    if jugador.tally() > 21:
        print("Te has pasado. Pierdes.")
        return "derrotas"
    if jugador.tally() == 21:
        if crupier.tally() == 21 and len(crupier.cartas) == 2:
            print("Los dos tenéis 21. Empate.")
            return "empates"
        print("¡Veintiuna! Ganas.")
        return "victorias"
    if crupier.tally() > 21 or jugador.tally() > crupier.tally():
        print("¡Has ganado!")
        return "victorias"
    print("Gana el crupier.")
    return "derrotas"


def main():
    """Juega rondas hasta que el usuario quiera salir."""
    marcador = {"victorias": 0, "derrotas": 0, "empates": 0}
    baraja = deck()
    seguir = "s"
    while seguir != "n":
        print("\nBarajando...")
        baraja.shuffle()
        jugador, crupier = repartir(baraja)
        turno_jugador(baraja, jugador)
        if jugador.tally() <= 21:
            turno_crupier(baraja, crupier)
        marcador[resultado(jugador, crupier)] += 1
        print("Victorias: {victorias}  Derrotas: {derrotas}  Empates: {empates}".format(**marcador))
        seguir = input("¿Otra ronda? (s/n) ").lower()
    print("¡Hasta luego!")


if __name__ == "__main__":
    main()
