import random

SUITS = ["Spades", "Clubs", "Hearts", "Diamonds"]
RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]


class card:
    def __init__(self, suit, rank):
        """a card needs a suit and a rank"""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """text version of the card"""
        return self.rank + " of " + self.suit


class deck:
    def __init__(self):
        """one of each rank in each suit"""
        self.cards = []
        for suit in SUITS:
            for rank in RANKS:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        """randomize the order"""
        random.shuffle(self.cards)

    def draw(self):
        """deal out the next card"""
        return random.choice(self.cards)


class hand:
    def __init__(self, owner="Player"):
        """hands start out empty"""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """the hand gets another card"""
        self.cards.append(card)

    def showFirst(self):
        """reveal just the up card"""
        print(self.owner + ":", self.cards[0].cardInfo())

    def cardList(self):
        """list what is being held"""
        for held in self.cards:
            print("  " + held.cardInfo())

    def showHand(self):
        """display the whole hand with its points"""
        print(self.owner + ":")
        self.cardList()
        print("Points:", self.tally())

    def tally(self):
        """add up the points, aces can be high or low"""
        total = 0
        aces = 0
        for held in self.cards:
            if held.rank == "A":
                aces += 1
                total += 11
            elif held.rank in ("J", "Q", "K"):
                total += 10
            else:
                total += int(held.rank)
        while total > 21 and aces > 0:
            total -= 10
            aces -= 1
        return total


record = {"win": 0, "loss": 0, "draw": 0}


def finish(kind, message):
    """print the ending and update the record"""
    record[kind] += 1
    print(message)
    print(f"Wins: {record['win']} Losses: {record['loss']} Draws: {record['draw']}")


def showdown(cards, player, dealer):
    """dealer plays, then compare"""
    while dealer.tally() < 17 and player.tally() < 21:
        print("Dealer draws a card.")
        dealer.add(cards.draw())
    dealer.showHand()
    if dealer.tally() > 21:
        finish("win", "Dealer busts, you win!")
    elif dealer.tally() < player.tally():
        finish("win", "You win with the better hand!")
    elif dealer.tally() > player.tally():
        finish("loss", "The dealer wins.")
    else:
        finish("draw", "It's a draw.")


def turn(cards, player, dealer):
    """one decision, and calls itself after a hit"""
    player.showHand()
    if player.tally() > 21:
        finish("loss", "Bust, you lose.")
    elif player.tally() < 21 and input("[H]it [S]tand: ").upper() == "H":
        player.add(cards.draw())
        turn(cards, player, dealer)
    else:
        showdown(cards, player, dealer)


def main():
    """set up each round"""
    done = False
    while not done:
        print("dealing new cards")
        cards, player, dealer = deck(), hand(), hand("Dealer")
        cards.shuffle()
        for target in (dealer, dealer, player, player):
            target.add(cards.draw())
        dealer.showFirst()
        turn(cards, player, dealer)
        done = input("[Q]uit or [C]ontinue: ").upper() == "Q"


if __name__ == "__main__":
    main()
