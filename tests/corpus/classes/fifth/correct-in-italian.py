# Laboratorio 6 - Blackjack
import random

SEMI = ["cuori", "quadri", "fiori", "picche"]
FIGURE = {1: "Asso", 11: "Fante", 12: "Donna", 13: "Re"}


class card:
    def __init__(self, suit, rank):
        # salva il seme e il numero (da 1 a 13)
        self.seme = suit
        self.numero = rank

    def cardInfo(self):
        # restituisce il nome della carta
        nome = FIGURE.get(self.numero, str(self.numero))
        return nome + " di " + self.seme


class deck:
    def __init__(self):
        # crea le 52 carte
        self.carte = []
        for seme in SEMI:
            for numero in range(1, 14):
                self.carte.append(card(seme, numero))

    def shuffle(self):
        # mescola il mazzo
        random.shuffle(self.carte)

    def draw(self):
        # toglie la prima carta e la restituisce
        return self.carte.pop(0)


class hand:
    def __init__(self, owner="Player"):
        # mano vuota con il suo proprietario
        self.proprietario = owner
        self.carte = []

    def add(self, card):
        # aggiunge una carta alla mano
        self.carte.append(card)

    def showFirst(self):
        # stampa solo la prima carta
        print(self.proprietario, "mostra:", self.carte[0].cardInfo())

    def cardList(self):
        # stampa tutte le carte, una per riga
        for carta in self.carte:
            print("   -", carta.cardInfo())

    def showHand(self):
        # stampa proprietario, carte e punteggio
        print("Mano del " + self.proprietario + ":")
        self.cardList()
        print("   Punti:", self.tally())

    def tally(self):
        # calcola il valore della mano
        punti = 0
        assi = 0
        for carta in self.carte:
            if carta.numero == 1:
                assi += 1
                punti += 11
            else:
                punti += min(carta.numero, 10)
        # se si sballa, un asso alla volta passa da 11 a 1
        while punti > 21 and assi > 0:
            punti -= 10
            assi -= 1
        return punti


def chiedi(domanda):
    # ripete la domanda finché la risposta non è sì oppure no
    while True:
        risposta = input(domanda + " (s/n) ").strip().lower()
        if risposta in ("s", "si", "sì"):
            return True
        if risposta in ("n", "no"):
            return False
        print("Non ho capito.")


def distribuisci(mazzo):
    # dà due carte al banco e due al giocatore
    banco = hand("Banco")
    giocatore = hand("Giocatore")
    for mano in (banco, banco, giocatore, giocatore):
        mano.add(mazzo.draw())
    return giocatore, banco


def turno_giocatore(mazzo, giocatore):
    # il giocatore chiede carte finché vuole
    while giocatore.tally() < 21 and chiedi("Vuoi un'altra carta?"):
        giocatore.add(mazzo.draw())
        giocatore.showHand()


def turno_banco(mazzo, banco):
    # il banco pesca sotto il 17
    while banco.tally() < 17:
        print("Il banco pesca...")
        banco.add(mazzo.draw())


def esito(miei, suoi):
    # annuncia il risultato: 0 vittoria, 1 sconfitta, 2 pareggio
    if miei > 21:
        print("Hai sballato! Vince il banco.")
        return 1
    if suoi > 21:
        print("Il banco ha sballato, hai vinto!")
        return 0
    if miei > suoi:
        print("Hai vinto!")
        return 0
    if miei < suoi:
        print("Hai perso.")
        return 1
    print("Pareggio.")
    return 2


def partita():
    # gioca una mano intera e ne restituisce l'esito
    mazzo = deck()
    mazzo.shuffle()
    giocatore, banco = distribuisci(mazzo)
    banco.showFirst()
    giocatore.showHand()
    # con 21 servito nessuno pesca
    if giocatore.tally() != 21:
        turno_giocatore(mazzo, giocatore)
        if giocatore.tally() <= 21:
            turno_banco(mazzo, banco)
    banco.showHand()
    return esito(giocatore.tally(), banco.tally())


def main():
    # ripete le partite e tiene il conto
    conto = [0, 0, 0]
    print("Benvenuto al tavolo!")
    ancora = True
    while ancora:
        print()
        conto[partita()] += 1
        print(f"Vittorie: {conto[0]}  Sconfitte: {conto[1]}  Pareggi: {conto[2]}")
        ancora = chiedi("Giochiamo ancora?")
    print("Arrivederci!")


if __name__ == "__main__":
    main()
