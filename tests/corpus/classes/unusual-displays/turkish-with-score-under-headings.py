import random

turler = ["Maça", "Kupa", "Karo", "Sinek"]
degerler = [("As", 11), ("2", 2), ("3", 3), ("4", 4), ("5", 5), ("6", 6), ("7", 7), ("8", 8),
            ("9", 9), ("10", 10), ("Vale", 10), ("Kız", 10), ("Papaz", 10)]

class card:
    def __init__(self, suit, rank):
        self.tur = suit
        self.deger = rank

    def cardInfo(self):
        return self.tur + " " + self.deger

class deck:
    def __init__(self):
        self.kartlar = []
        for tur in turler:
            for ad, puan in degerler:
                self.kartlar.append(card(tur, ad))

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
        print(self.sahip, "=> {", self.kartlar[0].cardInfo(), "} { kapalı }")

    def cardList(self):
        for kart in self.kartlar:
            print("{", kart.cardInfo(), "}", end=" ")
        print()

    def showHand(self):
        print(self.sahip, "=>", end=" ")
        self.cardList()
        print("toplam", self.tally())

    def tally(self):
        puanlar = [dict(degerler)[kart.deger] for kart in self.kartlar]
        toplam = sum(puanlar)
        for i in range(puanlar.count(11)):
            if toplam > 21:
                toplam -= 10
        return toplam

galibiyet = 0
beraberlik = 0
maglubiyet = 0

def kazandin():
    global galibiyet
    galibiyet += 1
    print("Helal olsun, kazandın!")

def kaybettin():
    global maglubiyet
    maglubiyet += 1
    print("Kazanamadın, kasa aldı.")

def berabere():
    global beraberlik
    beraberlik += 1
    print("Ne sen kazandın ne kasa: berabere.")

def el_oyna():
    # bir el oynatır
    deste = deck()
    deste.shuffle()
    sen = hand("Sen")
    kasa = hand("Kasa")
    kasa.add(deste.draw())
    sen.add(deste.draw())
    kasa.add(deste.draw())
    sen.add(deste.draw())
    kasa.showFirst()
    sen.showHand()
    while sen.tally() < 21:
        # dikkat h = hayır, hit değil
        cevap = input("Kart ister misin? (e)vet / (h)ayır: ").lower()
        if cevap == "e":
            sen.add(deste.draw())
            sen.showHand()
        elif cevap == "h":
            break
    while sen.tally() < 21 and kasa.tally() < 17:
        kasa.add(deste.draw())
    kasa.showHand()
    if sen.tally() > 21:
        kaybettin()
    elif kasa.tally() > 21 or sen.tally() > kasa.tally():
        kazandin()
    elif sen.tally() == kasa.tally():
        berabere()
    else:
        kaybettin()

devam = "e"
while devam != "h":
    el_oyna()
    print("Galibiyet\tBeraberlik\tMağlubiyet")
    print(galibiyet, beraberlik, maglubiyet, sep="\t\t")
    devam = input("Bir el daha? (e)vet / (h)ayır: ").lower()
