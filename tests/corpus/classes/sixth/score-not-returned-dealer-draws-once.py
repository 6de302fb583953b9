"""Blackjack: one player against the dealer, at the console."""
import random


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.card_suit = suit
        self.card_rank = rank

    def cardInfo(self):
        """Return (do not print) a string that names the rank and suit."""
        info = "the " + self.card_rank + " of " + self.card_suit
        return info


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Start with 52 different cards: 13 ranks in each of 4 suits."""
        self.card_pile = []
        for suit in ["clubs", "hearts", "spades", "diamonds"]:
            for number in range(2, 11):
                self.card_pile.append(card(suit, str(number)))
            for picture in ["jack", "queen", "king", "ace"]:
                self.card_pile.append(card(suit, picture))

    def shuffle(self):
        """Put the cards in a random order."""
        new_pile = []
        while len(self.card_pile) > 0:
            position = random.randrange(len(self.card_pile))
            new_pile.append(self.card_pile.pop(position))
        self.card_pile = new_pile

    def draw(self):
        """Remove one card from the deck and return it."""
        return self.card_pile.pop()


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
        print("The first card is " + self.holding[0].cardInfo())

    def cardList(self):
        """Print every card in this hand."""
        for position in range(len(self.holding)):
            print(self.holding[position].cardInfo())

    def showHand(self):
        """Print the owner, then the cards, then the tally."""
        print("The " + self.owner + " is holding")
        self.cardList()
        print("which adds up to " + str(self.tally()))

    def tally(self):
        """Return the hand's value. Faces count 10, and each ace 11 or 1."""
        amount = 0
        number_of_aces = 0
        for this_card in self.holding:
            if this_card.card_rank == "ace":
                number_of_aces = number_of_aces + 1
                amount = amount + 1
            elif len(this_card.card_rank) > 2:
                # only the picture cards have long names
                amount = amount + 10
            else:
                amount = amount + int(this_card.card_rank)
        if number_of_aces >= 1 and amount <= 11:
            amount = amount + 10
        return amount


def deal_cards(the_deck, player, dealer):
    """Give out the first four cards and show them."""
    dealer.add(the_deck.draw())
    dealer.add(the_deck.draw())
    player.add(the_deck.draw())
    player.add(the_deck.draw())
    print("The Dealer has two cards.")
    dealer.showFirst()
    player.showHand()


def ask_player(the_deck, player):
    """Let the player hit for as long as they want."""
    finished = False
    while not finished and player.tally() < 21:
        answer = input("Please enter hit or stand: ").lower()
        if answer == "hit":
            player.add(the_deck.draw())
            player.showHand()
        elif answer == "stand":
            finished = True
        else:
            print("I am sorry, I did not understand that.")


def move_dealer(the_deck, dealer):
    """Play the dealer's part of the round."""
    if dealer.tally() < 17:
        print("The Dealer decides to hit.")
        dealer.add(the_deck.draw())
    else:
        print("The Dealer decides to stand.")


def get_result(player, dealer):
    """Compare the hands and return a word for the result."""
    if player.tally() > 21:
        return "lost"
    if dealer.tally() > 21:
        return "won"
    if player.tally() > dealer.tally():
        return "won"
    if player.tally() < dealer.tally():
        return "lost"
    return "tied"


def update_score(result, wins, losses, draws):
    """Add the result to the score and print it."""
    if result == "won":
        wins = wins + 1
    elif result == "lost":
        losses = losses + 1
    else:
        draws = draws + 1
    print("Wins:", wins, "Losses:", losses, "Draws:", draws)


def main():
    """Play rounds of Blackjack until the player quits."""
    wins = 0
    losses = 0
    draws = 0
    answer = "continue"
    while answer != "quit":
        # every round gets its own deck so we never run out
        the_deck = deck()
        the_deck.shuffle()
        player = hand()
        dealer = hand("Dealer")
        deal_cards(the_deck, player, dealer)
        ask_player(the_deck, player)
        if player.tally() < 21:
            move_dealer(the_deck, dealer)
        dealer.showHand()
        result = get_result(player, dealer)
        print("You have " + result + " this round.")
        update_score(result, wins, losses, draws)
        answer = input("Please enter continue or quit: ").lower()


if __name__ == "__main__":
    main()
