# Veintiuno. La baraja se mezcla como en la vida real: cortar y entrelazar.
import random

PALOS = ("picas", "corazones", "diamantes", "tréboles")
NOMBRES = ("As", "Dos", "Tres", "Cuatro", "Cinco", "Seis", "Siete", "Ocho", "Nueve", "Diez",
           "Jota", "Reina", "Rey")


class card:
    def __init__(self, suit, rank):
        """Guarda palo y valor."""
        self.palo = suit
        self.valor = rank

    def cardInfo(self):
        """Nombre completo."""
        return self.valor + " de " + self.palo


class deck:
    def __init__(self):
        """Las 52 cartas."""
        self.mazo = [card(palo, nombre) for palo in PALOS for nombre in NOMBRES]

    def shuffle(self):
        """Dicen que bastan siete veces, yo hago doce."""
        for _ in range(12):
            corte = sum(random.randint(0, 1) for _ in self.mazo)
            izquierda, derecha = self.mazo[:corte], self.mazo[corte:]
            self.mazo = []
            while izquierda or derecha:
                cae = random.randrange(len(izquierda) + len(derecha)) < len(izquierda)
                self.mazo.append((izquierda if cae else derecha).pop(0))

    def draw(self):
        """Saca la de arriba."""
        return self.mazo.pop(0)

    def cortar(self, cuantas):
        """Pasa las de arriba abajo."""
        self.mazo = self.mazo[cuantas:] + self.mazo[:cuantas]


class hand:
    def __init__(self, owner="Player"):
        """Mano vacía."""
        self.nombre = owner
        self.cartas = []

    def add(self, card):
        """Recibe una carta."""
        self.cartas.append(card)

    def showFirst(self):
        """Solo la primera."""
        print(self.nombre, "enseña:", self.cartas[0].cardInfo())

    def cardList(self):
        """Todas, en escalera."""
        for escalon, carta in enumerate(self.cartas, 1):
            print("  " * escalon + "\\_" + carta.cardInfo())

    def showHand(self):
        """Nombre, cartas y suma."""
        print(self.nombre)
        self.cardList()
        print("Suma", self.tally(), "puntos")

    def tally(self):
        """Un as vale 11 si cabe."""
        puntos = [min(10, NOMBRES.index(carta.valor) + 1) for carta in self.cartas]
        if 1 in puntos and sum(puntos) <= 11:
            return sum(puntos) + 10
        return sum(puntos)


def preparar(baraja):
    """Mezcla y deja cortar al jugador."""
    baraja.shuffle()
    corte = input("¿Por dónde cortas? (1-51, o Intro para no cortar) ").strip()
    if corte.isdecimal():
        baraja.cortar(int(corte) % 52)


def turno(baraja, jugador):
    """Se contesta como en la mesa."""
    while jugador.tally() < 21:
        frase = input("¿«carta» o «me planto»? ").lower()
        if "plant" in frase:
            break
        if "carta" in frase or "otra" in frase:
            jugador.add(baraja.draw())
            jugador.showHand()
        else:
            print("¿Cómo dices?")


def mano(baraja):
    """Juega una mano y devuelve las cartas al mazo."""
    jugador, banca = hand("Jugador"), hand("Banca")
    for quien in (jugador, banca) * 2:
        quien.add(baraja.draw())
    banca.showFirst()
    jugador.showHand()
    if jugador.tally() != 21 and banca.tally() != 21:
        turno(baraja, jugador)
        while jugador.tally() < 21 and banca.tally() <= 16:
            banca.add(baraja.draw())
    banca.showHand()
    baraja.mazo += jugador.cartas + banca.cartas
    return jugador.tally(), banca.tally()


def main():
    """Manos hasta que se diga basta."""
    baraja = deck()
    tuyas = suyas = tablas = 0
    while True:
        preparar(baraja)
        yo, banca = mano(baraja)
        if yo > 21 or yo < banca <= 21:
            print("La banca se la lleva.")
            suyas += 1
        elif yo == banca:
            print("Tablas.")
            tablas += 1
        else:
            print("¡Te la llevas tú!")
            tuyas += 1
        print(f"Tú {tuyas} – {suyas} Banca (tablas: {tablas})")
        if "basta" in input("¿«seguimos» o «basta»? ").lower():
            break


main()
