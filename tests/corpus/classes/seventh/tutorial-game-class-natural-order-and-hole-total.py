# Blackjack - started from a "Python for beginners" walkthrough, changed to fit the lab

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
        suits = ["spades", "clubs", "hearts", "diamonds"]
        ranks = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
        for suit in suits:
            for rank in ranks:
                self.cards.append(Card(suit, rank))

    def shuffle(self):
        if len(self.cards) > 1:
            random.shuffle(self.cards)

    def draw(self):
        if len(self.cards) > 0:
            return self.cards.pop()


class Hand:
    def __init__(self, owner="Player"):
        self.cards = []
        self.value = 0
        self.owner = owner

    def add(self, card):
        self.cards.append(card)

    def calculate_value(self):
        """Works out self.value from the cards"""
        self.value = 0
        aces = 0
        for card in self.cards:
            if card.rank.isnumeric():
                self.value += int(card.rank)
            elif card.rank == "A":
                aces += 1
                self.value += 11
            else:
                self.value += 10
        while aces and self.value > 21:
            self.value -= 10
            aces -= 1

    def tally(self):
        self.calculate_value()
        return self.value

    def is_blackjack(self):
        return self.tally() == 21

    def showFirst(self):
        print(self.cards[0].cardInfo())

    def cardList(self):
        for card in self.cards:
            print(card.cardInfo())

    def showHand(self):
        print(f"{self.owner}'s hand:")
        self.cardList()
        print("Value:", self.tally())
        print()


class Game:
    def __init__(self):
        self.wins = 0
        self.losses = 0
        self.ties = 0

    def play(self):
        """Keeps starting games"""
        game_number = 0
        choice = "y"
        while choice not in ["n", "no"]:
            game_number += 1
            print("*" * 30)
            print(f"Game {game_number}")
            print("*" * 30)
            self.play_game()
            print(f"Wins: {self.wins}  Losses: {self.losses}  Ties: {self.ties}")
            choice = input("Do you want to play another game? (Y/N): ").lower()
        print("\nThanks for playing!")

    def play_game(self):
        """Plays one game"""
        deck = Deck()
        deck.shuffle()
        player_hand = Hand()
        dealer_hand = Hand("Dealer")
        for i in range(2):
            player_hand.add(deck.draw())
            dealer_hand.add(deck.draw())

        player_hand.showHand()
        print("Dealer's hand:")
        dealer_hand.showFirst()
        print("hidden")
        print("Value:", dealer_hand.tally())
        print()
        if self.check_winner(player_hand, dealer_hand):
            return

        choice = ""
        while player_hand.tally() < 21 and choice not in ["s", "stand"]:
            choice = input("Please choose 'Hit' or 'Stand' (or H/S): ").lower()
            if choice in ["hit", "h"]:
                player_hand.add(deck.draw())
                player_hand.showHand()
        if self.check_winner(player_hand, dealer_hand):
            return

        # dealer's turn
        while dealer_hand.tally() < 17:
            dealer_hand.add(deck.draw())
        dealer_hand.showHand()
        if self.check_winner(player_hand, dealer_hand):
            return
        self.check_winner(player_hand, dealer_hand, True)

    def check_winner(self, player_hand, dealer_hand, game_over=False):
        """Returns True if the game has been decided"""
        if player_hand.tally() > 21:
            print("You busted. Dealer wins! 😭")
            self.losses += 1
        elif dealer_hand.tally() > 21:
            print("Dealer busted. You win! 😀")
            self.wins += 1
        elif player_hand.is_blackjack():
            print("You have blackjack. You win! 😀")
            self.wins += 1
        elif dealer_hand.is_blackjack():
            print("Dealer has blackjack. Dealer wins! 😭")
            self.losses += 1
        elif player_hand.is_blackjack() and dealer_hand.is_blackjack():
            print("Both players have blackjack! Tie! 😑")
            self.ties += 1
        elif not game_over:
            return False
        elif player_hand.tally() > dealer_hand.tally():
            print("You win! 😀")
            self.wins += 1
        elif player_hand.tally() == dealer_hand.tally():
            print("Tie! 😑")
            self.ties += 1
        else:
            print("Dealer wins. 😭")
            self.losses += 1
        return True


g = Game()
g.play()
