# BLACKJACK - trophy edition (with five card charlie)
import random

SUITS = {"♠️": "spades", "♥️": "hearts", "♦️": "diamonds", "♣️": "clubs"}
FACES = {"A": 11, "J": 10, "Q": 10, "K": 10}


class card:
    def __init__(self, suit, rank):
        # the suit is an emoji
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # emoji then rank
        return f"{self.suit} {self.rank}"


class deck:
    def __init__(self):
        # numbers and then the letters
        self.cards = [card(s, r) for s in SUITS for r in list(range(2, 11)) + list(FACES)]

    def shuffle(self):
        # mix
        random.shuffle(self.cards)

    def draw(self):
        # "pick a card, any card"
        picked = random.choice(self.cards)
        self.cards.remove(picked)
        return picked


class hand:
    def __init__(self, owner="Player"):
        # the total is kept up to date as cards arrive
        self.owner = owner
        self.cards = []
        self.total = 0
        self.big_aces = 0

    def __len__(self):
        # for charlie
        return len(self.cards)

    def add(self, card):
        # add the points and shrink aces if over
        self.cards.append(card)
        self.total += FACES.get(card.rank) or int(card.rank)
        self.big_aces += card.rank == "A"
        while self.total > 21 and self.big_aces:
            self.total -= 10
            self.big_aces -= 1

    def showFirst(self):
        # the monkey covers the other one
        print(self.owner, "👉", self.cards[0].cardInfo(), "🙈")

    def cardList(self):
        # all in a row
        return " | ".join(c.cardInfo() for c in self.cards)

    def showHand(self):
        # everything
        print(self.owner, "👉", self.cardList(), "🧮", self.tally())

    def tally(self):
        # already worked out in add
        return self.total


def start(me, dealer):
    # calling __init__ again empties the hands
    pack = deck()
    pack.shuffle()
    for h in (me, dealer):
        h.__init__(h.owner)
        h.add(pack.draw())
        h.add(pack.draw())
    dealer.showFirst()
    me.showHand()
    return pack


def my_turn(pack, me):
    # stops by itself at 21 or five cards
    while me.tally() < 21 and len(me) < 5:
        reply = input("more? 👍 y / ✋ n ").strip().lower()
        if reply in ("n", "no", "✋"):
            break
        elif reply in ("y", "yes", "👍"):
            me.add(pack.draw())
            me.showHand()


def finish(pack, me, dealer):
    # gives back the emoji for the result
    if me.tally() > 21:
        return "💀"
    if len(me) == 5:
        print("FIVE CARD CHARLIE!")
        return "🏆"
    if me.tally() == 21:
        return "🤝" if len(me) == 2 and dealer.tally() == 21 else "🏆"
    while dealer.tally() < 17:
        dealer.add(pack.draw())
    if me.tally() == dealer.tally():
        return "🤝"
    return "🏆" if dealer.tally() > 21 or dealer.tally() < me.tally() else "💀"


def trophies(me, story, shelf):
    # each one pops up only once
    goals = {"First Win": "🏆" in story,
             "Hat Trick": story.endswith("🏆🏆🏆"),
             "Bust By One": me.tally() == 22,
             "Blackjack!": me.tally() == 21 and len(me) == 2,
             "Good Loser": story.count("💀") == 5}
    for name in goals:
        if goals[name] and name not in shelf:
            shelf.append(name)
            print(f"🔓 unlocked: {name} ({len(shelf)}/{len(goals)})")


def main():
    # story is one emoji for each round
    me, dealer, story, shelf = hand(), hand("Dealer"), "", []
    print("🏆 = you win   💀 = dealer wins   🤝 = draw")
    while True:
        pack = start(me, dealer)
        my_turn(pack, me)
        story += finish(pack, me, dealer)
        dealer.showHand()
        print({"🏆": "🏆 yours!!", "💀": "💀 dealer got you", "🤝": "🤝 all even"}[story[-1]])
        trophies(me, story, shelf)
        print("  ".join(f"{icon}×{story.count(icon)}" for icon in "🏆💀🤝"))
        if input("again? 👍 y / ✋ n ").strip().lower() in ("n", "no", "✋"):
            break
    print("your shelf:", ", ".join(shelf) or "empty")


if __name__ == "__main__":
    main()
