# Blackjack Lab
# sources: class notes, python docs for random

import random

FACE_CARDS = ["Jack", "Queen", "King"]
LIMIT = 21
DEALER_STOP = 17


class card:
    def __init__(self, suit, rank):
        """Sets up a card."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Returns the card's name."""
        return f"{self.rank} of {self.suit}"


class deck:
    def __init__(self):
        """Sets up a deck."""
        self.remaining = []
        for suit in ["Hearts", "Diamonds", "Clubs", "Spades"]:
            for rank in ["Ace", *range(2, 11), *FACE_CARDS]:
                self.remaining.append(card(suit, rank))

    def shuffle(self):
        """Shuffles the deck."""
        random.shuffle(self.remaining)

    def draw(self):
        """Draws one card."""
        return self.remaining.pop()


class hand:
    def __init__(self, owner="Player"):
        """Sets up a hand."""
        self.owner = owner
        self.held_cards = []

    def add(self, card):
        """Adds one card."""
        self.held_cards.append(card)

    def showFirst(self):
        """Shows the first card."""
        print(f"{self.owner}'s visible card: {self.held_cards[0].cardInfo()}")

    def cardList(self):
        """Lists the cards."""
        for position, held in enumerate(self.held_cards, 1):
            print(f"  {position}. {held.cardInfo()}")

    def showHand(self):
        """Shows the whole hand."""
        print(f"{self.owner}'s cards:")
        self.cardList()
        print(f"Hand value: {self.tally()}")

    def tally(self):
        """Calculates the value."""
        hand_value = 0
        ace_count = 0
        for held in self.held_cards:
            if held.rank in FACE_CARDS:
                hand_value += 10
            elif held.rank == "Ace":
                hand_value += 11
                ace_count += 1
            else:
                hand_value += held.rank
        while hand_value >= LIMIT and ace_count > 0:
            hand_value -= 10
            ace_count -= 1
        return hand_value


def deal_starting_cards(game_deck, *hands):
    """Gives everybody two cards."""
    for current in hands:
        current.add(game_deck.draw())
        current.add(game_deck.draw())


def run_player_turn(game_deck, player):
    """Asks the player to hit or stand."""
    player.showHand()
    while player.tally() < LIMIT:
        selection = input("Please choose [h]it or [s]tand: ").strip().lower()
        if selection == "s":
            return
        elif selection == "h":
            player.add(game_deck.draw())
            player.showHand()
        else:
            print("Sorry, I didn't understand that.")


def run_dealer_turn(game_deck, dealer):
    """Plays for the dealer."""
    while dealer.tally() < DEALER_STOP:
        dealer.add(game_deck.draw())
    dealer.showHand()


def decide_winner(player_value, dealer_value, wins, losses, draws):
    """Announces the winner and updates the score."""
    if player_value > LIMIT:
        print("You busted. The dealer wins.")
        losses += 1
    if dealer_value > LIMIT:
        print("The dealer busted. You win!")
        wins += 1
    elif player_value > dealer_value:
        print("Congratulations, you win!")
        wins += 1
    elif player_value < dealer_value:
        print("The dealer wins.")
        losses += 1
    else:
        print("It's a draw.")
        draws += 1


def main():
    """Runs the game."""
    wins, losses, draws = 0, 0, 0
    still_playing = True
    while still_playing:
        game_deck = deck()
        game_deck.shuffle()
        player, dealer = hand(), hand("Dealer")
        deal_starting_cards(game_deck, dealer, player)
        dealer.showFirst()
        run_player_turn(game_deck, player)
        run_dealer_turn(game_deck, dealer)
        decide_winner(player.tally(), dealer.tally(), wins, losses, draws)
        print(f"Wins: {wins}   Losses: {losses}   Draws: {draws}")
        still_playing = input("Would you like to play again? [y/n]: ").strip().lower() != "n"


if __name__ == "__main__":
    main()
