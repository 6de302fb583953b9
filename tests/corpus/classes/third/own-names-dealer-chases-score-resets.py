# 21 game
import random

class PlayingCard:
    def __init__(self, face, symbol):
        self.face = face
        self.symbol = symbol

    def describe(self):
        return self.face + self.symbol

class CardPile:
    def __init__(self):
        self.items = []
        for symbol in ["♥", "♠", "♦", "♣"]:
            for face in ["A","2","3","4","5","6","7","8","9","10","J","Q","K"]:
                self.items.append(PlayingCard(face, symbol))

    def mix(self):
        random.shuffle(self.items)

    def deal(self):
        return self.items.pop()

class Person:
    def __init__(self, title):
        self.title = title
        self.items = []

    def receive(self, item):
        self.items.append(item)

    def peek(self):
        print(self.title, "|", self.items[0].describe(), "| ? |")

    def display(self):
        line = self.title + " | "
        for item in self.items:
            line += item.describe() + " | "
        print(line, self.points(), "points")

    def points(self):
        p = 0
        soft = 0
        for item in self.items:
            if item.face == "A":
                p += 11
                soft += 1
            elif item.face.isalpha():
                p += 10
            else:
                p += int(item.face)
        while soft and p > 21:
            soft -= 1
            p -= 10
        return p

def game():
    # runs one game of 21
    wins = 0
    losses = 0
    ties = 0
    pile = CardPile()
    pile.mix()
    you = Person("You")
    dealer = Person("Dealer")
    you.receive(pile.deal())
    you.receive(pile.deal())
    dealer.receive(pile.deal())
    dealer.receive(pile.deal())
    dealer.peek()
    you.display()

    while you.points() < 21:
        ask = input("Draw or pass? (d/p): ").lower()
        if ask == "d":
            you.receive(pile.deal())
            you.display()
        elif ask == "p":
            break
        else:
            print("d or p only")

    if you.points() > 21:
        print("Whoops, busted. Dealer takes it.")
        losses += 1
    else:
        # dealer's turn
        while dealer.points() < you.points():
            dealer.receive(pile.deal())
        dealer.display()
        if dealer.points() > 21:
            print("Dealer busted, you take it!")
            wins += 1
        elif dealer.points() == you.points():
            print("Dead even.")
            ties += 1
        else:
            print("Dealer takes it.")
            losses += 1
    print("Scoreboard:", wins, "wins", losses, "losses", ties, "ties")

game()
while input("Rematch? (y/n): ").lower() == "y":
    game()
