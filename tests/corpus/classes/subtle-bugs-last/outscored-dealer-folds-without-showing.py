# Blackjack (21)
import random

SUITS = ["Espadas", "Copas", "Ouros", "Paus"]
ACE = "A"
RANKS = [str(number) for number in range(2, 11)] + ["J", "Q", "K"] + [ACE]


class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return f"{self.rank} de {self.suit}"

    def value(self):
        if self.rank == ACE:
            return 11
        if self.rank in ["J", "Q", "K"]:
            return 10
        return int(self.rank)


class deck:
    def __init__(self):
        self.cards = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        mixed = []
        while self.cards:
            mixed.append(self.cards.pop(random.randrange(len(self.cards))))
        self.cards = mixed

    def draw(self):
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = []

    def add(self, card):
        self.cards = self.cards + [card]

    def showFirst(self):
        first = self.cards[0]
        print(f"{self.owner}: {first.cardInfo()}  [??]")

    def cardList(self):
        for item in self.cards:
            print("[" + item.cardInfo() + "]", end=" ")
        print()

    def showHand(self):
        print(f"-- {self.owner} --")
        self.cardList()
        print("Soma:" + " " + str(self.tally()))

    def tally(self):
        total = 0
        aces = 0
        for item in self.cards:
            total += item.value()
            if item.rank == ACE:
                aces += 1
        while total > 21 and aces > 0:
            total -= 10
            aces -= 1
        return total


def deal(baralho):
    jogador = hand("Jogador")
    banca = hand("Banca")
    for _ in range(2):
        jogador.add(baralho.draw())
        banca.add(baralho.draw())
    return jogador, banca


def show_table(jogador, banca):
    banca.showFirst()
    jogador.showHand()


def wants_card():
    while True:
        resposta = input("[C]omprar ou [P]arar? ").strip().lower()
        if resposta in ("c", "p"):
            return resposta == "c"
        print("Opção inválida.")


def player_turn(baralho, jogador, banca):
    while jogador.tally() < 21 and wants_card():
        drawn = baralho.draw()
        jogador.add(drawn)
        print("Você comprou:", drawn.cardInfo())
        jogador.showHand()


def dealer_turn(baralho, banca):
    while True:
        if banca.tally() >= 17:
            break
        banca.add(baralho.draw())


def natural(held):
    return len(held.cards) == 2 and held.tally() == 21


def decide(jogador, banca):
    if jogador.tally() > 21:
        resultado, text = "loss", "Estourou, você perdeu."
    elif banca.tally() > 21:
        resultado, text = "win", "A banca estourou, você ganhou!"
    elif jogador.tally() == banca.tally():
        resultado, text = "draw", "Empate."
    elif jogador.tally() > banca.tally():
        resultado, text = "win", "Você ganhou!"
    else:
        resultado, text = "loss", "Você perdeu."
    print(text)
    return resultado


def show_score(placar):
    wins, losses, draws = placar["win"], placar["loss"], placar["draw"]
    print(f"Vitórias: {wins} Derrotas: {losses} Empates: {draws}")


def record(placar, resultado):
    placar[resultado] += 1


def go_on():
    while True:
        resposta = input("Jogar de novo? (s/n) ").strip().lower()
        if resposta == "s":
            return True
        if resposta == "n":
            return False
        print("Opção inválida.")


def play_round(baralho, placar):
    print("Nova rodada")
    jogador, banca = deal(baralho)
    show_table(jogador, banca)
    player_turn(baralho, jogador, banca)
    if jogador.tally() <= 21 and not natural(jogador):
        dealer_turn(baralho, banca)
    if not banca.tally() < jogador.tally() < 21:
        banca.showHand()
    resultado = decide(jogador, banca)
    record(placar, resultado)
    show_score(placar)


def main():
    print("BLACKJACK")
    placar = {"win": 0, "loss": 0, "draw": 0}
    again = True
    while again:
        baralho = deck()
        baralho.shuffle()
        play_round(baralho, placar)
        again = go_on()
        print()


if __name__ == "__main__":
    main()
