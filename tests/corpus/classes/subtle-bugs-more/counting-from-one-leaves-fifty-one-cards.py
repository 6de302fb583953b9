from random import shuffle

SUIT_NAMES = ["Picas", "Corazones", "Diamantes", "Tréboles"]
RANK_NAMES = ["As", "2", "3", "4", "5", "6", "7", "8",
         "9", "10", "Jota", "Reina", "Rey"]


class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return f"{RANK_NAMES[self.rank - 1]} de {self.suit}"


class deck:
    def __init__(self):
        self.pile = [card(SUIT_NAMES[n // 13], n % 13 + 1) for n in range(1, 52)]

    def shuffle(self):
        shuffle(self.pile)

    def draw(self):
        return self.pile.pop(0)


class hand:
    def __init__(self, owner="Player"):
        self.name = owner
        self.cards = []

    def add(self, card):
        self.cards = self.cards + [card]

    def showFirst(self):
        print(f"El crupier muestra: [{self.cards[0].cardInfo()}] [??]")

    def cardList(self):
        print(" ".join(f"[{c.cardInfo()}]" for c in self.cards))

    def showHand(self):
        print(f"-- {self.name} --")
        self.cardList()
        print(f"Puntos: {self.tally()}")

    def tally(self):
        value = sum(min(c.rank, 10) for c in self.cards)
        if any(c.rank == 1 for c in self.cards) and value + 10 <= 21:
            value += 10
        return value


wins = 0
losses = 0
draws = 0
playing = True
while playing:
    print("=" * 30)
    cards = deck()
    cards.shuffle()
    me = hand("Jugador")
    cpu = hand("Crupier")
    me.add(cards.draw())
    me.add(cards.draw())
    cpu.add(cards.draw())
    cpu.add(cards.draw())
    cpu.showFirst()
    me.showHand()
    both21 = me.tally() == 21 and cpu.tally() == 21

    standing = False
    while not standing and me.tally() < 21:
        choice = input("¿(p)edir o (q)uedarse? ")
        if choice.lower() == "p":
            me.add(cards.draw())
            me.showHand()
        elif choice.lower() == "q":
            standing = True
        else:
            print("No te entiendo.")

    if standing:
        while cpu.tally() < 17:
            cpu.add(cards.draw())
    cpu.showHand()

    if both21:
        print("Empate.")
        draws = draws + 1
    elif me.tally() > 21:
        print("Perdiste.")
        losses = losses + 1
    elif me.tally() == 21 or cpu.tally() > 21 or me.tally() > cpu.tally():
        print("¡Ganaste!")
        wins = wins + 1
    elif me.tally() < cpu.tally():
        print("Perdiste.")
        losses = losses + 1
    else:
        print("Empate.")
        draws = draws + 1
    print("Victorias: " + str(wins) + "  Derrotas: " + str(losses) + "  Empates: " + str(draws))
    more = ""
    while more != "s" and more != "n":
        more = input("¿Otra ronda? (s/n) ").lower()
    if more == "n":
        playing = False
