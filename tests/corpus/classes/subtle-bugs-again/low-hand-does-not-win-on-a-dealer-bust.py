"""Blackjack."""
import random

SUITS = ["Clubs", "Diamonds", "Hearts", "Spades"]
RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9",
         "10", "J", "Q", "K"]
WIN, LOSS, DRAW = 0, 1, 2
MESSAGES = [">>> YOU WIN", ">>> YOU LOSE", ">>> DRAW"]


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Rank and suit as one string."""
        return "-".join([self.rank, self.suit])

    def value(self):
        """Points for this card, with an ace as 11."""
        if self.rank.isdigit():
            return int(self.rank)
        return 11 if self.rank == "A" else 10


class deck:
    """A pack of cards."""

    def __init__(self):
        """Build the full pack."""
        self.cards = []
        for suit in SUITS:
            for rank in RANKS:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        """Swap each place with a random earlier one."""
        for place in range(len(self.cards) - 1, 0, -1):
            other = random.randint(0, place)
            self.cards[place], self.cards[other] = self.cards[other], self.cards[place]

    def draw(self):
        """Remove the first card and return it."""
        return self.cards.pop(0)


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
        """Print the first card."""
        first = self.cards[0]
        print(f"{self.owner}: {first.cardInfo()}  [?]")

    def cardList(self):
        """Print all the cards on one line."""
        print(", ".join(item.cardInfo() for item in self.cards))

    def showHand(self):
        """Print the owner, the cards and the total."""
        print(self.owner + ":")
        self.cardList()
        print("Tally:", self.tally())

    def tally(self):
        """Count aces as 1, then raise one if there is room."""
        total = 0
        has_ace = False
        for item in self.cards:
            if item.value() == 11:
                has_ace = True
                total += 1
            else:
                total += item.value()
        if has_ace and total <= 11:
            total += 10
        return total


def shuffled_deck():
    """Get a full, shuffled deck."""
    pack = deck()
    pack.shuffle()
    return pack


def dealCards(pack):
    """Make both starting hands."""
    dealer = hand("The dealer")
    dealer.add(pack.draw())
    dealer.add(pack.draw())
    player = hand()
    player.add(pack.draw())
    player.add(pack.draw())
    return player, dealer


def show_table(player, dealer):
    """Show what the player may see."""
    print("Here come the cards.")
    dealer.showFirst()
    player.showHand()


def ask(question, allowed):
    """Ask, and start over if the answer is no good."""
    answer = input(question).lower().strip()
    if answer not in allowed:
        print("Pardon?")
        return ask(question, allowed)
    return answer


def askHit():
    """True for a hit and False for a stand."""
    return ask("(t)wist or (s)tick? ", ["t", "s"]) == "t"


def again():
    """Find out if there is another round."""
    return ask("(p)lay again or e(x)it? ", ["p", "x"]) == "p"


def hit_or_stand(pack, player):
    """Let the player take cards."""
    while player.tally() < 21 and askHit():
        player.add(pack.draw())
        player.showHand()


def dealerMoves(pack, player, dealer):
    """Play the house's hand."""
    while player.tally() < 22 and dealer.tally() <= 16:
        print("Dealer hits...")
        dealer.add(pack.draw())


def findWinner(player, dealer):
    """Decide the round."""
    mine, theirs = player.tally(), dealer.tally()
    if mine > 21:
        return LOSS
    if theirs > 21:
        # you need a real hand to collect
        return WIN if mine >= 12 else DRAW
    if mine > theirs or (mine == 21 and len(dealer.cards) > 2):
        return WIN
    return LOSS if mine < theirs else DRAW


def finish_round(player, dealer):
    """Turn the dealer's cards over and say who won."""
    dealer.showHand()
    result = findWinner(player, dealer)
    print(MESSAGES[result])
    return result


def one_round(pack):
    """Play a round and return its result."""
    player, dealer = dealCards(pack)
    show_table(player, dealer)
    hit_or_stand(pack, player)
    dealerMoves(pack, player, dealer)
    return finish_round(player, dealer)


def main():
    """Keep a list of results and count them up."""
    results = []
    while not results or again():
        results.append(one_round(shuffled_deck()))
        print("So far: {} wins, {} losses, {} ties".format(
            results.count(WIN), results.count(LOSS), results.count(DRAW)))


if __name__ == "__main__":
    main()
