# Blackjack
import random

SUITS = ["червей", "бубен", "треф", "пик"]
RANKS = ["Туз", "2", "3", "4", "5", "6", "7", "8", "9",
         "10", "Валет", "Дама", "Король"]
WIN, LOSS, DRAW = 0, 1, 2
MESSAGES = ["Вы выиграли!", "Вы проиграли.", "Ничья."]


class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return " ".join([self.rank, self.suit])

    def worth(self):
        if self.rank == "Туз":
            return 11
        elif self.rank in RANKS[-3:]:
            return 10
        else:
            return int(self.rank)


class deck:
    def __init__(self):
        self.pile = []
        for suit in SUITS:
            for rank in RANKS:
                self.pile.append(card(suit, rank))

    def shuffle(self):
        random.shuffle(self.pile)

    def draw(self):
        return self.pile.pop()


class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.pile = []

    def add(self, card):
        self.pile.append(card)

    def showFirst(self):
        print(self.owner, "показывает", self.pile[0].cardInfo())

    def cardList(self):
        for item in self.pile:
            print("   " + item.cardInfo())

    def showHand(self):
        print("--", self.owner, "--")
        self.cardList()
        print("Очки:" + " " + str(self.tally()))

    def tally(self):
        values = [item.worth() for item in self.pile]
        # два туза - золотое очко
        if values == [11, 11]:
            return 21
        while sum(values) > 21 and 11 in values:
            values[values.index(11)] = 1
        return sum(values)


def fresh_deck():
    koloda = deck()
    koloda.shuffle()
    return koloda


def start_hands(koloda):
    diler = hand("Дилер")
    diler.add(koloda.draw())
    diler.add(koloda.draw())
    igrok = hand()
    igrok.add(koloda.draw())
    igrok.add(koloda.draw())
    return igrok, diler


def show_start(igrok, diler):
    print("Новая раздача")
    diler.showFirst()
    igrok.showHand()


def ask_key(question, allowed):
    answer = input(question).lower().strip()
    if answer not in allowed:
        print("Не понял.")
        return ask_key(question, allowed)
    return answer


def go_on():
    answer = ask_key("1 - играть дальше, 0 - выйти: ", ("1", "0"))
    return answer != "0"


def player_turn(koloda, igrok):
    while igrok.tally() < 21:
        if ask_key("1 - ещё, 2 - хватит: ", ["1", "2"]) == "2":
            break
        drawn = koloda.draw()
        igrok.add(drawn)
        print("Вы взяли", drawn.cardInfo())
        print("Очки:", igrok.tally())


def dealer_turn(koloda, igrok, diler):
    while igrok.tally() < 22 and diler.tally() <= 16:
        print("Дилер берёт карту.")
        diler.add(koloda.draw())


def outcome(igrok, diler):
    mine, theirs = igrok.tally(), diler.tally()
    if mine > 21:
        return LOSS
    if mine == 21:
        return DRAW if theirs == 21 and len(diler.pile) == 2 else WIN
    if theirs > 21 or mine > theirs:
        return WIN
    return DRAW if mine == theirs else LOSS


def finish_round(igrok, diler):
    diler.showHand()
    result = outcome(igrok, diler)
    print(MESSAGES[result])
    return result


def print_score(schet):
    print("Победы: {} Поражения: {} Ничьи: {}".format(schet[WIN], schet[LOSS], schet[DRAW]))


def playHand(koloda):
    igrok, diler = start_hands(koloda)
    show_start(igrok, diler)
    player_turn(koloda, igrok)
    dealer_turn(koloda, igrok, diler)
    return finish_round(igrok, diler)


class Casino:
    def __init__(self):
        self.schet = {WIN: 0, LOSS: 0, DRAW: 0}
        self.koloda = fresh_deck()

    def play(self):
        if len(self.koloda.pile) < 26:
            self.koloda = fresh_deck()
        self.schet[playHand(self.koloda)] += 1
        print_score(self.schet)


def main():
    table = Casino()
    table.play()
    while go_on():
        table.play()


if __name__ == "__main__":
    main()
