import random

SUITS = ["Picche", "Cuori", "Quadri", "Fiori"]
NAMES = {1: "Asso", 11: "Fante", 12: "Regina", 13: "Re"}


class card:
    """Una carta da gioco."""

    def __init__(self, suit, rank):
        """Salva seme e valore."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Restituisce il nome della carta."""
        return f"{NAMES.get(self.rank, self.rank)} di {self.suit}"


class deck:
    """Il mazzo."""

    def __init__(self):
        """Crea le 52 carte."""
        self.cards = [card(suit, rank) for suit in SUITS for rank in range(1, 14)]

    def shuffle(self):
        """Mescola il mazzo."""
        random.shuffle(self.cards)

    def draw(self):
        """Pesca una carta."""
        carta = self.cards[0]
        del self.cards[0]
        return carta


class hand:
    """Una mano."""

    def __init__(self, owner="Player"):
        """Parte senza carte."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Aggiunge una carta."""
        self.cards.append(card)

    def showFirst(self):
        """Mostra solo la prima carta."""
        print(self.cards[0].cardInfo())

    def cardList(self):
        """Mostra tutte le carte."""
        print(", ".join(carta.cardInfo() for carta in self.cards))

    def showHand(self):
        """Mostra nome, carte e totale."""
        print(self.owner + ":")
        self.cardList()
        print(f"Totale: {self.tally()}")

    def tally(self):
        """Calcola il valore della mano."""
        values = []
        for carta in self.cards:
            if carta.rank == 1:
                values.append(11)
            else:
                values.append(10 if carta.rank > 10 else carta.rank)
        while sum(values) > 21 and 11 in values:
            values[values.index(11)] = 1
        return sum(values)


def segna(punteggio, voce, frase):
    """Annuncia l'esito e aggiorna il punteggio."""
    print(frase)
    punteggio[voce] += 1
    print(", ".join(f"{nome}: {numero}" for nome, numero in punteggio.items()))


def confronta(giocatore, banco, punteggio):
    """Decide chi ha vinto."""
    miei, suoi = giocatore.tally(), banco.tally()
    banco.showHand()
    if miei > 21:
        segna(punteggio, "Perse", "Hai sballato: hai perso.")
    elif miei == 21 and len(giocatore.cards) > 2:
        segna(punteggio, "Vinte", "Ventuno: hai vinto!")
    elif suoi > 21 or miei > suoi:
        segna(punteggio, "Vinte", "Hai vinto!")
    elif miei < suoi:
        segna(punteggio, "Perse", "Hai perso.")
    else:
        segna(punteggio, "Pareggi", "Pareggio.")


def gioca_mano(giocatore, banco, punteggio):
    """Gioca una mano dall'inizio alla fine."""
    mazzo = deck()
    mazzo.shuffle()
    for _ in range(2):
        giocatore.add(mazzo.draw())
        banco.add(mazzo.draw())
    print("\nIl banco mostra:")
    banco.showFirst()
    giocatore.showHand()
    while giocatore.tally() < 21:
        scelta = input("Carta o stai? (c/s) ").lower()
        if scelta == "s":
            while banco.tally() < 17:
                banco.add(mazzo.draw())
            break
        if scelta == "c":
            giocatore.add(mazzo.draw())
            giocatore.showHand()
        if len(giocatore.cards) == 5 and giocatore.tally() <= 21:
            segna(punteggio, "Vinte", "Cinque carte senza sballare: hai vinto!")
            return
    confronta(giocatore, banco, punteggio)
    # si sparecchia il tavolo
    giocatore.cards.clear()
    banco.cards.clear()


def main():
    """Ripete le mani finché il giocatore vuole."""
    giocatore = hand("Giocatore")
    banco = hand("Banco")
    punteggio = {"Vinte": 0, "Perse": 0, "Pareggi": 0}
    gioca_mano(giocatore, banco, punteggio)
    while True:
        risposta = input("Ancora una mano? (s/n) ").lower()
        if risposta == "n":
            break
        if risposta == "s":
            gioca_mano(giocatore, banco, punteggio)


if __name__ == "__main__":
    main()
