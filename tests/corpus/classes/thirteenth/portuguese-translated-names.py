import random

naipes = ['Copas', 'Ouros', 'Paus', 'Espadas']
valores = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K']


class Carta:
    def __init__(self, naipe, valor):
        self.naipe = naipe
        self.valor = valor

    def descricao(self):
        return '{} de {}'.format(self.valor, self.naipe)


class Baralho:
    def __init__(self):
        self.cartas = []
        for n in naipes:
            for v in valores:
                nova = Carta(n, v)
                self.cartas.append(nova)

    def embaralhar(self):
        random.shuffle(self.cartas)

    def comprar(self):
        return self.cartas.pop()


class Mao:
    def __init__(self, dono='Jogador'):
        self.dono = dono
        self.cartas = []

    def adicionar(self, carta):
        self.cartas.append(carta)

    def mostrar_primeira(self):
        print('{} mostra: {}'.format(self.dono, self.cartas[0].descricao()))

    def listar(self):
        for c in self.cartas:
            print('[{}]'.format(c.descricao()), end=' ')
        print()

    def mostrar_mao(self):
        print('Mão de {}:'.format(self.dono))
        self.listar()
        print('Soma: {}'.format(self.somar()))

    def somar(self):
        soma = ases = 0
        for c in self.cartas:
            if c.valor in 'JQK':
                soma += 10
            elif c.valor == 'A':
                ases += 1
                soma += 1
            else:
                soma += int(c.valor)
        if ases >= 1 and soma < 12:
            soma += 10
        return soma


def linha():
    # só pra ficar bonito
    print('-=' * 20)


def vez_do_jogador(jogador, baralho):
    # o jogador pede cartas até parar ou estourar
    while jogador.somar() < 21:
        resp = str(input('Quer mais uma carta? [S/N] ')).strip().upper()[0]
        if resp == 'S':
            jogador.adicionar(baralho.comprar())
            jogador.mostrar_mao()
        elif resp == 'N':
            break


def partida():
    # uma partida inteira, retorna 0 vitória 1 derrota 2 empate
    baralho = Baralho()
    baralho.embaralhar()
    jogador = Mao()
    banca = Mao('Banca')
    for c in range(0, 2):
        banca.adicionar(baralho.comprar())
        jogador.adicionar(baralho.comprar())
    banca.mostrar_primeira()
    jogador.mostrar_mao()
    vez_do_jogador(jogador, baralho)
    if jogador.somar() < 21:
        while banca.somar() < 17:
            banca.adicionar(baralho.comprar())
    banca.mostrar_mao()
    if jogador.somar() > 21 or 21 >= banca.somar() > jogador.somar():
        print('Você PERDEU!')
        return 1
    elif jogador.somar() == banca.somar():
        print('EMPATE!')
        return 2
    print('Você VENCEU!')
    return 0


# Programa principal
placar = [0, 0, 0]
while True:
    linha()
    placar[partida()] += 1
    print('Vitórias: {} Derrotas: {} Empates: {}'.format(placar[0], placar[1], placar[2]))
    resp = ' '
    while resp not in 'SN':
        resp = str(input('Quer jogar de novo? [S/N] ')).strip().upper()[0]
    if resp == 'N':
        break
print('Volte sempre!')
