# ✨ blackjack ✨
import random

suits = ["♠️", "♥️", "♦️", "♣️"]
ranks = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]


class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return self.rank + self.suit


class deck:
    def __init__(self):
        self.stack = []
        for rank in ranks:
            for suit in suits:
                self.stack.append(card(suit, rank))

    def shuffle(self):
        random.shuffle(self.stack)

    def draw(self):
        top = self.stack[0]
        del self.stack[0]
        return top


class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.stack = []

    def add(self, card):
        self.stack.append(card)

    def showFirst(self):
        print(self.owner, "👉", self.stack[0].cardInfo(), " ❓")

    def cardList(self):
        for c in self.stack:
            print(c.cardInfo(), end="  ")

    def showHand(self):
        print(self.owner, "👉", end=" ")
        self.cardList()
        print("🧮", self.tally())

    def tally(self):
        points = 0
        hasAce = False
        for c in self.stack:
            points += min(ranks.index(c.rank) + 1, 10)
            if c.rank == "A":
                hasAce = True
        if hasAce and points <= 11:
            points += 10
        return points


def whoWon(me, bot):
    # gives back the emoji for the scoreboard
    if me > 21:
        print("💥💥💥")
        return "💀"
    elif me == bot:
        return "🤝"
    elif me > bot or bot > 21:
        return "🏆"
    else:
        return "💀"


def play():
    # one round
    cards = deck()
    cards.shuffle()
    me = hand("😎 you")
    bot = hand("🤖 dealer")
    for i in range(2):
        bot.add(cards.draw())
        me.add(cards.draw())
    bot.showFirst()
    me.showHand()
    done = False
    while not done and me.tally() < 21:
        pick = input("👊 h   ✋ s   ❔ ").lower()
        if pick == "h":
            me.add(cards.draw())
            me.showHand()
        elif pick == "s":
            done = True
        else:
            print("🤨")
    while done and bot.tally() < 17:
        bot.add(cards.draw())
    bot.showHand()
    return whoWon(me.tally(), bot.tally())


def main():
    # 🔁 until they leave
    print("🏆 = you won   💀 = you lost   🤝 = draw")
    board = {"🏆": 0, "💀": 0, "🤝": 0}
    while True:
        emoji = play()
        board[emoji] += 1
        print("this round ➡️ ", emoji * 3)
        print("🏆 x", board["🏆"], "  💀 x", board["💀"], "  🤝 x", board["🤝"])
        if input("🔁 again? y/n ").lower() == "n":
            print("👋")
            break


main()
