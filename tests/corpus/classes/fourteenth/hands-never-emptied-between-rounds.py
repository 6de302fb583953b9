import random


class card:
    def __init__(self, suit, rank):
        # a card is a suit and a rank
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # text of the card
        return f'{self.rank}-{self.suit}'


class deck:
    def __init__(self):
        # loop in a loop to get every card
        self.cards = []
        for suit in ['♠', '♣', '♥', '♦']:
            for rank in ['A', 'K', 'Q', 'J', '10', '9', '8', '7', '6', '5', '4', '3', '2']:
                self.cards += [card(suit, rank)]

    def shuffle(self):
        # swap lots of random pairs
        for swap in range(1000):
            a = random.randrange(len(self.cards))
            b = random.randrange(len(self.cards))
            self.cards[a], self.cards[b] = self.cards[b], self.cards[a]

    def draw(self):
        # pop removes and returns at the same time
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        # starts out empty
        self.owner, self.cards = owner, []

    def add(self, card):
        # newest card goes last
        self.cards.append(card)

    def showFirst(self):
        # for the dealer
        print(f'{self.owner}: {self.cards[0].cardInfo()} [hidden]')

    def cardList(self):
        # all on one line
        print(*[c.cardInfo() for c in self.cards])

    def showHand(self):
        # name + cards + total
        print(f'{self.owner}:', end=' ')
        self.cardList()
        print(f'({self.tally()} total)')

    def tally(self):
        # try with every ace as 11 and work down
        letters = [c.rank for c in self.cards]
        best = sum(11 if r == 'A' else 10 if r in ('K', 'Q', 'J') else int(r) for r in letters)
        for ace in range(letters.count('A')):
            best -= 10 if best > 21 else 0
        return best


human = hand()
house = hand('Dealer')
stats = {'Wins': 0, 'Losses': 0, 'Pushes': 0}


def begin_round():
    # brand new deck every time so it cant run out
    fresh = deck()
    fresh.shuffle()
    for i in range(2):
        human.add(fresh.draw())
        house.add(fresh.draw())
    house.showFirst()
    human.showHand()
    return fresh


def human_moves(fresh):
    # asks until stand or 21+
    while human.tally() < 21:
        key = input('h = hit, s = stand >> ').lower()
        if key == 's':
            return
        elif key == 'h':
            human.add(fresh.draw())
            human.showHand()


def house_moves(fresh):
    # house rules
    while house.tally() < 17 and human.tally() < 21:
        house.add(fresh.draw())
    house.showHand()


def end_round():
    # works out the result and counts it
    if human.tally() > 21:
        print('BUST - you lose')
        stats['Losses'] += 1
    elif human.tally() > house.tally():
        print('You win')
        stats['Wins'] += 1
    elif human.tally() < house.tally():
        print('You lose')
        stats['Losses'] += 1
    elif house.tally() > 21:
        print('DEALER BUST - you win')
        stats['Wins'] += 1
    else:
        print('Push')
        stats['Pushes'] += 1
    print(stats)


def main():
    # game loop
    key = ''
    while key != 'q':
        fresh = begin_round()
        human_moves(fresh)
        house_moves(fresh)
        end_round()
        key = input('p = play again, q = quit >> ').lower()


if __name__ == "__main__":
    main()
