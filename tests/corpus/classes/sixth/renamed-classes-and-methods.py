# ---------------------------------------------------------------
#  Blackjack
#  Names follow the C# conventions that we use at the office.
# ---------------------------------------------------------------
import random


class PlayingCard:
    def __init__(self, suit, rank):
        """Constructor. Rank runs from 1 (ace) to 13 (king)."""
        self.Suit = suit
        self.Rank = rank

    def ToString(self):
        """Returns the display name of the card."""
        specialNames = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}
        return f"{specialNames.get(self.Rank, self.Rank)} of {self.Suit}"


class Deck:
    def __init__(self):
        """Constructor. Populates the 52 cards."""
        self.Items = []
        for suit in ("Hearts", "Spades", "Diamonds", "Clubs"):
            for rank in range(1, 14):
                self.Items.append(PlayingCard(suit, rank))

    def Shuffle(self):
        """Fisher-Yates shuffle, in place."""
        for i in range(len(self.Items) - 1, 0, -1):
            j = random.randint(0, i)
            self.Items[i], self.Items[j] = self.Items[j], self.Items[i]

    def DealCard(self):
        """Removes the last card and returns it."""
        return self.Items.pop()


class Hand:
    def __init__(self, owner="Player"):
        """Constructor. Creates an empty hand."""
        self.Owner = owner
        self.Items = []

    def AddCard(self, newCard):
        """Appends a card to the collection."""
        self.Items.append(newCard)

    def PrintFirstCard(self):
        """Writes the first card to the console."""
        print(f"{self.Owner} upcard: {self.Items[0].ToString()}")

    def PrintCards(self):
        """Writes all cards to the console."""
        print("; ".join(item.ToString() for item in self.Items))

    def PrintHand(self):
        """Writes owner, cards and total to the console."""
        print(f"{self.Owner} cards: ", end="")
        self.PrintCards()
        print(f"{self.Owner} total: {self.GetTotal()}")

    def GetTotal(self):
        """Returns the best total for the hand."""
        total = sum(min(item.Rank, 10) for item in self.Items)
        # Promote one ace if there is room for it.
        if (total <= 11 and any(item.Rank == 1 for item in self.Items)):
            total += 10
        return total


class GameController:
    def __init__(self):
        """Constructor. Zeroes the statistics."""
        self.Wins = 0
        self.Losses = 0
        self.Draws = 0

    def StartRound(self):
        """Creates the deck and deals the opening hands."""
        self.Shoe = Deck()
        self.Shoe.Shuffle()
        self.Player = Hand()
        self.Dealer = Hand("Dealer")
        for target in (self.Dealer, self.Dealer, self.Player, self.Player):
            target.AddCard(self.Shoe.DealCard())
        self.Dealer.PrintFirstCard()
        self.Player.PrintHand()

    def RunPlayer(self):
        """Processes player commands."""
        while (self.Player.GetTotal() < 21):
            match input("Command (H = hit, S = stand): ").strip().upper():
                case "H":
                    self.Player.AddCard(self.Shoe.DealCard())
                    self.Player.PrintHand()
                case "S":
                    return
                case _:
                    print("Unrecognised command.")

    def RunDealer(self):
        """Draws for the dealer unless the round is already settled."""
        while (self.Player.GetTotal() < 21 and self.Dealer.GetTotal() < 17):
            self.Dealer.AddCard(self.Shoe.DealCard())
        self.Dealer.PrintHand()

    def Settle(self):
        """Determines the outcome and updates the statistics."""
        playerTotal = self.Player.GetTotal()
        dealerTotal = self.Dealer.GetTotal()
        if (playerTotal > 21 or playerTotal < dealerTotal <= 21):
            self.Losses += 1
            print("Result: dealer wins.")
        elif (playerTotal == dealerTotal):
            self.Draws += 1
            print("Result: push.")
        else:
            self.Wins += 1
            print("Result: player wins.")
        print(f"Wins: {self.Wins}, Losses: {self.Losses}, Draws: {self.Draws}")

    def Run(self):
        """Main loop."""
        isRunning = True
        while (isRunning):
            self.StartRound()
            self.RunPlayer()
            self.RunDealer()
            self.Settle()
            isRunning = input("Command (N = new round, X = exit): ").strip().upper() != "X"


if __name__ == "__main__":
    GameController().Run()
