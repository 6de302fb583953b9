import random


class Card:
    def __init__(self, suit, rank):
        self.suit = suit
        self.rank = rank

    def __str__(self):
        return f"{self.rank['rank']} of {self.suit}"


class Deck:
    def __init__(self):
        self.cards = []
        suits = ["spades", "clubs", "hearts", "diamonds"]
        ranks = [
            {"rank": "A", "value": 11}, {"rank": "2", "value": 2},
            {"rank": "3", "value": 3}, {"rank": "4", "value": 4},
            {"rank": "5", "value": 5}, {"rank": "6", "value": 6},
            {"rank": "7", "value": 7}, {"rank": "8", "value": 8},
            {"rank": "9", "value": 8}, {"rank": "10", "value": 10},
            {"rank": "J", "value": 10}, {"rank": "Q", "value": 10},
            {"rank": "K", "value": 10},
        ]
        for suit in suits:
            for rank in ranks:
                self.cards.append(Card(suit, rank))

    def shuffle(self):
        if len(self.cards) > 1:
            random.shuffle(self.cards)

    def deal(self, number):
        cards_dealt = []
        for x in range(number):
            if len(self.cards) > 0:
                cards_dealt.append(self.cards.pop())
        return cards_dealt


class Hand:
    def __init__(self, dealer=False):
        self.cards = []
        self.dealer = dealer

    def add_card(self, card_list):
        self.cards.extend(card_list)

    def get_value(self):
        value = 0
        has_ace = False
        for card in self.cards:
            value += card.rank["value"]
            if card.rank["rank"] == "A":
                has_ace = True
        if has_ace and value > 21:
            value -= 10
        return value

    def display(self, show_all=False):
        print("Dealer's hand:" if self.dealer else "Your hand:")
        for index, card in enumerate(self.cards):
            if index == 0 and self.dealer and not show_all:
                print("hidden")
            else:
                print(card)
        if not self.dealer or show_all:
            print("Value:", self.get_value())
        print()


class Game:
    def play(self):
        game_number = 0
        games_to_play = 0
        while games_to_play <= 0:
            try:
                games_to_play = int(input("How many games do you want to play? "))
            except ValueError:
                print("You must enter a number.")

        while game_number < games_to_play:
            game_number += 1
            deck = Deck()
            deck.shuffle()
            player_hand = Hand()
            dealer_hand = Hand(dealer=True)
            for i in range(2):
                player_hand.add_card(deck.deal(1))
                dealer_hand.add_card(deck.deal(1))
            print("*" * 30)
            print(f"Game {game_number} of {games_to_play}")
            print("*" * 30)
            player_hand.display()
            dealer_hand.display()

            choice = ""
            while player_hand.get_value() < 21 and choice not in ["s", "stand"]:
                choice = input("Please choose 'Hit' or 'Stand': ").lower()
                if choice in ["hit", "h"]:
                    player_hand.add_card(deck.deal(1))
                    player_hand.display()
            if player_hand.get_value() > 21:
                print("You busted. Dealer wins! 😭")
                continue

            dealer_value = dealer_hand.get_value()
            if dealer_value < 17:
                dealer_hand.add_card(deck.deal(1))
            dealer_hand.display(show_all=True)

            if dealer_hand.get_value() > 21:
                print("Dealer busted. You win! 😀")
            elif player_hand.get_value() > dealer_value:
                print("You win! 😀")
            elif player_hand.get_value() == dealer_value:
                print("Tie! 😑")
            else:
                print("Dealer wins. 😭")
        print("\nThanks for playing!")


g = Game()
g.play()
