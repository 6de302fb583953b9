# Program Game Blackjack Sederhana
import random

class card:
    def __init__(self, suit, rank):
        self.jenis = suit
        self.angka = rank
    def cardInfo(self):
        return str(self.angka) + " " + self.jenis

class deck:
    def __init__(self):
        self.tumpukan = []
        daftar_angka = ["2","3","4","5","6","7","8","9","10","J","Q","K","A"]
        daftar_jenis = ["Hati","Sekop","Wajik","Keriting"]
        for i in range(52):
            self.tumpukan.append(card(daftar_jenis[i//13], daftar_angka[i%13]))
    def shuffle(self):
        # mengocok kartu
        random.shuffle(self.tumpukan)
    def draw(self):
        # ambil satu kartu
        return self.tumpukan.pop()

class hand:
    def __init__(self, owner="Player"):
        self.pemilik = owner
        self.kartu = []
    def add(self, card):
        self.kartu.append(card)
    def showFirst(self):
        print("Kartu pertama", self.pemilik, ":", self.kartu[0].cardInfo())
    def cardList(self):
        for k in self.kartu:
            print("  *", k.cardInfo())
    def showHand(self):
        print("Kartu", self.pemilik, ":")
        self.cardList()
        print("Jumlah :", self.tally())
    def tally(self):
        # hitung jumlah, As jadi 1 kalau kelebihan
        jumlah = 0
        jumlah_as = 0
        for k in self.kartu:
            if k.angka == "A":
                jumlah_as = jumlah_as + 1
                jumlah = jumlah + 11
            elif k.angka == "J" or k.angka == "Q" or k.angka == "K":
                jumlah = jumlah + 10
            else:
                jumlah = jumlah + int(k.angka)
        while jumlah > 21 and jumlah_as != 0:
            jumlah = jumlah - 10
            jumlah_as = jumlah_as - 1
        return jumlah

def main():
    menang = 0
    kalah = 0
    seri = 0
    ulang = "y"
    while ulang == "y":
        print("========== BLACKJACK ==========")
        dek = deck()
        dek.shuffle()
        pemain = hand("Pemain")
        bandar = hand("Bandar")
        bandar.add(dek.draw())
        bandar.add(dek.draw())
        pemain.add(dek.draw())
        pemain.add(dek.draw())
        bandar.showFirst()
        pemain.showHand()
        while pemain.tally() < 21:
            print("1. Ambil kartu (hit)")
            print("2. Cukup (stand)")
            pilih = int(input("Masukkan pilihan : "))
            if pilih == 1:
                pemain.add(dek.draw())
                pemain.showHand()
            elif pilih == 2:
                break
        while bandar.tally() < 17 and pemain.tally() != 21:
            bandar.add(dek.draw())
        bandar.showHand()
        # yang paling dekat ke 21 menang
        selisih_pemain = abs(21 - pemain.tally())
        selisih_bandar = abs(21 - bandar.tally())
        if selisih_pemain < selisih_bandar:
            print("Selamat, kamu MENANG")
            menang += 1
        elif selisih_pemain > selisih_bandar:
            print("Kamu KALAH")
            kalah += 1
        else:
            print("Hasilnya SERI")
            seri += 1
        print("Menang :", menang, "| Kalah :", kalah, "| Seri :", seri)
        ulang = input("Main lagi? (y/t) : ")
    print("Terima kasih")

main()
