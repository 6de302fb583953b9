# Trabalho 6 - Vinte e um
from random import randrange

NAIPES = ["♠", "♥", "♦", "♣"]
VALORES = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]

class card:
    def __init__(self, suit, rank):
        # guarda naipe e valor
        self.naipe = suit
        self.valor = rank

    def cardInfo(self):
        # texto da carta
        return "[" + str(self.valor) + self.naipe + "]"

class deck:
    def __init__(self):
        # monta as 52 cartas
        self.cartas = []
        for i in range(52):
            self.cartas.append(card(NAIPES[i // 13], VALORES[i % 13]))

    def shuffle(self):
        # tira cartas ao acaso para um monte novo
        novo = []
        while self.cartas:
            novo.append(self.cartas.pop(randrange(len(self.cartas))))
        self.cartas = novo

    def draw(self):
        # compra uma carta
        return self.cartas.pop()

class hand:
    def __init__(self, owner="Player"):
        # mao vazia
        self.dono = owner
        self.cartas = []

    def add(self, card):
        # recebe uma carta
        self.cartas.append(card)

    def showFirst(self):
        # so a primeira carta
        print(self.dono + ":", self.cartas[0].cardInfo(), "[??]")

    def cardList(self):
        # todas as cartas na mesma linha
        for c in self.cartas:
            print(c.cardInfo(), end=" ")

    def showHand(self):
        # dono, cartas e pontos
        print(self.dono + ":", end=" ")
        self.cardList()
        print("->", self.tally(), "pontos")

    def tally(self):
        # soma os pontos, o as vale 11 ou 1
        soma = 0
        ases = 0
        for c in self.cartas:
            if c.valor == "A":
                ases += 1
                soma += 11
            elif c.valor in ("J", "Q", "K"):
                soma += 10
            else:
                soma += int(c.valor)
        for i in range(ases):
            if soma > 21:
                soma -= 10
        return soma

def perguntar(texto):
    # repete ate a pessoa digitar 1 ou 2
    resposta = input(texto)
    while resposta != "1" and resposta != "2":
        resposta = input("Opção inválida. " + texto)
    return resposta == "1"

def rodada():
    # joga uma rodada e devolve a chave do placar
    baralho = deck()
    baralho.shuffle()
    jogador = hand("Jogador")
    banca = hand("Banca")
    for i in range(2):
        jogador.add(baralho.draw())
        banca.add(baralho.draw())
    banca.showFirst()
    jogador.showHand()
    while jogador.tally() < 21 and perguntar("1 - Pedir carta  2 - Parar: "):
        jogador.add(baralho.draw())
        jogador.showHand()
    if jogador.tally() > 21:
        print("Estourou! Você perdeu.")
        return "Derrotas"
    # com 21 a banca nem compra
    while jogador.tally() != 21 and banca.tally() <= 16:
        banca.add(baralho.draw())
    banca.showHand()
    if banca.tally() > 21 or jogador.tally() > banca.tally():
        print("Você ganhou!")
        return "Vitórias"
    if jogador.tally() == banca.tally():
        print("Empate.")
        return "Empates"
    print("Você perdeu.")
    return "Derrotas"

placar = {"Vitórias": 0, "Derrotas": 0, "Empates": 0}
jogando = True
while jogando:
    placar[rodada()] += 1
    for chave in placar:
        print(chave + ":", placar[chave])
    jogando = perguntar("1 - Jogar de novo  2 - Sair: ")
print("Até logo")
