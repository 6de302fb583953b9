"""My blackjack game!! Colors work in VS Code, not sure about IDLE"""
import random

RED = "\033[91m"
GREEN = "\033[92m"
END = "\033[0m"
stats = {"player": 0, "dealer": 0, "nobody": 0}


class card:
    def __init__(self, suit, rank):
        """a card has a suit and a rank"""
        self.suit, self.rank = suit, rank

    def cardInfo(self):
        """looks like a little card"""
        return f"|{self.rank} {self.suit}|"


class deck:
    def __init__(self):
        """all 52"""
        self.cards = []
        for symbol in ["♥", "♦", "♣", "♠"]:
            for face in list("A23456789") + ["10"] + list("JQK"):
                self.cards += [card(symbol, face)]

    def shuffle(self):
        """7 times like they say is best"""
        for riffle in range(7):
            random.shuffle(self.cards)

    def draw(self):
        """deal one"""
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        """new hand"""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """get a card"""
        self.cards += [card]

    def showFirst(self):
        """second card is upside down"""
        print(self.cards[0].cardInfo(), "|###|")

    def cardList(self):
        """cards side by side"""
        print(*[c.cardInfo() for c in self.cards])

    def showHand(self):
        """name, cards and score"""
        print(f"{self.owner}:", end=" ")
        self.cardList()
        print(f"  ({self.tally()})")

    def tally(self):
        """score of the hand"""
        score = 0
        for c in self.cards:
            if c.rank == "A":
                score += 1
            elif c.rank.isalpha():
                score += 10
            else:
                score += int(c.rank)
        if score < 12 and "A" in [c.rank for c in self.cards]:
            score += 10
        return score


def drawTable(player, dealer):
    """draws the table each turn"""
    print("*" * 30)
    print("Dealer:", end=" ")
    dealer.showFirst()
    print(f"  ({dealer.tally()})")  # so it matches the player side
    player.showHand()
    print("*" * 30)


def turn(pack, player, dealer):
    """calls itself again if you hit"""
    drawTable(player, dealer)
    if player.tally() >= 21:
        return
    pick = input("Hit me (h) or I'm good (g)? ").lower()
    if pick == "h":
        player.add(pack.draw())
        turn(pack, player, dealer)
    elif pick == "g":
        while dealer.tally() < 17:
            dealer.add(pack.draw())
    else:
        print("huh?")
        turn(pack, player, dealer)


def getWinner(player, dealer):
    """closest to 21 wins"""
    if player.tally() > 21:
        return "dealer"
    if player.tally() == 21 and (len(player.cards) > 2 or dealer.tally() != 21):
        return "player"
    myGap = abs(21 - player.tally())
    dealerGap = abs(21 - dealer.tally())
    if player.tally() == dealer.tally():
        return "nobody"
    if myGap <= dealerGap:
        return "player"
    return "dealer"


def play():
    """one round, then asks to go again"""
    pack = deck()
    pack.shuffle()
    player, dealer = hand("You"), hand("Dealer")
    for person in [player, dealer, player, dealer]:
        person.add(pack.draw())
    turn(pack, player, dealer)
    dealer.showHand()
    winner = getWinner(player, dealer)
    stats[winner] += 1
    if winner == "player":
        print(GREEN + "Winner winner chicken dinner! You won!" + END)
    elif winner == "dealer":
        print(RED + "Ouch, you lost that one" + END)
    else:
        print("Push!")
    print(f"You: {stats['player']}   Dealer: {stats['dealer']}   Pushes: {stats['nobody']}")
    if input("One more? (y/n) ").lower().startswith("y"):
        play()


print("♠ ♥ WELCOME TO THE NIGHT SCHOOL CASINO ♦ ♣")
input("Press Enter to sit down...")
play()
