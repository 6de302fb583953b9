# Blackjack oyunu
import random

TURLER = ["Kupa", "Karo", "Maça", "Sinek"]
DEGERLER = ["As", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Vale", "Kız", "Papaz"]


class card:
    def __init__(self, suit, rank):
        self.tur = suit
        self.deger = rank

    def cardInfo(self):
        return self.tur + " " + self.deger


class deck:
    def __init__(self):
        self.kartlar = [card(tur, deger) for tur in TURLER for deger in DEGERLER]

    def shuffle(self):
        random.shuffle(self.kartlar)

    def draw(self):
        return self.kartlar.pop()


class hand:
    def __init__(self, owner="Player"):
        self.sahip = owner
        self.kartlar = []

    def add(self, card):
        self.kartlar.append(card)

    def showFirst(self):
        print(self.sahip, "açık kart:", self.kartlar[0].cardInfo())

    def cardList(self):
        for kart in self.kartlar:
            print("  " + kart.cardInfo())

    def showHand(self):
        print(self.sahip, "eli:")
        self.cardList()
        print("Toplam:", self.tally())

    def tally(self):
        puanlar = [min(DEGERLER.index(kart.deger) + 1, 10) for kart in self.kartlar]
        toplam = sum(puanlar)
        # bir as 11 sayılabilir
        if 1 in puanlar and toplam <= 11:
            toplam += 10
        return toplam


def sor(soru):
    cevap = input(soru + " (e/h): ").lower()
    while cevap not in ["e", "h"]:
        cevap = input(soru + " (e/h): ").lower()
    return cevap == "e"


def main():
    galibiyet = 0
    yenilgi = 0
    beraberlik = 0
    krupiye_blackjack = False
    devam = True
    while devam:
        # kartları dağıt
        deste = deck()
        deste.shuffle()
        oyuncu = hand("Oyuncu")
        krupiye = hand("Krupiye")
        for el in [oyuncu, krupiye, oyuncu, krupiye]:
            el.add(deste.draw())
        krupiye.showFirst()
        oyuncu.showHand()
        if krupiye.tally() == 21:
            krupiye_blackjack = True

        if oyuncu.tally() == 21:
            if krupiye_blackjack:
                print("Berabere.")
                beraberlik += 1
            else:
                print("Blackjack! Kazandın!")
                galibiyet += 1
        else:
            # önce oyuncu, sonra krupiye
            while oyuncu.tally() < 21 and sor("Kart ister misin?"):
                oyuncu.add(deste.draw())
                oyuncu.showHand()
            while oyuncu.tally() <= 21 and krupiye.tally() < 17:
                krupiye.add(deste.draw())
            krupiye.showHand()
            if oyuncu.tally() > 21 or oyuncu.tally() < krupiye.tally() <= 21:
                print("Kaybettin.")
                yenilgi += 1
            elif oyuncu.tally() == krupiye.tally():
                print("Berabere.")
                beraberlik += 1
            else:
                print("Kazandın!")
                galibiyet += 1

        print("Galibiyet:", galibiyet, "Yenilgi:", yenilgi, "Beraberlik:", beraberlik)
        devam = sor("Tekrar oynamak ister misin?")


if __name__ == "__main__":
    main()
