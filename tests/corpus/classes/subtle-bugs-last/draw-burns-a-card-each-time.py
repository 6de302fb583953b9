# Blackjack (21)
import random

SUITS = ["Pique", "Cœur", "Carreau", "Trèfle"]
ACE = "A"
RANKS = [str(number) for number in range(2, 11)] + ["J", "Q", "K"] + [ACE]


class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return f"{self.rank} de {self.suit}"

    def value(self):
        if self.rank == ACE:
            return 11
        if self.rank in ["J", "Q", "K"]:
            return 10
        return int(self.rank)


class deck:
    def __init__(self):
        self.cards = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        self.cards = random.sample(self.cards, len(self.cards))

    def draw(self):
        top = self.cards.pop()
        if self.cards:
            burned = self.cards.pop()
        return top


class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = []

    def add(self, card):
        self.cards.append(card)

    def showFirst(self):
        print(self.owner + ":", self.cards[0].cardInfo())

    def cardList(self):
        for item in self.cards:
            print("[" + item.cardInfo() + "]", end=" ")
        print()

    def showHand(self):
        print(self.owner + ":")
        self.cardList()
        print("Total :", self.tally())

    def tally(self):
        low = sum(1 if item.rank == ACE else item.value() for item in self.cards)
        if low <= 11 and any(item.rank == ACE for item in self.cards):
            return low + 10
        return low


def deal(paquet):
    joueur = hand("Joueur")
    banque = hand("Banque")
    for _ in range(2):
        joueur.add(paquet.draw())
        banque.add(paquet.draw())
    return joueur, banque


def show_table(joueur, banque):
    banque.showFirst()
    joueur.showHand()


def wants_card():
    reponse = input("[T]irer ou [R]ester ? ").lower().strip()
    if reponse == "t":
        return True
    if reponse == "r":
        return False
    print("Réponse inconnue.")
    return wants_card()


def player_turn(paquet, joueur, banque):
    while joueur.tally() < 21 and wants_card():
        drawn = paquet.draw()
        joueur.add(drawn)
        print("Vous tirez :", drawn.cardInfo())
        joueur.showHand()


def dealer_turn(paquet, banque):
    while banque.tally() <= 16:
        extra = paquet.draw()
        banque.add(extra)
        print("La banque tire.", extra.cardInfo())


def natural(held):
    return len(held.cards) == 2 and held.tally() == 21


def decide(joueur, banque):
    mine, theirs = joueur.tally(), banque.tally()
    if mine > 21:
        print("Vous dépassez 21, perdu.")
        return "loss"
    if natural(joueur) and not natural(banque):
        print("Blackjack ! Gagné.")
        return "win"
    if theirs > 21:
        print("La banque saute, vous gagnez !")
        return "win"
    if mine > theirs:
        print("Vous gagnez !")
        return "win"
    if mine < theirs:
        print("Vous perdez.")
        return "loss"
    print("Égalité.")
    return "draw"


def show_score(bilan):
    wins, losses, draws = bilan["win"], bilan["loss"], bilan["draw"]
    print(f"Victoires : {wins} Défaites : {losses} Nuls : {draws}")


def record(bilan, resultat):
    bilan[resultat] += 1


def go_on():
    return input("Rejouer ? (o/n) ").strip().lower() != "n"


def play_round(paquet, bilan):
    print("Nouvelle donne")
    joueur, banque = deal(paquet)
    show_table(joueur, banque)
    player_turn(paquet, joueur, banque)
    if joueur.tally() <= 21 and not natural(joueur):
        dealer_turn(paquet, banque)
    banque.showHand()
    resultat = decide(joueur, banque)
    record(bilan, resultat)
    show_score(bilan)


def main():
    bilan = {"win": 0, "loss": 0, "draw": 0}
    while True:
        paquet = deck()
        paquet.shuffle()
        play_round(paquet, bilan)
        if not go_on():
            break


if __name__ == "__main__":
    main()
