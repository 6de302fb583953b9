import random

vit = 0
der = 0
emp = 0

class card:
    def __init__(self, suit, rank):
        self.naipe = suit
        self.valor = rank

    def cardInfo(self):
        return '{} de {}'.format(self.valor, self.naipe)

class deck:
    def __init__(self):
        self.monte = list()
        for n in ['Copas', 'Ouros', 'Paus', 'Espadas']:
            for v in ['A', 'J', 'Q', 'K']:
                self.monte.append(card(n, v))
            for v in range(2, 10):
                self.monte.append(card(n, v))

    def embaralhar(self):
        random.shuffle(self.monte)

    def draw(self):
        return self.monte.pop()

class hand:
    def __init__(self, owner='Player'):
        self.dono = owner
        self.mao = list()

    def add(self, card):
        self.mao.append(card)

    def showFirst(self):
        print('Primeira carta do {}: {}'.format(self.dono, self.mao[0].cardInfo()))

    def cardList(self):
        for c in self.mao:
            print('>', c.cardInfo())

    def showHand(self):
        print('Cartas do {}:'.format(self.dono))
        self.cardList()
        print('Total: {}'.format(self.tally()))

    def tally(self):
        soma = cont = 0
        for c in self.mao:
            if c.valor == 'A':
                soma += 11
                cont += 1
            elif str(c.valor) in 'JQK':
                soma += 10
            else:
                soma += int(c.valor)
        while cont > 0 and soma > 21:
            soma -= 10
            cont -= 1
        return soma

def linha():
    print('-=' * 20)

def resultado(a, b):
    # quem estoura fica com zero, senão ganhava com 25
    global vit, der, emp
    if a > 21:
        print('Você estourou!')
        a = 0
    if b > 21:
        print('O dealer estourou!')
        b = 0
    if a > b:
        print('VOCÊ GANHOU')
        vit += 1
    if a < b:
        print('VOCÊ PERDEU')
        der += 1
    if a == b:
        print('EMPATE')
        emp += 1

def jogar():
    # uma rodada
    b = deck()
    b.embaralhar()
    j = hand('Jogador')
    d = hand('Dealer')
    for c in range(0, 2):
        j.add(b.draw())
        d.add(b.draw())
    linha()
    d.showFirst()
    j.showHand()
    pular = j.tally() == 21
    while j.tally() < 21:
        op = str(input('Quer mais uma carta? [S/N] ')).strip().upper()
        if op == 'S':
            j.add(b.draw())
            j.showHand()
        elif op == 'N':
            break
        else:
            print('Opção inválida, tente de novo')
    while d.tally() < 17 and not pular:
        d.add(b.draw())
    d.showHand()
    resultado(j.tally(), d.tally())

# programa principal
if __name__ == '__main__':
    while True:
        jogar()
        linha()
        print('Vitórias: {} Derrotas: {} Empates: {}'.format(vit, der, emp))
        op = str(input('Quer jogar de novo? [S/N] ')).strip().upper()
        if op == 'N':
            break
    print('Volte sempre!')
