# Blackjack (animated edition!!)
import random, sys, time

SPEED = 0.012   # make this 0 if the animations get annoying


def slow(text):
    # types the text out one letter at a time
    for letter in text:
        sys.stdout.write(letter)
        sys.stdout.flush()
        time.sleep(SPEED)
    sys.stdout.write("\n")

def spinner(label):
    # \r goes back to the start of the line so it looks like it spins
    for frame in "|/-\\" * 3:
        print("\r" + label + " " + frame, end="", flush=True)
        time.sleep(SPEED * 5)
    print("\r" + label + " done")

def slide():
    # a little card flies across the table
    for gap in range(0, 20, 2):
        print("\r" + " " * gap + "[#]", end="", flush=True)
        time.sleep(SPEED * 2)
    print("\r" + " " * 24 + "\r", end="")

def confetti():
    # only when you win
    for row in range(3):
        print("".join(random.choice("  *.+'~") for i in range(40)))
        time.sleep(SPEED * 8)


class card:
    def __init__(self, suit, rank):
        # store it in a dictionary
        self.data = {"suit": suit, "rank": rank}

    def cardInfo(self):
        # fill in the blanks
        return "{rank} of {suit}".format(**self.data)

class deck:
    def __init__(self):
        # 4 x 13
        self.cards = []
        for s in ("Spades♠", "Hearts♥", "Clubs♣", "Diamonds♦"):
            for r in ("Ace", 2, 3, 4, 5, 6, 7, 8, 9, 10, "Jack", "Queen", "King"):
                self.cards.insert(0, card(s, r))

    def shuffle(self):
        # the real shuffle (the spinner is just for show)
        random.shuffle(self.cards)

    def draw(self):
        # take one
        return self.cards.pop()

class hand:
    def __init__(self, owner="Player"):
        # start empty
        self.owner = owner
        self.cards = []

    def add(self, card):
        # new card
        self.cards.append(card)

    def showFirst(self):
        # the other one stays secret
        slow(f"{self.owner} turns over the {self.cards[0].cardInfo()}")

    def cardList(self):
        # type out each card
        for c in self.cards:
            slow("    " + c.cardInfo())

    def showHand(self):
        # name, cards, total
        slow(f"{self.owner} is holding...")
        self.cardList()
        slow(f"...for a total of {self.tally()}")

    def tally(self):
        # count high first and then fix the aces
        ranks = [c.data["rank"] for c in self.cards]
        n = 0
        for r in ranks:
            if r == "Ace": n += 11
            elif isinstance(r, str): n += 10
            else: n += r
        while n > 21 and "Ace" in ranks:
            ranks.remove("Ace")
            n -= 10
        return n


def give(d, h):
    # deal one card with the animation
    slide()
    h.add(d.draw())

def run_round():
    # returns "w" "l" or "d"
    d = deck()
    spinner("Shuffling")
    d.shuffle()
    you = hand()
    dealer = hand("Dealer")
    give(d, you); give(d, dealer); give(d, you); give(d, dealer)
    dealer.showFirst()
    you.showHand()
    if you.tally() == 21:
        dealer.showHand()
        return "d" if dealer.tally() == 21 else "w"
    while True:
        ans = input("Hit (h) or stand (s)? ").lower()
        if ans == "s":
            break
        if ans == "h":
            give(d, you)
            slow(f"It's the {you.cards[-1].cardInfo()}! Now you have {you.tally()}")
            if you.tally() == 21: return "w"
            if you.tally() > 21: return "l"
    while dealer.tally() < 17:
        spinner("Dealer is thinking")
        give(d, dealer)
    dealer.showHand()
    if dealer.tally() > 21 or you.tally() > dealer.tally(): return "w"
    if you.tally() < dealer.tally(): return "l"
    return "d"

def main():
    # title then game
    slow("~~~ B L A C K J A C K ~~~")
    s = {"w": 0, "l": 0, "d": 0}
    while True:
        r = run_round()
        s[r] += 1
        if r == "w":
            confetti()
            slow("YOU WIN!!!")
        elif r == "l":
            slow("you lose...")
        else:
            slow("A tie!")
        slow(f"Wins: {s['w']}   Losses: {s['l']}   Ties: {s['d']}")
        if input("One more? (y/n) ").lower() in ("n", "no"):
            slow("Thanks for playing!")
            break

if __name__ == "__main__":
    main()
