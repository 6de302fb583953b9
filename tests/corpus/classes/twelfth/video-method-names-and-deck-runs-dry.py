import random


class Card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        return f"{self.rank} of {self.suit}"


class Deck:
    def __init__(self):
        self.cards = []
        self.build()

    # fills up the deck
    def build(self):
        for suit in ["Spades", "Clubs", "Diamonds", "Hearts"]:
            for rank in ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]:
                self.cards.append(Card(suit, rank))

    # mixes the deck
    def shuffle(self):
        if len(self.cards) > 1:
            random.shuffle(self.cards)

    # gives out the top card
    def draw(self):
        return self.cards.pop(0)


class Hand:
    def __init__(self, owner="Player"):
        self.owner = owner
        self.cards = []

    # puts a card in the hand
    def add_card(self, card):
        self.cards.append(card)

    # adds up the hand
    def get_value(self):
        value = 0
        aces = [card for card in self.cards if card.rank == "A"]
        for card in self.cards:
            if card.rank.isnumeric():
                value += int(card.rank)
            elif card.rank != "A":
                value += 10
        value += len(aces)
        if aces and value <= 11:
            value += 10
        return value

    def showFirst(self):
        print(f"{self.owner}'s hand: {self.cards[0].cardInfo()} + hidden")

    def cardList(self):
        for card in self.cards:
            print(card.cardInfo())

    def showHand(self):
        print(f"{self.owner}'s hand:")
        self.cardList()
        print("Value:", self.get_value(), "\n")


class Blackjack:
    def __init__(self):
        self.deck = Deck()
        self.wins = 0
        self.losses = 0
        self.ties = 0

    # runs the game
    def play(self):
        game_number = 0
        again = "y"
        while again in ["y", "yes"]:
            game_number += 1
            print("*" * 30 + f"\nGame {game_number}\n" + "*" * 30)
            self.deck.shuffle()  # resets the deck for the new game
            player = Hand()
            dealer = Hand("Dealer")
            for i in range(2):
                player.add_card(self.deck.draw())
                dealer.add_card(self.deck.draw())
            player.showHand()
            dealer.showFirst()

            choice = ""
            while player.get_value() < 21 and choice not in ["s", "stand"]:
                choice = input("Please choose 'Hit' or 'Stand': ").lower()
                if choice in ["h", "hit"]:
                    player.add_card(self.deck.draw())
                    player.showHand()

            if choice in ["s", "stand"]:
                while dealer.get_value() < 17:
                    dealer.add_card(self.deck.draw())
            dealer.showHand()
            self.check_winner(player.get_value(), dealer.get_value())
            print(f"Wins: {self.wins} - Losses: {self.losses} - Ties: {self.ties}")
            again = input("Play again? [Y/N] ").lower()

    # finds the winner
    def check_winner(self, player_value, dealer_value):
        if player_value > 21 or 21 >= dealer_value > player_value:
            print("Dealer wins.")
            self.losses += 1
        elif player_value == dealer_value:
            print("Tie!")
            self.ties += 1
        else:
            print("You win!")
            self.wins += 1


if __name__ == "__main__":
    g = Blackjack()
    g.play()
