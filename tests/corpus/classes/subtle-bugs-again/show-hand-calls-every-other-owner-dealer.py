# Blackjack
import random

SUITS = ["Clubs", "Diamonds", "Hearts", "Spades"]
RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9",
         "10", "J", "Q", "K"]
WIN, LOSS, DRAW = 0, 1, 2
MESSAGES = ["You beat the dealer.", "The house wins this round.", "That is a push."]


class card:
    # One playing card.

    def __init__(self, suit, rank):
        # Remember the suit and the rank.
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # Give back the name of this card.
        return self.rank + "-" + self.suit

    def points(self):
        # How much the card is worth at most.
        if self.rank == "A":
            return 11
        elif self.rank in RANKS[-3:]:
            return 10
        else:
            return int(self.rank)


class deck:
    # A pack of cards.

    def __init__(self):
        # Build the full pack.
        self.contents = []
        for suit in SUITS:
            for rank in RANKS:
                self.contents.append(card(suit, rank))

    def shuffle(self):
        # Put the pack in a random order.
        self.contents = random.sample(self.contents, len(self.contents))

    def draw(self):
        # Hand out one card.
        top = self.contents[0]
        del self.contents[0]
        return top


class hand:
    # The cards somebody holds.

    def __init__(self, owner="Player"):
        # Start with nothing in the hand.
        self.owner = owner
        self.contents = []

    def add(self, card):
        # Put a card at the end of the hand.
        self.contents = self.contents + [card]

    def showFirst(self):
        # Print just the face-up card.
        print(self.owner, "has face up:", self.contents[0].cardInfo())

    def cardList(self):
        # Print all the cards on one line.
        print(", ".join(item.cardInfo() for item in self.contents))

    def showHand(self):
        # Say whose hand it is, then the cards and total.
        print("Your hand:" if self.owner == "Player" else "Dealer's hand:")
        self.cardList()
        print("Points:", self.tally())

    def tally(self):
        # Count aces as 1, then raise one if there is room.
        total = 0
        has_ace = False
        for item in self.contents:
            if item.points() == 11:
                has_ace = True
                total += 1
            else:
                total += item.points()
        if has_ace and total <= 11:
            total += 10
        return total


def deal(pack):
    # Give out the first four cards.
    player, dealer = hand(), hand("Dealer")
    for seat in (dealer, player, dealer, player):
        seat.add(pack.draw())
    return player, dealer


def readAnswer(question, allowed):
    # Ask, and start over if the answer is no good.
    answer = input(question).lower().strip()
    if answer not in allowed:
        print("Please use one of the choices.")
        return readAnswer(question, allowed)
    return answer


def player_turn(pack, player):
    # Hit until standing, 21 or bust.
    while player.tally() < 21:
        if readAnswer("1) Hit  2) Stand > ", ["1", "2"]) == "2":
            break
        drawn = pack.draw()
        player.add(drawn)
        print("You get:", drawn.cardInfo())
        print("Points:", player.tally())


def house_plays(pack, player, dealer):
    # The dealer draws to 17 unless the player is bust.
    if player.tally() <= 21:
        while dealer.tally() < 17:
            dealer.add(pack.draw())


def outcome(player, dealer):
    # Work out how the round ended for the player.
    mine, theirs = player.tally(), dealer.tally()
    if mine > 21:
        return LOSS
    if mine == 21:
        # only a dealer's blackjack can hold off a 21
        return DRAW if theirs == 21 and len(dealer.contents) == 2 else WIN
    if theirs > 21 or mine > theirs:
        return WIN
    return DRAW if mine == theirs else LOSS


def announce(player, dealer):
    # Turn the dealer's cards over and say who won.
    dealer.showHand()
    result = outcome(player, dealer)
    print(MESSAGES[result])
    return result


def main():
    # Run the whole game.
    wins = losses = draws = 0
    while True:
        pack = deck()
        pack.shuffle()
        player, dealer = deal(pack)
        print("dealing new cards")
        player.showHand()
        dealer.showFirst()
        player_turn(pack, player)
        house_plays(pack, player, dealer)
        result = announce(player, dealer)
        if result == WIN:
            wins += 1
        elif result == LOSS:
            losses += 1
        else:
            draws += 1
        print("Score - wins {}, losses {}, pushes {}".format(wins, losses, draws))
        if readAnswer("Play again? (y/n) ", ["y", "n"]) == "n":
            break


if __name__ == "__main__":
    main()
