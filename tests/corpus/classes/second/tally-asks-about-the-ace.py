# Blackjack Program
# Purpose: To play the card game Blackjack against the computer.
# Note: At our kitchen table the player always calls the ace, so I did it that way.

import random


class card:

    def __init__(self, suit, rank):
        # Store the suit and the rank.
        self.the_suit = suit
        self.the_rank = rank

    def cardInfo(self):
        # Give back the description.
        return "the " + self.the_rank + " of " + self.the_suit


class deck:

    def __init__(self):
        # Build all of the cards.
        self.the_cards = []
        all_suits = ["Clubs", "Diamonds", "Hearts", "Spades"]
        all_ranks = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"]
        for one_suit in all_suits:
            for one_rank in all_ranks:
                self.the_cards.append(card(one_suit, one_rank))

    def shuffle(self):
        # Shuffle the cards.
        random.shuffle(self.the_cards)

    def draw(self):
        # Remove the top card.
        return self.the_cards.pop(0)


class hand:

    def __init__(self, owner="Player"):
        # Begin with nothing.
        self.the_owner = owner
        self.the_cards = []

    def add(self, card):
        # Receive a card.
        self.the_cards.append(card)

    def showFirst(self):
        # Display the first card.
        print("The dealer turns over", self.the_cards[0].cardInfo() + ".")

    def cardList(self):
        # Display each card.
        for one_card in self.the_cards:
            print("     " + one_card.cardInfo())

    def showHand(self):
        # Display the whole hand.
        print("The", self.the_owner, "is holding:")
        self.cardList()

    def tally(self):
        # Add up the hand.
        running_total = 0
        for one_card in self.the_cards:
            if one_card.the_rank == "Ace":
                if self.the_owner == "Player":
                    running_total += int(input("Shall your Ace count as 1 or 11? "))
                else:
                    running_total += 11
            elif one_card.the_rank in ["Jack", "Queen", "King"]:
                running_total += 10
            else:
                running_total += int(one_card.the_rank)
        return running_total


def main():
    # Main routine.
    games_won = 0
    games_lost = 0
    input("Good evening. Please press Enter to begin.")
    reply = "yes"
    while reply == "yes":
        the_deck = deck()
        the_deck.shuffle()
        player_hand = hand()
        dealer_hand = hand("Dealer")
        for counter in range(2):
            dealer_hand.add(the_deck.draw())
            player_hand.add(the_deck.draw())
        dealer_hand.showFirst()
        while True:
            player_hand.showHand()
            player_total = player_hand.tally()
            print("That makes", player_total)
            if player_total >= 21:
                break
            if input("Would you care for another card? (yes/no) ") != "yes":
                break
            player_hand.add(the_deck.draw())
        while dealer_hand.tally() < 17:
            dealer_hand.add(the_deck.draw())
        dealer_hand.showHand()
        dealer_total = dealer_hand.tally()
        print("That makes", dealer_total)
        if player_total <= 21 and (dealer_total > 21 or player_total > dealer_total):
            print("Well done, you have won the hand.")
            games_won += 1
        else:
            print("I am afraid the dealer has won the hand.")
            games_lost += 1
        print("You have won", games_won, "and lost", games_lost)
        reply = input("Shall we play another? (yes/no) ")


main()
