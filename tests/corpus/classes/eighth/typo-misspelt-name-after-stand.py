import random


class card:
    """a card"""
    def __init__(self, suit, rank):
        """saves suit and rank"""
        self.suit = suit
        self.rank = rank

    def __str__(self):
        """so print works on it"""
        return self.cardInfo()

    def cardInfo(self):
        """rank then suit"""
        return f"{self.rank}{self.suit}"


class deck:
    """52 cards"""
    def __init__(self):
        """makes them all"""
        faces = ["A", "K", "Q", "J"] + [str(n) for n in range(10, 1, -1)]
        self.cards = [card(s, f) for f in faces for s in ["\u2660", "\u2665", "\u2666", "\u2663"]]

    def shuffle(self):
        """fisher yates from lecture"""
        for i in range(len(self.cards) - 1, 0, -1):
            j = random.randint(0, i)
            self.cards[i], self.cards[j] = self.cards[j], self.cards[i]

    def draw(self):
        """top card"""
        return self.cards.pop(0)


class hand:
    """somebodys cards"""
    def __init__(self, owner="Player"):
        """starts empty"""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """one more card"""
        self.cards += [card]

    def showFirst(self):
        """hides the rest"""
        print(self.owner.lower(), ">>", self.cards[0], "##")

    def cardList(self):
        """prints them in a row"""
        print(*self.cards, end=" ")

    def showHand(self):
        """name cards total"""
        print(self.owner, ">> ", end="")
        self.cardList()
        print(f"({self.tally()})")

    def tally(self):
        """total of the hand"""
        hard = 0
        has_ace = False
        for c in self.cards:
            if c.rank.isdigit():
                hard += int(c.rank)
            elif c.rank == "A":
                hard += 1
                has_ace = True
            else:
                hard += 10
        return hard + 10 if has_ace and hard < 12 else hard


def setup():
    """deals a round"""
    pack = deck()
    pack.shuffle()
    player_hand, dealer_hand = hand("you"), hand("dealer")
    for h in (player_hand, player_hand, dealer_hand, dealer_hand):
        h.add(pack.draw())
    return pack, player_hand, dealer_hand


def twist_or_stick(pack, player_hand):
    """players go (we call it twist and stick at home)"""
    player_hand.showHand()
    while player_hand.tally() <= 21:
        key = input("(t)wist or (s)tick: ").lower()
        if key == "s":
            break
        if key == "t":
            player_hand.add(pack.draw())
            player_hand.showHand()


def finish(pack, player_hand, dealer_hand):
    """dealers go and then the result"""
    if player_hand.tally() > 21:
        return "lose"
    while dealer_hand.tally() < 17:
        dealer_hand.add(pack.draw())
    dealer_hand.showHand()
    player_total = player_hand.tally()
    dealer_total = dealer_hand.tally()
    if dealer_totl > 21 or player_total > dealer_total:
        return "win"
    if player_total == dealer_total:
        return "draw"
    return "lose"


def main():
    """game loop"""
    stats = dict(win=0, lose=0, draw=0)
    while True:
        pack, player_hand, dealer_hand = setup()
        dealer_hand.showFirst()
        twist_or_stick(pack, player_hand)
        outcome = finish(pack, player_hand, dealer_hand)
        print(f"you {outcome}!")
        stats[outcome] += 1
        print(stats)
        if input("enter for another go, q to quit: ").lower() == "q":
            break


if __name__ == "__main__":
    main()
