from random import shuffle

SUIT_NAMES = ["Espadas", "Copas", "Ouros", "Paus"]
RANK_NAMES = ["Ás", "2", "3", "4", "5", "6", "7", "8",
         "9", "10", "Valete", "Dama", "Rei"]


class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return f"{RANK_NAMES[self.rank - 1]} de {self.suit}"


class deck:
    def __init__(self):
        self.pile = [card(s, r) for s in SUIT_NAMES for r in range(1, 14)]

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
        first = max(self.cards, key=lambda c: c.rank)
        print(f"A banca mostra: [{first.cardInfo()}] [??]")

    def cardList(self):
        print(" ".join(f"[{c.cardInfo()}]" for c in self.cards))

    def showHand(self):
        print(f"-- {self.name} --")
        self.cardList()
        print(f"Soma: {self.tally()}")

    def tally(self):
        value = sum(min(c.rank, 10) for c in self.cards)
        if any(c.rank == 1 for c in self.cards) and value + 10 <= 21:
            value += 10
        return value


class Table:
    def __init__(self):
        self.won = 0
        self.lost = 0
        self.tied = 0

    def start(self):
        self.shoe = deck()
        self.shoe.shuffle()
        self.house = hand("Banca")
        self.guest = hand("Jogador")
        for seat in (self.house, self.house, self.guest, self.guest):
            seat.add(self.shoe.draw())
        self.house.showFirst()
        self.guest.showHand()

    def guestPlays(self):
        while self.guest.tally() < 21:
            move = input("1 - Comprar, 2 - Parar: ").lower()
            if move == "1":
                fresh = self.shoe.draw()
                self.guest.add(fresh)
                print("Você comprou:", fresh.cardInfo())
                print("Soma:", self.guest.tally())
            elif move == "2":
                return
            else:
                print("Opção inválida.")

    def housePlays(self):
        while self.house.tally() <= 16:
            self.house.add(self.shoe.draw())

    def settle(self):
        g, h = self.guest.tally(), self.house.tally()
        self.house.showHand()
        if g > 21 or g < h <= 21:
            print("Você perdeu.")
            self.lost += 1
        elif g == h and (g < 21 or len(self.guest.cards) == 2):
            print("Deu empate.")
            self.tied += 1
        else:
            print("Você venceu!")
            self.won += 1

    def report(self):
        print(f"Vitórias: {self.won} | Derrotas: {self.lost} | Empates: {self.tied}")

    def run(self):
        reply = "s"
        while reply != "n":
            self.start()
            self.guestPlays()
            if self.guest.tally() < 21:
                self.housePlays()
            self.settle()
            self.report()
            reply = input("Jogar de novo? (s/n) ").lower()
            while reply not in ("s", "n"):
                reply = input("Jogar de novo? (s/n) ").lower()


Table().run()
