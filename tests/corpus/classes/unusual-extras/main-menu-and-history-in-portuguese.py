# Trabalho de Blackjack
# Extras: menu principal, tela de regras e histórico que dá pra exportar em CSV
import csv
import random

historico = []


class card:
    def __init__(self, suit, rank):
        self.naipe = suit
        self.valor = rank

    def cardInfo(self):
        return "{} de {}".format(self.valor, self.naipe)


class deck:
    def __init__(self):
        self.monte = list()
        for n in ['Copas', 'Ouros', 'Paus', 'Espadas']:
            for v in ['Ás', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'Valete', 'Dama', 'Rei']:
                self.monte.append(card(n, v))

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
        print('{} mostra: {}'.format(self.dono, self.cartas[0].cardInfo()))

    def cardList(self):
        for c in self.cartas:
            print('  ' + c.cardInfo())

    def showHand(self):
        print('Cartas de {}:'.format(self.dono))
        self.cardList()
        print('Pontos: {}'.format(self.tally()))

    def tally(self):
        soma = ases = 0
        for c in self.cartas:
            if c.valor in ('Valete', 'Dama', 'Rei'):
                soma += 10
            elif c.valor == 'Ás':
                soma += 1
                ases += 1
            else:
                soma += int(c.valor)
        if ases > 0 and soma <= 11:
            soma += 10  # um dos ases vira 11
        return soma


def titulo(txt):
    """Cabeçalho bonitinho."""
    print('-=' * 20)
    print(txt.center(40))
    print('-=' * 20)


def rodada():
    """Joga uma rodada e guarda no histórico."""
    baralho = deck()
    baralho.shuffle()
    jog = hand('Jogador')
    banca = hand('Banca')
    for i in range(0, 2):
        jog.add(baralho.draw())
        banca.add(baralho.draw())
    banca.showFirst()
    jog.showHand()
    while jog.tally() < 21:
        op = input('[C]omprar ou [P]arar? ').strip().upper()
        if op == 'C':
            jog.add(baralho.draw())
            jog.showHand()
        elif op == 'P':
            while banca.tally() < 17:
                banca.add(baralho.draw())
            break
        else:
            print('Opção inválida!')
    banca.showHand()
    a, b = jog.tally(), banca.tally()
    if a > 21:
        res = 'perdeu'
    elif b > 21 or a > b:
        res = 'ganhou'
    elif a < b:
        res = 'perdeu'
    else:
        res = 'empatou'
    print('Você {}!'.format(res))
    historico.append([len(historico) + 1, a, b, res])


def jogar():
    """Várias rodadas seguidas, com placar."""
    while True:
        rodada()
        r = [linha[3] for linha in historico]
        print('Vitórias: {} Derrotas: {} Empates: {}'.format(r.count('ganhou'), r.count('perdeu'), r.count('empatou')))
        if input('Quer continuar? [S/N] ').strip().upper() == 'N':
            break


def regras():
    """Mostra as regras."""
    titulo('REGRAS')
    print('Chegue mais perto de 21 que a banca, sem passar.')
    print('Figuras valem 10 e o Ás vale 1 ou 11. A banca para em 17.')


def ver_historico():
    """Lista as rodadas e oferece salvar."""
    titulo('HISTÓRICO')
    for linha in historico:
        print('Rodada {}: {} x {} ({})'.format(*linha))
    if historico and input('Exportar? [S/N] ').strip().upper() == 'S':
        with open('historico.csv', 'w', newline='', encoding='utf-8') as arq:
            csv.writer(arq).writerows([['rodada', 'jogador', 'banca', 'resultado']] + historico)
        print('Salvo em historico.csv')


def main():
    """Menu principal."""
    telas = {'1': jogar, '2': regras, '3': ver_historico}
    while True:
        titulo('BLACKJACK')
        print('1 - Jogar\n2 - Regras\n3 - Histórico\n4 - Sair')
        op = input('Sua opção: ').strip()
        if op == '4':
            print('Volte sempre!')
            break
        elif op in telas:
            telas[op]()
        else:
            print('Opção inválida!')


if __name__ == '__main__':
    main()
