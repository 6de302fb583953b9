"""The Tale of the Traveller and the Innkeeper. There are no digits in the story."""
import random
import textwrap

SMALL = ("zero one two three four five six seven eight nine ten eleven twelve thirteen "
         "fourteen fifteen sixteen seventeen eighteen nineteen").split()
TENS = "- - twenty thirty forty fifty sixty seventy eighty ninety".split()


def spell(number):
    """Turn a number into words."""
    if number < 20:
        return SMALL[number]
    if number < 100:
        return TENS[number // 10] + ("-" + SMALL[number % 10] if number % 10 else "")
    rest = " and " + spell(number % 100) if number % 100 else ""
    return spell(number // 100) + " hundred" + rest


def tell(words):
    """Print a paragraph."""
    print(textwrap.fill(words, 72, break_on_hyphens=False))


class card:
    def __init__(self, suit, rank):
        """A card knows its suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Such as Seven of Clubs."""
        return f"{self.rank} of {self.suit}".title().replace(" Of ", " of ")


class deck:
    def __init__(self):
        """The pack, and a bookmark for how far we have got."""
        ranks = ["ace"] + SMALL[2:11] + ["jack", "queen", "king"]
        self.pages = [card(suit, rank) for suit in ("clubs", "hearts", "spades", "diamonds")
                      for rank in ranks]
        self.bookmark = 0

    def __len__(self):
        """How many are not drawn yet."""
        return len(self.pages) - self.bookmark

    def shuffle(self):
        """Mix what comes after the bookmark."""
        self.pages[self.bookmark:] = random.sample(self.pages[self.bookmark:], len(self))

    def draw(self):
        """Cards before the bookmark are out of the deck."""
        self.bookmark += 1
        return self.pages[self.bookmark - 1]

    def gather(self):
        """Take all the cards back and mix them."""
        self.bookmark = 0
        self.shuffle()


class hand:
    def __init__(self, owner="Player"):
        """Empty hands."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Pick a card up."""
        self.cards.append(card)

    def showFirst(self):
        """Only the first is face up."""
        tell(f"Before the {self.owner} lay the {self.cards[0].cardInfo()}, and a secret.")

    def cardList(self):
        """One to a line like a poem."""
        for each in self.cards:
            print("        the", each.cardInfo())

    def showHand(self):
        """Who, what, and how much."""
        tell(f"The {self.owner} held")
        self.cardList()
        tell(f"and they came to {spell(self.tally())}.")

    def tally(self):
        """The position of a word in SMALL is its value."""
        ranks = [each.rank for each in self.cards]
        total = ranks.count("ace") * 11
        total += sum(SMALL.index(rank) if rank in SMALL else 10 for rank in ranks if rank != "ace")
        for _ in range(ranks.count("ace")):
            if total > 21:
                total -= 10
        return total


def turn_to(first, second):
    """Choose your own adventure. True for page A."""
    page = ""
    while page not in ("a", "b"):
        page = input(f"To {first}, turn to page A. To {second}, turn to page B. ").lower()
    return page == "a"


def chapter(pack):
    """One round. Returns the two totals."""
    you, dealer = hand("Player"), hand("Dealer")
    for person in (you, you, dealer, dealer):
        person.add(pack.draw())
    dealer.showFirst()
    you.showHand()
    if you.tally() != 21 and dealer.tally() != 21:
        while you.tally() < 21 and turn_to("take another card", "stand"):
            you.add(pack.draw())
            you.showHand()
        while you.tally() < 22 and dealer.tally() < 17:
            dealer.add(pack.draw())
    dealer.showHand()
    return you.tally(), dealer.tally()


def main():
    """Read chapters until the book is closed."""
    pack = deck()
    victories = defeats = stalemates = 0
    while True:
        print("\nCHAPTER", spell(victories + defeats + stalemates + 1).upper())
        pack.gather()
        yours, theirs = chapter(pack)
        if yours <= 21 and (theirs > 21 or yours > theirs):
            tell("And so victory went to the Player.")
            victories += 1
        elif yours == theirs:
            tell("And so it ended in a stalemate.")
            stalemates += 1
        else:
            tell("And so, alas, the Player was defeated.")
            defeats += 1
        print(f"Of wins there were {spell(victories)}, of losses {spell(defeats)}, "
              f"and of draws {spell(stalemates)}.")
        if not turn_to("play on", "close the book"):
            print("THE END")
            return


if __name__ == "__main__":
    main()
