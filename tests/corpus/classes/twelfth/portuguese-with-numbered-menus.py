# Jogo de 21 - aprendi a fazer os menus num curso em video
from random import shuffle


class card:
    def __init__(self, suit, rank):
        self.naipe = suit
        self.valor = rank

    def cardInfo(self):
        return f'{self.valor} de {self.naipe}'


class deck:
    def __init__(self):
        self.cartas = list()
        for n in ['Copas', 'Ouros', 'Paus', 'Espadas']:
            for v in ['Ás', 2, 3, 4, 5, 6, 7, 8, 9, 10, 'Valete', 'Dama', 'Rei']:
                self.cartas.append(card(n, v))

    def shuffle(self):
        shuffle(self.cartas)

    def draw(self):
        topo = self.cartas[0]
        del self.cartas[0]
        return topo


class hand:
    def __init__(self, owner="Player"):
        self.dono = owner
        self.cartas = list()

    def add(self, card):
        self.cartas.append(card)

    def showFirst(self):
        print(f'{self.dono} mostra: {self.cartas[0].cardInfo()}')

    def cardList(self):
        for c in self.cartas:
            print(f'[{c.cardInfo()}]', end=' ')
        print()

    def showHand(self):
        print(f'{self.dono}: ', end='')
        self.cardList()
        print(f'Pontos: {self.tally()}')

    def tally(self):
        soma = ases = 0
        for c in self.cartas:
            if c.valor == 'Ás':
                ases += 1
                soma += 11
            elif c.valor in ('Valete', 'Dama', 'Rei'):
                soma += 10
            else:
                soma += int(c.valor)
        for i in range(0, ases):
            if soma > 21:
                soma -= 10  # o ás passa a valer 1
        return soma


def menu(a, b):
    """Mostra duas opções e devolve 1 ou 2."""
    while True:
        print(f'[ 1 ] {a}\n[ 2 ] {b}')
        op = str(input('Qual é a sua opção? ')).strip()
        if op == '1' or op == '2':
            return int(op)
        print('Opção inválida! Tente novamente.')


def rodada():
    """Joga uma rodada e devolve V, D ou E."""
    baralho = deck()
    baralho.shuffle()
    eu = hand('Jogador')
    banca = hand('Banca')
    eu.add(baralho.draw())
    eu.add(baralho.draw())
    banca.add(baralho.draw())
    banca.add(baralho.draw())
    banca.showFirst()
    eu.showHand()
    while eu.tally() < 21 and menu('Pedir carta', 'Parar') == 1:
        eu.add(baralho.draw())
        eu.showHand()
    if eu.tally() > 21:
        print('ESTOUROU! Você PERDEU!')
        return 'D'
    # com 21 a banca nem compra
    if eu.tally() != 21:
        while banca.tally() < 17:
            banca.add(baralho.draw())
    banca.showHand()
    if banca.tally() == eu.tally():
        print('EMPATE!')
        return 'E'
    if eu.tally() < banca.tally() <= 21:
        print('Você PERDEU!')
        return 'D'
    print('Você VENCEU!')
    return 'V'


def main():
    placar = ''
    while True:
        print('-=' * 20)
        placar += rodada()
        print(f'Vitórias: {placar.count("V")}  Derrotas: {placar.count("D")}  Empates: {placar.count("E")}')
        if menu('Jogar de novo', 'Sair') == 2:
            break
    print('Volte sempre!')


if __name__ == '__main__':
    main()
