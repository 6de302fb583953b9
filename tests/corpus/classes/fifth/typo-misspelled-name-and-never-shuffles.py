"""Blackjack: one player against the dealer, at the console."""
import random
import time

VALUES = {'Two': 2, 'Three': 3, 'Four': 4, 'Five': 5, 'Six': 6, 'Seven': 7, 'Eight': 8, 'Nine': 9, 'Ten': 10, 'Jack': 10, 'Queen': 10, 'King': 10, 'Ace': 11}


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Return (do not print) a string that names the rank and suit."""
        return "{} of {}".format(self.rank, self.suit)


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Start with 52 different cards: 13 ranks in each of 4 suits."""
        self.card_list = []
        for rank in VALUES:
            self.card_list.append(card('Hearts', rank))
            self.card_list.append(card('Clubs', rank))
            self.card_list.append(card('Spades', rank))
            self.card_list.append(card('Diamonds', rank))

    def shuffle(self):
        """Put the cards in a random order."""
        random.shuffle(self.card_list)

    def draw(self):
        """Remove one card from the deck and return it."""
        top_card = self.card_list.pop(0)
        return top_card


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Start with no cards, and remember whose hand this is."""
        self.owner = owner
        self.holding = []

    def add(self, card):
        """Take one more card into this hand."""
        self.holding.append(card)

    def showFirst(self):
        """Print the first card, and no other."""
        print("The", self.owner, "turns over a", self.holding[0].cardInfo())

    def cardList(self):
        """Print every card in this hand."""
        for each_card in self.holding:
            print("\t" + each_card.cardInfo())

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print("The", self.owner, "is holding")
        self.cardList()
        print("for a total of", self.tally())

    def tally(self):
        """Return the hand's value. Faces count 10, and each ace 11 or 1."""
        values = [VALUES[each_card.rank] for each_card in self.holding]
        while sum(values) > 21 and 11 in values:
            values[values.index(11)] = 1   # swap an ace to a 1
        return sum(values)


def set_up_table():
    """Gets the deck and both hands ready."""
    game_deck = deck()
    game_deck.shuffle
    player_hand = hand("Player")
    dealer_hand = hand("Dealer")
    for count in range(2):
        dealer_hand.add(game_deck.draw())
        player_hand.add(game_deck.draw())
    return game_deck, player_hand, dealer_hand


def player_goes(game_deck, player_hand):
    """Player hits until they want to stop."""
    player_hand.showHand()
    while player_hand.tally() < 21:
        choice = input("Do you want to (h)it or (s)tand? ").lower()
        if choice == "s":
            return
        if choice == "h":
            player_hand.add(game_deck.draw())
            player_hand.showHand()


def dealer_goes(game_deck, dealer_hand):
    """Dealer keeps going up to 17."""
    print("Now the dealer plays...")
    time.sleep(0.5)
    while dealer_hand.tally() <= 17:
        dealer_hand.add(game_deck.draw())
    dealer_hand.showHand()


def find_winner(player_total, dealer_total):
    """Returns which spot in the score list to add to."""
    if player_total > 21:
        print("You went over, the dealer wins.")
        return 1
    if dealer_total > 21 or player_total > dealer_total:
        print("Congratulations, you win!")
        return 0
    if dealer_total > player_total:
        print("Sorry, the dealer wins.")
        return 1
    print("It is a draw.")
    return 2


def main():
    """Play rounds of Blackjack until the player quits."""
    score = [0, 0, 0]  # wins, losses, draws
    while True:
        game_deck, player_hand, dealer_hand = set_up_table()
        dealer_hand.showFirst()
        if player_hand.tally() == 21:
            # blackjack so nobody gets more cards
            player_hand.showHand()
            dealer_hand.showHand()
        else:
            player_goes(game_deck, player_hand)
            dealer_goes(game_deck, dealer_hand)
        score[find_winner(player_hand.tally(), delaer_hand.tally())] += 1
        print("You have", score[0], "wins,", score[1], "losses and", score[2], "draws.")
        if input("Press Enter for a new hand or type q to quit: ").lower() == "q":
            break


if __name__ == "__main__":
    main()
