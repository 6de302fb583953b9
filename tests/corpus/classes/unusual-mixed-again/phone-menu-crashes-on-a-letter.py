# Telephone blackjack. Your call is important to us.
import random


class card:
    def __init__(self, suit, rank):
        # keep suit and rank
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # read out by the robot voice
        return f"{self.rank}... of... {self.suit}"


class deck:
    def __init__(self):
        # 52 callers in the queue
        self.queue = []
        for suit in ("diamonds", "clubs", "hearts", "spades"):
            for rank in (2, 3, 4, 5, 6, 7, 8, 9, 10, "jack", "queen", "king", "ace"):
                self.queue.insert(0, card(suit, rank))

    def shuffle(self):
        # lose everybody's place
        random.shuffle(self.queue)

    def draw(self):
        # next caller please
        return self.queue.pop(0)


class hand:
    def __init__(self, owner="Player"):
        # empty mailbox
        self.owner = owner
        self.messages = []

    def add(self, card):
        # new message
        self.messages.append(card)

    def showFirst(self):
        # first message only
        print(f'"The {self.owner} is showing {self.messages[0].cardInfo()}."')

    def cardList(self):
        # play all messages
        for message in self.messages:
            print("  *beep*", message.cardInfo())

    def showHand(self):
        # read out the mailbox
        print(f'"Mailbox of: {self.owner}."')
        self.cardList()
        print(f'"The balance is {self.tally()}."')

    def tally(self):
        # total with the best ace
        ranks = [message.rank for message in self.messages]
        total = sum(1 if r == "ace" else 10 if type(r) == str else r for r in ranks)
        return total + 10 if total <= 11 and "ace" in ranks else total


def keypad(speech, valid):
    # a phone only has numbers, so just check it is one on the menu
    while True:
        print('"' + speech + '"')
        pressed = int(input("keypad: "))
        if pressed in valid:
            return pressed
        print('"Sorry, that is not a valid option."')


def yourTurn(line, caller):
    # hit or stand, or hear it again
    while caller.tally() < 21:
        key = keypad("To hit, press 4. To stand, press 6. To hear your cards, press 0.", (4, 6, 0))
        if key == 6:
            return
        if key == 4:
            caller.add(line.draw())
        caller.showHand()


def call():
    # one round
    line, caller, dealer = deck(), hand(), hand("Dealer")
    line.shuffle()
    for party in (caller, dealer, caller, dealer):
        party.add(line.draw())
    dealer.showFirst()
    caller.showHand()
    if caller.tally() != 21 and dealer.tally() != 21:
        yourTurn(line, caller)
        print("♪ please hold ♪")
        while caller.tally() <= 21 and dealer.tally() < 17:
            dealer.add(line.draw())
    dealer.showHand()
    if caller.tally() > 21 or caller.tally() < dealer.tally() <= 21:
        return "lost"
    return "tied" if caller.tally() == dealer.tally() else "won"


def main():
    # stay on the line
    history = []
    while True:
        history.append(call())
        print(f'"Our records show that you have... {history[-1]}."')
        print('"You have', ", ".join(f"{history.count(word)} {word}"
                                     for word in ("won", "lost", "tied")), 'in total."')
        if keypad("To play again, press 1. To hang up, press 9.", (1, 9)) == 9:
            print("*click*")
            break


if __name__ == "__main__":
    main()
