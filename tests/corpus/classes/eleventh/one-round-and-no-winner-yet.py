# blackjack - got through milestone 4
from random import shuffle as mix

SYMBOL = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}


class card:
    def __init__(self, suit, rank):
        self.pair = (rank, suit)

    def cardInfo(self):
        rank, suit = self.pair
        return f"{rank}{SYMBOL.get(suit, suit)}"


class deck:
    def __init__(self):
        self.remaining = []
        for suit in SYMBOL:
            for rank in ["A", "K", "Q", "J", "10", "9", "8", "7", "6", "5", "4", "3", "2"]:
                self.remaining.append(card(suit, rank))

    def shuffle(self):
        mix(self.remaining)

    def draw(self):
        return self.remaining.pop()


class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.holding = []

    def add(self, card):
        self.holding.append(card)

    def showFirst(self):
        print(self.owner, "->", self.holding[0].cardInfo())

    def cardList(self):
        text = ""
        for one in self.holding:
            text += one.cardInfo() + " "
        return text

    def showHand(self):
        print(self.owner, "->", self.cardList(), "=", self.tally())

    def tally(self):
        # count aces as 1 and then see if there is room for 10 more
        result = 0
        soft = False
        for one in self.holding:
            rank = one.pair[0]
            if rank == "A":
                soft = True
                result += 1
            elif rank in "KQJ":
                result += 10
            else:
                result += int(rank)
        if soft and result < 12:
            return result + 10
        return result


def make_shoe():
    # new shuffled deck
    shoe = deck()
    shoe.shuffle()
    return shoe


def first_cards(shoe, name):
    # hand with 2 cards
    cards = hand(name)
    cards.add(shoe.draw())
    cards.add(shoe.draw())
    return cards


def user_plays(shoe, user):
    # hit until stand or too high
    done = False
    while not done:
        key = input("(h)it / (s)tand >> ").lower()
        if key == "h":
            user.add(shoe.draw())
            user.showHand()
            done = user.tally() > 21
        elif key == "s":
            done = True


def cpu_plays(shoe, cpu):
    # dealer takes a card below 17
    if cpu.tally() < 17:
        cpu.add(shoe.draw())
    cpu.showHand()


def pick_winner(user, cpu):
    # milestone 5
    user_won = False
    cpu_won = False
    # if user.tally() >


def main():
    shoe = make_shoe()
    cpu = first_cards(shoe, "Dealer")
    user = first_cards(shoe, "Player")
    cpu.showFirst()
    user.showHand()
    user_plays(shoe, user)
    cpu_plays(shoe, cpu)
    pick_winner(user, cpu)
    # still need: score, play again


if __name__ == "__main__":
    main()
