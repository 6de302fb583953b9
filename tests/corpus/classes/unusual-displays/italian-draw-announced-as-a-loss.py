# Esercizio Blackjack
import random

SEMI = ["cuori", "quadri", "fiori", "picche"]
PUNTI = {"Asso": 1, "Due": 2, "Tre": 3, "Quattro": 4, "Cinque": 5, "Sei": 6, "Sette": 7,
         "Otto": 8, "Nove": 9, "Dieci": 10, "Fante": 10, "Donna": 10, "Re": 10}


class card:
    def __init__(self, suit, rank):
        self.seme = suit
        self.valore = rank

    def cardInfo(self):
        return self.valore + " di " + self.seme


class deck:
    def __init__(self):
        self.carte = [card(seme, valore) for seme in SEMI for valore in PUNTI]

    def shuffle(self):
        random.shuffle(self.carte)

    def draw(self):
        return self.carte.pop()


class hand:
    def __init__(self, owner="Player"):
        self.nome = owner
        self.carte = []

    def add(self, card):
        self.carte.append(card)

    def showFirst(self):
        print(self.nome, "mostra:", self.carte[0].cardInfo())

    def cardList(self):
        print(" - ".join(carta.cardInfo() for carta in self.carte))

    def showHand(self):
        print(self.nome, "ha:", end=" ")
        self.cardList()
        print("Punteggio:", self.tally())

    def tally(self):
        totale = 0
        for carta in self.carte:
            totale += PUNTI[carta.valore]
        if totale < 12 and "Asso" in [carta.valore for carta in self.carte]:
            totale += 10
        return totale


def esito(tu, banco):
    # 1 vittoria, 0 pareggio, -1 sconfitta
    if tu > 21:
        return -1
    if banco > 21 or tu > banco:
        return 1
    if tu == banco:
        return 0
    return -1


def annuncia(risultato):
    # dice chi ha vinto
    if risultato > 0:
        print("Evviva, hai vinto tu!")
    else:
        print("Mamma mia, hai perso! Vince il banco.")


def mano():
    # gioca una mano
    mazzo = deck()
    mazzo.shuffle()
    tu = hand("Giocatore")
    banco = hand("Banco")
    for chi in (tu, banco, tu, banco):
        chi.add(mazzo.draw())
    banco.showFirst()
    tu.showHand()
    scelta = ""
    while tu.tally() < 21 and scelta != "sto":
        scelta = input("Scrivi 'carta' oppure 'sto': ").lower()
        if scelta == "carta":
            tu.add(mazzo.draw())
            tu.showHand()
    while scelta == "sto" and banco.tally() < 17:
        banco.add(mazzo.draw())
    banco.showHand()
    return esito(tu.tally(), banco.tally())


def main():
    # ripete le mani
    storico = []
    while True:
        storico.append(mano())
        annuncia(storico[-1])
        print("Vinte:", storico.count(1), "/ Perse:", storico.count(-1),
              "/ Pareggiate:", storico.count(0))
        if input("Un'altra mano? (s/n) ").lower() == "n":
            break


main()
