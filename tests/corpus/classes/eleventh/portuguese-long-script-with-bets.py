# Trabalho de Blackjack (vinte e um) - turma da noite
# fiz tambem a parte das apostas
from random import shuffle as embaralhar


class card:
    def __init__(self, suit, rank):
        self.naipe = suit
        self.valor = rank

    def cardInfo(self):
        return f'{self.valor} de {self.naipe}'


class deck:
    def __init__(self):
        # monta as 52 cartas
        self.monte = []
        for n in 'Copas Ouros Paus Espadas'.split():
            for v in 'Ás 2 3 4 5 6 7 8 9 10 Valete Dama Rei'.split():
                self.monte.append(card(n, v))

    def shuffle(self):
        embaralhar(self.monte)

    def draw(self):
        return self.monte.pop()


class hand:
    def __init__(self, owner="Player"):
        self.dono = owner
        self.cartas = []

    def add(self, card):
        self.cartas.append(card)

    def showFirst(self):
        print(f'{self.dono} mostra: {self.cartas[0].cardInfo()}')

    def cardList(self):
        for c in self.cartas:
            print(f'  * {c.cardInfo()}')

    def showHand(self):
        print(f'Mão de {self.dono}:')
        self.cardList()
        print(f'  Soma: {self.tally()}')

    def tally(self):
        # soma tudo com o ás valendo 1 e depois vê se cabe mais 10
        soma = ases = 0
        for c in self.cartas:
            if c.valor == 'Ás':
                ases += 1
                soma += 1
            elif c.valor in ('Valete', 'Dama', 'Rei'):
                soma += 10
            else:
                soma += int(c.valor)
        if ases > 0 and soma + 10 <= 21:
            soma += 10
        return soma


# PROGRAMA PRINCIPAL
if __name__ == '__main__':
    print('-=' * 20)
    print('BLACKJACK'.center(40))
    print('-=' * 20)
    vitorias = derrotas = empates = 0
    creditos = 100
    aposta = 0
    resp = ''
    while resp not in ('S', 'N'):
        resp = input('Quer jogar com apostas? [S/N] ').strip().upper()
    apostando = resp == 'S'
    while True:
        if apostando:
            while True:
                print(f'Você tem {creditos:g} créditos.')
                try:
                    aposta = float(input('Quanto quer apostar? ').replace(',', '.'))
                except ValueError:
                    print('Digite um número!')
                else:
                    if 0 < aposta <= creditos:
                        break
                    print('Aposta inválida!')
        baralho = deck()
        baralho.shuffle()
        jogador = hand('Jogador')
        banca = hand('Banca')
        banca.add(baralho.draw())
        banca.add(baralho.draw())
        jogador.add(baralho.draw())
        jogador.add(baralho.draw())
        banca.showFirst()
        jogador.showHand()
        # 21 de primeira paga 3 para 2
        if jogador.tally() == 21:
            banca.showHand()
            if banca.tally() == 21:
                print('Os dois têm 21. EMPATE!')
                empates += 1
            else:
                print('BLACKJACK! Você GANHOU!')
                vitorias += 1
                creditos += aposta * 1.5
        else:
            while jogador.tally() < 21:
                resp = input('[C]omprar carta ou [P]arar? ').strip().upper()
                if resp == 'C':
                    jogador.add(baralho.draw())
                    jogador.showHand()
                elif resp == 'P':
                    break
                else:
                    print('Opção inválida. Tente novamente.')
            if jogador.tally() > 21:
                print('Estourou! Você PERDEU.')
                derrotas += 1
                creditos -= aposta
            elif jogador.tally() == 21:
                print('Vinte e um! Você GANHOU!')
                vitorias += 1
                creditos += aposta
            else:
                # vez da banca
                while banca.tally() < 17:
                    print('A banca compra uma carta...')
                    banca.add(baralho.draw())
                banca.showHand()
                if banca.tally() > 21:
                    print('A banca estourou! Você GANHOU!')
                    vitorias += 1
                    creditos += aposta
                elif jogador.tally() > banca.tally():
                    print('Você GANHOU!')
                    vitorias += 1
                    creditos += aposta
                elif jogador.tally() < banca.tally():
                    print('Você PERDEU.')
                    derrotas += 1
                    creditos -= aposta
                else:
                    print('EMPATE!')
                    empates += 1
        print(f'Vitórias: {vitorias} | Derrotas: {derrotas} | Empates: {empates}')
        if apostando:
            print(f'Créditos: {creditos:g}')
            if creditos <= 0:
                print('Acabaram os seus créditos.')
                break
        resp = ''
        while resp not in ('S', 'N'):
            resp = input('Quer continuar? [S/N] ').strip().upper()
        if resp == 'N':
            break
        print('-' * 40)
    print('<< VOLTE SEMPRE >>')
