"""Blackjack."""
import random

SUITS = ["Clubs♣", "Hearts♥", "Spades♠", "Diamonds♦"]
RANKS = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9",
         "10", "Jack", "Queen", "King"]
WIN, LOSS, DRAW = 0, 1, 2
MESSAGES = ["You win!", "You lose.", "It's a draw."]


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Rank and suit as one string."""
        return " of ".join([self.rank, self.suit])

    def points(self):
        """How much the card is worth at most."""
        if self.rank == "Ace":
            return 11
        elif self.rank in RANKS[-3:]:
            return 10
        else:
            return int(self.rank)


class deck:
    """A pack of cards."""

    def __init__(self):
        """Make one card of every rank in every suit."""
        self.cards = [card(suit, rank) for suit in SUITS for rank in RANKS]

    def shuffle(self):
        """Swap each place with a random earlier one."""
        for place in range(len(self.cards) - 1, 0, -1):
            other = random.randint(0, place)
            self.cards[place], self.cards[other] = self.cards[other], self.cards[place]

    def draw(self):
        """Take the top card off."""
        return self.cards.pop()


class hand:
    """The cards somebody holds."""

    def __init__(self, owner="Player"):
        """Start with nothing in the hand."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Put a card at the end of the hand."""
        self.cards = self.cards + [card]

    def showFirst(self):
        """Print just the face-up card."""
        print(self.owner, "turns over", self.cards[0].cardInfo())

    def cardList(self):
        """Print each card in brackets."""
        for item in self.cards:
            print("[" + item.cardInfo() + "]", end=" ")
        print()

    def showHand(self):
        """Print the owner, the cards and what they add up to."""
        print(self.owner, "holds")
        self.cardList()
        print("Total:", sum(item.points() for item in self.cards))

    def tally(self):
        """Count aces as 1, then raise one if there is room."""
        total = 0
        has_ace = False
        for item in self.cards:
            if item.points() == 11:
                has_ace = True
                total += 1
            else:
                total += item.points()
        if has_ace and total <= 11:
            total += 10
        return total


def dealCards(pack):
    """Make both starting hands."""
    dealer = hand("Dealer")
    dealer.add(pack.draw())
    dealer.add(pack.draw())
    player = hand()
    player.add(pack.draw())
    player.add(pack.draw())
    return player, dealer


def ask_key(question, allowed):
    """Keep asking until the answer is one we know."""
    while True:
        answer = input(question).strip().lower()
        if answer in allowed:
            return answer
        print("Invalid input!")


def wants_card():
    """True for a hit and False for a stand."""
    return ask_key("Type hit or stand: ", ["hit", "stand"]) == "hit"


def player_turn(pack, player):
    """Let the player take cards."""
    while player.tally() < 21 and wants_card():
        player.add(pack.draw())
        player.showHand()


def dealerMoves(pack, player, dealer):
    """The dealer draws to 17 unless the player is bust."""
    if player.tally() <= 21:
        while dealer.tally() < 17:
            dealer.add(pack.draw())


def outcome(player, dealer):
    """Work out how the round ended for the player."""
    mine, theirs = player.tally(), dealer.tally()
    if mine > 21:
        return LOSS
    if mine == 21:
        # only a dealer's blackjack can hold off a 21
        return DRAW if theirs == 21 and len(dealer.cards) == 2 else WIN
    if theirs > 21 or mine > theirs:
        return WIN
    return DRAW if mine == theirs else LOSS


def announce(player, dealer):
    """Turn the dealer's cards over and say who won."""
    dealer.showHand()
    result = outcome(player, dealer)
    print(MESSAGES[result])
    return result


def main():
    """Run the whole game."""
    wins = losses = draws = 0
    while True:
        pack = deck()
        pack.shuffle()
        player, dealer = dealCards(pack)
        print("dealing new cards")
        player.showHand()
        dealer.showFirst()
        player_turn(pack, player)
        dealerMoves(pack, player, dealer)
        result = announce(player, dealer)
        if result == WIN:
            wins += 1
        elif result == LOSS:
            losses += 1
        else:
            draws += 1
        print("W {} / L {} / D {}".format(wins, losses, draws))
        if ask_key("1) Play on  2) Quit > ", ["1", "2"]) == "2":
            break


if __name__ == "__main__":
    main()
