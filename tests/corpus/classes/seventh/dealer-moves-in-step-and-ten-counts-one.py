import random
import time


class card:
    """a single card"""

    def __init__(self, suit, rank):
        """keep suit + rank"""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """rank then suit"""
        return f"{self.rank} of {self.suit}"


class deck:
    """all the cards"""

    def __init__(self):
        """build it with two loops"""
        self.contents = []
        for suit in "hearts spades clubs diamonds".split():
            for rank in "2 3 4 5 6 7 8 9 10 Jack Queen King Ace".split():
                self.contents.append(card(suit, rank))

    def shuffle(self):
        """sort by a random number"""
        self.contents.sort(key=lambda c: random.random())

    def draw(self):
        """pop one off"""
        return self.contents.pop()


class hand:
    """somebodys cards"""

    def __init__(self, owner="Player"):
        """name and an empty list"""
        self.owner = owner
        self.contents = []

    def add(self, card):
        """append the card"""
        self.contents.append(card)

    def showFirst(self):
        """the card we are allowed to see"""
        print(f"You can see the {self.owner}'s {self.contents[0].cardInfo()}")

    def cardList(self):
        """every card, with ands between"""
        print(" and ".join([c.cardInfo() for c in self.contents]))

    def showHand(self):
        """a sentence about the hand"""
        print(f"The {self.owner} has ", end="")
        self.cardList()
        print(f"That makes {self.tally()}")

    def tally(self):
        """points for the hand"""
        points = 0
        soft = 0
        for c in self.contents:
            letter = c.rank[0]
            if letter == "A":
                points += 11
                soft += 1
            elif letter in "JQK":
                points += 10
            else:
                points += int(letter)
        while soft and points > 21:
            soft -= 1
            points -= 10
        return points


def take_turns(cards, player, dealer):
    """go round the table"""
    done = player.tally() == 21
    while not done:
        move = input("What now? hit/stay: ").strip().lower()
        if move not in ["hit", "stay"]:
            print("Sorry I didn't get that")
            continue
        if move == "hit":
            player.add(cards.draw())
            player.showHand()
        if dealer.tally() < 17:
            print("The dealer takes a card")
            dealer.add(cards.draw())
        done = move == "stay" or player.tally() >= 21


def ending(player, dealer):
    """returns W, L or D"""
    dealer.showHand()
    if player.tally() > 21:
        print("Too many! The dealer wins")
        return "L"
    if player.tally() == dealer.tally() and (player.tally() < 21 or len(dealer.contents) == 2):
        print("It is a draw")
        return "D"
    if dealer.tally() > 21 or player.tally() >= dealer.tally():
        print("Well done, you win")
        return "W"
    print("The dealer wins")
    return "L"


def main():
    """start here"""
    log = ""
    more = "yes"
    while more != "no":
        cards = deck()
        cards.shuffle()
        player, dealer = hand(), hand("Dealer")
        dealer.add(cards.draw())
        dealer.add(cards.draw())
        player.add(cards.draw())
        player.add(cards.draw())
        dealer.showFirst()
        player.showHand()
        take_turns(cards, player, dealer)
        time.sleep(0.3)  # suspense
        log += ending(player, dealer)
        print(f"{log.count('W')} wins, {log.count('L')} losses, {log.count('D')} draws")
        more = input("One more? yes/no: ").strip().lower()


main()
