import random

START_CREDITS = 500
POINTS = {'Two': 2, 'Three': 3, 'Four': 4, 'Five': 5, 'Six': 6, 'Seven': 7, 'Eight': 8,
          'Nine': 9, 'Ten': 10, 'Jack': 10, 'Queen': 10, 'King': 10, 'Ace': 11}


class card:
    def __init__(self, suit, rank):
        # both are plain words
        self.suit, self.rank = suit, rank

    def cardInfo(self):
        # e.g. Nine of Clubs
        return '{} of {}'.format(self.rank, self.suit)


class deck:
    def __init__(self):
        # 4 suits times 13 ranks
        self.pile = []
        for suit in ('Hearts', 'Diamonds', 'Spades', 'Clubs'):
            for rank in POINTS:
                self.pile.append(card(suit, rank))

    def shuffle(self):
        # random does the mixing
        random.shuffle(self.pile)

    def draw(self):
        # front of the list is the top
        return self.pile.pop(0)


class hand:
    def __init__(self, owner="Player"):
        # no cards yet
        self.owner = owner
        self.held = []

    def add(self, card):
        # newest card goes last
        self.held.append(card)

    def showFirst(self):
        # the up card
        print(self.owner, 'is showing', self.held[0].cardInfo())

    def cardList(self):
        # one card on each line
        for each in self.held:
            print('  -', each.cardInfo())

    def showHand(self):
        # everything about this hand
        print(self.owner + "'s cards")
        self.cardList()
        print('  worth', self.tally())

    def tally(self):
        # aces start high and drop one at a time
        points = [POINTS[each.rank] for each in self.held]
        while sum(points) > 21 and 11 in points:
            points[points.index(11)] = 1
        return sum(points)

    def isNatural(self):
        # 21 straight off the deal
        return len(self.held) == 2 and self.tally() == 21


def take_bet(credits):
    # loops until the bet is legal
    while True:
        try:
            bet = float(input('You have {:g} credits. Your bet: '.format(credits)))
        except ValueError:
            print('Numbers only please')
            continue
        if 0 < bet <= credits:
            return bet
        print("You can't bet that")


def hit_or_stand(shoe, player):
    # the player's whole turn
    while player.tally() <= 21:
        move = input('Hit or stand? ').lower().strip()
        if move in ('h', 'hit'):
            player.add(shoe.draw())
            player.showHand()
        elif move in ('s', 'stand'):
            break
        else:
            print('Type hit or stand')


def settle(player, dealer):
    # says who won and returns what the bet gets multiplied by
    if player.isNatural() and not dealer.isNatural():
        print('Blackjack! You win!')
        return 1.5
    if player.tally() > 21:
        print('Busted. You lose.')
        return -1
    if dealer.tally() > 21 or player.tally() > dealer.tally():
        print('You win!')
        return 1
    if player.tally() == dealer.tally():
        print('Push.')
        return 0
    print('The house wins.')
    return -1


def play_hand():
    # one hand from the deal to the payout
    shoe = deck()
    shoe.shuffle()
    player, dealer = hand(), hand('Dealer')
    for _ in range(2):
        dealer.add(shoe.draw())
        player.add(shoe.draw())
    dealer.showFirst()
    player.showHand()
    if not (player.isNatural() or dealer.isNatural()):
        hit_or_stand(shoe, player)
        while player.tally() < 21 and dealer.tally() < 17:
            dealer.add(shoe.draw())
    dealer.showHand()
    return settle(player, dealer)


def main():
    # keeps the money and the history between hands
    betting = input('Play with bets? (y/n) ').lower().startswith('y')
    credits = START_CREDITS
    history = []
    while credits > 0:
        bet = take_bet(credits) if betting else 0
        history.append(play_hand())
        credits += bet * history[-1]
        print('Won:', history.count(1) + history.count(1.5),
              'Lost:', history.count(-1), 'Pushed:', history.count(0))
        if credits == 0:
            print('Out of credits, security walks you out.')
        elif input('Another hand? (y/n) ').lower().startswith('n'):
            break


if __name__ == '__main__':
    main()
