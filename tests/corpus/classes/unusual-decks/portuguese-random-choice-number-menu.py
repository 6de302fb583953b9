"""Vinte e um: cada carta é sorteada de qualquer lugar do baralho."""

import random

NAIPES = ["Copas", "Ouros", "Paus", "Espadas"]
FIGURAS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]


class card:
    """Uma carta."""

    def __init__(self, suit, rank):
        """Guarda o naipe e a figura."""
        self.naipe = suit
        self.figura = rank

    def cardInfo(self):
        """Retorna o texto da carta."""
        return "{} de {}".format(self.figura, self.naipe)


class deck:
    """O baralho."""

    def __init__(self):
        """Monta o baralho e já embaralha."""
        self.monte = [card(naipe, figura) for figura in FIGURAS for naipe in NAIPES]
        self.shuffle()

    def shuffle(self):
        """Embaralha o monte."""
        random.shuffle(self.monte)

    def draw(self):
        """Sorteia uma carta e a tira do monte."""
        sorteada = random.choice(self.monte)
        self.monte.remove(sorteada)
        return sorteada


class hand:
    """Uma mão de cartas."""

    def __init__(self, owner="Player"):
        """Começa vazia."""
        self.dono = owner
        self.cartas = []

    def add(self, card):
        """Recebe uma carta."""
        self.cartas.append(card)

    def showFirst(self):
        """Mostra só a primeira."""
        print("Carta aberta:", self.cartas[0].cardInfo())

    def cardList(self):
        """Mostra todas."""
        print(" / ".join(map(card.cardInfo, self.cartas)))

    def showHand(self):
        """Mostra o dono, as cartas e a soma."""
        print(f">> {self.dono}")
        self.cardList()
        print(f"Soma: {self.tally()}")

    def tally(self):
        """Soma as cartas."""
        soma, tem_as = 0, False
        for carta in self.cartas:
            soma += min(10, 1 + FIGURAS.index(carta.figura))
            tem_as = tem_as or carta.figura == "A"
        # só um ás pode valer 11
        return soma + 10 if tem_as and soma < 12 else soma


def menu(opcoes):
    """Mostra as opções e retorna o número escolhido."""
    while True:
        for numero, texto in opcoes.items():
            print(numero, "-", texto)
        escolha = input("Opção: ").strip()
        if escolha in opcoes:
            return escolha
        print("Opção inválida!")


def vez_do_jogador(baralho, jogador):
    """Compra cartas até parar."""
    while jogador.tally() < 21 and menu({"1": "Comprar carta", "2": "Parar"}) == "1":
        jogador.add(baralho.draw())
        jogador.showHand()


def vez_da_banca(baralho, banca):
    """A banca compra até ter 17."""
    while banca.tally() < 17:
        print("A banca compra uma carta.")
        banca.add(baralho.draw())


def quem_ganhou(jogador, banca):
    """Retorna a frase do resultado."""
    if jogador == banca:
        return "Deu empate!"
    if jogador <= 21 and (banca > 21 or jogador > banca):
        return "Você ganhou!"
    return "Você perdeu!"


def rodada():
    """Joga uma rodada com baralho novo."""
    baralho, jogador, banca = deck(), hand("Você"), hand("Banca")
    for mao in [banca, jogador] * 2:
        mao.add(baralho.draw())
    banca.showFirst()
    jogador.showHand()
    if banca.tally() < 21:
        vez_do_jogador(baralho, jogador)
    if jogador.tally() < 21:
        vez_da_banca(baralho, banca)
    banca.showHand()
    return quem_ganhou(jogador.tally(), banca.tally())


def main():
    """Repete as rodadas e mostra o placar."""
    placar = {"Você ganhou!": 0, "Você perdeu!": 0, "Deu empate!": 0}
    escolha = "1"
    while escolha != "0":
        frase = rodada()
        placar[frase] += 1
        print(frase)
        print("Placar: {} vitória(s), {} derrota(s), {} empate(s)".format(*placar.values()))
        escolha = menu({"1": "Jogar de novo", "0": "Sair"})
    print("Valeu, até a próxima!")


if __name__ == "__main__":
    main()
