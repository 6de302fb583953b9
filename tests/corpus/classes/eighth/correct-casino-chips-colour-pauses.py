# ===========================================
#   LUCKY DUCK CASINO  (blackjack lab)
#   stretch goals done: betting
# ===========================================
import random
import time

RED = "\033[91m"
GREEN = "\033[92m"
GOLD = "\033[93m"
OFF = "\033[0m"


class Card:
    def __init__(self, suit, rank):
        # store the symbol and the letter/number
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        # hearts and diamonds come out red
        text = f"[{self.rank}{self.suit}]"
        if self.suit in ("♥", "♦"):
            return RED + text + OFF
        return text


class Deck:
    def __init__(self):
        # 4 suits x 13 ranks
        self.cards = []
        for suit in "♠♥♦♣":
            for rank in "A 2 3 4 5 6 7 8 9 10 J Q K".split():
                self.cards.append(Card(suit, rank))

    def shuffle(self):
        # three times like a real croupier
        for _ in range(3):
            random.shuffle(self.cards)

    def draw(self):
        # take from the end of the list
        return self.cards.pop()


class Hand:
    def __init__(self, owner="Player"):
        # empty hand with a name on it
        self.owner = owner
        self.cards = []

    def add(self, card):
        # pick up a card
        self.cards.append(card)

    def showFirst(self):
        # second card stays face down
        print(f"{self.owner:>8} | {self.cards[0].cardInfo()} [??]")

    def cardList(self):
        # all of the cards as one string
        return " ".join(held.cardInfo() for held in self.cards)

    def showHand(self):
        # one row of the table
        print(f"{self.owner:>8} | {self.cardList()}  = {self.tally()}")

    def tally(self):
        # only one ace can ever be 11, so count them low and then try adding 10
        ranks = [held.rank for held in self.cards]
        points = 0
        for rank in ranks:
            points += 1 if rank == "A" else 10 if rank in "JQK" else int(rank)
        if "A" in ranks and points <= 11:
            points += 10
        return points

    def natural(self):
        # 21 straight off the deal
        return len(self.cards) == 2 and self.tally() == 21


def pick(question, letters):
    # nag until we get one of the letters
    while True:
        answer = input(GOLD + question + OFF).strip().lower()[:1]
        if answer and answer in letters:
            return answer
        print("Quack? Try again.")


def takeBet(credits):
    # a bet has to be more than 0 and affordable
    while True:
        try:
            bet = float(input(f"You have {credits:g} credits. Your bet: "))
        except ValueError:
            bet = 0
        if 0 < bet <= credits:
            return bet
        print("That bet is not allowed.")


def openTable():
    # fresh deck and two cards each
    shoe, you, dealer = Deck(), Hand("You"), Hand("Dealer")
    shoe.shuffle()
    print("Shuffling...")
    time.sleep(0.4)
    for _ in range(2):
        you.add(shoe.draw())
        dealer.add(shoe.draw())
    dealer.showFirst()
    you.showHand()
    return shoe, you, dealer


def yourGo(shoe, you):
    # stops by itself on 21 or more
    while you.tally() < 21 and pick("(H)it or (S)tand? ", "hs") == "h":
        you.add(shoe.draw())
        you.showHand()


def dealersGo(shoe, dealer):
    # slow for suspense
    while dealer.tally() < 17:
        print("Dealer reaches for a card...")
        time.sleep(0.4)
        dealer.add(shoe.draw())


def payout(you, dealer):
    # how many times the bet you gain
    if you.tally() > 21:
        return -1
    if you.natural() != dealer.natural():
        return 1.5 if you.natural() else -1
    if dealer.tally() > 21 or you.tally() > dealer.tally():
        return 1
    return 0 if you.tally() == dealer.tally() else -1


def playRound():
    # one deal from start to end
    shoe, you, dealer = openTable()
    yourGo(shoe, you)
    if you.tally() <= 21 and not you.natural():
        dealersGo(shoe, dealer)
    dealer.showHand()
    return payout(you, dealer)


def announce(rate, board):
    # say the result and put it on the scoreboard
    if rate > 0:
        print(GREEN + "*** WINNER WINNER DUCK DINNER ***" + OFF)
        board["W"] += 1
    elif rate < 0:
        print(RED + "Dealer wins." + OFF)
        board["L"] += 1
    else:
        print("Push, nobody wins.")
        board["D"] += 1
    print("W {W} | L {L} | D {D}".format(**board))


def main():
    # runs the casino
    print(GOLD + "$$$ LUCKY DUCK CASINO $$$" + OFF)
    betting = pick("Play for credits? (y/n) ", "yn") == "y"
    credits = 200
    board = {"W": 0, "L": 0, "D": 0}
    while True:
        bet = takeBet(credits) if betting else 0
        rate = playRound()
        announce(rate, board)
        credits += bet * rate
        if betting:
            print(f"Credits: {credits:g}")
        if credits <= 0:
            print("Out of credits! Security will see you out.")
            break
        if pick("Stay at the table? (y/n) ", "yn") == "n":
            break


if __name__ == "__main__":
    main()
