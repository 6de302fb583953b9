# A dealer you can chat to. It looks for key words in whatever you type.
import random
import re
import textwrap

MORE = {"hit", "h", "another", "more", "card", "yes", "y", "yeah", "sure", "ok", "again", "deal"}
STOP = {"stand", "s", "stay", "enough", "no", "n", "nope", "stop", "done", "quit", "bye", "don"}


def bubble(text):
    # the dealer's messages look like texts
    lines = textwrap.wrap(text, 46)
    width = max(len(line) for line in lines)
    print(" ." + "-" * (width + 2) + ".")
    for line in lines:
        print(" | " + line.ljust(width) + " |")
    print(" '" + "-" * (width + 2) + "'")


def wants(question):
    # stop words go first so that "no more" means no
    bubble(question)
    while True:
        words = set(re.findall("[a-z]+", input("you: ").lower()))
        if words & STOP:
            return False
        if words & MORE:
            return True
        bubble("sorry, didn't get that. a yes or no is fine")


class card:
    def __init__(self, suit, rank):
        # both lower case, it's a chat
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # with a or an in front
        article = "an" if self.rank in ("ace", "8") else "a"
        return f"{article} {self.rank} of {self.suit}"


class deck:
    def __init__(self):
        # just pairs until somebody draws one
        self.pairs = [(suit, rank) for suit in ["hearts", "spades", "diamonds", "clubs"]
                      for rank in "ace king queen jack 10 9 8 7 6 5 4 3 2".split()]

    def shuffle(self):
        # mix the pairs
        random.shuffle(self.pairs)

    def draw(self):
        # turn the last pair into a card
        suit, rank = self.pairs.pop()
        return card(suit, rank)


class hand:
    def __init__(self, owner="Player"):
        # starts with nothing
        self.owner = owner
        self.cards = []

    def add(self, card):
        # one more
        self.cards.append(card)

    def showFirst(self):
        # text for the first card
        return self.cards[0].cardInfo()

    def cardList(self):
        # text for all of them
        return " plus ".join(one.cardInfo() for one in self.cards)

    def showHand(self):
        # a status line, not a bubble
        print(f"   * {self.owner} has {self.cardList()}, so {self.tally()} *")

    def tally(self):
        # aces are 1 and then maybe 10 extra
        total, bonus = 0, 0
        for one in self.cards:
            if one.rank == "ace":
                total, bonus = total + 1, 10
            else:
                total += int(one.rank) if one.rank.isdigit() else 10
        return total + bonus if total + bonus <= 21 else total


def chat_round(pack, you, me):
    # "me" is the dealer because the dealer is the one talking
    bubble(f"ok dealing. i can show you {me.showFirst()}, the other one's a secret")
    you.showHand()
    if you.tally() == 21:
        return "neither" if me.tally() == 21 else "you"
    while you.tally() < 21 and wants("want a card?"):
        you.add(pack.draw())
        you.showHand()
    if you.tally() > 21:
        return "me"
    while me.tally() < 17:
        me.add(pack.draw())
    if me.tally() > 21 or me.tally() < you.tally():
        return "you"
    return "neither" if me.tally() == you.tally() else "me"


def main():
    # the score is told from the dealer's side too
    went_to = []
    while True:
        pack, you, me = deck(), hand(), hand("Dealer")
        pack.shuffle()
        for person in [me, you, me, you]:
            person.add(pack.draw())
        went_to.append(chat_round(pack, you, me))
        me.showHand()
        bubble({"me": "i win :)", "you": "ugh i lose, nice one",
                "neither": "lol same. nobody wins"}[went_to[-1]])
        bubble(f"i've won {went_to.count('me')}, you've won {went_to.count('you')}, "
               f"we tied {went_to.count('neither')}")
        if not wants("go again?"):
            bubble("k bye")
            break


if __name__ == "__main__":
    main()
