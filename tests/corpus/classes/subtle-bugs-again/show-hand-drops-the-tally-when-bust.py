# Blackjack
import random

SUITS = ["Cœur", "Carreau", "Trèfle", "Pique"]
RANKS = ["As"] + [str(number) for number in range(2, 11)] + ["Valet", "Dame", "Roi"]
WIN, LOSS, DRAW = 0, 1, 2
MESSAGES = ["Vous gagnez !", "Vous perdez.", "Égalité."]


class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return self.rank + " de " + self.suit

    def worth(self):
        if self.rank == "As":
            return 11
        elif self.rank in RANKS[-3:]:
            return 10
        else:
            return int(self.rank)


class deck:
    def __init__(self):
        self.cards = []
        for suit in SUITS:
            for rank in RANKS:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        random.shuffle(self.cards)

    def draw(self):
        top = self.cards[0]
        del self.cards[0]
        return top


class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = []

    def add(self, card):
        self.cards = self.cards + [card]

    def showFirst(self):
        print(self.owner, "montre", self.cards[0].cardInfo())

    def cardList(self):
        print(", ".join(item.cardInfo() for item in self.cards))

    def showHand(self):
        print("Main de", self.owner)
        self.cardList()
        if self.tally() <= 21:
            print("Total :", self.tally())
        else:
            print("Main brûlée")

    def tally(self):
        total = 0
        has_ace = False
        for item in self.cards:
            if item.worth() == 11:
                has_ace = True
                total += 1
            else:
                total += item.worth()
        if has_ace and total <= 11:
            total += 10
        return total


def deal(paquet):
    joueur = hand()
    croupier = hand("Croupier")
    for _ in range(2):
        joueur.add(paquet.draw())
        croupier.add(paquet.draw())
    return joueur, croupier


def ask(question, allowed):
    answer = input(question).lower()
    while answer not in allowed:
        print("Réponse inconnue.")
        answer = input(question).lower()
    return answer


def playerMoves(paquet, joueur):
    while joueur.tally() < 21:
        if ask("(t)irer ou (r)ester ? ", ["t", "r"]) == "r":
            break
        drawn = paquet.draw()
        joueur.add(drawn)
        print("Vous tirez", drawn.cardInfo())
        print("Total :", joueur.tally())


def house_plays(paquet, joueur, croupier):
    while joueur.tally() < 22 and croupier.tally() <= 16:
        print("Le croupier tire.")
        croupier.add(paquet.draw())


def outcome(joueur, croupier):
    dealer_blackjack = croupier.tally() == 21 and len(croupier.cards) == 2
    if joueur.tally() > 21:
        result = LOSS
    elif joueur.tally() == 21 and not dealer_blackjack:
        result = WIN
    elif croupier.tally() > 21 or joueur.tally() > croupier.tally():
        result = WIN
    elif joueur.tally() < croupier.tally():
        result = LOSS
    else:
        result = DRAW
    return result


def wrap_up(joueur, croupier):
    croupier.showHand()
    result = outcome(joueur, croupier)
    print(MESSAGES[result])
    return result


def main():
    wins = losses = draws = 0
    while True:
        paquet = deck()
        paquet.shuffle()
        joueur, croupier = deal(paquet)
        print("Nouvelle donne")
        joueur.showHand()
        croupier.showFirst()
        playerMoves(paquet, joueur)
        house_plays(paquet, joueur, croupier)
        result = wrap_up(joueur, croupier)
        if result == WIN:
            wins += 1
        elif result == LOSS:
            losses += 1
        else:
            draws += 1
        print("Victoires : {} Défaites : {} Égalités : {}".format(wins, losses, draws))
        if ask("Rejouer ? (o/n) ", ["o", "n"]) == "n":
            break


if __name__ == "__main__":
    main()
