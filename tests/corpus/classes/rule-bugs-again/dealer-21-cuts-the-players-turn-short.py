"""Blackjack: giocatore e banco pescano a turno."""
import random

SEMI = ("Cuori", "Quadri", "Fiori", "Picche")
PUNTI = [("Asso", 1)] + [(str(numero), numero) for numero in range(2, 11)]
PUNTI += [("Fante", 10), ("Regina", 10), ("Re", 10)]


class card:
    """Una carta."""

    def __init__(self, suit, rank):
        """Salva seme e valore."""
        self.seme = suit
        self.nome = rank

    def cardInfo(self):
        """Restituisce il nome della carta."""
        return f"{self.nome} di {self.seme}"


class deck:
    """Il mazzo."""

    def __init__(self):
        """Prepara le 52 carte."""
        self.carte = [card(seme, nome) for seme in SEMI for nome, _ in PUNTI]

    def shuffle(self):
        """Mescola le carte."""
        random.shuffle(self.carte)

    def draw(self):
        """Pesca una carta."""
        return self.carte.pop()


class hand:
    """Una mano di carte."""

    def __init__(self, owner="Player"):
        """Crea una mano vuota."""
        self.proprietario = owner
        self.carte = []

    def add(self, card):
        """Aggiunge una carta alla mano."""
        self.carte.append(card)

    def showFirst(self):
        """Stampa la carta scoperta."""
        print(f"{self.proprietario}, carta scoperta: {self.carte[0].cardInfo()}")

    def cardList(self):
        """Stampa tutte le carte."""
        print(*(carta.cardInfo() for carta in self.carte), sep=" - ")

    def showHand(self):
        """Stampa nome, carte e totale."""
        print(self.proprietario + ": ", end="")
        self.cardList()
        print("Totale:", self.tally())

    def tally(self):
        """Calcola il totale migliore."""
        valori = [dict(PUNTI)[carta.nome] for carta in self.carte]
        if 1 in valori and sum(valori) <= 11:
            return sum(valori) + 10
        return sum(valori)


def chiedi(domanda, valide):
    """Insiste finché la risposta è valida."""
    risposta = input(domanda).lower().strip()
    while risposta not in valide:
        risposta = input("Non ho capito. " + domanda).lower().strip()
    return risposta


def finita(giocatore, banco):
    """Dice se la mano è conclusa."""
    return giocatore.tally() >= 21 or banco.tally() == 21


def turni(mazzo, giocatore, banco):
    """Una carta al giocatore, una al banco, e così via."""
    while not finita(giocatore, banco):
        if chiedi("Carta o stai? [c/s] ", ["c", "s"]) == "s":
            while banco.tally() < 17:
                banco.add(mazzo.draw())
            break
        giocatore.add(mazzo.draw())
        giocatore.showHand()
        if giocatore.tally() < 21 and banco.tally() < 17:
            print("Il banco pesca una carta coperta.")
            banco.add(mazzo.draw())


def esito(miei, suoi):
    """Restituisce la frase del risultato."""
    if miei > 21 or miei < suoi <= 21:
        return "Hai perso."
    return "Pareggio." if miei == suoi else "Hai vinto!"


def partita():
    """Distribuisce e gioca una mano."""
    mazzo = deck()
    mazzo.shuffle()
    giocatore, banco = hand("Giocatore"), hand("Banco")
    for _ in range(2):
        giocatore.add(mazzo.draw())
        banco.add(mazzo.draw())
    banco.showFirst()
    giocatore.showHand()
    turni(mazzo, giocatore, banco)
    banco.showHand()
    return esito(giocatore.tally(), banco.tally())


def main():
    """Tiene il punteggio tra le mani."""
    conto = {"Hai vinto!": 0, "Hai perso.": 0, "Pareggio.": 0}
    while True:
        frase = partita()
        print(frase)
        conto[frase] += 1
        print("Vittorie {} - Sconfitte {} - Pareggi {}".format(*conto.values()))
        if chiedi("Giochi ancora? [s/n] ", ["s", "n"]) == "n":
            break


if __name__ == "__main__":
    main()
