# Blackjack com tabela de campeonato (vitória vale 3, empate vale 1)
import random

NAIPES = ["Ouros", "Espadas", "Copas", "Paus"]
CARTAS = ["Ás", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Valete", "Dama", "Rei"]


class card:
    def __init__(self, suit, rank):
        self.naipe = suit
        self.nome = rank

    def cardInfo(self):
        return "{} de {}".format(self.nome, self.naipe)


class deck:
    def __init__(self):
        self.monte = list()
        for naipe in NAIPES:
            for nome in CARTAS:
                self.monte.append(card(naipe, nome))

    def shuffle(self):
        random.shuffle(self.monte)

    def draw(self):
        return self.monte.pop()


class hand:
    def __init__(self, owner="Player"):
        self.dono = owner
        self.cartas = list()

    def add(self, card):
        self.cartas.append(card)

    def showFirst(self):
        print("{} entra em campo com {}".format(self.dono, self.cartas[0].cardInfo()))

    def cardList(self):
        print(" | ".join(c.cardInfo() for c in self.cartas))

    def showHand(self):
        print("Escalação ({}):".format(self.dono), end=" ")
        self.cardList()
        print("Soma: {}".format(self.tally()))

    def tally(self):
        soma = 0
        tem_as = False
        for c in self.cartas:
            posicao = CARTAS.index(c.nome) + 1
            soma += posicao if posicao < 10 else 10
            tem_as = tem_as or posicao == 1
        if tem_as and soma <= 11:
            soma += 10
        return soma


def tabela(v, e, d):
    # o líder aparece em cima
    times = [("Você", v, d), ("Mesa", d, v)]
    if d > v:
        times.reverse()
    print("-=" * 16)
    print("          Pts   J   V   E   D")
    for lugar, (time, ganhou, perdeu) in enumerate(times, 1):
        print("{}º {:<6}{:>4}{:>4}{:>4}{:>4}{:>4}".format(
            lugar, time, 3 * ganhou + e, v + e + d, ganhou, e, perdeu))
    print("-=" * 16)


def partida():
    # devolve V, E ou D
    baralho = deck()
    baralho.shuffle()
    voce = hand("Você")
    mesa = hand("Mesa")
    for c in range(0, 2):
        voce.add(baralho.draw())
        mesa.add(baralho.draw())
    mesa.showFirst()
    voce.showHand()
    while voce.tally() < 21:
        resp = input("Quer mais uma carta? [S/N] ").strip().upper()
        if resp == "S":
            voce.add(baralho.draw())
            voce.showHand()
        elif resp == "N":
            break
    while voce.tally() < 21 and mesa.tally() < 17:
        mesa.add(baralho.draw())
    mesa.showHand()
    print("Fim de jogo! Você {} x {} Mesa".format(voce.tally(), mesa.tally()))
    if voce.tally() > 21:
        print("Estourou! Deu Mesa.")
        return "D"
    if voce.tally() == mesa.tally():
        print("Tudo igual, deu empate.")
        return "E"
    if voce.tally() > mesa.tally() or mesa.tally() > 21:
        print("GOOOOL! A vitória é sua!")
        return "V"
    print("Que pena, a vitória é da Mesa.")
    return "D"


campanha = ""
while True:
    campanha += partida()
    tabela(campanha.count("V"), campanha.count("E"), campanha.count("D"))
    if input("Próxima rodada? [S/N] ").strip().upper() == "N":
        break
