# Blackjack, with the words we used for pontoon at home (twist and stick).
# The dealer takes his cards secretly before you play. The handout says that's allowed,
# and he has no choices to make anyway.

import random

PIPS = "♠♥♦♣"
FACES = "A 2 3 4 5 6 7 8 9 10 J Q K".split()


class card:
    def __init__(self, suit, rank):
        # a card is only ever these two things
        self.pip, self.face = suit, rank

    def cardInfo(self):
        # short, like the corner of a real card
        return "%s%s" % (self.face, self.pip)


class deck(list):
    def __init__(self):
        # a deck IS a list, so it fills itself up
        super().__init__(card(pip, face) for pip in PIPS for face in FACES)

    def shuffle(self):
        # riffle it twelve times, the way you would by hand
        for _ in range(12):
            cut = random.randint(len(self) // 3, 2 * len(self) // 3)
            left, right = self[:cut], self[cut:]
            self.clear()
            while left or right:
                from_left = random.random() < len(left) / (len(left) + len(right))
                self.append((left if from_left else right).pop(0))

    def draw(self):
        # off the top
        return self.pop()


def boxes(labels):
    # draws a row of little cards and gives it back as text
    top = " ".join("┌───┐" for _ in labels)
    middle = " ".join("│%-3s│" % label for label in labels)
    bottom = " ".join("└───┘" for _ in labels)
    return "\n".join([top, middle, bottom])


class hand:
    def __init__(self, owner="Player"):
        # nothing in it yet
        self.whose = owner
        self.fan = []

    def add(self, card):
        # new cards go on the right
        self.fan.append(card)

    def showFirst(self):
        # returns the picture: one card up and one card back
        return boxes([self.fan[0].cardInfo(), "░░░"])

    def cardList(self):
        # returns the picture with everything turned over
        return boxes([held.cardInfo() for held in self.fan])

    def showHand(self):
        # prints the name, the picture and the count
        print(self.whose + ":")
        print(self.cardList())
        print("which makes", self.tally())

    def tally(self):
        # aces low to begin with. Only one could ever go high, since two would be 22
        faces = [held.face for held in self.fan]
        low = sum(min(FACES.index(face) + 1, 10) for face in faces)
        return low + 10 if "A" in faces and low <= 11 else low


def ask(question, *words):
    # keeps on until it gets one of the words, or the start of one
    while True:
        said = input(question).strip().lower()
        for word in words:
            if said and word.startswith(said):
                return word
        print("Pardon?")


def two_cards(pack, owner):
    # a fresh hand, already dealt
    fresh = hand(owner)
    fresh.add(pack.draw())
    fresh.add(pack.draw())
    return fresh


def dealers_go(pack, dealer):
    # done in silence, so nothing is given away
    while dealer.tally() <= 16:
        dealer.add(pack.draw())


def players_go(pack, player):
    # twist until you stick, make 21 or go over
    player.showHand()
    while player.tally() < 21 and ask("(t)wist or (s)tick? ", "twist", "stick") == "twist":
        player.add(pack.draw())
        player.showHand()


def verdict(player, dealer):
    # gives back which column to chalk up, and what to say
    mine, his = player.tally(), dealer.tally()
    if mine > 21:
        return "lost", "Bust! Hard luck, you lose."
    if mine == 21:
        if his == 21 and len(dealer.fan) == 2:
            return "drawn", "Twenty-one apiece, that's a draw."
        return "won", "Twenty-one! You win."
    if his > 21:
        return "won", "The dealer has gone bust, so you win."
    if mine == his:
        return "drawn", "All square, that's a draw."
    return ("won", "Well played, you win.") if mine > his else ("lost", "The dealer wins it.")


def one_round():
    # plays a round from a new pack and gives back its column
    pack = deck()
    pack.shuffle()
    dealer, player = two_cards(pack, "Dealer"), two_cards(pack, "Player")
    dealers_go(pack, dealer)
    print("\nDealer:\n" + dealer.showFirst())
    players_go(pack, player)
    dealer.showHand()
    column, remark = verdict(player, dealer)
    print(remark)
    return column


def main():
    # the slate remembers every result, so the score is just counting
    slate = []
    while not slate or ask("Same again? (y)es or (n)o ", "yes", "no") == "yes":
        slate.append(one_round())
        print("On the slate:", ", ".join(
            "%d %s" % (slate.count(column), column) for column in ("won", "lost", "drawn")))
    print("Cheerio.")


if __name__ == "__main__":
    main()
