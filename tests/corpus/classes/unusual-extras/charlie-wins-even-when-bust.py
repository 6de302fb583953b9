"""Blackjack with Five-card Charlie and a Charlie hall of fame."""

import random

hall_of_fame = []


class card:
    """One playing card."""

    def __init__(self, suit, rank):
        """Remember this card's suit and rank."""
        self.the_suit = suit
        self.the_rank = rank

    def cardInfo(self):
        """Return the rank and suit."""
        return self.the_rank + " of " + self.the_suit


class deck:
    """A pack of playing cards."""

    def __init__(self):
        """Make the 52 cards."""
        rank_text = "2,3,4,5,6,7,8,9,10,Jack,Queen,King,Ace"
        self.the_cards = []
        for suit in ["Spades", "Clubs", "Diamonds", "Hearts"]:
            for rank in rank_text.split(","):
                new_card = card(suit, rank)
                self.the_cards.append(new_card)

    def shuffle(self):
        """Put the cards in a random order."""
        random.shuffle(self.the_cards)

    def draw(self):
        """Remove one card and return it."""
        return self.the_cards.pop(0)


class hand:
    """The cards that the player or the dealer holds."""

    def __init__(self, owner="Player"):
        """Start with no cards."""
        self.owner = owner
        self.the_cards = []

    def add(self, card):
        """Take one more card."""
        self.the_cards.append(card)

    def size(self):
        """Return how many cards are in the hand."""
        return len(self.the_cards)

    def showFirst(self):
        """Print the first card."""
        print(self.owner + " shows: " + self.the_cards[0].cardInfo())

    def cardList(self):
        """Print every card."""
        for next_card in self.the_cards:
            print("| " + next_card.cardInfo(), end=" ")
        print("|")

    def showHand(self):
        """Print the owner, cards and tally."""
        print(self.owner + " has:")
        self.cardList()
        print("Points:", self.tally())

    def tally(self):
        """Return the hand's value."""
        points = 0
        elevens = 0
        for next_card in self.the_cards:
            if next_card.the_rank.isdigit():
                points += int(next_card.the_rank)
            elif next_card.the_rank == "Ace":
                points += 11
                elevens += 1
            else:
                points += 10
        while elevens != 0 and points > 21:
            elevens -= 1
            points -= 10
        return points


def ask_for_cards(player, cards):
    """Hit until the player stands or the hand is finished."""
    while player.tally() < 21 and player.size() < 5:
        choice = input("Would you like to (h)it or (s)tand? ").lower()
        if choice == "h":
            player.add(cards.draw())
            player.showHand()
        elif choice == "s":
            break
        else:
            print("Only h or s please.")


def find_result(player, dealer, cards):
    """Finish the round and return win, loss or draw."""
    # Charlie wins at once so it has to go before everything else
    if player.size() == 5:
        print("Five-card Charlie! You win!")
        hall_of_fame.append([next_card.the_rank for next_card in player.the_cards])
        return "win"
    if player.tally() > 21:
        print("Bust! You lose.")
        return "loss"
    while dealer.tally() < 17 and player.tally() != 21:
        dealer.add(cards.draw())
    dealer.showHand()
    if dealer.tally() == player.tally():
        print("It's a draw.")
        return "draw"
    if dealer.tally() > 21 or dealer.tally() < player.tally():
        print("You win!")
        return "win"
    print("You lose.")
    return "loss"


def deal_round():
    """Set up a round, play it and return the result."""
    cards = deck()
    cards.shuffle()
    player = hand()
    dealer = hand("Dealer")
    for turn in range(2):
        dealer.add(cards.draw())
        player.add(cards.draw())
    dealer.showFirst()
    player.showHand()
    ask_for_cards(player, cards)
    return find_result(player, dealer, cards)


def main():
    """Play until the player quits, then list the Charlies."""
    score = {"win": 0, "loss": 0, "draw": 0}
    answer = "y"
    while answer != "n":
        score[deal_round()] += 1
        print("Wins:", score["win"], "Losses:", score["loss"], "Draws:", score["draw"])
        answer = input("Would you like to play again (y/n)? ").lower()
    for ranks in hall_of_fame:
        print("Hall of fame:", " ".join(ranks))


if __name__ == "__main__":
    main()
