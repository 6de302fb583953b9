# Trabalho prático: Vinte-e-um
import random

NAIPES = ["Copas", "Espadas", "Ouros", "Paus"]
FIGURAS = {1: "Ás", 11: "Valete", 12: "Dama", 13: "Rei"}


class card:
    def __init__(self, suit, rank):
        # guarda o naipe e o número (de 1 a 13)
        self.naipe = suit
        self.numero = rank

    def cardInfo(self):
        # devolve o nome por extenso, por exemplo "Dama de Ouros"
        return "{} de {}".format(FIGURAS.get(self.numero, self.numero), self.naipe)


class deck:
    def __init__(self):
        # monta as 52 cartas
        self.monte = []
        for naipe in NAIPES:
            for numero in range(1, 14):
                self.monte.append(card(naipe, numero))

    def shuffle(self):
        # troca cada carta com uma das anteriores, como vimos na aula
        for i in range(len(self.monte) - 1, 0, -1):
            j = random.randint(0, i)
            self.monte[i], self.monte[j] = self.monte[j], self.monte[i]

    def draw(self):
        # tira a carta de cima
        return self.monte.pop(0)


class hand:
    def __init__(self, owner="Player"):
        # mão vazia, com o nome do dono
        self.dono = owner
        self.cartas = []

    def add(self, card):
        # recebe mais uma carta
        self.cartas.append(card)

    def showFirst(self):
        # mostra só a primeira carta
        print(self.dono, "mostra:", self.cartas[0].cardInfo())

    def cardList(self):
        # mostra as cartas, uma por linha
        for carta in self.cartas:
            print("   -", carta.cardInfo())

    def showHand(self):
        # mostra o dono, as cartas e a soma
        print("Mão de " + self.dono + ":")
        self.cardList()
        print("   Soma:", self.tally())

    def tally(self):
        # soma com os ases valendo 1; no máximo um deles pode valer 11
        numeros = [carta.numero for carta in self.cartas]
        soma = sum(min(numero, 10) for numero in numeros)
        if 1 in numeros and soma <= 11:
            soma += 10
        return soma


def menu(primeira, segunda):
    # repete até a pessoa digitar 1 ou 2; devolve True para a primeira opção
    opcao = ""
    while opcao not in ("1", "2"):
        print("1 -", primeira)
        print("2 -", segunda)
        opcao = input("Opção: ").strip()
    return opcao == "1"


def distribuir(baralho, dono):
    # cria uma mão com duas cartas
    mao = hand(dono)
    mao.add(baralho.draw())
    mao.add(baralho.draw())
    return mao


def vez_do_jogador(baralho, jogador):
    # o jogador pede cartas até parar, fazer 21 ou estourar
    jogador.showHand()
    while jogador.tally() < 21 and menu("Pedir carta", "Parar"):
        jogador.add(baralho.draw())
        jogador.showHand()


def vez_da_banca(baralho, banca):
    # a banca compra enquanto tiver menos de 17
    while banca.tally() < 17:
        banca.add(baralho.draw())


def decidir(jogador, banca):
    # devolve a chave do placar e a frase do resultado
    if jogador.tally() > 21:
        return "Derrotas", "Estourou! Você perdeu."
    if banca.tally() > 21:
        return "Vitórias", "A banca estourou. Você ganhou!"
    if jogador.tally() > banca.tally():
        return "Vitórias", "Você ganhou!"
    if jogador.tally() < banca.tally():
        return "Derrotas", "Você perdeu."
    return "Empates", "Deu empate."


def rodada():
    # joga uma rodada inteira com um baralho novo
    baralho = deck()
    baralho.shuffle()
    banca = distribuir(baralho, "Banca")
    jogador = distribuir(baralho, "Jogador")
    banca.showFirst()
    vez_do_jogador(baralho, jogador)
    # com 21 ou mais, a banca não precisa comprar
    if jogador.tally() < 21:
        vez_da_banca(baralho, banca)
    banca.showHand()
    return decidir(jogador, banca)


def main():
    # repete as rodadas e cuida do placar
    placar = {"Vitórias": 0, "Derrotas": 0, "Empates": 0}
    jogando = True
    while jogando:
        print("\n******** VINTE-E-UM ********")
        chave, frase = rodada()
        print(frase)
        placar[chave] += 1
        for nome, quantidade in placar.items():
            print(nome + ":", quantidade)
        jogando = menu("Jogar de novo", "Sair")
    print("Até a próxima!")


if __name__ == "__main__":
    main()
