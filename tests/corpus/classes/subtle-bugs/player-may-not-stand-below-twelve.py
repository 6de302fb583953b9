from random import randrange

NAMES = {1: "Asso", 11: "Fante", 12: "Donna", 13: "Re"}


class card:
    def __init__(self, suit, rank):
        # Salva seme e valore.
        self.suit, self.rank = suit, rank

    def cardInfo(self):
        # Restituisce il nome della carta.
        return f"{NAMES.get(self.rank, self.rank)} di {self.suit}"


class deck:
    def __init__(self):
        # Crea il mazzo completo.
        suits = ["Cuori", "Quadri", "Fiori", "Picche"]
        self.pile = [card(suit, rank) for suit in suits for rank in range(1, 14)]

    def shuffle(self):
        # Mescola le carte.
        mixed = []
        while self.pile:
            mixed.append(self.pile.pop(randrange(len(self.pile))))
        self.pile = mixed

    def draw(self):
        # Pesca una carta.
        return self.pile.pop(0)


class hand:
    def __init__(self, owner="Player"):
        # Inizia senza carte.
        self.owner = owner
        self.cards = []

    def add(self, card):
        # Aggiunge una carta.
        self.cards += [card]

    def showFirst(self):
        # Mostra solo la prima.
        print(f"{self.owner} -> {self.cards[0].cardInfo()}, ???")

    def cardList(self):
        # Mostra tutte le carte.
        print(", ".join(item.cardInfo() for item in self.cards))

    def showHand(self):
        # Mostra nome, carte e punti.
        print(self.owner, end=" -> ")
        self.cardList()
        print(f"   Punti {self.tally()}")

    def tally(self):
        # Calcola i punti della mano.
        ranks = [item.rank for item in self.cards]
        points = sum(min(rank, 10) for rank in ranks)
        if 1 in ranks and points <= 11:
            points += 10
        return points


def vuole_carta(mano):
    # chiede la mossa; sotto il 12 non ci si può fermare
    if input("Carta (c) o stai (s)? ").lower() == "c":
        return True
    if mano.tally() < 12:
        print("Troppo poco per fermarsi, prendi una carta.")
        return True
    return False


def partita(mazzo):
    # gioca una mano e restituisce l'esito
    io, banco = hand("Giocatore"), hand("Banco")
    for chi in (io, banco, io, banco):
        chi.add(mazzo.draw())
    banco.showFirst()
    io.showHand()
    while io.tally() < 21 and vuole_carta(io):
        io.add(mazzo.draw())
        io.showHand()
    if io.tally() > 21:
        return "Hai perso"
    while io.tally() < 21 and banco.tally() < 17:
        banco.add(mazzo.draw())
    banco.showHand()
    if banco.tally() > 21 or banco.tally() < io.tally():
        return "Hai vinto"
    return "Pareggio" if banco.tally() == io.tally() else "Hai perso"


def main():
    # ripete le partite e conta gli esiti
    esiti = []
    while True:
        mazzo = deck()
        mazzo.shuffle()
        esiti.append(partita(mazzo))
        print(esiti[-1])
        print("Vittorie:", esiti.count("Hai vinto"), "Sconfitte:", esiti.count("Hai perso"),
              "Pareggi:", esiti.count("Pareggio"))
        if input("Ancora una partita? (s/n) ").lower() == "n":
            return


if __name__ == "__main__":
    main()
