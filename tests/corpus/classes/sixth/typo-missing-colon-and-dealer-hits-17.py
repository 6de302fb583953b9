"""
Intro to Python, Tuesday evening group
Lab 6 - Blackjack
"""

import random


class card:
    def __init__(self, suit, rank):
        """Stores the suit and the rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Gives back the name of the card."""
        return "{} of {}".format(self.rank, self.suit)


class deck:
    def __init__(self):
        """Builds all fifty-two cards."""
        suit_names = ["Clubs", "Diamonds", "Hearts", "Spades"]
        rank_names = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10",
                      "Jack", "Queen", "King"]
        self.remaining = []
        for suit_name in suit_names:
            for rank_name in rank_names:
                self.remaining.append(card(suit_name, rank_name))

    def shuffle(self):
        """Mixes up the remaining cards."""
        random.shuffle(self.remaining)

    def draw(self):
        """Takes the top card away and returns it."""
        return self.remaining.pop(0)


class hand:
    def __init__(self, owner="Player"):
        """Makes an empty hand for the owner."""
        self.owner = owner
        self.holding = []

    def add(self, card):
        """Puts a card in the hand."""
        self.holding.append(card)

    def showFirst(self):
        """Prints the first card by itself."""
        print("The " + self.owner + "'s first card is the " + self.holding[0].cardInfo() + ".")

    def cardList(self):
        """Prints the cards as a bulleted list."""
        for one_card in self.holding:
            print("  * " + one_card.cardInfo())

    def showHand(self):
        """Prints the owner, cards and value."""
        print("The " + self.owner + " has:")
        self.cardList()
        print("  Value: " + str(self.tally()))

    def tally(self):
        """Works out the value of the hand."""
        value = 0
        high_aces = 0
        for one_card in self.holding:
            if one_card.rank == "Ace":
                value += 11
                high_aces += 1
            elif one_card.rank.isdigit():
                value += int(one_card.rank)
            else:
                value += 10
        # Change aces from 11 to 1, one at a time
        while value > 21 and high_aces > 0:
            value -= 10
            high_aces -= 1
        return value


def deal_cards(the_deck, player, dealer):
    """Gives out the opening cards and displays them."""
    for _ in range(2):
        dealer.add(the_deck.draw())
        player.add(the_deck.draw())
    dealer.showFirst()
    player.showHand()


def player_plays(the_deck, player):
    """Offers cards until the player has had enough."""
    while player.tally() < 21:
        reply = input("Would you like another card? (Y/N): ").upper()
        if reply == "Y":
            player.add(the_deck.draw())
            player.showHand()
        elif reply == "N":
            return
        else:
            print("Please enter Y or N.")


def dealer_plays(the_deck, dealer):
    """Plays the hand for the dealer."""
    while dealer.tally() <= 17:
        print("The Dealer takes a card...")
        dealer.add(the_deck.draw())


def find_result(player, dealer):
    """Announces the winner and returns the heading to score it under."""
    if player.tally() > 21:
        print("You went over 21. You lose.")
        return "Losses"
    elif dealer.tally() > 21:
        print("The Dealer went over 21. You win!")
        return "Wins"
    elif player.tally() > dealer.tally()
        print("You have the better hand. You win!")
        return "Wins"
    elif player.tally() < dealer.tally():
        print("The Dealer has the better hand. You lose.")
        return "Losses"
    else:
        print("This round is a draw.")
        return "Draws"


def main():
    """Repeats rounds and keeps the score."""
    score = {"Wins": 0, "Losses": 0, "Draws": 0}
    reply = "Y"
    while reply != "N":
        the_deck = deck()
        the_deck.shuffle()
        player = hand()
        dealer = hand("Dealer")
        deal_cards(the_deck, player, dealer)
        player_plays(the_deck, player)
        # The dealer only needs to play if the player is under 21
        if player.tally() < 21:
            dealer_plays(the_deck, dealer)
        dealer.showHand()
        score[find_result(player, dealer)] += 1
        for heading in score:
            print(heading + ": " + str(score[heading]))
        reply = input("Would you like to play again? (Y/N): ").upper()
    print("Thank you for playing.")


if __name__ == "__main__":
    main()
