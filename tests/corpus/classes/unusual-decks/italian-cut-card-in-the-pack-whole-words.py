"""Blackjack con un cartoncino di taglio infilato davvero nel mazzo."""

import random

SEMI = ["cuori", "quadri", "fiori", "picche"]
NOMI = {1: "Asso", 11: "Fante", 12: "Donna", 13: "Re"}
TAGLIO = "cartoncino"


class card:
    """Una carta."""

    def __init__(self, suit, rank):
        """Ricorda seme e numero."""
        self.seme = suit
        self.numero = rank

    def cardInfo(self):
        """Restituisce il nome della carta."""
        return f"{NOMI.get(self.numero, self.numero)} di {self.seme}"


class deck:
    """Il mazzo."""

    def __init__(self):
        """Prepara le 52 carte."""
        self.carte = [card(seme, numero) for seme in SEMI for numero in range(1, 14)]
        self.da_cambiare = False

    def shuffle(self):
        """Mescola."""
        random.shuffle(self.carte)

    def infila_taglio(self):
        """Mette il cartoncino con almeno venti carte sotto."""
        self.carte.insert(random.randint(20, 26), TAGLIO)

    def draw(self):
        """Pesca una carta; il cartoncino viene messo da parte."""
        pescata = self.carte.pop()
        if pescata is TAGLIO:
            self.da_cambiare = True  # ma prima si finisce la mano
            pescata = self.carte.pop()
        return pescata


class hand:
    """Le carte in mano."""

    def __init__(self, owner="Player"):
        """Parte senza carte."""
        self.chi = owner
        self.carte = []

    def add(self, card):
        """Aggiunge una carta."""
        self.carte.append(card)

    def showFirst(self):
        """Stampa la carta scoperta."""
        print(self.chi + " mostra " + self.carte[0].cardInfo())

    def cardList(self):
        """Stampa tutte le carte."""
        print(*(carta.cardInfo() for carta in self.carte), sep=", ")

    def showHand(self):
        """Stampa nome, carte e totale."""
        print(self.chi, end=": ")
        self.cardList()
        print("  totale", self.tally())

    def tally(self):
        """Calcola il punteggio migliore."""
        punti = sorted(min(carta.numero, 10) for carta in self.carte)
        if punti[:1] == [1] and sum(punti) <= 11:
            punti[0] = 11
        return sum(punti)


def mazzo_nuovo():
    """Restituisce un mazzo pronto."""
    mazzo = deck()
    mazzo.shuffle()
    mazzo.infila_taglio()
    print("Il banco mescola.")
    return mazzo


def scegli(*parole):
    """Vuole una delle parole, scritta per intero."""
    while (parola := input("Scrivi " + " / ".join(parole) + ": ").strip().lower()) not in parole:
        print("Non ho capito.")
    return parola


def servi(mazzo):
    """Dà due carte a testa."""
    mani = [hand("Giocatore"), hand("Banco")]
    for giro in range(4):
        mani[giro // 2].add(mazzo.draw())
    mani[1].showFirst()
    mani[0].showHand()
    return mani


def chiama(mazzo, giocatore):
    """Il turno del giocatore."""
    while giocatore.tally() < 21 and scegli("carta", "sto") == "carta":
        giocatore.add(mazzo.draw())
        giocatore.showHand()


def esito(mio, suo):
    """Dice come è finita."""
    if mio > 21:
        return "Perse"
    if mio == suo:
        return "Pari"
    return "Perse" if mio < suo <= 21 else "Vinte"


def gioca(mazzo):
    """Una mano intera."""
    giocatore, banco = servi(mazzo)
    chiama(mazzo, giocatore)
    while giocatore.tally() < 21 and banco.tally() < 17:
        banco.add(mazzo.draw())
    banco.showHand()
    return esito(giocatore.tally(), banco.tally())


def main():
    """La partita."""
    frasi = {"Vinte": "Hai vinto!", "Perse": "Hai perso.", "Pari": "Pareggio."}
    conto = dict.fromkeys(frasi, 0)
    mazzo = mazzo_nuovo()
    while True:
        voce = gioca(mazzo)
        conto[voce] += 1
        print(frasi[voce])
        print(" - ".join(f"{nome} {conto[nome]}" for nome in conto))
        if scegli("ancora", "basta") == "basta":
            print("Arrivederci!")
            return
        if mazzo.da_cambiare:
            mazzo = mazzo_nuovo()


if __name__ == "__main__":
    main()
