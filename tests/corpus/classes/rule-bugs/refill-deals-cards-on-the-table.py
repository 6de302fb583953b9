import random

SUITS = ["Espadas", "Copas", "Ouros", "Paus"]
RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]


class card:
    """Uma carta."""

    def __init__(self, suit, rank):
        """Guarda o naipe e o valor."""
        self.suit = suit
        self.rank = rank
        if rank == "A":
            self.value = 11
        elif rank in ["J", "Q", "K"]:
            self.value = 10
        else:
            self.value = int(rank)

    def cardInfo(self):
        """Devolve o nome da carta."""
        return str(self.rank) + " de " + str(self.suit)


class deck:
    """O baralho."""

    def __init__(self):
        """Cria as 52 cartas."""
        self.cards = []
        for rank in RANKS:
            self.cards += [card(suit, rank) for suit in SUITS]

    def shuffle(self):
        """Embaralha as cartas."""
        self.cards = random.sample(self.cards, len(self.cards))

    def draw(self):
        """Tira uma carta do baralho."""
        return self.cards.pop(0)


class hand:
    """Uma mão."""

    def __init__(self, owner="Player"):
        """Começa sem cartas."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Recebe uma carta."""
        self.cards.append(card)

    def showFirst(self):
        """Mostra só a primeira carta."""
        print(self.cards[0].cardInfo())

    def cardList(self):
        """Mostra todas as cartas."""
        for carta in self.cards:
            print("[" + carta.cardInfo() + "]", end=" ")
        print()

    def showHand(self):
        """Mostra o dono, as cartas e os pontos."""
        print(f"-- {self.owner} --")
        self.cardList()
        print(f"Pontos: {self.tally()}")

    def tally(self):
        """Soma os pontos da mão."""
        soma = 0
        for carta in self.cards:
            soma += carta.value
        for carta in self.cards:
            if carta.value == 11 and soma > 21:
                soma -= 10
        return soma


class Mesa:
    """Guarda o baralho, que é o mesmo em todas as rodadas."""

    def __init__(self):
        """Abre a mesa com um baralho embaralhado."""
        self.baralho = deck()
        self.baralho.shuffle()
        self.jogador = None
        self.banca = None

    def dar_carta(self, mao):
        """Dá uma carta, repondo o baralho quando acaba."""
        if not self.baralho.cards:
            print("O baralho acabou, embaralhando...")
            self.baralho = deck()
            self.baralho.shuffle()
        mao.add(self.baralho.draw())

    def comecar(self):
        """Distribui as cartas iniciais."""
        self.jogador = hand("Jogador")
        self.banca = hand("Banca")
        for _ in range(2):
            self.dar_carta(self.jogador)
            self.dar_carta(self.banca)
        print("\nCarta da banca:")
        self.banca.showFirst()
        self.jogador.showHand()


def vez_do_jogador(mesa):
    """Pergunta se o jogador quer mais cartas."""
    while mesa.jogador.tally() < 21:
        opcao = input("[C]omprar ou [P]arar? ").strip().lower()
        if opcao == "p":
            break
        elif opcao == "c":
            mesa.dar_carta(mesa.jogador)
            mesa.jogador.showHand()
        else:
            print("Opção inválida.")


def rodada(mesa):
    """Joga uma rodada e devolve o resultado."""
    mesa.comecar()
    if mesa.jogador.tally() == 21 and mesa.banca.tally() == 21:
        mesa.banca.showHand()
        return "Empate"
    vez_do_jogador(mesa)
    pontos = mesa.jogador.tally()
    if pontos >= 21:
        return "Você ganhou" if pontos == 21 else "Você perdeu"
    while mesa.banca.tally() < 17:
        mesa.dar_carta(mesa.banca)
    mesa.banca.showHand()
    if pontos == mesa.banca.tally():
        return "Empate"
    return "Você perdeu" if pontos < mesa.banca.tally() < 22 else "Você ganhou"


def main():
    """Repete as rodadas e mostra o placar."""
    mesa = Mesa()
    placar = {"Você ganhou": 0, "Você perdeu": 0, "Empate": 0}
    while True:
        resultado = rodada(mesa)
        placar[resultado] += 1
        print(resultado + "!")
        print("Vitórias: {}  Derrotas: {}  Empates: {}".format(*placar.values()))
        if input("Jogar novamente? (s/n) ").strip().lower() in ("n", "nao", "não"):
            break


if __name__ == "__main__":
    main()
