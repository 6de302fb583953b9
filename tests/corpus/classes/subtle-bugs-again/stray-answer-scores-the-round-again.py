"""Blackjack."""
import random

SUITS = ["Hearts", "Diamonds", "Clubs", "Spades"]
RANKS = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9",
         "10", "Jack", "Queen", "King"]
WIN, LOSS, DRAW = 0, 1, 2
MESSAGES = ["Player wins.", "Dealer wins.", "Push."]


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Give back the name of this card."""
        return self.rank + " of " + self.suit

    def worth(self):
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
        """Build the full pack."""
        self.contents = []
        for suit in SUITS:
            for rank in RANKS:
                self.contents.append(card(suit, rank))

    def shuffle(self):
        """Swap each place with a random earlier one."""
        for place in range(len(self.contents) - 1, 0, -1):
            other = random.randint(0, place)
            self.contents[place], self.contents[other] = self.contents[other], self.contents[place]

    def draw(self):
        """Hand out one card."""
        top = self.contents[0]
        del self.contents[0]
        return top


class hand:
    """The cards somebody holds."""

    def __init__(self, owner="Player"):
        """Start with nothing in the hand."""
        self.owner = owner
        self.contents = []

    def add(self, card):
        """Put a card at the end of the hand."""
        self.contents = self.contents + [card]

    def showFirst(self):
        """Print the first card."""
        first = self.contents[0]
        print(f"{self.owner}: {first.cardInfo()}  [?]")

    def cardList(self):
        """Print all the cards on one line."""
        print(", ".join(item.cardInfo() for item in self.contents))

    def showHand(self):
        """Print the owner, the cards and the total."""
        print(self.owner + ":")
        self.cardList()
        print("Points:", self.tally())

    def tally(self):
        """Count aces as 1, then raise one if there is room."""
        total = 0
        has_ace = False
        for item in self.contents:
            if item.worth() == 11:
                has_ace = True
                total += 1
            else:
                total += item.worth()
        if has_ace and total <= 11:
            total += 10
        return total


def shuffled_deck():
    """Get a full, shuffled deck."""
    pack = deck()
    pack.shuffle()
    return pack


def start_hands(pack):
    """Make both starting hands."""
    dealer = hand("Dealer")
    dealer.add(pack.draw())
    dealer.add(pack.draw())
    player = hand()
    player.add(pack.draw())
    player.add(pack.draw())
    return player, dealer


def display(player, dealer):
    """Show what the player may see."""
    print("* * *")
    dealer.showFirst()
    player.showHand()


def get_choice(question, allowed):
    """Ask, and start over if the answer is no good."""
    answer = input(question).lower().strip()
    if answer not in allowed:
        print("That is not an option.")
        return get_choice(question, allowed)
    return answer


def player_turn(pack, player):
    """Hit until standing, 21 or bust."""
    while player.tally() < 21:
        if get_choice("Type hit or stand: ", ["hit", "stand"]) == "stand":
            break
        drawn = pack.draw()
        player.add(drawn)
        print("New card ->", drawn.cardInfo())
        print("Points:", player.tally())


def house_plays(pack, player, dealer):
    """Play the house's hand."""
    while player.tally() < 22 and dealer.tally() <= 16:
        print("Dealer draws a card.")
        dealer.add(pack.draw())


def judge(player, dealer):
    """Compare the two hands."""
    dealer_blackjack = dealer.tally() == 21 and len(dealer.contents) == 2
    # a bust loses whatever the dealer has
    if player.tally() > 21:
        result = LOSS
    elif player.tally() == 21 and not dealer_blackjack:
        result = WIN
    elif dealer.tally() > 21 or player.tally() > dealer.tally():
        result = WIN
    elif player.tally() < dealer.tally():
        result = LOSS
    else:
        result = DRAW
    return result


def finish_round(player, dealer):
    """Turn the dealer's cards over and say who won."""
    dealer.showHand()
    result = judge(player, dealer)
    print(MESSAGES[result])
    return result


def scoreboard(score):
    """Print the results so far."""
    print("W {} / L {} / D {}".format(score[WIN], score[LOSS], score[DRAW]))


def playHand(pack):
    """Play a round and return its result."""
    player, dealer = start_hands(pack)
    display(player, dealer)
    player_turn(pack, player)
    house_plays(pack, player, dealer)
    return finish_round(player, dealer)


def after_round(score, result):
    """Record the result and see if the player wants more."""
    answer = ""
    while answer not in ("y", "n"):
        score[result] += 1
        scoreboard(score)
        answer = input("Keep going? [y/n] ").lower()
    return answer == "y"


def main():
    """Play rounds."""
    score = [0, 0, 0]
    while after_round(score, playHand(shuffled_deck())):
        print()


if __name__ == "__main__":
    main()
