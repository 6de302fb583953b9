# blackjack project (draft 2)
import random


class Card:
    def __init__(self, name, suit, points):
        self.name = name
        self.suit = suit
        self.points = points

    def __str__(self):
        return self.name + " of " + self.suit


class Deck:
    def __init__(self):
        self.contents = []
        for suit in ["Spades", "Clubs", "Hearts", "Diamonds"]:
            for number in range(2, 11):
                self.contents.append(Card(str(number), suit, number))
            for face in ["Jack", "Queen", "King"]:
                self.contents.append(Card(face, suit, 10))
            self.contents.append(Card("Ace", suit, 1))

    def shuffle(self):
        random.shuffle(self.contents)

    def deal_one(self):
        return self.contents.pop()


class Hand:
    def __init__(self):
        self.contents = []

    def add_card(self, new):
        self.contents.append(new)

    def get_total(self):
        total = 0
        for item in self.contents:
            total += item.points
        return total

    def display(self):
        for item in self.contents:
            print(" *", item)


def setup():
    """deals the starting cards"""
    the_deck = Deck()
    the_deck.shuffle()
    user = Hand()
    computer = Hand()
    for i in range(2):
        user.add_card(the_deck.deal_one())
        computer.add_card(the_deck.deal_one())
    return the_deck, user, computer


def user_turn(the_deck, user):
    """the users turn"""
    while True:
        print("You have:")
        user.display()
        print("That makes", user.get_total())
        if user.get_total() > 21:
            print("Busted! You lose")
            break
        if input("Do you want another card? y/n ") != "y":
            break
        user.add_card(the_deck.deal_one())


def computer_turn(the_deck, computer):
    """the computers turn"""
    print("dealer turn goes here")


def scoreboard():
    pass


def play_again():
    pass


def main():
    the_deck, user, computer = setup()
    print("The dealer has", computer.contents[0], "and a hidden card")
    user_turn(the_deck, user)
    computer_turn(the_deck, computer)
    scoreboard()
    play_again()


main()
