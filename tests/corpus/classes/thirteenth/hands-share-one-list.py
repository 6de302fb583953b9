import random
import os

class card:
    suit = ""
    rank = ""

    def __init__(self, suit, rank):
        '''fills in the two fields'''
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        '''the card written out'''
        return f"{self.rank} of {self.suit}"


class deck:
    cards = []

    def __init__(self):
        '''puts the 52 cards in'''
        for s in ("Clubs", "Hearts", "Diamonds", "Spades"):
            for r in ("A", 2, 3, 4, 5, 6, 7, 8, 9, 10, "J", "Q", "K"):
                self.cards.append(card(s, r))

    def shuffle(self):
        '''mixes them'''
        random.shuffle(self.cards)

    def draw(self):
        '''takes one out'''
        return self.cards.pop()


class hand:
    owner = ""
    cards = []

    def __init__(self, owner="Player"):
        '''says who it belongs to'''
        self.owner = owner

    def clear(self):
        '''throws away the old cards'''
        self.cards = []

    def add(self, card):
        '''gets a new card'''
        self.cards.append(card)

    def showFirst(self):
        '''prints card 0'''
        print(f"{self.owner} is showing {self.cards[0].cardInfo()}")

    def cardList(self):
        '''prints them all with slashes'''
        print(" / ".join([c.cardInfo() for c in self.cards]))

    def showHand(self):
        '''prints who, what and how much'''
        print(f"{self.owner} hand:")
        self.cardList()
        print(f"Count: {self.tally()}")

    def tally(self):
        '''how much the hand is worth'''
        ranks = [c.rank for c in self.cards]
        worth = 0
        for r in ranks:
            worth += {"A": 1, "J": 10, "Q": 10, "K": 10}.get(r, r)
        if "A" in ranks and worth < 12:
            worth += 10
        return worth


user = hand()
house = hand("Dealer")
record = {"w": 0, "l": 0, "d": 0}


def start():
    '''gets a round ready'''
    pile = deck()
    pile.shuffle()
    #print(len(pile.cards))
    for h in user, house:
        h.clear()
        h.add(pile.draw())
        h.add(pile.draw())
    house.showFirst()
    user.showHand()
    return pile


def end(key, text):
    '''saves the result and prints the record'''
    record[key] += 1
    print(text)
    print(f"So far: {record['w']} wins, {record['l']} losses, {record['d']} draws")


def play(pile):
    '''everything after the deal'''
    while user.tally() < 21:
        pick = input("Do you want to hit? (yes/no) ").lower()
        if pick in ("no", "n"):
            while house.tally() < 17:
                house.add(pile.draw())
            break
        if pick in ("yes", "y"):
            user.add(pile.draw())
            user.showHand()
    house.showHand()
    if user.tally() > 21:
        end("l", "Too many! You lost.")
    elif user.tally() == house.tally():
        end("d", "Same count, it's a draw.")
    elif user.tally() < house.tally() < 22:
        end("l", "You lost.")
    else:
        end("w", "You won!")


def main():
    '''keeps going until no'''
    play(start())
    while input("New round? (yes/no) ").lower() not in ("no", "n"):
        #os.system("cls")
        play(start())


if __name__ == "__main__":
    main()
