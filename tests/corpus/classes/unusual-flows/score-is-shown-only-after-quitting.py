# Jogo de Blackjack
import random


class card:
    def __init__(self, suit, rank):
        """Guarda naipe e valor."""
        self.naipe = suit
        self.valor = rank

    def cardInfo(self):
        """Retorna o nome da carta."""
        return str(self.valor) + " de " + self.naipe


class deck:
    def __init__(self):
        """Monta o baralho."""
        self.monte = []
        for naipe in ["Copas", "Ouros", "Paus", "Espadas"]:
            for valor in ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]:
                self.monte.append(card(naipe, valor))

    def shuffle(self):
        """Embaralha o monte."""
        random.shuffle(self.monte)

    def draw(self):
        """Compra uma carta."""
        return self.monte.pop()


class hand:
    def __init__(self, owner="Player"):
        """Começa sem cartas."""
        self.dono = owner
        self.cartas = []

    def add(self, card):
        """Recebe uma carta."""
        self.cartas.append(card)

    def showFirst(self):
        """Mostra a primeira carta."""
        print(f"{self.dono} mostra {self.cartas[0].cardInfo()}")

    def cardList(self):
        """Mostra todas as cartas."""
        print(", ".join([carta.cardInfo() for carta in self.cartas]))

    def showHand(self):
        """Mostra dono, cartas e pontos."""
        print(f"Cartas de {self.dono}:")
        self.cardList()
        print(f"Pontos: {self.tally()}")

    def tally(self):
        """Calcula os pontos."""
        valores = [carta.valor for carta in self.cartas]
        pontos = 0
        for valor in valores:
            if valor == "A":
                pontos += 1
            else:
                pontos += 10 if valor in "JQK" else int(valor)
        if "A" in valores and pontos <= 11:
            pontos += 10
        return pontos


def vez_do_jogador(baralho, jogador):
    """Pergunta até parar ou chegar a 21."""
    while jogador.tally() < 21:
        opcao = input("1 - Comprar carta, 2 - Parar: ")
        if opcao == "1":
            jogador.add(baralho.draw())
            jogador.showHand()
        elif opcao == "2":
            break
        else:
            print("Opção inválida")


def rodada():
    """Joga uma rodada e devolve os pontos dos dois."""
    baralho = deck()
    baralho.shuffle()
    jogador = hand("Jogador")
    banca = hand("Banca")
    for _ in range(2):
        banca.add(baralho.draw())
        jogador.add(baralho.draw())
    banca.showFirst()
    jogador.showHand()
    if banca.tally() < 21:
        vez_do_jogador(baralho, jogador)
    while banca.tally() < 17 and jogador.tally() < 21:
        banca.add(baralho.draw())
    banca.showHand()
    return jogador.tally(), banca.tally()


def main():
    """Repete as rodadas e no fim dá o placar."""
    vitorias = derrotas = empates = 0
    continuar = "s"
    while continuar != "n":
        meus, dela = rodada()
        if meus > 21 or meus < dela <= 21:
            print("Você perdeu!")
            derrotas += 1
        elif meus == dela:
            print("Empate!")
            empates += 1
        else:
            print("Você ganhou!")
            vitorias += 1
        continuar = input("Jogar de novo? (s/n): ").lower()
    # o placar vem quando o jogo acaba
    print(f"Vitórias: {vitorias} Derrotas: {derrotas} Empates: {empates}")


main()
