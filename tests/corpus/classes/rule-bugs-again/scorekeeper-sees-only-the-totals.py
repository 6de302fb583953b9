"""Blackjack. The dealer fills the house hand in secret before you play."""
import random

DECK_RANKS = ["Ace", "King", "Queen", "Jack", "10", "9", "8", "7", "6", "5", "4", "3", "2"]
DECK_SUITS = ["Spades", "Hearts", "Diamonds", "Clubs"]


class card:
    def __init__(self, suit, rank):
        # Input: a suit and a rank. Output: none.
        self.suit_name = suit
        self.rank_name = rank

    def cardInfo(self):
        # Output: the two names in one string.
        return self.rank_name + " of " + self.suit_name


class deck:
    def __init__(self):
        # Fills the deck from the two lists above.
        self.card_pile = []
        for suit_name in DECK_SUITS:
            for rank_name in DECK_RANKS:
                self.card_pile.insert(0, card(suit_name, rank_name))

    def shuffle(self):
        # Puts the pile in a random order.
        random.shuffle(self.card_pile)

    def draw(self):
        # Output: the card removed from the pile.
        return self.card_pile.pop()


class hand:
    def __init__(self, owner="Player"):
        # Input: who the hand belongs to.
        self.owner_name = owner
        self.held_cards = []

    def add(self, card):
        # Input: a card to hold.
        self.held_cards.append(card)

    def showFirst(self):
        # Prints the first held card.
        print(self.owner_name + " first card....." + self.held_cards[0].cardInfo())

    def cardList(self):
        # Prints all held cards.
        print(", ".join([held.cardInfo() for held in self.held_cards]))

    def showHand(self):
        # Prints the name, the cards and the total.
        print(self.owner_name + " cards.....", end="")
        self.cardList()
        print(self.owner_name + " total....." + str(self.tally()))

    def tally(self):
        # Output: the total, with aces lowered as far as needed.
        names = [held.rank_name for held in self.held_cards]
        total = sum([int(name) if name.isdigit() else 10 for name in names])
        high_aces = names.count("Ace")
        total += high_aces
        while total > 21 and high_aces > 0:
            total -= 10
            high_aces -= 1
        return total


def read_choice(prompt_text, choices):
    # Output: a choice that is in the list.
    typed = input(prompt_text).lower().strip()
    while typed not in choices:
        print("Please check your spelling.")
        typed = input(prompt_text).lower().strip()
    return typed


def deal_cards(game_deck, player_hand, dealer_hand):
    # Gives two cards each and shows the table.
    for next_hand in [dealer_hand, player_hand] * 2:
        next_hand.add(game_deck.draw())
    dealer_hand.showFirst()
    player_hand.showHand()


def fill_dealer(game_deck, dealer_hand):
    # The dealer draws face down.
    while dealer_hand.tally() < 17:
        dealer_hand.add(game_deck.draw())


def fill_player(game_deck, player_hand):
    # The player draws face up.
    while player_hand.tally() < 21:
        if read_choice("Type HIT or STAND: ", ["hit", "stand"]) == "stand":
            return
        player_hand.add(game_deck.draw())
        player_hand.showHand()


def is_natural(some_hand):
    # Output: True for 21 on two cards.
    return len(some_hand.held_cards) == 2 and some_hand.tally() == 21


def announce(player_hand, dealer_hand):
    # Prints who won.
    mine, theirs = player_hand.tally(), dealer_hand.tally()
    if is_natural(player_hand) and not is_natural(dealer_hand):
        print("Blackjack! You are the winner.")
    elif mine > 21 or mine < theirs <= 21:
        print("The dealer is the winner.")
    elif mine == theirs:
        print("The round is a draw.")
    else:
        print("You are the winner.")


def keep_score(record, mine, theirs):
    # Adds the round to the record and prints it.
    if mine > 21 or mine < theirs <= 21:
        record["losses"] += 1
    elif mine == theirs:
        record["draws"] += 1
    else:
        record["wins"] += 1
    for heading in record:
        print(heading.capitalize() + ": " + str(record[heading]))


def main():
    # Calls the steps in order for each round.
    record = {"wins": 0, "losses": 0, "draws": 0}
    choice = "again"
    while choice == "again":
        game_deck = deck()
        game_deck.shuffle()
        player_hand, dealer_hand = hand(), hand("Dealer")
        deal_cards(game_deck, player_hand, dealer_hand)
        fill_dealer(game_deck, dealer_hand)
        fill_player(game_deck, player_hand)
        dealer_hand.showHand()
        announce(player_hand, dealer_hand)
        keep_score(record, player_hand.tally(), dealer_hand.tally())
        choice = read_choice("Type AGAIN or QUIT: ", ["again", "quit"])


if __name__ == "__main__":
    main()
