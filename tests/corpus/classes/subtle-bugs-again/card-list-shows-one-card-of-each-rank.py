# Blackjack
import random

SUITS = ["Copas", "Ouros", "Paus", "Espadas"]
RANKS = ["Ás", "2", "3", "4", "5", "6", "7", "8", "9",
         "10", "Valete", "Dama", "Rei"]
WIN, LOSS, DRAW = 0, 1, 2
MESSAGES = ["Você ganhou!", "Você perdeu.", "Empate."]


class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return self.rank + " de " + self.suit

    def value(self):
        if self.rank.isdigit():
            return int(self.rank)
        return 11 if self.rank == "Ás" else 10


class deck:
    def __init__(self):
        self.cards = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        self.cards = random.sample(self.cards, len(self.cards))

    def draw(self):
        top = self.cards[0]
        del self.cards[0]
        return top


class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = []

    def add(self, card):
        self.cards = self.cards + [card]

    def showFirst(self):
        print(self.owner, "mostra", self.cards[0].cardInfo())

    def cardList(self):
        por_valor = {item.rank: item.cardInfo() for item in self.cards}
        print(" | ".join(por_valor.values()))

    def showHand(self):
        print("--", self.owner, "--")
        self.cardList()
        print("Pontos:" + " " + str(self.tally()))

    def tally(self):
        values = [item.value() for item in self.cards]
        total = sum(values)
        aces = values.count(11)
        while total > 21 and aces > 0:
            total -= 10
            aces -= 1
        return total


def makeDeck():
    baralho = deck()
    baralho.shuffle()
    return baralho


def deal_hands(baralho):
    jogador = hand()
    banca = hand("Banca")
    for _ in range(2):
        jogador.add(baralho.draw())
        banca.add(baralho.draw())
    return jogador, banca


def opening(jogador, banca):
    print("Nova rodada")
    banca.showFirst()
    jogador.showHand()


def ask_key(question, allowed):
    answer = input(question).lower().strip()
    if answer not in allowed:
        print("Opção inválida.")
        return ask_key(question, allowed)
    return answer


def wants_card():
    return ask_key("1 - pedir, 2 - parar: ", ["1", "2"]) == "1"


def again():
    return ask_key("Jogar de novo? (s/n) ", ["s", "n"]) == "s"


def take_turn(baralho, jogador):
    if jogador.tally() >= 21 or not wants_card():
        return
    drawn = baralho.draw()
    print("Você tirou", drawn.cardInfo())
    jogador.add(drawn)
    jogador.showHand()
    take_turn(baralho, jogador)


def dealer_turn(baralho, jogador, banca):
    if jogador.tally() <= 21:
        while banca.tally() < 17:
            banca.add(baralho.draw())


def findWinner(jogador, banca):
    dealer_blackjack = banca.tally() == 21 and len(banca.cards) == 2
    if jogador.tally() > 21:
        result = LOSS
    elif jogador.tally() == 21 and not dealer_blackjack:
        result = WIN
    elif banca.tally() > 21 or jogador.tally() > banca.tally():
        result = WIN
    elif jogador.tally() < banca.tally():
        result = LOSS
    else:
        result = DRAW
    return result


def wrap_up(jogador, banca):
    banca.showHand()
    result = findWinner(jogador, banca)
    print(MESSAGES[result])
    return result


def scoreboard(placar):
    print("Vitórias: {} Derrotas: {} Empates: {}".format(placar[WIN], placar[LOSS], placar[DRAW]))


def playHand(baralho):
    jogador, banca = deal_hands(baralho)
    opening(jogador, banca)
    take_turn(baralho, jogador)
    dealer_turn(baralho, jogador, banca)
    return wrap_up(jogador, banca)


class Casino:
    def __init__(self):
        self.placar = {WIN: 0, LOSS: 0, DRAW: 0}
        self.baralho = makeDeck()

    def play(self):
        if len(self.baralho.cards) < 26:
            self.baralho = makeDeck()
        self.placar[playHand(self.baralho)] += 1
        scoreboard(self.placar)


def main():
    table = Casino()
    table.play()
    while again():
        table.play()


if __name__ == "__main__":
    main()
