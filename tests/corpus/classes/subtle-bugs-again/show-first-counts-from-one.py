# Blackjack
import random

SUITS = ["Cuori", "Quadri", "Fiori", "Picche"]
RANKS = ["Asso", "2", "3", "4", "5", "6", "7", "8", "9",
         "10", "Fante", "Donna", "Re"]
WIN, LOSS, DRAW = 0, 1, 2
MESSAGES = ["Hai vinto!", "Hai perso.", "Pareggio."]


class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return self.rank + " di " + self.suit

    def worth(self):
        if self.rank.isdigit():
            return int(self.rank)
        return 11 if self.rank == "Asso" else 10


class deck:
    def __init__(self):
        self.pile = []
        for suit in SUITS:
            for rank in RANKS:
                self.pile.append(card(suit, rank))

    def shuffle(self):
        self.pile = random.sample(self.pile, len(self.pile))

    def draw(self):
        return self.pile.pop()


class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.pile = []

    def add(self, card):
        self.pile = self.pile + [card]

    def showFirst(self):
        print(self.owner, "mostra", self.pile[1].cardInfo())

    def cardList(self):
        print(", ".join(item.cardInfo() for item in self.pile))

    def showHand(self):
        print(self.owner + ":")
        self.cardList()
        print("Totale:", self.tally())

    def tally(self):
        values = [item.worth() for item in self.pile]
        total = sum(values)
        aces = values.count(11)
        while total > 21 and aces > 0:
            total -= 10
            aces -= 1
        return total


def start_hands(mazzo):
    banco = hand("Banco")
    banco.add(mazzo.draw())
    banco.add(mazzo.draw())
    giocatore = hand()
    giocatore.add(mazzo.draw())
    giocatore.add(mazzo.draw())
    return giocatore, banco


def ask(question, allowed):
    while True:
        answer = input(question).strip().lower()
        if answer in allowed:
            return answer
        print("Non ho capito.")


def wants_card():
    return ask("[c]arta o [s]to? ", ["c", "s"]) == "c"


def hit_or_stand(mazzo, giocatore):
    if giocatore.tally() >= 21 or not wants_card():
        return
    drawn = mazzo.draw()
    print("Hai pescato", drawn.cardInfo())
    giocatore.add(drawn)
    giocatore.showHand()
    hit_or_stand(mazzo, giocatore)


def house_plays(mazzo, giocatore, banco):
    while giocatore.tally() < 22 and banco.tally() <= 16:
        print("Il banco pesca.")
        banco.add(mazzo.draw())


def judge(giocatore, banco):
    mine, theirs = giocatore.tally(), banco.tally()
    if mine > 21:
        return LOSS
    if mine == 21:
        return DRAW if theirs == 21 and len(banco.pile) == 2 else WIN
    if theirs > 21 or mine > theirs:
        return WIN
    return DRAW if mine == theirs else LOSS


def announce(giocatore, banco):
    banco.showHand()
    result = judge(giocatore, banco)
    print(MESSAGES[result])
    return result


def main():
    wins = losses = draws = 0
    while True:
        mazzo = deck()
        mazzo.shuffle()
        giocatore, banco = start_hands(mazzo)
        print("Nuova mano")
        giocatore.showHand()
        banco.showFirst()
        hit_or_stand(mazzo, giocatore)
        house_plays(mazzo, giocatore, banco)
        result = announce(giocatore, banco)
        if result == WIN:
            wins += 1
        elif result == LOSS:
            losses += 1
        else:
            draws += 1
        print("Vittorie: {} Sconfitte: {} Pareggi: {}".format(wins, losses, draws))
        if ask("Ancora? (s/n) ", ["s", "n"]) == "n":
            break


if __name__ == "__main__":
    main()
