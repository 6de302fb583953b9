import random

wins = 0
losses = 0
draws = 0
dealer_done = False


class card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return f"{self.rank} of {self.suit}"


class deck:
    def __init__(self):
        self.cards = []
        for suit in ['Hearts', 'Clubs', 'Diamonds', 'Spades']:
            for number in range(2, 11):
                self.cards.append(card(suit, str(number)))
            for name in ['Jack', 'Queen', 'King', 'Ace']:
                self.cards.append(card(suit, name))

    def shuffle(self):
        random.shuffle(self.cards)

    def draw(self):
        return self.cards.pop(0)


class hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = []

    def add(self, card):
        self.cards.append(card)

    def showFirst(self):
        print(self.owner, 'shows one card:', self.cards[0].cardInfo())

    def cardList(self):
        print(', '.join(c.cardInfo() for c in self.cards))

    def showHand(self):
        print(self.owner, 'hand: ', end='')
        self.cardList()
        print(self.owner, 'tally:', self.tally())

    def tally(self):
        total = 0
        aces = 0
        for c in self.cards:
            if c.rank == 'Ace':
                total += 11
                aces += 1
            elif len(c.rank) > 2:  # jack, queen, king
                total += 10
            else:
                total += int(c.rank)
        for i in range(aces):
            if total > 21:
                total -= 10
        return total


def dealer_check(dealer):
    global dealer_done
    if dealer.tally() >= 17:
        dealer_done = True


def player_turn(cards, player):
    while player.tally() < 21:
        move = input('[H]it [S]tand: ').lower()
        if move == 'h':
            player.add(cards.draw())
            player.showHand()
        if move == 's':
            break


def dealer_turn(cards, dealer):
    while not dealer_done:
        print('Dealer draws a card.')
        dealer.add(cards.draw())
        dealer_check(dealer)


def end_round(player, dealer):
    global wins, losses, draws
    dealer.showHand()
    if player.tally() > 21 or player.tally() < dealer.tally() <= 21:
        print('Sorry, you lose')
        losses += 1
    elif player.tally() == dealer.tally():
        print("It's a draw")
        draws += 1
    else:
        print('Congrats, you win')
        wins += 1
    print('Wins:', wins, 'Losses:', losses, 'Draws:', draws)


def new_round():
    global dealer_done
    print('dealing new cards')
    cards = deck()
    cards.shuffle()
    dealer = hand('Dealer')
    player = hand()
    dealer.add(cards.draw())
    dealer.add(cards.draw())
    player.add(cards.draw())
    player.add(cards.draw())
    dealer.showFirst()
    player.showHand()
    dealer_check(dealer)
    # dealer blackjack ends it straight away
    if dealer.tally() == 21:
        end_round(player, dealer)
        return
    player_turn(cards, player)
    if player.tally() < 21:
        dealer_turn(cards, dealer)
    end_round(player, dealer)
    dealer_done = False


def main():
    key = 'c'
    while key != 'q':
        if key == 'c':
            new_round()
        key = input('[Q]uit or [C]ontinue: ').lower()


if __name__ == '__main__':
    main()
