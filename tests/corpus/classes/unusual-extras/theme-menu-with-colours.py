import random

RESET = "\033[0m"

# every theme has its own colour and its own way of talking
THEMES = {
    "1": {"title": "Classic", "colour": "\033[32m", "hello": "Welcome to the table.",
          "ask": "[H]it or [S]tand? ", "win": "You win.", "lose": "You lose.",
          "draw": "It's a draw.", "again": "Play again? [Y/N] "},
    "2": {"title": "Pirate", "colour": "\033[33m", "hello": "Ahoy, sit yerself down!",
          "ask": "Will ye [H]it or [S]tand, matey? ", "win": "Arr, ye win the booty!",
          "lose": "Ye lose! Walk the plank!", "draw": "A draw, shiver me timbers.",
          "again": "Sail again? [Y/N] "},
    "3": {"title": "Space", "colour": "\033[36m", "hello": "CARD MODULE ONLINE.",
          "ask": "AWAITING ORDERS: [H]IT / [S]TAND ", "win": "MISSION SUCCESS. YOU WIN.",
          "lose": "HULL BREACH. YOU LOSE.", "draw": "STABLE ORBIT. DRAW.",
          "again": "LAUNCH AGAIN? [Y/N] "},
}
theme = THEMES["1"]


def paint(text):
    """wraps text in the colour of the theme"""
    return theme["colour"] + text + RESET


class Card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return f"{self.rank}{self.suit}"

    def __str__(self):
        # hearts and diamonds come out red
        if self.suit in "♥♦":
            return "\033[91m" + self.cardInfo() + RESET
        return self.cardInfo()


class Deck:
    def __init__(self):
        self.deckList = []
        for suit in ["♣", "♦", "♥", "♠"]:
            for rank in [2, 3, 4, 5, 6, 7, 8, 9, 10, "J", "Q", "K", "A"]:
                self.deckList.append(Card(suit, rank))

    def shuffle(self):
        random.shuffle(self.deckList)

    def draw(self):
        return self.deckList.pop(0)


class Hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.handList = []

    def add(self, card):
        self.handList.append(card)

    def showFirst(self):
        print(paint(self.owner), self.handList[0], "▒▒")

    def cardList(self):
        print(*self.handList, end="  ")

    def showHand(self):
        print(paint(self.owner), end=" ")
        self.cardList()
        print(paint(f"total {self.tally()}"))

    def tally(self):
        table = {"J": 10, "Q": 10, "K": 10, "A": 11}
        points = [table.get(c.rank, c.rank) for c in self.handList]
        result = sum(points)
        for _ in range(points.count(11)):
            if result > 21:
                result -= 10
        return result


def pickTheme():
    """the menu at the start, anything odd just gives classic"""
    global theme
    for key in THEMES:
        print(f" {key}. {THEMES[key]['colour']}{THEMES[key]['title']}{RESET}")
    theme = THEMES.get(input("Pick a theme: ").strip(), THEMES["1"])
    print(paint(theme["hello"]))


def doRound():
    """one round, returns win lose or draw"""
    cards = Deck()
    cards.shuffle()
    user, dealer = Hand(), Hand("Dealer")
    for h in (user, dealer, user, dealer):
        h.add(cards.draw())
    dealer.showFirst()
    user.showHand()
    if user.tally() == 21:
        dealer.showHand()
        return "win" if dealer.tally() != 21 else "draw"

    standing = False
    while not standing:
        key = input(paint(theme["ask"])).strip().upper()
        standing = key == "S"
        if key == "H":
            user.add(cards.draw())
            user.showHand()
            if user.tally() > 21:
                return "lose"

    while dealer.tally() < 17:
        dealer.add(cards.draw())
    dealer.showHand()
    if user.tally() == dealer.tally():
        return "draw"
    elif user.tally() > dealer.tally() or dealer.tally() > 21:
        return "win"
    else:
        return "lose"


def main():
    """theme menu and then the rounds"""
    pickTheme()
    tallies = {"win": 0, "lose": 0, "draw": 0}
    key = "Y"
    while key != "N":
        ending = doRound()
        tallies[ending] += 1
        print(paint(theme[ending]))
        print(f"Wins: {tallies['win']} ~ Losses: {tallies['lose']} ~ Draws: {tallies['draw']}")
        key = input(paint(theme["again"])).strip().upper()


if __name__ == "__main__":
    main()
