"""✨ blackjack ✨  (unicode has a character for every single card!!)"""
import random
import unicodedata

BLOCKS = {"spades": 0x1F0A0, "hearts": 0x1F0B0, "diamonds": 0x1F0C0, "clubs": 0x1F0D0}
RANKS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 13, 14]  # 12 is a knight, skip it


class card:
    def __init__(self, suit, rank):
        """find my character"""
        self.rank = rank
        self.glyph = chr(BLOCKS[suit] + rank)

    def cardInfo(self):
        """the picture is tiny so add its official name"""
        return self.glyph + " " + unicodedata.name(self.glyph)[13:].lower()


class deck:
    def __init__(self):
        """all 52"""
        self.pile = [card(suit, rank) for suit in BLOCKS for rank in RANKS]

    def shuffle(self):
        """mix mix"""
        random.shuffle(self.pile)

    def draw(self):
        """take one"""
        return self.pile.pop()


class hand:
    def __init__(self, owner="Player"):
        """nothing yet"""
        self.owner = owner
        self.newest_first = []

    def add(self, card):
        """new cards go at the front"""
        self.newest_first.insert(0, card)

    def showFirst(self):
        """the first one dealt is at the back"""
        print(self.owner, self.newest_first[-1].cardInfo(), "  🙈")

    def cardList(self):
        """in the order they came"""
        print("   ".join(one.cardInfo() for one in reversed(self.newest_first)))

    def showHand(self):
        """with an abacus for the total"""
        print(self.owner, end=" ")
        self.cardList()
        print("   🧮", self.tally())

    def tally(self):
        """ace is 11 if that is ok"""
        points = [min(one.rank, 10) for one in self.newest_first]
        return sum(points) + (10 if 1 in points and sum(points) <= 11 else 0)


def thumbs(question):
    """y or n or the actual emoji"""
    answers = {"y": True, "👍": True, "n": False, "👎": False}
    while (reply := input(question + " y👍 n👎 ").strip().lower()[:1]) not in answers:
        print("🤔")
    return answers[reply]


def play(shoe):
    """one round, gives back an emoji"""
    me, robot = hand("🙂 you"), hand("🤖 dealer")
    for who in (me, robot, me, robot):
        who.add(next(shoe))
    robot.showFirst()
    me.showHand()
    if me.tally() != 21 and robot.tally() != 21:
        while me.tally() < 21 and thumbs("🃏 one more?"):
            me.add(next(shoe))
            me.showHand()
        while me.tally() < 21 and robot.tally() < 17:
            robot.add(next(shoe))
    robot.showHand()
    if me.tally() > 21 or me.tally() < robot.tally() < 22:
        return "💀"
    return "🤝" if me.tally() == robot.tally() else "🏆"


def fresh_shoe():
    """a generator that deals from a new deck"""
    cards = deck()
    cards.shuffle()
    while True:
        yield cards.draw()


def main():
    """loop + shareable results like the word game"""
    print("🏆 = you win   💀 = you lose   🤝 = draw")
    story = ""
    while not story or thumbs("🔁 again?"):
        story += play(fresh_shoe())
        print("➡️ ", story[-1] * 3)
        print("  ".join(f"{icon}×{story.count(icon)}" for icon in "🏆💀🤝"))
    print("share your game:")
    for start in range(0, len(story), 5):
        print(story[start:start + 5])


if __name__ == "__main__":
    main()
