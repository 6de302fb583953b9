import random

SUITS = ["Kupa", "Karo", "Sinek", "Maça"]
RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "Vale", "Kız", "Papaz", "As"]


class card:
    def __init__(self, suit, rank):
        """Türü ve değeri saklar."""
        self.suit = suit
        self.rank = rank

    def cardInfo(self):
        """Kartın adını döndürür."""
        return self.rank + " " + self.suit


class deck:
    def __init__(self):
        """Tüm desteyi oluşturur."""
        self.cards = []
        for suit in SUITS:
            for rank in RANKS:
                self.cards.append(card(suit, rank))

    def shuffle(self):
        """Kartları rastgele karıştırır."""
        random.shuffle(self.cards)

    def draw(self):
        """Bir kart çeker."""
        return self.cards.pop()


class hand:
    def __init__(self, owner="Player"):
        """Boş el ile başlar."""
        self.owner = owner
        self.cards = []

    def add(self, card):
        """Ele kart ekler."""
        self.cards.append(card)

    def showFirst(self):
        """İlk kartı gösterir."""
        print(self.owner + ":", self.cards[0].cardInfo())

    def cardList(self):
        """Tüm kartları gösterir."""
        for held in self.cards:
            print("  " + held.cardInfo())

    def showHand(self):
        """Sahibi, kartları ve toplamı gösterir."""
        print(self.owner + ":")
        self.cardList()
        print("Toplam:", self.tally())

    def tally(self):
        """Elin değerini hesaplar."""
        total = 0
        aces = 0
        for held in self.cards:
            if held.rank == "As":
                aces += 1
                total += 11
            elif held.rank in ("Vale", "Kız", "Papaz"):
                total += 10
            else:
                total += int(held.rank)
        while total > 21 and aces > 0:
            total -= 10
            aces -= 1
        return total


skor = {"Kazandın": 0, "Kaybettin": 0, "Berabere": 0}


def sonuc(benim, onun):
    """Eli kimin aldığını bulur."""
    if benim > 21 or benim < onun <= 21:
        return "Kaybettin"
    return "Berabere" if benim == onun else "Kazandın"


def kart_cek(deste, oyuncu, kasa):
    """Önce oyuncu, sonra kasa oynar."""
    while oyuncu.tally() < 21 and input("Kart çek (k) / dur (d): ").lower() == "k":
        oyuncu.add(deste.draw())
        oyuncu.showHand()
    while oyuncu.tally() < 21 and kasa.tally() < 17:
        kasa.add(deste.draw())
    kasa.showHand()


def main():
    """Bir el oynar, istenirse baştan başlar."""
    deste, oyuncu, kasa = deck(), hand("Oyuncu"), hand("Krupiye")
    deste.shuffle()
    for kisi in (oyuncu, kasa, oyuncu, kasa):
        kisi.add(deste.draw())
    kasa.showFirst()
    oyuncu.showHand()
    kart_cek(deste, oyuncu, kasa)
    durum = sonuc(oyuncu.tally(), kasa.tally())
    skor[durum] += 1
    print(durum + "!")
    print("Galibiyet: {} Mağlubiyet: {} Beraberlik: {}".format(*skor.values()))
    while input("Tekrar oynamak ister misin? (e/h): ").lower() == "e":
        main()


if __name__ == "__main__":
    main()
