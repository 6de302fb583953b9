import random

vitorias = 0
derrotas = 0
empates = 0
NOMES = {1: "Ás", 11: "Valete", 12: "Dama", 13: "Rei"}

class card:
    def __init__(self, suit, rank):
        """guarda naipe e numero"""
        self.naipe = suit
        self.numero = rank
    def cardInfo(self):
        """texto da carta"""
        return "{} de {}".format(NOMES.get(self.numero, self.numero), self.naipe)

class deck:
    def __init__(self):
        """monta o baralho"""
        self.monte = []
        for n in range(1, 14):
            for naipe in ("Copas", "Ouros", "Paus", "Espadas"):
                self.monte.append(card(naipe, n))
    def shuffle(self):
        """embaralha"""
        random.shuffle(self.monte)
    def draw(self):
        """tira uma carta"""
        return self.monte.pop()

class hand:
    def __init__(self, owner="Player"):
        """mao vazia"""
        self.dono = owner
        self.mao = []
    def add(self, card):
        """pega a carta"""
        self.mao.append(card)
    def showFirst(self):
        """so a primeira"""
        print(self.dono, "mostra", self.mao[0].cardInfo())
    def cardList(self):
        """lista tudo"""
        for carta in self.mao:
            print(carta.cardInfo())
    def showHand(self):
        """dono, cartas e soma"""
        print("Cartas de " + self.dono + ":")
        self.cardList()
        print("Soma:", self.tally())
    def tally(self):
        """soma os pontos"""
        soma = 0
        for carta in sorted(self.mao, key=lambda c: -c.numero):
            soma += min(carta.numero, 10)
        if soma < 12 and 1 in [c.numero for c in self.mao]:
            soma += 10
        return soma

def resultado(eu, banca):
    """ve quem ganhou"""
    global vitorias, derrotas, empates
    print("teste: entrou no resultado", eu, banca)
    if eu > 21:
        derrotas += 1
        print("Estourou! Você perdeu.")
    elif banca > 21 or eu > banca:
        vitorias += 1
        print("Você ganhou!")
    elif eu < banca:
        derrotas += 1
        print("Você perdeu.")
    else:
        empates += 1
        print("Empate.")
    print("Vitórias:", vitorias, "Derrotas:", derrotas, "Empates:", empates)

def jogar():
    """uma rodada"""
    global baralho
    baralho = deck()
    baralho.shuffle()
    eu = hand("Jogador")
    banca = hand("Banca")
    for quem in [eu] * 2 + [banca] * 2:
        quem.add(baralho.draw())
    print("teste: sobram", len(baralho.monte))
    banca.showFirst()
    eu.showHand()
    while eu.tally() < 21:
        op = input("1 - Pedir carta, 2 - Parar: ").strip()
        if op == "2":
            print("aqui")
            break
        if op == "1":
            eu.add(baralho.draw())
            eu.showHand()
    while eu.tally() < 21 and banca.tally() < 17:
        banca.add(baralho.draw())
    banca.showHand()
    resultado(eu.tally(), banca.tally())

while True:
    jogar()
    if input("Jogar de novo? (s/n) ").lower() == "n":
        break
