import random


class Carta:
    def __init__(self, naipe, valor):
        self.naipe = naipe
        self.valor = valor

    def descricao(self):
        return '{} de {}'.format(self.valor, self.naipe)


class Baralho:
    def __init__(self):
        naipes = ['Ouros', 'Espadas', 'Copas', 'Paus']
        valores = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K']
        self.monte = list()
        for n in naipes:
            for v in valores:
                self.monte.append(Carta(n, v))

    def embaralhar(self):
        random.shuffle(self.monte)

    def comprar(self):
        return self.monte.pop()


class Mao:
    def __init__(self, dono='Jogador'):
        self.dono = dono
        self.cartas = list()

    def adicionar(self, carta):
        self.cartas.append(carta)

    def mostrar_primeira(self):
        print('{} mostra {}'.format(self.dono, self.cartas[0].descricao()))

    def listar_cartas(self):
        for c in self.cartas:
            print('> {}'.format(c.descricao()))

    def mostrar_mao(self):
        print('Mão: {}'.format(self.dono))
        self.listar_cartas()
        print('Pontuação: {}'.format(self.pontos()))

    def pontos(self):
        soma = ases = 0
        for c in self.cartas:
            if c.valor == 'A':
                ases += 1
            elif c.valor in 'JQK':
                soma += 10
            else:
                soma += int(c.valor)
        # os ases entram por último
        soma += ases
        if ases >= 1 and soma <= 11:
            soma += 10
        return soma


def linha():
    print('-=' * 20)


def vez_do_jogador():
    # pergunta até parar ou estourar
    while eu.pontos() < 21:
        op = str(input('[1] Pedir carta  [2] Parar: ')).strip()
        if op == '1':
            eu.adicionar(baralho.comprar())
            eu.mostrar_mao()
        elif op == '2':
            break
        else:
            print('Opção inválida, tente novamente.')


def vez_da_banca():
    # a banca compra até 16
    if eu.pontos() < 21:
        while banca.pontos() <= 16:
            banca.adicionar(baralho.comprar())
    banca.mostrar_mao()


baralho = Baralho()
baralho.embaralhar()
vit = der = emp = 0
while True:
    linha()
    eu = Mao()
    banca = Mao('Banca')
    for c in range(0, 2):
        eu.adicionar(baralho.comprar())
        banca.adicionar(baralho.comprar())
    banca.mostrar_primeira()
    eu.mostrar_mao()
    vez_do_jogador()
    vez_da_banca()
    if eu.pontos() > 21 or 21 >= banca.pontos() > eu.pontos():
        print('Você PERDEU!')
        der += 1
    elif eu.pontos() == banca.pontos():
        print('EMPATE!')
        emp += 1
    else:
        print('Você VENCEU!')
        vit += 1
    print('Vitórias: {}  Derrotas: {}  Empates: {}'.format(vit, der, emp))
    resp = ' '
    while resp not in 'SN':
        resp = str(input('Quer continuar? [S/N] ')).strip().upper()[0]
    if resp == 'N':
        break
print('Volte sempre!')
