"""Vinte e um, com apostas opcionais."""

import secrets
from fractions import Fraction

NAIPES = {"♠": "espadas", "♥": "copas", "♦": "ouros", "♣": "paus"}
NOMES = {"A": "Ás", "J": "Valete", "Q": "Dama", "K": "Rei"}
FRASES = {"V": "Boa! Você venceu!", "D": "Que pena, a mesa levou essa.", "E": "Deu empate."}


class card:
    """Uma carta."""

    def __init__(self, suit, rank):
        """Guarda naipe e valor."""
        self.naipe, self.valor = suit, rank

    def cardInfo(self):
        """Devolve o nome da carta por extenso."""
        return f"{NOMES.get(self.valor, self.valor)} de {NAIPES.get(self.naipe, self.naipe)}"

    def __int__(self):
        """Pontos da carta, com o ás valendo 1."""
        return {"A": 1, "J": 10, "Q": 10, "K": 10}.get(self.valor) or int(self.valor)


class deck:
    """O baralho."""

    def __init__(self):
        """Monta as 52 cartas."""
        valores = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
        self.monte = [card(naipe, valor) for valor in valores for naipe in NAIPES]

    def shuffle(self):
        """Troca cada posição com outra sorteada dali em diante."""
        for atual in range(len(self.monte)):
            outra = atual + secrets.randbelow(len(self.monte) - atual)
            self.monte[atual], self.monte[outra] = self.monte[outra], self.monte[atual]

    def draw(self):
        """Compra a carta de cima."""
        return self.monte.pop(0)


class hand:
    """A mão de alguém."""

    def __init__(self, owner="Player"):
        """Começa vazia."""
        self.dono = owner
        self.cartas = []

    def add(self, card):
        """Recebe mais uma carta."""
        self.cartas.append(card)

    def showFirst(self):
        """Devolve o texto da primeira carta."""
        return self.cartas[0].cardInfo()

    def cardList(self):
        """Imprime todas as cartas."""
        print("   " + " | ".join(carta.cardInfo() for carta in self.cartas))

    def showHand(self):
        """Imprime dono, cartas e pontos."""
        print(f">> {self.dono}")
        self.cardList()
        print(f"   {self.tally()} pontos")

    def tally(self):
        """Soma a mão, promovendo um ás a 11 quando cabe."""
        pontos = list(map(int, self.cartas))
        return sum(pontos) + (10 if 1 in pontos and sum(pontos) < 12 else 0)


class Carteira:
    """As fichas do jogador. Fraction evita erro de arredondamento no 3 por 2."""

    def __init__(self):
        """Todo mundo começa com 50 fichas."""
        self.saldo = Fraction(50)
        self.aposta = 0

    def apostar(self):
        """Pede uma aposta até ela ser válida."""
        self.aposta = 0
        while not 0 < self.aposta <= self.saldo:
            texto = input(f"Quanto aposta? (mais que 0, até {float(self.saldo)}) ")
            try:
                self.aposta = Fraction(texto.replace(",", "."))
            except (ValueError, ZeroDivisionError):
                print("Isso não é um número.")

    def acertar(self, letra, natural):
        """Paga ou cobra a aposta."""
        premio = Fraction(3, 2) if natural else 1
        self.saldo += self.aposta * {"V": premio, "D": -1, "E": 0}[letra]
        print(f"Saldo: {float(self.saldo)} fichas")


def escolher(pergunta, letras):
    """Repete a pergunta até vir uma das letras."""
    while (letra := input(pergunta).strip().upper()[:1]) not in list(letras):
        print("Opção inválida!")
    return letra


def dar_cartas(baralho):
    """Distribui e mostra as cartas iniciais."""
    jogador, mesa = hand("Você"), hand("Mesa")
    for quem in (jogador, mesa) * 2:
        quem.add(baralho.draw())
    print("\nA mesa mostra", mesa.showFirst())
    jogador.showHand()
    return jogador, mesa


def vez_do_jogador(baralho, jogador):
    """Compra cartas enquanto o jogador quiser."""
    while jogador.tally() < 21 and escolher("[M]ais uma ou [P]arar? ", "MP") == "M":
        jogador.add(baralho.draw())
        jogador.showHand()


def vez_da_mesa(baralho, mesa):
    """A mesa compra até ter 17."""
    while mesa.tally() < 17:
        mesa.add(baralho.draw())


def resultado(meus, dela):
    """Devolve V (vitória), D (derrota) ou E (empate)."""
    if meus > 21:
        return "D"
    if meus == dela:
        return "E"
    return "V" if dela > 21 or meus > dela else "D"


def rodada():
    """Joga uma rodada; devolve a letra e se houve 21 de saída."""
    baralho = deck()
    baralho.shuffle()
    jogador, mesa = dar_cartas(baralho)
    natural = jogador.tally() == 21
    # com 21 de saída da mesa, ninguém compra
    if mesa.tally() < 21:
        vez_do_jogador(baralho, jogador)
    if jogador.tally() < 21:
        vez_da_mesa(baralho, mesa)
    mesa.showHand()
    return resultado(jogador.tally(), mesa.tally()), natural


def anotar(placar, letra):
    """Mostra o placar na ordem do futebol."""
    placar[letra] += 1
    print(FRASES[letra])
    print("Placar: {V} vitória(s), {E} empate(s), {D} derrota(s)".format_map(placar))


def main():
    """Joga até o jogador sair ou ficar sem fichas."""
    carteira = Carteira() if escolher("Jogar com apostas? [S/N] ", "SN") == "S" else None
    placar = dict.fromkeys("VED", 0)
    while True:
        if carteira:
            carteira.apostar()
        letra, natural = rodada()
        anotar(placar, letra)
        if carteira:
            carteira.acertar(letra, natural)
        if carteira and carteira.saldo == 0:
            print("Acabaram as suas fichas!")
            return
        if escolher("[C]ontinuar ou [S]air? ", "CS") == "S":
            return


if __name__ == "__main__":
    main()
