# Blackjack
import random

SUITS = ["Hjärter", "Ruter", "Klöver", "Spader"]
RANKS = ["Ess", "2", "3", "4", "5", "6", "7", "8", "9",
         "10", "Knekt", "Dam", "Kung"]
WIN, LOSS, DRAW = 0, 1, 2
MESSAGES = ["Du vann!", "Du förlorade.", "Oavgjort."]


class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return self.rank + " i " + self.suit

    def points(self):
        if self.rank.isdigit():
            return int(self.rank)
        return 11 if self.rank == "Ess" else 10


class deck:
    def __init__(self):
        self.contents = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        self.contents = random.sample(self.contents, len(self.contents))

    def draw(self):
        return self.contents.pop()


class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.contents = []

    def add(self, card):
        self.contents = self.contents + [card]

    def showFirst(self):
        first = self.contents[0]
        print(f"{self.owner}: {first.cardInfo()}  [?]")

    def cardList(self):
        for item in self.contents:
            print("   " + item.cardInfo())

    def showHand(self):
        print(self.owner + ":")
        self.cardList()
        print("Summa:", self.tally())

    def tally(self):
        total = 0
        has_ace = False
        for item in self.contents:
            if item.points() == 11:
                has_ace = True
                total += 1
            else:
                total += item.points()
        if has_ace and total <= 11:
            total += 10
        return total


def new_pack():
    lek = deck()
    lek.shuffle()
    return lek


def dealCards(lek):
    givare = hand("Givaren")
    givare.add(lek.draw())
    givare.add(lek.draw())
    spelare = hand()
    spelare.add(lek.draw())
    spelare.add(lek.draw())
    return spelare, givare


def display(spelare, givare):
    print("Ny giv")
    givare.showFirst()
    spelare.showHand()


def ask_key(question, allowed):
    answer = input(question).lower()
    while answer not in allowed:
        print("Försök igen.")
        answer = input(question).lower()
    return answer


def play_again():
    answer = ask_key("Spela igen? (j/n) ", ("j", "n"))
    return answer != "n"


def hit_or_stand(lek, spelare):
    while spelare.tally() < 21:
        if ask_key("(k)ort eller (s)tanna? ", ["k", "s"]) == "s":
            break
        drawn = lek.draw()
        spelare.add(drawn)
        print("Du drar", drawn.cardInfo())
        print("Summa:", spelare.tally())


def play_dealer(lek, spelare, givare):
    while givare.tally() < 17 and spelare.tally() <= 21:
        # lika summa betyder oavgjort
        if givare.tally() == spelare.tally():
            break
        print("Givaren drar.")
        givare.add(lek.draw())


def judge(spelare, givare):
    dealer_blackjack = givare.tally() == 21 and len(givare.contents) == 2
    if spelare.tally() > 21:
        result = LOSS
    elif spelare.tally() == 21 and not dealer_blackjack:
        result = WIN
    elif givare.tally() > 21 or spelare.tally() > givare.tally():
        result = WIN
    elif spelare.tally() < givare.tally():
        result = LOSS
    else:
        result = DRAW
    return result


def finish_round(spelare, givare):
    givare.showHand()
    result = judge(spelare, givare)
    print(MESSAGES[result])
    return result


def print_score(resultat):
    print("Vinster: {} Förluster: {} Oavgjorda: {}".format(resultat[WIN], resultat[LOSS], resultat[DRAW]))


def run_round(lek):
    spelare, givare = dealCards(lek)
    display(spelare, givare)
    hit_or_stand(lek, spelare)
    play_dealer(lek, spelare, givare)
    return finish_round(spelare, givare)


class Casino:
    def __init__(self):
        self.resultat = {WIN: 0, LOSS: 0, DRAW: 0}
        self.lek = new_pack()

    def play(self):
        if len(self.lek.contents) < 26:
            self.lek = new_pack()
        self.resultat[run_round(self.lek)] += 1
        print_score(self.resultat)


def main():
    table = Casino()
    table.play()
    while play_again():
        table.play()


if __name__ == "__main__":
    main()
