import random
import time

RED = "\033[91m"
GREEN = "\033[92m"
GOLD = "\033[93m"
OFF = "\033[0m"
SYMBOL = {"Hearts": "♥", "Diamonds": "♦", "Clubs": "♣", "Spades": "♠"}
BACK = ["┌─────┐", "│░░░░░│", "│░░░░░│", "│░░░░░│", "└─────┘"]

trophies = 0
skulls = 0
handshakes = 0


class card:
    def __init__(self, suit, rank):
        """set up the card"""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """the boring text version"""
        return f"{self.rank} of {self.suit}"

    def picture(self):
        """the pretty version, as 5 rows"""
        pip = SYMBOL.get(self.suit, "?")
        if self.suit in ["Hearts", "Diamonds"]:
            pip = RED + pip + OFF
        return ["┌─────┐", f"│{self.rank:<2}   │", f"│  {pip}  │", f"│   {self.rank:>2}│", "└─────┘"]


class deck:
    def __init__(self):
        """all 52"""
        self.stack = []
        for suit in SYMBOL:
            self.stack.extend(card(suit, str(rank)) for rank in [*range(2, 11), *"JQKA"])

    def shuffle(self):
        """give every card a random number and sort by it"""
        self.stack.sort(key=lambda _: random.random())

    def draw(self):
        """take one off the top"""
        return self.stack.pop(-1)


def side_by_side(pictures):
    """print pictures next to each other (this took forever)"""
    for row in zip(*pictures):
        print(" ".join(row))


class hand:
    def __init__(self, owner="Player"):
        """nothing in it yet"""
        self.owner = owner
        self.fan = []

    def add(self, card):
        """pick a card up"""
        self.fan.append(card)

    def showFirst(self):
        """one face up and one face down"""
        print(GOLD + self.owner.upper() + OFF)
        side_by_side([self.fan[0].picture(), BACK])

    def cardList(self):
        """all face up"""
        side_by_side([c.picture() for c in self.fan])

    def showHand(self):
        """name, pictures, points"""
        print(GOLD + self.owner.upper() + OFF)
        self.cardList()
        print(f"✨ {self.tally()} points")

    def tally(self):
        """add up the non aces then see what the aces can be"""
        others = [c.rank for c in self.fan if c.rank != "A"]
        aces = len(self.fan) - len(others)
        points = sum(int(r) if r.isdigit() else 10 for r in others)
        if aces and points + 11 + (aces - 1) <= 21:
            return points + 11 + (aces - 1)
        return points + aces


def my_go(cards, me):
    """let me pick until I stop or bust"""
    while me.tally() < 21:
        pick = input("👉 (H)it or (S)tay? ").lower().strip()
        if pick in ["s", "stay"]:
            break
        if pick in ["h", "hit"]:
            me.add(cards.draw())
            me.showHand()
        else:
            print("🤔 didn't catch that")


def dealers_go(cards, dealer):
    """dealer draws with a dramatic pause"""
    while dealer.tally() < 17:
        print("The dealer reaches for a card...")
        time.sleep(0.4)
        dealer.add(cards.draw())


def ending(mine, theirs):
    """announce it and update the scoreboard"""
    global trophies, skulls, handshakes
    if mine > 21 or mine < theirs <= 21:
        print(RED + "💀 HOUSE WINS 💀" + OFF)
        skulls += 1
    elif mine == theirs:
        print("🤝 STANDOFF, it's a tie 🤝")
        handshakes += 1
    else:
        print(GREEN + "🏆 YOU WIN 🏆" + OFF)
        trophies += 1
    print("╔══════╦════════╦═══════╗")
    print("║ Wins ║ Losses ║ Draws ║")
    print(f"║{trophies:^6}║{skulls:^8}║{handshakes:^7}║")
    print("╚══════╩════════╩═══════╝")


def main():
    """the casino"""
    print(GOLD + "★ ★ ★  B L A C K J A C K  ★ ★ ★" + OFF)
    name = input("What's your name? ").strip() or "Player"
    input("Press Enter to sit down...")
    while True:
        print("\033[2J\033[H", end="")  # wipes the screen
        cards = deck()
        cards.shuffle()
        me, dealer = hand(name), hand("Dealer")
        for who in [me, dealer] * 2:
            who.add(cards.draw())
        dealer.showFirst()
        me.showHand()
        my_go(cards, me)
        # any 21 of mine stops the dealer from drawing
        if me.tally() < 21:
            dealers_go(cards, dealer)
        dealer.showHand()
        ending(me.tally(), dealer.tally())
        if input("Enter to deal again, Q to leave: ").lower().strip() in ["q", "quit"]:
            print("👋 Bye", name)
            return


main()
