import random

SUITS = ["Copas", "Ouros", "Paus", "Espadas"]
RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "Valete", "Dama", "Rei", "Ás"]


class card:
    def __init__(self, suit, rank):
        """Guarda naipe e valor."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Devolve o nome da carta."""
        return self.rank + " de " + self.suit


class deck:
    def __init__(self):
        """Cria o baralho completo."""
        self.cards = []
        for suit in SUITS:
            for rank in RANKS:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        """Embaralha as cartas."""
        random.shuffle(self.cards)

    def draw(self):
        """Tira uma carta."""
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        """Começa sem cartas."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Recebe uma carta."""
        self.cards.append(card)

    def showFirst(self):
        """Mostra só a primeira."""
        print(self.owner + ":", self.cards[0].cardInfo())

    def cardList(self):
        """Mostra todas as cartas."""
        for held in self.cards:
            print("  " + held.cardInfo())

    def showHand(self):
        """Mostra dono, cartas e pontos."""
        print(self.owner + ":")
        self.cardList()
        print("Pontos:", self.tally())

    def tally(self):
        """Calcula os pontos da mão."""
        total = 0
        aces = 0
        for held in self.cards:
            if held.rank == "Ás":
                aces += 1
                total += 11
            elif held.rank in ("Valete", "Dama", "Rei"):
                total += 10
            else:
                total += int(held.rank)
        while total > 21 and aces > 0:
            total -= 10
            aces -= 1
        return total


def vez_da_mesa(baralho, mesa, pontos):
    """A mesa compra até 17, mas não precisa se já está ganhando."""
    while mesa.tally() < 17 and mesa.tally() <= pontos:
        mesa.add(baralho.draw())


def rodada():
    """Joga uma rodada e devolve os dois totais."""
    baralho = deck()
    baralho.shuffle()
    jogador, mesa = hand("Jogador"), hand("Dealer")
    for _ in range(2):
        mesa.add(baralho.draw())
        jogador.add(baralho.draw())
    mesa.showFirst()
    jogador.showHand()
    opcao = ""
    while opcao != "p" and jogador.tally() < 21:
        opcao = input("Comprar (c) ou parar (p)? ").lower()
        if opcao == "c":
            jogador.add(baralho.draw())
            jogador.showHand()
    if jogador.tally() < 21:
        vez_da_mesa(baralho, mesa, jogador.tally())
    mesa.showHand()
    return jogador.tally(), mesa.tally()


def main():
    """Controla o placar."""
    vitorias, derrotas, empates = 0, 0, 0
    while True:
        meus, dele = rodada()
        if meus <= 21 and (dele > 21 or meus > dele):
            vitorias += 1
            print("Você ganhou!")
        elif meus == dele:
            empates += 1
            print("Empate!")
        else:
            derrotas += 1
            print("Você perdeu!")
        print(f"Vitórias: {vitorias} - Derrotas: {derrotas} - Empates: {empates}")
        if input("Jogar de novo (s/n)? ").lower() == "n":
            break


if __name__ == "__main__":
    main()
