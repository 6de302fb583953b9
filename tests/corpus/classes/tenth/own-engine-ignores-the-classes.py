import random

# ---------------------------------------------------------------
# PART 1 - the classes for the lab
# ---------------------------------------------------------------

class card:
    def __init__(self, suit, rank):
        """Store suit and rank."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Name of the card."""
        return " of ".join([str(self.rank), str(self.suit)])

class deck:
    def __init__(self):
        """52 cards."""
        self.items = []
        for r in "2,3,4,5,6,7,8,9,10,Jack,Queen,King,Ace".split(","):
            for s in "Clubs,Diamonds,Hearts,Spades".split(","):
                self.items.append(card(s, r))

    def shuffle(self):
        """Random order."""
        random.shuffle(self.items)

    def draw(self):
        """Remove and return."""
        return self.items.pop()

class hand:
    def __init__(self, owner="Player"):
        """Empty hand."""
        self.owner = owner
        self.items = []

    def add(self, card):
        """Add one."""
        self.items.append(card)

    def showFirst(self):
        """First card."""
        print(self.items[0].cardInfo())

    def cardList(self):
        """All cards."""
        print([c.cardInfo() for c in self.items])

    def showHand(self):
        """Owner, cards, tally."""
        print(self.owner)
        self.cardList()
        print(self.tally())

    def tally(self):
        """Reuses my function from part 2."""
        return worth([(c.rank if c.rank == "10" else c.rank[0]) + "?" for c in self.items])

# ---------------------------------------------------------------
# PART 2 - the game. Strings like "K♠" are a lot lighter than
# objects and the whole state fits in a dict (for saving later)
# ---------------------------------------------------------------

def worth(codes):
    """Blackjack value of a list of card strings."""
    faces = [code[:-1] for code in codes]
    n = sum(int(f) if f.isdigit() else 1 if f == "A" else 10 for f in faces)
    return n + 10 if "A" in faces and n < 12 else n

def reset(state):
    """Shuffle and slice off the two starting hands."""
    pile = [f + s for s in "♣♦♥♠" for f in [*"23456789", "10", *"JQKA"]]
    random.shuffle(pile)
    state.update(me=pile[:2], cpu=pile[2:4], pile=pile[4:])

def show(label, codes):
    """Print a row of cards and what it is worth."""
    print(label.ljust(8), " ".join(codes), "->", worth(codes))

def human(state):
    """Command line for the player."""
    show("You:", state["me"])
    while worth(state["me"]) < 21:
        cmd = input("Type hit, stand or odds: ").strip().lower()
        if cmd in ("hit", "h"):
            state["me"].append(state["pile"].pop(0))
            show("You:", state["me"])
        elif cmd in ("stand", "s"):
            break
        elif cmd == "odds":
            unseen = state["pile"] + state["cpu"][1:]
            bad = [c for c in unseen if worth(state["me"] + [c]) > 21]
            print(round(100 * len(bad) / len(unseen)), "% chance to go over")
        else:
            print("?")

def computer(state):
    """Dealer logic."""
    while worth(state["me"]) < 21 and worth(state["cpu"]) < 17:
        state["cpu"].append(state["pile"].pop(0))
    show("Dealer:", state["cpu"])

def finish(state):
    """Work out the winner and print the score."""
    a, b = worth(state["me"]), worth(state["cpu"])
    won = a <= 21 and (b > 21 or a > b)
    print("You win :)" if won else "Tie :|" if a == b else "You lose :(")
    state["games"] += 1
    state["wins"] += won
    # no need to store losses, it's just the rest of the games
    print("Wins:", state["wins"], "Losses:", state["games"] - state["wins"])

def main():
    """Game loop."""
    state = {"games": 0, "wins": 0}
    while True:
        reset(state)
        print("Dealer: ", state["cpu"][0], "??")
        human(state)
        computer(state)
        finish(state)
        if input("Again? (yes/no): ").strip().lower() in ("no", "n"):
            return

if __name__ == "__main__":
    main()
