# BLACKJACK v0.3 (early access lol)
# done: cards, deck, hitting
# roadmap: aces being 1, dealer, who wins, score, play again
import random as rng

class card:
    def __init__(self, suit, rank):
        self.Suit=suit
        self.Rank=rank
    def cardInfo(self):
        return self.Rank+"-"+self.Suit

class deck:
    def __init__(self):
        self.Cards=[]
        for r in ("Ace","King","Queen","Jack","10","9","8","7","6","5","4","3","2"):
            self.Cards.append(card("Hearts",r))
            self.Cards.append(card("Spades",r))
            self.Cards.append(card("Clubs",r))
            self.Cards.append(card("Diamonds",r))
    def shuffle(self):
        rng.shuffle(self.Cards)
    def draw(self):
        Top=self.Cards[0]
        self.Cards.remove(Top)
        return Top

class hand:
    def __init__(self, owner="Player"):
        self.Owner=owner
        self.Cards=[]
    def add(self, card):
        self.Cards.append(card)
    def showFirst(self):
        print(self.Cards[0].cardInfo())
    def cardList(self):
        Text=""
        for v in self.Cards:
            Text=Text+v.cardInfo()+"  "
        print(Text)
    def showHand(self):
        print("<"+self.Owner+">")
        self.cardList()
        print("points:",self.tally())
    def tally(self):
        Points=0
        for v in self.Cards:
            try:
                Points+=int(v.Rank)
            except:
                Points+=11 if v.Rank=="Ace" else 10
        return Points

def main():
    Deck=deck()
    Deck.shuffle()
    Plr=hand()
    Npc=hand("Dealer")
    Plr.add(Deck.draw())
    Plr.add(Deck.draw())
    Npc.add(Deck.draw())
    Npc.add(Deck.draw())
    print("Dealer has:")
    Npc.showFirst()
    Plr.showHand()
    while True:
        Key=input("h to hit, s to stand >>> ")
        if Key=="h":
            Plr.add(Deck.draw())
            Plr.showHand()
            if Plr.tally()>21:
                print("BUST. YOU LOSE")
                return
        if Key=="s":
            break
    Npc.showHand()
    # TODO dealer turn goes here
    print("to be continued...")

if __name__=="__main__":
    main()
