# Trabalho: jogo de 21
from random import randint, shuffle

class card:
    def __init__(self, suit, rank):
        self.naipe = suit
        self.valor = rank

    def cardInfo(self):
        return f'{self.valor} de {self.naipe}'

class deck:
    def __init__(self):
        self.lista = []
        for n in ('Copas', 'Ouros', 'Paus', 'Espadas'):
            for v in ('A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'):
                self.lista.append(card(n, v))

    def embaralhar(self):
        shuffle(self.lista)

    def draw(self):
        return self.lista.pop()

class hand:
    def __init__(self, owner="Player"):
        self.dono = owner
        self.lista = []

    def add(self, card):
        self.lista.append(card)

    def showFirst(self):
        print(f'{self.dono} mostra: {self.lista[0].cardInfo()}')

    def cardList(self):
        for c in self.lista:
            print(c.cardInfo(), end=' | ')
        print()

    def showHand(self):
        print(f'Cartas de {self.dono}:')
        self.cardList()
        print(f'Total: {self.somar()}')

    def somar(self):
        soma = cont = 0
        for c in self.lista:
            if c.valor in 'JQK':
                soma += 10
            elif c.valor == 'A':
                soma += 11
                cont += 1
            else:
                soma += int(c.valor)
        while cont > 0 and soma > 21:
            soma -= 10
            cont -= 1
        return soma

def linha():
    print('-=' * 20)

vit = der = emp = 0
while True:
    linha()
    baralho = deck()
    baralho.embaralhar()
    eu = hand('Jogador')
    pc = hand('Dealer')
    eu.add(baralho.draw())
    eu.add(baralho.draw())
    pc.add(baralho.draw())
    pc.add(baralho.draw())
    pc.showFirst()
    eu.showHand()
    estourei = False
    estourou = False
    #vez do jogador
    while eu.somar() < 21:
        resp = str(input('Quer mais uma carta? [S/N] ')).strip().upper()[0]
        if resp == 'S':
            eu.add(baralho.draw())
            eu.showHand()
        if resp == 'N':
            break
    if eu.somar() > 21:
        estourei = True
    #vez do computador
    while pc.somar() < 17 and eu.somar() != 21:
        pc.add(baralho.draw())
    if pc.somar() > 21:
        estourou = True
    pc.showHand()
    #resultado
    if estourei and estourou:  #antes aparecia as duas mensagens
        print('Os dois estouraram. EMPATE!')
        emp += 1
    elif estourei:
        print('Você estourou. Você PERDEU!')
        der += 1
    elif estourou:
        print('O dealer estourou. Você GANHOU!')
        vit += 1
    elif eu.somar() > pc.somar():
        print('Você GANHOU!')
        vit += 1
    elif eu.somar() < pc.somar():
        print('Você PERDEU!')
        der += 1
    else:
        print('EMPATE!')
        emp += 1
    print(f'Vitórias: {vit} Derrotas: {der} Empates: {emp}')
    resp = ' '
    while resp not in 'SN':
        resp = str(input('Quer continuar? [S/N] ')).strip().upper()[0]
    if resp == 'N':
        break
print('FIM DO JOGO')
