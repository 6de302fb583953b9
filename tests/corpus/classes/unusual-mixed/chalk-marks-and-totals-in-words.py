"""Pub blackjack. The landlord deals, and the score is chalked on the wall."""

import random

WORDS = ("zero one two three four five six seven eight nine ten eleven twelve thirteen "
         "fourteen fifteen sixteen seventeen eighteen nineteen").split()
PIPS = {"Ace": 1, "Two": 2, "Three": 3, "Four": 4, "Five": 5, "Six": 6, "Seven": 7,
        "Eight": 8, "Nine": 9, "Ten": 10, "Jack": 10, "Queen": 10, "King": 10}


def spell(number):
    """Write a total the way you would say it."""
    if number < 20:
        return WORDS[number]
    tens = "twenty" if number < 30 else "thirty"
    return tens if number % 10 == 0 else tens + "-" + WORDS[number % 10]


def chalk(number):
    """Strokes in bundles of five, where the slash is the fifth."""
    return ("||||/ " * (number // 5) + "|" * (number % 5)).strip() or "none"


class card:
    def __init__(self, suit, rank):
        """Both are words."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """For example 'the Six of Clubs'."""
        return f"the {self.rank} of {self.suit}"


class deck:
    def __init__(self):
        """A full pack in order."""
        self.pack = [card(suit, rank) for rank in PIPS
                     for suit in ("Hearts", "Clubs", "Diamonds", "Spades")]

    def shuffle(self):
        """Give every card a random number and sort by it."""
        self.pack.sort(key=lambda _: random.random())

    def draw(self):
        """The landlord always pulls from the middle."""
        return self.pack.pop(len(self.pack) // 2)


class hand:
    def __init__(self, owner="Player"):
        """No cards to begin with."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Pick a card up."""
        self.cards.append(card)

    def showFirst(self):
        """Mention only the first card."""
        print(f"The {self.owner} turns up {self.cards[0].cardInfo()}.")

    def cardList(self):
        """List the cards with commas and an 'and'."""
        names = [held.cardInfo() for held in self.cards]
        return " and ".join([", ".join(names[:-1]), names[-1]]) if len(names) > 1 else "".join(names)

    def showHand(self):
        """The whole hand as a sentence."""
        print(f"The {self.owner} holds {self.cardList()}, making {self.tally()}.")

    def tally(self):
        """Only one ace can ever be worth eleven."""
        low = sum(PIPS[held.rank] for held in self.cards)
        if low < 12 and any(held.rank == "Ace" for held in self.cards):
            return low + 10
        return low


def twist_or_stick(pack, you):
    """Twist is our word for hit and stick is stand."""
    while you.tally() < 21:
        reply = input("Twist (another card) or stick (no more)? ").lower().strip()
        if reply in ("stick", "s"):
            return
        if reply in ("twist", "t"):
            you.add(pack.draw())
            print(f"Over comes {you.cards[-1].cardInfo()}. That's {spell(you.tally())}.")
        else:
            print("Speak up, it's noisy in here.")


def settle(pack, you, dealer):
    """Finish the round. Returns which row of the wall to mark."""
    if you.tally() > 21:
        return "Dealer"
    if you.tally() == 21:
        return "Nobody" if len(you.cards) == 2 and dealer.tally() == 21 else "You"
    while dealer.tally() < 17:
        dealer.add(pack.draw())
    if dealer.tally() == you.tally():
        return "Nobody"
    return "Dealer" if you.tally() < dealer.tally() <= 21 else "You"


def one_round():
    """Deal and play, and return who took it."""
    pack = deck()
    pack.shuffle()
    you, dealer = hand(), hand("Dealer")
    for person in [you, dealer] * 2:
        person.add(pack.draw())
    dealer.showFirst()
    you.showHand()
    twist_or_stick(pack, you)
    taker = settle(pack, you, dealer)
    dealer.showHand()
    print(f"{spell(you.tally()).capitalize()} plays {spell(dealer.tally())}. {taker} took that one.")
    return taker


def main():
    """Rounds until closing time."""
    wall = {"You": 0, "Dealer": 0, "Nobody": 0}
    staying = True
    while staying:
        wall[one_round()] += 1
        print("  wins    " + chalk(wall["You"]))
        print("  losses  " + chalk(wall["Dealer"]))
        print("  draws   " + chalk(wall["Nobody"]))
        staying = not input("Same again? (aye/nay) ").lower().strip().startswith("n")


if __name__ == "__main__":
    main()
