import random

VALUES = {"As": 11, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7,
          "8": 8, "9": 9, "10": 10, "Vale": 10, "Kız": 10, "Papaz": 10}


class Card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank
        self.worth = VALUES.get(rank, 0)

    def cardInfo(self):
        return "{} {}".format(self.rank, self.suit)


class Deck:
    def __init__(self):
        self.stack = []
        for rank in VALUES:
            for suit in ["Maça", "Kupa", "Karo", "Sinek"]:
                self.stack.append(Card(suit, rank))

    def shuffle(self):
        for i in range(len(self.stack)):
            j = random.randint(i, len(self.stack) - 1)
            self.stack[i], self.stack[j] = self.stack[j], self.stack[i]

    def draw(self):
        top = self.stack[-1]
        del self.stack[-1]
        return top


class Hand:
    def __init__(self, owner="Player"):
        self.who = owner
        self.cards = list()

    def add(self, card):
        self.cards.append(card)

    def showFirst(self):
        print("Krupiyenin açık kartı: " + self.cards[0].cardInfo())

    def cardList(self):
        names = []
        for item in self.cards:
            names.append(item.cardInfo())
        print(", ".join(names))

    def showHand(self):
        print(self.who, end=" > ")
        self.cardList()
        print("    Toplam: " + str(self.tally()))

    def tally(self):
        count = 0
        aces = 0
        for item in self.cards:
            if item.worth == 11:
                aces += 1
            else:
                count += item.worth
        count += aces
        if aces > 0 and count <= 11:
            count += 10
        return count


def setUp(game):
    game["deck"] = Deck()
    game["deck"].shuffle()
    for key, name in (("p", "Oyuncu"), ("d", "Krupiye")):
        game[key] = Hand(name)
        game[key].add(game["deck"].draw())
        game[key].add(game["deck"].draw())
    game["d"].showFirst()
    game["p"].showHand()
    if game["p"].tally() == 20:
        return dealerStep
    return choose


def choose(game):
    if game["p"].tally() >= 21:
        return verdict
    key = input("(k)art mı (d)ur mu? ").lower().strip()
    if key == "d":
        return dealerStep
    if key == "k":
        game["p"].add(game["deck"].draw())
        game["p"].showHand()
    else:
        print("Geçersiz seçim.")
    return choose


def dealerStep(game):
    if game["d"].tally() >= 17:
        return verdict
    game["d"].add(game["deck"].draw())
    return dealerStep


def verdict(game):
    game["d"].showHand()
    ours, theirs = game["p"].tally(), game["d"].tally()
    hitTo21 = ours == 21 and len(game["p"].cards) > 2
    if ours > 21:
        kind, text = "losses", "Kaybettin."
    elif hitTo21 or theirs > 21 or ours > theirs:
        kind, text = "wins", "Kazandın!"
    elif ours < theirs:
        kind, text = "losses", "Kaybettin."
    else:
        kind, text = "draws", "Berabere."
    game[kind] += 1
    print("***", text, "***")
    print("Galibiyet: {wins} - Yenilgi: {losses} - Beraberlik: {draws}".format(**game))
    return askMore


def askMore(game):
    key = input("Devam mı? (e/h) ").lower().strip()
    if key == "e":
        return setUp
    if key == "h":
        return None
    return askMore


def main():
    game = {"wins": 0, "losses": 0, "draws": 0}
    step = setUp
    while step is not None:
        step = step(game)


main()
