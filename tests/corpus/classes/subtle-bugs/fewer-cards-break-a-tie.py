import random

VALUES = {"A": 11, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8,
          "9": 9, "10": 10, "J": 10, "Q": 10, "K": 10}


class card:
    def __init__(self, suit, rank):
        """a card needs a suit and a rank"""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """text version of the card"""
        return "[{}{}]".format(self.rank, self.suit)


class deck:
    def __init__(self):
        """one of each rank in each suit"""
        self.stack = []
        for rank in VALUES:
            self.stack.extend(card(suit, rank) for suit in "♠♥♦♣")

    def shuffle(self):
        """randomize the order"""
        self.stack = random.sample(self.stack, len(self.stack))

    def draw(self):
        """deal out the next card"""
        top = self.stack[0]
        del self.stack[0]
        return top


class hand:
    def __init__(self, owner="Player"):
        """hands start out empty"""
        self.name = owner
        self.cards = list()

    def add(self, card):
        """the hand gets another card"""
        self.cards.append(card)

    def showFirst(self):
        """reveal just the up card"""
        print(self.name, self.cards[0].cardInfo(), "[##]")

    def cardList(self):
        """list what is being held"""
        print(*[one.cardInfo() for one in self.cards])

    def showHand(self):
        """display the whole hand with its points"""
        print("--", self.name, "--")
        self.cardList()
        print("Points =", self.tally())

    def tally(self):
        """add up the points, aces can be high or low"""
        values = [VALUES[one.rank] for one in self.cards]
        while sum(values) > 21 and 11 in values:
            values[values.index(11)] = 1
        return sum(values)


def rating(cards):
    """bigger is better; the same total with fewer cards is the better hand"""
    if cards.tally() > 21:
        return (0, 0)
    return (cards.tally(), -len(cards.cards))


def choose(prompt, letters):
    """ask again until one of the letters comes"""
    typed = input(prompt).lower()
    return typed if typed in letters else choose(prompt, letters)


def both_turns(shoe, gambler, dealer):
    """the gambler first, then the dealer if needed"""
    dealer.showFirst()
    gambler.showHand()
    while gambler.tally() < 21 and choose("hit [h] or stand [s]: ", ["h", "s"]) == "h":
        gambler.add(shoe.draw())
        gambler.showHand()
    while gambler.tally() < 21 and dealer.tally() < 17:
        dealer.add(shoe.draw())
    dealer.showHand()


def main():
    """deal, play, score, repeat"""
    wins = losses = draws = 0
    while True:
        shoe, gambler, dealer = deck(), hand(), hand("Dealer")
        shoe.shuffle()
        for each in (gambler, gambler, dealer, dealer):
            each.add(shoe.draw())
        both_turns(shoe, gambler, dealer)
        if rating(gambler) > rating(dealer):
            wins += 1
            print("you win")
        elif rating(gambler) < rating(dealer) and not gambler.tally() == dealer.tally() == 21:
            losses += 1
            print("you lose")
        else:
            draws += 1
            print("draw")
        print("wins:", wins, "losses:", losses, "draws:", draws)
        if choose("one more round? [y/n]: ", ["y", "n"]) == "n":
            break


if __name__ == "__main__":
    main()
