# Jogo de Blackjack (vinte e um)
import random


class card:
    def __init__(self, suit, rank):
        self.naipe = suit
        self.valor = rank

    def cardInfo(self):
        return self.valor + " de " + self.naipe


class deck:
    def __init__(self):
        self.monte = []
        for naipe in "Copas Ouros Paus Espadas".split():
            for valor in "Ás 2 3 4 5 6 7 8 9 10 Valete Dama Rei".split():
                self.monte.append(card(naipe, valor))

    def shuffle(self):
        random.shuffle(self.monte)

    def draw(self):
        return self.monte.pop()


class hand:
    def __init__(self, owner="Player"):
        self.dono = owner
        self.cartas = []

    def add(self, card):
        self.cartas.append(card)

    def showFirst(self):
        print(self.dono, "mostra", self.cartas[0].cardInfo())

    def cardList(self):
        print(" / ".join([carta.cardInfo() for carta in self.cartas]))

    def showHand(self):
        print("Cartas -", self.dono)
        self.cardList()
        print("Soma:", self.tally())

    def tally(self):
        soma = 0
        ases = 0
        for carta in self.cartas:
            if carta.valor.isdigit():
                soma += int(carta.valor)
            elif carta.valor == "Ás":
                ases += 1
            else:
                soma += 10
        soma += ases
        if ases > 0 and soma <= 11:
            soma += 10
        return soma


def situacao(mao):
    """Diz em que situação a mão está."""
    if mao.tally() > 21:
        return "estourou"
    if mao.tally() == 21 and len(mao.cartas) == 2:
        return "blackjack"
    if mao.tally() in (17, 18, 19, 20):
        return "boa"
    return "fraca"


def vez_do_jogador(baralho, jogador):
    """Pergunta as jogadas."""
    while jogador.tally() < 21:
        opcao = input("1 - Pedir carta, 2 - Parar: ").strip()
        if opcao == "1":
            jogador.add(baralho.draw())
            jogador.showHand()
        elif opcao == "2":
            return
        else:
            print("Opção inválida")


def vez_da_banca(baralho, banca):
    """A banca compra as suas cartas."""
    while situacao(banca) == "fraca":
        banca.add(baralho.draw())


def vencedor(jogador, banca):
    """Devolve quem ganhou, ou None."""
    if situacao(jogador) == "estourou":
        return banca
    if situacao(banca) == "estourou":
        return jogador
    if jogador.tally() == banca.tally():
        return None
    return max(jogador, banca, key=hand.tally)


def main():
    """Laço principal."""
    vitorias = derrotas = empates = 0
    continuar = "s"
    while continuar == "s":
        baralho = deck()
        baralho.shuffle()
        jogador = hand("Jogador")
        banca = hand("Banca")
        for mao in [jogador, jogador, banca, banca]:
            mao.add(baralho.draw())
        banca.showFirst()
        jogador.showHand()
        vez_do_jogador(baralho, jogador)
        if jogador.tally() < 21:
            vez_da_banca(baralho, banca)
        banca.showHand()
        quem = vencedor(jogador, banca)
        if quem is jogador:
            print("Você ganhou!")
            vitorias += 1
        elif quem is banca:
            print("Você perdeu.")
            derrotas += 1
        else:
            print("Deu empate.")
            empates += 1
        print(f"Placar: {vitorias} vitórias, {derrotas} derrotas, {empates} empates")
        continuar = ""
        while continuar not in ("s", "n"):
            continuar = input("Jogar de novo? (s/n): ").strip().lower()


if __name__ == "__main__":
    main()
