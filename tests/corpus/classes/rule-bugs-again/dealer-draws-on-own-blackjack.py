import random

BLACKJACK = 0
BANNER = "$$$  B L A C K J A C K  $$$"


class card:
    def __init__(self, suit, rank):
        """Takes a suit and a rank and stores them."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Returns the card in square brackets."""
        return f"[{self.rank} {self.suit}]"


class deck:
    def __init__(self):
        """Creates the list of 52 cards."""
        ranks = ["A", "K", "Q", "J"] + list(range(10, 1, -1))
        self.cards = [card(suit, rank) for suit in ["♣", "♦", "♥", "♠"] for rank in ranks]

    def shuffle(self):
        """Shuffles the list."""
        random.shuffle(self.cards)

    def draw(self):
        """Returns a card and deletes it from the list."""
        top_card = self.cards[0]
        del self.cards[0]
        return top_card


class hand:
    def __init__(self, owner="Player"):
        """Takes the owner's name and starts an empty list."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Appends a card."""
        self.cards.append(card)

    def showFirst(self):
        """Prints the first card."""
        print(f"  {self.owner}'s first card: {self.cards[0].cardInfo()}")

    def cardList(self):
        """Prints the full list."""
        print("".join(one.cardInfo() for one in self.cards), end="")

    def showHand(self):
        """Prints the owner, the list and the score."""
        print(f"  {self.owner}'s cards: ", end="")
        self.cardList()
        print(f", current total: {self.tally()}")

    def tally(self):
        """Returns the total of the cards."""
        letters = {"A": 11, "K": 10, "Q": 10, "J": 10}
        numbers = [letters.get(one.rank, one.rank) for one in self.cards]
        while 11 in numbers and sum(numbers) > 21:
            numbers.remove(11)
            numbers.append(1)
        return sum(numbers)


def calculate_score(some_hand):
    """Returns the hand's score, or the BLACKJACK code."""
    if some_hand.tally() == 21 and len(some_hand.cards) == 2:
        return BLACKJACK
    return some_hand.tally()


def compare(user_score, dealer_score):
    """Returns the result and a message."""
    if user_score > 21:
        return "loss", "You went over. You lose 😭"
    elif user_score == dealer_score:
        return "draw", "Draw 🙃"
    elif dealer_score == BLACKJACK:
        return "loss", "You lose, dealer has Blackjack 😱"
    elif user_score == BLACKJACK:
        return "win", "You win with a Blackjack 😎"
    elif dealer_score > 21 or user_score > dealer_score:
        return "win", "You win 😃"
    return "loss", "You lose 😤"


def user_plays(the_deck, user):
    """Lets the user take cards until they pass."""
    while user.tally() < 21:
        typed = input("Type 'h' to hit, type 's' to stand: ").lower()
        if typed == "s":
            break
        if typed == "h":
            user.add(the_deck.draw())
            user.showHand()


def play_game():
    """Plays one round and returns its result."""
    the_deck = deck()
    the_deck.shuffle()
    user, dealer = hand(), hand("Dealer")
    for _ in range(2):
        user.add(the_deck.draw())
        dealer.add(the_deck.draw())
    user.showHand()
    dealer.showFirst()
    user_plays(the_deck, user)
    # no need for the dealer to play after a blackjack or a bust
    if BLACKJACK < calculate_score(user) <= 21:
        while calculate_score(dealer) < 17:
            dealer.add(the_deck.draw())
    dealer.showHand()
    result, message = compare(calculate_score(user), calculate_score(dealer))
    print(message)
    return result


def main():
    """Repeats the game and prints the record."""
    print(BANNER)
    past = []
    typed = "y"
    while typed != "n":
        past.append(play_game())
        print(f"🏆 Wins: {past.count('win')}  💀 Losses: {past.count('loss')}  "
              f"🤝 Draws: {past.count('draw')}")
        typed = input("Do you want to play again? Type 'y' or 'n': ").lower()


if __name__ == "__main__":
    main()
