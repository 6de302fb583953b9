# Blackjack
import random

SUITS = ["Harten", "Ruiten", "Klaveren", "Schoppen"]
RANKS = ["Aas", "2", "3", "4", "5", "6", "7", "8", "9",
         "10", "Boer", "Vrouw", "Heer"]
WIN, LOSS, DRAW = 0, 1, 2
MESSAGES = ["Jij wint!", "Je verliest.", "Gelijkspel."]


class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return self.rank + " van " + self.suit

    def worth(self):
        if self.rank == "Aas":
            return 11
        elif self.rank in RANKS[-3:]:
            return 10
        else:
            return int(self.rank)


class deck:
    def __init__(self):
        self.cards = [card(suit, rank) for suit in SUITS for rank in RANKS]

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
        first = self.cards[0]
        print(f"{self.owner}: {first.cardInfo()}  [?]")

    def cardList(self):
        for item in self.cards:
            print("[" + item.cardInfo() + "]", end=" ")
        print()

    def showHand(self):
        print("--", self.owner, "--")
        self.cardList()
        print("Totaal:" + " " + str(self.tally()))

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


def shuffled_deck():
    stapel = deck()
    stapel.shuffle()
    return stapel


def deal_hands(stapel):
    speler, bank = hand(), hand("Bank")
    for seat in (bank, speler, bank, speler):
        seat.add(stapel.draw())
    return speler, bank


def display(speler, bank):
    print("Nieuwe ronde")
    bank.showFirst()
    speler.showHand()


def ask(question, allowed):
    answer = input(question).lower().strip()
    if answer not in allowed:
        print("Dat snap ik niet.")
        return ask(question, allowed)
    return answer


def hit_wanted():
    return ask("(k)aart of (p)as? ", ["k", "p"]) == "k"


def again():
    answer = ask("Nog een keer? (j/n) ", ("j", "n"))
    return answer != "n"


def playerMoves(stapel, speler):
    if speler.tally() >= 21 or not hit_wanted():
        return
    drawn = stapel.draw()
    print("Je krijgt", drawn.cardInfo())
    speler.add(drawn)
    speler.showHand()
    playerMoves(stapel, speler)


def dealerMoves(stapel, speler, bank):
    while speler.tally() < 22 and bank.tally() <= 16:
        print("De bank pakt een kaart.")
        bank.add(stapel.draw())


def findWinner(speler, bank):
    dealer_blackjack = bank.tally() == 21 and len(bank.cards) == 2
    if speler.tally() > 21:
        result = LOSS
    elif speler.tally() == 21 and not dealer_blackjack:
        result = WIN
    elif bank.tally() > 21 or speler.tally() > bank.tally():
        result = WIN
    elif speler.tally() < bank.tally():
        result = LOSS
    else:
        result = DRAW
    return result


def show_score(stand):
    print("Gewonnen: {} Verloren: {} Gelijk: {}".format(stand[WIN], stand[LOSS], stand[DRAW]))


def playHand(stapel):
    speler, bank = deal_hands(stapel)
    display(speler, bank)
    playerMoves(stapel, speler)
    # de bank draait de kaart om en speelt dan
    bank.showHand()
    dealerMoves(stapel, speler, bank)
    result = findWinner(speler, bank)
    print(MESSAGES[result])
    return result


def main():
    stand = [0, 0, 0]
    playing = True
    while playing:
        stand[playHand(shuffled_deck())] += 1
        show_score(stand)
        playing = again()


main()
